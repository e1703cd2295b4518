/* Plays a run forward: again from its history where it has been before, and into its history where not. */
#include "lab/run/run-private.h"

#include "lab/history/footprints.h"
#include "lab/run/timeline.h"

/* A new curve is measured from this much work back: a second or two. */
#define BACKFILL_EFFORT 30000000

/* Forgetting moves all that is left, so a good part goes at a time. */
#define KEPT_SHARE 0.875

static CaromModel *without_unknown_velocities(const CaromModel *model, const CaromSecrets *secrets)
{
    CaromModel *copy = carom_model_copy(model);
    for (guint i = 0; i < carom_model_body_count(copy); i++)
        if (carom_secrets_hide_velocity(secrets, carom_body_serial(carom_model_body(copy, i))))
            carom_model_body(copy, i)->velocity = vec(0, 0);
    return copy;
}

/* The key to the arrows would tell a velocity that their scale was fitted to. */
static void fit_scales(CaromRun *run)
{
    const CaromSecrets *secrets = &run->scene->secrets;
    if (carom_secrets_hide_a_velocity(secrets)) {
        g_autoptr(CaromModel) first = without_unknown_velocities(run->scene->model, secrets);
        g_autoptr(CaromModel) present = without_unknown_velocities(carom_run_state(run), secrets);
        run->scales = carom_scales_refit(run->scales, first, present);
    } else {
        run->scales = carom_scales_refit(run->scales, run->scene->model, carom_run_state(run));
    }
    run->scaled_change = run->player.last_change;
}

static void keep_scales_useful(CaromRun *run)
{
    if (run->scaled_change != run->player.last_change ||
        (carom_scales_can_be_outgrown(carom_world_parts(run->player.world)) &&
         carom_scales_are_outgrown(run->scales, carom_run_state(run))))
        fit_scales(run);
}

void run_start(CaromRun *run, CaromWorld *world)
{
    player_clear(&run->player);
    player_clear(&run->scribe);
    history_clear(&run->history);
    recorder_clear(&run->recorder);
    run->player.world = world;
    run->player.pulling = run->holding = run->has_pulled = run->has_chosen_impact = FALSE;
    run->errand = ERRAND_NONE;
    run->lookout = (Lookout){0};
    run->scales = (CaromScales){0};
    fit_scales(run);
    history_init(&run->history, &run->player);
    recorder_init(&run->recorder, &run->display);
    recorder_attach(&run->recorder, world, TRUE, TRUE);
    recorder_sample(&run->recorder, CAROM_ROW_KEPT);
    carom_footprints_leave(run->recorder.footprints, carom_world_state(world), carom_world_time(world), NULL,
                           TRUE);
}

static void keep_under_cap(CaromRun *run)
{
    if (carom_run_history_size(run) <= run->history_cap || run->scribe.world)
        return;
    /* The recorder's share is taken to be spread evenly over time. */
    double rate = (double)recorder_size(&run->recorder) /
                  (run->history.head.time - history_start(&run->history) + 1e-9);
    while ((double)run->history.size + rate * (run->history.head.time - history_start(&run->history)) >
           KEPT_SHARE * (double)run->history_cap)
        if (!history_forget_oldest(&run->history))
            break;
    recorder_drop_before(&run->recorder, history_start(&run->history));
}

static gboolean has_reached(const Player *player, CaromMoment goal)
{
    CaromMoment moment = carom_world_moment(player->world);
    return moment.time >= goal.time && moment.step >= goal.step;
}

/* Plays through the history as far as the goal or the head. */
static gboolean replay(CaromRun *run, Player *player, CaromMoment goal, gint64 deadline)
{
    const History *history = &run->history;
    if (goal.time > history->head.time)
        goal = history->head;
    recorder_attach(&run->recorder, player->world, player == &run->scribe, FALSE);
    for (;;) {
        const Input *input = history_input_due(history, player, goal);
        CaromMoment stop = input ? input->moment : goal;
        if (!has_reached(player, stop)) {
            if (!recorder_advance(&run->recorder, stop, deadline))
                return FALSE;
        } else if (input) {
            recorder_apply(&run->recorder, player, input);
        } else {
            return TRUE;
        }
        if (g_get_monotonic_time() > deadline && !has_reached(player, goal))
            return FALSE;
    }
}

