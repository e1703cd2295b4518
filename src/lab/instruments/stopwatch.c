#include "lab/instruments/stopwatch.h"

#include "scene/numbers.h"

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

char *carom_stopwatch_text(const CaromStopwatch *watch, double time)
{
    return g_strdup_printf(_("%s s"), carom_number_fixed(carom_stopwatch_read(watch, time), 3).text);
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
        for (guint i = 0; i < watch->count; i++)
            watch->presses[i] = watch->presses[i + 2];
    }
    watch->presses[watch->count++] = time;
}

void carom_stopwatch_zero(CaromStopwatch *watch, double time)
{
    *watch = (CaromStopwatch){carom_stopwatch_is_running(watch, time) ? 1 : 0, {time}};
}

void carom_stopwatch_forget_after(CaromStopwatch *watch, double time)
{
    guint count = presses_by(watch, time);
    if (count < watch->count && time == 0)
        *watch = (CaromStopwatch){0};
    else
        watch->count = count;
}
