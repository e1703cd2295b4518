/* The Impacts tab: the table of the chosen impact. */
#pragma once

#include "app/session.h"

/* Its title and buttons go in `tools`. */
GtkWidget *carom_impacts_page_new(CaromSession *session, GtkWidget *tools);
