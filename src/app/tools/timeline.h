/* The ways to move about in a run's past, and to mark a span of it. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/* A slider between buttons. It shows while `panel` does, and whenever no graph has a time axis to drag. */
GtkWidget *carom_timeline_bar_new(CaromSession *session, GtkWidget *panel);

void carom_timeline_add_actions(GtkWindow *window, CaromSession *session);

/* Lets the pointer drag the cursor, read values and select a span in the canvas's graphs. */
void carom_graph_pointer_attach(GtkWidget *canvas, CaromSession *session);

/* Unfolds the figures of the span, in the window that holds `widget`. */
void carom_timeline_show_span(GtkWidget *widget);
