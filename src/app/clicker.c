/* Page Down and Page Up, which are all the keys that a presenter's clicker has. */
#include "app/presenting.h"

#include "app/lesson/progress.h"

static CaromProgress *progress_of(GtkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "progress");
}

static gboolean is_at_start(CaromSession *session)
{
    return !carom_session_is_playing(session) && carom_session_time(session) == 0;
}

/* While presenting, each step of a lesson is played before the next comes. */
static void forward(GtkWindow *window)
{
    const CaromProgress *progress = progress_of(window);
    const CaromScene *scene = carom_progress_scene(progress);
    gboolean waits_to_play = carom_session_is_presenting(progress->session) && scene->step > 0 &&
                             !progress->revealed && is_at_start(progress->session);
    g_action_group_activate_action(G_ACTION_GROUP(window),
                                   !scene->lesson || waits_to_play ? "play-pause" : "lesson-next", NULL);
}

/* While presenting, what has been played is first rewound, to show it again. */
static void back(GtkWindow *window)
{
    const CaromProgress *progress = progress_of(window);
    gboolean rewinds = carom_session_is_presenting(progress->session) && !progress->revealed &&
                       !is_at_start(progress->session);
    if (rewinds)
        g_object_set(progress->session, "playing", FALSE, NULL);
    if (rewinds || carom_progress_scene(progress)->lesson)
        g_action_group_activate_action(G_ACTION_GROUP(window), rewinds ? "restart" : "lesson-previous", NULL);
}

/* At other times the keys are the sliders'. */
static void update_enabled(GSimpleAction *action, CaromSession *session)
{
    g_simple_action_set_enabled(action, carom_session_is_presenting(session) ||
                                            carom_run_scene(carom_session_run(session))->lesson);
}

static void add_action(GtkWindow *window, CaromSession *session, const char *name, GCallback activate)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_swapped(action, "activate", activate, window);
    g_signal_connect_object(session, "changed", G_CALLBACK(update_enabled), action, G_CONNECT_SWAPPED);
    update_enabled(action, session);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

void carom_clicker_attach(GtkWindow *window, CaromSession *session)
{
    add_action(window, session, "forward", G_CALLBACK(forward));
    add_action(window, session, "back", G_CALLBACK(back));
}
