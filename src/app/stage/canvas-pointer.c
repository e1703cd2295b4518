/* What the pointer, the wheel and fingers do on the stage. */
#include "app/stage/canvas-private.h"

/* In pixels. */
#define PICK_SLACK 14.0
#define GRIP_REACH 11.0
#define SNAP_REACH 14.0
#define CLICK_SLACK 4.0
#define PIXELS_A_NOTCH 40.0 /* of scrolling on a touchpad */

enum { LONGEST_CLICK = 220 }; /* ms */

#define ZOOM_A_NOTCH 0.25 /* as a power of two */

static double metres(CaromCanvas *self, double pixels)
{
    return pixels / canvas_layout(self).view.scale;
}

/* In the run's frame, where the instruments lie. */
static CaromVec pointer_place(CaromCanvas *self)
{
    CaromView view = canvas_layout(self).view;
    return carom_view_to_metres(&view, self->pointer);
}

/* In the box, where the balls are. */
static CaromVec pointer_position(CaromCanvas *self)
{
    CaromFrame frame = carom_run_frame(canvas_run(self));
    return carom_frame_position(&frame, pointer_place(self));
}

static gboolean pointer_is_on_stage(CaromCanvas *self)
{
    CaromLayout layout = canvas_layout(self);
    return carom_rect_holds(layout.view.stage, self->pointer) &&
           !carom_rect_holds(layout.stopwatch, self->pointer);
}

static gboolean pick(CaromCanvas *self, CaromEnd *thing)
{
    return pointer_is_on_stage(self) &&
           carom_run_pick(canvas_run(self), pointer_position(self), metres(self, PICK_SLACK),
                          canvas_layout(self).view.scale, thing);
}

static CaromThing pick_any(CaromCanvas *self)
{
    CaromSight sight = {carom_run_state(canvas_run(self)), carom_run_time(canvas_run(self)),
                        canvas_layout(self).view.scale};
    return carom_sight_pick(&sight, pointer_position(self), metres(self, PICK_SLACK), NULL, NULL);
}

/* An instrument's points lie over the balls, and the rest of it under them. */
static CaromGrip pick_grip(CaromCanvas *self)
{
    CaromGrip grip =
        carom_grip_at(carom_run_display(canvas_run(self)), pointer_place(self), metres(self, GRIP_REACH));
    CaromEnd thing;
    if (grip == CAROM_GRIP_NONE || !pointer_is_on_stage(self))
        return CAROM_GRIP_NONE;
    return carom_grip_is_point(grip) || !pick(self, &thing) ? grip : CAROM_GRIP_NONE;
}

static gboolean pick_button(CaromCanvas *self, CaromStopwatchButton *button)
{
    CaromRect card = canvas_layout(self).stopwatch;
    for (*button = 0; card.width > 0 && *button < CAROM_STOPWATCH_BUTTONS; (*button)++)
        if (carom_rect_holds(carom_stopwatch_button(card, *button), self->pointer))
            return TRUE;
    return FALSE;
}

static const char *cursor_name(CaromCanvas *self)
{
    CaromEnd thing;
    CaromStopwatchButton button;
    if (carom_run_held(canvas_run(self)) || self->drag == DRAG_PAN)
        return "grabbing";
    if (!self->hovering)
        return NULL;
    guint ball = 0;
    if (carom_session_has_pen(self->session) || self->drag == DRAG_ARROW ||
        canvas_pick_arrow(self, self->pointer, &ball))
        return "crosshair";
    if (self->drag == DRAG_GRIP || pick_grip(self) != CAROM_GRIP_NONE)
        return "move";
    if (carom_editor_is_on(self->editor)) {
        CaromView view = canvas_layout(self).view;
        return carom_editor_cursor(self->editor, &view, self->pointer);
    }
    return pick_button(self, &button) ? "pointer" : pick(self, &thing) ? "grab" : NULL;
}

