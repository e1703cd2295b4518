/* Strings, pulleys, buffers and light gates in the file, the editor, the sliders and the hand. */
#include "editing/editing.h"

#include "lab/run/timeline.h"
#include "scene/draft/versions.h"
#include "scene/edit/sliders.h"
#include "scene/edit/start.h"
#include "scene/edit/threading.h"
#include "scene/loading/load.h"
#include "scene/winding.h"

#define STRING(index) ((CaromThing){CAROM_KIND_STRING, index})
#define PULLEY(index) ((CaromThing){CAROM_KIND_PULLEY, index})
#define GATE(index) ((CaromThing){CAROM_KIND_GATE, index})

#define PARTS(wheel)                                                                                         \
    VERSION_2 EARTH                                                                                          \
        ", 'pulleys': [{'id': 'w', 'position': [2, 2.6], 'radius': 0.2" wheel                                \
        "}], 'anchors': [{'id': 'p', 'position': [1, 2.6]}, {'id': 'q', 'position': [3, 2.6]}], 'balls': "   \
        "[{'id': 'a', 'position': [1.8, 1.5], 'mass': 3}, {'id': 'b', 'position': [2.2, 1], 'mass': 2}]"
#define OVER_THE_WHEEL ", 'strings': [{'from': 'a', 'to': 'b', 'over': ['w']}]"
#define LIGHT PARTS("")
#define HEAVY PARTS(", 'mass': 10")
#define ATWOOD_LENGTH (1.1 + 1.6 + 0.2 * G_PI)
#define CLOSE 1e-9

static double reading(const CaromRun *run, CaromQuantityId quantity, CaromThing thing)
{
    return carom_run_measure(run, (CaromProbe){quantity, thing.kind, thing.index});
}

static double slack_of(const CaromRun *run)
{
    const CaromModel *model = carom_run_state(run);
    return carom_string_slack(model, carom_model_string(model, 0), carom_run_time(run));
}

static const CaromTool *string_tool(void)
{
    return carom_kind(CAROM_KIND_STRING)->tools;
}

static void assert_file_refused(const char *keys, const char *words)
{
    g_autofree char *text = scene_text("%s", keys);
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, &error));
    g_test_message("%s", error->message);
    g_assert_nonnull(strstr(error->message, words));
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"'from': 'a', 'to': 'b', 'over': ['w', 'x']",
         "strings[0].over[1]: no pulley, anchor or ball has the id “x”"},
        {"'id': 's', 'from': 'a', 'to': 'b', 'over': ['s']", "strings[0].over[0]: no pulley, anchor or ball"},
        {"'from': 'a', 'to': 'b', 'over': [[]]", "strings[0].over[0]: this must be the id"},
        {"'from': 'a', 'to': 'b', 'over': 'w'", "strings[0].over: this must be a list"},
        {"'from': 'a', 'to': 'w'", "strings[0].to: no ball or anchor has the id “w”"},
        {"'from': 'a', 'to': 'b', 'over': ['p', 'q', 'p', 'q', 'p', 'q', 'p', 'q', 'p']", "the limit is 8"},
        {"'from': 'a', 'to': 'b', 'over': ['w', 'w']", "strings[0].over: it runs from “w” straight back"},
        {"'from': 'a', 'to': 'b', 'over': ['b']", "strings[0].over: it runs from “b” straight back"},
        {"'from': 'a', 'to': 'a'", "strings[0]: both ends are the same ball"},
        {"'from': 'p', 'to': 'q', 'over': ['w']", "strings[0]: both ends are anchors"},
        {"'from': 'a', 'to': 'b', 'from_at': [2, 2.5], 'over': ['w']",
         "strings[0]: the string meets “a” inside the pulley “w”"},
        {"'from': 'p', 'to': 'b', 'to_at': [1, 2.6]",
         "strings[0]: the string meets “p” and “b” at the same point"},
        {"'from': 'a', 'to': 'b', 'slack': -1", "strings[0].slack"},
        {"'from': 'a', 'to': 'b', 'over': ['w', 'p', 'w']", "strings[0].over: “w” has mass"},
        {"'from': 'a', 'to': 'b', 'over': ['w']}, {'from': 'a', 'to': 'b', 'over': ['w']",
         "strings[1].over: “w” has mass"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *keys = g_strdup_printf(HEAVY ", 'strings': [{%s}]", cases[i][0]);
        assert_file_refused(keys, cases[i][1]);
    }
    assert_file_refused(LIGHT OVER_THE_WHEEL ", 'box': {'edges': 'wrap'}",
                        "strings[0]: String: a string cannot reach across");
    assert_file_refused(LIGHT ", 'gates': [{'from': [1, 1], 'to': [1, 1]}]",
                        "gates[0]: “from” and “to” are the same");
    assert_file_refused(VERSION_2 "'pulleys': [{'position': [1, 1]}], 'balls': [{'position': [1.1, 1]}]",
                        "overlaps pulleys[0] by 0.1 m");
}

