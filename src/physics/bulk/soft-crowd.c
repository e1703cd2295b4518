/* A soft crowd from step to step: its beginning, its sleep, and its copies. */
#include "physics/bulk/soft-crowd.h"

#include "physics/bulk/soft-arrays.h"
#include "physics/state/ledger.h"
#include "physics/state/watch.h"

/* Bodies are faster where one ball would shorten all the steps this much, or where a ball collides this
 * seldom. */
#define MOST_HASTE 30.0
#define RAREST_COLLISIONS 2e-4 /* in a step */

#define COSTLY_STEPS 2e7 /* of one ball, in a second; below that it does not matter */

#define SMALL_RADIUS 1.3 /* of the mean */

/* In √(g·r), as for a flat heap. Without gravity, this share of the contacts' own ω²·r stands for g. */
#define STRAGGLER_SPEED 5e-3
#define LEAST_PULL 1e-12

/* Each priming halves the error in a joint's force, and squares that in a spring's. */
enum { FIRST_PRIMINGS = 2, JOINT_PRIMINGS = 8, STEPS_BETWEEN_REVIEWS = 16 };

enum { PACKED_PAIRS = 3 }; /* a ball */

static void hold_still(CaromWorld *world, double until)
{
    crowd_of(world)->group = (Group){world->now, until == world->now ? until : INFINITY, INFINITY};
    queue_set(&world->queue, 0, until);
}

/* Ends the step now, and leaves the present motion as the last node's. */
static void finish_step(CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    const Group *group = &crowd->group;
    ledger_close(world, group);
    for (guint i = 0; i < world_odometer_count(world); i++)
        world->odometers[i] += soft_distance_at(crowd, i, world->now);
    if (world->now == group->end)
        return;
    double left = group->length < INFINITY ? 1 - (world->now - group->start) / group->length : 0;
    for (guint i = 0; i < crowd->count; i++) {
        Motion motion = soft_motion(crowd, i, world->now);
        SoftRate *acceleration = &crowd->accelerations[i];
        *acceleration =
            rate_step(*acceleration, rate_step(crowd->balls[i].acceleration, *acceleration, -1), left);
        SoftRate place =
            rate_step((SoftRate){motion.position, motion.angle}, *acceleration, -squared(crowd->step) / 8);
        crowd->places[i].position = place.linear;
        crowd->places[i].angle = place.angular;
        body_take_rate(&crowd->bodies[i], (SoftRate){motion.velocity, motion.spin});
    }
}

static void crowd_wake(CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    finish_step(world);
    hold_still(world, world->now);
    crowd->primings = MAX(crowd->primings, 1);
    crowd->calm_since = world->now;
    world->hand.rival = 0;
}

static double least_pull(const CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    return greater(fabs(world_settings(world)->gravity),
                   LEAST_PULL * crowd->least_radius * squared(crowd->contact_rate));
}

/* Strong drag makes a ball slow without bringing it to rest, so the speeds allowed are less by as much. */
static gboolean has_settled(const CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    double pull = least_pull(world);
    double time = sqrt(crowd->least_radius / pull);
    gboolean has_weight = world_settings(world)->gravity != 0;
    double speed = pull * time / (1 + (has_weight ? crowd->fastest_drag * time : 0));
    gboolean is_calm =
        world->dissipative && crowd->top_speed <= STRAGGLER_SPEED * speed && !soft_ties_are_changing(world);
    double sum = 0;
    for (guint i = 0; is_calm && i < crowd->count; i++)
        sum += vec_dot(crowd->bodies[i].velocity, crowd->bodies[i].velocity);
    double rubbing = crowd->books.rates[BOOK_FRICTION] / crowd->step;
    if (!is_calm || sum > crowd->count * squared(CALM_SPEED * speed) ||
        rubbing > crowd->mass * pull * CALM_SPEED * speed)
        crowd->calm_since = world->now;
    return world->now - crowd->calm_since > CALM_TIME * (has_weight ? time : 1 / crowd->contact_rate);
}

/* A ball that is far faster than the rest, or that falls for ever, would shorten all the steps without bound.
 */
