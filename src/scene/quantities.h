/* What can be measured, each described once for graphs, tables and files. Each kind measures its own. */
#pragma once

#include "physics/world/world.h"
#include "scene/thing.h"

typedef enum {
    CAROM_KINETIC,
    CAROM_ROTATIONAL,
    CAROM_GRAVITATIONAL,
    CAROM_ELASTIC,
    CAROM_THERMAL,
    CAROM_TOTAL,
    CAROM_WORK,
    CAROM_ERROR,
    CAROM_IMPACT_HEAT,
    CAROM_FRICTION_HEAT,
    CAROM_DRAG_HEAT,
    CAROM_TIME,
    CAROM_POSITION_X,
    CAROM_POSITION_Y,
    CAROM_HEIGHT, /* of a ball's lowest point */
    CAROM_DISTANCE,
    CAROM_VELOCITY_X,
    CAROM_VELOCITY_Y,
    CAROM_SPEED,
    CAROM_DIRECTION,
    CAROM_ACCELERATION_X,
    CAROM_ACCELERATION_Y,
    CAROM_ACCELERATION,
    CAROM_MOMENTUM_X,
    CAROM_MOMENTUM_Y,
    CAROM_MOMENTUM,
    CAROM_NET_FORCE_X,
    CAROM_NET_FORCE_Y,
    CAROM_NET_FORCE,
    CAROM_NORMAL_FORCE,
    CAROM_FRICTION_FORCE,
    CAROM_DRAG_FORCE,
    CAROM_SPIN,
    CAROM_ANGULAR_MOMENTUM, /* about the origin */
    CAROM_TORQUE,           /* these two are about the point that carom_model_hub() gives */
    CAROM_HUB_MOMENTUM,
    CAROM_LENGTH,
    CAROM_EXTENSION,
    CAROM_TENSION,
    CAROM_ANGLE,
    CAROM_APPLIED_FORCE,
    CAROM_PRESSURE,
    CAROM_CROSSING_TIME, /* of the last body through a light gate */
    CAROM_QUANTITIES
} CaromQuantityId;

/* The five energies and their total come first. */
enum { CAROM_ENERGIES = CAROM_TOTAL + 1 };

/* Which of a lesson's secrets it would give away. Motion could be read off a film. */
typedef enum { CAROM_TELLS_NOTHING, CAROM_TELLS_MOTION, CAROM_TELLS_MASS, CAROM_TELLS_ALL } CaromTelling;

typedef enum { CAROM_SIZE_PART, CAROM_X_PART, CAROM_Y_PART } CaromVectorPart;

typedef struct {
    const char *key;    /* in files and in carom-cli's headings, in every language */
    const char *unit;   /* likewise */
    const char *label;  /* these two are translated where they are shown */
    const char *family; /* names an axis that quantities of this unit share */
    CaromTelling tells;
    CaromVectorPart part; /* if it is of a vector */
} CaromQuantity;

const CaromQuantity *carom_quantity(CaromQuantityId id);

/* For the energies and the momentum of the whole; NAN for any other quantity. */
double carom_totals_get(const CaromTotals *totals, CaromQuantityId id);

/* About the origin, with its spin. */
double carom_ball_angular_momentum(const CaromBall *ball);

/* Anticlockwise about a point, with its couple. */
static inline double carom_force_moment(const CaromForce *force, CaromVec point)
{
    return vec_cross(vec_sub(force->at, point), force->force) + force->couple;
}

/* A body's centre passing through a light gate. */
typedef struct {
    double time, speed;
    guint gate, body; /* serials */
} CaromCrossing;

/* Of `crossings`, which are in order of time or NULL: how many there are until then, and that gate's last. */
guint carom_crossings_until(const GArray *crossings, double time);
const CaromCrossing *carom_crossings_last(const GArray *crossings, guint gate, double time);

/* A quantity of one thing. */
typedef struct {
    CaromQuantityId quantity;
    CaromKindId subject;
    guint which; /* its serial */
} CaromProbe;

/* Only the first balls have their distance counted. */
static inline gboolean carom_probe_is_counted(CaromProbe probe)
{
    return probe.quantity != CAROM_DISTANCE || probe.which < CAROM_MOST_ODOMETERS;
}

static inline gboolean carom_probe_equal(CaromProbe a, CaromProbe b)
{
    return a.quantity == b.quantity && a.subject == b.subject && a.which == b.which;
}
