#include "app/switches.h"

#include "app/rows.h"
#include "app/slider.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

/* At these many to a second, every flash falls on a footprint and its mark is exact. */
#define FLASH_STEPS 20

static const struct {
    const char *heading; /* of a group that starts here */
    CaromSwitchId id;
} order[] = {
    {N_("Arrows"), CAROM_SHOW_ARROWS},
    {NULL, CAROM_SHOW_MOMENTUM},
    {NULL, CAROM_SHOW_ACCELERATION},
    {NULL, CAROM_SHOW_FORCES},
    {NULL, CAROM_SHOW_COMPONENTS},
    {NULL, CAROM_SHOW_VALUES},
    {N_("Paths and places"), CAROM_SHOW_TRAILS},
    {NULL, CAROM_SHOW_STROBE},
    {NULL, CAROM_SHOW_GRID},
    {NULL, CAROM_SHOW_NAMES},
    {N_("All the balls as one"), CAROM_SHOW_CENTRE},
    {NULL, CAROM_SHOW_CENTRE_FRAME},
    {NULL, CAROM_SHOW_MOMENTUM_SUM},
    {N_("Instruments"), CAROM_SHOW_RULER},
    {NULL, CAROM_SHOW_PROTRACTOR},
    {NULL, CAROM_SHOW_STOPWATCH},
    {N_("Layout"), CAROM_SHOW_GRAPH},
};
G_STATIC_ASSERT(G_N_ELEMENTS(order) == CAROM_SWITCHES);

static void show_interval(CaromSlider *slider, CaromSession *session)
{
    static const CaromParameter interval = {
        .unit = N_("s"),
        .explanation = N_("The time between two flashes of the strobe, in steps of 0.05 s"),
        .allowed = {1.0 / FLASH_STEPS, 10},
        .usual = {1.0 / FLASH_STEPS, 1},
        .taper = 1,
    };
    carom_slider_show(slider, &interval, carom_run_display(carom_session_run(session))->strobe_interval,
                      NULL);
}

static void on_interval_chosen(CaromSession *session, double interval)
{
    CaromDisplay display = *carom_run_display(carom_session_run(session));
    display.strobe_interval = round(interval * FLASH_STEPS) / FLASH_STEPS;
    carom_run_set_display(carom_session_run(session), &display);
    carom_session_changed(session);
}

static GtkWidget *new_interval_slider(CaromSession *session)
{
    CaromSlider *slider = carom_slider_new(_("Strobe interval"), NULL, FALSE);
    g_signal_connect_object(slider, "chosen", G_CALLBACK(on_interval_chosen), session, G_CONNECT_SWAPPED);
    g_signal_connect_object(slider, "refused", G_CALLBACK(carom_session_tell), session, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(show_interval), slider, G_CONNECT_SWAPPED);
    show_interval(slider, session);
    return GTK_WIDGET(slider);
}

typedef struct {
    const char *action, *label, *name, *tooltip;
} Button;

static GtkWidget *new_buttons(const Button *buttons, gsize count)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "linked");
    for (gsize i = 0; i < count; i++) {
        GtkWidget *button = gtk_button_new();
        gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(buttons[i].label));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), buttons[i].action);
        carom_widget_describe(button, buttons[i].name, buttons[i].tooltip);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

static GtkWidget *new_stopwatch_buttons(void)
{
    const Button buttons[] = {
        {"win.stopwatch-start-stop", _("Start or Stop"), _("Start or Stop"),
         _("Start or stop the stopwatch (S on the stage)")},
        {"win.stopwatch-zero", _("Zero"), _("Zero"), _("Set the stopwatch to zero (Z on the stage)")},
    };
    GtkWidget *box = new_buttons(buttons, G_N_ELEMENTS(buttons));
    gtk_widget_set_halign(box, GTK_ALIGN_END);
    return box;
}

static void add_zoom_buttons(GtkBox *box)
{
    const Button buttons[] = {
        {"win.zoom-out", "−", _("Zoom out"), _("Zoom out (Ctrl+−)")},
        {"win.zoom-fit", _("Fit"), _("Fit"), _("Show the whole box (Ctrl+0)")},
        {"win.zoom-in", "+", _("Zoom in"), _("Zoom in (Ctrl++)")},
    };
    carom_rows_add(box, _("Zoom"), _("The wheel and a pinch zoom too"),
                   new_buttons(buttons, G_N_ELEMENTS(buttons)));
}

static void dim_if_secret(GtkWidget *row, CaromSession *session)
{
    const CaromSecrets *secrets = &carom_run_scene(carom_session_run(session))->secrets;
    const CaromSwitchId *id = g_object_get_data(G_OBJECT(row), "switch");
    gboolean hidden = carom_secrets_hide_switch(secrets, *id);
    gtk_widget_set_sensitive(row, !hidden);
    gtk_widget_set_visible(row, !hidden || !carom_session_is_presenting(session));
    gtk_widget_set_tooltip_text(row, hidden ? _("This would give away what the lesson hides") : NULL);
}

static void add_switch(GtkBox *box, CaromSession *session, CaromSwitchId id)
{
    const CaromSwitch *about = carom_switch(id);
    g_autofree char *property = g_strdelimit(g_strdup(about->key), "_", '-');
    GtkWidget *row = carom_rows_add_switch(box, session, property, _(about->label), _(about->explanation));
    g_object_set_data_full(G_OBJECT(row), "switch", g_memdup2(&id, sizeof id), g_free);
    g_signal_connect_object(session, "changed", G_CALLBACK(dim_if_secret), row, G_CONNECT_SWAPPED);
    GtkWidget *extra = id == CAROM_SHOW_STROBE      ? new_interval_slider(session)
                       : id == CAROM_SHOW_STOPWATCH ? new_stopwatch_buttons()
                                                    : NULL;
    if (!extra)
        return;
    g_object_bind_property(session, property, extra, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(box, extra);
}

void carom_switches_add(GtkBox *sidebar, CaromSession *session)
{
    GtkBox *box = carom_rows_add_fold(sidebar, _("Show"), _("Arrows, trails, instruments and graphs"));
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        if (order[i].heading) {
            GtkWidget *heading = carom_label_new(_(order[i].heading), "caption-heading");
            gtk_widget_add_css_class(heading, "dim-label");
            gtk_widget_set_margin_top(heading, i > 0 ? 14 : 4);
            gtk_box_append(box, heading);
        }
        add_switch(box, session, order[i].id);
    }
    carom_rows_add_switch(box, session, "graph-floats", _("Graph over the stage"),
                          _("Float the graph as a card, and give the stage the room"));
    carom_rows_add_switch(
        box, session, "show-error", _("Work and numerical error"),
        _("Under the graph: the heat from each cause, the energy put in from outside, and the "
          "simulation’s own error"));
    add_zoom_buttons(box);
}
