/* Walls and ramps. */
#include "physics/placing/space.h"
#include "scene/draft/values.h"
#include "scene/edit/snap.h"
#include "scene/kinds/surface.h"

#include <glib/gi18n.h>

static void write_ends(json_t *object, CaromWall wall)
{
    carom_json_set_vector(object, "from", wall.from);
    carom_json_set_vector(object, "to", wall.to);
}

static CaromVec normal_of(const CaromWall *wall)
{
    return vec_scale(vec_perp(vec_sub(wall->to, wall->from)), 1 / vec_distance(wall->from, wall->to));
}

/* Balls that lie on the wall stay on it. `is_swapped` if its two ends have changed names. */
static void put_wall(CaromEdit *edit, CaromWall wall, gboolean is_swapped)
{
    const CaromModel *model = edit->scene->model;
    const CaromWall *old = carom_model_wall(model, edit->thing.index);
    write_ends(edit_object(edit), wall);
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_KIND_BALL); i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        double share = carom_wall_share(old, ball->position);
        double height = vec_dot(vec_sub(ball->position, old->from), normal_of(old));
        if (share < 0 || share > 1 || fabs(fabs(height) / ball->radius - 1) > CAROM_OVERLAP_TOLERANCE)
            continue;
        CaromVec foot = vec_step(wall.from, vec_sub(wall.to, wall.from), is_swapped ? 1 - share : share);
        CaromVec place = vec_step(foot, normal_of(&wall), copysign(ball->radius, height));
        if (isfinite(vec_bound(place)))
            carom_draft_move(edit->draft, (CaromThing){CAROM_KIND_BALL, i}, snap_tidy_vector(place));
    }
}

static CaromVec rightwards(const CaromWall *wall)
{
    CaromVec along = vec_sub(wall->to, wall->from);
    return along.x < 0 || (along.x == 0 && along.y < 0) ? vec_scale(along, -1) : along;
}

/* It turns about its lower end, or its second if it is level, so that a ramp stays on the floor. */
static void reshape(CaromEdit *edit, CaromVec along)
{
    const CaromWall *wall = edit_item(edit);
    gboolean runs_right = vec_dot(vec_sub(wall->to, wall->from), rightwards(wall)) > 0;
    CaromVec left = runs_right ? wall->from : wall->to;
    CaromVec right = runs_right ? wall->to : wall->from;
    along = snap_tidy_vector(along);
    along = vec_scale(along, along.x < 0 ? -1 : 1);
    gboolean left_is_lower = left.y < right.y || (left.y == right.y && !runs_right);
    CaromVec pivot = left_is_lower ? left : right;
    gboolean pivot_is_left = along.y == 0 ? left_is_lower : along.y > 0;
    left = pivot_is_left ? pivot : snap_tidy_vector(vec_sub(pivot, along));
    right = pivot_is_left ? snap_tidy_vector(vec_add(pivot, along)) : pivot;
    put_wall(edit, runs_right ? (CaromWall){left, right} : (CaromWall){right, left},
             pivot_is_left != left_is_lower);
}

static double get_length(const CaromModel *model, guint index)
{
    return vec_length(rightwards(carom_model_wall(model, index)));
}

static void set_length(CaromEdit *edit, const CaromProperty *property, double length)
{
    CaromVec along = rightwards(edit_item(edit));
    reshape(edit, vec_scale(along, length / vec_length(along)));
}

static double get_angle(const CaromModel *model, guint index)
{
    CaromVec along = rightwards(carom_model_wall(model, index));
    return atan2(along.y + 0.0, along.x + 0.0) / CAROM_DEGREE;
}

static void set_angle(CaromEdit *edit, const CaromProperty *property, double degrees)
{
    reshape(edit, vec_polar(vec_length(rightwards(edit_item(edit))), degrees * CAROM_DEGREE));
}

static void set_coordinate(CaromEdit *edit, const CaromProperty *property, double value)
{
    CaromWall wall = *(const CaromWall *)edit_item(edit);
    carom_property_store(property, &wall, value);
    put_wall(edit, wall, FALSE);
}

