#include "support/invent.h"

#include "physics/placing/space.h"
#include "scene/crowd.h"
#include "support/scenes.h"

typedef struct {
    GRand *rand;
    Ingredients ingredients;
    GString *text;
} Inventor;

static double between(const Inventor *inventor, double least, double most)
{
    return g_rand_double_range(inventor->rand, least, most);
}

static guint below(const Inventor *inventor, guint end)
{
    return (guint)g_rand_int_range(inventor->rand, 0, (gint32)end);
}

static gboolean uses(const Inventor *inventor, Ingredients ingredient, double chance)
{
    return between(inventor, 0, 1) < chance && (inventor->ingredients & ingredient) != 0;
}

/* C leaves the order of a call's arguments open, so each random number is drawn in a call of its own. */
static void add_number(const Inventor *inventor, const char *key, double value)
{
    g_string_append_printf(inventor->text, "'%s': %.17g, ", key, value);
}

static void add_vector(const Inventor *inventor, const char *key, CaromVec value)
{
    g_string_append_printf(inventor->text, "'%s': [%.17g, %.17g], ", key, value.x, value.y);
}

static void close_with(const Inventor *inventor, const char *bracket)
{
    if (g_str_has_suffix(inventor->text->str, ", "))
        g_string_truncate(inventor->text, inventor->text->len - 2);
    g_string_append(inventor->text, bracket);
}

static CaromVec somewhere(const Inventor *inventor, CaromVec size)
{
    double x = between(inventor, 0, size.x);
    return vec(x, between(inventor, 0, size.y));
}

static CaromVec heading(const Inventor *inventor, double longest)
{
    double length = between(inventor, 0, longest);
    return vec_polar(length, between(inventor, 0, 2 * G_PI));
}

static double elasticity(const Inventor *inventor)
{
    return uses(inventor, WITH_LOSSES, 0.75) ? greater(between(inventor, -0.15, 1), 0) : 1;
}

static void invent_settings(const Inventor *inventor)
{
    g_string_append(inventor->text, "'box': {");
    add_number(inventor, "width", between(inventor, 1, 3));
    add_number(inventor, "height", between(inventor, 1, 3));
    const char *across = uses(inventor, WITH_WRAPPING, 0.2) ? "wrap"
                         : uses(inventor, WITH_BOX, 1)      ? "walls"
                                                            : "open";
    const char *down = uses(inventor, WITH_WRAPPING, 0.1) ? "wrap"
                       : uses(inventor, WITH_BOX, 1)      ? "walls"
                                                          : "open";
    g_string_append_printf(inventor->text, "'edges': {'x': '%s', 'y': '%s'}}, ", across, down);
    if (uses(inventor, WITH_GRAVITY, 0.75))
        add_number(inventor, "gravity", between(inventor, 1, 12));
    add_number(inventor, "elasticity", elasticity(inventor));
    if (uses(inventor, WITH_LOSSES, 0.3))
        add_number(inventor, "wall_elasticity", elasticity(inventor));
    if (uses(inventor, WITH_FRICTION, 0.5))
        add_number(inventor, "friction", between(inventor, 0.02, 1));
    if (uses(inventor, WITH_DRAG, 0.3))
        add_number(inventor, "drag", between(inventor, 0, 1));
    if (uses(inventor, WITH_DRAG, 0.15))
        add_number(inventor, "quadratic_drag", between(inventor, 0, 0.3));
    if (uses(inventor, WITH_SOFTNESS, 0.2)) {
        g_string_append(inventor->text, "'contact': 'soft', ");
        add_number(inventor, "contact_stiffness", pow(10, between(inventor, 2.5, 4.5)));
    }
}

static void invent_walls(const Inventor *inventor, CaromVec size)
{
    guint count = uses(inventor, WITH_WALLS, 0.4) ? 1 + below(inventor, 3) : 0;
    CaromVec end = somewhere(inventor, size);
    g_string_append(inventor->text, "'walls': [");
    for (guint i = 0; i < count; i++) {
        g_string_append(inventor->text, "{");
        add_vector(inventor, "from", uses(inventor, WITH_WALLS, 0.5) ? end : somewhere(inventor, size));
        end = somewhere(inventor, size);
        add_vector(inventor, "to", end);
        close_with(inventor, "}, ");
    }
    close_with(inventor, "], ");
}

