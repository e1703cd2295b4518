/* The things of a model, whatever their kind. Here a CaromThing's index is into that model. */
#pragma once

#include "scene/kind.h"

static inline GArray *carom_model_list(const CaromModel *model, CaromKindId kind)
{
    return G_STRUCT_MEMBER(GArray *, model, carom_kind(kind)->list_offset);
}

static inline guint carom_model_count(const CaromModel *model, CaromKindId kind)
{
    return kind == CAROM_KIND_SCENE ? 1 : carom_model_list(model, kind)->len;
}

gpointer carom_model_item(const CaromModel *model, CaromThing thing);

guint carom_model_serial(const CaromModel *model, CaromThing thing);

/* Sets `index` to the place of the thing with this serial, if there is one. */
gboolean carom_model_find(const CaromModel *model, CaromKindId kind, guint serial, guint *index);

/* The same for a body, by carom_body_serial() and among all the bodies. */
gboolean carom_model_find_body(const CaromModel *model, guint serial, guint *body);

/* Sets `place` to what a body turns about: its pivot, or else the anchor that it is tied straight to. */
gboolean carom_model_pivot(const CaromModel *model, guint body, double time, CaromVec *place);

/* The point that a body's moments are taken about: its own choice, or else its pivot, or else its centre. */
CaromVec carom_model_hub(const CaromModel *model, guint body, double time);

/* What one of its properties names. */
CaromEnd carom_model_end(const CaromModel *model, CaromThing thing, const CaromProperty *end);

/* All that a thing is tied to or runs over, in order along it. The fixed world is left out. */
typedef struct {
    CaromEnd points[CAROM_MOST_ENDS];
    guint count;
} CaromRoute;
CaromRoute carom_model_route(const CaromModel *model, CaromThing thing);

/* For a property with a carrier: the way from the body's centre to the point, as the body has turned. */
CaromVec carom_model_arm(const CaromModel *model, CaromThing thing, const CaromProperty *point);

/* Of a ball's centre, an anchor, or the first end of a spring, a bar or a wall. */
CaromVec carom_thing_position(const CaromModel *model, CaromThing thing);

/* All the pieces of its outline. Returns their number. */
guint carom_sight_course(const CaromSight *sight, CaromThing thing, CaromOutline pieces[CAROM_MOST_PIECES]);

/* What is at a place, or nearest within `slack` metres of it, of those that `counts` accepts if it is given;
 * or the whole scene. */
typedef gboolean (*CaromThingFilter)(CaromThing thing, gconstpointer data);
CaromThing carom_sight_pick(const CaromSight *sight, CaromVec place, double slack, CaromThingFilter counts,
                            gconstpointer data);

/* The most that any thing can. */
CaromDrive carom_model_drive(const CaromModel *model);
