/* Shows the stage, and lets the pointer, a finger or the keyboard move things on it. */
#pragma once

#include "app/editor/editor.h"

/* Signal: "touched", with whether it was by a key, when a thing's numbers are asked for; see
 * carom_canvas_touched(). */
#define CAROM_TYPE_CANVAS (carom_canvas_get_type())
G_DECLARE_FINAL_TYPE(CaromCanvas, carom_canvas, CAROM, CANVAS, GtkWidget)

CaromCanvas *carom_canvas_new(CaromSession *session, CaromEditor *editor);

/* They are zoom-in, zoom-out, zoom-fit, stopwatch-start-stop, stopwatch-zero and erase. */
void carom_canvas_add_actions(CaromCanvas *self, GtkWindow *window);

/* The box keeps clear of these widgets, which float at the left and at the bottom right. */
void carom_canvas_make_room_for(CaromCanvas *self, GtkWidget *tools, GtkWidget *corner);

/* How it shows the run at present. */
CaromLook carom_canvas_look(CaromCanvas *self);

/* What was last asked for, by its serial; or the whole scene after a click on nothing. */
CaromThing carom_canvas_touched(const CaromCanvas *self);

/* Where on the widget a thing with this serial is drawn. */
CaromRect carom_canvas_bounds_of(CaromCanvas *self, CaromThing thing);
CaromRect carom_canvas_bounds_of_diagrams(CaromCanvas *self);
