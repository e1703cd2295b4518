#include "lab/history/footprints.h"

#include "scene/items.h"

guint carom_footprints_after(const GArray *footprints, double time)
{
    guint low = 0;
    for (guint high = footprints->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(footprints, CaromFootprint, middle).time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void leave(GArray *footprints, const CaromBall *ball, double time, CaromVec centre, gboolean placed)
{
    CaromFootprint footprint = {time,   ball->position, ball->laps, centre, carom_body_serial(ball),
                                placed, ball->angle};
    g_array_append_val(footprints, footprint);
}

void carom_footprints_leave(GArray *footprints, const CaromModel *model, double time, const guint *chosen,
                            gboolean placed)
{
    CaromVec centre = carom_model_centre_of_mass(model).position;
    for (guint i = 0; i < carom_model_body_count(model) && i < CAROM_TRAILED_BALLS; i++)
        leave(footprints, carom_model_body(model, i), time, centre, placed);
    guint extra = 0;
    if (chosen && carom_model_find_body(model, *chosen, &extra) && extra >= CAROM_TRAILED_BALLS)
        leave(footprints, carom_model_body(model, extra), time, centre, placed);
}
