#include "config.h"

#include "app/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void carom_dialog_tell(GtkWindow *parent, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(parent, heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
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
} Request;

static void request_free(gpointer data)
{
    Request *request = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(request->dialog));
    g_object_unref(request->dialog);
    g_free(request);
}

static void on_response(GtkNativeDialog *dialog, int response, const Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
    if (file)
        request->chosen(gtk_native_dialog_get_transient_for(dialog), file);
}

/* Nothing in GTK owns a native dialog, so the window keeps it until the next one. */
static GtkFileChooser *file_dialog_new(GtkWindow *parent, const char *title, GtkFileChooserAction action,
                                       CaromFileFunc chosen)
{
    Request *request = g_new(Request, 1);
    *request = (Request){gtk_file_chooser_native_new(title, parent, action, NULL, NULL), chosen};
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(request->dialog), TRUE);
    g_signal_connect(request->dialog, "response", G_CALLBACK(on_response), request);
    g_object_set_data_full(G_OBJECT(parent), "file-request", request, request_free);
    return GTK_FILE_CHOOSER(request->dialog);
}

static void show_with_filter(GtkFileChooser *dialog, const char *kind, const char *suffix)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, kind);
    gtk_file_filter_add_suffix(filter, suffix);
    gtk_file_chooser_add_filter(dialog, filter);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void carom_dialog_open_scene(GtkWindow *parent, CaromFileFunc chosen)
{
    show_with_filter(file_dialog_new(parent, _("Open Scene"), GTK_FILE_CHOOSER_ACTION_OPEN, chosen),
                     _("Carom scenes"), "carom");
}

void carom_dialog_save_picture(GtkWindow *parent, const char *suggested_name, CaromFileFunc chosen)
{
    GtkFileChooser *dialog =
        file_dialog_new(parent, _("Export Picture"), GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
    gtk_file_chooser_set_current_name(dialog, suggested_name);
    show_with_filter(dialog, _("PNG pictures"), "png");
}
