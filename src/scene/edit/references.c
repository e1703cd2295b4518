#include "scene/edit/references.h"

#include "scene/draft/patches.h"
#include "scene/draft/values.h"
#include "scene/edit/asks.h"

/* A notebook's column that is given one of these keeps its numbers, and records no more. */
#define GONE CAROM_NO_PLACE
#define GONE_ID "(deleted)"

typedef struct {
    const CaromScene *scene;
    guint version;
    GHashTable *ids; /* each that changes → what it becomes, or NULL if its owner goes */
    CaromThing first;
    guint removed;               /* things from the first on */
    GArray *places[CAROM_KINDS]; /* guint: the new place of each that is listed, or GONE; or NULL */
    guint added;                 /* balls, at the end of the scene's own list */
} Changes;

static Changes changes_new(const CaromEdit *edit, CaromThing first, guint removed)
{
    return (Changes){edit->scene, carom_draft_version(edit->draft),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), first, removed};
}

static gboolean is_removed(const Changes *changes, CaromKindId kind, guint index)
{
    return kind == changes->first.kind && index >= changes->first.index &&
           index - changes->first.index < changes->removed;
}

static guint new_place(const Changes *changes, CaromKindId kind, guint index)
{
    const GArray *places = changes->places[kind];
    if (places && carom_kind_has_ends(kind))
        return index < places->len ? g_array_index(places, guint, index) : GONE;
    if (index == GONE || is_removed(changes, kind, index))
        return GONE;
    return kind == changes->first.kind && index > changes->first.index ? index - changes->removed : index;
}

/* A formula names any thing by its place. A crowd's follow on from the list. */
static guint place_in_formula(gconstpointer data, CaromThing thing)
{
    const Changes *changes = data;
    const GArray *places = changes->places[thing.kind];
    if (places && thing.index < places->len)
        return g_array_index(places, guint, thing.index);
    guint place = thing.index + (thing.kind == CAROM_KIND_BALL ? changes->added : 0);
    for (guint i = 0; places && i < places->len; i++)
        place -= g_array_index(places, guint, i) == GONE ? 1 : 0;
    return place;
}

/* These two take a reference, and return a new one to stand in its place; NULL if its thing has gone. */
static json_t *follow_id(const Changes *changes, json_t *reference)
{
    g_autofree char *id = carom_json_text(reference);
    gpointer next = NULL;
    if (!id || !g_hash_table_lookup_extended(changes->ids, id, NULL, &next))
        return json_incref(reference);
    return next ? json_string(next) : NULL;
}

static json_t *follow(const Changes *changes, CaromKindId kind, json_t *reference)
{
    if (carom_kind(kind)->goes_by_id)
        return follow_id(changes, reference);
    guint place = new_place(changes, kind, (guint)clamped(json_number_value(reference), 0, GONE));
    return place == GONE ? NULL : json_real(place);
}

/* These three return FALSE, and leave the key as it is, if it names a thing that has gone. */
static gboolean update_id(const Changes *changes, json_t *object, const char *key)
{
    json_t *reference = json_object_get(object, key);
    return !reference || json_object_set_new(object, key, follow_id(changes, reference)) == 0;
}

static gboolean update_ids(const Changes *changes, const json_t *object, const char *key)
{
    json_t *list = json_object_get(object, key);
    for (gsize i = 0; i < json_array_size(list); i++)
        if (json_array_set_new(list, i, follow_id(changes, json_array_get(list, i))) != 0)
            return FALSE;
    return TRUE;
}

static gboolean update_subject(const Changes *changes, json_t *object, CaromKindId kind)
{
    const char *key = carom_kind(kind)->key;
    json_t *reference = json_object_get(object, key);
    return !reference || json_is_null(reference) || carom_kind(kind)->version > changes->version ||
           json_object_set_new(object, key, follow(changes, kind, reference)) == 0;
}

typedef gboolean (*UpdateItem)(const Changes *changes, json_t *item);

/* Keeps the items that `update` approves. Returns FALSE if that has emptied the list. */
static gboolean update_list(const Changes *changes, json_t *object, const char *key, UpdateItem update)
{
    const json_t *list = json_object_get(object, key);
    if (json_array_size(list) == 0)
        return TRUE;
    json_t *kept = json_array();
    for (gsize i = 0; i < json_array_size(list); i++)
        if (update(changes, json_array_get(list, i)))
            json_array_append(kept, json_array_get(list, i));
    json_object_set_new(object, key, kept);
    return json_array_size(kept) > 0;
}

static gboolean update_measurement(const Changes *changes, json_t *item)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (carom_kind(kind)->measures && !update_subject(changes, item, kind))
            return FALSE;
    return TRUE;
}

static gboolean update_graph(const Changes *changes, json_t *graph)
{
    return update_measurement(changes, json_object_get(graph, "against")) &&
           update_list(changes, graph, "curves", update_measurement);
}

