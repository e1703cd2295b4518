#pragma once

#include "app/stage/canvas.h"
#include "app/stage/ink.h"
#include "draw/stage/instruments.h"

/* What a drag is doing. */
typedef enum {
    DRAG_NONE,
    DRAG_THING,
    DRAG_GRIP,
    DRAG_EMPTY,
    DRAG_PAN,
    DRAG_EDIT,
    DRAG_ARROW,
    DRAG_PEN
} DragKind;

struct _CaromCanvas {
    GtkWidget parent_instance;
    CaromSession *session;
    CaromEditor *editor;
    guint tick;
    gint64 described_at;

    GtkWidget *tools, *corner; /* these float over it */
    CaromInk *ink;
    guint inked_step;
    CaromThing touched;
    CaromGrip grip;
    cairo_surface_t *image; /* of the last frame */

    gboolean hovering;
    CaromVec pointer; /* in the picture's pixels */
    DragKind drag;
    gboolean has_strayed; /* so it is more than a click */
    CaromVec offset;      /* from the pointer to what it holds, in metres */
    CaromEnd pressed;     /* for DRAG_THING and DRAG_ARROW */
    guint press_timer;    /* until a press on a moving thing becomes a hold */
    CaromVec held_pan;    /* of the view, when the pointer took a thing */
    double arrow_scale;   /* pixels for 1 m/s, as it was when the drag began */
    double pinch;         /* how far the fingers have spread */
    CaromVec key_aim;     /* where the arrow keys have led what is held */
};

static inline CaromRun *canvas_run(CaromCanvas *self)
{
    return carom_session_run(self->session);
}

static inline CaromZoom canvas_zoom(CaromCanvas *self)
{
    return carom_run_display(canvas_run(self))->view;
}

/* canvas.c */
/* Large type magnifies the picture. This gives its own pixels, from a point on the widget. */
CaromVec canvas_to_picture(CaromCanvas *self, CaromVec point);
void canvas_touch(CaromCanvas *self, CaromThing thing, gboolean is_by_key);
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

/* canvas-arrows.c. Places are in the picture's pixels. */
gboolean canvas_pick_arrow(CaromCanvas *self, CaromVec pixel, guint *ball);
double canvas_arrow_scale(CaromCanvas *self);
void canvas_drag_arrow(CaromCanvas *self, CaromVec pixel);

/* canvas-keys.c */
void canvas_add_keys(CaromCanvas *self);

/* canvas-actions.c */
void canvas_zoom_about(CaromCanvas *self, CaromVec pixel, double step);
void canvas_pan_by(CaromCanvas *self, CaromVec pixels);
void canvas_press_stopwatch(CaromCanvas *self, CaromStopwatchButton button);
