/* The figure as it will be, on which values are made blanks, labels are moved and the crop is drawn. */
#pragma once

#include "app/export/exporter.h"

/* Signal: "edited", after it has changed the exporter's figure. */
#define CAROM_TYPE_PREVIEW (carom_preview_get_type())
G_DECLARE_FINAL_TYPE(CaromPreview, carom_preview, CAROM, PREVIEW, GtkBox)

CaromPreview *carom_preview_new(CaromExporter *exporter);
void carom_preview_refresh(CaromPreview *self);

/* Both give the keyboard to what they have added. */
void carom_preview_add_label(CaromPreview *self, const char *text);
void carom_preview_set_cropping(CaromPreview *self, gboolean is_on);
