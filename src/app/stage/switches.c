#include "app/stage/switches.h"

#include "app/controls/slider.h"
#include "app/rows.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

/* At these many to a second, every flash falls on a footprint and its mark is exact. */
#define FLASH_STEPS 20

enum { COLUMN_GAP = 28 };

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
    {N_("All the balls as one"), CAROM_SHOW_CENTRE},
    {NULL, CAROM_SHOW_CENTRE_FRAME},
    {NULL, CAROM_SHOW_MOMENTUM_SUM},
    {N_("Balls"), CAROM_SHOW_MASSES},
    {NULL, CAROM_SHOW_FREE_BODY},
    {NULL, CAROM_SHOW_NAMES},
    {NULL, CAROM_SHOW_SPEED_COLOURS},
    {N_("Paths and places"), CAROM_SHOW_TRAILS},
    {NULL, CAROM_SHOW_STROBE},
    {NULL, CAROM_SHOW_GRID},
    {NULL, CAROM_SHOW_FOLLOW},
};
/* The three instruments have buttons on the stage, and the graphs their tab. */
G_STATIC_ASSERT(G_N_ELEMENTS(order) == CAROM_SWITCHES - 4);

static void show_interval(CaromSlider *slider, CaromSession *session)
{
    CaromSliderFacts facts = {
        carom_run_display(carom_session_run(session))->strobe_interval,
        {1.0 / FLASH_STEPS, 10},
        {{1.0 / FLASH_STEPS, 1}, 1},
        TRUE,
        _("The time between two flashes of the strobe, in steps of 0.05 s"),
    };
    carom_slider_show(slider, _("Strobe interval"), &facts);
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
    CaromSlider *slider = carom_slider_new(_("s"), NULL, FALSE);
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

typedef struct {
    GtkWidget *control;
    CaromSession *session;
    CaromSwitchId id;
} Guard;

static void dim_if_secret(const Guard *guard)
{
    gtk_widget_set_sensitive(
        guard->control, !carom_secrets_hide_switch(&carom_session_scene(guard->session)->secrets, guard->id));
}

void carom_switch_guard(GtkWidget *control, CaromSession *session, CaromSwitchId id)
{
    Guard *guard = g_memdup2(&(Guard){control, session, id}, sizeof(Guard));
    carom_own(control, guard, g_free);
    carom_session_follow(session, control, G_CALLBACK(dim_if_secret), guard);
}

void carom_switch_set_symbol(GtkWidget *button, const char *symbol)
{
    gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(symbol));
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_widget_add_css_class(button, "symbol");
}

static void add_extra(GtkBox *box, CaromSession *session, const char *property, GtkWidget *extra)
{
    g_object_bind_property(session, property, extra, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(box, extra);
}

static void add_switch(GtkBox *box, CaromSession *session, CaromSwitchId id)
{
    const CaromSwitch *about = carom_switch(id);
    g_autofree char *property = g_strdelimit(g_strdup(about->key), "_", '-');
    carom_switch_guard(carom_rows_add_switch(box, session, property, _(about->label), _(about->explanation)),
                       session, id);
    if (id == CAROM_SHOW_STROBE)
        add_extra(box, session, property, new_interval_slider(session));
}

GtkWidget *carom_switches_new(CaromSession *session)
{
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", COLUMN_GAP, NULL);
    GtkBox *box = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        if (i == 0 || order[i].id == CAROM_SHOW_MASSES)
            box = GTK_BOX(carom_add(columns, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)));
        if (order[i].heading)
            gtk_box_append(box, carom_label_new(_(order[i].heading), "group"));
        add_switch(box, session, order[i].id);
    }
    add_zoom_buttons(box);
    add_extra(box, session, "stopwatch", new_stopwatch_buttons());
    return columns;
}
