/* The controls that say what a figure is to be. */
#pragma once

#include "draw/export/job.h"

#include <gtk/gtk.h>

/* Signal: "changed". */
#define CAROM_TYPE_EXPORT_FORM (carom_export_form_get_type())
G_DECLARE_FINAL_TYPE(CaromExportForm, carom_export_form, CAROM, EXPORT_FORM, GtkGrid)

/* A clip may start at any time that is `recorded`. */
CaromExportForm *carom_export_form_new(const CaromOrder *order, CaromRange recorded);

/* Reads what it can into `order`. Returns a sentence on what it cannot, or NULL. */
char *carom_export_form_read(CaromExportForm *self, CaromOrder *order);

/* The check button for a free-body diagram beside the scene, which is the display's business and not the
 * order's. */
GtkWidget *carom_export_form_diagram_switch(const CaromExportForm *self);
