/* Scenes for tests, written as the inside of a scene file with ' for ". */
#pragma once

#include "lab/run/run.h"

/* A scene is of version 1 unless its text starts with this. */
#define VERSION_2 "'carom': 2, "

/* The text of a whole file. */
char *scene_text(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These fail the test on an error or a warning. */
CaromScene *scene_from(const char *format, ...) G_GNUC_PRINTF(1, 2);
CaromWorld *world_from(const char *format, ...) G_GNUC_PRINTF(1, 2);
CaromRun *run_from(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* One of the scenes that Carom ships, such as "soft-balls". */
CaromScene *shipped_scene(const char *name);

/* One slider at a time. The count reached is returned, or whether the balls fit. */
void set_parameter(CaromRun *run, CaromParameterId id, double value);
guint set_ball_count(CaromRun *run, guint count);
gboolean set_edge(CaromRun *run, CaromAxis axis, CaromEdge edge);
gboolean set_contact(CaromRun *run, CaromContact contact);
void set_on_rails(CaromRun *run, gboolean on_rails);

/* Starts the run afresh with one number of its scene changed. */
void restart_with(CaromRun *run, CaromSetting setting, double value);
