#include "scene/bearing.h"

#include "physics/model/track.h"
#include "physics/placing/space.h"

#define STEEPEST 0.1 /* the cosine of the slope of anything that bears weight */
#define LEVEL 1e-9   /* the sine of a slope that is only rounding */

CaromPieces carom_track_pieces(const CaromModel *model, guint index)
{
    const CaromTrack *track = carom_model_track(model, index);
    const CaromTrackPiece *first = carom_model_track_piece(model, track->first_piece);
    guint corners = track->is_closed ? 0 : 1;
    return (CaromPieces){first + corners, first + track->piece_count - 1 - corners};
}

static void offer(CaromBearing *best, const CaromBall *ball, CaromBearing other, double thickness)
{
    CaromTrackView view = carom_track_view(&other.piece, ball->position);
    other.gap = fabs(view.height - thickness - ball->radius);
    other.normal = view.normal;
    if (other.gap < best->gap && view.height > 0 &&
        carom_track_is_beside(&other.piece, ball->position, CAROM_OVERLAP_TOLERANCE * ball->radius))
        *best = other;
}

static void offer_line(CaromBearing *best, const CaromModel *model, const CaromBall *ball, CaromWall line,
                       const CaromBall *bar)
{
    if (vec_cross(vec_sub(line.to, line.from), vec_sub(ball->position, line.from)) < 0)
        line = (CaromWall){line.to, line.from};
    CaromVec along = vec_scale(vec_sub(line.to, line.from), 1 / vec_distance(line.from, line.to));
    if (along.x * (model->settings.gravity < 0 ? -1 : 1) > STEEPEST)
        offer(best, ball, (CaromBearing){.is_fixed = !bar, .piece = {{line.from, line.to}, {along, along}}},
              bar ? bar->radius : 0);
}

CaromBearing carom_ball_bearing(const CaromModel *model, const CaromBall *ball, double reach)
{
    CaromBearing best = {.gap = reach};
    for (guint i = 0; i < model->walls->len; i++)
        offer_line(&best, model, ball, *carom_model_wall(model, i), NULL);
    for (guint i = model->balls->len; i < carom_model_body_count(model); i++)
        offer_line(&best, model, ball, carom_bar_line(carom_model_body(model, i)),
                   carom_model_body(model, i));
    for (guint i = 0; i < model->track_pieces->len; i++) {
        const CaromTrackPiece *piece = carom_model_track_piece(model, i);
        if (!carom_track_piece_is_corner(piece))
            offer(&best, ball,
                  (CaromBearing){
                      .is_fixed = TRUE, .track = carom_model_track(model, piece->track), .piece = *piece},
                  0);
    }
    best.gap = best.gap < reach ? best.gap : INFINITY;
    return best;
}

static CaromPieces slope_of(const CaromModel *model, const CaromBearing *bearing)
{
    if (bearing->track)
        return carom_track_pieces(model, bearing->piece.track);
    return (CaromPieces){&bearing->piece, &bearing->piece};
}

static CaromVec centre_at_end(const CaromTrackPiece *piece, guint end, double radius)
{
    return vec_step(piece->ends[end], vec_perp(piece->headings[end]), radius);
}

/* Of the ball's centre. It is at an end of a piece, or at the bottom of a hollow. */
static double lowest_on(CaromPieces slope, double radius)
{
    double lowest = INFINITY;
    for (const CaromTrackPiece *piece = slope.first; piece <= slope.last; piece++) {
        CaromVec bottom = vec_sub(piece->centre, vec(0, piece->radius - radius));
        for (guint end = 0; end < 2; end++)
            lowest = lesser(lowest, centre_at_end(piece, end, radius).y);
        if (piece->turn > 0 && carom_track_is_beside(piece, bottom, 0))
            lowest = lesser(lowest, bottom.y);
    }
    return lowest;
}

static gboolean is_slope(const CaromBearing *bearing)
{
    gboolean bends = bearing->track && (bearing->piece.turn != 0 || bearing->track->piece_count > 3);
    return bearing->is_fixed && (bends || fabs(bearing->normal.x) > LEVEL);
}

double carom_ball_rise(const CaromModel *model, const CaromBall *ball)
{
    CaromBearing bearing = carom_ball_bearing(model, ball, CAROM_OVERLAP_TOLERANCE * ball->radius);
    return is_slope(&bearing)
               ? positive_part(ball->position.y - lowest_on(slope_of(model, &bearing), ball->radius))
               : NAN;
}

/* Where the path of the ball's centre along a piece that goes on for ever is at height y; NAN if nowhere. */
static CaromVec at_height(const CaromTrackPiece *piece, double radius, double y, int side)
{
    CaromVec start = centre_at_end(piece, 0, radius);
    if (piece->turn == 0)
        return vec(start.x + (y - start.y) * piece->headings[0].x / piece->headings[0].y, y);
    double across = squared(vec_distance(start, piece->centre)) - squared(y - piece->centre.y);
    return vec(across < -LEVEL * squared(radius) ? NAN : piece->centre.x + side * sqrt(positive_part(across)),
               y);
}

/* It stays on top, and on a part that falls the same way. */
gboolean carom_ball_slide_to_rise(const CaromModel *model, CaromBall *ball, double rise)
{
    double slack = CAROM_OVERLAP_TOLERANCE * ball->radius;
    CaromBearing bearing = carom_ball_bearing(model, ball, slack);
    if (!is_slope(&bearing))
        return FALSE;
    CaromPieces slope = slope_of(model, &bearing);
    double y = lowest_on(slope, ball->radius) + rise;
    CaromVec was = ball->position;
    double nearest = INFINITY;
    for (const CaromTrackPiece *piece = slope.first; piece <= slope.last; piece++) {
        for (int side = -1; side <= 1; side += 2) {
            CaromVec place = at_height(piece, ball->radius, y, side);
            CaromVec normal = carom_track_view(piece, place).normal;
            if (vec_distance(place, was) < nearest && carom_track_is_beside(piece, place, slack) &&
                normal.y > -LEVEL && normal.x * bearing.normal.x > -LEVEL) {
                nearest = vec_distance(place, was);
                ball->position = place;
            }
        }
    }
    return isfinite(nearest);
}
