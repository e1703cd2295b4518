/* The still formats. */
#include "draw/export/encoders.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <png.h>

#define POINTS_A_PIXEL (72.0 / 96)

/* A PNG is drawn a band at a time, so that a huge one needs little memory and can be stopped. */
enum { BAND_ROWS = 256 };

cairo_surface_t *recording_new(int width, int height)
{
    return cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                          &(cairo_rectangle_t){0, 0, width, height});
}

void prepare_paper(cairo_t *cr, const CaromTheme *theme, double scale)
{
    /* Coloured fringes and hinting suit one screen at one size, and not paper. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    paint_colour(cr, theme->card, 1);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
}

static void replay(cairo_surface_t *recording, cairo_surface_t *target, double scale, int top)
{
    cairo_t *cr = cairo_create(target);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, recording, 0, -top);
    cairo_paint(cr);
    cairo_destroy(cr);
}

cairo_surface_t *rasterise(cairo_surface_t *recording, int width, int top, int rows)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, rows);
    replay(recording, image, 1, top);
    cairo_surface_flush(image);
    return image;
}

gboolean check_drawing(cairo_status_t status, GError **error)
{
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("cannot draw the picture: %s"),
                    cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}

static void append_png(png_structp png, png_bytep data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)length);
}

static gboolean write_bands(png_structp png, Output *output, cairo_surface_t *recording, GError **error)
{
    for (int top = 0; top < output->height; top += BAND_ROWS) {
        int rows = MIN(BAND_ROWS, output->height - top);
        g_autoptr(cairo_surface_t) band = rasterise(recording, output->width, top, rows);
        if (!check_drawing(cairo_surface_status(band), error) ||
            g_cancellable_set_error_if_cancelled(output->cancellable, error))
            return FALSE;
        for (int y = 0; y < rows; y++)
            png_write_row(png, (png_const_bytep)image_row(band, y));
        g_atomic_int_add(&output->rows_done, rows);
    }
    png_write_end(png, NULL);
    return TRUE;
}

/* Writing to memory, libpng can only fail for want of it, and then aborts as GLib would. */
gboolean encode_png(Output *output, cairo_surface_t *recording, GError **error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, output->bytes, append_png, NULL);
    png_set_IHDR(png, info, (guint)output->width, (guint)output->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Trying all five filters on each row takes far longer, and gains little on flat colour. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    if (output->pixels_a_metre > 0)
        png_set_pHYs(png, info, (guint)output->pixels_a_metre, (guint)output->pixels_a_metre,
                     PNG_RESOLUTION_METER);
    png_write_info(png, info);
    /* Cairo's pixels are 0xRRGGBB in the machine's own byte order. */
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
    png_set_bgr(png);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
#else
    png_set_filler(png, 0, PNG_FILLER_BEFORE);
#endif
    gboolean done = write_bands(png, output, recording, error);
    png_destroy_write_struct(&png, &info);
    return done;
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

gboolean finish_document(cairo_surface_t *document, GError **error)
{
    cairo_surface_finish(document);
    return check_drawing(cairo_surface_status(document), error);
}

/* Cairo 1.16 leaks a recording that is replayed into an SVG, so the figure is drawn straight on to this. */
cairo_surface_t *svg_new(Output *output)
{
    cairo_surface_t *svg =
        cairo_svg_surface_create_for_stream(append, output->bytes, output->width, output->height);
    cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
    return svg;
}

gboolean encode_pdf(Output *output, cairo_surface_t *recording, GError **error)
{
    g_autoptr(cairo_surface_t) pdf = cairo_pdf_surface_create_for_stream(
        append, output->bytes, output->width * POINTS_A_PIXEL, output->height * POINTS_A_PIXEL);
    replay(recording, pdf, POINTS_A_PIXEL, 0);
    return finish_document(pdf, error);
}
