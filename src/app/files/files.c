/* The window's title, its file actions, and whether anything is unsaved. */
#include "app/dialogs.h"
#include "app/files/files-private.h"
#include "scene/saving/snapshot.h"

#include <glib/gi18n.h>

Files *files_of(GtkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "files");
}

char *files_name(const Files *self)
{
    const char *title = carom_run_scene(carom_session_run(self->session))->title;
    if (title && *title)
        return g_strdup(title);
    return self->file ? carom_dialog_file_name(self->file) : g_strdup(_("Untitled"));
}

char *files_arrangement(const Files *self)
{
    const CaromRun *run = carom_session_run(self->session);
    return carom_scene_arrangement(carom_run_scene(run), carom_run_state(run), carom_run_display(run));
}

/* Sliders and overlays count only in a scene that has a file, and not while they belong to a lesson's step.
 */
gboolean files_are_unsaved(const Files *self)
{
    if (carom_document_is_modified(self->document))
        return TRUE;
    if (!self->file || carom_run_scene(carom_session_run(self->session))->step > 0)
        return FALSE;
    g_autofree char *arrangement = files_arrangement(self);
    return !g_str_equal(arrangement, self->saved_arrangement);
}

static void on_changed(GtkWindow *window)
{
    Files *self = files_of(window);
    if (!self)
        return;
    gboolean unsaved = files_are_unsaved(self);
    g_autofree char *name = files_name(self);
    g_autofree char *title = g_strconcat(unsaved ? CAROM_UNSAVED_MARK : "", name, NULL);
    if (g_strcmp0(title, gtk_window_get_title(window)) != 0)
        gtk_window_set_title(window, title);
    g_autofree char *arrangement = unsaved ? files_arrangement(self) : NULL;
    if (!unsaved)
        rescue_forget(self);
    else if (g_strcmp0(arrangement, self->kept_arrangement) != 0)
        rescue_soon(self);
}

static void on_edited(GtkWindow *window)
{
    if (files_of(window))
        g_clear_pointer(&files_of(window)->kept_arrangement, g_free);
    on_changed(window);
}

void files_mark_saved(Files *self, GFile *file)
{
    g_set_object(&self->file, file);
    g_free(self->saved_arrangement);
    self->saved_arrangement = files_arrangement(self);
    carom_document_set_saved(self->document, TRUE);
}

void carom_files_open(GtkWindow *window, GFile *file)
{
    files_go(files_of(window), (Destination){GO_FILE, .file = g_object_ref(file)});
}

static void new_scene(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    files_go(files_of(window), (Destination){GO_BLANK});
}

static void choose_scene(GSimpleAction *action, GVariant *name, gpointer window)
{
    files_go(files_of(window), (Destination){GO_BUILT_IN, .name = g_variant_dup_string(name, NULL)});
}

static void open_file(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    carom_dialog_open_scene(window, carom_files_open);
}

static void open_recent(GSimpleAction *action, GVariant *uri, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    carom_files_open(window, file);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    files_stay(files_of(window));
    files_save(files_of(window));
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    files_stay(files_of(window));
    files_save_as(files_of(window));
}

static gboolean on_drop(GtkWindow *window, const GValue *value)
{
    carom_files_open(window, g_value_get_object(value));
    return TRUE;
}

static gboolean on_close_request(GtkWindow *window)
{
    files_go(files_of(window), (Destination){GO_AWAY});
    return GDK_EVENT_STOP;
}

/* A copy of unsaved work is still there only if the window went without asking, and is then left to be found.
 */
static void files_free(gpointer data)
{
    Files *self = data;
    files_stay(self);
    g_clear_handle_id(&self->rescue_timer, g_source_remove);
    g_clear_handle_id(&self->offer_timer, g_source_remove);
    g_clear_pointer(&self->recovery, carom_recovery_release);
    g_clear_pointer(&self->offered, carom_recovery_release);
    g_clear_object(&self->file);
    g_free(self->saved_arrangement);
    g_free(self->kept_arrangement);
    g_free(self);
}

static void on_unrealize(GObject *window)
{
    g_object_set_data(window, "files", NULL);
}

static void fill_menu(GMenu *section)
{
    g_autoptr(GMenuModel) recent = recent_menu_new();
    g_menu_append(section, _("_New Scene"), "win.new");
    g_menu_append(section, _("_Open…"), "win.open");
    g_menu_append_submenu(section, _("Open Recen_t"), recent);
    g_menu_append(section, _("_Save"), "win.save");
    g_menu_append(section, _("Save _As…"), "win.save-as");
}

void carom_files_attach(GtkWindow *window, CaromSession *session, GMenu *section, GtkWidget *stage)
{
    static const GActionEntry entries[] = {
        {"new", new_scene},  {"scene", choose_scene, "s"},
        {"open", open_file}, {"open-recent", open_recent, "s"},
        {"save", save},      {"save-as", save_as},
    };
    Files *self = g_memdup2(&(Files){window, stage, session, carom_document_of(session)}, sizeof(Files));
    g_object_set_data_full(G_OBJECT(window), "files", self, files_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    fill_menu(section);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));

    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), NULL);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), window, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "notify::modified", G_CALLBACK(on_changed), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "edited", G_CALLBACK(on_edited), window, G_CONNECT_SWAPPED);
    on_changed(window);
    rescue_offer_soon(self);
}
