/* A large heap in flat arrays. It is stepped like a small one (heap.c), but keeps its list of pairs between
 * steps. */
#pragma once

#include "physics/bulk/bulk.h"
#include "physics/bulk/cells.h"

/* Pairs are listed while their gap is under this share of the sum of their radii. */
#define PILE_MARGIN 0.3

/* The overlap, in radii, that a contact may sink to in a large heap that is nearly still. */
#define STILL_SLACK 0.03

/* What the solver works on: the motion that the step will end with. The last is the walls', and is all zeros.
 */
typedef struct {
    CaromVec velocity;
    double rim_speed; /* spin × radius */
    double inverse_mass;
    double rim_mobility; /* r²/I */
} Runner;

typedef struct {
    CaromVec position, velocity; /* at the start of the step */
    double rim_speed;
    double radius;
    CaromVec free_velocity; /* what the forces alone would end the step with */
    CaromVec listed_at;
    CaromVec laps;
    double angle;
    guint first_pair, pair_count; /* those in which it is the earlier ball */
} Grain;

typedef struct {
    guint ball;
    Side side;
    CaromVec force;   /* normal and friction, in the last step */
    double allowance; /* the overlap that it may keep */
    double reach;
    double normal_mass, tangent_mass;
} Pair;

/* A pair that may push during this step. */
typedef struct {
    guint a, b;
    CaromVec normal;
    double normal_mass, tangent_mass;
    double least_speed;
    CaromVec impulse; /* normal and tangential */
} Push;

typedef struct {
    guint pair;
    double gap;
    CaromVec first_speeds;
    double excess; /* overlap to be pushed out */

} PushStart;

typedef struct {
    Bulk bulk;
    guint count;
    Grain *grains;
    Runner *runners;
    Cells cells;
    GArray *pairs;
    GArray *pushes, *starts; /* scratch */
    Group group;             /* the step in hand */
    CaromVec hand_force;
    double least_radius;
    double coarseness; /* scales overlaps and the square of the step: 1 in the largest piles */
    double top_speed;
    double typical_speed; /* root mean square */
    double calm_time;
    gboolean is_list_stale;
} Pile;

static inline Pile *pile_of(const CaromWorld *world)
{
    return (Pile *)world->bulk;
}

/* Among the grains and runners. */
static inline guint pile_place(const Pile *pile, Side side)
{
    return side_is_ball(side) ? (guint)side.index : pile->count;
}

static inline double pile_smaller_radius(const Pile *pile, guint ball, guint other)
{
    return lesser(pile->grains[ball].radius, pile->grains[other < pile->count ? other : ball].radius);
}

static inline Pair *pile_pair(const Pile *pile, guint index)
{
    return &g_array_index(pile->pairs, Pair, index);
}

static inline Push *push_at(const Pile *pile, guint index)
{
    return &g_array_index(pile->pushes, Push, index);
}

static inline PushStart *start_at(const Pile *pile, guint index)
{
    return &g_array_index(pile->starts, PushStart, index);
}

static inline CaromVec push_speeds(const Push *push, const Runner *runners)
{
    const Runner *a = &runners[push->a];
    const Runner *b = &runners[push->b];
    CaromVec velocity = vec_sub(a->velocity, b->velocity);
    return vec(vec_dot(push->normal, velocity),
               vec_cross(push->normal, velocity) - a->rim_speed - b->rim_speed);
}

static inline void push_by(const Push *push, Runner *runners, CaromVec impulse)
{
    Runner *a = &runners[push->a];
    Runner *b = &runners[push->b];
    CaromVec whole = vec_step(vec_scale(push->normal, impulse.x), vec_perp(push->normal), impulse.y);
    a->velocity = vec_step(a->velocity, whole, a->inverse_mass);
    a->rim_speed -= impulse.y * a->rim_mobility;
    b->velocity = vec_step(b->velocity, whole, -b->inverse_mass);
    b->rim_speed -= impulse.y * b->rim_mobility;
}

/* pile-pairs.c. Listing returns FALSE if the balls no longer lie on each other, or have gathered in too few
 * cells. */
gboolean pile_list_pairs(CaromWorld *world);
Pair *pile_find_pair(const Pile *pile, guint ball, Side side);
CaromVec pile_friction_on(const CaromWorld *world, guint ball);

/* pile-solver.c. Both numbers are speeds. */
void pile_solve(CaromWorld *world, double slowest, double tolerance);

/* pile-step.c: plans the step from the grains as they stand. */
void pile_plan(CaromWorld *world);
