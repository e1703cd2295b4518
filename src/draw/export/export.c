#include "draw/export/export.h"

#include <glib/gi18n.h>

gboolean carom_export_knows_format(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ".png");
}

double carom_export_scale(int width, int height)
{
    return lesser(width / 800.0, height / 560.0);
}

static cairo_status_t append(void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *carom_export_png(const CaromRun *run, const CaromLook *look, int width, int height, double scale,
                         GError **error)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    /* Coloured fringes that suit one screen do not suit paper. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    paint_colour(cr, look->theme->card, 1);
    cairo_paint(cr);
    carom_picture_draw(cr, run, look, vec(width / scale, height / scale));

    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_status(cr);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(surface, append, png);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(g_steal_pointer(&png));
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("cannot draw the picture: %s"),
                cairo_status_to_string(status));
    return NULL;
}

gboolean carom_export_save(GBytes *picture, GFile *file, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(picture, &size);
    if (g_file_replace_contents(file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error))
        return TRUE;
    g_autofree char *name = g_file_get_parse_name(file);
    g_prefix_error(error, _("cannot write %s: "), name);
    return FALSE;
}
