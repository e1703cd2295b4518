/* One step of a soft crowd: its length, the drift, the node at its end, and its books. */
#include "physics/bulk/soft-arrays.h"
#include "physics/maths/wide.h"
#include "physics/state/ledger.h"
#include "physics/state/watch.h"

/* A step, in radians of the lightest pair's swing. The fewer and softer the balls, the finer they can afford.
 */
#define FINEST_PHASE 0.04
#define FINE_STEP 4e-4 /* s: however soft they are, since hard impacts come up to a step early */
#define COARSEST_PHASE 0.5
#define HEAP_PHASE 0.8 /* where lossy balls lean on each other, and their swings hardly matter */

/* In the time that a contact takes. */
#define BALL_WORK 2.0
#define ROW_WORK 14.0
#define AFFORDABLE_WORK 6e6 /* in a second */

/* In the least radius. No ball can then go from clear of a wall to its core within a step. */
#define LONGEST_TRAVEL CAROM_SOFT_DEPTH

/* A step is set to this share of its limit, and is kept until it is out by as much either way.
 */
#define HEADROOM 0.94

/* Drag would take a speed on down to the denormal numbers, which are very slow. */
#define NEGLIGIBLE_SPEED 1e-60

static void shift(const SoftCrowd *crowd, guint body, SoftRate way, double factor)
{
    crowd->places[body].position = vec_step(crowd->places[body].position, way.linear, factor);
    crowd->places[body].angle += way.angular * factor;
}

double soft_affordable_step(double rate, guint balls, guint contacts, guint rows, gboolean is_lossy)
{
    double step = (BALL_WORK * balls + contacts + ROW_WORK * rows) / AFFORDABLE_WORK;
    return lesser(clamped(step, lesser(FINEST_PHASE / rate, FINE_STEP),
                          (is_lossy && contacts > balls ? HEAP_PHASE : COARSEST_PHASE) / rate),
                  LONGEST_HEAP_STEP);
}

/*
 * Where only springs act and the step is coarse, a shift would leave their forces stale, and over many
 * changes that adds up. So the change in the leapfrog's own h²·F²/8m is left to be mended, and the mending in
 * hand keeps its impulse.
 */
static void change_step_exactly(SoftCrowd *crowd, double step)
{
    double sum = 0;
    for (guint i = 0; i < crowd->count; i++) {
        SoftBall *ball = &crowd->balls[i];
        SoftRate forced = rate_step(crowd->accelerations[i], soft_drain(ball), -1);
        crowd->accelerations[i] = rate_step(forced, soft_drain(ball), crowd->step / step);
        sum += ball->mass * vec_dot(forced.linear, forced.linear) + ball->moment * squared(forced.angular);
    }
    crowd->surplus += (squared(crowd->step) - squared(step)) / 8 * sum;
}

static void choose_step(const CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    double travel = LONGEST_TRAVEL * crowd->least_radius;
    double limit = lesser(lesser(crowd->crowded_step, crowd->tie_step), travel / crowd->top_speed);
    double step =
        lesser(HEADROOM * limit, soft_affordable_step(crowd->contact_rate, crowd->count, crowd->contact_count,
                                                      crowd->hards.len, world->dissipative));
    if (crowd->step * HEADROOM <= step && crowd->step > HEADROOM * step)
        return;
    gboolean is_exact =
        crowd->has_only_springs && soft_step_is_coarse(crowd) && crowd->group.length < INFINITY;
    if (is_exact)
        change_step_exactly(crowd, step);
    for (guint i = 0; !is_exact && i < crowd->count; i++)
        shift(crowd, i, crowd->accelerations[i], (squared(crowd->step) - squared(step)) / 8);
    double ratio = step / crowd->step;
    for (Book book = 0; book < BOOKS; book++)
        crowd->books.rates[book] *= ratio;
    crowd->books.lead *= squared(ratio);
    crowd->step = step;
}

/* Leaves the bodies with the velocities of a drift of `length`, which for a priming is the one before the
 * node. */
WIDE static void drift(CaromWorld *world, double length)
{
    SoftCrowd *crowd = crowd_of(world);
    double half = (length > 0 ? crowd->step : -crowd->step) / 2;
    double stray = 0;
    for (guint i = 0, count = crowd->count; i < count; i++) {
        SoftBall *ball = &crowd->balls[i];
        ball->velocity = rate_of_body(&crowd->bodies[i]);
        ball->acceleration = crowd->accelerations[i];
        SoftRate velocity = rate_step(ball->velocity, ball->acceleration, half);
        body_take_rate(&crowd->bodies[i], velocity);
        crowd->accelerations[i] = (SoftRate){.angular = 0};
        shift(crowd, i, velocity, length);
        CaromVec travel = vec_sub(crowd->places[i].position, ball->listed_at);
        stray = greater(stray, vec_dot(travel, travel));
    }
    crowd->bar_travel += crowd->bar_speed * length;
    if (greater(sqrt(stray), crowd->bar_travel) >= crowd->margin ||
        (crowd->firm.len > 0 && crowd->margin < crowd->top_speed * crowd->step))
        soft_list_pairs(world, length);
}

