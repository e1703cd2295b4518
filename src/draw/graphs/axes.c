#include "draw/graphs/axes.h"

#include "lab/analysis/names.h"
#include "scene/numbers.h"

#define SMALLEST_TEXT 11.0

/* An axis spans at least this share of its values, so that rounding is not blown up into a wiggle. */
#define LEAST_SPREAD 0.01

double axis_tick(double extent, double count)
{
    return carom_number_round_down(2.5 * extent / greater(floor(count), 2));
}

Axis axis_fit(CaromRange seen, double ticks)
{
    double size = greater(seen.most, -seen.least);
    if (!(size > 1e-30 && isfinite(size)))
        seen = (CaromRange){0, size = 0.9};
    double spread = seen.most - seen.least;
    gboolean is_level = spread < 1e-6 * size;
    if (is_level || spread > size / 2)
        seen = range_with(seen, 0);
    double margin =
        greater(0.03 * (seen.most - seen.least), (LEAST_SPREAD * size - (seen.most - seen.least)) / 2);
    /* A dip too small to see, such as a soft ball's into the floor, does not earn a negative axis. */
    seen.least = seen.least <= 0 && seen.least > -0.02 * seen.most ? 0 : seen.least - margin;
    seen.most = seen.most == 0 ? 0 : seen.most + margin;
    double tick = axis_tick(seen.most - seen.least, ticks);
    /* Where ticks are few, ending on one could leave most of the frame empty. */
    double grain = ticks < 4 && seen.most - seen.least > 2 * tick ? tick / 2 : tick;
    return (Axis){{floor(seen.least / grain) * grain, ceil(seen.most / grain) * grain}, tick};
}

/* NAN past the last. */
static double tick_value(const Axis *axis, int index)
{
    double value = (ceil(axis->range.least / axis->tick - 1e-6) + index) * axis->tick;
    return value <= axis->range.most + 1e-6 * axis->tick && index < 200 ? value : NAN;
}

static CaromNumberText tick_text(const Axis *axis, double value)
{
    return carom_number_rounded(value, (int)clamped(ceil(log10(fabs(value) / axis->tick + 1)) + 1, 4, 15));
}

void chart_text(cairo_t *cr, CaromVec point, TextStyle style, const char *text, double width)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n\r\t", ' ');
    double needed = paint_text_width(cr, style, line);
    if (needed > width) {
        double size = greater(floor(style.size * width / needed), lesser(SMALLEST_TEXT, style.size));
        needed *= size / style.size;
        style.size = size;
    }
    if (needed <= width + 2) {
        paint_text(cr, point, style, line);
        return;
    }
    glong length = g_utf8_strlen(line, -1);
    glong kept = (glong)greater((double)length * width / needed - 2, 0);
    g_autofree char *start = g_utf8_substring(line, 0, kept / 3);
    g_autofree char *cut =
        g_strconcat(start, "…", g_utf8_offset_to_pointer(line, length - kept + kept / 3), NULL);
    paint_text(cr, point, style, cut);
}

/* `side` is −1 on the left and 1 on the right. */
static void draw_upright(cairo_t *cr, const CaromTheme *theme, const Chart *chart, double side,
                         const char *name, const char *unit)
{
    CaromRect frame = chart->frame;
    double edge = round(side < 0 ? frame.x : frame.x + frame.width) + 0.5;
    TextStyle style = {CHART_TEXT - 1, theme->faint_ink, FALSE, side < 0 ? 1 : 0};
    for (int i = 0; !isnan(tick_value(&chart->y, i)); i++) {
        double value = tick_value(&chart->y, i);
        double y = round(chart_pixel(chart, 0, value).y) + 0.5;
        paint_line(cr, vec(edge, y), vec(side < 0 ? frame.x + frame.width : edge + 4, y));
        paint_stroke(cr, value == 0 || side > 0 ? theme->faint_ink : theme->rule, 1);
        style.size = CHART_TEXT - 1;
        CaromNumberText text = tick_text(&chart->y, value);
        style.size *= lesser((AXIS_WIDTH - 20) / paint_text_width(cr, style, text.text), 1);
        paint_text(cr, vec(edge + 6 * side, y), style, text.text);
    }
    paint_line(cr, vec(edge, frame.y), vec(edge, frame.y + frame.height));
    paint_stroke(cr, theme->faint_ink, 1);

    /* The legend names the curves too, so a low frame makes do with the unit. */
    g_autofree char *title = unit ? carom_heading(name, unit) : g_strdup(name);
    double room = frame.height + 14;
    gboolean fits = paint_text_width(cr, (TextStyle){.size = SMALLEST_TEXT}, title) <= room;
    cairo_save(cr);
    cairo_translate(cr, round(edge + (side < 0 ? 4 - AXIS_WIDTH : AXIS_WIDTH - 8)),
                    round(frame.y + frame.height / 2));
    cairo_rotate(cr, -G_PI_2);
    chart_text(cr, vec(0, 0), (TextStyle){CHART_TEXT, theme->ink, FALSE, 0.5}, fits || !unit ? title : unit,
               room);
    cairo_restore(cr);
}

void chart_draw_left(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *name,
                     const char *unit)
{
    draw_upright(cr, theme, chart, -1, name, unit);
}

void chart_draw_right(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *name,
                      const char *unit)
{
    draw_upright(cr, theme, chart, 1, name, unit);
}

void chart_draw_bottom(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *title)
{
    CaromRect frame = chart->frame;
    double bottom = round(frame.y + frame.height) + 0.5;
    TextStyle style = {CHART_TEXT - 1, theme->faint_ink, FALSE, 0.5};
    double taken = -INFINITY;
    paint_line(cr, vec(frame.x, bottom), vec(frame.x + frame.width, bottom));
    paint_stroke(cr, theme->faint_ink, 1);
    for (int i = 0; !isnan(tick_value(&chart->x, i)); i++) {
        double value = tick_value(&chart->x, i);
        double x = round(chart_pixel(chart, value, 0).x) + 0.5;
        paint_line(cr, vec(x, bottom), vec(x, bottom + 4));
        paint_stroke(cr, theme->faint_ink, 1);
        CaromNumberText text = tick_text(&chart->x, value);
        if (title && x - paint_text_width(cr, style, text.text) / 2 > taken)
            taken = x + 6 + paint_text(cr, vec(x, bottom + 16), style, text.text) / 2;
    }
    if (title)
        chart_text(cr, vec(frame.x + frame.width / 2, bottom + 31),
                   (TextStyle){CHART_TEXT, theme->ink, FALSE, 0.5}, title, frame.width);
}
