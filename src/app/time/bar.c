#include "app/time/time.h"

#include "app/time/pause-when.h"
#include "app/time/speeds.h"
#include "app/widgets.h"
#include "lab/analysis/names.h"
#include "lab/analysis/noise.h"

#include <glib/gi18n.h>

/* A playing slider hardly moves, and a screen reader cannot keep up with every frame. */
#define SLIDING_INTERVAL 200000 /* µs */

enum { CLOCK_CHARACTERS = 10 };

typedef struct {
    CaromSession *session;
    GtkWidget *box, *play, *scale, *clock;
    GtkDropDown *speed;
    GtkAdjustment *times;
    gint64 slid_at;
    gboolean is_showing;
} Bar;

/* It would do the work of a real stopwatch. */
static gboolean hides_clock(const Bar *self)
{
    return carom_session_scene(self->session)->secrets.hides_exact_readings;
}

/* In seconds. Assistive tools read the timeline's value, so with the clock hidden that is only a share of the
 * run. */
static double timeline_unit(const Bar *self)
{
    double end = carom_run_recorded(carom_session_run(self->session)).most;
    return hides_clock(self) && end > 0 ? end : 1;
}

/* What the legends show, for those who cannot see them. */
static void describe_readings(const Bar *self)
{
    const CaromRun *run = carom_session_run(self->session);
    CaromProbe curves[CAROM_MOST_TIMED_CURVES];
    guint count = carom_display_timed_curves(carom_run_display(run), curves);
    g_autoptr(GString) text = g_string_new(NULL);
    if (!hides_clock(self))
        g_string_printf(text, _("%s s"), carom_number_rounded(carom_run_time(run), 5).text);
    for (guint i = 0; i < count && !carom_session_is_playing(self->session); i++) {
        const char *unit = carom_quantity(curves[i].quantity)->unit;
        double value = carom_run_denoised(run, carom_run_measure(run, curves[i]), unit);
        g_autofree char *name = carom_probe_name(carom_run_scene(run), curves[i]);
        if (!isnan(value))
            g_string_append_printf(text, "; %s %s %s", name, carom_number_rounded(value, 4).text, unit);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str, -1);
}

/* In slow motion the clock gains a figure, or it would seem to stand still. */
static void show_clock(const Bar *self)
{
    double time = carom_run_time(carom_session_run(self->session));
    int decimals = time >= 1000                                                  ? 0
                   : time >= 100                                                 ? 1
                   : time < 10 && carom_session_step_time(self->session) < 0.005 ? 3
                                                                                 : 2;
    g_autofree char *text = hides_clock(self)
                                ? g_strdup_printf(_("%s = ?"), C_("time", "t"))
                                : g_strdup_printf(_("t = %s s"), carom_number_fixed(time, decimals).text);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->clock), text);
}

static void on_moved(Bar *self)
{
    gint64 now = g_get_monotonic_time();
    if (!gtk_widget_get_mapped(self->box))
        return;
    show_clock(self);
    if (!gtk_widget_get_visible(self->scale) ||
        (carom_session_is_playing(self->session) && now - self->slid_at < SLIDING_INTERVAL))
        return;
    self->slid_at = now;
    CaromRange recorded = carom_run_recorded(carom_session_run(self->session));
    double unit = timeline_unit(self);
    double step = carom_session_step_time(self->session) / unit;
    self->is_showing = TRUE;
    gtk_adjustment_configure(self->times, carom_session_time(self->session) / unit, recorded.least / unit,
                             recorded.most / unit, step, 10 * step, 0);
    self->is_showing = FALSE;
    describe_readings(self);
}

static void refresh(Bar *self)
{
    gboolean playing = carom_session_is_playing(self->session);
    const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (!g_str_equal(icon, gtk_button_get_icon_name(GTK_BUTTON(self->play)))) {
        gtk_button_set_icon_name(GTK_BUTTON(self->play), icon);
        carom_widget_describe(self->play, playing ? _("Pause") : _("Play"),
                              playing ? _("Pause (Space)") : _("Play (Space)"));
    }
    gtk_drop_down_set_selected(self->speed, nearest_clock_speed(self->session));
    gtk_widget_set_tooltip_text(
        self->clock, hides_clock(self) ? _("The instruments are real, so use the stopwatch") : NULL);
    on_moved(self);
}

