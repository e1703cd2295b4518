/* Arms the clock to pause at the exact moment when a quantity reaches a value, or at an impact. */
#pragma once

#include "app/session.h"

/* A shy one is only an icon, and shows only while it is armed, or asked for by its key. */
void carom_add_pause_when(GtkWidget *bar, CaromSession *session, gboolean is_shy);
