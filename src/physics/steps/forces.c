#include "physics/steps/forces.h"

#include "physics/state/forces.h"
#include "physics/state/ties.h"

/* A damper allows a step this many times as long as a spring of the same rate does. */
#define DAMPING_ALLOWANCE 4.0

enum { TIE_BATCH = 16 };

/*
 * No mode of a network is faster than the fastest of its balls would be with every coupling doubled
 * (Gershgorin). `rates` gathers stiffness over mass in x, and damping over mass in y.
 */
static double fastest_rate(const CaromWorld *world)
{
    const Island *island = world->island;
    const CaromSettings *settings = world_settings(world);
    CaromVec *rates = island->couplings;
    for (guint slot = 0; slot < island->count; slot++) {
        CaromVec ties = island_body(world, slot)->coupling;
        CaromVec own = island_body(world, slot)->drag;
        double drag = own.x + 2 * own.y * vec_length(island->start[slot].velocity);
        rates[slot] = vec(2 * ties.x, 2 * ties.y + DAMPING_ALLOWANCE * drag);
        if ((int)island_ball(island, slot) == world->hand.ball)
            rates[slot].x +=
                hand_coupling(world).stiffness *
                squared(1 + island_body(world, slot)->mass * island_body(world, slot)->inverse_inertia *
                                vec_dot(world->hand.point, world->hand.point));
    }
    rates[island->count] = vec(0, 0);
    for (guint i = 0; i < island->soft_contacts->len; i++) {
        const Contact *contact = contact_at(island->soft_contacts, i);
        /* Few of the contacts that are still open will close within one step. */
        double weight = contact->gap < 0 ? 2 : 1;
        CaromVec share =
            vec(settings->contact_stiffness, greater(contact->dampers.normal, 2 * contact->dampers.shear));
        rates[contact->a] = vec_step(rates[contact->a], share, weight);
        rates[contact->b] = vec_step(rates[contact->b], share, weight);
    }

    double fastest = 0;
    for (guint slot = 0; slot < island->count; slot++) {
        CaromVec inverse_mass = island_body(world, slot)->inverse_mass;
        CaromVec rate = vec_scale(rates[slot], greater(inverse_mass.x, inverse_mass.y));
        fastest = greater(fastest, greater(sqrt(rate.x), rate.y / DAMPING_ALLOWANCE));
    }
    return fastest;
}

/* A small fast ball must not cross the whole of a soft contact between two evaluations of its force. */
static double fastest_squashing(const CaromWorld *world)
{
    const Island *island = world->island;
    double fastest = 0;
    for (guint i = 0; i < island->soft_contacts->len; i++) {
        const Contact *contact = contact_at(island->soft_contacts, i);
        double speed = vec_distance(island->start[contact->a].velocity, island->start[contact->b].velocity);
        fastest =
            greater(fastest, 2 * speed / smaller_radius(world, world->bodies[contact->ball], contact->side));
    }
    return fastest;
}

static void mind_tie(const CaromWorld *world, guint index)
{
    Island *island = world->island;
    const TiePart *tie = &world->ties[index].part;
    if (tie->law->pace) {
        Pace pace = tie->law->pace(tie->item, world_settings(world), island->since);
        island->goes_slack |= pace.goes_slack;
        island->driven |= pace.is_changing;
        island->next_switch = lesser(island->next_switch, pace.next_switch);
    }
    for (const CaromEnd *end = carom_tie_ends(tie->item); end < carom_tie_ends(tie->item) + tie->end_count;
         end++) {
        double frequency = end->is_anchor ? carom_model_anchor(world->model, end->index)->frequency : 0;
        double spin = vec_bound(end->point) > 0 && !end->is_fixed
                          ? fabs(island->start[world->bodies[end_body(world->model, *end)]->slot].spin)
                          : 0;
        island->driven |= frequency > 0;
        island->rate = greater(island->rate, greater(2 * G_PI * frequency, spin));
    }
}

void forces_prepare(const CaromWorld *world, double time)
{
    Island *island = world->island;
    island->has_hand = world->hand.ball != NO_BALL && world->bodies[world->hand.ball]->slot != NO_BALL;
    island->has_forces = island->has_hand || island->loads->len > 0 || island->soft_contacts->len > 0;
    double spin = 0;
    for (guint slot = 0; slot < island->count; slot++) {
        const Body *body = island_body(world, slot);
        island->has_forces |= vec_bound(body->drag) > 0;
        spin = greater(spin, body->is_bar ? fabs(island->start[slot].spin) : 0);
    }
    island->driven = island->goes_slack = island->has_lifted = FALSE;
    island->rate = island->least_speed = island->force_noise = island->stray_power = 0;
    island->since = time;
    island->next_switch = INFINITY;
    for (guint i = 0; i < island->soft_contacts->len; i++) {
        Contact *contact = contact_at(island->soft_contacts, i);
        contact->dampers =
            soft_dampers(world, contact->ball, contact->side, contact_touch(world, contact, island->start));
    }
    if (island->has_forces)
        island->rate = greater(fastest_rate(world), fastest_squashing(world));
    island->rate = greater(island->rate, spin);
    const GArray *const lists[] = {island->loads, island->joints, island->limits};
    for (gsize k = 0; k < G_N_ELEMENTS(lists); k++)
        for (guint i = 0; i < lists[k]->len; i++)
            mind_tie(world, g_array_index(lists[k], guint, i));
    island->latest_end = island->next_switch;
}

