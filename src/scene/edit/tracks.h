/* A track as a file gives it, and the ways in which it is drawn and reshaped. */
#pragma once

#include "physics/model/track.h"
#include "scene/edit/edit.h"

enum { CAROM_MOST_LEGS = 60 };

typedef struct {
    CaromVec place;
    double direction;
} CaromPose;

/* A track's extras. What a leg does not have, such as the radius of a straight one, is NAN. */
typedef struct {
    CaromPose start;
    guint count;
    CaromTrackLeg legs[CAROM_MOST_LEGS];
} CaromTrackPlan;

static inline CaromTrackLeg carom_leg_straight(double length)
{
    return (CaromTrackLeg){length, NAN, NAN};
}

static inline CaromTrackLeg carom_leg_arc(double radius, double turn)
{
    return (CaromTrackLeg){NAN, radius, turn};
}

static inline gboolean carom_leg_is_straight(CaromTrackLeg leg)
{
    return isnan(leg.turn);
}

/* Of the edit's track, as it was. */
CaromTrackPlan carom_edit_track_plan(const CaromEdit *edit);

/* Where a leg starts; or, for the number of legs, where the track ends. */
CaromPose carom_plan_pose(const CaromTrackPlan *plan, guint leg);

void carom_plan_write(const CaromTrackPlan *plan, json_t *object);

/* Gives the edit's track a new shape. Balls that lie on it stay on it. */
void carom_edit_put_track(CaromEdit *edit, const CaromTrackPlan *plan);

/* One straight piece between a stroke's places, which has its front on top. */
CaromTrackPlan carom_plan_of_stroke(const CaromEdit *edit, const CaromStroke *stroke);

/* Makes the last leg a straight one or an arc, that ends at about this place. */
void carom_plan_aim(CaromTrackPlan *plan, CaromVec place, CaromSnap snap);

/*
 * One move of a drag with the tool for tracks. The first adds a piece to a track whose end the drag starts
 * at, or else adds a track; later ones reshape what it added.
 */
void carom_edit_draw_track(CaromEdit *edit, const CaromTool *tool, CaromStroke stroke, gboolean is_first);

typedef enum {
    CAROM_ADD_STRAIGHT,
    CAROM_ADD_CURVE,
    CAROM_ADD_LOOP,
    CAROM_REMOVE_PIECE,
    CAROM_PIECE_CHANGES
} CaromPieceChange;

/* At the end of the edit's track. */
void carom_edit_change_pieces(CaromEdit *edit, CaromPieceChange change);
