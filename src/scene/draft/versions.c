#include "scene/draft/versions.h"

#include "scene/draft/patches.h"

#include <string.h>

/* Is given an object that may hold a key of version 2. */
typedef void (*Visit)(json_t *object, const char *key, guint *count);

/* The scene itself, and every patch on it. */
static GPtrArray *layers_of(const json_t *draft)
{
    GPtrArray *layers = g_ptr_array_new();
    g_ptr_array_add(layers, (json_t *)draft);
    for (guint step = 0; step <= CAROM_MOST_STEPS; step++) {
        g_ptr_array_add(layers, carom_draft_setup(draft, step));
        g_ptr_array_add(layers, carom_draft_student_changes(draft, step));
    }
    return layers;
}

static void visit_list(const json_t *list, const char *key, Visit visit, guint *count)
{
    for (gsize i = 0; i < json_array_size(list); i++)
        visit(json_array_get(list, i), key, count);
}

static void visit_property(json_t *object, const CaromProperty *property, Visit visit, guint *count)
{
    const char *key = property->key;
    for (const char *dot = NULL; (dot = strchr(key, '.')); key = dot + 1)
        object = json_object_getn(object, key, (gsize)(dot - key));
    visit(object, key, count);
}

static gboolean may_be_newer(const CaromProperty *property)
{
    gboolean may = property->version > 1;
    for (const CaromChoice *choice = property->choices; choice && choice->label; choice++)
        may |= choice->version > 1;
    return may;
}

/* An old key may hold a new word. */
static gboolean is_newer(const json_t *object, const CaromProperty *property)
{
    const char *word = json_string_value(json_object_get(object, property->key));
    for (const CaromChoice *choice = property->choices; word && choice && choice->label; choice++)
        if (choice->version > 1 && g_ascii_strcasecmp(word, choice->word) == 0)
            return TRUE;
    return property->version > 1;
}

/* A kind that is itself newer may be named by curves and columns as well. */
static void visit_kind(json_t *layer, CaromKindId id, Visit visit, guint *count)
{
    const CaromKind *kind = carom_kind(id);
    if (kind->version > 1) {
        visit(layer, kind->list, count);
        visit_list(carom_draft_get(layer, "notebook.columns"), kind->key, visit, count);
        visit_list(carom_draft_get(layer, "controls.sliders"), kind->key, visit, count);
        const json_t *graphs = carom_draft_get(layer, "display.graphs");
        for (gsize i = 0; i < json_array_size(graphs); i++) {
            visit(json_object_get(json_array_get(graphs, i), "against"), kind->key, count);
            visit_list(json_object_get(json_array_get(graphs, i), "curves"), kind->key, visit, count);
        }
        return;
    }
    for (const CaromProperty *property = kind->properties; property->key; property++)
        for (guint i = 0; may_be_newer(property) && i < carom_draft_count(layer, id); i++)
            if (is_newer(carom_draft_thing(layer, (CaromThing){id, i}), property))
                visit_property(carom_draft_own(layer, (CaromThing){id, i}), property, visit, count);
}

static void visit_lesson(json_t *draft, Visit visit, guint *count)
{
    static const char *const keys[] = {"id", "for_marks", "student_copy", "unknowns", "hidden_bars"};
    static const char *const step_keys[] = {"asks", "unknowns", "hidden_bars"};
    json_t *lesson = json_object_get(draft, "lesson");
    visit(draft, "work", count);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        visit(lesson, keys[i], count);
    for (gsize i = 0; i < G_N_ELEMENTS(step_keys); i++)
        visit_list(json_object_get(lesson, "steps"), step_keys[i], visit, count);
}

static void visit_notebook(json_t *notebook, Visit visit, guint *count)
{
    visit(notebook, "uncertainties", count);
    visit(notebook, "set_aside", count);
    visit(notebook, "setups", count);
    visit(json_object_get(notebook, "plot"), "bounds", count);
    visit_list(json_object_get(notebook, "columns"), "formula", visit, count);
    visit_list(json_object_get(notebook, "columns"), "uncertainty", visit, count);
}

static guint visit_newer_keys(const json_t *draft, Visit visit)
{
    guint count = 0;
    g_autoptr(GPtrArray) layers = layers_of(draft);
    visit_lesson((json_t *)draft, visit, &count);
    visit_notebook(json_object_get(draft, "notebook"), visit, &count);
    for (guint i = 0; i < layers->len; i++) {
        for (CaromKindId kind = 0; layers->pdata[i] && kind < CAROM_KINDS; kind++)
            visit_kind(layers->pdata[i], kind, visit, &count);
        visit(layers->pdata[i], "instruments", &count);
        for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
            if (carom_switch(id)->version > 1)
                visit(json_object_get(layers->pdata[i], "show"), carom_switch(id)->key, &count);
    }
    return count;
}

/* A patch's null only removes a key. */
static void count_key(json_t *object, const char *key, guint *count)
{
    const json_t *value = json_object_get(object, key);
    *count += value && !json_is_null(value) ? 1 : 0;
}

static void count_aside(json_t *object, const char *key, guint *count)
{
    g_autofree char *aside = g_strconcat(key, CAROM_ASIDE, NULL);
    count_key(object, aside, count);
}

static void put_aside(json_t *object, const char *key, guint *count)
{
    g_autofree char *aside = g_strconcat(key, CAROM_ASIDE, NULL);
    if (json_object_set(object, aside, json_object_get(object, key)) == 0) {
        json_object_del(object, key);
        ++*count;
    }
}

guint carom_draft_count_aside(const json_t *draft)
{
    return visit_newer_keys(draft, count_aside);
}

void carom_draft_raise_version(json_t *draft, guint version)
{
    if (carom_draft_version(draft) >= version)
        return;
    visit_newer_keys(draft, put_aside);
    json_object_set_new(draft, "carom", json_real(version));
}

void carom_draft_lower_version(json_t *draft)
{
    if (visit_newer_keys(draft, count_key) == 0)
        json_object_set_new(draft, "carom", json_real(1));
}
