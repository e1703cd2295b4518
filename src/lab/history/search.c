#include "lab/history/search.h"

#include "physics/maths/poly.h"

#define FIRST_STRIDE 0x1p-30 /* s */
#define CROWD_STRIDE 0x1p-6  /* s: the longest, where instants are not looked at */
#define LAP_SHARE 0.25

/* A world takes an event within 1e-14 of a time as being at that time. */
#define JUST_AFTER 3e-14
#define LEAST_TIME 1e-30 /* s */

#define SLOPE_SHARE 1e-6  /* of a piece: samples this near to its ends tell which way the reading goes */
#define VERTEX_SHARE 1e-5 /* of the time: a parabola through points this far apart finds a smooth turn */
#define GOLDEN 0.3819660112501051

/* A direction that turns through this share of a circle, in this share of a bracket, has simply reversed. */
#define REVERSAL 0.497
#define REVERSAL_WIDTH 1e-5

enum { STRIDE_EFFORT = 20000, MOST_TRIALS = 200 };

typedef struct {
    double time, value;
} Sample;

/* One stride of a search. Its worlds can only go forwards. */
typedef struct {
    CaromSearch *search;
    const CaromSignal *signal;
    const CaromWorld *origin;
    CaromWorld *walker; /* takes the samples */
    CaromWorld *base;   /* lags behind it, for trials to start from; NULL until it is needed */
    double found;
} Hunt;

static double just_after(double time)
{
    return time * (1 + JUST_AFTER) + LEAST_TIME;
}

static Sample sample_at(const Hunt *hunt, CaromWorld *world, double time)
{
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    double value = hunt->signal->read(world, hunt->signal->data);
    return (Sample){time, hunt->signal->period > 0 ? remainder(value, hunt->signal->period) : value};
}

/* `from` is the earliest time that later trials are likely to need. */
static Sample trial(Hunt *hunt, double from, double time)
{
    if (hunt->base && carom_world_time(hunt->base) > from)
        g_clear_pointer(&hunt->base, carom_world_free);
    if (!hunt->base)
        hunt->base = carom_world_copy(hunt->origin);
    carom_world_advance(hunt->base, from, CAROM_NO_DEADLINE);
    g_autoptr(CaromWorld) copy = carom_world_copy(hunt->base);
    return sample_at(hunt, copy, time);
}

/* What is left to go, which is negative past zero. */
static double gap(const Hunt *hunt, Sample sample)
{
    return hunt->search->side * sample.value;
}

static double graze(const Hunt *hunt)
{
    return greater(hunt->signal->rounding, hunt->signal->graze * hunt->search->farthest);
}

/* Whether the short way from one to the other is round the back of the circle, or there is no short way. */
static gboolean goes_round(const Hunt *hunt, Sample a, Sample b, double share)
{
    return hunt->signal->period > 0 && fabs(a.value - b.value) > share * hunt->signal->period;
}

/* A smooth turn is flat to rounding for some 1e-8 of its time, but its vertex is sharp. */
static double centre_of_turn(Hunt *hunt, Sample bottom)
{
    double start = carom_world_time(hunt->origin);
    double reach = VERTEX_SHARE * bottom.time;
    double from = bottom.time - reach;
    if (from < start)
        return bottom.time;
    double before = gap(hunt, trial(hunt, from, from)) - gap(hunt, bottom);
    double after = gap(hunt, trial(hunt, from, bottom.time + reach)) - gap(hunt, bottom);
    double vertex = bottom.time + reach * (before - after) / (2 * (before + after));
    if (!(before > 0 && after > 0) || fabs(vertex - bottom.time) < 1e3 * JUST_AFTER * bottom.time)
        return bottom.time;
    return fabs(trial(hunt, from, vertex).value) <= fabs(bottom.value) + hunt->signal->rounding ? vertex
                                                                                                : bottom.time;
}

/* A sample that is short of zero only by rounding is replaced by one just past it, if the reading goes on. */
static Sample step_past(Hunt *hunt, Sample low, Sample high)
{
    double rest = (high.time - low.time) * gap(hunt, high) / (gap(hunt, low) - gap(hunt, high));
    if (!(rest > 0 && rest < high.time - low.time))
        return high;
    Sample next = trial(hunt, low.time, just_after(high.time + 2 * rest));
    return gap(hunt, next) <= 0 ? next : high;
}

