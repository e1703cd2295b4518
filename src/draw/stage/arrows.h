/* Arrows for velocity, momentum, acceleration and force. */
#pragma once

#include "draw/stage/stage.h"

typedef enum { FAMILY_VELOCITY, FAMILY_MOMENTUM, FAMILY_ACCELERATION, FAMILY_FORCE, FAMILIES } FamilyId;

typedef struct {
    gboolean shown;
    const char *symbol, *unit;
    ArrowStyle style;
    double scale;        /* pixels for each unit */
    const char *si_unit; /* untranslated */
} Family;

/* The length of an arrow whose size is left to the student. */
#define BLANK_ARROW 55.0

Family arrow_family(const Stage *stage, FamilyId id);
char *arrow_reading(const char *name, double value, const char *unit);
guint count_detailed(const Stage *stage); /* the balls that get labels, components and forces */

/* One that would leave the stage is cut short, and shows a break. Returns its tip. */
CaromVec draw_arrow_on_stage(const Stage *stage, CaromVec from, CaromVec span, ArrowStyle style);

/* Where the arrow of a ball's vector starts: at its rim if it bears its mass, and otherwise at its centre. */
CaromVec arrow_tail(const Stage *stage, const CaromBall *ball, CaromVec value);

/* Draws the thin part of an arrow along an axis whose y is upwards, and returns its tip. */
CaromVec draw_arrow_part(const Stage *stage, CaromVec tail, CaromVec span, CaromVec axis, ArrowStyle whole);

/* Whether the ball is in view, and has no impact drawn on it instead. */
gboolean arrows_suit(const Stage *stage, const CaromBall *ball);

/* Of the forces this draws only the sum, which is hollow; see forces.h. */
void draw_arrows(const Stage *stage, FamilyId id);
