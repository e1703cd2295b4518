#include "draw/export/search.h"

#define JUST_AFTER 1e-9 /* s */

/* The impacts with walls that are passed over, in search of one between balls. */
enum { MOST_PASSED = 6 };

static guint64 chosen_number(const CaromRun *run)
{
    return carom_run_chosen_impact(run) ? carom_run_chosen_impact(run)->number : 0;
}

/* Returns whether the clock has come to an impact that it was not at. */
static gboolean go_to_impact(CaromRun *run, gboolean forwards, gint64 deadline)
{
    guint64 left = carom_run_is_at_chosen_impact(run) ? chosen_number(run) : 0;
    carom_run_seek_impact(run, forwards);
    return carom_run_catch_up(run, deadline) && carom_run_is_at_chosen_impact(run) &&
           chosen_number(run) != left;
}

static void go_to_time(CaromRun *run, double time)
{
    carom_run_seek(run, time);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
}

static gboolean go_to_pair(CaromRun *run, double from, gboolean forwards, int most_passed, gint64 deadline)
{
    go_to_time(run, from);
    for (int i = 0; i <= most_passed && go_to_impact(run, forwards, deadline); i++)
        if (!carom_run_chosen_impact(run)->impact.with_wall)
            return TRUE;
    return FALSE;
}

gboolean carom_figure_find_impact(CaromRun *run, gint64 deadline)
{
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    if (carom_run_chosen_impact(run))
        return TRUE;
    double home = carom_run_time(run);
    gboolean is_found = go_to_pair(run, home, TRUE, 0, deadline);
    gboolean has_next = carom_run_chosen_impact(run) != NULL;
    if (!is_found && carom_model_body_count(carom_run_state(run)) > 1)
        is_found = go_to_pair(run, home, FALSE, MOST_PASSED, CAROM_NO_DEADLINE) ||
                   (has_next && go_to_pair(run, home, TRUE, MOST_PASSED, deadline));
    if (!is_found)
        go_to_pair(run, home, has_next, 0, CAROM_NO_DEADLINE);
    go_to_time(run, home);
    return carom_run_chosen_impact(run) != NULL;
}

void carom_figure_step_impact(CaromRun *run, gboolean forwards, gint64 deadline)
{
    guint64 number = chosen_number(run);
    if (number == 0)
        return;
    double home = carom_run_time(run);
    go_to_time(run, carom_run_chosen_impact(run)->impact.time + JUST_AFTER);
    /* Several impacts may share that time. */
    gboolean is_there = carom_run_is_at_chosen_impact(run);
    while (!is_there && go_to_impact(run, FALSE, deadline))
        is_there = chosen_number(run) <= number;
    go_to_impact(run, forwards, deadline);
    go_to_time(run, home);
}
