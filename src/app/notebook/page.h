/* The Notebook tab: the next trial, above the table and its plot. */
#pragma once

#include "app/notebook/sweeper.h"

/* Its buttons go in `tools`. */
GtkWidget *carom_notebook_page_new(CaromSession *session, CaromSweeper *sweeper, GtkWidget *tools);
