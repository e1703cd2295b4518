/* One body at the time on display: each force on it, and the axes that a textbook would resolve them on. */
#pragma once

#include "lab/run/run.h"

typedef struct {
    const CaromBall *ball;
    GArray *forces;            /* CaromForce, in the order of their kinds */
    gboolean is_tilted;        /* the axes are along and across a slope or a string, and not x and y */
    CaromVec axes[CAROM_AXES]; /* unit vectors */
    double peak;               /* N: the tension that a pendulum's bob will feel at the bottom; otherwise 0 */
    guint index;
    CaromVec hub; /* the point that moments are taken about */
} CaromFreeBody;

/* `ball` is an index. */
CaromFreeBody carom_run_free_body(const CaromRun *run, guint ball);
void carom_free_body_clear(CaromFreeBody *body);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromFreeBody, carom_free_body_clear)

/* From the change in its velocity alone, so that it tests the forces. NAN at an impact. */
CaromVec carom_run_observe_acceleration(const CaromRun *run, guint ball);
double carom_run_observe_angular_acceleration(const CaromRun *run, guint ball);
