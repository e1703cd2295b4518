#include "scene/read/places.h"

#include "physics/placing/bars.h"
#include "scene/json/paths.h"
#include "scene/read/things.h"

#include <glib/gi18n.h>

static char *name_obstacle(const CaromScene *scene, CaromClash clash)
{
    static const char *const lists[] = {[CAROM_CLASH_WALL] = "walls",
                                        [CAROM_CLASH_PULLEY] = "pulleys",
                                        [CAROM_CLASH_TRACK] = "tracks",
                                        [CAROM_CLASH_BAR] = "bars"};
    return clash.kind != CAROM_CLASH_BALL
               ? g_strdup_printf("%s[%u]", lists[clash.kind], clash.other)
               : g_strdup_printf(_("ball “%s” (balls[%u])"),
                                 (char *)g_ptr_array_index(scene->ids[CAROM_KIND_BALL], clash.other),
                                 clash.other);
}

/* Bars are never moved apart, since nothing says which way they should turn. */
static void check_bars(const CaromParsing *parsing)
{
    const CaromScene *scene = parsing->scene;
    for (guint i = 0; i < scene->model->bars->len && !parsing->root->reader->error; i++) {
        CaromClash clash = carom_model_bar_clash(scene->model, i);
        if (clash.kind == CAROM_CLASH_NONE)
            continue;
        Node node = node_item(parsing->root, "bars", i);
        g_autofree char *name = carom_scene_name(scene, (CaromThing){CAROM_KIND_BAR, i});
        g_autofree char *other = clash.kind == CAROM_CLASH_BOX ? NULL : name_obstacle(scene, clash);
        if (other)
            node_fail(&node, NULL, _("“%s” overlaps %s; move them apart"), name, other);
        else
            node_fail(&node, NULL, _("“%s” is %s m outside the walls; move it into the box"), name,
                      carom_number_plain(vec_length(clash.exit), 3).text);
    }
}

static gboolean find_body(const CaromParsing *parsing, const json_t *object, const CaromProperty *key,
                          CaromEnd *end)
{
    g_autofree char *id = carom_json_text(json_object_get(object, key->key));
    CaromThing thing = things_owner(parsing, id);
    *end = carom_thing_as_end(thing);
    return carom_kind(thing.kind)->is_body;
}

/* Joined bodies may overlap, but what joins them is read only once they are placed. Until then, welds stand
 * in. */
static void foresee_joins(const CaromParsing *parsing, CaromKindId kind)
{
    const CaromProperty *first = carom_kind_next_end(kind, NULL);
    const CaromProperty *second = first ? carom_kind_next_end(kind, first) : NULL;
    if (!second || first->type != CAROM_TYPE_BODY ||
        carom_kind(kind)->version > parsing->root->reader->version)
        return;
    const json_t *list = json_object_get(parsing->root->value, carom_kind(kind)->list);
    for (gsize i = 0; i < MIN(json_array_size(list), carom_kind(kind)->most); i++) {
        CaromJoint weld = {.kind = CAROM_JOINT_WELD};
        if (!find_body(parsing, json_array_get(list, i), first, &weld.ends[0]) ||
            !find_body(parsing, json_array_get(list, i), second, &weld.ends[1]) ||
            carom_thing_equal(carom_thing_of_end(weld.ends[0]), carom_thing_of_end(weld.ends[1])))
            continue;
        carom_joint_lay(parsing->scene->model, &weld, TRUE);
        g_array_append_val(parsing->scene->model->sticks, weld);
    }
}

/* Returns TRUE if balls overlap and may be moved apart. */
static gboolean check_places(const CaromParsing *parsing)
{
    CaromModel *model = parsing->scene->model;
    g_autoptr(CaromSpace) space = carom_space_new(model, 0, INFINITY);
    g_autoptr(CaromSpace) empty = carom_space_new(model, 0, INFINITY);
    gboolean overlapping = FALSE;
    for (guint i = 0; i < model->balls->len && !parsing->root->reader->error; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        const char *id = g_ptr_array_index(parsing->scene->ids[CAROM_KIND_BALL], i);
        /* One overlap is enough to report, and a stack of balls on one spot would take quadratic time. */
        CaromClash clash = carom_space_clash(overlapping ? empty : space, ball, TRUE);
        carom_space_enter(space, i);
        gboolean fits = carom_settings_fit(&model->settings, ball->radius);
        if (fits && clash.kind == CAROM_CLASH_NONE)
            continue;

        Node node = node_item(parsing->root, "balls", i);
        CaromNumberText depth = carom_number_plain(vec_length(clash.exit), 3);
        if (!fits) {
            node_fail(&node, "radius",
                      _("ball “%s” is larger than the box; make it smaller or the box larger"), id);
        } else if (clash.kind == CAROM_CLASH_BOX) {
            node_fail(&node, "position", _("ball “%s” is %s m outside the walls; move it into the box"), id,
                      depth.text);
        } else {
            g_autofree char *other = name_obstacle(parsing->scene, clash);
            if (!parsing->separates)
                node_fail(&node, "position", _("ball “%s” overlaps %s by %s m; move them apart"), id, other,
                          depth.text);
            else if (!overlapping)
                node_warn(&node, "position",
                          _("ball “%s” overlapped %s, so overlapping balls were moved apart"), id, other);
            overlapping = TRUE;
        }
    }
    return overlapping && !parsing->root->reader->error;
}

/* Whether the balls' solid cores have more area than a closed box, so that no search for room can succeed. */
static gboolean overfills(const CaromModel *model)
{
    const CaromSettings *settings = &model->settings;
    double area = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        double radius = carom_model_ball(model, i)->radius;
        area += G_PI * squared(radius - carom_settings_give(settings, radius));
    }
    return settings->edges[CAROM_X] != CAROM_EDGE_OPEN && settings->edges[CAROM_Y] != CAROM_EDGE_OPEN &&
           area > settings->size.x * settings->size.y;
}

static void add_crowd(CaromParsing *parsing)
{
    CaromModel *model = parsing->scene->model;
    const CaromCrowd *crowd = &parsing->scene->crowd;
    Node node = node_object(parsing->root, "crowd");
    if (model->balls->len + crowd->count > CAROM_MOST_BALLS)
        node_fail(&node, "count", _("this makes %u balls in all, and the limit is %u"),
                  model->balls->len + crowd->count, CAROM_MOST_BALLS);
    if (!node.value || node.reader->error)
        return;
    guint added = carom_settings_fit(&model->settings, crowd->radius) ? carom_crowd_add(model, crowd) : 0;
    if (added < crowd->count)
        node_fail(&node, "count", _("%u balls of this radius do not fit; there is room for %u"), crowd->count,
                  added);
    for (guint i = 0; i < added; i++)
        things_name(parsing, &node, CAROM_KIND_BALL, NULL);
}

void places_settle(CaromParsing *parsing)
{
    CaromScene *scene = parsing->scene;
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        foresee_joins(parsing, kind);
    check_bars(parsing);
    scene->was_separated = check_places(parsing);
    if (scene->was_separated && (overfills(scene->model) || !carom_model_separate(scene->model)))
        node_fail(parsing->root, "balls", _("the balls overlap, and there is no room to move them apart"));
    g_array_set_size(scene->model->sticks, 0);
    add_crowd(parsing);
}
