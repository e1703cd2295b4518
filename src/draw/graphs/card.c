#include "draw/graphs/card.h"

#include "draw/graphs/curves.h"
#include "draw/graphs/energy.h"
#include "draw/graphs/histogram.h"
#include "draw/graphs/layout.h"

#include <glib/gi18n.h>

void carom_graphs_draw(cairo_t *cr, const CaromRun *run, const CaromGraphLook *look, const CaromTheme *theme,
                       CaromRect rect)
{
    cairo_save(cr);
    paint_rect(cr, rect, 0);
    cairo_clip(cr);
    paint_colour(cr, theme->card, 1);
    cairo_paint(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    if (carom_run_display(run)->plot_count == 0)
        paint_text(cr, vec(rect.x + rect.width / 2, rect.y + rect.height / 2),
                   (TextStyle){CHART_TEXT, theme->faint_ink, FALSE, 0.5},
                   _("There is no graph to read while the instruments are real"));
    Graph graphs[CAROM_MOST_PLOTS];
    guint count = graphs_lay_out(run, look, rect, graphs);
    for (guint i = 0; i < count; i++) {
        Graph *graph = &graphs[i];
        graph->cr = cr;
        graph->theme = theme;
        if (graph->plot.kind == CAROM_PLOT_SPEEDS) {
            histogram_draw(graph);
        } else {
            graph_fit_axes(graph);
            graph_draw_curves(graph);
        }
    }
    if (look->show_error && count > 0)
        account_draw(&graphs[0], (CaromRect){rect.x + GRAPH_PADDING, rect.y + rect.height - ACCOUNT_HEIGHT,
                                             rect.width - 2 * GRAPH_PADDING, ACCOUNT_HEIGHT - 4});
    cairo_restore(cr);
}
