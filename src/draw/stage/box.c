#include "draw/stage/box.h"

#include "draw/paint/solids.h"

/* In pixels. */
#define WALL_DEPTH 9.0
#define FRAME_DEPTH 12.0
#define FLOOR_DEPTH 18.0

enum { MOST_RAILS = 200, MOST_WITH_SLEEPERS = 12, MOST_WITH_FINE_TEETH = 1000, SIGHTS = 3 };

gboolean surface_is_rough(const CaromSettings *settings, CaromSurface surface)
{
    return carom_surfaces_meet(settings, surface, (CaromSurface)CAROM_PLAIN_SURFACE, TRUE).static_friction >
           0;
}

void draw_each_lap(const Stage *stage, void (*draw)(const Stage *stage, CaromVec offset))
{
    const CaromSettings *settings = &stage->model->settings;
    CaromVec shift = stage->frame.shift;
    gboolean moves = stage->frame.moves;
    CaromVec laps = moves ? carom_settings_wrap(settings, &shift) : vec(0, 0);
    for (int x = 0; x <= (moves && settings->edges[CAROM_X] == CAROM_EDGE_WRAP ? 1 : 0); x++)
        for (int y = 0; y <= (moves && settings->edges[CAROM_Y] == CAROM_EDGE_WRAP ? 1 : 0); y++)
            draw(stage, vec_times(vec_add(laps, vec(x, y)), settings->size));
}

/* The place in the frame of the box's lower left corner. Wrapping edges are not things, and stay with the
 * viewer. */
static CaromVec box_corner(const Stage *stage)
{
    const CaromEdge *edges = stage->model->settings.edges;
    return vec(edges[CAROM_X] == CAROM_EDGE_WRAP ? 0 : -stage->frame.shift.x,
               edges[CAROM_Y] == CAROM_EDGE_WRAP ? 0 : -stage->frame.shift.y);
}

/* The whole box, on whole pixels, which is quicker. */
static CaromRect box_rect(const Stage *stage)
{
    CaromVec corner =
        carom_view_to_pixels(&stage->view, vec_add(box_corner(stage), vec(0, stage->model->settings.size.y)));
    return (CaromRect){round(corner.x), round(corner.y), ceil(stage->view.box.width),
                       ceil(stage->view.box.height)};
}

/* A line that spans the box along an axis, at this pixel of the other axis. */
static Stretch span_box(const Stage *stage, CaromAxis axis, double across)
{
    CaromRect box = box_rect(stage);
    gboolean is_open = stage->model->settings.edges[axis] == CAROM_EDGE_OPEN;
    return (Stretch){axis == CAROM_X ? vec(box.x, across) : vec(across, box.y), vec_along(axis, 1),
                     is_open ? -INFINITY : 0, is_open ? INFINITY : vec_on(vec(box.width, box.height), axis)};
}

/* Neighbours in the list often share one. */
static void draw_rails(const Stage *stage)
{
    Stretch rails[MOST_RAILS];
    guint count = 0;
    for (guint i = 0; i < stage->model->balls->len && count < MOST_RAILS; i++) {
        const CaromBall *ball = carom_model_ball(stage->model, i);
        if (ball->guide == CAROM_GUIDE_NONE)
            continue;
        CaromVec pixel = stage_wrapped_pixel(stage, ball->position);
        rails[count] = ball->guide == CAROM_GUIDE_X ? span_box(stage, CAROM_X, round(pixel.y))
                                                    : span_box(stage, CAROM_Y, round(pixel.x));
        if (count == 0 || vec_distance(rails[count].origin, rails[count - 1].origin) > 0 ||
            rails[count].along.x != rails[count - 1].along.x)
            count++;
    }
    for (guint i = 0; i < count; i++)
        paint_track(stage->cr, stage->theme, rails[i], count <= MOST_WITH_SLEEPERS, stage->pen);
}

