/* Nothing that a user has set is dropped by editing, writing a lesson or saving. */
#include "documents.h"

#include "lab/document/document.h"
#include "scene/edit/commands.h"
#include "support/scenes.h"

#define WHOLE (CAROM_WHOLE_SCENE)
#define THREE_BALLS "'balls': [{'position': [1, 1]}, {'position': [2, 1]}, {'position': [3, 1], 'mass': 7}]"

static void test_added_balls_survive_the_editor(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(shipped_scene("soft-balls"));
    set(document, "ball_count", 130);
    g_autofree char *before = save(document);
    carom_document_set_saved(document, TRUE);
    CaromEdit edit = begin_edit(document, WHOLE);
    g_assert_cmpuint(carom_draft_count(edit.draft, CAROM_KIND_BALL), ==, 130);
    finish_edit(document, &edit);
    g_autofree char *after = save(document);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_SAVED);
    g_autoptr(json_t) saved = saved_draft(document);
    g_assert_cmpuint(json_array_size(carom_draft_get(saved, "balls")), ==, 130);
    assert_holds(saved, "carom", "1");
    carom_document_reset(document);
    g_assert_cmpfloat(get(document, "ball_count"), ==, 10);
}

static void test_balls_that_are_put_away_stay(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(THREE_BALLS));
    set(document, "ball_count", 1);
    g_autoptr(json_t) lowered = saved_draft(document);
    assert_holds(lowered, "carom", "2");
    g_autoptr(CaromDocument) again = reopen(document);
    g_assert_cmpfloat(get(again, "ball_count"), ==, 1);
    set(again, "ball_count", 3);
    g_assert_cmpfloat(get(again, "balls[2].mass"), ==, 7);
    g_autoptr(json_t) raised = saved_draft(again);
    g_autoptr(json_t) original = carom_scene_draft(carom_document_scene(document));
    g_assert_true(json_equal(raised, original));
}

static void test_the_editor_shows_every_ball(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(THREE_BALLS));
    set(document, "ball_count", 1);
    CaromEdit edit = begin_edit(document, (CaromThing){CAROM_KIND_BALL, 2});
    g_assert_cmpfloat(get(document, "ball_count"), ==, 3);
    carom_edit_move(&edit, vec(3, 2), (CaromSnap){0});
    finish_edit(document, &edit);
    g_assert_cmpfloat(get(document, "ball_count"), ==, 1);

    edit = begin_edit(document, WHOLE);
    carom_edit_add(&edit, carom_kind(CAROM_KIND_BALL)->tools, (CaromStroke){{{1, 2}}});
    finish_edit(document, &edit);
    g_assert_cmpfloat(get(document, "ball_count"), ==, 4);
}

static void test_a_rail_that_is_off_stays(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(shipped_scene("back-and-forth"));
    CaromSliders sliders = carom_run_sliders(carom_document_run(document));
    sliders.on_rails = FALSE;
    g_assert_true(carom_document_set_sliders(document, &sliders, NULL));
    g_autoptr(CaromDocument) again = reopen(document);
    CaromRun *run = carom_document_run(again);
    g_assert_cmpint(carom_model_ball(carom_run_state(run), 0)->guide, ==, CAROM_GUIDE_NONE);
    set_on_rails(run, TRUE);
    g_assert_cmpint(carom_model_ball(carom_run_state(run), 0)->guide, ==, CAROM_GUIDE_X);
}

static void test_a_new_lesson_takes_the_scene_as_it_is_set(void)
{
    for (int writes = 0; writes < 2; writes++) {
        g_autoptr(CaromDocument) document = carom_document_new(shipped_scene("two-balls"));
        show(document, CAROM_SHOW_TRAILS, TRUE);
        set(document, "elasticity", 0.5);
        carom_document_begin_writing(document);
        if (writes)
            change_lesson(document, (CaromLessonChange){CAROM_WRITE_QUESTION, .text = "Why?"});
        g_assert_true(carom_document_end_writing(document, NULL));
        carom_document_start_over(document);
        g_autoptr(json_t) saved = saved_draft(document);
        assert_holds(saved, "elasticity", "0.5");
        assert_holds(saved, "show.trails", "true");
    }
}

static void test_what_a_secret_censors_stays(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(
        THREE_BALLS ", 'show': {'forces': true}, 'lesson': {'hidden_masses': [2]}, 'display': {'graphs': ["
                    "{'kind': 'energy'}, {'curves': [{'quantity': 'px', 'ball': '2'}, {'quantity': 'x', "
                    "'ball': '2'}]}]}"));
    g_autoptr(json_t) original = carom_scene_draft(carom_document_scene(document));
    g_autoptr(json_t) untouched = saved_draft(document);
    g_assert_true(json_equal(untouched, original));

    carom_document_begin_writing(document);
    g_assert_false(shows(document, CAROM_SHOW_FORCES));
    show(document, CAROM_SHOW_GRID, TRUE);
    CaromRun *run = carom_document_run(document);
    CaromDisplay display = *carom_run_display(run);
    g_assert_cmpuint(display.plot_count, ==, 1);
    display.plots[display.plot_count++] =
        (CaromPlot){CAROM_PLOT_CURVES, FALSE, {CAROM_TIME}, 1, {{CAROM_SPEED, CAROM_KIND_BALL, 0}}};
    carom_run_set_display(run, &display);
    g_autoptr(json_t) saved = saved_draft(document);
    assert_holds(saved, "show", "{'forces': true, 'grid': true}");
    assert_holds(saved, "display.graphs[0].curves[0].quantity", "'px'");
    assert_holds(saved, "display.graphs[2].kind", "'energy'");

    change_lesson(document, (CaromLessonChange){CAROM_SET_HIDDEN_THING, 2, FALSE, .of = CAROM_KIND_BALL});
    g_assert_true(shows(document, CAROM_SHOW_FORCES));
}

