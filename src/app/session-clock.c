/* The session's clock: it plays, steps and seeks, never for long enough to hold up the window. */
#include "app/session-private.h"

#include "lab/history/search.h"
#include "scene/edit/sliders.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

enum { TIMER_INTERVAL = 7 }; /* ms: one least budget, so that a backlog gets all the spare time */

/* In microseconds of real time. */
#define LEAST_BUDGET 7000
#define MOST_BUDGET 20000
#define FEW_BALLS_BUDGET 80000 /* for a step or a seek, which then ends at once even on a busy computer */
#define LONGEST_BACKLOG 100000 /* more than this is dropped, and the clock runs slow */
#define WORRYING_BACKLOG 50000
#define FRAMES_STOPPED 100000 /* the window is hidden */
#define LONGEST_STARVING 200000
#define NOTICEABLE_WAIT 250000
#define PACE_WINDOW 500000

#define NOTICEABLY_SLOW 0.9
#define FRAME_TIME 0.02 /* s: a single step at normal speed */
#define LEAST_STEPS_IN_SPAN 40

static void restart_pace(Clock *clock)
{
    clock->pace_start = g_get_monotonic_time();
    clock->pace_progress = 0;
    g_clear_pointer(&clock->slow_note, g_free);
}

static void measure_pace(Clock *clock, double progress, double speed)
{
    clock->pace_progress += progress;
    gint64 elapsed = g_get_monotonic_time() - clock->pace_start;
    if (elapsed < PACE_WINDOW)
        return;
    double pace = clock->pace_progress / ((double)elapsed / G_USEC_PER_SEC);
    gboolean is_behind = g_get_monotonic_time() - clock->caught_up_to > WORRYING_BACKLOG;
    restart_pace(clock);
    if (is_behind && pace < NOTICEABLY_SLOW * speed)
        clock->slow_note = g_strdup_printf(_("Slowed to %s×"), carom_number_rounded(pace, 2).text);
}

const char *carom_session_clock_note(const CaromSession *self)
{
    const Clock *clock = &self->clock;
    if (clock->busy_since == 0 || g_get_monotonic_time() - clock->busy_since < NOTICEABLE_WAIT)
        return clock->slow_note;
    return clock->seeking == SEEKING_IMPACT    ? _("Looking for an impact…")
           : clock->seeking != SEEKING_NOTHING ? _("Winding…")
                                               : _("Measuring the past…");
}

/* When a crowd is slow to draw, the physics gets as long as the drawing took. One long wait does not count.
 */
static gint64 next_deadline(Clock *clock)
{
    gint64 now = g_get_monotonic_time();
    gint64 wait = now - clock->last_worked;
    gint64 usual_wait = MIN(wait, clock->last_wait);
    clock->last_wait = wait;
    return now + CLAMP(usual_wait, LEAST_BUDGET, MOST_BUDGET);
}

/* What a command leaves undone by then is left to the timer. */
static gint64 command_deadline(const CaromSession *self)
{
    gboolean is_crowd = carom_run_sliders(self->run).ball_count > CAROM_FEW_BALLS;
    return g_get_monotonic_time() + (is_crowd ? LEAST_BUDGET : FEW_BALLS_BUDGET);
}

static void show(CaromSession *self)
{
    self->clock.last_shown = g_get_monotonic_time();
    carom_session_moved(self);
}

/* The states on the way to a goal are not shown, unless the way is long. */
static void work_off(CaromSession *self, gint64 deadline)
{
    Clock *clock = &self->clock;
    clock_attend(self);
    gboolean is_done = carom_run_catch_up(self->run, deadline);
    clock->caught_up_to = clock->last_worked = g_get_monotonic_time();
    restart_pace(clock);
    if (is_done) {
        if (clock->seeking == SEEKING_IMPACT && !carom_run_is_at_chosen_impact(self->run))
            carom_session_tell(self, _("No impact comes in the next 20 seconds"));
        clock->seeking = SEEKING_NOTHING;
        carom_session_changed(self);
    } else if (clock->last_worked - MAX(clock->busy_since, clock->last_shown) > NOTICEABLE_WAIT) {
        show(self);
    }
}

/* A lesson's step stops the clock, so that the graph that is to be measured does not scroll away. */
static double next_pause_of_step(const CaromSession *self)
{
    const CaromScene *scene = carom_session_scene(self);
    double pause = scene->step > 0 ? scene->lesson->steps[scene->step - 1].pause_time : 0;
    return pause > carom_run_time(self->run) ? pause : INFINITY;
}

