/* What the commands' command lines have in common. */
#pragma once

#include "lab/run/until.h"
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
static inline gboolean misuse(GError **error, const char *option, const char *message)
{
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", option, message);
    return FALSE;
}

/* These leave the value as it is if `text` is NULL, as it is when the option was not given. */
gboolean parse_number(const char *option, const char *text, const char *unit, gboolean whole,
                      CaromRange range, double *value, GError **error);
gboolean parse_seconds(const char *option, const char *text, double least, double *seconds, GError **error);
gboolean parse_count(const char *option, const char *text, CaromRange range, guint *count, GError **error);

/* Finds `text` among `names`, which end with NULL. */
gboolean parse_choice(const char *text, const char *const *names, guint *index);

/* Whether the scene has the probe's thing, and lets it be read. */
gboolean check_probe(const char *option, const CaromScene *scene, CaromProbe probe, GError **error);
gboolean parse_probe(const char *option, const char *key, const CaromScene *scene, CaromProbe *probe,
                     GError **error);

/* Reads --until, which may be NULL. */
#define UNTIL_OPTION(text)                                                                                   \
    {                                                                                                        \
        "until", 0, 0, G_OPTION_ARG_STRING, (text),                                                          \
            N_("End when a quantity reaches a value, as balls[0].vy=0, or just before an impact"),           \
            N_("NAME=VALUE|impact")                                                                          \
    }
gboolean parse_until(const char *text, const CaromScene *scene, CaromUntil *until, GError **error);
