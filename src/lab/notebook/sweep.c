#include "lab/notebook/sweep.h"

#include "lab/notebook/columns.h"
#include "lab/notebook/trial.h"
#include "lab/timeline.h"
#include "scene/notebook/changes.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

enum { WHOLE_SHARE = 1000000 };

struct CaromSweep {
    GBytes *source;
    guint step;
    CaromSettings sliders;
    guint ball_count;
    guint column_count;
    CaromColumn columns[CAROM_MOST_COLUMNS]; /* without their texts */
    CaromSweepPlan plan;

    CaromScene *scene; /* read when the work begins, since a large one takes a while */
    CaromRun *run;     /* of the trial in hand */
    gboolean has_settled;
    CaromTrial *trials;
    int done, share; /* atomic */
};

static gboolean check(const CaromScene *scene, const CaromNotebook *notebook, GError **error)
{
    const CaromSweepPlan *plan = &notebook->sweep;
    const CaromColumn *varied = &notebook->columns[plan->column];
    gboolean measures = FALSE;
    for (guint i = 0; i < notebook->column_count; i++) {
        const CaromColumn *column = &notebook->columns[i];
        measures |= carom_reading_has_probe(column->reading) && !column->is_lost &&
                    !carom_column_is_hidden(scene, column);
    }
    if (varied->reading != CAROM_READ_SETTING || varied->is_lost)
        return carom_notebook_refuse(error, _("A sweep needs a column with a setting to vary"));
    if (!measures)
        return carom_notebook_refuse(
            error,
            _("A sweep needs a column with a quantity to measure, such as an amplitude, that is not hidden"));
    if (isnan(plan->from) || isnan(plan->to) || plan->from == plan->to)
        return carom_notebook_refuse(error, _("A sweep needs two different values to go from and to"));
    return carom_scene_allows(scene, varied->setting, plan->from, error) &&
           carom_scene_allows(scene, varied->setting, plan->to, error);
}

CaromSweep *carom_sweep_new(const CaromRun *run, const CaromNotebook *notebook, GError **error)
{
    const CaromScene *scene = carom_run_scene(run);
    if (!check(scene, notebook, error))
        return NULL;
    CaromSweep *self = g_new(CaromSweep, 1);
    *self = (CaromSweep){
        .source = g_bytes_ref(scene->source),
        .step = scene->step,
        .sliders = carom_run_state(run)->settings,
        .ball_count = carom_run_state(run)->balls->len,
        .column_count = notebook->column_count,
        .plan = notebook->sweep,
        .trials = g_new(CaromTrial, notebook->sweep.points),
    };
    for (guint i = 0; i < notebook->column_count; i++) {
        self->columns[i] = notebook->columns[i];
        self->columns[i].label = self->columns[i].unit = NULL;
    }
    return self;
}

void carom_sweep_free(CaromSweep *sweep)
{
    g_bytes_unref(sweep->source);
    g_clear_pointer(&sweep->scene, carom_scene_free);
    g_clear_pointer(&sweep->run, carom_run_free);
    g_free(sweep->trials);
    g_free(sweep);
}

/* A third of the way from 0 to 0.9 is meant as 0.3, not as 0.30000000000000004. */
static double value_in_hand(const CaromSweep *self)
{
    const CaromSweepPlan *plan = &self->plan;
    double share = (double)self->done / (plan->points - 1);
    double value = plan->from * (1 - share) + plan->to * share;
    if (carom_setting_kind(self->columns[plan->column].setting.id).whole)
        return round(value);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return fabs(value) < 1e-14 * fabs(plan->from) && share < 1
               ? 0
               : g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.13g", value), NULL);
}

static gboolean begin_trial(CaromSweep *self, GError **error)
{
    CaromColumn *varied = &self->columns[self->plan.column];
    varied->given = value_in_hand(self);
    CaromScene *scene =
        carom_scene_with_setting(self->scene, &self->sliders, varied->setting, varied->given, error);
    if (!scene) {
        g_prefix_error(error, _("The sweep stopped at %s: "), carom_number_rounded(varied->given, 6).text);
        return FALSE;
    }
    scene->display.plot_count = 0;
    self->run = carom_run_new(scene);
    self->has_settled = FALSE;
    if (varied->setting.id == CAROM_SETTING_BALL_COUNT)
        carom_run_restart_with_count(self->run, (guint)varied->given);
    else if (scene->model->balls->len == self->scene->model->balls->len)
        carom_run_restart_with_count(self->run, self->ball_count);
    return TRUE;
}

/* Skipping forgets the past, which would otherwise be played again for the new curves. */
static void begin_measuring(CaromSweep *self)
{
    CaromDisplay display = *carom_run_display(self->run);
    display.plot_count = 0;
    for (guint i = 0, count = 0; i < self->column_count; i++) {
        const CaromColumn *column = &self->columns[i];
        if (!carom_reading_has_probe(column->reading) || column->is_lost ||
            column->probe.quantity == CAROM_TIME)
            continue;
        if (count++ % CAROM_MOST_CURVES == 0)
            display.plots[display.plot_count++] = (CaromPlot){CAROM_PLOT_CURVES, .across = {CAROM_TIME}};
        CaromPlot *plot = &display.plots[display.plot_count - 1];
        plot->curves[plot->curve_count++] = column->probe;
    }
    carom_run_skip_to(self->run, self->plan.settle);
    carom_run_set_display(self->run, &display);
    self->has_settled = TRUE;
}

static void end_trial(CaromSweep *self)
{
    CaromRange span = {self->plan.settle, self->plan.settle + self->plan.measure};
    CaromTrial trial = carom_trial_empty();
    for (guint i = 0; i < self->column_count; i++)
        if (carom_sweep_reads(&self->columns[i]))
            trial.cells[i] = carom_column_read(self->run, &self->columns[i], (CaromBench){&span}, NULL);
    self->trials[self->done] = trial;
    g_atomic_int_inc(&self->done);
    g_clear_pointer(&self->run, carom_run_free);
}

gboolean carom_sweep_work(CaromSweep *sweep, gint64 deadline, GError **error)
{
    const CaromSweepPlan *plan = &sweep->plan;
    if (!sweep->scene) {
        gsize length = 0;
        const char *text = g_bytes_get_data(sweep->source, &length);
        sweep->scene =
            carom_scene_parse(text, length, NULL, (CaromReadOptions){NULL, TRUE, sweep->step}, error);
    }
    while (sweep->scene && (guint)sweep->done < plan->points && (sweep->run || begin_trial(sweep, error))) {
        double end = plan->settle + plan->measure;
        /* Settling stops a hair short, to leave begin_measuring() something to skip. */
        gboolean reached =
            carom_run_advance(sweep->run, sweep->has_settled ? end : nextafter(plan->settle, 0), deadline);
        double trials = sweep->done + carom_run_time(sweep->run) / end;
        g_atomic_int_set(&sweep->share, (int)(WHOLE_SHARE * trials / plan->points));
        if (reached && sweep->has_settled)
            end_trial(sweep);
        else if (reached)
            begin_measuring(sweep);
        if (g_get_monotonic_time() >= deadline)
            return FALSE;
    }
    return TRUE;
}

double carom_sweep_share(const CaromSweep *sweep)
{
    return (double)g_atomic_int_get(&sweep->share) / WHOLE_SHARE;
}

const CaromTrial *carom_sweep_trials(const CaromSweep *sweep, guint *count)
{
    *count = (guint)g_atomic_int_get(&sweep->done);
    return sweep->trials;
}
