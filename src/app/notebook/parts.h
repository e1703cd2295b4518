/* The parts of the Notebook tab. */
#pragma once

#include "app/notebook/fields.h"
#include "app/notebook/sweeper.h"

/* The next trial's settings and readings, with the button that records them. */
GtkWidget *notebook_trial_form_new(CaromSession *session);

/* Its buttons go in `tools`. */
GtkWidget *notebook_table_new(CaromSession *session, GtkWidget *tools);

GtkWidget *notebook_plot_new(CaromSession *session, CaromSweeper *sweeper);
GtkWidget *notebook_plot_form_new(CaromSession *session, CaromSweeper *sweeper);
GtkWidget *notebook_sweep_form_new(CaromSession *session, CaromSweeper *sweeper);
GtkWidget *notebook_column_form_new(CaromSession *session);
