#include "lab/analysis/sheet.h"

#include "lab/analysis/names.h"
#include "scene/text/numbers.h"

#include <math.h>
#include <string.h>

enum { FIGURES = 4 };

typedef struct {
    CaromSheetRow kind;
    guint first, count; /* cells */
} Row;

struct CaromSheet {
    GArray *rows;
    GArray *cells;
    GStringChunk *texts;
    guint columns;
};

CaromSheet *carom_sheet_new(void)
{
    CaromSheet *sheet = g_new0(CaromSheet, 1);
    sheet->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    sheet->cells = g_array_new(FALSE, FALSE, sizeof(CaromCell));
    sheet->texts = g_string_chunk_new(256);
    return sheet;
}

void carom_sheet_free(CaromSheet *sheet)
{
    g_array_unref(sheet->rows);
    g_array_unref(sheet->cells);
    g_string_chunk_free(sheet->texts);
    g_free(sheet);
}

void carom_sheet_start_row(CaromSheet *sheet, CaromSheetRow kind)
{
    Row row = {kind, sheet->cells->len, 0};
    g_array_append_val(sheet->rows, row);
}

static void add_cell(CaromSheet *sheet, CaromCell cell)
{
    Row *row = &g_array_index(sheet->rows, Row, sheet->rows->len - 1);
    g_array_append_val(sheet->cells, cell);
    row->count++;
    sheet->columns = MAX(sheet->columns, row->count);
}

void carom_sheet_add_number(CaromSheet *sheet, double number)
{
    add_cell(sheet, (CaromCell){NULL, number, FIGURES});
}

void carom_sheet_add_clock_time(CaromSheet *sheet, double time)
{
    add_cell(sheet, (CaromCell){NULL, time, FIGURES + (time >= 10 ? (int)log10(time) : 0)});
}

void carom_sheet_add_text(CaromSheet *sheet, const char *text)
{
    add_cell(sheet, (CaromCell){g_string_chunk_insert(sheet->texts, text), NAN});
}

void carom_sheet_take_text(CaromSheet *sheet, char *text)
{
    carom_sheet_add_text(sheet, text);
    g_free(text);
}

void carom_sheet_add_fact(CaromSheet *sheet, const char *name, const char *unit, double number)
{
    carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
    carom_sheet_take_text(sheet, unit ? carom_heading(name, unit) : g_strdup(name));
    carom_sheet_add_number(sheet, number);
}

guint carom_sheet_rows(const CaromSheet *sheet)
{
    return sheet->rows->len;
}

guint carom_sheet_columns(const CaromSheet *sheet)
{
    return sheet->columns;
}

CaromSheetRow carom_sheet_row_kind(const CaromSheet *sheet, guint row)
{
    return g_array_index(sheet->rows, Row, row).kind;
}

CaromCell carom_sheet_cell(const CaromSheet *sheet, guint row, guint column)
{
    Row place = g_array_index(sheet->rows, Row, row);
    return column < place.count ? g_array_index(sheet->cells, CaromCell, place.first + column)
                                : (CaromCell){NULL, NAN};
}

CaromDialect carom_dialect_for_files(void)
{
    return carom_number_point() == ',' ? (CaromDialect){';', ','} : (CaromDialect){',', '.'};
}

/* Spreadsheets split what is pasted at tabs, and at nothing else unless asked. */
CaromDialect carom_dialect_for_pasting(void)
{
    return (CaromDialect){'\t', carom_number_point()};
}

/* An apostrophe in front keeps a spreadsheet from taking text for a formula. */
void carom_csv_append_text(GString *row, const char *text)
{
    const char *quote = strpbrk(text, "\",;\t\r\n") ? "\"" : "";
    g_string_append(row, quote);
    /* Some spreadsheets trim spaces first. */
    char first = text[strspn(text, " ")];
    if (first && strchr("=+-@\t\r\n", first))
        g_string_append_c(row, '\'');
    for (const char *letter = text; *letter; letter++) {
        if (*letter == '"')
            g_string_append_c(row, '"');
        g_string_append_c(row, *letter);
    }
    g_string_append(row, quote);
}

char *carom_sheet_to_text(const CaromSheet *sheet, CaromDialect dialect)
{
    GString *text = g_string_new(NULL);
    for (guint row = 0; row < sheet->rows->len; row++) {
        for (guint column = 0; column < sheet->columns; column++) {
            CaromCell cell = carom_sheet_cell(sheet, row, column);
            if (cell.text) {
                carom_csv_append_text(text, cell.text);
            } else if (isfinite(cell.number)) {
                CaromNumberText number = carom_number_exact(cell.number);
                /* LibreOffice splits a file at commas as well as semicolons, unless they are quoted. */
                gboolean is_quoted = dialect.separator == ';' && strchr(number.text, '.');
                g_string_append(text, is_quoted ? "\"" : "");
                g_string_append(text, g_strdelimit(number.text, ".", dialect.point));
                g_string_append(text, is_quoted ? "\"" : "");
            }
            g_string_append_c(text, column + 1 < sheet->columns ? dialect.separator : '\n');
        }
    }
    return g_string_free(text, FALSE);
}
