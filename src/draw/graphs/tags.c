#include "draw/graphs/tags.h"

#define PADDING 4.0
#define HEADROOM 8.0     /* over the frame, which the layout leaves for the top number */
#define WIDEST_SHARE 0.7 /* of the frame */

static TextStyle style_of(guint32 colour)
{
    return (TextStyle){SMALLEST_CHART_TEXT, colour, TRUE, 0.5};
}

static CaromRect bounds_of(const Tags *tags)
{
    CaromRect frame = tags->graph->charts[0].frame;
    return (CaromRect){frame.x + 2, frame.y - HEADROOM, frame.width - 4, frame.height + HEADROOM - 1};
}

double tags_width(const Tags *tags, const char *text)
{
    return lesser(paint_text_width(tags->graph->cr, style_of(0), text) + 2 * PADDING,
                  floor(WIDEST_SHARE * bounds_of(tags).width));
}

gboolean tags_have_room(const Tags *tags, CaromRect rect)
{
    CaromRect inside = carom_rect_shared(bounds_of(tags), rect);
    gboolean is_free =
        tags->count < MOST_TAGS && inside.width > rect.width - 0.5 && inside.height > rect.height - 0.5;
    for (guint i = 0; is_free && i < tags->count; i++) {
        CaromRect shared = carom_rect_shared(tags->taken[i], rect);
        is_free = shared.width == 0 || shared.height == 0;
    }
    return is_free;
}

gboolean tags_write(Tags *tags, CaromVec centre, const char *text, guint32 colour)
{
    cairo_t *cr = tags->graph->cr;
    CaromRect bounds = bounds_of(tags);
    double width = tags_width(tags, text);
    CaromVec corner = carom_rect_nearest(
        (CaromRect){bounds.x, bounds.y, bounds.width - width, greater(bounds.height - TAG_HEIGHT, 0)},
        vec(centre.x - width / 2, centre.y - TAG_HEIGHT / 2));
    CaromRect rect = {corner.x, corner.y, width, TAG_HEIGHT};
    if (!tags_have_room(tags, rect))
        return FALSE;
    tags->taken[tags->count++] = rect;
    paint_rect(cr, (CaromRect){rect.x, rect.y + 1, width, TAG_HEIGHT - 2}, 4);
    paint_colour(cr, tags->graph->theme->card, 0.85);
    cairo_fill(cr);
    chart_text(cr, vec(rect.x + width / 2, rect.y + TAG_HEIGHT / 2), style_of(colour), text,
               width - 2 * PADDING + 0.5);
    return TRUE;
}
