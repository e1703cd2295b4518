/* Gravity, drag, springs, soft contact and the hand, each with the power that it books. */
#include "physics/assembly.h"

#define LEAST_SOFT_ELASTICITY 0.01

/* The hand is a critically damped spring, much stiffer than any that holds the ball. */
#define HAND_RATE 40.0 /* rad/s */
#define HAND_ADVANTAGE 30.0
#define HAND_STRETCH 0.1 /* of the box's size: its force stops growing there */

/* A damper allows a step this many times as long as a spring of the same rate does. */
#define DAMPING_ALLOWANCE 4.0

/*
 * A damped contact that cannot pull lets go when k·δ + c·δ′ returns to zero, at a phase of 2·acos ζ, and
 * the speed has then decayed by exp(−2ζ·acos ζ / √(1 − ζ²)). Past critical damping acos becomes acosh.
 */
static double soft_rebound(double ratio)
{
    double root = sqrt(fabs(1 - squared(ratio)));
    double phase_per_root = root == 0 ? 1 : (ratio < 1 ? acos(ratio) : acosh(ratio)) / root;
    return exp(-2 * ratio * phase_per_root);
}

double soft_damping_ratio(double elasticity)
{
    double low = 0;
    double high = elasticity < 1 ? 10 : 0;
    for (int i = 0; i < DBL_MANT_DIG; i++) {
        double middle = (low + high) / 2;
        if (soft_rebound(middle) > greater(elasticity, LEAST_SOFT_ELASTICITY))
            low = middle;
        else
            high = middle;
    }
    return low;
}

typedef struct {
    double stiffness, damping;
} Coupling;

static Coupling springs_on(const CaromWorld *world, const Body *body)
{
    Coupling sum = {0, 0};
    for (guint i = 0; i < body->spring_count; i++) {
        const CaromSpring *spring =
            carom_model_spring(world->model, world->springs_by_ball[body->first_spring + i]);
        sum.stiffness += carom_spring_stiffness(spring, world_settings(world));
        sum.damping += spring->damping;
    }
    return sum;
}

static Coupling hand_coupling(const CaromWorld *world)
{
    double mass = carom_model_ball(world->model, (guint)world->hand.ball)->mass;
    double stiffness = mass * squared(HAND_RATE) +
                       HAND_ADVANTAGE * springs_on(world, &world->bodies[world->hand.ball]).stiffness;
    return (Coupling){stiffness, 2 * sqrt(stiffness * mass)};
}

/* Soft friction is viscous until it reaches Coulomb's limit, and damps a slip critically. */
static void prepare_soft_link(const CaromWorld *world, Link *link)
{
    const Assembly *assembly = world->assembly;
    double stiffness = world_settings(world)->contact_stiffness;
    double ratio = side_is_ball(link->side) ? world->damping_ratio : world->wall_damping_ratio;
    Contact contact = {.a = link->a, .b = link->b};
    const Body *body = &world->bodies[link->ball];
    Touch touch = {link_touch(world, link, assembly->start).normal, surface_reach(world, body, link->side)};
    contact_place(&contact, world, body, link->side, touch, assembly->movers);
    link->damping = 2 * ratio * sqrt(stiffness * contact.normal_mass);
    link->shear_damping = 2 * sqrt(stiffness * contact.tangent_mass);
}

static double largest_inverse_mass(const Mover *mover)
{
    return greater(mover->inverse_mass.x, mover->inverse_mass.y);
}

/*
 * No mode of a network is faster than the fastest of its balls would be with every coupling doubled
 * (Gershgorin). `rates` gathers stiffness over mass in x, and damping over mass in y.
 */
static double fastest_rate(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    const CaromSettings *settings = world_settings(world);
    CaromVec *rates = assembly->stage_velocities[0];
    for (guint slot = 0; slot < assembly->count; slot++) {
        Coupling springs = springs_on(world, assembly_body(world, slot));
        double drag =
            settings->drag + 2 * settings->quadratic_drag * vec_length(assembly->start[slot].velocity);
        rates[slot] = vec(2 * springs.stiffness, 2 * springs.damping + DAMPING_ALLOWANCE * drag);
        if ((int)assembly_ball(assembly, slot) == world->hand.ball)
            rates[slot].x += hand_coupling(world).stiffness;
    }
    rates[assembly->count] = vec(0, 0);
    for (guint i = 0; i < assembly->soft_links->len; i++) {
        const Link *link = link_at(assembly->soft_links, i);
        /* Few of the links that are still open will close within one step. */
        double weight = link->gap < 0 ? 2 : 1;
        CaromVec share = vec(settings->contact_stiffness, greater(link->damping, 2 * link->shear_damping));
        rates[link->a] = vec_step(rates[link->a], share, weight);
        rates[link->b] = vec_step(rates[link->b], share, weight);
    }

    double fastest = 0;
    for (guint slot = 0; slot < assembly->count; slot++) {
        CaromVec rate = vec_scale(rates[slot], largest_inverse_mass(&assembly->movers[slot]));
        fastest = greater(fastest, greater(sqrt(rate.x), rate.y / DAMPING_ALLOWANCE));
    }
    return fastest;
}

