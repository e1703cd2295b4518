#include "app/marking/window.h"

#include "app/dialogs.h"
#include "app/marking/overview.h"
#include "app/marking/script.h"
#include "app/marking/table.h"
#include "app/widgets.h"
#include "scene/read/parse.h"
#include "scene/saving/store.h"

#include <glib/gi18n.h>

/* Without it, Excel reads UTF-8 as a Windows code page, and garbles names. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { WIDTH = 1024, HEIGHT = 720, MOST_PROBLEMS_SHOWN = 300, STEPS = 50 };

/* What the thread has. */
typedef struct {
    GFile *folder;
    CaromScene *lesson;
    CaromMarking *marking;
    int done; /* of the progress bar's STEPS; atomic */
} Job;

typedef struct {
    GtkWindow *window;
    CaromSceneSource *source; /* of the lesson */
    GFile *folder;
    GTask *task; /* while the folder is read */
    CaromMarker *marker;
    AdwToastOverlay *content;
    GtkWidget *switcher, *reload, *export;
} Marks;

static void job_free(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->marking, carom_marking_free);
    g_clear_pointer(&job->lesson, carom_scene_free);
    g_object_unref(job->folder);
    g_free(job);
}

static void note_progress(double share, gpointer job)
{
    g_atomic_int_set(&((Job *)job)->done, (int)(STEPS * share));
}

static void mark_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    job->marking = carom_marking_new(job->lesson, job->folder, note_progress, job, cancellable, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void show_content(const Marks *self, GtkWidget *content)
{
    gtk_window_set_focus(self->window, NULL);
    gtk_stack_switcher_set_stack(GTK_STACK_SWITCHER(self->switcher),
                                 GTK_IS_STACK(content) ? GTK_STACK(content) : NULL);
    adw_toast_overlay_set_child(self->content, content);
    gtk_widget_set_sensitive(self->reload, !self->task);
    gtk_widget_set_sensitive(self->export,
                             self->marker && carom_marker_marking(self->marker)->entries->len > 0);
}

static GtkWidget *status_new(const char *title, const char *sentence, GtkWidget *child)
{
    g_autofree char *markup = g_markup_escape_text(sentence, -1);
    return g_object_new(ADW_TYPE_STATUS_PAGE, "title", title, "description", markup, "child", child, NULL);
}

static GtkWidget *problems_new(const GPtrArray *problems)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(box, "overview");
    for (guint i = 0; i < MIN(problems->len, MOST_PROBLEMS_SHOWN); i++) {
        const CaromProblem *problem = problems->pdata[i];
        GtkWidget *card = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
        gtk_widget_add_css_class(card, "card");
        g_autofree char *subject = g_strdup_printf(problem->kind == CAROM_FAULTY_FORMULA ? _("Question “%s”")
                                                   : problem->kind == CAROM_LEFT_OUT     ? _("Left out: %s")
                                                                                         : "%s",
                                                   problem->subject);
        g_autoptr(GString) cause = g_string_new(g_utf8_next_char(problem->cause));
        g_string_prepend_unichar(cause, g_unichar_totitle(g_utf8_get_char(problem->cause)));
        carom_add_paragraph(card, subject, "heading");
        carom_add_paragraph(card, cause->str, NULL);
    }
    if (problems->len > MOST_PROBLEMS_SHOWN)
        carom_add_paragraph(box, "…", NULL);
    return carom_scroller_new(box);
}

static GtkWidget *pages_new(CaromMarker *marker)
{
    const CaromMarking *marking = carom_marker_marking(marker);
    GtkStack *pages = GTK_STACK(gtk_stack_new());
    if (marking->entries->len > 0) {
        GtkWidget *page = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        carom_add(page, carom_marks_table_new(marker, page));
        carom_add(page, carom_script_new(marker));
        gtk_stack_add_titled(pages, page, "marks", _("_Marks"));
        gtk_stack_add_titled(pages, carom_overview_new(marker), "class", _("_Class"));
    } else {
        gtk_stack_add_titled(pages,
                             status_new(_("No Hand-Ins"),
                                        _("The folder holds no hand-ins for the lesson that is open."), NULL),
                             "marks", _("_Marks"));
    }
    if (marking->problems->len > 0) {
        g_autofree char *title = g_strdup_printf(_("_Problems (%u)"), marking->problems->len);
        gtk_stack_page_set_needs_attention(
            gtk_stack_add_titled(pages, problems_new(marking->problems), "problems", title), TRUE);
    }
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(pages)); page;
         page = gtk_widget_get_next_sibling(page))
        gtk_stack_page_set_use_underline(gtk_stack_get_page(pages, page), TRUE);
    return GTK_WIDGET(pages);
}

static void tell_mark_lost(const Marks *self, const char *cause)
{
    carom_dialog_tell(self->window, _("Could Not Keep the Mark"), cause);
}

