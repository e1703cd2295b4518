/* Tracks of straight pieces and arcs. */
#include "scene/bearing.h"
#include "scene/edit/snap.h"
#include "scene/edit/tracks.h"
#include "scene/kinds/surface.h"

#include <glib/gi18n.h>

#define LEAST_TURN 1e-6 /* degrees */

enum { START_HANDLE, BEND_HANDLE, END_HANDLE, HANDLES };

static void set_start(CaromEdit *edit, const CaromProperty *property, double value)
{
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    plan.start.place = vec_with(plan.start.place, carom_property_axis(property), value);
    carom_edit_put_track(edit, &plan);
}

static void set_direction(CaromEdit *edit, const CaromProperty *property, double degrees)
{
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    plan.start.direction = degrees * CAROM_DEGREE;
    carom_edit_put_track(edit, &plan);
}

static void set_leg(CaromEdit *edit, const CaromProperty *property, double value)
{
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    if (isnan(carom_property_load(property, &plan))) {
        edit_refuse(edit, _("The track has no such piece; a straight one has a length, and a curve has a "
                            "radius and a turn"));
        return;
    }
    carom_property_store(property, &plan, value * carom_property_factor(property));
    carom_edit_put_track(edit, &plan);
}

#define LEG_VALUE(leg, member)                                                                               \
    .home = CAROM_WORKED_OUT, .offset = G_STRUCT_OFFSET(CaromTrackPlan, legs[leg].member), .set = set_leg,   \
    .is_main = TRUE

/* clang-format off */
#define LEG(leg, length_label, radius_label, turn_label)                                                     \
    {"pieces[" #leg "].length", CAROM_TYPE_NUMBER, length_label, N_("m"), N_("The later pieces move along"), \
     LEG_VALUE(leg, length), .allowed = ALLOWED_SIZE},                                                       \
    {"pieces[" #leg "].radius", CAROM_TYPE_NUMBER, radius_label, N_("m"), N_("The later pieces move along"), \
     LEG_VALUE(leg, radius), .allowed = ALLOWED_SIZE},                                                       \
    {"pieces[" #leg "].turn", CAROM_TYPE_NUMBER, turn_label, N_("°"), N_("Positive is anticlockwise"),       \
     LEG_VALUE(leg, turn), .factor = CAROM_DEGREE, .allowed = ALLOWED_DEGREES}
/* clang-format on */

#define COORDINATE(member)                                                                                   \
    IN_MODEL(CaromTrack, member), .is_required = TRUE, .allowed = ALLOWED_PLACE, .set = set_start

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"pieces", CAROM_TYPE_LIST, .is_required = TRUE},
    LEG(0, N_("Piece 1: length"), N_("Piece 1: radius"), N_("Piece 1: turn")),
    LEG(1, N_("Piece 2: length"), N_("Piece 2: radius"), N_("Piece 2: turn")),
    LEG(2, N_("Piece 3: length"), N_("Piece 3: radius"), N_("Piece 3: turn")),
    LEG(3, N_("Piece 4: length"), N_("Piece 4: radius"), N_("Piece 4: turn")),
    LEG(4, N_("Piece 5: length"), N_("Piece 5: radius"), N_("Piece 5: turn")),
    LEG(5, N_("Piece 6: length"), N_("Piece 6: radius"), N_("Piece 6: turn")),
    LEG(6, N_("Piece 7: length"), N_("Piece 7: radius"), N_("Piece 7: turn")),
    LEG(7, N_("Piece 8: length"), N_("Piece 8: radius"), N_("Piece 8: turn")),
    {"direction", CAROM_TYPE_NUMBER, N_("Direction"), N_("°"),
     N_("In which it sets off, anticlockwise from the right"), IN_MODEL(CaromTrack, direction),
     .factor = CAROM_DEGREE, .allowed = ALLOWED_DEGREES, .set = set_direction},
    {"start", CAROM_TYPE_X, N_("Start x"), N_("m"), N_("From the left of the box"), COORDINATE(start.x)},
    {"start", CAROM_TYPE_Y, N_("Start y"), N_("m"), N_("From the bottom of the box"), COORDINATE(start.y)},
    {"holds", CAROM_TYPE_FLAG, N_("Holds on"), NULL,
     N_("What starts on it cannot leave before an end, as on a roller coaster"), IN_MODEL(CaromTrack, holds),
     .is_main = TRUE},
    SURFACE_PROPERTIES(CaromTrack),
    {NULL},
};

