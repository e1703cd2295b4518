/* The changes that a teacher makes to a lesson. */
#pragma once

#include "scene/scene.h"

/* "The step" is the one that the scene is at. */
typedef enum {
    CAROM_WRITE_QUESTION,    /* `text` */
    CAROM_WRITE_EXPLANATION, /* `text` */
    CAROM_WRITE_CHOICE,      /* `text`, for choice `number`, from 0 */
    CAROM_ADD_CHOICE,
    CAROM_REMOVE_CHOICE, /* `number` */
    CAROM_SET_ANSWER,    /* choice `number` is the right one if `on`; otherwise none is */
    CAROM_ADD_STEP,      /* after the step, with the same set-up */
    CAROM_REMOVE_STEP,
    CAROM_MOVE_STEP,     /* later if `on`; otherwise earlier */
    CAROM_WRITE_STEP,    /* `text` */
    CAROM_SET_PAGE,      /* `number`, a CaromToolPage */
    CAROM_SET_KEEPS_RUN, /* `on` */
    CAROM_SET_PAUSE,     /* `time` */
    CAROM_CLEAR_SETUP,
    /* These four hold for the step, or at the question for the whole lesson. Undoing one lifts it from both.
     */
    CAROM_SET_LOCK,           /* `number`, from locks.h, if `on` */
    CAROM_SET_HIDDEN_SETTING, /* `number`, a CaromParameterId */
    CAROM_SET_HIDDEN_MASS,    /* `number`, a ball's serial */
    CAROM_SET_HIDDEN_SPRING,  /* `number`, its index */
    CAROM_REMOVE_LESSON,
} CaromLessonChangeKind;

typedef struct {
    CaromLessonChangeKind kind;
    guint number;
    gboolean on;
    const char *text;
    double time;
} CaromLessonChange;

/* The new scene is at the step that the change leads to. A scene with no lesson gains one. */
CaromScene *carom_lesson_change(const CaromScene *scene, CaromLessonChange change, GError **error);

/* How the window stands. */
typedef struct {
    const CaromSettings *settings;
    const CaromDisplay *display;
    double speed;
    gboolean pauses_at_impacts;
} CaromPresent;

/* Makes that the set-up of the step, or at the question the scene's own. */
CaromScene *carom_lesson_use_present(const CaromScene *scene, CaromPresent present, GError **error);
