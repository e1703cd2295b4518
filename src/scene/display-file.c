#include "scene/display-file.h"

#include "scene/allowed.h"

#include <glib/gi18n.h>

#define ALLOWED_SPAN ((CaromRange){1e-6, 1e9})
#define ALLOWED_STROBE_INTERVAL ((CaromRange){1e-3, 1e3})

const char *carom_plot_add_curve(CaromPlot *plot, CaromProbe curve)
{
    if (curve.quantity == CAROM_TIME)
        return _("Time belongs on the horizontal axis");
    if (plot->curve_count == CAROM_MOST_CURVES)
        return _("A graph holds six curves at most");
    const char *unit = carom_quantity(curve.quantity)->unit;
    const char *second_unit = NULL;
    gboolean has_third_unit = FALSE;
    for (guint i = 0; i < plot->curve_count; i++) {
        if (carom_probe_equal(plot->curves[i], curve))
            return _("The graph has that curve already");
        const char *other = carom_quantity(plot->curves[i].quantity)->unit;
        if (g_str_equal(other, unit))
            continue;
        has_third_unit |= second_unit && !g_str_equal(other, second_unit);
        second_unit = other;
    }
    if (has_third_unit)
        return _("A graph has two vertical axes, so a third unit needs a graph of its own");
    plot->curves[plot->curve_count++] = curve;
    return NULL;
}

/* FALSE if the key is absent or wrong. */
static gboolean read_ball(Node *node, const char *key, const CaromScene *scene, guint *serial)
{
    g_autofree char *id = node_id(node, key);
    if (id && !g_ptr_array_find_with_equal_func(scene->ball_ids, id, g_str_equal, serial))
        node_fail(node, key, _("no ball has the id “%s”"), id);
    return id && !node->reader->error;
}

static void read_subject(Node *node, const CaromScene *scene, CaromProbe *probe)
{
    if (read_ball(node, "ball", scene, &probe->which))
        probe->subject = CAROM_OF_BALL;
    if (!node_get(node, "spring"))
        return;
    guint springs = scene->model->springs->len;
    if (probe->subject == CAROM_OF_BALL)
        node_fail(node, NULL, _("give “ball” or “spring”, not both"));
    if (springs == 0)
        node_fail(node, "spring", _("this scene has no springs"));
    probe->subject = CAROM_OF_SPRING;
    probe->which = node_count(node, "spring", (CaromRange){0, springs - 1.0}, 0);
}

static CaromProbe read_probe(Node *node, const CaromScene *scene)
{
    const char *keys[CAROM_QUANTITIES + 1] = {NULL};
    for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++)
        keys[id] = carom_quantity(id)->key;
    node_require(node, "quantity");
    CaromProbe probe = {(CaromQuantityId)node_choice(node, "quantity", keys, CAROM_TIME)};
    read_subject(node, scene, &probe);
    const char *key = keys[probe.quantity];
    if (carom_quantity_applies(probe.quantity, probe.subject))
        node_finish(node);
    else if (carom_quantity_applies(probe.quantity, CAROM_OF_BALL))
        node_fail(node, "quantity", _("“%s” is measured on a ball; name one with “ball”"), key);
    else if (carom_quantity_applies(probe.quantity, CAROM_OF_SPRING))
        node_fail(node, "quantity", _("“%s” is measured on a spring; name one with “spring”"), key);
    else
        node_fail(node, "quantity", _("“%s” belongs to the whole scene; leave out “ball” and “spring”"), key);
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
        node_finish(&node);
        scene->display.plots[i] = plot;
        scene->display.plot_count = i + 1;
    }
}

static void read_points(Node *parent, const char *key, const char *const *names, CaromVec *points)
{
    Node node = node_object(parent, key);
    for (int i = 0; names[i]; i++)
        points[i] = node_vector(&node, names[i], ALLOWED_PLACE, points[i]);
    node_finish(&node);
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

void display_read(Node *root, CaromScene *scene)
{
    CaromDisplay *display = &scene->display;
    *display = carom_display_default(scene->model->settings.size);
    Node show = node_object(root, "show");
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        display->shows[id] = node_flag(&show, carom_switch(id)->key, display->shows[id]);
    node_finish(&show);

    Node node = node_object(root, "display");
    read_plots(&node, scene);
    display->span = read_span(&node, display->span);
    display->strobe_interval =
        node_number(&node, "strobe_interval", ALLOWED_STROBE_INTERVAL, display->strobe_interval);
    display->has_chosen = read_ball(&node, "chosen", scene, &display->chosen);
    read_points(&node, "ruler", (const char *const[]){"from", "to", NULL}, display->ruler);
    read_points(&node, "protractor", (const char *const[]){"corner", "from", "to", NULL},
                display->protractor);
    node_finish(&node);
}
