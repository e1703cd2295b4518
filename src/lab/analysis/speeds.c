#include "lab/analysis/speeds.h"

#include "lab/analysis/names.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

/* In root-mean-square speeds. One ball in 8,000 is faster. */
#define REACH 3.0

CaromSpeeds carom_speeds_count(const CaromModel *model)
{
    CaromSpeeds speeds = {0};
    guint count = model->balls->len;
    double inverse_masses = 0;
    for (guint i = 0; i < count; i++) {
        speeds.kinetic += carom_ball_kinetic_energy(carom_model_ball(model, i));
        inverse_masses += 1 / carom_model_ball(model, i)->mass;
    }
    /* The speed at equilibrium depends on the energy alone, so the bins stand still while a gas settles. */
    double top = speeds.kinetic > 0 ? REACH * sqrt(2 * speeds.kinetic * inverse_masses) / count : 1;
    top *= 1 + 1e-6; /* rounding must not flip a round speed between two widths */
    speeds.bin_width = carom_number_round_down(top / 12);
    speeds.bin_count = MIN((guint)ceil(top / speeds.bin_width), CAROM_MOST_BINS);
    for (guint i = 0; i < count; i++) {
        /* Balls that start at one round speed belong in one bin, whatever their last digits. */
        double bin = vec_length(carom_model_ball(model, i)->velocity) / speeds.bin_width + 1e-9;
        speeds.counts[(guint)lesser(bin, speeds.bin_count - 1)]++;
    }
    return speeds;
}

/* In a plane the mean kinetic energy is kT, and a ball is faster than v with probability exp(−mv²/2kT). */
double carom_speeds_expected(const CaromSpeeds *speeds, const CaromModel *model, double speed)
{
    if (speeds->kinetic <= 0)
        return NAN;
    double rate = model->balls->len / (2 * speeds->kinetic);
    double slowest = speed - speeds->bin_width / 2;
    double fastest = speed + speeds->bin_width / 2;
    double sum = 0;
    double mass = 0;
    double chance = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        if (carom_model_ball(model, i)->mass != mass) {
            mass = carom_model_ball(model, i)->mass;
            chance = exp(-rate * mass * squared(slowest)) - exp(-rate * mass * squared(fastest));
        }
        sum += chance;
    }
    return sum;
}

double carom_speeds_ideal_pressure(const CaromSpeeds *speeds, const CaromModel *model)
{
    return speeds->kinetic / (model->settings.size.x * model->settings.size.y);
}

CaromSheet *carom_speeds_sheet(const CaromModel *model)
{
    CaromSpeeds speeds = carom_speeds_count(model);
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    carom_sheet_take_text(sheet, carom_heading(_("Speed from"), "m/s"));
    carom_sheet_take_text(sheet, carom_heading(_("Speed to"), "m/s"));
    carom_sheet_add_text(sheet, _("Balls"));
    carom_sheet_add_text(sheet, _("Maxwell curve"));
    for (guint bin = 0; bin < speeds.bin_count; bin++) {
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        carom_sheet_add_number(sheet, bin * speeds.bin_width);
        carom_sheet_add_number(sheet, bin + 1 < speeds.bin_count ? (bin + 1) * speeds.bin_width : NAN);
        carom_sheet_add_number(sheet, speeds.counts[bin]);
        carom_sheet_add_number(sheet, carom_speeds_expected(&speeds, model, (bin + 0.5) * speeds.bin_width));
    }
    return sheet;
}
