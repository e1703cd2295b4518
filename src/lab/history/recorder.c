#include "lab/history/recorder.h"

#include "lab/history/footprints.h"
#include "lab/history/gates.h"
#include "lab/history/impacts.h"
#include "lab/history/search.h"
#include "scene/items.h"
#include "scene/measure.h"

void recorder_init(Recorder *recorder, const CaromDisplay *display)
{
    *recorder = (Recorder){
        .trace = carom_trace_new(),
        .footprints = g_array_new(FALSE, FALSE, sizeof(CaromFootprint)),
        .impacts = g_array_new(FALSE, FALSE, sizeof(CaromImpactMark)),
        .crossings = g_array_new(FALSE, FALSE, sizeof(CaromCrossing)),
        .display = display,
        .watched = g_array_new(FALSE, FALSE, sizeof(guint)),
        .row = g_array_new(FALSE, FALSE, sizeof(double)),
    };
    recorder_follow_display(recorder);
}

void recorder_clear(Recorder *recorder)
{
    g_clear_pointer(&recorder->trace, carom_trace_free);
    g_clear_pointer(&recorder->footprints, g_array_unref);
    g_clear_pointer(&recorder->impacts, g_array_unref);
    g_clear_pointer(&recorder->crossings, g_array_unref);
    g_clear_pointer(&recorder->watched, g_array_unref);
    g_clear_pointer(&recorder->row, g_array_unref);
}

gboolean recorder_follow_display(Recorder *recorder)
{
    CaromProbe probes[CAROM_ENERGIES + CAROM_MOST_PLOTS * (CAROM_MOST_CURVES + 1)];
    guint count = 0;
    for (CaromQuantityId id = 0; id <= CAROM_TOTAL; id++)
        probes[count++] = (CaromProbe){id};
    for (guint i = 0; i < recorder->display->plot_count; i++) {
        const CaromPlot *plot = &recorder->display->plots[i];
        for (guint k = 0; plot->kind == CAROM_PLOT_CURVES && k <= plot->curve_count; k++)
            probes[count++] = k < plot->curve_count ? plot->curves[k] : plot->across;
    }
    return carom_trace_set_probes(recorder->trace, probes, count);
}

static gboolean is_crowd(const Recorder *recorder)
{
    return carom_world_ball_count(recorder->world) > CAROM_FEW_BALLS;
}

static void leave_footprints(const Recorder *recorder, gboolean placed)
{
    const CaromDisplay *display = recorder->display;
    if (recorder->takes_marks)
        carom_footprints_leave(recorder->footprints, carom_world_state(recorder->world),
                               carom_world_time(recorder->world),
                               display->has_chosen ? &display->chosen : NULL, placed);
}

void recorder_sample(Recorder *recorder, CaromRowKind kind)
{
    if (!recorder->takes_rows)
        return;
    guint count = 0;
    const CaromProbe *probes = carom_trace_probes(recorder->trace, &count);
    g_array_set_size(recorder->row, count);
    double *row = &g_array_index(recorder->row, double, 0);
    carom_measure_with_gates(recorder->world, recorder->crossings, probes, count, row);
    carom_trace_append(recorder->trace, row, kind);
}

static void on_instant(gpointer data)
{
    Recorder *recorder = data;
    recorder_sample(recorder, CAROM_ROW_IF_NEEDED);
    if (recorder->is_bent)
        leave_footprints(recorder, FALSE);
    recorder->is_bent = FALSE;
}

/* The last of a dribble's bounces come too fast for a trail to show. */
#define LEAST_BEND_INTERVAL 1e-3 /* s */

static void on_impact(const CaromImpact *impact, gpointer data)
{
    Recorder *recorder = data;
    if (!recorder->takes_marks)
        return;
    GArray *marks = recorder->impacts;
    recorder->is_bent |=
        marks->len == 0 || impact->time - g_array_index(marks, CaromImpactMark, marks->len - 1).moment.time >
                               LEAST_BEND_INTERVAL;
    CaromImpactMark mark = {
        {impact->time, carom_world_moment(recorder->world).step}, impact->ball, impact->other};
    g_array_append_val(marks, mark);
}

static void watch_ball(Recorder *recorder, guint serial)
{
    guint index = 0;
    if (carom_model_find_body(carom_world_parts(recorder->world), serial, &index))
        g_array_append_val(recorder->watched, index);
}

void recorder_attach(Recorder *recorder, CaromWorld *world, gboolean takes_rows, gboolean takes_marks)
{
    recorder->world = world;
    recorder->takes_rows = takes_rows;
    recorder->takes_marks = takes_marks;
    g_array_set_size(recorder->watched, 0);
    guint count = 0;
    const CaromProbe *probes = carom_trace_probes(recorder->trace, &count);
    for (guint i = 0; i < count; i++)
        if (carom_kind(probes[i].subject)->is_body)
            watch_ball(recorder, carom_thing_as_body((CaromThing){probes[i].subject, probes[i].which}));
    if (recorder->display->has_chosen && recorder->display->shows[CAROM_SHOW_TRAILS])
        watch_ball(recorder, recorder->display->chosen);
    carom_world_watch(
        world, (CaromWatch){on_impact, on_instant, is_crowd(recorder) ? recorder->watched : NULL, recorder});
}

