/* Rows of numbers and text, to be shown as a table or handed to a spreadsheet. */
#pragma once

#include <glib.h>

typedef struct CaromSheet CaromSheet;

typedef struct {
    const char *text; /* or NULL for a number */
    double number;    /* NAN leaves the cell empty */
    int figures;      /* to show; a spreadsheet gets them all */
} CaromCell;

CaromSheet *carom_sheet_new(void);
void carom_sheet_free(CaromSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSheet, carom_sheet_free)

/* Cells go at the end of the last row to be started. Rows need not be of one length. */
typedef enum { CAROM_SHEET_HEADINGS, CAROM_SHEET_VALUES, CAROM_SHEET_TOTALS } CaromSheetRow;
void carom_sheet_start_row(CaromSheet *sheet, CaromSheetRow kind);
void carom_sheet_add_number(CaromSheet *sheet, double number);
void carom_sheet_add_clock_time(CaromSheet *sheet, double time); /* shown to a millisecond or better */
void carom_sheet_add_text(CaromSheet *sheet, const char *text);
void carom_sheet_take_text(CaromSheet *sheet, char *text);

/* A row of two cells: "name (unit)" and the number. `unit` may be NULL. */
void carom_sheet_add_fact(CaromSheet *sheet, const char *name, const char *unit, double number);

guint carom_sheet_rows(const CaromSheet *sheet);
guint carom_sheet_columns(const CaromSheet *sheet);
CaromSheetRow carom_sheet_row_kind(const CaromSheet *sheet, guint row);
CaromCell carom_sheet_cell(const CaromSheet *sheet, guint row, guint column);

typedef struct {
    char separator;
    char point;
} CaromDialect;

/* What a spreadsheet expects in the user's locale, of a file and of the clipboard. */
CaromDialect carom_dialect_for_files(void);
CaromDialect carom_dialect_for_pasting(void);

char *carom_sheet_to_text(const CaromSheet *sheet, CaromDialect dialect);

/* Appends text as one cell that is never taken for a formula, in any dialect. */
void carom_csv_append_text(GString *row, const char *text);
