#include "export/words.h"

#include <pango/pangocairo.h>

static GArray *heard;

static CaromRect to_device(cairo_t *cr, CaromVec from, CaromVec to)
{
    cairo_user_to_device(cr, &from.x, &from.y);
    cairo_user_to_device(cr, &to.x, &to.y);
    return (CaromRect){lesser(from.x, to.x), lesser(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
}

/* The linker takes this in place of Pango's own. Parts are measured on a surface of one pixel. */
void pango_cairo_show_layout(cairo_t *cr, PangoLayout *layout)
{
    cairo_rectangle_t paper = {0};
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    if (!heard || ink.width == 0 || !cairo_recording_surface_get_extents(cairo_get_target(cr), &paper) ||
        paper.width <= 1)
        return;
    CaromVec corner = {0, 0};
    cairo_get_current_point(cr, &corner.x, &corner.y);
    corner = vec_add(corner, vec(ink.x, ink.y));
    CaromVec end = vec_add(corner, vec(ink.width, ink.height));
    CaromVec size = {
        0, pango_units_to_double(pango_font_description_get_size(pango_layout_get_font_description(layout)))};
    cairo_user_to_device_distance(cr, &size.x, &size.y);
    Word word = {g_strdup(pango_layout_get_text(layout)), to_device(cr, corner, end), vec_length(size),
                 !cairo_in_clip(cr, corner.x + 1, corner.y + 1) || !cairo_in_clip(cr, end.x - 1, end.y - 1)};
    g_array_append_val(heard, word);
}

static void clear_word(gpointer word)
{
    g_free(((Word *)word)->text);
}

GArray *words_of(const CaromRun *run, const CaromFigure *figure)
{
    heard = g_array_new(FALSE, FALSE, sizeof(Word));
    g_array_set_clear_func(heard, clear_word);
    cairo_surface_destroy(carom_figure_record(run, &(CaromLook){NULL}, figure));
    return g_steal_pointer(&heard);
}

char *words_joined(const CaromRun *run, const CaromFigure *figure)
{
    g_autoptr(GArray) words = words_of(run, figure);
    GString *text = g_string_new("|");
    for (guint i = 0; i < words->len; i++)
        g_string_append_printf(text, "%s|", g_array_index(words, Word, i).text);
    return g_string_free(text, FALSE);
}
