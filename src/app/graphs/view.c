#include "app/graphs/graphs.h"

#include "app/widgets.h"
#include "draw/graphs/card.h"
#include "draw/graphs/layout.h"

#include <glib/gi18n.h>

/* In pixels: the shortest drag that is no click, and the least room that magnified graphs have. */
#define LEAST_DRAG 4.0
#define LEAST_WIDTH 520.0
#define LEAST_HEIGHT 160.0
#define LEAST_DRAWN_HEIGHT 40

#define LEAST_SCALE 0.7

typedef struct {
    GtkWidget *area;
    CaromSession *session;
    gboolean is_inside;
    CaromVec place;       /* on the widget, which may magnify the graphs */
    CaromGraphSpot start; /* of a drag; its part is nothing between drags */
    gboolean is_selecting;
} View;

/* As much as the type if there is room, and less than life size in a very low window. */
static double magnification(const View *self)
{
    double most = lesser(gtk_widget_get_width(self->area) / LEAST_WIDTH,
                         gtk_widget_get_height(self->area) / LEAST_HEIGHT);
    return lesser(carom_widget_type_scale(self->area),
                  greater(most, clamped(gtk_widget_get_height(self->area) / LEAST_HEIGHT, LEAST_SCALE, 1)));
}

static CaromRect rect_of(const View *self)
{
    return (CaromRect){0, 0, gtk_widget_get_width(self->area) / magnification(self),
                       gtk_widget_get_height(self->area) / magnification(self)};
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const View *self = data;
    if (height < LEAST_DRAWN_HEIGHT)
        return;
    cairo_scale(cr, magnification(self), magnification(self));
    carom_graphs_draw(cr, carom_session_run(self->session), carom_session_graphs(self->session),
                      carom_screen_theme(), rect_of(self));
}

static CaromGraphSpot spot_of(const View *self)
{
    return carom_graphs_spot(carom_session_run(self->session), carom_session_graphs(self->session),
                             rect_of(self), vec_scale(self->place, 1 / magnification(self)));
}

/* Also when the graph moves on under a pointer that is still. */
static void update_hover(const View *self)
{
    if (!gtk_widget_get_mapped(self->area))
        return;
    CaromGraphLook *look = carom_session_graphs(self->session);
    gboolean may_hover = self->is_inside && self->start.part != CAROM_GRAPH_TIMELINE;
    CaromGraphSpot spot = may_hover ? spot_of(self) : (CaromGraphSpot){CAROM_GRAPH_NOTHING};
    look->hovering = spot.part == CAROM_GRAPH_CURVES &&
                     carom_range_holds(carom_run_recorded(carom_session_run(self->session)), spot.time);
    look->hover_time = spot.time;
    gtk_widget_queue_draw(self->area);
}

static void on_motion(View *self, double x, double y)
{
    /* GTK repeats the last motion after each layout. */
    if (self->is_inside && x == self->place.x && y == self->place.y)
        return;
    self->is_inside = TRUE;
    self->place = vec(x, y);
    update_hover(self);
}

static void on_leave(View *self)
{
    self->is_inside = FALSE;
    update_hover(self);
}

static void on_drag_begin(View *self, double x, double y)
{
    self->place = vec(x, y);
    self->start = spot_of(self);
    self->is_selecting = FALSE;
    if (self->start.part == CAROM_GRAPH_NOTHING)
        return;
    gtk_widget_activate_action(self->area, "win.focus-stage", NULL);
    g_object_set(self->session, "playing", FALSE, NULL);
    CaromGraphLook *look = carom_session_graphs(self->session);
    look->held_times = carom_graphs_times(carom_session_run(self->session), look);
    if (self->start.part == CAROM_GRAPH_TIMELINE)
        carom_session_seek(self->session, self->start.time);
}

static void on_drag_update(View *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (self->start.part == CAROM_GRAPH_NOTHING)
        return;
    CaromVec start = vec(0, 0);
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    self->place = vec_add(start, vec(dx, dy));
    self->is_selecting |= self->start.part == CAROM_GRAPH_CURVES && fabs(dx) >= LEAST_DRAG;
    double time = carom_graphs_drag_time(
        carom_session_run(self->session), carom_session_graphs(self->session), rect_of(self),
        vec_scale(start, 1 / magnification(self)), vec_scale(self->place, 1 / magnification(self)));
    if (self->is_selecting)
        carom_session_select(self->session, self->start.curve, (CaromRange){self->start.time, time});
    else if (self->start.part == CAROM_GRAPH_TIMELINE)
        carom_session_seek(self->session, time);
}

static void on_drag_end(View *self)
{
    CaromGraphPart part = self->start.part;
    self->start.part = CAROM_GRAPH_NOTHING;
    if (part != CAROM_GRAPH_CURVES || self->is_selecting)
        return;
    if (carom_session_graphs(self->session)->has_selection)
        carom_session_unselect(self->session);
    else
        carom_session_seek(self->session, self->start.time);
}

int carom_graph_view_height(CaromSession *session, GtkWidget *widget, int room)
{
    double scale = carom_widget_type_scale(widget);
    return (int)(scale * carom_graphs_height(carom_session_run(session), carom_session_graphs(session),
                                             room / scale));
}

GtkWidget *carom_graph_view_new(CaromSession *session)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                   "hexpand", TRUE, "vexpand", TRUE, NULL);
    View *self = g_memdup2(&(View){area, session}, sizeof(View));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
    carom_own(area, self, g_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Graphs"), -1);
    carom_widget_follow_theme(area);
    carom_connect_while(area, session, "moved", G_CALLBACK(update_hover), self);

    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(area, drag);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(area, motion);
    return area;
}