static gboolean update_column(const Changes *changes, json_t *column)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (!update_subject(changes, column, kind))
            json_object_set_new(column, carom_kind(kind)->key,
                                carom_kind(kind)->goes_by_id ? json_string(GONE_ID) : json_real(GONE));
    return TRUE;
}

static gboolean update_slider(const Changes *changes, json_t *slider)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (!update_subject(changes, slider, kind))
            return FALSE;
    return TRUE;
}

static void update_secrets(const Changes *changes, json_t *holder)
{
    if (!update_list(changes, holder, "unknowns", update_slider))
        json_object_del(holder, "unknowns");
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        json_t *list = json_object_get(holder, carom_kind(kind)->secret_list);
        for (gsize i = json_array_size(list); i-- > 0;)
            if (json_array_set_new(list, i, follow(changes, kind, json_array_get(list, i))) != 0)
                json_array_remove(list, i);
    }
}

/* In a step's own list, a thing is the scene's if it has the same id; or, being an end with none, its place.
 */
static gboolean update_thing(const Changes *changes, json_t *list, CaromThing thing, gboolean is_step)
{
    const CaromKind *kind = carom_kind(thing.kind);
    gboolean has_id = kind->properties[0].version <= changes->version &&
                      json_object_get(json_array_get(list, thing.index), "id");
    if ((!is_step || (carom_kind_takes_strings(thing.kind) && !has_id)) &&
        is_removed(changes, thing.kind, thing.index))
        return FALSE;
    if (!has_id && !carom_kind_has_ends(thing.kind))
        return TRUE;
    json_t *object = carom_json_own_item(list, thing.index);
    for (const CaromProperty *end = NULL; (end = carom_kind_next_end(thing.kind, end));)
        if (!update_id(changes, object, end->key))
            return FALSE;
    const CaromProperty *bends = carom_kind_bends(thing.kind);
    if (bends && !update_ids(changes, object, bends->key))
        return FALSE;
    return !has_id || update_id(changes, object, "id");
}

static void update_things(Changes *changes, json_t *stage, CaromKindId id, gboolean is_step)
{
    const CaromKind *kind = carom_kind(id);
    json_t *list = kind->version <= changes->version ? json_object_get(stage, kind->list) : NULL;
    if (!list)
        return;
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(json_t) kept = json_array();
    for (guint i = 0; i < json_array_size(list); i++) {
        guint place =
            update_thing(changes, list, (CaromThing){id, i}, is_step) ? (guint)json_array_size(kept) : GONE;
        g_array_append_val(places, place);
        if (place == GONE)
            continue;
        if (place != i && !is_step && kind->moves_up)
            kind->moves_up(changes->scene, stage, i);
        json_array_append(kept, json_array_get(list, i));
    }
    gboolean is_emptied = places->len > 0 && json_array_size(kept) == 0;
    /* Even an empty list would keep the file from going back to version 1. */
    if (is_emptied && !is_step && kind->version > 1)
        json_object_del(stage, kind->list);
    else if (places->len > 0)
        json_object_set(stage, kind->list, kept);
    if (is_emptied && kind->emptied)
        kind->emptied(changes->scene, stage);
    changes->places[id] = g_steal_pointer(&places);
}

/* Frees the places that `changes` has and `outer` has not. */
static void free_places(const Changes *changes, const Changes *outer)
{
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++)
        if (changes->places[kind] != outer->places[kind])
            g_array_unref(changes->places[kind]);
}

static void update_display(const Changes *changes, const json_t *stage)
{
    json_t *display = json_object_get(stage, "display");
    update_list(changes, json_object_get(stage, "controls"), "sliders", update_slider);
    if (!update_id(changes, display, "chosen"))
        json_object_del(display, "chosen");
    if (!update_list(changes, display, "graphs", update_graph))
        json_object_del(display, "graphs");
}

/* A step's set-up may have lists of its own. */
static void update_step(const Changes *outer, json_t *step)
{
    Changes changes = *outer;
    json_t *setup = json_object_get(step, "setup");
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        update_things(&changes, setup, kind, TRUE);
    update_display(&changes, setup);
    update_secrets(&changes, step);
    changes.added = json_object_get(setup, carom_kind(CAROM_KIND_BALL)->list) ? 0 : changes.added;
    asks_renumber(step, place_in_formula, &changes);
    free_places(&changes, outer);
}

static void update_all_steps(const Changes *changes, json_t *draft)
{
    update_list(changes, json_object_get(draft, "notebook"), "columns", update_column);
    update_secrets(changes, json_object_get(draft, "lesson"));
    const json_t *steps = carom_draft_get(draft, "lesson.steps");
    for (gsize i = 0; i < json_array_size(steps); i++)
        update_step(changes, json_array_get(steps, i));
}

