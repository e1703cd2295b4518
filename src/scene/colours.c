#include "scene/colours.h"

#include <string.h>

/* The first seven are Okabe and Ito's palette, but with a red in place of its vermilion, which looks orange.
 */
static const struct {
    const char *name;
    guint32 colour;
} colours[] = {
    {"blue", 0x0072b2}, {"red", 0xd62f2f},    {"green", 0x009e73},  {"orange", 0xe69f00}, {"pink", 0xcc79a7},
    {"cyan", 0x56b4e9}, {"yellow", 0xf0e442}, {"purple", 0x8a5cc2}, {"brown", 0x96602f},  {"grey", 0x8b9097},
    {"gray", 0x8b9097}, {"black", 0x303338},  {"white", 0xf4f4f4},
};

enum { PALETTE_SIZE = 7 };

guint32 carom_colour_for_ball(guint serial)
{
    return colours[serial % PALETTE_SIZE].colour;
}

gboolean carom_colour_parse(const char *text, guint32 *colour)
{
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
        if (g_ascii_strcasecmp(text, colours[i].name) == 0) {
            *colour = colours[i].colour;
            return TRUE;
        }
    }
    guint64 digits = 0;
    gsize length = strlen(text);
    if (*text != '#' || (length != 4 && length != 7) ||
        !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &digits, NULL))
        return FALSE;
    if (length == 4)
        digits = ((digits & 0xf00) << 8 | (digits & 0xf0) << 4 | (digits & 0xf)) * 0x11;
    *colour = (guint32)digits;
    return TRUE;
}
