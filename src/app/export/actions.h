/* A window's actions for taking pictures away. */
#pragma once

#include "app/canvas.h"

void carom_export_add_actions(GtkWindow *window, CaromSession *session, CaromCanvas *canvas);