/*
 * Under drag at a rate γ, a step adds φ·h·(a − γ·w) to the velocity, with φ = (1 − exp(−z)) / z and z = γ·h.
 * The exponential is taken as the inverse of its cubic, which never overshoots. Returns the heat.
 */
static inline double take_drag(const SoftBall *ball, CaromVec *velocity, CaromVec gain, double step)
{
    CaromVec before = vec_step(*velocity, gain, -0.5);
    double rate = ball->drag * step;
    if (ball->quadratic_drag > 0) {
        /* At the speed s that is left halfway, for which s·(1 + z/2) is the speed now. */
        double quadratic = ball->quadratic_drag * step * vec_length(*velocity);
        rate += 2 * quadratic / (1 + rate / 2 + sqrt(squared(1 + rate / 2) + 2 * quadratic));
    }
    double series = 1 + rate * (0.5 + rate * (1.0 / 6));
    CaromVec change = vec_sub(vec_scale(vec_step(gain, before, -rate), series / (1 + rate * series)), gain);
    double heat = -ball->mass * vec_dot(change, vec_step(*velocity, change, 0.5));
    *velocity = vec_add(*velocity, change);
    if (vec_bound(*velocity) < NEGLIGIBLE_SPEED)
        *velocity = vec(0, 0);
    return heat;
}

/* Turns the forces into accelerations, and gives the first half of their impulse. */
WIDE static void kick(const CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    double gravity = world_settings(world)->gravity;
    double half = crowd->step / 2;
    for (guint i = 0, count = crowd->count; i < count; i++) {
        SolverBody *body = &crowd->bodies[i];
        SoftRate force = crowd->accelerations[i];
        SoftRate acceleration = {vec_times(force.linear, body->inverse_mass),
                                 force.angular * body->inverse_inertia};
        acceleration.linear.y -= body->inverse_mass.y > 0 ? gravity : 0;
        crowd->accelerations[i] = acceleration;
        body_take_rate(body, rate_step(rate_of_body(body), acceleration, half));
    }
    crowd->accelerations[crowd->count] = (SoftRate){.angular = 0};
}

WIDE static void drag(const CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    double step = crowd->step;
    double heat = 0;
    for (guint i = 0, count = world->count; i < count; i++)
        heat += take_drag(&crowd->balls[i], &crowd->bodies[i].velocity,
                          vec_scale(crowd->accelerations[i].linear, step), step);
    crowd->books.rates[BOOK_DRAG] += heat;
}

/* The node's velocity is the mean of the drifts' on either side, and its acceleration is their difference. */
G_ALWAYS_INLINE static inline void close_node(SoftCrowd *crowd, double kick_before, gboolean has_rows,
                                              gboolean is_lossy)
{
    double half = crowd->step / 2;
    double per_step = 1 / crowd->step;
    double top = 0;
    double lead = 0;
    for (guint i = 0, count = crowd->count; i < count; i++) {
        SoftBall *ball = &crowd->balls[i];
        SoftRate forced = crowd->accelerations[i];
        SoftRate before = rate_step(ball->velocity, ball->acceleration, kick_before);
        SoftRate after = rate_of_body(&crowd->bodies[i]);
        after = has_rows ? after : rate_step(after, forced, half);
        SoftRate acceleration = {vec_scale(vec_sub(after.linear, before.linear), per_step),
                                 (after.angular - before.angular) * per_step};
        SoftRate drain = rate_step(acceleration, forced, -1);
        drain = has_rows ? rate_step(drain, soft_drain(ball), 1) : drain;
        soft_set_drain(ball, drain);
        crowd->accelerations[i] = acceleration;
        body_take_rate(&crowd->bodies[i], rate_step(before, acceleration, half));
        if (is_lossy)
            lead += ball->mass * vec_dot(drain.linear, acceleration.linear) +
                    ball->moment * drain.angular * acceleration.angular;
        top = greater(top, vec_dot(after.linear, after.linear));
    }
    crowd->books.lead = lead * squared(crowd->step) / 8;
    crowd->top_speed = sqrt(top);
}

