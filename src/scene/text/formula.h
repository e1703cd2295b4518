/* Arithmetic on named numbers, such as "2 * pi * sqrt(balls[0].mass / spring_constant)". */
#pragma once

#include <glib.h>

/* Gives the value of a name; or of all that stands between { and }, if `is_braced`. */
typedef gboolean (*CaromFormulaNames)(const char *name, gboolean is_braced, gpointer data, double *value,
                                      GError **error);

/* Angles are in degrees. The value may be infinite or NAN. */
gboolean carom_formula_evaluate(const char *text, CaromFormulaNames names, gpointer data, double *value,
                                GError **error);
