/* Bars: planks, levers, ladders and pistons. */
#include "scene/colours.h"
#include "scene/draft/values.h"
#include "scene/edit/seating.h"
#include "scene/kinds/body.h"
#include "scene/kinds/surface.h"

#include <glib/gi18n.h>

#define WOOD 0xcd9f5fU
#define STEEL 0xa9b2bdU
#define THICKNESS_SHARE 0.02 /* of the box's shorter side, for a new bar */
#define ROUNDING 1e-13       /* of its distance from the origin */

enum { COPY_TRIES = 40 };

/* As the file gives them. */
typedef struct {
    CaromWall line;
    double thickness;
} Extras;

static CaromBall *bar_of(const CaromModel *model, guint index)
{
    return carom_model_body(model, model->balls->len + index);
}

static CaromWall line_of(const CaromEdit *edit)
{
    return carom_draft_line(edit->draft, edit->thing);
}

/* The balls that lie on it stay on it. */
static void put_line(CaromEdit *edit, CaromWall line)
{
    const CaromBall *bar = edit_item(edit);
    CaromWall was = line_of(edit);
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_KIND_BALL); i++) {
        CaromThing ball = {CAROM_KIND_BALL, i};
        CaromVec place = carom_draft_position(edit->draft, ball);
        if (seating_bears(edit->scene->model, bar, i))
            carom_draft_move(edit->draft, ball, carom_line_carry(&was, &line, place));
    }
    carom_draft_lay(edit->draft, edit->thing, line);
}

/* It turns and grows about its pivot. One without a pivot goes on touching what it lay or leant on. */
static void reshape(CaromEdit *edit, double length, double angle)
{
    const CaromModel *model = edit->scene->model;
    const CaromBall *bar = edit_item(edit);
    CaromWall was = line_of(edit);
    CaromVec hub = bar->position;
    gboolean is_pivoted = carom_model_pivot(model, model->balls->len + edit->thing.index, 0, &hub);
    CaromWall line = {vec(0, 0), snap_tidy_vector(vec_polar(length, angle))};
    CaromVec shift = vec_sub(hub, carom_line_carry(&was, &line, hub));
    line = (CaromWall){shift, vec_add(line.to, shift)};
    put_line(edit, is_pivoted ? line : seating_keep(model, bar, line, bar->radius));
}

static double get_length(const CaromModel *model, guint index)
{
    return bar_of(model, index)->length;
}

static void set_length(CaromEdit *edit, const CaromProperty *property, double length)
{
    reshape(edit, length, bar_of(edit->scene->model, edit->thing.index)->angle);
}

static double get_angle(const CaromModel *model, guint index)
{
    return bar_of(model, index)->angle / CAROM_DEGREE;
}

static void set_angle(CaromEdit *edit, const CaromProperty *property, double degrees)
{
    reshape(edit, get_length(edit->scene->model, edit->thing.index), degrees * CAROM_DEGREE);
}

static void set_thickness(CaromEdit *edit, const CaromProperty *property, double thickness)
{
    const CaromModel *model = edit->scene->model;
    const CaromBall *bar = edit_item(edit);
    CaromWall was = line_of(edit);
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_KIND_BALL); i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        CaromVec rise = vec_sub(ball->position, carom_wall_nearest(&was, ball->position));
        if (seating_bears(model, bar, i))
            carom_draft_move(
                edit->draft, (CaromThing){CAROM_KIND_BALL, i},
                vec_step(ball->position, rise, (thickness / 2 - bar->radius) / vec_length(rise)));
    }
    carom_draft_put_number(edit->draft, edit->thing, property, thickness);
    put_line(edit, seating_keep(model, bar, was, thickness / 2));
}

