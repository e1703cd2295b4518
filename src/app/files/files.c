/* The window's title, its file actions, and whether anything is unsaved. */
#include "app/dialogs.h"
#include "app/files/files-private.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

char *files_name(const CaromFiles *self)
{
    const char *title = carom_run_scene(carom_session_run(self->session))->title;
    if (title && *title)
        return g_strdup(title);
    return self->file ? carom_dialog_file_name(self->file) : g_strdup(_("Untitled"));
}

/* A scene that came with Carom can be played with freely. */
gboolean files_are_unsaved(const CaromFiles *self)
{
    CaromSavedState state = carom_document_saved_state(files_document(self));
    return state == CAROM_EDITED || (state == CAROM_PLAYED_WITH && self->file);
}

static void on_changed(CaromFiles *self)
{
    GtkWindow *window = self->window;
    gboolean unsaved = files_are_unsaved(self);
    g_autofree char *name = files_name(self);
    g_autofree char *title = g_strconcat(unsaved ? CAROM_UNSAVED_MARK : "", name, NULL);
    if (g_strcmp0(title, gtk_window_get_title(window)) != 0)
        gtk_window_set_title(window, title);
    if (!unsaved)
        rescue_forget(self);
    else if (!self->recovery || self->kept_revision != carom_document_revision(files_document(self)))
        rescue_soon(self);
}

/* NULL if the file is not there. */
char *files_etag(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE)) : NULL;
}

void files_set_file(CaromFiles *self, GFile *file, char *etag)
{
    g_set_object(&self->file, file);
    g_free(self->etag);
    self->etag = etag;
    carom_session_changed(self->session);
}

GFile *carom_files_folder(const CaromFiles *self)
{
    return self->file ? g_file_get_parent(self->file) : NULL;
}

void files_cancel(GCancellable **work)
{
    g_cancellable_cancel(*work);
    g_clear_object(work);
}

static void open_file(GtkWindow *window, GFile *file, gpointer self)
{
    files_go(self, (Destination){GO_FILE, .file = g_object_ref(file)});
}

void carom_files_open(CaromFiles *self, GFile *const *files, guint count)
{
    open_file(self->window, files[0], self);
    if (count == 1)
        return;
    g_autofree char *name = carom_dialog_file_name(files[0]);
    g_autofree char *body =
        g_strdup_printf(ngettext("Carom took “%s”, and left %u other file unopened.",
                                 "Carom took “%s”, and left %u other files unopened.", count - 1),
                        name, count - 1);
    carom_dialog_tell(self->window, _("One Scene at a Time"), body);
}

static gboolean on_drop(CaromFiles *self, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (const GSList *link = g_value_get_boxed(value); link; link = link->next)
        g_ptr_array_add(files, link->data);
    if (files->len > 0)
        carom_files_open(self, (GFile **)files->pdata, files->len);
    return files->len > 0;
}

static void ask_for_outlook(const CaromFiles *self)
{
    carom_dialog_ask_for_outlook(self->window);
}

static void new_scene(GSimpleAction *action, GVariant *outlook, gpointer self)
{
    files_go(self, (Destination){GO_BLANK, .name = g_variant_dup_string(outlook, NULL)});
}

static void choose_scene(GSimpleAction *action, GVariant *name, gpointer self)
{
    files_go(self, (Destination){GO_BUILT_IN, .name = g_variant_dup_string(name, NULL)});
}

static void ask_for_file(CaromFiles *self)
{
    carom_dialog_open_scene(self->window, open_file, self);
}

static void open_recent(GSimpleAction *action, GVariant *uri, gpointer self)
{
    files_go(self, (Destination){GO_FILE, .file = g_file_new_for_uri(g_variant_get_string(uri, NULL))});
}

static void save(CaromFiles *self)
{
    files_stay(self);
    files_save(self);
}

static void save_as(CaromFiles *self)
{
    files_stay(self);
    files_save_as(self);
}

static gboolean on_close_request(CaromFiles *self)
{
    files_go(self, (Destination){GO_AWAY});
    return GDK_EVENT_STOP;
}

void carom_files_free(CaromFiles *self)
{
    files_stay(self);
    files_cancel(&self->saving);
    g_clear_object(&self->saves_next);
    rescue_stop(self);
    g_clear_handle_id(&self->offer_timer, g_source_remove);
    g_clear_pointer(&self->recovery, carom_recovery_release);
    g_clear_pointer(&self->offered, carom_recovery_release);
    g_clear_object(&self->file);
    g_free(self->etag);
    g_free(self->complaint);
    g_free(self);
}

CaromFiles *carom_files_new(GtkWindow *window, CaromSession *session, CaromSweeper *sweeper)
{
    static const GActionEntry entries[] = {
        {"new-scene", new_scene, "s"}, {"scene", choose_scene, "s"}, {"open-recent", open_recent, "s"}};
    static const CaromCommand commands[] = {
        {"new", G_CALLBACK(ask_for_outlook)},
        {"open", G_CALLBACK(ask_for_file)},
        {"save", G_CALLBACK(save)},
        {"save-as", G_CALLBACK(save_as)},
        {NULL},
    };
    CaromFiles *self = g_memdup2(&(CaromFiles){window, session, sweeper}, sizeof(CaromFiles));
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
    carom_add_commands(window, commands, self);
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));

    g_signal_connect_swapped(window, "close-request", G_CALLBACK(on_close_request), self);
    carom_connect_while(window, session, "changed", G_CALLBACK(on_changed), self);
    on_changed(self);
    rescue_offer_soon(self);
    return self;
}