/* Each of the two strands bears half the weight along its slope. */
static void test_odd_routes_that_have_meaning(void)
{
    g_autoptr(CaromRun) bead =
        run_from(VERSION_2 EARTH
                 ", 'anchors': [{'id': 'p', 'position': [1.2, 2]}, {'id': 'q', 'position': [2.8, 2]}], "
                 "'balls': [{'position': [2, 1.4]}], 'strings': [{'from': 'p', 'to': 'q', 'over': [0]}]");
    g_assert_cmpfloat_with_epsilon(reading(bead, CAROM_TENSION, STRING(0)), GRAVITY / 2 / 0.6, CLOSE);
    g_autoptr(CaromRun) picture =
        run_from(VERSION_2 EARTH ", 'anchors': [{'id': 'nail', 'position': [2, 2]}], 'balls': [{'position': "
                                 "[2, 1.6], 'radius': 0.3}], 'strings': [{'from': 0, 'to': 0, 'from_at': "
                                 "[1.7, 1.6], 'to_at': [2.3, 1.6], 'over': ['nail']}]");
    g_assert_cmpfloat_with_epsilon(reading(picture, CAROM_TENSION, STRING(0)), GRAVITY / 2 / 0.8, CLOSE);
}

static void test_a_ball_is_moved_out_of_a_pulley(void)
{
    g_autofree char *text = scene_text(
        VERSION_2 "'pulleys': [{'id': 'w', 'position': [2, 2], 'radius': 0.2}], 'balls': [{'position': [1.9, "
                  "1.9]}, {'position': [2.2, 1]}], 'strings': [{'from': 0, 'to': 1, 'over': ['w']}]");
    g_autoptr(CaromRun) run = carom_run_new(
        carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){.separate = TRUE}, NULL));
    g_assert_cmpuint(carom_run_scene(run)->warnings->len, ==, 1);
    g_assert_cmpfloat(vec_distance(ball_of(run, 0)->position, vec(2, 2)), >, 0.3 - 1e-6);
    g_assert_cmpfloat_with_epsilon(slack_of(run), 0, CLOSE);
}

static void test_a_buffer_needs_version_2(void)
{
#define PAIR "'balls': [{'position': [1, 1]}, {'position': [2, 1]}], 'springs': [{'from': 0, 'to': 1"
    assert_file_refused(PAIR ", 'kind': 'buffer'}]", "springs[0].kind: “buffer” needs version 2");
    g_autoptr(CaromRun) run = run_from(PAIR "}]");
    for (guint version = 2; version > 0; version--) {
        CaromEdit edit = begin(run, SPRING(0));
        carom_field_choose(field_of(CAROM_KIND_SPRING, "kind"), &edit,
                           version == 2 ? CAROM_SPRING_BUFFER : CAROM_SPRING_BAND);
        commit(run, &edit);
        g_autoptr(json_t) draft = carom_scene_draft(carom_run_scene(run));
        carom_draft_lower_version(draft);
        g_assert_cmpuint(carom_draft_version(draft), ==, version);
    }
}

static void test_length_and_angle(void)
{
    g_autoptr(CaromRun) run = run_from(LIGHT OVER_THE_WHEEL ", 'box': {'width': 5}");
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_LENGTH, STRING(0)), ATWOOD_LENGTH, CLOSE);
    type_in(run, STRING(0), "angle", "90");
    assert_holds(run, "balls[0].position", "[1.8, 1.5]");
    g_assert_cmpfloat(vec_distance(ball_of(run, 1)->position, vec(3.6 + 0.1 * G_PI, 2.8)), <, CLOSE);
}

