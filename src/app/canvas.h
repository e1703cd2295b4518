/* Shows the stage and its graph, and lets the pointer, a finger or the keyboard move things on it. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_CANVAS (carom_canvas_get_type())
G_DECLARE_FINAL_TYPE(CaromCanvas, carom_canvas, CAROM, CANVAS, GtkWidget)

/* It gives its window the actions zoom-in, zoom-out, zoom-fit, stopwatch-start-stop and stopwatch-zero. */
GtkWidget *carom_canvas_new(CaromSession *session);

/* How it shows the run at present. */
CaromLook carom_canvas_look(CaromCanvas *self);

/* Large type magnifies the picture. These are in its own pixels, from a point on the widget or its size. */
CaromVec carom_canvas_to_picture(CaromCanvas *self, CaromVec point);
CaromVec carom_canvas_picture_size(CaromCanvas *self);
