#include "app/rows.h"

#include "app/widgets.h"

GtkWidget *carom_rows_add(GtkBox *box, const char *name, const char *tooltip, GtkWidget *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *label = carom_label_new(name, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    carom_widget_describe(control, name, tooltip);
    gtk_widget_add_css_class(row, "option");
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), control);
    gtk_box_append(box, row);
    return row;
}

GtkWidget *carom_rows_add_switch(GtkBox *box, CaromSession *session, const char *property, const char *name,
                                 const char *tooltip)
{
    GtkWidget *toggle = gtk_switch_new();
    g_object_bind_property(session, property, toggle, "active",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
    return carom_rows_add(box, name, tooltip, toggle);
}

/* Scrolls a fold that has just opened into view, once it has its size. */
static gboolean reveal_fold(GtkWidget *expander, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(expander, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;
    GtkWidget *page = gtk_widget_get_first_child(gtk_widget_get_ancestor(expander, GTK_TYPE_VIEWPORT));
    if (!gtk_expander_get_expanded(GTK_EXPANDER(expander)) || !gtk_widget_get_mapped(expander) ||
        !gtk_widget_compute_bounds(expander, page, &bounds))
        return G_SOURCE_REMOVE;
    if (bounds.size.height <= (float)gtk_widget_get_height(gtk_expander_get_child(GTK_EXPANDER(expander))) ||
        gtk_widget_get_height(gtk_expander_get_child(GTK_EXPANDER(expander))) == 0)
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                              bounds.origin.y, bounds.origin.y + bounds.size.height + 24);
    return G_SOURCE_REMOVE;
}

static void on_expanded(GtkWidget *expander)
{
    gtk_widget_add_tick_callback(expander, reveal_fold, NULL, NULL);
}

GtkBox *carom_rows_add_fold(GtkBox *parent, const char *name, const char *tooltip)
{
    GtkWidget *expander = gtk_expander_new(name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_expander_set_child(GTK_EXPANDER(expander), box);
    gtk_accessible_update_property(GTK_ACCESSIBLE(expander), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_tooltip_text(gtk_expander_get_label_widget(GTK_EXPANDER(expander)), tooltip);
    g_signal_connect(expander, "notify::expanded", G_CALLBACK(on_expanded), NULL);
    gtk_box_append(parent, expander);
    return GTK_BOX(box);
}

/* GTK 4.8 forgets to hide a pop-over at a click outside it, once a list inside it has been opened. */
static gboolean close_if_outside(GtkPopover *popover, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean is_outside =
        (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && !GDK_IS_POPUP(gdk_event_get_surface(event));
    if (is_outside)
        gtk_popover_popdown(popover);
    return is_outside;
}

/* A window gives Space to a switch or a fold that has the focus, but a pop-over does not. */
static gboolean activate_focus(GtkWidget *popover, GVariant *arguments, gpointer data)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(popover));
    return focus && gtk_widget_activate(focus);
}

GtkWidget *carom_add_form_button(GtkWidget *box, const char *icon, const char *name, const char *tooltip,
                                 GtkWidget *form)
{
    GtkWidget *scroller = carom_scroller_new(form);
    gtk_scrolled_window_set_propagate_natural_width(GTK_SCROLLED_WINDOW(scroller), TRUE);
    /* Without a compositor, what is beside an arrow comes out black. */
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL);
    gtk_widget_add_css_class(popover, "form");
    GtkEventController *click = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "event", G_CALLBACK(close_if_outside), popover);
    gtk_widget_add_controller(popover, click);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys), gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_space, 0),
                                                        gtk_callback_action_new(activate_focus, NULL, NULL)));
    gtk_widget_add_controller(popover, keys);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, icon ? "icon-name" : "label",
                     icon ? icon : name, "has-frame", FALSE, "popover", popover, NULL);
    carom_widget_describe(button, name, tooltip);
    return carom_add(box, button);
}

void carom_close_form(GtkWidget *widget)
{
    GtkWidget *popover = gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER);
    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
}
