/* From a recording of a picture to the bytes of a file. None of this looks at a run. */
#pragma once

#include "draw/paint/paint.h"
#include "draw/paint/theme.h"

#include <gio/gio.h>

cairo_surface_t *recording_new(int width, int height);

/* Paints the paper, and sets the context up to draw on it at this magnification. */
void prepare_paper(cairo_t *cr, const CaromTheme *theme, double scale);

/* An RGB24 image of some rows of a recording. */
cairo_surface_t *rasterise(cairo_surface_t *recording, int width, int top, int rows);

gboolean check_drawing(cairo_status_t status, GError **error);

static inline const guint32 *image_row(cairo_surface_t *image, int y)
{
    return (gconstpointer)(cairo_image_surface_get_data(image) +
                           (gssize)y * cairo_image_surface_get_stride(image));
}

typedef struct {
    int width, height;
    GByteArray *bytes;
    GCancellable *cancellable; /* or NULL */
    int rows_done;             /* of a PNG; atomic */
    double pixels_a_metre;     /* at which a PNG asks to be printed; or 0 */
} Output;

gboolean encode_png(Output *output, cairo_surface_t *recording, GError **error);

/* Cairo only records what is drawn on an SVG surface. The work is done when it is finished. */
cairo_surface_t *svg_new(Output *output);
gboolean finish_document(cairo_surface_t *document, GError **error);

gboolean encode_pdf(Output *output, cairo_surface_t *recording, GError **error);

typedef struct Gif Gif;

Gif *gif_new(Output *output);

/* `delay` is in hundredths of a second. */
gboolean gif_add_frame(Gif *gif, cairo_surface_t *recording, guint delay, GError **error);

/* Writes the end of the animation. */
gboolean gif_finish(Gif *gif, GError **error);
void gif_free(Gif *gif);
