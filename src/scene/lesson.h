/* The teaching that goes with a scene: a question, steps to take, and an explanation. */
#pragma once

#include "scene/asks.h"

enum { CAROM_MOST_STEPS = 30 };

#define CAROM_LATEST_PAUSE 1e6 /* s */

typedef enum {
    CAROM_PAGE_NONE,
    CAROM_PAGE_GRAPHS,
    CAROM_PAGE_IMPACTS,
    CAROM_PAGE_NOTEBOOK,
    CAROM_PAGE_GATES,
    CAROM_PAGES
} CaromToolPage;

/* In the order of the enumeration, and ending with NULL. They also name the tabs under the stage. */
extern const char *const carom_page_words[];

typedef enum {
    CAROM_LEVEL_NONE,
    CAROM_LEVEL_INTRODUCTORY,
    CAROM_LEVEL_INTERMEDIATE,
    CAROM_LEVEL_ADVANCED
} CaromLevel;

typedef struct {
    char *text;
    CaromToolPage page; /* that the student will need */
    double speed;       /* of playing */
    double pause_time;  /* s, at which playing stops by itself; or 0 */
    gboolean pauses_at_impacts;
    gboolean keeps_run; /* the run of the step before stays on the graphs, faded */
    guint ask_count;
    CaromExercise *asks;
} CaromStep;

/* No text is NULL. */
typedef struct {
    char *id;                 /* hand-ins and unknowns go by it */
    gboolean is_for_marks;    /* or else for practice, when it says at once what is right */
    gboolean is_student_copy; /* it is saved sealed, and cannot be written or marked from */
    gboolean has_unknowns;    /* at any step */
    CaromLevel level;
    guint minutes; /* that it takes a class; or 0 */
    char *question;
    guint choice_count; /* with none, students predict in their own words */
    char *choices[CAROM_MOST_CHOICES];
    guint answer; /* the right choice, from 1; or 0 */
    guint step_count;
    CaromStep steps[CAROM_MOST_STEPS];
    char *explanation;
    gboolean hides_values; /* at any step */
} CaromLesson;

void carom_lesson_free(CaromLesson *lesson);

/* NULL if there is none. `step`, unless NULL, gets the number of its step, from 1. */
const CaromExercise *carom_lesson_find_ask(const CaromLesson *lesson, const char *id, guint *step);