/* Once it is cancelled, `data` has gone. */
static void on_marked(GObject *source, GAsyncResult *result, gpointer data)
{
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    Marks *self = data;
    Job *job = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_clear_object(&self->task);
    if (!g_task_propagate_boolean(G_TASK(result), &error)) {
        show_content(self, status_new(_("Could Not Mark"), error->message, NULL));
        return;
    }
    self->marker = carom_marker_new(g_steal_pointer(&job->lesson), g_steal_pointer(&job->marking));
    carom_connect_while(self->window, self->marker, "failed", G_CALLBACK(tell_mark_lost), self);
    show_content(self, pages_new(self->marker));
}

static gboolean show_progress(GtkWidget *bar, GdkFrameClock *clock, gpointer task)
{
    Job *job = g_task_get_task_data(task);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), (double)g_atomic_int_get(&job->done) / STEPS);
    return G_SOURCE_CONTINUE;
}

static void read_folder(Marks *self)
{
    Job job = {g_object_ref(self->folder),
               carom_scene_read_again(self->source, (CaromReadOptions){.separate = TRUE})};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    self->task = g_task_new(NULL, cancellable, on_marked, self);
    g_task_set_task_data(self->task, g_memdup2(&job, sizeof job), job_free);
    g_task_run_in_thread(self->task, mark_in_thread);
    GtkWidget *bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "halign", GTK_ALIGN_CENTER, "width-request", WIDTH / 3, NULL);
    carom_widget_describe(bar, _("Marking"), NULL);
    gtk_widget_add_tick_callback(bar, show_progress, g_object_ref(self->task), g_object_unref);
    g_clear_object(&self->marker);
    show_content(self, status_new(_("Marking"), _("Working out each student’s right answers"), bar));
}

static void write_table(GtkWindow *window, GFile *file, gpointer data)
{
    const Marks *self = data;
    g_autoptr(CaromSheet) sheet = carom_marking_sheet(carom_marker_marking(self->marker));
    g_autofree char *table = carom_sheet_to_text(sheet, carom_dialect_for_files());
    g_autofree char *text = g_strconcat(BYTE_ORDER_MARK, table, NULL);
    g_autoptr(GError) error = NULL;
    if (!carom_file_store(file, text, &error)) {
        carom_dialog_tell(window, _("Could Not Save the Data"), error->message);
        return;
    }
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *markup = g_markup_printf_escaped(_("Saved “%s”"), name);
    adw_toast_overlay_add_toast(self->content, adw_toast_new(markup));
}

static void export(Marks *self)
{
    carom_dialog_save_file_in(self->window, self->folder, _("Export CSV"), gtk_window_get_title(self->window),
                              (CaromFileType){_("CSV tables"), "csv"}, write_table, self);
}

static void marks_free(gpointer data)
{
    Marks *self = data;
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    g_clear_object(&self->marker);
    g_object_unref(self->folder);
    carom_scene_source_unref(self->source);
    g_free(self);
}

static void add_shortcut(GtkWidget *widget, const char *keys, GtkShortcutAction *action)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller), GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), action));
    gtk_widget_add_controller(widget, controller);
}

static GtkWidget *header_new(Marks *self, const char *title)
{
    g_autofree char *folder = carom_dialog_file_name(self->folder);
    self->switcher = gtk_stack_switcher_new();
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->switcher, NULL);
    adw_header_bar_pack_start(header, adw_window_title_new(title, folder));
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    adw_header_bar_pack_end(header, buttons);
    self->reload = carom_add_icon_button(buttons, "view-refresh-symbolic", _("Read the folder again"),
                                         _("Read the folder again (F5)"));
    self->export = carom_add_button(buttons, _("Export CSV"), _("Save the marks for a spreadsheet (Ctrl+E)"));
    carom_on_click(self->reload, G_CALLBACK(read_folder), self);
    carom_on_click(self->export, G_CALLBACK(export), self);
    add_shortcut(self->reload, "F5", gtk_signal_action_new("clicked"));
    add_shortcut(self->export, "<Control>e", gtk_signal_action_new("clicked"));
    add_shortcut(GTK_WIDGET(header), "<Control>w", gtk_named_action_new("window.close"));
    return GTK_WIDGET(header);
}

void carom_marking_window_show(GtkWindow *parent, const CaromScene *lesson, GFile *folder)
{
    g_autofree char *name =
        carom_text_on_one_line(lesson->title && *lesson->title ? lesson->title : _("Lesson"));
    g_autofree char *title = g_strdup_printf(_("%s (marks)"), name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Marks *self = g_new(Marks, 1);
    *self = (Marks){
        g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", parent, "destroy-with-parent", TRUE,
                     "default-width", MAX(WIDTH, gtk_widget_get_width(GTK_WIDGET(parent))), "default-height",
                     MAX(HEIGHT, gtk_widget_get_height(GTK_WIDGET(parent))), "content", box, NULL),
        carom_scene_source_ref(lesson->source), g_object_ref(folder)};
    carom_own(self->window, self, marks_free);
    gtk_widget_add_css_class(box, "marking");
    carom_add(box, header_new(self, name));
    self->content =
        ADW_TOAST_OVERLAY(carom_add(box, g_object_new(ADW_TYPE_TOAST_OVERLAY, "vexpand", TRUE, NULL)));
    read_folder(self);
    gtk_window_present(self->window);
}
