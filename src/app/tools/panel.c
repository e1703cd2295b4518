#include "app/tools/panel.h"

#include "app/lesson/lesson.h"

#include <glib/gi18n.h>

static void add_page(GtkStack *stack, const char *name, const char *title, GtkWidget *page)
{
    GtkWidget *scroller = gtk_scrolled_window_new();
    gtk_widget_add_css_class(page, "tool-page");
    gtk_widget_set_name(page, name);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), page);
    gtk_stack_add_titled(stack, scroller, name, title);
}

static void add_property_action(GtkWindow *window, const char *name, gpointer object, const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

/* Its buttons would ask for 100 px each, whatever their words, which four cannot have. */
GtkWidget *carom_tool_switcher_new(GtkStack *stack)
{
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
    gtk_box_layout_set_homogeneous(GTK_BOX_LAYOUT(gtk_widget_get_layout_manager(switcher)), FALSE);
    for (GtkWidget *tab = gtk_widget_get_first_child(switcher); tab; tab = gtk_widget_get_next_sibling(tab)) {
        gtk_widget_remove_css_class(tab, "text-button");
        gtk_widget_set_hexpand(tab, TRUE);
    }
    return switcher;
}

void carom_tools_fill(GtkBox *panel, GtkWindow *window, CaromSession *session)
{
    GtkStack *stack = GTK_STACK(gtk_stack_new());
    add_page(stack, "graphs", _("Graphs"), carom_graphs_page_new(session));
    add_page(stack, "impacts", _("Impacts"), carom_impacts_page_new(session));
    add_page(stack, "notebook", _("Notebook"), carom_notebook_page_new(session));
    add_page(stack, "lesson", _("Lesson"), carom_lesson_page_new(session));
    gtk_widget_set_vexpand(GTK_WIDGET(stack), TRUE);
    gtk_box_append(panel, carom_tool_switcher_new(stack));
    gtk_box_append(panel, GTK_WIDGET(stack));
    add_property_action(window, "tools", panel, "visible");
    add_property_action(window, "tool-page", stack, "visible-child-name");
}

static void on_changed(GtkWidget *widget)
{
    if (gtk_widget_get_mapped(widget))
        (*(const CaromRefreshFunc *)g_object_get_data(G_OBJECT(widget), "refresh"))(widget);
}

void carom_tool_follow(GtkWidget *widget, CaromSession *session, CaromRefreshFunc refresh)
{
    g_object_set_data_full(G_OBJECT(widget), "refresh", g_memdup2(&refresh, sizeof refresh), g_free);
    g_signal_connect_after(widget, "map", G_CALLBACK(on_changed), NULL);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), widget, G_CONNECT_SWAPPED);
}
