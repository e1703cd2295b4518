#include "lab/history/gates.h"

#include "lab/history/passages.h"
#include "lab/history/search.h"
#include "scene/items.h"

#define ROUNDING 1e-13 /* of the distances in a reading */
#define LEEWAY 1.5     /* on a ball's top speed, which may peak between two looks */

/* Past this many balls, their crossings are found all together, in strides no longer than this. */
enum { CROWD = 150 };
#define CROWD_STRIDE (1.0 / 50)

static double read_beam(CaromWorld *world, gconstpointer data)
{
    const Beam *beam = data;
    return beam_part(
        beam, vec_sub(beam_ball_place(carom_world_state_of(world, beam->ball), beam->ball), beam->line.from));
}

/* In a wrapping box, a gate's two ends may be one place. */
static gboolean is_repeat(const GArray *crossings, CaromCrossing crossing)
{
    const CaromCrossing *last =
        crossings->len > 0 ? &g_array_index(crossings, CaromCrossing, crossings->len - 1) : NULL;
    return last && last->gate == crossing.gate && last->body == crossing.body &&
           fabs(last->time - crossing.time) <= ROUNDING * crossing.time;
}

static void watch_beam(const CaromWorld *origin, const Beam *beam, double end, GArray *crossings)
{
    double rounding = ROUNDING * greater(vec_bound(beam->line.from), vec_bound(beam->line.to));
    double slack = rounding / vec_distance(beam->line.from, beam->line.to);
    CaromSignal signal = {read_beam, beam, beam->ball, .rounding = rounding, .noise = rounding};
    CaromSearch search = {.stride = INFINITY};
    g_autoptr(CaromWorld) world = NULL;
    for (double time = -INFINITY; time < end;) {
        time = end;
        gboolean has_crossed = carom_search(&search, &signal, world ? world : origin, &time);
        if (!has_crossed && time >= end)
            break;
        world = world ? world : carom_world_copy(origin);
        carom_world_advance(world, time, CAROM_NO_DEADLINE);
        const CaromModel *model = carom_world_state_of(world, beam->ball);
        const CaromBall *ball = carom_model_body(model, beam->ball);
        CaromCrossing crossing = {time, vec_length(ball->velocity), beam->gate, carom_body_serial(ball)};
        double share = carom_wall_share(&beam->line, beam_ball_place(model, beam->ball));
        if (has_crossed && share >= -slack && share <= 1 + slack && !is_repeat(crossings, crossing))
            g_array_append_val(crossings, crossing);
    }
}

/* Finds how fast each ball goes on the way, which bounds where it can have been. */
typedef struct {
    CaromWorld *world;
    double *top_speeds;
    GArray *kinks;
    int *first_kinks, *last_kinks;
} Scout;

static void note_speeds(gpointer data)
{
    const Scout *scout = data;
    const CaromModel *model = carom_world_state(scout->world);
    for (guint i = 0; i < carom_model_body_count(model); i++)
        scout->top_speeds[i] =
            greater(scout->top_speeds[i], vec_length(carom_model_body(model, i)->velocity));
}

static void note_impact(const CaromImpact *impact, gpointer data)
{
    const Scout *scout = data;
    for (int i = 0; i < (impact->with_wall ? 1 : 2); i++) {
        guint ball = 0;
        if (!carom_model_find_body(carom_world_parts(scout->world), i == 0 ? impact->ball : impact->other,
                                   &ball) ||
            impact->soft)
            continue;
        scout->top_speeds[ball] = greater(scout->top_speeds[ball], vec_length(impact->after[i].velocity));
        int last = scout->last_kinks[ball];
        *(last < 0 ? &scout->first_kinks[ball] : &g_array_index(scout->kinks, Kink, last).next) =
            scout->last_kinks[ball] = (int)scout->kinks->len;
        g_array_append_vals(scout->kinks,
                            &(Kink){impact->time, impact->before[i].velocity, impact->after[i].velocity, -1},
                            1);
    }
}

static double distance_to(const CaromWall *line, CaromVec point)
{
    return vec_distance(point, carom_wall_nearest(line, point));
}

/* A ball that goes no further than `reach` from one place to another. */
typedef struct {
    guint ball;
    CaromVec from, to;
    double reach;
} Trip;

