#include "scene/parts.h"

#include "physics/space.h"
#include "scene/allowed.h"
#include "scene/colours.h"
#include "scene/crowd.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

typedef struct {
    Node *root;
    CaromScene *scene;
    GHashTable *ends; /* id → CaromEnd */
} Parts;

typedef void (*ReadPart)(Parts *parts, Node *node);

static void read_each(Parts *parts, const char *key, guint most, ReadPart read)
{
    guint count = node_list(parts->root, key, most);
    for (guint i = 0; i < count && !parts->root->reader->error; i++) {
        Node node = node_item(parts->root, key, i);
        read(parts, &node);
        node_finish(&node);
    }
}

static void claim_id(Parts *parts, const Node *node, const char *key, const char *id, CaromEnd end)
{
    const CaromEnd *owner = g_hash_table_lookup(parts->ends, id);
    if (owner)
        node_fail(node, key, _("the id “%s” already belongs to %s[%u]; give each its own"), id,
                  owner->is_anchor ? "anchors" : "balls", owner->index);
    g_hash_table_insert(parts->ends, g_strdup(id), g_memdup2(&end, sizeof end));
}

/* Takes `id`; without one the ball is known by its index. */
static void name_ball(Parts *parts, const Node *node, char *id)
{
    guint index = parts->scene->ball_ids->len;
    char *name = id ? id : g_strdup_printf("%u", index);
    claim_id(parts, node, id ? "id" : NULL, name, (CaromEnd){FALSE, index});
    if (g_str_equal(name, "wall"))
        node_warn(node, "id", _("a table of impacts cannot tell this ball from a wall; give it another id"));
    g_ptr_array_add(parts->scene->ball_ids, name);
}

static CaromVec required_place(Node *node, const char *key)
{
    node_require(node, key);
    return node_vector(node, key, ALLOWED_PLACE, vec(0, 0));
}

static void read_wall(Parts *parts, Node *node)
{
    CaromWall wall;
    wall.from = required_place(node, "from");
    wall.to = required_place(node, "to");
    if (vec_distance(wall.from, wall.to) < ALLOWED_SIZE.least)
        node_fail(node, NULL, _("“from” and “to” are the same point; a wall needs a length"));
    g_array_append_val(parts->scene->model->walls, wall);
}

static void read_ball(Parts *parts, Node *node)
{
    static const char *const guides[] = {"none", "x", "y", NULL};
    CaromBall ball = carom_ball_new(parts->scene->model->balls->len);
    name_ball(parts, node, node_id(node, "id"));
    ball.position = required_place(node, "position");
    ball.velocity = node_vector(node, "velocity", ALLOWED_VELOCITY, ball.velocity);
    ball.radius = node_number(node, "radius", ALLOWED_SIZE, ball.radius);
    ball.mass = node_number(node, "mass", ALLOWED_MASS, ball.mass);
    ball.spin = node_number(node, "spin", ALLOWED_SPIN, ball.spin);
    ball.inertia = node_number(node, "inertia", ALLOWED_INERTIA, ball.inertia);
    ball.guide = (CaromGuide)node_choice(node, "guide", guides, CAROM_GUIDE_NONE);

    const char *colour = node_text(node, "color");
    if (colour && !carom_colour_parse(colour, &ball.colour))
        node_warn(node, "color", _("“%s” is not a known colour, and is ignored; write one as \"#3584e4\""),
                  colour);
    CaromVec along_rail = vec_times(ball.velocity, carom_ball_freedom(&ball));
    if (vec_distance(along_rail, ball.velocity) > 0)
        node_warn(node, "velocity", _("the part across the ball’s guide is ignored"));
    ball.velocity = along_rail;
    g_array_append_val(parts->scene->model->balls, ball);
}

static void read_anchor(Parts *parts, Node *node)
{
    static const char *const looks[] = {"handle", "target", NULL};
    CaromScene *scene = parts->scene;
    g_autofree char *id = node_id(node, "id");
    if (id)
        claim_id(parts, node, "id", id, (CaromEnd){TRUE, scene->model->anchors->len});
    CaromAnchor anchor = {.position = required_place(node, "position")};

    Node drive = node_object(node, "drive");
    if (drive.value) {
        anchor.amplitude = required_place(&drive, "amplitude");
        node_require(&drive, "frequency");
        anchor.frequency = node_number(&drive, "frequency", ALLOWED_FREQUENCY, 0);
        node_finish(&drive);
    }

    CaromAnchorRole role = {.look = (CaromAnchorLook)node_choice(node, "look", looks, CAROM_LOOK_HANDLE)};
    role.can_follow = node_get(node, "follows_pointer") != NULL;
    scene->controls.follows_pointer |= node_flag(node, "follows_pointer", FALSE);
    g_array_append_val(scene->model->anchors, anchor);
    g_array_append_val(scene->anchor_roles, role);
}

static CaromEnd read_end(Parts *parts, Node *node, const char *key)
{
    node_require(node, key);
    g_autofree char *id = node_id(node, key);
    const CaromEnd *end = id ? g_hash_table_lookup(parts->ends, id) : NULL;
    if (id && !end)
        node_fail(node, key, _("no ball or anchor has the id “%s”"), id);
    return end ? *end : (CaromEnd){FALSE, 0};
}

