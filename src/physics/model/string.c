#include "physics/model/string.h"

/* A load stops this much short of touching its pulley, so that the stop, and not a bounce, takes the blow. */
#define STOP_MARGIN 1.01
#define LEAST_STOP 0.1 /* of its ball's radius */

/* Rounding, as a share of a stretch or an angle in radians. */
#define NEGLIGIBLE 1e-9

static CaromEnd end_at(const CaromString *string, guint place)
{
    return string->ends[carom_string_point(string, place)];
}

static double radius_at(const CaromModel *model, const CaromString *string, guint place)
{
    CaromEnd end = end_at(string, place);
    return end.is_pulley ? string->senses[place - 1] * carom_model_pulley(model, end.index)->radius : 0;
}

/* With u along it and p = u⊥, the way between the centres is d = ℓ·u + δ·p, so d²·u = ℓ·d − δ·d⊥. */
CaromStretch carom_string_stretch_between(const CaromModel *model, const CaromString *string, guint index,
                                          CaromVec from, CaromVec to)
{
    CaromStretch stretch = {.radii = {radius_at(model, string, index), radius_at(model, string, index + 1)},
                            .heading = string->headings[index]};
    CaromVec way = vec_sub(to, from);
    double step = stretch.radii[1] - stretch.radii[0];
    stretch.length = sqrt(positive_part(vec_dot(way, way) - squared(step)));
    CaromVec along = vec_step(vec_scale(way, stretch.length), vec_perp(way), -step);
    double size = vec_length(along);
    stretch.along = size > 0 ? vec(along.x / size, along.y / size) : vec(0, -1);
    stretch.from = vec_step(from, vec_perp(stretch.along), -stretch.radii[0]);
    stretch.to = vec_step(to, vec_perp(stretch.along), -stretch.radii[1]);
    if (stretch.radii[0] != 0 || stretch.radii[1] != 0)
        stretch.heading += remainder(atan2(stretch.along.y, stretch.along.x) - stretch.heading, 2 * G_PI);
    return stretch;
}

CaromStretch carom_string_stretch(const CaromModel *model, const CaromString *string, guint index,
                                  double time)
{
    return carom_string_stretch_between(model, string, index,
                                        carom_model_end_position(model, end_at(string, index), time),
                                        carom_model_end_position(model, end_at(string, index + 1), time));
}

double carom_string_length(const CaromString *string)
{
    double length = 0;
    for (guint i = 0; i <= string->bend_count; i++)
        length += string->shares[i];
    return length;
}

double carom_string_slack(const CaromModel *model, const CaromString *string, double time)
{
    double slack = 0;
    for (guint i = 0; i <= string->bend_count; i++) {
        CaromStretch stretch = carom_string_stretch(model, string, i, time);
        slack += string->shares[i] - carom_stretch_uptake(&stretch);
    }
    return slack;
}

double carom_string_stop_length(const CaromModel *model, const CaromString *string, guint end)
{
    guint place = end == 0 ? 1 : string->bend_count;
    if (string->bend_count == 0 || !carom_end_is_body(string->ends[end]) ||
        carom_end_is_body(end_at(string, place)))
        return 0;
    double radius = carom_model_body(model, carom_end_body(model, string->ends[end]))->radius;
    double reach = greater(radius - vec_length(string->ends[end].point), LEAST_STOP * radius);
    return STOP_MARGIN * sqrt(reach * (reach + 2 * fabs(radius_at(model, string, place))));
}

/* A string that does not bend at all lies over the top. */
static int sense_at(const CaromModel *model, const CaromString *string, guint place)
{
    CaromVec here = carom_model_end_position(model, end_at(string, place), 0);
    CaromVec in = vec_sub(here, carom_model_end_position(model, end_at(string, place - 1), 0));
    CaromVec out = vec_sub(carom_model_end_position(model, end_at(string, place + 1), 0), here);
    double bend = vec_cross(in, out);
    return (fabs(bend) > NEGLIGIBLE * vec_length(in) * vec_length(out) ? bend > 0 : in.x < 0) ? 1 : -1;
}

static CaromVec velocity_of(const CaromModel *model, CaromEnd end)
{
    if (!carom_end_is_body(end))
        return end.is_anchor ? carom_anchor_velocity(carom_model_anchor(model, end.index), 0) : vec(0, 0);
    const CaromBall *ball = carom_model_body(model, carom_end_body(model, end));
    return vec_step(ball->velocity, vec_perp(vec_turn(end.point, ball->angle)), ball->spin);
}

/* Each rim moves with the string on whichever side of it is being drawn away the faster. */
static void spin_pulleys(const CaromModel *model, const CaromString *string)
{
    double before[CAROM_MOST_BENDS + 2] = {0}; /* how fast the stretches up to each point grow */
    for (guint i = 0; i <= string->bend_count; i++)
        before[i + 1] = before[i] + vec_dot(carom_string_stretch(model, string, i, 0).along,
                                            vec_sub(velocity_of(model, end_at(string, i + 1)),
                                                    velocity_of(model, end_at(string, i))));
    for (guint place = 1; place <= string->bend_count; place++) {
        CaromEnd end = end_at(string, place);
        if (!end.is_pulley || carom_model_pulley(model, end.index)->mass == 0)
            continue;
        double after = string->slack > 0 ? 0 : before[string->bend_count + 1] - before[place];
        carom_model_pulley(model, end.index)->spin =
            (positive_part(after) - positive_part(before[place])) / radius_at(model, string, place);
    }
}

gboolean carom_string_lay(CaromModel *model, CaromString *string, guint *culprit)
{
    for (guint place = 1; place <= string->bend_count; place++)
        string->senses[place - 1] = sense_at(model, string, place);
    for (guint i = 0; i <= string->bend_count; i++) {
        /* The arc before it is from none to a whole turn. */
        string->headings[i] =
            i == 0 ? 0 : string->headings[i - 1] + string->senses[i - 1] * (G_PI - NEGLIGIBLE);
        CaromStretch stretch = carom_string_stretch(model, string, i, 0);
        *culprit = i;
        if (stretch.length <= NEGLIGIBLE * (fabs(stretch.radii[0]) + fabs(stretch.radii[1])))
            return FALSE;
        string->headings[i] = stretch.heading;
        string->shares[i] = carom_stretch_uptake(&stretch) + (i == string->bend_count ? string->slack : 0);
        for (guint end = 0; end < 2; end++)
            if (i == end * string->bend_count)
                string->stops[end] =
                    carom_stretch_uptake(&stretch) -
                    positive_part(stretch.length - carom_string_stop_length(model, string, end));
    }
    spin_pulleys(model, string);
    return TRUE;
}
