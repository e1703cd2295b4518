#include "draw/export/figure.h"

#include "draw/export/caption.h"
#include "draw/export/close-up.h"
#include "draw/export/encoders.h"
#include "draw/export/impact-table.h"
#include "draw/export/panels.h"
#include "draw/graphs/layout.h"
#include "draw/stage/diagrams.h"

/*
 * A figure is laid out this wide and then magnified, unless it is too low for what it holds. Printed 16 cm
 * wide, type of 13 pixels is then 13 × (160 mm / 640) / (25.4 mm / 72) = 9.2 pt.
 */
#define LAYOUT_WIDTH 640.0
#define LAYOUT_HEIGHT 480.0 /* the stage and the graphs can always make do with this */

#define LOWEST_STAGE 150.0
#define HIGHEST_STAGE 440.0
#define LONE_GRAPH_HEIGHT 240.0
#define LONE_DIAGRAM_HEIGHT 440.0
#define LONE_DIAGRAM_ZOOM 1.15
#define LONE_DIAGRAM_MARGIN 8.0
#define LABEL_TYPE 15.0

/* The heights of its parts, from the top. */
typedef struct {
    double picture, table, graphs, caption;
} Page;

static void clear_label(gpointer label)
{
    g_free(((CaromFigureLabel *)label)->text);
}

GArray *carom_figure_labels_new(void)
{
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(CaromFigureLabel));
    g_array_set_clear_func(labels, clear_label);
    return labels;
}

CaromParts carom_figure_parts_on_show(const CaromRun *run)
{
    return carom_run_display(run)->shows[CAROM_SHOW_GRAPH] ? CAROM_PARTS_BOTH : CAROM_PARTS_STAGE;
}

static gboolean shows_impact(const CaromRun *run, const CaromFigure *figure)
{
    return figure->kind == CAROM_FIGURE_IMPACT && figure->parts != CAROM_PARTS_GRAPHS &&
           carom_run_chosen_impact(run);
}

static gboolean shows_free_body(const CaromFigure *figure)
{
    return figure->kind == CAROM_FIGURE_FREE_BODY && figure->parts != CAROM_PARTS_GRAPHS;
}

static cairo_surface_t *photo_of(const CaromFigure *figure)
{
    return figure->kind == CAROM_FIGURE_PHOTO ? figure->photo : NULL;
}

static CaromLook look_on_paper(const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    CaromLook paper = *look;
    paper.theme = figure->grey ? carom_theme_grey() : carom_theme_paper();
    paper.parts = CAROM_PARTS_STAGE;
    paper.still = TRUE;
    paper.left_room = 0;
    paper.paused = !figure->moves;
    paper.strobe = figure->kind == CAROM_FIGURE_STROBE;
    paper.quiz = (CaromQuiz){figure->blanks, figure->answers};
    CaromVec room = vec(LAYOUT_WIDTH, HIGHEST_STAGE);
    room.x -= diagrams_width(carom_run_display(run), &paper, room);
    if (figure->close_up && !figure->moves)
        paper.region = close_up_region(run, &paper, room);
    return paper;
}

static cairo_t *scratch_new(const CaromTheme *theme, int width, int height)
{
    g_autoptr(cairo_surface_t) recording = recording_new(width, height);
    cairo_t *cr = cairo_create(recording);
    prepare_paper(cr, theme, 1);
    return cr;
}

/* The heights that the parts would like. */
static Page page_of(const CaromRun *run, const CaromLook *paper, const CaromFigure *figure, double width)
{
    cairo_t *cr = scratch_new(paper->theme, 1, 1);
    CaromLook unmarked = *paper;
    unmarked.quiz.spots = NULL;
    Page page = {0};
    if (shows_impact(run, figure)) {
        page.picture = panels_height(run);
        page.table = figure->table ? draw_impact_table(cr, run, &unmarked, width) : 0;
    } else if (shows_free_body(figure)) {
        page.picture = LONE_DIAGRAM_HEIGHT;
    } else if (figure->parts != CAROM_PARTS_GRAPHS) {
        page.picture = clamped(carom_picture_stage_height(run, paper, width), LOWEST_STAGE, HIGHEST_STAGE);
    }
    if (figure->parts != CAROM_PARTS_STAGE)
        page.graphs = greater(carom_graphs_height(run, &paper->graphs, LAYOUT_HEIGHT),
                              page.picture > 0 ? 0 : LONE_GRAPH_HEIGHT);
    if (figure->caption)
        page.caption = draw_caption(cr, run, &unmarked, width);
    cairo_destroy(cr);
    return page;
}

