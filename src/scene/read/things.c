#include "scene/read/things.h"

#include "scene/draft/draft.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_CHOICES = 12 };

CaromThing things_owner(const CaromParsing *parsing, const char *id)
{
    guint code = id ? GPOINTER_TO_UINT(g_hash_table_lookup(parsing->owners, id)) : 0;
    return (CaromThing){code % CAROM_KINDS, code / CAROM_KINDS};
}

/* printf would take a tenth of the time that a crowd takes to read. */
static char *keep_digits(GStringChunk *texts, guint number)
{
    char digits[sizeof "4294967295"] = "";
    char *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return g_string_chunk_insert(texts, first);
}

void things_name(CaromParsing *parsing, const Node *node, CaromKindId kind, const char *id)
{
    CaromScene *scene = parsing->scene;
    guint index = scene->ids[kind]->len;
    char *name = id                             ? g_string_chunk_insert(scene->texts, id)
                 : carom_kind(kind)->goes_by_id ? keep_digits(scene->texts, index)
                                                : NULL;
    g_ptr_array_add(scene->ids[kind], name);
    CaromThing owner = things_owner(parsing, name);
    if (owner.kind != CAROM_KIND_SCENE)
        node_fail(node, id ? "id" : NULL, _("the id “%s” already belongs to %s[%u]; give each its own"), name,
                  carom_kind(owner.kind)->list, owner.index);
    if (name)
        g_hash_table_insert(parsing->owners, name, GUINT_TO_POINTER(index * CAROM_KINDS + kind));
}

static void read_end(const CaromParsing *parsing, Node *node, const char *key, CaromType type, CaromEnd *end)
{
    g_autofree char *id = node_id(node, key);
    CaromThing thing = things_owner(parsing, id);
    if (type == CAROM_TYPE_BODY ? carom_kind(thing.kind)->is_body : carom_kind(thing.kind)->is_end)
        *end = carom_thing_as_end(thing);
    else if (id && type == CAROM_TYPE_BODY)
        node_fail(node, key, _("no ball or bar has the id “%s”"), id);
    else if (id)
        node_fail(node, key, _("no ball or anchor has the id “%s”"), id);
}

static void read_bends(const CaromParsing *parsing, Node *node, const char *key, CaromEnd *bends,
                       guint *count)
{
    guint given = node_list(node, key, CAROM_MOST_BENDS);
    for (*count = 0; *count < given; ++*count) {
        Node place = {node->reader, node, key, (int)*count};
        g_autofree char *id = carom_json_text(json_array_get(node_get(node, key), *count));
        CaromThing thing = things_owner(parsing, id);
        if (carom_kind_takes_strings(thing.kind))
            bends[*count] = carom_thing_as_end(thing);
        else if (id)
            node_fail(&place, NULL, _("no pulley, anchor or ball has the id “%s”"), id);
        else
            node_fail(&place, NULL, _("this must be the id of a pulley, an anchor or a ball"));
    }
}

static int read_choice(Node *node, const char *key, const CaromChoice *choices)
{
    const char *words[MOST_CHOICES + 1] = {NULL};
    int first = choices[0].word ? 0 : 1;
    for (int i = 0; i < MOST_CHOICES && choices[first + i].label; i++)
        words[i] = choices[first + i].word;
    int choice = first + node_choice(node, key, words, -first);
    if (choices[choice].version > node->reader->version)
        node_fail(node, key, _("“%s” needs version %u of the format; change “carom” to that"),
                  choices[choice].word, choices[choice].version);
    return choice;
}

static double read_number(Node *node, const char *key, const CaromProperty *property)
{
    switch (property->type) {
    case CAROM_TYPE_WHOLE:
        return node_count(node, key, property->allowed, 0);
    case CAROM_TYPE_X:
    case CAROM_TYPE_Y:
        return vec_on(node_vector(node, key, property->allowed, vec(0, 0)), carom_property_axis(property));
    case CAROM_TYPE_FLAG:
        return node_flag(node, key, FALSE);
    case CAROM_TYPE_OPTIONAL_FLAG:
        return node_flag(node, key, FALSE) ? 2 : 1;
    case CAROM_TYPE_CHOICE:
        return read_choice(node, key, property->choices);
    default:
        return node_number(node, key, property->allowed, 0);
    }
}

