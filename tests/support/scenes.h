/* Scenes for tests, written as the inside of a scene file with ' for ". */
#pragma once

#include "lab/run.h"

/* The text of a whole file. */
char *scene_text(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These fail the test on an error or a warning. */
CaromScene *scene_from(const char *format, ...) G_GNUC_PRINTF(1, 2);
CaromWorld *world_from(const char *format, ...) G_GNUC_PRINTF(1, 2);
CaromRun *run_from(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* One of the scenes that Carom ships, such as "soft-balls". */
CaromScene *shipped_scene(const char *name);
