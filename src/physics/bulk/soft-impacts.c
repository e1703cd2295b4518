/* The hard impacts of a soft crowd. Each is taken at the start of the step in which it would happen. */
#include "physics/bulk/soft-arrays.h"
#include "physics/state/watch.h"

/* A light ball that is trapped under a heavy one needs about π·√(M/m) impacts to turn it round. */
enum { MOST_ROUNDS = 50, MOST_SWEEPS = 100 };

#define PRECISION 1e-12 /* of the change of speed */

static void note_push(SoftCrowd *crowd, const Row *row, CaromVec impulse)
{
    for (; row; row = row->next) {
        Screw screw = screw_of(row, impulse);
        soft_jolt(crowd, row->a, (SoftRate){screw.direction, screw.turn_a});
        soft_jolt(crowd, row->b, (SoftRate){vec_scale(screw.direction, -1), screw.turn_b});
    }
}

/* Changes a row's speed along its normal, by an impulse of at most `limit`, while the joints keep theirs. */
static double drive_row(CaromWorld *world, const Row *row, double change, double limit)
{
    SoftCrowd *crowd = crowd_of(world);
    if (!row->is_joint && !crowd->balls[row->a].is_jointed && !crowd->balls[row->b].is_jointed) {
        double impulse = clamped(change * row->normal_mass, -limit, limit);
        row_push(row, crowd->bodies, vec(impulse, 0));
        note_push(crowd, row, vec(impulse, 0));
        return impulse;
    }
    scratch_resize(&crowd->scratch.system, crowd->hards.len + 1, sizeof(Row));
    System system = {crowd->scratch.system.data, 0, crowd->bodies, crowd->count + 1};
    const SoftHard *hards = crowd->hards.data;
    const Row *rows = crowd->rows.data;
    for (guint i = 0; i < crowd->hards.len && hards[i].part >= 0; i++)
        if (hards[i].is_held && &rows[i] != row)
            system.rows[system.count++] = rows[i];
    Row *own = &system.rows[system.count++];
    *own = *row;
    own->friction = own->tangent_mass = 0;
    own->is_equality = TRUE;
    for (Row *each = system.rows; each <= own; each++) {
        double speed = row_speeds(each, crowd->bodies).x;
        each->least_speed = each == own ? speed + change : each->is_equality ? speed : lesser(speed, 0);
        each->impulse = vec(0, 0);
    }
    gboolean is_solved = solver_solve(world->solver, system,
                                      (Precision){PRECISION * fabs(change), MOST_SWEEPS}, &world->effort);
    double share = !is_solved ? 0 : fabs(own->impulse.x) > limit ? limit / fabs(own->impulse.x) : 1;
    for (const Row *each = system.rows; each <= own; each++) {
        row_push(each, crowd->bodies, vec_scale(each->impulse, share - 1));
        note_push(crowd, each, vec_scale(each->impulse, share));
    }
    return share * own->impulse.x;
}

static CaromMovement movement_of(const SoftCrowd *crowd, guint body)
{
    return (CaromMovement){crowd->bodies[body].velocity, crowd->bodies[body].spin};
}

/* A string's snap is told as a blow on the body at one of its ends. */
static guint snapped_body(const CaromWorld *world, const SoftHard *hard, const Row *row, CaromImpact *impact)
{
    TiePart part = soft_part(world, (guint)hard->part);
    const CaromEnd *ends = carom_tie_ends(part.item);
    guint end = carom_end_is_body(ends[1]) ? 1 : 0;
    while (!carom_end_is_body(ends[end]) && end + 1 < part.end_count)
        end++;
    guint body = carom_end_is_body(ends[end]) ? carom_end_body(world->model, ends[end]) : 0;
    impact->source = (CaromSource){CAROM_SOURCE_TIE, part.index, part.kind};
    impact->normal = vec(0, 0);
    for (; row; row = row->next)
        impact->normal = vec_step(impact->normal, row->normal, (row->a == body) - (row->b == body));
    return body;
}

/* The rebound comes first and then the friction, so that neither can gain energy. */
static gboolean strike(CaromWorld *world, const SoftHard *hard, const Row *row, double approach)
{
    SoftCrowd *crowd = crowd_of(world);
    CaromImpact impact = {.normal = row->normal};
    guint ball = hard->part < 0 ? hard->ball : snapped_body(world, hard, row, &impact);
    Side side = hard->part < 0 ? hard->side : side_of_box(CAROM_X, FALSE);
    impact.before[0] = movement_of(crowd, ball);
    impact.before[1] = movement_of(crowd, soft_other(crowd, side));
    /* A force that is already stopping it leaves less to do, unless the rebound is perfect. */
    double change =
        (1 + hard->elasticity) * (hard->elasticity < 1 ? approach + lesser(hard->lag, 0) : approach);
    impact.impulse = drive_row(world, row, change, INFINITY);
    if (impact.impulse == 0)
        return FALSE;

    impact.lost = impact.impulse * (approach - change / 2);
    impact.push = vec_scale(impact.normal, impact.impulse);
    world->books[BOOK_IMPACTS] += impact.lost;
    world->books[BOOK_WORK] -= impact.impulse * hard->drive;
    if (hard->sliding > 0) {
        Row across = {row->a, row->b, vec_perp(row->normal), .lever_a = -row->arm_a, .lever_b = row->arm_b};
        row_weigh(&across, crowd->bodies);
        double slip = row_speeds(&across, crowd->bodies).x;
        double friction = drive_row(world, &across, -slip, hard->sliding * impact.impulse);
        double heat = -friction * (slip + row_speeds(&across, crowd->bodies).x) / 2;
        world->books[BOOK_FRICTION] += heat;
        impact.lost += heat;
        impact.push = vec_step(impact.push, across.normal, friction);
    }
    world->impacts++;
    if (hard->part < 0 && side_is_box(side)) {
        world->wall_impulse = wall_impulse_at(world, world->now) + impact.impulse;
        world->wall_impulse_time = world->now;
    }
    impact.after[0] = movement_of(crowd, ball);
    impact.after[1] = movement_of(crowd, soft_other(crowd, side));
    for (int i = 0; i < 2; i++)
        crowd->top_speed = greater(crowd->top_speed, vec_length(impact.after[i].velocity));
    if (hard->part >= 0 && vec_bound(impact.normal) > 0)
        impact.normal = vec_scale(impact.normal, 1 / vec_length(impact.normal));
    if (world->watch.impact)
        watch_report(world, ball, side, &impact);
    return TRUE;
}

void soft_strike(CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    const SoftHard *hards = crowd->hards.data;
    const Row *rows = crowd->rows.data;
    gboolean any = TRUE;
    for (int round = 0; any && round < MOST_ROUNDS; round++) {
        any = FALSE;
        for (guint i = 0; i < crowd->hards.len; i++) {
            double approach = -row_speeds(&rows[i], crowd->bodies).x - hards[i].drive;
            double least = hards[i].is_held || (round > 0 && hards[i].elasticity < 1)
                               ? hards[i].slow
                               : SPEED_NOISE * crowd->top_speed;
            double closing = approach + hards[i].lag;
            if (lesser(approach, closing) > least && closing * crowd->step > hards[i].gap &&
                !rows[i].is_equality)
                any |= strike(world, &hards[i], &rows[i], approach);
        }
        world->effort += crowd->hards.len / 8;
    }
}