/* False position, with the Illinois rule, and with a bisection whenever that is slow. */
static gboolean close_in(Hunt *hunt, Sample low, Sample high)
{
    high = gap(hunt, high) > 0 ? step_past(hunt, low, high) : high;
    double level = gap(hunt, high) > 0 ? hunt->signal->rounding : 0;
    double weights[] = {gap(hunt, low) - level, gap(hunt, high) - level};
    double first_width = high.time - low.time;
    double earlier_width = first_width;
    int last_moved = -1;
    for (int count = 1; count < MOST_TRIALS && nextafter(low.time, INFINITY) < high.time; count++) {
        double width = high.time - low.time;
        if (width < REVERSAL_WIDTH * first_width && goes_round(hunt, low, high, REVERSAL))
            return FALSE;
        double share = weights[0] / (weights[0] - weights[1]);
        if (count % 4 == 0) {
            share = width > earlier_width / 2 ? 0.5 : share;
            earlier_width = width;
        }
        double time = clamped(low.time + width * (isnan(share) ? 0.5 : share), nextafter(low.time, INFINITY),
                              nextafter(high.time, 0));
        Sample middle = trial(hunt, low.time, time);
        int moved = gap(hunt, middle) <= level ? 1 : 0;
        *(moved == 1 ? &high : &low) = middle;
        weights[moved] = gap(hunt, middle) - level;
        weights[1 - moved] /= moved == last_moved ? 2 : 1;
        last_moved = moved;
    }
    if (goes_round(hunt, low, high, REVERSAL))
        return FALSE;
    hunt->found = fabs(high.value) <= greater(hunt->signal->noise, graze(hunt)) ? high.time : low.time;
    if (hunt->signal->graze > 0 && hunt->found == high.time)
        hunt->found = centre_of_turn(hunt, high);
    return TRUE;
}

/* Whether a dip could come near zero. If it is convex, it lies above the lines through these three. */
static gboolean may_reach(const Hunt *hunt, Sample left, Sample bottom, Sample right)
{
    double ratio = (right.time - bottom.time) / (bottom.time - left.time);
    double depth = gap(hunt, bottom);
    return depth - 2 * greater((gap(hunt, left) - depth) * ratio, (gap(hunt, right) - depth) / ratio) <=
           graze(hunt);
}

/* Golden sections. */
static gboolean follow_dip(Hunt *hunt, Sample left, Sample bottom, Sample right)
{
    double rounding = hunt->signal->rounding;
    for (int count = 0; count < MOST_TRIALS && may_reach(hunt, left, bottom, right); count++) {
        gboolean goes_right = right.time - bottom.time > bottom.time - left.time;
        double time = bottom.time + GOLDEN * ((goes_right ? right : left).time - bottom.time);
        if (time == bottom.time || time <= left.time || time >= right.time)
            break;
        Sample next = trial(hunt, left.time, time);
        if (gap(hunt, next) < -rounding)
            return !goes_round(hunt, bottom, next, 0.5) && close_in(hunt, left, next);
        if (gap(hunt, next) < gap(hunt, bottom)) {
            *(goes_right ? &left : &right) = bottom;
            bottom = next;
        } else {
            *(goes_right ? &right : &left) = next;
        }
    }
    if (!(gap(hunt, bottom) <= graze(hunt)))
        return FALSE;
    hunt->found = centre_of_turn(hunt, bottom);
    return TRUE;
}

static void take_side(Hunt *hunt, Sample sample)
{
    CaromSearch *search = hunt->search;
    if (isnan(sample.value))
        search->side = 0;
    else if (search->side != 0 || fabs(sample.value) > greater(hunt->signal->noise, 2 * graze(hunt)))
        search->side = sample.value > 0 ? 1 : -1;
    search->farthest = fmax(search->farthest, fabs(sample.value));
}

static gboolean has_arrived(const Hunt *hunt, Sample last, Sample next)
{
    return hunt->search->side != 0 && gap(hunt, next) <= hunt->signal->rounding &&
           !goes_round(hunt, last, next, 0.5);
}

/* Takes the step from just before an instant to just after it. */
static gboolean pass_instant(Hunt *hunt, Sample *last)
{
    Sample before = *last;
    *last = sample_at(hunt, hunt->walker, just_after(before.time));
    gboolean lands =
        hunt->search->side != 0 && fabs(last->value) <= graze(hunt) && fabs(before.value) > 2 * graze(hunt);
    if (lands || (has_arrived(hunt, before, *last) && !goes_round(hunt, before, *last, REVERSAL))) {
        hunt->found = lands ? last->time : before.time;
        return TRUE;
    }
    take_side(hunt, *last);
    return FALSE;
}

/* From the instant of `last` to the next, at `end`. */
static gboolean search_piece(Hunt *hunt, Sample *last, double end)
{
    static const double shares[] = {SLOPE_SHARE, 0.25, 0.5, 0.75, 1 - SLOPE_SHARE, 1};
    CaromSearch *search = hunt->search;
    const Sample corner = *last;
    gboolean may_turn = search->is_nearing && gap(hunt, corner) <= graze(hunt);
    if (pass_instant(hunt, last))
        return TRUE;
    const double start = last->time;
    Sample earlier = {NAN, NAN};
    for (gsize i = 0; i < G_N_ELEMENTS(shares); i++) {
        double time = shares[i] < 1 ? start + shares[i] * (end - start) : end;
        if (time <= last->time)
            continue;
        Sample next = sample_at(hunt, hunt->walker, time);
        if (has_arrived(hunt, *last, next) && close_in(hunt, *last, next))
            return TRUE;
        gboolean is_rising = search->side != 0 && gap(hunt, next) >= gap(hunt, *last);
        if (may_turn && gap(hunt, next) > gap(hunt, corner)) {
            hunt->found = centre_of_turn(hunt, corner);
            return TRUE;
        }
        if (is_rising && gap(hunt, earlier) >= gap(hunt, *last) && follow_dip(hunt, earlier, *last, next))
            return TRUE;
        may_turn = FALSE;
        search->is_nearing = search->side != 0 && gap(hunt, next) <= gap(hunt, *last);
        take_side(hunt, next);
        earlier = *last;
        *last = next;
    }
    return FALSE;
}

