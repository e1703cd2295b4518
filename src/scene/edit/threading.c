#include "scene/edit/threading.h"

#include <string.h>

#define LEAST_TURN (25 * CAROM_DEGREE)
#define IN_LINE 1e-6 /* radii */

void carom_thread_add(CaromStroke *stroke, CaromThing thing)
{
    CaromBends *bends = &stroke->bends;
    CaromThing last = bends->count > 0 ? bends->things[bends->count - 1] : stroke->things[0];
    if (bends->count < CAROM_MOST_BENDS && !carom_thing_equal(thing, last))
        bends->things[bends->count++] = thing;
}

typedef struct {
    CaromThing thing;
    double distance;
} Passed;

static int compare_passed(gconstpointer a, gconstpointer b)
{
    double difference = ((const Passed *)a)->distance - ((const Passed *)b)->distance;
    return (difference > 0) - (difference < 0);
}

/* A thing counts as the pointer enters it. Only a pulley is caught from beyond its rim. */
void carom_thread_follow(CaromStroke *stroke, const CaromScene *scene, const CaromSight *sight, CaromVec from,
                         CaromVec to, double slack)
{
    g_autoptr(GArray) passed = g_array_new(FALSE, FALSE, sizeof(Passed));
    for (CaromThing thing = {CAROM_FIRST_LISTED}; vec_distance(from, to) > 0 && thing.kind < CAROM_KINDS;
         thing.kind++) {
        guint count = carom_kind_takes_strings(thing.kind) ? scene->listed[thing.kind] : 0;
        for (thing.index = 0; thing.index < count; thing.index++) {
            CaromOutline disc = carom_kind(thing.kind)->outline(sight, thing.index);
            double reach = disc.radius + (carom_kind(thing.kind)->is_bend ? slack : 0);
            CaromVec nearest = carom_wall_nearest(&(CaromWall){from, to}, disc.from);
            if (vec_distance(nearest, disc.from) <= reach && vec_distance(from, disc.from) > reach)
                g_array_append_vals(passed, &(Passed){thing, vec_distance(from, nearest)}, 1);
        }
    }
    g_array_sort(passed, compare_passed);
    for (guint i = 0; i < passed->len; i++)
        carom_thread_add(stroke, g_array_index(passed, Passed, i).thing);
}

static CaromThing thing_along(const CaromStroke *stroke, guint place)
{
    return place == 0                    ? stroke->things[0]
           : place > stroke->bends.count ? stroke->things[1]
                                         : stroke->bends.things[place - 1];
}

static CaromVec place_along(const CaromStroke *stroke, const CaromModel *model, guint place)
{
    CaromThing thing = thing_along(stroke, place);
    return thing.kind == CAROM_KIND_SCENE ? stroke->places[place == 0 ? 0 : 1]
                                          : carom_thing_position(model, thing);
}

static gboolean is_idle(const CaromStroke *stroke, const CaromModel *model, guint place)
{
    CaromThing thing = thing_along(stroke, place);
    if (carom_thing_equal(thing, thing_along(stroke, place + 1)) ||
        carom_thing_equal(thing, thing_along(stroke, place - 1)))
        return TRUE;
    CaromVec in = vec_sub(place_along(stroke, model, place), place_along(stroke, model, place - 1));
    CaromVec out = vec_sub(place_along(stroke, model, place + 1), place_along(stroke, model, place));
    return !carom_kind(thing.kind)->is_bend && fabs(atan2(vec_cross(in, out), vec_dot(in, out))) < LEAST_TURN;
}

void carom_thread_tidy(CaromStroke *stroke, const CaromModel *model)
{
    CaromBends *bends = &stroke->bends;
    for (guint place = bends->count; place > 0; place--) {
        if (!is_idle(stroke, model, place))
            continue;
        memmove(&bends->things[place - 1], &bends->things[place],
                (bends->count - place) * sizeof(CaromThing));
        bends->count--;
    }
}

/* The sense in which a plumb or level string from this end would wind on to the pulley, or 0 if it would
 * miss. */
static int winding_from(const CaromPulley *pulley, CaromVec end)
{
    CaromVec way = vec_sub(pulley->position, end);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        CaromVec offset = vec_along(axis, vec_on(way, axis));
        if (fabs(vec_length(offset) / pulley->radius - 1) < IN_LINE)
            return vec_cross(way, offset) > 0 ? 1 : -1;
    }
    return 0;
}

gboolean carom_thread_find_pulley(const CaromModel *model, const CaromVec ends[2], CaromThing *pulley)
{
    *pulley = (CaromThing){CAROM_KIND_PULLEY};
    for (; pulley->index < model->pulleys->len; pulley->index++) {
        const CaromPulley *wheel = carom_model_pulley(model, pulley->index);
        if (winding_from(wheel, ends[0]) * winding_from(wheel, ends[1]) < 0)
            return TRUE;
    }
    return FALSE;
}
