#include "config.h"

#include "app/library.h"

#include <glib/gi18n.h>

GStrv carom_library_names(void)
{
    g_autoptr(GBytes) index =
        g_resources_lookup_data(CAROM_RESOURCE_PATH "/scenes/index", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    /* A resource always has a zero byte after its end. */
    g_autofree char *lines = g_strdup(g_bytes_get_data(index, NULL));
    return g_strsplit(g_strstrip(lines), "\n", -1);
}

static void translate(char **text)
{
    g_autofree char *original = *text;
    *text = g_strdup(_(original));
}

CaromScene *carom_library_load(const char *name, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/scenes/%s.carom", CAROM_RESOURCE_PATH, name);
    g_autoptr(GBytes) text = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    if (!text)
        return NULL;
    CaromScene *scene = carom_scene_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), name,
                                          (CaromReadOptions){NULL, FALSE}, error);
    if (scene) {
        translate(&scene->title);
        translate(&scene->description);
    }
    return scene;
}
