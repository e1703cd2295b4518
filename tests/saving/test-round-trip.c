/* A saved file opens as the run that Restart would show. */
#include "documents.h"

#include "lab/document/document.h"
#include "support/invent.h"
#include "support/measure.h"
#include "support/scenes.h"

/* As strictly as carom-cli would read it. Returns what was saved. */
static json_t *assert_same_run(CaromDocument *document)
{
    g_autofree char *once = save(document);
    g_autoptr(CaromDocument) reopened = carom_document_new(parse(once, (CaromReadOptions){0}));
    CaromRun *run = carom_document_run(document);
    CaromRun *again = carom_document_run(reopened);
    carom_run_restart(run);
    assert_same_motion(carom_run_state(run), carom_run_state(again));
    carom_run_advance(run, 0.25, G_MAXINT64);
    carom_run_advance(again, 0.25, G_MAXINT64);
    assert_same_motion(carom_run_state(run), carom_run_state(again));
    g_assert_cmpuint(carom_run_state(run)->springs->len, ==, carom_run_state(again)->springs->len);

    g_autofree char *twice = save(reopened);
    g_assert_cmpstr(once, ==, twice);
    return carom_scene_draft(carom_run_scene(again));
}

static void move_sliders(CaromRun *run, GRand *rand)
{
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        CaromRange usual = carom_parameter(id)->usual;
        if (g_rand_int_range(rand, 0, 4) == 0)
            set_parameter(run, id, g_rand_double_range(rand, usual.least, usual.most));
    }
    if (g_rand_boolean(rand))
        set_ball_count(run, (guint)g_rand_int_range(rand, 0, 12));
    CaromAxis axis = g_rand_boolean(rand) ? CAROM_X : CAROM_Y;
    if (g_rand_boolean(rand))
        set_edge(run, axis, (CaromEdge)g_rand_int_range(rand, 0, 3));
    if (g_rand_int_range(rand, 0, 4) == 0)
        set_contact(run, (CaromContact)g_rand_int_range(rand, 0, 2));
    if (g_rand_int_range(rand, 0, 4) == 0)
        set_on_rails(run, FALSE);
}

static void test_invented(void)
{
    Seeds seeds = seeds_to_try(60, 2000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(CaromDocument) document = carom_document_new(invent_scene(seed, WITH_EVERYTHING, 8));
        CaromRun *run = carom_document_run(document);
        carom_run_advance(run, 0.05, G_MAXINT64);
        move_sliders(run, rand);
        json_decref(assert_same_run(document));
    }
}

static void test_chain(void)
{
    for (guint count = 0; count <= 7; count++) {
        g_autoptr(CaromDocument) document = carom_document_new(shipped_scene("spring-chain"));
        CaromRun *run = carom_document_run(document);
        g_assert_cmpuint(set_ball_count(run, count), ==, count);
        g_autoptr(json_t) saved = assert_same_run(document);
        g_assert_cmpuint(json_array_size(carom_draft_get(saved, "springs")), ==, MAX(count, 5));
    }
}

static void test_crowd(void)
{
    /* The count, how many balls are listed, and how many are left to the crowd. */
    static const guint cases[][3] = {{21, 1, 20}, {8, 1, 20}, {0, 1, 20}, {30, 30, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromDocument) document = carom_document_new(
            scene_from("'balls': [{'id': 25, 'position': [1, 1]}], 'crowd': {'count': 20}"));
        CaromRun *run = carom_document_run(document);
        set_ball_count(run, cases[i][0]);
        g_autoptr(json_t) saved = assert_same_run(document);
        g_assert_cmpuint(json_array_size(carom_draft_get(saved, "balls")), ==, cases[i][1]);
        g_assert_cmpfloat(json_number_value(carom_draft_get(saved, "crowd.count")), ==, cases[i][2]);
    }
}

/* Other edges would scatter the same seed differently. */
static void test_crowd_with_new_edges(void)
{
    g_autoptr(CaromDocument) document =
        carom_document_new(scene_from("'box': {'edges': 'wrap'}, 'crowd': {'count': 60, 'radius': 0.1}"));
    CaromRun *run = carom_document_run(document);
    g_assert_true(set_edge(run, CAROM_X, CAROM_EDGE_WALLS));
    json_decref(assert_same_run(document));
}

