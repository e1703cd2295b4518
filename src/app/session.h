/* The open scene and its clock. Widgets watch this, and never each other. */
#pragma once

#include "draw/picture.h"

#include <glib-object.h>

/*
 * Properties: playing, speed, graph-floats, show-error, following, on-rails, and one for each CaromSwitch.
 * Signals: "moved" when the picture is out of date, "changed" when the controls are too, and "notice" with a
 * sentence for the user.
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

void carom_session_tell(CaromSession *self, const char *sentence);

/* Without a theme. */
CaromLook carom_session_look(CaromSession *self);

gboolean carom_session_is_playing(CaromSession *self);

/* Brings a playing run up to the present, as far as a few milliseconds of work allow. */
void carom_session_catch_up(CaromSession *self);

/* Pauses, and advances by one frame's worth of time. */
void carom_session_step(CaromSession *self);
