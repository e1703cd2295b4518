#include "draw/graphs/naming.h"

#include "draw/graphs/energy.h"
#include "draw/graphs/titles.h"

enum { SLICES = 64 }; /* of the frame's width */

/* In pixels. */
#define CLEARANCE 3.0 /* between a name and its curve; twice this keeps it from seeming another's */
#define COINCIDENCE 0.5
#define APART 7.0       /* two curves that are seen to be two */
#define WIDEST_GAP 14.0 /* between the middle of a name and a sloping curve */
#define SHORT_NAME 64.0 /* one that can be written twice */
#define LONG_FRAME 300.0

/* Where a curve or a layer runs: the heights that it covers in each slice, in pixels from the top. */
typedef struct {
    CaromRange heights[SLICES]; /* empty where it is not */
    gboolean is_layer;
} Track;

typedef struct {
    Tags *tags;
    CaromRect frame;
    guint count;
    Track tracks[CAROM_MOST_CURVES];
    gboolean has_legend; /* so a name that would hide a curve can be left out */
} Map;

static void add_track(Map *map, guint curve)
{
    const Graph *graph = map->tags->graph;
    const Chart *chart = &graph->charts[plot_side(&graph->plot, curve)];
    CaromProbe probe = graph->plot.curves[curve];
    Track *track = &map->tracks[map->count++];
    track->is_layer = graph->plot.stacked && probe.quantity != CAROM_TOTAL;
    double step = (graph->times.most - graph->times.least) / SLICES;
    for (int i = 0; i < SLICES; i++) {
        CaromRange times = {graph->times.least + i * step, graph->times.least + (i + 1) * step};
        CaromRange seen = track->is_layer
                              ? stack_layer_at(graph, probe.quantity, times.least + step / 2)
                              : range_with_trace(RANGE_OF_NOTHING, carom_run_trace(graph->run), probe, times);
        track->heights[i] =
            (CaromRange){chart_pixel(chart, 0, seen.most).y, chart_pixel(chart, 0, seen.least).y};
    }
}

/* What a track covers in any of some slices, and in all of them. */
typedef struct {
    CaromRange any, all;
    gboolean is_unbroken;
} Cover;

static Cover cover_of(const Track *track, int first, int end)
{
    Cover cover = {RANGE_OF_NOTHING, {-INFINITY, INFINITY}, TRUE};
    for (int i = first; i < end; i++) {
        CaromRange heights = track->heights[i];
        cover.is_unbroken &= heights.least <= heights.most;
        cover.any =
            (CaromRange){lesser(cover.any.least, heights.least), greater(cover.any.most, heights.most)};
        cover.all =
            (CaromRange){greater(cover.all.least, heights.least), lesser(cover.all.most, heights.most)};
    }
    return cover;
}

static gboolean is_crossed(const Map *map, const Track *apart_from, int first, int end, CaromRange heights)
{
    for (guint k = 0; k < map->count; k++)
        for (int i = first; i < end && !map->tracks[k].is_layer && &map->tracks[k] != apart_from; i++)
            if (map->tracks[k].heights[i].least < heights.most &&
                map->tracks[k].heights[i].most > heights.least)
                return TRUE;
    return FALSE;
}

static gboolean runs_alone(const Map *map, const Track *track, int first, int end)
{
    for (const Track *other = map->tracks; other < map->tracks + map->count; other++)
        for (int i = first; i < end && other != track && !other->is_layer; i++)
            if (fabs(other->heights[i].least + other->heights[i].most - track->heights[i].least -
                     track->heights[i].most) /
                    2 <
                APART)
                return FALSE;
    return TRUE;
}

/* Whether a name on a track would hide another, or any turn of its own. */
static gboolean would_hide(const Map *map, const Track *track, int first, int end, double height)
{
    CaromRange name = {height - TAG_HEIGHT / 2, height + TAG_HEIGHT / 2};
    CaromRange own = cover_of(track, first, end).any;
    return own.most - own.least > TAG_HEIGHT / 2 || is_crossed(map, track, first, end, name);
}

/* From the best kind of place to the worst. */
typedef enum { BESIDE_IT_ALONE, BESIDE_IT, ON_IT_ALONE, ON_IT, PLACINGS } Placing;

