#include "lab/run/until.h"

#include "lab/run/magnitudes.h"
#include "scene/items.h"
#include "scene/measure.h"

/* Shares of a quantity's usual size. A step's own error leaves a pendulum's least speed at about 1e-9. */
#define ROUNDING 2e-15
#define NOISE 1e-10
#define GRAZE 1e-7

enum { SPELLS_PER_STRIDE = 50 };

static double read_value(CaromWorld *world, gconstpointer data)
{
    const CaromUntil *until = data;
    double value = NAN;
    carom_measure(world, &until->probe, 1, &value);
    return value - until->value;
}

static double period_of(const CaromUntil *until, const CaromSettings *settings)
{
    CaromQuantityId id = until->probe.quantity;
    if (id == CAROM_DIRECTION || (id == CAROM_ANGLE && !carom_kind(until->probe.subject)->is_body))
        return 360;
    CaromAxis axis = id == CAROM_POSITION_X ? CAROM_X : CAROM_Y;
    gboolean is_place = carom_kind(until->probe.subject)->is_body &&
                        (id == CAROM_POSITION_X || id == CAROM_POSITION_Y || id == CAROM_HEIGHT);
    double lap = vec_on(settings->size, axis);
    return is_place && settings->edges[axis] == CAROM_EDGE_WRAP && until->value >= 0 && until->value <= lap
               ? lap
               : 0;
}

/* The body itself, or one that the thing is tied to. */
static guint ball_behind(const CaromModel *model, CaromProbe probe)
{
    CaromThing thing = {probe.subject};
    if (thing.kind == CAROM_KIND_SCENE || !carom_model_find(model, thing.kind, probe.which, &thing.index))
        return CAROM_ANY_BALL;
    for (const CaromProperty *key = NULL; (key = carom_kind_next_end(thing.kind, key));)
        if (carom_end_is_body(carom_model_end(model, thing, key)))
            return carom_end_body(model, carom_model_end(model, thing, key));
    return carom_kind(thing.kind)->is_body ? carom_end_body(model, carom_thing_as_end(thing))
                                           : CAROM_ANY_BALL;
}

static void note_impact(const CaromImpact *impact, gpointer data)
{
    double *first = data;
    *first = lesser(*first, impact->time);
}

/* A deadline that has passed stops a world after a little work, so a stride goes on for many such. */
static gboolean search_impact(const CaromWorld *world, double *time)
{
    g_autoptr(CaromWorld) copy = carom_world_copy(world);
    double first = INFINITY;
    carom_world_watch(copy, (CaromWatch){.impact = note_impact, .data = &first});
    for (int spells = 0; spells < SPELLS_PER_STRIDE && isinf(first) && !carom_world_advance(copy, *time, 0);)
        spells += carom_world_time(copy) > carom_world_time(world) ? 1 : 0;
    *time = lesser(first, carom_world_time(copy));
    return isfinite(first);
}

gboolean carom_until_search(const CaromUntil *until, CaromSearch *search, CaromScales scales,
                            const CaromWorld *world, double *time)
{
    if (until->kind != CAROM_UNTIL_VALUE)
        return until->kind == CAROM_UNTIL_IMPACT && search_impact(world, time);
    const CaromModel *model = carom_world_parts(world);
    double size = greater(fabs(until->value), carom_magnitude(scales, model->settings.size,
                                                              carom_quantity(until->probe.quantity)->unit));
    CaromSignal signal = {
        .read = read_value,
        .data = until,
        .ball = ball_behind(model, until->probe),
        .period = period_of(until, &model->settings),
        .rounding = ROUNDING * size,
        .noise = NOISE * size,
        .graze = GRAZE,
    };
    return carom_search(search, &signal, world, time);
}
