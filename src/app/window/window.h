/* The classroom window, and the actions that it offers. */
#pragma once

#include <adwaita.h>

#define CAROM_TYPE_WINDOW (carom_window_get_type())
G_DECLARE_FINAL_TYPE(CaromWindow, carom_window, CAROM, WINDOW, AdwApplicationWindow)

/* `settings` may be NULL, and nothing is then remembered. */
CaromWindow *carom_window_new(GtkApplication *application, GSettings *settings);

/* See carom_files_open(). */
void carom_window_open(CaromWindow *self, GFile *const *files, guint count);
