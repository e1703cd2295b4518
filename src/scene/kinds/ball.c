/* Balls. */
#include "physics/placing/space.h"
#include "scene/bearing.h"
#include "scene/colours.h"
#include "scene/draft/values.h"
#include "scene/draft/versions.h"
#include "scene/edit/references.h"
#include "scene/edit/snap.h"
#include "scene/kinds/body.h"
#include "scene/kinds/surface.h"
#include "scene/read/places.h"

#include <glib/gi18n.h>

/* A ball in a right-angled corner moves √2 times as far as its radius changes. */
#define RESEATING_REACH 1.5

#define RESTING_GAP 17.0 /* pixels, from a ball at rest to its handle */
#define NO_SERIAL G_MAXUINT

enum { LETTERS = 26, LAUNCH_VERSION = 2, SHAPE_VERSION = 2 };

static CaromBall edited(const CaromEdit *edit)
{
    return *(const CaromBall *)edit_item(edit);
}

/* A ball keeps touching what it lay on. */
static void set_radius(CaromEdit *edit, const CaromProperty *property, double radius)
{
    CaromBall ball = edited(edit);
    double reach = RESEATING_REACH * fabs(radius - ball.radius);
    gboolean was_touching = snap_is_touching(edit, &ball);
    carom_draft_put_number(edit->draft, edit->thing, property, radius);
    ball.radius = radius;
    CaromBall seated = ball;
    if (was_touching && carom_settings_fit(&edit->scene->model->settings, radius) &&
        snap_ball(edit, &seated, (CaromSnap){0, reach}) &&
        vec_distance(seated.position, ball.position) <= reach)
        carom_draft_move(edit->draft, edit->thing, seated.position);
}

/* Exact along the axes, so that a ball sent straight up does not drift. */
static CaromVec launch(double speed, double degrees)
{
    int quarters = 0;
    CaromVec velocity = vec_polar(speed, remquo(degrees, 90, &quarters) * CAROM_DEGREE);
    for (int turns = (quarters % 4 + 4) % 4; turns > 0; turns--)
        velocity = vec_perp(velocity);
    return vec(velocity.x + 0.0, velocity.y + 0.0);
}

static double usual_direction(CaromGuide guide)
{
    return guide == CAROM_GUIDE_Y ? 90 : 0;
}

/* Whether it has `speed` and `direction` in place of `velocity`. */
static gboolean is_launched(const json_t *draft, CaromThing thing)
{
    const json_t *object = carom_draft_thing(draft, thing);
    return carom_draft_version(draft) >= LAUNCH_VERSION &&
           (json_object_get(object, "speed") || json_object_get(object, "direction"));
}

static void forget_launch(json_t *draft, CaromThing thing)
{
    if (!is_launched(draft, thing))
        return;
    json_object_del(carom_draft_own(draft, thing), "speed");
    json_object_del(carom_draft_own(draft, thing), "direction");
}

/* Whatever writes `velocity` finds it in that form. */
static void respell(json_t *draft, CaromThing thing, const CaromProperty *property)
{
    if (!g_str_equal(property->key, "velocity") || !is_launched(draft, thing))
        return;
    json_t *object = carom_draft_own(draft, thing);
    const json_t *direction = json_object_get(object, "direction");
    guint guide = carom_draft_choice(draft, thing, carom_kind_property(CAROM_KIND_BALL, "guide"));
    CaromVec velocity = launch(json_number_value(json_object_get(object, "speed")),
                               direction ? json_number_value(direction) : usual_direction((CaromGuide)guide));
    forget_launch(draft, thing);
    carom_json_set_vector(object, "velocity", velocity);
}

/* Each component is rounded to a multiple of `step`, unless that is 0. */
static void put_velocity(CaromEdit *edit, CaromVec velocity, double step)
{
    velocity = snap_to_grid(vec_times(velocity, carom_ball_freedom(edit_item(edit))), step);
    forget_launch(edit->draft, edit->thing);
    if (vec_bound(velocity) > 0)
        carom_json_set_vector(edit_object(edit), "velocity", velocity);
    else
        json_object_del(edit_object(edit), "velocity");
}

