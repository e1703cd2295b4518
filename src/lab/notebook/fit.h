/* The least-squares straight line. */
#pragma once

#include "physics/vec.h"

/* The uncertainties are standard errors, from the scatter about the line. What cannot be told is NAN. */
typedef struct {
    double gradient, intercept;
    double gradient_error, intercept_error; /* these need three points */
} CaromFit;

CaromFit carom_fit_line(const CaromVec *points, guint count);

/*
 * "1.579 ± 0.012", with two figures of the uncertainty, but no finer than the fifth figure of `scale`, which
 * is the size of such values.
 */
char *carom_uncertain_text(double value, double error, double scale);