static void write_ball(const Inventor *inventor, const CaromBall *ball, gboolean still)
{
    g_string_append(inventor->text, "{");
    add_vector(inventor, "position", ball->position);
    add_number(inventor, "radius", ball->radius);
    add_number(inventor, "mass", pow(10, between(inventor, -0.7, 0.7)));
    add_number(inventor, "inertia", between(inventor, 0.3, 1));
    CaromVec freedom = vec(1, 1);
    if (uses(inventor, WITH_RAILS, 0.08)) {
        CaromAxis axis = (CaromAxis)below(inventor, CAROM_AXES);
        g_string_append_printf(inventor->text, "'guide': '%c', ", "xy"[axis]);
        freedom = vec_along(axis, 1);
    }
    if (!still) {
        add_vector(inventor, "velocity", vec_times(heading(inventor, 3), freedom));
        add_number(inventor, "spin", between(inventor, -1, 1) / ball->radius);
    }
    close_with(inventor, "}, ");
}

/* Returns how many there was room for. */
static guint invent_balls(const Inventor *inventor, CaromModel *model, guint most)
{
    CaromVec size = model->settings.size;
    guint count = 1 + below(inventor, most);
    gboolean mixed = uses(inventor, WITH_MIXED_SIZES, 0.15);
    double largest = lesser(0.24, sqrt(0.15 * size.x * size.y / count));
    g_autoptr(CaromSpace) space = carom_space_new(model, count, largest / 10);
    g_string_append(inventor->text, "'balls': [");
    for (guint i = 0; i < count; i++) {
        CaromBall ball = carom_ball_new(model->balls->len);
        ball.radius = largest * pow(10, between(inventor, mixed ? -2 : -0.4, 0));
        if (!carom_space_scatter(space, &ball, inventor->rand))
            continue;
        CaromBall lying = ball;
        lying.position.y = ball.radius;
        gboolean lies = uses(inventor, WITH_RESTING, 0.2) &&
                        carom_space_clash(space, &lying, FALSE).kind == CAROM_CLASH_NONE;
        carom_space_add(space, lies ? &lying : &ball);
        write_ball(inventor, lies ? &lying : &ball, lies);
    }
    close_with(inventor, "], ");
    return model->balls->len;
}

static guint invent_anchors(const Inventor *inventor, CaromVec size)
{
    guint count = uses(inventor, WITH_ANCHORS, 0.7) ? 1 + below(inventor, 2) : 0;
    g_string_append(inventor->text, "'anchors': [");
    for (guint i = 0; i < count; i++) {
        g_string_append_printf(inventor->text, "{'id': 'anchor %u', ", i);
        add_vector(inventor, "position", somewhere(inventor, size));
        if (uses(inventor, WITH_ANCHORS, 0.25)) {
            g_string_append(inventor->text, "'drive': {");
            add_vector(inventor, "amplitude", heading(inventor, 0.2));
            add_number(inventor, "frequency", between(inventor, 0.2, 2));
            close_with(inventor, "}, ");
        }
        close_with(inventor, "}, ");
    }
    close_with(inventor, "], ");
    return count;
}

static void invent_springs(const Inventor *inventor, guint balls, guint anchors)
{
    guint count = balls + anchors > 1 && balls > 0 ? 1 + below(inventor, MIN(balls, 5)) : 0;
    g_string_append(inventor->text, "'springs': [");
    for (guint i = 0; i < count; i++) {
        guint from = below(inventor, balls);
        guint to = (from + 1 + below(inventor, balls + anchors - 1)) % (balls + anchors);
        g_string_append_printf(inventor->text, "{'from': '%u', 'to': '%s%u', ", from,
                               to < balls ? "" : "anchor ", to < balls ? to : to - balls);
        if (uses(inventor, WITH_SPRINGS, 0.7))
            add_number(inventor, "stiffness", pow(10, between(inventor, 0.5, 2)));
        add_number(inventor, "rest_length", greater(between(inventor, -0.3, 1.2), 0));
        if (uses(inventor, WITH_DRAG, 0.3))
            add_number(inventor, "damping", between(inventor, 0, 2));
        if (uses(inventor, WITH_SPRINGS, 0.3))
            g_string_append(inventor->text, "'kind': 'band', ");
        close_with(inventor, "}, ");
    }
    close_with(inventor, "], ");
}

CaromScene *invent_scene(guint32 seed, Ingredients ingredients, guint most_balls)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new(NULL);
    Inventor inventor = {rand, ingredients, text};
    invent_settings(&inventor);
    g_autoptr(CaromScene) box = scene_from("%s'balls': []", text->str);
    CaromVec size = box->model->settings.size;
    invent_walls(&inventor, size);
    g_autoptr(CaromScene) room = scene_from("%s'balls': []", text->str);
    guint balls = invent_balls(&inventor, room->model, most_balls);
    if (uses(&inventor, WITH_SPRINGS, 0.5))
        invent_springs(&inventor, balls, invent_anchors(&inventor, size));
    close_with(&inventor, "");

    if (g_getenv("CAROM_SEED")) {
        g_autofree char *file = scene_text("%s", text->str);
        g_test_message("%s", file);
    }
    g_test_message("seed %u", seed);
    return scene_from("%s", text->str);
}
