#include "app/export/print.h"

#include "app/dialogs.h"

#include <glib/gi18n.h>

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      cairo_surface_t *recording)
{
    cairo_rectangle_t figure;
    cairo_recording_surface_get_extents(recording, &figure);
    double width = gtk_print_context_get_width(context);
    double scale = lesser(width / figure.width, gtk_print_context_get_height(context) / figure.height);
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_translate(cr, (width - scale * figure.width) / 2, 0);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, recording, 0, 0);
    cairo_paint(cr);
}

/* The next print starts from the same printer and paper. */
static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent)
{
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        g_object_set_data_full(G_OBJECT(g_application_get_default()), "print-settings",
                               g_object_ref(gtk_print_operation_get_print_settings(operation)),
                               g_object_unref);
    } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        g_autoptr(GError) error = NULL;
        gtk_print_operation_get_error(operation, &error);
        carom_dialog_tell(parent, _("Could Not Print the Figure"), error ? error->message : NULL);
    }
}

static void free_recording(gpointer recording, GClosure *closure)
{
    cairo_surface_destroy(recording);
}

void carom_print_figure(GtkWindow *parent, const CaromRun *run, const CaromLook *look,
                        const CaromFigure *figure)
{
    GObject *application = G_OBJECT(g_application_get_default());
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    const char *title = carom_run_scene(run)->title;
    gtk_print_operation_set_job_name(operation, title ? title : g_get_application_name());
    gtk_print_operation_set_n_pages(operation, 1);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    gtk_print_operation_set_allow_async(operation, TRUE);
    gtk_print_operation_set_print_settings(operation, g_object_get_data(application, "print-settings"));
    g_signal_connect_data(operation, "draw-page", G_CALLBACK(draw_page),
                          carom_figure_record(run, look, figure), free_recording, G_CONNECT_DEFAULT);
    g_signal_connect_object(operation, "done", G_CALLBACK(on_done), parent, G_CONNECT_DEFAULT);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