static void test_moved_apart(void)
{
    g_autofree char *text = scene_text("'balls': [{'position': [1, 1]}, {'position': [1.1, 1]}]");
    g_autoptr(CaromDocument) document = carom_document_new(parse(text, (CaromReadOptions){.separate = TRUE}));
    json_decref(assert_same_run(document));
}

static void test_unknown_keys(void)
{
    g_autofree char *text = scene_text(
        "'x': 1, 'box': {'x': 2, 'edges': {'z': 3}}, 'balls': [{'position': [1, 1], 'x': {'y': [4]}}], "
        "'crowd': {'count': 1, 'x': 5}, 'show': {'x': 6, 'grid': true}, 'display': {'x': 7, 'ruler': {'x': "
        "8}, "
        "'graphs': [{'x': 9, 'curves': [{'quantity': 'y', 'x': 10}]}]}");
    g_autoptr(CaromDocument) document = carom_document_new(parse(text, (CaromReadOptions){0}));
    CaromRun *run = carom_document_run(document);
    set_edge(run, CAROM_X, CAROM_EDGE_WRAP);
    set_edge(run, CAROM_Y, CAROM_EDGE_WRAP);
    set_ball_count(run, 4);
    g_autoptr(json_t) saved = assert_same_run(document);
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
        .plots =
            {{CAROM_PLOT_ENERGY, TRUE, {CAROM_TIME}},
             {CAROM_PLOT_CURVES,
              FALSE,
              {CAROM_POSITION_X, CAROM_KIND_BALL, 0},
              3,
              {{CAROM_TENSION, CAROM_KIND_SPRING, 0}, {CAROM_KINETIC, CAROM_KIND_BALL, 1}, {CAROM_KINETIC}}},
             {CAROM_PLOT_SPEEDS, FALSE, {CAROM_TIME}}},
        .view = {1.0 / 3, vec(-0.7, 1.0 / 7)},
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
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(PAIR_ON_A_SPRING));
    CaromRun *run = carom_document_run(document);
    CaromDisplay display = busy_display();
    carom_run_set_display(run, &display);
    g_autoptr(CaromDocument) reopened = reopen(document);
    CaromRun *again = carom_document_run(reopened);
    const CaromDisplay *read = carom_run_display(again);
    assert_same_bytes(read->shows, display.shows, sizeof display.shows);
    assert_same_bytes(read->plots, display.plots, sizeof display.plots);
    assert_same_bytes(&read->view, &display.view, sizeof display.view);
    assert_same_bytes(read->ruler, display.ruler, sizeof display.ruler);
    assert_same_bytes(read->protractor, display.protractor, sizeof display.protractor);
    g_assert_true(read->has_chosen && read->chosen == 1 && isinf(read->span));
    g_assert_cmpfloat(read->strobe_interval, ==, 0.25);

    display = carom_display_default(vec(4, 3));
    carom_run_set_display(again, &display);
    g_autoptr(json_t) saved = assert_same_run(reopened);
    g_assert_null(carom_draft_get(saved, "show"));
    g_assert_null(carom_draft_get(saved, "display"));
}

/* Ball count can bring back the scene's own balls, but not the very ones that it added. */
static void test_curves_of_removed_balls(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(PAIR_ON_A_SPRING));
    CaromRun *run = carom_document_run(document);
    CaromDisplay display = busy_display();
    display.chosen = display.plots[1].curves[2].which = 2;
    display.plots[1].curves[2].subject = CAROM_KIND_BALL;
    set_ball_count(run, 3);
    carom_run_set_display(run, &display);
    set_ball_count(run, 1);
    g_autoptr(json_t) saved = assert_same_run(document);
    assert_holds(saved, "display.graphs[1].curves",
                 "[{'quantity': 'tension', 'spring': 0}, {'quantity': 'kinetic', 'ball': 'b'}]");
    g_assert_null(carom_draft_get(saved, "display.chosen"));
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
    return g_test_run();
}
