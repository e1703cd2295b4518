/* What can be measured, each described once for graphs, tables and files. lab/measure.c does the measuring.
 */
#pragma once

#include <glib.h>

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
    CAROM_VELOCITY_X,
    CAROM_VELOCITY_Y,
    CAROM_SPEED,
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
    CAROM_LENGTH,
    CAROM_EXTENSION,
    CAROM_TENSION,
    CAROM_PRESSURE,
    CAROM_QUANTITIES
} CaromQuantityId;

/* The five energies and their total come first. */
enum { CAROM_ENERGIES = CAROM_TOTAL + 1 };

/* The place and motion of the whole are those of its centre of mass. */
typedef enum { CAROM_OF_WHOLE, CAROM_OF_BALL, CAROM_OF_SPRING } CaromSubject;

typedef struct {
    const char *key;    /* in files and in carom-cli's headings, in every language */
    const char *unit;   /* likewise */
    const char *label;  /* these two are translated where they are shown */
    const char *family; /* names an axis that quantities of this unit share */
    guint subjects;     /* 1 << CaromSubject for each that has it */
    gboolean is_motion; /* it could be read off a film, so it tells no mass or stiffness */
} CaromQuantity;

const CaromQuantity *carom_quantity(CaromQuantityId id);

static inline gboolean carom_quantity_applies(CaromQuantityId id, CaromSubject subject)
{
    return (carom_quantity(id)->subjects & 1U << subject) != 0;
}

/* A quantity of one thing. */
typedef struct {
    CaromQuantityId quantity;
    CaromSubject subject;
    guint which; /* a ball's serial, a spring's index, or 0 */
} CaromProbe;

static inline gboolean carom_probe_equal(CaromProbe a, CaromProbe b)
{
    return a.quantity == b.quantity && a.subject == b.subject && a.which == b.which;
}