static gpointer home_of(const CaromScene *scene, CaromThing thing, const CaromProperty *property)
{
    return property->home == CAROM_IN_MODEL    ? carom_model_item(scene->model, thing)
           : property->home == CAROM_IN_EXTRAS ? carom_scene_extras(scene, thing)
                                               : NULL;
}

/* The defaults are in place already. */
static void read_value(CaromParsing *parsing, Node *node, const char *key, CaromThing thing,
                       const CaromProperty *property)
{
    gpointer home = home_of(parsing->scene, thing, property);
    gboolean is_given = node_get_since(node, key, property->version) != NULL;
    if (property->type == CAROM_TYPE_ID) {
        g_autofree char *id = is_given ? node_id(node, key) : NULL;
        things_name(parsing, node, thing.kind, id);
    } else if (!is_given || property->type == CAROM_TYPE_LIST) {
        if (!is_given && property->is_required && node->value)
            node_require(node, key);
        if (carom_property_is_end(property) && !property->is_required)
            G_STRUCT_MEMBER(CaromEnd, home, property->offset).is_fixed = TRUE;
        if (property->fallback_for)
            carom_property_store(property, home, property->fallback_for(home));
    } else if (carom_property_is_end(property)) {
        read_end(parsing, node, key, property->type, G_STRUCT_MEMBER_P(home, property->offset));
    } else if (property->type == CAROM_TYPE_BENDS) {
        read_bends(parsing, node, key, G_STRUCT_MEMBER_P(home, property->offset),
                   G_STRUCT_MEMBER_P(home, property->count_offset));
    } else if (carom_property_is_text(property)) {
        const char *text = node_text(node, key);
        if (text && home)
            G_STRUCT_MEMBER(const char *, home, property->offset) =
                g_string_chunk_insert(parsing->scene->texts, text);
    } else {
        double number = read_number(node, key, property);
        if (home)
            carom_property_store(property, home, number * carom_property_factor(property));
    }
}

static gboolean is_within(const CaromProperty *property, const CaromProperty *object)
{
    return property->key && (!object || (g_str_has_prefix(property->key, object->key) &&
                                         property->key[strlen(object->key)] == '.'));
}

