#include "scene/draft/untie.h"

#include "scene/draft/patches.h"

static gboolean is_among(GHashTable *ids, const json_t *reference)
{
    g_autofree char *id = carom_json_text(reference);
    return id && g_hash_table_contains(ids, id);
}

static gboolean is_tied_to(GHashTable *ids, const json_t *object, CaromKindId kind)
{
    for (const CaromProperty *end = NULL; (end = carom_kind_next_end(kind, end));)
        if (is_among(ids, json_object_get(object, end->key)))
            return TRUE;
    const CaromProperty *bends = carom_kind_bends(kind);
    const json_t *route = bends ? json_object_get(object, bends->key) : NULL;
    for (gsize i = 0; i < json_array_size(route); i++)
        if (is_among(ids, json_array_get(route, i)))
            return TRUE;
    return FALSE;
}

static gboolean is_present(gpointer id, G_GNUC_UNUSED gpointer value, gpointer present)
{
    return g_hash_table_contains(present, id);
}

/* A crowd's balls answer to the numbers that follow on from the list. */
static GHashTable *ids_with_crowd(json_t *stage)
{
    GHashTable *ids = carom_draft_ids(stage, CAROM_KIND_SCENE);
    guint listed = carom_draft_count(stage, CAROM_KIND_BALL);
    guint count =
        (guint)clamped(json_number_value(carom_draft_get(stage, "crowd.count")), 0, CAROM_MOST_BALLS);
    for (guint i = 0; i < count; i++)
        g_hash_table_add(ids, g_strdup_printf("%u", listed + i));
    return ids;
}

static gboolean changes_things(const json_t *setup)
{
    gboolean changes = json_object_get(setup, "crowd") != NULL;
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        changes |= json_object_get(setup, carom_kind(kind)->list) != NULL;
    return changes;
}

static void untie_in_step(json_t *draft, json_t *setup)
{
    g_autoptr(json_t) stage = carom_draft_copy(draft);
    carom_draft_lay_over(stage, setup);
    g_autoptr(GHashTable) present = ids_with_crowd(stage);
    g_autoptr(GHashTable) missing = ids_with_crowd(draft);
    g_hash_table_foreach_remove(missing, is_present, present);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        const char *key = carom_kind(kind)->list;
        if (!carom_kind_has_ends(kind) || json_object_get(setup, key))
            continue;
        g_autoptr(json_t) kept = json_array();
        for (CaromThing tie = {kind, 0}; tie.index < carom_draft_count(draft, kind); tie.index++)
            if (!is_tied_to(missing, carom_draft_thing(draft, tie), kind))
                json_array_append_new(kept, json_deep_copy(carom_draft_thing(draft, tie)));
        if (json_array_size(kept) < carom_draft_count(draft, kind))
            json_object_set(setup, key, kept);
    }
}

void carom_draft_untie_in_steps(json_t *draft)
{
    for (guint step = 1; carom_draft_step(draft, step); step++)
        if (changes_things(carom_draft_setup(draft, step)))
            untie_in_step(draft, carom_draft_setup(draft, step));
}
