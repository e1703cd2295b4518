#include "physics/solver/solver.h"

#include "physics/solver/pivoting.h"
#include "physics/solver/sweeps.h"

struct Solver {
    Pivoting *pivoting;
    CaromVec *trends;
    guint capacity;
};

Solver *solver_new(void)
{
    return g_memdup2(&(Solver){pivoting_new()}, sizeof(Solver));
}

void solver_free(Solver *self)
{
    pivoting_free(self->pivoting);
    g_free(self->trends);
    g_free(self);
}

/* Pivoting takes friction to go with a push. */
static gboolean any_rubs_both_ways(System system)
{
    for (guint i = 0; i < system.count; i++)
        if (system.rows[i].is_equality && system.rows[i].friction > 0)
            return TRUE;
    return FALSE;
}

gboolean solver_solve(Solver *self, System system, Precision precision, guint64 *effort)
{
    if (system.count == 0)
        return TRUE;
    /* One sweep solves a lone row, unless its friction has a part along its normal. */
    if ((system.count > 1 || (system.rows->friction > 0 && !row_is_central(system.rows))) &&
        !precision.is_rough && !any_rubs_both_ways(system) &&
        pivoting_solve(self->pivoting, system, precision.tolerance, effort))
        return TRUE;
    if (system.count > self->capacity) {
        self->capacity = 2 * system.count;
        self->trends = g_renew(CaromVec, self->trends, 2 * (gsize)self->capacity);
    }
    guint sweeps = sweeps_solve(system, self->trends, precision.tolerance, precision.most_sweeps);
    *effort += (guint64)system.count * sweeps;
    return sweeps < precision.most_sweeps;
}
