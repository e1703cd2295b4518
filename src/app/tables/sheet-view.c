#include "app/tables/sheet-view.h"

#include "scene/text/numbers.h"

#include <math.h>

enum { LONGEST_NAME = 36 }; /* characters */
enum { EXACT_FIGURES = 9 }; /* past these lies only rounding */

GtkWidget *carom_sheet_view_new(const char *name)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    gtk_widget_add_css_class(grid, "sheet");
    gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* Or a minus sign would stand after its number. */
    gtk_widget_set_direction(grid, GTK_TEXT_DIR_LTR);
    return grid;
}

/* Labels are used again, so that a table can follow a drag. */
static GtkWidget *next_label(GtkGrid *grid, GtkWidget *last)
{
    GtkWidget *label =
        last ? gtk_widget_get_next_sibling(last) : gtk_widget_get_first_child(GTK_WIDGET(grid));
    if (label)
        return label;
    label = g_object_new(GTK_TYPE_LABEL, "yalign", 1.0, "hexpand", TRUE, "single-line-mode", TRUE, NULL);
    gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
    gtk_grid_attach(grid, label, 0, 0, 1, 1);
    return label;
}

/* In the first row of headings, an empty one goes on from the last. */
static guint span_of(const CaromSheet *sheet, guint row, guint column)
{
    guint end = column + 1;
    while (row == 0 && column > 0 && carom_sheet_row_kind(sheet, row) == CAROM_SHEET_HEADINGS &&
           end < carom_sheet_columns(sheet) && g_strcmp0(carom_sheet_cell(sheet, row, end).text, "") == 0)
        end++;
    return end - column;
}

/* 20.16 is not cut to 20.2, or a column of exact numbers would not add up to its total. */
static void show_cell(GtkWidget *label, CaromCell cell, int figures)
{
    if (figures < EXACT_FIGURES && g_str_equal(carom_number_rounded(cell.number, figures + 1).text,
                                               carom_number_rounded(cell.number, EXACT_FIGURES).text))
        figures++;
    CaromNumberText number = carom_number_rounded(cell.number, MIN(cell.figures, figures));
    gtk_label_set_text(GTK_LABEL(label), cell.text ? cell.text : isnan(cell.number) ? "" : number.text);
}

void carom_sheet_view_show(GtkWidget *view, const CaromSheet *sheet, int most_figures)
{
    static const char *const styles[] = {[CAROM_SHEET_HEADINGS] = "headings",
                                         [CAROM_SHEET_VALUES] = "values",
                                         [CAROM_SHEET_TOTALS] = "totals"};
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(view);
    GtkWidget *label = NULL;
    for (guint row = 0; row < carom_sheet_rows(sheet); row++) {
        for (guint column = 0; column < carom_sheet_columns(sheet); column += span_of(sheet, row, column)) {
            guint span = span_of(sheet, row, column);
            label = next_label(GTK_GRID(view), label);
            g_object_set(gtk_layout_manager_get_layout_child(layout, label), "row", (int)row, "column",
                         (int)column, "column-span", (int)span, NULL);
            g_object_set(label, "xalign",
                         column == 0                      ? 0.0
                         : carom_sheet_columns(sheet) > 2 ? 0.5
                                                          : 1.0,
                         "max-width-chars", column == 0 ? LONGEST_NAME : -1, "ellipsize",
                         column == 0 ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, NULL);
            gtk_widget_set_css_classes(label, (const char *[]){styles[carom_sheet_row_kind(sheet, row)],
                                                               span > 1      ? "pair"
                                                               : column == 0 ? "name"
                                                                             : NULL,
                                                               NULL});
            show_cell(label, carom_sheet_cell(sheet, row, column), most_figures);
        }
    }
    while (gtk_widget_get_last_child(view) != label)
        gtk_grid_remove(GTK_GRID(view), gtk_widget_get_last_child(view));
}
