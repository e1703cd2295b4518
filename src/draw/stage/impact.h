/* The chosen impact: each ball's velocity before it and after it. */
#pragma once

#include "draw/stage/stage.h"

/* One ball's velocity on one side of the impact. */
typedef struct {
    const CaromBall *ball;
    CaromVec velocity;
    gboolean is_after;
    CaromVec outward; /* from what it meets to its centre; y is upwards */
    gboolean is_head_on;
    double scale; /* pixels for each m/s */
} Passage;

gboolean impact_is_head_on(const CaromImpact *impact);

/* The side of a head-on impact's line on which the arrows lie: above it, or else to its right. */
CaromVec impact_side(CaromVec normal);

/* Whether the velocities are split along the line of centres and across it. */
gboolean impact_is_split(const Stage *stage);

/* `is_alone` unless the other side of the impact is drawn on the same ball. */
void draw_passage(const Stage *stage, const Passage *passage, gboolean is_alone);

void draw_impact(const Stage *stage);
