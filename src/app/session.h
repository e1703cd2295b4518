/* The open scene and its clock. Widgets watch this, and never each other. */
#pragma once

#include "draw/picture.h"
#include "lab/document/document.h"
#include "lab/run/until.h"

#include <gtk/gtk.h>

/*
 * Properties: playing, pause-at-impacts, speed, show-error, following, on-rails, presenting, pen, results
 * (one of carom_page_words), and one for each CaromSwitch. Signals: "moved" when the picture is out of date,
 * "changed" when the controls are too, "opened" after that for another document, "notice" with a sentence
 * for the user, and "choose-pause" when they ask to say where playing is to pause.
 */
#define CAROM_TYPE_SESSION (carom_session_get_type())
G_DECLARE_FINAL_TYPE(CaromSession, carom_session, CAROM, SESSION, GObject)

/* Both take what they are given, and start it playing unless it opens paused. */
CaromSession *carom_session_new(CaromScene *scene);
void carom_session_open(CaromSession *self, CaromDocument *document);

/* After changing the document or its run, call one of the two below them. */
CaromDocument *carom_session_document(CaromSession *self);
CaromRun *carom_session_run(CaromSession *self);
const CaromScene *carom_session_scene(const CaromSession *self);
void carom_session_moved(CaromSession *self);
void carom_session_changed(CaromSession *self);

/* Whether the scene or its step has changed since this was last asked with `seen`, which starts at 0. */
gboolean carom_session_scene_is_new(const CaromSession *self, guint *seen);

/* Calls `refresh` with `data` when the widget comes into view, and at each "changed" while it is. */
void carom_session_follow(CaromSession *self, GtkWidget *widget, GCallback refresh, gpointer data);

/* Says "changed", and if `error` is set, tells the user of it and frees it. Returns `done`. */
gboolean carom_session_report(CaromSession *self, gboolean done, GError **error);

void carom_session_set_display(CaromSession *self, const CaromDisplay *display);

void carom_session_tell(CaromSession *self, const char *sentence);

/* The tab that is open under the stage, or CAROM_PAGE_NONE if they are folded away. */
CaromToolPage carom_session_results(const CaromSession *self);

CaromStopwatch *carom_session_stopwatch(CaromSession *self);

/* Without a theme. */
CaromLook carom_session_look(CaromSession *self);

/* The hover and the held times are the pointer's to set. The span has the two functions below. */
CaromGraphLook *carom_session_graphs(CaromSession *self);
void carom_session_select(CaromSession *self, CaromProbe curve, CaromRange span);
void carom_session_unselect(CaromSession *self);

/* FALSE while a lesson awaits a name or a prediction. The last then asks the user for it. */
gboolean carom_session_may_run(const CaromSession *self);
void carom_session_hold(CaromSession *self, const char *reason); /* a static sentence, or NULL to let go */
gboolean carom_session_ask_to_run(CaromSession *self);

gboolean carom_session_is_playing(CaromSession *self);
gboolean carom_session_is_presenting(const CaromSession *self);
gboolean carom_session_has_pen(const CaromSession *self);

/* Brings a playing run up to the present, as far as a few milliseconds of work allow. */
void carom_session_catch_up(CaromSession *self);

/* The moments at which playing pauses by itself. Those of impacts are the property pause-at-impacts. */
CaromUntil carom_session_until(const CaromSession *self);
void carom_session_set_until(CaromSession *self, CaromUntil until);

/* These three pause. In a crowd they may return before the clock has arrived. */
void carom_session_step(CaromSession *self, gboolean forwards);
void carom_session_seek(CaromSession *self, double time);
void carom_session_seek_impact(CaromSession *self, gboolean forwards);

/* The time on display, or the one that a seek is on its way to. */
double carom_session_time(const CaromSession *self);

/* Why the clock is not keeping up, or NULL. */
const char *carom_session_clock_note(const CaromSession *self);

/* A frame's worth at the present speed, or less where the graphs show little time. */
double carom_session_step_time(const CaromSession *self);