static void test_new_edges_move_a_ball_inside(void)
{
    g_autoptr(CaromDocument) document =
        carom_document_new(scene_from("'box': {'edges': 'open'}, 'balls': [{'position': [2, 0]}]"));
    CaromSliders sliders = carom_run_sliders(carom_document_run(document));
    sliders.settings.edges[CAROM_Y] = CAROM_EDGE_WALLS;
    g_assert_true(carom_document_set_sliders(document, &sliders, NULL));
    g_autoptr(CaromDocument) again = reopen(document);
    g_assert_cmpfloat_with_epsilon(get(again, "balls[0].position[1]"), 0.1, 1e-12);
}

static void test_an_ignored_key_does_not_come_alive(void)
{
    g_autofree char *text =
        scene_text("'on_rails': false, 'balls': [{'position': [1, 1], 'guide': 'x'}, {'position': [2, 2]}]");
    g_autoptr(CaromDocument) document = carom_document_new(parse(text, (CaromReadOptions){0}));
    g_assert_nonnull(strstr(carom_document_scene(document)->warnings->pdata[0], "needs version 2"));
    g_autoptr(json_t) untouched = saved_draft(document);
    assert_holds(untouched, "on_rails", "false");
    assert_holds(untouched, "carom", "1");

    set(document, "ball_count", 1);
    const char *notice = NULL;
    g_free(carom_document_write(document, &notice, NULL));
    g_assert_nonnull(notice);
    g_autoptr(CaromDocument) again = reopen(document);
    g_assert_true(carom_run_sliders(carom_document_run(again)).on_rails);
    g_autoptr(json_t) saved = saved_draft(document);
    assert_holds(saved, "on_rails (ignored)", "false");
}

static void test_what_counts_as_unsaved(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from("'gravity': 3, " THREE_BALLS));
    set(document, "gravity", 4);
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_PLAYED_WITH);
    set(document, "gravity", 3);
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_SAVED);
    set(document, "balls[0].mass", 2);
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_PLAYED_WITH);
    carom_document_undo(document);
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_SAVED);
}

static void test_a_slider_is_undone_without_restarting(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from("'gravity': 3, " THREE_BALLS));
    carom_run_advance(carom_document_run(document), 0.25, CAROM_NO_DEADLINE);
    for (int gravity = 4; gravity < 9; gravity++)
        set(document, "gravity", gravity);
    carom_document_undo(document);
    g_assert_cmpfloat(get(document, "gravity"), ==, 3);
    g_assert_cmpfloat(carom_run_time(carom_document_run(document)), ==, 0.25);
    g_assert_false(carom_document_can_undo(document));
}

/* The window leaves the first half to a thread, and meanwhile the user may move a slider. */
static void test_editing_begins_from_the_present(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(THREE_BALLS));
    CaromSnapshot *stale = carom_document_snapshot(document);
    set(document, "ball_count", 5);
    g_assert_false(carom_document_stands_as(document, stale));
    carom_snapshot_free(stale);

    CaromSnapshot *fresh = carom_document_snapshot(document);
    g_assert_true(carom_document_stands_as(document, fresh));
    carom_document_begin_editing_as(document, carom_snapshot_scene_to_edit(fresh, NULL));
    carom_snapshot_free(fresh);
    g_assert_cmpuint(carom_document_scene(document)->listed[CAROM_KIND_BALL], ==, 5);
    carom_document_end_editing(document);
    g_assert_cmpfloat(get(document, "ball_count"), ==, 5);
    carom_document_undo(document);
    g_assert_cmpfloat(get(document, "ball_count"), ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/losses/added-balls", test_added_balls_survive_the_editor);
    g_test_add_func("/losses/balls-put-away", test_balls_that_are_put_away_stay);
    g_test_add_func("/losses/editor-shows-all", test_the_editor_shows_every_ball);
    g_test_add_func("/losses/rail", test_a_rail_that_is_off_stays);
    g_test_add_func("/losses/new-lesson", test_a_new_lesson_takes_the_scene_as_it_is_set);
    g_test_add_func("/losses/censored", test_what_a_secret_censors_stays);
    g_test_add_func("/losses/new-edges", test_new_edges_move_a_ball_inside);
    g_test_add_func("/losses/ignored-key", test_an_ignored_key_does_not_come_alive);
    g_test_add_func("/losses/unsaved", test_what_counts_as_unsaved);
    g_test_add_func("/losses/undo-slider", test_a_slider_is_undone_without_restarting);
    g_test_add_func("/losses/editing-begins-from-the-present", test_editing_begins_from_the_present);
    return g_test_run();
}
