#include "draw/graphs/axes.h"

#include "lab/analysis/names.h"
#include "scene/text/numbers.h"

#include <string.h>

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

static CaromNumberText tick_text(const Axis *axis, double value, int power)
{
    return carom_number_rounded(value / pow(10, power),
                                (int)clamped(ceil(log10(fabs(value) / axis->tick + 1)) + 1, 4, 15));
}

/* An upright axis has room for few figures, so it counts in thousandths or thousands where it must. */
static int power_of(const Axis *axis)
{
    double size = greater(axis->range.most, -axis->range.least);
    return size >= 0.01 && size < 1e5 ? 0 : 3 * (int)floor(log10(size) / 3);
}

char *axis_title(const Axis *axis, const char *name, const char *unit)
{
    g_autofree char *scaled = carom_unit_scaled(unit ? unit : "", power_of(axis));
    g_autofree char *dotted = carom_unit_dotted(scaled, unit ? unit : "");
    return *dotted ? carom_heading(name, dotted) : g_strdup(name);
}

/* A unit in brackets at the end is the last to go, since the numbers mean nothing without it. */
static char *without_middle(const char *text, glong kept)
{
    const char *unit = g_str_has_suffix(text, ")") ? strrchr(text, '(') : NULL;
    glong tail = CLAMP(unit ? g_utf8_strlen(unit, -1) : 0, kept - kept / 2, kept);
    g_autofree char *start = g_utf8_substring(text, 0, kept - tail);
    return g_strconcat(start, "…", g_utf8_offset_to_pointer(text, g_utf8_strlen(text, -1) - tail), NULL);
}

double chart_text(cairo_t *cr, CaromVec point, TextStyle style, const char *text, double width)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n\r\t", ' ');
    double needed = paint_text_width(cr, style, line);
    if (needed > width) {
        style.size = greater(floor(style.size * width / needed), lesser(SMALLEST_CHART_TEXT, style.size));
        needed = paint_text_width(cr, style, line);
    }
    if (needed <= width)
        return paint_text(cr, point, style, line);
    for (glong kept = (glong)((double)g_utf8_strlen(line, -1) * greater(width, 0) / needed); kept > 0;
         kept--) {
        g_autofree char *cut = without_middle(line, kept);
        if (paint_text_width(cr, style, cut) <= width)
            return paint_text(cr, point, style, cut);
    }
    return 0;
}

/* `side` is −1 on the left and 1 on the right. */
static void number_upright(cairo_t *cr, const CaromTheme *theme, const Chart *chart, double side)
{
    CaromRect frame = chart->frame;
    double edge = round(side < 0 ? frame.x : frame.x + frame.width) + 0.5;
    TextStyle style = {SMALLEST_CHART_TEXT, theme->faint_ink, FALSE, side < 0 ? 1 : 0};
    double taken = INFINITY;
    for (int i = 0; !isnan(tick_value(&chart->y, i)); i++) {
        double value = tick_value(&chart->y, i);
        double y = round(chart_pixel(chart, 0, value).y) + 0.5;
        paint_line(cr, vec(edge, y), vec(side < 0 ? frame.x + frame.width : edge + 4, y));
        paint_stroke(cr, value == 0 || side > 0 ? theme->faint_ink : theme->rule, 1);
        if (y > taken)
            continue;
        paint_text(cr, vec(edge + 6 * side, y), style, tick_text(&chart->y, value, power_of(&chart->y)).text);
        taken = y - SMALLEST_CHART_TEXT - 3;
    }
    paint_line(cr, vec(edge, frame.y), vec(edge, frame.y + frame.height));
    paint_stroke(cr, theme->faint_ink, 1);
}

void chart_number_left(cairo_t *cr, const CaromTheme *theme, const Chart *chart)
{
    number_upright(cr, theme, chart, -1);
}

void chart_number_right(cairo_t *cr, const CaromTheme *theme, const Chart *chart)
{
    number_upright(cr, theme, chart, 1);
}

void chart_number_bottom(cairo_t *cr, const CaromTheme *theme, const Chart *chart, double end)
{
    CaromRect frame = chart->frame;
    double bottom = round(frame.y + frame.height) + 0.5;
    TextStyle style = {SMALLEST_CHART_TEXT, theme->faint_ink, FALSE, 0.5};
    double taken = -INFINITY;
    paint_line(cr, vec(frame.x, bottom), vec(frame.x + frame.width, bottom));
    paint_stroke(cr, theme->faint_ink, 1);
    for (int i = 0; !isnan(tick_value(&chart->x, i)); i++) {
        double value = tick_value(&chart->x, i);
        double x = round(chart_pixel(chart, value, 0).x) + 0.5;
        paint_line(cr, vec(x, bottom), vec(x, bottom + 4));
        paint_stroke(cr, theme->faint_ink, 1);
        CaromNumberText text = tick_text(&chart->x, value, 0);
        double half = paint_text_width(cr, style, text.text) / 2;
        if (x - half > taken && x + half < end)
            taken = x + 6 + paint_text(cr, vec(x, bottom + 16), style, text.text) / 2;
    }
}

void chart_draw_left(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *name,
                     const char *unit)
{
    chart_number_left(cr, theme, chart);
    g_autofree char *title = axis_title(&chart->y, name, unit);
    cairo_save(cr);
    cairo_translate(cr, round(chart->frame.x + 4 - AXIS_WIDTH),
                    round(chart->frame.y + chart->frame.height / 2));
    cairo_rotate(cr, -G_PI_2);
    chart_text(cr, vec(0, 0), (TextStyle){CHART_TEXT, theme->ink, FALSE, 0.5}, title,
               chart->frame.height + 14);
    cairo_restore(cr);
}

void chart_draw_bottom(cairo_t *cr, const CaromTheme *theme, const Chart *chart, const char *title)
{
    CaromRect frame = chart->frame;
    chart_number_bottom(cr, theme, chart, INFINITY);
    chart_text(cr, vec(frame.x + frame.width / 2, frame.y + frame.height + 33),
               (TextStyle){CHART_TEXT, theme->ink, FALSE, 0.5}, title, frame.width);
}
