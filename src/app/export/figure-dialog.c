#include "app/export/figure-dialog.h"

#include "app/dialogs.h"
#include "app/export/form.h"
#include "app/export/print.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum { SLICE = 5000 };        /* µs of work between two turns of the main loop */
enum { WORK_INTERVAL = 10 };  /* ms */
enum { MARGIN = 18 };         /* pixels */
#define USUAL_CLIP_LENGTH 5.0 /* s */
#define SHORT_CLIP_LENGTH 0.5

struct _CaromFigureDialog {
    AdwWindow parent_instance;
    CaromSession *session;
    gboolean was_playing;
    CaromLook look;
    CaromOrder *order;

    CaromExportForm *form;
    GtkWidget *preview, *complaint, *progress, *export, *print;

    CaromJob *job;
    GFile *file;
    guint worker;
};

G_DEFINE_FINAL_TYPE(CaromFigureDialog, carom_figure_dialog, ADW_TYPE_WINDOW)

void carom_tell_saved(CaromSession *session, GFile *file)
{
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *sentence = g_strdup_printf(_("Saved “%s”"), name);
    carom_session_tell(session, sentence);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const CaromFigureDialog *self = data;
    CaromFigure figure = self->order->figure;
    double scale = lesser((width - 2.0) / figure.width, (height - 2.0) / figure.height);
    figure.width = MAX((int)lround(scale * figure.width), 1);
    figure.height = MAX((int)lround(scale * figure.height), 1);
    cairo_translate(cr, floor((width - figure.width) / 2.0), floor((height - figure.height) / 2.0));
    paint_rect(cr, carom_rect_grown((CaromRect){0, 0, figure.width, figure.height}, 0.5), 0);
    paint_stroke(cr, carom_screen_theme()->faint_ink, 1);
    carom_figure_draw(cr, carom_session_run(self->session), &self->look, &figure);
}

static void update(CaromFigureDialog *self)
{
    g_autofree char *complaint = carom_export_form_read(self->form, self->order);
    gtk_label_set_text(GTK_LABEL(self->complaint), complaint);
    gtk_widget_set_visible(self->progress, self->job != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), !self->job);
    gtk_widget_set_sensitive(self->export, !self->job && !complaint);
    gtk_widget_set_sensitive(self->print, !self->job);
    gtk_widget_queue_draw(self->preview);
}

static gboolean work(gpointer data)
{
    CaromFigureDialog *self = data;
    if (!carom_job_work(self->job, carom_session_run(self->session), g_get_monotonic_time() + SLICE)) {
        double share = carom_job_progress(self->job);
        if (isnan(share))
            gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
        else
            gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), share);
        return G_SOURCE_CONTINUE;
    }
    self->worker = 0;
    g_autoptr(CaromJob) job = g_steal_pointer(&self->job);
    const GError *error = carom_job_error(job);
    carom_session_changed(self->session);
    update(self);
    if (!error) {
        carom_tell_saved(self->session, self->file);
        gtk_window_close(GTK_WINDOW(self));
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        carom_dialog_tell(GTK_WINDOW(self), _("Could Not Export the Figure"), error->message);
    }
    return G_SOURCE_REMOVE;
}

static void start_job(GtkWindow *dialog, GFile *file, gpointer data)
{
    CaromFigureDialog *self = data;
    g_set_object(&self->file, file);
    self->job = carom_job_new(carom_session_run(self->session), &self->look, self->order, file);
    self->worker = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, WORK_INTERVAL, work, self, NULL);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), 0);
    update(self);
}

static void on_export(CaromFigureDialog *self)
{
    const CaromFormat *format = carom_format(self->order->format);
    carom_dialog_save_file(GTK_WINDOW(self), _("Save Figure"),
                           gtk_window_get_title(gtk_window_get_transient_for(GTK_WINDOW(self))),
                           (CaromFileType){_(format->label), format->suffix}, start_job, self);
}

static void on_print(CaromFigureDialog *self)
{
    carom_print_figure(GTK_WINDOW(self), carom_session_run(self->session), &self->look, &self->order->figure);
}

/* The file manager can open another scene behind the dialog, which sets it playing. */
static void on_playing(CaromFigureDialog *self)
{
    if (carom_session_is_playing(self->session))
        gtk_window_destroy(GTK_WINDOW(self));
}

/* While a file is being written, closing stops that and no more. */
static gboolean carom_figure_dialog_close_request(GtkWindow *window)
{
    CaromFigureDialog *self = CAROM_FIGURE_DIALOG(window);
    if (self->job) {
        carom_job_cancel(self->job);
        return TRUE;
    }
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_object_set(self->session, "playing", self->was_playing, NULL);
    return FALSE;
}