/* The table runs on to the stage's border where an edge is open. */
CaromRect table_rect(const Stage *stage)
{
    const CaromSettings *settings = &stage->model->settings;
    CaromRect box = box_rect(stage);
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

static Stretch edge_of(const Stage *stage, CaromVec outwards)
{
    CaromRect box = box_rect(stage);
    return outwards.x != 0 ? span_box(stage, CAROM_Y, box.x + (outwards.x > 0 ? box.width : 0))
                           : span_box(stage, CAROM_X, box.y + (outwards.y > 0 ? box.height : 0));
}

/* The inlaid dots of a billiard table, which say that it is seen from above. */
static void draw_sights(const Stage *stage, Slab side)
{
    for (int i = 1; i <= SIGHTS && isfinite(side.face.last); i++) {
        CaromVec point =
            vec_step(vec_step(side.face.origin, side.face.along, side.face.last * i / (SIGHTS + 1)),
                     side.inwards, (side.is_rough ? 0.7 : 0.6) * side.depth);
        if (!carom_view_shows(&stage->view, point, side.depth))
            continue;
        paint_circle(stage->cr, point, 2 * stage->pen);
        paint_colour(stage->cr, stage->theme->wall, 1);
        cairo_fill(stage->cr);
    }
}

/* A wall lies wholly outside the box, so that a ball is seen to turn where its edge meets it. */
static Slab side_of(const Stage *stage, CaromVec outwards)
{
    const CaromSettings *settings = &stage->model->settings;
    Slab side = {edge_of(stage, outwards), outwards,
                 .is_rough = surface_is_rough(settings, (CaromSurface)CAROM_PLAIN_SURFACE),
                 .is_ground = outwards.y * settings->gravity > 0};
    side.depth = round(stage->pen * (side.is_ground           ? FLOOR_DEPTH
                                     : settings->gravity == 0 ? FRAME_DEPTH
                                                              : WALL_DEPTH));
    side.is_coarse = stage->model->balls->len > MOST_WITH_FINE_TEETH;
    /* The other walls stand on the floor. */
    if (side.is_ground && settings->edges[CAROM_X] == CAROM_EDGE_WALLS) {
        side.face.first -= round(FRAME_DEPTH * stage->pen);
        side.face.last += round(FRAME_DEPTH * stage->pen);
    }
    return side;
}

static void draw_corners(const Stage *stage)
{
    CaromRect box = box_rect(stage);
    double radius = side_of(stage, vec(1, 0)).depth;
    for (int quarter = 0; quarter < 4; quarter++) {
        CaromVec corner = vec(box.x + (quarter == 0 || quarter == 3 ? box.width : 0),
                              box.y + (quarter < 2 ? box.height : 0));
        if (!carom_view_shows(&stage->view, corner, radius))
            continue;
        cairo_move_to(stage->cr, corner.x, corner.y);
        cairo_arc(stage->cr, corner.x, corner.y, radius, quarter * G_PI_2, (quarter + 1) * G_PI_2);
        paint_colour(stage->cr, stage->theme->wall, 1);
        cairo_fill(stage->cr);
    }
}

void draw_box_edges(const Stage *stage)
{
    static const CaromVec ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const CaromSettings *settings = &stage->model->settings;
    if (settings->edges[CAROM_X] == CAROM_EDGE_WALLS && settings->edges[CAROM_Y] == CAROM_EDGE_WALLS)
        draw_corners(stage);
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        CaromEdge edge = settings->edges[ways[i].x != 0 ? CAROM_X : CAROM_Y];
        if (edge == CAROM_EDGE_WRAP)
            paint_gateway(stage->cr, stage->theme, edge_of(stage, ways[i]), ways[i], stage->pen);
        if (edge != CAROM_EDGE_WALLS)
            continue;
        paint_slab(stage->cr, stage->theme, side_of(stage, ways[i]), stage->pen);
        if (settings->gravity == 0)
            draw_sights(stage, side_of(stage, ways[i]));
    }
}
