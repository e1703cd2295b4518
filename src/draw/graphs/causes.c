#include "draw/graphs/causes.h"

#include <glib/gi18n.h>

#define LEAST_JUMP 2.0 /* pixels */

/* Of the latest in view; any more would have no room for their names. */
enum { MOST_MARKS = 24 };

static const char *name_of(CaromCause cause)
{
    return cause == CAROM_CAUSE_HAND     ? _("Hand")
           : cause == CAROM_CAUSE_SLIDER ? _("Slider")
                                         : _("Ball count");
}

static void mark(Tags *tags, const Chart *chart, const CaromMeddling *meddling)
{
    const Graph *graph = tags->graph;
    CaromRange times = {greater(meddling->start, graph->times.least),
                        lesser(meddling->end, graph->times.most)};
    CaromRange seen =
        range_with_trace(RANGE_OF_NOTHING, carom_run_trace(graph->run), (CaromProbe){CAROM_TOTAL}, times);
    CaromVec top = chart_pixel(chart, times.least, seen.most);
    CaromVec bottom = chart_pixel(chart, times.most, seen.least);
    if (!(bottom.y - top.y >= LEAST_JUMP))
        return;
    paint_rect(graph->cr, carom_rect_grown((CaromRect){top.x, top.y, bottom.x - top.x, bottom.y - top.y}, 4),
               4);
    paint_colour(graph->cr, graph->theme->instrument, 0.16);
    cairo_fill_preserve(graph->cr);
    paint_stroke(graph->cr, graph->theme->instrument, 1);
    const char *name = name_of(meddling->cause);
    double x = (top.x + bottom.x) / 2;
    double over = top.y - TAG_HEIGHT / 2 - 4;
    if (over < chart->frame.y || !tags_write(tags, vec(x, over), name, graph->theme->instrument))
        tags_write(tags, vec(x, bottom.y + TAG_HEIGHT / 2 + 4), name, graph->theme->instrument);
}

void mark_causes(Tags *tags)
{
    const Graph *graph = tags->graph;
    guint curve = 0;
    while (curve < graph->plot.curve_count && graph->plot.curves[curve].quantity != CAROM_TOTAL)
        curve++;
    if (curve == graph->plot.curve_count)
        return;
    guint end = 0;
    const CaromMeddling *meddlings = carom_trace_meddlings(carom_run_trace(graph->run), &end);
    while (end > 0 && meddlings[end - 1].start > graph->times.most)
        end--;
    for (guint i = end; i > 0 && end - i < MOST_MARKS && meddlings[i - 1].end >= graph->times.least; i--)
        mark(tags, &graph->charts[plot_side(&graph->plot, curve)], &meddlings[i - 1]);
}
