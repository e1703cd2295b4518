/* What a teacher sets up: the first state, and how it is presented. See docs/scene-format.md. */
#pragma once

#include "scene/allowed.h"
#include "scene/crowd.h"
#include "scene/display.h"
#include "scene/instruments.h"
#include "scene/items.h"
#include "scene/lesson.h"
#include "scene/notebook.h"
#include "scene/secrets.h"
#include "scene/source.h"
#include "scene/text/errors.h"

#include <gio/gio.h>

#define CAROM_FORMAT_VERSION 2

typedef enum { CAROM_ADDS_BALLS, CAROM_ADDS_LINKS, CAROM_ADDS_NOTHING } CaromAdds;
typedef enum { CAROM_LOOK_HANDLE, CAROM_LOOK_TARGET, CAROM_LOOK_CANNON } CaromAnchorLook;
typedef enum { CAROM_FOLLOWS_NEVER, CAROM_FOLLOWS_IF_ASKED, CAROM_FOLLOWS_AT_ONCE } CaromFollowing;

/* An anchor's extras. */
typedef struct {
    CaromAnchorLook look;
    CaromFollowing follows; /* the pointer */
} CaromAnchorRole;

enum { CAROM_MOST_SLIDERS = 8 };

typedef struct {
    CaromSetting setting;
    CaromRange span;   /* empty for the usual one */
    const char *label; /* or NULL for the usual name */
    guint place;       /* in the file's list */
} CaromNamedSlider;

typedef struct {
    gboolean names_sliders; /* perhaps none; otherwise it has the usual five */
    guint slider_count;
    CaromNamedSlider sliders[CAROM_MOST_SLIDERS];
    gboolean opens_paused;
    gboolean spring_sets_contact; /* the Spring constant slider sets the contact stiffness */
    CaromRange spring_range;
    CaromAdds adds;
    guint most_balls;
    gboolean click_throws;
    gboolean rails_come_off;
} CaromControls;

/* All that the sidebar sets, and that a run can take on as it goes. */
typedef struct {
    CaromSettings settings;
    guint ball_count;
    gboolean on_rails;
    gboolean following; /* the pointer, for the anchors that can */
} CaromSliders;

struct CaromScene {
    const char *title;
    const char *description;
    CaromModel *model;           /* with all its balls, on their rails; a thing's serial is its index */
    CaromSliders sliders;        /* as it opens */
    GPtrArray *ids[CAROM_KINDS]; /* by serial; NULL for a thing with none */
    GArray *extras[CAROM_KINDS]; /* by serial: what only the window needs; NULL for a kind with none */
    guint listed[CAROM_KINDS];   /* how many are in the file one by one, unlike the balls of a crowd */
    GStringChunk *texts;         /* holds the ids, and those of the properties */
    gboolean has_crowd;
    CaromCrowd crowd;
    CaromDisplay display;
    CaromControls controls;
    CaromInstruments instruments;
    CaromLesson *lesson; /* or NULL */
    CaromSecrets secrets;
    CaromWork work;
    CaromNotebook *notebook;
    GPtrArray *warnings;      /* from reading it */
    gboolean was_separated;   /* its balls overlapped, and are not where the file says */
    CaromSceneSource *source; /* see draft/draft.h */
    guint step;               /* these two are as it was read */
    gboolean for_author;
    gboolean has_student_changes; /* at this step; see draft/layers.h */
};

typedef struct {
    const char *const *overrides; /* "KEY=VALUE", ending with NULL; or NULL */
    gboolean separate;            /* move overlapping balls apart with a warning, rather than refuse */
    guint step;                   /* of its lesson, from 1, whose set-up is laid over the scene's own; or 0 */
    gboolean for_author;          /* of its lesson, so without a student's changes */
    gboolean insists;             /* a student's changes that do not fit are an error, and not a warning */
} CaromReadOptions;

/* Where a change to what is on the stage is kept. */
typedef enum { CAROM_LAYER_SCENE, CAROM_LAYER_STEP, CAROM_LAYER_STUDENT } CaromLayer;

/* Those that read a changed copy of it for the same step and the same kind of user. */
CaromReadOptions carom_scene_options(const CaromScene *scene);

CaromLayer carom_scene_layer(const CaromScene *scene);

CaromScene *carom_scene_new(void);
void carom_scene_free(CaromScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScene, carom_scene_free)

/* Here a thing's index is its serial. */
gpointer carom_scene_extras(const CaromScene *scene, CaromThing thing);

/* Its id, or else its serial, as for a ball that Ball count has added. */
char *carom_scene_id(const CaromScene *scene, CaromThing thing);

/* Its one name on screen, as "steel", "Ball A" or "Spring 2". */
char *carom_scene_name(const CaromScene *scene, CaromThing thing);

/* Why a thing of `model`, which grew from the scene's, cannot be as it is; or NULL. The sentence names it. */
char *carom_scene_complain(const CaromScene *scene, const CaromModel *model, CaromThing *culprit);

static inline const CaromAnchorRole *carom_scene_anchor_role(const CaromScene *scene, guint index)
{
    return carom_scene_extras(scene, (CaromThing){CAROM_KIND_ANCHOR, index});
}
