#include "draw/layers.h"

#define MARGIN 20.0
#define CARD_MARGIN 34.0
#define WEIGHT_ROOM 44.0 /* under the floor, for the weight of a ball that lies there */
#define INSET 8.0        /* of notes and cards from the corners */
#define STOPWATCH_WIDTH 210.0
#define STOPWATCH_HEIGHT 42.0
#define THUMBNAIL_MARGIN 7.0

static gboolean is_editing(const CaromLook *look)
{
    return look->edit.is_on && !look->still;
}

/* Editing has a grid, names and arrows of its own, and nothing that tells of a run. */
static CaromDisplay display_for(const CaromRun *run, const CaromLook *look)
{
    CaromDisplay display = *carom_run_display(run);
    if (!is_editing(look))
        return display;
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        if (id != CAROM_SHOW_RULER && id != CAROM_SHOW_PROTRACTOR)
            display.shows[id] = id == CAROM_SHOW_GRID || id == CAROM_SHOW_NAMES;
    display.has_chosen = FALSE;
    return display;
}

static gboolean shows_graphs(const CaromRun *run, const CaromLook *look)
{
    return look->parts == CAROM_PARTS_GRAPHS ||
           (look->parts == CAROM_PARTS_BOTH && display_for(run, look).shows[CAROM_SHOW_GRAPH]);
}

CaromLayout carom_picture_layout(const CaromRun *run, const CaromLook *look, CaromVec size)
{
    CaromRect stage = {0, 0, size.x, size.y};
    CaromRect graph = {0, 0, 0, 0};
    CaromDisplay display = display_for(run, look);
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
    stage.height -= captions_height(&display);
    CaromRect room = carom_rect_grown(stage, -MARGIN);
    room.height += MARGIN / 3 - (display.shows[CAROM_SHOW_FORCES] ? WEIGHT_ROOM : 0);
    if (display.shows[CAROM_SHOW_MOMENTUM_SUM]) {
        room.x += DIAGRAM_WIDTH;
        room.width -= DIAGRAM_WIDTH;
    }
    CaromView view = carom_view_fit(stage, room, carom_run_state(run)->settings.size);
    CaromRect stopwatch = {size.x - STOPWATCH_WIDTH - INSET, INSET, STOPWATCH_WIDTH, STOPWATCH_HEIGHT};
    /* The box and the stopwatch sink as far as they can from under a floating graph. */
    if (shows_graphs(run, look) && look->graphs.floats) {
        view.box.y = floor(room.y + room.height - view.box.height);
        stopwatch.y = stage.height - STOPWATCH_HEIGHT - INSET;
    }
    return (CaromLayout){carom_view_zoomed(view, look->zoom), graph,
                         display.shows[CAROM_SHOW_STOPWATCH] ? stopwatch : (CaromRect){0, 0, 0, 0}};
}

static void draw_apparatus(const Stage *stage)
{
    cairo_t *cr = stage->cr;
    draw_table(stage);

    /* What leaves by a wrapping edge must not show beyond it. Walls clip too, which flattens a soft ball. */
    cairo_save(cr);
    paint_rect(cr, table_rect(stage), 0);
    cairo_clip(cr);
    if (stage->display->shows[CAROM_SHOW_GRID])
        draw_grid(stage);
    /* A crowd would hide the tracks that lay under it. */
    gboolean is_crowd = stage->model->balls->len > CAROM_TRAILED_BALLS;
    if (!is_crowd)
        draw_tracks(stage);
    draw_anchors(stage, CAROM_LOOK_TARGET);
    draw_springs(stage);
    draw_balls(stage);
    if (is_crowd)
        draw_tracks(stage);
    cairo_restore(cr);

    draw_walls(stage);
    draw_anchors(stage, CAROM_LOOK_HANDLE);
}

void draw_overlays(const Stage *stage)
{
    if (stage->display->shows[CAROM_SHOW_GRID])
        draw_coordinates(stage);
    draw_gauges(stage);
    draw_arrows(stage);
    if (carom_run_is_at_chosen_impact(stage->run))
        draw_impact(stage);
    draw_markers(stage);
}

static void draw_cards(const Stage *stage, CaromRect stopwatch)
{
    CaromVec corner = vec(INSET, INSET);
    corner.y += draw_notes(stage, corner);
    if (stage->display->shows[CAROM_SHOW_MOMENTUM_SUM])
        draw_momentum_sum(stage, corner);
    if (stopwatch.width > 0)
        draw_stopwatch(stage, stopwatch);
}

static void enter_stage(const Stage *stage)
{
    cairo_save(stage->cr);
    paint_rect(stage->cr, stage->view.stage, 0);
    cairo_clip(stage->cr);
    cairo_set_line_cap(stage->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(stage->cr, CAIRO_LINE_JOIN_ROUND);
}

Stage stage_of(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromView view, Labels *labels)
{
    return (Stage){cr,
                   run,
                   carom_run_state(run),
                   carom_run_display(run),
                   look,
                   look->theme,
                   view,
                   1,
                   carom_run_frame(run),
                   labels};
}

void carom_picture_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromVec size)
{
    CaromLayout layout = carom_picture_layout(run, look, size);
    if (look->parts != CAROM_PARTS_GRAPHS) {
        g_auto(Labels) labels = labels_new();
        Stage stage = stage_of(cr, run, look, layout.view, &labels);
        CaromDisplay display = display_for(run, look);
        stage.display = &display;
        enter_stage(&stage);
        draw_apparatus(&stage);
        draw_overlays(&stage);
        if (is_editing(look))
            draw_editing(&stage);
        draw_cards(&stage, layout.stopwatch);
        draw_signs(&stage);
        labels_keep_off(&labels, layout.graph);
        labels_draw(&labels, cr, layout.view.stage, look->theme->table);
        cairo_restore(cr);
        draw_captions(&stage);
    }
    CaromGraphLook graphs = look->graphs;
    graphs.live &= !look->still;
    if (shows_graphs(run, look))
        carom_graphs_draw(cr, run, &graphs, look->theme, layout.graph);
}

void carom_picture_draw_thumbnail(cairo_t *cr, const CaromRun *run, const CaromTheme *theme, CaromVec size)
{
    const CaromModel *model = carom_run_state(run);
    CaromLook look = {.theme = theme};
    CaromDisplay display = {.shows[CAROM_SHOW_TRAILS] = carom_run_display(run)->shows[CAROM_SHOW_TRAILS]};
    CaromRect whole = {0, 0, size.x, size.y};
    CaromView view = carom_view_fit(whole, carom_rect_grown(whole, -THUMBNAIL_MARGIN), model->settings.size);
    Stage stage = stage_of(cr, run, &look, view, NULL);
    stage.display = &display;
    stage.pen = 0.45;
    enter_stage(&stage);
    draw_apparatus(&stage);
    cairo_restore(cr);
}
