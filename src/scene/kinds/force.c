/* Applied forces. */
#include "physics/readouts/loads.h"
#include "scene/draft/values.h"
#include "scene/edit/seating.h"

#include <glib/gi18n.h>

#define ARROW_REACH 56.0 /* pixels, beyond its ball's radius */
#define ANGLE_STEP 5.0   /* degrees */
#define ALLOWED_FORCE                                                                                        \
    {                                                                                                        \
        -1e15, 1e15                                                                                          \
    }

typedef struct {
    const char *label;
} Extras;

static CaromAppliedForce *force_of(const CaromModel *model, guint index)
{
    return carom_model_tie(model, CAROM_TIE_FORCE, index);
}

/* The model counts a turning force's direction from its body's angle. Only a bar starts at an angle. */
static double bar_angle(const CaromModel *model, const CaromAppliedForce *force)
{
    return force->turns && force->on.is_bar ? carom_model_end_ball(model, force->on)->angle : 0;
}

static double get_direction(const CaromModel *model, guint index)
{
    const CaromAppliedForce *force = force_of(model, index);
    double turn = bar_angle(model, force);
    return carom_number_tidy((turn == 0 ? force->direction : remainder(force->direction + turn, 2 * G_PI)) /
                             CAROM_DEGREE);
}

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    CaromAppliedForce *force = force_of(parsing->scene->model, index);
    force->direction -= bar_angle(parsing->scene->model, force);
}

static void write_state(json_t *draft, const CaromModel *model, guint index)
{
    if (bar_angle(model, force_of(model, index)) != 0)
        json_object_set_new(carom_draft_own(draft, (CaromThing){CAROM_KIND_FORCE, index}), "direction",
                            json_real(get_direction(model, index)));
}

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"label", CAROM_TYPE_WORD, N_("Label"), NULL, N_("A word beside its arrow"), .blank = N_("none"),
     IN_EXTRAS(Extras, label)},
    {"size", CAROM_TYPE_NUMBER, N_("Size"), N_("N"), N_("The force when it starts"), N_("Applied force"),
     IN_MODEL(CaromAppliedForce, size), .is_required = TRUE, .allowed = ALLOWED_FORCE, .is_main = TRUE},
    {"growth", CAROM_TYPE_NUMBER, N_("Growth"), N_("N/s"), N_("What each second adds to its size"),
     IN_MODEL(CaromAppliedForce, growth), .allowed = ALLOWED_FORCE},
    {"direction", CAROM_TYPE_NUMBER, N_("Direction"), N_("°"), N_("Anticlockwise from the right"),
     IN_MODEL(CaromAppliedForce, direction), .factor = CAROM_DEGREE, .get = get_direction,
     .allowed = ALLOWED_DEGREES, .is_main = TRUE},
    {"turns", CAROM_TYPE_FLAG, N_("Turns with the ball"), NULL, N_("Its direction turns as the ball does"),
     IN_MODEL(CaromAppliedForce, turns)},
    {"start", CAROM_TYPE_NUMBER, N_("Starts at"), N_("s"), N_("The time from which it acts"),
     IN_MODEL(CaromAppliedForce, start), .allowed = ALLOWED_TIME},
    {"stop", CAROM_TYPE_NUMBER, N_("Stops at"), N_("s"), N_("The time until which it acts"),
     .blank = N_("never"), IN_MODEL(CaromAppliedForce, stop), .fallback = INFINITY, .allowed = ALLOWED_TIME},
    {"on", CAROM_TYPE_BODY, N_("Acts on"), NULL, N_("The name of the ball that it pushes"),
     IN_MODEL(CaromAppliedForce, on), .is_required = TRUE},
    {"at", CAROM_TYPE_X, N_("Position x"), N_("m"), N_("From the left of the box"),
     IN_MODEL(CaromAppliedForce, on.point.x), .carrier = "on", .allowed = ALLOWED_PLACE},
    {"at", CAROM_TYPE_Y, N_("Position y"), N_("m"), N_("From the bottom of the box"),
     IN_MODEL(CaromAppliedForce, on.point.y), .carrier = "on", .allowed = ALLOWED_PLACE},
    {NULL},
};