/* A small fast ball must not cross the whole of a soft contact between two evaluations of its force. */
static double fastest_squashing(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    double fastest = 0;
    for (guint i = 0; i < assembly->soft_links->len; i++) {
        const Link *link = link_at(assembly->soft_links, i);
        double speed = vec_distance(assembly->start[link->a].velocity, assembly->start[link->b].velocity);
        fastest = greater(fastest, 2 * speed / smaller_radius(world, &world->bodies[link->ball], link->side));
    }
    return fastest;
}

void forces_prepare(CaromWorld *world)
{
    Assembly *assembly = world->assembly;
    const CaromSettings *settings = world_settings(world);
    assembly->has_hand = world->hand.ball != NO_BALL && world->bodies[world->hand.ball].slot != NO_BALL;
    assembly->has_forces = assembly->has_hand || assembly->springs->len > 0 ||
                           assembly->soft_links->len > 0 || settings->drag > 0 ||
                           settings->quadratic_drag > 0;
    assembly->driven = assembly->has_band = FALSE;
    assembly->rate = assembly->force_noise = 0;
    if (!assembly->has_forces)
        return;

    for (guint slot = 0; slot < assembly->count; slot++)
        assembly->movers[slot] = body_mover(assembly_body(world, slot), assembly->start[slot]);
    for (guint i = 0; i < assembly->soft_links->len; i++)
        prepare_soft_link(world, link_at(assembly->soft_links, i));
    assembly->rate = greater(fastest_rate(world), fastest_squashing(world));

    for (guint i = 0; i < assembly->springs->len; i++) {
        const CaromSpring *spring =
            carom_model_spring(world->model, g_array_index(assembly->springs, guint, i));
        assembly->has_band |= spring->kind == CAROM_SPRING_BAND;
        CaromEnd end = spring->ends[spring->ends[1].is_anchor];
        const CaromAnchor *anchor = end.is_anchor ? carom_model_anchor(world->model, end.index) : NULL;
        if (anchor && anchor->frequency > 0) {
            assembly->driven = TRUE;
            assembly->rate = greater(assembly->rate, 2 * G_PI * anchor->frequency);
        }
    }
}

/* What is being summed up: forces and torques at first, and accelerations once they are all in. */
typedef struct {
    const CaromWorld *world;
    double time;
    const Motion *motions;
    Acceleration *sums;
    double *powers;
} Loads;

static Motion end_motion(const Loads *loads, CaromEnd end)
{
    const CaromWorld *world = loads->world;
    if (end.is_anchor) {
        const CaromAnchor *anchor = carom_model_anchor(world->model, end.index);
        if (anchor->frequency == 0)
            return (Motion){.position = anchor->position};
        return (Motion){carom_anchor_position(anchor, loads->time),
                        carom_anchor_velocity(anchor, loads->time), 0};
    }
    Motion motion = loads->motions[world->bodies[end.index].slot];
    motion.position =
        vec_add(motion.position, vec_times(world->laps[end.index], world_settings(world)->size));
    return motion;
}

static void add_spring(const Loads *loads, const CaromSpring *spring)
{
    const Motion ends[] = {end_motion(loads, spring->ends[0]), end_motion(loads, spring->ends[1])};
    CaromVec span = vec_sub(ends[1].position, ends[0].position);
    double length = vec_length(span);
    if (length == 0 || (spring->kind == CAROM_SPRING_BAND && length <= spring->rest_length))
        return;

    CaromVec along = vec_scale(span, 1 / length);
    double stretching = vec_dot(vec_sub(ends[1].velocity, ends[0].velocity), along);
    double elastic =
        carom_spring_stiffness(spring, world_settings(loads->world)) * (length - spring->rest_length);
    double viscous = spring->damping * stretching;
    if (spring->kind == CAROM_SPRING_BAND)
        viscous = greater(viscous, -elastic);
    loads->powers[BOOK_DRAG] += viscous * stretching;

    for (int i = 0; i < 2; i++) {
        CaromVec force = vec_scale(along, i == 0 ? elastic + viscous : -(elastic + viscous));
        if (spring->ends[i].is_anchor) {
            loads->powers[BOOK_WORK] -= vec_dot(force, ends[i].velocity);
        } else {
            Acceleration *sum = &loads->sums[loads->world->bodies[spring->ends[i].index].slot];
            sum->linear = vec_add(sum->linear, force);
        }
    }
}

