/* The sidebar's fold of everything that can be shown on the stage. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

void carom_switches_add(GtkBox *sidebar, CaromSession *session);
