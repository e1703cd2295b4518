#include "draw/export/report.h"

#include "draw/export/encoders.h"
#include "draw/export/scatter-plot.h"
#include "lab/answers/judge.h"
#include "lab/notebook/table.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* All in points. */
#define PAGE_WIDTH 595.28
#define PAGE_HEIGHT 841.89
#define MARGIN 56.0
#define WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define FOOT (PAGE_HEIGHT - MARGIN)
#define TYPE 10.5
#define INDENT 20.0
#define PADDING 3.0
#define WIDEST_COLUMN 120.0
#define PLOT_HEIGHT 300.0
#define LEAST_PLOT_HEIGHT 190.0 /* to save a page */
#define PLOT_SCALE 0.75         /* points to a pixel */

typedef struct {
    cairo_t *cr;
    const CaromTheme *theme;
    char *footer;
    guint page;
    double y;
} Paper;

static PangoLayout *lay_out(const Paper *paper, const char *text, TextStyle style, double width)
{
    PangoLayout *layout = pango_cairo_create_layout(paper->cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell,Sans");
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, style.align > 0 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static double height_of(PangoLayout *layout)
{
    int height = 0;
    pango_layout_get_size(layout, NULL, &height);
    return pango_units_to_double(height);
}

static void show_layout(const Paper *paper, PangoLayout *layout, CaromVec corner, guint32 colour)
{
    paint_colour(paper->cr, colour, 1);
    cairo_move_to(paper->cr, corner.x, corner.y);
    pango_cairo_show_layout(paper->cr, layout);
    cairo_new_path(paper->cr);
}

static void end_page(Paper *paper)
{
    g_autofree char *text = g_strdup_printf("%s · %u", paper->footer, ++paper->page);
    g_autoptr(PangoLayout) layout = lay_out(paper, text, (TextStyle){8, .align = 0.5}, WIDTH);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    show_layout(paper, layout, vec(MARGIN, FOOT + 18), paper->theme->faint_ink);
    cairo_show_page(paper->cr);
    paper->y = MARGIN;
}

/* Returns whether that took a new page. */
static gboolean make_room(Paper *paper, double height)
{
    if (paper->y + height <= FOOT)
        return FALSE;
    end_page(paper);
    return TRUE;
}

/* Line by line, so that it can run on to the next page. */
static void write_text(Paper *paper, const char *text, TextStyle style, double indent)
{
    g_autoptr(PangoLayout) layout = lay_out(paper, text, style, WIDTH - indent);
    g_autoptr(PangoLayoutIter) lines = pango_layout_get_iter(layout);
    do {
        PangoRectangle line;
        pango_layout_iter_get_line_extents(lines, NULL, &line);
        make_room(paper, pango_units_to_double(line.height));
        paint_colour(paper->cr, style.colour, 1);
        cairo_move_to(paper->cr, MARGIN + indent + pango_units_to_double(line.x),
                      paper->y + pango_units_to_double(pango_layout_iter_get_baseline(lines) - line.y));
        pango_cairo_show_layout_line(paper->cr, pango_layout_iter_get_line_readonly(lines));
        paper->y += pango_units_to_double(line.height);
    } while (pango_layout_iter_next_line(lines));
    cairo_new_path(paper->cr);
    paper->y += PADDING;
}

static void rule(const Paper *paper, double width, double thickness)
{
    paint_line(paper->cr, vec(MARGIN, paper->y), vec(MARGIN + width, paper->y));
    paint_stroke(paper->cr, paper->theme->faint_ink, thickness);
}

/* It stays on one page with this much of what follows. */
static void write_heading(Paper *paper, const char *text, double following)
{
    paper->y += TYPE;
    make_room(paper, 3 * TYPE + following);
    write_text(paper, text, (TextStyle){13, paper->theme->ink, TRUE}, 0);
    rule(paper, WIDTH, 0.5);
    paper->y += 2 * PADDING;
}

static void write_answer(Paper *paper, const char *question, const char *answer)
{
    make_room(paper, 5 * TYPE);
    write_text(paper, question, (TextStyle){TYPE, paper->theme->ink}, 0);
    write_text(paper, *answer ? answer : _("No answer"),
               (TextStyle){TYPE, *answer ? paper->theme->ink : paper->theme->faint_ink, *answer != '\0'},
               INDENT);
}

static void write_prediction(Paper *paper, const CaromLesson *lesson, const CaromWork *work)
{
    if (!*lesson->question)
        return;
    write_heading(paper, _("Prediction"), 5 * TYPE);
    write_answer(paper, lesson->question, carom_prediction_in_words(lesson, work->prediction));
    if (*work->conclusion)
        write_answer(paper, _("After the experiment"), carom_prediction_in_words(lesson, work->conclusion));
}

static void write_verdict(Paper *paper, const CaromScene *scene, const CaromExercise *ask,
                          const CaromWork *work)
{
    CaromAnswerKey key;
    if (!scene || !carom_key_work_out(scene, ask, &key, NULL))
        return;
    CaromVerdict verdict =
        carom_judge(ask, &key, carom_work_answer(work, ask->id), work->point, NULL).verdict;
    if (verdict == CAROM_RIGHT || verdict == CAROM_WRONG)
        write_text(paper, verdict == CAROM_RIGHT ? _("Right") : _("Wrong"),
                   (TextStyle){9, paper->theme->faint_ink}, INDENT);
}

static void write_answers(Paper *paper, const CaromScene *lesson, const CaromWork *work)
{
    guint number = 0;
    for (guint step = 1; step <= lesson->lesson->step_count; step++) {
        const CaromStep *own = &lesson->lesson->steps[step - 1];
        g_autoptr(CaromScene) for_key = own->ask_count > 0 && !lesson->lesson->is_for_marks
                                            ? carom_scene_for_key(lesson, step, work->name)
                                            : NULL;
        for (const CaromExercise *ask = own->asks; ask < own->asks + own->ask_count; ask++) {
            if (number == 0)
                write_heading(paper, _("Answers"), 5 * TYPE);
            g_autofree char *question = g_strdup_printf("%u. %s", ++number, *ask->text ? ask->text : ask->id);
            g_autofree char *answer = carom_answer_in_words(ask, carom_work_answer(work, ask->id));
            write_answer(paper, question, answer);
            write_verdict(paper, for_key, ask, work);
            paper->y += 2 * PADDING;
        }
    }
}

/* Returns its height. */
static double write_row(Paper *paper, const CaromSheet *table, guint row, gboolean only_measures)
{
    guint columns = carom_sheet_columns(table);
    double width = lesser(WIDTH / columns, WIDEST_COLUMN);
    TextStyle style = {columns > 6 ? 7.5 : 9.5, paper->theme->ink,
                       carom_sheet_row_kind(table, row) != CAROM_SHEET_VALUES, 0.5};
    double height = 0;
    for (guint column = 0; column < columns; column++) {
        const char *text = carom_sheet_cell(table, row, column).text;
        g_autoptr(PangoLayout) layout = lay_out(paper, text ? text : "", style, width - PADDING);
        pango_layout_set_single_paragraph_mode(layout, TRUE);
        height = greater(height, height_of(layout) + PADDING);
        if (!only_measures)
            show_layout(paper, layout, vec(MARGIN + column * width + PADDING / 2, paper->y + PADDING / 2),
                        style.colour);
    }
    if (!only_measures) {
        paper->y += height;
        rule(paper, columns * width, style.bold ? 0.6 : 0.15);
    }
    return height;
}

static void write_notebook(Paper *paper, const CaromScene *scene)
{
    if (scene->notebook->trials->len == 0 || scene->notebook->column_count == 0)
        return;
    g_autoptr(CaromSheet) table = carom_notebook_table(scene);
    write_heading(paper, _("Table"), write_row(paper, table, 0, TRUE) + 5 * TYPE);
    for (guint row = 0; row < carom_sheet_rows(table); row++) {
        if (make_room(paper, write_row(paper, table, row, TRUE)))
            write_row(paper, table, 0, FALSE);
        write_row(paper, table, row, FALSE);
    }
    g_autoptr(CaromScatter) scatter = carom_scatter_new(scene, NULL, 0);
    if (scatter->points->len == 0 || scene->notebook->column_count < 2)
        return;
    write_heading(paper, _("Graph"), LEAST_PLOT_HEIGHT);
    double height = lesser(FOOT - paper->y, PLOT_HEIGHT);
    cairo_save(paper->cr);
    paint_rect(paper->cr, (CaromRect){MARGIN, paper->y, WIDTH, height}, 0);
    cairo_clip(paper->cr);
    cairo_translate(paper->cr, MARGIN, paper->y);
    cairo_scale(paper->cr, PLOT_SCALE, PLOT_SCALE);
    carom_scatter_draw(paper->cr, scatter, paper->theme, vec(WIDTH / PLOT_SCALE, height / PLOT_SCALE));
    cairo_restore(paper->cr);
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *carom_report_write(const CaromHandIn *hand_in, const CaromScene *lesson, GError **error)
{
    const CaromWork *work = &hand_in->scene->work;
    g_autofree char *name = carom_text_on_one_line(work->name);
    g_autofree char *title = carom_text_on_one_line(lesson->title ? lesson->title : "");
    g_autofree char *footer = g_strjoin(" · ", name, *title ? title : NULL, NULL);
    g_autoptr(GDateTime) local = g_date_time_to_local(hand_in->time);
    g_autofree char *date = g_date_time_format(local ? local : hand_in->time, "%F %R");
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(cairo_surface_t) pdf =
        cairo_pdf_surface_create_for_stream(append, bytes, PAGE_WIDTH, PAGE_HEIGHT);
    Paper paper = {cairo_create(pdf), carom_theme_paper(), footer, .y = MARGIN};
    prepare_paper(paper.cr, paper.theme, 1);
    write_text(&paper, title, (TextStyle){20, paper.theme->ink, TRUE}, 0);
    write_text(&paper, name, (TextStyle){14, paper.theme->ink}, 0);
    write_text(&paper, date, (TextStyle){9, paper.theme->faint_ink}, 0);
    write_prediction(&paper, lesson->lesson, work);
    write_answers(&paper, lesson, work);
    g_autoptr(CaromScene) scene = carom_hand_in_open(hand_in, lesson);
    write_notebook(&paper, scene);
    end_page(&paper);
    cairo_status_t status = cairo_status(paper.cr);
    cairo_destroy(paper.cr);
    return finish_document(pdf, error) && check_drawing(status, error)
               ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes))
               : NULL;
}
