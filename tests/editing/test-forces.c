/* Applied forces, from the file to the motion. */
#include "editing/editing.h"

#include "physics/readouts/loads.h"
#include "scene/edit/start.h"

#define FORCE(index) ((CaromThing){CAROM_KIND_FORCE, index})
#define PUCK VERSION_2 OPEN ", 'balls': [{'id': 'a', 'position': [1, 1], 'mass': 2}], "
#define CLOSE 1e-9

/* 6 N on 2 kg for 2 s, at 30°. */
static void test_second_law(void)
{
    g_autoptr(CaromWorld) world =
        world_from(PUCK "'forces': [{'on': 'a', 'size': 6, 'direction': 30, 'start': 0.7, 'stop': 2.7}]");
    g_assert_cmpfloat(vec_bound(ball_at(world, 0.7, 0).velocity), ==, 0);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1.7, 0).velocity, vec_polar(3, 30 * DEGREE)), <, CLOSE);
    g_assert_cmpfloat(
        vec_distance(carom_world_forces(world, 0).of[CAROM_FORCE_NET], vec_polar(6, 30 * DEGREE)), <, CLOSE);
    g_assert_cmpfloat(
        vec_distance(ball_at(world, 3.7, 0).position, vec_add(vec(1, 1), vec_polar(12, 30 * DEGREE))), <,
        CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, 36, CLOSE);
    g_assert_cmpfloat(fabs(carom_world_totals(world).error), <, CLOSE);
}

/* The ball leaves the floor when the force passes its weight, and then rises by growth·t³ / 6m. */
static void test_growing_lift(void)
{
    g_autoptr(CaromWorld) world =
        world_from(VERSION_2 EARTH ", 'balls': [{'position': [1, 0.1]}], 'forces': [{'on': 0, 'size': 0, "
                                   "'growth': 2, 'direction': 90}]");
    g_assert_cmpfloat_with_epsilon(ball_at(world, 3, 0).position.y, 0.1, CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_forces(world, 0).of[CAROM_FORCE_NORMAL].y, GRAVITY - 6, CLOSE);
    g_assert_cmpfloat_with_epsilon(ball_at(world, GRAVITY / 2 + 1, 0).position.y, 0.1 + 1.0 / 3, 1e-7);
}

/* A sphere that is pulled at its centre rolls at F / 1.4m, however long it has lain asleep. */
static void test_wakes_a_ball(void)
{
    g_autoptr(CaromWorld) world =
        world_from(VERSION_2 FLOOR ", " EARTH ", 'friction': 0.5, 'balls': [{'position': [0, 0.1]}], "
                                   "'forces': [{'on': 0, 'size': 2.8, 'start': 1000}]");
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1002, 0).position.x, 4, CLOSE);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
}

/* Two thrusters on the rim are a couple of 2·F·r. */
static void test_couple(void)
{
    g_autoptr(CaromWorld) world = world_from(
        PUCK "'forces': [{'on': 'a', 'at': [1.1, 1], 'size': 0.04, 'direction': 90, 'turns': true},"
             "{'on': 'a', 'at': [0.9, 1], 'size': 0.04, 'direction': -90, 'turns': true}]");
    CaromBall ball = ball_at(world, 5, 0);
    g_assert_cmpfloat_with_epsilon(ball.spin, 5 * 0.008 / (SPHERE * 2 * 0.01), CLOSE);
    g_assert_cmpfloat(vec_distance(ball.position, vec(1, 1)), <, CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, 0.008 * ball.angle, CLOSE);
}

/* tan θ = F / m·g. */
static void test_holds_a_pendulum_aside(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 EARTH
                 ", 'drag': 4, 'anchors': [{'id': 'p', 'position': [2, 2]}], 'balls': [{'position': [2, 1]}],"
                 "'rods': [{'from': 'p', 'to': 0}], 'forces': [{'on': 0, 'size': 9.8}]");
    carom_run_advance(run, 20, CAROM_NO_DEADLINE);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_ANGLE, CAROM_KIND_ROD}), 45,
                                   1e-6);
    g_assert_cmpfloat_with_epsilon(carom_run_totals(run).work, GRAVITY * sqrt(0.5), 1e-6);
}

static void test_in_a_heap(void)
{
    g_autoptr(CaromWorld) world = world_from(
        VERSION_2 EARTH ", 'box': {'width': 0.8}, 'elasticity': 0.3, 'friction': 0.3, 'crowd': {'count': 40},"
                        "'balls': [{'position': [0.4, 0.1]}], 'forces': [{'on': 0, 'size': 0, 'growth': 30, "
                        "'direction': 80, 'start': 2, 'stop': 4}]");
    g_assert_cmpfloat(account_error_until(world, 6), <, 1e-3);
    g_assert_cmpfloat(carom_world_totals(world).work, >, GRAVITY);
}

static void test_edited(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'id': 'a', 'position': [1, 1]}]");
    CaromEdit edit = begin(run, SCENE);
    carom_edit_add(&edit, carom_kind(CAROM_KIND_FORCE)->tools, (CaromStroke){.things = {BALL(0)}});
    commit(run, &edit);
    assert_holds(run, "forces", "[{'on': 'a', 'size': 1}]");
    edit = begin(run, FORCE(0));
    carom_edit_move(&edit, vec(1, 3), SNAP);
    commit(run, &edit);
    type_in(run, BALL(0), "position[0]", "2");
    assert_holds(run, "forces[0].at", "[2, 1.1]");
    type_in(run, FORCE(0), "stop", "2");
    edit = begin(run, FORCE(0));
    carom_field_type_in(field_of(CAROM_KIND_FORCE, "start"), &edit, "3", '.');
    assert_refused(&edit, "stop before it starts");
    delete_thing(run, BALL(0));
    g_assert_cmpuint(carom_run_state(run)->forces->len, ==, 0);
}

static void test_start_here(void)
{
    const char *text = PUCK "'forces': [{'on': 'a', 'at': [1.1, 1], 'size': 0.1, 'growth': 0.1, 'direction': "
                            "30, 'turns': true, 'stop': 2}]";
    g_autoptr(CaromWorld) whole = world_from("%s", text);
    g_autoptr(CaromRun) run = run_from("%s", text);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    CaromEdit edit = begin(run, SCENE);
    carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
    commit(run, &edit);
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(
        vec_distance(carom_model_ball(carom_run_state(run), 0)->position, ball_at(whole, 3, 0).position), <,
        CLOSE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/forces/second-law", test_second_law);
    g_test_add_func("/forces/growing-lift", test_growing_lift);
    g_test_add_func("/forces/wakes-a-ball", test_wakes_a_ball);
    g_test_add_func("/forces/couple", test_couple);
    g_test_add_func("/forces/holds-a-pendulum-aside", test_holds_a_pendulum_aside);
    g_test_add_func("/forces/in-a-heap", test_in_a_heap);
    g_test_add_func("/forces/edited", test_edited);
    g_test_add_func("/forces/start-here", test_start_here);
    return g_test_run();
}