static gboolean is_outrun(const CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    const CaromSettings *settings = world_settings(world);
    if (crowd->count / crowd->step < COSTLY_STEPS ||
        MOST_HASTE * crowd->step > soft_affordable_step(crowd->contact_rate, crowd->count, 0, 0, FALSE) ||
        2 * crowd->top_speed * crowd->step < crowd->least_radius)
        return FALSE;
    guint fast = 0;
    for (guint i = 0; i < crowd->count; i++)
        fast += MOST_HASTE * vec_bound(crowd->bodies[i].velocity) > crowd->top_speed;
    return 2 * fast < crowd->count ||
           (settings->gravity != 0 && settings->edges[CAROM_Y] != CAROM_EDGE_WALLS);
}

/* A ball that nothing rubs may go on spinning. */
static void fall_asleep(CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    double calm_speed = STRAGGLER_SPEED * sqrt(least_pull(world) * crowd->least_radius);
    for (guint i = 0; i < crowd->count; i++) {
        SolverBody *body = &crowd->bodies[i];
        body->velocity = vec(0, 0);
        body->spin = i < crowd->ball_count && fabs(body->spin) * crowd->places[i].radius > 2 * calm_speed
                         ? body->spin
                         : 0;
    }
    hold_still(world, crowd->next_switch);
}

static gboolean crowd_handle(CaromWorld *world, guint index)
{
    SoftCrowd *crowd = crowd_of(world);
    watch_begin_instant(world, 0, NO_BALL);
    if (world->now >= crowd->next_switch)
        crowd_wake(world);
    if (crowd->primings > 0) {
        crowd->primings--;
        soft_prime(world);
        return TRUE;
    }
    finish_step(world);
    gboolean is_reviewed = ++crowd->steps % STEPS_BETWEEN_REVIEWS == 0;
    if (is_reviewed && is_outrun(world)) {
        hold_still(world, world->now);
        return FALSE;
    }
    if (is_reviewed && has_settled(world)) {
        fall_asleep(world);
    } else {
        soft_take_step(world);
        queue_set(&world->queue, 0, lesser(crowd->group.end, crowd->next_switch));
    }
    return TRUE;
}

static double crowd_distance(const CaromWorld *world, guint ball)
{
    return soft_distance_at(crowd_of(world), ball, world->time);
}

static void unshare(Scratch *list, gsize item_size)
{
    *list = (Scratch){g_memdup2(list->data, list->len * item_size), list->len, list->len};
}

static Bulk *crowd_copy(const Bulk *bulk)
{
    const SoftCrowd *crowd = (const SoftCrowd *)bulk;
    SoftCrowd *copy = g_memdup2(crowd, sizeof *crowd);
    gsize count = crowd->count + 1;
    copy->places = g_memdup2(crowd->places, count * sizeof(SoftPlace));
    copy->balls = g_memdup2(crowd->balls, count * sizeof(SoftBall));
    copy->bodies = g_memdup2(crowd->bodies, count * sizeof(SolverBody));
    copy->accelerations = g_memdup2(crowd->accelerations, count * sizeof(SoftRate));
    copy->assemblies = g_memdup2(crowd->assemblies, crowd->count * sizeof(guint));
    copy->parts = g_array_copy(crowd->parts);
    unshare(&copy->pairs, sizeof(SoftPair));
    unshare(&copy->brushes, sizeof(SoftPair));
    unshare(&copy->firm, sizeof(SoftPair));
    unshare(&copy->loads, sizeof(SoftLoad));
    unshare(&copy->hards, sizeof(SoftHard));
    unshare(&copy->rows, sizeof(Row));
    unshare(&copy->pieces, sizeof(Row));
    for (guint i = 0; i < copy->rows.len; i++)
        for (Row *row = &g_array_index(&copy->rows, Row, i), *next = NULL; row->next; row = next)
            row->next = next = (Row *)copy->pieces.data + (row->next - (const Row *)crowd->pieces.data);
    memset(&copy->scratch, 0, sizeof copy->scratch);
    return &copy->bulk;
}

