#include "lab/marking/marking.h"

#include "lab/marking/copy.h"
#include "lab/marking/kept.h"

#include <glib/gi18n.h>

/* What stays the same from one student to the next. */
typedef struct {
    CaromAnswerKey key; /* the last student's */
    guint step;
    gboolean is_reported;
} Question;

static GArray *list_questions(const CaromMarking *self)
{
    const CaromLesson *lesson = self->lesson->lesson;
    GArray *questions = g_array_new(FALSE, FALSE, sizeof(Question));
    for (guint step = 1; step <= lesson->step_count; step++) {
        for (guint i = 0; i < lesson->steps[step - 1].ask_count; i++) {
            g_ptr_array_add(self->asks, &lesson->steps[step - 1].asks[i]);
            g_array_append_vals(questions, &(Question){.step = step}, 1);
        }
    }
    return questions;
}

/* A fault in a mistake's formula still leaves the right value to mark by. */
static void work_out(const CaromMarking *self, const CaromScene *scene, const CaromExercise *ask,
                     Question *question)
{
    g_autoptr(GError) error = NULL;
    if (scene && carom_key_work_out(scene, ask, &question->key, &error))
        return;
    CaromExercise bare = *ask;
    bare.mistake_count = 0;
    if (!scene || !carom_key_work_out(scene, &bare, &question->key, NULL))
        question->key.value = NAN;
    for (guint i = 0; i < CAROM_MOST_MISTAKES; i++)
        question->key.mistakes[i] = NAN;
    const char *cause = error ? error->message : _("the formula gives no number");
    g_autofree char *prefix = g_strconcat(ask->id, ": ", NULL);
    if (!question->is_reported)
        carom_problems_add(
            self->problems, CAROM_FAULTY_FORMULA, ask->id,
            isnan(question->key.value)
                ? _("the right value cannot be worked out, so answers are left for you to mark: %s")
                : _("a mistake’s value cannot be worked out, though the marks stand: %s"),
            cause + (g_str_has_prefix(cause, prefix) ? strlen(prefix) : 0));
    question->is_reported = TRUE;
}

static void judge_student(const CaromMarking *self, guint student, GArray *questions)
{
    const CaromWork *work = &carom_marking_entry(self, student)->hand_in->scene->work;
    gboolean has_own_key = student == 0 || self->lesson->lesson->has_unknowns;
    g_autoptr(CaromScene) scene = NULL;
    for (guint i = 0; i < questions->len; i++) {
        Question *question = &g_array_index(questions, Question, i);
        const CaromExercise *ask = carom_marking_ask(self, i);
        if (ask->kind != CAROM_WANTS_NUMBER) {
            question->key.value = NAN;
        } else if (has_own_key) {
            if (!scene || scene->step != question->step) {
                g_clear_pointer(&scene, carom_scene_free);
                scene = carom_scene_for_key(self->lesson, question->step, work->name);
            }
            work_out(self, scene, ask, question);
        }
        const char *text = carom_work_answer(work, ask->id);
        *carom_marking_answer(self, (CaromPlace){student, i}) = (CaromMarkedAnswer){
            text, question->key.value, carom_judge(ask, &question->key, text, work->point, NULL),
            CAROM_NO_MARK, CAROM_NO_MARK};
    }
}

static gboolean has_id(gconstpointer ask, gconstpointer id)
{
    return g_str_equal(((const CaromExercise *)ask)->id, id);
}

static gboolean has_key(gconstpointer entry, gconstpointer key)
{
    return g_str_equal(((const CaromEntry *)entry)->key, key);
}

static void take_kept_mark(const CaromMarking *self, CaromKeptMark kept)
{
    g_autofree char *key = carom_name_key(kept.name);
    CaromPlace place;
    if (!g_str_equal(kept.lesson, self->lesson->lesson->id) ||
        !g_ptr_array_find_with_equal_func(self->asks, kept.question, has_id, &place.question) ||
        !g_ptr_array_find_with_equal_func(self->entries, key, has_key, &place.student))
        return;
    CaromMarkedAnswer *answer = carom_marking_answer(self, place);
    gboolean holds = g_strcmp0(kept.answer, answer->text) == 0 &&
                     kept.out_of == carom_marking_ask(self, place.question)->marks;
    answer->teachers_mark = holds ? kept.mark : CAROM_NO_MARK;
    answer->outdated_mark = holds ? CAROM_NO_MARK : kept.mark;
    g_free(answer->outdated_text);
    answer->outdated_text = holds ? NULL : g_strdup(kept.answer);
}

