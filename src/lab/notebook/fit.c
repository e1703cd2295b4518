#include "lab/notebook/fit.h"

#include "scene/text/numbers.h"

/* Values of x that differ by less than this share are one value and its rounding. */
#define ROUNDING 1e-12

enum { MOST_ROUNDS = 200 };

/*
 * With sums about the means, the gradient is Sxy/Sxx. The scatter s² = Σ residual²/(n − 2) gives it a
 * variance of s²/Sxx, and the intercept one of s²(1/n + x̄²/Sxx).
 */
CaromFit carom_fit_line(const CaromVec *points, guint count)
{
    CaromFit fit = {NAN, NAN, NAN, NAN};
    CaromVec mean = vec(0, 0);
    for (guint i = 0; i < count; i++)
        mean = vec_step(mean, points[i], 1.0 / count);
    double sxx = 0;
    double sxy = 0;
    for (guint i = 0; i < count; i++) {
        CaromVec offset = vec_sub(points[i], mean);
        sxx += offset.x * offset.x;
        sxy += offset.x * offset.y;
    }
    if (sxx <= count * squared(ROUNDING * mean.x))
        return fit;
    fit.gradient = sxy / sxx;
    fit.intercept = mean.y - fit.gradient * mean.x;
    if (count < 3)
        return fit;
    double scatter = 0;
    for (guint i = 0; i < count; i++)
        scatter += squared(points[i].y - mean.y - fit.gradient * (points[i].x - mean.x)) / (count - 2);
    fit.gradient_error = sqrt(scatter / sxx);
    fit.intercept_error = sqrt(scatter * (1.0 / count + squared(mean.x) / sxx));
    return fit;
}

/* One over the variance of a point's height above a line of this gradient. */
static double weight_of(CaromVec error, double gradient)
{
    return 1 / (squared(error.y) + squared(gradient * error.x));
}

/*
 * One round of York's method, which makes Σ w (y − a − bx)² least although w depends on b. Each point is slid
 * to its likeliest place on the line, which is `slid` across from the weighted mean. The spread of those
 * places gives the standard errors. With no uncertainty across nothing slides, and this is the usual weighted
 * fit.
 */
static CaromFit refit(const CaromVec *points, const CaromVec *errors, guint count, double gradient)
{
    double total = 0;
    CaromVec mean = vec(0, 0);
    for (guint i = 0; i < count; i++) {
        double weight = weight_of(errors[i], gradient);
        total += weight;
        mean = vec_step(mean, vec_sub(points[i], mean), weight / total);
    }
    CaromVec moments = vec(0, 0);
    double shift = 0;
    double spread = 0;
    for (guint i = 0; i < count; i++) {
        double weight = weight_of(errors[i], gradient);
        CaromVec offset = vec_sub(points[i], mean);
        double slid = weight * (offset.x * squared(errors[i].y) + gradient * offset.y * squared(errors[i].x));
        moments = vec_step(moments, offset, weight * slid);
        shift += weight * slid / total;
        spread += weight * squared(slid);
    }
    double variance = 1 / (spread - total * squared(shift));
    double next = moments.y / moments.x;
    return (CaromFit){next, mean.y - next * mean.x, sqrt(variance),
                      sqrt(1 / total + squared(mean.x + shift) * variance)};
}

CaromFit carom_fit_weighted(const CaromVec *points, const CaromVec *errors, guint count)
{
    double gradient = carom_fit_line(points, count).gradient;
    for (guint i = 0; i < MOST_ROUNDS && isfinite(gradient); i++) {
        CaromFit fit = refit(points, errors, count, gradient);
        if (fabs(fit.gradient - gradient) <= ROUNDING * (fabs(gradient) + fit.gradient_error))
            return fit;
        /* Whole steps can swing to and fro when the points are far from any line. */
        gradient = (gradient + fit.gradient) / 2;
    }
    return (CaromFit){NAN, NAN, NAN, NAN};
}

/*
 * A line passes through a point's box if |y − a − bx| ≤ Δy + |b| Δx. Some intercept suits all the points if
 * no point's lowest intercept is above another's highest, and for b of one sign each such pair is a limit on
 * b.
 */
static CaromRange gradients_through(const CaromVec *points, const CaromVec *errors, guint count, double sign)
{
    CaromRange range = sign > 0 ? (CaromRange){0, INFINITY} : (CaromRange){-INFINITY, 0};
    for (guint i = 0; i < count; i++) {
        for (guint k = 0; k < count; k++) {
            double run = points[k].x - points[i].x - sign * (errors[i].x + errors[k].x);
            double rise = points[k].y - points[i].y + (1 + 1e3 * ROUNDING) * (errors[i].y + errors[k].y);
            if (run > 0)
                range.most = lesser(range.most, rise / run);
            else if (run < 0)
                range.least = greater(range.least, rise / run);
            else if (rise < 0)
                return (CaromRange){INFINITY, -INFINITY};
        }
    }
    return range;
}

static CaromFit line_through(const CaromVec *points, const CaromVec *errors, guint count, double gradient)
{
    double intercept = -INFINITY;
    for (guint i = 0; i < count; i++)
        intercept = greater(intercept, points[i].y - errors[i].y - gradient * points[i].x -
                                           fabs(gradient) * errors[i].x);
    return (CaromFit){gradient, intercept, NAN, NAN};
}

CaromBoundsOutcome carom_fit_bounds(const CaromVec *points, const CaromVec *errors, guint count,
                                    CaromFit *bounds)
{
    CaromRange falling = gradients_through(points, errors, count, -1);
    CaromRange rising = gradients_through(points, errors, count, 1);
    gboolean can_fall = falling.least <= falling.most;
    gboolean can_rise = rising.least <= rising.most;
    if (!can_fall && !can_rise)
        return CAROM_BOUNDS_MISSED;
    double least = can_fall ? falling.least : rising.least;
    double most = can_rise ? rising.most : falling.most;
    if (isinf(least) || isinf(most))
        return CAROM_BOUNDS_ENDLESS;
    gboolean falls = fabs(least) > fabs(most);
    bounds[0] = line_through(points, errors, count, falls ? least : most);
    bounds[1] = line_through(points, errors, count, falls ? most : least);
    return CAROM_BOUNDS_FOUND;
}
