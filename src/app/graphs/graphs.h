/* The Graph tab. */
#pragma once

#include "app/session.h"

/* The graphs. The pointer drags the cursor, reads values and marks a span in them. */
GtkWidget *carom_graph_view_new(CaromSession *session);

/* The height that suits the graphs, in a widget of this type size, out of `room` pixels. */
int carom_graph_view_height(CaromSession *session, GtkWidget *widget, int room);

/* The one value that is asked of the marked span, and a button for the rest. */
GtkWidget *carom_span_reading_new(CaromSession *session);

/* Chooses what the graphs show, over how long, and beside which earlier runs. */
GtkWidget *carom_graph_form_new(CaromSession *session);
