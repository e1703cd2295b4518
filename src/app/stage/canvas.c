/* The widget and its picture. Its pointer, keys, actions and description have files beside this one. */
#include "app/stage/canvas-private.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

/* The least room that the picture has when it is magnified, in its own pixels. */
#define LEAST_WIDTH 490.0
#define LEAST_HEIGHT 300.0

static guint touched_signal;

G_DEFINE_FINAL_TYPE(CaromCanvas, carom_canvas, GTK_TYPE_WIDGET)

static CaromVec widget_size(CaromCanvas *self)
{
    return vec(gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)));
}

/* As much as the type, if there is room. */
static double magnification(CaromCanvas *self)
{
    CaromVec size = widget_size(self);
    double most = greater(lesser(size.x / LEAST_WIDTH, size.y / LEAST_HEIGHT), 1);
    return lesser(carom_widget_type_scale(GTK_WIDGET(self)), most);
}

CaromVec canvas_to_picture(CaromCanvas *self, CaromVec point)
{
    return vec_scale(point, 1 / magnification(self));
}

static CaromVec picture_size(CaromCanvas *self)
{
    return canvas_to_picture(self, widget_size(self));
}

static CaromVec corner_room(CaromCanvas *self)
{
    graphene_rect_t bounds;
    if (!self->corner || !gtk_widget_get_mapped(self->corner) || gtk_widget_get_width(self->corner) == 0 ||
        !gtk_widget_compute_bounds(self->corner, GTK_WIDGET(self), &bounds))
        return vec(0, 0);
    return canvas_to_picture(self, vec_sub(widget_size(self), vec(bounds.origin.x, bounds.origin.y)));
}

CaromLook carom_canvas_look(CaromCanvas *self)
{
    CaromLook look = carom_session_look(self->session);
    look.theme = carom_screen_theme();
    look.parts = CAROM_PARTS_STAGE;
    look.left_room = self->tools ? gtk_widget_get_allocated_width(self->tools) / magnification(self) : 0;
    look.corner_room = corner_room(self);
    look.held_pan = self->drag == DRAG_THING && !self->press_timer ? &self->held_pan : NULL;
    look.grip = self->grip;
    look.edit = carom_editor_look(self->editor);
    return look;
}

CaromLayout canvas_layout(CaromCanvas *self)
{
    CaromLook look = carom_canvas_look(self);
    return carom_picture_layout(canvas_run(self), &look, picture_size(self));
}

CaromVec canvas_position_of(CaromCanvas *self, CaromEnd thing)
{
    return carom_run_grip(canvas_run(self), thing);
}

CaromRect carom_canvas_bounds_of(CaromCanvas *self, CaromThing thing)
{
    const CaromRun *run = canvas_run(self);
    CaromView view = canvas_layout(self).view;
    CaromSight sight = {carom_run_state(run), carom_run_time(run), view.scale};
    if (!carom_model_find(sight.model, thing.kind, thing.index, &thing.index))
        return (CaromRect){0};
    CaromFrame frame = carom_run_frame(run);
    CaromOutline outline = carom_kind(thing.kind)->outline(&sight, thing.index);
    CaromVec middle = carom_frame_place(&frame, vec_scale(vec_add(outline.from, outline.to), 0.5));
    CaromVec point =
        vec_scale(carom_rect_nearest(view.stage, carom_view_to_pixels(&view, middle)), magnification(self));
    return carom_rect_grown((CaromRect){point.x, point.y, 0, 0},
                            lesser(outline.radius * view.scale, view.stage.width) * magnification(self));
}

CaromRect carom_canvas_bounds_of_diagrams(CaromCanvas *self)
{
    CaromRect column = canvas_layout(self).diagrams;
    double scale = magnification(self);
    return (CaromRect){scale * column.x, scale * column.y, scale * column.width, scale * column.height};
}

CaromThing carom_canvas_touched(const CaromCanvas *self)
{
    return self->touched;
}

void canvas_touch(CaromCanvas *self, CaromThing thing, gboolean is_by_key)
{
    self->touched = thing;
    if (thing.kind != CAROM_KIND_SCENE)
        self->touched.index = carom_model_serial(carom_run_state(canvas_run(self)), thing);
    g_signal_emit(self, touched_signal, 0, is_by_key);
}

void carom_canvas_make_room_for(CaromCanvas *self, GtkWidget *tools, GtkWidget *corner)
{
    g_set_weak_pointer(&self->tools, tools);
    g_set_weak_pointer(&self->corner, corner);
}

void canvas_choose(CaromCanvas *self, const CaromBall *ball)
{
    CaromDisplay display = *carom_run_display(canvas_run(self));
    display.has_chosen = ball != NULL;
    display.chosen = ball ? carom_body_serial(ball) : 0;
    carom_run_set_display(canvas_run(self), &display);
    carom_session_changed(self->session);
}

