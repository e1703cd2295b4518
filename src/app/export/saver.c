#include "app/export/saver.h"

#include "app/dialogs.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum { FIRST_SLICE = 300000 }; /* µs of work that are over too soon to need a progress bar */
enum { SLICE = 5000 };         /* µs of work between two turns of the main loop */
enum { WORK_INTERVAL = 10 };   /* ms */
enum { MARGIN = 18, BAR_WIDTH = 320 };

typedef enum { COPY_QUESTION, COPY_ANSWERS, COPIES } Copy;

#define CAROM_TYPE_SAVER (carom_saver_get_type())
G_DECLARE_FINAL_TYPE(CaromSaver, carom_saver, CAROM, SAVER, GtkWindow)

struct _CaromSaver {
    GtkWindow parent_instance;
    CaromExporter *exporter;
    GFile *files[COPIES]; /* the second may be NULL */
    Copy copy;            /* that the job writes */
    CaromJob *job;
    guint worker;
    GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(CaromSaver, carom_saver, GTK_TYPE_WINDOW)

static void start_job(CaromSaver *self, Copy copy)
{
    const CaromExporter *exporter = self->exporter;
    CaromOrder order = exporter->order;
    order.figure.answers = copy == COPY_ANSWERS;
    g_clear_pointer(&self->job, carom_job_free);
    self->copy = copy;
    self->job =
        carom_job_new(carom_session_run(exporter->session), &exporter->look, &order, self->files[copy]);
}

static void tell_saved(const CaromSaver *self)
{
    g_autofree char *name = carom_dialog_file_name(self->files[COPY_QUESTION]);
    g_autofree char *answers =
        self->files[COPY_ANSWERS] ? carom_dialog_file_name(self->files[COPY_ANSWERS]) : NULL;
    g_autofree char *sentence = answers ? g_strdup_printf(_("Saved “%s” and “%s”"), name, answers)
                                        : g_strdup_printf(_("Saved “%s”"), name);
    carom_session_tell(self->exporter->session, sentence);
}

static void finish(CaromSaver *self)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    const GError *error = carom_job_error(self->job);
    gboolean closes_parent = !error && parent != self->exporter->window;
    carom_session_changed(self->exporter->session);
    if (!error)
        tell_saved(self);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        carom_dialog_tell(parent, _("Could Not Export the Figure"), error->message);
    self->worker = 0;
    gtk_window_destroy(GTK_WINDOW(self));
    if (closes_parent)
        gtk_window_close(parent);
}

/* Returns FALSE once it has finished, and is gone. */
static gboolean work_for(CaromSaver *self, gint64 slice)
{
    gint64 deadline = g_get_monotonic_time() + slice;
    while (carom_job_work(self->job, carom_session_run(self->exporter->session), deadline)) {
        if (carom_job_error(self->job) || self->copy == COPY_ANSWERS || !self->files[COPY_ANSWERS]) {
            finish(self);
            return FALSE;
        }
        start_job(self, COPY_ANSWERS);
    }
    double share = carom_job_progress(self->job);
    if (isnan(share))
        gtk_progress_bar_pulse(self->bar);
    else
        gtk_progress_bar_set_fraction(self->bar,
                                      (self->copy + share) / (self->files[COPY_ANSWERS] ? COPIES : 1));
    return TRUE;
}

static gboolean work(gpointer data)
{
    return work_for(data, SLICE);
}

/* The user has been asked only about replacing the question, and with it goes its own answer copy. */
static gboolean would_replace_another(GtkWindow *parent, GFile *question, GFile *answers)
{
    if (!answers || g_file_query_exists(question, NULL) || !g_file_query_exists(answers, NULL))
        return FALSE;
    g_autofree char *name = carom_dialog_file_name(answers);
    g_autofree char *body =
        g_strdup_printf(_("The answer copy would replace “%s”. Choose another name."), name);
    carom_dialog_tell(parent, _("Could Not Export the Figure"), body);
    return TRUE;
}

static void on_file_chosen(GtkWindow *parent, GFile *file, gpointer data)
{
    CaromExporter *exporter = data;
    g_autoptr(GFile) answers = carom_exporter_is_question(exporter) ? carom_answers_file(file) : NULL;
    if (would_replace_another(parent, file, answers))
        return;
    CaromSaver *self =
        g_object_new(CAROM_TYPE_SAVER, "title", _("Saving the Figure"), "transient-for", parent, "modal",
                     TRUE, "destroy-with-parent", TRUE, "resizable", FALSE, NULL);
    self->exporter = exporter;
    self->files[COPY_QUESTION] = g_object_ref(file);
    self->files[COPY_ANSWERS] = g_steal_pointer(&answers);
    g_signal_connect_object(exporter->session, "opened", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    start_job(self, COPY_QUESTION);
    if (!work_for(self, FIRST_SLICE))
        return;
    self->worker = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, WORK_INTERVAL, work, self, NULL);
    gtk_window_present(GTK_WINDOW(self));
}

void carom_save_figure(CaromExporter *exporter, GtkWindow *parent)
{
    const CaromFormat *format = carom_format(exporter->order.format);
    carom_dialog_save_file(parent, _("Save Figure"), gtk_window_get_title(exporter->window),
                           (CaromFileType){_(format->label), format->suffix}, on_file_chosen, exporter);
}

/* It goes once the job has put the clock back. */
static gboolean carom_saver_close_request(GtkWindow *window)
{
    carom_job_cancel(CAROM_SAVER(window)->job);
    return TRUE;
}

static void stop(CaromSaver *self)
{
    g_clear_handle_id(&self->worker, g_source_remove);
    g_clear_pointer(&self->job, carom_job_free);
}

static void carom_saver_dispose(GObject *object)
{
    CaromSaver *self = CAROM_SAVER(object);
    stop(self);
    for (Copy copy = 0; copy < COPIES; copy++)
        g_clear_object(&self->files[copy]);
    G_OBJECT_CLASS(carom_saver_parent_class)->dispose(object);
}

static void carom_saver_class_init(CaromSaverClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_saver_dispose;
    GTK_WINDOW_CLASS(class)->close_request = carom_saver_close_request;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_saver_init(CaromSaver *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", MARGIN, "margin-start", MARGIN, "margin-end",
                                  MARGIN, "margin-top", MARGIN, "margin-bottom", MARGIN, NULL);
    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "pulse-step", 0.02, "valign", GTK_ALIGN_CENTER,
                             "width-request", BAR_WIDTH, NULL);
    carom_widget_describe(carom_add(row, GTK_WIDGET(self->bar)), _("Progress"),
                          _("How much of the file is made"));
    carom_on_click(carom_add_button(row, _("Cancel"), _("Stop the export")), G_CALLBACK(gtk_window_close),
                   self);
    gtk_window_set_child(GTK_WINDOW(self), row);
    /* Something may still hold the window after it is destroyed. */
    g_signal_connect(self, "unrealize", G_CALLBACK(stop), NULL);
}