/* The laps, along one axis, in which a gate comes within reach. */
static CaromRange laps_near(const CaromSettings *settings, const CaromGate *gate, const Trip *trip,
                            CaromAxis axis)
{
    if (settings->edges[axis] != CAROM_EDGE_WRAP)
        return (CaromRange){0, 0};
    double ways[] = {vec_on(vec_sub(trip->from, gate->from), axis),
                     vec_on(vec_sub(trip->from, gate->to), axis)};
    double size = vec_on(settings->size, axis);
    return (CaromRange){ceil((lesser(ways[0], ways[1]) - trip->reach) / size),
                        floor((greater(ways[0], ways[1]) + trip->reach) / size)};
}

static void list_beams(const CaromModel *model, const Trip *trip, GArray *beams)
{
    for (guint i = 0; i < model->gates->len; i++) {
        const CaromGate *gate = carom_model_gate(model, i);
        CaromRange across = laps_near(&model->settings, gate, trip, CAROM_X);
        CaromRange up = laps_near(&model->settings, gate, trip, CAROM_Y);
        for (gint64 x = (gint64)across.least; x <= (gint64)across.most; x++) {
            for (gint64 y = (gint64)up.least; y <= (gint64)up.most; y++) {
                CaromVec shift = vec_times(vec((double)x, (double)y), model->settings.size);
                Beam beam = {trip->ball, i, {vec_add(gate->from, shift), vec_add(gate->to, shift)}};
                if (distance_to(&beam.line, trip->from) + distance_to(&beam.line, trip->to) < trip->reach)
                    g_array_append_val(beams, beam);
            }
        }
    }
}

/* Takes `world` on to `end`, or a crowd towards it. */
static void watch_stride(CaromWorld *world, double end, GArray *crossings)
{
    g_autoptr(CaromWorld) origin = carom_world_copy(world);
    guint count = carom_model_body_count(carom_world_parts(world));
    g_autofree double *top_speeds = g_new0(double, count);
    g_autoptr(GArray) kinks = g_array_new(FALSE, FALSE, sizeof(Kink));
    g_autofree int *links = g_new(int, 2 * (gsize)count);
    for (guint i = 0; i < 2 * count; i++)
        links[i] = -1;
    Scout scout = {world, top_speeds, kinks, links, links + count};
    note_speeds(&scout);
    carom_world_watch(world,
                      (CaromWatch){note_impact, count <= CAROM_FEW_BALLS ? note_speeds : NULL, NULL, &scout});
    if (count > CROWD)
        carom_advance_a_stride(world, end);
    else
        carom_world_advance(world, end, CAROM_NO_DEADLINE);
    end = carom_world_time(world);
    carom_world_watch(world, (CaromWatch){NULL});
    note_speeds(&scout);

    const CaromModel *before = carom_world_state(origin);
    const CaromModel *after = carom_world_state(world);
    g_autoptr(GArray) beams = g_array_new(FALSE, FALSE, sizeof(Beam));
    double duration = end - carom_world_time(origin);
    for (guint i = 0; i < count; i++) {
        Trip trip = {i, beam_ball_place(before, i), beam_ball_place(after, i)};
        double speed =
            top_speeds[i] + (count > CAROM_FEW_BALLS ? fabs(before->settings.gravity) * duration : 0);
        trip.reach = LEEWAY * greater(speed * duration, vec_distance(trip.from, trip.to));
        if (trip.reach > 0)
            trip.reach += 4 * ROUNDING * (vec_bound(trip.from) + vec_bound(before->settings.size));
        list_beams(before, &trip, beams);
    }
    if (count > CROWD)
        passages_find(&(Stride){origin, world, kinks, links}, beams, crossings);
    for (guint i = 0; count <= CROWD && i < beams->len; i++)
        watch_beam(origin, &g_array_index(beams, Beam, i), end, crossings);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    double first = ((const CaromCrossing *)a)->time;
    double second = ((const CaromCrossing *)b)->time;
    return (first > second) - (first < second);
}

double carom_gates_foresee(const CaromWorld *world, double time, GArray *crossings)
{
    g_autoptr(CaromWorld) copy = carom_world_copy(world);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(CaromCrossing));
    gboolean is_crowd = carom_model_body_count(carom_world_parts(world)) > CROWD;
    double longest = is_crowd ? CROWD_STRIDE : INFINITY;
    for (gboolean goes_on = TRUE; goes_on && carom_world_time(copy) < time; goes_on = !is_crowd)
        watch_stride(copy, lesser(time, carom_world_time(copy) + lesser(carom_lap_stride(copy), longest)),
                     found);
    g_array_sort(found, compare_times);
    g_array_append_vals(crossings, found->data, found->len);
    return carom_world_time(copy);
}