static double next_tick(const Recorder *recorder)
{
    double time = carom_world_time(recorder->world);
    double stride = is_crowd(recorder) ? 2 : 1;
    double tick = stride * round(time * CAROM_TICK_RATE / stride);
    return (tick / CAROM_TICK_RATE > time ? tick : tick + stride) / CAROM_TICK_RATE;
}

/* Ahead of the world, so that the rows on the way have them. A change drops those that are yet to come.
 * Returns how far the world may go. */
static double foresee_crossings(Recorder *recorder, double time)
{
    if (!recorder->takes_marks || carom_world_parts(recorder->world)->gates->len == 0)
        return time;
    if (recorder->foreseen <= carom_world_time(recorder->world))
        recorder->foreseen = carom_gates_foresee(recorder->world, time, recorder->crossings);
    return recorder->foreseen;
}

static void drop_crossings_after(Recorder *recorder, double time)
{
    g_array_set_size(recorder->crossings, carom_crossings_until(recorder->crossings, time));
    recorder->foreseen = time;
}

gboolean recorder_advance(Recorder *recorder, CaromMoment goal, gint64 deadline)
{
    double tick = next_tick(recorder);
    double foreseen = foresee_crossings(recorder, tick);
    if (foreseen < lesser(tick, goal.time))
        return carom_world_advance(recorder->world, foreseen, deadline);
    if (tick > goal.time || !(recorder->takes_rows || recorder->takes_marks))
        return carom_world_reach(recorder->world, goal, deadline);
    if (!carom_world_advance(recorder->world, tick, deadline))
        return FALSE;
    recorder_sample(recorder, CAROM_ROW_KEPT);
    leave_footprints(recorder, FALSE);
    return TRUE;
}

static CaromCause cause_of(const Player *player, const Input *input)
{
    if (!input->moves_sliders)
        return CAROM_CAUSE_HAND;
    return input->model && input->model->balls->len != carom_world_ball_count(player->world)
               ? CAROM_CAUSE_BALL_COUNT
               : CAROM_CAUSE_SLIDER;
}

void recorder_apply(Recorder *recorder, Player *player, const Input *input)
{
    if (recorder->takes_rows)
        carom_trace_note_cause(recorder->trace, carom_world_time(player->world), cause_of(player, input),
                               player->pulling && !input->moves_sliders);
    recorder_sample(recorder, CAROM_ROW_KEPT);
    if (input->kind == INPUT_REPLACE)
        leave_footprints(recorder, FALSE);
    if (recorder->takes_marks)
        drop_crossings_after(recorder, carom_world_time(player->world));
    player_apply(player, input);
    recorder_attach(recorder, player->world, recorder->takes_rows, recorder->takes_marks);
    /* A handle that is being dragged moves in many small jumps, which are one movement to the eye. */
    recorder_sample(recorder, input->kind == INPUT_REPLACE ? CAROM_ROW_AFTER_GAP : CAROM_ROW_KEPT);
    if (input->kind == INPUT_REPLACE)
        leave_footprints(recorder, TRUE);
}

guint recorder_impact_from(const Recorder *recorder, guint64 step)
{
    guint low = 0;
    for (guint high = recorder->impacts->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(recorder->impacts, CaromImpactMark, middle).moment.step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void recorder_drop_after(Recorder *recorder, CaromMoment moment)
{
    carom_trace_drop_after(recorder->trace, moment.time);
    g_array_set_size(recorder->footprints, carom_footprints_after(recorder->footprints, moment.time));
    g_array_set_size(recorder->impacts, recorder_impact_from(recorder, moment.step));
    drop_crossings_after(recorder, moment.time);
}

void recorder_drop_before(Recorder *recorder, double time)
{
    carom_trace_drop_before(recorder->trace, time);
    g_array_remove_range(recorder->footprints, 0,
                         carom_footprints_after(recorder->footprints, nextafter(time, 0)));
    guint old = 0;
    while (old < recorder->impacts->len &&
           g_array_index(recorder->impacts, CaromImpactMark, old).moment.time <= time)
        old++;
    g_array_remove_range(recorder->impacts, 0, old);
    recorder->forgotten_impacts += old;
    g_array_remove_range(recorder->crossings, 0, carom_crossings_until(recorder->crossings, time));
}

gsize recorder_size(const Recorder *recorder)
{
    return carom_trace_size(recorder->trace) + recorder->footprints->len * sizeof(CaromFootprint) +
           recorder->impacts->len * sizeof(CaromImpactMark) +
           recorder->crossings->len * sizeof(CaromCrossing);
}
