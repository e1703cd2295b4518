/* Previews a figure, and writes it to a file. The run is paused while it is open. */
#pragma once

#include "app/session.h"
#include "draw/export/job.h"

#include <adwaita.h>

#define CAROM_TYPE_FIGURE_DIALOG (carom_figure_dialog_get_type())
G_DECLARE_FINAL_TYPE(CaromFigureDialog, carom_figure_dialog, CAROM, FIGURE_DIALOG, AdwWindow)

/* It starts from `order`, and keeps the user's choices there, so that must last as long as `parent`. */
GtkWindow *carom_figure_dialog_new(GtkWindow *parent, CaromSession *session, const CaromLook *look,
                                   CaromOrder *order);

/* Tells the user that a file is written. */
void carom_tell_saved(CaromSession *session, GFile *file);
