#include "lab/instruments/strobe.h"

#include "scene/items.h"

#define SAME_TIME 1e-9 /* s */

enum { HANDFUL = 5, MOST_MARKS = 240, MOST_FLASHES = 60 };

gboolean carom_run_find_chosen(const CaromRun *run, guint *index)
{
    const CaromDisplay *display = carom_run_display(run);
    return display->has_chosen && carom_model_find_body(carom_run_state(run), display->chosen, index);
}

CaromFeatured carom_run_featured(const CaromRun *run, guint most)
{
    CaromFeatured featured = {0};
    guint chosen = 0;
    gboolean has_chosen = carom_run_find_chosen(run, &chosen);
    if (has_chosen)
        featured.balls[featured.count++] = chosen;
    guint count = carom_model_body_count(carom_run_state(run));
    for (guint i = 0; i < count && featured.count < MIN(most, CAROM_MOST_FEATURED); i++)
        if (!has_chosen || i != chosen)
            featured.balls[featured.count++] = i;
    return featured;
}

CaromFeatured carom_run_tracked(const CaromRun *run)
{
    guint chosen = 0;
    if (carom_model_body_count(carom_run_state(run)) <= CAROM_TRAILED_BALLS)
        return carom_run_featured(run, CAROM_TRAILED_BALLS);
    return carom_run_featured(run, carom_run_find_chosen(run, &chosen) ? 1 : HANDFUL);
}

/* Looks through one sample's worth of footprints, from `start` in the direction of `step`. */
static const CaromFootprint *find_footprint(const GArray *footprints, gint64 start, int step, guint serial)
{
    for (gint64 i = start; i >= 0 && i < footprints->len && ABS(i - start) <= CAROM_TRAILED_BALLS; i += step)
        if (g_array_index(footprints, CaromFootprint, i).serial == serial)
            return &g_array_index(footprints, CaromFootprint, i);
    return NULL;
}

static gboolean place_mark(const CaromRun *run, const CaromFrame *frame, guint serial, CaromStrobeMark *mark)
{
    const GArray *footprints = carom_run_footprints(run);
    gint64 next = carom_footprints_after(footprints, mark->time + SAME_TIME);
    const CaromFootprint *before = find_footprint(footprints, next - 1, -1, serial);
    if (!before)
        return FALSE;
    CaromFootprint earlier = carom_frame_footprint(frame, *before);
    mark->place = earlier.position;
    mark->angle = before->angle;
    if (mark->time - earlier.time <= SAME_TIME)
        return TRUE;

    const CaromFootprint *after = find_footprint(footprints, next, 1, serial);
    if (!after)
        return FALSE;
    CaromFootprint later = carom_frame_footprint(frame, *after);
    double share = (mark->time - earlier.time) / (later.time - earlier.time);
    mark->place = vec_step(earlier.position, vec_sub(later.position, earlier.position), share);
    mark->angle += share * (after->angle - before->angle);
    return carom_footprints_join(&earlier, &later);
}

GArray *carom_run_strobe_marks(const CaromRun *run)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(CaromStrobeMark));
    CaromFrame frame = carom_run_frame(run);
    CaromFeatured tracked = carom_run_tracked(run);
    double interval = carom_run_display(run)->strobe_interval;
    double latest = floor((carom_run_time(run) + SAME_TIME) / interval);
    guint flashes = MIN(MOST_FLASHES, MOST_MARKS / MAX(tracked.count, 1));
    for (int ago = (int)lesser(flashes - 1, latest); ago >= 0; ago--) {
        for (guint i = 0; i < tracked.count; i++) {
            CaromStrobeMark mark = {tracked.balls[i], (latest - ago) * interval};
            if (place_mark(run, &frame, carom_body_serial(carom_model_body(carom_run_state(run), mark.ball)),
                           &mark))
                g_array_append_val(marks, mark);
        }
    }
    return marks;
}
