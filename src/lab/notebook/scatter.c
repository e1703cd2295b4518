#include "lab/notebook/scatter.h"

#include "lab/notebook/columns.h"
#include "lab/notebook/units.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

/* So many trials in order of x are taken for one sweep. */
enum { SHORTEST_SWEEP = 5, MOST_LISTED_PEAKS = 8 };

/* A peak stands out on both sides by this share of its curve's range, and by more than rounding. */
#define LEAST_PROMINENCE 0.03
#define ROUNDING 1e-6

static const double powers[] = {[CAROM_AS_IS] = 1,
                                [CAROM_AS_SQUARE] = 2,
                                [CAROM_AS_ROOT] = 0.5,
                                [CAROM_AS_INVERSE] = -1,
                                [CAROM_AS_LOG] = 0};

static double transformed(double value, CaromTransform transform)
{
    return transform == CAROM_AS_LOG ? log(value) : pow(value, powers[transform]);
}

static char *transformed_name(const char *name, const char *unit, CaromTransform transform)
{
    g_autofree char *term = strchr(name, ' ') ? g_strdup_printf("(%s)", name) : g_strdup(name);
    switch (transform) {
    case CAROM_AS_SQUARE:
        return g_strconcat(term, "²", NULL);
    case CAROM_AS_ROOT:
        return g_strconcat("√", term, NULL);
    case CAROM_AS_INVERSE:
        return g_strconcat("1/", term, NULL);
    case CAROM_AS_LOG:
        /* Only a pure number has a logarithm, so the unit is divided out. */
        return !*unit ? g_strdup_printf("ln(%s)", name)
                      : g_strdup_printf(strpbrk(unit, " /") ? "ln(%s / (%s))" : "ln(%s / %s)", name, unit);
    default:
        return g_strdup(name);
    }
}

static CaromVec point_at(const CaromScatter *self, guint index)
{
    return g_array_index(self->points, CaromVec, index);
}

static int compare_across(gconstpointer a, gconstpointer b)
{
    double gap = ((const CaromVec *)a)->x - ((const CaromVec *)b)->x;
    return (gap > 0) - (gap < 0);
}

static void find_stretches(CaromScatter *self)
{
    for (guint first = 0; first + 1 < self->points->len;) {
        double way = point_at(self, first + 1).x - point_at(self, first).x;
        guint end = first + 1;
        while (end < self->points->len && way * (point_at(self, end).x - point_at(self, end - 1).x) > 0)
            end++;
        if (end - first >= SHORTEST_SWEEP)
            g_array_append_vals(self->stretches, &(CaromStretch){first, end}, 1);
        first = end - first >= SHORTEST_SWEEP ? end : first + 1;
    }
    if (self->stretches->len == 0 && self->points->len > 0) {
        g_array_sort(self->points, compare_across);
        g_array_append_vals(self->stretches, &(CaromStretch){0, self->points->len}, 1);
    }
}

/* Returns half the widest gap beside any peak, which is how far its true top may lie from it. */
static double find_peaks(CaromScatter *self, CaromStretch stretch)
{
    double lowest = INFINITY;
    double highest = -INFINITY;
    for (guint i = stretch.first; i < stretch.end; i++) {
        lowest = lesser(lowest, point_at(self, i).y);
        highest = greater(highest, point_at(self, i).y);
    }
    double prominence = greater(LEAST_PROMINENCE * (highest - lowest), ROUNDING * fabs(highest));
    double heading = -1;
    double doubt = 0;
    guint turn = stretch.first;
    for (guint i = stretch.first + 1; i < stretch.end; i++) {
        CaromVec top = point_at(self, turn);
        double onward = heading * (point_at(self, i).y - top.y);
        if (onward < -prominence && heading > 0) {
            g_array_append_val(self->peaks, top);
            doubt = greater(doubt, fabs(point_at(self, turn - 1).x - top.x) / 2);
            doubt = greater(doubt, fabs(point_at(self, turn + 1).x - top.x) / 2);
        }
        if (onward > 0 || onward < -prominence) {
            heading = onward > 0 ? heading : -heading;
            turn = i;
        }
    }
    return doubt;
}

static char *finding(const char *name, const char *value, const char *unit)
{
    return g_strchomp(g_strdup_printf("%s %s %s", name, value, unit));
}

