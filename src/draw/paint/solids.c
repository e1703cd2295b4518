/* Each is filled and not stroked, and upright parts are rectangles, since those are what Cairo is quick at.
 */
#include "draw/paint/solids.h"

/* In pixels, at a pen of 1. */
#define FACE_WIDTH 2.0
#define HATCH_PITCH 11.0
#define HATCH_WIDTH 1.7
#define TOOTH_PITCH 8.0
#define TOOTH_DEPTH 4.0
#define GAUGE 9.0
#define SLEEPER_PITCH 22.0
#define ARROWHEAD_PITCH 44.0

/* Until cairo_restore(), x runs along the line and y across it. Returns FALSE, with nothing to restore, if
 * nothing within `reach` of it shows; and otherwise cuts it down to what does. */
static gboolean enter(cairo_t *cr, Stretch *line, CaromVec across, double reach)
{
    CaromVec least;
    CaromVec most;
    cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);
    CaromVec half = vec_scale(vec_sub(most, least), 0.5);
    CaromVec middle = vec_sub(vec_add(least, half), line->origin);
    double spread = fabs(half.x * line->along.x) + fabs(half.y * line->along.y) + reach;
    line->first = greater(line->first, vec_dot(middle, line->along) - spread);
    line->last = lesser(line->last, vec_dot(middle, line->along) + spread);
    if (!(line->first < line->last) ||
        !(fabs(vec_dot(middle, across)) < fabs(half.x * across.x) + fabs(half.y * across.y) + reach))
        return FALSE;
    cairo_save(cr);
    const cairo_matrix_t frame = {line->along.x, line->along.y,  across.x,
                                  across.y,      line->origin.x, line->origin.y};
    cairo_transform(cr, &frame);
    return TRUE;
}

/* Marks that keep step with a line's origin, and lie wholly on it. */
typedef struct {
    double start;
    int count;
} Marks;

static Marks marks_on(Stretch line, double pitch, double length)
{
    double start = ceil(line.first / pitch) * pitch;
    return (Marks){start, (int)floor((line.last - length - start) / pitch) + 1};
}

static void fill(cairo_t *cr, guint32 colour)
{
    paint_colour(cr, colour, 1);
    cairo_fill(cr);
}

static void add_band(cairo_t *cr, Stretch line, double top, double bottom)
{
    cairo_rectangle(cr, line.first, top, line.last - line.first, bottom - top);
}

static void add_hatching(cairo_t *cr, Stretch line, double top, double bottom, double pen)
{
    double slant = bottom - top;
    Marks marks = marks_on(line, HATCH_PITCH * pen, slant + HATCH_WIDTH * pen);
    for (int i = 0; i < marks.count; i++) {
        cairo_move_to(cr, marks.start + i * HATCH_PITCH * pen, bottom);
        cairo_rel_line_to(cr, slant, -slant);
        cairo_rel_line_to(cr, HATCH_WIDTH * pen, 0);
        cairo_rel_line_to(cr, -slant, slant);
    }
}

static void add_square_hatching(cairo_t *cr, Stretch line, double top, double bottom, double pen)
{
    double pitch = round(HATCH_PITCH * pen);
    Marks marks = marks_on(line, pitch, ceil(pen));
    for (int i = 0; i < marks.count; i++)
        cairo_rectangle(cr, marks.start + i * pitch, top, ceil(pen), bottom - top);
}

/* Their tips are on the face, where a ball touches. */
static void add_teeth(cairo_t *cr, Stretch line, double bottom, double pen)
{
    double pitch = TOOTH_PITCH * pen;
    Marks marks = marks_on(line, pitch, pitch);
    cairo_move_to(cr, line.first, bottom);
    cairo_line_to(cr, line.first, 0);
    for (int i = 0; i < marks.count; i++) {
        cairo_line_to(cr, marks.start + i * pitch, 0);
        cairo_rel_line_to(cr, pitch / 2, TOOTH_DEPTH * pen);
        cairo_rel_line_to(cr, pitch / 2, -TOOTH_DEPTH * pen);
    }
    cairo_line_to(cr, line.last, 0);
    cairo_line_to(cr, line.last, bottom);
}

static void add_square_teeth(cairo_t *cr, Stretch line, double bottom, double pen)
{
    double step = ceil(TOOTH_DEPTH * pen / 2);
    Marks marks = marks_on(line, 4 * step, 2 * step);
    for (int i = 0; i < marks.count; i++)
        cairo_rectangle(cr, marks.start + i * 4 * step, 0, 2 * step, bottom - step);
    add_band(cr, line, bottom - step, bottom);
}

void paint_slab(cairo_t *cr, const CaromTheme *theme, Slab slab, double pen)
{
    Stretch face = slab.face;
    if (!enter(cr, &face, slab.inwards, 2 * slab.depth + HATCH_PITCH * pen))
        return;
    double skin = ceil((slab.is_rough ? TOOTH_DEPTH + 1 : FACE_WIDTH) * pen);
    double depth = greater(round(slab.depth), skin);
    add_band(cr, face, skin - 1, depth);
    fill(cr, theme->solid);
    if (slab.is_ground) {
        (slab.is_coarse ? add_square_hatching : add_hatching)(cr, face, skin, depth, pen);
        fill(cr, paint_mix(theme->solid, theme->wall, theme->stark || theme->grey ? 0.8 : 0.5));
    }
    if (slab.is_rough)
        (slab.is_coarse ? add_square_teeth : add_teeth)(cr, face, skin, pen);
    else
        add_band(cr, face, 0, skin);
    fill(cr, theme->wall);
    cairo_restore(cr);
}

void paint_track(cairo_t *cr, const CaromTheme *theme, Stretch line, gboolean has_sleepers, double pen)
{
    double half = GAUGE * pen / 2;
    if (!enter(cr, &line, vec_perp(line.along), SLEEPER_PITCH * pen))
        return;
    Marks marks = marks_on(line, SLEEPER_PITCH * pen, 4 * pen);
    for (int i = 0; has_sleepers && i < marks.count; i++)
        cairo_rectangle(cr, marks.start + i * SLEEPER_PITCH * pen, -half - 3.5 * pen, 4 * pen,
                        2 * half + 7 * pen);
    fill(cr, paint_mix(theme->table, theme->solid, 0.7));
    add_band(cr, line, -half - pen, -half + pen / 2);
    add_band(cr, line, half - pen / 2, half + pen);
    fill(cr, paint_mix(theme->table, theme->wall, theme->stark ? 0.7 : 0.45));
    cairo_restore(cr);
}

void paint_gateway(cairo_t *cr, const CaromTheme *theme, Stretch line, CaromVec outwards, double pen)
{
    double half = 5 * pen;
    if (!enter(cr, &line, outwards, ARROWHEAD_PITCH * pen))
        return;
    add_band(cr, line, 0, 1);
    fill(cr, paint_mix(theme->backdrop, theme->wall, 0.45));
    Marks marks = marks_on(line, ARROWHEAD_PITCH * pen, ARROWHEAD_PITCH * pen / 2 + half);
    for (int i = 0; i < marks.count; i++) {
        cairo_move_to(cr, marks.start + (i + 0.5) * ARROWHEAD_PITCH * pen - half, 4 * pen);
        cairo_rel_line_to(cr, half, 1.2 * half);
        cairo_rel_line_to(cr, half, -1.2 * half);
    }
    fill(cr, theme->wall);
    cairo_restore(cr);
}
