#include "draw/export/export.h"

#include "draw/export/encoders.h"

#include <glib/gi18n.h>
#include <string.h>

const CaromFormat *carom_format(CaromFormatId id)
{
    static const CaromFormat formats[CAROM_FORMATS] = {
        [CAROM_FORMAT_PNG] = {"png", N_("PNG picture"), 16384, 1600, 1200},
        [CAROM_FORMAT_SVG] = {"svg", N_("SVG drawing"), 16384, 1600, 1200},
        [CAROM_FORMAT_PDF] = {"pdf", N_("PDF document"), 16384, 1600, 1200},
        [CAROM_FORMAT_GIF] = {"gif", N_("GIF animation"), 4096, 800, 600},
    };
    return &formats[id];
}

CaromFormatId carom_format_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    for (CaromFormatId id = 0; dot && id < CAROM_FORMATS; id++)
        if (g_ascii_strcasecmp(dot + 1, carom_format(id)->suffix) == 0)
            return id;
    return CAROM_FORMATS;
}

GFile *carom_answers_file(GFile *figure)
{
    g_autofree char *uri = g_file_get_uri(figure);
    char *dot = strrchr(uri, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? dot - uri : (gssize)strlen(uri));
    g_autofree char *answers = g_strdup_printf("%.*s-answers%s", stem, uri, uri + stem);
    return g_file_new_for_uri(answers);
}

GBytes *carom_export_png(const CaromRun *run, const CaromLook *look, const CaromFigure *figure,
                         GError **error)
{
    CaromFigure settled = carom_figure_settle(run, look, figure);
    CaromRect extent = carom_figure_extent(&settled);
    g_autoptr(cairo_surface_t) recording = carom_figure_record(run, look, &settled);
    g_autoptr(GByteArray) png = g_byte_array_new();
    Output output = {(int)extent.width, (int)extent.height, png,
                     .pixels_a_metre = settled.width / CAROM_PRINTED_WIDTH};
    if (!encode_png(&output, recording, error))
        return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&png));
}