static gsize crowd_size(const Bulk *bulk)
{
    const SoftCrowd *crowd = (const SoftCrowd *)bulk;
    return sizeof *crowd +
           crowd->count * (sizeof(SoftPlace) + sizeof(SoftBall) + sizeof(SolverBody) + sizeof(SoftRate)) +
           ((gsize)crowd->pairs.len + crowd->brushes.len + crowd->firm.len) * sizeof(SoftPair) +
           crowd->parts->len * (sizeof(TiePart) + sizeof(SoftLoad)) +
           crowd->hards.len * (sizeof(SoftHard) + sizeof(Row));
}

static void crowd_free(Bulk *bulk)
{
    SoftCrowd *crowd = (SoftCrowd *)bulk;
    g_array_unref(crowd->parts);
    const gpointer blocks[] = {crowd->places,
                               crowd->balls,
                               crowd->bodies,
                               crowd->accelerations,
                               crowd->assemblies,
                               crowd->pairs.data,
                               crowd->brushes.data,
                               crowd->firm.data,
                               crowd->loads.data,
                               crowd->hards.data,
                               crowd->rows.data,
                               crowd->pieces.data,
                               crowd->scratch.shared.data,
                               crowd->scratch.crossings.data,
                               crowd->scratch.touches.data,
                               crowd->scratch.near.data,
                               crowd->scratch.old_hards.data,
                               crowd->scratch.system.data,
                               crowd->scratch.cells.data,

                               crowd->scratch.firsts.data,
                               crowd->scratch.listings.data,
                               crowd};
    for (gsize i = 0; i < G_N_ELEMENTS(blocks); i++)
        g_free(blocks[i]);
}

static const BulkKind crowd_kind = {
    .handle = crowd_handle,
    .show_body = soft_show_body,
    .add_totals = soft_add_totals,
    .distance = crowd_distance,
    .add_forces = soft_add_forces,
    .force_on_box = soft_force_on_box,
    .copy = crowd_copy,
    .size = crowd_size,
    .free = crowd_free,
    .wake = crowd_wake,
    .tie_force = soft_tie_force,
    .squash = soft_strongest_squash,
};

typedef struct {
    double least_radius, mean_radius, largest_radius;
    double fastest_rate, mean_rate; /* of a ball's swing against its like */
    double speed;                   /* rms */
    double step;
} Census;

static Census take_census(const CaromModel *model)
{
    Census census = {.least_radius = INFINITY};
    double count = model->balls->len;
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        double rate = sqrt(2 * model->settings.contact_stiffness / ball->mass);
        census.least_radius = lesser(census.least_radius, ball->radius);
        census.largest_radius = greater(census.largest_radius, ball->radius);
        census.fastest_rate = greater(census.fastest_rate, rate);
        census.mean_radius += ball->radius;
        census.mean_rate += rate;
        census.speed += vec_dot(ball->velocity, ball->velocity);
    }
    census.mean_radius /= count;
    census.mean_rate /= count;
    census.speed = sqrt(census.speed / count);
    census.step = soft_affordable_step(census.fastest_rate, model->balls->len, 0, 0, FALSE);
    return census;
}

/* Bodies cost nothing between their collisions, where a crowd must take every step. */
static gboolean bodies_are_faster(const CaromWorld *world, const Census *census)
{
    const CaromSettings *settings = world_settings(world);
    double count = world->model->balls->len;
    double step = census->step;
    double speed = sqrt(squared(census->speed) + fabs(settings->gravity) * settings->size.y);
    double collisions =
        4 * census->mean_radius * speed * step * count / (settings->size.x * settings->size.y);
    gboolean may_heap = settings->gravity != 0 && world->dissipative;
    return count / step > COSTLY_STEPS && (census->fastest_rate > MOST_HASTE * census->mean_rate ||
                                           (collisions < RAREST_COLLISIONS && !may_heap));
}