static const CaromChoice guides[] = {{"none", N_("None")}, {"x", N_("Level")}, {"y", N_("Upright")}, {0}};

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"mass", CAROM_TYPE_NUMBER, N_("Mass"), N_("kg"), N_("The bar’s mass"), IN_MODEL(CaromBall, mass),
     .fallback = 1, .allowed = ALLOWED_MASS, .is_main = TRUE},
    {"length", CAROM_TYPE_NUMBER, N_("Length"), N_("m"), N_("Between the centres of its round ends"),
     WORKED_OUT(get_length, set_length), .allowed = ALLOWED_SIZE, .is_main = TRUE},
    {"angle", CAROM_TYPE_NUMBER, N_("Angle"), N_("°"),
     N_("Anticlockwise from the right; it turns about its pivot, or goes on leaning"), N_("Starting angle"),
     WORKED_OUT(get_angle, set_angle), .allowed = ALLOWED_DEGREES, .is_main = TRUE},
    {"color", CAROM_TYPE_COLOUR, N_("Colour"), NULL, N_("The bar’s colour"), .blank = N_("Automatic")},
    {"thickness", CAROM_TYPE_NUMBER, N_("Thickness"), N_("m"), N_("From one face to the other"),
     IN_EXTRAS(Extras, thickness), .fallback = 0.05, .allowed = ALLOWED_SIZE, .set = set_thickness},
    {"centre", CAROM_TYPE_NUMBER, N_("Centre of mass"), NULL, N_("0 at its start, and 1 at its end"),
     IN_MODEL(CaromBall, centre), .fallback = 0.5, .allowed = {0, 1}},
    {"inertia", CAROM_TYPE_NUMBER, N_("Inertia I/mL²"), NULL,
     N_("About its centre of mass; 1/12 for a uniform bar"), IN_MODEL(CaromBall, inertia),
     .fallback = 1.0 / 12, .allowed = ALLOWED_INERTIA},
    {"from", CAROM_TYPE_X, N_("Start x"), N_("m"), N_("From the left of the box"),
     IN_EXTRAS(Extras, line.from.x), .is_required = TRUE, .allowed = ALLOWED_PLACE},
    {"from", CAROM_TYPE_Y, N_("Start y"), N_("m"), N_("From the bottom of the box"),
     IN_EXTRAS(Extras, line.from.y), .allowed = ALLOWED_PLACE},
    {"to", CAROM_TYPE_X, N_("End x"), N_("m"), N_("From the left of the box"), IN_EXTRAS(Extras, line.to.x),
     .is_required = TRUE, .allowed = ALLOWED_PLACE},
    {"to", CAROM_TYPE_Y, N_("End y"), N_("m"), N_("From the bottom of the box"), IN_EXTRAS(Extras, line.to.y),
     .allowed = ALLOWED_PLACE},
    {"velocity", CAROM_TYPE_X, N_("Velocity x"), N_("m/s"), N_("Positive to the right"),
     N_("Starting velocity x"), IN_MODEL(CaromBall, velocity.x), .allowed = ALLOWED_VELOCITY},
    {"velocity", CAROM_TYPE_Y, N_("Velocity y"), N_("m/s"), N_("Positive upwards"), N_("Starting velocity y"),
     IN_MODEL(CaromBall, velocity.y), .allowed = ALLOWED_VELOCITY},
    {"spin", CAROM_TYPE_NUMBER, N_("Spin"), N_("rad/s"), N_("Positive is anticlockwise"), N_("Starting spin"),
     IN_MODEL(CaromBall, spin), .allowed = ALLOWED_SPIN},
    {"guide", CAROM_TYPE_CHOICE, N_("Rail"), NULL,
     N_("On a rail it is a piston, which slides without turning or friction"), IN_MODEL(CaromBall, guide),
     .choices = guides},
    SURFACE_PROPERTIES(CaromBall),
    {"sticky", CAROM_TYPE_OPTIONAL_FLAG, N_("Sticks"), NULL,
     N_("It goes on as one with any body that it hits"), IN_MODEL(CaromBall, sticky),
     .choices =
         (const CaromChoice[]){{NULL, N_("As the scene")}, {"false", N_("No")}, {"true", N_("Yes")}, {0}}},
    {"drag", CAROM_TYPE_NUMBER, N_("Air drag"), N_("kg/s"), N_("Its own, in place of the scene’s"),
     OWN_VALUE(CaromBall, drag, 1e15)},
    {"quadratic_drag", CAROM_TYPE_NUMBER, N_("Quadratic drag"), N_("kg/m"),
     N_("Its own, in place of the scene’s"), OWN_VALUE(CaromBall, quadratic_drag, 1e15)},
    MOMENT_PROPERTIES,
    {NULL},
};

static void keep_to_guide(Node *node, CaromBall *bar)
{
    CaromVec along_rail = vec_times(bar->velocity, carom_ball_freedom(bar));
    if (vec_distance(along_rail, bar->velocity) > 0)
        node_warn(node, "velocity", _("the part across the bar’s guide is ignored"));
    bar->velocity = along_rail;
    if (bar->spin != 0 && !carom_ball_can_turn(bar))
        node_fail(node, "spin", _("a bar on a guide cannot turn; take away its spin or its guide"));
}

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    const Extras *given = carom_scene_extras(parsing->scene, (CaromThing){CAROM_KIND_BAR, index});
    CaromBall *bar = bar_of(parsing->scene->model, index);
    CaromVec span = vec_sub(given->line.to, given->line.from);
    bar->shape = CAROM_SHAPE_BAR;
    bar->radius = given->thickness / 2;
    bar->length = vec_length(span);
    bar->angle = atan2(span.y + 0.0, span.x);
    bar->position = vec_step(given->line.from, span, bar->centre);
    if (bar->length < ((CaromRange)ALLOWED_SIZE).least)
        node_fail(node, NULL, _("“from” and “to” are the same point; a bar needs a length"));

    const char *colour = node_text(node, "color");
    bar->colour = bar->guide == CAROM_GUIDE_NONE ? WOOD : STEEL;
    if (colour && !carom_colour_parse(colour, &bar->colour))
        node_warn(node, "color", _("“%s” is not a known colour, and is ignored; write one as \"#3584e4\""),
                  colour);
    keep_to_guide(node, bar);
}

