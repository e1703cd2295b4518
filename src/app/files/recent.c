#include "config.h"

#include "app/files/recent.h"

#include <gtk/gtk.h>

#define SCENE_TYPE "application/x-carom"

void carom_recent_add(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    GtkRecentData data = {.mime_type = SCENE_TYPE, .app_name = GETTEXT_PACKAGE, .app_exec = "carom %f"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

/* By type, which in older entries has a suffix. A group would not do: GTK 4.8 sometimes fails to record one.
 */
GPtrArray *carom_recent_list(guint most)
{
    GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    for (const GList *link = items; link && files->len < most; link = link->next)
        if (g_str_has_prefix(gtk_recent_info_get_mime_type(link->data), SCENE_TYPE) &&
            gtk_recent_info_exists(link->data))
            g_ptr_array_add(files, g_file_new_for_uri(gtk_recent_info_get_uri(link->data)));
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return files;
}
