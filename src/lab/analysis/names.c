#include "lab/analysis/names.h"

#include "scene/text/tags.h"

#include <glib/gi18n.h>
#include <string.h>

enum { TYPED_FIGURES = 7 };

char *carom_subject_name(const CaromScene *scene, CaromKindId subject, guint which)
{
    return subject == CAROM_KIND_SCENE ? g_strdup(_("All"))
                                       : carom_scene_name(scene, (CaromThing){subject, which});
}

char *carom_subject_tag(const CaromScene *scene, CaromKindId subject, guint which)
{
    return carom_tag(scene->ids[subject], which);
}

char *carom_body_name(const CaromScene *scene, guint serial)
{
    return carom_scene_name(scene, carom_thing_of_body(serial));
}

char *carom_body_tag(const CaromScene *scene, guint serial)
{
    CaromThing body = carom_thing_of_body(serial);
    return carom_kind(body.kind)->goes_by_id || scene->ids[body.kind]->pdata[body.index]
               ? carom_subject_tag(scene, body.kind, body.index)
               : carom_scene_name(scene, body);
}

/* NULL for what is not a sum over the balls, or says so already. */
static const char *name_of_sum(CaromQuantityId id)
{
    static const char *const names[CAROM_QUANTITIES] = {
        [CAROM_MOMENTUM_X] = N_("Total momentum x"),
        [CAROM_MOMENTUM_Y] = N_("Total momentum y"),
        [CAROM_MOMENTUM] = N_("Total momentum"),
        [CAROM_NET_FORCE_X] = N_("Total force x"),
        [CAROM_NET_FORCE_Y] = N_("Total force y"),
        [CAROM_NET_FORCE] = N_("Total force"),
        [CAROM_ANGULAR_MOMENTUM] = N_("Total angular momentum"),
    };
    return names[id] ? _(names[id]) : NULL;
}

gboolean carom_probe_is_of_centre(CaromProbe probe)
{
    return probe.subject == CAROM_KIND_SCENE && carom_quantity(probe.quantity)->tells == CAROM_TELLS_MOTION;
}

char *carom_probe_name(const CaromScene *scene, CaromProbe probe)
{
    const char *label = _(carom_quantity(probe.quantity)->label);
    if (probe.subject == CAROM_KIND_SCENE && !carom_probe_is_of_centre(probe))
        return g_strdup(name_of_sum(probe.quantity) ? name_of_sum(probe.quantity) : label);
    g_autofree char *subject = carom_probe_is_of_centre(probe)
                                   ? g_strdup(_("Centre of mass"))
                                   : carom_subject_name(scene, probe.subject, probe.which);
    /* Translators: a thing and one of its quantities, as in “Ball 3: Speed”. */
    return g_strdup_printf(_("%s: %s"), subject, label);
}

char *carom_unit_dotted(const char *text, const char *unit)
{
    GString *dotted = g_string_new(unit);
    if (!g_str_has_suffix(text, unit))
        return g_string_free(g_string_assign(dotted, text), FALSE);
    g_string_replace(dotted, " ", "·", 0);
    return g_string_free(g_string_prepend_len(dotted, text, (gssize)(strlen(text) - strlen(unit))), FALSE);
}

char *carom_heading(const char *name, const char *unit)
{
    g_autofree char *shown = carom_unit_dotted(unit, unit);
    return g_strdup_printf("%s (%s)", name, shown);
}

char *carom_until_name(const CaromScene *scene, const CaromUntil *until)
{
    if (until->kind != CAROM_UNTIL_VALUE)
        return until->kind == CAROM_UNTIL_IMPACT ? g_strdup(_("Next impact")) : NULL;
    g_autofree char *name = carom_probe_name(scene, until->probe);
    const char *plain = carom_quantity(until->probe.quantity)->unit;
    g_autofree char *unit = carom_unit_dotted(plain, plain);
    return g_strdup_printf("%s = %s%s%s", name, carom_number_rounded(until->value, TYPED_FIGURES).text,
                           g_str_equal(unit, "°") ? "" : " ", unit);
}

char *carom_probe_heading(const CaromScene *scene, CaromProbe probe)
{
    g_autofree char *name = carom_probe_name(scene, probe);
    return carom_heading(name, carom_quantity(probe.quantity)->unit);
}

char *carom_probe_key(CaromProbe probe)
{
    const char *quantity = carom_quantity(probe.quantity)->key;
    return probe.subject == CAROM_KIND_SCENE
               ? g_strdup(quantity)
               : g_strdup_printf("%s[%u].%s", carom_kind(probe.subject)->list, probe.which, quantity);
}

gboolean carom_probe_find(const char *key, CaromProbe *probe)
{
    const char *bracket = strchr(key, '[');
    guint which = bracket ? (guint)g_ascii_strtoull(bracket + 1, NULL, 10) : 0;
    for (CaromKindId subject = 0; subject < CAROM_KINDS; subject++) {
        for (const CaromMeasure *measure = NULL; (measure = carom_kind_next_measure(subject, measure));) {
            *probe = (CaromProbe){measure->quantity, subject, which};
            g_autofree char *candidate = carom_probe_key(*probe);
            if (g_str_equal(candidate, key))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean has_id(const CaromScene *scene, CaromThing thing)
{
    const GPtrArray *ids = scene->ids[thing.kind];
    return thing.index < ids->len && ids->pdata[thing.index];
}

char *carom_thing_key(const CaromScene *scene, CaromThing thing)
{
    return has_id(scene, thing) || carom_kind(thing.kind)->goes_by_id
               ? carom_scene_id(scene, thing)
               : g_strdup_printf("%s[%u]", carom_kind(thing.kind)->list, thing.index);
}

gboolean carom_thing_is_plain_wall(const CaromScene *scene, CaromThing thing)
{
    return thing.kind == CAROM_KIND_SCENE || (thing.kind == CAROM_KIND_WALL && !has_id(scene, thing));
}
