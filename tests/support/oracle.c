#include "support/oracle.h"

#define FREE_STEP 5e-5 /* s */
#define TOUCHING_STEP 2e-6
#define STRIKING_STEP 5e-8
#define SLOWEST_TIMED_IMPACT 0.01 /* m/s */
#define TOUCHING_GAP 1e-10        /* m */

/* A slower approach than this many steps of acceleration is no impact. */
#define RESTING_STEPS 4.0

enum { MOST_BALLS = 8, MOST_PAIRS = MOST_BALLS * (MOST_BALLS + 8), MOST_SWEEPS = 200 };

/* `b` is NULL for a wall. */
typedef struct {
    CaromBall *a, *b;
    CaromVec normal;
    double gap;
    double pushed, rubbed; /* impulses so far in this kick */
} Pair;

typedef struct {
    CaromModel *model;
    double time;
    double damping_ratios[2]; /* against a wall, and against a ball */
    double strongest;         /* acceleration in the last kick */
    Pair pairs[MOST_PAIRS];
    guint count;
} Oracle;

/* Times a unit mass on a unit spring that cannot pull, to find the damping that gives an elasticity. */
static double find_damping_ratio(double elasticity)
{
    const double step = 2e-4;
    double low = 0;
    double high = elasticity < 1 ? 8 : 0;
    while (high - low > 1e-9) {
        double ratio = (low + high) / 2;
        double depth = 0;
        double speed = 1;
        while (depth + 2 * ratio * speed > 0) {
            double half_speed = speed - step / 2 * (depth + 2 * ratio * speed);
            speed -= step * (depth + step / 2 * speed + 2 * ratio * half_speed);
            depth += step * half_speed;
        }
        *(-speed > greater(elasticity, 0.01) ? &low : &high) = ratio;
    }
    return low;
}

static void add_pair(Oracle *oracle, CaromBall *a, CaromBall *b, CaromVec apart)
{
    double distance = vec_length(apart);
    oracle->pairs[oracle->count++] =
        (Pair){a, b, vec_scale(apart, 1 / distance), distance - a->radius - (b ? b->radius : 0)};
}

static void survey(Oracle *oracle)
{
    const CaromModel *model = oracle->model;
    oracle->count = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        for (guint k = 0; k < i; k++)
            add_pair(oracle, ball, carom_model_ball(model, k),
                     vec_sub(ball->position, carom_model_ball(model, k)->position));
        for (guint k = 0; k < model->walls->len; k++)
            add_pair(oracle, ball, NULL,
                     vec_sub(ball->position, carom_wall_nearest(carom_model_wall(model, k), ball->position)));
        for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
            double place = vec_on(ball->position, axis);
            double size = vec_on(model->settings.size, axis);
            if (model->settings.edges[axis] == CAROM_EDGE_WALLS)
                add_pair(oracle, ball, NULL, vec_along(axis, place < size / 2 ? place : place - size));
        }
    }
}

static CaromVec relative_velocity(const Pair *pair)
{
    return pair->b ? vec_sub(pair->a->velocity, pair->b->velocity) : pair->a->velocity;
}

static double approach(const Pair *pair)
{
    return -vec_dot(relative_velocity(pair), pair->normal);
}

static double mobility(const CaromBall *ball, CaromVec direction)
{
    return ball ? vec_dot(vec_times(direction, direction), carom_ball_freedom(ball)) / ball->mass : 0;
}

static double reduced_mass(const Pair *pair)
{
    double sum = mobility(pair->a, pair->normal) + mobility(pair->b, pair->normal);
    return sum > 0 ? 1 / sum : 0;
}

static void shove(CaromBall *ball, CaromVec impulse, CaromVec outwards)
{
    if (!ball)
        return;
    ball->velocity = vec_step(ball->velocity, vec_times(impulse, carom_ball_freedom(ball)), 1 / ball->mass);
    ball->spin += vec_cross(outwards, impulse) / (ball->inertia * ball->mass * ball->radius);
}

