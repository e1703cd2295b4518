#include "config.h"

#include "app/dialogs.h"

#include "app/widgets.h"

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
    CaromAnswerFunc answered;
    gpointer data;
} Asker;

static void on_answer(const Asker *asker, const char *response, GtkWindow *dialog)
{
    /* The answer may close the parent, and the dialog would then use it after it had gone. */
    gtk_window_set_transient_for(dialog, NULL);
    asker->answered(asker->data, g_str_equal(response, "keep")      ? CAROM_ANSWER_KEEP
                                 : g_str_equal(response, "discard") ? CAROM_ANSWER_DISCARD
                                                                    : CAROM_ANSWER_CANCEL);
}

void carom_dialog_ask(GtkWindow *parent, CaromQuestion question, CaromAnswerFunc answered, gpointer data)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question.heading, question.body));
    adw_message_dialog_add_responses(dialog, "close", question.cancel, "discard",
                                     question.discard ? question.discard : _("_Discard"), "keep",
                                     question.keep, NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "keep", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "keep");
    Asker *asker = g_memdup2(&(Asker){answered, data}, sizeof(Asker));
    carom_own(dialog, asker, g_free);
    carom_connect_while(parent, dialog, "response", G_CALLBACK(on_answer), asker);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_outlook(GtkWidget *parent, const char *response)
{
    if (!g_str_equal(response, "close"))
        gtk_widget_activate_action(parent, "win.new-scene", "s", response);
}

void carom_dialog_ask_for_outlook(GtkWindow *parent)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, _("New Scene"),
                                                  _("From the side, there is a floor and Earth’s gravity. "
                                                    "From above, things slide on a level table.")));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "above", _("_Table From Above"), "side",
                                     _("_Side View"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "side", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "side");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_outlook), parent, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_word_typed(GtkEditable *entry, const char *word)
{
    g_autofree char *typed = g_utf8_casefold(gtk_editable_get_text(entry), -1);
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(gtk_widget_get_root(GTK_WIDGET(entry))),
                                            "keep", g_str_equal(g_strstrip(typed), word));
}

static void on_word_entered(AdwMessageDialog *dialog)
{
    if (!adw_message_dialog_get_response_enabled(dialog, "keep"))
        return;
    adw_message_dialog_response(dialog, "keep");
    gtk_window_destroy(GTK_WINDOW(dialog));
}

void carom_dialog_ask_for_word(GtkWindow *parent, CaromQuestion question, const char *word,
                               GCallback confirmed, gpointer data)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question.heading, question.body));
    adw_message_dialog_add_responses(dialog, "close", question.cancel, "keep", question.keep, NULL);
    adw_message_dialog_set_response_enabled(dialog, "keep", FALSE);
    char *folded = g_utf8_casefold(word, -1);
    carom_own(dialog, folded, g_free);
    GtkWidget *entry = gtk_entry_new();
    carom_widget_describe(entry, _("Word"), question.body);
    adw_message_dialog_set_extra_child(dialog, entry);
    g_signal_connect(entry, "changed", G_CALLBACK(on_word_typed), folded);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_word_entered), dialog);
    carom_connect_while(parent, dialog, "response::keep", confirmed, data);
    gtk_window_set_focus(GTK_WINDOW(dialog), entry);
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
    CaromFileFunc chosen;
    gpointer data;
    const char *suffix; /* NULL for opening */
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
        request->chosen(parent, file, request->data);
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
    if (file && request->suffix)
        save_with_suffix(parent, file, request);
    else if (file)
        request->chosen(parent, file, request->data);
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

void carom_dialog_open_scene(GtkWindow *parent, CaromFileFunc chosen, gpointer data)
{
    show_with_filter(file_dialog_new(parent, _("Open Scene"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                     (Request){.chosen = chosen, .data = data}),
                     scene_type());
}

void carom_dialog_open_folder(GtkWindow *parent, const char *title, GFile *folder, CaromFileFunc chosen,
                              gpointer data)
{
    GtkFileChooser *dialog = file_dialog_new(parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                             (Request){.chosen = chosen, .data = data});
    if (folder)
        gtk_file_chooser_set_current_folder(dialog, folder, NULL);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void carom_dialog_save_file_in(GtkWindow *parent, GFile *folder, const char *title,
                               const char *suggested_name, CaromFileType type, CaromFileFunc chosen,
                               gpointer data)
{
    GtkFileChooser *dialog =
        file_dialog_new(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE,
                        (Request){.chosen = chosen, .data = data, .suffix = type.suffix});
    if (g_str_has_prefix(suggested_name, CAROM_UNSAVED_MARK))
        suggested_name += strlen(CAROM_UNSAVED_MARK);
    g_autofree char *stem =
        g_utf8_substring(suggested_name, 0, MIN(g_utf8_strlen(suggested_name, -1), LONGEST_FILE_NAME));
    g_autofree char *name = g_strconcat(g_strdelimit(stem, "/\\:*?\"<>|~.\n\t", '-'), ".", type.suffix, NULL);
    if (folder)
        gtk_file_chooser_set_current_folder(dialog, folder, NULL);
    gtk_file_chooser_set_current_name(dialog, name);
    show_with_filter(dialog, type);
}

void carom_dialog_save_file(GtkWindow *parent, const char *title, const char *suggested_name,
                            CaromFileType type, CaromFileFunc chosen, gpointer data)
{
    carom_dialog_save_file_in(parent, NULL, title, suggested_name, type, chosen, data);
}

void carom_dialog_save_scene(GtkWindow *parent, const char *suggested_name, GFile *present,
                             CaromFileFunc chosen, gpointer data)
{
    CaromFileType type = scene_type();
    if (!present) {
        carom_dialog_save_file(parent, _("Save Scene"), suggested_name, type, chosen, data);
        return;
    }
    GtkFileChooser *dialog =
        file_dialog_new(parent, _("Save Scene"), GTK_FILE_CHOOSER_ACTION_SAVE,
                        (Request){.chosen = chosen, .data = data, .suffix = type.suffix});
    g_autoptr(GFile) folder = g_file_get_parent(present);
    g_autofree char *name = carom_dialog_file_name(present);
    gtk_file_chooser_set_current_folder(dialog, folder, NULL);
    gtk_file_chooser_set_current_name(dialog, name);
    show_with_filter(dialog, type);
}
