/* What stands still: the backdrop, the box's edges, walls and rails. */
#include "draw/layers.h"

#define EDGE_WIDTH 6.0

enum { MOST_RAILS = 200 };

/* The place in the frame of the box's lower left corner. Wrapping edges are not things, and stay with the
 * viewer. */
static CaromVec box_corner(const Stage *stage)
{
    const CaromEdge *edges = stage->model->settings.edges;
    return vec(edges[CAROM_X] == CAROM_EDGE_WRAP ? 0 : -stage->frame.shift.x,
               edges[CAROM_Y] == CAROM_EDGE_WRAP ? 0 : -stage->frame.shift.y);
}

/* Adds a line through a place that spans the box along an axis, with `overrun` metres more at each end. */
static void span_box(const Stage *stage, CaromVec place, CaromAxis axis, double overrun)
{
    const CaromSettings *settings = &stage->model->settings;
    CaromVec pixel = carom_view_to_pixels(&stage->view, place);
    if (settings->edges[axis] == CAROM_EDGE_OPEN) {
        stage_pixel_line(stage, vec_with(pixel, axis, -CAROM_FAR_PIXELS),
                         vec_with(pixel, axis, CAROM_FAR_PIXELS));
        return;
    }
    double start = vec_on(box_corner(stage), axis);
    stage_pixel_line(
        stage, carom_view_to_pixels(&stage->view, vec_with(place, axis, start - overrun)),
        carom_view_to_pixels(&stage->view,
                             vec_with(place, axis, start + vec_on(settings->size, axis) + overrun)));
}

static void draw_rails(const Stage *stage)
{
    guint drawn = 0;
    for (guint i = 0; i < stage->model->balls->len && drawn < MOST_RAILS; i++) {
        const CaromBall *ball = carom_model_ball(stage->model, i);
        if (ball->guide == CAROM_GUIDE_NONE)
            continue;
        span_box(stage, carom_frame_place(&stage->frame, ball->position),
                 ball->guide == CAROM_GUIDE_X ? CAROM_X : CAROM_Y, 0);
        drawn++;
    }
    paint_stroke(stage->cr, paint_mix(stage->theme->table, stage->theme->wall, 0.45), 3 * stage->pen);
}

/* The table runs on to the stage's border where an edge is open. It covers whole pixels, which is quicker. */
CaromRect table_rect(const Stage *stage)
{
    const CaromSettings *settings = &stage->model->settings;
    CaromVec corner =
        carom_view_to_pixels(&stage->view, vec_add(box_corner(stage), vec(0, settings->size.y)));
    CaromRect box = {round(corner.x), round(corner.y), ceil(stage->view.box.width),
                     ceil(stage->view.box.height)};
    CaromRect across = settings->edges[CAROM_X] == CAROM_EDGE_OPEN ? stage->view.stage : box;
    CaromRect down = settings->edges[CAROM_Y] == CAROM_EDGE_OPEN ? stage->view.stage : box;
    return carom_rect_shared(stage->view.stage, (CaromRect){across.x, down.y, across.width, down.height});
}

void draw_table(const Stage *stage)
{
    /* Painting a large picture twice would take as long as a crowd does. */
    CaromRect table = table_rect(stage);
    paint_rect(stage->cr, carom_rect_grown(stage->view.stage, 1), 0);
    if (table.width > 2 && table.height > 2)
        cairo_rectangle(stage->cr, table.x + table.width - 1, table.y + 1, 2 - table.width, table.height - 2);
    paint_colour(stage->cr, stage->theme->backdrop, 1);
    cairo_fill(stage->cr);
    paint_rect(stage->cr, table, 0);
    paint_colour(stage->cr, stage->theme->table, 1);
    cairo_fill(stage->cr);
    draw_rails(stage);
}

/* A wall lies wholly outside the box, so that a ball is seen to turn where its edge meets it. */
static void draw_edges(const Stage *stage, CaromAxis axis)
{
    const CaromSettings *settings = &stage->model->settings;
    CaromAxis other = axis == CAROM_X ? CAROM_Y : CAROM_X;
    gboolean solid = settings->edges[axis] == CAROM_EDGE_WALLS;
    double width = (solid ? EDGE_WIDTH : 2) * stage->pen;
    double outset = width / 2 / stage->view.scale;
    const double places[] = {-outset, vec_on(settings->size, axis) + outset};
    const double dashes[] = {7 * stage->pen, 8 * stage->pen};

    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        span_box(stage, vec_add(box_corner(stage), vec_along(axis, places[i])), other, outset);
    /* Square ends let Cairo fill rectangles, where round ones need a mask as large as the box. */
    cairo_save(stage->cr);
    cairo_set_line_cap(stage->cr, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_join(stage->cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(stage->cr, dashes, solid ? 0 : 2, 0);
    paint_stroke(stage->cr, stage->theme->wall, width);
    cairo_restore(stage->cr);
}

static void draw_inner_walls(const Stage *stage, CaromVec offset)
{
    for (guint i = 0; i < stage->model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(stage->model, i);
        stage_line(stage, vec_add(wall->from, offset), vec_add(wall->to, offset));
    }
    paint_stroke(stage->cr, stage->theme->wall, 3 * stage->pen);
}

/* A moving frame looks across a wrapping edge, at the walls of the next lap too. */
static void draw_lapped_walls(const Stage *stage)
{
    const CaromSettings *settings = &stage->model->settings;
    CaromVec shift = stage->frame.shift;
    CaromVec laps = carom_settings_wrap(settings, &shift);
    cairo_save(stage->cr);
    paint_rect(stage->cr, table_rect(stage), 0);
    cairo_clip(stage->cr);
    for (int x = 0; x <= (settings->edges[CAROM_X] == CAROM_EDGE_WRAP ? 1 : 0); x++)
        for (int y = 0; y <= (settings->edges[CAROM_Y] == CAROM_EDGE_WRAP ? 1 : 0); y++)
            draw_inner_walls(stage, vec_times(vec_add(laps, vec(x, y)), settings->size));
    cairo_restore(stage->cr);
}

void draw_walls(const Stage *stage)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (stage->model->settings.edges[axis] != CAROM_EDGE_OPEN)
            draw_edges(stage, axis);
    if (stage->frame.moves)
        draw_lapped_walls(stage);
    else
        draw_inner_walls(stage, vec(0, 0));
}
