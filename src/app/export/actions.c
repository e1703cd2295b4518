#include "app/export/actions.h"

#include "app/dialogs.h"
#include "draw/export/export.h"

#include <glib/gi18n.h>

enum { EXPORT_SCALE = 2 };

typedef struct {
    GtkWindow *window;
    CaromSession *session;
    CaromCanvas *canvas;
    GBytes *picture; /* as it was when the export began */
} Exporter;

static gboolean take_picture(Exporter *self)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->picture, g_bytes_unref);
    CaromLook look = carom_canvas_look(self->canvas);
    look.theme = carom_theme_paper();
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
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *sentence = g_strdup_printf(_("Saved “%s”"), name);
    carom_session_tell(self->session, sentence);
}

static void export_picture(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Exporter *self = data;
    if (take_picture(self))
        carom_dialog_save_file(self->window, _("Export Picture"), gtk_window_get_title(self->window),
                               (CaromFileType){_("PNG pictures"), "png"}, save_picture, self);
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

static void exporter_free(gpointer data)
{
    Exporter *self = data;
    g_clear_pointer(&self->picture, g_bytes_unref);
    g_free(self);
}

void carom_export_add_actions(GtkWindow *window, CaromSession *session, CaromCanvas *canvas)
{
    static const GActionEntry entries[] = {{"export", export_picture}, {"copy", copy_picture}};
    Exporter *self = g_new(Exporter, 1);
    *self = (Exporter){window, session, canvas, NULL};
    g_object_set_data_full(G_OBJECT(window), "exporter", self, exporter_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
}
