/* The widget and its picture. Its pointer, keys, actions and description have files beside this one. */
#include "app/canvas-private.h"

#include "app/document.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

/* The least room that the picture has when it is magnified, in its own pixels. */
#define LEAST_WIDTH 490.0
#define LEAST_HEIGHT 380.0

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

CaromVec carom_canvas_to_picture(CaromCanvas *self, CaromVec point)
{
    return vec_scale(point, 1 / magnification(self));
}

CaromVec carom_canvas_picture_size(CaromCanvas *self)
{
    return carom_canvas_to_picture(self, widget_size(self));
}

CaromLook carom_canvas_look(CaromCanvas *self)
{
    CaromLook look = carom_session_look(self->session);
    look.theme = carom_screen_theme();
    look.zoom = self->zoom;
    look.stopwatch = self->stopwatch;
    look.grip = self->grip;
    look.edit = carom_editor_look(self->editor);
    return look;
}

CaromLayout canvas_layout(CaromCanvas *self)
{
    CaromLook look = carom_canvas_look(self);
    return carom_picture_layout(canvas_run(self), &look, carom_canvas_picture_size(self));
}

CaromVec canvas_position_of(CaromCanvas *self, CaromEnd thing)
{
    const CaromModel *model = carom_run_state(canvas_run(self));
    return thing.is_anchor ? carom_model_anchor(model, thing.index)->position
                           : carom_model_ball(model, thing.index)->position;
}

void canvas_choose(CaromCanvas *self, const CaromBall *ball)
{
    CaromDisplay display = *carom_run_display(canvas_run(self));
    display.has_chosen = ball != NULL;
    display.chosen = ball ? ball->serial : 0;
    carom_run_set_display(canvas_run(self), &display);
    carom_session_changed(self->session);
}

void canvas_take(CaromCanvas *self, CaromEnd thing)
{
    self->key_aim = canvas_position_of(self, thing);
    self->described_at = 0;
    carom_run_grab(canvas_run(self), thing);
    if (!thing.is_anchor)
        canvas_choose(self, carom_model_ball(carom_run_state(canvas_run(self)), thing.index));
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
    self->zoom = (CaromZoom){0};
    self->stopwatch = (CaromStopwatch){0};
    self->grip = CAROM_GRIP_NONE;
}

static void on_moved(CaromCanvas *self)
{
    const CaromRun *run = canvas_run(self);
    if (!carom_grip_is_shown(carom_run_display(run), self->grip))
        self->grip = CAROM_GRIP_NONE;
    carom_stopwatch_forget_after(&self->stopwatch,
                                 greater(carom_run_recorded(run).most, carom_run_time(run)));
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
    /* Under the graphs; and when magnified, wherever two parts meet within a pixel. */
    paint_colour(cr, look.theme->card, 1);
    paint_rect(cr, magnification(self) > 1 ? (CaromRect){0, 0, size.x, size.y} : canvas_layout(self).graph,
               0);
    cairo_fill(cr);
    carom_picture_draw(cr, canvas_run(self), &look, carom_canvas_picture_size(self));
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

static void carom_canvas_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(carom_canvas_parent_class)->root(widget);
    canvas_add_actions(CAROM_CANVAS(widget), G_ACTION_MAP(gtk_widget_get_root(widget)));
}

GtkWidget *carom_canvas_new(CaromSession *session)
{
    CaromCanvas *self = g_object_new(CAROM_TYPE_CANVAS, NULL);
    self->session = g_object_ref(session);
    self->editor = carom_editor_of(session);
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(carom_document_of(session), "opened", G_CALLBACK(on_opened), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "notify::playing", G_CALLBACK(on_playing), self, G_CONNECT_SWAPPED);
    on_playing(self);
    return GTK_WIDGET(self);
}

static void carom_canvas_finalize(GObject *object)
{
    g_object_unref(CAROM_CANVAS(object)->session);
    cairo_surface_destroy(CAROM_CANVAS(object)->image);
    G_OBJECT_CLASS(carom_canvas_parent_class)->finalize(object);
}

static void carom_canvas_class_init(CaromCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_canvas_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = carom_canvas_snapshot;
    GTK_WIDGET_CLASS(class)->root = carom_canvas_root;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "stage");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_canvas_init(CaromCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_size_request(widget, 560, 380);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Stage"), -1);
    carom_widget_follow_theme(widget);
    canvas_add_pointer(self);
    canvas_add_keys(self);
}
