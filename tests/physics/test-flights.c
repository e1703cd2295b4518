/* Crowds of hard balls, whose free balls are flights and the rest bodies. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"
#include "support/measure.h"
#include "support/scenes.h"

#define CROWD "'crowd': {'count': 300, 'radius': 0.035, 'speed': 2}"
#define LARGE_BALL "{'id': 'A', 'position': [1, 1], 'radius': 0.4, 'mass': 9, 'velocity': [1, -2]"

static const struct {
    const char *name, *scene;
} furnishings[] = {
    {"falling", "'gravity': 5, 'balls': [" LARGE_BALL ", 'spin': 3}, {'position': [3, 2], 'radius': 0.15}]"},
    {"wrapping", "'box': {'edges': 'wrap'}, 'balls': [" LARGE_BALL "}]"},
    {"falling-for-ever", "'box': {'edges': 'wrap'}, 'gravity': 20"},
    {"open", "'box': {'edges': 'open'}, 'gravity': 3"},
    {"rough", "'box': {'edges': {'x': 'wrap'}}, 'elasticity': 0.9, 'friction': 0.3, 'gravity': 1"},
    {"drag", "'drag': 0.05, 'gravity': 4, 'balls': [" LARGE_BALL "}]"},
    {"drag-and-wrapping", "'drag': 0.1, 'gravity': -4, 'box': {'edges': 'wrap'}"},
    {"quadratic-drag", "'drag': 0.02, 'quadratic_drag': 0.03, 'gravity': 9, 'balls': [" LARGE_BALL "}]"},
    {"walls", "'gravity': 3, 'walls': [{'from': [1, 1], 'to': [3, 2]}, {'from': [3, 2], 'to': [3.5, 0.3]}]"},
    {"wall-and-wrapping",
     "'box': {'edges': 'wrap'}, 'drag': 0.02, 'walls': [{'from': [0, 1], 'to': [3, 0]}]"},
    {"rail", "'gravity': 6, 'balls': ["
             "{'position': [1, 1], 'radius': 0.3, 'velocity': [2, 0], 'guide': 'x'}]"},
    {"surfaces", "'friction': 0.1, 'balls': [" LARGE_BALL ", 'elasticity': 0.4, 'friction': 0.8}]"},
    {"spring", "'balls': [" LARGE_BALL "}], 'anchors': [{'id': 'P', 'position': [2, 2]}], "
               "'springs': [{'from': 'P', 'to': 'A', 'stiffness': 300}]"},
    {"pendulum", "'gravity': 9, 'balls': [" LARGE_BALL "}], 'anchors': [{'id': 'P', 'position': [2, 1.5]}], "
                 "'rods': [{'from': 'P', 'to': 'A'}]"},
    {"piston", "'bars': [{'from': [2, 0.03], 'to': [2, 2.97], 'guide': 'x', 'velocity': [1, 0]}]"},
    {"paddle", "'bars': [{'from': [1.3, 1.5], 'to': [2.7, 1.5], 'mass': 5, 'spin': 6}]"},
    {"bowl", "'gravity': 4, 'tracks': [{'start': [1, 2], 'direction': -90, "
             "'pieces': [{'radius': 1, 'turn': 180}, {'length': 0.5}]}]"},
    {"sticky", "'balls': [" LARGE_BALL ", 'sticky': true}]"},
};

/* A ball with drag of its own is always a body, and bodies find the same impacts another way. */
static void test_flights_agree_with_bodies(gconstpointer scene)
{
    g_autoptr(CaromModel) model = model_from(VERSION_2 "%s, " CROWD, (const char *)scene);
    g_autoptr(CaromWorld) flights = carom_world_new(model);
    for (guint i = 0; i < model->balls->len; i++)
        carom_model_ball(model, i)->drag = model->settings.drag;
    g_autoptr(CaromWorld) bodies = carom_world_new(model);
    g_autoptr(CaromModel) first = snapshot_at(flights, 0.25);
    g_autoptr(CaromModel) second = snapshot_at(bodies, 0.25);
    /* Each impact magnifies the error of the bodies' steps through air. */
    double allowed = model->settings.drag > 0 ? 1e-5 : 1e-7;
    g_assert_cmpfloat(furthest_apart(first, second), <, allowed);
    for (guint i = 0; i < first->balls->len; i++) {
        const CaromBall *pair[] = {carom_model_ball(first, i), carom_model_ball(second, i)};
        g_assert_cmpfloat_with_epsilon(pair[0]->angle, pair[1]->angle, 1e-5);
        g_assert_cmpfloat(vec_distance(pair[0]->laps, pair[1]->laps), ==, 0);
    }
    g_assert_cmpfloat_with_epsilon(carom_world_distance(flights, 5), carom_world_distance(bodies, 5),
                                   allowed);
    g_assert_cmpuint(carom_world_totals(flights).impacts, ==, carom_world_totals(bodies).impacts);
    g_assert_cmpuint(carom_world_totals(flights).impacts, >, 200);

    g_autoptr(CaromWorld) copy = carom_world_copy(flights);
    for (int tenth = 3; tenth <= 10; tenth++) {
        g_assert_cmpfloat(account_error_until(flights, 0.1 * tenth), <, 1e-8);
        g_assert_cmpfloat(deepest_overlap(carom_world_state(flights)), <, 1e-6);
    }
    g_autoptr(CaromModel) unwatched = snapshot_at(copy, 1);
    assert_same_motion(unwatched, carom_world_state(flights));
}

