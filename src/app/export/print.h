#pragma once

#include "app/export/exporter.h"

/* Asks for a printer, and prints the figure as it is now at the top of a page, and any answers on a second.
 */
void carom_print_figure(const CaromExporter *exporter, GtkWindow *parent);
