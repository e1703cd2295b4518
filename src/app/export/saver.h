/* Writes the figure, and its answer copy if it has one, to files. */
#pragma once

#include "app/export/exporter.h"

/* Asks for a name first. Closes `parent` once they are written, unless it is the exporter's own window. */
void carom_save_figure(CaromExporter *exporter, GtkWindow *parent);
