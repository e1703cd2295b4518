#include "app/time/time.h"

#include "app/time/speeds.h"
#include "app/widgets.h"
#include "draw/graphs/layout.h"

#include <glib/gi18n.h>

static void toggle_playing(CaromSession *session)
{
    g_object_set(session, "playing", !carom_session_is_playing(session), NULL);
}

static void slower(CaromSession *session)
{
    g_object_set(session, "speed", clock_speeds[MAX(nearest_clock_speed(session), 1) - 1], NULL);
}

static void faster(CaromSession *session)
{
    g_object_set(session, "speed",
                 clock_speeds[MIN(nearest_clock_speed(session) + 1, G_N_ELEMENTS(clock_speeds) - 1)], NULL);
}

static void step_back(CaromSession *session)
{
    carom_session_step(session, FALSE);
}

static void step(CaromSession *session)
{
    carom_session_step(session, TRUE);
}

static void previous_impact(CaromSession *session)
{
    carom_session_seek_impact(session, FALSE);
}

static void next_impact(CaromSession *session)
{
    carom_session_seek_impact(session, TRUE);
}

static void choose_pause(CaromSession *session)
{
    g_signal_emit_by_name(session, "choose-pause");
}

static void keep_run(CaromSession *session)
{
    carom_run_keep(carom_session_run(session));
    carom_session_tell(session, _("Run kept. Change something and restart to compare."));
    carom_session_changed(session);
}

static void mark_span(CaromSession *session, gboolean is_start)
{
    const CaromGraphLook *look = carom_session_graphs(session);
    double now = carom_session_time(session);
    CaromRange span = look->selection.span;
    if (!look->has_selection)
        span = (CaromRange){is_start ? now : carom_graphs_times(carom_session_run(session), look).least, now};
    span = is_start ? (CaromRange){now, greater(span.most, now)} : (CaromRange){span.least, now};
    /* Time is never a curve, so a new span falls to the first curve there is. */
    carom_session_select(session, look->has_selection ? look->selection.curve : (CaromProbe){CAROM_TIME},
                         span);
    if (!look->has_selection)
        carom_session_tell(session, _("A span is measured on a graph against time; add one first"));
    else if (carom_session_results(session) != CAROM_PAGE_NOTEBOOK)
        g_object_set(session, "results", "graphs", NULL);
}

static void span_start(CaromSession *session)
{
    mark_span(session, TRUE);
}

static void span_end(CaromSession *session)
{
    mark_span(session, FALSE);
}

void carom_time_add_actions(GtkWindow *window, CaromSession *session)
{
    static const CaromCommand commands[] = {
        {"play-pause", G_CALLBACK(toggle_playing)},
        {"slower", G_CALLBACK(slower)},
        {"faster", G_CALLBACK(faster)},
        {"step-back", G_CALLBACK(step_back)},
        {"step", G_CALLBACK(step)},
        {"previous-impact", G_CALLBACK(previous_impact)},
        {"next-impact", G_CALLBACK(next_impact)},
        {"pause-when", G_CALLBACK(choose_pause)},
        {"keep-run", G_CALLBACK(keep_run)},
        {"span-start", G_CALLBACK(span_start)},
        {"span-end", G_CALLBACK(span_end)},
        {NULL},
    };
    carom_add_commands(window, commands, session);
}
