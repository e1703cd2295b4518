#include "physics/events/resting.h"

#include "physics/state/play.h"

/*
 * Each impact in a cluster costs a new plan for all of it, and there are more of them the larger it is. So
 * with each ball past a few, a higher bounce counts as negligible, up to a limit in radii.
 */
enum { SMALL_CLUSTER = 5 };
#define CLUSTER_FACTOR 5.0
#define CLUSTER_BOUNCE 2e-4

static double spin_rate(const Path *path, double time)
{
    const double *spin = path->spin;
    return poly_value((const double[]){spin[1], 2 * spin[2], 3 * spin[3], 4 * spin[4]}, PATH_SPIN_DEGREE - 1,
                      time - path->start);
}

/* How hard the present paths drive the pair together. */
static double closing_acceleration(const CaromWorld *world, const Body *body, Side side, Touch touch)
{
    const Body *const bodies[] = {body, side_is_ball(side) ? world->bodies[side.index] : NULL};
    Motion motions[2] = {{.spin = 0}};
    double closing = 0;
    for (int i = 0; i < 2 && bodies[i]; i++) {
        CaromVec terms[PATH_MAX_DEGREE + 1];
        path_expand(&bodies[i]->path, world->now, terms);
        double along = 2 * vec_dot(terms[2], touch.normal);
        motions[i].velocity = terms[1];
        if (bodies[i]->is_bar) {
            motions[i] = path_motion(&bodies[i]->path, world->now);
            along += spin_rate(&bodies[i]->path, world->now) * vec_cross(touch.offsets[i], touch.normal);
        }
        closing += i == 0 ? -along : along;
    }
    return closing - touch_opening(&touch, &motions[0], &motions[1]).x;
}

/* A rebound at speed u against an acceleration a rises u²/2a. */
static gboolean bounce_is_negligible(const CaromWorld *world, const Closing *closing, double approach,
                                     double load)
{
    const Body *body = world->bodies[closing->blow.ball];
    Side side = closing->blow.side;
    /* What an elastic contact loses is error rather than heat. */
    double height = NEGLIGIBLE_BOUNCE / (closing->blow.elasticity < 1 ? 1 : 10);
    if (world->is_inelastic && body->cluster_size > SMALL_CLUSTER)
        height = lesser(height * pow(CLUSTER_FACTOR, body->cluster_size - SMALL_CLUSTER), CLUSTER_BOUNCE);
    double acceleration = closing_acceleration(world, body, side, closing->touch);
    double pressing =
        greater((world->dissipative ? height : NEGLIGIBLE_ELASTIC_BOUNCE) * acceleration, height * load);
    return squared(approach) <= 2 * pressing * smaller_radius(world, body, side);
}

/* Adds an impact to a ball's streak, and says whether the streak has collapsed. `pace` is in radii a second.
 */
static gboolean extend_streak(const CaromWorld *world, Body *body, double pace, double elasticity,
                              double friction)
{
    Streak *streak = &body->streak;
    if (!streak_extend(streak, world->now, pace, elasticity, friction,
                       body->drag.x * vec_bound(body->inverse_mass)))
        body->cluster_size = 0;
    return streak_has_collapsed(streak);
}

gboolean closing_comes_to_rest(const CaromWorld *world, const Closing *closing, const Row *row)
{
    const Wave *wave = world->wave;
    Body *body = world->bodies[closing->blow.ball];
    Side side = closing->blow.side;
    double approach = -row_speeds(row, &g_array_index(&wave->bodies, SolverBody, 0)).x;
    if (!is_closing(closing->touch, motion_at(wave, row->a), motion_at(wave, row->b)) ||
        row->normal_mass == 0 ||
        bounce_is_negligible(world, closing, approach, closing->pair->normal_force / row->normal_mass))
        return TRUE;
    double pace = approach / smaller_radius(world, body, side);
    double elasticity = closing->blow.elasticity;
    gboolean collapses = extend_streak(world, body, pace, elasticity, row->friction);
    if (side_is_ball(side) &&
        !extend_streak(world, world->bodies[side.index], pace, elasticity, row->friction))
        collapses = FALSE;
    return collapses && (world->is_inelastic || !play_give(world, closing->blow.ball));
}