/* Reads the members of an object, or with NULL all the properties. Returns the row after them. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the tables go.
static const CaromProperty *read_members(CaromParsing *parsing, Node *node, CaromThing thing,
                                         const CaromProperty *object)
{
    const CaromProperty *property = object ? object + 1 : carom_kind(thing.kind)->properties;
    while (is_within(property, object)) {
        const char *key = property->key + (object ? strlen(object->key) + 1 : 0);
        if (property->type != CAROM_TYPE_OBJECT) {
            if (property->home != CAROM_WORKED_OUT)
                read_value(parsing, node, key, thing, property);
            property++;
        } else if (property->is_spread && !json_is_object(node_get(node, key))) {
            for (const CaromProperty *whole = property++; is_within(property, whole); property++)
                read_value(parsing, node, key, thing, property);
        } else {
            Node inner = node_get_since(node, key, property->version) ? node_object(node, key)
                                                                      : (Node){node->reader, node, key, -1};
            if (property->home != CAROM_IN_FILE)
                carom_property_store(property, home_of(parsing->scene, thing, property), inner.value != NULL);
            property = read_members(parsing, &inner, thing, property);
            node_finish(&inner);
        }
    }
    return property;
}

static void check_route(const CaromScene *scene, const Node *node, CaromThing thing)
{
    CaromRoute route = carom_model_route(scene->model, thing);
    gboolean has_ball = route.count == 0;
    for (guint i = 0; i < route.count; i++)
        has_ball |= carom_end_is_body(route.points[i]);
    if (!has_ball)
        node_fail(node, NULL, _("both ends are anchors; tie at least one to a ball"));
    for (guint i = 1; i < route.count && !node->reader->error; i++) {
        CaromThing point = carom_thing_of_end(route.points[i]);
        if (!carom_thing_equal(point, carom_thing_of_end(route.points[i - 1])))
            continue;
        g_autofree char *id = carom_scene_id(scene, point);
        if (route.count == 2)
            node_fail(node, NULL, _("both ends are the same ball; tie one to something else"));
        else
            node_fail(node, carom_kind_bends(thing.kind)->key,
                      _("it runs from “%s” straight back to “%s”; leave one out"), id, id);
    }
}

/* From where the file puts the body, so that a point goes with a ball that is moved apart from another. */
static void measure_from_bodies(const CaromParsing *parsing, const Node *node, CaromThing thing)
{
    const CaromModel *model = parsing->scene->model;
    const json_t *draft = parsing->root->value;
    for (const CaromProperty *point = carom_kind(thing.kind)->properties; point->key; point++) {
        if (!point->carrier || !carom_draft_value(draft, thing, point))
            continue;
        CaromThing body = carom_thing_of_end(
            carom_model_end(model, thing, carom_kind_property(thing.kind, point->carrier)));
        CaromVec centre = carom_draft_thing(draft, body) ? carom_draft_position(draft, body)
                                                         : carom_thing_position(model, body);
        double *arm = G_STRUCT_MEMBER_P(carom_model_item(model, thing), point->offset);
        *arm -= vec_on(centre, carom_property_axis(point));
        if (*arm != 0 && !carom_kind(body.kind)->is_body)
            node_fail(node, point->key, _("this end is at an anchor; move the anchor instead"));
        /* The model keeps it as it would be at an angle of 0. */
        CaromVec *whole =
            G_STRUCT_MEMBER_P(carom_model_item(model, thing), (point - carom_property_axis(point))->offset);
        if (point->type == CAROM_TYPE_Y && body.kind == CAROM_KIND_BAR)
            *whole = vec_turn(*whole, -carom_model_end_ball(model, carom_thing_as_end(body))->angle);
    }
}

static void read_item(CaromParsing *parsing, Node *node, CaromThing thing, gboolean has_ends)
{
    const CaromKind *kind = carom_kind(thing.kind);
    CaromScene *scene = parsing->scene;
    g_array_set_size(carom_model_list(scene->model, thing.kind), thing.index + 1);
    gpointer item = memset(carom_model_item(scene->model, thing), 0, kind->item_size);
    carom_kind_set_defaults(thing.kind, CAROM_IN_MODEL, item);
    if (kind->has_serial)
        G_STRUCT_MEMBER(guint, item, kind->serial_offset) = thing.index;
    if (kind->extras_size > 0) {
        g_array_set_size(scene->extras[thing.kind], thing.index + 1);
        carom_kind_set_defaults(thing.kind, CAROM_IN_EXTRAS, carom_scene_extras(scene, thing));
    }

    read_members(parsing, node, thing, NULL);
    if (has_ends)
        check_route(scene, node, thing);
    if (node->reader->error)
        return;
    if (has_ends)
        measure_from_bodies(parsing, node, thing);
    if (kind->finish)
        kind->finish(parsing, node, thing.index);
    node_finish(node);
}

static void read_lists(CaromParsing *parsing, gboolean with_ends)
{
    Node *root = parsing->root;
    for (CaromKindId id = CAROM_FIRST_LISTED; id < CAROM_KINDS; id++) {
        const CaromKind *kind = carom_kind(id);
        if (carom_kind_has_ends(id) != with_ends || !node_get_since(root, kind->list, kind->version))
            continue;
        parsing->scene->listed[id] = node_list(root, kind->list, kind->most);
        for (guint i = 0; i < parsing->scene->listed[id] && !root->reader->error; i++) {
            Node node = node_item(root, kind->list, i);
            read_item(parsing, &node, (CaromThing){id, i}, with_ends);
        }
    }
    for (CaromKindId id = CAROM_FIRST_LISTED; id < CAROM_KINDS && !root->reader->error; id++)
        if (carom_kind_has_ends(id) == with_ends && carom_kind(id)->arrange)
            carom_kind(id)->arrange(parsing);
}

