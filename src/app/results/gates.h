/* The Light gates tab: each crossing so far. */
#pragma once

#include "app/session.h"

/* Its buttons go in `tools`. */
GtkWidget *carom_gates_page_new(CaromSession *session, GtkWidget *tools);