/* Ends that have not moved are left as the file has them. */
static void write_state(json_t *draft, const CaromModel *model, guint index)
{
    CaromThing thing = {CAROM_KIND_BAR, index};
    CaromBall bar = *bar_of(model, index);
    bar.position = carom_model_end_position(model, carom_thing_as_end(thing), 0);
    CaromWall line = carom_bar_line(&bar);
    CaromWall said = carom_draft_line(draft, thing);
    if (vec_distance(line.from, said.from) + vec_distance(line.to, said.to) >
        ROUNDING * (vec_bound(line.from) + vec_bound(line.to)))
        carom_draft_lay(draft, thing, line);
}

/* L1, L2 and so on, since single letters are the balls'. */
static char *make_id(guint attempt)
{
    return g_strdup_printf("L%u", attempt + 1);
}

static void write_ends(json_t *object, CaromWall line)
{
    carom_json_set_vector(object, "from", snap_tidy_vector(line.from));
    carom_json_set_vector(object, "to", snap_tidy_vector(line.to));
}

/* Tries ever farther to either side of it. */
static void place_near(CaromEdit *edit, json_t *object, CaromWall line, double radius)
{
    double stride = snap_length(edit, SNAP_COPY_SHARE);
    CaromVec span = vec_sub(line.to, line.from);
    CaromVec side = fabs(span.x) >= fabs(span.y) ? vec(0, stride) : vec(stride, 0);
    for (int i = 0; i < COPY_TRIES; i++) {
        int strides = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
        CaromWall trial = {vec_step(line.from, side, strides), vec_step(line.to, side, strides)};
        if (seating_is_clear(edit, trial, radius)) {
            write_ends(object, trial);
            return;
        }
    }
    edit_refuse(edit, _("There is no room for another bar"));
}

static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    CaromVec size = edit->scene->model->settings.size;
    double thickness = snap_length(edit, THICKNESS_SHARE);
    double grid = snap_length(edit, SNAP_FINE_SHARE);
    CaromVec from = seating_end(edit, stroke->places[0], NULL, thickness / 2, stroke->snap);
    if (stroke->is_anywhere)
        place_near(edit, object,
                   (CaromWall){snap_to_grid(vec(size.x / 4, size.y / 3), grid),
                               snap_to_grid(vec(3 * size.x / 4, size.y / 3), grid)},
                   thickness / 2);
    else
        write_ends(object, (CaromWall){from, seating_end(edit, stroke->places[1], &from, thickness / 2,
                                                         stroke->snap)});
    json_object_set_new(object, "thickness", json_real(thickness));
}

static const CaromTool tools[] = {
    {CAROM_KIND_BAR, CAROM_BY_DRAG, "l", N_("Bar"), N_("Add planks, levers and ladders (L on the stage)"),
     N_("Drag from one end of a bar to the other."), N_("Add a bar"), fill,
     "'bars': [{'from': [0.3, 0.9], 'to': [3.7, 2.1], 'thickness': 0.55}]"},
    {0},
};

static void place_copy(CaromEdit *edit, json_t *copy)
{
    place_near(edit, copy, line_of(edit), bar_of(edit->scene->model, edit->thing.index)->radius);
}

static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    CaromWall was = line_of(edit);
    CaromVec from = snap_to_grid(place, snap.grid);
    CaromWall line = {from, vec_add(from, vec_sub(was.to, was.from))};
    line = seating_line(edit, line, bar_of(edit->scene->model, edit->thing.index)->radius, snap.reach);
    put_line(edit, (CaromWall){snap_tidy_vector(line.from), snap_tidy_vector(line.to)});
}

static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromBall *bar = bar_of(sight->model, index);
    CaromWall line = carom_bar_line(bar);
    return (CaromOutline){line.from, line.to, bar->radius};
}

static CaromVec handle(const CaromSight *sight, guint index, guint end)
{
    return end == 0 ? outline(sight, index).from : outline(sight, index).to;
}

static void drag(CaromEdit *edit, const CaromSight *sight, guint end, CaromVec place, CaromSnap snap)
{
    CaromWall line = line_of(edit);
    *(end == 0 ? &line.from : &line.to) = seating_end(edit, place, end == 0 ? &line.to : &line.from,
                                                      bar_of(sight->model, edit->thing.index)->radius, snap);
    put_line(edit, line);
}

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u bar.", " %u bars.", count), count);
}

const CaromKind carom_bar_kind = {
    .key = "bar",
    .noun = N_("Bar"),
    .version = 2,
    LIST(bars, CaromBall),
    SERIAL(CaromBall),
    .most = 200,
    .extras_size = sizeof(Extras),
    .properties = properties,
    .measures = body_measures,
    .tools = tools,
    .is_end = TRUE,
    .is_body = TRUE,
    .secret_list = "hidden_bars",
    .secret = "mass",
    .finish = finish,
    .write_state = write_state,
    .outline = outline,
    .tell_count = tell_count,
    .make_id = make_id,
    .move = move,
    .place_copy = place_copy,
    .handle_count = 2,
    .handle = handle,
    .drag = drag,
};
