/* Which scene a window has open, and where it is kept. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/*
 * Gives the window its title, the actions that switch and save scenes ("scene" among them, whose target is a
 * built-in scene's name), and their items in `section`. The stage takes the focus when a scene opens.
 */
void carom_files_attach(GtkWindow *window, CaromSession *session, GMenu *section, GtkWidget *stage);

/* Asks first if anything is unsaved. A file that cannot be used is reported, and the open scene carries on.
 */
void carom_files_open(GtkWindow *window, GFile *file);
