/* Whatever takes or adds energy is in view: as one of the sliders that are never folded away, or as a note.
 */
#include "draw/picture.h"
#include "draw/stage/captions.h"
#include "draw/stage/stage.h"
#include "lab/run/relevance.h"
#include "scene/draft/layers.h"
#include "scene/read/parse.h"
#include "support/scenes.h"

static gboolean has_note(const CaromRun *run, const char *words)
{
    CaromLook look = {.theme = carom_theme_light()};
    Stage stage = stage_of(NULL, run, &look, carom_picture_layout(run, &look, vec(800, 700)).view, NULL);
    g_autoptr(GPtrArray) notes = list_notes(&stage);
    for (guint i = 0; i < notes->len; i++)
        if (g_strrstr(g_ptr_array_index(notes, i), words))
            return TRUE;
    return FALSE;
}

/* A slider that is dimmed, or whose value is hidden, explains nothing. */
static void turn_off_if_shown(CaromRun *run, CaromParameterId id, double lossless)
{
    if (!carom_why_parameter_is_idle(carom_run_state(run), id) && !carom_run_scene(run)->secrets.hidden[id])
        set_parameter(run, id, lossless);
}

static void check_stage(CaromScene *scene)
{
    g_autoptr(CaromRun) run = carom_run_new(scene);
    turn_off_if_shown(run, CAROM_ELASTICITY, 1);
    turn_off_if_shown(run, CAROM_FRICTION, 0);
    turn_off_if_shown(run, CAROM_DRAG, 0);
    turn_off_if_shown(run, CAROM_QUADRATIC_DRAG, 0);
    carom_run_skip_to(run, scene->model->balls->len > 100 ? 1 : 25);
    CaromTotals totals = carom_run_totals(run);
    double noise = 1e-9 * (totals.kinetic + totals.elastic + fabs(totals.gravitational));
    if (!has_note(run, "damped"))
        g_assert_cmpfloat(totals.drag_heat, <=, noise);
    if (!has_note(run, "Impacts take") && !has_note(run, "on a string") && !has_note(run, "Sticky"))
        g_assert_cmpfloat(totals.impact_heat, <=, noise);
    if (!has_note(run, "Friction between"))
        g_assert_cmpfloat(totals.friction_heat, <=, noise);
    if (!has_note(run, "driven") && !has_note(run, "motor"))
        g_assert_cmpfloat(fabs(totals.work), <=, noise);
}

static void test_shipped_scenes(void)
{
    g_autoptr(GDir) folder = g_dir_open(g_test_get_filename(G_TEST_DIST, "data", "scenes", NULL), 0, NULL);
    guint count = 0;
    for (const char *file = g_dir_read_name(folder); file; file = g_dir_read_name(folder)) {
        if (!g_str_has_suffix(file, ".carom"))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".carom"));
        g_autoptr(CaromScene) scene = shipped_scene(name);
        for (guint step = 0; step <= (scene->lesson ? scene->lesson->step_count : 0); step++) {
            g_test_message("%s, step %u", name, step);
            check_stage(carom_scene_at_step(scene, step));
        }
        count++;
    }
    g_assert_cmpuint(count, >, 0);
}

static void test_dampers_and_drives_are_noted(void)
{
    for (int on = 0; on < 2; on++) {
        g_autoptr(CaromRun) run = run_from(
            "'anchors': [{'id': 'a', 'position': [1, 1], 'drive': {'amplitude': [%d, 0], 'frequency': 1.5}}],"
            "'balls': [{'position': [3, 1]}], 'springs': [{'from': 'a', 'to': 0, 'damping': %d}]",
            on, on);
        g_assert_cmpint(has_note(run, "1 spring is damped"), ==, on);
        g_assert_cmpint(has_note(run, "driven at 1.5 Hz"), ==, on);
    }
}

/* The slack is taken up after 0.5 s. */
static void test_a_snap_is_noted_once_it_takes_energy(void)
{
    for (int elasticity = 0; elasticity < 2; elasticity++) {
        g_autoptr(CaromRun) run =
            run_from(VERSION_2 "'anchors': [{'id': 'a', 'position': [1, 1]}], 'balls': [{'position': [2, 1], "
                               "'velocity': [1, 0]}],"
                               "'strings': [{'from': 'a', 'to': 0, 'slack': 0.5, 'elasticity': %d}]",
                     elasticity);
        g_assert_false(has_note(run, "Jerks"));
        carom_run_advance(run, 1, CAROM_NO_DEADLINE);
        g_assert_cmpint(has_note(run, "Jerks"), ==, elasticity == 0);
    }
}

/* The ball lands after 0.43 s. Whether the floor or the slider gives e = 0, one thing says so. */
static void test_a_surface_of_its_own_is_noted(void)
{
    for (int own = 0; own < 2; own++) {
        g_autoptr(CaromRun) run = run_from(
            VERSION_2 "'gravity': 9.81, 'elasticity': %d, 'balls': [{'position': [2, 2], 'radius': 0.1}],"
                      "'walls': [{'from': [0, 1], 'to': [4, 1] %s}]",
            own, own ? ", 'elasticity': 0" : "");
        g_assert_false(has_note(run, "Impacts take"));
        carom_run_advance(run, 1, CAROM_NO_DEADLINE);
        g_assert_cmpint(has_note(run, "Impacts take"), ==, own);
    }
}

/* The string stays slack, so it must not take the blame alone for the landing. */
static void test_a_string_is_not_blamed_for_a_surface(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2
        "'gravity': 9.81, 'balls': [{'position': [2, 2], 'radius': 0.1}],"
        "'walls': [{'from': [0, 1], 'to': [4, 1], 'elasticity': 0}],"
        "'anchors': [{'id': 'a', 'position': [1, 2]}], 'strings': [{'from': 'a', 'to': 0, 'slack': 2}]");
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    g_assert_true(has_note(run, "Impacts or jerks"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/causes/shipped-scenes", test_shipped_scenes);
    g_test_add_func("/causes/dampers-and-drives-are-noted", test_dampers_and_drives_are_noted);
    g_test_add_func("/causes/a-snap-is-noted-once-it-takes-energy",
                    test_a_snap_is_noted_once_it_takes_energy);
    g_test_add_func("/causes/a-surface-of-its-own-is-noted", test_a_surface_of_its_own_is_noted);
    g_test_add_func("/causes/a-string-is-not-blamed-for-a-surface",
                    test_a_string_is_not_blamed_for_a_surface);
    return g_test_run();
}
