/* One thing in a scene. kind.h says what each kind of thing is. */
#pragma once

#include "physics/model/readings.h"

/* Each has a row in scene/kinds/table.c and one in draw/kinds/table.c. The editor lists them in this order,
 * and a kind with ends comes after those that it can be tied to. */
typedef enum {
    CAROM_KIND_SCENE, /* the whole, or nothing in particular */
    CAROM_KIND_BALL,
    CAROM_KIND_ANCHOR,
    CAROM_KIND_SPRING,
    CAROM_KIND_WALL,
    CAROM_KIND_BAR,
    CAROM_KIND_ROD,
    CAROM_KIND_PULLEY,
    CAROM_KIND_STRING,
    CAROM_KIND_FORCE,
    CAROM_KIND_JOINT,
    CAROM_KIND_GATE,
    CAROM_KIND_TRACK,
    CAROM_KIND_EXPLOSION,
    CAROM_KINDS
} CaromKindId;

/* Those from this one on come in lists. */
#define CAROM_FIRST_LISTED (CAROM_KIND_SCENE + 1)

/* A thing's index in its scene's own model is its serial, which it keeps in a run while others come and go.
 */
typedef struct {
    CaromKindId kind;
    guint index;
} CaromThing;

#define CAROM_WHOLE_SCENE ((CaromThing){CAROM_KIND_SCENE, 0})

static inline gboolean carom_thing_equal(CaromThing a, CaromThing b)
{
    return a.kind == b.kind && a.index == b.index;
}

static inline CaromThing carom_thing_of_end(CaromEnd end)
{
    if (end.is_fixed)
        return CAROM_WHOLE_SCENE;
    return (CaromThing){end.is_pulley   ? CAROM_KIND_PULLEY
                        : end.is_bar    ? CAROM_KIND_BAR
                        : end.is_anchor ? CAROM_KIND_ANCHOR
                                        : CAROM_KIND_BALL,
                        end.index};
}

static inline CaromEnd carom_thing_as_end(CaromThing thing)
{
    return (CaromEnd){.is_anchor = thing.kind == CAROM_KIND_ANCHOR,
                      .index = thing.index,
                      .is_pulley = thing.kind == CAROM_KIND_PULLEY,
                      .is_bar = thing.kind == CAROM_KIND_BAR};
}

/* Between a body and the one serial by which impacts, trails and the display know it. */
static inline CaromThing carom_thing_of_body(guint serial)
{
    return serial < CAROM_FIRST_BAR_SERIAL ? (CaromThing){CAROM_KIND_BALL, serial}
                                           : (CaromThing){CAROM_KIND_BAR, serial - CAROM_FIRST_BAR_SERIAL};
}

static inline guint carom_thing_as_body(CaromThing thing)
{
    return thing.index + (thing.kind == CAROM_KIND_BAR ? CAROM_FIRST_BAR_SERIAL : 0);
}

static inline const CaromBall *carom_model_end_ball(const CaromModel *model, CaromEnd end)
{
    return carom_model_body(model, carom_end_body(model, end));
}

/* The point of its centre line that is nearest to a place; for a ball, its centre. */
static inline CaromVec carom_body_nearest(const CaromBall *body, CaromVec place)
{
    if (!carom_ball_is_bar(body))
        return body->position;
    CaromWall line = carom_bar_line(body);
    return carom_wall_nearest(&line, place);
}
