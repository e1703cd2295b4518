/*
 * Hooke's law with a damper: T = k·(ℓ − L) + b·ℓ′. A band only pulls, and only beyond its rest length; a
 * buffer only pushes, and only below it.
 */
#include "physics/laws/law.h"

/*
 * Where its ends pass, a spring's push flips from k·L one way to k·L the other. A slow ball would need steps
 * too short to change its position there, so the force fades to nothing within a core: this share of L, or of
 * the coordinates if they are too coarse for that. The energy is out by the first share, at most.
 */
#define CORE 1e-8
#define COARSE_CORE 1e-11

static Load load(const void *tie, const CaromSettings *settings, const Point ends[2], Instant instant)
{
    const CaromSpring *spring = tie;
    CaromVec span = vec_sub(ends[1].position, ends[0].position);
    double length = vec_length(span);
    if (length == 0 || (spring->kind != CAROM_SPRING_COIL && carom_spring_extension(spring, length) == 0))
        return (Load){.size = 0};

    CaromVec along = vec_scale(span, 1 / length);
    double stretching = vec_dot(vec_sub(ends[1].velocity, ends[0].velocity), along);
    double elastic = carom_spring_stiffness(spring, settings) * (length - spring->rest_length);
    double viscous = spring->damping * stretching;
    if (spring->kind == CAROM_SPRING_BAND)
        viscous = greater(viscous, -elastic);
    if (spring->kind == CAROM_SPRING_BUFFER)
        viscous = lesser(viscous, -elastic);
    double core = greater(CORE * spring->rest_length, COARSE_CORE * vec_bound(ends[0].position));
    if (length < core && length < spring->rest_length) {
        elastic *= length / core;
        viscous *= length / core;
    }
    return (Load){vec_scale(along, elastic + viscous), elastic + viscous, viscous * stretching};
}

static Pace pace(const void *tie, const CaromSettings *settings, double time)
{
    const CaromSpring *spring = tie;
    return (Pace){carom_spring_stiffness(spring, settings), spring->damping,
                  spring->kind != CAROM_SPRING_COIL, FALSE, INFINITY};
}

static double energy(const void *tie, const CaromSettings *settings, const Point ends[2])
{
    return carom_spring_energy(tie, settings, vec_distance(ends[0].position, ends[1].position));
}

const Law spring_law = {CAROM_FORCE_SPRING, load, pace, energy};
