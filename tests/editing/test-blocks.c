/* Blocks, carts, tracks, sticking and explosions in the file, the editor and the sliders. */
#include "editing/editing.h"

#include "lab/run/relevance.h"
#include "lab/run/sliders.h"
#include "lab/run/timeline.h"
#include "scene/edit/start.h"
#include "scene/edit/tracks.h"
#include "scene/loading/load.h"

#define TRACK(index) ((CaromThing){CAROM_KIND_TRACK, index})
#define CLOSE 1e-9

#define BOWL "'tracks': [{'start': [1, 2], 'direction': -90, 'pieces': [{'radius': 1, 'turn': 180}]}]"
#define CARTS(first)                                                                                         \
    VERSION_2 EARTH ", 'box': {'width': 40}, 'balls': [{'id': 'A', 'shape': 'cart', 'position': [20, 0.1], " \
                    "'mass': 2" first "}, {'id': 'B', 'shape': 'cart', 'position': [20.5, 0.1]}]"
#define SPRUNG CARTS("") ", 'explosions': [{'a': 'A', 'b': 'B', 'energy': 3}]"
#define STICKY CARTS(", 'velocity': [3, 0], 'sticky': true")

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"'balls': [{'position': [1, 1], 'shape': 'cart', 'spin': 1}]", "balls[0].spin: a block"},
        {"'tracks': [{'start': [1, 1]}]", "tracks[0].pieces"},
        {"'tracks': [{'start': [1, 1], 'pieces': []}]", "at least one piece"},
        {"'tracks': [{'start': [1, 1], 'pieces': [{'radius': 1}]}]", "tracks[0].pieces[0]: give either"},
        {"'tracks': [{'start': [1, 1], 'pieces': [{'length': 1, 'turn': 5}]}]", "give either"},
        {"'tracks': [{'start': [1, 1], 'pieces': [{'radius': 1, 'turn': 0}]}]", "pieces[0].turn: a curve"},
        {BOWL ", 'box': {'edges': 'open'}, 'balls': [{'id': 'big', 'position': [2, 5], 'radius': 1}]",
         "big: it is too large for a curve"},
        {BOWL ", 'balls': [{'position': [2, 1.05]}]", "overlaps tracks[0] by 0.05 m"},
        {"'balls': [{'position': [1, 1]}], 'explosions': [{'a': 0, 'b': 0, 'energy': 1}]", "explosions[0]"},
        {"'balls': [{'position': [1, 1]}, {'position': [1, 1]}], 'explosions': [{'a': 0, 'b': 1, 'energy': "
         "1}]",
         "the same centre"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_unreadable(cases[i][0], cases[i][1]);
}

static void add(CaromRun *run, const char *key, CaromVec from, CaromVec to)
{
    CaromEdit edit = begin(run, SCENE);
    add_at(&edit, key, from, to, SNAP);
    commit(run, &edit);
}

static void change(CaromRun *run, CaromPieceChange what)
{
    CaromEdit edit = begin(run, TRACK(0));
    carom_edit_change_pieces(&edit, what);
    commit(run, &edit);
}

static CaromPose end_of_track(const CaromRun *run)
{
    const CaromTrackPlan *plan = carom_scene_extras(carom_run_scene(run), TRACK(0));
    return carom_plan_pose(plan, plan->count);
}

static void test_a_block_rests_in_a_bowl(void)
{
    g_autoptr(CaromRun) run = run_from(VERSION_2 EARTH ", " BOWL);
    add(run, "k", vec(1.3, 1.35), vec(0, 0));
    g_autofree char *name = carom_scene_name(carom_run_scene(run), BALL(0));
    g_assert_cmpstr(name, ==, "Block A");
    g_assert_cmpfloat_with_epsilon(vec_distance(ball_of(run, 0)->position, vec(2, 2)), 0.9, CLOSE);
    type_in(run, BALL(0), "rise", "0.45");
    g_assert_cmpfloat(vec_distance(ball_of(run, 0)->position, vec(2 - 0.45 * sqrt(3), 1.55)), <, CLOSE);
    type_in(run, TRACK(0), "pieces[0].radius", "1.3");
    g_assert_cmpfloat(vec_distance(ball_of(run, 0)->position, vec(2.3 - 0.6 * sqrt(3), 1.4)), <, CLOSE);

    CaromEdit edit = begin(run, BALL(0));
    carom_field_type_in(field_of(CAROM_KIND_BALL, "rise"), &edit, "2", '.');
    assert_refused(&edit, "reaches that height");
    edit = begin(run, TRACK(0));
    carom_field_type_in(field_of(CAROM_KIND_TRACK, "pieces[0].length"), &edit, "2", '.');
    assert_refused(&edit, "no such piece");
}

