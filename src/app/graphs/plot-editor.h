/* One graph's curves and buttons. It hides while there is no such graph. */
#pragma once

#include "app/graphs/probe-picker.h"

GtkWidget *carom_plot_editor_new(CaromSession *session, guint index, const CaromProbePicker *picker);
