/* Seeded runs of all that a user can do to a document, after which nothing may have been lost. */
#include "documents.h"

#include "lab/document/document.h"
#include "lab/run/timeline.h"
#include "scene/draft/layers.h"
#include "scene/edit/commands.h"
#include "scene/edit/notebook.h"
#include "scene/edit/sliders.h"
#include "scene/locks.h"
#include "scene/read/parse.h"
#include "support/invent.h"
#include "support/measure.h"
#include "support/scenes.h"

enum { ACTIONS = 30 };

typedef struct {
    CaromDocument *document;
    GRand *rand;
} User;

static guint below(const User *user, guint end)
{
    return (guint)g_rand_int_range(user->rand, 0, (gint32)MAX(end, 1));
}

static CaromVec place(const User *user)
{
    CaromVec size = carom_document_scene(user->document)->model->settings.size;
    double x = g_rand_double(user->rand);
    return vec_times(size, vec(x, g_rand_double(user->rand)));
}

/* Any of these may be refused, as a user's attempt may be. */
static void move_slider(const User *user)
{
    CaromParameterId id = below(user, CAROM_PARAMETERS);
    CaromRange usual = carom_parameter(id)->usual;
    carom_document_set(user->document, (CaromSetting){carom_parameter(id)},
                       g_rand_double_range(user->rand, usual.least, usual.most), NULL);
}

static void count_balls(const User *user)
{
    carom_document_set(user->document, (CaromSetting){carom_ball_count_property()}, below(user, 14), NULL);
}

static void type_setting(const User *user)
{
    CaromKindId kind = below(user, CAROM_KINDS);
    guint count = 0;
    while (carom_kind(kind)->properties[count].key)
        count++;
    CaromSetting setting = {&carom_kind(kind)->properties[below(user, count)], {kind}};
    double value = setting.property->type == CAROM_TYPE_WHOLE ? below(user, 9)
                                                              : g_rand_double_range(user->rand, 0.05, 0.5);
    if (carom_property_is_setting(setting.property))
        carom_document_set(user->document, setting, value, NULL);
}

static void flip_switch(const User *user)
{
    CaromSliders sliders = carom_run_sliders(carom_document_run(user->document));
    guint which = below(user, 5);
    if (which < CAROM_AXES)
        sliders.settings.edges[which] = below(user, 3);
    else if (which == 2)
        sliders.settings.contact = below(user, 2);
    else if (which == 3)
        sliders.on_rails = !sliders.on_rails;
    else if (carom_document_scene(user->document)->sliders.following)
        sliders.following = !sliders.following;
    carom_document_set_sliders(user->document, &sliders, NULL);
}

static void arrange(const User *user)
{
    CaromRun *run = carom_document_run(user->document);
    CaromDisplay display = *carom_run_display(run);
    guint which = below(user, 6);
    if (which == 0)
        display.view = (CaromZoom){below(user, 3), place(user)};
    else if (which == 1)
        display.ruler[1] = place(user);
    else if (which == 2)
        display.span = 1 + below(user, 9);
    else if (which == 3)
        display.plots[0] = (CaromPlot){
            CAROM_PLOT_CURVES, FALSE, {CAROM_TIME}, 1, {{below(user, 2) ? CAROM_SPEED : CAROM_KINETIC}}};
    else
        display.shows[below(user, CAROM_SWITCHES)] ^= 1;
    carom_run_set_display(run, &display);
    carom_document_note_display(user->document);
}

static void play(const User *user)
{
    carom_document_end_editing(user->document);
    CaromRun *run = carom_document_run(user->document);
    carom_run_advance(run, carom_run_time(run) + 0.01, CAROM_NO_DEADLINE);
    if (below(user, 3) == 0)
        carom_run_restart(run);
}

static void edit(const User *user)
{
    if (!carom_document_begin_editing(user->document, NULL))
        return;
    g_auto(CaromEdit) edit = begin_edit(user->document, CAROM_WHOLE_SCENE);
    CaromKindId kind = CAROM_KIND_BALL + below(user, CAROM_KINDS - 1);
    guint count = carom_draft_count(edit.draft, kind);
    edit.thing = (CaromThing){kind, below(user, count)};
    CaromThing body = {carom_draft_count(edit.draft, CAROM_KIND_BALL) > 0 ? CAROM_KIND_BALL
                                                                          : CAROM_KIND_SCENE};
    guint which = count > 0 ? below(user, 4) : 0;
    if (which == 0)
        carom_edit_add(&edit, carom_kind(kind)->tools,
                       (CaromStroke){.places[1] = place(user), .things[0] = body, .is_anywhere = TRUE});
    else if (which == 1)
        carom_edit_delete(&edit);
    else if (which == 2)
        carom_edit_move(&edit, place(user), (CaromSnap){0});
    else
        carom_edit_duplicate(&edit);
    carom_document_edit(user->document, &edit, FALSE, NULL);
    if (below(user, 2))
        carom_document_end_editing(user->document);
}

