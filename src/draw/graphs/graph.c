/* The card that the graphs share. */
#include "draw/graphs/parts.h"

static void draw_card(cairo_t *cr, const CaromGraphLook *look, const CaromTheme *theme, CaromRect rect)
{
    paint_rect(cr, rect, look->floats ? 12 : 0);
    paint_colour(cr, theme->card, look->floats ? 0.82 : 1);
    cairo_fill(cr);
    if (look->floats)
        paint_rect(cr, carom_rect_grown(rect, 0.5), 12);
    else
        paint_line(cr, vec(rect.x, rect.y + 0.5), vec(rect.x + rect.width, rect.y + 0.5));
    paint_stroke(cr, paint_mix(theme->rule, theme->faint_ink, 0.2), 1);
}

void carom_graphs_draw(cairo_t *cr, const CaromRun *run, const CaromGraphLook *look, const CaromTheme *theme,
                       CaromRect rect)
{
    cairo_save(cr);
    draw_card(cr, look, theme, rect);
    paint_rect(cr, rect, 0);
    cairo_clip(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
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