static void check_rail(CaromEdit *edit, CaromVec velocity)
{
    if (vec_distance(vec_times(velocity, carom_ball_freedom(edit_item(edit))), velocity) > 0)
        edit_refuse(edit, _("The ball can only move along its rail"));
}

static void set_velocity(CaromEdit *edit, const CaromProperty *property, double value)
{
    CaromVec velocity = vec_with(edited(edit).velocity, carom_property_axis(property), value);
    check_rail(edit, velocity);
    put_velocity(edit, velocity, 0);
}

static double get_speed(const CaromModel *model, guint index)
{
    return vec_length(carom_model_ball(model, index)->velocity);
}

static void set_speed(CaromEdit *edit, const CaromProperty *property, double speed)
{
    CaromBall ball = edited(edit);
    double was = vec_length(ball.velocity);
    if (is_launched(edit->draft, edit->thing))
        carom_draft_put_number(edit->draft, edit->thing, property, speed);
    else if (was > 0)
        put_velocity(edit, vec_scale(ball.velocity, speed / was), 0);
    else
        put_velocity(edit, launch(speed, usual_direction(ball.guide)), 0);
}

static double get_direction(const CaromModel *model, guint index)
{
    const CaromBall *ball = carom_model_ball(model, index);
    return vec_bound(ball->velocity) > 0 ? body_direction(ball) : NAN;
}

/* A ball's extras are the direction that the file gives it. Those of a crowd have none. */
static double given_direction(const CaromScene *scene, guint serial)
{
    return serial < scene->listed[CAROM_KIND_BALL]
               ? *(const double *)carom_scene_extras(scene, (CaromThing){CAROM_KIND_BALL, serial})
               : 0;
}

/* A ball at rest can only be aimed with the key `direction`. */
static void set_direction(CaromEdit *edit, const CaromProperty *property, double degrees)
{
    double speed = vec_length(edited(edit).velocity);
    check_rail(edit, launch(1, degrees));
    if (speed > 0 && !is_launched(edit->draft, edit->thing)) {
        put_velocity(edit, snap_tidy_vector(launch(speed, degrees)), 0);
        return;
    }
    json_object_del(edit_object(edit), "velocity");
    carom_draft_put_number(edit->draft, edit->thing, property, degrees);
}

static void choose_guide(CaromEdit *edit, const CaromProperty *property, double choice)
{
    CaromBall ball = edited(edit);
    ball.guide = (CaromGuide)choice;
    carom_draft_put_choice(edit->draft, edit->thing, property, ball.guide);
    forget_launch(edit->draft, edit->thing);
    if (json_object_get(edit_object(edit), "velocity") || vec_bound(ball.velocity) > 0)
        carom_json_set_vector(edit_object(edit), "velocity",
                              vec_times(ball.velocity, carom_ball_freedom(&ball)));
}

/* I/mr² of a uniform sphere, a uniform disc and a thin ring. A block's is never used. */
static double inertia_of_shape(gconstpointer ball)
{
    static const double inertias[] = {[CAROM_SHAPE_SPHERE] = 0.4,
                                      [CAROM_SHAPE_DISC] = 0.5,
                                      [CAROM_SHAPE_RING] = 1,
                                      [CAROM_SHAPE_BLOCK] = 0.4,
                                      [CAROM_SHAPE_CART] = 0.4};
    return inertias[((const CaromBall *)ball)->shape];
}

/* Whoever picks a ring expects it to roll as one, whatever inertia was typed before. */
static void choose_shape(CaromEdit *edit, const CaromProperty *property, double choice)
{
    carom_draft_put_choice(edit->draft, edit->thing, property, (guint)choice);
    json_object_del(edit_object(edit), "inertia");
    if (carom_ball_is_block(&(CaromBall){.shape = (CaromShape)choice}))
        json_object_del(edit_object(edit), "spin");
}

static double get_rise(const CaromModel *model, guint index)
{
    return carom_ball_rise(model, carom_model_ball(model, index));
}

