#include "physics/maths/path.h"

/* A velocity that changes by less than this share is summed by Simpson's rule, to 1e-11. */
#define SLIGHT 0.01

/* A panel whose speeds differ by more than this is halved, since |v| has a kink where a ball turns back. */
#define EVEN 0.7
enum { MOST_HALVINGS = 14 };

/*
 * With p the part of the velocity along the acceleration a, and q the part across it,
 * ∫ v dt = [p·v + q²·asinh(p / q)] / 2a.
 */
double parabola_length(CaromVec velocity, CaromVec gain, double time)
{
    double first = vec_length(velocity);
    if (vec_bound(gain) == 0)
        return first * time;
    double last = vec_length(vec_add(velocity, gain));
    double change = vec_length(gain);
    if (change <= SLIGHT * first)
        return (first + 4 * vec_length(vec_step(velocity, gain, 0.5)) + last) * time / 6;
    double along = vec_dot(velocity, gain) / change;
    double across = fabs(vec_cross(velocity, gain)) / change;
    double sum = (along + change) * last - along * first;
    if (squared(across) > 1e-30 * squared(change))
        sum += squared(across) * (asinh((along + change) / across) - asinh(along / across));
    return sum * time / (2 * change);
}

static double speed_at(gconstpointer data, double elapsed)
{
    const Path *path = data;
    CaromVec velocity = vec_scale(path->terms[path->degree], path->degree);
    for (int k = path->degree - 1; k >= 1; k--)
        velocity = vec_step(vec_scale(path->terms[k], k), velocity, elapsed);
    return vec_length(velocity);
}

typedef struct {
    SpeedReader speed;
    gconstpointer data;
} Curve;

/* Lobatto's rule of five points. `speeds` are those at the ends. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_HALVINGS.
static double panel_length(Curve curve, double from, double to, CaromVec speeds, int halvings)
{
    const double node = 0.6546536707079771; /* √(3/7) */
    double middle = (from + to) / 2;
    double half = (to - from) / 2;
    double centre = curve.speed(curve.data, middle);
    if (halvings < MOST_HALVINGS &&
        lesser(lesser(speeds.x, speeds.y), centre) < EVEN * greater(greater(speeds.x, speeds.y), centre))
        return panel_length(curve, from, middle, vec(speeds.x, centre), halvings + 1) +
               panel_length(curve, middle, to, vec(centre, speeds.y), halvings + 1);
    double inner =
        curve.speed(curve.data, middle - node * half) + curve.speed(curve.data, middle + node * half);
    return half * (9 * (speeds.x + speeds.y) + 49 * inner + 64 * centre) / 90;
}

double curve_length(SpeedReader speed, gconstpointer data, double time)
{
    return panel_length((Curve){speed, data}, 0, time, vec(speed(data, 0), speed(data, time)), 0);
}

double path_length(const Path *path, double time)
{
    double elapsed = time - path->start;
    if (path->degree == 2)
        return parabola_length(path->terms[1], vec_scale(path->terms[2], 2 * elapsed), elapsed);
    return curve_length(speed_at, path, elapsed);
}
