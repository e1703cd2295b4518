/* Moves the clock about in a run's history: to a time, or to an impact. */
#include "lab/run/run-private.h"

#include "lab/history/sources.h"
#include "lab/run/timeline.h"
#include "physics/readouts/foresight.h"
#include "scene/items.h"

/* A search for an impact looks at what has turned up after each stretch of this length. */
#define SEARCH_STRIDE 0.05 /* s */

/* Of a kept run: some megabytes a curve. */
enum { MOST_KEPT_ROWS = 200000 };

CaromRange carom_run_recorded(const CaromRun *run)
{
    return (CaromRange){history_start(&run->history), run->history.head.time};
}

gboolean carom_run_is_replaying(const CaromRun *run)
{
    return !history_is_at_head(&run->history, &run->player);
}

void carom_run_cap_history(CaromRun *run, gsize bytes)
{
    run->history_cap = bytes;
}

const CaromTrace *carom_run_trace(const CaromRun *run)
{
    return run->recorder.trace;
}

const GArray *carom_run_footprints(const CaromRun *run)
{
    return run->recorder.footprints;
}

const GArray *carom_run_impact_marks(const CaromRun *run)
{
    return run->recorder.impacts;
}

const GArray *carom_run_crossings(const CaromRun *run)
{
    return run->recorder.crossings;
}

const CaromCrossing *carom_run_last_crossing(const CaromRun *run, guint gate)
{
    return carom_crossings_last(run->recorder.crossings, gate, carom_run_time(run));
}

static void set_out(CaromRun *run, Errand errand, CaromMoment goal)
{
    carom_run_release(run);
    run->errand = errand;
    run->goal = goal;
    history_rewind(&run->history, &run->player, goal);
}

void carom_run_seek(CaromRun *run, double time)
{
    CaromRange recorded = carom_run_recorded(run);
    set_out(run, ERRAND_SEEK,
            time >= recorded.most ? run->history.head : (CaromMoment){greater(time, recorded.least), 0});
}

void carom_run_head_for(CaromRun *run, double time)
{
    run_catch_held_ball(run);
    run->errand = ERRAND_SEEK;
    run->goal = (CaromMoment){time, 0};
}

/* Impacts are numbered from the start of the run, though the first may be forgotten. */
static const CaromImpactMark *impact_mark(const CaromRun *run, guint64 index)
{
    guint64 place = index - run->recorder.forgotten_impacts;
    return place < run->recorder.impacts->len ? &g_array_index(run->recorder.impacts, CaromImpactMark, place)
                                              : NULL;
}

static guint64 first_impact_from(const CaromRun *run, guint64 step)
{
    return run->recorder.forgotten_impacts + recorder_impact_from(&run->recorder, step);
}

const CaromChosenImpact *carom_run_chosen_impact(const CaromRun *run)
{
    return run->has_chosen_impact ? &run->chosen_impact : NULL;
}

gboolean carom_run_is_at_chosen_impact(const CaromRun *run)
{
    const CaromImpactMark *mark =
        run->has_chosen_impact ? impact_mark(run, run->chosen_impact.number - 1) : NULL;
    CaromMoment moment = carom_world_moment(run->player.world);
    return mark && mark->moment.step == moment.step && mark->moment.time <= moment.time;
}

CaromImpactPhase carom_run_impact_phase(const CaromRun *run)
{
    const CaromImpact *impact = &run->chosen_impact.impact;
    const CaromImpactMark *mark = impact_mark(run, run->chosen_impact.number - 1);
    CaromMoment moment = carom_world_moment(run->player.world);
    if (mark && moment.step <= mark->moment.step)
        return CAROM_IMPACT_AHEAD;
    return moment.time < impact->time + impact->duration ? CAROM_IMPACT_UNDER_WAY : CAROM_IMPACT_OVER;
}

static guint64 first_impact_ahead(const CaromRun *run)
{
    return carom_run_is_at_chosen_impact(run)
               ? run->chosen_impact.number
               : first_impact_from(run, carom_world_moment(run->player.world).step);
}

/* Moves `index` on to the first impact that counts, and returns it; or NULL, at the end of those known. */
static const CaromImpactMark *find_impact(const CaromRun *run, guint64 *index, gboolean forwards)
{
    const CaromDisplay *display = &run->display;
    gboolean any = !display->has_chosen || carom_world_ball_count(run->player.world) <= CAROM_TRAILED_BALLS;
    for (;; *index = forwards ? *index + 1 : *index - 1) {
        const CaromImpactMark *mark = impact_mark(run, *index);
        if (!mark || any || mark->ball == display->chosen || mark->other == display->chosen)
            return mark;
    }
}

static gboolean seek_impact_from(CaromRun *run, guint64 *index, gboolean forwards)
{
    const CaromImpactMark *mark = find_impact(run, index, forwards);
    if (mark) {
        run->goal_impact = *index;
        set_out(run, ERRAND_SEEK_IMPACT, mark->moment);
    }
    return mark != NULL;
}

void carom_run_seek_impact(CaromRun *run, gboolean forwards)
{
    carom_run_release(run);
    guint64 index = first_impact_ahead(run);
    if (!forwards)
        index -= carom_run_is_at_chosen_impact(run) ? 2 : 1;
    if (seek_impact_from(run, &index, forwards) || !forwards)
        return;
    run->errand = ERRAND_FIND_IMPACT;
    run->goal = carom_world_moment(run->player.world);
    run->goal_impact = index;
}