/* The seconds that led up to the time on display; at the start of a run, those that follow. */
static CaromRange usual_span(CaromRange recorded, double time)
{
    double end = round(time * 100) / 100;
    double start = greater(end - USUAL_CLIP_LENGTH, ceil(recorded.least * 100) / 100);
    return (CaromRange){start, end - start < SHORT_CLIP_LENGTH ? start + USUAL_CLIP_LENGTH : end};
}

static GtkWidget *button_new(const char *label, const char *tooltip, GCallback clicked, gpointer data)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    gtk_widget_set_tooltip_text(button, tooltip);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    return button;
}

static GtkWidget *header_new(CaromFigureDialog *self)
{
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                        "show-end-title-buttons", FALSE, NULL);
    self->export = button_new(_("_Export…"), _("Choose a file, and write the figure to it"),
                              G_CALLBACK(on_export), self);
    self->print =
        button_new(_("_Print…"), _("Print the figure across the top of a page"), G_CALLBACK(on_print), self);
    gtk_widget_add_css_class(self->export, "suggested-action");
    adw_header_bar_pack_start(header, button_new(_("_Cancel"), _("Stop the export, or close this dialog"),
                                                 G_CALLBACK(gtk_window_close), self));
    adw_header_bar_pack_end(header, self->export);
    adw_header_bar_pack_end(header, self->print);
    return GTK_WIDGET(header);
}

static GtkWidget *body_new(CaromFigureDialog *self)
{
    self->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "hexpand",
                                 TRUE, "vexpand", TRUE, "content-width", 320, "content-height", 240, NULL);
    carom_widget_describe(self->preview, _("Preview"), _("The figure at the time on the clock"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    self->complaint = carom_label_new(NULL, "error");
    self->progress = gtk_progress_bar_new();
    gtk_progress_bar_set_pulse_step(GTK_PROGRESS_BAR(self->progress), 0.02);
    gtk_widget_set_valign(self->progress, GTK_ALIGN_CENTER);
    carom_widget_describe(self->progress, _("Progress"), _("How much of the file is made"));

    GtkGrid *body =
        g_object_new(GTK_TYPE_GRID, "column-spacing", MARGIN, "row-spacing", MARGIN / 2, "margin-start",
                     MARGIN, "margin-end", MARGIN, "margin-top", MARGIN, "margin-bottom", MARGIN / 2, NULL);
    gtk_grid_attach(body, self->preview, 0, 0, 1, 1);
    gtk_grid_attach(body, GTK_WIDGET(self->form), 1, 0, 1, 1);
    gtk_grid_attach(body, self->complaint, 0, 1, 2, 1);
    gtk_grid_attach(body, self->progress, 0, 1, 2, 1);
    return GTK_WIDGET(body);
}

GtkWindow *carom_figure_dialog_new(GtkWindow *parent, CaromSession *session, const CaromLook *look,
                                   CaromOrder *order)
{
    CaromFigureDialog *self =
        g_object_new(CAROM_TYPE_FIGURE_DIALOG, "title", _("Export Figure"), "transient-for", parent, "modal",
                     TRUE, "destroy-with-parent", TRUE, "default-width", 920, "default-height", 560, NULL);
    self->session = g_object_ref(session);
    self->look = *look;
    self->order = order;
    self->was_playing = carom_session_is_playing(session);
    g_object_set(session, "playing", FALSE, NULL);
    const CaromRun *run = carom_session_run(session);
    order->clip.span = usual_span(carom_run_recorded(run), carom_run_time(run));
    self->form = carom_export_form_new(order, carom_run_recorded(run));

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), header_new(self));
    gtk_box_append(GTK_BOX(content), body_new(self));
    adw_window_set_content(ADW_WINDOW(self), content);
    gtk_window_set_default_widget(GTK_WINDOW(self), self->export);
    gtk_window_set_focus(GTK_WINDOW(self), self->export);
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(update), self);
    g_signal_connect_object(session, "notify::playing", G_CALLBACK(on_playing), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WINDOW(self);
}

static void carom_figure_dialog_dispose(GObject *object)
{
    CaromFigureDialog *self = CAROM_FIGURE_DIALOG(object);
    g_clear_handle_id(&self->worker, g_source_remove);
    g_clear_pointer(&self->job, carom_job_free);
    g_clear_object(&self->file);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(carom_figure_dialog_parent_class)->dispose(object);
}

static void carom_figure_dialog_class_init(CaromFigureDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_figure_dialog_dispose;
    GTK_WINDOW_CLASS(class)->close_request = carom_figure_dialog_close_request;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_figure_dialog_init(CaromFigureDialog *self)
{
}
