/* Page Down and Page Up, which are all the keys that a presenter's clicker has. */
#include "app/window/presenting.h"

#include "app/widgets.h"

static gboolean is_at_start(CaromSession *session)
{
    return !carom_session_is_playing(session) && carom_session_time(session) == 0;
}

/* A step's outcome is its pause, or else its first impact. With neither, it need only have been started. */
static gboolean is_short_of_outcome(const CaromProgress *progress)
{
    const CaromStep *step = carom_progress_step(progress);
    const CaromRun *run = carom_session_run(progress->session);
    if (progress->phase != CAROM_DO || (!step && carom_run_scene(run)->lesson->step_count > 0))
        return FALSE;
    if (step && step->pause_time > 0)
        return carom_session_time(progress->session) < step->pause_time;
    /* An impact that has not come by then may never come. */
    if (step && step->pauses_at_impacts && carom_run_time(run) < CAROM_IMPACT_SEARCH &&
        !carom_run_chosen_impact(run))
        return TRUE;
    return is_at_start(progress->session);
}

/* While presenting, a step's questions come between its outcome and the next step. */
static void forward(CaromProgress *progress)
{
    gboolean plays = !carom_session_scene(progress->session)->lesson ||
                     (carom_session_is_presenting(progress->session) && progress->presented_ask == 0 &&
                      is_short_of_outcome(progress));
    if (!plays && carom_progress_present_ask(progress))
        return;
    g_action_group_activate_action(G_ACTION_GROUP(progress->window), plays ? "play-pause" : "lesson-next",
                                   NULL);
}

/* While presenting, what has been played is first rewound, to show it again. */
static void back(CaromProgress *progress)
{
    if (progress->presented_ask > 0) {
        progress->presented_ask--;
        carom_session_changed(progress->session);
        return;
    }
    gboolean rewinds = carom_session_is_presenting(progress->session) && progress->phase == CAROM_DO &&
                       !is_at_start(progress->session);
    if (rewinds)
        g_object_set(progress->session, "playing", FALSE, NULL);
    g_action_group_activate_action(G_ACTION_GROUP(progress->window), rewinds ? "restart" : "lesson-previous",
                                   NULL);
}

/* At other times the keys are the sliders'. */
static void update_enabled(const CaromProgress *progress)
{
    gboolean enabled =
        carom_session_is_presenting(progress->session) || carom_session_scene(progress->session)->lesson;
    carom_enable_command(progress->window, "forward", enabled);
    carom_enable_command(progress->window, "back", enabled);
}

void carom_clicker_add_actions(CaromProgress *progress)
{
    static const CaromCommand commands[] = {
        {"forward", G_CALLBACK(forward)}, {"back", G_CALLBACK(back)}, {NULL}};
    carom_add_commands(progress->window, commands, progress);
    carom_connect_while(progress->window, progress->session, "changed", G_CALLBACK(update_enabled), progress);
    update_enabled(progress);
}
