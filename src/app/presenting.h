/* The window on the whole screen, large enough to read from the back of a room and to touch. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/* Makes the window follow the session's "presenting", and gives it the action "stop-presenting". */
void carom_presenting_attach(GtkWindow *window, CaromSession *session, GtkPaned *side);

/* Gives the window the actions "forward" and "back", for a clicker. The lesson's must be there already. */
void carom_clicker_attach(GtkWindow *window, CaromSession *session);
