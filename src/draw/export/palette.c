/*
 * The colour that is served worst joins the palette, again and again. Unlike a method that averages, this
 * keeps flat colours exact, so paper stays white and a curve keeps its hue.
 */
#include "draw/export/palette.h"

#include "draw/export/encoders.h"

/* Colours that agree in the top six bits of each channel count as one shade. */
enum { CELLS = 1 << 18 };

/* A palette is chosen afresh when its worst fault has grown by this factor, and can be seen. */
#define WORSENING 4.0
#define VISIBLE_FAULT 1000.0 /* as of 100 pixels that are 10 levels out */

typedef struct {
    guint32 colour; /* that of most of its pixels, by Boyer and Moore's vote */
    int lead;
    guint pixels;
    int distance2; /* to the nearest in the palette */
    guint8 nearest;
} Shade;

static guint cell_of(guint32 colour)
{
    return (colour >> 6 & 0x3f000) | (colour >> 4 & 0xfc0) | (colour >> 2 & 0x3f);
}

/* Fills `places` with each cell's place among the shades, counted from 1. */
static GArray *count_shades(cairo_surface_t *image, guint *places)
{
    GArray *shades = g_array_new(FALSE, TRUE, sizeof(Shade));
    int width = cairo_image_surface_get_width(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        const guint32 *row = image_row(image, y);
        for (int x = 0; x < width; x++) {
            guint *place = &places[cell_of(row[x])];
            if (*place == 0)
                *place = g_array_set_size(shades, shades->len + 1)->len;
            Shade *shade = &g_array_index(shades, Shade, *place - 1);
            if (shade->lead == 0)
                shade->colour = row[x];
            shade->lead += shade->colour == row[x] ? 1 : -1;
            shade->pixels++;
        }
    }
    return shades;
}

static guint8 channel(guint32 colour, int index)
{
    return (guint8)(colour >> (16 - 8 * index));
}

/* Offers the shades an entry of the palette, having offered them all before it. */
static void offer(const Palette *palette, guint entry, GArray *shades)
{
    for (guint i = 0; i < shades->len; i++) {
        Shade *shade = &g_array_index(shades, Shade, i);
        int distance2 = 0;
        for (int k = 0; k < 3; k++) {
            int difference = channel(shade->colour, k) - palette->colours[entry][k];
            distance2 += difference * difference;
        }
        if (entry == 0 || distance2 < shade->distance2) {
            shade->distance2 = distance2;
            shade->nearest = (guint8)entry;
        }
    }
}

/* The root keeps a large area from outvoting a thin line altogether. */
static double fault_of(const Shade *shade)
{
    return shade->distance2 * sqrt(shade->pixels);
}

static const Shade *worst_served(const GArray *shades)
{
    const Shade *worst = &g_array_index(shades, Shade, 0);
    for (guint i = 1; i < shades->len; i++)
        if (fault_of(&g_array_index(shades, Shade, i)) > fault_of(worst))
            worst = &g_array_index(shades, Shade, i);
    return worst;
}

static void choose(Palette *palette, GArray *shades)
{
    /* With all equally far off, the commonest comes first. */
    for (guint i = 0; i < shades->len; i++)
        g_array_index(shades, Shade, i).distance2 = 1;
    const Shade *worst = worst_served(shades);
    for (palette->count = 0; palette->count < PALETTE_MOST && worst->distance2 > 0; palette->count++) {
        for (int k = 0; k < 3; k++)
            palette->colours[palette->count][k] = channel(worst->colour, k);
        offer(palette, palette->count, shades);
        worst = worst_served(shades);
    }
    palette->fault = fault_of(worst);
}

void palette_index(Palette *palette, cairo_surface_t *image, guint8 *indices)
{
    g_autofree guint *places = g_new0(guint, CELLS);
    g_autoptr(GArray) shades = count_shades(image, places);
    for (guint entry = 0; entry < palette->count; entry++)
        offer(palette, entry, shades);
    if (palette->count == 0 ||
        fault_of(worst_served(shades)) > greater(WORSENING * palette->fault, VISIBLE_FAULT))
        choose(palette, shades);

    int width = cairo_image_surface_get_width(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        const guint32 *row = image_row(image, y);
        for (int x = 0; x < width; x++)
            *indices++ = g_array_index(shades, Shade, places[cell_of(row[x])] - 1).nearest;
    }
}
