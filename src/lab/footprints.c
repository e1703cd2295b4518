#include "lab/footprints.h"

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

void carom_footprints_leave(GArray *footprints, const CaromModel *model, double time, const guint *chosen,
                            gboolean placed)
{
    CaromVec centre = carom_model_centre_of_mass(model).position;
    guint count = MIN(model->balls->len, CAROM_TRAILED_BALLS);
    guint extra = 0;
    gboolean has_extra = chosen && carom_model_find_ball(model, *chosen, &extra) && extra >= count;
    for (guint i = 0; i < count + (has_extra ? 1 : 0); i++) {
        const CaromBall *ball = carom_model_ball(model, i < count ? i : extra);
        CaromFootprint footprint = {time, ball->position, ball->laps, centre, ball->serial, placed};
        g_array_append_val(footprints, footprint);
    }
}
