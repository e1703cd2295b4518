#include "support/minute.h"

#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#define MINUTE 60.0

/* The forces on each ball against its mass times the change in its velocity, as a share of the largest force.
 */
static double imbalance_at(CaromWorld *world, double time)
{
    const double reach = 1e-6; /* s */
    g_autoptr(CaromModel) before = snapshot_at(world, time - reach);
    guint64 impacts = carom_world_totals(world).impacts;
    guint count = before->balls->len;
    g_autofree CaromVec *sums = g_new0(CaromVec, count);
    double largest = 0;
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    for (guint i = 0; i < count; i++) {
        CaromForces forces = carom_world_forces(world, i);
        for (CaromForceKind kind = 0; kind < CAROM_FORCE_NET; kind++) {
            sums[i] = vec_add(sums[i], forces.of[kind]);
            largest = greater(largest, vec_length(forces.of[kind]));
        }
    }
    g_autoptr(CaromModel) after = snapshot_at(world, time + reach);
    double worst = 0;
    for (guint i = 0; i < count && carom_world_totals(world).impacts == impacts; i++) {
        const CaromBall *ball = carom_model_ball(after, i);
        CaromVec change = vec_sub(ball->velocity, carom_model_ball(before, i)->velocity);
        worst = greater(worst, vec_distance(sums[i], vec_scale(change, ball->mass / (2 * reach))) / largest);
    }
    return worst;
}

void check_minute(const CaromModel *model, Worst *worst)
{
    enum { READINGS = 199 };
    g_autoptr(CaromWorld) world = carom_world_new(model);
    Audit audit = {.peak = 0};
    for (int i = 1; i <= READINGS; i++) {
        double time = MINUTE * i / READINGS;
        worst->imbalance = greater(worst->imbalance, imbalance_at(world, time));
        audit_read(&audit, carom_world_totals(world));
        worst->drift = greater(worst->drift, rod_drift(carom_world_state(world), carom_world_time(world)));
    }
    worst->error = greater(worst->error, audit_share(&audit));
    g_test_message("so far: error %.2g, drift %.2g, imbalance %.2g", worst->error, worst->drift,
                   worst->imbalance);
    g_assert_cmpfloat(audit.last.thermal, ==, 0);
    g_assert_cmpfloat(worst->error, <, 1e-7);
    g_assert_cmpfloat(worst->drift, <, 1e-9);
    g_assert_cmpfloat(worst->imbalance, <, 1e-6);
}