static const char *why_not(const CaromModel *model, guint index)
{
    return force_of(model, index)->stop < force_of(model, index)->start ? _("it would stop before it starts")
                                                                        : NULL;
}

static double direction_of(const CaromModel *model, const CaromAppliedForce *force)
{
    return force->direction + (force->turns ? carom_model_end_ball(model, force->on)->angle : 0);
}

static void rebase(CaromModel *model, guint index, double time)
{
    CaromAppliedForce *force = force_of(model, index);
    if (time == 0)
        return;
    force->direction = remainder(direction_of(model, force) - bar_angle(model, force), 2 * G_PI);
    force->size += force->growth * positive_part(time - force->start);
    force->start = positive_part(force->start - time);
    force->stop = greater(force->stop - time, 0);
}

static double measure_size(CaromSampling *sample)
{
    return carom_world_tie_force(sample->world, CAROM_TIE_FORCE, sample->index);
}

static const CaromMeasure measures[] = {{CAROM_APPLIED_FORCE, measure_size}, {0}};

/* One that grows is taken after a second. */
static CaromDrive drive(const CaromModel *model, guint index)
{
    const CaromAppliedForce *force = force_of(model, index);
    return (CaromDrive){.acceleration = (fabs(force->size) + fabs(force->growth)) /
                                        carom_model_end_ball(model, force->on)->mass};
}

static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    json_object_set_new(object, "size", json_real(1));
}

static const CaromTool tools[] = {
    {CAROM_KIND_FORCE, CAROM_BY_ATTACHING, "f", N_("Force"), N_("Push a ball (F on the stage)"),
     N_("Drag from a ball the way that it should be pushed."), N_("Add a force to the selected ball"), fill,
     "'balls': [{'position': [0.4, 1.5], 'radius': 0.7}], 'forces': [{'on': 0, 'size': 1}]"},
    {0},
};

/* From its point, on the ball as that is shown in a wrapping box. */
static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromAppliedForce *force = force_of(sight->model, index);
    const CaromBall *ball = carom_model_end_ball(sight->model, force->on);
    CaromVec point = vec_add(ball->position, vec_turn(force->on.point, ball->angle));
    return (CaromOutline){point, vec_add(point, vec_polar(ball->radius + ARROW_REACH / sight->scale,
                                                          direction_of(sight->model, force)))};
}

/* Its point stays on its body. */
static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    CaromThing body = carom_thing_of_end(force_of(edit->scene->model, edit->thing.index)->on);
    CaromVec point = seating_point(edit, body, place, snap);
    if (vec_distance(point, snap_tidy_vector(carom_draft_position(edit->draft, body))) > 0)
        carom_json_set_vector(edit_object(edit), "at", point);
    else
        json_object_del(edit_object(edit), "at");
}

static CaromVec handle(const CaromSight *sight, guint index, guint which)
{
    return outline(sight, index).to;
}

static void drag(CaromEdit *edit, const CaromSight *sight, guint which, CaromVec place, CaromSnap snap)
{
    CaromVec way = vec_sub(place, outline(sight, edit->thing.index).from);
    double step = snap.reach > 0 ? ANGLE_STEP : 1;
    json_object_set_new(edit_object(edit), "direction",
                        json_real(step * round(atan2(way.y, way.x) / CAROM_DEGREE / step) + 0.0));
}

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u applied force.", " %u applied forces.", count), count);
}

const CaromKind carom_force_kind = {
    .key = "force",
    .noun = N_("Force"),
    .version = 2,
    LIST(forces, CaromAppliedForce),
    SERIAL(CaromAppliedForce),
    .extras_size = sizeof(Extras),
    .most = 1000,
    .properties = properties,
    .measures = measures,
    .tools = tools,
    .why_not = why_not,
    .finish = finish,
    .rebase = rebase,
    .write_state = write_state,
    .outline = outline,
    .drive = drive,
    .tell_count = tell_count,
    .move = move,
    .handle_count = 1,
    .handle = handle,
    .drag = drag,
};
