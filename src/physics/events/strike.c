#include "physics/events/strike.h"

#include "physics/solver/solver.h"
#include "physics/state/contact.h"
#include "physics/state/watch.h"

#define PRECISION 1e-15 /* of the fastest approach */
enum { MOST_SWEEPS = 1000 };

static CaromMovement movement_of(const SolverBody *body)
{
    return (CaromMovement){body->velocity, body->spin};
}

static void count(CaromWorld *world, Side side, double impulse)
{
    world->impacts++;
    if (side_is_box(side)) {
        world->wall_impulse = wall_impulse_at(world, world->now) + impulse;
        world->wall_impulse_time = world->now;
    }
}

static CaromImpact describe(const Row *row, CaromVec impulse, const SolverBody *before[2],
                            const SolverBody *after)
{
    return (CaromImpact){
        .normal = row->normal,
        .before = {movement_of(before[0]), movement_of(before[1])},
        .after = {movement_of(&after[row->a]), movement_of(&after[row->b])},
        .push = vec_step(vec_scale(row->normal, impulse.x), vec_perp(row->normal), impulse.y),
        .impulse = impulse.x,
    };
}

/*
 * For discs a normal impulse does not change the slip, nor a tangential one the normal speed. An impulse P
 * takes a speed u to u + P/m, and does work P·(u + P/2m): for the normal one that is −½·m·(1 − e²)·u².
 */
void strike_pair(CaromWorld *world, guint ball, Side side, const Row *row, SolverBody *bodies)
{
    const SolverBody before[] = {bodies[row->a], bodies[row->b]};
    double elasticity = side_elasticity(world, ball, side);
    CaromVec speeds = disc_speeds(row, bodies);
    double normal = -(1 + elasticity) * row->normal_mass * speeds.x;
    double grip = row->friction * normal;
    CaromVec impulse = vec(normal, clamped(-speeds.y * row->tangent_mass, -grip, grip));
    disc_push(row, bodies, impulse);
    double impact_heat = row->normal_mass * (1 - squared(elasticity)) * squared(speeds.x) / 2;
    double friction_heat = impulse.y != 0 ? -impulse.y * (speeds.y + impulse.y / (2 * row->tangent_mass)) : 0;
    world->books[BOOK_IMPACTS] += impact_heat;
    world->books[BOOK_FRICTION] += friction_heat;
    count(world, side, normal);
    if (!world->watch.impact)
        return;
    CaromImpact impact = describe(row, impulse, (const SolverBody *[]){&before[0], &before[1]}, bodies);
    impact.lost = impact_heat + friction_heat;
    watch_report(world, ball, side, &impact);
}

/* An impulse's work is the impulse times the mean of the speeds before and after: normal in x, friction in y.
 */
static CaromVec heat_of(const Row *row, const Blow *blow, const SolverBody *bodies)
{
    CaromVec speeds = vec_add(vec_add(blow->speeds, row_speeds(row, bodies)), vec(2 * blow->drive, 0));
    CaromVec heat = vec_scale(vec_times(row->impulse, speeds), -0.5);
    return vec(blow->elasticity < 1 ? heat.x : 0, heat.y);
}

static CaromImpact describe_snap(const Row *row, const Blow *blow, const SolverBody *before,
                                 const SolverBody *after)
{
    double size = vec_length(blow->pull);
    return (CaromImpact){.normal = size > 0 ? vec_scale(blow->pull, 1 / size) : row->normal,
                         .before = {movement_of(&before[blow->slot])},
                         .after = {movement_of(&after[blow->slot])},
                         .push = vec_scale(blow->pull, row->impulse.x),
                         .impulse = row->impulse.x,
                         .source = blow->source};
}

enum { WELD_ROWS = 3 };

/* The rows of a new weld are one blow. */
static guint rows_of(const Blow *blow)
{
    return blow->is_sticking ? WELD_ROWS : 1;
}

static CaromVec heat_of_blow(const Row *row, const Blow *blow, const SolverBody *bodies)
{
    CaromVec heat = {0, 0};
    for (guint i = 0; i < rows_of(blow); i++)
        heat = vec_add(heat, heat_of(&row[i], &blow[i], bodies));
    return heat;
}

static CaromImpact describe_blow(const Row *row, const Blow *blow, const SolverBody *before,
                                 const SolverBody *after)
{
    const SolverBody *pair[] = {&before[row->a], &before[row->b]};
    if (!blow->is_sticking)
        return row->is_joint ? describe_snap(row, blow, before, after)
                             : describe(row, row->impulse, pair, after);
    CaromVec push = vec(row[CAROM_X].impulse.x, row[CAROM_Y].impulse.x);
    return describe(&(Row){row->a, row->b, blow->pull},
                    vec(vec_dot(blow->pull, push), vec_cross(blow->pull, push)), pair, after);
}

/* Each contact parts at e times its approach (or at none, with `is_dead`), or faster with no impulse. Returns
 * the heat, or NAN. */
