/* Strings: links that only pull, and may run over other things. */
#include "physics/model/string.h"
#include "physics/readouts/loads.h"
#include "scene/draft/values.h"
#include "scene/edit/commands.h"
#include "scene/edit/snap.h"
#include "scene/edit/threading.h"
#include "scene/kinds/link.h"
#include "scene/winding.h"

#include <glib/gi18n.h>

/* Less slack than this share of its length is what the engine's steps leave in a taut string. */
#define TAUT 1e-7

#define ALIKE 1e-4 /* a share within which a string that is laid afresh is as it was */

#define NEARLY_PLUMB (8 * CAROM_DEGREE)

enum { MOST_TRIALS = 12 };

static CaromStretch last_stretch(const CaromModel *model, guint index, double time)
{
    const CaromString *string = carom_model_string(model, index);
    return carom_string_stretch(model, string, string->bend_count, time);
}

static CaromOutline outline(const CaromSight *sight, guint index)
{
    CaromStretch stretch = last_stretch(sight->model, index, sight->time);
    return (CaromOutline){stretch.from, stretch.to};
}

static guint course(const CaromSight *sight, guint index, CaromOutline pieces[CAROM_MOST_PIECES])
{
    const CaromString *string = carom_model_string(sight->model, index);
    for (guint i = 0; i <= string->bend_count; i++) {
        CaromStretch stretch = carom_string_stretch(sight->model, string, i, sight->time);
        pieces[i] = (CaromOutline){stretch.from, stretch.to};
    }
    return string->bend_count + 1;
}

static double get_length(const CaromModel *model, guint index)
{
    return carom_string_length(carom_model_string(model, index));
}

/* Its length with the second end moved; NAN if it would then go round a pulley the other way, or not fit. */
static double length_after(const CaromEdit *edit, CaromVec shift)
{
    g_autoptr(CaromModel) model = carom_model_copy(edit->scene->model);
    const CaromString *was = edit_item(edit);
    CaromString *string = carom_model_string(model, edit->thing.index);
    CaromEnd end = string->ends[1];
    CaromVec *position = end.is_anchor ? &carom_model_anchor(model, end.index)->position
                                       : &carom_model_body(model, carom_end_body(model, end))->position;
    *position = vec_add(*position, shift);
    guint culprit = 0;
    gboolean fits = carom_string_lay(model, string, &culprit);
    for (guint i = 0; i < string->bend_count; i++)
        fits &= !string->ends[2 + i].is_pulley || string->senses[i] == was->senses[i];
    return fits ? carom_string_length(string) : NAN;
}

/* The first trial is exact, unless the string meets its last body more than once. */
static void set_length(CaromEdit *edit, const CaromProperty *property, double length)
{
    CaromStretch last = last_stretch(edit->scene->model, edit->thing.index, 0);
    double start = get_length(edit->scene->model, edit->thing.index);
    double way = length - start;
    for (int trial = 0; trial < MOST_TRIALS && way > -last.length; trial++) {
        double reached = length_after(edit, vec_scale(last.along, way));
        if (fabs(reached - length) <= 1e-12 * (start + length)) {
            link_shift_end(edit, vec_scale(last.along, way));
            return;
        }
        way *= (length - start) / (reached - start);
    }
    edit_refuse(edit, _("The string cannot be that long by moving its second end alone"));
}

static double get_angle(const CaromModel *model, guint index)
{
    return link_angle(last_stretch(model, index, 0).along);
}