void things_read(Node *root, CaromScene *scene, gboolean separates)
{
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    CaromParsing parsing = {root, scene, separates, owners};
    read_members(&parsing, root, CAROM_WHOLE_SCENE, NULL);
    read_lists(&parsing, FALSE);
    read_lists(&parsing, TRUE);
    if (root->reader->error)
        return;
    carom_kind(CAROM_KIND_SCENE)->finish(&parsing, root, 0);

    CaromThing culprit = CAROM_WHOLE_SCENE;
    g_autofree char *complaint = carom_scene_complain(scene, scene->model, &culprit);
    Node place = {root->reader, root, carom_kind(culprit.kind)->list, (int)culprit.index};
    if (complaint)
        node_fail(&place, NULL, "%s", complaint);
}

gboolean things_find(Node *node, const char *key, const CaromScene *scene, CaromThing *thing)
{
    if (!carom_kind(thing->kind)->goes_by_id) {
        thing->index = node_count(node, key, (CaromRange){0, CAROM_NO_PLACE}, 0);
        return thing->index < carom_model_count(scene->model, thing->kind);
    }
    g_autofree char *id = node_id(node, key);
    return id && g_ptr_array_find_with_equal_func(scene->ids[thing->kind], id, g_str_equal, &thing->index);
}

gboolean things_find_subject(Node *node, const CaromScene *scene, gboolean is_measured, CaromThing *thing)
{
    gboolean is_there = TRUE;
    *thing = CAROM_WHOLE_SCENE;
    for (CaromKindId id = CAROM_FIRST_LISTED; id < CAROM_KINDS; id++) {
        const CaromKind *kind = carom_kind(id);
        if ((is_measured && !kind->measures) || !node_get_since(node, kind->key, kind->version))
            continue;
        if (thing->kind != CAROM_KIND_SCENE)
            node_fail(node, NULL, _("give “%s” or “%s”, not both"), carom_kind(thing->kind)->key, kind->key);
        thing->kind = id;
        is_there = things_find(node, kind->key, scene, thing);
    }
    return is_there;
}

CaromQuantityId things_read_quantity(Node *node, CaromKindId subject)
{
    const char *keys[CAROM_QUANTITIES + 1] = {NULL};
    for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++)
        keys[id] = carom_quantity(id)->key;
    node_require(node, "quantity");
    CaromQuantityId id = (CaromQuantityId)node_choice(node, "quantity", keys, CAROM_TIME);
    if (carom_kind_measure(subject, id))
        return id;
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (carom_kind_measure(kind, id))
            node_fail(node, "quantity", _("“%s” is measured on one thing; name it with “%s”"), keys[id],
                      carom_kind(kind)->key);
    node_fail(node, "quantity", _("“%s” belongs to the whole scene; leave out “%s”"), keys[id],
              carom_kind(subject)->key);
    return id;
}

const CaromProperty *things_read_setting(Node *node, CaromKindId kind,
                                         gboolean (*suits)(const CaromProperty *))
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (const CaromProperty *property = carom_kind(kind)->properties; property->key; property++)
        if (suits(property))
            g_ptr_array_add(paths, g_strdup(carom_property_path(property).text));
    if (paths->len == 0) {
        node_fail(node, "setting", _("this thing has no settings"));
        return NULL;
    }
    return carom_kind_property(
        kind, paths->pdata[node_choice(node, "setting", (const char *const *)paths->pdata, 0)]);
}

const char *things_read_label(Node *node, const char *key, GStringChunk *texts)
{
    const char *text = node_text(node, key);
    if (text && g_utf8_strlen(text, -1) > CAROM_MOST_LABEL_CHARACTERS)
        node_fail(node, key, _("this is longer than the limit of %d characters"),
                  CAROM_MOST_LABEL_CHARACTERS);
    return text && *text ? g_string_chunk_insert(texts, text) : NULL;
}
