/* The canvas with all that floats on it: instruments, the arrows' buttons and a thing's card. */
#pragma once

#include "app/stage/canvas.h"

/* `clock` floats in place of the arrows' buttons while presenting. */
GtkWidget *carom_stage_new(CaromCanvas *canvas, CaromSession *session, CaromEditor *editor, GtkWidget *clock);
