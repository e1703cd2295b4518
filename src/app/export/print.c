#include "app/export/print.h"

#include "app/dialogs.h"

#include <glib/gi18n.h>

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, GPtrArray *pages)
{
    cairo_surface_t *recording = g_ptr_array_index(pages, page);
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

static void remember(const char *key, gpointer object)
{
    g_object_set_data_full(G_OBJECT(g_application_get_default()), key, g_object_ref(object), g_object_unref);
}

/* The next print starts from the same printer, which is in the settings, and the same paper, which is not. */
static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent)
{
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        remember("print-settings", gtk_print_operation_get_print_settings(operation));
        remember("page-setup", gtk_print_operation_get_default_page_setup(operation));
    } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        g_autoptr(GError) error = NULL;
        gtk_print_operation_get_error(operation, &error);
        carom_dialog_tell(parent, _("Could Not Print the Figure"), error ? error->message : NULL);
    }
}

static void free_recording(gpointer recording)
{
    cairo_surface_destroy(recording);
}

static void free_pages(gpointer pages, GClosure *closure)
{
    g_ptr_array_unref(pages);
}

static GPtrArray *record_pages(const CaromExporter *exporter)
{
    const CaromRun *run = carom_session_run(exporter->session);
    GPtrArray *pages = g_ptr_array_new_with_free_func(free_recording);
    CaromFigure figure = exporter->order.figure;
    g_ptr_array_add(pages, carom_figure_record(run, &exporter->look, &figure));
    figure.answers = TRUE;
    if (carom_exporter_is_question(exporter))
        g_ptr_array_add(pages, carom_figure_record(run, &exporter->look, &figure));
    return pages;
}

void carom_print_figure(const CaromExporter *exporter, GtkWindow *parent)
{
    GPtrArray *pages = record_pages(exporter);
    GObject *application = G_OBJECT(g_application_get_default());
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    const char *title = carom_run_scene(carom_session_run(exporter->session))->title;
    gtk_print_operation_set_job_name(operation, title ? title : g_get_application_name());
    gtk_print_operation_set_n_pages(operation, (int)pages->len);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    gtk_print_operation_set_allow_async(operation, TRUE);
    gtk_print_operation_set_print_settings(operation, g_object_get_data(application, "print-settings"));
    gtk_print_operation_set_default_page_setup(operation, g_object_get_data(application, "page-setup"));
    g_signal_connect_data(operation, "draw-page", G_CALLBACK(draw_page), pages, free_pages,
                          G_CONNECT_DEFAULT);
    g_signal_connect_object(operation, "done", G_CALLBACK(on_done), parent, G_CONNECT_DEFAULT);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
