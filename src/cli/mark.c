/* carom-cli mark */
#include "config.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "lab/marking/copy.h"
#include "lab/marking/summary.h"
#include "scene/loading/load.h"

#include <glib/gi18n.h>

static gboolean read_paths(GStrv *words, GStrv *paths, GError **error)
{
    const GOptionEntry entries[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, paths, NULL, N_("LESSON FOLDER")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context,
                                 _("Marks a folder of hand-ins against the teacher’s own lesson, and "
                                   "writes the marks as CSV to standard output."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    return g_option_context_parse_strv(context, words, error) &&
           ((*paths && g_strv_length(*paths) == 2) ||
            misuse(error, _("LESSON FOLDER"), _("name one lesson, and then one folder of hand-ins")));
}

static CaromScene *load_lesson(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(CaromScene) lesson = carom_scene_load(file, (CaromReadOptions){.separate = TRUE}, error);
    if (!lesson || carom_check_teachers_lesson(lesson, error))
        return g_steal_pointer(&lesson);
    g_autofree char *name = g_file_get_parse_name(file);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

static void print_remarks(const CaromMarking *marking)
{
    for (guint i = 0; i < marking->problems->len; i++) {
        const CaromProblem *problem = marking->problems->pdata[i];
        g_printerr(problem->kind == CAROM_FAULTY_FORMULA ? _("carom-cli: question “%s”: %s\n")
                                                         : "carom-cli: %s: %s\n",
                   problem->subject, problem->cause);
    }
    for (CaromPlace place = {0}; place.student < marking->entries->len; place.student++) {
        for (place.question = 0; place.question < marking->asks->len; place.question++) {
            g_autofree char *outdated = carom_marking_outdated(marking, place);
            if (outdated)
                g_printerr(_("carom-cli: warning: %s, question “%s”: %s\n"),
                           carom_marking_entry(marking, place.student)->name,
                           carom_marking_ask(marking, place.question)->id, outdated);
        }
    }
}

static gboolean print_table(const CaromMarking *marking, GError **error)
{
    g_autoptr(CaromSheet) sheet = carom_marking_sheet(marking);
    return output_sheet(sheet, error);
}

gboolean command_mark(GStrv *words, GError **error)
{
    g_auto(GStrv) paths = NULL;
    g_autoptr(CaromScene) lesson = read_paths(words, &paths, error) ? load_lesson(paths[0], error) : NULL;
    if (!lesson)
        return FALSE;
    g_autoptr(GFile) folder = g_file_new_for_path(paths[1]);
    Progress progress = progress_begin(_("Marking"));
    g_autoptr(CaromMarking) marking =
        carom_marking_new(lesson, folder, progress_show, &progress, NULL, error);
    progress_erase(&progress);
    if (!marking || !print_table(marking, error))
        return FALSE;
    print_remarks(marking);
    guint count = marking->entries->len;
    if (count > 0 && marking->problems->len == 0)
        return TRUE;
    if (count == 0)
        return carom_refuse(error, _("the folder holds no hand-ins for this lesson"));
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_FAILED,
        ngettext("%u hand-in was marked, but see above", "%u hand-ins were marked, but see above", count),
        count);
    return FALSE;
}
