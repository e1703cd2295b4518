/* The tabs under the stage: Graph, Impacts and Notebook. */
#pragma once

#include "app/notebook/sweeper.h"

GtkWidget *carom_results_new(CaromSession *session, CaromSweeper *sweeper);