/* Drawn from right to left, it still has its front on top. */
static void test_a_curve_levels_a_ramp_out_on_the_floor(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH);
    add(run, "r", vec(2, 0), vec(0.5, 1.5));
    assert_holds(run, "tracks[0].direction", "-45");
    change(run, CAROM_ADD_CURVE);
    change(run, CAROM_ADD_LOOP);
    g_assert_cmpfloat(vec_distance(end_of_track(run).place, vec(2 + 0.5 * tan(G_PI / 8), 0)), <, CLOSE);
    g_assert_cmpfloat_with_epsilon(end_of_track(run).direction, 2 * G_PI, CLOSE);
    change(run, CAROM_REMOVE_PIECE);
    change(run, CAROM_REMOVE_PIECE);
    CaromEdit edit = begin(run, TRACK(0));
    carom_edit_change_pieces(&edit, CAROM_REMOVE_PIECE);
    assert_refused(&edit, "at least one piece");
}

static void test_a_drag_from_the_end_adds_a_piece(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH);
    add(run, "r", vec(0.5, 1), vec(2, 1));
    static const CaromVec places[] = {{2.5, 1.01}, {3.02, 1.98}};
    static const char *const pieces[] = {"{'length': 0.5}", "{'radius': 1, 'turn': 90}"};
    for (guint i = 0; i < 2; i++) {
        CaromEdit edit = begin(run, i == 0 ? SCENE : TRACK(0));
        carom_edit_draw_track(&edit, carom_kind(CAROM_KIND_TRACK)->tools,
                              (CaromStroke){{{2.02, 1}, places[i]}, SNAP}, i == 0);
        commit(run, &edit);
        assert_holds(run, "tracks[0].pieces[1]", pieces[i]);
    }
    g_assert_cmpuint(carom_run_state(run)->tracks->len, ==, 1);
}

static void drag_handle(CaromRun *run, guint which, CaromVec from, CaromVec to)
{
    const CaromKind *kind = carom_kind(CAROM_KIND_TRACK);
    CaromSight sight = {carom_run_scene(run)->model, .scale = 170};
    g_assert_cmpfloat(vec_distance(kind->handle(&sight, 0, which), from), <, CLOSE);
    CaromEdit edit = begin(run, TRACK(0));
    kind->drag(&edit, &sight, which, to, SNAP);
    commit(run, &edit);
}

/* The block stays where it is on the straight while the start moves. */
static void test_handles_reshape_a_loop(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 EARTH
                 ", 'balls': [{'shape': 'block', 'position': [1.5, 1.1]}],"
                 "'tracks': [{'start': [1, 1], 'pieces': [{'length': 1}, {'radius': 0.5, 'turn': 360}]}]");
    drag_handle(run, 1, vec(2, 2), vec(2.1, 2.41));
    drag_handle(run, 2, vec(2, 1), vec(3.01, 1.02));
    drag_handle(run, 0, vec(1, 1), vec(0.5, 1.2));
    assert_holds(run, "tracks[0].pieces", "[{'length': 1.5}, {'radius': 0.7, 'turn': 360}, {'length': 1}]");
    g_assert_cmpfloat(vec_distance(end_of_track(run).place, vec(3, 1)), <, CLOSE);
    g_assert_cmpfloat(vec_distance(ball_of(run, 0)->position, vec(1.5, 1.1)), <, CLOSE);
}

static void test_each_piece_has_fields(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH);
    add(run, "r", vec(0.5, 1), vec(2, 1));
    for (guint piece = 1; piece < 8; piece++) {
        for (const char *const *key = (const char *const[]){"turn", "radius", "length", NULL}; *key; key++) {
            g_autofree char *path = g_strdup_printf("pieces[%u].%s", piece, *key);
            g_autofree char *place = g_strconcat("tracks[0].", path, NULL);
            gboolean is_straight = g_str_equal(*key, "length");
            change(run, is_straight ? CAROM_ADD_STRAIGHT : CAROM_ADD_LOOP);
            type_in(run, TRACK(0), path, "0.375");
            assert_holds(run, place, "0.375");
            if (!is_straight)
                change(run, CAROM_REMOVE_PIECE);
        }
    }
}

static void start_here(CaromRun *run, double time)
{
    carom_run_advance(run, time, G_MAXINT64);
    CaromEdit edit = begin(run, SCENE);
    carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
    commit(run, &edit);
}

/* 3 J gives each a momentum of √(2 × ⅔ kg × 3 J) = 2 kg·m/s. */
static void assert_parted(const CaromRun *run)
{
    g_assert_cmpfloat_with_epsilon(ball_of(run, 0)->velocity.x, -1, CLOSE);
    g_assert_cmpfloat_with_epsilon(ball_of(run, 1)->velocity.x, 2, CLOSE);
    g_assert_cmpfloat(carom_run_totals(run).elastic, ==, 0);
}

static void test_an_explosion_goes_off_once(void)
{
    g_autoptr(CaromRun) run = run_from(SPRUNG);
    start_here(run, 0.75);
    assert_holds(run, "explosions[0].time", "0.25");
    start_here(run, 0.5);
    g_assert_cmpuint(carom_run_state(run)->explosions->len, ==, 0);
    carom_run_advance(run, 2, G_MAXINT64);
    assert_parted(run);
}

