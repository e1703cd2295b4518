/* Two lists, to choose a thing and one of its quantities. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

GtkWidget *carom_probe_picker_new(CaromSession *session);
CaromProbe carom_probe_picker_get(GtkWidget *picker);
