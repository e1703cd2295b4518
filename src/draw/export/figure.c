#include "draw/export/figure.h"

#include "draw/export/encoders.h"
#include "lab/relevance.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* Any figure is laid out like a window of at least this size, and then magnified. */
#define LAYOUT_WIDTH 800.0
#define LAYOUT_HEIGHT 560.0

#define CAPTION_TYPE 13.0
#define CAPTION_INDENT 20.0
#define CAPTION_GAP 8.0
#define NO_BREAK_SPACE "\u00a0"

enum { SETTING_DIGITS = 6 };

CaromParts carom_figure_parts_on_show(const CaromRun *run)
{
    return carom_run_display(run)->shows[CAROM_SHOW_GRAPH] ? CAROM_PARTS_BOTH : CAROM_PARTS_STAGE;
}

static gboolean is_worth_telling(const CaromModel *model, CaromParameterId id)
{
    if (id == CAROM_WALL_ELASTICITY && isnan(model->settings.wall_elasticity))
        return FALSE;
    if (id == CAROM_QUADRATIC_DRAG && model->settings.quadratic_drag == 0)
        return FALSE;
    return !carom_why_parameter_is_idle(model, id);
}

char *carom_figure_settings(const CaromRun *run)
{
    const CaromModel *model = carom_run_state(run);
    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%u ball", "%u balls", model->balls->len), model->balls->len);
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        if (!is_worth_telling(model, id) || carom_run_scene(run)->secrets.hidden[id])
            continue;
        const CaromParameter *parameter = carom_parameter(id);
        g_string_append_printf(
            text, "; %s" NO_BREAK_SPACE "%s", _(parameter->label),
            carom_number_rounded(carom_parameter_get(id, &model->settings), SETTING_DIGITS).text);
        if (parameter->unit)
            g_string_append_printf(text, NO_BREAK_SPACE "%s", _(parameter->unit));
    }
    return g_string_free(text, FALSE);
}

/* Draws text so that it ends at the height `foot.y`, in a figure `foot.x` wide. Returns its own height. */
static double draw_paragraph(cairo_t *cr, const char *text, gboolean is_title, CaromVec foot)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell,Sans");
    pango_font_description_set_absolute_size(font, CAPTION_TYPE * PANGO_SCALE);
    pango_font_description_set_weight(font, is_title ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, pango_units_from_double(foot.x - 2 * CAPTION_INDENT));
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, is_title ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_text(layout, text, -1);
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    cairo_move_to(cr, CAPTION_INDENT, foot.y - height);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    return height;
}

/* Returns the height that is left above it. */
static double draw_caption(cairo_t *cr, const CaromRun *run, const CaromTheme *theme, CaromVec size)
{
    g_autofree char *settings = carom_figure_settings(run);
    const char *title = carom_run_scene(run)->title;
    CaromVec foot = vec(size.x, size.y - CAPTION_GAP);
    paint_colour(cr, theme->ink, 1);
    foot.y -= draw_paragraph(cr, settings, FALSE, foot);
    if (title && *title)
        foot.y -= draw_paragraph(cr, title, TRUE, foot);
    return foot.y - CAPTION_GAP;
}

/* A figure can have both parts though the window has its graphs switched off. */
static void draw_parts(cairo_t *cr, const CaromRun *run, CaromLook look, CaromVec size)
{
    if (look.parts == CAROM_PARTS_BOTH && !carom_run_display(run)->shows[CAROM_SHOW_GRAPH]) {
        double height = carom_graphs_height(run, &look.graphs, size.y);
        carom_picture_draw(cr, run, &look, vec(size.x, size.y - height));
        cairo_translate(cr, 0, size.y - height);
        look.parts = CAROM_PARTS_GRAPHS;
        size.y = height;
    }
    carom_picture_draw(cr, run, &look, size);
}

void carom_figure_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    CaromLook paper = *look;
    paper.theme = figure->grey ? carom_theme_grey() : carom_theme_paper();
    paper.parts = figure->parts;
    paper.still = TRUE;
    paper.graphs.floats = FALSE;
    paper.clock_note = NULL;
    double scale = lesser(figure->width / LAYOUT_WIDTH, figure->height / LAYOUT_HEIGHT);
    CaromVec size = vec(figure->width / scale, figure->height / scale);

    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, figure->width, figure->height);
    cairo_clip(cr);
    prepare_paper(cr, paper.theme, scale);
    if (figure->caption)
        size.y = draw_caption(cr, run, paper.theme, size);
    draw_parts(cr, run, paper, size);
    cairo_restore(cr);
}

cairo_surface_t *carom_figure_record(const CaromRun *run, const CaromLook *look, const CaromFigure *figure)
{
    cairo_surface_t *recording = recording_new(figure->width, figure->height);
    cairo_t *cr = cairo_create(recording);
    carom_figure_draw(cr, run, look, figure);
    cairo_destroy(cr);
    return recording;
}