#define COORDINATE(member)                                                                                   \
    IN_MODEL(CaromWall, member), .is_required = TRUE, .allowed = ALLOWED_PLACE, .set = set_coordinate

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"length", CAROM_TYPE_NUMBER, N_("Length"), N_("m"), N_("The lower end stays where it is"),
     WORKED_OUT(get_length, set_length), .allowed = ALLOWED_SIZE, .is_main = TRUE},
    {"angle", CAROM_TYPE_NUMBER, N_("Slope"), N_("°"),
     N_("Positive rises to the right; the lower end stays where it is"), WORKED_OUT(get_angle, set_angle),
     .allowed = ALLOWED_DEGREES, .is_main = TRUE},
    {"from", CAROM_TYPE_X, N_("Start x"), N_("m"), N_("From the left of the box"), COORDINATE(from.x)},
    {"from", CAROM_TYPE_Y, N_("Start y"), N_("m"), N_("From the bottom of the box"), COORDINATE(from.y)},
    {"to", CAROM_TYPE_X, N_("End x"), N_("m"), N_("From the left of the box"), COORDINATE(to.x)},
    {"to", CAROM_TYPE_Y, N_("End y"), N_("m"), N_("From the bottom of the box"), COORDINATE(to.y)},
    SURFACE_PROPERTIES(CaromWall),
    {NULL},
};

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    if (get_length(parsing->scene->model, index) < ((CaromRange)ALLOWED_SIZE).least)
        node_fail(node, NULL, _("“from” and “to” are the same point; a wall needs a length"));
}

static gboolean is_clear(const CaromEdit *edit, const CaromWall *wall)
{
    const CaromModel *model = edit->scene->model;
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_KIND_BALL); i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        if (vec_distance(carom_wall_nearest(wall, ball->position), ball->position) < ball->radius)
            return FALSE;
    }
    for (guint i = 0; i < model->walls->len; i++)
        if (vec_distance(carom_model_wall(model, i)->from, wall->from) == 0)
            return FALSE;
    return TRUE;
}

/* Tries ever farther above and below, wherever the wall fits in whole. */
static void place_near(CaromEdit *edit, json_t *object, CaromWall wall)
{
    double stride = snap_length(edit, SNAP_COPY_SHARE);
    for (int i = 0; i < 4 / SNAP_COPY_SHARE; i++) {
        int strides = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
        CaromVec shift = vec(fabs(wall.to.x - wall.from.x) < stride ? strides * stride : 0, 0);
        shift.y = shift.x == 0 ? strides * stride : 0;
        CaromWall trial = {snap_tidy_vector(vec_add(wall.from, shift)),
                           snap_tidy_vector(vec_add(wall.to, shift))};
        if (is_clear(edit, &trial) &&
            vec_distance(snap_point(edit, trial.from, (CaromSnap){0}), trial.from) == 0 &&
            vec_distance(snap_point(edit, trial.to, (CaromSnap){0}), trial.to) == 0) {
            write_ends(object, trial);
            return;
        }
    }
    edit_refuse(edit, _("There is no room for another wall"));
}

static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    CaromVec size = edit->scene->model->settings.size;
    double grid = snap_length(edit, SNAP_FINE_SHARE);
    if (stroke->is_anywhere)
        place_near(edit, object,
                   (CaromWall){snap_to_grid(vec(size.x / 4, size.y / 3), grid),
                               snap_to_grid(vec(3 * size.x / 4, size.y / 3), grid)});
    else
        write_ends(object, (CaromWall){snap_point(edit, stroke->places[0], stroke->snap),
                                       snap_point(edit, stroke->places[1], stroke->snap)});
}

static const CaromTool tools[] = {
    {CAROM_KIND_WALL, CAROM_BY_DRAG, "w", N_("Wall"), N_("Add walls and ramps (W on the stage)"),
     N_("Drag from one end of a wall or ramp to the other."), N_("Add a wall"), fill,
     "'walls': [{'from': [0, 2.5], 'to': [4.2, 0.9]}]"},
    {0},
};

static void place_copy(CaromEdit *edit, json_t *copy)
{
    place_near(edit, copy, *(const CaromWall *)edit_item(edit));
}

/* Whole, and so no farther than either end can go. */
static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    const CaromWall *wall = edit_item(edit);
    CaromVec along = vec_sub(wall->to, wall->from);
    CaromVec to = snap_point(edit, vec_add(snap_point(edit, place, snap), along), (CaromSnap){0, snap.reach});
    put_wall(edit, (CaromWall){snap_tidy_vector(vec_sub(to, along)), to}, FALSE);
}

static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromWall *wall = carom_model_wall(sight->model, index);
    return (CaromOutline){wall->from, wall->to};
}

static CaromVec handle(const CaromSight *sight, guint index, guint end)
{
    return end == 0 ? outline(sight, index).from : outline(sight, index).to;
}

static void drag(CaromEdit *edit, const CaromSight *sight, guint end, CaromVec place, CaromSnap snap)
{
    CaromWall wall = *(const CaromWall *)edit_item(edit);
    *(end == 0 ? &wall.from : &wall.to) = snap_point(edit, place, snap);
    put_wall(edit, wall, FALSE);
}

const CaromKind carom_wall_kind = {
    .key = "wall",
    .noun = N_("Wall"),
    LIST(walls, CaromWall),
    .most = 1000,
    .properties = properties,
    .tools = tools,
    .finish = finish,
    .outline = outline,
    .move = move,
    .place_copy = place_copy,
    .handle_count = 2,
    .handle = handle,
    .drag = drag,
};
