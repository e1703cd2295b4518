#include "draw/paint/banks.h"

/* In pixels, at a pen of 1. */
#define FACE_WIDTH 2.0
#define MARK_PITCH 11.0
#define TOOTH_PITCH 8.0
#define TOOTH_DEPTH 4.0
#define SEAM 0.5 /* by which pieces overlap, so that no line shows between them */

#define FLATTEST 1e-5 /* curvature: Cairo cannot place the centre of a wider arc */

/* The place that is `run` along the face, and `depth` behind it. */
static CaromVec point_at(const Bank *bank, double run, double depth)
{
    double turn = -bank->curvature * run;
    double chord = turn == 0 ? run : -2 * sin(turn / 2) / bank->curvature;
    CaromVec foot = vec_step(bank->face.origin, vec_turn(bank->face.along, turn / 2), chord);
    return vec_step(foot, vec_turn(vec_perp(bank->face.along), turn), depth);
}

static void line_to(cairo_t *cr, const Bank *bank, double run, double depth)
{
    CaromVec point = point_at(bank, run, depth);
    cairo_line_to(cr, point.x, point.y);
}

static void follow(cairo_t *cr, const Bank *bank, double from, double to, double depth)
{
    line_to(cr, bank, from, depth);
    if (fabs(bank->curvature) > FLATTEST) {
        CaromVec centre = point_at(bank, 0, -1 / bank->curvature);
        CaromVec spoke = vec_sub(point_at(bank, from, 0), centre);
        double angle = atan2(spoke.y, spoke.x);
        double turn = -bank->curvature * (to - from);
        (turn > 0 ? cairo_arc : cairo_arc_negative)(cr, centre.x, centre.y, fabs(1 / bank->curvature + depth),
                                                    angle, angle + turn);
    }
    line_to(cr, bank, to, depth);
}

static void fill_band(cairo_t *cr, const Bank *bank, double top, double bottom, guint32 colour)
{
    follow(cr, bank, bank->face.first - SEAM, bank->face.last + SEAM, top);
    follow(cr, bank, bank->face.last + SEAM, bank->face.first - SEAM, bottom);
    paint_colour(cr, colour, 1);
    cairo_fill(cr);
}

/* Adds a line from one depth to another at each pitch, which leans back by `slant`. */
static void add_marks(cairo_t *cr, const Bank *bank, double pitch, double slant, double top, double bottom)
{
    double start = ceil((bank->run + bank->face.first) / pitch) * pitch - bank->run;
    for (int i = 0; start + i * pitch < bank->face.last; i++) {
        double run = start + i * pitch;
        if (bank->run + run >= slant)
            paint_line(cr, point_at(bank, run, top), point_at(bank, run - slant, bottom));
    }
}

/* Cuts the face down to the part that is near the clip. FALSE if there is none. */
static gboolean trim(cairo_t *cr, Bank *bank)
{
    CaromVec least;
    CaromVec most;
    cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);
    CaromVec middle = vec_scale(vec_add(least, most), 0.5);
    double reach = vec_distance(least, most) + bank->depth;
    CaromVec way = vec_sub(middle, bank->face.origin);
    double ahead = vec_dot(way, bank->face.along);
    double behind = vec_cross(bank->face.along, way);
    double nearest = bank->curvature == 0
                         ? ahead
                         : atan2(ahead * bank->curvature, 1 + behind * bank->curvature) / bank->curvature;
    bank->face.first = greater(0, nearest - 2 * reach);
    bank->face.last = lesser(bank->face.last, nearest + 2 * reach);
    return bank->face.first < bank->face.last && vec_distance(point_at(bank, nearest, 0), middle) < 3 * reach;
}

void paint_bank(cairo_t *cr, const CaromTheme *theme, Bank bank, double pen)
{
    if (!trim(cr, &bank))
        return;
    double depth = bank.curvature < 0 ? lesser(bank.depth, -1 / bank.curvature) : bank.depth;
    double skin = lesser((bank.is_rough ? TOOTH_DEPTH + 1 : FACE_WIDTH) * pen, depth);
    if (bank.is_rail) {
        add_marks(cr, &bank, MARK_PITCH * pen, 0, skin, depth - pen);
        paint_stroke(cr, paint_mix(theme->solid, theme->wall, 0.6), 2 * pen);
        fill_band(cr, &bank, depth - 1.5 * FACE_WIDTH * pen, depth, theme->wall);
    } else {
        fill_band(cr, &bank, skin / 2, depth, theme->solid);
        add_marks(cr, &bank, MARK_PITCH * pen, depth - skin, skin, depth - pen / 2);
        paint_stroke(cr, paint_mix(theme->solid, theme->wall, theme->stark || theme->grey ? 0.8 : 0.5),
                     1.2 * pen);
    }
    if (!bank.is_rough) {
        fill_band(cr, &bank, 0, skin, theme->wall);
        return;
    }
    int points = 2 * (int)ceil((bank.face.last - bank.face.first) / (TOOTH_PITCH * pen));
    for (int i = 0; i <= points; i++)
        line_to(cr, &bank, bank.face.first + (bank.face.last - bank.face.first) * i / points,
                i % 2 == 0 ? 0 : skin - pen);
    follow(cr, &bank, bank.face.last, bank.face.first, skin);
    paint_colour(cr, theme->wall, 1);
    cairo_fill(cr);
}
