/* A polynomial is monotonic between the zeros of its derivative, so zeros are found from the last derivative
 * up. */
#include "physics/maths/poly.h"

#include "physics/maths/vec.h"

#include <float.h>

enum { MAX_REFINEMENTS = 200 };

/* The most that the polynomial can differ from its constant term on [0, span]. */
static double swing(const double *terms, int degree, double span)
{
    double sum = 0;
    for (int k = degree; k >= 1; k--)
        sum = (sum + fabs(terms[k])) * span;
    return sum;
}

/* Newton's method, kept inside a bracket that holds one zero. */
static double refine(const double *terms, int degree, double low, double high, gboolean rising)
{
    double at = (low + high) / 2;
    for (int i = 0; i < MAX_REFINEMENTS; i++) {
        double value = terms[degree];
        double slope = 0;
        for (int k = degree - 1; k >= 0; k--) {
            slope = slope * at + value;
            value = value * at + terms[k];
        }
        if (value == 0)
            break;
        if ((value > 0) == rising)
            high = at;
        else
            low = at;
        double next = slope != 0 ? at - value / slope : low;
        if (slope != 0 && fabs(next - at) <= 2 * DBL_EPSILON * at)
            break;
        if (!(next > low && next < high))
            next = (low + high) / 2;
        if (next == at)
            break;
        at = next;
    }
    return at;
}

/* Fills `bounds` with the ends of the monotonic stretches, the last being `span`, and counts them. */
static int monotonic_stretches(const double *terms, int degree, double span, double *bounds)
{
    double derivatives[POLY_MAX_DEGREE + 1][POLY_MAX_DEGREE + 1];
    const double *previous = terms;
    int order = 1;
    for (; order < degree; order++) {
        double *derivative = derivatives[order];
        for (int k = 0; k <= degree - order; k++)
            derivative[k] = (k + 1) * previous[k + 1];
        if (fabs(previous[1]) > swing(derivative, degree - order, span))
            break;
        previous = derivative;
    }

    int count = 1;
    bounds[0] = span;
    while (--order >= 1) {
        const double *derivative = derivatives[order];
        double start = 0;
        double before = poly_value(derivative, degree - order, 0);
        int found = 0;
        for (int i = 0; i < count; i++) {
            double end = bounds[i];
            double after = poly_value(derivative, degree - order, end);
            if ((before < 0 && after >= 0) || (before > 0 && after <= 0))
                bounds[found++] = refine(derivative, degree - order, start, end, before < 0);
            start = end;
            before = after;
        }
        bounds[found] = span;
        count = found + 1;
    }
    return count;
}

int poly_closings(const double *terms, int degree, double span, double slop, double *times)
{
    if (terms[0] > swing(terms, degree, span))
        return 0;

    double bounds[POLY_MAX_DEGREE + 1];
    int stretches = monotonic_stretches(terms, degree, span, bounds);
    int count = 0;
    double start = 0;
    double before = terms[0];
    for (int i = 0; i < stretches; i++) {
        double after = poly_value(terms, degree, bounds[i]);
        if (after < lesser(before, 0) - slop)
            times[count++] = before <= 0 ? start : refine(terms, degree, start, bounds[i], FALSE);
        start = bounds[i];
        before = after;
    }
    return count;
}
