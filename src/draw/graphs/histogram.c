#include "draw/graphs/histogram.h"

#include "draw/graphs/legend.h"
#include "draw/graphs/titles.h"
#include "lab/analysis/names.h"
#include "lab/analysis/speeds.h"

#include <glib/gi18n.h>

enum { CURVE_POINTS = 64 };

static void draw_legend(const Graph *graph, const CaromSpeeds *speeds, Pen bars, Pen theory)
{
    const CaromModel *model = carom_run_state(graph->run);
    double pressure = carom_run_measure(graph->run, (CaromProbe){CAROM_PRESSURE});
    LegendRow rows[HISTOGRAM_LEGEND_ROWS] = {
        {bars, g_strdup(_("Balls")), g_strdup_printf("%u", model->balls->len)},
        {theory, g_strdup(_("Maxwell curve")), g_strdup(_("in a plane"))},
        {.label = g_strdup(_("Force per length")), .value = legend_value(pressure, NULL, "N/m")},
        {.label = g_strdup(_("Energy ÷ area")),
         .value = legend_value(carom_speeds_ideal_pressure(speeds, model), NULL, "N/m")},
    };
    legend_draw(graph, rows, G_N_ELEMENTS(rows));
}

void histogram_draw(Graph *graph)
{
    cairo_t *cr = graph->cr;
    const CaromModel *model = carom_run_state(graph->run);
    CaromSpeeds speeds = carom_speeds_count(model);
    double width = speeds.bin_width;
    double fastest = speeds.bin_count * width;

    /* Room above the curve keeps the axis still while the counts scatter. */
    CaromVec curve[CURVE_POINTS];
    CaromRange seen = {0, 2};
    for (int i = 0; i < CURVE_POINTS; i++) {
        double speed = width / 2 + (fastest - width) * i / (CURVE_POINTS - 1);
        curve[i] = vec(speed, carom_speeds_expected(&speeds, model, speed));
        seen = range_with(seen, curve[i].y + 3 * sqrt(curve[i].y));
    }
    for (guint bin = 0; bin < speeds.bin_count; bin++)
        seen = range_with(seen, speeds.counts[bin]);

    Chart *chart = &graph->charts[0];
    chart->x = (Axis){{0, fastest}, axis_tick(fastest, chart->frame.width / 50)};
    chart->y = axis_fit(seen, chart->frame.height / 24);
    chart->y.tick = greater(chart->y.tick, 1);
    g_autofree char *title = carom_heading(_("Speed"), "m/s");
    g_autofree char *counted = axis_title(&chart->y, _("Number of balls"), NULL);
    graph_draw_title(graph, counted, graph->title.width);
    chart_number_left(cr, graph->theme, chart);
    chart_draw_bottom(cr, graph->theme, chart, title);

    Pen bars = {paint_mix(graph->theme->curves[0], graph->theme->card, graph->theme->grey ? 0.55 : 0.25), 10};
    for (guint bin = 0; bin < speeds.bin_count; bin++) {
        CaromVec foot = chart_pixel(chart, bin * width, 0);
        CaromVec top = chart_pixel(chart, (bin + 1) * width, speeds.counts[bin]);
        cairo_rectangle(cr, foot.x + 1, top.y, top.x - foot.x - 1, foot.y - top.y);
    }
    paint_colour(cr, bars.colour, 1);
    cairo_fill(cr);

    Pen theory = {graph->theme->ink, 2};
    for (int i = -1; i < CURVE_POINTS && speeds.kinetic > 0; i++) {
        CaromVec point = i < 0 ? chart_pixel(chart, 0, 0) : chart_pixel(chart, curve[i].x, curve[i].y);
        cairo_line_to(cr, point.x, point.y);
    }
    pen_stroke(cr, theory);
    draw_legend(graph, &speeds, bars, theory);
}
