#include "lab/notebook/sweep.h"

#include "lab/notebook/columns.h"
#include "lab/notebook/trial.h"
#include "lab/run/timeline.h"

#include "scene/edit/sliders.h"
#include "scene/read/parse.h"
#include "scene/settings.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

enum { WHOLE_SHARE = 1000000 };

/* Each trial has errors of its own, which no run by hand will have had. */
enum { SWEEP_OCCASIONS = 1 << 30 };

struct CaromSweep {
    CaromSceneSource *source;
    CaromReadOptions options;
    CaromSliders sliders;
    guint column_count;
    CaromColumn columns[CAROM_MOST_COLUMNS]; /* without their texts */
    CaromSweepPlan plan;
    CaromUntil until;

    CaromScene *scene; /* read when the work begins, since a large one takes a while */
    CaromRun *run;     /* of the trial in hand */
    gboolean has_settled;
    CaromTrial *trials;
    gboolean *ran_out;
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
        return carom_refuse(error, _("A sweep needs a column with a setting to vary"));
    if (!measures)
        return carom_refuse(
            error,
            _("A sweep needs a column with a quantity to measure, such as an amplitude, that is not hidden"));
    if (isnan(plan->from) || isnan(plan->to) || plan->from == plan->to)
        return carom_refuse(error, _("A sweep needs two different values to go from and to"));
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
        .source = carom_scene_source_ref(scene->source),
        .options = carom_scene_options(scene),
        .sliders = carom_run_sliders(run),
        .column_count = notebook->column_count,
        .plan = notebook->sweep,
        .trials = g_new(CaromTrial, notebook->sweep.points),
        .ran_out = g_new(gboolean, notebook->sweep.points),
    };
    for (guint i = 0; i < notebook->column_count; i++) {
        self->columns[i] = notebook->columns[i];
        self->columns[i].label = self->columns[i].unit = NULL;
    }
    return self;
}

void carom_sweep_free(CaromSweep *sweep)
{
    carom_scene_source_unref(sweep->source);
    g_clear_pointer(&sweep->scene, carom_scene_free);
    g_clear_pointer(&sweep->run, carom_run_free);
    g_free(sweep->trials);
    g_free(sweep->ran_out);
    g_free(sweep);
}

void carom_sweep_end_at(CaromSweep *sweep, const CaromUntil *until)
{
    sweep->until = *until;
}

gboolean carom_sweep_ran_out(const CaromSweep *sweep, guint trial)
{
    return sweep->ran_out[trial];
}

/* A third of the way from 0 to 0.9 is meant as 0.3, not as 0.30000000000000004. */
static double value_in_hand(const CaromSweep *self)
{
    const CaromSweepPlan *plan = &self->plan;
    double share = (double)self->done / (plan->points - 1);
    double value = plan->from * (1 - share) + plan->to * share;
    if (self->columns[plan->column].setting.property->type == CAROM_TYPE_WHOLE)
        return round(value);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return fabs(value) < 1e-14 * fabs(plan->from) && share < 1
               ? 0
               : g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.13g", value), NULL);
}

static gboolean begin_trial(CaromSweep *self, GError **error)
{
    const CaromColumn *varied = &self->columns[self->plan.column];
    double value = value_in_hand(self);
    CaromSliders sliders = self->sliders;
    CaromScene *scene = carom_scene_set(self->scene, &sliders, varied->setting, value, error);
    if (!scene) {
        g_prefix_error(error, _("The sweep stopped at %s: "), carom_number_plain(value, 6).text);
        return FALSE;
    }
    scene->sliders = sliders;
    scene->display.plot_count = 0;
    scene->display.has_chosen = FALSE;
    self->run = carom_run_new(scene);
    carom_run_pass_occasions(self->run, CAROM_INSTRUMENT_GATE, SWEEP_OCCASIONS + (guint64)self->done);
    self->has_settled = FALSE;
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
    carom_run_arrange(self->run, &display);
    self->has_settled = TRUE;
}

static void end_trial(CaromSweep *self, gboolean has_stopped)
{
    carom_run_catch_up(self->run, CAROM_NO_DEADLINE);
    CaromRange span = {self->plan.settle, carom_run_time(self->run)};
    CaromTrial trial = carom_trial_empty();
    for (guint i = 0; i < self->column_count; i++) {
        if (!carom_sweep_reads(&self->columns[i]))
            continue;
        CaromMeasurement reading =
            carom_column_measure(self->run, &self->columns[i], (CaromBench){&span}, NULL);
        trial.cells[i] = reading.value;
        trial.uncertainties[i] = reading.uncertainty;
    }
    /* What is worked out may read back in another form, as 270° does. */
    if (self->columns[self->plan.column].setting.property->home == CAROM_WORKED_OUT)
        trial.cells[self->plan.column] = value_in_hand(self);
    self->trials[self->done] = trial;
    self->ran_out[self->done] = self->until.kind != CAROM_UNTIL_NOTHING && !has_stopped;
    g_atomic_int_inc(&self->done);
    g_clear_pointer(&self->run, carom_run_free);
}

gboolean carom_sweep_work(CaromSweep *sweep, gint64 deadline, GError **error)
{
    const CaromSweepPlan *plan = &sweep->plan;
    if (!sweep->scene)
        sweep->scene = carom_scene_read_again(sweep->source, sweep->options);
    while ((guint)sweep->done < plan->points && (sweep->run || begin_trial(sweep, error))) {
        double end = plan->settle + plan->measure;
        /* Settling stops a hair short, to leave begin_measuring() something to skip. */
        double goal = sweep->has_settled ? end : nextafter(plan->settle, 0);
        const CaromUntil *until = sweep->has_settled ? &sweep->until : &(CaromUntil){CAROM_UNTIL_NOTHING};
        gboolean has_stopped = carom_run_advance_until(sweep->run, until, goal, deadline);
        gboolean reached =
            has_stopped || (carom_run_time(sweep->run) >= goal && !carom_run_is_busy(sweep->run));
        double trials = sweep->done + carom_run_time(sweep->run) / end;
        g_atomic_int_set(&sweep->share, (int)(WHOLE_SHARE * trials / plan->points));
        if (reached && sweep->has_settled)
            end_trial(sweep, has_stopped);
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
