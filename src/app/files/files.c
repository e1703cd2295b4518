#include "app/files/files.h"

#include "app/dialogs.h"
#include "app/document.h"
#include "app/library.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWindow *window;
    CaromSession *session;
    GtkWidget *stage;
} Files;

static void update_title(GtkWindow *window)
{
    const Files *self = g_object_get_data(G_OBJECT(window), "files");
    gtk_window_set_title(window, carom_run_scene(carom_session_run(self->session))->title);
}

static void show_scene(Files *self, CaromScene *scene, const GError *error)
{
    if (!scene) {
        carom_dialog_tell(self->window, _("Could Not Open the Scene"), error->message);
        return;
    }
    carom_document_open(carom_document_of(self->session), scene);
    gtk_widget_grab_focus(self->stage);
    if (scene->warnings->len == 0)
        return;
    g_autoptr(GString) body = g_string_new(g_ptr_array_index(scene->warnings, 0));
    for (guint i = 1; i < MIN(scene->warnings->len, 5); i++)
        g_string_append_printf(body, "\n\n%s", (char *)g_ptr_array_index(scene->warnings, i));
    carom_dialog_tell(self->window, _("The Scene Opened with Warnings"), body->str);
}

void carom_files_open(GtkWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_load(file, (CaromReadOptions){NULL, TRUE}, &error);
    if (scene && (!scene->title || !*scene->title)) {
        g_free(scene->title);
        scene->title = carom_dialog_file_name(file);
    }
    show_scene(g_object_get_data(G_OBJECT(window), "files"), scene, error);
}

static void choose_scene(GSimpleAction *action, GVariant *name, gpointer self)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_library_load(g_variant_get_string(name, NULL), &error);
    show_scene(self, scene, error);
}

static void open_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_dialog_open_scene(((Files *)self)->window, carom_files_open);
}

void carom_files_attach(GtkWindow *window, CaromSession *session, GMenu *section, GtkWidget *stage)
{
    static const GActionEntry entries[] = {{"scene", choose_scene, "s"}, {"open", open_file}};
    Files *self = g_memdup2(&(Files){window, session, stage}, sizeof(Files));
    g_object_set_data_full(G_OBJECT(window), "files", self, g_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
    g_menu_append(section, _("_Open…"), "win.open");
    g_signal_connect_object(session, "changed", G_CALLBACK(update_title), window, G_CONNECT_SWAPPED);
    update_title(window);
}
