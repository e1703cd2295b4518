/* A number with its unit, as a student types it. */
#pragma once

#include <glib.h>

/* What one of this unit is in SI units, or for an angle in degrees. FALSE if it is no unit; "" is a pure
 * number. */
gboolean carom_unit_size(const char *unit, double *size);

/* Sets `value` to the amount in `unit`, which is also what a bare number is taken to be in. */
gboolean carom_amount_parse(const char *text, const char *unit, char point, double *value, GError **error);
