/* The root finder that times every impact. */
#include "physics/maths/poly.h"

#include <math.h>

/* Π (root − t), which starts positive and so closes at every other root. */
static void from_roots(const double *roots, int degree, double *terms)
{
    terms[0] = 1;
    for (int n = 0; n < degree; n++) {
        terms[n + 1] = 0;
        for (int k = n + 1; k >= 0; k--)
            terms[k] = roots[n] * terms[k] - (k > 0 ? terms[k - 1] : 0);
    }
}

static void test_every_degree_and_timescale(void)
{
    for (int power = -20; power <= 20; power += 10) {
        double unit = ldexp(1, power);
        double roots[POLY_MAX_DEGREE];
        for (int degree = 1; degree <= POLY_MAX_DEGREE; degree++) {
            roots[degree - 1] = unit * pow(3, degree);
            double terms[POLY_MAX_DEGREE + 1];
            double times[POLY_MAX_DEGREE];
            from_roots(roots, degree, terms);
            g_assert_cmpint(poly_closings(terms, degree, 2 * roots[degree - 1], 0, times), ==,
                            (degree + 1) / 2);
            for (int k = 0; k < degree; k += 2)
                g_assert_cmpfloat_with_epsilon(times[k / 2] / roots[k], 1, 1e-13);
        }
    }
}

static void test_span_limits_the_search(void)
{
    const double terms[] = {6, -11, 6, -1}; /* zero at 1, 2 and 3 */
    double times[POLY_MAX_DEGREE];
    g_assert_cmpint(poly_closings(terms, 3, 0.999, 0, times), ==, 0);
    g_assert_cmpint(poly_closings(terms, 3, 2.999, 0, times), ==, 1);
    g_assert_cmpint(poly_closings(terms, 3, 3.001, 0, times), ==, 2);
}

static void test_graze_within_the_slop(void)
{
    const double terms[] = {1 - 1e-10, -2, 1};
    double times[POLY_MAX_DEGREE];
    g_assert_cmpint(poly_closings(terms, 2, 5, 1e-9, times), ==, 0);
    g_assert_cmpint(poly_closings(terms, 2, 5, 1e-11, times), ==, 1);
    g_assert_cmpfloat_with_epsilon(times[0], 1 - 1e-5, 1e-10);
}

static void test_overlap_closes_when_it_deepens(void)
{
    double times[POLY_MAX_DEGREE];
    g_assert_cmpint(poly_closings((const double[]){-1e-9, 1}, 1, 5, 0, times), ==, 0);
    g_assert_cmpint(poly_closings((const double[]){-1e-9, -1}, 1, 5, 0, times), ==, 1);
    g_assert_cmpfloat(times[0], ==, 0);
    g_assert_cmpint(poly_closings((const double[]){-2, 2, -1}, 2, 5, 0, times), ==, 1);
    g_assert_cmpfloat_with_epsilon(times[0], 1, 1e-15);
}

static void test_leading_zeros(void)
{
    double times[POLY_MAX_DEGREE];
    g_assert_cmpint(poly_closings((const double[]){0, 3, -2, 0, 0}, 4, 5, 0, times), ==, 1);
    g_assert_cmpfloat_with_epsilon(times[0], 1.5, 1e-15);
    g_assert_cmpint(poly_closings((const double[]){0, 0, 0, 0, 0}, 4, 5, 0, times), ==, 0);
}

/* Rounding of 1e-16 in (1 − t)³ moves its zero by the cube root of that. */
static void test_triple_root(void)
{
    double times[POLY_MAX_DEGREE];
    g_assert_cmpint(poly_closings((const double[]){1, -3, 3, -1}, 3, 2.5, 1e-12, times), ==, 1);
    g_assert_cmpfloat_with_epsilon(times[0], 1, 2e-5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/poly/every-degree-and-timescale", test_every_degree_and_timescale);
    g_test_add_func("/poly/span-limits-the-search", test_span_limits_the_search);
    g_test_add_func("/poly/graze-within-the-slop", test_graze_within_the_slop);
    g_test_add_func("/poly/overlap-closes-when-it-deepens", test_overlap_closes_when_it_deepens);
    g_test_add_func("/poly/leading-zeros", test_leading_zeros);
    g_test_add_func("/poly/triple-root", test_triple_root);
    return g_test_run();
}
