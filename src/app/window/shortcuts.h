/* Binds the keys that keys.c lists. The stage's own are in stage/canvas-keys.c and editor/keys.c. */
#pragma once

#include <gtk/gtk.h>

void carom_shortcuts_add_to_application(GtkApplication *application);
void carom_shortcuts_add_to_window(GtkWindow *window);

/* The window that lists them. */
void carom_shortcuts_show(GtkWindow *parent);
