/* What a window is to export, and the ways of handing it over that need no dialog of their own. */
#pragma once

#include "app/session.h"
#include "draw/export/job.h"

#include <gtk/gtk.h>

typedef struct {
    GtkWindow *window;
    CaromSession *session;
    CaromLook look;
    CaromOrder order; /* as it was last chosen; what its figure points to belongs to the exporter */
} CaromExporter;

/* Finds an impact if the figure needs one. Returns a sentence on why there can be no figure, or NULL. */
const char *carom_exporter_prepare(CaromExporter *self);

/* The same for a file, which may be an animation. */
const char *carom_exporter_prepare_file(CaromExporter *self);

void carom_exporter_step_impact(CaromExporter *self, gboolean forwards);

gboolean carom_exporter_is_question(const CaromExporter *self);

/* Takes away the blanks, the labels and the crop. */
void carom_exporter_clear_marks(CaromExporter *self);

/* Puts a PNG on the clipboard, or tells the user over `parent` why not. */
gboolean carom_exporter_copy(const CaromExporter *self, GtkWindow *parent, gboolean answers);
