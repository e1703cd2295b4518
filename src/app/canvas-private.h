#pragma once

#include "app/canvas.h"
#include "app/editor/editor.h"

/* What a drag is doing. */
typedef enum { DRAG_NONE, DRAG_THING, DRAG_GRIP, DRAG_EMPTY, DRAG_PAN, DRAG_EDIT } DragKind;

struct _CaromCanvas {
    GtkWidget parent_instance;
    CaromSession *session;
    CaromEditor *editor;
    guint tick;
    gint64 described_at;

    CaromZoom zoom;
    CaromStopwatch stopwatch;
    CaromGrip grip;
    cairo_surface_t *image; /* of the last frame */

    gboolean hovering;
    CaromVec pointer; /* in the picture's pixels */
    DragKind drag;
    gboolean has_strayed; /* so it is more than a click */
    CaromVec offset;      /* from the pointer to what it holds, in metres */
    double pinch;         /* how far the fingers have spread */
    CaromVec key_aim;     /* where the arrow keys have led what is held */
};

static inline CaromRun *canvas_run(CaromCanvas *self)
{
    return carom_session_run(self->session);
}

/* canvas.c */
CaromLayout canvas_layout(CaromCanvas *self);
CaromVec canvas_position_of(CaromCanvas *self, CaromEnd thing);
void canvas_take(CaromCanvas *self, CaromEnd thing);          /* a ball is chosen too */
void canvas_choose(CaromCanvas *self, const CaromBall *ball); /* or NULL */
void canvas_drag_to(CaromCanvas *self, CaromVec position);
void canvas_let_go(CaromCanvas *self);
gboolean canvas_throw_if_offered(CaromCanvas *self);

/* canvas-description.c */
void canvas_update_description(CaromCanvas *self);

/* canvas-pointer.c */
void canvas_add_pointer(CaromCanvas *self);
void canvas_update_cursor(CaromCanvas *self);

/* canvas-keys.c */
void canvas_add_keys(CaromCanvas *self);

/* canvas-actions.c */
void canvas_add_actions(CaromCanvas *self, GActionMap *window);
void canvas_zoom_about(CaromCanvas *self, CaromVec pixel, double step);
void canvas_pan_by(CaromCanvas *self, CaromVec pixels);
void canvas_press_stopwatch(CaromCanvas *self, CaromStopwatchButton button);
