#include "physics/steps/impulse.h"

#include "physics/events/strike.h"
#include "physics/solver/solver.h"
#include "physics/state/contact.h"
#include "physics/state/ledger.h"

#define SLOWEST_IMPACT 0.1        /* √(g·r): a bounce of half a hundredth of a radius */
#define SLOWEST_IMPACT_SHARE 0.01 /* of the fastest ball's speed */

/* Of the energy scale: the most that one step's rows may add, and that a fine step's normal forces may do. */
#define MOST_GAIN 1e-4
#define CRUSHING 1e-5

/* A slip under this share of the balls' speeds is a fine step's own error on a curve, and makes no heat. */
#define SLIP_NOISE 1e-4

double impulse_slowest_impact(double acceleration, double radius, double top_speed)
{
    return greater(SLOWEST_IMPACT * sqrt(acceleration * radius), SLOWEST_IMPACT_SHARE * top_speed);
}

static void strike_through_joints(CaromWorld *world, const ImpulseStep *step, guint index)
{
    System system = step->system;
    g_autofree Row *rows = g_memdup2(system.rows, (step->joint_count + 1) * sizeof *rows);
    rows[step->joint_count] = system.rows[index];
    system.rows = rows;
    system.count = step->joint_count + 1;
    strike_together(world, system, step->joint_count,
                    &(Blow){step->starts[index].ball, step->starts[index].side,
                            side_elasticity(world, step->starts[index].ball, step->starts[index].side)});
}

gboolean impulse_take_round(CaromWorld *world, const ImpulseStep *step, gboolean may_strike)
{
    const System system = step->system;
    gboolean struck = FALSE;
    for (guint i = step->joint_count; i < system.count; i++) {
        const Row *row = &system.rows[i];
        RowStart *start = &step->starts[i];
        start->speeds = row_speeds(row, system.bodies);
        double approach = -start->speeds.x;
        /* A loaded contact that closes is only the solver's slack. */
        if (lesser((approach - step->slowest_impact) * row->normal_mass - row->impulse.x,
                   approach * step->length - start->gap) <= 0 ||
            !may_strike || row->is_equality || row->is_joint)
            continue;
        if (!row_is_central(row) || start->is_jointed)
            strike_through_joints(world, step, i);
        else
            strike_pair(world, start->ball, start->side, row, system.bodies);
        struck = TRUE;
    }
    return struck;
}

void impulse_repay(CaromWorld *world, double heat_before)
{
    double repaid = clamped(world->books[BOOK_IMPACTS] - heat_before, 0, world->heat_owed);
    world->books[BOOK_IMPACTS] = greater(world->books[BOOK_IMPACTS] - repaid, heat_before);
    world->heat_owed -= repaid;
}

void impulse_take_impacts(CaromWorld *world, const ImpulseStep *step, int most_rounds)
{
    double heat_before = world->books[BOOK_IMPACTS];
    for (int round = 0; impulse_take_round(world, step, round < most_rounds);)
        round++;
    impulse_repay(world, heat_before);
}

/* Stopping a heap on an elastic floor stands for the many impacts between its balls that would do so. */
Elastic impulse_find_elastic(const CaromWorld *world)
{
    const CaromSettings *settings = world_settings(world);
    gboolean balls = settings->elasticity == 1 && !(world->has_own_surfaces && world->is_inelastic);
    return (Elastic){{balls && carom_settings_wall_elasticity(settings) == 1, balls}};
}

/*
 * A coarse step reflects an elastic contact that it could close, and leaves any other to the next step, since
 * to use up a gap is to lose energy. Returns FALSE for a mere tremor.
 */
static gboolean aim_elastic(const ImpulseStep *step, Row *row, double room, double speed)
{
    double gain = step->acceleration * step->length;
    double excess = fabs(speed) - gain / 3;
    if (excess > 0 && room > positive_part(-speed) + gain) {
        row->impulse = vec(0, 0);
        row->least_speed = -speed - 2 * room - STRAYING * step->radius / step->length;
        return TRUE;
    }
    row->least_speed = -speed;
    return excess * row->normal_mass > TREMOR * row->impulse.x || fabs(speed) > step->slowest_impact;
}

/*
 * |d|² changes by exactly 2·d·Δd with d taken at the step's middle. So a row whose last speed is the opposite
 * of its first keeps its gap, even on a curve, and does no work. That is the rule for joints and in a fine
 * step. In a coarse one a contact just stops: its last speed may use up the gap that is left at the middle,
 * unless the next step will have an impact there.
 */
void impulse_aim(const CaromWorld *world, const ImpulseStep *step)
{
    const double rate = 1 / step->length;
    const double slowest = step->slowest_impact;
    const gboolean is_lively = step->top_speed > slowest;
    const Elastic elastic = impulse_find_elastic(world);
    for (guint i = 0; i < step->system.count; i++) {
        const RowStart *start = &step->starts[i];
        Row *row = &step->system.rows[i];
        double room = start->gap * rate;
        double speed = start->speeds.x;
        if (i < step->joint_count || row->is_equality) {
            row->least_speed = -speed - 2 * room;
        } else if (isinf(slowest)) {
            row->least_speed = -speed - 2 * positive_part(room);
        } else if (!is_lively || row->is_joint || !elastic.sides[side_is_ball(start->side)] ||
                   !aim_elastic(step, row, room, speed)) {
            row->least_speed = -positive_part(room + speed / 2);
            if (!row->is_joint && -speed > slowest && room >= -speed)
                row->least_speed = lesser(row->least_speed, speed - slowest / 2);
        }
        row->least_speed += start->demand;
    }
}