static void add_soft_contact(const Loads *loads, const Link *link)
{
    const CaromWorld *world = loads->world;
    const Body *body = &world->bodies[link->ball];
    const Motion *a = &loads->motions[link->a];
    const Motion *b = &loads->motions[link->b];
    Touch touch = link_touch(world, link, loads->motions);
    double reach = surface_reach(world, body, link->side);
    double depth = reach - touch.distance;
    /* A step that starts where they touch must see the damper's force from its first instant. */
    if (depth < -TOUCH_TOLERANCE * reach)
        return;

    CaromVec velocity = vec_sub(a->velocity, b->velocity);
    double sinking = -vec_dot(velocity, touch.normal);
    double elastic = world_settings(world)->contact_stiffness * greater(depth, 0);
    double viscous = greater(link->damping * sinking, -elastic);
    loads->powers[BOOK_IMPACTS] += viscous * sinking;
    CaromVec force = vec_scale(touch.normal, elastic + viscous);

    if (link->shear_damping > 0) {
        double arm_a = touch.distance * body->radius / reach;
        double arm_b = touch.distance - arm_a;
        double slip = vec_cross(touch.normal, velocity) - a->spin * arm_a - b->spin * arm_b;
        double grip = world_settings(world)->friction * (elastic + viscous);
        double friction = clamped(-link->shear_damping * slip, -grip, grip);
        loads->powers[BOOK_FRICTION] -= friction * slip;
        force = vec_step(force, vec_perp(touch.normal), friction);
        loads->sums[link->a].angular -= friction * arm_a;
        loads->sums[link->b].angular -= friction * arm_b;
    }
    loads->sums[link->a].linear = vec_add(loads->sums[link->a].linear, force);
    loads->sums[link->b].linear = vec_sub(loads->sums[link->b].linear, force);
}

/* The hand also bears the ball's weight, so that the ball hangs at the pointer and not below it. */
static void add_hand(const Loads *loads)
{
    const CaromWorld *world = loads->world;
    const CaromSettings *settings = world_settings(world);
    const CaromBall *ball = carom_model_ball(world->model, (guint)world->hand.ball);
    Motion motion = end_motion(loads, (CaromEnd){FALSE, (guint)world->hand.ball});
    Coupling coupling = hand_coupling(world);
    CaromVec stretch = vec_times(vec_sub(world->hand.target, motion.position), carom_ball_freedom(ball));
    stretch = vec_limit(stretch, HAND_STRETCH * greater(settings->size.x, settings->size.y));
    CaromVec force = vec_step(vec_scale(stretch, coupling.stiffness), motion.velocity, -coupling.damping);
    force.y += ball->mass * settings->gravity;
    loads->powers[BOOK_WORK] += vec_dot(force, motion.velocity);
    Acceleration *sum = &loads->sums[world->bodies[world->hand.ball].slot];
    sum->linear = vec_add(sum->linear, force);
}

void forces_evaluate(const CaromWorld *world, double time, const Motion *motions, Acceleration *accelerations,
                     double powers[BOOKS])
{
    const Assembly *assembly = world->assembly;
    const CaromSettings *settings = world_settings(world);
    Loads loads = {world, time, motions, accelerations, powers};
    for (Book book = 0; book < BOOKS; book++)
        powers[book] = 0;

    for (guint slot = 0; slot <= assembly->count; slot++) {
        CaromVec velocity = motions[slot].velocity;
        double drag = settings->drag;
        if (settings->quadratic_drag > 0)
            drag += settings->quadratic_drag * vec_length(velocity);
        accelerations[slot] = (Acceleration){vec_scale(velocity, -drag), 0};
        powers[BOOK_DRAG] += drag * vec_dot(velocity, velocity);
    }
    for (guint i = 0; i < assembly->springs->len; i++)
        add_spring(&loads, carom_model_spring(world->model, g_array_index(assembly->springs, guint, i)));
    for (guint i = 0; i < assembly->soft_links->len; i++)
        add_soft_contact(&loads, link_at(assembly->soft_links, i));
    if (assembly->has_hand)
        add_hand(&loads);

    for (guint slot = 0; slot < assembly->count; slot++) {
        const Body *body = assembly_body(world, slot);
        Acceleration *sum = &accelerations[slot];
        sum->linear = vec_add(vec_times(sum->linear, body->inverse_mass), body_gravity(world, body));
        sum->angular *= body->inverse_inertia;
    }
}
