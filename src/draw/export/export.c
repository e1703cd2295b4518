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

GBytes *carom_export_png(const CaromRun *run, const CaromLook *look, int width, int height, double scale,
                         GError **error)
{
    g_autoptr(cairo_surface_t) recording = recording_new(width, height);
    cairo_t *cr = cairo_create(recording);
    prepare_paper(cr, look->theme, scale);
    carom_picture_draw(cr, run, look, vec(width / scale, height / scale));
    cairo_destroy(cr);

    g_autoptr(GByteArray) png = g_byte_array_new();
    if (!encode_png(&(Output){width, height, png}, recording, error))
        return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&png));
}

/* g_file_replace_contents() will not do: when the disk fills, it puts what it has written in place. */
gboolean carom_export_save(GBytes *contents, GFile *file, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    const char *path = g_file_peek_path(file);
    if (!path)
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOSYS, _("choose a folder on this computer"));
    else if (g_file_set_contents(path, data, (gssize)size, error))
        return TRUE;
    g_autofree char *name = g_file_get_parse_name(file);
    g_prefix_error(error, _("cannot write %s: "), name);
    return FALSE;
}