/* What is being summed up: forces and torques at first, and accelerations once they are all in. */
typedef struct {
    const CaromWorld *world;
    double time;
    const Motion *motions;
    Acceleration *sums;
    double *powers;
} Loads;

/* A tie with one end is pushed from outside, and so does work; as does an anchor that moves. */
static void add_tie(const Loads *loads, guint index, const Point points[2], const Load *load)
{
    const CaromWorld *world = loads->world;
    const TiePart *tie = &world->ties[index].part;
    const CaromEnd *ends = carom_tie_ends(tie->item);
    loads->powers[BOOK_DRAG] += load->heating;
    if (tie->end_count == 1)
        loads->powers[BOOK_WORK] += vec_dot(load->force, points[0].velocity);
    for (guint i = 0; i < tie->end_count; i++) {
        CaromVec force = vec_scale(load->force, i == 0 ? 1 : -1);
        if (ends[i].is_anchor) {
            loads->powers[BOOK_WORK] -= vec_dot(force, points[i].velocity);
        } else {
            Acceleration *sum = &loads->sums[world->bodies[carom_end_body(world->model, ends[i])]->slot];
            *sum = (Acceleration){vec_add(sum->linear, force),
                                  sum->angular + vec_cross(points[i].offset, force)};
        }
    }
}

/* Short loops over a batch let the processor work on the square roots of several ties at once. */
static void add_ties(const Loads *loads, const guint *indices, guint count)
{
    const CaromWorld *world = loads->world;
    Instant instant = {loads->time, world->island->since};
    Point points[TIE_BATCH][2];
    Load found[TIE_BATCH];
    for (guint i = 0; i < count; i++)
        tie_points(world, indices[i], loads->time, loads->motions, points[i]);
    for (guint i = 0; i < count; i++)
        found[i] = tie_law(world, indices[i])
                       ->load(tie_item(world, indices[i]), world_settings(world), points[i], instant);
    for (guint i = 0; i < count; i++)
        add_tie(loads, indices[i], points[i], &found[i]);
}

static void add_soft_contact(const Loads *loads, const Contact *contact)
{
    Squash squash = soft_squash(loads->world, contact->ball, contact->side, contact->dampers,
                                &loads->motions[contact->a], &loads->motions[contact->b]);
    CaromVec force = squash_force(squash);
    Acceleration *a = &loads->sums[contact->a];
    Acceleration *b = &loads->sums[contact->b];
    *a = (Acceleration){vec_add(a->linear, force), a->angular - squash.friction * squash.arm_a};
    *b = (Acceleration){vec_sub(b->linear, force), b->angular - squash.friction * squash.arm_b};
    loads->powers[BOOK_IMPACTS] += squash.heating;
    loads->powers[BOOK_FRICTION] += squash.friction_heating;
}

static void add_hand(const Loads *loads)
{
    const CaromWorld *world = loads->world;
    Motion motion =
        with_laps(world, (guint)world->hand.ball, loads->motions[world->bodies[world->hand.ball]->slot]);
    CaromVec force = hand_force(world, motion);
    Point held = hand_point(world, motion);
    loads->powers[BOOK_WORK] += vec_dot(force, held.velocity);
    Acceleration *sum = &loads->sums[world->bodies[world->hand.ball]->slot];
    *sum = (Acceleration){vec_add(sum->linear, force), sum->angular + vec_cross(held.offset, force)};
}

void forces_evaluate(const CaromWorld *world, double time, const Motion *motions, Acceleration *accelerations,
                     double powers[BOOKS])
{
    const Island *island = world->island;
    Loads loads = {world, time, motions, accelerations, powers};
    for (Book book = 0; book < BOOKS; book++)
        powers[book] = 0;

    for (guint slot = 0; slot <= island->count; slot++) {
        CaromVec velocity = motions[slot].velocity;
        double drag = slot < island->count ? drag_coefficient(island_body(world, slot)->drag, velocity) : 0;
        accelerations[slot] = (Acceleration){vec_scale(velocity, -drag), 0};
        powers[BOOK_DRAG] += drag * vec_dot(velocity, velocity);
    }
    for (guint i = 0; i < island->loads->len; i += TIE_BATCH)
        add_ties(&loads, &g_array_index(island->loads, guint, i), MIN(island->loads->len - i, TIE_BATCH));
    for (guint i = 0; i < island->soft_contacts->len; i++)
        add_soft_contact(&loads, contact_at(island->soft_contacts, i));
    if (island->has_hand)
        add_hand(&loads);

    for (guint slot = 0; slot < island->count; slot++) {
        const Body *body = island_body(world, slot);
        Acceleration *sum = &accelerations[slot];
        sum->linear = vec_add(vec_times(sum->linear, body->inverse_mass), body_gravity(world, body));
        sum->angular *= body->inverse_inertia;
    }
}

double forces_typical_acceleration(const CaromWorld *world)
{
    const Island *island = world->island;
    double gravity = fabs(world_settings(world)->gravity);
    if (!island->has_forces)
        return gravity;
    double powers[BOOKS];
    double sum = 0;
    forces_evaluate(world, island->since, island->start, island->stages[0], powers);
    for (guint slot = 0; slot < island->count; slot++)
        sum += vec_dot(island->stages[0][slot].linear, island->stages[0][slot].linear);
    return greater(gravity, sqrt(sum / island->count));
}
