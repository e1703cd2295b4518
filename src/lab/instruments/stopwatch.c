#include "lab/instruments/stopwatch.h"

#include "scene/text/numbers.h"

#include <glib/gi18n.h>

static guint presses_by(const CaromStopwatch *watch, double time)
{
    guint count = 0;
    while (count < watch->count && watch->presses[count] <= time)
        count++;
    return count;
}

double carom_stopwatch_read(const CaromStopwatch *watch, double time)
{
    guint count = presses_by(watch, time);
    double reading = watch->banked;
    for (guint i = 0; i < count; i += 2)
        reading += (i + 1 < count ? watch->presses[i + 1] : time) - watch->presses[i];
    return reading;
}

static double lateness_of(const CaromRun *run, const CaromStopwatch *watch, guint press)
{
    const CaromScene *scene = carom_run_scene(run);
    g_autofree char *event = g_strdup_printf("%u %.0f", watch->numbers[press], 1e6 * watch->presses[press]);
    double draw = carom_flaw_draw(scene, CAROM_INSTRUMENT_STOPWATCH,
                                  carom_run_occasion(run, CAROM_INSTRUMENT_STOPWATCH), event);
    return scene->instruments.flaws[CAROM_INSTRUMENT_STOPWATCH][CAROM_FLAW_REACTION] *
           positive_part(1 + CAROM_REACTION_SPREAD * draw);
}

CaromMeasurement carom_run_read_stopwatch(const CaromRun *run, const CaromStopwatch *watch)
{
    const CaromScene *scene = carom_run_scene(run);
    double reading = carom_stopwatch_read(watch, carom_run_time(run));
    if (!scene->instruments.are_real)
        return (CaromMeasurement){reading, NAN};
    guint count = presses_by(watch, carom_run_time(run));
    for (guint i = 0; i < count; i++)
        reading += (i % 2 == 0 ? -1 : 1) * lateness_of(run, watch, i);
    if (count % 2 == 1)
        return (CaromMeasurement){floor(positive_part(reading)), NAN};
    double spread =
        CAROM_REACTION_SPREAD * scene->instruments.flaws[CAROM_INSTRUMENT_STOPWATCH][CAROM_FLAW_REACTION];
    return carom_flaw_round(scene, CAROM_INSTRUMENT_STOPWATCH, positive_part(reading), spread * sqrt(count));
}

char *carom_stopwatch_text(const CaromStopwatch *watch, const CaromRun *run)
{
    const CaromScene *scene = carom_run_scene(run);
    double reading = carom_run_read_stopwatch(run, watch).value;
    if (!scene->instruments.are_real)
        return g_strdup_printf(_("%s s"), carom_number_fixed(reading, 3).text);
    if (carom_stopwatch_is_running(watch, carom_run_time(run)))
        /* Translators: the whole seconds of a stopwatch that is running. */
        return g_strdup_printf(_("%s… s"), carom_number_fixed(reading, 0).text);
    return g_strdup_printf(_("%s s"), carom_flaw_text(scene, CAROM_INSTRUMENT_STOPWATCH, reading).text);
}

gboolean carom_stopwatch_is_running(const CaromStopwatch *watch, double time)
{
    return presses_by(watch, time) % 2 == 1;
}

void carom_stopwatch_press(CaromStopwatch *watch, double time)
{
    watch->count = presses_by(watch, time);
    if (watch->count == CAROM_MOST_PRESSES) {
        watch->banked += watch->presses[1] - watch->presses[0];
        watch->count -= 2;
        for (guint i = 0; i < watch->count; i++) {
            watch->presses[i] = watch->presses[i + 2];
            watch->numbers[i] = watch->numbers[i + 2];
        }
    }
    watch->numbers[watch->count] = watch->presses_made++;
    watch->presses[watch->count++] = time;
}

void carom_stopwatch_zero(CaromStopwatch *watch, double time)
{
    gboolean is_running = carom_stopwatch_is_running(watch, time);
    *watch = (CaromStopwatch){.presses_made = watch->presses_made};
    if (is_running)
        carom_stopwatch_press(watch, time);
}

void carom_stopwatch_forget_after(CaromStopwatch *watch, double time)
{
    guint count = presses_by(watch, time);
    if (count < watch->count && time == 0)
        *watch = (CaromStopwatch){.presses_made = watch->presses_made};
    else
        watch->count = count;
}
