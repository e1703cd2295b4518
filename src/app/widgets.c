#include "app/widgets.h"

void carom_widget_describe(GtkWidget *widget, const char *name, const char *tooltip)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tooltip, -1);
    gtk_widget_set_tooltip_text(widget, tooltip);
}

GtkWidget *carom_label_new(const char *text, const char *style)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_wrap(GTK_LABEL(label), TRUE);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

const CaromTheme *carom_screen_theme(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? carom_theme_dark()
                                                                       : carom_theme_light();
}

void carom_widget_follow_theme(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
