/* A short sheet, shown as a table. */
#pragma once

#include "lab/analysis/sheet.h"

#include <gtk/gtk.h>

GtkWidget *carom_sheet_view_new(const char *name);
void carom_sheet_view_show(GtkWidget *view, const CaromSheet *sheet, int most_figures);
