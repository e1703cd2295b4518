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

/* Sets a switch. An instrument that would appear out of view is laid ready in view, in a box of this size. */
void carom_display_switch(CaromDisplay *display, CaromSwitchId id, gboolean on, CaromVec size);

/* The true length, in metres. */
double carom_ruler_read(const CaromDisplay *display);

/* The true angle, in degrees from 0 to 180; NAN while an arm has no length. */
double carom_protractor_read(const CaromDisplay *display);

/* What the run's own instruments read. A real one that is closed shows just its zero error. */
CaromMeasurement carom_run_read_ruler(const CaromRun *run);
CaromMeasurement carom_run_read_protractor(const CaromRun *run);

/* Both as they are written for the user. */
char *carom_ruler_text(const CaromRun *run);
char *carom_protractor_text(const CaromRun *run);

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

/* Taking hold of a real instrument reads it afresh. */
void carom_run_take_grip(CaromRun *run, CaromGrip grip);

/* A point snaps to the nearest ball's centre, strobe mark or centre of mass on show within `reach`. A real
 * instrument also snaps shut. */
void carom_run_move_grip(CaromRun *run, CaromGrip grip, CaromVec place, double reach);

/* Moves it to the nearest of those that lies ahead, within 45° of a unit vector. */
void carom_run_hop_grip(CaromRun *run, CaromGrip grip, CaromVec direction);
