/* How a scene is shown: its overlays, graphs and instruments, as plain data. */
#pragma once

#include "physics/vec.h"
#include "scene/quantities.h"

typedef enum {
    CAROM_SHOW_ARROWS, /* velocity */
    CAROM_SHOW_TRAILS,
    CAROM_SHOW_GRAPH,
    CAROM_SHOW_MOMENTUM,
    CAROM_SHOW_ACCELERATION,
    CAROM_SHOW_FORCES,
    CAROM_SHOW_COMPONENTS,
    CAROM_SHOW_VALUES,
    CAROM_SHOW_NAMES,
    CAROM_SHOW_CENTRE,
    CAROM_SHOW_MOMENTUM_SUM,
    CAROM_SHOW_STROBE,
    CAROM_SHOW_GRID,
    CAROM_SHOW_CENTRE_FRAME,
    CAROM_SHOW_RULER,
    CAROM_SHOW_PROTRACTOR,
    CAROM_SHOW_STOPWATCH,
    CAROM_SWITCHES
} CaromSwitchId;

typedef struct {
    const char *key;   /* under "show" in a file; with hyphens, the name of its action */
    const char *label; /* these two are translated where they are shown */
    const char *explanation;
} CaromSwitch;

const CaromSwitch *carom_switch(CaromSwitchId id);

enum { CAROM_MOST_PLOTS = 3, CAROM_MOST_CURVES = 6 };

typedef enum { CAROM_PLOT_ENERGY, CAROM_PLOT_CURVES, CAROM_PLOT_SPEEDS } CaromPlotKind;

typedef struct {
    CaromPlotKind kind;
    gboolean stacked;  /* energy */
    CaromProbe across; /* the rest is for curves */
    guint curve_count;
    CaromProbe curves[CAROM_MOST_CURVES];
} CaromPlot;

typedef struct {
    gboolean shows[CAROM_SWITCHES];
    gboolean has_chosen;
    guint chosen;           /* the serial of the ball that has the class's attention */
    double strobe_interval; /* s */
    double span;            /* s, of a time axis */
    guint plot_count;
    CaromPlot plots[CAROM_MOST_PLOTS];
    CaromVec ruler[2];
    CaromVec protractor[3]; /* its corner, and a point on each arm */
} CaromDisplay;

/* Velocity arrows and the energy graph, with the instruments laid ready in a box of this size. */
CaromDisplay carom_display_default(CaromVec size);