static void on_slid(const Bar *self)
{
    if (!self->is_showing)
        carom_session_seek(self->session, gtk_adjustment_get_value(self->times) * timeline_unit(self));
}

static void on_speed_chosen(const Bar *self)
{
    guint index = gtk_drop_down_get_selected(self->speed);
    if (index != nearest_clock_speed(self->session))
        g_object_set(self->session, "speed", clock_speeds[index], NULL);
}

static void add_speeds(Bar *self)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(clock_speeds); i++)
        gtk_string_list_take(labels,
                             g_strdup_printf(_("%s×"), carom_number_rounded(clock_speeds[i], 2).text));
    self->speed = GTK_DROP_DOWN(carom_add(self->box, gtk_drop_down_new(G_LIST_MODEL(labels), NULL)));
    carom_widget_describe(GTK_WIDGET(self->speed), C_("clock", "Speed"), _("Speed of the clock (− and +)"));
    gtk_drop_down_set_selected(self->speed, nearest_clock_speed(self->session));
    carom_connect_while(self->box, self->speed, "notify::selected", G_CALLBACK(on_speed_chosen), self);
}

/* So that a number that was being typed counts for the run, and the keys work the run again. */
static void leave_field(GtkWidget *bar)
{
    GtkRoot *root = gtk_widget_get_root(bar);
    GtkWidget *focus = gtk_root_get_focus(root);
    if ((GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus)) && !gtk_widget_is_ancestor(focus, bar))
        gtk_root_set_focus(root, NULL);
}

GtkWidget *carom_time_bar_new(CaromSession *session, gboolean is_compact)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(box, "time");
    Bar *self = g_new(Bar, 1);
    *self = (Bar){session, box, .times = gtk_adjustment_new(0, 0, 0, 0, 0, 0)};
    carom_own(box, self, g_free);
    GtkGesture *press = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(press), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(press, "pressed", G_CALLBACK(leave_field), box);
    gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(press));

    carom_wire(carom_add_icon_button(box, "carom-restart-symbolic", _("Restart"),
                                     _("Go back to the start, with these settings (Ctrl+R)")),
               "win.restart");
    GtkWidget *back = carom_wire(
        carom_add_icon_button(box, "media-skip-backward-symbolic", _("Step back"), _("Step back (,)")),
        "win.step-back");
    self->play =
        carom_wire(carom_add_icon_button(box, "media-playback-start-symbolic", _("Play"), _("Play (Space)")),
                   "win.play-pause");
    gtk_widget_set_css_classes(self->play, (const char *[]){"suggested-action", "play", NULL});
    GtkWidget *forward = carom_wire(
        carom_add_icon_button(box, "media-skip-forward-symbolic", _("Step forward"), _("Step forward (.)")),
        "win.step");
    add_speeds(self);
    carom_add_pause_when(box, session, is_compact);
    self->scale = carom_add(box, g_object_new(GTK_TYPE_SCALE, "adjustment", self->times, "hexpand", TRUE,
                                              "round-digits", -1, NULL));
    carom_widget_describe(self->scale, _("Timeline"), _("Go back and forth in the run (s)"));
    /* Unlike a label, this does not have the whole window measured again at each frame. */
    self->clock = carom_add(box, g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", CLOCK_CHARACTERS, "xalign",
                                              1.0, "wrap-mode", PANGO_WRAP_CHAR, NULL));
    gtk_widget_add_css_class(self->clock, "clock");
    GtkWidget *extras[] = {back, forward, self->scale};
    for (gsize i = 0; i < G_N_ELEMENTS(extras); i++)
        gtk_widget_set_visible(extras[i], !is_compact);
    carom_widget_keep_left_to_right(box);

    carom_connect_while(box, self->times, "value-changed", G_CALLBACK(on_slid), self);
    carom_connect_while(box, session, "moved", G_CALLBACK(on_moved), self);
    carom_connect_while(box, session, "notify::playing", G_CALLBACK(refresh), self);
    carom_session_follow(session, box, G_CALLBACK(refresh), self);
    return box;
}
