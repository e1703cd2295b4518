#include "scene/winding.h"

static const CaromPulley *pulley_after(const CaromModel *model, const CaromString *string, guint stretch)
{
    return stretch < string->bend_count && string->ends[2 + stretch].is_pulley
               ? carom_model_pulley(model, string->ends[2 + stretch].index)
               : NULL;
}

/* A wheel that turns by θ hands r·θ of string from the stretch before it to the one after. */
void carom_string_spread_slack(const CaromModel *model, const CaromString *string, double time,
                               double slacks[CAROM_MOST_BENDS + 1])
{
    double spare = 0, length = 0;
    guint first = 0;
    for (guint i = 0; i <= string->bend_count; i++) {
        CaromStretch stretch = carom_string_stretch(model, string, i, time);
        const CaromPulley *pulley = pulley_after(model, string, i);
        gboolean grips = pulley && pulley->mass > 0;
        double handed = grips ? stretch.radii[1] * pulley->angle : 0;
        spare += string->shares[i] - carom_stretch_uptake(&stretch) - handed;
        slacks[i] = stretch.length;
        length += stretch.length;
        if (!grips && i < string->bend_count)
            continue;
        for (; first <= i; first++)
            slacks[first] *= length > 0 ? positive_part(spare) / length : 0;
        spare = handed;
        length = 0;
    }
}

/* What one side has given up the other has gained, while it is taut. Otherwise the wheel takes their mean. */
static double turn_under(const CaromModel *model, const CaromString *string, guint bend, double time)
{
    double passed = string->slack / 2;
    for (guint i = 0; i <= string->bend_count; i++) {
        CaromStretch stretch = carom_string_stretch(model, string, i, time);
        passed += (i <= bend ? 1 : -1) * (string->shares[i] - carom_stretch_uptake(&stretch)) / 2;
    }
    return passed / (string->senses[bend] * pulley_after(model, string, bend)->radius);
}

double carom_pulley_turn(const CaromModel *model, guint index, double time)
{
    const CaromPulley *pulley = carom_model_pulley(model, index);
    for (guint i = 0; pulley->mass == 0 && i < model->strings->len; i++) {
        const CaromString *string = carom_model_string(model, i);
        for (guint bend = 0; !carom_string_is_cut(string, time) && bend < string->bend_count; bend++)
            if (pulley_after(model, string, bend) == pulley)
                return turn_under(model, string, bend, time);
    }
    return pulley->angle;
}

gboolean carom_ball_is_bend(const CaromModel *model, guint index, double time)
{
    for (guint i = 0; i < model->strings->len; i++) {
        const CaromString *string = carom_model_string(model, i);
        for (guint bend = 0; !carom_string_is_cut(string, time) && bend < string->bend_count; bend++)
            if (carom_end_is_ball(string->ends[2 + bend]) && string->ends[2 + bend].index == index)
                return TRUE;
    }
    return FALSE;
}
