#include "app/stage/ink.h"

/* In pixels. */
#define WIDTH 3.5
#define HALO 2.5

typedef struct {
    CaromVec place;
    gboolean is_joined; /* to the point before */
} Point;

struct CaromInk {
    GArray *points;
};

CaromInk *carom_ink_new(void)
{
    return g_memdup2(&(CaromInk){g_array_new(FALSE, FALSE, sizeof(Point))}, sizeof(CaromInk));
}

void carom_ink_free(CaromInk *ink)
{
    g_array_unref(ink->points);
    g_free(ink);
}

void carom_ink_erase(CaromInk *ink)
{
    g_array_set_size(ink->points, 0);
}

void carom_ink_move_to(CaromInk *ink, CaromVec place)
{
    g_array_append_vals(ink->points, &(Point){place, FALSE}, 1);
}

void carom_ink_line_to(CaromInk *ink, CaromVec place)
{
    g_array_append_vals(ink->points, &(Point){place, ink->points->len > 0}, 1);
}

CaromVec carom_ink_nib(const CaromInk *ink, CaromVec fallback)
{
    return ink->points->len > 0 ? g_array_index(ink->points, Point, ink->points->len - 1).place : fallback;
}

void carom_ink_draw(const CaromInk *ink, cairo_t *cr, const CaromView *view, const CaromTheme *theme)
{
    for (guint i = 0; i < ink->points->len; i++) {
        const Point *point = &g_array_index(ink->points, Point, i);
        CaromVec pixel = vec_limit(carom_view_to_pixels(view, point->place), CAROM_FAR_PIXELS);
        (point->is_joined ? cairo_line_to : cairo_move_to)(cr, pixel.x, pixel.y);
    }
    /* A dot shows where the keys have left the pen. */
    if (cairo_has_current_point(cr))
        cairo_rel_line_to(cr, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_colour(cr, theme->table, 0.8);
    cairo_set_line_width(cr, WIDTH + HALO);
    cairo_stroke_preserve(cr);
    paint_stroke(cr, theme->ink, WIDTH);
}
