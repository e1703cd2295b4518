/* Plays the next impact on a copy of the world. A soft one is followed until the two have parted. */
#include "physics/readouts/foresight.h"

#include "physics/bulk/bulk.h"

/* A soft contact is read this often in the time that an undamped one would last. */
enum { READINGS_PER_BOUNCE = 400, LONGEST_BOUNCE = 20, LONGEST_WAIT = READINGS_PER_BOUNCE / 4 };

typedef struct {
    guint skip;
    gboolean found;
    CaromImpact impact;
} Search;

static void catch_impact(const CaromImpact *impact, gpointer data)
{
    Search *search = data;
    if (!search->found && search->skip-- == 0)
        *search = (Search){0, TRUE, *impact};
}

/* Either ball may cross a wrapping edge meanwhile, so the pair is looked up afresh each time. */
static Squash strongest_squash(const CaromWorld *world, guint ball, int other, CaromSource source)
{
    if (world->form == FORM_SOFT)
        return world->bulk->kind->squash(world, ball, source);
    const Body *body = world->bodies[ball];
    Squash strongest = {.push = 0};
    for (guint i = 0; i < body->neighbours->len; i++) {
        Side side = body_neighbour(body, i)->side;
        Squash squash = side.index == other ? squash_on_display(world, ball, side) : strongest;
        strongest = squash.push > strongest.push ? squash : strongest;
    }
    return strongest;
}

static CaromMovement movement_of(CaromWorld *world, int ball)
{
    const CaromBall *body = carom_model_body(carom_world_state(world), (guint)ball);
    return (CaromMovement){body->velocity, body->spin};
}

static guint ball_with_serial(const CaromModel *model, guint serial)
{
    guint ball = 0;
    while (carom_model_ball(model, ball)->serial != serial)
        ball++;
    return ball;
}

/* Impulse and heat are sums by the midpoint rule, which a force that starts with a jump does not upset. */
static void follow_squash(CaromWorld *world, guint ball, int other, CaromImpact *impact)
{
    double inverse_mass = 1 / carom_model_body(world->model, ball)->mass;
    if (other >= 0)
        inverse_mass += 1 / carom_model_body(world->model, (guint)other)->mass;
    double interval =
        G_PI / sqrt(world_settings(world)->contact_stiffness * inverse_mass) / READINGS_PER_BOUNCE;
    CaromVec normal_impulse = {0, 0};
    double depth = 0;
    int readings = 0;
    int waited = 0;
    for (; readings < READINGS_PER_BOUNCE * LONGEST_BOUNCE; readings++) {
        carom_world_advance(world, impact->time + (readings + 0.5) * interval, CAROM_NO_DEADLINE);
        Squash squash = strongest_squash(world, ball, other, impact->source);
        /* A crowd tells of a contact at the start of the step in which it begins. */
        if (squash.push == 0 && world->form == FORM_SOFT && waited == readings && waited < LONGEST_WAIT) {
            waited++;
            continue;
        }
        if (squash.push == 0)
            break;
        depth = squash.depth;
        normal_impulse = vec_step(normal_impulse, squash.normal, squash.push * interval);
        impact->push = vec_step(impact->push, squash_force(squash), interval);
        impact->lost += (squash.heating + squash.friction_heating) * interval;
    }
    /* A damped contact lets go while still squashed, and what is stored in it then turns to heat. */
    if (impact->lost > 0)
        impact->lost += world_settings(world)->contact_stiffness * squared(depth) / 2;
    impact->duration = readings * interval;
    impact->impulse = vec_length(normal_impulse);
    if (impact->impulse > 0)
        impact->normal = vec_scale(normal_impulse, 1 / impact->impulse);
    impact->after[0] = movement_of(world, (int)ball);
    if (other >= 0)
        impact->after[1] = movement_of(world, other);
}

gboolean carom_world_foresee_impact(const CaromWorld *world, guint skip, CaromImpact *impact)
{
    g_autoptr(CaromWorld) copy = carom_world_copy(world);
    Search search = {.skip = skip};
    guint ball = queue_first(&copy->queue).index;
    int other = copy->bodies && copy->bodies[ball] ? copy->bodies[ball]->event.side.index : NO_BALL;
    copy->watch = (CaromWatch){.impact = catch_impact, .data = &search};
    carom_world_reach(copy, (CaromMoment){copy->time, copy->steps + 1}, CAROM_NO_DEADLINE);
    *impact = search.impact;
    if (search.found && copy->form == FORM_SOFT && impact->soft) {
        ball = ball_with_serial(copy->model, impact->ball);
        other = impact->with_wall ? NO_BALL : (int)impact->source.index;
    }
    if (search.found && impact->soft)
        follow_squash(copy, other >= 0 ? MIN(ball, (guint)other) : ball,
                      other >= 0 ? MAX((int)ball, other) : other, impact);
    return search.found;
}
