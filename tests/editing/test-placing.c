/* What is put down by eye must behave as the textbook's exact figure does. */
#include "editing/editing.h"

#include "scene/edit/commands.h"
#include "scene/loading/load.h"
#include "support/measure.h"

static void put_ball(CaromRun *run, CaromVec place)
{
    CaromEdit edit = begin(run, SCENE);
    add_at(&edit, "b", place, place, SNAP);
    commit(run, &edit);
}

static void test_cradle(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1.5, 1.5], 'radius': 0.13}]");
    put_ball(run, vec(1.78, 1.52));
    put_ball(run, vec(1.97, 1.47));
    CaromEdit edit = begin(run, BALL(2));
    carom_edit_duplicate(&edit);
    commit(run, &edit);
    assert_holds(run, "balls[3].position", "[2.28, 1.5]");
    put_ball(run, vec(0.52, 1.47));
    edit = begin(run, BALL(4));
    /* The handle is at (0.93, 0.08) m/s, and a step is 0.5 m/s. */
    CaromSight sight = {carom_run_state(run), .scale = 40, .arrow_time = 1};
    carom_kind(CAROM_KIND_BALL)
        ->drag(&edit, &sight, 0, vec_add(ball_of(run, 4)->position, vec(1.06, 0.09)), SNAP);
    commit(run, &edit);

    carom_run_advance(run, 1.5, G_MAXINT64);
    for (guint i = 0; i < 5; i++)
        g_assert_cmpfloat_with_epsilon(vec_distance(ball_of(run, i)->velocity, vec(i == 3, 0)), 0, 1e-12);
}

/* It slides at g·sin θ from the first instant, with no drop on to the ramp to make heat. */
static void test_ramp(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 10, 'elasticity': 0");
    CaromEdit edit = begin(run, SCENE);
    add_at(&edit, "w", vec(0.22, 1.48), vec(3.03, -0.2), SNAP);
    commit(run, &edit);
    assert_holds(run, "walls", "[{'from': [0.2, 1.5], 'to': [3, 0]}]");
    put_ball(run, vec(0.9, 1.27));
    type_in(run, WALL(0), "angle", "-20");
    type_in(run, WALL(0), "length", "3 m");
    type_in(run, BALL(0), "radius", "0.15");
    type_in(run, WALL(0), "angle", "-30°");
    assert_holds(run, "walls[0].to", "[3, 0]");

    carom_run_advance(run, 0.5, G_MAXINT64);
    g_assert_cmpfloat_with_epsilon(vec_length(ball_of(run, 0)->velocity), 10 * 0.5 * 0.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(carom_run_totals(run).thermal, 0, 1e-12);
}

static void test_pyramid(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 10");
    put_ball(run, vec(1.02, -0.06));
    put_ball(run, vec(1.23, 0.12));
    put_ball(run, vec(1.11, 0.29));
    assert_holds(run, "balls[0].position", "[1, 0.1]");
    assert_holds(run, "balls[1].position", "[1.2, 0.1]");
    g_assert_cmpfloat_with_epsilon(vec_distance(ball_of(run, 2)->position, vec(1.1, 0.1 + 0.1 * sqrt(3))), 0,
                                   1e-14);
}

static void test_never_overlaps(void)
{
    g_autoptr(CaromRun) run =
        run_from("'box': {'width': 2, 'height': 1.5}, 'balls': [{'position': [1, 1.2], 'radius': 0.12}],"
                 "'walls': [{'from': [0.2, 1], 'to': [1.7, 0]}]");
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint i = 0; i < 120; i++) {
        guint count = carom_run_state(run)->balls->len;
        CaromVec place = vec(g_rand_double_range(rand, -0.5, 2.5), g_rand_double_range(rand, -0.5, 2));
        CaromEdit edit = begin(run, BALL(i % count));
        CaromSnap snap = SNAP;
        snap.reach *= i % 3;
        if (count < 12)
            add_at(&edit, "b", place, place, snap);
        else
            carom_edit_move(&edit, place, snap);
        commit(run, &edit);
        g_assert_cmpfloat(deepest_overlap(carom_run_state(run)), <=, 1e-5);
    }
}

