/* Where the energy goes: heat by its cause, and work from outside. */
#include "support/apparatus.h"

#define FEW "'crowd': {'count': 6, 'radius': 0.15, 'speed': 3, 'seed': 8}"

/* A dead landing takes ½m·v_y². Gripping takes κ/(1 + κ) of ½m·vₓ², and drag then takes all the rest. */
static void test_heat_by_cause(void)
{
    g_autoptr(CaromModel) model =
        model_from(FLOOR ", " EARTH ", 'elasticity': 0, 'friction': 0.9, 'drag': 1.4");
    add_ball(model, vec(0, 0.1), 0.1, 2)->velocity = vec(3.5, -4);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromTotals totals = totals_at(world, 30);
    g_assert_cmpfloat_with_epsilon(totals.impact_heat, 16, 1e-9);
    g_assert_cmpfloat_with_epsilon(totals.friction_heat, 3.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(totals.drag_heat, 8.75, 1e-5);
    g_assert_cmpfloat_with_epsilon(totals.thermal, 28.25, 1e-5);
}

static void check_no_heat(const CaromModel *model, double error)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 60), <, error);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
    g_assert_cmpfloat(carom_world_totals(world).work, ==, 0);
}

static void test_elastic_impacts_make_no_heat(void)
{
    g_autoptr(CaromModel) model = model_from(EARTH ", " FEW);
    check_no_heat(model, 1e-10);
}

static void test_springs_make_no_heat(void)
{
    g_autoptr(CaromModel) model = model_from(EARTH ", " FEW);
    for (guint i = 1; i < model->balls->len; i++)
        add_spring(model, i - 1, i, 4, 0.6);
    add_tether(model, 0, vec(2, 2.5), 6, 1)->kind = CAROM_SPRING_BAND;
    check_no_heat(model, 1e-6);
}

static void test_elastic_soft_contact_makes_no_heat(void)
{
    g_autoptr(CaromModel) model = model_from(EARTH ", " FEW ", 'contact': 'soft', 'contact_stiffness': 800");
    check_no_heat(model, 1e-3);
}

static void test_resting_and_gliding_make_no_heat(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.3");
    add_ball(model, vec(0, 0.1), 0.1, 1)->spin = 20;
    add_ball(model, vec(1, 0.1), 0.1, 1)->velocity.x = 2;
    check_no_heat(model, 1e-10);
}

static void test_changes_are_work(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH);
    add_ball(model, vec(0, 2.1), 0.1, 3);
    add_tether(model, 0, vec(0, 4.1), NAN, 1.5);
    g_autoptr(CaromWorld) world = carom_world_new(model);

    model->settings.gravity += 2;
    carom_world_replace(world, model);
    double work = 3 * 2 * 2;
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, work, 1e-12);

    model->settings.spring_constant = 50;
    carom_world_replace(world, model);
    work += (50 - 10) * squared(0.5) / 2;
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, work, 1e-12);

    add_ball(model, vec(1, 0.1), 0.1, 0.5)->velocity.x = 4;
    carom_world_replace(world, model);
    work += 0.5 * squared(4) / 2;
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, work, 1e-12);

    carom_world_move_anchor(world, 0, vec(0, 4.6));
    work += 50 * (1 - squared(0.5)) / 2;
    g_assert_cmpfloat_with_epsilon(totals_at(world, 3).work, work, 1e-12);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).error, 0, 1e-5);
}

/* The hand's own damping is not heat: lifting a ball from rest to rest is mgh of work and nothing else. */
static void test_lifting_is_work(void)
{
    g_autoptr(CaromModel) model = model_from(EARTH);
    add_ball(model, vec(1, 0.1), 0.1, 3);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    carom_world_pull(world, 0, vec(2, 1.6));
    CaromBall ball = ball_at(world, 3, 0);
    g_assert_cmpfloat(vec_distance(ball.position, vec(2, 1.6)), <, 0.01);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, 3 * GRAVITY * (ball.position.y - 0.1),
                                   1e-4);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/account/heat-by-cause", test_heat_by_cause);
    g_test_add_func("/account/elastic-impacts-make-no-heat", test_elastic_impacts_make_no_heat);
    g_test_add_func("/account/springs-make-no-heat", test_springs_make_no_heat);
    g_test_add_func("/account/elastic-soft-contact-makes-no-heat", test_elastic_soft_contact_makes_no_heat);
    g_test_add_func("/account/resting-and-gliding-make-no-heat", test_resting_and_gliding_make_no_heat);
    g_test_add_func("/account/changes-are-work", test_changes_are_work);
    g_test_add_func("/account/lifting-is-work", test_lifting_is_work);
    return g_test_run();
}
