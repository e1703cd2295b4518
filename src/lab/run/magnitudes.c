#include "lab/run/magnitudes.h"

double carom_magnitude(CaromScales scales, CaromVec box, const char *unit)
{
    double length = lesser(box.x, box.y);
    double force = scales.mass * scales.acceleration;
    const struct {
        const char *unit;
        double size;
    } sizes[] = {
        {"m", length},
        {"m/s", scales.speed},
        {"m/s²", scales.acceleration},
        {"kg m/s", scales.mass * scales.speed},
        {"kg m²/s", scales.mass * scales.speed * length},
        {"N s", scales.mass * scales.speed},
        {"N", force},
        {"N/m", force / length},
        {"J", scales.mass * squared(scales.speed)},
        {"rad/s", scales.speed / length},
        {"°", 360},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        if (g_str_equal(unit, sizes[i].unit))
            return sizes[i].size;
    return 0;
}
