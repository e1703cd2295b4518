/* Changes to what a scene is made of. Each is made to a draft, and checked when that is read. */
#pragma once

#include "scene/draft.h"

typedef enum {
    CAROM_THING_SCENE, /* nothing in particular */
    CAROM_THING_BALL,
    CAROM_THING_ANCHOR,
    CAROM_THING_SPRING,
    CAROM_THING_WALL,
    CAROM_THING_KINDS
} CaromThingKind;

typedef struct {
    CaromThingKind kind;
    guint index;
} CaromThing;

static inline gboolean carom_thing_equal(CaromThing a, CaromThing b)
{
    return a.kind == b.kind && a.index == b.index;
}

/* Whether a spring can be tied to it. */
static inline gboolean carom_thing_is_end(CaromThing thing)
{
    return thing.kind == CAROM_THING_BALL || thing.kind == CAROM_THING_ANCHOR;
}

static inline CaromThing carom_thing_of_end(CaromEnd end)
{
    return (CaromThing){end.is_anchor ? CAROM_THING_ANCHOR : CAROM_THING_BALL, end.index};
}

/* Of a ball's centre, an anchor, or the first end of a spring or wall. */
CaromVec carom_thing_position(const CaromModel *model, CaromThing thing);

/* The balls of a crowd are not counted, since they cannot be changed one by one. */
guint carom_draft_count(const json_t *draft, CaromThingKind kind);

/* Such as "Ball A" or "Spring 2". */
char *carom_draft_name(const json_t *draft, CaromThing thing);

/* In metres. Either may be 0 for no such snapping. */
typedef struct {
    double grid;
    double reach; /* from which a ball is drawn to touch, or a wall's end to meet another */
} CaromSnap;

/* One change in the making. */
typedef struct {
    const CaromScene *scene; /* as it was */
    json_t *draft;
    CaromDisplay display; /* kept pointing at the same balls and springs */
    CaromThing thing;     /* what is changed; after adding, the new thing */
    gboolean renumbers;   /* so `display` may have changed */
    gboolean is_strict;   /* a new warning refuses the change */
    char *refusal;
} CaromEdit;

CaromEdit carom_edit_begin(const CaromScene *scene, const CaromDisplay *display, CaromThing thing);
void carom_edit_clear(CaromEdit *edit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromEdit, carom_edit_clear)

/* The changed scene, or NULL with a sentence that says why not. */
CaromScene *carom_edit_finish(const CaromEdit *edit, GError **error);

gboolean carom_edit_changes_nothing(const CaromEdit *edit);

/* A new ball is as large and as heavy as the last. */
void carom_edit_add_ball(CaromEdit *edit, CaromVec place, CaromSnap snap);
void carom_edit_add_anchor(CaromEdit *edit, CaromVec place, CaromSnap snap);
void carom_edit_add_wall(CaromEdit *edit, CaromWall wall, CaromSnap snap);

/* Adds a ball, an anchor or a wall in free space near the middle of the box. */
void carom_edit_add_anywhere(CaromEdit *edit, CaromThingKind kind);

/* Ties the edit's thing, which may be an anchor that it has just added, to another. The spring is at rest. */
void carom_edit_join(CaromEdit *edit, CaromThing other, CaromSpringKind kind);

/* The copy of a ball touches it, so that repeating this makes a row. */
void carom_edit_duplicate(CaromEdit *edit);

/* With its springs, and whatever measures them. */
void carom_edit_delete(CaromEdit *edit);

/* Takes the point that carom_thing_position() gives as near to `place` as there is room for. */
void carom_edit_move(CaromEdit *edit, CaromVec place, CaromSnap snap);

/* `end` is 0 or 1. Balls that lie on the wall stay on it. */
void carom_edit_move_wall_end(CaromEdit *edit, int end, CaromVec place, CaromSnap snap);

/* Each component is rounded to a multiple of `step`, unless that is 0. */
void carom_edit_set_velocity(CaromEdit *edit, CaromVec velocity, double step);

/* The first state takes these settings, and its balls move apart if they need to. */
void carom_edit_take_settings(CaromEdit *edit, const CaromSettings *settings);

/* Makes a state that a run of the scene has reached into the first state. */
void carom_edit_start_from(CaromEdit *edit, const CaromModel *state);
