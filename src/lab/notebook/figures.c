#include "lab/notebook/figures.h"

#include "physics/maths/vec.h"
#include "scene/text/numbers.h"

enum { EXACT_FIGURES = 4, MOST_FIGURES = 12 };

/* Keeps a number that is a half in decimal, such as 0.025, from being just under it in binary. */
#define PAST_A_HALF (1 + 1e-13)

/* `place` is the power of ten of the last figure. */
static CaromNumberText to_place(double value, double place)
{
    double steps = round(PAST_A_HALF * value / pow(10, place));
    double rounded = steps == 0 ? 0 : steps * pow(10, place);
    return fabs(place) <= 8 ? carom_number_fixed(rounded, (int)greater(-place, 0))
                            : carom_number_rounded(rounded, MOST_FIGURES);
}

/* No value is claimed to be better than its last figure. */
static char *pair_text(double value, double error, double place)
{
    return g_strdup_printf("%s ± %s", to_place(value, place).text,
                           to_place(greater(error, pow(10, place)), place).text);
}

static double result_place(double value, double error, double scale)
{
    double size = greater(fabs(value), scale);
    return fmax(floor(log10(error)) - 1, size > 0 ? floor(log10(size)) - 4 : 0);
}

char *carom_warranted_text(double value, double error, double scale)
{
    return g_strdup(to_place(value, result_place(value, error, scale)).text);
}

char *carom_uncertain_text(double value, double error, double scale)
{
    return isnan(error) ? carom_warranted_text(value, error, scale)
                        : pair_text(value, error, result_place(value, error, scale));
}

char *carom_reading_text(double value, double uncertainty)
{
    if (isnan(value))
        return g_strdup("–");
    if (!(uncertainty > 0))
        return g_strdup(carom_number_rounded(value, EXACT_FIGURES).text);
    /* From 0.95 of a power of ten, one figure rounds up to that power. */
    double place = floor(log10(uncertainty / 0.95));
    double tenths = round(PAST_A_HALF * uncertainty / pow(10, place - 1));
    if (tenths > 10 && tenths < 20)
        place--;
    return pair_text(value, uncertainty, fmax(place, floor(log10(fabs(value))) + 1 - MOST_FIGURES));
}