/* Brings the pair's impulses to those that give it this elasticity, and returns the change in speed. */
static double resolve(const Oracle *oracle, Pair *pair, double elasticity)
{
    const CaromBall *a = pair->a;
    const CaromBall *b = pair->b;
    CaromVec tangent = vec_perp(pair->normal);
    double push = greater((1 + elasticity) * approach(pair) * reduced_mass(pair), -pair->pushed);
    pair->pushed += push;
    double slip =
        vec_dot(relative_velocity(pair), tangent) - a->spin * a->radius - (b ? b->spin * b->radius : 0);
    double ease = (1 + 1 / a->inertia) / a->mass + (b ? (1 + 1 / b->inertia) / b->mass : 0);
    gboolean on_rail = a->guide != CAROM_GUIDE_NONE || (b && b->guide != CAROM_GUIDE_NONE);
    double grip = on_rail ? 0 : oracle->model->settings.friction * pair->pushed;
    double rub = clamped(pair->rubbed - slip / ease, -grip, grip) - pair->rubbed;
    pair->rubbed += rub;
    CaromVec impulse = vec_step(vec_scale(pair->normal, push), tangent, rub);
    shove(pair->a, impulse, vec_scale(pair->normal, -1));
    shove(pair->b, vec_scale(impulse, -1), pair->normal);
    return (fabs(push) + fabs(rub)) * ease;
}

static void add_spring_forces(const Oracle *oracle, const CaromSpring *spring, CaromVec *forces)
{
    const CaromModel *model = oracle->model;
    CaromVec span = {0, 0};
    CaromVec rate = {0, 0};
    for (int k = 0; k < 2; k++) {
        CaromEnd end = spring->ends[k];
        span = vec_sub(carom_model_end_position(model, end, oracle->time), span);
        rate =
            vec_sub(end.is_anchor ? carom_anchor_velocity(carom_model_anchor(model, end.index), oracle->time)
                                  : carom_model_ball(model, end.index)->velocity,
                    rate);
    }
    double length = vec_length(span);
    double tension = carom_spring_stiffness(spring, &model->settings) * (length - spring->rest_length) +
                     spring->damping * vec_dot(rate, span) / length;
    if (spring->kind == CAROM_SPRING_BAND && (length < spring->rest_length || tension < 0))
        return;
    for (int k = 0; k < 2; k++)
        if (!spring->ends[k].is_anchor)
            forces[spring->ends[k].index] =
                vec_step(forces[spring->ends[k].index], span, (k ? -tension : tension) / length);
}

static void find_accelerations(const Oracle *oracle, CaromVec *sums)
{
    const CaromModel *model = oracle->model;
    const CaromSettings *settings = &model->settings;
    const CaromBall *balls = carom_model_ball(model, 0);
    for (guint i = 0; i < model->balls->len; i++)
        sums[i] = vec_step(vec(0, -balls[i].mass * settings->gravity), balls[i].velocity,
                           -settings->drag - settings->quadratic_drag * vec_length(balls[i].velocity));
    for (guint i = 0; i < model->springs->len; i++)
        add_spring_forces(oracle, carom_model_spring(model, i), sums);
    for (const Pair *pair = oracle->pairs; pair < oracle->pairs + oracle->count; pair++) {
        if (settings->contact == CAROM_CONTACT_HARD || pair->gap >= 0)
            continue;
        double damping = 2 * oracle->damping_ratios[pair->b != NULL] *
                         sqrt(settings->contact_stiffness * reduced_mass(pair));
        double force = greater(damping * approach(pair) - settings->contact_stiffness * pair->gap, 0);
        sums[pair->a - balls] = vec_step(sums[pair->a - balls], pair->normal, force);
        if (pair->b)
            sums[pair->b - balls] = vec_step(sums[pair->b - balls], pair->normal, -force);
    }
    for (guint i = 0; i < model->balls->len; i++)
        sums[i] = vec_scale(vec_times(sums[i], carom_ball_freedom(&balls[i])), 1 / balls[i].mass);
}

static double hard_gap(const Oracle *oracle, const Pair *pair)
{
    double radius = pair->b ? lesser(pair->a->radius, pair->b->radius) : pair->a->radius;
    return pair->gap + carom_settings_give(&oracle->model->settings, radius);
}

static double resting_speed(const Oracle *oracle, double step)
{
    return RESTING_STEPS * oracle->strongest * step + 1e-9;
}

