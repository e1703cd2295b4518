#include "scene/edit/tracks.h"

#include "physics/placing/space.h"
#include "scene/draft/values.h"
#include "scene/edit/commands.h"
#include "scene/edit/snap.h"

#include <glib/gi18n.h>

#define ROUND_ANGLE (15 * CAROM_DEGREE)
#define WIDEST_AIM (170 * CAROM_DEGREE) /* from the heading to the pointer; the arc turns twice as far */
#define LEVEL 1e-9                      /* radians */
#define PIECE_SHARE 0.2                 /* of the box's shorter side: the radius of a new curve */

CaromTrackPlan carom_edit_track_plan(const CaromEdit *edit)
{
    return *(const CaromTrackPlan *)carom_scene_extras(edit->scene, edit->thing);
}

static CaromVec centre_of(CaromPose start, CaromTrackLeg arc)
{
    return vec_add(start.place, vec_polar(copysign(arc.radius, arc.turn), start.direction + G_PI_2));
}

/* `progress` is metres along a straight leg, and radians round an arc. */
static CaromPose advance(CaromPose start, CaromTrackLeg leg, double progress)
{
    if (carom_leg_is_straight(leg))
        return (CaromPose){vec_add(start.place, vec_polar(progress, start.direction)), start.direction};
    CaromVec centre = centre_of(start, leg);
    double turn = copysign(progress, leg.turn);
    return (CaromPose){vec_add(centre, vec_turn(vec_sub(start.place, centre), turn)), start.direction + turn};
}

static double whole_of(CaromTrackLeg leg)
{
    return carom_leg_is_straight(leg) ? leg.length : fabs(leg.turn);
}

static double progress_to(CaromPose start, CaromTrackLeg leg, CaromVec place)
{
    if (carom_leg_is_straight(leg))
        return clamped(vec_dot(vec_sub(place, start.place), vec_polar(1, start.direction)), 0, leg.length);
    CaromVec from = vec_sub(start.place, centre_of(start, leg));
    CaromVec to = vec_sub(place, centre_of(start, leg));
    double angle = atan2(vec_cross(from, to) * copysign(1, leg.turn), vec_dot(from, to));
    return clamped(angle < -CAROM_OVERLAP_TOLERANCE ? angle + 2 * G_PI : angle, 0, whole_of(leg));
}

CaromPose carom_plan_pose(const CaromTrackPlan *plan, guint leg)
{
    CaromPose pose = plan->start;
    for (guint i = 0; i < leg; i++)
        pose = advance(pose, plan->legs[i], whole_of(plan->legs[i]));
    return pose;
}

static double degrees(double radians)
{
    return carom_number_tidy(radians / CAROM_DEGREE);
}

/* Keys that this version does not know stay with their piece. */
void carom_plan_write(const CaromTrackPlan *plan, json_t *object)
{
    carom_json_set_vector(object, "start", snap_tidy_vector(plan->start.place));
    json_object_set_new(object, "direction", json_real(degrees(plan->start.direction)));
    json_t *pieces = carom_draft_list(object, "pieces");
    while (json_array_size(pieces) > plan->count)
        json_array_remove(pieces, plan->count);
    for (guint i = 0; i < plan->count; i++) {
        if (i == json_array_size(pieces))
            json_array_append_new(pieces, json_object());
        CaromTrackLeg leg = plan->legs[i];
        gboolean is_straight = carom_leg_is_straight(leg);
        json_t *piece = json_array_get(pieces, i);
        carom_draft_set(piece, "length", is_straight ? json_real(carom_number_tidy(leg.length)) : NULL);
        carom_draft_set(piece, "radius", is_straight ? NULL : json_real(carom_number_tidy(leg.radius)));
        carom_draft_set(piece, "turn", is_straight ? NULL : json_real(degrees(leg.turn)));
    }
}

static CaromVec seat_at(const CaromTrackPlan *plan, guint leg, double progress, double radius)
{
    CaromPose foot = advance(carom_plan_pose(plan, leg), plan->legs[leg], progress);
    return vec_add(foot.place, vec_polar(radius, foot.direction + G_PI_2));
}

static gboolean is_seated(const CaromTrackPlan *plan, guint leg, const CaromBall *ball)
{
    double progress = progress_to(carom_plan_pose(plan, leg), plan->legs[leg], ball->position);
    return vec_distance(seat_at(plan, leg, progress, ball->radius), ball->position) <=
           CAROM_OVERLAP_TOLERANCE * ball->radius;
}

/* If its leg has moved from under it, it keeps its way along that, as far as the leg still goes. */
static void carry(CaromEdit *edit, const CaromTrackPlan *old, const CaromTrackPlan *plan, guint index)
{
    const CaromBall *ball = carom_model_ball(edit->scene->model, index);
    for (guint leg = 0; leg < MIN(old->count, plan->count); leg++) {
        double progress = progress_to(carom_plan_pose(old, leg), old->legs[leg], ball->position);
        if (!is_seated(old, leg, ball))
            continue;
        CaromVec place = seat_at(plan, leg, lesser(progress, whole_of(plan->legs[leg])), ball->radius);
        if (!is_seated(plan, leg, ball))
            carom_draft_move(edit->draft, (CaromThing){CAROM_KIND_BALL, index}, snap_tidy_vector(place));
        return;
    }
}

