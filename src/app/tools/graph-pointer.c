/* The pointer over the graphs. It listens in the capture phase, ahead of the stage. */
#include "app/canvas.h"
#include "app/tools/timeline.h"

#define LEAST_DRAG 4.0 /* pixels; less is a click */

typedef struct {
    GtkWidget *canvas;
    CaromSession *session;
    gboolean is_inside;
    CaromVec place;       /* on the canvas, which may magnify the picture */
    CaromGraphSpot start; /* of a drag; its part is nothing between drags */
    gboolean is_selecting;
} Pointer;

static CaromRect graphs_of(const Pointer *self)
{
    CaromLook look = carom_canvas_look(CAROM_CANVAS(self->canvas));
    CaromVec size = carom_canvas_picture_size(CAROM_CANVAS(self->canvas));
    return carom_picture_layout(carom_session_run(self->session), &look, size).graph;
}

static CaromVec pixel_of(const Pointer *self)
{
    return carom_canvas_to_picture(CAROM_CANVAS(self->canvas), self->place);
}

static CaromGraphSpot spot_of(const Pointer *self)
{
    return carom_graphs_spot(carom_session_run(self->session), carom_session_graphs(self->session),
                             graphs_of(self), pixel_of(self));
}

/* Also when the graph moves on under a pointer that is still. */
static void update_hover(GtkWidget *canvas)
{
    const Pointer *self = g_object_get_data(G_OBJECT(canvas), "graph-pointer");
    CaromGraphLook *look = carom_session_graphs(self->session);
    gboolean may_hover = self->is_inside && self->start.part != CAROM_GRAPH_TIMELINE &&
                         carom_rect_holds(graphs_of(self), pixel_of(self));
    CaromGraphSpot spot = may_hover ? spot_of(self) : (CaromGraphSpot){CAROM_GRAPH_NOTHING};
    gboolean hovering = spot.part == CAROM_GRAPH_CURVES &&
                        carom_range_holds(carom_run_recorded(carom_session_run(self->session)), spot.time);
    if (hovering || look->hovering)
        gtk_widget_queue_draw(canvas);
    look->hovering = hovering;
    look->hover_time = spot.time;
}

static void on_motion(Pointer *self, double x, double y)
{
    /* GTK repeats the last motion after each layout. */
    if (self->is_inside && x == self->place.x && y == self->place.y)
        return;
    self->is_inside = TRUE;
    self->place = vec(x, y);
    update_hover(self->canvas);
}

static void on_leave(Pointer *self)
{
    self->is_inside = FALSE;
    update_hover(self->canvas);
}

static void on_drag_begin(Pointer *self, double x, double y, GtkGesture *gesture)
{
    self->place = vec(x, y);
    gboolean is_ours = carom_rect_holds(graphs_of(self), pixel_of(self));
    self->start = is_ours ? spot_of(self) : (CaromGraphSpot){CAROM_GRAPH_NOTHING};
    self->is_selecting = FALSE;
    gtk_gesture_set_state(gesture, is_ours ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (self->start.part == CAROM_GRAPH_NOTHING)
        return;
    gtk_widget_grab_focus(self->canvas);
    g_object_set(self->session, "playing", FALSE, NULL);
    CaromGraphLook *look = carom_session_graphs(self->session);
    look->held_times = carom_graphs_times(carom_session_run(self->session), look);
    if (self->start.part == CAROM_GRAPH_TIMELINE)
        carom_session_seek(self->session, self->start.time);
}

static void on_drag_update(Pointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (self->start.part == CAROM_GRAPH_NOTHING)
        return;
    gtk_gesture_drag_get_start_point(gesture, &self->place.x, &self->place.y);
    self->place = vec_add(self->place, vec(dx, dy));
    self->is_selecting |= self->start.part == CAROM_GRAPH_CURVES && fabs(dx) >= LEAST_DRAG;
    double time = spot_of(self).time;
    if (self->is_selecting)
        carom_session_select(self->session, self->start.curve, (CaromRange){self->start.time, time});
    else if (self->start.part == CAROM_GRAPH_TIMELINE)
        carom_session_seek(self->session, time);
}

static void on_drag_end(Pointer *self)
{
    CaromGraphPart part = self->start.part;
    self->start.part = CAROM_GRAPH_NOTHING;
    if (part != CAROM_GRAPH_CURVES)
        return;
    if (self->is_selecting)
        carom_timeline_show_span(self->canvas);
    else if (carom_session_graphs(self->session)->has_selection)
        carom_session_unselect(self->session);
    else
        carom_session_seek(self->session, self->start.time);
}

void carom_graph_pointer_attach(GtkWidget *canvas, CaromSession *session)
{
    Pointer *self = g_new(Pointer, 1);
    *self = (Pointer){canvas, session};
    g_object_set_data_full(G_OBJECT(canvas), "graph-pointer", self, g_free);
    g_signal_connect_object(session, "moved", G_CALLBACK(update_hover), canvas, G_CONNECT_SWAPPED);

    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(canvas, drag);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_event_controller_set_propagation_phase(motion, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(canvas, motion);
}
