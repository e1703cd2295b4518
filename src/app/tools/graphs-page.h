/* The parts of the Graphs page. */
#pragma once

#include "app/tools/panel.h"

/* One graph's curves and buttons. It hides while there is no such graph. */
GtkWidget *carom_plot_editor_new(CaromSession *session, guint index, GtkWidget *picker);

/* Marks a span, and gives its figures. */
GtkWidget *carom_span_box_new(CaromSession *session);
