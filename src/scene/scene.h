/* What a teacher sets up: the first state, and how it is presented. See docs/scene-format.md. */
#pragma once

#include "scene/display.h"
#include "scene/lesson/lesson.h"
#include "scene/notebook/notebook.h"
#include "scene/secrets.h"

#include <gio/gio.h>

#define CAROM_FORMAT_VERSION 1
#define CAROM_MOST_BYTES (64 << 20)
#define CAROM_MOST_BALLS 100000
#define CAROM_MOST_ANCHORS 100000
#define CAROM_MOST_SPRINGS 300000
#define CAROM_MOST_WALLS 1000
#define CAROM_MOST_CHARACTERS 2000 /* in a title, description or id */

#define CAROM_SCENE_ERROR (carom_scene_error_quark())
GQuark carom_scene_error_quark(void);
typedef enum { CAROM_SCENE_ERROR_INVALID, CAROM_SCENE_ERROR_OVERRIDE } CaromSceneError;

typedef enum { CAROM_ADDS_BALLS, CAROM_ADDS_LINKS, CAROM_ADDS_NOTHING } CaromAdds;
typedef enum { CAROM_LOOK_HANDLE, CAROM_LOOK_TARGET } CaromAnchorLook;

typedef struct {
    CaromAnchorLook look;
    gboolean can_follow; /* the pointer */
} CaromAnchorRole;

typedef struct {
    gboolean spring_sets_contact; /* the Spring constant slider sets the contact stiffness */
    CaromRange spring_range;
    CaromAdds adds;
    guint most_balls;
    gboolean follows_pointer; /* at first */
    gboolean click_throws;
    gboolean rails_come_off;
} CaromControls;

typedef struct {
    char *title;
    char *description;
    CaromModel *model;    /* a ball's serial is its index */
    GPtrArray *ball_ids;  /* by serial */
    GArray *anchor_roles; /* CaromAnchorRole */
    CaromDisplay display;
    CaromControls controls;
    CaromLesson *lesson; /* or NULL */
    CaromSecrets secrets;
    CaromNotebook *notebook;
    GPtrArray *warnings; /* from reading it */
    GBytes *source;      /* the text that it was read from; see draft.h */
    guint step;          /* as it was read */
} CaromScene;

typedef struct {
    const char *const *overrides; /* "KEY=VALUE", ending with NULL; or NULL */
    gboolean separate;            /* move overlapping balls apart with a warning, rather than refuse */
    guint step;                   /* of its lesson, from 1, whose set-up is laid over the scene's own; or 0 */
} CaromReadOptions;

/* In the order of their enumerations, and ending with NULL. */
extern const char *const carom_edge_words[];
extern const char *const carom_contact_words[];

/* Errors and warnings start with `name`, unless it is NULL, and then give the place in the file. */
CaromScene *carom_scene_parse(const char *text, gsize length, const char *name, CaromReadOptions options,
                              GError **error);
CaromScene *carom_scene_load(GFile *file, CaromReadOptions options, GError **error);

CaromScene *carom_scene_new(void);
void carom_scene_free(CaromScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScene, carom_scene_free)

static inline const CaromAnchorRole *carom_scene_anchor_role(const CaromScene *scene, guint index)
{
    return &g_array_index(scene->anchor_roles, CaromAnchorRole, index);
}