static CaromVec rebound(CaromWorld *world, System system, guint joint_count, Blow *blows, gboolean is_dead)
{
    double fastest = 0;
    for (guint i = 0; i < system.count; i++) {
        Row *row = &system.rows[i];
        CaromVec speeds = row_speeds(row, system.bodies);
        row->impulse = vec(0, 0);
        row->least_speed = speeds.x;
        if (i < joint_count)
            continue;
        Blow *blow = &blows[i - joint_count];
        blow->speeds = speeds;
        row->least_speed = -(is_dead ? 0 : blow->elasticity) * (speeds.x + blow->drive) - blow->drive;
        fastest = greater(fastest, fabs(speeds.x) + fabs(blow->drive) + fabs(speeds.y) +
                                       vec_bound(system.bodies[row->a].velocity));
    }
    gboolean solved =
        solver_solve(world->solver, system, (Precision){PRECISION * fastest, MOST_SWEEPS}, &world->effort);
    CaromVec heat = {0, 0};
    for (guint i = joint_count; i < system.count; i++)
        heat = vec_add(heat, heat_of(&system.rows[i], &blows[i - joint_count], system.bodies));
    return solved ? heat : vec(NAN, NAN);
}

/*
 * Without friction the heat is Σ P·|u|·(1 − e)/2, which is never negative. But where several contacts
 * together reverse a slip, friction against the last slip can push with the first, and hand back some of that
 * heat. If it would hand back more than there is, the impact is taken as smooth. Where elasticities differ,
 * or the contacts are more than the bodies can obey, even that can gain energy or have no answer; it is then
 * taken as inelastic, which can do neither.
 */
void strike_together(CaromWorld *world, System system, guint joint_count, Blow *blows)
{
    g_autofree SolverBody *before = g_memdup2(system.bodies, system.body_count * sizeof *before);
    CaromVec heat = rebound(world, system, joint_count, blows, FALSE);
    for (int attempt = 0; attempt < 2 && !(heat.x + heat.y >= 0); attempt++) {
        for (guint i = 0; i < system.body_count; i++)
            system.bodies[i] = before[i];
        for (guint i = joint_count; i < system.count; i++)
            system.rows[i].friction = system.rows[i].tangent_mass = 0;
        heat = rebound(world, system, joint_count, blows, attempt > 0);
    }

    heat = vec(0, 0);
    double shares = 0;
    for (guint i = joint_count; i < system.count; i += rows_of(&blows[i - joint_count])) {
        CaromVec own = heat_of_blow(&system.rows[i], &blows[i - joint_count], system.bodies);
        heat = vec_add(heat, own);
        shares += positive_part(own.x + own.y);
    }
    double friction_heat = clamped(heat.y, 0, positive_part(heat.x + heat.y));
    world->books[BOOK_IMPACTS] += positive_part(heat.x + heat.y) - friction_heat;
    world->books[BOOK_FRICTION] += friction_heat;
    for (guint i = 0; world->is_driven && i < joint_count; i++)
        world->books[BOOK_WORK] += system.rows[i].impulse.x * system.rows[i].least_speed;

    for (guint i = joint_count; i < system.count; i += rows_of(&blows[i - joint_count])) {
        const Row *row = &system.rows[i];
        const Blow *blow = &blows[i - joint_count];
        /* A limit that the others have all but relieved has had no blow. */
        double least = row->is_joint ? -SPEED_NOISE * row->normal_mass * (blow->speeds.x + blow->drive) : 0;
        if (row->impulse.x <= least && !blow->is_sticking)
            continue;
        count(world, blow->side, row->is_joint ? 0 : row->impulse.x);
        world->books[BOOK_WORK] -= row->impulse.x * blow->drive;
        if (!world->watch.impact)
            continue;
        CaromImpact impact = describe_blow(row, blow, before, system.bodies);
        CaromVec own = heat_of_blow(row, blow, system.bodies);
        impact.lost = shares > 0 ? (heat.x + heat.y) * positive_part(own.x + own.y) / shares : 0;
        watch_report(world, blow->ball, blow->side, &impact);
    }
}

/* If an impulse P parts them at 1 m/s, then s·P parts them at s, and does the work s²·P/2. */
void strike_apart(CaromWorld *world, System system, const Blow *blow, double energy)
{
    g_autofree SolverBody *before = g_memdup2(system.bodies, system.body_count * sizeof *before);
    Row *row = &system.rows[system.count - 1];
    for (Row *each = system.rows; each <= row; each++) {
        each->impulse = vec(0, 0);
        each->least_speed = row_speeds(each, before).x + (each == row);
    }
    solver_solve(world->solver, system, (Precision){PRECISION, MOST_SWEEPS}, &world->effort);
    double parting = row_speeds(row, system.bodies).x - row_speeds(row, before).x;
    double scale = row->impulse.x > 0 && parting > 0.5 ? sqrt(2 * energy / (row->impulse.x * parting)) : 0;
    for (guint i = 0; i < system.body_count; i++) {
        SolverBody *body = &system.bodies[i];
        body->velocity = vec_step(before[i].velocity, vec_sub(body->velocity, before[i].velocity), scale);
        body->spin = before[i].spin + (body->spin - before[i].spin) * scale;
    }
    for (const Row *joint = system.rows; world->is_driven && joint < row; joint++)
        world->books[BOOK_WORK] += scale * joint->impulse.x * joint->least_speed;
    /* Where the two cannot part, it is as a charge in a strong box. */
    world->books[BOOK_IMPACTS] += scale == 0 ? energy : 0;
    count(world, blow->side, 0);
    CaromImpact impact = describe(row, vec(scale * row->impulse.x, 0),
                                  (const SolverBody *[]){&before[row->a], &before[row->b]}, system.bodies);
    impact.lost = scale == 0 ? 0 : -energy;
    impact.source = blow->source;
    if (world->watch.impact)
        watch_report(world, blow->ball, blow->side, &impact);
}
