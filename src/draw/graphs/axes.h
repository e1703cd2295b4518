/* Scales with round ticks, for any chart. They know nothing of runs. */
#pragma once

#include "draw/paint/paint.h"
#include "draw/paint/theme.h"
#include "scene/parameters.h"

#define CHART_TEXT 14.0
#define SMALLEST_CHART_TEXT 13.0

/* The room that an axis's numbers and title take beside the frame, and under it. */
#define AXIS_WIDTH 72.0
#define AXIS_HEIGHT 40.0

/* The same for the numbers alone. */
#define NUMBERS_WIDTH 54.0
#define NUMBERS_HEIGHT 24.0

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

/* "name (unit)", in the multiple of the unit that an upright axis counts in. `unit` may be NULL. */
char *axis_title(const Axis *axis, const char *name, const char *unit);

/* Lines, ticks and numbers. The left axis brings the grid, and the bottom one has no numbers beyond `end`. */
void chart_number_left(cairo_t *cr, const CaromTheme *theme, const Chart *chart);
void chart_number_right(cairo_t *cr, const CaromTheme *theme, const Chart *chart);
void chart_number_bottom(cairo_t *cr, const CaromTheme *theme, const Chart *chart, double end);

/* The same with a title along the axis. */
void chart_draw_left(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *name,
                     const char *unit);
void chart_draw_bottom(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *title);

/* One line of text that shrinks a little, and then loses its middle, to fit `width`. Returns its width. */
double chart_text(cairo_t *cr, CaromVec point, TextStyle style, const char *text, double width);