static void record(const User *user)
{
    const CaromScene *scene = carom_document_scene(user->document);
    CaromTrial trial = {{g_rand_double(user->rand)}};
    CaromScene *changed = scene->notebook->column_count > 0
                              ? carom_notebook_add_trials(scene, &trial, 1, NULL)
                              : carom_notebook_add_column(scene, &(CaromColumn){CAROM_READ_RULER}, NULL);
    carom_document_set_notebook(user->document, changed);
}

static void write_lesson(const User *user)
{
    const CaromScene *scene = carom_document_scene(user->document);
    if (!scene->for_author || below(user, 6) == 0) {
        if (scene->for_author)
            carom_document_end_writing(user->document, NULL);
        else if (below(user, 2))
            carom_document_begin_writing(user->document);
        return;
    }
    const CaromLessonChange changes[] = {
        {CAROM_WRITE_QUESTION, .text = "What next?"},
        {CAROM_ADD_STEP},
        {CAROM_SET_HIDDEN_SETTING, CAROM_DRAG, (gboolean)below(user, 2)},
        {CAROM_SET_LOCK, below(user, CAROM_LOCKS), TRUE},
        {CAROM_ADD_ASK, CAROM_WANTS_NUMBER},
        {CAROM_MOVE_STEP},
        {CAROM_REMOVE_STEP},
        {CAROM_CLEAR_SETUP},
    };
    carom_document_change_lesson(user->document, changes[below(user, scene->step > 0 ? 8 : 4)], FALSE, NULL);
}

static void write_work(const User *user)
{
    static const char *const texts[] = {"Ada", "2", "Grace"};
    CaromWorkPart part = below(user, CAROM_WORK_ANSWER + 1);
    const char *text = texts[below(user, G_N_ELEMENTS(texts))];
    if (carom_scene_layer(carom_document_scene(user->document)) == CAROM_LAYER_STUDENT)
        carom_document_write_work(user->document, part, part == CAROM_WORK_ANSWER ? "q" : "", text, NULL);
}

static void change_step(const User *user)
{
    const CaromLesson *lesson = carom_document_scene(user->document)->lesson;
    if (lesson)
        carom_document_go_to(user->document, below(user, lesson->step_count + 1), NULL);
}

static void go_back(const User *user)
{
    static void (*const ways[])(CaromDocument *) = {carom_document_reset, carom_document_undo,
                                                    carom_document_undo, carom_document_redo,
                                                    carom_document_start_over};
    guint which = below(user, G_N_ELEMENTS(ways) + 1);
    if (which < G_N_ELEMENTS(ways))
        ways[which](user->document);
    else
        carom_document_start_here(user->document, NULL);
}

static void act(const User *user)
{
    static void (*const actions[])(const User *) = {
        move_slider, count_balls, type_setting, flip_switch,  arrange,     arrange, play,
        edit,        record,      write_lesson, write_lesson, change_step, go_back, write_work};
    /* Undoing goes back to the source, which shares its things with the drafts that are made from it. */
    g_autoptr(CaromSceneSource) source = carom_scene_source_ref(carom_document_scene(user->document)->source);
    carom_scene_source_keep_parsed(source);
    g_autoptr(json_t) shared = carom_scene_source_draft(source, NULL, NULL);
    g_autoptr(json_t) apart = json_deep_copy(shared);
    actions[below(user, G_N_ELEMENTS(actions))](user);
    g_assert_true(json_equal(shared, apart));
}

static void assert_opens_the_same(CaromDocument *document, const char *text)
{
    carom_document_end_editing(document);
    const CaromScene *scene = carom_document_scene(document);
    g_autoptr(CaromDocument) again = carom_document_new(parse(text, carom_scene_options(scene)));
    const CaromRun *run = carom_document_run(document);
    const CaromRun *reopened = carom_document_run(again);

    /* Ball count may have reached more balls in a running scene than there is room for at its start. */
    CaromSliders sliders = carom_run_sliders(run);
    g_autoptr(CaromModel) first = carom_scene_first_state(scene, &sliders);
    sliders.ball_count = first->balls->len;
    CaromSliders read = carom_run_sliders(reopened);
    g_assert_true(carom_sliders_equal(&sliders, &read));
    assert_same_motion(first, carom_run_state(reopened));
    g_assert_cmpuint(first->springs->len, ==, carom_run_state(reopened)->springs->len);
    g_assert_cmpuint(carom_display_difference(carom_run_arrangement(run), carom_run_arrangement(reopened)),
                     ==, CAROM_PART_NONE);
    const CaromWork *work = &carom_run_scene(reopened)->work;
    g_assert_cmpstr(work->name, ==, scene->work.name);
    g_assert_cmpstr(work->prediction, ==, scene->work.prediction);
    g_assert_cmpstr(carom_work_answer(work, "q"), ==, carom_work_answer(&scene->work, "q"));
    g_assert_false(scene->for_author && work->exists);
    const GArray *trials = carom_run_scene(reopened)->notebook->trials;
    g_assert_cmpuint(trials->len, ==, scene->notebook->trials->len);
    for (guint i = 0; i < trials->len; i++)
        g_assert_cmpfloat(g_array_index(trials, CaromTrial, i).cells[0], ==,
                          g_array_index(scene->notebook->trials, CaromTrial, i).cells[0]);
}

