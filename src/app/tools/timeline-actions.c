#include "app/tools/timeline.h"

#include <glib/gi18n.h>

static CaromSession *session_of(gpointer window)
{
    return g_object_get_data(window, "session");
}

static void step_back(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    carom_session_step(session_of(window), FALSE);
}

static void step(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    carom_session_step(session_of(window), TRUE);
}

static void previous_impact(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    carom_session_seek_impact(session_of(window), FALSE);
}

static void next_impact(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    carom_session_seek_impact(session_of(window), TRUE);
}

static void keep_run(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    CaromSession *session = session_of(window);
    carom_run_keep(carom_session_run(session));
    carom_session_tell(session, _("Run kept. Change something and restart to compare."));
    carom_session_changed(session);
}

void carom_timeline_show_span(GtkWidget *widget)
{
    GActionGroup *actions = G_ACTION_GROUP(gtk_widget_get_root(widget));
    g_action_group_change_action_state(actions, "tool-page", g_variant_new_string("graphs"));
    g_action_group_change_action_state(actions, "tools", g_variant_new_boolean(TRUE));
}

static void mark_span(GtkWidget *window, gboolean is_start)
{
    CaromSession *session = session_of(window);
    const CaromGraphLook *look = carom_session_graphs(session);
    double now = carom_session_time(session);
    CaromRange span = look->selection.span;
    if (!look->has_selection)
        span = (CaromRange){is_start ? now : carom_graphs_times(carom_session_run(session), look).least, now};
    span = is_start ? (CaromRange){now, greater(span.most, now)} : (CaromRange){span.least, now};
    /* Time is never a curve, so a new span falls to the first curve there is. */
    carom_session_select(session, look->has_selection ? look->selection.curve : (CaromProbe){CAROM_TIME},
                         span);
    if (look->has_selection)
        carom_timeline_show_span(window);
    else
        carom_session_tell(session, _("A span is measured on a graph against time; add one first"));
}

static void span_start(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    mark_span(window, TRUE);
}

static void span_end(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    mark_span(window, FALSE);
}

void carom_timeline_add_actions(GtkWindow *window, CaromSession *session)
{
    static const GActionEntry entries[] = {
        {"step-back", step_back},     {"step", step},         {"previous-impact", previous_impact},
        {"next-impact", next_impact}, {"keep-run", keep_run}, {"span-start", span_start},
        {"span-end", span_end},
    };
    g_object_set_data(G_OBJECT(window), "session", session);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