static void test_no_room(void)
{
    g_autoptr(CaromRun) run =
        run_from("'box': {'width': 1, 'height': 1}, 'balls': [{'position': [0.5, 0.5], 'radius': 0.4}]");
    CaromEdit edit = begin(run, BALL(0));
    carom_edit_duplicate(&edit);
    assert_refused(&edit, "no room");
    edit = begin(run, SCENE);
    add_at(&edit, "w", vec(0, 0), vec(1, 1), SNAP);
    assert_refused(&edit, "overlaps");
}

/* A 1 kg ball hung on an unstretched 10 N/m spring falls 2mg/k in half a period. */
static void test_hanging(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 2");
    for (CaromKindId kind = CAROM_KIND_BALL; kind <= CAROM_KIND_ANCHOR; kind++) {
        CaromEdit edit = begin(run, SCENE);
        add_anywhere(&edit, kind);
        commit(run, &edit);
    }
    CaromEdit edit = begin(run, ANCHOR(0));
    join(&edit, "s", BALL(0));
    commit(run, &edit);
    carom_run_advance(run, G_PI / sqrt(10), G_MAXINT64);
    g_assert_cmpfloat_with_epsilon(ball_of(run, 0)->position.y, 1.5 - 0.4, 1e-6);
}

static void test_file_with_overlaps(void)
{
    g_autofree char *text = scene_text("'balls': [{'position': [1, 1]}, {'position': [1.1, 1]}]");
    g_autoptr(CaromRun) run =
        carom_run_new(carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){NULL, TRUE}, NULL));
    CaromVec seen = ball_of(run, 1)->position;
    put_ball(run, vec(3, 2));
    g_assert_cmpfloat(vec_distance(ball_of(run, 1)->position, seen), ==, 0);
}

static void move_to(CaromRun *run, CaromThing thing, CaromVec place)
{
    CaromEdit edit = begin(run, thing);
    carom_edit_move(&edit, place, SNAP);
    commit(run, &edit);
}

/* The hook is off the grid. 0.5 kg stretches 40 N/m by 0.125 m. */
static void test_ball_hangs_straight_and_still(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'anchors': [{'id': 'P', 'position': [1.234, 2.8]}],"
                 "'balls': [{'position': [3, 1], 'mass': 0.5}],"
                 "'springs': [{'from': 'P', 'to': 0, 'stiffness': 40, 'rest_length': 1}]");
    move_to(run, BALL(0), vec(1.26, 1.02));
    assert_holds(run, "balls[0].position", "[1.234, 1]");
    move_to(run, BALL(0), vec(1.21, 1.7));
    assert_holds(run, "balls[0].position", "[1.234, 1.675]");
    carom_run_advance(run, 0.3, G_MAXINT64);
    g_assert_cmpfloat(vec_length(ball_of(run, 0)->velocity), <, 1e-9);
}

static void test_hook_meets_surfaces_and_lines_up(void)
{
    g_autoptr(CaromRun) run =
        run_from("'box': {'height': 2.93}, 'anchors': [{'position': [1, 1]}],"
                 "'balls': [{'position': [2.345, 1]}], 'walls': [{'from': [0, 2.04], 'to': [1, 2.04]}]");
    move_to(run, ANCHOR(0), vec(2.37, 2.89));
    assert_holds(run, "anchors[0].position", "[2.345, 2.93]");
    move_to(run, ANCHOR(0), vec(0.52, 2.01));
    assert_holds(run, "anchors[0].position", "[0.5, 2.04]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/placing/cradle", test_cradle);
    g_test_add_func("/placing/ramp", test_ramp);
    g_test_add_func("/placing/pyramid", test_pyramid);
    g_test_add_func("/placing/never-overlaps", test_never_overlaps);
    g_test_add_func("/placing/no-room", test_no_room);
    g_test_add_func("/placing/hanging", test_hanging);
    g_test_add_func("/placing/file-with-overlaps", test_file_with_overlaps);
    g_test_add_func("/placing/ball-hangs-straight-and-still", test_ball_hangs_straight_and_still);
    g_test_add_func("/placing/hook-meets-surfaces-and-lines-up", test_hook_meets_surfaces_and_lines_up);
    return g_test_run();
}
