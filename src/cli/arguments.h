/* What the commands' command lines have in common. */
#pragma once

#include "scene/scene.h"

typedef struct {
    GStrv scenes;
    GStrv overrides;
    guint step; /* of the lesson */
} Arguments;

void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* Reads the scene's name and --set, as well as the command's own `entries`. */
gboolean parse_arguments(Arguments *arguments, GStrv *words, const char *summary, const GOptionEntry *entries,
                         GError **error);

/* Prints any warnings. */
CaromScene *load_scene(const Arguments *arguments, GError **error);

/* Sets an error that gives exit status 2, and returns FALSE. */
gboolean misuse(GError **error, const char *option, const char *message);

/* These leave the value as it is if `text` is NULL, as it is when the option was not given. */
gboolean parse_number(const char *option, const char *text, const char *unit, CaromRange range, double *value,
                      GError **error);
gboolean parse_seconds(const char *option, const char *text, double least, double *seconds, GError **error);

/* Finds `text` among `names`, which end with NULL. */
gboolean parse_choice(const char *text, const char *const *names, guint *index);
