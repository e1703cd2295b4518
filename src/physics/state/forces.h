/* The loads that are no ties: the hand, drag and soft contact. */
#pragma once

#include "physics/state/contact.h"

/* The hand is a critically damped spring, much stiffer than any that holds the ball. */
#define HAND_RATE 40.0 /* rad/s */
#define HAND_ADVANTAGE 30.0
#define HAND_STRETCH 0.1 /* of the box's size: its force stops growing there */

typedef struct {
    double stiffness, damping;
} Coupling;

static inline Coupling hand_coupling(const CaromWorld *world)
{
    double mass = carom_model_body(world->model, (guint)world->hand.ball)->mass;
    double stiffness =
        mass * squared(HAND_RATE) +
        HAND_ADVANTAGE * (world->bodies ? world->bodies[world->hand.ball]->coupling.x : world->hand.rival);
    return (Coupling){stiffness, 2 * sqrt(stiffness * mass)};
}

static inline Point hand_point(const CaromWorld *world, Motion motion)
{
    return point_on_body((CaromEnd){.point = world->hand.point}, motion);
}

/* The hand also bears the ball's weight, so that the ball hangs at the pointer and not below it. */
static inline CaromVec hand_force(const CaromWorld *world, Motion motion)
{
    const CaromSettings *settings = world_settings(world);
    const CaromBall *ball = carom_model_body(world->model, (guint)world->hand.ball);
    Coupling coupling = hand_coupling(world);
    Point held = hand_point(world, motion);
    CaromVec stretch = vec_times(vec_sub(world->hand.target, held.position), carom_ball_freedom(ball));
    stretch = vec_limit(stretch, HAND_STRETCH * greater(settings->size.x, settings->size.y));
    CaromVec force = vec_step(vec_scale(stretch, coupling.stiffness), held.velocity, -coupling.damping);
    force.y += ball->mass * settings->gravity;
    return force;
}

/* The force is minus this times the velocity. `drag` is linear in x and quadratic in y. */
static inline double drag_coefficient(CaromVec drag, CaromVec velocity)
{
    return drag.y > 0 ? drag.x + drag.y * vec_length(velocity) : drag.x;
}

static inline CaromVec plain_drag(const CaromSettings *settings)
{
    return vec(settings->drag, settings->quadratic_drag);
}

/* Soft friction is viscous until it reaches Coulomb's limit, and damps a slip critically. */
static inline Dampers soft_dampers(const CaromWorld *world, guint ball, Side side, Touch touch)
{
    const Body *body = world->bodies[ball];
    const Motion still = {.spin = 0};
    const SolverBody pair[] = {solver_body(body, still), side_is_ball(side)
                                                             ? solver_body(world->bodies[side.index], still)
                                                             : (SolverBody){.spin = 0}};
    double stiffness = world_settings(world)->contact_stiffness;
    double ratio = side_is_ball(side) ? world->damping_ratio : world->wall_damping_ratio;
    double elasticity = side_elasticity(world, ball, side);
    if (elasticity != plain_elasticity(world, side))
        ratio = soft_damping_ratio(elasticity);
    Row row = {0, 1};
    touch.distance = surface_reach(world, body, side);
    contact_place(&row, world, body, side, &touch, side_friction(world, body, side).x, pair);
    return (Dampers){
        2 * ratio * sqrt(stiffness * row.normal_mass), 2 * sqrt(stiffness * row.tangent_mass), row.friction,
        pair[0].inverse_mass.x != pair[0].inverse_mass.y || pair[1].inverse_mass.x != pair[1].inverse_mass.y};
}

typedef struct {
    CaromVec normal; /* towards the ball */
    double depth;
    double push, friction;
    double arm_a, arm_b;
    double heating, friction_heating; /* W */
} Squash;

static inline Squash soft_squash(const CaromWorld *world, guint ball, Side side, Dampers dampers,
                                 const Motion *a, const Motion *b)
{
    const Body *body = world->bodies[ball];
    Touch touch = touch_of(world, body, side, a, b);
    double reach = surface_reach(world, body, side);
    double depth = reach - touch.distance;
    Squash squash = {.normal = touch.normal, .depth = depth};
    /* A step that starts where they touch must see the damper's force from its first instant. */
    if (depth < -TOUCH_TOLERANCE * reach)
        return squash;

    if (dampers.turn)
        dampers = soft_dampers(world, ball, side, touch);
    CaromVec velocity = vec_sub(a->velocity, b->velocity);
    double sinking = -vec_dot(velocity, touch.normal);
    double elastic = world_settings(world)->contact_stiffness * greater(depth, 0);
    double viscous = greater(dampers.normal * sinking, -elastic);
    squash.push = elastic + viscous;
    squash.heating = viscous * sinking;
    if (dampers.shear > 0) {
        squash.arm_a = touch.distance * body->radius / reach;
        squash.arm_b = touch.distance - squash.arm_a;
        double slip = vec_cross(touch.normal, velocity) - a->spin * squash.arm_a - b->spin * squash.arm_b;
        double grip = dampers.friction * squash.push;
        squash.friction = clamped(-dampers.shear * slip, -grip, grip);
        squash.friction_heating = -squash.friction * slip;
    }
    return squash;
}

static inline CaromVec squash_force(Squash squash)
{
    return vec_step(vec_scale(squash.normal, squash.push), vec_perp(squash.normal), squash.friction);
}

static inline Squash squash_on_display(const CaromWorld *world, guint ball, Side side)
{
    const Motion motions[] = {shown_motion(world, (Side){(int)ball}), shown_motion(world, side)};
    return soft_squash(world, ball, side, (Dampers){.turn = TRUE}, &motions[0], &motions[1]);
}

/* These two add to a list of CaromForce, whose points are still measured from their ball's centre. */
static inline void list_central_force(GArray *forces, CaromForceKind kind, CaromVec force)
{
    g_array_append_vals(forces, &(CaromForce){kind, .force = force}, 1);
}

/* `parts` are the normal force and the friction. `arms` are as a row has them: of friction, and then the
 * lever. */
static inline void list_contact_force(GArray *forces, CaromSource source, CaromVec normal, CaromVec arms,
                                      CaromVec parts)
{
    CaromVec at = vec_step(vec_scale(normal, -arms.x), vec_perp(normal), -arms.y);
    const CaromForce both[] = {{CAROM_FORCE_NORMAL, source, at, vec_scale(normal, parts.x)},
                               {CAROM_FORCE_FRICTION, source, at, vec_scale(vec_perp(normal), parts.y)}};
    g_array_append_vals(forces, both, 2);
}
