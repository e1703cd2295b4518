#include "draw/paint/paint.h"

#include <pango/pangocairo.h>

enum { ARROW_CORNERS = 4 };
enum { MOST_LAYOUTS = 256 };

static double channel(guint32 colour, int shift)
{
    return ((colour >> shift) & 0xff) / 255.0;
}

guint32 paint_mix(guint32 from, guint32 to, double share)
{
    guint32 mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= (guint32)lround(255 * (channel(from, shift) * (1 - share) + channel(to, shift) * share))
                 << shift;
    return mixed;
}

void paint_colour(cairo_t *cr, guint32 colour, double opacity)
{
    cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0), opacity);
}

void paint_stop(cairo_pattern_t *gradient, double offset, guint32 colour, double opacity)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, channel(colour, 16), channel(colour, 8),
                                      channel(colour, 0), opacity);
}

void paint_line(cairo_t *cr, CaromVec from, CaromVec to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void paint_circle(cairo_t *cr, CaromVec centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void paint_rect(cairo_t *cr, CaromRect rect, double corner)
{
    if (corner == 0) {
        cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
        return;
    }
    CaromRect inner = carom_rect_grown(rect, -corner);
    cairo_new_sub_path(cr);
    for (int quarter = 0; quarter < 4; quarter++) {
        double x = inner.x + (quarter == 0 || quarter == 3 ? inner.width : 0);
        double y = inner.y + (quarter < 2 ? inner.height : 0);
        cairo_arc(cr, x, y, corner, quarter * G_PI_2, (quarter + 1) * G_PI_2);
    }
    cairo_close_path(cr);
}

/* Angles run the other way when y points down. */
void paint_quarters(cairo_t *cr, CaromVec centre, double radius, double angle)
{
    for (int half = 0; half < 2; half++) {
        double end = half * G_PI - fmod(angle, 2 * G_PI);
        cairo_move_to(cr, centre.x, centre.y);
        cairo_arc(cr, centre.x, centre.y, radius, end - G_PI_2, end);
    }
}

void paint_pointer(cairo_t *cr, CaromVec tip, CaromVec span)
{
    CaromVec base = vec_sub(tip, span);
    paint_line(cr, vec_step(base, vec_perp(span), 0.6), vec_step(base, vec_perp(span), -0.6));
    cairo_line_to(cr, tip.x, tip.y);
    cairo_close_path(cr);
}

void paint_stroke(cairo_t *cr, guint32 colour, double width)
{
    paint_colour(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void paint_dashes(cairo_t *cr, guint32 colour, double width)
{
    cairo_set_dash(cr, (const double[]){4, 5}, 2, 0);
    paint_stroke(cr, colour, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* `half` has the corners of the left side, along and across the arrow, from its tail to its tip. */
static void outline_arrow(cairo_t *cr, CaromVec from, CaromVec along, const CaromVec half[ARROW_CORNERS])
{
    cairo_new_path(cr);
    for (int i = 0; i < 2 * ARROW_CORNERS - 1; i++) {
        CaromVec corner = half[i < ARROW_CORNERS ? i : 2 * ARROW_CORNERS - 2 - i];
        CaromVec point = vec_step(vec_step(from, along, corner.x), vec_perp(along),
                                  i < ARROW_CORNERS ? corner.y : -corner.y);
        cairo_line_to(cr, point.x, point.y);
    }
    cairo_close_path(cr);
}

void paint_arrow(cairo_t *cr, CaromVec from, CaromVec to, ArrowStyle style)
{
    double length = vec_distance(from, to);
    if (length < 1)
        return;
    CaromVec along = vec_scale(vec_sub(to, from), 1 / length);
    double head = lesser(8.5 + 1.4 * style.width, length * 0.7);
    double shaft = lesser(style.width / 2, head / 4);
    double neck = length - head;
    double barb = head * 0.45;

    /* The halo is the arrow with each side a pixel further out. Stroking it would take three times as long.
     */
    outline_arrow(
        cr, from, along,
        (CaromVec[]){{-1, shaft + 1}, {neck - 1, shaft + 1}, {neck - 1, barb + 1.55}, {length + 2.4, 0}});
    paint_colour(cr, style.halo, 0.75);
    cairo_fill(cr);
    outline_arrow(cr, from, along, (CaromVec[]){{0, shaft}, {neck, shaft}, {neck, barb}, {length, 0}});
    if (style.hollow) {
        paint_stroke(cr, style.colour, 1.5);
        return;
    }
    paint_colour(cr, style.colour, 1);
    cairo_fill(cr);
}

static PangoLayout *layout_new(cairo_t *cr, TextStyle style, const char *text)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell,Sans");
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    /* Figures of one width keep a running number from jiggling. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

/* All that the shaping and hinting of a text depend on. */
static char *layout_key(cairo_t *cr, TextStyle style, const char *text)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_get_font_options(cr, options);
    char *key = g_strdup_printf("%d %lu %a %a %a %a %a %d %s", cairo_surface_get_type(cairo_get_target(cr)),
                                cairo_font_options_hash(options), matrix.xx, matrix.xy, matrix.yx, matrix.yy,
                                style.size, style.bold, text);
    cairo_font_options_destroy(options);
    return key;
}

static void free_layouts(gpointer layouts)
{
    g_hash_table_unref(layouts);
}

/* Most text is the same from frame to frame, and shaping it costs more than drawing it. Lasts until the next
 * call. */
static PangoLayout *lay_out(cairo_t *cr, TextStyle style, const char *text)
{
    static GPrivate of_thread = G_PRIVATE_INIT(free_layouts);
    if (!g_private_get(&of_thread))
        g_private_set(&of_thread, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref));
    GHashTable *layouts = g_private_get(&of_thread);
    g_autofree char *key = layout_key(cr, style, text);
    PangoLayout *layout = g_hash_table_lookup(layouts, key);
    if (layout)
        return layout;
    if (g_hash_table_size(layouts) >= MOST_LAYOUTS)
        g_hash_table_remove_all(layouts);
    layout = layout_new(cr, style, text);
    g_hash_table_insert(layouts, g_steal_pointer(&key), layout);
    return layout;
}

static CaromVec size_of(PangoLayout *layout)
{
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    return vec(width, height);
}

double paint_text_width(cairo_t *cr, TextStyle style, const char *text)
{
    return size_of(lay_out(cr, style, text)).x;
}

double paint_text(cairo_t *cr, CaromVec point, TextStyle style, const char *text)
{
    PangoLayout *layout = lay_out(cr, style, text);
    CaromVec size = size_of(layout);
    paint_colour(cr, style.colour, 1);
    cairo_move_to(cr, round(point.x - style.align * size.x), round(point.y - size.y / 2));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    return size.x;
}
