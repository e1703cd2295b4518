/* The one dialog for pictures: a preview, what it is to show, and Copy, Save and Print. */
#pragma once

#include "app/export/exporter.h"

#include <adwaita.h>

#define CAROM_TYPE_FIGURE_DIALOG (carom_figure_dialog_get_type())
G_DECLARE_FINAL_TYPE(CaromFigureDialog, carom_figure_dialog, CAROM, FIGURE_DIALOG, AdwWindow)

/* It pauses the run while it is open, and keeps the exporter's order up to date. */
CaromFigureDialog *carom_figure_dialog_new(CaromExporter *exporter);
void carom_figure_dialog_update(CaromFigureDialog *self);
