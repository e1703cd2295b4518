#include "draw/graphs/titles.h"

#include "draw/graphs/legend.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

#define SPACE 12.0
#define VALUE_TEXT 16.0
#define VALUE_WIDTH 120.0
#define KEY_LENGTH 20.0

/* An energy's own label is a bare adjective, which needs a title over it. */
static const char *const energy_titles[CAROM_ENERGIES] = {
    [CAROM_KINETIC] = N_("Kinetic energy"),
    [CAROM_ROTATIONAL] = N_("Rotational energy"),
    [CAROM_GRAVITATIONAL] = N_("Gravitational energy"),
    [CAROM_ELASTIC] = N_("Elastic energy"),
    [CAROM_THERMAL] = N_("Thermal energy"),
    [CAROM_TOTAL] = N_("Total energy"),
};

typedef struct {
    gboolean quantity, subject;
} Likeness;

/* What all the curves of one side have in common with `curve`; or those of both, if `side` is neither. */
enum { BOTH_SIDES = 2 };

static Likeness likeness_of(const CaromPlot *plot, CaromProbe curve, guint side)
{
    Likeness same = {TRUE, TRUE};
    for (guint i = 0; i < plot->curve_count; i++) {
        if (side != BOTH_SIDES && plot_side(plot, i) != side)
            continue;
        same.quantity &= plot->curves[i].quantity == curve.quantity;
        same.subject &= plot->curves[i].subject == curve.subject && plot->curves[i].which == curve.which;
    }
    return same;
}

/* Where all the balls run on rails along one axis, a part along it is the whole vector. */
static gboolean is_along_rails(const Graph *graph, CaromQuantityId id)
{
    const CaromModel *model = carom_run_state(graph->run);
    CaromVectorPart part = carom_quantity(id)->part;
    gboolean is_along = part != CAROM_SIZE_PART;
    for (guint i = 0; is_along && i < carom_model_body_count(model); i++)
        is_along = vec_on(carom_ball_freedom(carom_model_body(model, i)),
                          part == CAROM_X_PART ? CAROM_Y : CAROM_X) == 0;
    return is_along;
}

static const char *quantity_name(const Graph *graph, CaromQuantityId id)
{
    return _(is_along_rails(graph, id) ? carom_quantity(id)->family : carom_quantity(id)->label);
}

/* The quantity, and whose it is unless there is only one thing that it could be of. */
static char *full_name(const Graph *graph, CaromProbe probe, const char *quantity)
{
    const CaromScene *scene = carom_run_scene(graph->run);
    if (probe.subject == CAROM_KIND_SCENE) {
        if (g_str_equal(carom_quantity(probe.quantity)->unit, "kg m/s") &&
            is_along_rails(graph, probe.quantity))
            probe.quantity = CAROM_MOMENTUM;
        return carom_probe_name(scene, probe);
    }
    if (carom_model_count(carom_run_state(graph->run), probe.subject) == 1 && probe.which == 0)
        return g_strdup(quantity);
    g_autofree char *subject = carom_subject_name(scene, probe.subject, probe.which);
    return g_strdup_printf(_("%s: %s"), subject, quantity);
}

char *graph_curve_name(const Graph *graph, guint curve)
{
    CaromProbe probe = graph->plot.curves[curve];
    Likeness same = likeness_of(&graph->plot, probe, BOTH_SIDES);
    if (same.subject && probe.subject != CAROM_KIND_SCENE)
        return g_strdup(quantity_name(graph, probe.quantity));
    if (same.subject || !same.quantity)
        return full_name(graph, probe, quantity_name(graph, probe.quantity));
    if (probe.subject == CAROM_KIND_SCENE)
        return g_strdup(carom_probe_is_of_centre(probe) ? _("Centre of mass") : _("Total"));
    return carom_subject_name(carom_run_scene(graph->run), probe.subject, probe.which);
}

/* NULL if no curve uses that axis. */
static char *side_title(const Graph *graph, guint side)
{
    const CaromPlot *plot = &graph->plot;
    guint first = 0;
    while (first < plot->curve_count && plot_side(plot, first) != side)
        first++;
    if (first == plot->curve_count)
        return NULL;
    CaromProbe probe = plot->curves[first];
    const CaromQuantity *quantity = carom_quantity(probe.quantity);
    gboolean is_lone = plot->curve_count == 1 && plot->kind == CAROM_PLOT_CURVES;
    gboolean is_energy = probe.quantity <= CAROM_TOTAL;
    gboolean has_one_name = plot->kind == CAROM_PLOT_CURVES && likeness_of(plot, probe, side).quantity;
    const char *what = !has_one_name ? _(quantity->family)
                       : is_energy   ? _(energy_titles[probe.quantity])
                                     : quantity_name(graph, probe.quantity);
    gboolean says_whose = probe.subject == CAROM_KIND_SCENE ? is_lone && !is_energy
                                                            : likeness_of(plot, probe, BOTH_SIDES).subject;
    g_autofree char *name = says_whose ? full_name(graph, probe, what) : g_strdup(what);
    return axis_title(&graph->charts[side].y, name, quantity->unit);
}