static gboolean is_on_slope(const CaromScene *scene, guint index)
{
    return index < scene->model->balls->len && !isnan(get_rise(scene->model, index));
}

static void set_rise(CaromEdit *edit, const CaromProperty *property, double rise)
{
    CaromBall ball = edited(edit);
    if (carom_ball_slide_to_rise(edit->scene->model, &ball, rise))
        carom_draft_move(edit->draft, edit->thing, snap_tidy_vector(ball.position));
    else
        edit_refuse(edit, _("It is not on a ramp or a track that reaches that height"));
}

static gboolean can_turn(const CaromScene *scene, guint index)
{
    return index >= scene->model->balls->len || carom_ball_can_turn(carom_model_ball(scene->model, index));
}

static const CaromChoice shapes[] = {{"sphere", N_("Sphere")}, {"disc", N_("Disc")}, {"ring", N_("Ring")},
                                     {"block", N_("Block")},   {"cart", N_("Cart")}, {0}};
static const CaromChoice stickings[] = {{NULL, N_("As the scene")}, {NULL, N_("No")}, {NULL, N_("Yes")}, {0}};
static const CaromChoice guides[] = {{"none", N_("None")}, {"x", N_("Level")}, {"y", N_("Upright")}, {0}};

static const CaromProperty properties[] = {
    {"id", CAROM_TYPE_ID, N_("Name"), NULL, N_("What the stage, graphs and tables call it")},
    {"mass", CAROM_TYPE_NUMBER, N_("Mass"), N_("kg"), N_("The ball’s mass"), IN_MODEL(CaromBall, mass),
     .fallback = 1, .allowed = ALLOWED_MASS, .is_main = TRUE},
    ARM_PROPERTY,
    {"radius", CAROM_TYPE_NUMBER, N_("Radius"), N_("m"),
     N_("A ball that touches something goes on touching it"), IN_MODEL(CaromBall, radius), .fallback = 0.1,
     .allowed = ALLOWED_SIZE, .set = set_radius, .is_main = TRUE},
    {"position", CAROM_TYPE_X, N_("Position x"), N_("m"), N_("From the left of the box to the centre"),
     N_("Starting position x"), IN_MODEL(CaromBall, position.x), .is_required = TRUE,
     .allowed = ALLOWED_PLACE},
    {"position", CAROM_TYPE_Y, N_("Position y"), N_("m"), N_("From the bottom of the box to the centre"),
     N_("Starting position y"), IN_MODEL(CaromBall, position.y), .allowed = ALLOWED_PLACE},
    {"velocity", CAROM_TYPE_X, N_("Velocity x"), N_("m/s"), N_("Positive to the right"),
     N_("Starting velocity x"), IN_MODEL(CaromBall, velocity.x), .allowed = ALLOWED_VELOCITY,
     .set = set_velocity},
    {"velocity", CAROM_TYPE_Y, N_("Velocity y"), N_("m/s"), N_("Positive upwards"), N_("Starting velocity y"),
     IN_MODEL(CaromBall, velocity.y), .allowed = ALLOWED_VELOCITY, .set = set_velocity},
    {"speed", CAROM_TYPE_NUMBER, N_("Speed"), N_("m/s"), N_("The size of the velocity"), N_("Starting speed"),
     WORKED_OUT(get_speed, set_speed), .allowed = ALLOWED_SPEED, .version = LAUNCH_VERSION, .is_main = TRUE},
    {"direction", CAROM_TYPE_NUMBER, N_("Direction"), N_("°"),
     N_("Of the velocity, anticlockwise from the right"), N_("Starting direction"),
     WORKED_OUT(get_direction, set_direction), .given = given_direction, .allowed = ALLOWED_DEGREES,
     .version = LAUNCH_VERSION, .is_main = TRUE},
    {"rise", CAROM_TYPE_NUMBER, N_("Height on slope"), N_("m"),
     N_("Above its lowest place on the ramp or track; it slides along"), N_("Starting height"),
     WORKED_OUT(get_rise, set_rise), .allowed = ALLOWED_LENGTH, .matters = is_on_slope, .is_main = TRUE},
    {"shape", CAROM_TYPE_CHOICE, N_("Shape"), NULL, N_("It sets the picture, and the inertia"),
     IN_MODEL(CaromBall, shape), .choices = shapes, .version = SHAPE_VERSION, .set = choose_shape,
     .is_main = TRUE},
    {"color", CAROM_TYPE_COLOUR, N_("Colour"), NULL, N_("The ball’s colour"), .blank = N_("Automatic"),
     .is_main = TRUE},
    {"spin", CAROM_TYPE_NUMBER, N_("Spin"), N_("rad/s"), N_("Positive is anticlockwise"), N_("Starting spin"),
     IN_MODEL(CaromBall, spin), .allowed = ALLOWED_SPIN, .matters = can_turn},
    {"inertia", CAROM_TYPE_NUMBER, N_("Inertia I/mr²"), NULL,
     N_("0.4 for a solid sphere, 0.5 for a disc, 1 for a hoop"), IN_MODEL(CaromBall, inertia),
     .fallback = 0.4, .fallback_for = inertia_of_shape, .allowed = ALLOWED_INERTIA, .matters = can_turn},
    {"guide", CAROM_TYPE_CHOICE, N_("Rail"), NULL, N_("A rail keeps the ball to one line, without friction"),
     IN_MODEL(CaromBall, guide), .choices = guides, .set = choose_guide},
    SURFACE_PROPERTIES(CaromBall),
    {"sticky", CAROM_TYPE_OPTIONAL_FLAG, N_("Sticks"), NULL,
     N_("It goes on as one with any body that it hits"), IN_MODEL(CaromBall, sticky), .choices = stickings,
     .version = 2},
    {"drag", CAROM_TYPE_NUMBER, N_("Air drag"), N_("kg/s"), N_("Its own, in place of the scene’s"),
     OWN_VALUE(CaromBall, drag, 1e15)},
    {"quadratic_drag", CAROM_TYPE_NUMBER, N_("Quadratic drag"), N_("kg/m"),
     N_("Its own, in place of the scene’s"), OWN_VALUE(CaromBall, quadratic_drag, 1e15)},
    MOMENT_PROPERTIES,
    {NULL},
};

