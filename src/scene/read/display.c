#include "scene/read/display.h"

#include "scene/allowed.h"
#include "scene/json/paths.h"
#include "scene/read/things.h"

#include <glib/gi18n.h>

#define ALLOWED_SPAN ((CaromRange){1e-6, 1e9})
#define ALLOWED_STROBE_INTERVAL ((CaromRange){1e-3, 1e3})
#define ALLOWED_AXIS_SIZE ((CaromRange){1e-30, 1e30})
#define LEAST_RANGE_SHARE                                                                                    \
    1e-4 /* of its ends; a narrower one needs more figures than its ticks have room for */

static void refuse_absent(Node *node, const char *key, CaromKindId kind)
{
    g_autofree char *id = carom_json_text(node_get(node, key));
    if (id && carom_kind(kind)->goes_by_id)
        node_fail(node, key, _("no ball has the id “%s”"), id);
    else if (id)
        node_fail(node, key, _("the scene has no such part; parts are counted from 0"));
}

static CaromProbe read_probe(Node *node, const CaromScene *scene)
{
    CaromThing thing;
    if (!things_find_subject(node, scene, TRUE, &thing))
        refuse_absent(node, carom_kind(thing.kind)->key, thing.kind);
    CaromProbe probe = {things_read_quantity(node, thing.kind), thing.kind, thing.index};
    node_finish(node);
    return probe;
}

static void read_curves(Node *node, const CaromScene *scene, CaromPlot *plot)
{
    Node against = node_object(node, "against");
    if (against.value)
        plot->across = read_probe(&against, scene);
    node_require(node, "curves");
    guint count = node_list(node, "curves", CAROM_MOST_CURVES);
    if (count == 0)
        node_fail(node, "curves", _("this needs at least one entry"));
    for (guint i = 0; i < count; i++) {
        Node item = node_item(node, "curves", i);
        const char *refusal = carom_plot_add_curve(plot, read_probe(&item, scene));
        if (refusal)
            node_fail(&item, NULL, "%s", refusal);
    }
}

static CaromRange read_range(Node *node)
{
    json_t *pair = node_get(node, "range");
    json_t *least = json_array_get(pair, 0);
    json_t *most = json_array_get(pair, 1);
    CaromRange range = {json_number_value(least), json_number_value(most)};
    double size = greater(range.most, -range.least);
    if (pair && !(json_array_size(pair) == 2 && json_is_number(least) && json_is_number(most)))
        node_fail(node, "range", _("this must be the two ends of the axis, as in [0, 5]"));
    else if (pair && range.most - range.least <= LEAST_RANGE_SHARE * size)
        node_fail(node, "range", _("the second number must be clearly above the first"));
    else if (pair && !carom_range_holds(ALLOWED_AXIS_SIZE, size))
        node_fail(node, "range", _("an axis must reach to between 1e-30 and 1e30"));
    return range;
}

static void read_plots(Node *parent, CaromScene *scene)
{
    static const char *const kinds[] = {"energy", "curves", "speeds", NULL};
    guint count = node_list(parent, "graphs", CAROM_MOST_PLOTS);
    if (count == 0 && node_get(parent, "graphs"))
        node_fail(parent, "graphs", _("this needs at least one entry; to hide the graphs, use “show”"));
    for (guint i = 0; i < count; i++) {
        Node node = node_item(parent, "graphs", i);
        CaromPlot plot = {(CaromPlotKind)node_choice(&node, "kind", kinds, CAROM_PLOT_CURVES),
                          .across = {CAROM_TIME}};
        if (plot.kind == CAROM_PLOT_ENERGY)
            plot.stacked = node_flag(&node, "stacked", FALSE);
        if (plot.kind == CAROM_PLOT_CURVES)
            read_curves(&node, scene, &plot);
        if (plot.kind != CAROM_PLOT_SPEEDS) {
            plot.ask = (CaromAsk)node_choice(&node, "reading", carom_ask_words, CAROM_ASK_ANY);
            plot.range = read_range(&node);
        }
        node_finish(&node);
        scene->display.plots[i] = plot;
        scene->display.plot_count = i + 1;
    }
}

static void read_points(Node *parent, const char *key, const char *const *names, CaromVec *points)
{
    Node node = node_object(parent, key);
    for (int i = 0; names[i]; i++)
        points[i] = node_vector(&node, names[i], (CaromRange)ALLOWED_PLACE, points[i]);
    node_finish(&node);
}

static CaromZoom read_view(Node *parent)
{
    Node node = node_object(parent, "view");
    CaromZoom view = {node_number(&node, "zoom", (CaromRange){CAROM_LEAST_ZOOM, CAROM_MOST_ZOOM}, 0)};
    view.pan = node_vector(&node, "pan", (CaromRange)ALLOWED_PLACE, vec(0, 0));
    node_finish(&node);
    return view;
}

static double read_span(Node *node, double fallback)
{
    const char *word = json_string_value(node_get(node, "span"));
    if (!word)
        return node_number(node, "span", ALLOWED_SPAN, fallback);
    if (g_ascii_strcasecmp(word, "all") != 0)
        node_fail(node, "span", _("this must be a number of seconds without quotes, or \"all\""));
    return INFINITY;
}

static gboolean is_id(gconstpointer own, gconstpointer wanted)
{
    return g_strcmp0(own, wanted) == 0;
}

void display_read(Node *root, CaromScene *scene)
{
    CaromDisplay *display = &scene->display;
    *display = carom_display_default(scene->model->settings.size);
    Node show = node_object(root, "show");
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        if (node_get_since(&show, carom_switch(id)->key, carom_switch(id)->version))
            display->shows[id] = node_flag(&show, carom_switch(id)->key, display->shows[id]);
    node_finish(&show);

    Node node = node_object(root, "display");
    read_plots(&node, scene);
    display->span = read_span(&node, display->span);
    display->strobe_interval =
        node_number(&node, "strobe_interval", ALLOWED_STROBE_INTERVAL, display->strobe_interval);
    CaromThing chosen = {CAROM_KIND_BALL};
    display->has_chosen = things_find(&node, "chosen", scene, &chosen);
    g_autofree char *id = display->has_chosen ? NULL : node_id(&node, "chosen");
    if (id && g_ptr_array_find_with_equal_func(scene->ids[CAROM_KIND_BAR], id, is_id, &chosen.index)) {
        display->has_chosen = TRUE;
        chosen.kind = CAROM_KIND_BAR;
    }
    display->chosen = carom_thing_as_body(chosen);
    if (!display->has_chosen)
        refuse_absent(&node, "chosen", chosen.kind);
    display->view = read_view(&node);
    read_points(&node, "ruler", (const char *const[]){"from", "to", NULL}, display->ruler);
    read_points(&node, "protractor", (const char *const[]){"corner", "from", "to", NULL},
                display->protractor);
    node_finish(&node);
}
