/* The ruler and the protractor. Their points are part of the display, and are places in the run's frame. */
#pragma once

#include "lab/instruments/strobe.h"

/* What can be taken hold of: a point, or a whole instrument. */
typedef enum {
    CAROM_GRIP_NONE,
    CAROM_GRIP_RULER_START,
    CAROM_GRIP_RULER_END,
    CAROM_GRIP_RULER,
    CAROM_GRIP_CORNER,
    CAROM_GRIP_FIRST_ARM,
    CAROM_GRIP_SECOND_ARM,
    CAROM_GRIP_PROTRACTOR,
    CAROM_GRIPS
} CaromGrip;

/* In metres. */
double carom_ruler_read(const CaromDisplay *display);

/* In degrees, from 0 to 180; NAN while an arm has no length. */
double carom_protractor_read(const CaromDisplay *display);

/* Both as they are written for the user. */
char *carom_ruler_text(const CaromDisplay *display);
char *carom_protractor_text(const CaromDisplay *display);

/* Of its dial, in metres. */
double carom_protractor_radius(const CaromDisplay *display);

static inline gboolean carom_grip_is_point(CaromGrip grip)
{
    return grip != CAROM_GRIP_NONE && grip != CAROM_GRIP_RULER && grip != CAROM_GRIP_PROTRACTOR;
}

gboolean carom_grip_is_shown(const CaromDisplay *display, CaromGrip grip);

/* A whole instrument's place is that of its first point. */
CaromVec carom_grip_place(const CaromDisplay *display, CaromGrip grip);

/* The nearest point within `reach` of a place; failing that, the instrument that lies there. */
CaromGrip carom_grip_at(const CaromDisplay *display, CaromVec place, double reach);

/* A point snaps to the nearest ball's centre, strobe mark or centre of mass on show within `reach`. */
void carom_run_move_grip(CaromRun *run, CaromGrip grip, CaromVec place, double reach);

/* Moves it to the nearest of those that lies ahead, within 45° of a unit vector. */
void carom_run_hop_grip(CaromRun *run, CaromGrip grip, CaromVec direction);