static void test_rewinding_undoes_both(void)
{
    g_autoptr(CaromRun) run = run_from(SPRUNG);
    carom_run_advance(run, 2, G_MAXINT64);
    carom_run_seek(run, 0.5);
    g_assert_cmpfloat(carom_run_totals(run).elastic, ==, 3);
    carom_run_advance(run, 2, G_MAXINT64);
    assert_parted(run);

    g_autoptr(CaromRun) stuck = run_from(STICKY);
    carom_run_advance(stuck, 1, G_MAXINT64);
    g_assert_cmpuint(carom_run_state(stuck)->sticks->len, ==, 1);
    carom_run_seek(stuck, 0.05);
    g_assert_cmpuint(carom_run_state(stuck)->sticks->len, ==, 0);
}

static void test_what_has_stuck_starts_welded(void)
{
    g_autoptr(CaromRun) run = run_from(STICKY);
    start_here(run, 1);
    assert_holds(run, "joints[0].kind", "'weld'");
    carom_run_advance(run, 1, G_MAXINT64);
    for (guint i = 0; i < 2; i++)
        g_assert_cmpfloat_with_epsilon(ball_of(run, i)->velocity.x, 2, CLOSE);
}

/* Before its time or after, it comes back with its cart, and goes off once. */
static void test_ball_count_brings_an_explosion_back(void)
{
    for (int late = 0; late < 2; late++) {
        g_autoptr(CaromRun) run = run_from(SPRUNG);
        set_ball_count(run, 1);
        g_assert_cmpuint(carom_run_state(run)->explosions->len, ==, 0);
        carom_run_advance(run, late ? 1.5 : 0.5, G_MAXINT64);
        set_ball_count(run, 2);
        carom_run_advance(run, 2, G_MAXINT64);
        assert_parted(run);
    }
}

static void test_only_what_acts_has_a_slider(void)
{
    g_autoptr(CaromRun) carts = run_from(STICKY ", 'wall_elasticity': 1");
    g_assert_nonnull(strstr(carom_why_parameter_is_idle(carom_run_state(carts), CAROM_FRICTION), "Carts"));
    g_assert_nonnull(strstr(carom_why_parameter_is_idle(carom_run_state(carts), CAROM_ELASTICITY), "stick"));

    g_autoptr(CaromRun) run =
        run_from(VERSION_2 EARTH ", 'balls': [{'shape': 'block', 'position': [1, 1.1]}], 'tracks': "
                                 "[{'start': [0, 1], 'pieces': [{'length': 3}], 'friction': 0.4}]");
    g_autoptr(GArray) sliders = carom_run_main_sliders(run);
    CaromSetting own = {field_of(CAROM_KIND_TRACK, "friction"), TRACK(0)};
    g_assert_true(carom_sliders_hold(sliders, own));
    g_assert_true(carom_sliders_hold(sliders, (CaromSetting){carom_parameter(CAROM_STATIC_FRICTION)}));
    g_autofree char *name = carom_slider_name(carom_run_scene(run), own, TRUE);
    g_assert_cmpstr(name, ==, "Friction of Track");
}

static void test_static_friction_keeps_a_secret(void)
{
    g_autoptr(CaromRun) run = run_from(STICKY ", 'friction': 0.3, 'lesson': {'hidden': ['friction']}");
    CaromSliderFacts facts = carom_run_slider(run, (CaromSetting){carom_parameter(CAROM_STATIC_FRICTION)});
    g_assert_true(isnan(facts.value));
    g_assert_true(facts.is_locked);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/blocks/refusals", test_refusals);
    g_test_add_func("/blocks/a-block-rests-in-a-bowl", test_a_block_rests_in_a_bowl);
    g_test_add_func("/blocks/a-curve-levels-a-ramp-out-on-the-floor",
                    test_a_curve_levels_a_ramp_out_on_the_floor);
    g_test_add_func("/blocks/a-drag-from-the-end-adds-a-piece", test_a_drag_from_the_end_adds_a_piece);
    g_test_add_func("/blocks/an-explosion-goes-off-once", test_an_explosion_goes_off_once);
    g_test_add_func("/blocks/rewinding-undoes-both", test_rewinding_undoes_both);
    g_test_add_func("/blocks/what-has-stuck-starts-welded", test_what_has_stuck_starts_welded);
    g_test_add_func("/blocks/ball-count-brings-an-explosion-back", test_ball_count_brings_an_explosion_back);
    g_test_add_func("/blocks/only-what-acts-has-a-slider", test_only_what_acts_has_a_slider);
    g_test_add_func("/blocks/each-piece-has-fields", test_each_piece_has_fields);
    g_test_add_func("/blocks/static-friction-keeps-a-secret", test_static_friction_keeps_a_secret);
    g_test_add_func("/blocks/handles-reshape-a-loop", test_handles_reshape_a_loop);
    return g_test_run();
}
