/* The books of one impact: who had what before and after, and where any difference came from. */
#pragma once

#include "lab/analysis/sheet.h"
#include "lab/timeline.h"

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

char *carom_impact_title(const CaromScene *scene, const CaromChosenImpact *chosen);

/* Each adds a table to the sheet. Columns and rows that would hold only zeros, or a secret, are left out. */
void carom_impact_add_holdings(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen);
void carom_impact_add_outcome(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen);
