#include "lab/run/travel.h"

#include "physics/maths/vec.h"

#define TOP_FOR_ZERO 5.0
#define LEAST_SHARE 0.02 /* of the top, for a number that cannot be 0 */

double carom_travel_value(const CaromTravel *travel, double share)
{
    CaromRange span = travel->span;
    share = clamped(share, 0, 1);
    if (travel->knee == 0)
        return span.least + pow(share, travel->taper) * (span.most - span.least);
    return share <= 0.5 ? span.least + 2 * share * (travel->knee - span.least)
                        : travel->knee * pow(span.most / travel->knee, 2 * share - 1);
}

double carom_travel_share(const CaromTravel *travel, double value)
{
    CaromRange span = travel->span;
    value = clamped(value, span.least, span.most);
    if (travel->knee == 0)
        return pow((value - span.least) / (span.most - span.least), 1 / travel->taper);
    return value <= travel->knee ? (value - span.least) / (travel->knee - span.least) / 2
                                 : (1 + log(value / travel->knee) / log(span.most / travel->knee)) / 2;
}

double carom_travel_round_value(const CaromTravel *travel, double share, gboolean is_whole)
{
    CaromRange span = travel->span;
    if (share <= 0 || share >= 1)
        return share <= 0 ? span.least : span.most;
    double value = carom_travel_value(travel, share);
    double width = floor(log10(span.most - span.least));
    double finest = is_whole ? 0 : width - 1 - travel->taper;
    /* Two figures would leave a narrow span far from 0 with hardly a stop. */
    double exponent = greater(lesser(floor(log10(fabs(value))), width) - 1, finest);
    /* Dividing by a power of ten gives 0.3, where multiplying by its inverse gives 0.30000000000000004. */
    double unit = pow(10, fabs(exponent));
    value = exponent < 0 ? round(value * unit) / unit : round(value / unit) * unit;
    return clamped(value, span.least, span.most);
}

CaromTravel carom_travel_around(const CaromProperty *property, double value)
{
    if (g_strcmp0(property->unit, "°") == 0)
        return (CaromTravel){{lesser(value, -180), greater(value, 180)}, 1};
    CaromRange allowed = property->allowed;
    double top = isfinite(value) && value != 0 ? carom_number_round_down(5 * fabs(value)) : TOP_FOR_ZERO;
    double bottom = allowed.least < 0 ? -top : allowed.least > 0 ? LEAST_SHARE * top : 0;
    return (CaromTravel){{greater(carom_number_tidy(bottom), allowed.least), lesser(top, allowed.most)}, 1};
}
