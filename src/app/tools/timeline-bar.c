#include "app/tools/timeline.h"

#include "app/widgets.h"
#include "lab/analysis/names.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

/* A playing slider hardly moves, and a screen reader cannot keep up with every frame. */
#define REFRESH_INTERVAL 200000 /* µs */

typedef struct {
    CaromSession *session;
    GtkWidget *panel, *scale;
    GtkAdjustment *times;
    gint64 refreshed_at;
    gboolean is_refreshing;
} Bar;

static Bar *bar_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "bar");
}

/* What the legends show, for those who cannot see them. */
static void describe_readings(const Bar *self, const CaromProbe *curves, guint count)
{
    const CaromRun *run = carom_session_run(self->session);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("%s s"), carom_number_rounded(carom_run_time(run), 5).text);
    for (guint i = 0; i < count; i++) {
        double value = carom_run_measure(run, curves[i]);
        g_autofree char *name = carom_probe_name(carom_run_scene(run), curves[i]);
        if (!isnan(value))
            g_string_append_printf(text, "; %s %s %s", name, carom_number_rounded(value, 4).text,
                                   carom_quantity(curves[i].quantity)->unit);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str, -1);
}

static void refresh(GtkWidget *widget)
{
    Bar *self = bar_of(widget);
    const CaromRun *run = carom_session_run(self->session);
    const CaromDisplay *display = carom_run_display(run);
    CaromProbe curves[CAROM_MOST_TIMED_CURVES];
    guint count = carom_display_timed_curves(display, curves);
    gtk_widget_set_visible(widget, gtk_widget_get_visible(self->panel) || !display->shows[CAROM_SHOW_GRAPH] ||
                                       count == 0);
    gint64 now = g_get_monotonic_time();
    if (!gtk_widget_get_visible(widget) ||
        (carom_session_is_playing(self->session) && now - self->refreshed_at < REFRESH_INTERVAL))
        return;
    self->refreshed_at = now;
    CaromRange recorded = carom_run_recorded(run);
    double step = carom_session_step_time(self->session);
    self->is_refreshing = TRUE;
    gtk_adjustment_configure(self->times, carom_session_time(self->session), recorded.least, recorded.most,
                             step, 10 * step, 0);
    self->is_refreshing = FALSE;
    describe_readings(self, curves, count);
}

static void on_slid(GtkWidget *widget)
{
    const Bar *self = bar_of(widget);
    if (!self->is_refreshing)
        carom_session_seek(self->session, gtk_adjustment_get_value(self->times));
}

static void add_button(GtkWidget *box, const char *icon, const char *name, const char *tooltip,
                       const char *action)
{
    gtk_actionable_set_action_name(GTK_ACTIONABLE(carom_add_icon_button(box, icon, name, tooltip)), action);
}

GtkWidget *carom_timeline_bar_new(CaromSession *session, GtkWidget *panel)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(box, "timeline");
    Bar *self = g_new(Bar, 1);
    *self = (Bar){session, panel, .times = gtk_adjustment_new(0, 0, 0, 0, 0, 0)};
    g_object_set_data_full(G_OBJECT(box), "bar", self, g_free);

    add_button(box, "go-first-symbolic", _("Previous impact"), _("Previous impact (B)"),
               "win.previous-impact");
    add_button(box, "go-previous-symbolic", _("Step back"), _("Step back (,)"), "win.step-back");
    self->scale = carom_add(box, gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, self->times));
    gtk_widget_set_hexpand(self->scale, TRUE);
    gtk_range_set_round_digits(GTK_RANGE(self->scale), -1);
    carom_widget_describe(self->scale, _("Timeline"), _("Go back and forth in the run (s)"));
    add_button(box, "go-next-symbolic", _("Step forward"), _("Step forward (.)"), "win.step");
    add_button(box, "go-last-symbolic", _("Next impact"), _("Next impact (N)"), "win.next-impact");
    GtkWidget *pauser = carom_add(box, gtk_check_button_new_with_label(_("Pause at impacts")));
    carom_widget_describe(pauser, _("Pause at impacts"), _("Pause just before each impact (I)"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(pauser), "win.pause-at-impacts");

    carom_widget_keep_left_to_right(box);

    g_signal_connect_object(self->times, "value-changed", G_CALLBACK(on_slid), box, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "moved", G_CALLBACK(refresh), box, G_CONNECT_SWAPPED);
    g_signal_connect_object(panel, "notify::visible", G_CALLBACK(refresh), box, G_CONNECT_SWAPPED);
    refresh(box);
    return box;
}