static void join_up(CaromScatter *self)
{
    find_stretches(self);
    double doubt = 0;
    for (guint i = 0; i < self->stretches->len; i++) {
        double own = find_peaks(self, g_array_index(self->stretches, CaromStretch, i));
        doubt = greater(doubt, own);
    }
    g_autoptr(GString) places = g_string_new(NULL);
    for (guint i = 0; i < MIN(self->peaks->len, MOST_LISTED_PEAKS); i++)
        g_string_append_printf(places, "%s%s", i > 0 ? "; " : "",
                               carom_number_rounded(g_array_index(self->peaks, CaromVec, i).x, 4).text);
    if (self->peaks->len > MOST_LISTED_PEAKS)
        g_string_append(places, "…");
    g_string_append_printf(places, " ± %s", carom_number_rounded(doubt, 2).text);
    if (self->peaks->len > 0)
        self->findings[0] =
            finding(ngettext("Peak at", "Peaks at", self->peaks->len), places->str, self->units[CAROM_X]);
    if (self->peaks->len == 1)
        self->findings[1] =
            finding(_("Height"), carom_number_rounded(g_array_index(self->peaks, CaromVec, 0).y, 4).text,
                    self->units[CAROM_Y]);
}

static void fit_line(CaromScatter *self, const char *gradient_unit)
{
    self->fit = carom_fit_line((const CaromVec *)(gconstpointer)self->points->data, self->points->len);
    if (!isfinite(self->fit.gradient)) {
        self->findings[0] = g_strdup(_("A line needs two different values across"));
        return;
    }
    CaromVec size = vec(0, 0);
    for (guint i = 0; i < self->points->len; i++)
        size = vec(greater(size.x, fabs(point_at(self, i).x)), greater(size.y, fabs(point_at(self, i).y)));
    /* A level line has no gradient to count figures from. */
    g_autofree char *gradient =
        carom_uncertain_text(self->fit.gradient, self->fit.gradient_error, 0.01 * size.y / size.x);
    g_autofree char *intercept = carom_uncertain_text(self->fit.intercept, self->fit.intercept_error, size.y);
    self->findings[0] = finding(_("Gradient"), gradient, gradient_unit);
    self->findings[1] = finding(_("Intercept"), intercept, self->units[CAROM_Y]);
}

static void add_point(CaromScatter *self, const CaromTrialPlot *plot, CaromTrial trial)
{
    CaromVec point = vec(transformed(trial.cells[plot->columns[CAROM_X]], plot->transforms[CAROM_X]),
                         transformed(trial.cells[plot->columns[CAROM_Y]], plot->transforms[CAROM_Y]));
    if (carom_range_holds(CAROM_ALLOWED_CELL, point.x) && carom_range_holds(CAROM_ALLOWED_CELL, point.y))
        g_array_append_val(self->points, point);
}

CaromScatter *carom_scatter_new(const CaromScene *scene, const CaromTrial *extra, guint extra_count)
{
    const CaromNotebook *notebook = scene->notebook;
    const CaromTrialPlot *plot = &notebook->plot;
    CaromScatter *self = g_new(CaromScatter, 1);
    *self = (CaromScatter){
        .line = plot->line,
        .points = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
        .stretches = g_array_new(FALSE, FALSE, sizeof(CaromStretch)),
        .peaks = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
        .fit = {NAN, NAN, NAN, NAN},
    };
    g_auto(GStrv) units = g_new0(char *, CAROM_AXES + 1);
    for (int axis = 0; axis < CAROM_AXES; axis++) {
        const CaromColumn *column = &notebook->columns[plot->columns[axis]];
        g_autofree char *name = carom_column_name(scene, column);
        CaromTransform transform = plot->transforms[axis];
        units[axis] = carom_column_unit(column);
        self->names[axis] = transformed_name(name, units[axis], transform);
        self->units[axis] = transform == CAROM_AS_IS
                                ? g_strdup(units[axis])
                                : carom_unit_product(units[axis], powers[transform], "", 0);
    }
    for (guint i = 0; i < notebook->trials->len; i++)
        add_point(self, plot, carom_notebook_trial(scene, i));
    for (guint i = 0; i < extra_count; i++)
        add_point(self, plot, extra[i]);

    g_autofree char *gradient_unit = carom_unit_product(units[CAROM_Y], powers[plot->transforms[CAROM_Y]],
                                                        units[CAROM_X], -powers[plot->transforms[CAROM_X]]);
    if (plot->line == CAROM_LINE_FIT && self->points->len > 0)
        fit_line(self, gradient_unit);
    if (plot->line == CAROM_LINE_JOIN)
        join_up(self);
    return self;
}

void carom_scatter_free(CaromScatter *scatter)
{
    for (int axis = 0; axis < CAROM_AXES; axis++) {
        g_free(scatter->names[axis]);
        g_free(scatter->units[axis]);
    }
    g_free(scatter->findings[0]);
    g_free(scatter->findings[1]);
    g_array_unref(scatter->points);
    g_array_unref(scatter->stretches);
    g_array_unref(scatter->peaks);
    g_free(scatter);
}