/* It keeps its length, so what winds on to its last pulley comes off the last stretch. */
static void set_angle(CaromEdit *edit, const CaromProperty *property, double degrees)
{
    CaromStretch last = last_stretch(edit->scene->model, edit->thing.index, 0);
    double radius = last.radii[0];
    double turn = remainder(link_heading(degrees) - atan2(last.along.y, last.along.x), 2 * G_PI);
    double length = last.length - radius * turn;
    CaromVec along = vec_polar(1, link_heading(degrees));
    CaromVec rim = vec_step(last.from, vec_perp(vec_sub(last.along, along)), radius);
    CaromVec shift = vec_sub(vec_step(rim, along, length), last.to);
    if (length > 0 && !isnan(length_after(edit, shift)))
        link_shift_end(edit, shift);
    else
        edit_refuse(edit, _("At that angle the string would come off its pulley"));
}

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"length", CAROM_TYPE_NUMBER, N_("Length"), N_("m"), N_("The second end moves along the string"),
     WORKED_OUT(get_length, set_length), .allowed = ALLOWED_SIZE, .is_main = TRUE},
    LINK_ANGLE(get_angle, set_angle),
    {"slack", CAROM_TYPE_NUMBER, N_("Slack"), N_("m"), N_("How much longer it is than it lies at the start"),
     IN_MODEL(CaromString, slack), .allowed = ALLOWED_LENGTH},
    {"elasticity", CAROM_TYPE_NUMBER, N_("Elasticity"), NULL,
     N_("How much it bounces back when it snaps taut"), N_("Elasticity of the string"),
     IN_MODEL(CaromString, elasticity), .allowed = {0, 1}},
    {"cut_at", CAROM_TYPE_NUMBER, N_("Cut at"), N_("s"), N_("The time at which it is cut"),
     .blank = N_("never"), IN_MODEL(CaromString, cut_at), .fallback = INFINITY, .allowed = ALLOWED_TIME,
     .is_main = TRUE},
    {"over", CAROM_TYPE_BENDS, N_("Runs over"), NULL,
     N_("The names of the pulleys, anchors and balls on its way, with commas between"),
     .blank = N_("nothing"), IN_MODEL(CaromString, ends[2]),
     .count_offset = G_STRUCT_OFFSET(CaromString, bend_count), .is_main = TRUE},
    LINK_PROPERTIES(CaromString),
    {NULL},
};

static void refuse_stretch(const CaromParsing *parsing, const Node *node, CaromRoute route, guint stretch)
{
    CaromEnd a = route.points[stretch], b = route.points[stretch + 1];
    g_autofree char *first = carom_scene_id(parsing->scene, carom_thing_of_end(a));
    g_autofree char *second = carom_scene_id(parsing->scene, carom_thing_of_end(b));
    if (a.is_pulley && b.is_pulley)
        node_fail(node, NULL, _("“%s” and “%s” leave no room for the string between them; move them apart"),
                  first, second);
    else if (a.is_pulley || b.is_pulley)
        node_fail(node, NULL, _("the string meets “%s” inside the pulley “%s”; move them apart"),
                  a.is_pulley ? second : first, a.is_pulley ? first : second);
    else
        node_fail(node, NULL, _("the string meets “%s” and “%s” at the same point; move them apart"), first,
                  second);
}

/* The balls have their final places by now. */
static void lay_all(CaromParsing *parsing)
{
    CaromModel *model = parsing->scene->model;
    g_autofree gboolean *is_gripped = g_new0(gboolean, model->pulleys->len + 1);
    for (guint i = 0; i < model->strings->len && !parsing->root->reader->error; i++) {
        Node node = node_item(parsing->root, "strings", i);
        CaromRoute route = carom_model_route(model, (CaromThing){CAROM_KIND_STRING, i});
        for (const CaromEnd *point = route.points; point < route.points + route.count; point++) {
            if (!point->is_pulley || carom_model_pulley(model, point->index)->mass == 0)
                continue;
            g_autofree char *name = carom_scene_id(parsing->scene, carom_thing_of_end(*point));
            if (is_gripped[point->index])
                node_fail(&node, "over",
                          _("“%s” has mass, so only one string can run over it, and only once"), name);
            is_gripped[point->index] = TRUE;
        }
        guint culprit = 0;
        if (!carom_string_lay(model, carom_model_string(model, i), &culprit))
            refuse_stretch(parsing, &node, route, culprit);
    }
}

static const char *why_not(const CaromModel *model, guint index)
{
    return link_meets_wrapping(model)
               ? _("a string cannot reach across a wrapping edge; use walls or open edges")
               : NULL;
}

static void rebase(CaromModel *model, guint index, double time)
{
    CaromString *string = carom_model_string(model, index);
    double slack = carom_string_slack(model, string, 0);
    double rounding = TAUT * carom_string_length(string);
    if (fabs(slack - string->slack) > rounding)
        string->slack = slack > rounding ? slack : 0;
    string->cut_at = positive_part(string->cut_at - time);
}

/* A first state has a string go round each pulley less than once, with heavy pulleys turning along with it
 * and all its slack beyond them. */
