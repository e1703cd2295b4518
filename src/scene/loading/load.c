#include "scene/loading/load.h"

#include "scene/json/paths.h"
#include "scene/json/syntax.h"
#include "scene/loading/overrides.h"
#include "scene/read/parse.h"
#include "scene/saving/seal.h"

#include <glib/gi18n.h>

#define EARTH_GRAVITY 9.81 /* m/s² */

CaromScene *carom_scene_parse(const char *text, gsize length, const char *name, CaromReadOptions options,
                              GError **error)
{
    g_autoptr(GBytes) unsealed = carom_text_unseal(text, length, name, error);
    if (!unsealed)
        return NULL;
    g_autoptr(CaromSceneSource) source = carom_scene_source_of_text(unsealed);
    if (options.overrides && *options.overrides) {
        g_autoptr(json_t) json = carom_scene_source_draft(source, name, error);
        return json ? overrides_read(json, name, options, error) : NULL;
    }
    return carom_scene_read(source, name, options, error);
}

CaromScene *carom_scene_load(GFile *file, CaromReadOptions options, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    if (!stream)
        return NULL;
    /* One byte past the limit shows that a file or a pipe is too long. Untouched pages cost nothing. */
    g_autofree char *text = g_malloc(CAROM_MOST_BYTES + 1);
    gsize length = 0;
    if (!g_input_stream_read_all(G_INPUT_STREAM(stream), text, CAROM_MOST_BYTES + 1, &length, NULL, error)) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    CaromScene *scene = carom_scene_parse(text, length, name, options, error);
    if (!scene && g_strstr_len(text, (gssize)length, "\"" CAROM_HAND_IN_KEY "\"")) {
        g_clear_error(error);
        g_set_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID,
                    _("%s: this is a hand-in. To see it, open its lesson and mark the folder that it is in"),
                    name);
    }
    return scene;
}

CaromScene *carom_scene_blank(CaromOutlook outlook)
{
    g_autoptr(json_t) draft = json_pack("{sfs{sfsf}}", "carom", 1.0, "box", "width", 4.0, "height", 3.0);
    if (outlook == CAROM_FROM_THE_SIDE)
        json_object_set_new(draft, "gravity", json_real(EARTH_GRAVITY));
    return carom_draft_read(draft, (CaromReadOptions){0}, NULL);
}
