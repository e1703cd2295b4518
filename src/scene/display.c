#include "scene/display.h"

#include <glib/gi18n.h>

static const CaromSwitch switches[CAROM_SWITCHES] = {
    [CAROM_SHOW_ARROWS] = {"arrows", N_("Velocity arrows"), N_("Show each ball’s velocity as an arrow")},
    [CAROM_SHOW_TRAILS] = {"trails", N_("Trails"), N_("Show where the balls have just been")},
    [CAROM_SHOW_GRAPH] = {"graph", N_("Graphs"), N_("Show the graphs under the stage")},
    [CAROM_SHOW_MOMENTUM] = {"momentum", N_("Momentum arrows"), N_("Show each ball’s momentum as an arrow")},
    [CAROM_SHOW_ACCELERATION] = {"acceleration", N_("Acceleration arrows"),
                                 N_("Show each ball’s acceleration as an arrow")},
    [CAROM_SHOW_FORCES] = {"forces", N_("Force arrows"), N_("Show each force on a ball, and their sum")},
    [CAROM_SHOW_COMPONENTS] =
        {"components", N_("Components"),
         N_("Split arrows into x and y, or forces along and across a slope or a string")},
    [CAROM_SHOW_VALUES] = {"values", N_("Values"), N_("Write its size beside each arrow")},
    [CAROM_SHOW_NAMES] = {"names", N_("Names"), N_("Write its name beside each ball")},
    [CAROM_SHOW_MASSES] = {"masses", N_("Masses and speeds"), N_("Write each ball’s mass and speed on it")},
    [CAROM_SHOW_SPEED_COLOURS] = {"speed_colors", N_("Colour by speed"),
                                  N_("Colour each ball by how fast it moves")},
    [CAROM_SHOW_FOLLOW] = {"follow", N_("Follow the ball"),
                           N_("Keep the chosen ball, or else the first, in view")},
    [CAROM_SHOW_CENTRE] = {"centre", N_("Centre of mass"), N_("Mark the centre of mass of all the balls")},
    [CAROM_SHOW_MOMENTUM_SUM] = {"momentum_sum", N_("Momentum diagram"),
                                 N_("Add the balls’ momenta tip to tail")},
    [CAROM_SHOW_FREE_BODY] = {"free_body", N_("Free-body diagram"),
                              N_("Show the chosen ball by itself, with its forces and their sum"), 2},
    [CAROM_SHOW_STROBE] = {"strobe", N_("Strobe"), N_("Leave a picture of each ball at equal intervals")},
    [CAROM_SHOW_GRID] = {"grid", N_("Grid"), N_("Show a grid with coordinates in metres")},
    [CAROM_SHOW_CENTRE_FRAME] = {"centre_frame", N_("Centre-of-mass frame"),
                                 N_("Watch while moving along with the centre of mass")},
    [CAROM_SHOW_RULER] = {"ruler", N_("Ruler"),
                          N_("Measure a distance; its ends snap to balls and strobe marks")},
    [CAROM_SHOW_PROTRACTOR] = {"protractor", N_("Protractor"),
                               N_("Measure an angle; its points snap to balls and strobe marks")},
    [CAROM_SHOW_STOPWATCH] = {"stopwatch", N_("Stopwatch"), N_("Time something by the scene’s own clock")},
};

const char *const carom_ask_words[] = {"any",  "gradient",  "area",   "width",     "mean",
                                       "peak", "amplitude", "period", "frequency", NULL};

const CaromSwitch *carom_switch(CaromSwitchId id)
{
    return &switches[id];
}

CaromDisplay carom_display_default(CaromVec size)
{
    double arm = lesser(size.x, size.y) / 3;
    CaromVec corner = vec_times(size, vec(0.6, 0.4));
    return (CaromDisplay){
        .shows = {[CAROM_SHOW_ARROWS] = TRUE, [CAROM_SHOW_MASSES] = TRUE, [CAROM_SHOW_GRAPH] = TRUE},
        .strobe_interval = 0.1,
        .span = 10,
        .plot_count = 1,
        .plots = {{.kind = CAROM_PLOT_ENERGY, .across = {CAROM_TIME}}},
        .ruler = {vec_times(size, vec(0.15, 0.75)), vec_times(size, vec(0.4, 0.75))},
        .protractor = {corner, vec_add(corner, vec(arm, 0)), vec_add(corner, vec_polar(arm, G_PI / 3))},
    };
}

gboolean carom_plot_equal(const CaromPlot *a, const CaromPlot *b)
{
    if (a->ask != b->ask || a->range.least != b->range.least || a->range.most != b->range.most)
        return FALSE;
    if (a->kind != CAROM_PLOT_CURVES || b->kind != CAROM_PLOT_CURVES)
        return a->kind == b->kind && (a->kind != CAROM_PLOT_ENERGY || !a->stacked == !b->stacked);
    gboolean same = a->curve_count == b->curve_count && carom_probe_equal(a->across, b->across);
    for (guint i = 0; same && i < a->curve_count; i++)
        same = carom_probe_equal(a->curves[i], b->curves[i]);
    return same;
}

gboolean carom_display_same_plots(const CaromDisplay *a, const CaromDisplay *b)
{
    gboolean same = a->plot_count == b->plot_count;
    for (guint i = 0; same && i < a->plot_count; i++)
        same = carom_plot_equal(&a->plots[i], &b->plots[i]);
    return same;
}

static gboolean same_points(const CaromVec *a, const CaromVec *b, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (a[i].x != b[i].x || a[i].y != b[i].y)
            return FALSE;
    return TRUE;
}

gboolean carom_display_same_ruler(const CaromDisplay *a, const CaromDisplay *b)
{
    return !a->shows[CAROM_SHOW_RULER] == !b->shows[CAROM_SHOW_RULER] &&
           same_points(a->ruler, b->ruler, G_N_ELEMENTS(a->ruler));
}

gboolean carom_display_same_protractor(const CaromDisplay *a, const CaromDisplay *b)
{
    return !a->shows[CAROM_SHOW_PROTRACTOR] == !b->shows[CAROM_SHOW_PROTRACTOR] &&
           same_points(a->protractor, b->protractor, G_N_ELEMENTS(a->protractor));
}

guint carom_display_difference(const CaromDisplay *a, const CaromDisplay *b)
{
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        if (!a->shows[id] != !b->shows[id])
            return id;
    if (!carom_display_same_plots(a, b))
        return CAROM_PART_PLOTS;
    if (a->span != b->span)
        return CAROM_PART_SPAN;
    if (a->strobe_interval != b->strobe_interval)
        return CAROM_PART_STROBE;
    if (!carom_display_same_ruler(a, b))
        return CAROM_PART_RULER;
    if (!carom_display_same_protractor(a, b))
        return CAROM_PART_PROTRACTOR;
    gboolean same_ball = a->has_chosen ? b->has_chosen && a->chosen == b->chosen : !b->has_chosen;
    return same_ball && a->view.power == b->view.power && same_points(&a->view.pan, &b->view.pan, 1)
               ? CAROM_PART_NONE
               : CAROM_PART_ATTENTION;
}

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
