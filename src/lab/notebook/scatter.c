#include "lab/notebook/scatter.h"

#include "lab/notebook/columns.h"
#include "lab/notebook/figures.h"
#include "lab/notebook/repeats.h"
#include "lab/notebook/units.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>
#include <stdlib.h>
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

/* The uncertainty times the function's gradient; or, where that is nil or endless, the effect of all of it.
 */
static double transformed_error(double value, double error, CaromTransform transform)
{
    if (!(error > 0))
        return 0;
    double power = powers[transform];
    double carried = error * fabs(transform == CAROM_AS_LOG ? 1 / value : power * pow(value, power - 1));
    return lesser(value == 0 ? transformed(error, transform) : carried, CAROM_ALLOWED_UNCERTAINTY.most);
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

static void sort_across(CaromScatter *self)
{
    guint count = self->points->len;
    g_autofree CaromVec *pairs = g_new(CaromVec, 2 * (gsize)count);
    for (gsize i = 0; i < count; i++) {
        pairs[2 * i] = g_array_index(self->points, CaromVec, i);
        pairs[2 * i + 1] = g_array_index(self->errors, CaromVec, i);
    }
    qsort(pairs, count, 2 * sizeof(CaromVec), compare_across);
    for (gsize i = 0; i < count; i++) {
        g_array_index(self->points, CaromVec, i) = pairs[2 * i];
        g_array_index(self->errors, CaromVec, i) = pairs[2 * i + 1];
    }
}

static void find_stretches(CaromScatter *self)
{
    for (guint first = 0; first + 1 < self->points->len;) {
        double way = point_at(self, first + 1).x - point_at(self, first).x;
        guint end = first + 1;
        while (end < self->points->len && way * (point_at(self, end).x - point_at(self, end - 1).x) > 0)
            end++;
        if (end - first >= SHORTEST_SWEEP)
            g_array_append_vals(self->stretches, &(CaromPointRun){first, end}, 1);
        first = end - first >= SHORTEST_SWEEP ? end : first + 1;
    }
    if (self->stretches->len == 0 && self->points->len > 0) {
        sort_across(self);
        g_array_append_vals(self->stretches, &(CaromPointRun){0, self->points->len}, 1);
    }
}

/* Returns half the widest gap beside any peak, which is how far its true top may lie from it. */
static double find_peaks(CaromScatter *self, CaromPointRun stretch)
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
        double own = find_peaks(self, g_array_index(self->stretches, CaromPointRun, i));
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

/* Takes the text. */
static void add_finding(CaromScatter *self, CaromScatterKey key, char *text)
{
    guint count = g_strv_length(self->findings);
    self->findings[count] = text;
    self->keys[count] = key;
}

static const CaromVec *vectors_of(const GArray *array)
{
    return (const CaromVec *)(gconstpointer)array->data;
}

static void find_bounds(CaromScatter *self, const char *unit, double scale)
{
    self->has_boxes = TRUE;
    CaromBoundsOutcome outcome =
        carom_fit_bounds(vectors_of(self->points), vectors_of(self->errors), self->points->len, self->bounds);
    if (outcome != CAROM_BOUNDS_FOUND) {
        add_finding(self, CAROM_KEY_NONE,
                    g_strdup(outcome == CAROM_BOUNDS_MISSED
                                 ? _("No straight line passes through all the bars")
                                 : _("The bars are too wide to limit the gradient")));
        return;
    }
    g_autofree char *steepest =
        carom_warranted_text(self->bounds[0].gradient, self->fit.gradient_error, scale);
    g_autofree char *shallowest =
        carom_warranted_text(self->bounds[1].gradient, self->fit.gradient_error, scale);
    add_finding(self, CAROM_KEY_STEEPEST, finding(_("Steepest"), steepest, unit));
    add_finding(self, CAROM_KEY_SHALLOWEST, finding(_("Shallowest"), shallowest, unit));
}

static void fit_line(CaromScatter *self, const char *gradient_unit, gboolean wants_bounds)
{
    guint count = self->points->len;
    guint barred = 0;
    CaromVec size = vec(0, 0);
    for (guint i = 0; i < count; i++) {
        barred += vectors_of(self->errors)[i].x > 0 || vectors_of(self->errors)[i].y > 0 ? 1 : 0;
        size = vec(greater(size.x, fabs(point_at(self, i).x)), greater(size.y, fabs(point_at(self, i).y)));
    }
    if (barred == count)
        self->fit = carom_fit_weighted(vectors_of(self->points), vectors_of(self->errors), count);
    gboolean is_weighted = isfinite(self->fit.gradient);
    if (!is_weighted)
        self->fit = carom_fit_line(vectors_of(self->points), count);
    if (!isfinite(self->fit.gradient)) {
        self->findings[0] = g_strdup(_("A line needs two different values across"));
        return;
    }
    /* A level line has no gradient to count figures from. */
    double scale = 0.01 * size.y / size.x;
    g_autofree char *gradient = carom_uncertain_text(self->fit.gradient, self->fit.gradient_error, scale);
    g_autofree char *intercept = carom_uncertain_text(self->fit.intercept, self->fit.intercept_error, size.y);
    self->findings[0] = finding(_("Gradient"), gradient, gradient_unit);
    self->findings[1] = finding(_("Intercept"), intercept, self->units[CAROM_Y]);
    if (wants_bounds && barred == count)
        find_bounds(self, gradient_unit, scale);
    else if (wants_bounds)
        add_finding(self, CAROM_KEY_NONE, g_strdup(_("The steepest line needs a bar on every point")));
    if (barred > 0 && !is_weighted)
        add_finding(self, CAROM_KEY_NONE, g_strdup(_("The fit is not weighted")));
}

static gboolean add_point(GArray *points, const CaromTrialPlot *plot, const CaromTrial *trial)
{
    CaromVec point = vec(transformed(trial->cells[plot->columns[CAROM_X]], plot->transforms[CAROM_X]),
                         transformed(trial->cells[plot->columns[CAROM_Y]], plot->transforms[CAROM_Y]));
    gboolean is_sound =
        carom_range_holds(CAROM_ALLOWED_CELL, point.x) && carom_range_holds(CAROM_ALLOWED_CELL, point.y);
    if (is_sound)
        g_array_append_val(points, point);
    return is_sound;
}

static double error_along(const CaromTrialPlot *plot, const CaromTrial *trial, CaromAxis axis)
{
    guint column = plot->columns[axis];
    return transformed_error(trial->cells[column], trial->uncertainties[column], plot->transforms[axis]);
}

static void add_points(CaromScatter *self, const CaromTrialPlot *plot, const CaromRepeats *repeats)
{
    for (guint i = 0; i < repeats->sets->len; i++) {
        const CaromTrial *mean = &g_array_index(repeats->sets, CaromRepeatSet, i).mean;
        CaromVec error = vec(error_along(plot, mean, CAROM_X), error_along(plot, mean, CAROM_Y));
        if (add_point(self->points, plot, mean))
            g_array_append_val(self->errors, error);
    }
    for (guint i = 0; i < repeats->trials->len; i++)
        if (g_array_index(repeats->trials, CaromTrial, i).is_set_aside)
            add_point(self->aside, plot, &g_array_index(repeats->trials, CaromTrial, i));
}

CaromScatter *carom_scatter_new(const CaromScene *scene, const CaromTrial *extra, guint extra_count)
{
    const CaromNotebook *notebook = scene->notebook;
    const CaromTrialPlot *plot = &notebook->plot;
    CaromScatter *self = g_new(CaromScatter, 1);
    *self = (CaromScatter){
        .line = plot->line,
        .points = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
        .errors = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
        .aside = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
        .stretches = g_array_new(FALSE, FALSE, sizeof(CaromPointRun)),
        .peaks = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
        .fit = {NAN, NAN, NAN, NAN},
        .bounds = {{NAN, NAN, NAN, NAN}, {NAN, NAN, NAN, NAN}},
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
    g_autoptr(CaromRepeats) repeats = carom_repeats_new(scene, extra, extra_count);
    add_points(self, plot, repeats);

    g_autofree char *gradient_unit = carom_unit_product(units[CAROM_Y], powers[plot->transforms[CAROM_Y]],
                                                        units[CAROM_X], -powers[plot->transforms[CAROM_X]]);
    if (plot->line == CAROM_LINE_FIT && self->points->len > 0)
        fit_line(self, gradient_unit, plot->has_bounds);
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
    for (char **text = scatter->findings; *text; text++)
        g_free(*text);
    g_array_unref(scatter->errors);
    g_array_unref(scatter->aside);
    g_array_unref(scatter->points);
    g_array_unref(scatter->stretches);
    g_array_unref(scatter->peaks);
    g_free(scatter);
}
