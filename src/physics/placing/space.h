/* Where balls may stand: free of each other and of the walls. */
#pragma once

#include "physics/model/model.h"

/* Balls that overlap by less than this share of the smaller radius only touch, to within rounding. */
#define CAROM_OVERLAP_TOLERANCE 1e-5

typedef enum {
    CAROM_CLASH_NONE,
    CAROM_CLASH_BOX,
    CAROM_CLASH_WALL,
    CAROM_CLASH_PULLEY,
    CAROM_CLASH_TRACK,
    CAROM_CLASH_BAR,
    CAROM_CLASH_BALL
} CaromClashKind;

typedef struct {
    CaromClashKind kind;
    guint other;   /* in its own list */
    CaromVec exit; /* the least move that ends the overlap */
} CaromClash;

/* Knows the balls of a model that have been entered into it. It borrows the model. */
typedef struct CaromSpace CaromSpace;

/* Starts with no ball entered. `capacity` and `least_radius` must allow for balls still to be added. */
CaromSpace *carom_space_new(CaromModel *model, guint capacity, double least_radius);
void carom_space_free(CaromSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSpace, carom_space_free)

/* The same with every ball of the model entered. */
CaromSpace *carom_space_new_filled(CaromModel *model, guint capacity, double least_radius);

/* Enters a ball of the model, or notes that it has moved. */
void carom_space_enter(CaromSpace *space, guint index);

/* Appends a ball to the model and enters it. */
void carom_space_add(CaromSpace *space, const CaromBall *ball);

/*
 * The deepest overlap of `ball` with the box, a fixture, a bar or an entered ball of another serial. With
 * `squashing`, soft balls may overlap as far as soft contact allows.
 */
CaromClash carom_space_clash(CaromSpace *space, const CaromBall *ball, gboolean squashing);

/* Moves `ball` to a random free place in the box, along its rail if it has one. FALSE if none turns up. */
gboolean carom_space_scatter(CaromSpace *space, CaromBall *ball, GRand *rand);

/* Moves balls until none overlaps more than its contact allows. FALSE if there seems to be no room for that.
 */
gboolean carom_model_separate(CaromModel *model);

/* Whether a ball is no wider than the box, on each axis that is not open. */
gboolean carom_settings_fit(const CaromSettings *settings, double radius);

/* Where a disc ends up when it is drawn from `from` towards `to`, sliding along any wall in its way. */
CaromVec carom_model_slide(const CaromModel *model, CaromVec from, CaromVec to, double radius,
                           CaromVec freedom);

/* A move that ends a clash as `exit` does. A rail is left only when no move along it would help. */
CaromVec carom_ball_exit(const CaromBall *ball, CaromVec exit);
