/* Light gates. */
#include "scene/edit/snap.h"

#include <glib/gi18n.h>

static void write_ends(json_t *object, CaromGate gate)
{
    carom_json_set_vector(object, "from", snap_tidy_vector(gate.from));
    carom_json_set_vector(object, "to", snap_tidy_vector(gate.to));
}

static CaromGate shifted(const CaromGate *gate, CaromVec shift)
{
    return (CaromGate){vec_add(gate->from, shift), vec_add(gate->to, shift)};
}

static CaromVec middle_of(const CaromGate *gate)
{
    return vec_scale(vec_add(gate->from, gate->to), 0.5);
}

static double get_x(const CaromModel *model, guint index)
{
    return middle_of(carom_model_gate(model, index)).x;
}

static double get_y(const CaromModel *model, guint index)
{
    return middle_of(carom_model_gate(model, index)).y;
}

static void set_middle(CaromEdit *edit, const CaromProperty *property, double value)
{
    CaromAxis axis = carom_property_axis(property);
    write_ends(edit_object(edit),
               shifted(edit_item(edit), vec_along(axis, value - vec_on(middle_of(edit_item(edit)), axis))));
}

#define COORDINATE(member) IN_MODEL(CaromGate, member), .is_required = TRUE, .allowed = ALLOWED_PLACE

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"position", CAROM_TYPE_X, N_("Position x"), N_("m"), N_("From the left of the box to the centre"),
     WORKED_OUT(get_x, set_middle), .allowed = ALLOWED_PLACE, .is_main = TRUE},
    {"position", CAROM_TYPE_Y, N_("Position y"), N_("m"), N_("From the bottom of the box to the centre"),
     WORKED_OUT(get_y, set_middle), .allowed = ALLOWED_PLACE, .is_main = TRUE},
    {"from", CAROM_TYPE_X, N_("Start x"), N_("m"), N_("From the left of the box"), COORDINATE(from.x)},
    {"from", CAROM_TYPE_Y, N_("Start y"), N_("m"), N_("From the bottom of the box"), COORDINATE(from.y)},
    {"to", CAROM_TYPE_X, N_("End x"), N_("m"), N_("From the left of the box"), COORDINATE(to.x)},
    {"to", CAROM_TYPE_Y, N_("End y"), N_("m"), N_("From the bottom of the box"), COORDINATE(to.y)},
    {NULL},
};

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    const CaromGate *gate = carom_model_gate(parsing->scene->model, index);
    if (vec_distance(gate->from, gate->to) < ((CaromRange)ALLOWED_SIZE).least)
        node_fail(node, NULL, _("“from” and “to” are the same point; a light gate needs a length"));
}

static const CaromCrossing *last_crossing(const CaromSampling *sample)
{
    return sample->crossings
               ? carom_crossings_last(sample->crossings, sample->index, carom_world_time(sample->world))
               : NULL;
}

static double measure_time(CaromSampling *sample)
{
    const CaromCrossing *crossing = last_crossing(sample);
    return crossing ? crossing->time : NAN;
}

static double measure_speed(CaromSampling *sample)
{
    const CaromCrossing *crossing = last_crossing(sample);
    return crossing ? crossing->speed : NAN;
}

static const CaromMeasure measures[] = {
    {CAROM_CROSSING_TIME, measure_time}, {CAROM_SPEED, measure_speed}, {0}};

static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromGate *gate = carom_model_gate(sight->model, index);
    return (CaromOutline){gate->from, gate->to};
}

/* Those that are put anywhere stand in a row on the floor. */
static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    double stride = 2 * snap_length(edit, SNAP_COPY_SHARE);
    double width = edit->scene->model->settings.size.x;
    double x = fmod(width / 2 + stride * edit->scene->model->gates->len, width);
    if (stroke->is_anywhere)
        write_ends(object, (CaromGate){vec(x, 0), vec(x, stride)});
    else
        write_ends(object, (CaromGate){snap_hook(edit, stroke->places[0], stroke->snap),
                                       snap_hook(edit, stroke->places[1], stroke->snap)});
}

static const CaromTool tools[] = {
    {CAROM_KIND_GATE, CAROM_BY_DRAG, "g", N_("Gate"),
     N_("Add light gates, which time what passes (G on the stage)"),
     N_("Drag the beam across the path of a ball."), N_("Add a light gate"), fill,
     "'gates': [{'from': [1.7, 0.7], 'to': [1.7, 2.3]}]"},
    {0},
};

/* A copy stands further along the path that the gate lies across. */
static void place_copy(CaromEdit *edit, json_t *copy)
{
    const CaromGate *gate = edit_item(edit);
    CaromVec beam = vec_sub(gate->to, gate->from);
    double stride = 2 * snap_length(edit, SNAP_COPY_SHARE);
    write_ends(copy, shifted(gate, fabs(beam.x) > fabs(beam.y) ? vec(0, -stride) : vec(stride, 0)));
}

static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    const CaromGate *gate = edit_item(edit);
    write_ends(edit_object(edit), shifted(gate, vec_sub(snap_hook(edit, place, snap), gate->from)));
}

static CaromVec handle(const CaromSight *sight, guint index, guint end)
{
    return end == 0 ? outline(sight, index).from : outline(sight, index).to;
}

static void drag(CaromEdit *edit, const CaromSight *sight, guint end, CaromVec place, CaromSnap snap)
{
    carom_json_set_vector(edit_object(edit), end == 0 ? "from" : "to", snap_hook(edit, place, snap));
}

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u light gate.", " %u light gates.", count), count);
}

const CaromKind carom_gate_kind = {
    .key = "gate",
    .noun = N_("Light gate"),
    .version = 2,
    LIST(gates, CaromGate),
    .most = 100,
    .properties = properties,
    .measures = measures,
    .tools = tools,
    .finish = finish,
    .outline = outline,
    .tell_count = tell_count,
    .move = move,
    .place_copy = place_copy,
    .handle_count = 2,
    .handle = handle,
    .drag = drag,
};
