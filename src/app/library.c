#include "config.h"

#include "app/library.h"

#include "scene/loading/load.h"
#include "scene/loading/translation.h"

#include <glib/gi18n.h>

#define TOPIC_MARK "# "

GStrv carom_library_index(void)
{
    g_autoptr(GBytes) index =
        g_resources_lookup_data(CAROM_RESOURCE_PATH "/scenes/index", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    /* A resource always has a zero byte after its end. */
    g_autofree char *lines = g_strdup(g_bytes_get_data(index, NULL));
    return g_strsplit(g_strstrip(lines), "\n", -1);
}

const char *carom_library_topic(const char *line)
{
    return g_str_has_prefix(line, TOPIC_MARK) ? _(line + strlen(TOPIC_MARK)) : NULL;
}

CaromScene *carom_library_load(const char *name, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/scenes/%s.carom", CAROM_RESOURCE_PATH, name);
    g_autoptr(GBytes) text = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    if (!text)
        return NULL;
    g_autoptr(CaromScene) english = carom_scene_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text),
                                                      name, (CaromReadOptions){NULL}, error);
    return english ? carom_scene_translate(english) : NULL;
}

CaromScene *carom_library_load_first(void)
{
    g_auto(GStrv) lines = carom_library_index();
    return carom_library_load(lines[1], NULL);
}
