/* Magnifies or shrinks a child until it fills the room that there is. */
#pragma once

#include <gtk/gtk.h>

#define CAROM_TYPE_MAGNIFIER (carom_magnifier_get_type())
G_DECLARE_FINAL_TYPE(CaromMagnifier, carom_magnifier, CAROM, MAGNIFIER, GtkWidget)

GtkWidget *carom_magnifier_new(GtkWidget *child);
