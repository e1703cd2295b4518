#include "scene/edit/align.h"

#include "physics/placing/space.h"

#define ROUND_ANGLE (15 * CAROM_DEGREE)
#define OVERHANG 1.25 /* radii, from a table's edge to the axle */

/* The search for the nearest lines, one upright and one level, through the things round a place. */
typedef struct {
    CaromVec place, best, reach;
} Alignment;

static void align_with(Alignment *alignment, CaromVec other)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double distance = fabs(vec_on(vec_sub(other, alignment->place), axis));
        if (distance < vec_on(alignment->reach, axis)) {
            alignment->reach = vec_with(alignment->reach, axis, distance);
            alignment->best = vec_with(alignment->best, axis, vec_on(other, axis));
        }
    }
}

static void align_with_rim(Alignment *alignment, CaromVec centre, double radius)
{
    align_with(alignment, vec_add(centre, vec(radius, radius)));
    align_with(alignment, vec_sub(centre, vec(radius, radius)));
}

static void align_with_neighbours(Alignment *alignment, const CaromEdit *edit, CaromThing link)
{
    const CaromModel *model = edit->scene->model;
    CaromRoute route = carom_model_route(model, link);
    for (guint i = 1; i < route.count; i++) {
        for (guint side = 0; side < 2; side++) {
            CaromEnd other = route.points[i - side];
            if (carom_thing_equal(carom_thing_of_end(route.points[i - 1 + side]), edit->thing) &&
                !other.is_pulley)
                align_with(alignment, carom_model_end_position(model, other, 0));
        }
    }
}

CaromVec align_point(const CaromEdit *edit, CaromKindId partner, CaromVec place, CaromVec best, double reach)
{
    const CaromModel *model = edit->scene->model;
    Alignment alignment = {place, best, {reach, reach}};
    for (CaromThing other = {partner}; other.index < edit->scene->listed[partner]; other.index++)
        align_with(&alignment, carom_thing_position(model, other));
    for (guint i = 0; i < model->pulleys->len; i++)
        align_with_rim(&alignment, carom_model_pulley(model, i)->position,
                       carom_model_pulley(model, i)->radius);
    for (CaromThing link = {CAROM_FIRST_LISTED}; link.kind < CAROM_KINDS; link.kind++) {
        guint count = carom_kind_has_ends(link.kind) ? carom_model_count(model, link.kind) : 0;
        for (link.index = 0; link.index < count; link.index++)
            align_with_neighbours(&alignment, edit, link);
    }
    return alignment.best;
}

CaromVec align_pulley(const CaromEdit *edit, CaromVec place, double radius, CaromVec best, double reach)
{
    Alignment alignment = {place, best, {reach, reach}};
    for (CaromThing end = {CAROM_FIRST_LISTED}; end.kind < CAROM_KINDS; end.kind++)
        for (end.index = 0; carom_kind(end.kind)->is_end && end.index < edit->scene->listed[end.kind];
             end.index++)
            align_with_rim(&alignment, carom_thing_position(edit->scene->model, end), radius);
    return alignment.best;
}

gboolean align_ray(CaromVec span, double reach, CaromVec *ray)
{
    *ray = vec_polar(1, ROUND_ANGLE * round(atan2(span.y, span.x) / ROUND_ANGLE));
    return fabs(vec_cross(*ray, span)) < reach;
}

static double radius_of_trolley(const CaromEdit *edit, const CaromWall *wall, CaromVec edge, double usual)
{
    const CaromModel *model = edit->scene->model;
    guint count = edit->scene->listed[CAROM_KIND_BALL];
    double radius = count > 0 ? carom_model_ball(model, count - 1)->radius : usual;
    double nearest = INFINITY;
    for (guint i = 0; i < count; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        double height = vec_distance(carom_wall_nearest(wall, ball->position), ball->position);
        if (fabs(height / ball->radius - 1) <= CAROM_OVERLAP_TOLERANCE &&
            vec_distance(ball->position, edge) < nearest) {
            nearest = vec_distance(ball->position, edge);
            radius = ball->radius;
        }
    }
    return radius;
}

/* The pointer may be on the edge itself, or where the pulley would be. */
gboolean align_at_edge(const CaromEdit *edit, CaromVec place, double radius, double usual_radius,
                       double reach, CaromVec *seat)
{
    const CaromModel *model = edit->scene->model;
    double upwards = model->settings.gravity < 0 ? -1 : 1;
    double nearest = reach + radius / 2;
    gboolean is_found = FALSE;
    for (guint i = 0; i < 2 * model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(model, i / 2);
        CaromVec edge = i % 2 == 0 ? wall->from : wall->to;
        CaromVec out = vec_sub(edge, i % 2 == 0 ? wall->to : wall->from);
        if (out.x == 0)
            continue;
        out = vec_scale(out, 1 / vec_length(out));
        CaromVec up = vec_scale(vec_perp(out), copysign(1, out.x) * upwards);
        CaromVec axle = vec_step(vec_step(edge, out, OVERHANG * radius), up,
                                 radius_of_trolley(edit, wall, edge, usual_radius) - radius);
        double distance = vec_distance(carom_wall_nearest(&(CaromWall){edge, axle}, place), place);
        if (distance < nearest) {
            nearest = distance;
            *seat = axle;
            is_found = TRUE;
        }
    }
    return is_found;
}