static void choose_impact(CaromRun *run)
{
    CaromChosenImpact *chosen = &run->chosen_impact;
    guint skip = (guint)(run->goal_impact - first_impact_from(run, run->goal.step));
    run->has_chosen_impact = carom_world_foresee_impact(run->player.world, skip, &chosen->impact);
    chosen->number = run->goal_impact + 1;
    const CaromModel *model = carom_run_state(run);
    chosen->other = carom_impact_other(model, &chosen->impact);
    for (int i = 0; run->has_chosen_impact && i < 2; i++) {
        guint index = 0;
        carom_model_find_body(model, i == 0 ? chosen->impact.ball : chosen->impact.other, &index);
        chosen->balls[i] = *carom_model_body(model, index);
    }
    CaromVec apart = vec_sub(chosen->balls[1].position, chosen->balls[0].position);
    chosen->balls[1].position =
        vec_add(chosen->balls[0].position, carom_settings_shortest(&model->settings, apart));
}

static gboolean search_further(CaromRun *run, gint64 deadline)
{
    gboolean in_time = run_play(run, (CaromMoment){carom_run_time(run) + SEARCH_STRIDE, 0}, deadline);
    run->goal_impact = MAX(run->goal_impact, run->recorder.forgotten_impacts);
    if (!seek_impact_from(run, &run->goal_impact, TRUE) &&
        carom_run_time(run) > run->goal.time + CAROM_IMPACT_SEARCH)
        set_out(run, ERRAND_SEEK, run->goal);
    return in_time;
}

gboolean carom_run_is_busy(const CaromRun *run)
{
    return run->errand != ERRAND_NONE || run->scribe.world;
}

gboolean carom_run_catch_up(CaromRun *run, gint64 deadline)
{
    while (run->errand == ERRAND_FIND_IMPACT)
        if (!search_further(run, deadline))
            return FALSE;
    if (run->errand != ERRAND_NONE && !run_play(run, run->goal, deadline))
        return FALSE;
    if (run->errand == ERRAND_SEEK_IMPACT)
        choose_impact(run);

    run->errand = ERRAND_NONE;
    return run_measure_past(run, deadline);
}

gboolean carom_run_advance(CaromRun *run, double time, gint64 deadline)
{
    if (!carom_run_catch_up(run, deadline))
        return FALSE;
    if (run_catch_held_ball(run) && g_get_monotonic_time() > deadline)
        return FALSE;
    return run_play(run, (CaromMoment){time, 0}, deadline);
}

gboolean carom_run_advance_to_impact(CaromRun *run, double time, gint64 deadline)
{
    if (!carom_run_catch_up(run, deadline))
        return FALSE;
    guint64 index = first_impact_ahead(run);
    carom_run_advance(run, time, deadline);
    index = MAX(index, run->recorder.forgotten_impacts);
    const CaromImpactMark *mark = find_impact(run, &index, TRUE);
    if (!mark || mark->moment.step >= carom_world_moment(run->player.world).step)
        return FALSE;
    seek_impact_from(run, &index, TRUE);
    carom_run_catch_up(run, deadline);
    return TRUE;
}

/* A search holds only for the same goal, and while the clock has not been moved by anything else. */
static void resume_lookout(CaromRun *run, const CaromUntil *until)
{
    const Lookout *last = &run->lookout;
    if (last->time != carom_run_time(run) || last->until.kind != until->kind ||
        last->until.value != until->value || !carom_probe_equal(last->until.probe, until->probe))
        run->lookout = (Lookout){*until, .time = carom_run_time(run)};
}

gboolean carom_run_advance_until(CaromRun *run, const CaromUntil *until, double time, gint64 deadline)
{
    if (until->kind == CAROM_UNTIL_IMPACT)
        return carom_run_advance_to_impact(run, time, deadline);
    if (until->kind == CAROM_UNTIL_NOTHING || carom_secrets_hide(&run->scene->secrets, until->probe)) {
        carom_run_advance(run, time, deadline);
        return FALSE;
    }
    /* This also makes any change that is due, which the copies that are searched would not know of. */
    if (!carom_run_advance(run, carom_run_time(run), deadline))
        return FALSE;
    resume_lookout(run, until);
    Lookout *lookout = &run->lookout;
    gboolean has_found = FALSE;
    for (gboolean in_time = TRUE; in_time && !has_found && carom_run_time(run) < time;) {
        double stop = lesser(time, history_next_input_time(&run->history, &run->player));
        has_found = carom_until_search(until, &lookout->search, run->scales, run->player.world, &stop);
        run_play(run, (CaromMoment){stop, 0}, CAROM_NO_DEADLINE);
        lookout->time = carom_run_time(run);
        in_time = g_get_monotonic_time() <= deadline;
    }
    return has_found;
}

void carom_run_keep(CaromRun *run)
{
    const CaromTrace *trace = run->recorder.trace;
    if (run->kept->len == CAROM_MOST_KEPT)
        g_ptr_array_remove_index(run->kept, 0);
    g_ptr_array_add(run->kept, carom_trace_excerpt(trace, 0, MIN(carom_trace_length(trace), MOST_KEPT_ROWS)));
}

void carom_run_forget_kept(CaromRun *run)
{
    g_ptr_array_set_size(run->kept, 0);
}

const GPtrArray *carom_run_kept(const CaromRun *run)
{
    return run->kept;
}

gsize carom_run_history_size(const CaromRun *run)
{
    return run->history.size + recorder_size(&run->recorder);
}

void carom_run_skip_to(CaromRun *run, double time)
{
    if (time <= carom_run_time(run))
        return;
    CaromWorld *world = carom_world_copy(run->player.world);
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    run_start(run, world);
}
