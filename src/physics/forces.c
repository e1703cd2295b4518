/* Gravity, drag, springs, soft contact and the hand, each with the power that it books. */
#include "physics/laws.h"

#define LEAST_SOFT_ELASTICITY 0.01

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
        soft_link_prepare(world, link_at(assembly->soft_links, i), assembly->start, assembly->movers);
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
    return end.is_anchor ? anchor_motion(world, end.index, loads->time)
                         : with_laps(world, end.index, loads->motions[world->bodies[end.index].slot]);
}

static void add_spring(const Loads *loads, const CaromSpring *spring)
{
    const Motion ends[] = {end_motion(loads, spring->ends[0]), end_motion(loads, spring->ends[1])};
    Pull pull = spring_pull(loads->world, spring, ends);
    loads->powers[BOOK_DRAG] += pull.heating;
    for (int i = 0; i < 2; i++) {
        CaromVec force = vec_scale(pull.along, i == 0 ? pull.tension : -pull.tension);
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
    Link turned;
    if (link->is_guided) {
        turned = *link;
        soft_link_prepare(loads->world, &turned, loads->motions, loads->world->assembly->movers);
        link = &turned;
    }
    Squash squash = soft_link_squash(loads->world, link, loads->motions);
    CaromVec force = squash_force(squash);
    Acceleration *a = &loads->sums[link->a];
    Acceleration *b = &loads->sums[link->b];
    *a = (Acceleration){vec_add(a->linear, force), a->angular - squash.friction * squash.arm_a};
    *b = (Acceleration){vec_sub(b->linear, force), b->angular - squash.friction * squash.arm_b};
    loads->powers[BOOK_IMPACTS] += squash.heating;
    loads->powers[BOOK_FRICTION] += squash.friction_heating;
}

static void add_hand(const Loads *loads)
{
    const CaromWorld *world = loads->world;
    Motion motion = end_motion(loads, (CaromEnd){FALSE, (guint)world->hand.ball});
    CaromVec force = hand_force(world, motion);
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
        double drag = drag_coefficient(settings, velocity);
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