void carom_edit_put_track(CaromEdit *edit, const CaromTrackPlan *plan)
{
    CaromTrackPlan old = carom_edit_track_plan(edit);
    carom_plan_write(plan, edit_object(edit));
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_KIND_BALL); i++)
        carry(edit, &old, plan, i);
}

CaromTrackPlan carom_plan_of_stroke(const CaromEdit *edit, const CaromStroke *stroke)
{
    CaromVec from = snap_point(edit, stroke->places[0], stroke->snap);
    CaromVec to = snap_point(edit, stroke->places[1], stroke->snap);
    CaromVec span = to.x < from.x ? vec_sub(from, to) : vec_sub(to, from);
    return (CaromTrackPlan){
        {to.x < from.x ? to : from, atan2(span.y, span.x)}, 1, {carom_leg_straight(vec_length(span))}};
}

static double rounded(double value, double step)
{
    return step > 0 ? greater(round(value / step), 1) * step : value;
}

/* An arc turns through twice the angle between its chord and its first heading. */
void carom_plan_aim(CaromTrackPlan *plan, CaromVec place, CaromSnap snap)
{
    CaromPose start = carom_plan_pose(plan, plan->count - 1);
    CaromVec way = vec_turn(vec_sub(place, start.place), -start.direction);
    double aim = clamped(atan2(way.y, way.x), -WIDEST_AIM, WIDEST_AIM);
    double turn = 2 * aim;
    if (snap.reach > 0 && snap.grid > 0)
        turn = ROUND_ANGLE * round((start.direction + turn) / ROUND_ANGLE) - start.direction;
    gboolean is_straight = (way.x > 0 && fabs(way.y) <= snap.reach) || turn * aim < LEVEL;
    plan->legs[plan->count - 1] =
        is_straight ? carom_leg_straight(rounded(vec_length(way), snap.grid))
                    : carom_leg_arc(rounded(vec_length(way) / fabs(2 * sin(aim)), snap.grid / 2), turn);
}

static gboolean add_leg(CaromEdit *edit, CaromTrackPlan *plan, CaromTrackLeg leg)
{
    if (plan->count == CAROM_MOST_LEGS)
        edit_refuse(edit, _("This track has as many pieces as it can; start another"));
    else
        plan->legs[plan->count++] = leg;
    return !edit->refusal;
}

static gboolean take_track_that_ends_at(CaromEdit *edit, CaromVec place, double reach)
{
    for (CaromThing track = {CAROM_KIND_TRACK}; track.index < edit->scene->model->tracks->len;
         track.index++) {
        const CaromTrackPlan *plan = carom_scene_extras(edit->scene, track);
        if (vec_distance(carom_plan_pose(plan, plan->count).place, place) <= reach) {
            edit->thing = track;
            return TRUE;
        }
    }
    return FALSE;
}

void carom_edit_draw_track(CaromEdit *edit, const CaromTool *tool, CaromStroke stroke, gboolean is_first)
{
    if (is_first && !take_track_that_ends_at(edit, stroke.places[0], stroke.snap.reach + stroke.snap.grid)) {
        carom_edit_add(edit, tool, stroke);
        return;
    }
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    if (is_first && !add_leg(edit, &plan, carom_leg_straight(0)))
        return;
    if (plan.count == 1)
        plan = carom_plan_of_stroke(edit, &stroke);
    else
        carom_plan_aim(&plan, stroke.places[1], stroke.snap);
    carom_edit_put_track(edit, &plan);
}

/*
 * It levels out a slope, and otherwise turns upwards. A straight slope gives up R·tan(θ/2) to it, so that the
 * track ends at the same height and a ramp that reached the floor does not go through it.
 */
static void add_curve(CaromEdit *edit, CaromTrackPlan *plan, double radius)
{
    double slope = remainder(carom_plan_pose(plan, plan->count).direction, G_PI);
    CaromTrackLeg *last = &plan->legs[plan->count - 1];
    double given = radius * tan(fabs(slope) / 2);
    if (carom_leg_is_straight(*last) && last->length > given)
        last->length -= given;
    add_leg(edit, plan, carom_leg_arc(radius, fabs(slope) > LEVEL ? -slope : G_PI_4));
}

void carom_edit_change_pieces(CaromEdit *edit, CaromPieceChange change)
{
    CaromTrackPlan plan = carom_edit_track_plan(edit);
    double radius = snap_length(edit, PIECE_SHARE);
    if (change == CAROM_ADD_STRAIGHT)
        add_leg(edit, &plan, carom_leg_straight(2 * radius));
    else if (change == CAROM_ADD_CURVE)
        add_curve(edit, &plan, radius);
    else if (change == CAROM_ADD_LOOP)
        add_leg(edit, &plan, carom_leg_arc(radius, 2 * G_PI));
    else if (plan.count > 1)
        plan.count--;
    else
        edit_refuse(edit, _("A track needs at least one piece"));
    carom_edit_put_track(edit, &plan);
}
