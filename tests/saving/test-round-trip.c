/* A saved file opens as the run that Restart would show. */
#include "scene/draft.h"
#include "scene/saving/snapshot.h"
#include "support/invent.h"
#include "support/measure.h"
#include "support/scenes.h"

static char *try_to_save(const CaromRun *run, GError **error)
{
    g_autoptr(CaromModel) first = carom_run_first_state(run);
    return carom_scene_write(carom_run_scene(run), first, carom_run_display(run), error);
}

static CaromScene *parse(const char *text, CaromReadOptions options)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_parse(text, strlen(text), NULL, options, &error);
    g_assert_no_error(error);
    return scene;
}

/* As strictly as carom-cli would. */
static CaromRun *reopen(const CaromRun *run)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = try_to_save(run, &error);
    g_assert_no_error(error);
    return carom_run_new(parse(text, (CaromReadOptions){0}));
}

/* Returns what was saved. */
static json_t *assert_same_run(CaromRun *run)
{
    g_autoptr(CaromRun) again = reopen(run);
    carom_run_restart(run);
    assert_same_motion(carom_run_state(run), carom_run_state(again));
    carom_run_advance(run, 0.25, G_MAXINT64);
    carom_run_advance(again, 0.25, G_MAXINT64);
    assert_same_motion(carom_run_state(run), carom_run_state(again));
    g_assert_cmpuint(carom_run_state(run)->springs->len, ==, carom_run_state(again)->springs->len);

    g_autofree char *once = try_to_save(run, NULL);
    g_autofree char *twice = try_to_save(again, NULL);
    g_assert_cmpstr(once, ==, twice);
    return carom_scene_draft(carom_run_scene(again));
}

static void assert_holds(json_t *draft, const char *path, const char *wanted)
{
    g_autofree char *found =
        json_dumps(carom_draft_get(draft, path), JSON_ENCODE_ANY | JSON_REAL_PRECISION(9));
    g_assert_cmpstr(found, ==, wanted);
}

static void move_sliders(CaromRun *run, GRand *rand)
{
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        CaromRange usual = carom_parameter(id)->usual;
        if (g_rand_int_range(rand, 0, 4) == 0)
            carom_run_set_parameter(run, id, g_rand_double_range(rand, usual.least, usual.most));
    }
    if (g_rand_boolean(rand))
        carom_run_set_ball_count(run, (guint)g_rand_int_range(rand, 0, 12));
    CaromAxis axis = g_rand_boolean(rand) ? CAROM_X : CAROM_Y;
    if (g_rand_boolean(rand))
        carom_run_set_edge(run, axis, (CaromEdge)g_rand_int_range(rand, 0, 3));
    if (g_rand_int_range(rand, 0, 4) == 0)
        carom_run_set_contact(run, (CaromContact)g_rand_int_range(rand, 0, 2));
    if (g_rand_int_range(rand, 0, 4) == 0)
        carom_run_set_on_rails(run, FALSE);
}

static void test_invented(void)
{
    Seeds seeds = seeds_to_try(60, 2000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(CaromRun) run = carom_run_new(invent_scene(seed, WITH_EVERYTHING, 8));
        carom_run_advance(run, 0.05, G_MAXINT64);
        move_sliders(run, rand);
        json_decref(assert_same_run(run));
    }
}

static void test_chain(void)
{
    for (guint count = 0; count <= 7; count++) {
        g_autoptr(CaromRun) run = carom_run_new(shipped_scene("spring-chain"));
        g_assert_cmpuint(carom_run_set_ball_count(run, count), ==, count);
        g_autoptr(json_t) saved = assert_same_run(run);
        g_assert_cmpuint(json_array_size(carom_draft_get(saved, "springs")), ==, count);
    }
}

static void test_crowd(void)
{
    /* The count, and how many of them are listed and how many are left to the crowd. */
    static const guint cases[][3] = {{21, 1, 20}, {8, 1, 7}, {0, 0, 0}, {30, 30, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromRun) run =
            run_from("'balls': [{'id': 25, 'position': [1, 1]}], 'crowd': {'count': 20}");
        carom_run_set_ball_count(run, cases[i][0]);
        g_autoptr(json_t) saved = assert_same_run(run);
        g_assert_cmpuint(json_array_size(carom_draft_get(saved, "balls")), ==, cases[i][1]);
        g_assert_cmpfloat(json_number_value(carom_draft_get(saved, "crowd.count")), ==, cases[i][2]);
    }
}

/* Other edges would scatter the same seed differently. */
static void test_crowd_with_new_edges(void)
{
    g_autoptr(CaromRun) run = run_from("'box': {'edges': 'wrap'}, 'crowd': {'count': 60, 'radius': 0.1}");
    g_assert_true(carom_run_set_edge(run, CAROM_X, CAROM_EDGE_WALLS));
    json_decref(assert_same_run(run));
}

static void test_moved_apart(void)
{
    g_autofree char *text = scene_text("'balls': [{'position': [1, 1]}, {'position': [1.1, 1]}]");
    g_autoptr(CaromRun) run = carom_run_new(parse(text, (CaromReadOptions){.separate = TRUE}));
    json_decref(assert_same_run(run));
}

