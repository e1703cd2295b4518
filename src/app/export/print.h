#pragma once

#include "draw/export/figure.h"

#include <gtk/gtk.h>

/* Asks for a printer, and prints the figure as it is now, as large as fits at the top of a page. */
void carom_print_figure(GtkWindow *parent, const CaromRun *run, const CaromLook *look,
                        const CaromFigure *figure);