static CaromTrackLeg read_leg(Node *node)
{
    CaromTrackLeg leg = {node_number(node, "length", (CaromRange)ALLOWED_SIZE, NAN),
                         node_number(node, "radius", (CaromRange)ALLOWED_SIZE, NAN),
                         node_number(node, "turn", (CaromRange)ALLOWED_DEGREES, NAN) * CAROM_DEGREE};
    gboolean is_straight = !isnan(leg.length);
    if (is_straight != (isnan(leg.radius) != 0) || is_straight != carom_leg_is_straight(leg))
        node_fail(node, NULL, _("give either “length”, or “radius” and “turn”"));
    else if (fabs(leg.turn) < LEAST_TURN * CAROM_DEGREE)
        node_fail(node, "turn", _("a curve must turn; for a straight piece give “length”"));
    node_finish(node);
    return leg;
}

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    CaromModel *model = parsing->scene->model;
    const CaromTrack *track = carom_model_track(model, index);
    CaromTrackPlan *plan = carom_scene_extras(parsing->scene, (CaromThing){CAROM_KIND_TRACK, index});
    plan->start = (CaromPose){track->start, track->direction};
    plan->count = node_list(node, "pieces", CAROM_MOST_LEGS);
    if (plan->count == 0)
        node_fail(node, "pieces", _("a track needs at least one piece"));
    CaromTrackLeg legs[CAROM_MOST_LEGS];
    for (guint i = 0; i < CAROM_MOST_LEGS; i++)
        plan->legs[i] = carom_leg_straight(NAN);
    for (guint i = 0; i < plan->count && !node->reader->error; i++) {
        Node piece = node_item(node, "pieces", i);
        CaromTrackLeg leg = plan->legs[i] = read_leg(&piece);
        /* The engine has 0 for what a leg does not have, and fmax() gives that for NAN. */
        legs[i] = (CaromTrackLeg){fmax(leg.length, 0), fmax(leg.radius, 0), isnan(leg.turn) ? 0 : leg.turn};
    }
    if (!node->reader->error)
        carom_track_lay(model, index, legs, plan->count);
}

static CaromVec point_on(const CaromTrackPiece *piece, double share)
{
    if (piece->turn == 0)
        return vec_step(piece->ends[0], vec_sub(piece->ends[1], piece->ends[0]), share);
    return vec_add(piece->centre, vec_turn(vec_sub(piece->ends[0], piece->centre), share * piece->turn));
}

static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromTrackPiece *first = carom_track_pieces(sight->model, index).first;
    return (CaromOutline){first->ends[0], first->ends[1]};
}

/* Each arc is cut into as many chords as there is room for; a very long track has one for several pieces. */
static guint course(const CaromSight *sight, guint index, CaromOutline chords[CAROM_MOST_PIECES])
{
    CaromPieces pieces = carom_track_pieces(sight->model, index);
    guint total = (guint)(pieces.last - pieces.first) + 1;
    guint stride = (total - 1) / CAROM_MOST_PIECES + 1;
    guint count = 0;
    for (guint i = 0; i < total; i += stride) {
        const CaromTrackPiece *piece = pieces.first + i;
        guint parts = piece->turn == 0 ? 1 : MAX(CAROM_MOST_PIECES / total, 1);
        for (guint k = 0; k < parts; k++)
            chords[count++] =
                (CaromOutline){point_on(piece, (double)k / parts), point_on(piece, (k + 1.0) / parts)};
        chords[count - 1].to = pieces.first[MIN(i + stride, total) - 1].ends[1];
    }
    return count;
}

static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    CaromVec size = edit->scene->model->settings.size;
    CaromStroke usual = {{vec(size.x / 16, 2 * size.y / 3), vec(3 * size.x / 8, size.y / 10)},
                         {snap_length(edit, SNAP_FINE_SHARE)}};
    CaromTrackPlan plan = carom_plan_of_stroke(edit, stroke->is_anywhere ? &usual : stroke);
    carom_plan_write(&plan, object);
}

static const CaromTool tools[] = {
    {CAROM_KIND_TRACK, CAROM_BY_DRAG, "r", N_("Track"),
     N_("Add tracks, which curve and loop (R on the stage)"),
     N_("Drag out a slope. Drag on from its right end to add a curve."), N_("Add a track"), fill,
     "'tracks': [{'start': [0.1, 2.9], 'direction': -70,"
     "'pieces': [{'length': 0.8}, {'radius': 1.8, 'turn': 125}]}]"},
    {0},
};

