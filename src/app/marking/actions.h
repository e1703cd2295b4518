/* Handing a lesson out and in. */
#pragma once

#include "app/files/files.h"

/* Gives the window the actions student-copy, hand-in and mark. */
void carom_marking_add_actions(GtkWindow *window, CaromSession *session, const CaromFiles *files);
