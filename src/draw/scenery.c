/* What stands still: the backdrop, the box's edges, walls and rails. */
#include "draw/layers.h"

#define EDGE_WIDTH 6.0

enum { MOST_RAILS = 200 };

static void draw_rails(const Stage *stage)
{
    const CaromSettings *settings = &stage->model->settings;
    guint drawn = 0;
    for (guint i = 0; i < stage->model->balls->len && drawn < MOST_RAILS; i++) {
        const CaromBall *ball = carom_model_ball(stage->model, i);
        if (ball->guide == CAROM_GUIDE_NONE)
            continue;
        CaromAxis axis = ball->guide == CAROM_GUIDE_X ? CAROM_X : CAROM_Y;
        double beyond = settings->edges[axis] == CAROM_EDGE_OPEN ? CAROM_FAR_PIXELS / stage->view.scale : 0;
        stage_line(stage, vec_with(ball->position, axis, -beyond),
                   vec_with(ball->position, axis, vec_on(settings->size, axis) + beyond));
        drawn++;
    }
    paint_stroke(stage->cr, paint_mix(stage->theme->table, stage->theme->wall, 0.45), 3 * stage->pen);
}

/* The table runs on to the stage's border where an edge is open. */
void draw_table(const Stage *stage)
{
    const CaromEdge *edges = stage->model->settings.edges;
    CaromRect across = edges[CAROM_X] == CAROM_EDGE_OPEN ? stage->view.stage : stage->view.box;
    CaromRect down = edges[CAROM_Y] == CAROM_EDGE_OPEN ? stage->view.stage : stage->view.box;
    paint_colour(stage->cr, stage->theme->backdrop, 1);
    cairo_paint(stage->cr);
    cairo_rectangle(stage->cr, across.x, down.y, ceil(across.width), ceil(down.height));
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
    double overrun =
        settings->edges[other] == CAROM_EDGE_OPEN ? CAROM_FAR_PIXELS / 4 / stage->view.scale : outset;
    const double places[] = {-outset, vec_on(settings->size, axis) + outset};
    const double dashes[] = {7 * stage->pen, 8 * stage->pen};

    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        CaromVec place = vec_along(axis, places[i]);
        stage_line(stage, vec_with(place, other, -overrun),
                   vec_with(place, other, vec_on(settings->size, other) + overrun));
    }
    cairo_set_dash(stage->cr, dashes, solid ? 0 : 2, 0);
    paint_stroke(stage->cr, stage->theme->wall, width);
    cairo_set_dash(stage->cr, NULL, 0, 0);
}

void draw_walls(const Stage *stage)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (stage->model->settings.edges[axis] != CAROM_EDGE_OPEN)
            draw_edges(stage, axis);
    for (guint i = 0; i < stage->model->walls->len; i++)
        stage_line(stage, carom_model_wall(stage->model, i)->from, carom_model_wall(stage->model, i)->to);
    paint_stroke(stage->cr, stage->theme->wall, 3 * stage->pen);
}