/* Returns the key that gave its direction. */
static const char *read_launch(Node *node, CaromBall *ball, double *direction)
{
    *direction = usual_direction(ball->guide);
    gboolean has_speed = node_get_since(node, "speed", LAUNCH_VERSION) != NULL;
    gboolean has_direction = node_get_since(node, "direction", LAUNCH_VERSION) != NULL;
    if (!has_speed && !has_direction)
        return "velocity";
    if (node_get(node, "velocity"))
        node_fail(node, has_speed ? "speed" : "direction",
                  _("give either “velocity”, or “speed” and “direction”, but not both"));
    *direction = node_number(node, "direction", (CaromRange)ALLOWED_DEGREES, *direction);
    ball->velocity = launch(node_number(node, "speed", (CaromRange)ALLOWED_SPEED, 0), *direction);
    return "direction";
}

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    CaromBall *ball = carom_model_ball(parsing->scene->model, index);
    if (g_str_equal(parsing->scene->ids[CAROM_KIND_BALL]->pdata[index], "wall"))
        node_warn(node, "id", _("a table of impacts cannot tell this ball from a wall; give it another id"));

    if (carom_ball_is_block(ball) && ball->spin != 0)
        node_fail(node, "spin", _("a block or a cart never turns; leave this out, or use a bar"));

    const char *colour = node_text(node, "color");
    ball->colour = carom_colour_for_ball(index);
    if (colour && !carom_colour_parse(colour, &ball->colour))
        node_warn(node, "color", _("“%s” is not a known colour, and is ignored; write one as \"#3584e4\""),
                  colour);

    const char *aim =
        read_launch(node, ball, carom_scene_extras(parsing->scene, (CaromThing){CAROM_KIND_BALL, index}));
    CaromVec along_rail = vec_times(ball->velocity, carom_ball_freedom(ball));
    if (vec_distance(along_rail, ball->velocity) > 0)
        node_warn(node, aim, _("the part across the ball’s guide is ignored"));
    ball->velocity = along_rail;
}

