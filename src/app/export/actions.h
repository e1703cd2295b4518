/* A window's actions for taking pictures away. */
#pragma once

#include "app/stage/canvas.h"

typedef struct CaromExportActions CaromExportActions;

/* Gives the window export, export-again, copy and print. Free them once the window is disposed of. */
CaromExportActions *carom_export_actions_new(GtkWindow *window, CaromSession *session, CaromCanvas *canvas);
void carom_export_actions_free(CaromExportActions *self);
