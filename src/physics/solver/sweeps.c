#include "physics/solver/sweeps.h"

typedef struct {
    double largest; /* change of speed, squared */
    double energy;  /* of the changes, twice over */
} Progress;

static void note_change(Progress *progress, double impulse, double mass)
{
    if (impulse == 0)
        return;
    double speed = impulse / mass;
    progress->largest = greater(progress->largest, squared(speed));
    progress->energy += impulse * speed;
}

/* Projected Gauss–Seidel: satisfy each row in turn. */
static Progress sweep(System system, CaromVec *changes)
{
    Progress progress = {0, 0};
    for (guint i = 0; i < system.count; i++) {
        Row *row = &system.rows[i];
        CaromVec speeds = row_speeds(row, system.bodies);
        double normal = row->impulse.x + (row->least_speed - speeds.x) * row->normal_mass;
        normal = row->is_equality ? normal : greater(normal, 0);
        double grip = row->friction * fabs(normal);
        CaromVec impulse = vec(
            normal, row->sliding != 0 ? -row->sliding * grip
                                      : clamped(row->impulse.y - speeds.y * row->tangent_mass, -grip, grip));
        CaromVec change = vec_sub(impulse, row->impulse);
        if (changes)
            changes[i] = change;
        if (change.x == 0 && change.y == 0)
            continue;
        row->impulse = impulse;
        row_push(row, system.bodies, change);
        note_change(&progress, change.x, row->normal_mass);
        note_change(&progress, change.y, row->tangent_mass);
    }
    return progress;
}

double sweeps_take_one(System system)
{
    return sqrt(sweep(system, NULL).largest);
}

/*
 * Sweeps alone need about as many rounds as the mass ratio in a column. Taking each sweep's change as a
 * gradient and carrying on along the conjugate direction (Fletcher–Reeves) needs about the square root of
 * that.
 */
static void follow_trend(System system, CaromVec *trends, const CaromVec *changes, double weight)
{
    for (guint i = 0; i < system.count; i++) {
        CaromVec further = vec_scale(trends[i], weight);
        trends[i] = vec_add(further, changes[i]);
        if (further.x == 0 && further.y == 0)
            continue;
        system.rows[i].impulse = vec_add(system.rows[i].impulse, further);
        row_push(&system.rows[i], system.bodies, further);
    }
}

guint sweeps_solve(System system, CaromVec *trends, double tolerance, guint most_sweeps)
{
    CaromVec *changes = trends + system.count;
    for (guint i = 0; i < system.count; i++) {
        Row *row = &system.rows[i];
        trends[i] = vec(0, 0);
        if (row->normal_mass == 0)
            row->impulse.x = 0;
        if (row->impulse.x == 0 || row->tangent_mass == 0)
            row->impulse.y = 0;
        row_push(row, system.bodies, row->impulse);
    }

    double last_energy = 0;
    for (guint sweeps = 1;; sweeps++) {
        Progress progress = sweep(system, changes);
        /* Sliding friction can feed its own normal force without bound. */
        if (!isfinite(progress.energy))
            return most_sweeps;
        if (progress.largest <= squared(tolerance) || sweeps >= most_sweeps)
            return sweeps;
        follow_trend(system, trends, changes,
                     progress.energy < last_energy ? progress.energy / last_energy : 0);
        last_energy = progress.energy;
    }
}