static void test_length_with_slack(void)
{
    g_autoptr(CaromRun) run = run_from(LIGHT ", 'strings': [{'from': 'q', 'to': 'b', 'slack': 0.25}]");
    type_in(run, STRING(0), "angle", "0");
    type_in(run, STRING(0), "length", "1.25");
    assert_holds(run, "balls[1].position", "[3, 1.6]");
    CaromEdit edit = begin(run, STRING(0));
    carom_field_type_in(field_of(CAROM_KIND_STRING, "length"), &edit, "0.2", '.');
    assert_refused(&edit, "cannot be that long");
}

/* Three strands hold the load, so it moves by a third of the change. */
static void test_length_of_a_tackle(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 "'anchors': [{'id': 'p', 'position': [2, 2.5]}], 'balls': [{'position': [2, "
                           "1.5]}], 'strings': [{'from': 'p', 'to': 0, 'over': [0, 'p']}]");
    type_in(run, STRING(0), "length", "4.5");
    assert_holds(run, "balls[0].position", "[2, 1]");
}

static void test_references(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 "'pulleys': [{'id': 'w', 'position': [2, 2.6]}], 'balls': [{'position': [3.5, "
                           "1]}, {'position': [1, 1]}, {'position': [2.5, 1]}, {'position': [3, 2]}], "
                           "'strings': [{'from': 1, 'to': 3, 'over': ['w', 2]}, {'from': 1, 'to': 3}]");
    type_in(run, PULLEY(0), "id", "big, red");
    delete_thing(run, BALL(0));
    assert_holds(run, "strings[0].over", "['big, red', '1']");
    type_in(run, STRING(1), "over", " 1 ,big, red");
    assert_holds(run, "strings[1].over", "['1', 'big, red']");
    type_in(run, STRING(1), "over", "");

    CaromEdit edit = begin(run, PULLEY(0));
    carom_edit_duplicate(&edit);
    commit(run, &edit);
    edit = begin(run, STRING(0));
    carom_edit_toggle_bend(&edit, PULLEY(1));
    commit(run, &edit);
    assert_holds(run, "strings[0].over", "['big, red', 'W1', '1']");
    edit = begin(run, STRING(0));
    carom_edit_toggle_bend(&edit, PULLEY(0));
    commit(run, &edit);
    delete_thing(run, PULLEY(0));
    assert_holds(run, "strings[0].over", "['W1', '1']");
    delete_thing(run, PULLEY(0));
    assert_holds(run, "strings", "[{'from': '0', 'to': '2'}]");
}

static void test_ball_count(void)
{
    static const char *const scenes[] = {LIGHT OVER_THE_WHEEL, HEAVY OVER_THE_WHEEL,
                                         LIGHT ", 'strings': [{'from': 'p', 'to': 'a', 'over': ['b', 'q']}]"};
    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(CaromRun) run = run_from("%s", scenes[i]);
        double length = reading(run, CAROM_LENGTH, STRING(0));
        carom_run_advance(run, 0.4, CAROM_NO_DEADLINE);
        set_ball_count(run, 1);
        carom_run_advance(run, 0.6, CAROM_NO_DEADLINE);
        g_assert_cmpuint(carom_run_state(run)->strings->len, ==, 0);
        set_ball_count(run, 2);
        g_assert_cmpfloat(reading(run, CAROM_LENGTH, STRING(0)), ==, length);
        g_assert_cmpfloat(slack_of(run), >, -1e-6);
        carom_run_advance(run, 2, CAROM_NO_DEADLINE);
        g_assert_cmpfloat(slack_of(run), >, -1e-6);
        g_assert_cmpfloat(fabs(carom_run_totals(run).error), <, 1e-4);
    }
}

static void test_ball_count_leaves_a_cut_string_cut(void)
{
    g_autoptr(CaromRun) run =
        run_from(LIGHT ", 'strings': [{'from': 'p', 'to': 'a', 'cut_at': 0.1}, {'from': 'q', 'to': 'b'}]");
    set_ball_count(run, 1);
    carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
    CaromVec place = ball_of(run, 0)->position;
    g_assert_cmpuint(set_ball_count(run, 2), ==, 2);
    g_assert_cmpfloat(vec_distance(ball_of(run, 0)->position, place), ==, 0);
}

