/* Pulleys: wheels on fixed axles, for strings to run over. */
#include "scene/draft/values.h"
#include "scene/edit/snap.h"

#include <glib/gi18n.h>

#define PLUMB 1e-6 /* radii */

enum { MOST_TRIALS = 40 };

static gboolean is_heavy(const CaromScene *scene, guint index)
{
    return carom_model_pulley(scene->model, index)->mass > 0;
}

/* The loads that hang straight from its rim go on doing so. */
static void set_radius(CaromEdit *edit, const CaromProperty *property, double radius)
{
    const CaromModel *model = edit->scene->model;
    const CaromPulley *pulley = edit_item(edit);
    carom_draft_put_number(edit->draft, edit->thing, property, radius);
    for (guint i = 0; i < 2 * model->strings->len; i++) {
        CaromRoute route = carom_model_route(model, (CaromThing){CAROM_KIND_STRING, i / 2});
        CaromEnd end = route.points[i % 2 == 0 ? 0 : route.count - 1];
        CaromThing load = carom_thing_of_end(end);
        CaromThing next = carom_thing_of_end(route.points[i % 2 == 0 ? 1 : route.count - 2]);
        double side = carom_model_end_position(model, end, 0).x - pulley->position.x;
        if (carom_thing_equal(next, edit->thing) && fabs(fabs(side) / pulley->radius - 1) < PLUMB &&
            carom_draft_thing(edit->draft, load))
            carom_draft_move(edit->draft, load,
                             snap_tidy_vector(vec_add(carom_thing_position(model, load),
                                                      vec(copysign(radius, side) - side, 0))));
    }
}

static const CaromProperty properties[] = {
    {"id", CAROM_TYPE_ID, N_("Name"), NULL, N_("What strings call it")},
    {"mass", CAROM_TYPE_NUMBER, N_("Mass"), N_("kg"),
     N_("With mass, the string grips it and has to spin it up"), IN_MODEL(CaromPulley, mass),
     .allowed = {0, 1e18}, .is_main = TRUE},
    {"radius", CAROM_TYPE_NUMBER, N_("Radius"), N_("m"), N_("From its axle to the string"),
     IN_MODEL(CaromPulley, radius), .fallback = 0.1, .allowed = ALLOWED_SIZE, .set = set_radius,
     .is_main = TRUE},
    {"inertia", CAROM_TYPE_NUMBER, N_("Inertia I/mr²"), NULL,
     N_("0.4 for a solid sphere, 0.5 for a disc, 1 for a hoop"), IN_MODEL(CaromPulley, inertia),
     .fallback = 0.5, .allowed = ALLOWED_INERTIA, .matters = is_heavy},
    {"position", CAROM_TYPE_X, N_("Position x"), N_("m"), N_("From the left of the box"),
     IN_MODEL(CaromPulley, position.x), .is_required = TRUE, .allowed = ALLOWED_PLACE},
    {"position", CAROM_TYPE_Y, N_("Position y"), N_("m"), N_("From the bottom of the box"),
     IN_MODEL(CaromPulley, position.y), .allowed = ALLOWED_PLACE},
    {NULL},
};

static double measure_spin(CaromSampling *sample)
{
    return carom_model_pulley(carom_world_state(sample->world), sample->index)->spin;
}

static double measure_rotational(CaromSampling *sample)
{
    const CaromPulley *pulley = carom_model_pulley(carom_world_state(sample->world), sample->index);
    return carom_pulley_moment_of_inertia(pulley) * squared(pulley->spin) / 2;
}

static const CaromMeasure measures[] = {
    {CAROM_SPIN, measure_spin}, {CAROM_ROTATIONAL, measure_rotational}, {0}};

static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromPulley *pulley = carom_model_pulley(sight->model, index);
    return (CaromOutline){pulley->position, pulley->position, pulley->radius};
}

static char *make_id(guint attempt)
{
    return g_strdup_printf("W%u", attempt + 1);
}

static gboolean is_clear(const CaromEdit *edit, CaromVec place, double radius)
{
    CaromSight sight = {edit->scene->model, .scale = INFINITY};
    for (CaromThing other = {CAROM_FIRST_LISTED}; other.kind < CAROM_KINDS; other.kind++) {
        guint count = carom_kind_takes_strings(other.kind) ? edit->scene->listed[other.kind] : 0;
        for (other.index = 0; other.index < count; other.index++) {
            CaromOutline disc = carom_kind(other.kind)->outline(&sight, other.index);
            if (vec_distance(disc.from, place) < disc.radius + radius)
                return FALSE;
        }
    }
    return TRUE;
}

/* Tries ever farther to the right and the left. */
static void place_near(CaromEdit *edit, json_t *object, CaromVec place, double radius)
{
    for (int i = 0; i < MOST_TRIALS; i++) {
        int strides = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
        CaromVec trial = snap_tidy_vector(vec_add(place, vec(3 * radius * strides, 0)));
        if (is_clear(edit, trial, radius) &&
            vec_distance(snap_point(edit, trial, (CaromSnap){0}), trial) == 0) {
            carom_json_set_vector(object, "position", trial);
            return;
        }
    }
    edit_refuse(edit, _("There is no room for another pulley"));
}

/* A new one is as large as the last, and the first is wide enough for two new balls to pass each other. */
static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    const CaromModel *model = edit->scene->model;
    double fine = snap_length(edit, SNAP_FINE_SHARE);
    double radius =
        model->pulleys->len > 0 ? carom_model_pulley(model, model->pulleys->len - 1)->radius : 2 * fine;
    if (stroke->is_anywhere)
        place_near(edit, object, snap_to_grid(vec_times(model->settings.size, vec(0.5, 0.85)), fine), radius);
    else
        carom_json_set_vector(object, "position", snap_pulley(edit, stroke->places[0], radius, stroke->snap));
    json_object_set_new(object, "radius", json_real(radius));
}

static const CaromTool tools[] = {
    {CAROM_KIND_PULLEY, CAROM_BY_CLICK, "p", N_("Pulley"),
     N_("Add pulleys for strings to run over (P on the stage)"),
     N_("Click where a pulley should go, or on the edge of a table."), N_("Add a pulley"), fill,
     "'pulleys': [{'id': 'w', 'position': [2, 1.4], 'radius': 1}], 'balls': [{'position': [1, -2]}, "
     "{'position': [3, -2]}],"
     "'strings': [{'from': 0, 'to': 1, 'over': ['w']}]"},
    {0},
};

static void place_copy(CaromEdit *edit, json_t *copy)
{
    const CaromPulley *pulley = edit_item(edit);
    place_near(edit, copy, pulley->position, pulley->radius);
}

static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    const CaromPulley *pulley = edit_item(edit);
    carom_json_set_vector(edit_object(edit), "position", snap_pulley(edit, place, pulley->radius, snap));
}

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u pulley.", " %u pulleys.", count), count);
}

const CaromKind carom_pulley_kind = {
    .key = "pulley",
    .noun = N_("Pulley"),
    .version = 2,
    LIST(pulleys, CaromPulley),
    .most = 1000,
    .properties = properties,
    .measures = measures,
    .tools = tools,
    .is_bend = TRUE,
    .outline = outline,
    .tell_count = tell_count,
    .make_id = make_id,
    .move = move,
    .place_copy = place_copy,
};
