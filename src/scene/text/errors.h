/* Why a scene, or a change to one, was refused. */
#pragma once

#include <glib.h>

#define CAROM_SCENE_ERROR (carom_scene_error_quark())
GQuark carom_scene_error_quark(void);
typedef enum { CAROM_SCENE_ERROR_INVALID, CAROM_SCENE_ERROR_OVERRIDE } CaromSceneError;

/* Sets an error, and returns FALSE. */
static inline gboolean carom_refuse(GError **error, const char *sentence)
{
    g_set_error_literal(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID, sentence);
    return FALSE;
}