void graph_draw_title(const Graph *graph, const char *title, double width)
{
    chart_text(graph->cr, vec(graph->title.x, graph->title.y + graph->title.height / 2),
               (TextStyle){CHART_TEXT, graph->theme->ink, TRUE, 0}, title, width);
}

/* Ends at `end`, and returns its width. */
static double draw_kept_key(const Graph *graph, CaromVec end, double room)
{
    guint count = carom_run_kept(graph->run)->len;
    const char *words = ngettext("Earlier run", "Earlier runs", count);
    TextStyle style = {SMALLEST_CHART_TEXT, graph->theme->faint_ink, FALSE, 1};
    double width = count > 0 ? KEY_LENGTH + SPACE / 2 + paint_text_width(graph->cr, style, words) : INFINITY;
    if (width > room)
        return 0;
    paint_text(graph->cr, end, style, words);
    paint_line(graph->cr, vec(end.x - width, end.y), vec(end.x - width + KEY_LENGTH, end.y));
    Pen pen = graph_pen(graph, graph->plot.stacked ? graph->plot.curve_count - 1 : 0);
    pen.colour = paint_mix(pen.colour, graph->theme->card, FADING);
    pen_stroke(graph->cr, pen);
    return width + SPACE;
}

static void draw_top(const Graph *graph)
{
    CaromRect line = graph->title;
    CaromVec end = vec(line.x + line.width, line.y + line.height / 2);
    g_autofree char *left = side_title(graph, 0);
    g_autofree char *right = side_title(graph, 1);
    double taken = 0;
    if (right) {
        chart_number_right(graph->cr, graph->theme, &graph->charts[1]);
        taken = chart_text(graph->cr, end, (TextStyle){CHART_TEXT, graph->theme->ink, TRUE, 1}, right,
                           line.width / 2);
    } else if (graph->plot.kind == CAROM_PLOT_CURVES && graph->plot.curve_count == 1) {
        g_autofree char *value = legend_curve_value(graph, 0);
        taken = legend_steady_width(chart_text(
            graph->cr, end, (TextStyle){VALUE_TEXT, graph_ink(graph, 0), TRUE, 1}, value, line.width / 2));
    }
    /* The key keeps still while the value beside it changes. */
    double beyond = taken > 0 ? greater(taken, VALUE_WIDTH) + SPACE : 0;
    double key = draw_kept_key(graph, vec(end.x - beyond, end.y), (line.width - beyond) / 2);
    taken = key > 0 ? beyond + key : taken;
    chart_number_left(graph->cr, graph->theme, &graph->charts[0]);
    graph_draw_title(graph, left, line.width - taken - SPACE);
}

/* It stands at the end of the numbers, since height is scarce. Under the pointer it gives the time there. */
static void draw_time_axis(const Graph *graph)
{
    const Chart *chart = &graph->charts[0];
    if (!graph->has_bottom_title) {
        chart_number_bottom(graph->cr, graph->theme, chart, -INFINITY);
        return;
    }
    int decimals = (int)greater(2 - floor(log10(chart->x.tick)), 0);
    g_autofree char *title =
        graph_is_hovered(graph)
            ? g_strdup_printf(_("t = %s s"), carom_number_fixed(graph->look->hover_time, decimals).text)
            : carom_probe_heading(carom_run_scene(graph->run), graph->plot.across);
    TextStyle style = {CHART_TEXT, graph->theme->ink, graph_is_hovered(graph), 0};
    double start = lesser(chart->frame.x + chart->frame.width + 2 * SPACE,
                          graph->cell.x + graph->cell.width - paint_text_width(graph->cr, style, title));
    paint_text(graph->cr, vec(start, chart->frame.y + chart->frame.height + 16.5), style, title);
    chart_number_bottom(graph->cr, graph->theme, chart, start - SPACE / 2);
}

static void draw_other_axis(const Graph *graph)
{
    const Chart *chart = &graph->charts[0];
    CaromRect frame = chart->frame;
    CaromProbe probe = graph->plot.across;
    const char *unit = carom_quantity(probe.quantity)->unit;
    g_autofree char *name = full_name(graph, probe, quantity_name(graph, probe.quantity));
    g_autofree char *dotted = carom_unit_dotted(unit, unit);
    g_autofree char *title = carom_heading(name, dotted);
    g_autofree char *value = legend_value(graph_reading(graph, probe), &chart->x, unit);
    CaromVec end = vec(frame.x + frame.width, frame.y + frame.height + 33);
    chart_number_bottom(graph->cr, graph->theme, chart,
                        graph->cell.x + graph->cell.width + GRAPH_PADDING / 2);
    double taken = legend_steady_width(chart_text(
        graph->cr, end, (TextStyle){CHART_TEXT, graph->theme->ink, TRUE, 1}, value, frame.width / 2));
    TextStyle style = {CHART_TEXT, graph->theme->ink, FALSE, 0};
    double room = frame.width - taken - SPACE;
    double needed = paint_text_width(graph->cr, style, title);
    double start = greater(lesser((frame.width - needed) / 2, room - needed), 0);
    chart_text(graph->cr, vec(frame.x + start, end.y), style, title, room);
}

void graph_draw_axes(const Graph *graph)
{
    draw_top(graph);
    if (carom_plot_is_against_time(&graph->plot))
        draw_time_axis(graph);
    else
        draw_other_axis(graph);
}
