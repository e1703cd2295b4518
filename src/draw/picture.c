#include "draw/layers.h"

#define MARGIN 20.0
#define CARD_MARGIN 34.0
#define CAPTION_HEIGHT 40.0
#define THUMBNAIL_MARGIN 7.0

static gboolean shows_graphs(const CaromRun *run, const CaromLook *look)
{
    return look->parts == CAROM_PARTS_GRAPHS ||
           (look->parts == CAROM_PARTS_BOTH && carom_run_display(run)->shows[CAROM_SHOW_GRAPH]);
}

CaromLayout carom_picture_layout(const CaromRun *run, const CaromLook *look, CaromVec size)
{
    CaromRect stage = {0, 0, size.x, size.y};
    CaromRect graph = {0, 0, 0, 0};
    if (look->parts == CAROM_PARTS_GRAPHS)
        return (CaromLayout){{.scale = 1}, stage};
    if (shows_graphs(run, look)) {
        double height = carom_graphs_height(run, &look->graphs, size.y);
        if (look->graphs.floats) {
            double width = round(lesser(size.x - 2 * CARD_MARGIN, greater(640, size.x / 2)));
            graph = (CaromRect){size.x - width - CARD_MARGIN, CARD_MARGIN, width, height};
        } else {
            stage.height -= height;
            graph = (CaromRect){0, stage.height, size.x, height};
        }
    }
    CaromRect room = carom_rect_grown(stage, -MARGIN);
    room.height -= CAPTION_HEIGHT - MARGIN / 2;
    CaromView view = carom_view_fit(stage, room, carom_run_state(run)->settings.size);
    /* The box sinks as far as it can from under a floating graph. */
    if (shows_graphs(run, look) && look->graphs.floats)
        view.box.y = floor(room.y + room.height - view.box.height);
    return (CaromLayout){view, graph};
}

/* What leaves by a wrapping edge must not show beyond it. Walls clip too, which flattens a soft ball. */
static void clip_to_edges(const Stage *stage)
{
    CaromRect clip = stage->view.stage;
    CaromRect box = stage->view.box;
    if (stage->model->settings.edges[CAROM_X] != CAROM_EDGE_OPEN) {
        clip.x = box.x;
        clip.width = ceil(box.width);
    }
    if (stage->model->settings.edges[CAROM_Y] != CAROM_EDGE_OPEN) {
        clip.y = box.y;
        clip.height = ceil(box.height);
    }
    paint_rect(stage->cr, clip, 0);
    cairo_clip(stage->cr);
}

static void draw_stage(const Stage *stage)
{
    cairo_t *cr = stage->cr;
    cairo_save(cr);
    paint_rect(cr, stage->view.stage, 0);
    cairo_clip(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    draw_table(stage);

    cairo_save(cr);
    clip_to_edges(stage);
    if (stage->display->shows[CAROM_SHOW_TRAILS])
        draw_trails(stage);
    draw_anchors(stage, CAROM_LOOK_TARGET);
    draw_springs(stage);
    draw_balls(stage);
    cairo_restore(cr);

    draw_walls(stage);
    draw_anchors(stage, CAROM_LOOK_HANDLE);
    if (stage->display->shows[CAROM_SHOW_ARROWS])
        draw_arrows(stage);
    cairo_restore(cr);
}

void carom_picture_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromVec size)
{
    CaromLayout layout = carom_picture_layout(run, look, size);
    Stage stage = {cr, run, carom_run_state(run), carom_run_display(run), look, look->theme, layout.view, 1};
    if (look->parts != CAROM_PARTS_GRAPHS) {
        draw_stage(&stage);
        draw_captions(&stage);
    }
    if (shows_graphs(run, look))
        carom_graphs_draw(cr, run, &look->graphs, look->theme, layout.graph);
}

void carom_picture_draw_thumbnail(cairo_t *cr, const CaromRun *run, const CaromTheme *theme, CaromVec size)
{
    const CaromModel *model = carom_run_state(run);
    CaromLook look = {.theme = theme};
    CaromDisplay display = {.shows[CAROM_SHOW_TRAILS] = carom_run_display(run)->shows[CAROM_SHOW_TRAILS]};
    CaromRect whole = {0, 0, size.x, size.y};
    CaromView view = carom_view_fit(whole, carom_rect_grown(whole, -THUMBNAIL_MARGIN), model->settings.size);
    draw_stage(&(Stage){cr, run, model, &display, &look, theme, view, 0.45});
}