static void hold_contacts(Oracle *oracle, double step)
{
    Pair resting[MOST_PAIRS];
    guint count = 0;
    for (guint i = 0; i < oracle->count; i++)
        if (hard_gap(oracle, &oracle->pairs[i]) < TOUCHING_GAP &&
            approach(&oracle->pairs[i]) < resting_speed(oracle, step))
            resting[count++] = oracle->pairs[i];
    double change = INFINITY;
    for (int sweep = 0; sweep < MOST_SWEEPS && change > 1e-7 * step; sweep++) {
        change = 0;
        for (guint i = 0; i < count; i++)
            change += resolve(oracle, &resting[i], 0);
    }
}

/* The midpoint rule, since forces depend on velocities. */
static void kick(Oracle *oracle, double step)
{
    CaromVec before[MOST_BALLS] = {0};
    CaromVec accelerations[MOST_BALLS] = {0};
    for (int half = 1; half <= 2; half++) {
        find_accelerations(oracle, accelerations);
        oracle->strongest = 0;
        for (guint i = 0; i < oracle->model->balls->len; i++) {
            CaromBall *ball = carom_model_ball(oracle->model, i);
            if (half == 1)
                before[i] = ball->velocity;
            ball->velocity = vec_step(before[i], accelerations[i], step * half / 2);
            oracle->strongest = greater(oracle->strongest, vec_bound(accelerations[i]));
        }
    }
    hold_contacts(oracle, step);
}

static void drift(Oracle *oracle, double step)
{
    const CaromSettings *settings = &oracle->model->settings;
    for (double left = step; left > 0;) {
        Pair *first = NULL;
        double wait = left;
        for (Pair *pair = oracle->pairs; pair < oracle->pairs + oracle->count; pair++) {
            double speed = approach(pair);
            if (speed > 1e-9 && greater(hard_gap(oracle, pair), 0) < speed * wait && reduced_mass(pair) > 0) {
                wait = greater(hard_gap(oracle, pair), 0) / speed;
                first = pair;
            }
        }
        for (guint i = 0; i < oracle->model->balls->len; i++) {
            CaromBall *ball = carom_model_ball(oracle->model, i);
            ball->position = vec_step(ball->position, ball->velocity, wait);
        }
        left -= wait;
        survey(oracle);
        if (!first || approach(first) <= 0)
            continue;
        gboolean bounces = approach(first) > resting_speed(oracle, step / 2);
        resolve(oracle, first,
                !bounces   ? 0
                : first->b ? settings->elasticity
                           : carom_settings_wall_elasticity(settings));
        first->pushed = first->rubbed = 0;
    }
    oracle->time += step;
}

/* Steps are short wherever a surface is, or may soon be, touched. */
static double choose_step(const Oracle *oracle)
{
    double step = FREE_STEP;
    double speed = 0.01;
    for (guint i = 0; i < oracle->model->balls->len; i++)
        speed = greater(speed, vec_bound(carom_model_ball(oracle->model, i)->velocity));
    for (const Pair *pair = oracle->pairs; pair < oracle->pairs + oracle->count; pair++) {
        if (pair->gap < 4 * speed * FREE_STEP)
            step = lesser(step, TOUCHING_STEP);
        double gap = pair->gap >= 0 ? pair->gap : hard_gap(oracle, pair);
        if (approach(pair) > SLOWEST_TIMED_IMPACT && gap < 4 * TOUCHING_STEP * approach(pair))
            step = STRIKING_STEP;
    }
    return step;
}

void oracle_play(CaromModel *model, double duration, double fineness)
{
    g_assert_cmpuint(model->balls->len, <=, MOST_BALLS);
    g_assert_cmpuint(model->walls->len, <=, 6);
    Oracle oracle = {.model = model};
    if (model->settings.contact == CAROM_CONTACT_SOFT) {
        oracle.damping_ratios[0] = find_damping_ratio(carom_settings_wall_elasticity(&model->settings));
        oracle.damping_ratios[1] = find_damping_ratio(model->settings.elasticity);
    }
    survey(&oracle);
    while (duration - oracle.time > 1e-12) {
        double step = lesser(choose_step(&oracle) / fineness, duration - oracle.time);
        kick(&oracle, step / 2);
        drift(&oracle, step);
        kick(&oracle, step / 2);
    }
}