WIDE static void find_node(CaromWorld *world, double length)
{
    SoftCrowd *crowd = crowd_of(world);
    crowd->books = (SoftBooks){.lead = 0};
    crowd->node_time = world->now + length;
    drift(world, length);
    soft_begin_rows(world);
    soft_push_contacts(world, length);
    soft_push_loads(world);
    gboolean may_hold = soft_push_rows(world);
    kick(world);
    if (may_hold)
        soft_note_damping(crowd);
    if (crowd->has_drag)
        drag(world);
    soft_damp_contacts(world);
    double kick_before = (length > 0 ? crowd->step : -crowd->step) / 2;
    if (may_hold) {
        soft_hold_rows(world);
        close_node(crowd, kick_before, TRUE, TRUE);
    } else if (world->dissipative) {
        close_node(crowd, kick_before, FALSE, TRUE);
    } else {
        close_node(crowd, kick_before, FALSE, FALSE);
    }
    crowd->bar_speed = 0;
    for (guint i = crowd->ball_count; i < world->count; i++)
        crowd->bar_speed =
            greater(crowd->bar_speed,
                    vec_length(crowd->bodies[i].velocity) +
                        fabs(crowd->bodies[i].spin) * carom_ball_extent(carom_model_body(world->model, i)));
    crowd->top_speed = greater(crowd->top_speed, crowd->bar_speed);
    world->effort += crowd->count / 4 + crowd->parts->len;
}

/* The second half of the node's impulses will work at the changed velocity. */
void soft_jolt(SoftCrowd *crowd, guint body, SoftRate impulse)
{
    SoftRate drain = soft_drain(&crowd->balls[body]);
    double work = crowd->step / 2 * (vec_dot(drain.linear, impulse.linear) + drain.angular * impulse.angular);
    *(crowd->has_only_springs ? &crowd->surplus : &crowd->books.lead) += work;
}

/* Finds the forces now, from a guess at the drift that led here, and leaves the motion on display as it was.
 */
void soft_prime(CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    crowd->tie_step = soft_pace_ties(world);
    choose_step(world);
    find_node(world, 0);
    for (guint i = 0; i < crowd->count; i++) {
        const SoftBall *ball = &crowd->balls[i];
        SoftRate change = rate_step(ball->velocity, rate_of_body(&crowd->bodies[i]), -1);
        soft_jolt(crowd, i, (SoftRate){vec_scale(change.linear, ball->mass), change.angular * ball->moment});
        body_take_rate(&crowd->bodies[i], ball->velocity);
        shift(crowd, i, rate_step(ball->acceleration, crowd->accelerations[i], -1), squared(crowd->step) / 8);
    }
}

/* The lead belongs to the books as their heat does. */
static double lead_of(const SoftBooks *books, Book book)
{
    double sum = 0;
    for (Book each = 0; each < BOOK_WORK; each++)
        sum += fabs(books->rates[each]);
    return sum > 0 ? books->lead * fabs(books->rates[book]) / sum : 0;
}

/* Each heat is the cubic that has the two nodes' rates. */
static void write_ledger(SoftCrowd *crowd, const SoftBooks *first, const SoftBooks *last)
{
    for (Book book = 0; book < BOOK_WORK; book++) {
        double opening = first->rates[book] + (book == BOOK_DRAG ? first->tie_heat : 0);
        double closing = last->rates[book] + (book == BOOK_DRAG ? last->tie_heat : 0);
        double heat =
            (opening + closing) / 2 + lead_of(last, book) - lead_of(first, book) - crowd->owed[book];
        crowd->owed[book] = greater(-heat, 0);
        if (heat <= 0)
            continue;
        opening = clamped(opening, 0, 3 * heat);
        closing = clamped(closing, 0, 3 * heat);
        double *ledger = crowd->group.ledger[book];
        ledger[1] = opening;
        ledger[2] = 3 * heat - 2 * opening - closing;
        ledger[3] = opening + closing - 2 * heat;
    }
    ledger_add_work(&crowd->group, first->rates[BOOK_WORK] + first->tie_work,
                    last->rates[BOOK_WORK] + last->tie_work);
}

static void report_touches(const CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    for (guint i = 0; i < crowd->scratch.touches.len; i++) {
        const SoftTouch *touch = &g_array_index(&crowd->scratch.touches, SoftTouch, i);
        SoftRate own = crowd->balls[touch->ball].velocity;
        SoftRate other = crowd->balls[soft_other(crowd, touch->side)].velocity;
        watch_report(world, touch->ball, touch->side,
                     &(CaromImpact){.soft = TRUE,
                                    .normal = touch->normal,
                                    .before = {{own.linear, own.angular}, {other.linear, other.angular}}});
    }
}

void soft_take_step(CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    soft_strike(world);
    choose_step(world);
    soft_book_loads(world);
    SoftBooks first = crowd->books;
    find_node(world, crowd->step);
    soft_book_loads(world);
    crowd->group = (Group){world->now, world->now + countable_step(world, crowd->step), crowd->step};
    write_ledger(crowd, &first, &crowd->books);
    report_touches(world);
}
