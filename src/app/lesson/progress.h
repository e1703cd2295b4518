/* How far the student has come. What they have written is the document's. */
#pragma once

#include "app/session.h"

typedef enum { CAROM_PREDICT, CAROM_DO, CAROM_ANSWER, CAROM_EXPLAIN, CAROM_PHASES } CaromPhase;

/* What is being typed reaches the document at the next lull, since each change reads the lesson again. */
typedef struct {
    CaromWorkPart part;
    char *id, *text; /* NULL if nothing waits */
    guint timer;
} CaromTyping;

typedef struct {
    guint step;
    double speed;
    gboolean pauses_at_impacts;
} CaromStepClock;

/* The session says "changed" after each function below. */
typedef struct {
    CaromSession *session;
    GtkWindow *window;
    CaromPhase phase;    /* the clock stands still in the first */
    guint presented_ask; /* from 1: while presenting, the question that has taken the step's place; or 0 */
    CaromTyping typing;
    gboolean had_begun;   /* the work, when it was last looked at */
    gboolean may_write;   /* the user has said that they are the teacher */
    CaromStepClock clock; /* that was last taken from a step */
    gboolean is_setting_clock;
} CaromProgress;

/* Gives the window the actions lesson-next, lesson-previous and write-lesson. */
CaromProgress *carom_progress_new(GtkWindow *window, CaromSession *session);
void carom_progress_free(CaromProgress *self);

/* NULL at the question. */
const CaromStep *carom_progress_step(const CaromProgress *self);

static inline gboolean carom_progress_is_writing(const CaromProgress *self)
{
    return carom_session_scene(self->session)->for_author;
}

static inline gboolean carom_lesson_needs_name(const CaromLesson *lesson)
{
    return lesson->has_unknowns || lesson->is_for_marks;
}

/* Whether the question is put again after the last step. For marks, nothing would come of that. */
static inline gboolean carom_lesson_asks_again(const CaromLesson *lesson)
{
    return *lesson->question && !lesson->is_for_marks;
}

/* A part of the student's work, with what is being typed. `id` is an answer's question, or else "". */
const char *carom_progress_work(const CaromProgress *self, CaromWorkPart part, const char *id);
void carom_progress_type(CaromProgress *self, CaromWorkPart part, const char *id, const char *text);
void carom_progress_take_typing(CaromProgress *self);

/* Back to the question, with none of the student's work or changes. It asks before it drops work. */
void carom_progress_start_over(CaromProgress *self);

/* Forwards from the question commits to the prediction, and from the last step asks it again before the
 * explanation. */
void carom_progress_next(CaromProgress *self);
void carom_progress_previous(CaromProgress *self);

/* While presenting, puts the step's next question in its place. After the last, it returns FALSE and shows
 * the step again. */
gboolean carom_progress_present_ask(CaromProgress *self);

/* This is not an edit. */
void carom_progress_go_to(CaromProgress *self, guint step);

void carom_progress_set_writing(CaromProgress *self, gboolean writing);

/* Makes the change as an edit that can be undone, or says why not. Returns whether it was made. */
gboolean carom_lesson_edit(CaromProgress *self, CaromLessonChange change, gboolean continues);