static gboolean play(CaromRun *run, CaromMoment goal, gint64 deadline)
{
    Player *player = &run->player;
    if (!history_is_at_head(&run->history, player) && !replay(run, player, goal, deadline))
        return FALSE;
    if (has_reached(player, goal))
        return TRUE;
    if (!run_measure_past(run, deadline))
        return FALSE;

    recorder_attach(&run->recorder, player->world, TRUE, TRUE);
    gboolean in_time = TRUE;
    while (in_time && !has_reached(player, goal)) {
        /* Copying a crowd may use up a whole slice, so it comes at the start of one. */
        if (history_keep_copy(&run->history, player) && g_get_monotonic_time() > deadline)
            break;
        in_time = recorder_advance(&run->recorder, goal, deadline) && g_get_monotonic_time() <= deadline;
        history_extend(&run->history, player);
        keep_under_cap(run);
    }
    recorder_sample(&run->recorder, CAROM_ROW_PASSING);
    return has_reached(player, goal);
}

gboolean run_play(CaromRun *run, CaromMoment goal, gint64 deadline)
{
    gboolean has_arrived = play(run, goal, deadline);
    keep_scales_useful(run);
    return has_arrived;
}

gboolean run_measure_past(CaromRun *run, gint64 deadline)
{
    if (!run->scribe.world)
        return TRUE;
    if (!replay(run, &run->scribe, (CaromMoment){INFINITY, 0}, deadline))
        return FALSE;
    recorder_sample(&run->recorder, CAROM_ROW_PASSING);
    player_clear(&run->scribe);
    return TRUE;
}

static void begin_measuring_past(CaromRun *run)
{
    double from = history_time_behind(&run->history, &run->player, BACKFILL_EFFORT);
    if (run->scribe.world)
        from = lesser(from, carom_world_time(run->scribe.world));
    player_clear(&run->scribe);
    history_rewind(&run->history, &run->scribe, (CaromMoment){nextafter(from, INFINITY), 0});
    carom_trace_drop_after(run->recorder.trace, nextafter(carom_world_time(run->scribe.world), -INFINITY));
    recorder_attach(&run->recorder, run->scribe.world, TRUE, FALSE);
    recorder_sample(&run->recorder, CAROM_ROW_KEPT);
}

void run_show(CaromRun *run, const CaromDisplay *arrangement)
{
    if (!carom_display_same_ruler(arrangement, &run->arrangement))
        run->occasions[CAROM_INSTRUMENT_RULER]++;
    if (!carom_display_same_protractor(arrangement, &run->arrangement))
        run->occasions[CAROM_INSTRUMENT_PROTRACTOR]++;
    run->display = run->arrangement = *arrangement;
    carom_secrets_censor(&run->scene->secrets, &run->display);
}

void carom_run_arrange(CaromRun *run, const CaromDisplay *arrangement)
{
    run_show(run, arrangement);
    if (recorder_follow_display(&run->recorder))
        begin_measuring_past(run);
}

static void start_new_future(CaromRun *run)
{
    CaromMoment moment = carom_world_moment(run->player.world);
    recorder_drop_after(&run->recorder, moment);
    run->has_chosen_impact &=
        run->chosen_impact.number <= run->recorder.forgotten_impacts + run->recorder.impacts->len;
    history_extend(&run->history, &run->player);
    if (run->scribe.world && carom_world_time(run->scribe.world) >= moment.time)
        begin_measuring_past(run);
}

static void apply(CaromRun *run, const Input *input)
{
    history_add_input(&run->history, &run->player, input);
    recorder_attach(&run->recorder, run->player.world, !run->scribe.world, TRUE);
    recorder_apply(&run->recorder, &run->player, input);
}

void run_input(CaromRun *run, Input input)
{
    run->errand = ERRAND_NONE;
    /* A soft impact was foreseen to its end, which this may change. */
    const CaromImpact *impact = &run->chosen_impact.impact;
    run->has_chosen_impact &=
        !(impact->duration > 0 && carom_run_time(run) < impact->time + impact->duration);
    if (!history_is_at_head(&run->history, &run->player)) {
        start_new_future(run);
        /* The hand that was being replayed has no future any more. */
        if (run->player.pulling)
            apply(run, &(Input){INPUT_LET_GO, .extras = run->player.extras});
    }
    apply(run, &input);
    history_extend(&run->history, &run->player);
    /* Such inputs fill the history even while the clock stands, and it can only be cut at a copy. */
    if (input.model)
        history_keep_copy(&run->history, &run->player);
    keep_under_cap(run);
    keep_scales_useful(run);
}
