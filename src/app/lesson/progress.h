/* How far the student has come. None of it is saved, so a lesson's file is the same for the next class. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/* The session says "changed" after each function below. */
typedef struct {
    CaromSession *session;
    GtkWindow *window;
    gboolean awaits;         /* the prediction; until then the clock stands still */
    const CaromScene *asker; /* the scene that awaits it */
    guint choice;            /* from 1, or 0 */
    GString *words;          /* the prediction, where there are no choices */
    gboolean revealed;       /* the explanation */
    gboolean writing;        /* the teacher is */
    gboolean set_clock;      /* a step chose the speed, or to pause at impacts */
    double last_time;        /* s, on display */
} CaromProgress;

/* Each session has one, which it owns. */
CaromProgress *carom_progress_of(CaromSession *session);
void carom_progress_attach(CaromProgress *self, GtkWindow *window);

const CaromScene *carom_progress_scene(const CaromProgress *self);

/* Back to the question, with no prediction. */
void carom_progress_start_over(CaromProgress *self);

/* Forwards from the question commits to the prediction, and from the last step reveals the explanation. */
void carom_progress_next(CaromProgress *self);
void carom_progress_previous(CaromProgress *self);

/* This is not an edit. */
void carom_progress_go_to(CaromProgress *self, guint step);

void carom_progress_set_writing(CaromProgress *self, gboolean writing);
