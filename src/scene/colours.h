/* Balls' colours, as 0xRRGGBB. */
#pragma once

#include <glib.h>

/* Steps through a palette that colour-blind viewers can tell apart. */
guint32 carom_colour_for_ball(guint serial);

/* Reads "#rgb", "#rrggbb" or a common name. */
gboolean carom_colour_parse(const char *text, guint32 *colour);