void canvas_take(CaromCanvas *self, CaromEnd thing)
{
    self->key_aim = canvas_position_of(self, thing);
    self->described_at = 0;
    carom_run_grab(canvas_run(self), thing);
    if (!thing.is_anchor)
        canvas_choose(self, carom_model_end_ball(carom_run_state(canvas_run(self)), thing));
    carom_session_moved(self->session);
}

void canvas_drag_to(CaromCanvas *self, CaromVec position)
{
    carom_run_drag(canvas_run(self), position, !carom_session_is_playing(self->session));
    carom_session_moved(self->session);
}

void canvas_let_go(CaromCanvas *self)
{
    if (self->drag == DRAG_EDIT) {
        CaromView view = canvas_layout(self).view;
        carom_editor_release(self->editor, &view);
    }
    g_clear_handle_id(&self->press_timer, g_source_remove);
    self->drag = DRAG_NONE;
    self->grip = CAROM_GRIP_NONE;
    carom_run_release(canvas_run(self));
    carom_session_moved(self->session);
}

gboolean canvas_throw_if_offered(CaromCanvas *self)
{
    if (!carom_run_scene(canvas_run(self))->controls.click_throws)
        return FALSE;
    carom_run_throw(canvas_run(self));
    carom_session_moved(self->session);
    return TRUE;
}

static void on_opened(CaromCanvas *self)
{
    g_clear_handle_id(&self->press_timer, g_source_remove);
    carom_ink_erase(self->ink);
    self->drag = DRAG_NONE;
    self->grip = CAROM_GRIP_NONE;
}

static void on_moved(CaromCanvas *self)
{
    const CaromRun *run = canvas_run(self);
    if (!carom_grip_is_shown(carom_run_display(run), self->grip))
        self->grip = CAROM_GRIP_NONE;
    if (self->inked_step != carom_run_scene(run)->step)
        carom_ink_erase(self->ink);
    self->inked_step = carom_run_scene(run)->step;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    canvas_update_cursor(self);
    canvas_update_description(self);
}

static cairo_surface_t *image_of_size(CaromCanvas *self, int width, int height)
{
    if (self->image && (cairo_image_surface_get_width(self->image) != width ||
                        cairo_image_surface_get_height(self->image) != height))
        g_clear_pointer(&self->image, cairo_surface_destroy);
    if (!self->image)
        self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    return self->image;
}

/*
 * GTK's own Cairo context only records, and a crowd's sprites need real pixels. They are not handed over as a
 * texture, because without a GPU GTK 4.8 takes longer to convert one than it took to draw.
 */
static void carom_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CaromCanvas *self = CAROM_CANVAS(widget);
    CaromVec size = widget_size(self);
    int scale = gtk_widget_get_scale_factor(widget);
    cairo_surface_t *image = image_of_size(self, (int)size.x * scale, (int)size.y * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, magnification(self), magnification(self));
    CaromLook look = carom_canvas_look(self);
    /* When magnified, two parts may meet within a pixel. */
    if (magnification(self) > 1) {
        paint_colour(cr, look.theme->backdrop, 1);
        cairo_paint(cr);
    }
    carom_picture_draw(cr, canvas_run(self), &look, picture_size(self));
    CaromView view = canvas_layout(self).view;
    carom_ink_draw(self->ink, cr, &view, look.theme);
    cairo_destroy(cr);

    cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)size.x, (float)size.y));
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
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

CaromCanvas *carom_canvas_new(CaromSession *session, CaromEditor *editor)
{
    CaromCanvas *self = g_object_new(CAROM_TYPE_CANVAS, NULL);
    self->session = session;
    self->editor = editor;
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "opened", G_CALLBACK(on_opened), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "notify::playing", G_CALLBACK(on_playing), self, G_CONNECT_SWAPPED);
    on_playing(self);
    return self;
}

static void carom_canvas_finalize(GObject *object)
{
    CaromCanvas *self = CAROM_CANVAS(object);
    g_clear_handle_id(&self->press_timer, g_source_remove);
    g_clear_weak_pointer(&self->tools);
    g_clear_weak_pointer(&self->corner);
    carom_ink_free(self->ink);
    cairo_surface_destroy(self->image);
    G_OBJECT_CLASS(carom_canvas_parent_class)->finalize(object);
}

static void carom_canvas_class_init(CaromCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_canvas_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = carom_canvas_snapshot;
    touched_signal = g_signal_new("touched", CAROM_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "stage");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_canvas_init(CaromCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->ink = carom_ink_new();
    gtk_widget_set_size_request(widget, 320, 200);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Stage"), -1);
    carom_widget_follow_theme(widget);
    canvas_add_pointer(self);
    canvas_add_keys(self);
}