/* Specks that are too small to meet, and one ball of 2 kg far from them. */
static CaromWorld *world_of_specks(const char *air, const char *velocity)
{
    return world_from(VERSION_2
                      "%s, 'box': {'width': 4000, 'height': 4000}, 'crowd': {'count': 200, 'radius': 0.01}, "
                      "'balls': [{'position': [2000, 3000], 'mass': 2, 'velocity': %s}]",
                      air, velocity);
}

static void test_linear_drag_is_exact(void)
{
    g_autoptr(CaromWorld) world = world_of_specks("'drag': 0.5, 'gravity': 10", "[30, 0]");
    /* The time constant is 4 s, and the terminal speed 40 m/s. */
    double left = exp(-6.0 / 4);
    CaromBall ball = ball_at(world, 6, 0);
    g_assert_cmpfloat_with_epsilon(ball.position.x, 2000 + 30 * 4 * (1 - left), 1e-10);
    g_assert_cmpfloat_with_epsilon(ball.position.y, 3000 - 40 * (6 - 4 * (1 - left)), 1e-10);
    g_assert_cmpfloat_with_epsilon(carom_world_forces(world, 0).of[CAROM_FORCE_DRAG].y, 20 * (1 - left),
                                   1e-10);
}

static void test_quadratic_drag_turns_a_ball_back(void)
{
    g_autoptr(CaromWorld) world = world_of_specks("'quadratic_drag': 0.05, 'gravity': 10", "[0, 20]");
    /* Thrown up at its terminal speed v, it stops after π·v/4g, having risen v²·ln 2/2g. */
    double top = 3000 + 20 * G_LN2;
    g_assert_cmpfloat_with_epsilon(ball_at(world, G_PI_2, 0).position.y, top, 1e-7);
    CaromBall ball = ball_at(world, G_PI_2 + 3, 0);
    g_assert_cmpfloat_with_epsilon(ball.velocity.y, -20 * tanh(1.5), 1e-7);
    g_assert_cmpfloat_with_epsilon(ball.position.y, top - 40 * log(cosh(1.5)), 1e-7);
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 0), 20 * G_LN2 + 40 * log(cosh(1.5)), 1e-6);
}

static void test_stiff_drag_stops_a_gas(void)
{
    g_autoptr(CaromWorld) world = world_from("'drag': 1000, " CROWD);
    double energy = carom_world_totals(world).kinetic;
    CaromTotals totals = totals_at(world, 3600);
    g_assert_cmpfloat(totals.kinetic, <, 1e-30);
    g_assert_cmpfloat_with_epsilon(totals.drag_heat / energy, 1, 1e-12);
}

/* Effort is a count of work, so this is no timed test. */
static void test_a_thing_costs_only_for_the_balls_near_it(gconstpointer thing)
{
    static const char hall[] = "'box': {'width': 12, 'height': 12}, 'crowd': {'count': 3000, 'radius': 0.04}";
    g_autoptr(CaromWorld) plain = world_from("%s", hall);
    g_autoptr(CaromWorld) furnished = world_from("%s, %s", hall, (const char *)thing);
    totals_at(plain, 2);
    totals_at(furnished, 2);
    g_assert_cmpfloat((double)carom_world_effort(furnished), <, 1.3 * (double)carom_world_effort(plain));
}

static void test_gas_is_held_and_let_go(void)
{
    g_autoptr(CaromWorld) world =
        world_from("'gravity': 2, 'crowd': {'count': 300, 'radius': 0.03, 'speed': 3}");
    totals_at(world, 1);
    carom_world_pull(world, 7, vec(2, 2));
    g_assert_cmpfloat(vec_distance(ball_at(world, 2, 7).position, vec(2, 2)), <, 0.1);
    carom_world_let_go(world);
    g_assert_cmpfloat(account_error_until(world, 30), <, 1e-6);
    g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(furnishings); i++) {
        g_autofree char *path = g_strconcat("/flights/agree-with-bodies/", furnishings[i].name, NULL);
        g_test_add_data_func(path, furnishings[i].scene, test_flights_agree_with_bodies);
    }
    g_test_add_func("/flights/drag/linear", test_linear_drag_is_exact);
    g_test_add_func("/flights/drag/quadratic", test_quadratic_drag_turns_a_ball_back);
    g_test_add_func("/flights/drag/stiff", test_stiff_drag_stops_a_gas);
    g_test_add_data_func("/flights/cost/wall", "'walls': [{'from': [5, 5], 'to': [7, 6]}]",
                         test_a_thing_costs_only_for_the_balls_near_it);
    g_test_add_data_func("/flights/cost/rail",
                         "'balls': [{'position': [5, 5], 'radius': 0.04, 'guide': 'x'}]",
                         test_a_thing_costs_only_for_the_balls_near_it);
    g_test_add_func("/flights/held-and-let-go", test_gas_is_held_and_let_go);
    return g_test_run();
}
