/* The ways to play a run, to move about in its past, and to mark a span of it. */
#pragma once

#include "app/session.h"

/* A compact one has no timeline, and no single steps. */
GtkWidget *carom_time_bar_new(CaromSession *session, gboolean is_compact);

void carom_time_add_actions(GtkWindow *window, CaromSession *session);
