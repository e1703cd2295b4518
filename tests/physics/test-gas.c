/* Crowds of hard discs, against kinetic theory. The tolerances allow for the scatter of a finite sample. */
#include "support/apparatus.h"

enum { COUNT = 800 };
#define SIDE 5.0
#define SPEED 2.0
#define MIXED 2.0 /* s: some ten impacts for each ball, even in the thinnest gas */

static CaromWorld *gas(double radius)
{
    return world_from("'box': {'width': %g, 'height': %g, 'edges': 'wrap'}, 'crowd': {'count': %d, 'radius': "
                      "%g, 'speed': %g, 'seed': 21}",
                      SIDE, SIDE, COUNT, radius, SPEED);
}

/* Impacts a second for one ball: 2nσχ·√(π·kT/m), with Henderson's χ and kT/m = ⟨v²⟩/2. */
static double enskog_rate(double radius)
{
    double density = COUNT / squared(SIDE);
    double packing = density * G_PI * squared(radius);
    double crowding = (1 - 7 * packing / 16) / squared(1 - packing);
    return 4 * density * radius * crowding * SPEED * sqrt(G_PI / 2);
}

/* In a plane, the share that is faster than v is exp(−v²/⟨v²⟩). */
static void test_maxwell_speeds(void)
{
    enum { READINGS = 20, BOUNDS = 5 };
    g_autoptr(CaromWorld) world = gas(0.03);
    double faster[BOUNDS] = {0};
    for (int reading = 0; reading < READINGS; reading++) {
        for (guint i = 0; i < COUNT; i++) {
            double speed = vec_length(ball_at(world, MIXED + 0.25 * reading, i).velocity);
            for (int k = 0; k < BOUNDS; k++)
                faster[k] += speed > 0.4 * (k + 1) * SPEED;
        }
    }
    for (int k = 0; k < BOUNDS; k++)
        g_assert_cmpfloat_with_epsilon(faster[k] / (READINGS * COUNT), exp(-squared(0.4 * (k + 1))), 0.012);
}

static void test_enskog_rate(void)
{
    const double radii[] = {0.015, 0.035, 0.06};
    for (gsize i = 0; i < G_N_ELEMENTS(radii); i++) {
        g_autoptr(CaromWorld) world = gas(radii[i]);
        double rate = enskog_rate(radii[i]);
        guint64 before = totals_at(world, 10 / rate).impacts;
        guint64 impacts = totals_at(world, 60 / rate).impacts - before;
        g_assert_cmpfloat_with_epsilon((double)impacts / (50 * COUNT / 2.0), 1, 0.025);
    }
}

/* T′ = −(1 − e²)·ν·T/2, and ν goes as √T, so T = T₀/(1 + (1 − e²)·ν₀·t/4)². */
static void test_haffs_law(void)
{
    enum { TRIALS = 4 }; /* one alone scatters by a few per cent */
    g_autoptr(CaromWorld) elastic = gas(0.025);
    double means[3] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        g_autoptr(CaromModel) model = snapshot_at(elastic, MIXED + trial);
        model->settings.elasticity = 0.95;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double first = carom_world_totals(world).kinetic;
        for (int i = 0; i < 3; i++)
            means[i] += totals_at(world, 2 << i).kinetic / first / TRIALS;
    }
    for (int i = 0; i < 3; i++) {
        double share = 1 / squared(1 + (1 - squared(0.95)) * enskog_rate(0.025) * (2 << i) / 4);
        g_assert_cmpfloat_with_epsilon(means[i] / share, 1, 0.04);
    }
}

/* The lattice leaves a thousandth of a radius between neighbours. */
static void test_dense_crystal_stays_exact(void)
{
    enum { ROWS = 6 };
    const double pitch = 0.2001;
    g_autoptr(CaromModel) model = model_from("'box': {'edges': 'wrap'}");
    model->settings.size = vec(ROWS * pitch, ROWS * pitch * sqrt(3) / 2);
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < ROWS; i++)
            add_ball(model, vec((i + 0.5 * (row % 2)) * pitch, row * pitch * sqrt(3) / 2), 0.1, 1)->velocity =
                vec_polar(1, 2.4 * (row * ROWS + i));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 0.1), <, 1e-12);
    g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 1e-10);
    g_assert_cmpuint(carom_world_totals(world).impacts, >, 10000);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
}

static void test_dense_crowd_under_gravity_stays_exact(void)
{
    g_autoptr(CaromWorld) world = world_from("'box': {'width': 1, 'height': 1}, " EARTH
                                             ", 'crowd': {'count': 80, 'radius': 0.05, 'speed': 0.1}");
    g_assert_cmpfloat(account_error_until(world, 5), <, 1e-10);
    g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 1e-10);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
}

/* With a micrometre of play at 1 m/s, there is an impact every microsecond. */
static void test_rattle_loses_nothing(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 0.200001, 'height': 1}");
    add_ball(model, vec(0.1000005, 0.5), 0.1, 1)->velocity.x = 1;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpuint(totals_at(world, 0.2).impacts, ==, 200000);
    g_assert_cmpfloat(ball_at(world, 0.2, 0).velocity.x, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gas/maxwell-speeds", test_maxwell_speeds);
    g_test_add_func("/gas/enskog-rate", test_enskog_rate);
    g_test_add_func("/gas/haffs-law", test_haffs_law);
    g_test_add_func("/gas/dense-crystal-stays-exact", test_dense_crystal_stays_exact);
    g_test_add_func("/gas/dense-crowd-under-gravity-stays-exact", test_dense_crowd_under_gravity_stays_exact);
    g_test_add_func("/gas/rattle-loses-nothing", test_rattle_loses_nothing);
    return g_test_run();
}
