#include "scene/scene.h"

#include "scene/text/tags.h"

#include <glib/gi18n.h>

enum { LONGEST_TAG = 2, LONGEST_NAME = 40 }; /* characters of an id */

CaromScene *carom_scene_new(void)
{
    CaromScene *scene = g_new0(CaromScene, 1);
    scene->model = carom_model_new();
    carom_kind_set_defaults(CAROM_KIND_SCENE, CAROM_IN_MODEL, &scene->model->settings);
    carom_kind_set_defaults(CAROM_KIND_SCENE, CAROM_IN_EXTRAS, scene);
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        guint size = (guint)carom_kind(kind)->extras_size;
        scene->ids[kind] = g_ptr_array_new();
        scene->extras[kind] = size > 0 ? g_array_new(FALSE, TRUE, size) : NULL;
        scene->secrets.things[kind] = g_array_new(FALSE, FALSE, sizeof(guint));
    }
    scene->listed[CAROM_KIND_SCENE] = 1;
    scene->texts = g_string_chunk_new(256);
    scene->secrets.unknowns = g_array_new(FALSE, FALSE, sizeof(CaromSetting));
    scene->work = (CaromWork){"", "", "", .point = '.', g_hash_table_new(g_str_hash, g_str_equal)};
    scene->instruments = carom_instruments_default();
    scene->notebook = carom_notebook_new();
    scene->warnings = g_ptr_array_new_with_free_func(g_free);
    scene->display = carom_display_default(scene->model->settings.size);
    return scene;
}

void carom_scene_free(CaromScene *scene)
{
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        g_ptr_array_unref(scene->ids[kind]);
        g_clear_pointer(&scene->extras[kind], g_array_unref);
        g_array_unref(scene->secrets.things[kind]);
    }
    g_array_unref(scene->secrets.unknowns);
    g_hash_table_unref(scene->work.answers);
    g_string_chunk_free(scene->texts);
    carom_model_free(scene->model);
    g_ptr_array_unref(scene->warnings);
    g_clear_pointer(&scene->lesson, carom_lesson_free);
    carom_notebook_free(scene->notebook);
    carom_scene_source_unref(scene->source);
    g_free(scene);
}

CaromReadOptions carom_scene_options(const CaromScene *scene)
{
    return (CaromReadOptions){.separate = TRUE, .step = scene->step, .for_author = scene->for_author};
}

CaromLayer carom_scene_layer(const CaromScene *scene)
{
    if (scene->lesson && !scene->for_author)
        return CAROM_LAYER_STUDENT;
    return scene->step > 0 ? CAROM_LAYER_STEP : CAROM_LAYER_SCENE;
}

gpointer carom_scene_extras(const CaromScene *scene, CaromThing thing)
{
    if (thing.kind == CAROM_KIND_SCENE)
        return (gpointer)scene;
    return scene->extras[thing.kind]->data + thing.index * carom_kind(thing.kind)->extras_size;
}

char *carom_scene_id(const CaromScene *scene, CaromThing thing)
{
    const GPtrArray *ids = scene->ids[thing.kind];
    const char *id = thing.index < ids->len ? ids->pdata[thing.index] : NULL;
    return id ? g_strdup(id) : g_strdup_printf("%u", thing.index);
}

static const char *noun_of(const CaromScene *scene, CaromThing thing)
{
    const CaromKind *kind = carom_kind(thing.kind);
    const char *own = kind->noun_for && thing.index < carom_model_count(scene->model, thing.kind)
                          ? kind->noun_for(carom_model_item(scene->model, thing))
                          : NULL;
    for (const CaromProperty *property = kind->properties; property->key; property++)
        if (property->is_noun && thing.index < carom_model_count(scene->model, thing.kind))
            return property
                ->choices[(guint)carom_property_load(property, carom_model_item(scene->model, thing))]
                .label;
    return own ? own : kind->noun;
}

/* A word is a name by itself, but a number or a tag such as "P1" needs a noun. A lone thing needs no number.
 */
char *carom_scene_name(const CaromScene *scene, CaromThing thing)
{
    const char *noun = _(noun_of(scene, thing));
    if (thing.kind == CAROM_KIND_SCENE)
        return g_strdup(noun);
    g_autofree char *tag = carom_tag(scene->ids[thing.kind], thing.index);
    glong length = g_utf8_strlen(tag, -1);
    if (length > LONGEST_TAG && !carom_tag_is_number(tag))
        return g_utf8_substring(tag, 0, MIN(length, LONGEST_NAME));
    gboolean is_lone = thing.index == 0 && carom_model_count(scene->model, thing.kind) == 1;
    return is_lone && g_str_equal(tag, "1") ? g_strdup(noun) : g_strconcat(noun, " ", tag, NULL);
}

char *carom_scene_complain(const CaromScene *scene, const CaromModel *model, CaromThing *culprit)
{
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        for (guint i = 0; carom_kind(kind)->why_not && i < carom_model_count(model, kind); i++) {
            const char *cause = carom_kind(kind)->why_not(model, i);
            if (!cause)
                continue;
            *culprit = (CaromThing){kind, carom_model_serial(model, (CaromThing){kind, i})};
            g_autofree char *name = carom_scene_name(scene, *culprit);
            return g_strdup_printf(_("%s: %s"), name, cause);
        }
    }
    return NULL;
}
