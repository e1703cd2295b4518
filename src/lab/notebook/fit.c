#include "lab/notebook/fit.h"

#include "scene/numbers.h"

/* Values of x that differ by less than this share are one value and its rounding. */
#define ROUNDING 1e-12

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

static CaromNumberText to_place(double value, double place)
{
    double steps = round(value / pow(10, place));
    double rounded = steps == 0 ? 0 : steps * pow(10, place);
    return fabs(place) <= 8 ? carom_number_fixed(rounded, (int)greater(-place, 0))
                            : carom_number_rounded(rounded, 6);
}

char *carom_uncertain_text(double value, double error, double scale)
{
    double size = greater(fabs(value), scale);
    double place = fmax(floor(log10(error)) - 1, size > 0 ? floor(log10(size)) - 4 : 0);
    if (isnan(error))
        return g_strdup(to_place(value, place).text);
    /* No value is claimed to be better than its last figure. */
    return g_strdup_printf("%s ± %s", to_place(value, place).text,
                           to_place(greater(error, pow(10, place)), place).text);
}