static const char *why_not(const CaromModel *model, guint index)
{
    for (guint i = 0; i < model->track_pieces->len; i++) {
        const CaromTrackPiece *piece = carom_model_track_piece(model, i);
        if (piece->turn > 0 && piece->radius <= carom_model_ball(model, index)->radius)
            return _("it is too large for a curve of a track; make it smaller or the curve wider");
    }
    return NULL;
}

static const char *noun_for(gconstpointer ball)
{
    return carom_ball_is_block(ball) ? shapes[((const CaromBall *)ball)->shape].label : NULL;
}

/* A file gives a ball's laps as a position outside the box. */
static void rebase(CaromModel *model, guint index, double time)
{
    CaromBall *ball = carom_model_ball(model, index);
    if (vec_bound(ball->laps) > 0)
        ball->position = vec_add(ball->position, vec_times(ball->laps, model->settings.size));
    ball->laps = vec(0, 0);
    ball->velocity = vec_times(ball->velocity, carom_ball_freedom(ball));
}

/* A to Z and then A2 to Z2, as in a textbook's figure. */
static char *make_id(guint attempt)
{
    char letter = (char)('A' + attempt % LETTERS);
    return attempt < LETTERS ? g_strdup_printf("%c", letter)
                             : g_strdup_printf("%c%u", letter, attempt / LETTERS + 1);
}

static void admit(CaromEdit *edit, json_t *object, const CaromBall *ball, gboolean has_room)
{
    if (!has_room)
        edit_refuse(edit, _("There is no room for another ball there"));
    carom_json_set_vector(object, "position", ball->position);
    edit_make_way_for_ball(edit);
    carom_draft_bring_all_balls(edit->draft);
}

/* A new ball is as large and as heavy as the last. */
static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    const CaromModel *model = edit->scene->model;
    guint count = carom_draft_count(edit->draft, CAROM_KIND_BALL);
    double fine = snap_length(edit, SNAP_FINE_SHARE);
    CaromBall ball = carom_ball_new(NO_SERIAL);
    ball.position =
        stroke->is_anywhere ? snap_to_grid(vec_scale(model->settings.size, 0.5), fine) : stroke->places[0];
    ball.radius = count > 0 ? carom_model_ball(model, count - 1)->radius : fine;
    if (count > 0 && !carom_secrets_hide_mass(&edit->scene->secrets, count - 1))
        ball.mass = carom_model_ball(model, count - 1)->mass;
    admit(edit, object, &ball,
          stroke->is_anywhere ? snap_beside(edit, &ball) : snap_ball(edit, &ball, stroke->snap));
    json_object_set_new(object, "radius", json_real(ball.radius));
    json_object_set_new(object, "mass", json_real(ball.mass));
}

static void fill_block(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    carom_draft_raise_version(edit->draft, SHAPE_VERSION);
    fill(edit, object, stroke);
    json_object_set_new(object, "shape", json_string(shapes[CAROM_SHAPE_BLOCK].word));
}

static void fill_cart(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    fill_block(edit, object, stroke);
    json_object_set_new(object, "shape", json_string(shapes[CAROM_SHAPE_CART].word));
}

static const CaromTool tools[] = {
    {CAROM_KIND_BALL, CAROM_BY_CLICK, "b", N_("Ball"), N_("Add balls (B on the stage)"),
     N_("Click where a ball should go. Drag its ring to set its velocity."), N_("Add a ball"), fill,
     "'balls': [{'position': [2, 1.5], 'radius': 1.15}]"},
    {CAROM_KIND_BALL, CAROM_BY_CLICK, "k", N_("Block"),
     N_("Add blocks, which slide and never turn (K on the stage)"),
     N_("Click on a floor, a ramp or a track to set a block on it."), N_("Add a block"), fill_block,
     "'balls': [{'position': [2, 1.5], 'radius': 1.05, 'shape': 'block', 'color': 'orange'}]"},
    {CAROM_KIND_BALL, CAROM_BY_CLICK, "c", N_("Cart"),
     N_("Add carts, which feel no friction (C on the stage)"),
     N_("Click on a floor, a ramp or a track to set a cart on it."), N_("Add a cart"), fill_cart,
     "'balls': [{'position': [2, 1.75], 'radius': 1.4, 'shape': 'cart', 'color': 'green'}]"},
    {0},
};