static void test_unknown_keys(void)
{
    g_autofree char *text = scene_text(
        "'x': 1, 'box': {'x': 2, 'edges': {'z': 3}}, 'balls': [{'position': [1, 1], 'x': {'y': [4]}}], "
        "'crowd': {'count': 1, 'x': 5}, 'show': {'x': 6, 'grid': true}, 'display': {'x': 7, 'ruler': {'x': "
        "8}, "
        "'graphs': [{'x': 9, 'curves': [{'quantity': 'y', 'x': 10}]}]}");
    g_autoptr(CaromRun) run = carom_run_new(parse(text, (CaromReadOptions){0}));
    carom_run_set_edge(run, CAROM_X, CAROM_EDGE_WRAP);
    carom_run_set_edge(run, CAROM_Y, CAROM_EDGE_WRAP);
    carom_run_set_ball_count(run, 4);
    g_autoptr(json_t) saved = assert_same_run(run);
    static const char *const paths[] = {
        "x",      "box.x",     "box.edges.z",     "balls[0].x.y[0]",     "crowd.x",
        "show.x", "display.x", "display.ruler.x", "display.graphs[0].x", "display.graphs[0].curves[0].x"};
    for (guint i = 0; i < G_N_ELEMENTS(paths); i++)
        g_assert_cmpfloat(json_number_value(carom_draft_get(saved, paths[i])), ==, i + 1);
}

#define PAIR_ON_A_SPRING                                                                                     \
    "'balls': [{'id': 'a', 'position': [1, 1]}, {'id': 'b', 'position': [2, 1]}], 'springs': [{'from': "     \
    "'a', 'to': 'b'}]"

static CaromDisplay busy_display(void)
{
    CaromDisplay display = {
        .has_chosen = TRUE,
        .chosen = 1,
        .strobe_interval = 0.25,
        .span = INFINITY,
        .plot_count = 3,
        .plots = {{CAROM_PLOT_ENERGY, TRUE, {CAROM_TIME}},
                  {CAROM_PLOT_CURVES,
                   FALSE,
                   {CAROM_POSITION_X, CAROM_OF_BALL, 0},
                   3,
                   {{CAROM_TENSION, CAROM_OF_SPRING, 0}, {CAROM_KINETIC, CAROM_OF_BALL, 1}, {CAROM_KINETIC}}},
                  {CAROM_PLOT_SPEEDS, FALSE, {CAROM_TIME}}},
        .ruler = {vec(0.1, 0.2), vec(1.0 / 3, 2)},
        .protractor = {vec(1, 1), vec(2, 1), vec(1, 2)},
    };
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        display.shows[id] = !carom_display_default(vec(4, 3)).shows[id];
    return display;
}

static void assert_same_bytes(const void *a, const void *b, gsize size)
{
    g_assert_cmpint(memcmp(a, b, size), ==, 0);
}

static void test_display(void)
{
    g_autoptr(CaromRun) run = run_from(PAIR_ON_A_SPRING);
    CaromDisplay set = busy_display();
    carom_run_set_display(run, &set);
    g_autoptr(CaromRun) again = reopen(run);
    const CaromDisplay *read = carom_run_display(again);
    assert_same_bytes(read->shows, set.shows, sizeof set.shows);
    assert_same_bytes(read->plots, set.plots, sizeof set.plots);
    assert_same_bytes(read->ruler, set.ruler, sizeof set.ruler);
    assert_same_bytes(read->protractor, set.protractor, sizeof set.protractor);
    g_assert_true(read->has_chosen && read->chosen == 1 && isinf(read->span));
    g_assert_cmpfloat(read->strobe_interval, ==, 0.25);

    set = carom_display_default(vec(4, 3));
    carom_run_set_display(again, &set);
    g_autoptr(json_t) saved = assert_same_run(again);
    g_assert_null(carom_draft_get(saved, "show"));
    g_assert_null(carom_draft_get(saved, "display"));
}

static void test_curves_of_removed_balls(void)
{
    g_autoptr(CaromRun) run = run_from(PAIR_ON_A_SPRING);
    CaromDisplay set = busy_display();
    carom_run_set_display(run, &set);
    carom_run_set_ball_count(run, 1);
    g_autoptr(json_t) saved = assert_same_run(run);
    assert_holds(saved, "display.graphs[1].curves", "[{\"quantity\": \"kinetic\"}]");
    g_assert_null(carom_draft_get(saved, "display.chosen"));
}

static void test_lesson_step(void)
{
    g_autofree char *text = scene_text("'gravity': 3, 'lesson': {'steps': [{'text': 'Look', 'setup': "
                                       "{'gravity': 5, 'show': {'grid': true}}}]}");
    g_autoptr(CaromRun) run = carom_run_new(parse(text, (CaromReadOptions){.step = 1}));
    g_assert_cmpfloat(carom_run_state(run)->settings.gravity, ==, 5);
    carom_run_set_parameter(run, CAROM_GRAVITY, 7);
    g_autoptr(CaromRun) again = reopen(run);
    g_autoptr(json_t) saved = carom_scene_draft(carom_run_scene(again));
    g_autoptr(json_t) original = carom_scene_draft(carom_run_scene(run));
    g_assert_true(json_equal(saved, original));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/round-trip/invented", test_invented);
    g_test_add_func("/round-trip/chain", test_chain);
    g_test_add_func("/round-trip/crowd", test_crowd);
    g_test_add_func("/round-trip/crowd-with-new-edges", test_crowd_with_new_edges);
    g_test_add_func("/round-trip/moved-apart", test_moved_apart);
    g_test_add_func("/round-trip/unknown-keys", test_unknown_keys);
    g_test_add_func("/round-trip/display", test_display);
    g_test_add_func("/round-trip/curves-of-removed-balls", test_curves_of_removed_balls);
    g_test_add_func("/round-trip/lesson-step", test_lesson_step);
    return g_test_run();
}
