#include "app/marking/actions.h"

#include "app/dialogs.h"
#include "app/marking/window.h"
#include "app/widgets.h"
#include "draw/export/report.h"
#include "lab/marking/copy.h"
#include "scene/loading/load.h"
#include "scene/saving/store.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWindow *window;
    CaromSession *session;
    const CaromFiles *files;
    CaromScene *lesson; /* as it stood when a file was asked for */
} Actions;

static void actions_free(gpointer data)
{
    g_clear_pointer(&((Actions *)data)->lesson, carom_scene_free);
    g_free(data);
}

/* The lesson as Save would write it, with what is still being typed. */
static gboolean take_lesson(Actions *self, gboolean as_teacher, const char *heading)
{
    carom_take_typing(self->window);
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        !as_teacher || carom_check_teachers_lesson(carom_session_scene(self->session), &error)
            ? carom_document_write(carom_session_document(self->session), NULL, &error)
            : NULL;
    g_clear_pointer(&self->lesson, carom_scene_free);
    if (text)
        self->lesson =
            carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){.separate = TRUE}, &error);
    if (error)
        carom_dialog_tell(self->window, heading, error->message);
    return self->lesson != NULL;
}

static void tell_unsaved(GtkWindow *window, const char *heading, GFile *file, const GError *error)
{
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *body = g_strdup_printf(_("“%s” was not saved. %s"), name, error->message);
    carom_dialog_tell(window, heading, body);
}

static guint count_unanswered(const CaromScene *scene)
{
    guint count = 0;
    for (guint step = 0; step < scene->lesson->step_count; step++)
        for (guint i = 0; i < scene->lesson->steps[step].ask_count; i++)
            count += *carom_work_answer(&scene->work, scene->lesson->steps[step].asks[i].id) ? 0 : 1;
    return count;
}

/* With an ending of its own, so that it never takes the place of some other PDF. */
static GFile *report_beside(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *report = g_strdup_printf("%.*s.report.pdf", (int)(strrchr(uri, '.') - uri), uri);
    return g_file_new_for_uri(report);
}

static void tell_handed_in(const Actions *self, GFile *file, GFile *report)
{
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *report_name = carom_dialog_file_name(report);
    g_autoptr(GString) body = g_string_new(NULL);
    g_string_printf(body, _("Give your teacher “%s”.\n\nBeside it is a report to read or print, “%s”."), name,
                    report_name);
    guint count = count_unanswered(self->lesson);
    if (count > 0)
        g_string_append_printf(
            g_string_append(body, "\n\n"),
            ngettext("%u question has no answer. You can answer it, and hand in again.",
                     "%u questions have no answer. You can answer them, and hand in again.", count),
            count);
    carom_dialog_tell(self->window, _("Ready to Hand In"), body->str);
}

static void write_hand_in(GtkWindow *window, GFile *file, gpointer data)
{
    const Actions *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *text = carom_hand_in_write(self->lesson, now);
    g_autoptr(CaromHandIn) read_back = carom_hand_in_read(text, strlen(text), &error);
    if (!read_back || !carom_file_store(file, text, &error)) {
        tell_unsaved(window, _("Could Not Hand In"), file, error);
        return;
    }
    g_autoptr(GFile) report = report_beside(file);
    g_autoptr(GBytes) pdf = carom_report_write(read_back, self->lesson, &error);
    if (pdf && carom_file_store_bytes(report, pdf, &error))
        tell_handed_in(self, file, report);
    else
        tell_unsaved(window, _("The Hand-In Is Saved, but Not Its Report"), report, error);
}

static void hand_in(Actions *self)
{
    if (!take_lesson(self, FALSE, _("Could Not Hand In")))
        return;
    g_autofree char *key = carom_name_key(self->lesson->work.name);
    if (!*key) {
        carom_dialog_tell(
            self->window, _("Could Not Hand In"),
            _("Type your name in the lesson first, so that your teacher knows whose work it is."));
        return;
    }
    g_autofree char *name = carom_hand_in_file_name(self->lesson);
    carom_dialog_save_file(self->window, _("Hand In"), name,
                           (CaromFileType){_("Hand-ins"), CAROM_HAND_IN_SUFFIX}, write_hand_in, self);
}

/* A copy in the place of the teacher's own file would lose its answers for good. */
static gboolean check_place_for_copy(GFile *file, GError **error)
{
    g_autoptr(CaromScene) there =
        g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
            ? carom_scene_load(file, (CaromReadOptions){.separate = TRUE}, NULL)
            : NULL;
    return !there || !carom_check_teachers_lesson(there, NULL) ||
           carom_refuse(error, _("That file is a teacher’s own lesson, which marking needs. Give the copy "
                                 "another name."));
}

static void write_copy(GtkWindow *window, GFile *file, gpointer data)
{
    const Actions *self = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = carom_student_copy_write(self->lesson);
    if (!check_place_for_copy(file, &error) || !carom_file_store(file, text, &error)) {
        tell_unsaved(window, _("Could Not Save the Copy"), file, error);
        return;
    }
    carom_session_tell(self->session,
                       self->lesson->lesson->is_for_marks
                           ? _("Saved a copy for marks. Keep your own lesson to mark with.")
                           : _("Saved a copy for practice, which tells students what is right."));
}

static void save_copy(Actions *self)
{
    if (!take_lesson(self, TRUE, _("Could Not Save the Copy")))
        return;
    const char *title = self->lesson->title;
    g_autofree char *name = g_strdup_printf(_("%s (for students)"), title && *title ? title : _("Lesson"));
    g_autoptr(GFile) folder = carom_files_folder(self->files);
    carom_dialog_save_file_in(self->window, folder, _("Save Copy for Students"), name,
                              (CaromFileType){_("Carom scenes"), "carom"}, write_copy, self);
}

static void mark_folder(GtkWindow *window, GFile *folder, gpointer data)
{
    carom_marking_window_show(window, ((const Actions *)data)->lesson, folder);
}

static void mark(Actions *self)
{
    g_autoptr(GFile) folder = carom_files_folder(self->files);
    if (take_lesson(self, TRUE, _("Could Not Mark")))
        carom_dialog_open_folder(self->window, _("Choose the Folder of Hand-Ins"), folder, mark_folder, self);
}

static void on_changed(const Actions *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    carom_enable_command(self->window, "hand-in", scene->lesson && !scene->for_author);
}

void carom_marking_add_actions(GtkWindow *window, CaromSession *session, const CaromFiles *files)
{
    static const CaromCommand commands[] = {
        {"student-copy", G_CALLBACK(save_copy)},
        {"hand-in", G_CALLBACK(hand_in)},
        {"mark", G_CALLBACK(mark)},
        {NULL},
    };
    Actions *self = g_memdup2(&(Actions){window, session, files}, sizeof(Actions));
    g_object_set_data_full(G_OBJECT(window), "marking-actions", self, actions_free);
    carom_add_commands(window, commands, self);
    carom_connect_while(window, session, "changed", G_CALLBACK(on_changed), self);
    on_changed(self);
}
