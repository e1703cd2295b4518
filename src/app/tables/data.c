#include "app/tables/data.h"

#include "app/dialogs.h"
#include "app/rows.h"
#include "app/widgets.h"
#include "scene/saving/store.h"

#include <glib/gi18n.h>
#include <string.h>

/* Without it, Excel reads UTF-8 as a Windows code page, and garbles m/s². */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    GtkWidget *box;
    CaromSession *session;
    char *subject;
    CaromSheetFunc make_sheet;
    gpointer data;
    GBytes *table; /* as it was when the saving began */
} Source;

static void copy(const Source *self)
{
    g_autoptr(CaromSheet) sheet = self->make_sheet(self->data);
    g_autofree char *text = carom_sheet_to_text(sheet, carom_dialect_for_pasting());
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self->box), text);
    carom_session_tell(self->session, _("Data copied"));
}

static void write_file(GtkWindow *window, GFile *file, gpointer data)
{
    const Source *self = data;
    g_autoptr(GError) error = NULL;
    if (!carom_file_store_bytes(file, self->table, &error)) {
        carom_dialog_tell(window, _("Could Not Save the Data"), error->message);
        return;
    }
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *sentence = g_strdup_printf(_("Saved “%s”"), name);
    carom_session_tell(self->session, sentence);
}

static void save(Source *self)
{
    g_autoptr(CaromSheet) sheet = self->make_sheet(self->data);
    g_autofree char *text = carom_sheet_to_text(sheet, carom_dialect_for_files());
    char *marked = g_strconcat(BYTE_ORDER_MARK, text, NULL);
    g_clear_pointer(&self->table, g_bytes_unref);
    self->table = g_bytes_new_take(marked, strlen(marked));
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(self->box));
    carom_close_form(self->box);
    g_autofree char *name = g_strjoin(" - ", gtk_window_get_title(window), self->subject, NULL);
    carom_dialog_save_file(window, _("Save Data"), name, (CaromFileType){_("CSV tables"), "csv"}, write_file,
                           self);
}

static void source_free(gpointer data)
{
    Source *self = data;
    g_clear_pointer(&self->table, g_bytes_unref);
    g_free(self->subject);
    g_free(self);
}

GtkWidget *carom_data_buttons_new(CaromSession *session, const char *subject, CaromSheetFunc make_sheet,
                                  gpointer data)
{
    Source *self = g_new(Source, 1);
    *self =
        (Source){gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), session, g_strdup(subject), make_sheet, data};
    carom_own(self->box, self, source_free);
    g_autofree char *copy_name = g_strdup_printf(_("Copy data: %s"), subject);
    g_autofree char *save_name = g_strdup_printf(_("Save data: %s"), subject);
    carom_on_click(carom_add_icon_button(self->box, "edit-copy-symbolic", copy_name,
                                         _("Copy the numbers, to paste into a spreadsheet")),
                   G_CALLBACK(copy), self);
    carom_on_click(carom_add_icon_button(self->box, "document-save-symbolic", save_name,
                                         _("Save the numbers as a CSV file")),
                   G_CALLBACK(save), self);
    gtk_widget_set_valign(self->box, GTK_ALIGN_CENTER);
    return self->box;
}
