#include "scene/colours.h"

#include <glib/gi18n.h>
#include <string.h>

/* The first seven are Okabe and Ito's palette, but with a red in place of its vermilion, which looks orange.
 */
const CaromNamedColour carom_named_colours[CAROM_NAMED_COLOURS] = {
    {"blue", N_("Blue"), 0x0072b2},     {"red", N_("Red"), 0xd62f2f},       {"green", N_("Green"), 0x009e73},
    {"orange", N_("Orange"), 0xe69f00}, {"pink", N_("Pink"), 0xcc79a7},     {"cyan", N_("Cyan"), 0x56b4e9},
    {"yellow", N_("Yellow"), 0xf0e442}, {"purple", N_("Purple"), 0x8a5cc2}, {"brown", N_("Brown"), 0x96602f},
    {"grey", N_("Grey"), 0x8b9097},     {"black", N_("Black"), 0x303338},   {"white", N_("White"), 0xf4f4f4},
};

enum { PALETTE_SIZE = 7 };

guint32 carom_colour_for_ball(guint serial)
{
    return carom_named_colours[serial % PALETTE_SIZE].colour;
}

gboolean carom_colour_parse(const char *text, guint32 *colour)
{
    const char *word = g_ascii_strcasecmp(text, "gray") == 0 ? "grey" : text;
    for (int i = 0; i < CAROM_NAMED_COLOURS; i++) {
        if (g_ascii_strcasecmp(word, carom_named_colours[i].word) == 0) {
            *colour = carom_named_colours[i].colour;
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