static void take_kept_marks(const CaromMarking *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) kept = carom_kept_read(self->folder, &error);
    if (!kept)
        carom_problems_add(
            self->problems, CAROM_MARKS_UNREAD, CAROM_KEPT_MARKS_FILE,
            _("your own marks cannot be read, and are not used; mend the file, or move it away: %s"),
            error->message);
    for (gsize i = 0; i < carom_kept_count(kept); i++)
        take_kept_mark(self, carom_kept_get(kept, i));
}

CaromMarking *carom_marking_new(const CaromScene *lesson, GFile *folder, CaromProgressFunc progress,
                                gpointer data, GCancellable *cancellable, GError **error)
{
    if (!carom_check_teachers_lesson(lesson, error))
        return NULL;
    g_autoptr(CaromMarking) self = g_new(CaromMarking, 1);
    *self = (CaromMarking){lesson, g_object_ref(folder), g_ptr_array_new(), NULL, carom_problems_new()};
    g_autoptr(GArray) questions = list_questions(self);
    self->entries = carom_folder_read(folder, lesson, self->problems, cancellable, error);
    if (!self->entries)
        return NULL;
    self->answers = g_new0(CaromMarkedAnswer, (gsize)self->entries->len * questions->len + 1);
    for (guint student = 0; student < self->entries->len; student++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        judge_student(self, student, questions);
        if (progress)
            progress((student + 1.0) / self->entries->len, data);
    }
    take_kept_marks(self);
    return g_steal_pointer(&self);
}

void carom_marking_free(CaromMarking *self)
{
    for (gsize i = 0; self->answers && i < (gsize)self->entries->len * self->asks->len; i++)
        g_free(self->answers[i].outdated_text);
    g_free(self->answers);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    g_ptr_array_unref(self->asks);
    g_ptr_array_unref(self->problems);
    g_object_unref(self->folder);
    g_free(self);
}

int carom_marking_mark(const CaromMarking *self, CaromPlace place)
{
    const CaromMarkedAnswer *answer = carom_marking_answer(self, place);
    int most = (int)carom_marking_ask(self, place.question)->marks;
    if (answer->teachers_mark != CAROM_NO_MARK)
        return answer->teachers_mark;
    if (answer->judgement.verdict == CAROM_FOR_THE_TEACHER && most > 0)
        return CAROM_NO_MARK;
    return answer->judgement.verdict == CAROM_RIGHT ? most : 0;
}

gboolean carom_marking_give(CaromMarking *self, CaromPlace place, int mark, GError **error)
{
    const CaromExercise *ask = carom_marking_ask(self, place.question);
    g_return_val_if_fail(mark >= CAROM_NO_MARK && mark <= (int)ask->marks, FALSE);
    CaromMarkedAnswer *answer = carom_marking_answer(self, place);
    CaromKeptMark kept = {self->lesson->lesson->id,
                          carom_marking_entry(self, place.student)->hand_in->scene->work.name,
                          ask->id,
                          answer->text,
                          mark,
                          ask->marks};
    if (!carom_kept_store(self->folder, kept, error))
        return FALSE;
    answer->teachers_mark = mark;
    answer->outdated_mark = CAROM_NO_MARK;
    g_clear_pointer(&answer->outdated_text, g_free);
    return TRUE;
}

gboolean carom_marking_is_waiting(const CaromMarking *self, CaromPlace place)
{
    return carom_marking_mark(self, place) == CAROM_NO_MARK ||
           carom_marking_answer(self, place)->outdated_text;
}

gboolean carom_marking_find_waiting(const CaromMarking *self, CaromPlace *place)
{
    guint students = self->entries->len;
    guint count = students * self->asks->len;
    for (guint i = 1; i <= count; i++) {
        guint index = (place->question * students + place->student + i) % count;
        CaromPlace next = {index % students, index / students};
        if (carom_marking_is_waiting(self, next)) {
            *place = next;
            return TRUE;
        }
    }
    return FALSE;
}