static void play(CaromSession *self)
{
    Clock *clock = &self->clock;
    gint64 now = g_get_monotonic_time();
    clock->caught_up_to = MAX(clock->caught_up_to, now - LONGEST_BACKLOG);
    double start = carom_run_time(self->run);
    double goal = start + self->speed * (double)(now - clock->caught_up_to) / G_USEC_PER_SEC;
    CaromSliders before = carom_run_sliders(self->run);
    CaromUntil until = carom_session_until(self);
    double pause = next_pause_of_step(self);
    if (carom_run_advance_until(self->run, &until, lesser(goal, pause), next_deadline(clock)) ||
        carom_run_time(self->run) >= pause) {
        g_object_set(self, "playing", FALSE, NULL);
        return;
    }
    clock->last_worked = g_get_monotonic_time();
    double progress = carom_run_time(self->run) - start;
    clock->caught_up_to += llround(progress / self->speed * G_USEC_PER_SEC);
    measure_pace(clock, progress, self->speed);
    /* A change may have been replayed. */
    CaromSliders after = carom_run_sliders(self->run);
    if (!carom_sliders_equal(&before, &after))
        carom_session_changed(self);
}

static void play_and_show(CaromSession *self)
{
    if (!self->flags[PROP_PLAYING] || carom_run_is_busy(self->run))
        return;
    play(self);
    show(self);
}

void carom_session_catch_up(CaromSession *self)
{
    self->clock.last_frame = g_get_monotonic_time();
    /* Slow frames back to back starve all that waits for idleness, a screen reader included; so one is left
     * out. */
    if (self->clock.last_frame - self->clock.last_idle < LONGEST_STARVING)
        play_and_show(self);
}

/* Frames drive the clock. The timer only takes what they leave: a busy run, a backlog, or a hidden window. */
static gboolean on_timer(gpointer data)
{
    CaromSession *self = data;
    Clock *clock = &self->clock;
    gint64 now = clock->last_idle = g_get_monotonic_time();
    if (clock->busy_since != 0)
        work_off(self, next_deadline(clock));
    else if (now - clock->last_frame > FRAMES_STOPPED && now - clock->last_shown > FRAMES_STOPPED)
        play_and_show(self);
    else if (now - clock->caught_up_to > WORRYING_BACKLOG && self->flags[PROP_PLAYING])
        play(self);
    return G_SOURCE_CONTINUE;
}

/* At idle priority the timer cannot starve painting. */
void clock_attend(CaromSession *self)
{
    Clock *clock = &self->clock;
    if (!carom_run_is_busy(self->run)) {
        clock->busy_since = 0;
        clock->seeking = SEEKING_NOTHING;
    } else if (clock->busy_since == 0) {
        clock->busy_since = g_get_monotonic_time();
    }
    if (!self->flags[PROP_PLAYING] && clock->busy_since == 0)
        g_clear_handle_id(&clock->timer, g_source_remove);
    else if (!clock->timer)
        clock->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TIMER_INTERVAL, on_timer, self, NULL);
}

void clock_restart(CaromSession *self)
{
    restart_pace(&self->clock);
    self->clock.caught_up_to = self->clock.last_idle = g_get_monotonic_time();
    clock_attend(self);
}

void clock_clear(Clock *clock)
{
    g_clear_handle_id(&clock->timer, g_source_remove);
    g_clear_pointer(&clock->slow_note, g_free);
}

double carom_session_time(const CaromSession *self)
{
    return self->clock.seeking == SEEKING_TIME ? self->clock.goal : carom_run_time(self->run);
}

double carom_session_step_time(const CaromSession *self)
{
    return lesser(FRAME_TIME * self->speed, carom_run_display(self->run)->span / LEAST_STEPS_IN_SPAN);
}

void carom_session_seek(CaromSession *self, double time)
{
    g_object_set(self, "playing", FALSE, NULL);
    gint64 deadline = command_deadline(self);
    CaromRange recorded = carom_run_recorded(self->run);
    carom_run_seek(self->run, time);
    self->clock.seeking = SEEKING_TIME;
    self->clock.goal = clamped(time, recorded.least, recorded.most);
    work_off(self, deadline);
}

void carom_session_step(CaromSession *self, gboolean forwards)
{
    if (!carom_session_ask_to_run(self))
        return;
    double time = carom_session_time(self) + (forwards ? 1 : -1) * carom_session_step_time(self);
    if (!forwards || self->clock.seeking == SEEKING_TIME) {
        carom_session_seek(self, time);
        return;
    }
    g_object_set(self, "playing", FALSE, NULL);
    /* Steps that come faster than they can be taken do not pile up. */
    if (self->clock.seeking == SEEKING_STEP)
        return;
    gint64 deadline = command_deadline(self);
    carom_run_head_for(self->run, time);
    self->clock.seeking = SEEKING_STEP;
    work_off(self, deadline);
}

void carom_session_seek_impact(CaromSession *self, gboolean forwards)
{
    g_object_set(self, "playing", FALSE, NULL);
    /* On the way to a goal, the run is not where the user counts from. */
    if (self->clock.seeking != SEEKING_NOTHING || !carom_session_ask_to_run(self))
        return;
    carom_run_seek_impact(self->run, forwards);
    if (!carom_run_is_busy(self->run)) {
        carom_session_tell(self, _("There is no earlier impact"));
        return;
    }
    self->clock.seeking = forwards ? SEEKING_IMPACT : SEEKING_TIME;
    self->clock.goal = carom_run_time(self->run);
    work_off(self, command_deadline(self));
}