static void place_copy(CaromEdit *edit, json_t *copy)
{
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    plan.start.place.x += snap_length(edit, SNAP_COPY_SHARE);
    carom_plan_write(&plan, copy);
}

static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    plan.start.place = snap_point(edit, place, snap);
    carom_edit_put_track(edit, &plan);
}

/* The one that sets a radius is at the end of the last arc's second quarter, or as near as that arc goes. */
static CaromVec bend_handle(CaromPieces pieces)
{
    const CaromTrackPiece *piece = pieces.last;
    while (piece > pieces.first && piece->turn == 0)
        piece--;
    if (piece->turn == 0)
        return pieces.last->ends[1];
    guint parts = 1;
    for (; piece > pieces.first && piece[-1].turn == piece->turn && piece[-1].radius == piece->radius;
         piece--)
        parts++;
    return point_on(piece + parts / 2, parts % 2 == 0 ? 0 : 0.5);
}

static CaromVec handle(const CaromSight *sight, guint index, guint which)
{
    CaromPieces pieces = carom_track_pieces(sight->model, index);
    return which == START_HANDLE  ? pieces.first->ends[0]
           : which == BEND_HANDLE ? bend_handle(pieces)
                                  : pieces.last->ends[1];
}

/* An arc grows about its start, so its middle keeps to one line. */
static void drag_bend(CaromTrackPlan *plan, CaromVec middle, CaromVec place, double step)
{
    guint leg = plan->count - 1;
    while (leg > 0 && carom_leg_is_straight(plan->legs[leg]))
        leg--;
    CaromVec start = carom_plan_pose(plan, leg).place;
    CaromVec way = vec_sub(middle, start);
    double radius = plan->legs[leg].radius * vec_dot(vec_sub(place, start), way) / vec_dot(way, way);
    plan->legs[leg].radius = step > 0 ? greater(round(radius / step), 1) * step : radius;
}

/* A straight start grows or shrinks, and the rest stays where it is. */
static void drag_start(CaromTrackPlan *plan, CaromVec place)
{
    if (!carom_leg_is_straight(plan->legs[0])) {
        plan->start.place = place;
        return;
    }
    CaromVec joint = carom_plan_pose(plan, 1).place;
    CaromVec heading = vec_polar(1, plan->start.direction);
    plan->legs[0].length = vec_dot(vec_sub(joint, place), heading);
    plan->start.place = vec_step(joint, heading, -plan->legs[0].length);
}

static void drag(CaromEdit *edit, const CaromSight *sight, guint which, CaromVec place, CaromSnap snap)
{
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    CaromTrackLeg last = plan.legs[plan.count - 1];
    if (plan.count == 1 && carom_leg_is_straight(last)) {
        CaromVec ends[] = {plan.start.place, carom_plan_pose(&plan, 1).place};
        ends[which == START_HANDLE ? 0 : 1] = snap_point(edit, place, snap);
        CaromVec span = vec_sub(ends[1], ends[0]);
        plan = (CaromTrackPlan){{ends[0], atan2(span.y, span.x)}, 1, {carom_leg_straight(vec_length(span))}};
    } else if (which == START_HANDLE) {
        drag_start(&plan, snap_point(edit, place, snap));
    } else if (which == BEND_HANDLE) {
        drag_bend(&plan, handle(sight, edit->thing.index, which), place, snap.grid / 2);
    } else {
        /* A whole loop ends where it starts, so pulling on its end draws out a new piece. */
        plan.count += fabs(last.turn) >= 2 * G_PI - LEAST_TURN && plan.count < CAROM_MOST_LEGS ? 1 : 0;
        carom_plan_aim(&plan, place, snap);
    }
    carom_edit_put_track(edit, &plan);
}

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u track.", " %u tracks.", count), count);
}

const CaromKind carom_track_kind = {
    .key = "track",
    .noun = N_("Track"),
    .version = 2,
    LIST(tracks, CaromTrack),
    .most = 50,
    .extras_size = sizeof(CaromTrackPlan),
    .properties = properties,
    .tools = tools,
    .finish = finish,
    .outline = outline,
    .course = course,
    .tell_count = tell_count,
    .move = move,
    .place_copy = place_copy,
    .handle_count = HANDLES,
    .handle = handle,
    .drag = drag,
};
