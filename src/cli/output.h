/* Tables on standard output. */
#pragma once

#include "lab/analysis/sheet.h"

/* Sets an error from errno, and returns FALSE. */
gboolean output_has_failed(GError **error);

gboolean output_sheet(const CaromSheet *sheet, GError **error);
