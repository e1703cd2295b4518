/* Whatever names a thing goes on naming it while others are added, deleted and renamed. */
#include "editing/editing.h"
#include "scene/read/parse.h"

#define CHAIN                                                                                                \
    "'balls': [{'position': [1, 1]}, {'position': [2, 1]}, {'position': [3, 1], 'mass': 3}],"                \
    "'anchors': [{'position': [0, 2]}, {'id': 'hook', 'position': [3, 2]}],"                                 \
    "'springs': [{'from': 0, 'to': 1}, {'from': 1, 'to': 2}, {'from': 2, 'to': 'hook', 'stiffness': 7}],"    \
    "'display': {'chosen': 2, 'graphs': [{'curves': [{'quantity': 'x', 'ball': 1}]},"                        \
    "{'curves': [{'quantity': 'length', 'spring': 0}, {'quantity': 'length', 'spring': 2},"                  \
    "{'quantity': 'x', 'ball': 2}]}]}"

static void assert_last_ball_is_shown(const CaromDisplay *display)
{
    g_assert_true(display->has_chosen);
    g_assert_cmpuint(display->chosen, ==, 1);
    g_assert_cmpuint(display->plot_count, ==, 1);
    g_assert_cmpuint(display->plots[0].curve_count, ==, 2);
    g_assert_cmpuint(display->plots[0].curves[0].which, ==, 0);
    g_assert_cmpuint(display->plots[0].curves[1].which, ==, 1);
}

static void test_middle_of_chain(void)
{
    g_autoptr(CaromRun) run = run_from(CHAIN);
    guint32 colour = ball_of(run, 2)->colour;
    carom_run_advance(run, 1, G_MAXINT64);
    delete_thing(run, BALL(1));
    assert_holds(run, "springs", "[{'from': '1', 'to': 'hook', 'stiffness': 7}]");
    g_assert_cmpfloat(ball_of(run, 1)->mass, ==, 3);
    g_assert_cmphex(ball_of(run, 1)->colour, ==, colour);
    assert_last_ball_is_shown(carom_run_display(run));
    assert_last_ball_is_shown(&carom_run_scene(run)->display);

    delete_thing(run, BALL(1));
    g_assert_false(carom_run_display(run)->has_chosen);
    g_assert_cmpint(carom_run_display(run)->plots[0].kind, ==, CAROM_PLOT_ENERGY);
}

static void test_lesson_and_notebook(void)
{
    g_autoptr(CaromRun) run = run_from(
        CHAIN ", 'lesson': {'hidden_masses': [1, 2], 'hidden_springs': [1, 2], 'steps': [{'text': 'Go',"
              "'hidden_springs': [2], 'setup': {'display': {'chosen': 1}}}]},"
              "'notebook': {'columns': [{'setting': 'mass', 'ball': 1}, {'setting': 'mass', 'ball': 2},"
              "{'setting': 'damping', 'spring': 2}, {'setting': 'position[0]', 'anchor': 1}], 'rows': [[1, "
              "2, 3, 4]]}");
    become_author(run);
    delete_thing(run, BALL(1));
    delete_thing(run, ANCHOR(0));
    type_in(run, BALL(1), "id", "heavy");
    assert_holds(run, "lesson",
                 "{'hidden_masses': ['heavy'], 'hidden_springs': [0], 'steps': [{'text': 'Go',"
                 "'hidden_springs': [0], 'setup': {'display': {}}}]}");
    assert_holds(
        run, "notebook",
        "{'columns': [{'setting': 'mass', 'ball': '(deleted)'}, {'setting': 'mass', 'ball': 'heavy'},"
        "{'setting': 'damping', 'spring': 0}, {'setting': 'position[0]', 'anchor': 0}], 'rows': [[1, 2, 3, "
        "4]]}");
}

static void test_crowd_keeps_its_references(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [1, 1]}], 'crowd': {'count': 5}, 'display': {'chosen': 5}");
    CaromEdit edit = begin(run, SCENE);
    add_at(&edit, "b", vec(2, 2), vec(2, 2), SNAP);
    commit(run, &edit);
    g_assert_cmpuint(carom_run_scene(run)->display.chosen, ==, 6);
    g_assert_cmpuint(carom_run_display(run)->chosen, ==, 6);
    delete_thing(run, BALL(0));
    g_assert_cmpuint(carom_run_scene(run)->display.chosen, ==, 5);
    type_in(run, SCENE, "crowd.count", "2");
    g_assert_false(carom_run_scene(run)->display.has_chosen);
}

static void test_a_step_without_the_ball_has_no_spring(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2
        "'anchors': [{'position': [1, 2]}], 'balls': [{'id': 'A', 'position': [1, 1]}], 'lesson': {'steps': ["
        "{'text': 'Same', 'setup': {'gravity': 1}},"
        "{'text': 'Other', 'setup': {'balls': [{'id': 'B', 'position': [2, 1]}]}},"
        "{'text': 'Many', 'setup': {'balls': [], 'crowd': {'count': 3}}}]}");
    become_author(run);
    CaromEdit edit = begin(run, BALL(0));
    join(&edit, "e", ANCHOR(0));
    commit(run, &edit);
    for (guint step = 0; step <= 3; step++) {
        g_autoptr(CaromScene) scene = carom_scene_at_step(carom_run_scene(run), step);
        g_assert_cmpuint(scene->model->springs->len, ==, step < 2 ? 1 : 0);
    }
}

/* Each deletion must leave a scene that can be read, whatever its controls and its lesson ask for. */
static void test_shipped_scenes_come_apart(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "data", "scenes", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *file = g_dir_read_name(files); file; file = g_dir_read_name(files)) {
        if (!g_str_has_suffix(file, ".carom"))
            continue;
        g_test_message("%s", file);
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".carom"));
        g_autoptr(CaromRun) run = carom_run_new(shipped_scene(name));
        become_author(run);
        g_autoptr(json_t) draft = carom_scene_draft(carom_run_scene(run));
        CaromEdit edit = begin(run, SCENE);
        add_anywhere(&edit, CAROM_KIND_ANCHOR);
        commit(run, &edit);
        if (carom_draft_count(draft, CAROM_KIND_BALL) > 0) {
            type_in(run, BALL(0), "id", "renamed");
            edit = begin(run, BALL(0));
            join(&edit, "e", ANCHOR(0));
            commit(run, &edit);
        }
        guint crowd = carom_run_state(run)->balls->len - carom_draft_count(draft, CAROM_KIND_BALL);
        for (CaromKindId kind = CAROM_KIND_BALL; kind <= CAROM_KIND_ANCHOR; kind++)
            for (guint left = carom_draft_count(draft, kind); left > 0; left--)
                delete_thing(run, (CaromThing){kind, left / 2});
        g_assert_cmpuint(carom_run_state(run)->balls->len, ==, crowd);
        g_assert_cmpuint(carom_run_state(run)->springs->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/references/middle-of-chain", test_middle_of_chain);
    g_test_add_func("/references/lesson-and-notebook", test_lesson_and_notebook);
    g_test_add_func("/references/crowd", test_crowd_keeps_its_references);
    g_test_add_func("/references/shipped-scenes-come-apart", test_shipped_scenes_come_apart);
    g_test_add_func("/references/step-without-the-ball", test_a_step_without_the_ball_has_no_spring);
    return g_test_run();
}