typedef struct {
    CaromWorld *world;
    GArray *times;
} Scout;

static void note_instant(gpointer data)
{
    const Scout *scout = data;
    double time = carom_world_time(scout->world);
    g_array_append_val(scout->times, time);
}

/* A stride is played three times, and the world is copied twice for it. */
static guint64 stride_effort(const CaromWorld *world)
{
    return STRIDE_EFFORT + 5 * (guint64)carom_world_ball_count(world);
}

/* A deadline that has passed stops a world after a fixed amount of work. */
void carom_advance_a_stride(CaromWorld *world, double end)
{
    double start = carom_world_time(world);
    guint64 last = carom_world_effort(world) + stride_effort(world);
    while (!carom_world_advance(world, end, 0) &&
           (carom_world_effort(world) < last || carom_world_time(world) == start)) {
    }
    /* It may have stopped within an instant, where another copy that is brought to that time would differ. */
    carom_world_advance(world, lesser(just_after(carom_world_time(world)), end), CAROM_NO_DEADLINE);
}

/* The ends of the pieces from now to `end`, or in a crowd towards it. The next stride is fitted to the work
 * that this one took. */
static GArray *list_instants(const Hunt *hunt, double end)
{
    g_autoptr(CaromWorld) world = carom_world_copy(hunt->origin);
    g_autoptr(GArray) balls = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_vals(balls, &hunt->signal->ball, hunt->signal->ball == CAROM_ANY_BALL ? 0 : 1);
    gboolean is_crowd = carom_world_ball_count(world) > CAROM_FEW_BALLS;
    Scout scout = {world, g_array_new(FALSE, FALSE, sizeof(double))};
    carom_world_watch(world, (CaromWatch){NULL, note_instant, is_crowd ? balls : NULL, &scout});
    if (is_crowd)
        carom_advance_a_stride(world, end);
    else
        carom_world_advance(world, end, CAROM_NO_DEADLINE);
    end = carom_world_time(world);
    g_array_append_val(scout.times, end);

    double *stride = &hunt->search->stride;
    guint64 effort = carom_world_effort(world) - carom_world_effort(hunt->origin);
    if (effort > stride_effort(world))
        *stride /= 2;
    else if (end >= carom_world_time(hunt->origin) + *stride && !(is_crowd && *stride >= CROWD_STRIDE))
        *stride *= 2;
    return scout.times;
}

double carom_lap_stride(CaromWorld *world)
{
    const CaromSettings *settings = &carom_world_parts(world)->settings;
    if (settings->edges[CAROM_X] != CAROM_EDGE_WRAP && settings->edges[CAROM_Y] != CAROM_EDGE_WRAP)
        return INFINITY;
    const CaromModel *model = carom_world_state(world);
    double speed = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        speed = greater(speed, vec_length(carom_model_body(model, i)->velocity));
    return poly_time_to_use_up(LAP_SHARE * lesser(settings->size.x, settings->size.y), speed,
                               fabs(settings->gravity) / 2);
}

gboolean carom_search(CaromSearch *search, const CaromSignal *signal, const CaromWorld *world, double *time)
{
    g_autoptr(CaromWorld) walker = carom_world_copy(world);
    Hunt hunt = {search, signal, world, walker};
    double start = carom_world_time(world);
    search->stride = greater(search->stride > 0 ? search->stride : FIRST_STRIDE, 1e4 * JUST_AFTER * start);
    double end = lesser(*time, start + lesser(search->stride, carom_lap_stride(walker)));
    g_autoptr(GArray) instants = list_instants(&hunt, end);
    end = g_array_index(instants, double, instants->len - 1);

    Sample last = sample_at(&hunt, walker, search->has_found ? just_after(start) : start);
    /* The world may have been changed since the last stride, which is a jump like any other. */
    gboolean has_found = search->side != 0 && gap(&hunt, last) <= signal->rounding &&
                         !(signal->period > 0 && fabs(last.value) > signal->period / 4);
    hunt.found = start;
    if (!has_found)
        take_side(&hunt, last);
    for (guint i = 0; i < instants->len && !has_found; i++) {
        double instant = g_array_index(instants, double, i);
        has_found = instant > last.time && search_piece(&hunt, &last, instant);
    }
    g_clear_pointer(&hunt.base, carom_world_free);
    search->has_found = has_found;
    if (has_found)
        *search = (CaromSearch){.farthest = search->farthest, .has_found = TRUE, .stride = search->stride};
    *time = has_found ? hunt.found : end;
    return has_found;
}
