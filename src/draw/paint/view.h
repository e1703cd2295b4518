/* The one transform between metres and pixels. */
#pragma once

#include "draw/paint/paint.h"
#include "scene/display.h"

typedef struct {
    CaromRect stage; /* all that may be drawn on */
    CaromRect box;
    double scale; /* pixels a metre */
} CaromView;

/* Shows a box of `size` as large as `room` allows. */
static inline CaromView carom_view_fit(CaromRect stage, CaromRect room, CaromVec size)
{
    double scale = lesser(greater(room.width, 1) / size.x, greater(room.height, 1) / size.y);
    CaromVec pixels = vec_scale(size, scale);
    CaromRect box = {round(room.x + (room.width - pixels.x) / 2),
                     round(room.y + (room.height - pixels.y) / 2), pixels.x, pixels.y};
    return (CaromView){stage, box, scale};
}

static inline CaromView carom_view_zoomed(CaromView view, CaromZoom zoom)
{
    double factor = exp2(zoom.power);
    view.scale *= factor;
    view.box = (CaromRect){view.box.x - view.box.width * (factor - 1) / 2 - zoom.pan.x * view.scale,
                           view.box.y - view.box.height * (factor - 1) / 2 + zoom.pan.y * view.scale,
                           view.box.width * factor, view.box.height * factor};
    return view;
}

static inline CaromVec carom_view_to_pixels(const CaromView *view, CaromVec place)
{
    return vec(view->box.x + place.x * view->scale, view->box.y + view->box.height - place.y * view->scale);
}

static inline CaromVec carom_view_to_metres(const CaromView *view, CaromVec pixel)
{
    return vec((pixel.x - view->box.x) / view->scale,
               (view->box.y + view->box.height - pixel.y) / view->scale);
}

/* Magnifies a view that has this zoom by a further power of two, while a pixel keeps showing the same place.
 */
static inline CaromZoom carom_zoom_about(CaromZoom zoom, const CaromView *view, CaromVec pixel, double step)
{
    double power = clamped(zoom.power + step, CAROM_LEAST_ZOOM, CAROM_MOST_ZOOM);
    CaromVec middle = vec_step(zoom.pan, vec(view->box.width, view->box.height), 0.5 / view->scale);
    CaromVec way = vec_sub(carom_view_to_metres(view, pixel), middle);
    return (CaromZoom){power, vec_step(zoom.pan, way, 1 - exp2(zoom.power - power))};
}

/* Cairo's coordinates wrap round in the millions, so whatever is farther off than this is cut short or left
 * out. */
#define CAROM_FAR_PIXELS 20000.0

/* Whether a circle may be in view, and is not too large to draw. */
static inline gboolean carom_view_shows(const CaromView *view, CaromVec centre, double radius)
{
    return radius <= 10 * CAROM_FAR_PIXELS && carom_rect_holds(carom_rect_grown(view->stage, radius), centre);
}

/* Cuts a line down to the part that is not far off. FALSE if there is none. */
static inline gboolean carom_view_trim(CaromVec *from, CaromVec *to)
{
    CaromVec span = vec_sub(*to, *from);
    double length2 = vec_dot(span, span);
    if (length2 == 0)
        return vec_length(*from) < CAROM_FAR_PIXELS;
    double nearest = -vec_dot(*from, span) / length2;
    double half2 = (squared(CAROM_FAR_PIXELS) - squared(vec_cross(*from, span)) / length2) / length2;
    double first = greater(nearest - sqrt(greater(half2, 0)), 0);
    double last = lesser(nearest + sqrt(greater(half2, 0)), 1);
    *to = vec_step(*from, span, last);
    *from = vec_step(*from, span, first);
    return first < last;
}
