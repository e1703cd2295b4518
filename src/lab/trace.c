#include "lab/trace.h"

void carom_trace_init(CaromTrace *trace)
{
    *trace = (CaromTrace){g_array_new(FALSE, FALSE, sizeof(CaromSample)), FALSE};
}

void carom_trace_clear(CaromTrace *trace)
{
    g_clear_pointer(&trace->samples, g_array_unref);
}

/* A second's worth goes at a time, so that the rest is seldom moved. */
static void forget_old(CaromTrace *trace, double time)
{
    if (carom_trace_sample(trace, 0)->time >= time - CAROM_TRACE_SPAN - 1)
        return;
    guint old = 0;
    while (carom_trace_sample(trace, old + 1)->time < time - CAROM_TRACE_SPAN)
        old++;
    g_array_remove_range(trace->samples, 0, old);
}

void carom_trace_record(CaromTrace *trace, CaromWorld *world, gboolean kept)
{
    const CaromModel *model = carom_world_state(world);
    CaromSample sample = {
        .time = carom_world_time(world),
        .totals = carom_world_totals(world),
        .trailed = MIN(model->balls->len, CAROM_TRAILED_BALLS),
    };
    for (guint i = 0; i < sample.trailed; i++) {
        sample.positions[i] = carom_model_ball(model, i)->position;
        sample.laps[i] = carom_model_ball(model, i)->laps;
    }
    if (trace->last_is_passing)
        g_array_set_size(trace->samples, trace->samples->len - 1);
    g_array_append_val(trace->samples, sample);
    trace->last_is_passing = !kept;
    forget_old(trace, sample.time);
}

void carom_trace_record_change(CaromTrace *trace, CaromWorld *world)
{
    /* Of the changes at one instant, only the state before the first and after the last is needed. */
    guint count = trace->samples->len;
    trace->last_is_passing =
        count >= 2 && carom_trace_sample(trace, count - 2)->time == carom_world_time(world);
    carom_trace_record(trace, world, TRUE);
}

gboolean carom_trace_joins(const CaromTrace *trace, guint index, guint ball)
{
    if (index == 0)
        return FALSE;
    const CaromSample *before = carom_trace_sample(trace, index - 1);
    const CaromSample *after = carom_trace_sample(trace, index);
    if (ball >= before->trailed || ball >= after->trailed ||
        vec_distance(before->laps[ball], after->laps[ball]) > 0)
        return FALSE;
    return before->time < after->time || vec_distance(before->positions[ball], after->positions[ball]) == 0;
}