static const char *why_no_start(const CaromModel *model, guint index, double time)
{
    const CaromString *string = carom_model_string(model, index);
    if (string->bend_count == 0)
        return NULL;
    g_autoptr(CaromModel) laid = carom_model_copy(model);
    for (guint i = 0; i < laid->anchors->len; i++)
        carom_model_anchor(laid, i)->position = carom_anchor_position(carom_model_anchor(model, i), time);
    CaromString *fresh = carom_model_string(laid, index);
    rebase(laid, index, time);
    guint culprit = 0;
    gboolean fits = carom_string_lay(laid, fresh, &culprit);
    gboolean is_cut = carom_string_is_cut(string, time);
    double length = carom_string_length(string);
    if (!fits || (!is_cut && fabs(carom_string_length(fresh) - length) > ALIKE * length))
        return _("a scene cannot start with a string wound round a pulley as this is; try another moment");
    double slacks[CAROM_MOST_BENDS + 1];
    carom_string_spread_slack(model, string, time, slacks);
    for (guint i = 0; i < string->bend_count; i++) {
        CaromEnd bend = string->ends[2 + i];
        const CaromPulley *pulley = bend.is_pulley ? carom_model_pulley(model, bend.index) : NULL;
        if (!pulley || pulley->mass == 0)
            continue;
        double slip = fabs(carom_model_pulley(laid, bend.index)->spin - pulley->spin);
        if (slip > ALIKE * (1 + fabs(pulley->spin)) || (!is_cut && slacks[i] > ALIKE * length))
            return _(
                "a scene cannot start with a string loose on a heavy pulley; try a moment when it is taut");
    }
    return NULL;
}

static double measure_angle(CaromSampling *sample)
{
    return link_angle(
        last_stretch(carom_world_state(sample->world), sample->index, carom_world_time(sample->world)).along);
}

static double measure_tension(CaromSampling *sample)
{
    return carom_world_tie_force(sample->world, CAROM_TIE_STRING, sample->index);
}

static double measure_length(CaromSampling *sample)
{
    return get_length(carom_world_parts(sample->world), sample->index);
}

static const CaromMeasure measures[] = {
    {CAROM_ANGLE, measure_angle},
    {CAROM_TENSION, measure_tension},
    {CAROM_LENGTH, measure_length},
    {0},
};

/* A load that was put nearly under its pulley's rim is moved to hang straight, if there is room. */
static void plumb(CaromEdit *edit, CaromThing load, CaromThing bend)
{
    const CaromModel *model = edit->scene->model;
    if (load.kind != CAROM_KIND_BALL || bend.kind != CAROM_KIND_PULLEY || model->settings.gravity == 0)
        return;
    const CaromPulley *pulley = carom_model_pulley(model, bend.index);
    CaromBall ball = *carom_model_ball(model, load.index);
    CaromVec way = vec_sub(ball.position, pulley->position);
    double rim = copysign(pulley->radius, way.x);
    double drop = model->settings.gravity > 0 ? -way.y : way.y;
    if (fabs(way.x - rim) > lesser(drop * NEARLY_PLUMB, pulley->radius * 0.9))
        return;
    CaromVec place = snap_tidy_vector(vec(pulley->position.x + rim, ball.position.y));
    ball.position = place;
    if (snap_ball(edit, &ball, (CaromSnap){0}) && vec_distance(ball.position, place) == 0)
        carom_draft_move(edit->draft, load, place);
}

static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    const CaromBends *bends = &stroke->bends;
    CaromThing pulley;
    if (bends->count == 0 && carom_thread_find_pulley(edit->scene->model, stroke->places, &pulley))
        json_object_set_new(object, "over", json_pack("[o]", edit_reference(edit, pulley)));
    for (guint end = 0; bends->count > 0 && stroke->snap.reach > 0 && end < 2; end++)
        plumb(edit, stroke->things[end], bends->things[end == 0 ? 0 : bends->count - 1]);
    link_hang(edit, object, stroke);
}

static const CaromTool tools[] = {
    {CAROM_KIND_STRING, CAROM_BY_JOINING, "t", N_("String"),
     N_("Join two things with a string (T on each, and on any pulley between)"),
     N_("Drag from a ball, over any pulleys, to another or to empty space. Click a pulley to put the "
        "selected string on or off it."),
     N_("Start, lead on or finish a string"), fill,
     "'anchors': [{'id': 'p', 'position': [1.1, 2.6]}], 'balls': [{'position': [3.1, 0.7], 'radius': 0.5}],"
     "'strings': [{'from': 'p', 'to': 0}]"},
    {0},
};

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u string.", " %u strings.", count), count);
}

const CaromKind carom_string_kind = {
    .key = "string",
    .noun = N_("String"),
    .version = 2,
    LIST(strings, CaromString),
    SERIAL(CaromString),
    .most = 1000,
    .properties = properties,
    .measures = measures,
    .tools = tools,
    .is_rigid = TRUE,
    .arrange = lay_all,
    .why_not = why_not,
    .rebase = rebase,
    .why_no_start = why_no_start,
    .outline = outline,
    .course = course,
    .tell_count = tell_count,
};
