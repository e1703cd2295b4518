#include "lab/run/flaws.h"

enum { MOST_DECIMALS = 9, SPEED_FIGURES = 4 };

static double draw_share(const CaromScene *scene, const char *purpose, const char *half)
{
    g_autofree char *whole = g_strconcat(purpose, half, NULL);
    return carom_draw_for_student(scene->lesson ? scene->lesson->id : "", scene->work.name, whole);
}

/* By the Box–Muller transform. */
double carom_flaw_draw(const CaromScene *scene, CaromInstrumentId id, guint64 occasion, const char *event)
{
    g_autofree char *purpose = g_strdup_printf("%s %u %" G_GUINT64_FORMAT " %s", carom_instrument(id)->key,
                                               scene->instruments.seed, occasion, event);
    return sqrt(-2 * log(1 - draw_share(scene, purpose, " size"))) *
           cos(2 * G_PI * draw_share(scene, purpose, " phase"));
}

/* Rounding spreads an error evenly over one step, which adds step²/12 to its variance. */
CaromMeasurement carom_flaw_round(const CaromScene *scene, CaromInstrumentId id, double value, double scatter)
{
    double step = scene->instruments.flaws[id][CAROM_FLAW_RESOLUTION];
    return (CaromMeasurement){carom_number_tidy(round(value / step) * step) + 0.0,
                              hypot(scatter, step / sqrt(12))};
}

CaromNumberText carom_flaw_text(const CaromScene *scene, CaromInstrumentId id, double value)
{
    double step = scene->instruments.flaws[id][CAROM_FLAW_RESOLUTION];
    int decimals = 0;
    while (decimals < MOST_DECIMALS &&
           fabs(remainder(step * pow(10, decimals), 1)) > 1e-6 * step * pow(10, decimals))
        decimals++;
    return carom_number_fixed(value, decimals);
}

static CaromMeasurement read_timer(const CaromScene *scene, guint64 occasion, const CaromCrossing *crossing,
                                   const char *of, double truth)
{
    double scatter = scene->instruments.flaws[CAROM_INSTRUMENT_GATE][CAROM_FLAW_SCATTER];
    g_autofree char *event =
        g_strdup_printf("%s %u %u %.0f", of, crossing->gate, crossing->body, 1e6 * crossing->time);
    double error = scatter * carom_flaw_draw(scene, CAROM_INSTRUMENT_GATE, occasion, event);
    return carom_flaw_round(scene, CAROM_INSTRUMENT_GATE, positive_part(truth + error), scatter);
}

/* v = L/t, so δv/v = δt/t. It has only the figures that are shown, so that those are what is recorded. */
static CaromMeasurement speed_from(CaromMeasurement passage)
{
    if (!(passage.value > 0 && isfinite(passage.value)))
        return (CaromMeasurement){NAN, NAN};
    double speed = CAROM_GATE_CARD / passage.value;
    double place = pow(10, floor(log10(speed)) + 1 - SPEED_FIGURES);
    return (CaromMeasurement){carom_number_tidy(round(speed / place) * place),
                              speed * passage.uncertainty / passage.value};
}

CaromGateReading carom_gate_read(const CaromScene *scene, guint64 occasion, const CaromCrossing *crossing)
{
    if (!scene->instruments.are_real)
        return (CaromGateReading){{crossing->time, NAN}, {crossing->speed, NAN}};
    return (CaromGateReading){
        read_timer(scene, occasion, crossing, "time", crossing->time),
        speed_from(read_timer(scene, occasion, crossing, "card", CAROM_GATE_CARD / crossing->speed))};
}

guint64 carom_first_occasion(const CaromScene *scene)
{
    const CaromNotebook *notebook = scene->notebook;
    guint32 sum = 0;
    for (guint row = 0; row < notebook->trials->len; row++) {
        const double *cells = g_array_index(notebook->trials, CaromTrial, row).cells;
        for (guint i = 0; i < notebook->column_count; i++)
            sum = 31 * sum + (isfinite(cells[i]) ? g_str_hash(carom_number_exact(cells[i]).text) : 1);
    }
    return (guint64)sum << 32;
}
