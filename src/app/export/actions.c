#include "app/export/actions.h"

#include "app/dialogs.h"
#include "app/export/figure-dialog.h"
#include "app/export/print.h"

#include <glib/gi18n.h>

enum { EXPORT_SCALE = 2 };

typedef struct {
    GtkWindow *window;
    CaromSession *session;
    CaromCanvas *canvas;
    GBytes *picture;          /* as it was when the export began */
    CaromOrder order;         /* as the figure dialog last had it */
    CaromParts parts_on_show; /* at that time */
    GtkWindow *dialog;
    gulong paint_handler;
} Exporter;

static gboolean take_picture(Exporter *self)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->picture, g_bytes_unref);
    CaromLook look = carom_canvas_look(self->canvas);
    look.theme = carom_theme_paper();
    look.still = TRUE;
    look.clock_note = NULL;
    GtkWidget *canvas = GTK_WIDGET(self->canvas);
    int scale = EXPORT_SCALE * gtk_widget_get_scale_factor(canvas);
    self->picture =
        carom_export_png(carom_session_run(self->session), &look, scale * gtk_widget_get_width(canvas),
                         scale * gtk_widget_get_height(canvas), scale, &error);
    if (error)
        carom_dialog_tell(self->window, _("Could Not Export the Picture"), error->message);
    return self->picture != NULL;
}

static void save_picture(GtkWindow *window, GFile *file, gpointer data)
{
    const Exporter *self = data;
    g_autoptr(GError) error = NULL;
    if (!carom_export_save(self->picture, file, &error)) {
        carom_dialog_tell(window, _("Could Not Export the Picture"), error->message);
        return;
    }
    carom_tell_saved(self->session, file);
}

static void offer_picture(Exporter *self)
{
    carom_dialog_save_file(self->window, _("Export Picture"), gtk_window_get_title(self->window),
                           (CaromFileType){_("PNG pictures"), "png"}, save_picture, self);
}

static void export_picture(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    if (take_picture(data))
        offer_picture(data);
}

static void copy_picture(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Exporter *self = data;
    if (!take_picture(self))
        return;
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(self->picture, NULL);
    gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self->window)), texture);
    carom_session_tell(self->session, _("Picture copied"));
}

/* A widget has no picture from the moment that it asks to be redrawn until it has been painted. */
static void capture_window(GtkWidget *window, GdkFrameClock *clock)
{
    Exporter *self = g_object_get_data(G_OBJECT(window), "exporter");
    int scale = gtk_widget_get_scale_factor(window);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)(scale * gtk_widget_get_width(window)),
                                                (float)(scale * gtk_widget_get_height(window)));
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, bounds.size.width, bounds.size.height);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    if (!node)
        return;
    g_clear_signal_handler(&self->paint_handler, clock);
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, &bounds);
    g_clear_pointer(&self->picture, g_bytes_unref);
    self->picture = gdk_texture_save_to_png_bytes(texture);
    offer_picture(self);
}

static void export_window(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Exporter *self = data;
    GtkWidget *window = GTK_WIDGET(self->window);
    if (!self->paint_handler)
        self->paint_handler = g_signal_connect_object(gtk_widget_get_frame_clock(window), "after-paint",
                                                      G_CALLBACK(capture_window), window, G_CONNECT_SWAPPED);
    gtk_widget_queue_draw(window);
}

/* The choice of parts stands until the window's graphs are switched on or off. */
static void follow_parts_on_show(Exporter *self)
{
    CaromParts parts = carom_figure_parts_on_show(carom_session_run(self->session));
    if (parts != self->parts_on_show)
        self->order.figure.parts = self->parts_on_show = parts;
}

static void export_figure(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Exporter *self = data;
    if (!self->dialog) {
        follow_parts_on_show(self);
        CaromLook look = carom_canvas_look(self->canvas);
        g_set_weak_pointer(&self->dialog,
                           carom_figure_dialog_new(self->window, self->session, &look, &self->order));
    }
    gtk_window_present(self->dialog);
}

static void print_figure(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Exporter *self = data;
    follow_parts_on_show(self);
    CaromLook look = carom_canvas_look(self->canvas);
    carom_print_figure(self->window, carom_session_run(self->session), &look, &self->order.figure);
}

static void exporter_free(gpointer data)
{
    Exporter *self = data;
    g_clear_pointer(&self->picture, g_bytes_unref);
    g_clear_weak_pointer(&self->dialog);
    g_free(self);
}

void carom_export_add_actions(GtkWindow *window, CaromSession *session, CaromCanvas *canvas)
{
    static const GActionEntry entries[] = {
        {"export", export_picture},       {"copy", copy_picture},  {"export-figure", export_figure},
        {"export-window", export_window}, {"print", print_figure},
    };
    Exporter *self = g_new(Exporter, 1);
    const CaromFormat *png = carom_format(CAROM_FORMAT_PNG);
    *self =
        (Exporter){window, session, canvas,
                   .order = {CAROM_FORMAT_PNG, {.width = png->width, .height = png->height}, {.speed = 1}}};
    g_object_set_data_full(G_OBJECT(window), "exporter", self, exporter_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
}
