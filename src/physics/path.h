/* The stretch of a ball's motion that has been worked out ahead: polynomials in the time since `start`. */
#pragma once

#include "physics/poly.h"
#include "physics/vec.h"

#define PATH_MAX_DEGREE 5
#define PATH_SPIN_DEGREE 3

typedef struct {
    CaromVec position;
    CaromVec velocity;
    double spin;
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

static inline Motion path_motion(const Path *path, double time)
{
    CaromVec terms[PATH_MAX_DEGREE + 1];
    path_expand(path, time, terms);
    return (Motion){terms[0], terms[1], poly_value(path->spin, PATH_SPIN_DEGREE, time - path->start)};
}

static inline double path_angle(const Path *path, double time)
{
    const double *spin = path->spin;
    const double integral[] = {path->angle, spin[0], spin[1] / 2, spin[2] / 3, spin[3] / 4};
    return poly_value(integral, PATH_SPIN_DEGREE + 1, time - path->start);
}

/* Starts the path afresh at `time`, at a constant acceleration and spin. */
static inline void path_launch(Path *path, double time, Motion motion, CaromVec acceleration)
{
    path->angle = path_angle(path, time);
    path->start = time;
    path->degree = 2;
    path->terms[0] = motion.position;
    path->terms[1] = motion.velocity;
    path->terms[2] = vec_scale(acceleration, 0.5);
    path->spin[0] = motion.spin;
    for (int k = 1; k <= PATH_SPIN_DEGREE; k++)
        path->spin[k] = 0;
}
