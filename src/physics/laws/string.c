/*
 * A string limits what its stretches take up together (see model/string.h). With u along a stretch, and w the
 * velocity of its second point less that of its first,
 *
 *     m′ = u·w − rₐ·ωₐ + r_b·ω_b,    m″ = u·w′ − rₐ·αₐ + r_b·α_b + (u × w)² / ℓ.
 *
 * It never slips on a pulley with mass, so it is cut there into spans, each with a tension of its own. They
 * are the first parts, from the last span back. Then comes a stop for each load that can reach a bend: that
 * stretch may not get shorter, so the load is not dragged round the wheel.
 */
#include "physics/model/string.h"

#include "physics/laws/law.h"

/* A stop is fixed on the rim once its load is within this share of its length. */
#define NEAR_STOP 0.01

/* The least that a stretch counts for in the scale of its joint, as a share of the whole string. */
#define SHORTEST 1e-3

static gboolean is_gripped(const CaromModel *model, const CaromString *string, guint place)
{
    CaromEnd end = string->ends[carom_string_point(string, place)];
    return end.is_pulley && carom_model_pulley(model, end.index)->mass > 0;
}

static guint count_spans(const CaromModel *model, const CaromString *string)
{
    guint count = 1;
    for (guint place = 1; place <= string->bend_count; place++)
        count += is_gripped(model, string, place) ? 1 : 0;
    return count;
}

static gboolean has_stop(const CaromModel *model, const CaromString *string, guint end)
{
    return carom_string_stop_length(model, string, end) > 0;
}

static guint part_count(const CaromModel *model, const void *tie)
{
    return count_spans(model, tie) + (has_stop(model, tie, 0) ? 1 : 0) + (has_stop(model, tie, 1) ? 1 : 0);
}

static CaromStretch stretch_at(const CaromModel *model, const CaromString *string, guint index,
                               const Point *ends)
{
    return carom_string_stretch_between(model, string, index,
                                        ends[carom_string_point(string, index)].position,
                                        ends[carom_string_point(string, index + 1)].position);
}

/* Adds m to the joint's gap, times `sign`. Without `with_wheels`, the pulleys' turning is left out. */
static CaromStretch add_stretch(const CaromModel *model, const CaromString *string, guint index,
                                const Point *ends, double sign, gboolean with_wheels, Joint *joint)
{
    CaromStretch stretch = stretch_at(model, string, index, ends);
    Piece *piece = &joint->pieces[joint->piece_count++];
    *piece = (Piece){{carom_string_point(string, index), carom_string_point(string, index + 1)},
                     vec_scale(stretch.along, -sign)};
    joint->gap += sign * carom_stretch_uptake(&stretch);
    for (int i = 0; i < 2; i++) {
        const Point *point = &ends[piece->ends[i]];
        double radius = with_wheels ? stretch.radii[i] : 0;
        piece->offsets[i] = vec_step(point->offset, vec_perp(stretch.along), -radius);
        joint->gap += sign * (i == 0 ? -radius : radius) * point->angle;
    }
    CaromVec velocity = vec_sub(ends[piece->ends[1]].velocity, ends[piece->ends[0]].velocity);
    if (stretch.length > 0)
        joint->opening += sign * squared(vec_cross(stretch.along, velocity)) / stretch.length;
    return stretch;
}

/* A slack stretch has no direction that matters, unless its turns round a pulley must be counted. */
static void place_span(const CaromModel *model, const CaromString *string, guint span, const Point *ends,
                       Joint *joint)
{
    double shortest[2] = {INFINITY, INFINITY}; /* without and with a pulley */
    for (guint i = string->bend_count + 1, passed = 0; i-- > 0;
         passed += is_gripped(model, string, i) ? 1 : 0) {
        if (passed != span)
            continue;
        CaromStretch stretch = add_stretch(model, string, i, ends, -1, TRUE, joint);
        double *least = &shortest[stretch.radii[0] != 0 || stretch.radii[1] != 0];
        *least = lesser(*least, stretch.length);
        joint->gap += string->shares[i];
    }
    joint->length = greater(lesser(shortest[0] + positive_part(joint->gap), shortest[1]),
                            SHORTEST * carom_string_length(string));
    joint->tension = 1;
    joint->shown_as = CAROM_FORCE_TENSION;
}

static void place_stop(const CaromModel *model, const CaromString *string, guint end, const Point *ends,
                       Joint *joint)
{
    double length = add_stretch(model, string, end * string->bend_count, ends, 1, FALSE, joint).length;
    joint->gap -= string->stops[end];
    joint->length = greater(length, SHORTEST * carom_string_length(string));
    joint->tension = 0;
    joint->shown_as = CAROM_FORCE_NORMAL;
}

static guint stopped_end(const CaromModel *model, const CaromString *string, guint part)
{
    return part > count_spans(model, string) || !has_stop(model, string, 0) ? 1 : 0;
}

static int pulley(const CaromModel *model, const void *tie, guint part)
{
    const CaromString *string = tie;
    if (part < count_spans(model, string))
        return -1;
    CaromEnd bend = string->ends[carom_string_point(
        string, stopped_end(model, string, part) == 0 ? 1 : string->bend_count)];
    return bend.is_pulley ? (int)bend.index : -1;
}

static void place_part(const CaromModel *model, const void *tie, guint part, const Point *ends, Joint *joint)
{
    joint->gap = joint->opening = 0;
    joint->piece_count = 0;
    if (part < count_spans(model, tie))
        place_span(model, tie, part, ends, joint);
    else
        place_stop(model, tie, stopped_end(model, tie, part), ends, joint);
}

/* A load that is still far off will be stopped wherever on the rim it then meets the pulley. */
static void follow(const CaromModel *model, void *tie, const Point *ends)
{
    CaromString *string = tie;
    for (guint i = 0; string->bend_count > 0 && i <= string->bend_count; i++)
        string->headings[i] = stretch_at(model, string, i, ends).heading;
    for (guint end = 0; end < 2; end++) {
        if (!has_stop(model, string, end))
            continue;
        double least = carom_string_stop_length(model, string, end);
        CaromStretch stretch = stretch_at(model, string, end * string->bend_count, ends);
        if (lesser(stretch.length - least, carom_stretch_uptake(&stretch) - string->stops[end]) >
            NEAR_STOP * least)
            string->stops[end] = carom_stretch_uptake(&stretch) - (stretch.length - least);
    }
}

static gboolean is_gone(const void *tie, double time)
{
    return carom_string_is_cut(tie, time);
}

static Pace pace(const void *tie, const CaromSettings *settings, double time)
{
    return (Pace){.next_switch = is_gone(tie, time) ? INFINITY : ((const CaromString *)tie)->cut_at};
}

static double elasticity(const void *tie)
{
    return ((const CaromString *)tie)->elasticity;
}

const Law string_law = {.pace = pace,
                        .joint = place_part,
                        .part_count = part_count,
                        .is_gone = is_gone,
                        .pulley = pulley,
                        .follow = follow,
                        .elasticity = elasticity};
