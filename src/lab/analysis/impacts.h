/* The books of one impact: who had what before and after, and where any difference came from. */
#pragma once

#include "lab/analysis/sheet.h"
#include "lab/run/timeline.h"

typedef struct {
    CaromVec velocity, momentum;
    double kinetic, rotational;
} CaromHolding;

enum { CAROM_BEFORE, CAROM_AFTER, CAROM_IMPACT_SIDES };

/* What is left of rounding is zero here. */
typedef struct {
    guint ball_count;
    CaromHolding balls[CAROM_IMPACT_SIDES][2];
    CaromHolding totals[CAROM_IMPACT_SIDES]; /* with no velocity */

    /* These three impulses add up to the change in total momentum. */
    CaromVec from_wall, from_rails;
    CaromVec from_others; /* whatever else acted meanwhile, such as weight or a third ball */

    double impulse, friction_impulse; /* along the line of centres, and across it */
    double lost;
    double other_work; /* the change in the balls' energy that the loss does not explain */
    double elasticity; /* the speed of parting over that of approach */
} CaromImpactBooks;

CaromImpactBooks carom_impact_books(const CaromChosenImpact *chosen);

/* Where the blow falls on the first body. */
CaromVec carom_impact_point(const CaromChosenImpact *chosen);

char *carom_impact_title(const CaromScene *scene, const CaromChosenImpact *chosen);

/*
 * Each adds a row for each ball and one for the total, less what a lesson hides. There are two rows of
 * headings; in the first, an empty one goes on from the last. On a line, right or up is positive. For an
 * oblique impact the first gives sizes and angles, and the second x and y parts.
 */
void carom_impact_add_holdings(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen);
void carom_impact_add_components(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen);

/* Of the run's chosen impact. Energy that the graphs still show is not called lost. */
void carom_impact_add_outcome(CaromSheet *sheet, const CaromRun *run);