void canvas_update_cursor(CaromCanvas *self)
{
    const char *name = cursor_name(self);
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(name, cursor ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static gboolean lead(CaromCanvas *self)
{
    gboolean any =
        !carom_editor_is_on(self->editor) && carom_run_lead(canvas_run(self), pointer_position(self));
    if (any)
        carom_session_moved(self->session);
    return any;
}

/* A closed box that is wholly in view stays put, so that just missing a ball does not shift it. */
static gboolean has_more_to_see(CaromCanvas *self)
{
    const CaromEdge *edges = carom_run_state(canvas_run(self))->settings.edges;
    return canvas_zoom(self).power != 0 || vec_bound(canvas_zoom(self).pan) > 0 ||
           edges[CAROM_X] == CAROM_EDGE_OPEN || edges[CAROM_Y] == CAROM_EDGE_OPEN ||
           carom_run_frame(canvas_run(self)).moves;
}

/* A view that went on following a ball would pull it from under the pointer. */
static void hold_view(CaromCanvas *self)
{
    CaromLook look = carom_canvas_look(self);
    self->held_pan = carom_picture_zoom(canvas_run(self), &look).pan;
}

static gboolean take_pressed(gpointer data)
{
    CaromCanvas *self = data;
    const CaromModel *model = carom_run_state(canvas_run(self));
    hold_view(self);
    g_clear_handle_id(&self->press_timer, g_source_remove);
    if (self->pressed.index < carom_model_count(model, carom_thing_of_end(self->pressed).kind))
        canvas_take(self, self->pressed);
    return G_SOURCE_REMOVE;
}

/* A mere click must not stop a moving ball. */
static void press_thing(CaromCanvas *self, CaromEnd thing)
{
    hold_view(self);
    self->drag = DRAG_THING;
    self->pressed = thing;
    self->offset = vec_sub(canvas_position_of(self, thing), pointer_position(self));
    if (carom_session_is_playing(self->session))
        self->press_timer = g_timeout_add(LONGEST_CLICK, take_pressed, self);
    else
        canvas_take(self, thing);
}

static void on_drag_begin(CaromCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    canvas_let_go(self);
    self->pointer = canvas_to_picture(self, vec(x, y));
    self->has_strayed = FALSE;
    CaromEnd thing;
    CaromStopwatchButton button;
    if (gtk_gesture_single_get_current_button(gesture) > GDK_BUTTON_PRIMARY) {
        self->drag = pointer_is_on_stage(self) ? DRAG_PAN : DRAG_NONE;
    } else if (carom_session_has_pen(self->session)) {
        self->drag = DRAG_PEN;
        carom_ink_move_to(self->ink, pointer_place(self));
        carom_ink_line_to(self->ink, pointer_place(self));
    } else if (pick_button(self, &button)) {
        canvas_press_stopwatch(self, button);
    } else if (pick_grip(self) != CAROM_GRIP_NONE) {
        self->drag = DRAG_GRIP;
        self->grip = pick_grip(self);
        carom_run_take_grip(canvas_run(self), self->grip);
        self->offset =
            vec_sub(carom_grip_place(carom_run_display(canvas_run(self)), self->grip), pointer_place(self));
    } else if (carom_editor_is_on(self->editor)) {
        CaromView view = canvas_layout(self).view;
        if (pointer_is_on_stage(self))
            self->drag = carom_editor_press(self->editor, &view, self->pointer) ? DRAG_EDIT : DRAG_EMPTY;
    } else if (canvas_pick_arrow(self, self->pointer, &self->pressed.index)) {
        self->drag = DRAG_ARROW;
        self->arrow_scale = canvas_arrow_scale(self);
    } else if (pick(self, &thing)) {
        press_thing(self, thing);
    } else if (pointer_is_on_stage(self)) {
        self->drag = DRAG_EMPTY;
        if (carom_session_is_playing(self->session))
            lead(self);
    }
}

/*
 * Moving a ball moves the centre of mass, and a view that follows that would run from the pointer for ever.
 * So there a ball is moved by as much as the pointer, from where it was taken.
 */
static void drag_thing(CaromCanvas *self, CaromVec travel)
{
    if (self->press_timer)
        take_pressed(self);
    if (carom_run_frame(canvas_run(self)).moves)
        canvas_drag_to(self, vec_add(self->key_aim, vec(metres(self, travel.x), metres(self, -travel.y))));
    else
        canvas_drag_to(self, vec_add(pointer_position(self), self->offset));
}

static void on_drag_update(CaromCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    CaromVec travel = canvas_to_picture(self, vec(dx, dy));
    self->has_strayed |= vec_length(travel) > CLICK_SLACK;
    if (!self->has_strayed)
        return;
    CaromVec last = self->pointer;
    gtk_gesture_drag_get_start_point(gesture, &self->pointer.x, &self->pointer.y);
    self->pointer = vec_add(canvas_to_picture(self, self->pointer), travel);
    if (self->drag == DRAG_EMPTY && !lead(self) && has_more_to_see(self))
        self->drag = DRAG_PAN;

    if (self->drag == DRAG_PAN) {
        canvas_pan_by(self, vec_sub(self->pointer, last));
    } else if (self->drag == DRAG_EDIT) {
        CaromView view = canvas_layout(self).view;
        carom_editor_drag(self->editor, &view, self->pointer);
    } else if (self->drag == DRAG_PEN) {
        carom_ink_line_to(self->ink, pointer_place(self));
        gtk_widget_queue_draw(GTK_WIDGET(self));
    } else if (self->drag == DRAG_ARROW) {
        canvas_drag_arrow(self, self->pointer);
    } else if (self->drag == DRAG_THING) {
        drag_thing(self, travel);
    } else if (self->drag == DRAG_GRIP && self->grip != CAROM_GRIP_NONE) {
        /* An instrument that was let go of outside the stage could not be fetched back. */
        self->pointer =
            carom_rect_nearest(carom_rect_grown(canvas_layout(self).view.stage, -CLICK_SLACK), self->pointer);
        carom_run_move_grip(canvas_run(self), self->grip, vec_add(pointer_place(self), self->offset),
                            metres(self, SNAP_REACH));
        carom_session_moved(self->session);
    }
}

static void on_drag_end(CaromCanvas *self)
{
    DragKind drag = self->drag;
    gboolean was_held = carom_session_is_playing(self->session) && carom_run_held(canvas_run(self));
    canvas_let_go(self);
    if (self->has_strayed || was_held || (drag != DRAG_EMPTY && drag != DRAG_THING) ||
        carom_editor_is_on(self->editor))
        return;
    const CaromModel *model = carom_run_state(canvas_run(self));
    CaromThing thing = drag == DRAG_THING ? carom_thing_of_end(self->pressed) : pick_any(self);
    if (thing.index >= carom_model_count(model, thing.kind) ||
        (drag == DRAG_EMPTY && carom_run_is_following(canvas_run(self)) &&
         carom_session_is_playing(self->session)))
        thing = CAROM_WHOLE_SCENE;
    canvas_choose(self, carom_kind(thing.kind)->is_body ? carom_model_item(model, thing) : NULL);
    canvas_touch(self, thing, FALSE);
    if (thing.kind == CAROM_KIND_SCENE && carom_session_is_playing(self->session))
        canvas_throw_if_offered(self);
}

/* While paused, the pointer is free to point at things. */
static void on_motion(CaromCanvas *self, double x, double y)
{
    CaromVec pointer = canvas_to_picture(self, vec(x, y));
    self->hovering = TRUE;
    /* GTK repeats the last motion after a layout, which must not undo what the arrow keys did. */
    if (self->drag != DRAG_NONE || vec_distance(pointer, self->pointer) == 0)
        return;
    self->pointer = pointer;
    if (carom_session_is_playing(self->session) && pointer_is_on_stage(self))
        lead(self);
    canvas_update_cursor(self);
}

static void on_leave(CaromCanvas *self)
{
    self->hovering = FALSE;
}

static gboolean on_scroll(CaromCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
    if (!pointer_is_on_stage(self))
        return FALSE;
    gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    canvas_zoom_about(self, self->pointer, -ZOOM_A_NOTCH * (is_wheel ? dy : dy / PIXELS_A_NOTCH));
    return TRUE;
}

static gboolean point_between_fingers(CaromCanvas *self, GtkGesture *gesture)
{
    CaromVec middle = vec(0, 0);
    if (!gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y))
        return FALSE;
    self->pointer = canvas_to_picture(self, middle);
    return TRUE;
}

static void on_pinch_begin(CaromCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
    canvas_let_go(self);
    self->pinch = 1;
    point_between_fingers(self, gesture);
}

static void on_pinch(CaromCanvas *self, double spread, GtkGesture *gesture)
{
    CaromVec last = self->pointer;
    if (spread <= 0 || !point_between_fingers(self, gesture))
        return;
    canvas_pan_by(self, vec_sub(self->pointer, last));
    canvas_zoom_about(self, self->pointer, log2(spread / self->pinch));
    self->pinch = spread;
}

void canvas_add_pointer(CaromCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(canvas_let_go), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);
}
