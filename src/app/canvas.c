#include "app/canvas.h"

#include "app/widgets.h"
#include "lab/measure.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

#define PICK_SLACK 14.0 /* pixels */
#define KEY_STRIDE 0.02 /* of the box's width */

/* A screen reader cannot keep up with every frame. */
#define DESCRIPTION_INTERVAL G_USEC_PER_SEC

struct _CaromCanvas {
    GtkDrawingArea parent_instance;
    CaromSession *session;
    guint tick;
    gint64 described_at;
    gboolean hovering;
    CaromVec pointer; /* pixels */
    CaromVec grip;    /* from the pointer to the centre of what it holds, in metres */
    CaromVec key_aim; /* where the arrow keys have led it */
    gboolean leading; /* a drag on empty space is moving the anchors that follow */
};

G_DEFINE_FINAL_TYPE(CaromCanvas, carom_canvas, GTK_TYPE_DRAWING_AREA)

static CaromRun *run_of(CaromCanvas *self)
{
    return carom_session_run(self->session);
}

static CaromVec size_of(CaromCanvas *self)
{
    return vec(gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)));
}

static CaromView view_of(CaromCanvas *self)
{
    CaromLook look = carom_session_look(self->session);
    return carom_picture_layout(run_of(self), &look, size_of(self)).view;
}

static CaromVec pointer_place(CaromCanvas *self)
{
    CaromView view = view_of(self);
    return carom_view_to_metres(&view, self->pointer);
}

static gboolean pointer_is_on_stage(CaromCanvas *self)
{
    return carom_rect_holds(view_of(self).stage, self->pointer);
}

static gboolean pick(CaromCanvas *self, CaromEnd *thing)
{
    return pointer_is_on_stage(self) &&
           carom_run_pick(run_of(self), pointer_place(self), PICK_SLACK / view_of(self).scale, thing);
}

static CaromVec place_of(CaromCanvas *self, CaromEnd thing)
{
    const CaromModel *model = carom_run_state(run_of(self));
    return thing.is_anchor ? carom_model_anchor(model, thing.index)->position
                           : carom_model_ball(model, thing.index)->position;
}

