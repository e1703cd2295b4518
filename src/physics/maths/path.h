/* The stretch of a ball's motion that has been worked out ahead: polynomials in the time since `start`. */
#pragma once

#include "physics/maths/poly.h"
#include "physics/maths/vec.h"

#define PATH_MAX_DEGREE 5
#define PATH_SPIN_DEGREE 4

typedef struct {
    CaromVec position;
    CaromVec velocity;
    double spin;
    double angle;
} Motion;

typedef struct {
    double start;
    int degree; /* at least 2 */
    CaromVec terms[PATH_MAX_DEGREE + 1];
    double spin[PATH_SPIN_DEGREE + 1];
    double angle;
} Path;

/* Position, velocity, half the acceleration and so on at `time`; terms past the path's degree are not set. */
static inline void path_expand(const Path *path, double time, CaromVec *terms)
{
    double elapsed = time - path->start;
    if (path->degree == 2) {
        CaromVec mean_velocity = vec_step(path->terms[1], path->terms[2], elapsed);
        terms[0] = vec_step(path->terms[0], mean_velocity, elapsed);
        terms[1] = vec_step(path->terms[1], path->terms[2], 2 * elapsed);
        terms[2] = path->terms[2];
        return;
    }
    for (int k = 0; k <= PATH_MAX_DEGREE; k++)
        terms[k] = path->terms[k];
    for (int done = 0; elapsed != 0 && done < PATH_MAX_DEGREE; done++)
        for (int k = PATH_MAX_DEGREE - 1; k >= done; k--)
            terms[k] = vec_step(terms[k], terms[k + 1], elapsed);
}

static inline gboolean path_spins_evenly(const Path *path)
{
    return path->spin[2] == 0 && path->spin[3] == 0 && path->spin[4] == 0;
}

static inline double path_angle(const Path *path, double time)
{
    const double *spin = path->spin;
    double elapsed = time - path->start;
    if (path_spins_evenly(path))
        return path->angle + (spin[0] + spin[1] / 2 * elapsed) * elapsed;
    const double integral[] = {path->angle, spin[0], spin[1] / 2, spin[2] / 3, spin[3] / 4, spin[4] / 5};
    return poly_value(integral, PATH_SPIN_DEGREE + 1, elapsed);
}

static inline Motion path_motion(const Path *path, double time)
{
    double elapsed = time - path->start;
    CaromVec position = path->terms[path->degree];
    CaromVec velocity = {0, 0};
    for (int k = path->degree - 1; k >= 0; k--) {
        velocity = vec_step(position, velocity, elapsed);
        position = vec_step(path->terms[k], position, elapsed);
    }
    double spin = path_spins_evenly(path) ? path->spin[0] + path->spin[1] * elapsed
                                          : poly_value(path->spin, PATH_SPIN_DEGREE, elapsed);
    return (Motion){position, velocity, spin, path_angle(path, time)};
}

/* The most that its spin (in x) and the rate of that (in y) can be until `end`, which may be infinite. */
static inline CaromVec path_most_turning(const Path *path, double end)
{
    double elapsed = path->spin[1] == 0 && path_spins_evenly(path) ? 0 : end - path->start;
    CaromVec most = {0, 0};
    for (int k = PATH_SPIN_DEGREE; k >= 0; k--)
        most = vec(most.x * elapsed + fabs(path->spin[k]), most.y * elapsed + most.x);
    return most;
}

/* Starts the path afresh at `time`, at a constant acceleration and spin. */
static inline void path_launch(Path *path, double time, Motion motion, CaromVec acceleration)
{
    path->angle = motion.angle;
    path->start = time;
    path->degree = 2;
    path->terms[0] = motion.position;
    path->terms[1] = motion.velocity;
    path->terms[2] = vec_scale(acceleration, 0.5);
    path->spin[0] = motion.spin;
    for (int k = 1; k <= PATH_SPIN_DEGREE; k++)
        path->spin[k] = 0;
}

/* How far it has gone along its curve by `time`. */
double path_length(const Path *path, double time);

/* The same for a parabola that starts at this velocity, and gains `gain` in `time`. */
double parabola_length(CaromVec velocity, CaromVec gain, double time);

/* The same for any motion, from 0 to `time`. */
typedef double (*SpeedReader)(gconstpointer data, double time);
double curve_length(SpeedReader speed, gconstpointer data, double time);