/* Balls that Ball count has added make Save write out every thing. */
static void test_saved_as_it_was(void)
{
#define LOOSE "[{'from': 'a', 'to': 'b', 'over': ['w'], 'slack': 0.3, 'elasticity': 0.5, 'cut_at': 2}]"
    g_autoptr(CaromRun) run = run_from(HEAVY ", 'strings': " LOOSE);
    set_ball_count(run, 3);
    carom_run_advance(run, 3, CAROM_NO_DEADLINE);
    CaromSliders sliders = carom_run_sliders(run);
    g_autoptr(CaromRun) saved =
        carom_run_new(carom_scene_settle(carom_run_scene(run), &sliders, carom_run_arrangement(run), NULL));
    g_assert_cmpuint(carom_run_scene(saved)->listed[CAROM_KIND_BALL], ==, 3);
    assert_holds(saved, "strings", LOOSE);
}

static void start_here(CaromRun *run, double time)
{
    carom_run_advance(run, time, CAROM_NO_DEADLINE);
    CaromEdit edit = begin(run, SCENE);
    carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
    commit(run, &edit);
}

static void test_start_here(void)
{
    g_autoptr(CaromRun) falling =
        run_from(VERSION_2 EARTH ", 'anchors': [{'id': 'p', 'position': [2, 2.5]}], 'balls': [{'position': "
                                 "[2, 2]}], 'strings': [{'from': 'p', 'to': 0, 'slack': 1, 'cut_at': 2}]");
    start_here(falling, 0.25);
    g_assert_cmpfloat_with_epsilon(slack_of(falling), 1 - GRAVITY * squared(0.25) / 2, CLOSE);
    assert_holds(falling, "strings[0].cut_at", "1.75");
    start_here(falling, 1);
    assert_holds(falling, "strings[0].slack", "0");
    g_assert_cmpfloat_with_epsilon(reading(falling, CAROM_TENSION, STRING(0)), GRAVITY, CLOSE);
    start_here(falling, 0.85);
    assert_holds(falling, "strings[0].cut_at", "0");
    g_assert_cmpfloat_with_epsilon(ball_of(falling, 0)->position.y, 1 - GRAVITY * squared(0.1) / 2, 1e-7);

    /* a = Δm·g / (Σm + M/2) */
    g_autoptr(CaromRun) heavy = run_from(HEAVY OVER_THE_WHEEL);
    start_here(heavy, 0.5);
    assert_holds(heavy, "strings", "[{'from': 'a', 'to': 'b', 'over': ['w']}]");
    carom_run_advance(heavy, 0.5, CAROM_NO_DEADLINE);
    g_assert_cmpfloat_with_epsilon(reading(heavy, CAROM_SPIN, PULLEY(0)), GRAVITY / 10 / 0.2, 1e-6);
}

static void test_a_free_wheel_cannot_be_a_start(void)
{
    g_autoptr(CaromRun) run =
        run_from(HEAVY ", 'strings': [{'from': 'a', 'to': 'b', 'over': ['w'], 'cut_at': 0.5}]");
    carom_run_advance(run, 0.6, CAROM_NO_DEADLINE);
    CaromEdit edit = begin(run, SCENE);
    carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
    assert_refused(&edit, "loose on a heavy pulley");
}

/* The left load falls, so the wheel turns anticlockwise by s/r. */
static void test_a_wheel_turns_with_its_string(void)
{
    for (int is_heavy = 0; is_heavy < 2; is_heavy++) {
        g_autoptr(CaromRun) run = run_from("%s", is_heavy ? HEAVY OVER_THE_WHEEL : LIGHT OVER_THE_WHEEL);
        carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
        double fall = GRAVITY / (is_heavy ? 10 : 5) * squared(0.5) / 2;
        g_assert_cmpfloat_with_epsilon(carom_pulley_turn(carom_run_state(run), 0, 0.5), fall / 0.2, 1e-6);
        double slacks[CAROM_MOST_PIECES];
        carom_string_spread_slack(carom_run_state(run), carom_model_string(carom_run_state(run), 0), 0.5,
                                  slacks);
        g_assert_cmpfloat(slacks[0] + slacks[1], <, 1e-6);
    }
}

static void draw_string(CaromRun *run, CaromThing from, const CaromVec *way, guint count, CaromThing to)
{
    CaromSight sight = {carom_run_scene(run)->model, .scale = 170};
    CaromStroke stroke = {{way[0], way[count - 1]}, SNAP, {from, to}};
    for (guint i = 1; i < count; i++)
        carom_thread_follow(&stroke, carom_run_scene(run), &sight, way[i - 1], way[i], 0.05);
    carom_thread_tidy(&stroke, sight.model);
    CaromEdit edit = begin(run, SCENE);
    carom_edit_add(&edit, string_tool(), stroke);
    commit(run, &edit);
}