static gboolean suits(const CaromWorld *world, Census *census)
{
    const CaromModel *model = world->model;
    if (!world_is_soft(world) || model->balls->len < SMALLEST_BULK || world->is_sticky)
        return FALSE;
    for (guint i = 0; i < model->explosions->len; i++)
        if (!g_array_index(model->explosions, CaromExplosion, i).has_gone_off)
            return FALSE;
    for (guint i = 0; i < model->tracks->len; i++)
        if (carom_model_track(model, i)->holds)
            return FALSE;
    *census = take_census(model);
    /* The nearest image of a ball must be the only one that it can touch. */
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (model->settings.edges[axis] == CAROM_EDGE_WRAP &&
            4 * (census->largest_radius + SOFT_WIDEST_MARGIN * census->mean_radius) >=
                vec_on(model->settings.size, axis))
            return FALSE;
    return !bodies_are_faster(world, census);
}

gboolean soft_crowd_suits(const CaromWorld *world)
{
    return suits(world, &(Census){.step = 0});
}

static void add_body(const CaromWorld *world, guint index)
{
    SoftCrowd *crowd = crowd_of(world);
    const CaromBall *ball = carom_model_body(world->model, index);
    CaromVec drag = vec_scale(soft_drag_of(world, ball), 1 / ball->mass);
    gboolean is_smooth = ball_is_smooth(ball);
    crowd->places[index] = (SoftPlace){ball->position, ball->radius, ball->angle};
    crowd->balls[index] =
        (SoftBall){.mass = ball->mass,
                   .moment = carom_ball_moment_of_inertia(ball),
                   .drag = (float)drag.x,
                   .quadratic_drag = (float)drag.y,
                   .laps = {(gint32)ball->laps.x, (gint32)ball->laps.y},
                   .last_hard = -1,
                   .is_smooth = is_smooth != FALSE,
                   .is_rough_block = carom_ball_is_block(ball) && !is_smooth && world->has_friction,
                   .is_railed = ball->guide != CAROM_GUIDE_NONE};
    crowd->has_drag |= vec_bound(drag) > 0;
    crowd->fastest_drag = greater(crowd->fastest_drag, drag.x);
    crowd->mass += ball->mass;
    crowd->top_speed = greater(crowd->top_speed, vec_length(ball->velocity));
    if (index < crowd->ball_count && ball->radius <= SMALL_RADIUS * crowd->mean_radius)
        crowd->small_radius = greater(crowd->small_radius, ball->radius);
}

gboolean soft_crowd_begin(CaromWorld *world)
{
    Census census;
    if (!suits(world, &census))
        return FALSE;
    guint count = world->body_count;

    SoftCrowd *crowd = g_new(SoftCrowd, 1);
    *crowd = (SoftCrowd){{&crowd_kind},
                         count,
                         world->model->balls->len,
                         g_new0(SoftPlace, count + 1),
                         g_new0(SoftBall, count + 1),
                         g_new0(SolverBody, count + 1),
                         g_new0(SoftRate, count + 1),
                         .step = census.step,
                         .contact_rate = census.fastest_rate,
                         .next_switch = INFINITY,
                         .least_radius = census.least_radius,
                         .mean_radius = census.mean_radius,
                         .largest_radius = census.largest_radius,
                         .calm_since = world->now};
    world->bulk = &crowd->bulk;
    for (guint i = 0; i < count; i++) {
        crowd->bodies[i] = model_solver_body(world->model, i);
        if (i < world->count) {
            add_body(world, i);
        } else {
            const CaromPulley *pulley = carom_model_pulley(world->model, i - world->count);
            crowd->places[i] = (SoftPlace){pulley->position, pulley->radius, pulley->angle};
            crowd->balls[i].moment = carom_pulley_moment_of_inertia(pulley);
        }
    }
    /* Room that is never used costs nothing, but a list that is moved as it grows leaves holes behind. */
    scratch_resize(&crowd->pairs, PACKED_PAIRS * count, sizeof(SoftPair));
    scratch_resize(&crowd->scratch.near, PACKED_PAIRS * count, sizeof(guint));
    soft_borrow(crowd, PACKED_PAIRS * count, sizeof(SoftContact));
    soft_index_ties(world);
    crowd->has_only_springs = !world->dissipative && !crowd->has_joints;
    crowd->primings = crowd->has_joints ? JOINT_PRIMINGS : FIRST_PRIMINGS;
    soft_list_pairs(world, 0);
    hold_still(world, world->now);
    return TRUE;
}
