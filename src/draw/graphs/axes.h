/* Scales with round ticks, for any chart. They know nothing of runs. */
#pragma once

#include "draw/paint.h"
#include "draw/theme.h"
#include "scene/parameters.h"

#define CHART_TEXT 14.0

/* The room that an axis's numbers and title take beside the frame, and under it. */
#define AXIS_WIDTH 60.0
#define AXIS_HEIGHT 38.0

typedef struct {
    CaromRange range;
    double tick;
} Axis;

typedef struct {
    CaromRect frame;
    Axis x, y;
} Chart;

#define RANGE_OF_NOTHING ((CaromRange){INFINITY, -INFINITY})

/* A NAN changes nothing. */
static inline CaromRange range_with(CaromRange range, double value)
{
    return (CaromRange){lesser(value, range.least), greater(value, range.most)};
}

/* The finest round tick that cuts `extent` into no more than about `count` parts. */
double axis_tick(double extent, double count);

/* Holds all that was seen, and zero too if that is near. `ticks` is how many there is room for. */
Axis axis_fit(CaromRange seen, double ticks);

static inline double axis_share(const Axis *axis, double value)
{
    return (value - axis->range.least) / (axis->range.most - axis->range.least);
}

static inline CaromVec chart_pixel(const Chart *chart, double x, double y)
{
    return vec(chart->frame.x + chart->frame.width * axis_share(&chart->x, x),
               chart->frame.y + chart->frame.height * (1 - axis_share(&chart->y, y)));
}

/* The left axis brings the grid. With no title, the bottom axis has ticks but no numbers. */
void chart_draw_left(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *name,
                     const char *unit);
void chart_draw_right(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *name,
                      const char *unit);
void chart_draw_bottom(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *title);

/* One line of text that shrinks a little, and then loses its middle, to fit `width`. */
void chart_text(cairo_t *cr, CaromVec point, TextStyle style, const char *text, double width);
