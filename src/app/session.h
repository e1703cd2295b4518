/* The open scene and its clock. Widgets watch this, and never each other. */
#pragma once

#include "draw/picture.h"

#include <glib-object.h>

/*
 * Properties: playing, pause-at-impacts, speed, graph-floats, show-error, following, on-rails, presenting,
 * and one for each CaromSwitch. Signals: "moved" when the picture is out of date, "changed" when the controls
 * are too, and "notice" with a sentence for the user.
 */
#define CAROM_TYPE_SESSION (carom_session_get_type())
G_DECLARE_FINAL_TYPE(CaromSession, carom_session, CAROM, SESSION, GObject)

/* Both take the scene, and start it playing. */
CaromSession *carom_session_new(CaromScene *scene);
void carom_session_open(CaromSession *self, CaromScene *scene);

/* After changing the run, call one of the two below it. */
CaromRun *carom_session_run(CaromSession *self);
void carom_session_moved(CaromSession *self);
void carom_session_changed(CaromSession *self);

void carom_session_set_display(CaromSession *self, const CaromDisplay *display);

void carom_session_tell(CaromSession *self, const char *sentence);

/* Without a theme. */
CaromLook carom_session_look(CaromSession *self);

/* The hover and the held times are the pointer's to set. The span has the two functions below. */
CaromGraphLook *carom_session_graphs(CaromSession *self);
void carom_session_select(CaromSession *self, CaromProbe curve, CaromRange span);
void carom_session_unselect(CaromSession *self);

gboolean carom_session_is_playing(CaromSession *self);
gboolean carom_session_is_presenting(const CaromSession *self);

/* Brings a playing run up to the present, as far as a few milliseconds of work allow. */
void carom_session_catch_up(CaromSession *self);

/* These three pause. In a crowd they may return before the clock has arrived. */
void carom_session_step(CaromSession *self, gboolean forwards);
void carom_session_seek(CaromSession *self, double time);
void carom_session_seek_impact(CaromSession *self, gboolean forwards);

/* The time on display, or the one that a seek is on its way to. */
double carom_session_time(const CaromSession *self);

/* A frame's worth at the present speed, or less where the graphs show little time. */
double carom_session_step_time(const CaromSession *self);
