#include "draw/export/encoders.h"
#include "draw/export/palette.h"

#include <cgif.h>
#include <glib/gi18n.h>

/* An animation is held in memory until it is whole. */
enum { MOST_MEBIBYTES = 512 };

struct Gif {
    Output *output;
    CGIF *encoder;
    Palette palette;
};

static int append(void *bytes, const uint8_t *data, const size_t length)
{
    g_byte_array_append(bytes, data, (guint)length);
    return 0;
}

Gif *gif_new(Output *output)
{
    CGIF_Config config = {
        .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
        .width = (uint16_t)output->width,
        .height = (uint16_t)output->height,
        .numLoops = CGIF_INFINITE_LOOP,
        .pWriteFn = append,
        .pContext = output->bytes,
    };
    Gif *gif = g_new0(Gif, 1);
    gif->output = output;
    gif->encoder = cgif_newgif(&config);
    return gif;
}

static gboolean check_encoding(int result, GError **error)
{
    if (result != CGIF_OK)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("cannot encode the animation: error %d"), result);
    return result == CGIF_OK;
}

gboolean gif_add_frame(Gif *gif, cairo_surface_t *recording, guint delay, GError **error)
{
    const Output *output = gif->output;
    if (output->bytes->len >> 20 >= MOST_MEBIBYTES) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("the animation would be larger than %d MiB; make it shorter or smaller"),
                    MOST_MEBIBYTES);
        return FALSE;
    }
    g_autoptr(cairo_surface_t) image = rasterise(recording, output->width, 0, output->height);
    if (!check_drawing(cairo_surface_status(image), error))
        return FALSE;
    g_autofree guint8 *indices = g_malloc_n((gsize)output->width, (gsize)output->height);
    palette_index(&gif->palette, image, indices);
    CGIF_FrameConfig frame = {
        .pLocalPalette = (uint8_t *)gif->palette.colours,
        .numLocalPaletteEntries = (uint16_t)gif->palette.count,
        .pImageData = indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)delay,
    };
    return check_encoding(gif->encoder ? cgif_addframe(gif->encoder, &frame) : CGIF_EALLOC, error);
}

gboolean gif_finish(Gif *gif, GError **error)
{
    return check_encoding(cgif_close(g_steal_pointer(&gif->encoder)), error);
}

void gif_free(Gif *gif)
{
    if (gif->encoder)
        cgif_close(gif->encoder);
    g_free(gif);
}