/* The copy touches it, so that repeating this makes a row. */
static void place_copy(CaromEdit *edit, json_t *copy)
{
    CaromBall ball = edited(edit);
    ball.serial = NO_SERIAL;
    admit(edit, copy, &ball, snap_beside(edit, &ball));
}

static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    CaromBall ball = edited(edit);
    ball.position = place;
    if (snap_ball(edit, &ball, snap))
        carom_draft_move(edit->draft, edit->thing, ball.position);
    else
        edit_refuse(edit, _("There is no room for the ball there"));
}

/* A ball without a colour takes one from its place in the list. */
static void keep_colour(const CaromScene *scene, json_t *draft, guint index)
{
    CaromThing ball = {CAROM_KIND_BALL, index};
    if (!json_object_get(carom_draft_thing(draft, ball), "color"))
        json_object_set_new(carom_draft_own(draft, ball), "color",
                            json_sprintf("#%06x", carom_model_ball(scene->model, index)->colour));
}

/* That of a block takes in its corners. */
static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromBall *ball = carom_model_ball(sight->model, index);
    return (CaromOutline){ball->position, ball->position,
                          ball->radius * (carom_ball_is_block(ball) ? G_SQRT2 : 1)};
}

/* The tip of its velocity's arrow, which starts at the rim so that the handle is never on the ball. */
static CaromVec handle(const CaromSight *sight, guint index, guint which)
{
    const CaromBall *ball = carom_model_ball(sight->model, index);
    double speed = vec_length(ball->velocity);
    return speed > 0
               ? vec_step(ball->position, ball->velocity, ball->radius / speed + sight->arrow_time)
               : vec_add(ball->position, vec_polar(ball->radius + RESTING_GAP / sight->scale, G_PI / 3));
}

static void drag(CaromEdit *edit, const CaromSight *sight, guint which, CaromVec place, CaromSnap snap)
{
    CaromBall ball = edited(edit);
    CaromVec way = vec_times(vec_sub(place, ball.position), carom_ball_freedom(&ball));
    double length = vec_length(way);
    put_velocity(edit,
                 vec_scale(way, length > ball.radius ? (1 - ball.radius / length) / sight->arrow_time : 0),
                 snap_step(sight->scale * sight->arrow_time) / (snap.reach > 0 ? 1 : 10));
}

static void steer(CaromEdit *edit, const CaromSight *sight, CaromVec way)
{
    put_velocity(edit, vec_step(edited(edit).velocity, way, snap_step(sight->scale * sight->arrow_time)), 0);
}

const CaromKind carom_ball_kind = {
    .key = "ball",
    .noun = N_("Ball"),
    LIST(balls, CaromBall),
    SERIAL(CaromBall),
    .most = CAROM_MOST_BALLS,
    .extras_size = sizeof(double),
    .properties = properties,
    .measures = BALL_MEASURES,
    .tools = tools,
    .is_end = TRUE,
    .is_body = TRUE,
    .goes_by_id = TRUE,
    .secret_list = "hidden_masses",
    .secret = "mass",
    .finish = finish,
    .arrange = places_settle,
    .why_not = why_not,
    .noun_for = noun_for,
    .rebase = rebase,
    .respell = respell,
    .outline = outline,
    .make_id = make_id,
    .move = move,
    .place_copy = place_copy,
    .handle_count = 1,
    .handle = handle,
    .drag = drag,
    .steer = steer,
    .moves_up = keep_colour,
};