static void update_cursor(CaromCanvas *self)
{
    CaromEnd thing;
    const char *name = carom_run_held(run_of(self))           ? "grabbing"
                       : self->hovering && pick(self, &thing) ? "grab"
                                                              : NULL;
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(name, cursor ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void update_description(CaromCanvas *self)
{
    gint64 now = g_get_monotonic_time();
    if (carom_session_is_playing(self->session) && now - self->described_at < DESCRIPTION_INTERVAL)
        return;
    self->described_at = now;
    CaromTotals totals = carom_run_totals(run_of(self));
    guint count = carom_run_state(run_of(self))->balls->len;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, ngettext("%u ball at %s s.", "%u balls at %s s.", count), count,
                    carom_number_fixed(carom_run_time(run_of(self)), 2).text);
    for (int i = 0; i < CAROM_ENERGIES; i++) {
        CaromQuantityId id = (CaromQuantityId)i;
        g_string_append_printf(text, _(" %s energy: %s J."), _(carom_quantity(id)->label),
                               carom_number_rounded(carom_totals_get(&totals, id), 4).text);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static void on_moved(CaromCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    update_cursor(self);
    update_description(self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CaromCanvas *self = CAROM_CANVAS(area);
    CaromLook look = carom_session_look(self->session);
    look.theme = carom_screen_theme();
    carom_picture_draw(cr, run_of(self), &look, vec(width, height));
}

/* Topping the clock up just before each frame keeps motion even. */
static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    carom_session_catch_up(CAROM_CANVAS(widget)->session);
    return G_SOURCE_CONTINUE;
}

static void on_playing(CaromCanvas *self)
{
    if (self->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = carom_session_is_playing(self->session)
                     ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL)
                     : 0;
}

static void drag_to(CaromCanvas *self, CaromVec target)
{
    carom_run_drag(run_of(self), target, !carom_session_is_playing(self->session));
    carom_session_moved(self->session);
}

static void lead_to(CaromCanvas *self, CaromVec target)
{
    if (carom_run_lead(run_of(self), target))
        carom_session_moved(self->session);
}

static void let_go(CaromCanvas *self)
{
    self->leading = FALSE;
    carom_run_release(run_of(self));
    carom_session_moved(self->session);
}

static gboolean throw_if_offered(CaromCanvas *self)
{
    if (!carom_run_scene(run_of(self))->controls.click_throws)
        return FALSE;
    carom_run_throw(run_of(self));
    carom_session_moved(self->session);
    return TRUE;
}

static void on_drag_begin(CaromCanvas *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pointer = vec(x, y);
    CaromEnd thing;
    if (pick(self, &thing)) {
        self->key_aim = place_of(self, thing);
        self->grip = vec_sub(self->key_aim, pointer_place(self));
        carom_run_grab(run_of(self), thing);
        carom_session_moved(self->session);
    } else if (pointer_is_on_stage(self)) {
        let_go(self);
        self->leading = TRUE;
        throw_if_offered(self);
        lead_to(self, pointer_place(self));
    }
}

static void on_drag_update(CaromCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    CaromVec start;
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    self->pointer = vec_add(start, vec(dx, dy));
    if (self->leading)
        lead_to(self, pointer_place(self));
    else
        drag_to(self, vec_add(pointer_place(self), self->grip));
}

/* While paused, the pointer is free to point at things. */
static void on_motion(CaromCanvas *self, double x, double y)
{
    self->hovering = TRUE;
    /* GTK repeats the last motion after a layout, which must not undo what the arrow keys did. */
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = vec(x, y);
    if (carom_session_is_playing(self->session) && pointer_is_on_stage(self))
        lead_to(self, pointer_place(self));
    update_cursor(self);
}

static void on_leave(CaromCanvas *self)
{
    self->hovering = FALSE;
}

/* Balls come first, then handles, then nothing. */
static void grab_next(CaromCanvas *self)
{
    const CaromModel *model = carom_run_state(run_of(self));
    const CaromEnd *held = carom_run_held(run_of(self));
    guint balls = model->balls->len;
    guint next = held ? held->index + (held->is_anchor ? balls : 0) + 1 : 0;
    let_go(self);
    if (next >= balls + model->anchors->len)
        return;
    CaromEnd thing = {next >= balls, next >= balls ? next - balls : next};
    self->key_aim = place_of(self, thing);
    carom_run_grab(run_of(self), thing);
    carom_session_moved(self->session);
}

static gboolean nudge(CaromCanvas *self, CaromVec direction)
{
    const CaromEnd *held = carom_run_held(run_of(self));
    if (!held)
        return FALSE;
    /* The aim stays near what is held, so that turning back at a wall takes effect at once. */
    double stride = KEY_STRIDE * carom_run_state(run_of(self))->settings.size.x;
    CaromVec place = place_of(self, *held);
    self->key_aim =
        vec_add(place, vec_limit(vec_sub(vec_step(self->key_aim, direction, stride), place), 4 * stride));
    drag_to(self, self->key_aim);
    return TRUE;
}

static gboolean on_key(CaromCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        grab_next(self);
        return TRUE;
    case GDK_KEY_Escape:
        let_go(self);
        return TRUE;
    case GDK_KEY_t:
        return throw_if_offered(self);
    case GDK_KEY_Left:
        return nudge(self, vec(-1, 0));
    case GDK_KEY_Right:
        return nudge(self, vec(1, 0));
    case GDK_KEY_Up:
        return nudge(self, vec(0, 1));
    case GDK_KEY_Down:
        return nudge(self, vec(0, -1));
    default:
        return FALSE;
    }
}

CaromLook carom_canvas_look(CaromCanvas *self)
{
    CaromLook look = carom_session_look(self->session);
    look.theme = carom_screen_theme();
    return look;
}

GtkWidget *carom_canvas_new(CaromSession *session)
{
    CaromCanvas *self = g_object_new(CAROM_TYPE_CANVAS, NULL);
    self->session = g_object_ref(session);
    g_signal_connect_object(session, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "notify::playing", G_CALLBACK(on_playing), self, G_CONNECT_SWAPPED);
    on_playing(self);
    return GTK_WIDGET(self);
}

static void carom_canvas_finalize(GObject *object)
{
    g_object_unref(CAROM_CANVAS(object)->session);
    G_OBJECT_CLASS(carom_canvas_parent_class)->finalize(object);
}

static void carom_canvas_class_init(CaromCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_canvas_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "stage");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_canvas_init(CaromCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_size_request(widget, 560, 380);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Stage"), -1);
    carom_widget_follow_theme(widget);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(let_go), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);
}