/* What the whole lesson hides must stay hidden at this step, under its new id or place. */
static void update_one_step(const Changes *changes, const json_t *draft, json_t *step)
{
    const json_t *lesson = json_object_get(draft, "lesson");
    g_autoptr(json_t) moved = json_deep_copy(lesson);
    update_secrets(changes, moved);
    update_secrets(changes, step);
    asks_renumber(step, place_in_formula, changes);
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        const char *key = kind == CAROM_KIND_SCENE ? "unknowns" : carom_kind(kind)->secret_list;
        json_t *list = json_object_get(moved, key);
        if (json_array_size(list) > 0 && !json_equal(list, json_object_get(lesson, key)))
            json_array_extend(carom_draft_list(step, key), list);
    }
}

static gboolean update_probe(const Changes *changes, CaromProbe *probe)
{
    probe->which = new_place(changes, probe->subject, probe->which);
    return probe->which != GONE;
}

/* The display as the user has arranged it, which need not be the file's. */
static void update_arrangement(const Changes *changes, CaromDisplay *display)
{
    CaromThing chosen = carom_thing_of_body(display->chosen);
    chosen.index = new_place(changes, chosen.kind, chosen.index);
    display->has_chosen &= chosen.index != GONE;
    display->chosen = display->has_chosen ? carom_thing_as_body(chosen) : 0;
    guint plots = 0;
    for (guint i = 0; i < display->plot_count; i++) {
        CaromPlot plot = display->plots[i];
        guint curves = 0;
        for (guint k = 0; k < plot.curve_count; k++)
            if (update_probe(changes, &plot.curves[k]))
                plot.curves[curves++] = plot.curves[k];
        plot.curve_count = curves;
        if (plot.kind != CAROM_PLOT_CURVES || (curves > 0 && update_probe(changes, &plot.across)))
            display->plots[plots++] = plot;
    }
    if (plots == 0)
        display->plots[plots++] = (CaromPlot){CAROM_PLOT_ENERGY, .across = {CAROM_TIME}};
    display->plot_count = plots;
}

/* Takes the changes. */
static void apply(CaromEdit *edit, Changes changes)
{
    json_t *draft = edit->draft;
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        update_things(&changes, draft, kind, FALSE);
    update_display(&changes, draft);
    if (carom_scene_layer(edit->scene) == CAROM_LAYER_SCENE)
        update_all_steps(&changes, draft);
    else if (carom_scene_layer(edit->scene) == CAROM_LAYER_STEP)
        update_one_step(&changes, draft, carom_draft_step(draft, edit->scene->step));
    if (changes.removed > 0) {
        update_arrangement(&changes, &edit->display);
        edit->renumbers = TRUE;
    }
    free_places(&changes, &(Changes){NULL});
    g_hash_table_unref(changes.ids);
}

void edit_remove(CaromEdit *edit, CaromThing first, guint count)
{
    Changes changes = changes_new(edit, first, count);
    guint end = carom_kind(first.kind)->goes_by_id ? carom_model_count(edit->scene->model, first.kind)
                                                   : first.index + count;
    for (CaromThing thing = first; thing.index < end; thing.index++) {
        guint place = new_place(&changes, thing.kind, thing.index);
        char *id = carom_draft_id(edit->draft, thing);
        if (id && (place == GONE || !json_object_get(carom_draft_thing(edit->draft, thing), "id")))
            g_hash_table_insert(changes.ids, id, place == GONE ? NULL : g_strdup_printf("%u", place));
        else
            g_free(id);
    }

    apply(edit, changes);
}

/* The crowd's numbers follow on from the list, so each goes up by one. */
void edit_make_way_for_ball(CaromEdit *edit)
{
    guint listed = carom_draft_count(edit->draft, CAROM_KIND_BALL);
    Changes changes = changes_new(edit, CAROM_WHOLE_SCENE, 0);
    changes.added = edit->scene->model->balls->len > listed ? 1 : 0;
    for (guint i = listed; i < edit->scene->model->balls->len; i++)
        g_hash_table_insert(changes.ids, g_strdup_printf("%u", i), g_strdup_printf("%u", i + 1));
    apply(edit, changes);

    CaromDisplay *display = &edit->display;
    edit->renumbers = listed < edit->scene->model->balls->len;
    display->chosen += display->has_chosen && display->chosen >= listed;
    for (CaromPlot *plot = display->plots; plot < display->plots + display->plot_count; plot++) {
        for (guint k = 0; k <= plot->curve_count; k++) {
            CaromProbe *probe = k < plot->curve_count ? &plot->curves[k] : &plot->across;
            probe->which += probe->subject == CAROM_KIND_BALL && probe->which >= listed;
        }
    }
}

void edit_rename(CaromEdit *edit, const char *id)
{
    Changes changes = changes_new(edit, CAROM_WHOLE_SCENE, 0);
    char *old = carom_draft_id(edit->draft, edit->thing);
    if (old)
        g_hash_table_insert(changes.ids, old, g_strdup(id));
    apply(edit, changes);
    carom_draft_put(edit->draft, edit->thing, &carom_kind(edit->thing.kind)->properties[0], json_string(id));
}
