#include "scene/edit/instruments.h"

#include "scene/draft/layers.h"
#include "scene/draft/versions.h"
#include "scene/read/parse.h"

#include <glib/gi18n.h>

const char *carom_scene_why_instruments_are_fixed(const CaromScene *scene)
{
    return carom_scene_layer(scene) == CAROM_LAYER_STUDENT ? _("The lesson chooses the instruments") : NULL;
}

static void drop_if_empty(json_t *parent, const char *key)
{
    if (json_object_size(json_object_get(parent, key)) == 0)
        json_object_del(parent, key);
}

static void write_number(json_t *object, const char *key, double value, double usual)
{
    carom_draft_set(object, key, value != usual ? json_real(value) : NULL);
}

static json_t *object_under(json_t *parent, const char *key)
{
    if (!json_is_object(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

CaromScene *carom_scene_set_instruments(const CaromScene *scene, const CaromInstruments *instruments,
                                        GError **error)
{
    const char *reason = carom_scene_why_instruments_are_fixed(scene);
    if (reason) {
        carom_refuse(error, reason);
        return NULL;
    }
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    carom_draft_raise_version(draft, CAROM_INSTRUMENTS_VERSION);
    CaromInstruments usual = carom_instruments_default();
    json_t *all = object_under(draft, "instruments");
    carom_draft_set(all, "real", instruments->are_real ? json_true() : NULL);
    write_number(all, "seed", instruments->seed, usual.seed);
    for (CaromInstrumentId id = 0; id < CAROM_INSTRUMENTS; id++) {
        json_t *one = object_under(all, carom_instrument(id)->key);
        for (CaromFlawId flaw = 0; flaw < CAROM_FLAWS; flaw++)
            if (carom_instrument_has(id, flaw))
                write_number(one, carom_flaw(flaw)->key, instruments->flaws[id][flaw], usual.flaws[id][flaw]);
        drop_if_empty(all, carom_instrument(id)->key);
    }
    drop_if_empty(draft, "instruments");
    return carom_stage_draft_read(draft, scene, TRUE, error);
}
