/* Keeps springs, graphs, the notebook and a lesson's steps pointing at the same things while lists change. */
#include "scene/edit/edit-private.h"

/* No list is this long, so a notebook's column that is given it keeps its numbers and records no more. */
#define GONE CAROM_MOST_SPRINGS
#define GONE_ID "(deleted)"

typedef struct {
    GHashTable *ids; /* each that changes → what it becomes, or NULL if its owner goes */
    CaromThing first;
    guint removed;   /* things from the first on */
    GArray *springs; /* guint: the new place of each, or GONE */
} Changes;

static Changes changes_new(CaromThing first, guint removed)
{
    return (Changes){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), first, removed};
}

static guint new_place(const Changes *changes, CaromThingKind kind, guint index)
{
    if (kind == CAROM_THING_SPRING)
        return index < changes->springs->len ? g_array_index(changes->springs, guint, index) : GONE;
    if (kind != changes->first.kind || index < changes->first.index || index == GONE)
        return index;
    return index < changes->first.index + changes->removed ? GONE : index - changes->removed;
}

/* These two take a reference, and return a new one to stand in its place; NULL if its thing has gone. */
static json_t *follow_id(const Changes *changes, json_t *reference)
{
    g_autofree char *id = edit_id_text(reference);
    gpointer next = NULL;
    if (!id || !g_hash_table_lookup_extended(changes->ids, id, NULL, &next))
        return json_incref(reference);
    return next ? json_string(next) : NULL;
}

static json_t *follow_place(const Changes *changes, CaromThingKind kind, const json_t *reference)
{
    guint place = new_place(changes, kind, (guint)clamped(json_number_value(reference), 0, GONE));
    return place == GONE ? NULL : json_real(place);
}

/* Returns FALSE, and leaves the key as it is, if it names a thing that has gone. */
static gboolean update_key(const Changes *changes, json_t *object, const char *key, CaromThingKind kind)
{
    json_t *reference = json_object_get(object, key);
    if (!reference || json_is_null(reference))
        return TRUE;
    json_t *next =
        kind == CAROM_THING_BALL ? follow_id(changes, reference) : follow_place(changes, kind, reference);
    return next && json_object_set_new(object, key, next) == 0;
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
    return update_key(changes, item, "ball", CAROM_THING_BALL) &&
           update_key(changes, item, "spring", CAROM_THING_SPRING);
}

static gboolean update_graph(const Changes *changes, json_t *graph)
{
    return update_measurement(changes, json_object_get(graph, "against")) &&
           update_list(changes, graph, "curves", update_measurement);
}

static gboolean update_column(const Changes *changes, json_t *column)
{
    static const char *const keys[CAROM_THING_KINDS] = {NULL, "ball", "anchor", "spring", "wall"};
    for (CaromThingKind kind = CAROM_THING_BALL; kind < CAROM_THING_KINDS; kind++)
        if (!update_key(changes, column, keys[kind], kind))
            json_object_set_new(column, keys[kind],
                                kind == CAROM_THING_BALL ? json_string(GONE_ID) : json_real(GONE));
    return TRUE;
}

static void update_secrets(const Changes *changes, const json_t *holder)
{
    json_t *masses = json_object_get(holder, "hidden_masses");
    json_t *springs = json_object_get(holder, "hidden_springs");
    for (gsize i = json_array_size(masses); i-- > 0;)
        if (json_array_set_new(masses, i, follow_id(changes, json_array_get(masses, i))) != 0)
            json_array_remove(masses, i);
    for (gsize i = json_array_size(springs); i-- > 0;)
        if (json_array_set_new(springs, i,
                               follow_place(changes, CAROM_THING_SPRING, json_array_get(springs, i))) != 0)
            json_array_remove(springs, i);
}

/* A ball without a colour takes one from its place in the list, so one that moves up is given its own. */
static void update_ends(const Changes *changes, json_t *stage, CaromThingKind kind, const CaromScene *scene)
{
    json_t *kept = json_array();
    for (CaromThing thing = {kind}; thing.index < carom_draft_count(stage, kind); thing.index++) {
        json_t *object = edit_object(stage, thing);
        gboolean goes =
            scene || !json_object_get(object, "id") ? new_place(changes, kind, thing.index) == GONE : FALSE;
        if (!update_key(changes, object, "id", CAROM_THING_BALL) || goes)
            continue;
        if (scene && kind == CAROM_THING_BALL && json_array_size(kept) != thing.index &&
            !json_object_get(object, "color"))
            edit_set_colour(object, carom_model_ball(scene->model, thing.index)->colour);
        json_array_append(kept, object);
    }
    if (carom_draft_count(stage, kind) > 0)
        json_object_set(stage, edit_list_keys[kind], kept);
    json_decref(kept);
}

