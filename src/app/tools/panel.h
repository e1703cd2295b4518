/* The tools, a page at a time. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/*
 * Fills `panel` with the pages, and gives the window the actions "tools", which shows the panel, and
 * "tool-page".
 */
void carom_tools_fill(GtkBox *panel, GtkWindow *window, CaromSession *session);

/* Each page is made by a function like these, and added by one line in panel.c. */
GtkWidget *carom_graphs_page_new(CaromSession *session);
GtkWidget *carom_impacts_page_new(CaromSession *session);
GtkWidget *carom_notebook_page_new(CaromSession *session);

/* Tabs for the pages that the stack has now, as narrow as their words. */
GtkWidget *carom_tool_switcher_new(GtkStack *stack);

/* Calls `refresh` with the widget when it comes into view, and whenever the session changes while it is. */
typedef void (*CaromRefreshFunc)(GtkWidget *widget);
void carom_tool_follow(GtkWidget *widget, CaromSession *session, CaromRefreshFunc refresh);