/* All but what a student may change. */
static json_t *lesson_in(const char *text)
{
    json_t *draft = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    json_object_del(draft, CAROM_STUDENT_KEY);
    json_object_del(draft, "notebook");
    json_object_del(draft, "work");
    json_object_del(draft, "carom");
    return draft;
}

static CaromScene *choose_scene(guint32 seed)
{
    static const char *const names[] = {"soft-balls",      "spring-chain", "back-and-forth", "hookes-law",
                                        "period-and-mass", "rolling-race", "double-pendulum"};
    return seed % 3 == 0 ? invent_scene(seed, WITH_EVERYTHING, 6)
                         : shipped_scene(names[seed / 3 % G_N_ELEMENTS(names)]);
}

/* A lesson is given a random id with its first question. */
static void assert_same_but_for_ids(const char *text, const char *other)
{
    g_autoptr(GRegex) id = g_regex_new("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", 0, 0, NULL);
    g_autofree char *first = g_regex_replace_literal(id, text, -1, 0, "", 0, NULL);
    g_autofree char *second = g_regex_replace_literal(id, other, -1, 0, "", 0, NULL);
    g_assert_cmpstr(first, ==, second);
}

/* The first user saves after every action, and the second only at the end. */
static void try_seed(guint32 seed)
{
    g_autoptr(CaromDocument) saver = carom_document_new(choose_scene(seed));
    g_autoptr(CaromDocument) other = carom_document_new(choose_scene(seed));
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GRand) same_rand = g_rand_new_with_seed(seed);
    g_autofree char *text = save(saver);
    for (int i = 0; i < ACTIONS; i++) {
        gboolean was_student = carom_scene_layer(carom_document_scene(saver)) == CAROM_LAYER_STUDENT;
        g_autoptr(json_t) before = lesson_in(text);
        act(&(User){saver, rand});
        act(&(User){other, same_rand});
        g_free(text);
        text = save(saver);
        carom_document_set_saved(saver, TRUE);
        g_autoptr(json_t) after = lesson_in(text);
        if (was_student && carom_scene_layer(carom_document_scene(saver)) == CAROM_LAYER_STUDENT &&
            !carom_document_can_redo(saver))
            g_assert_true(json_equal(before, after));
    }
    g_autofree char *other_text = save(other);
    assert_same_but_for_ids(text, other_text);
    assert_same_motion(carom_run_state(carom_document_run(saver)),
                       carom_run_state(carom_document_run(other)));
    assert_opens_the_same(saver, text);
}

static void test_saving(void)
{
    Seeds seeds = seeds_to_try(60, 5000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_test_message("seed %u", seed);
        try_seed(seed);
    }
}

/* Undo passes over the view, wherever in the file it has come to lie. */
static void drop_views(json_t *value) // NOLINT(misc-no-recursion): no deeper than the file.
{
    for (gsize i = 0; i < json_array_size(value); i++)
        drop_views(json_array_get(value, i));
    json_object_del(value, "view");
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
        drop_views(json_object_iter_value(entry));
}

static void assert_same_steps(json_t *one, json_t *other)
{
    drop_views(one);
    drop_views(other);
    const json_t *steps = carom_draft_get(one, "lesson.steps");
    g_assert_cmpuint(json_array_size(steps), ==, json_array_size(carom_draft_get(other, "lesson.steps")));
    for (guint step = 0; step <= json_array_size(steps); step++) {
        CaromReadOptions options = {.separate = TRUE, .step = step};
        g_autoptr(CaromScene) a = carom_draft_read(one, options, NULL);
        g_autoptr(CaromScene) b = carom_draft_read(other, options, NULL);
        assert_same_motion(a->model, b->model);
        g_assert_true(carom_sliders_equal(&a->sliders, &b->sliders));
        g_assert_cmpuint(carom_display_difference(&a->display, &b->display), ==, CAROM_PART_NONE);
        g_assert_cmpuint(a->notebook->trials->len, ==, b->notebook->trials->len);
        g_assert_cmpuint(a->notebook->column_count, ==, b->notebook->column_count);
        g_assert_cmpstr(a->work.name, ==, b->work.name);
        g_assert_cmpstr(a->lesson ? a->lesson->question : NULL, ==, b->lesson ? b->lesson->question : NULL);
    }
}

static void test_undoing(void)
{
    Seeds seeds = seeds_to_try(60, 5000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(CaromDocument) document = carom_document_new(choose_scene(seed));
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(json_t) first = saved_draft(document);
        for (int i = 0; i < ACTIONS; i++)
            act(&(User){document, rand});
        g_autoptr(json_t) last = saved_draft(document);
        guint count = 0;
        for (; carom_document_can_undo(document); count++)
            carom_document_undo(document);
        g_autoptr(json_t) undone = saved_draft(document);
        assert_same_steps(undone, first);
        g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_SAVED);
        while (count-- > 0)
            carom_document_redo(document);
        g_autoptr(json_t) redone = saved_draft(document);
        assert_same_steps(redone, last);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/actions/saving", test_saving);
    g_test_add_func("/actions/undoing", test_undoing);
    return g_test_run();
}