static void test_a_string_finds_its_pulley(void)
{
    g_autoptr(CaromRun) run = run_from(LIGHT);
    draw_string(run, BALL(0), (CaromVec[]){{1.8, 1.5}, {2.2, 1}}, 2, BALL(1));
    assert_holds(run, "strings[0]", "{'from': 'a', 'to': 'b', 'over': ['w']}");
    draw_string(run, BALL(1), (CaromVec[]){{2.2, 1}, {2.1, 2.6}, {1.8, 1.5}, {1, 2.6}}, 4, ANCHOR(0));
    assert_holds(run, "strings[1]", "{'from': 'p', 'to': 'b', 'over': ['a', 'w']}");
    draw_string(run, BALL(1), (CaromVec[]){{2.2, 1}, {1.4, 2}}, 2, SCENE);
    assert_holds(run, "strings[2]", "{'from': 'P1', 'to': 'b'}");

    CaromSight sight = {carom_run_state(run), .scale = 170};
    g_assert_true(carom_thing_equal(carom_sight_pick(&sight, vec(1.16, 2.38), 0.01, NULL, NULL), STRING(1)));
    g_assert_cmpint(carom_sight_pick(&sight, vec(1.8, 2), 0.01, NULL, NULL).kind, ==, CAROM_KIND_STRING);
}

static void test_loads_hang_straight(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 EARTH
                 ", 'pulleys': [{'position': [2, 2.6], 'radius': 0.23}], 'balls': [{'position': [1.7, 1]}]");
    CaromEdit edit = begin(run, SCENE);
    add_at(&edit, "b", vec(2.26, 1.52), vec(0, 0), SNAP);
    commit(run, &edit);
    assert_holds(run, "balls[1].position", "[2.23, 1.5]");
    draw_string(run, BALL(0), (CaromVec[]){{1.7, 1}, {2, 2.6}, {2.23, 1.5}}, 3, BALL(1));
    assert_holds(run, "balls[0].position", "[1.77, 1]");
    type_in(run, PULLEY(0), "radius", "0.3");
    assert_holds(run, "balls[0].position", "[1.7, 1]");
    assert_holds(run, "balls[1].position", "[2.3, 1.5]");
}

/* On a slope θ, with equal masses, a = g·(1 − sin θ)/2. */
static void test_a_pulley_sits_on_an_edge(void)
{
    static const char *const walls[] = {
        "'balls': [{'position': [1, 1.63], 'radius': 0.13}], 'walls': [{'from': [0, 1.5], 'to': [2, 1.5]}]",
        "'balls': [{'position': [0.922, 0.854], 'radius': 0.13}], 'walls': [{'from': [2, 1.5], 'to': [0, "
        "0]}]"};
    for (int is_ramp = 0; is_ramp < 2; is_ramp++) {
        g_autoptr(CaromRun) run = run_from(EARTH ", %s", walls[is_ramp]);
        CaromEdit edit = begin(run, SCENE);
        add_at(&edit, "p", vec(2.03, 1.52), vec(0, 0), SNAP);
        commit(run, &edit);
        CaromVec axle = carom_thing_position(carom_run_state(run), PULLEY(0));
        edit = begin(run, SCENE);
        add_at(&edit, "b", vec(axle.x + 0.22, 0.8), vec(0, 0), SNAP);
        commit(run, &edit);
        draw_string(run, BALL(0), (CaromVec[]){ball_of(run, 0)->position, axle, ball_of(run, 1)->position}, 3,
                    BALL(1));
        carom_run_advance(run, 0.2, CAROM_NO_DEADLINE);
        g_assert_cmpfloat_with_epsilon(reading(run, CAROM_ACCELERATION, BALL(0)),
                                       GRAVITY * (1 - 0.6 * is_ramp) / 2, 1e-6);
    }
}

static void test_a_hook_takes_a_round_angle(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH ", 'balls': [{'position': [2, 2]}]");
    draw_string(run, BALL(0), (CaromVec[]){{2, 2}, {1.12, 2.53}}, 2, SCENE);
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_ANGLE, STRING(0)), 60, CLOSE);
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_LENGTH, STRING(0)), 1, CLOSE);
    CaromEdit edit = begin(run, ANCHOR(0));
    carom_edit_move(&edit, vec(2.56, 2.98), SNAP);
    commit(run, &edit);
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_ANGLE, STRING(0)), -30, CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_thing_position(carom_run_state(run), ANCHOR(0)).y, 3, CLOSE);
}

