#include "config.h"

#include "app/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { LONGEST_FILE_NAME = 60 }; /* characters */

void carom_dialog_tell(GtkWindow *parent, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(parent, heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
    GtkWindow *parent;
    CaromAnswerFunc answered;
} Asker;

static void on_answer(AdwMessageDialog *dialog, const char *response, const Asker *asker)
{
    /* The answer may close the parent, and the dialog would then use it after it had gone. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    asker->answered(asker->parent, g_str_equal(response, "keep")      ? CAROM_ANSWER_KEEP
                                   : g_str_equal(response, "discard") ? CAROM_ANSWER_DISCARD
                                                                      : CAROM_ANSWER_CANCEL);
}

void carom_dialog_ask(GtkWindow *parent, CaromQuestion question, CaromAnswerFunc answered)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question.heading, question.body));
    adw_message_dialog_add_responses(dialog, "close", question.cancel, "discard", _("_Discard"), "keep",
                                     question.keep, NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "keep", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "keep");
    Asker *asker = g_memdup2(&(Asker){parent, answered}, sizeof(Asker));
    g_object_set_data_full(G_OBJECT(dialog), "asker", asker, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer), asker);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_help_shown(GObject *parent, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    if (gtk_show_uri_full_finish(GTK_WINDOW(parent), result, &error))
        return;
    g_autofree char *body = g_strdup_printf(
        "%s\n\n%s", _("The help needs a viewer. Install the package “yelp”, and try again."), error->message);
    carom_dialog_tell(GTK_WINDOW(parent), _("Could Not Show the Help"), body);
}

void carom_dialog_show_help(GtkWindow *parent)
{
    gtk_show_uri_full(parent, "help:" GETTEXT_PACKAGE, GDK_CURRENT_TIME, NULL, on_help_shown, NULL);
}

typedef struct {
    GtkFileChooserNative *dialog;
    CaromFileFunc opened;
    CaromSaveFunc saved;
    gpointer data;
    const char *suffix;
} Request;

static void request_free(gpointer data)
{
    Request *request = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(request->dialog));
    g_object_unref(request->dialog);
    g_free(request);
}

char *carom_dialog_file_name(GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    return g_filename_display_name(base);
}

static void save_with_suffix(GtkWindow *parent, GFile *typed, const Request *request)
{
    g_autofree char *uri = g_file_get_uri(typed);
    g_autofree char *lower = g_ascii_strdown(uri, -1);
    g_autofree char *ending = g_strconcat(".", request->suffix, NULL);
    gboolean has_suffix = g_str_has_suffix(lower, ending);
    g_autofree char *full_uri = g_strconcat(uri, has_suffix ? "" : ending, NULL);
    g_autoptr(GFile) file = g_file_new_for_uri(full_uri);
    /* The dialog has only asked about replacing the name as it was typed. */
    if (has_suffix || !g_file_query_exists(file, NULL)) {
        request->saved(parent, file, request->data);
        return;
    }
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *body =
        g_strdup_printf(_("“%s” is there already. To replace it, type its whole name."), name);
    carom_dialog_tell(parent, _("Could Not Save the File"), body);
}

static void on_response(GtkNativeDialog *dialog, int response, const Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
    GtkWindow *parent = gtk_native_dialog_get_transient_for(dialog);
    if (file && request->saved)
        save_with_suffix(parent, file, request);
    else if (file)
        request->opened(parent, file);
}

/* Nothing in GTK owns a native dialog, so the window keeps it until the next one. */
static GtkFileChooser *file_dialog_new(GtkWindow *parent, const char *title, GtkFileChooserAction action,
                                       Request wanted)
{
    Request *request = g_memdup2(&wanted, sizeof wanted);
    request->dialog = gtk_file_chooser_native_new(title, parent, action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(request->dialog), TRUE);
    g_signal_connect(request->dialog, "response", G_CALLBACK(on_response), request);
    g_object_set_data_full(G_OBJECT(parent), "file-request", request, request_free);
    return GTK_FILE_CHOOSER(request->dialog);
}

static void show_with_filter(GtkFileChooser *dialog, CaromFileType type)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, type.name);
    gtk_file_filter_add_suffix(filter, type.suffix);
    gtk_file_chooser_add_filter(dialog, filter);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

static CaromFileType scene_type(void)
{
    return (CaromFileType){_("Carom scenes"), "carom"};
}

void carom_dialog_open_scene(GtkWindow *parent, CaromFileFunc chosen)
{
    show_with_filter(
        file_dialog_new(parent, _("Open Scene"), GTK_FILE_CHOOSER_ACTION_OPEN, (Request){.opened = chosen}),
        scene_type());
}

void carom_dialog_save_file(GtkWindow *parent, const char *title, const char *suggested_name,
                            CaromFileType type, CaromSaveFunc chosen, gpointer data)
{
    GtkFileChooser *dialog = file_dialog_new(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE,
                                             (Request){.saved = chosen, .data = data, .suffix = type.suffix});
    if (g_str_has_prefix(suggested_name, CAROM_UNSAVED_MARK))
        suggested_name += strlen(CAROM_UNSAVED_MARK);
    g_autofree char *stem =
        g_utf8_substring(suggested_name, 0, MIN(g_utf8_strlen(suggested_name, -1), LONGEST_FILE_NAME));
    g_autofree char *name = g_strconcat(g_strdelimit(stem, "/\\:*?\"<>|~.\n\t", '-'), ".", type.suffix, NULL);
    gtk_file_chooser_set_current_name(dialog, name);
    show_with_filter(dialog, type);
}

void carom_dialog_save_scene(GtkWindow *parent, const char *suggested_name, GFile *present,
                             CaromSaveFunc chosen)
{
    CaromFileType type = scene_type();
    if (!present) {
        carom_dialog_save_file(parent, _("Save Scene"), suggested_name, type, chosen, NULL);
        return;
    }
    GtkFileChooser *dialog = file_dialog_new(parent, _("Save Scene"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                             (Request){.saved = chosen, .suffix = type.suffix});
    g_autoptr(GFile) folder = g_file_get_parent(present);
    g_autofree char *name = carom_dialog_file_name(present);
    gtk_file_chooser_set_current_folder(dialog, folder, NULL);
    gtk_file_chooser_set_current_name(dialog, name);
    show_with_filter(dialog, type);
}
