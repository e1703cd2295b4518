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
    if (!gtk_expander_get_expanded(GTK_EXPANDER(expander)) ||
        !gtk_widget_compute_bounds(expander, gtk_widget_get_parent(expander), &bounds))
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