/* The height of the name's middle over these slices, or NAN. `side` is −1 for above and 1 for below. */
static double height_for(const Map *map, const Track *track, int first, int end, Placing placing, int side)
{
    Cover cover = cover_of(track, first, end);
    CaromRange middle = track->heights[(first + end) / 2];
    if (!cover.is_unbroken)
        return NAN;
    if (track->is_layer) {
        CaromRange room = placing >= ON_IT_ALONE ? middle : cover.all;
        return room.most - room.least >= (placing >= ON_IT_ALONE ? TAG_HEIGHT / 2 : TAG_HEIGHT)
                   ? (room.least + room.most) / 2
                   : NAN;
    }
    if ((placing == BESIDE_IT_ALONE || placing == ON_IT_ALONE) && !runs_alone(map, track, first, end))
        return NAN;
    if (placing >= ON_IT_ALONE) {
        double height = (middle.least + middle.most) / 2;
        return map->has_legend && would_hide(map, track, first, end, height) ? NAN : height;
    }
    double edge = side < 0 ? cover.any.least : cover.any.most;
    /* Beside a steep curve, only a name over a turning point is plainly its own. */
    double gap = fabs(edge - (side < 0 ? middle.least : middle.most));
    if (gap > WIDEST_GAP)
        return NAN;
    CaromRange needed = range_with(range_with(RANGE_OF_NOTHING, edge + side * COINCIDENCE),
                                   edge + side * (TAG_HEIGHT + 2 * CLEARANCE));
    return is_crossed(map, NULL, first, end, needed) ? NAN : edge + side * (CLEARANCE + TAG_HEIGHT / 2);
}

/* The earliest place is taken, since the past keeps still while the curves grow. */
static gboolean place_name(Map *map, guint track, CaromRange shares, Placing placing, const char *name,
                           guint32 ink)
{
    double width = tags_width(map->tags, name);
    double slice = map->frame.width / SLICES;
    int count = (int)ceil(width / slice);
    for (int first = (int)(shares.least * SLICES) + 1; first + count <= shares.most * SLICES; first++) {
        for (int side = -1; side <= 1; side += 2) {
            CaromVec centre = vec(map->frame.x + (first + count / 2.0) * slice,
                                  height_for(map, &map->tracks[track], first, first + count, placing, side));
            CaromRect rect = {centre.x - width / 2, centre.y - TAG_HEIGHT / 2, width, TAG_HEIGHT};
            if (!isnan(centre.y) && (placing >= ON_IT_ALONE || tags_have_room(map->tags, rect)) &&
                tags_write(map->tags, centre, name, ink))
                return TRUE;
        }
    }
    return FALSE;
}

/* Just past the curve's end, or as little above or below that as may be. */
static void place_at_end(Map *map, const Track *track, const char *name, guint32 ink)
{
    int end = SLICES;
    while (end > 0 && !(track->heights[end - 1].least <= track->heights[end - 1].most))
        end--;
    if (end == 0 || track->is_layer)
        return;
    double x = map->frame.x + map->frame.width * end / SLICES + tags_width(map->tags, name) / 2 + CLEARANCE;
    if (map->has_legend && x + tags_width(map->tags, name) / 2 > map->frame.x + map->frame.width)
        return;
    static const double lines[] = {0, -1, 1, -2, 2};
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
        if (tags_write(map->tags, vec(x, track->heights[end - 1].least + lines[i] * (TAG_HEIGHT + 1)), name,
                       ink))
            return;
}

/* A short name comes again at the other end, since a curve may jump in between. */
static void name_track(Map *map, guint track, const char *name, guint32 ink)
{
    guint before = map->tags->count;
    for (Placing placing = 0; placing < PLACINGS && map->tags->count == before; placing++)
        place_name(map, track, (CaromRange){0, 1}, placing, name, ink);
    if (map->tags->count == before) {
        place_at_end(map, &map->tracks[track], name, ink);
        return;
    }
    if (map->frame.width < LONG_FRAME || tags_width(map->tags, name) > SHORT_NAME)
        return;
    gboolean is_early = map->tags->taken[before].x < map->frame.x + map->frame.width / 3;
    place_name(map, track, is_early ? (CaromRange){0.7, 1} : (CaromRange){0, 0.2}, BESIDE_IT, name, ink);
}

/* A curve against another quantity may wander anywhere, so its name goes with its head. */
static void name_head(Tags *tags, guint curve, const char *name)
{
    const Graph *graph = tags->graph;
    CaromVec head =
        chart_pixel(&graph->charts[plot_side(&graph->plot, curve)], graph_reading(graph, graph->plot.across),
                    graph_reading(graph, graph->plot.curves[curve]));
    if (isfinite(head.x + head.y) &&
        !tags_write(tags, vec(head.x, head.y - TAG_HEIGHT), name, graph_ink(graph, curve)))
        tags_write(tags, vec(head.x, head.y + TAG_HEIGHT), name, graph_ink(graph, curve));
}

void name_curves(Tags *tags)
{
    const Graph *graph = tags->graph;
    const CaromPlot *plot = &graph->plot;
    if (plot->curve_count == 1 && plot->kind == CAROM_PLOT_CURVES)
        return;
    gboolean is_timed = carom_plot_is_against_time(plot);
    Map map = {tags, graph->charts[0].frame, .has_legend = graph->legend_columns > 0};
    for (guint i = 0; is_timed && i < plot->curve_count; i++)
        add_track(&map, i);
    /* A total comes last in most lists, and has first choice. */
    for (guint k = 0; k < plot->curve_count; k++) {
        guint i = (k + plot->curve_count - 1) % plot->curve_count;
        g_autofree char *name = graph_curve_name(graph, i);
        if (is_timed)
            name_track(&map, i, name, graph_ink(graph, i));
        else
            name_head(tags, i, name);
    }
}