/* Returns the new place of each. */
static GArray *update_springs(const Changes *changes, json_t *stage, gboolean is_base)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(json_t) kept = json_array();
    for (CaromThing thing = {CAROM_THING_SPRING}; thing.index < carom_draft_count(stage, thing.kind);
         thing.index++) {
        json_t *spring = edit_object(stage, thing);
        gboolean stays = !(is_base && carom_thing_equal(thing, changes->first)) &&
                         update_key(changes, spring, "from", CAROM_THING_BALL) &&
                         update_key(changes, spring, "to", CAROM_THING_BALL);
        guint place = stays ? (guint)json_array_size(kept) : GONE;
        g_array_append_val(places, place);
        if (stays)
            json_array_append(kept, spring);
    }
    if (places->len > 0)
        json_object_set(stage, "springs", kept);
    const char *adds = json_string_value(carom_draft_get(stage, "controls.ball_count.adds"));
    if (places->len > 0 && json_array_size(kept) == 0 && adds && g_ascii_strcasecmp(adds, "links") == 0)
        carom_draft_set(stage, "controls.ball_count.adds", NULL);
    return places;
}

static void update_display(const Changes *changes, const json_t *stage)
{
    json_t *display = json_object_get(stage, "display");
    if (!update_key(changes, display, "chosen", CAROM_THING_BALL))
        json_object_del(display, "chosen");
    if (!update_list(changes, display, "graphs", update_graph))
        json_object_del(display, "graphs");
}

/* A step's set-up may have lists of its own, whose things go by the same ids. */
static void update_step(Changes changes, const json_t *step)
{
    json_t *setup = json_object_get(step, "setup");
    update_ends(&changes, setup, CAROM_THING_BALL, NULL);
    update_ends(&changes, setup, CAROM_THING_ANCHOR, NULL);
    g_autoptr(GArray) springs = update_springs(&changes, setup, FALSE);
    if (json_object_get(setup, "springs"))
        changes.springs = springs;
    update_display(&changes, setup);
    update_secrets(&changes, step);
}

static gboolean update_probe(const Changes *changes, CaromProbe *probe)
{
    if (probe->subject != CAROM_OF_WHOLE)
        probe->which = new_place(
            changes, probe->subject == CAROM_OF_BALL ? CAROM_THING_BALL : CAROM_THING_SPRING, probe->which);
    return probe->which != GONE;
}

/* The display as the user has arranged it, which need not be the file's. */
static void update_arrangement(const Changes *changes, CaromDisplay *display)
{
    guint chosen = new_place(changes, CAROM_THING_BALL, display->chosen);
    display->has_chosen &= chosen != GONE;
    display->chosen = display->has_chosen ? chosen : 0;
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
    update_ends(&changes, draft, CAROM_THING_BALL, edit->scene);
    update_ends(&changes, draft, CAROM_THING_ANCHOR, edit->scene);
    changes.springs = update_springs(&changes, draft, TRUE);
    update_display(&changes, draft);
    update_list(&changes, json_object_get(draft, "notebook"), "columns", update_column);
    update_secrets(&changes, json_object_get(draft, "lesson"));
    const json_t *steps = carom_draft_get(draft, "lesson.steps");
    for (gsize i = 0; i < json_array_size(steps); i++)
        update_step(changes, json_array_get(steps, i));
    if (changes.removed > 0) {
        update_arrangement(&changes, &edit->display);
        edit->renumbers = TRUE;
    }
    g_array_unref(changes.springs);
    g_hash_table_unref(changes.ids);
}

void edit_remove(CaromEdit *edit, CaromThing first, guint count)
{
    Changes changes = changes_new(first, count);
    guint end = first.kind == CAROM_THING_BALL ? edit->scene->model->balls->len : first.index + count;
    for (CaromThing thing = first; carom_thing_is_end(first) && thing.index < end; thing.index++) {
        guint place = new_place(&changes, thing.kind, thing.index);
        char *id = edit_id(edit->draft, thing);
        if (id && (place == GONE || !json_object_get(edit_object(edit->draft, thing), "id")))
            g_hash_table_insert(changes.ids, id, place == GONE ? NULL : g_strdup_printf("%u", place));
        else
            g_free(id);
    }
    if (first.kind == CAROM_THING_WALL)
        json_array_remove(json_object_get(edit->draft, "walls"), first.index);
    apply(edit, changes);
}

/* The crowd's numbers follow on from the list, so each goes up by one. */
void edit_make_way_for_ball(CaromEdit *edit)
{
    guint listed = carom_draft_count(edit->draft, CAROM_THING_BALL);
    Changes changes = changes_new((CaromThing){CAROM_THING_SCENE}, 0);
    for (guint i = listed; i < edit->scene->model->balls->len; i++)
        g_hash_table_insert(changes.ids, g_strdup_printf("%u", i), g_strdup_printf("%u", i + 1));
    apply(edit, changes);

    CaromDisplay *display = &edit->display;
    edit->renumbers = listed < edit->scene->model->balls->len;
    display->chosen += display->has_chosen && display->chosen >= listed;
    for (CaromPlot *plot = display->plots; plot < display->plots + display->plot_count; plot++) {
        for (guint k = 0; k <= plot->curve_count; k++) {
            CaromProbe *probe = k < plot->curve_count ? &plot->curves[k] : &plot->across;
            probe->which += probe->subject == CAROM_OF_BALL && probe->which >= listed;
        }
    }
}

void edit_rename(CaromEdit *edit, const char *id)
{
    Changes changes = changes_new((CaromThing){CAROM_THING_SCENE}, 0);
    char *old = edit_id(edit->draft, edit->thing);
    if (old)
        g_hash_table_insert(changes.ids, old, g_strdup(id));
    apply(edit, changes);
    json_object_set_new(edit_object(edit->draft, edit->thing), "id", json_string(id));
}
