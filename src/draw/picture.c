#include "draw/picture.h"

#include "draw/graphs/card.h"
#include "draw/graphs/layout.h"
#include "draw/stage/box.h"
#include "draw/stage/captions.h"
#include "draw/stage/diagrams.h"
#include "draw/stage/editing.h"
#include "draw/stage/fills.h"
#include "draw/stage/grid.h"
#include "draw/stage/instruments.h"
#include "draw/stage/markers.h"
#include "draw/stage/overlays.h"
#include "draw/stage/painter.h"
#include "draw/stage/trails.h"

#define MARGIN 20.0
#define WEIGHT_ROOM 44.0 /* under the floor, for the weight of a ball that lies there */
#define INSET 8.0        /* of notes and cards from the corners */
#define STOPWATCH_WIDTH 210.0
#define STOPWATCH_HEIGHT 42.0
#define THUMBNAIL_MARGIN 11.0

static gboolean is_editing(const CaromLook *look)
{
    return look->edit.is_on && !look->still;
}

/* Editing has a grid, names and arrows of its own, and nothing that tells of a run. */
static CaromDisplay display_for(const CaromRun *run, const CaromLook *look)
{
    CaromDisplay display = *carom_run_display(run);
    display.shows[CAROM_SHOW_STROBE] |= look->strobe;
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

static CaromVec shown_size(const CaromRun *run, const CaromLook *look)
{
    return look->region.width > 0 ? vec(look->region.width, look->region.height)
                                  : carom_run_state(run)->settings.size;
}

/* The part of the stage that is left for the box. A figure has no motion to clear its cards' corner. */
static CaromRect room_on(CaromRect whole, const CaromRun *run, const CaromLook *look)
{
    CaromDisplay display = display_for(run, look);
    CaromRect room = carom_rect_grown(whole, -MARGIN);
    room.x += look->left_room;
    room.width -= look->left_room;
    room.height -= display.shows[CAROM_SHOW_FORCES] ? WEIGHT_ROOM : 0;
    room.height -= display.shows[CAROM_SHOW_SPEED_COLOURS] ? SPEED_KEY_HEIGHT : 0;
    double cards = look->still && display.shows[CAROM_SHOW_STOPWATCH] ? STOPWATCH_HEIGHT : 0;
    if (look->still && look->paused) {
        CaromVec shown = shown_size(run, look);
        double scale = lesser(room.width / shown.x, room.height > 0 ? room.height / shown.y : INFINITY);
        Stage stage = stage_of(NULL, run, look, (CaromView){.scale = scale}, NULL);
        stage.display = &display;
        cards = greater(cards, notes_height(&stage));
    }
    room.y += cards;
    room.height -= cards;
    return room;
}

/* The region is put where the whole box would be. */
static CaromView view_of_region(CaromRect stage, CaromRect room, CaromRect region, CaromVec box)
{
    CaromView view = carom_view_fit(stage, room, vec(region.width, region.height));
    CaromVec corner = carom_view_to_pixels(&view, vec(-region.x, box.y - region.y));
    view.box = (CaromRect){corner.x, corner.y, box.x * view.scale, box.y * view.scale};
    return view;
}

CaromZoom carom_picture_zoom(const CaromRun *run, const CaromLook *look)
{
    const CaromModel *model = carom_run_state(run);
    CaromDisplay display = display_for(run, look);
    if (!display.shows[CAROM_SHOW_FOLLOW] || carom_model_body_count(model) == 0)
        return display.view;
    if (look->held_pan)
        return (CaromZoom){display.view.power, *look->held_pan};
    CaromFrame frame = carom_run_frame(run);
    const CaromBall *ball = carom_model_body(model, carom_run_featured(run, 1).balls[0]);
    return (CaromZoom){display.view.power,
                       vec_step(carom_frame_place(&frame, ball->position), model->settings.size, -0.5)};
}

CaromLayout carom_picture_layout(const CaromRun *run, const CaromLook *look, CaromVec size)
{
    CaromRect stage = {0, 0, size.x, size.y};
    if (look->parts == CAROM_PARTS_GRAPHS)
        return (CaromLayout){{.scale = 1}, stage};
    CaromLayout layout = {0};
    CaromDisplay display = display_for(run, look);
    if (shows_graphs(run, look)) {
        double height = carom_graphs_height(run, &look->graphs, size.y);
        stage.height -= height;
        layout.graph = (CaromRect){0, stage.height, size.x, height};
    }
    stage.height -= captions_height(&display, look, size.x);
    double column = diagrams_width(&display, look, vec(stage.width, stage.height));
    stage.width -= column;
    layout.diagrams = (CaromRect){stage.width, 0, column, stage.height};
    CaromRect room = room_on(stage, run, look);
    CaromVec box = carom_run_state(run)->settings.size;
    layout.view = look->region.width > 0
                      ? view_of_region(stage, room, look->region, box)
                      : carom_view_zoomed(carom_view_fit(stage, room, box), carom_picture_zoom(run, look));
    if (display.shows[CAROM_SHOW_STOPWATCH])
        layout.stopwatch =
            (CaromRect){stage.width - STOPWATCH_WIDTH - INSET, INSET, STOPWATCH_WIDTH, STOPWATCH_HEIGHT};
    return layout;
}

double carom_picture_stage_height(const CaromRun *run, const CaromLook *look, double width)
{
    CaromDisplay display = display_for(run, look);
    CaromVec shown = shown_size(run, look);
    CaromRect room = room_on(
        (CaromRect){0, 0, width - diagrams_width(&display, look, vec(width, INFINITY)), 0}, run, look);
    double height = room.width * shown.y / shown.x - room.height;
    return greater(height, diagrams_height(&display)) + captions_height(&display, look, width);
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
    /* A crowd would hide the trails that lay under it. */
    gboolean is_crowd = carom_model_body_count(stage->model) > CAROM_TRAILED_BALLS;
    if (!is_crowd)
        draw_trails(stage);
    stage_paint(stage, LAYER_FLOOR);
    stage_paint(stage, LAYER_LINKS);
    stage_paint(stage, LAYER_BODIES);
    if (is_crowd)
        draw_trails(stage);
    cairo_restore(cr);

    draw_box_edges(stage);
    stage_paint(stage, LAYER_FIXTURES);
    stage_paint(stage, LAYER_HANDLES);
}

static void draw_cards(const Stage *stage, CaromRect stopwatch)
{
    draw_notes(stage, vec(stage->look->left_room + INSET, INSET));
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
        stage_letter(&stage);
        cairo_restore(cr);
        draw_diagrams(&stage, layout.diagrams);
        stage.view.stage.width = size.x;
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
    const gboolean *shows = carom_run_display(run)->shows;
    CaromLook look = {.theme = theme};
    CaromDisplay display = {.shows = {[CAROM_SHOW_TRAILS] = shows[CAROM_SHOW_TRAILS],
                                      [CAROM_SHOW_SPEED_COLOURS] = shows[CAROM_SHOW_SPEED_COLOURS]}};
    CaromRect whole = {0, 0, size.x, size.y};
    CaromView view = carom_view_fit(whole, carom_rect_grown(whole, -THUMBNAIL_MARGIN), model->settings.size);
    if (shows[CAROM_SHOW_FOLLOW])
        view = carom_view_zoomed(view, carom_picture_zoom(run, &look));
    Stage stage = stage_of(cr, run, &look, view, NULL);
    stage.display = &display;
    stage.pen = 0.6;
    enter_stage(&stage);
    draw_apparatus(&stage);
    cairo_restore(cr);
}
