/* Open Recent, from the desktop's own list of recent files. */
#include "config.h"

#include "app/dialogs.h"
#include "app/files/files-private.h"

#include <glib/gi18n.h>

#define SCENE_TYPE "application/x-carom-scene"

enum { MOST_RECENT = 8, LONGEST_LABEL = 48 /* characters */ };

void recent_add(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    GtkRecentData data = {.mime_type = SCENE_TYPE,
                          .app_name = GETTEXT_PACKAGE,
                          .app_exec = "carom %f",
                          .groups = (char *[]){SCENE_TYPE, NULL}};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

/* Its folder tells a file from others of the same name. */
static char *label_for(const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *place = carom_dialog_file_name(folder ? folder : file);
    GString *label = g_string_new(NULL);
    g_string_printf(label, "%s — %s", name, place);
    if (g_utf8_strlen(label->str, -1) > LONGEST_LABEL) {
        g_string_truncate(label, (gsize)(g_utf8_offset_to_pointer(label->str, LONGEST_LABEL) - label->str));
        g_string_append(label, "…");
    }
    /* One underscore would mark a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    return g_string_free(label, FALSE);
}

static void refill(GMenu *menu)
{
    GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
    g_menu_remove_all(menu);
    int count = 0;
    for (const GList *link = items; link && count < MOST_RECENT; link = link->next) {
        if (!gtk_recent_info_has_group(link->data, SCENE_TYPE) || !gtk_recent_info_exists(link->data))
            continue;
        const char *uri = gtk_recent_info_get_uri(link->data);
        g_autofree char *label = label_for(uri);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "win.open-recent", "s", uri);
        g_menu_append_item(menu, item);
        count++;
    }
    /* An item is dimmed if there is no such action. */
    if (count == 0)
        g_menu_append(menu, _("No Recent Scenes"), "win.nothing");
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

GMenuModel *recent_menu_new(void)
{
    GMenu *menu = g_menu_new();
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(refill), menu,
                            G_CONNECT_SWAPPED);
    refill(menu);
    return G_MENU_MODEL(menu);
}