static void read_spring(Parts *parts, Node *node)
{
    static const char *const kinds[] = {"spring", "band", NULL};
    CaromSpring spring;
    spring.ends[0] = read_end(parts, node, "from");
    spring.ends[1] = read_end(parts, node, "to");
    spring.stiffness = node_number(node, "stiffness", ALLOWED_COUPLING, NAN);
    spring.rest_length = node_number(node, "rest_length", ALLOWED_LENGTH, 0);
    spring.damping = node_number(node, "damping", ALLOWED_COUPLING, 0);
    spring.kind = (CaromSpringKind)node_choice(node, "kind", kinds, CAROM_SPRING_COIL);
    if (spring.ends[0].is_anchor && spring.ends[1].is_anchor)
        node_fail(node, NULL, _("both ends are anchors; tie at least one to a ball"));
    if (spring.ends[0].is_anchor == spring.ends[1].is_anchor && spring.ends[0].index == spring.ends[1].index)
        node_fail(node, NULL, _("both ends are the same ball; tie one to something else"));
    g_array_append_val(parts->scene->model->springs, spring);
}

/* Returns TRUE if balls overlap and may be moved apart. */
static gboolean check_places(const Parts *parts, gboolean may_separate)
{
    CaromModel *model = parts->scene->model;
    g_autoptr(CaromSpace) space = carom_space_new(model, 0, INFINITY);
    g_autoptr(CaromSpace) empty = carom_space_new(model, 0, INFINITY);
    gboolean overlapping = FALSE;
    for (guint i = 0; i < model->balls->len && !parts->root->reader->error; i++) {
        Node node = node_item(parts->root, "balls", i);
        const CaromBall *ball = carom_model_ball(model, i);
        const char *id = g_ptr_array_index(parts->scene->ball_ids, i);
        /* One overlap is enough to report, and a stack of balls on one spot would take quadratic time. */
        CaromClash clash = carom_space_clash(overlapping ? empty : space, ball, TRUE);
        CaromNumberText depth = carom_number_rounded(vec_length(clash.exit), 3);
        carom_space_enter(space, i);

        if (!carom_settings_fit(&model->settings, ball->radius)) {
            node_fail(&node, "radius",
                      _("ball “%s” is larger than the box; make it smaller or the box larger"), id);
        } else if (clash.kind == CAROM_CLASH_BOX) {
            node_fail(&node, "position", _("ball “%s” is %s m outside the walls; move it into the box"), id,
                      depth.text);
        } else if (clash.kind != CAROM_CLASH_NONE) {
            g_autofree char *other =
                clash.kind == CAROM_CLASH_WALL
                    ? g_strdup_printf("walls[%u]", clash.other)
                    : g_strdup_printf(_("ball “%s” (balls[%u])"),
                                      (char *)g_ptr_array_index(parts->scene->ball_ids, clash.other),
                                      clash.other);
            if (!may_separate)
                node_fail(&node, "position", _("ball “%s” overlaps %s by %s m; move them apart"), id, other,
                          depth.text);
            else if (!overlapping)
                node_warn(&node, "position",
                          _("ball “%s” overlapped %s, so overlapping balls were moved apart"), id, other);
            overlapping = TRUE;
        }
    }
    return overlapping && !parts->root->reader->error;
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

static void read_crowd(Parts *parts)
{
    CaromModel *model = parts->scene->model;
    Node node = node_object(parts->root, "crowd");
    if (!node.value)
        return;
    node_require(&node, "count");
    CaromCrowd crowd;
    crowd.count = node_count(&node, "count", ALLOWED_COUNT, 0);
    crowd.radius = node_number(&node, "radius", ALLOWED_SIZE, 0.05);
    crowd.mass = node_number(&node, "mass", ALLOWED_MASS, 0.1);
    crowd.speed = node_number(&node, "speed", ALLOWED_SPEED, 1);
    crowd.seed = node_count(&node, "seed", ALLOWED_SEED, 1);
    node_finish(&node);
    if (model->balls->len + crowd.count > CAROM_MOST_BALLS)
        node_fail(&node, "count", _("this makes %u balls in all, and the limit is %u"),
                  model->balls->len + crowd.count, CAROM_MOST_BALLS);
    if (node.reader->error)
        return;

    guint added = carom_settings_fit(&model->settings, crowd.radius) ? carom_crowd_add(model, &crowd) : 0;
    if (added < crowd.count)
        node_fail(&node, "count", _("%u balls of this radius do not fit; there is room for %u"), crowd.count,
                  added);
    for (guint i = 0; i < added; i++)
        name_ball(parts, &node, NULL);
}

void parts_read(Node *root, CaromScene *scene, gboolean separate)
{
    g_autoptr(GHashTable) ends = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Parts parts = {root, scene, ends};
    read_each(&parts, "walls", CAROM_MOST_WALLS, read_wall);
    read_each(&parts, "balls", CAROM_MOST_BALLS, read_ball);
    if (check_places(&parts, separate) && (overfills(scene->model) || !carom_model_separate(scene->model)))
        node_fail(root, "balls", _("the balls overlap, and there is no room to move them apart"));
    read_crowd(&parts);
    read_each(&parts, "anchors", CAROM_MOST_ANCHORS, read_anchor);
    read_each(&parts, "springs", CAROM_MOST_SPRINGS, read_spring);
}