static double height_of(Page page)
{
    return page.picture + page.table + page.graphs + page.caption;
}

CaromFigure carom_figure_settle(const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    CaromFigure settled = *figure;
    if (photo_of(figure)) {
        settled.width = cairo_image_surface_get_width(figure->photo);
        settled.height = cairo_image_surface_get_height(figure->photo);
    } else if (figure->height == 0) {
        CaromLook paper = look_on_paper(run, look, figure);
        settled.height =
            (int)ceil(height_of(page_of(run, &paper, figure, LAYOUT_WIDTH)) * figure->width / LAYOUT_WIDTH);
    }
    return settled;
}

CaromRect carom_figure_extent(const CaromFigure *figure)
{
    CaromRect crop = figure->crop.width > 0 ? figure->crop : (CaromRect){0, 0, 1, 1};
    return (CaromRect){floor(crop.x * figure->width), floor(crop.y * figure->height),
                       greater(round(crop.width * figure->width), 1),
                       greater(round(crop.height * figure->height), 1)};
}

static double scale_of(const CaromRun *run, const CaromLook *paper, const CaromFigure *figure)
{
    double least = height_of(page_of(run, paper, figure, LAYOUT_WIDTH));
    if (!shows_impact(run, figure))
        least = lesser(least, LAYOUT_HEIGHT);
    return lesser(figure->width / LAYOUT_WIDTH, figure->height / least);
}

/* The stage takes up what is over, or else the graphs do. Both give up what is lacking. */
static Page fill_page(Page page, double height)
{
    double over = height - height_of(page);
    double for_graphs =
        page.picture == 0 ? over : lesser(over, 0) * page.graphs / (page.picture + page.graphs) / 2;
    page.graphs = round(page.graphs + for_graphs);
    page.picture += height - height_of(page);
    return page;
}

static void draw_lone_diagram(cairo_t *cr, const CaromRun *run, const CaromLook *paper, CaromVec size)
{
    Stage stage = stage_of(cr, run, paper, (CaromView){.scale = 1}, NULL);
    CaromRect card = carom_rect_grown((CaromRect){0, 0, size.x, size.y}, -LONE_DIAGRAM_MARGIN);
    draw_diagram(&stage, CAROM_SHOW_FREE_BODY, card, size.y < LONE_DIAGRAM_HEIGHT ? 1 : LONE_DIAGRAM_ZOOM);
}

static void draw_page(cairo_t *cr, const CaromRun *run, CaromLook paper, const CaromFigure *figure,
                      CaromVec size)
{
    Page page = fill_page(page_of(run, &paper, figure, size.x), size.y);
    cairo_save(cr);
    if (shows_impact(run, figure))
        draw_panels(cr, run, &paper, vec(size.x, page.picture));
    else if (shows_free_body(figure))
        draw_lone_diagram(cr, run, &paper, vec(size.x, page.picture));
    else if (figure->parts != CAROM_PARTS_GRAPHS)
        carom_picture_draw(cr, run, &paper, vec(size.x, page.picture));
    cairo_translate(cr, 0, page.picture);
    if (page.table > 0)
        draw_impact_table(cr, run, &paper, size.x);
    cairo_translate(cr, 0, page.table);
    paper.parts = CAROM_PARTS_GRAPHS;
    if (page.graphs > 0)
        carom_picture_draw(cr, run, &paper, vec(size.x, page.graphs));
    cairo_translate(cr, 0, page.graphs);
    if (page.caption > 0)
        draw_caption(cr, run, &paper, size.x);
    cairo_restore(cr);
}

