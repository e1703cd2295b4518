/* The keys that work anywhere in the window. The stage's own are in canvas.c. */
#pragma once

#include <gtk/gtk.h>

void carom_shortcuts_add_to_application(GtkApplication *application);
void carom_shortcuts_add_to_window(GtkWindow *window);