Losses impulse_sum_losses(const CaromWorld *world, const ImpulseStep *step)
{
    const Elastic elastic = impulse_find_elastic(world);
    Losses sum = {.demanded = 0};
    for (guint i = step->joint_count; i < step->system.count; i++) {
        const Row *row = &step->system.rows[i];
        const RowStart *start = &step->starts[i];
        CaromVec first = vec_times(row->impulse, start->speeds);
        CaromVec last = vec_times(row->impulse, row_speeds(row, step->system.bodies));
        if (!row->is_joint && elastic.sides[side_is_ball(start->side)]) {
            sum.uncalled_for -= (first.x + last.x) / 2;
            first.x = last.x = 0;
        }
        sum.first = vec_sub(sum.first, first);
        sum.last = vec_sub(sum.last, last);
        sum.demanded += row->impulse.x * start->demand / 2;
    }
    return sum;
}

gboolean impulse_gains_too_much(const ImpulseStep *step, Losses losses)
{
    double lost = (losses.first.x + losses.first.y + losses.last.x + losses.last.y) / 2 + losses.uncalled_for;
    return -lost - losses.demanded > MOST_GAIN * step->energy_scale;
}

void impulse_solve(CaromWorld *world, const ImpulseStep *step)
{
    impulse_aim(world, step);
    if (step->solve(world, step) || !impulse_gains_too_much(step, impulse_sum_losses(world, step)))
        return;
    for (Row *row = step->system.rows; row < step->system.rows + step->system.count; row++) {
        row_push(row, step->system.bodies, vec_scale(row->impulse, -1));
        row->impulse = vec(0, 0);
    }
    solver_solve(world->solver, step->system, (Precision){step->tolerance, SWEEPS_AFTER_A_JAM, TRUE},
                 &world->effort);
}

/*
 * A contact that the step's first velocities open, and its loads close, adds energy that a later step takes
 * out again. That is owed, and paid off before more heat is booked: booking only the losses would count it
 * twice.
 */
void impulse_book_losses(CaromWorld *world, Group *group, Losses losses)
{
    /* In a locked jam, friction hands back within the step what the elastic contacts take. */
    double handed_back = -(losses.first.x + losses.first.y + losses.last.x + losses.last.y) / 2;
    double passed_on = positive_part(lesser(losses.uncalled_for - world->heat_owed, handed_back));
    losses.first.y += passed_on;
    losses.last.y += passed_on;
    world->heat_owed = positive_part(world->heat_owed - losses.uncalled_for);
    CaromVec first = losses.first;
    CaromVec mean = vec_scale(vec_add(first, losses.last), 0.5);
    double heat = mean.x + mean.y - world->heat_owed;
    Group booked = {.start = 0};
    if (heat > 0) {
        double share = heat / (greater(mean.x, 0) + greater(mean.y, 0));
        ledger_add_heat(&booked, BOOK_IMPACTS, share * first.x, share * losses.last.x);
        ledger_add_heat(&booked, BOOK_FRICTION, share * first.y, share * losses.last.y);
    }
    group->debt[0] = world->heat_owed;
    group->debt[1] = -(first.x + first.y);
    group->debt[2] = first.x + first.y - (mean.x + mean.y);
    group->debtor = first.x != 0 ? BOOK_IMPACTS : BOOK_FRICTION;
    world->heat_owed = 0;
    for (Book book = BOOK_IMPACTS; book <= BOOK_FRICTION; book++) {
        for (int k = 1; k <= 2; k++) {
            group->ledger[book][k] += booked.ledger[book][k];
            group->debt[k] += booked.ledger[book][k];
        }
    }
}

static void book_sliding(const ImpulseStep *step, Group *group)
{
    const SolverBody *bodies = step->system.bodies;
    double first = 0;
    double last = 0;
    for (guint i = step->joint_count; i < step->system.count; i++) {
        const Row *row = &step->system.rows[i];
        double first_slip = step->starts[i].speeds.y;
        double noise = SLIP_NOISE * (step->acceleration * step->length +
                                     vec_bound(vec_sub(bodies[row->a].velocity, bodies[row->b].velocity)));
        gboolean grips = fabs(row->impulse.y) < FULL_GRIP * row->friction * fabs(row->impulse.x);
        if (grips && fabs(first_slip) <= noise)
            continue;
        first -= row->impulse.y * first_slip;
        last -= row->impulse.y * row_speeds(row, bodies).y;
    }
    ledger_add_heat(group, BOOK_FRICTION, first, last);
}

/* A fine step's normal forces do no work, unless a grain that is pinched between boulders defeats the solver.
 */
void impulse_book(CaromWorld *world, const ImpulseStep *step, Group *group)
{
    for (guint i = 0; i < step->joint_count; i++)
        group->ledger[BOOK_WORK][1] += step->system.rows[i].impulse.x * step->starts[i].demand / 2;
    Losses losses = impulse_sum_losses(world, step);
    if (!isinf(step->slowest_impact) ||
        fabs(losses.first.x) + fabs(losses.last.x) > CRUSHING * step->energy_scale)
        impulse_book_losses(world, group, losses);
    else
        book_sliding(step, group);
}