static void draw_photo(cairo_t *cr, const CaromFigure *figure)
{
    cairo_save(cr);
    cairo_set_source_surface(cr, figure->photo, 0, 0);
    cairo_paint(cr);
    if (figure->grey) {
        cairo_set_operator(cr, CAIRO_OPERATOR_HSL_SATURATION);
        paint_colour(cr, 0x000000, 1);
        cairo_paint(cr);
    }
    cairo_restore(cr);
}

static void draw_label(cairo_t *cr, const CaromLook *paper, const CaromFigureLabel *label, CaromVec page)
{
    TextStyle style = {LABEL_TYPE, paper->theme->ink, FALSE, 0.5};
    CaromVec size = vec(paint_text_width(cr, style, label->text) + 8, LABEL_TYPE + 6);
    CaromVec middle = carom_rect_nearest(
        (CaromRect){size.x / 2, size.y / 2, greater(page.x - size.x, 0), greater(page.y - size.y, 0)},
        vec_times(label->place, page));
    CaromRect plate = {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
    paint_rect(cr, plate, 4);
    paint_colour(cr, paper->theme->card, 1);
    cairo_fill(cr);
    paint_text(cr, middle, style, label->text);
    quiz_mark(&paper->quiz, cr, (CaromValueSpot){NULL, label->text, plate}, style.colour);
}

static void draw_settled(cairo_t *cr, const CaromRun *run, const CaromLook *paper, const CaromFigure *figure)
{
    CaromRect extent = carom_figure_extent(figure);
    double scale = photo_of(figure) ? figure->width / LAYOUT_WIDTH : scale_of(run, paper, figure);
    CaromVec size = vec(figure->width / scale, figure->height / scale);
    cairo_save(cr);
    cairo_translate(cr, -extent.x, -extent.y);
    paint_rect(cr, extent, 0);
    cairo_clip(cr);
    prepare_paper(cr, paper->theme, 1);
    if (photo_of(figure))
        draw_photo(cr, figure);
    cairo_scale(cr, scale, scale);
    if (!photo_of(figure))
        draw_page(cr, run, *paper, figure, size);
    for (guint i = 0; figure->labels && i < figure->labels->len; i++)
        draw_label(cr, paper, &g_array_index(figure->labels, CaromFigureLabel, i), size);
    cairo_restore(cr);
}

void carom_figure_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    CaromFigure settled = carom_figure_settle(run, look, figure);
    CaromLook paper = look_on_paper(run, look, figure);
    draw_settled(cr, run, &paper, &settled);
}

cairo_surface_t *carom_figure_record(const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    CaromFigure settled = carom_figure_settle(run, look, figure);
    CaromRect extent = carom_figure_extent(&settled);
    cairo_surface_t *recording = recording_new((int)extent.width, (int)extent.height);
    cairo_t *cr = cairo_create(recording);
    carom_figure_draw(cr, run, look, &settled);
    cairo_destroy(cr);
    return recording;
}

GArray *carom_figure_spots(const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    CaromFigure whole = carom_figure_settle(run, look, figure);
    whole.crop = (CaromRect){0, 0, 0, 0};
    CaromLook paper = look_on_paper(run, look, figure);
    GArray *spots = paper.quiz.spots = quiz_spots_new();
    cairo_t *cr = scratch_new(paper.theme, whole.width, whole.height);
    draw_settled(cr, run, &paper, &whole);
    cairo_destroy(cr);
    for (guint i = 0; i < spots->len; i++) {
        CaromRect *rect = &g_array_index(spots, CaromValueSpot, i).rect;
        *rect = (CaromRect){rect->x / whole.width, rect->y / whole.height, rect->width / whole.width,
                            rect->height / whole.height};
    }
    return spots;
}

gboolean carom_figure_is_question(const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    if (!figure->blanks || figure->blanks->len == 0)
        return FALSE;
    g_autoptr(GArray) spots = carom_figure_spots(run, look, figure);
    for (guint i = 0; i < spots->len; i++)
        if (g_array_index(spots, CaromValueSpot, i).is_asked)
            return TRUE;
    return FALSE;
}
