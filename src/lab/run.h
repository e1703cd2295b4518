/* A scene being played, and all that a user can do to it. Every change happens at the time on display. */
#pragma once

#include "physics/loads.h"
#include "scene/scene.h"

typedef struct CaromRun CaromRun;

/* Takes the scene. */
CaromRun *carom_run_new(CaromScene *scene);
void carom_run_free(CaromRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromRun, carom_run_free)

const CaromScene *carom_run_scene(const CaromRun *run);

/* Takes the scene, and keeps the display. Unless the run `restarts`, the first state must be the same. */
void carom_run_set_scene(CaromRun *run, CaromScene *scene, gboolean restarts);

const CaromModel *carom_run_state(const CaromRun *run);
double carom_run_time(const CaromRun *run);

/* Readings at the time on display. `ball` is an index. A probe that the scene hides reads NAN. */
CaromTotals carom_run_totals(const CaromRun *run);
CaromForces carom_run_forces(const CaromRun *run, guint ball);
double carom_run_measure(const CaromRun *run, CaromProbe probe);

/* Starts as the scene's own, and never shows its secrets. A new curve leaves the run busy while its past is
 * measured; see timeline.h. */
const CaromDisplay *carom_run_display(const CaromRun *run);
void carom_run_set_display(CaromRun *run, const CaromDisplay *display);

/* Of the scene's own first state, so that arrows keep their scale while settings change. */
double carom_run_typical_speed(const CaromRun *run);

/* Returns FALSE if the deadline came first; see carom_world_advance(). */
gboolean carom_run_advance(CaromRun *run, double time, gint64 deadline);

/* Back to the first state, with the present settings and count, or with the scene's own. */
void carom_run_restart(CaromRun *run);
void carom_run_reset(CaromRun *run);

/* A new model of what a restart would show. */
CaromModel *carom_run_first_state(const CaromRun *run);

void carom_run_set_parameter(CaromRun *run, CaromParameterId id, double value);

/* These two return FALSE, and change nothing, if the balls would not fit. */
gboolean carom_run_set_edge(CaromRun *run, CaromAxis axis, CaromEdge edge);
gboolean carom_run_set_contact(CaromRun *run, CaromContact contact);

/* Returns the count reached. */
guint carom_run_set_ball_count(CaromRun *run, guint count);

/* Takes the scene's guided balls off their rails, at an angle, or puts them back. Their speeds stay. */
void carom_run_set_on_rails(CaromRun *run, gboolean on_rails);
gboolean carom_run_is_on_rails(const CaromRun *run);

/* Sends the first ball off from a random place in a random direction. */
void carom_run_throw(CaromRun *run);

void carom_run_set_following(CaromRun *run, gboolean following);
gboolean carom_run_is_following(const CaromRun *run);

/* Moves the anchors that follow the pointer, unless the past is being replayed. Returns whether any moved. */
gboolean carom_run_lead(CaromRun *run, CaromVec pointer);

/* The ball or handle at a point, or the nearest within `slack` of it. Anchors that are following do not
 * count. */
gboolean carom_run_pick(const CaromRun *run, CaromVec point, double slack, CaromEnd *picked);

void carom_run_grab(CaromRun *run, CaromEnd thing);

/* What is held, or NULL. */
const CaromEnd *carom_run_held(const CaromRun *run);

/* A moving ball is pulled towards `target`, and keeps its velocity when let go. A paused one is put there. */
void carom_run_drag(CaromRun *run, CaromVec target, gboolean paused);
void carom_run_release(CaromRun *run);
