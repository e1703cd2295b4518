/* The teaching that goes with a scene: a question, steps to take, and an explanation. */
#pragma once

#include <glib.h>

enum { CAROM_MOST_CHOICES = 6, CAROM_MOST_STEPS = 30 };

#define CAROM_LATEST_PAUSE 1e6 /* s */

typedef enum { CAROM_PAGE_NONE, CAROM_PAGE_GRAPHS, CAROM_PAGE_IMPACTS, CAROM_PAGE_NOTEBOOK } CaromToolPage;

/* In the order of the enumeration, and ending with NULL. They also name the pages of the Tools panel. */
extern const char *const carom_page_words[];

typedef struct {
    char *text;
    CaromToolPage page; /* that the student will need */
    double speed;       /* of playing */
    double pause_time;  /* s, at which playing stops by itself; or 0 */
    gboolean pauses_at_impacts;
    gboolean keeps_run; /* the run of the step before stays on the graphs, faded */
    gboolean has_setup;
} CaromStep;

/* No text is NULL. */
typedef struct {
    char *question;
    guint choice_count; /* with none, students predict in their own words */
    char *choices[CAROM_MOST_CHOICES];
    guint answer; /* the right choice, from 1; or 0 */
    guint step_count;
    CaromStep steps[CAROM_MOST_STEPS];
    char *explanation;
} CaromLesson;

void carom_lesson_free(CaromLesson *lesson);
