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
    [CAROM_SHOW_COMPONENTS] = {"components", N_("Components"), N_("Split arrows into their x and y parts")},
    [CAROM_SHOW_VALUES] = {"values", N_("Values"), N_("Write its size beside each arrow")},
    [CAROM_SHOW_NAMES] = {"names", N_("Names"), N_("Write its name beside each ball")},
    [CAROM_SHOW_CENTRE] = {"centre", N_("Centre of mass"), N_("Mark the centre of mass of all the balls")},
    [CAROM_SHOW_MOMENTUM_SUM] = {"momentum_sum", N_("Momentum diagram"),
                                 N_("Add the balls’ momenta tip to tail")},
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

const CaromSwitch *carom_switch(CaromSwitchId id)
{
    return &switches[id];
}

CaromDisplay carom_display_default(CaromVec size)
{
    double arm = lesser(size.x, size.y) / 3;
    CaromVec corner = vec_times(size, vec(0.6, 0.4));
    return (CaromDisplay){
        .shows = {[CAROM_SHOW_ARROWS] = TRUE, [CAROM_SHOW_GRAPH] = TRUE},
        .strobe_interval = 0.1,
        .span = 10,
        .plot_count = 1,
        .plots = {{.kind = CAROM_PLOT_ENERGY, .across = {CAROM_TIME}}},
        .ruler = {vec_times(size, vec(0.15, 0.75)), vec_times(size, vec(0.4, 0.75))},
        .protractor = {corner, vec_add(corner, vec(arm, 0)), vec_add(corner, vec_polar(arm, G_PI / 3))},
    };
}
