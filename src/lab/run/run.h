/* A scene being played, and all that a user can do to it. Every change happens at the time on display. */
#pragma once

#include "lab/run/flaws.h"
#include "lab/run/scales.h"
#include "physics/readouts/loads.h"
#include "scene/scene.h"

typedef struct CaromRun CaromRun;

/* Takes the scene. */
CaromRun *carom_run_new(CaromScene *scene);
void carom_run_free(CaromRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromRun, carom_run_free)

const CaromScene *carom_run_scene(const CaromRun *run);

/* Takes the scene, and goes to its first state. */
void carom_run_start(CaromRun *run, CaromScene *scene, const CaromSliders *sliders,
                     const CaromDisplay *arrangement);

/* Takes the scene, and keeps the display. Unless the run `restarts`, the first state must be the same. */
void carom_run_set_scene(CaromRun *run, CaromScene *scene, gboolean restarts);

const CaromModel *carom_run_state(const CaromRun *run);
double carom_run_time(const CaromRun *run);

/* Readings at the time on display. `ball` is an index. A probe that the scene hides reads NAN. */
CaromTotals carom_run_totals(const CaromRun *run);
CaromForces carom_run_forces(const CaromRun *run, guint ball);
double carom_run_measure(const CaromRun *run, CaromProbe probe);

/* The same with its uncertainty, which only a real light gate has. */
CaromMeasurement carom_run_read(const CaromRun *run, CaromProbe probe);
CaromGateReading carom_run_read_gate(const CaromRun *run, const CaromCrossing *crossing);

/* See flaws.h. A ruler or a protractor has a new occasion when it is moved, and the timers at each start. */
guint64 carom_run_occasion(const CaromRun *run, CaromInstrumentId id);
void carom_run_pass_occasions(CaromRun *run, CaromInstrumentId id, guint64 count);

/* Whether the lesson hides this setting, if only under another name. */
gboolean carom_run_hides(const CaromRun *run, CaromParameterId id);

/* Starts as the scene's own, and never shows its secrets. A new curve leaves the run busy while its past is
 * measured; see timeline.h. */
const CaromDisplay *carom_run_display(const CaromRun *run);
void carom_run_set_display(CaromRun *run, const CaromDisplay *display);

/* The display with what the secrets keep out of sight, as it is to be saved. */
const CaromDisplay *carom_run_arrangement(const CaromRun *run);
void carom_run_arrange(CaromRun *run, const CaromDisplay *arrangement);

/* While the frame is fixed to the box, the display's wish to move with the centre of mass has no effect. */
void carom_run_fix_frame(CaromRun *run, gboolean is_fixed);
gboolean carom_run_follows_centre(const CaromRun *run);

CaromScales carom_run_scales(const CaromRun *run);

/* Returns FALSE if the deadline came first; see carom_world_advance(). */
gboolean carom_run_advance(CaromRun *run, double time, gint64 deadline);

/* Back to the first state, with the present settings and count, or with the scene's own. */
void carom_run_restart(CaromRun *run);
void carom_run_reset(CaromRun *run);

/* As they were at the time on display. */
CaromSliders carom_run_sliders(const CaromRun *run);

/* Adds as many balls as there is room for. Returns FALSE, and changes nothing, if the balls that are there
 * would not fit the edges or the contact, or any thing could not be as they would leave it. */
gboolean carom_run_set_sliders(CaromRun *run, const CaromSliders *sliders, GError **error);

/* The times round the one on display through which the sliders stood as they do then. */
CaromRange carom_run_steady_times(const CaromRun *run);

/* Sends the first ball off from a random place in a random direction. */
void carom_run_throw(CaromRun *run);

/* Gives a ball this velocity, or as much of it as its rail and rods allow. What it gains is work. */
void carom_run_launch(CaromRun *run, guint ball, CaromVec velocity);

void carom_run_set_following(CaromRun *run, gboolean following);
gboolean carom_run_is_following(const CaromRun *run);

/* Moves the anchors that follow the pointer, unless the past is being replayed. Returns whether any moved. */
gboolean carom_run_lead(CaromRun *run, CaromVec pointer);

/* The ball or handle at a point, or the nearest within `slack` of it. Anchors that are following do not
 * count. `scale` is in pixels a metre. */
gboolean carom_run_pick(const CaromRun *run, CaromVec point, double slack, double scale, CaromEnd *picked);

/* A bar is held at the end's point; but one that could only spin there is held by its tip. */
void carom_run_grab(CaromRun *run, CaromEnd thing);

/* Where the hand has, or would have, hold of a thing. */
CaromVec carom_run_grip(const CaromRun *run, CaromEnd thing);

/* What is held, or NULL. */
const CaromEnd *carom_run_held(const CaromRun *run);

/* A moving ball is pulled towards `target`, and keeps its velocity when let go. A paused one is put there. */
void carom_run_drag(CaromRun *run, CaromVec target, gboolean paused);
void carom_run_release(CaromRun *run);
