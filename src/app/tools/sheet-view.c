#include "app/tools/sheet-view.h"

#include "scene/numbers.h"

#include <math.h>

GtkWidget *carom_sheet_view_new(const char *name)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* Or a minus sign would stand after its number. */
    gtk_widget_set_direction(grid, GTK_TEXT_DIR_LTR);
    return grid;
}

/* Labels are used again, so that a table can follow a drag. */
static GtkWidget *label_at(GtkGrid *grid, int row, int column)
{
    GtkWidget *label = gtk_grid_get_child_at(grid, column, row);
    if (label)
        return label;
    label =
        g_object_new(GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0 : 1.0, "yalign", 1.0, "hexpand", TRUE, NULL);
    if (column == 0)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "single-line-mode", TRUE, "width-chars", 6,
                     NULL);
    gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
    gtk_label_set_justify(GTK_LABEL(label), GTK_JUSTIFY_RIGHT);
    gtk_grid_attach(grid, label, column, row, 1, 1);
    return label;
}

static char *text_of(CaromCell cell, gboolean is_narrow)
{
    if (!cell.text)
        return g_strdup(isnan(cell.number) ? "" : carom_number_rounded(cell.number, cell.figures).text);
    char *text = g_strdup(cell.text);
    char *unit = is_narrow ? g_strrstr(text, " (") : NULL;
    if (unit)
        *unit = '\n';
    return text;
}

void carom_sheet_view_show(GtkWidget *view, const CaromSheet *sheet)
{
    static const char *const styles[][2] = {[CAROM_SHEET_HEADINGS] = {"headings"},
                                            [CAROM_SHEET_VALUES] = {NULL},
                                            [CAROM_SHEET_TOTALS] = {"totals"}};
    GtkGrid *grid = GTK_GRID(view);
    int rows = (int)carom_sheet_rows(sheet);
    int columns = (int)carom_sheet_columns(sheet);
    gtk_widget_set_css_classes(view, (const char *[]){"sheet", columns > 6 ? "dense" : NULL, NULL});
    while (gtk_grid_get_child_at(grid, 0, rows))
        gtk_grid_remove_row(grid, rows);
    while (gtk_grid_get_child_at(grid, columns, 0))
        gtk_grid_remove_column(grid, columns);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            GtkWidget *label = label_at(grid, row, column);
            g_autofree char *text =
                text_of(carom_sheet_cell(sheet, (guint)row, (guint)column), column > 0 && columns > 3);
            gtk_label_set_text(GTK_LABEL(label), text);
            gtk_widget_set_css_classes(label, (const char **)styles[carom_sheet_row_kind(sheet, (guint)row)]);
        }
    }
}
