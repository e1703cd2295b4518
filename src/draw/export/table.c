#include "draw/export/table.h"

#include "scene/text/numbers.h"

#include <string.h>

#define TYPE 13.0
#define ROW 21.0
#define UNIT_LINE 15.0
#define PADDING 5.0
#define MOST_SLACK 26.0 /* for each column */
#define MARGIN 8.0

enum { LONGEST_TEXT = 30 };
enum { MOST_FIGURES = 3 }; /* as on the picture above it */

typedef struct {
    cairo_t *cr;
    const CaromSheet *sheet;
    const GArray *values;
    const CaromLook *look;
    guint rows, columns;
    double *widths;
} Table;

static char *text_of(const Table *table, guint row, guint column)
{
    CaromCell cell = carom_sheet_cell(table->sheet, row, column);
    if (!cell.text)
        return g_strdup(isnan(cell.number)
                            ? ""
                            : carom_number_rounded(cell.number, MIN(cell.figures, MOST_FIGURES)).text);
    if (row == 0 || g_utf8_strlen(cell.text, -1) <= LONGEST_TEXT)
        return g_strdelimit(g_strdup(cell.text), "\n\r\t", ' ');
    g_autofree char *start = g_strdelimit(g_utf8_substring(cell.text, 0, LONGEST_TEXT), "\n\r\t", ' ');
    return g_strconcat(start, "…", NULL);
}

static TextStyle style_of(const Table *table, guint row)
{
    gboolean is_bold = row == 0 ? carom_sheet_row_kind(table->sheet, row) != CAROM_SHEET_VALUES
                                : carom_sheet_row_kind(table->sheet, row) == CAROM_SHEET_TOTALS;
    return (TextStyle){TYPE, table->look->theme->ink, is_bold, 0.5};
}

static gboolean is_heading(const Table *table, guint row)
{
    return row < table->rows && carom_sheet_row_kind(table->sheet, row) == CAROM_SHEET_HEADINGS;
}

/* The column after the last that shares this one's first heading. */
static guint group_end(const Table *table, guint column)
{
    guint end = column + 1;
    while (column > 0 && is_heading(table, 0) && end < table->columns &&
           g_strcmp0(carom_sheet_cell(table->sheet, 0, end).text, "") == 0)
        end++;
    return end;
}

static double width_of(const Table *table, guint first, guint end)
{
    double width = 0;
    for (guint column = first; column < end; column++)
        width += table->widths[column];
    return width;
}

/* A first heading has its unit on a line of its own. Cuts that off, and returns it. */
static const char *cut_unit(const Table *table, guint row, char *text)
{
    char *space = row == 0 && is_heading(table, 0) ? strstr(text, " (") : NULL;
    if (!space)
        return "";
    *space = '\0';
    return space + 1;
}

static double wanted_width(const Table *table, guint row, guint column)
{
    g_autofree char *text = text_of(table, row, column);
    const char *unit = cut_unit(table, row, text);
    return greater(paint_text_width(table->cr, style_of(table, row), text),
                   paint_text_width(table->cr, style_of(table, row), unit)) +
           2 * PADDING;
}

static void measure(Table *table)
{
    for (guint column = 0; column < table->columns; column++)
        for (guint row = 1; row < table->rows; row++)
            table->widths[column] = greater(table->widths[column], wanted_width(table, row, column));
    for (guint first = 0; first < table->columns; first = group_end(table, first)) {
        guint end = group_end(table, first);
        double share = greater(width_of(table, first, end), wanted_width(table, 0, first)) / (end - first);
        for (guint column = first; column < end; column++)
            table->widths[column] = greater(table->widths[column], share);
    }
}

static double row_height(const Table *table, guint row)
{
    return ROW + (row == 0 && is_heading(table, 0) ? UNIT_LINE : 0);
}

static void write_cell(const Table *table, guint row, guint column, CaromRect rect)
{
    const CaromQuiz *quiz = &table->look->quiz;
    CaromValueSpot spot = g_array_index(table->values, CaromValueSpot, row * table->columns + column);
    g_autofree char *text =
        spot.is_asked && !quiz->answers ? g_strdup(CAROM_BLANK) : text_of(table, row, column);
    const char *unit = cut_unit(table, row, text);
    TextStyle style = style_of(table, row);
    CaromVec middle = vec(rect.x + rect.width / 2, rect.y + ROW / 2);
    /* A unit in the second row lines up with those of the first. */
    if (row == 1 && is_heading(table, row) && text[0] == '(')
        middle.y -= ROW;
    paint_text(table->cr, middle, style, text);
    style.bold = FALSE;
    if (*unit)
        paint_text(table->cr, vec(middle.x, middle.y + UNIT_LINE), style, unit);
    spot.rect = carom_rect_grown(rect, -2);
    if (spot.key)
        quiz_mark(quiz, table->cr, spot, style.colour);
}

/* Returns the corner at its foot and its right. */
static CaromVec draw_group(const Table *table, guint first, CaromVec corner, double slack)
{
    guint end = group_end(table, first);
    double width = width_of(table, first, end) + (end - first) * slack;
    double y = corner.y;
    for (guint row = 0; row < table->rows; row++) {
        CaromRect cell = {corner.x, y, width, row_height(table, row)};
        for (guint column = first; column < (row == 0 ? first + 1 : end); column++) {
            cell.width = row == 0 ? width : table->widths[column] + slack;
            write_cell(table, row, column, cell);
            cell.x += cell.width;
        }
        y += cell.height;
        if (!is_heading(table, row) || !is_heading(table, row + 1))
            paint_line(table->cr, vec(corner.x, y), vec(corner.x + width, y));
        paint_stroke(table->cr, table->look->theme->wall, 0.5);
    }
    paint_rect(table->cr, (CaromRect){corner.x, corner.y, width, y - corner.y}, 0);
    paint_stroke(table->cr, table->look->theme->wall, 0.75);
    return vec(corner.x + width, y);
}

double draw_sheet(cairo_t *cr, const CaromSheet *sheet, const GArray *values, const CaromLook *look,
                  double width)
{
    guint columns = carom_sheet_columns(sheet);
    g_autofree double *widths = g_new0(double, columns + 1);
    Table table = {cr, sheet, values, look, carom_sheet_rows(sheet), columns, widths};
    measure(&table);
    double top = MARGIN / 2;
    for (guint first = 1, end = 1; first < columns || (first == 1 && columns == 1); first = end) {
        double room = width - 2 * MARGIN - widths[0];
        do
            end = group_end(&table, end);
        while (end < columns && width_of(&table, first, group_end(&table, end)) <= room);
        guint count = 1 + MIN(end, columns) - first;
        double over = room - width_of(&table, first, end);
        double slack = clamped(over / count, 0, MOST_SLACK);
        CaromVec foot = draw_group(&table, 0, vec(MARGIN + (over - slack * count) / 2, top), slack);
        for (guint group = first; group < MIN(end, columns); group = group_end(&table, group))
            foot = draw_group(&table, group, vec(foot.x, top), slack);
        top = foot.y + MARGIN;
    }
    return top;
}
