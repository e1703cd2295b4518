/* Balls' colours, as 0xRRGGBB. */
#pragma once

#include <glib.h>

typedef struct {
    const char *word;  /* in a file */
    const char *label; /* translated where it is shown */
    guint32 colour;
} CaromNamedColour;

enum { CAROM_NAMED_COLOURS = 12 };
extern const CaromNamedColour carom_named_colours[CAROM_NAMED_COLOURS];

/* Steps through a palette that colour-blind viewers can tell apart. */
guint32 carom_colour_for_ball(guint serial);

/* Reads "#rgb", "#rrggbb" or a common name. */
gboolean carom_colour_parse(const char *text, guint32 *colour);
