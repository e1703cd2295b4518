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
    CAROM_SET_PAUSE,     /* `value`, in seconds */
    CAROM_SET_CLOCK,     /* the speed is `value`, and it pauses at impacts if `on` */
    CAROM_CLEAR_SETUP,
    /* These three hold for the step, or at the question for the whole lesson. Undoing one lifts it from both.
     */
    CAROM_SET_LOCK,           /* `number`, from locks.h, if `on` */
    CAROM_SET_HIDDEN_SETTING, /* `number`, a CaromParameterId */
    CAROM_SET_HIDDEN_THING,   /* `number`, the serial of a thing `of` a kind that has a secret */
    CAROM_REMOVE_LESSON,
    CAROM_SET_LEVEL,   /* `number`, a CaromLevel */
    CAROM_SET_MINUTES, /* `value` */

    /* The rest give the lesson an id, if it has none. */
    CAROM_SET_FOR_MARKS, /* `on` */
    /* These three are of the step, or at the question of the whole lesson. */
    CAROM_ADD_UNKNOWN,    /* `setting`, with a range about its value */
    CAROM_SET_UNKNOWN,    /* `key`, "min" or "max", of unknown `number` is `value` */
    CAROM_REMOVE_UNKNOWN, /* `number` */
    CAROM_ADD_ASK,        /* `number`, a CaromExerciseKind */
    /* These are of the step's question `ask`, from 0. */
    CAROM_REMOVE_ASK,
    CAROM_MOVE_ASK,         /* earlier */
    CAROM_WRITE_ASK,        /* `text`, under `key` */
    CAROM_SET_ASK_NUMBER,   /* `value`, under `key`; NAN for the usual one */
    CAROM_WRITE_ASK_CHOICE, /* these four are as for the lesson's own choices */
    CAROM_ADD_ASK_CHOICE,
    CAROM_REMOVE_ASK_CHOICE,
    CAROM_SET_ASK_ANSWER,
    CAROM_WRITE_CHOICE_HINT, /* `text`, for choice `number` */
    CAROM_ADD_MISTAKE,
    CAROM_WRITE_MISTAKE,  /* `text`, under `key` of mistake `number` */
    CAROM_REMOVE_MISTAKE, /* `number` */
} CaromLessonChangeKind;

typedef struct {
    CaromLessonChangeKind kind;
    guint number;
    gboolean on;
    CaromKindId of;
    const char *text;
    double value;
    guint ask;
    const char *key; /* as in the file */
    CaromSetting setting;
} CaromLessonChange;
