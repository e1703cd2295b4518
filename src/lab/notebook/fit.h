/* Straight lines through points. */
#pragma once

#include "physics/maths/vec.h"

/* The uncertainties are standard errors. What cannot be told is NAN. */
typedef struct {
    double gradient, intercept;
    double gradient_error, intercept_error;
} CaromFit;

/* By least squares. The errors come from the scatter about the line, so they need three points. */
CaromFit carom_fit_line(const CaromVec *points, guint count);

/* The errors come from the points' own. Each point needs one, across or up; 0 is none. */
CaromFit carom_fit_weighted(const CaromVec *points, const CaromVec *errors, guint count);

typedef enum {
    CAROM_BOUNDS_FOUND,
    CAROM_BOUNDS_MISSED,  /* no line passes through them all */
    CAROM_BOUNDS_ENDLESS, /* even an upright one does */
} CaromBoundsOutcome;

/* Gives two lines: the steepest that passes through the box of every point's error bars, and then the
 * shallowest. */
CaromBoundsOutcome carom_fit_bounds(const CaromVec *points, const CaromVec *errors, guint count,
                                    CaromFit *bounds);
