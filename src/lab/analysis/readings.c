#include "lab/analysis/readings.h"

#include "lab/analysis/names.h"

#include <glib/gi18n.h>

/* Straight lines between rows cut a pulse's area short in the fourth figure. */
enum { FIGURES = 4, AREA_FIGURES = 3 };

/* The unit multiplied or divided by a second, as a textbook would write it. */
static char *unit_with_time(const char *unit, gboolean divided)
{
    static const char *const ladders[][2] = {
        {"m", "m/s"},     {"m/s", "m/s²"},     {"m/s²", "m/s³"},   {"J", "W"},         {"kg m/s", "N"},
        {"rad", "rad/s"}, {"rad/s", "rad/s²"}, {"kg m", "kg m/s"}, {"N/m", "N/(m s)"}, {"N s/m", "N/m"}};
    if (!divided && g_str_equal(unit, "N"))
        return g_strdup("N s");
    for (gsize i = 0; i < G_N_ELEMENTS(ladders); i++)
        if (g_str_equal(unit, ladders[i][divided ? 0 : 1]))
            return g_strdup(ladders[i][divided ? 1 : 0]);
    return g_strconcat(unit, divided ? "/s" : " s", NULL);
}

static char *unit_of(const CaromSpanFacts *facts, CaromAsk ask)
{
    const char *unit = carom_quantity(facts->curve.quantity)->unit;
    if (ask == CAROM_ASK_GRADIENT || ask == CAROM_ASK_AREA)
        return unit_with_time(unit, ask == CAROM_ASK_GRADIENT);
    return g_strdup(ask == CAROM_ASK_WIDTH || ask == CAROM_ASK_PERIOD ? "s"
                    : ask == CAROM_ASK_FREQUENCY                      ? "Hz"
                                                                      : unit);
}

/* The height that a ball is dropped from is no peak, though it is the highest. A dip's is its bottom. */
static double peak_of(const CaromSpanFacts *facts)
{
    double peak = NAN;
    for (guint i = 0; i < facts->peak_count; i++)
        peak = fmax(peak, facts->peaks[i].value);
    if (facts->peak_count == CAROM_MOST_PEAKS && facts->highest > greater(facts->first, facts->last))
        return facts->highest;
    return isnan(peak) && !isnan(facts->pulse.least)
               ? (fabs(facts->lowest) > fabs(facts->highest) ? facts->lowest : facts->highest)
               : peak;
}

static CaromSpanReading read_span(const CaromSpanFacts *facts, CaromAsk ask)
{
    const char *for_rhythm = _("A period needs a span with two or more evenly spaced peaks");
    const CaromSpanReading readings[CAROM_ASKS] = {
        [CAROM_ASK_ANY] = {_("Value"), NAN},
        [CAROM_ASK_GRADIENT] = {_("Gradient"), facts->gradient},
        [CAROM_ASK_AREA] = {_("Area under the curve"), facts->area},
        [CAROM_ASK_WIDTH] = {_("Width of the pulse"), facts->pulse.most - facts->pulse.least,
                             .advice = _("Mark one pulse, once it is over")},
        [CAROM_ASK_MEAN] = {_("Mean"), facts->mean},
        [CAROM_ASK_PEAK] = {_("Peak"), peak_of(facts), .advice = _("Mark a span with a peak in it")},
        [CAROM_ASK_AMPLITUDE] = {_("Amplitude"), (facts->highest - facts->lowest) / 2},
        [CAROM_ASK_PERIOD] = {_("Period"), facts->period, .advice = for_rhythm},
        [CAROM_ASK_FREQUENCY] = {_("Frequency"), 1 / facts->period, .advice = for_rhythm},
    };
    CaromSpanReading reading = readings[ask];
    g_autofree char *unit = unit_of(facts, ask);
    g_strlcpy(reading.unit.text, unit, sizeof reading.unit.text);
    if (isnan(reading.value)) {
        reading.text = (CaromNumberText){"–"};
        reading.advice = reading.advice ? reading.advice : _("Drag across the graph to mark a span");
    } else {
        reading.text =
            carom_number_with_unit(reading.value, ask == CAROM_ASK_AREA ? AREA_FIGURES : FIGURES, unit);
        reading.advice = NULL;
    }
    return reading;
}

CaromSpanReading carom_span_reading(const CaromSpanFacts *facts)
{
    return read_span(facts, facts->ask);
}

static void add_reading(CaromSheet *sheet, const CaromSpanFacts *facts, CaromAsk ask, CaromAsk left_out)
{
    CaromSpanReading reading = read_span(facts, ask);
    if (ask != left_out && !isnan(reading.value))
        carom_sheet_add_fact(sheet, reading.name, reading.unit.text, reading.value);
}

static CaromSheet *sheet_without(const CaromScene *scene, const CaromSpanFacts *facts, CaromAsk left_out)
{
    const char *unit = carom_quantity(facts->curve.quantity)->unit;
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    carom_sheet_take_text(sheet, carom_probe_name(scene, facts->curve));
    carom_sheet_add_text(sheet, _("Value"));
    carom_sheet_take_text(sheet, carom_probe_heading(scene, (CaromProbe){CAROM_TIME}));
    carom_sheet_add_fact(sheet, _("At the start"), unit, facts->first);
    carom_sheet_add_clock_time(sheet, facts->span.least);
    carom_sheet_add_fact(sheet, _("At the end"), unit, facts->last);
    carom_sheet_add_clock_time(sheet, facts->span.most);
    carom_sheet_add_fact(sheet, _("Duration"), "s", facts->span.most - facts->span.least);
    for (CaromAsk ask = CAROM_ASK_GRADIENT; ask <= CAROM_ASK_MEAN; ask++)
        add_reading(sheet, facts, ask, left_out);
    carom_sheet_add_fact(sheet, _("Highest"), unit, facts->highest);
    carom_sheet_add_fact(sheet, _("Lowest"), unit, facts->lowest);
    for (CaromAsk ask = CAROM_ASK_AMPLITUDE; ask <= CAROM_ASK_FREQUENCY && !isnan(facts->period); ask++)
        add_reading(sheet, facts, ask, left_out);
    for (guint i = 0; i < facts->peak_count; i++) {
        g_autofree char *name = g_strdup_printf(_("Peak %u"), i + 1);
        carom_sheet_add_fact(sheet, name, unit, facts->peaks[i].value);
        carom_sheet_add_clock_time(sheet, facts->peaks[i].time);
    }
    return sheet;
}

CaromSheet *carom_span_sheet(const CaromScene *scene, const CaromSpanFacts *facts)
{
    return sheet_without(scene, facts, CAROM_ASK_ANY);
}

CaromSheet *carom_span_rest_sheet(const CaromScene *scene, const CaromSpanFacts *facts)
{
    return sheet_without(scene, facts, facts->ask);
}