static void test_a_gate_moves_whole(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH ", 'balls': [{'position': [2, 2.5]}]");
    CaromEdit edit = begin(run, SCENE);
    add_at(&edit, "g", vec(1.71, 2.02), vec(2.29, 1.98), SNAP);
    commit(run, &edit);
    type_in(run, GATE(0), "position[1]", "0.5");
    assert_holds(run, "gates", "[{'from': [1.7, 0.5], 'to': [2.3, 0.5]}]");
    carom_run_advance(run, 0.66, CAROM_NO_DEADLINE);
    g_assert_cmpfloat_with_epsilon(carom_run_last_crossing(run, 0)->speed, sqrt(4 * GRAVITY), CLOSE);
}

/* By each load and by an anchor, playing and paused, and to places that are out of reach. */
static void test_dragged(void)
{
    static const char *const scenes[] = {LIGHT OVER_THE_WHEEL, HEAVY OVER_THE_WHEEL,
                                         LIGHT ", 'strings': [{'from': 'p', 'to': 'b', 'over': ['a', 'w']}]"};
    for (guint way = 0; way < 6 * G_N_ELEMENTS(scenes); way++) {
        g_test_message("Way %u", way);
        g_autoptr(CaromRun) run = run_from("%s", scenes[way / 6]);
        g_autoptr(GRand) rand = g_rand_new_with_seed(way);
        gboolean is_paused = way % 2 == 1;
        carom_run_grab(run, (CaromEnd){.is_anchor = way % 6 / 2 == 2, .index = way % 6 / 2 % 2});
        for (int i = 1; i <= 20; i++) {
            double x = g_rand_double_range(rand, -1, 5);
            carom_run_drag(run, vec(x, g_rand_double_range(rand, -1, 4)), is_paused);
            carom_run_advance(run, is_paused ? 0 : 0.1 * i, CAROM_NO_DEADLINE);
            g_assert_cmpfloat(slack_of(run), >, -1e-5);
        }
        carom_run_release(run);
        CaromTotals totals = carom_run_totals(run);
        g_assert_cmpfloat(fabs(totals.error), <, 1e-4 * (1 + fabs(totals.work) + totals.total));
        assert_rewinds_exactly(run);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/strings/refusals", test_refusals);
    g_test_add_func("/strings/odd-routes-that-have-meaning", test_odd_routes_that_have_meaning);
    g_test_add_func("/strings/a-ball-is-moved-out-of-a-pulley", test_a_ball_is_moved_out_of_a_pulley);
    g_test_add_func("/strings/a-buffer-needs-version-2", test_a_buffer_needs_version_2);
    g_test_add_func("/strings/length-and-angle", test_length_and_angle);
    g_test_add_func("/strings/length-with-slack", test_length_with_slack);
    g_test_add_func("/strings/length-of-a-tackle", test_length_of_a_tackle);
    g_test_add_func("/strings/references", test_references);
    g_test_add_func("/strings/ball-count", test_ball_count);
    g_test_add_func("/strings/ball-count-leaves-a-cut-string-cut", test_ball_count_leaves_a_cut_string_cut);
    g_test_add_func("/strings/saved-as-it-was", test_saved_as_it_was);
    g_test_add_func("/strings/start-here", test_start_here);
    g_test_add_func("/strings/a-free-wheel-cannot-be-a-start", test_a_free_wheel_cannot_be_a_start);
    g_test_add_func("/strings/a-wheel-turns-with-its-string", test_a_wheel_turns_with_its_string);
    g_test_add_func("/strings/a-string-finds-its-pulley", test_a_string_finds_its_pulley);
    g_test_add_func("/strings/loads-hang-straight", test_loads_hang_straight);
    g_test_add_func("/strings/a-pulley-sits-on-an-edge", test_a_pulley_sits_on_an_edge);
    g_test_add_func("/strings/a-hook-takes-a-round-angle", test_a_hook_takes_a_round_angle);
    g_test_add_func("/strings/a-gate-moves-whole", test_a_gate_moves_whole);
    g_test_add_func("/strings/dragged", test_dragged);
    return g_test_run();
}
