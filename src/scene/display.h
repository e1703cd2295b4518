/* How a scene is shown: its overlays, graphs and instruments, as plain data. */
#pragma once

#include "physics/maths/vec.h"
#include "scene/quantities.h"
#include "scene/text/numbers.h"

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
    CAROM_SHOW_MASSES,
    CAROM_SHOW_SPEED_COLOURS,
    CAROM_SHOW_FOLLOW,
    CAROM_SHOW_CENTRE,
    CAROM_SHOW_MOMENTUM_SUM,
    CAROM_SHOW_FREE_BODY,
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
    guint version; /* of the format that brought it, if that is not the first */
} CaromSwitch;

const CaromSwitch *carom_switch(CaromSwitchId id);

enum { CAROM_MOST_PLOTS = 3, CAROM_MOST_CURVES = 6 };

typedef enum { CAROM_PLOT_ENERGY, CAROM_PLOT_CURVES, CAROM_PLOT_SPEEDS } CaromPlotKind;

/* The one reading that a graph wants of a marked span. */
typedef enum {
    CAROM_ASK_ANY, /* whichever suits the curve */
    CAROM_ASK_GRADIENT,
    CAROM_ASK_AREA,
    CAROM_ASK_WIDTH,
    CAROM_ASK_MEAN,
    CAROM_ASK_PEAK,
    CAROM_ASK_AMPLITUDE,
    CAROM_ASK_PERIOD,
    CAROM_ASK_FREQUENCY,
    CAROM_ASKS
} CaromAsk;

/* In the order of the enumeration, and ending with NULL. */
extern const char *const carom_ask_words[];

typedef struct {
    CaromPlotKind kind;
    gboolean stacked;  /* energy */
    CaromProbe across; /* the rest is for curves */
    guint curve_count;
    CaromProbe curves[CAROM_MOST_CURVES];
    CaromAsk ask;     /* these two are for energy too */
    CaromRange range; /* of the left axis, for as long as it holds the curves; empty to fit them */
} CaromPlot;

static inline gboolean carom_plot_has_range(const CaromPlot *plot)
{
    return plot->range.most > plot->range.least;
}

/* What part of the world the stage shows, whatever its size. All zeros is the whole box. */
typedef struct {
    double power; /* of two, by which it is magnified */
    CaromVec pan; /* metres from the middle of the box to what is shown in its stead */
} CaromZoom;

#define CAROM_LEAST_ZOOM (-6.0)
#define CAROM_MOST_ZOOM 7.0

typedef struct {
    gboolean shows[CAROM_SWITCHES];
    gboolean has_chosen;
    guint chosen;           /* the serial of the ball that has the class's attention */
    double strobe_interval; /* s */
    double span;            /* s, of a time axis */
    guint plot_count;
    CaromPlot plots[CAROM_MOST_PLOTS];
    CaromZoom view;
    CaromVec ruler[2];
    CaromVec protractor[3]; /* its corner, and a point on each arm */
} CaromDisplay;

gboolean carom_plot_equal(const CaromPlot *a, const CaromPlot *b);
gboolean carom_display_same_plots(const CaromDisplay *a, const CaromDisplay *b);

/* Whether it is shown in both or in neither, and lies in the same place. */
gboolean carom_display_same_ruler(const CaromDisplay *a, const CaromDisplay *b);
gboolean carom_display_same_protractor(const CaromDisplay *a, const CaromDisplay *b);

/* The parts of a display that a user arranges one at a time. The first are the CaromSwitchIds. */
enum {
    CAROM_PART_PLOTS = CAROM_SWITCHES,
    CAROM_PART_SPAN,
    CAROM_PART_STROBE,
    CAROM_PART_RULER,
    CAROM_PART_PROTRACTOR,
    CAROM_PART_ATTENTION, /* the view and the chosen ball */
    CAROM_PART_NONE,
};

/* The first part in which they differ. */
guint carom_display_difference(const CaromDisplay *a, const CaromDisplay *b);

/* Velocity arrows, masses and the energy graph, with the instruments laid ready in a box of this size. */
CaromDisplay carom_display_default(CaromVec size);

/* The rule for files and for the window alike. Returns NULL, or why the curve does not fit the graph. */
const char *carom_plot_add_curve(CaromPlot *plot, CaromProbe curve);
