#include "app/export/actions.h"

#include "app/export/figure-dialog.h"
#include "app/export/print.h"
#include "app/export/saver.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

#define USUAL_CLIP_LENGTH 5.0 /* s */
#define SHORT_CLIP_LENGTH 0.5

typedef void (*Errand)(CaromExportActions *self);

struct CaromExportActions {
    CaromExporter exporter;
    CaromCanvas *canvas;
    CaromParts parts_on_show; /* when an action was last used */
    CaromFigureDialog *dialog;
    Errand after_photo; /* NULL unless a photo is awaited */
};

static cairo_surface_t *image_of(GdkTexture *texture)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, gdk_texture_get_width(texture),
                                                        gdk_texture_get_height(texture));
    gdk_texture_download(texture, cairo_image_surface_get_data(image),
                         (gsize)cairo_image_surface_get_stride(image));
    cairo_surface_mark_dirty(image);
    return image;
}

/* A widget has no picture from the moment that it asks to be redrawn until it has been painted. */
static void take_photo(CaromExportActions *self, GdkFrameClock *clock)
{
    GtkWidget *window = GTK_WIDGET(self->exporter.window);
    int scale = gtk_widget_get_scale_factor(window);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)(scale * gtk_widget_get_width(window)),
                                                (float)(scale * gtk_widget_get_height(window)));
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, bounds.size.width, bounds.size.height);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    if (!node)
        return;
    g_signal_handlers_disconnect_by_data(clock, self);
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, &bounds);
    g_clear_pointer(&self->exporter.order.figure.photo, cairo_surface_destroy);
    self->exporter.order.figure.photo = image_of(texture);
    Errand errand = self->after_photo;
    self->after_photo = NULL;
    errand(self);
}

static void ask_for_photo(CaromExportActions *self, Errand then)
{
    GtkWidget *window = GTK_WIDGET(self->exporter.window);
    if (!self->after_photo)
        carom_connect_while(window, gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(take_photo),
                            self);
    self->after_photo = then;
    gtk_widget_queue_draw(window);
}

/* The seconds that led up to the time on display; at the start of a run, those that follow. */
static CaromRange usual_span(CaromRange recorded, double time)
{
    double end = round(time * 100) / 100;
    double start = greater(end - USUAL_CLIP_LENGTH, ceil(recorded.least * 100) / 100);
    return (CaromRange){start, end - start < SHORT_CLIP_LENGTH ? start + USUAL_CLIP_LENGTH : end};
}

/* The choice of parts stands until the window's graphs are switched on or off. */
static void catch_up(CaromExportActions *self)
{
    CaromOrder *order = &self->exporter.order;
    const CaromRun *run = carom_session_run(self->exporter.session);
    CaromParts parts = carom_figure_parts_on_show(run);
    if (parts != self->parts_on_show && !carom_figure_is_sketch(order->figure.kind))
        order->figure.parts = parts;
    self->parts_on_show = parts;
    /* The span's fields must not serve as an exact clock. */
    double time =
        carom_run_scene(run)->secrets.hides_exact_readings ? ceil(carom_run_time(run)) : carom_run_time(run);
    order->clip.span = usual_span(carom_run_recorded(run), time);
    self->exporter.look = carom_canvas_look(self->canvas);
}

static void update_dialog(CaromExportActions *self)
{
    if (self->dialog && gtk_widget_get_visible(GTK_WIDGET(self->dialog)))
        carom_figure_dialog_update(self->dialog);
}

static void open_dialog(CaromExportActions *self)
{
    if (!self->dialog || !gtk_widget_get_visible(GTK_WIDGET(self->dialog))) {
        catch_up(self);
        g_set_weak_pointer(&self->dialog, carom_figure_dialog_new(&self->exporter));
        ask_for_photo(self, update_dialog);
    }
    gtk_window_present(GTK_WINDOW(self->dialog));
}

static void copy(CaromExportActions *self)
{
    if (carom_exporter_copy(&self->exporter, self->exporter.window, FALSE))
        carom_session_tell(self->exporter.session, _("Picture copied"));
}

static void print(CaromExportActions *self)
{
    carom_print_figure(&self->exporter, self->exporter.window);
}

/* The run must stay at this moment while the file is being named. */
static void save(CaromExportActions *self)
{
    CaromExporter *exporter = &self->exporter;
    const CaromOrder *order = &exporter->order;
    g_autofree char *complaint = order->format == CAROM_FORMAT_GIF ? carom_clip_complain(order->clip) : NULL;
    if (complaint || carom_exporter_prepare_file(exporter) ||
        MAX(order->figure.width, order->figure.height) > carom_format(order->format)->most_pixels) {
        open_dialog(self);
        return;
    }
    g_object_set(exporter->session, "playing", FALSE, NULL);
    carom_save_figure(exporter, exporter->window);
}

/* If the last choice cannot be met, the dialog says why. */
static void use_last_choice(CaromExportActions *self, Errand errand)
{
    if (self->dialog && gtk_widget_get_visible(GTK_WIDGET(self->dialog)))
        return;
    catch_up(self);
    if (carom_exporter_prepare(&self->exporter))
        open_dialog(self);
    else if (self->exporter.order.figure.kind == CAROM_FIGURE_PHOTO)
        ask_for_photo(self, errand);
    else
        errand(self);
}

static void on_export_again(CaromExportActions *self)
{
    use_last_choice(self, save);
}

static void on_copy(CaromExportActions *self)
{
    use_last_choice(self, copy);
}

static void on_print(CaromExportActions *self)
{
    use_last_choice(self, print);
}

void carom_export_actions_free(CaromExportActions *self)
{
    CaromFigure *figure = &self->exporter.order.figure;
    g_clear_pointer(&figure->photo, cairo_surface_destroy);
    g_ptr_array_unref(figure->blanks);
    g_array_unref(figure->labels);
    g_clear_weak_pointer(&self->dialog);
    g_free(self);
}

CaromExportActions *carom_export_actions_new(GtkWindow *window, CaromSession *session, CaromCanvas *canvas)
{
    static const CaromCommand commands[] = {
        {"export", G_CALLBACK(open_dialog)},
        {"export-again", G_CALLBACK(on_export_again)},
        {"copy", G_CALLBACK(on_copy)},
        {"print", G_CALLBACK(on_print)},
        {NULL},
    };
    CaromFigure figure = {.width = carom_format(CAROM_FORMAT_PNG)->width,
                          .close_up = TRUE,
                          .labels = carom_figure_labels_new(),
                          .blanks = g_ptr_array_new_with_free_func(g_free)};
    CaromExportActions *self = g_new(CaromExportActions, 1);
    *self =
        (CaromExportActions){{window, session, .order = {CAROM_FORMAT_PNG, figure, {.speed = 1}}}, canvas};
    carom_connect_while(window, session, "opened", G_CALLBACK(carom_exporter_clear_marks), &self->exporter);
    carom_add_commands(window, commands, self);
    return self;
}
