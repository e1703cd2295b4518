/* The law of soft contact (see state/forces.h) for a crowd: springs as forces, and dampers as impulses. */
#include "physics/bulk/soft-arrays.h"
#include "physics/maths/four.h"

/* Neighbours in the list share a ball, and so must wait for each other. Parts far apart in it need not. */
enum { STRANDS = 4 };

/* Of a pair's energy along its normal: in a fine step, and in a coarse one. */
#define LITTLE_PASSED_ON 1e-4
#define MOST_PASSED_ON 1e-2

CaromSurface soft_surface(const CaromWorld *world, guint ball, Side side)
{
    const SoftCrowd *crowd = crowd_of(world);
    const CaromSettings *settings = world_settings(world);
    CaromSurface surface = {plain_elasticity(world, side), settings->friction,
                            greater(settings->friction, settings->static_friction)};
    if (world->has_own_surfaces)
        surface = surfaces_of_pair(world, carom_model_body(world->model, ball)->surface, side);
    if (crowd->balls[ball].is_smooth || crowd->balls[soft_other(crowd, side)].is_smooth ||
        side_is_pulley(side))
        surface.friction = surface.static_friction = 0;
    return surface;
}

static double damping_ratio(const CaromWorld *world, Side side, double elasticity)
{
    SoftCrowd *crowd = crowd_of(world);
    if (elasticity == plain_elasticity(world, side))
        return side_is_ball(side) ? world->damping_ratio : world->wall_damping_ratio;
    for (guint i = 0; i < MIN(crowd->ratio_count, SOFT_RATIO_MEMORY); i++)
        if (crowd->ratios[i].x == elasticity)
            return crowd->ratios[i].y;
    double ratio = soft_damping_ratio(elasticity);
    crowd->ratios[crowd->ratio_count++ % SOFT_RATIO_MEMORY] = vec(elasticity, ratio);
    return ratio;
}

/* A rail makes the pair's mass change as its normal turns, so such a pair is weighed at each node. */
static void weigh(const CaromWorld *world, SoftPair *pair, CaromVec normal)
{
    const SoftCrowd *crowd = crowd_of(world);
    guint other = soft_other(crowd, pair->side);
    const SolverBody *a = &crowd->bodies[pair->ball];
    const SolverBody *b = &crowd->bodies[other];
    double stiffness = world_settings(world)->contact_stiffness;
    double radius = crowd->places[pair->ball].radius;
    double mobility = soft_mobility(a, b, normal);
    CaromSurface surface = soft_surface(world, pair->ball, pair->side);
    gboolean can_move = mobility > LEAST_MOBILITY * vec_bound(a->inverse_mass);
    pair->normal =
        can_move
            ? (float)(2 * damping_ratio(world, pair->side, surface.elasticity) * sqrt(stiffness / mobility))
            : 0;
    pair->friction = (float)surface.friction;
    pair->is_weighed = !crowd->balls[pair->ball].is_railed && !crowd->balls[other].is_railed;
    if (surface.friction == 0)
        return;
    mobility +=
        squared(radius) * a->inverse_inertia + squared(crowd->places[other].radius) * b->inverse_inertia;
    pair->shear = (float)(2 * sqrt(stiffness / mobility));
    pair->share = (float)(radius / soft_reach(world, pair->ball, pair->side));
}

/* A Touch, without what only bars need. */
typedef struct {
    CaromVec normal;
    double distance, curvature;
} Meeting;

G_ALWAYS_INLINE static inline Meeting meeting_of(CaromVec apart)
{
    double distance = vec_length(apart);
    double curvature = 1 / distance;
    return distance > 0 ? (Meeting){vec_scale(apart, curvature), distance, curvature} : (Meeting){vec(0, 1)};
}

static inline Meeting fixture_meeting(const CaromWorld *world, CaromVec position, Side side)
{
    static const CaromVec inwards[BOX_SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (side_is_box(side))
        return (Meeting){inwards[-1 - side.index], soft_box_distance(world, position, side)};
    Touch touch = touch_at(world, position, side, vec(0, 0));
    return (Meeting){touch.normal, touch.distance};
}

/*
 * Two balls that pass each other, by `way` in a step, sink deeper between two nodes than at either, and a
 * bulge in the depth makes up that work. In coarse steps of fast balls that no damper slows, its lag would
 * add up, so there each step of each contact is mended as a crossing is.
 */
static inline gboolean minds_bulges(const CaromWorld *world)
{
    return world->is_inelastic || world->has_friction || !soft_step_is_coarse(crowd_of(world));
}

static inline double bulge_of(const Meeting *touch, CaromVec way)
{
    return squared(vec_cross(touch->normal, way)) * touch->curvature / 4;
}

/*
 * A step does the work of the mean of its two forces, which is exact for a spring, but not across the kink
 * where a contact begins or ends. Notes the difference, and returns the weight of the damper.
 */
G_ALWAYS_INLINE static inline double cross(const CaromWorld *world, SoftPair *pair, const Meeting *touch,
                                           double depth, double drift)
{
    SoftCrowd *crowd = crowd_of(world);
    guint other = soft_other(crowd, pair->side);
    gboolean begins = !pair->is_touching;
    pair->is_touching = depth > 0;
    if (drift == 0)
        return 1;
    CaromVec way =
        vec_scale(vec_sub(crowd->bodies[pair->ball].velocity, crowd->bodies[other].velocity), drift);
    CaromVec from_place = vec_sub(crowd->places[pair->ball].position, way);
    Meeting was = side_is_ball(pair->side)
                      ? meeting_of(vec_sub(vec_scale(touch->normal, touch->distance), way))
                      : fixture_meeting(world, from_place, pair->side);
    double first = depth + touch->distance - was.distance;
    double from = greater(first, 0);
    double to = greater(depth, 0);
    double stiffness = world_settings(world)->contact_stiffness;
    const Meeting *inside = depth > 0 ? touch : &was;
    double bulge = minds_bulges(world) ? bulge_of(inside, way) : 0;
    CaromVec push = vec_step(vec_step(vec_scale(was.normal, from), touch->normal, to), inside->normal, bulge);

    scratch_push(&crowd->scratch.crossings, SoftCrossing) = (SoftCrossing){
        pair->ball, other, touch->normal, stiffness / 2 * (squared(to) - squared(from) + vec_dot(push, way))};
    if (!begins)
        return 1;
    if (world->watch.impact)
        scratch_push(&crowd->scratch.touches, SoftTouch) = (SoftTouch){pair->ball, pair->side, touch->normal};
    return 0.5 + depth / (depth + greater(-first, 0));
}

/* What stays the same for all the contacts of a node. */
typedef struct {
    const CaromWorld *world;
    SoftRate *forces;
    SoftContact *contact; /* the next free one, or NULL if nothing is damped */
    double stiffness, drift;
    gboolean mends_all;
    double core_range; /* from which a core could be reached in the next step */

} Pressing;

/* The cores of two balls have room to spare, so they are not watched unless the two could reach them as they
 * are. */
static inline gboolean nears_core(const SoftCrowd *crowd, const SoftPair *pair, double gap)
{
    if (!side_is_ball(pair->side))
        return TRUE;
    double speed =
        vec_bound(crowd->bodies[pair->side.index].velocity) + vec_bound(crowd->bodies[pair->ball].velocity);
    return gap < crowd->step * speed + SOFT_NEAR * crowd->least_radius;
}

G_ALWAYS_INLINE static inline void press(Pressing *pressing, SoftPair *pair, guint other, Meeting meeting,
                                         double depth, double smaller_radius, double bulge)
{
    CaromVec normal = meeting.normal;
    double distance = meeting.distance;
    double weight = 1;
    if (G_UNLIKELY(pair->is_touching != (depth > 0) || (pressing->mends_all && depth > 0)))
        weight = cross(pressing->world, pair, &meeting, depth, pressing->drift);
    if (depth <= 0)
        return;
    double push = pressing->stiffness * (depth + bulge);
    pressing->forces[pair->ball].linear = vec_step(pressing->forces[pair->ball].linear, normal, push);
    pressing->forces[other].linear = vec_step(pressing->forces[other].linear, normal, -push);
    double gap = CAROM_SOFT_DEPTH * smaller_radius - depth;
    if (G_UNLIKELY(gap < pressing->core_range) && nears_core(crowd_of(pressing->world), pair, gap))
        soft_offer_core(pressing->world, pair, normal, distance, gap);
    if (!pressing->contact)
        return;
    if (G_UNLIKELY(!pair->is_weighed))
        weigh(pressing->world, pair, normal);
    *pressing->contact++ = (SoftContact){normal, push, (float)distance, (float)weight, pair};
}

G_ALWAYS_INLINE static inline CaromVec pair_apart(const CaromWorld *world, const SoftPlace *places,
                                                  const SoftPair *pair, gboolean wraps)
{
    CaromVec apart = vec_sub(places[pair->ball].position, places[pair->side.index].position);
    return wraps ? vec_sub(apart, side_offset(world, pair->side)) : apart;
}

/* Which pairs touch cannot be guessed, so they are picked out first, without a branch. */
G_ALWAYS_INLINE static inline guint pick_near(const CaromWorld *world, guint *near, gboolean wraps)
{
    const SoftCrowd *crowd = crowd_of(world);
    const SoftPlace *places = crowd->places;
    const SoftPair *pairs = crowd->pairs.data;
    guint count = 0;
    for (guint i = 0, end = crowd->pairs.len; i < end; i++) {
        Four own;
        Four other;
        memcpy(&own, &places[pairs[i].ball], sizeof own);
        memcpy(&other, &places[pairs[i].side.index], sizeof other);
        /* The way between them, and the sum of their radii. */
        Four span = own + other * (Four){-1, -1, 1, 0};
        if (wraps) {
            CaromVec offset = side_offset(world, pairs[i].side);
            span -= (Four){offset.x, offset.y};
        }
        span *= span;
        near[count] = i;
        count += (guint)(span[0] + span[1] < span[2]) | pairs[i].is_touching;
    }
    return count;
}

WIDE void soft_push_contacts(CaromWorld *world, double drift)
{
    SoftCrowd *crowd = crowd_of(world);
    const SoftPlace *places = crowd->places;
    scratch_resize(&crowd->scratch.near, crowd->pairs.len, sizeof(guint));
    guint *near = crowd->scratch.near.data;
    gboolean wraps = world->wraps;
    guint count = wraps ? pick_near(world, near, TRUE) : pick_near(world, near, FALSE);
    gboolean is_damped = world->is_inelastic || world->has_friction;
    SoftContact *contacts =
        is_damped ? soft_borrow(crowd, count + crowd->brushes.len, sizeof(SoftContact)) : NULL;
    crowd->scratch.crossings.len = crowd->scratch.touches.len = 0;
    Pressing pressing = {world,
                         crowd->accelerations,
                         contacts,
                         world_settings(world)->contact_stiffness,
                         drift,
                         !minds_bulges(world),
                         soft_hard_range(crowd)};
    gboolean bulges = minds_bulges(world);
    SoftPair *pairs = crowd->pairs.data;
    for (guint i = 0; i < count; i++) {
        SoftPair *pair = &pairs[near[i]];
        Meeting meeting = meeting_of(pair_apart(world, places, pair, wraps));
        double own = places[pair->ball].radius;
        double other = places[pair->side.index].radius;

        CaromVec velocity =
            vec_sub(crowd->bodies[pair->ball].velocity, crowd->bodies[pair->side.index].velocity);
        double bulge = bulges ? bulge_of(&meeting, vec_scale(velocity, crowd->step)) : 0;
        press(&pressing, pair, (guint)pair->side.index, meeting, own + other - meeting.distance,
              lesser(own, other), bulge);
    }
    for (guint i = 0; i < crowd->brushes.len; i++) {
        SoftPair *pair = &g_array_index(&crowd->brushes, SoftPair, i);
        Meeting meeting = fixture_meeting(world, places[pair->ball].position, pair->side);
        press(&pressing, pair, crowd->count, meeting,
              soft_reach(world, pair->ball, pair->side) - meeting.distance, places[pair->ball].radius, 0);
    }
    crowd->damped_count = is_damped ? (guint)(pressing.contact - contacts) : 0;
    crowd->contact_count = count;
    world->effort += crowd->pairs.len / 16 + count / 2;
}

/* A damper of c·h acts on the mean of the speeds before and after it, but never reverses the speed. */
static inline double damper_gain(double damper, double mobility)
{
    return damper / greater(1 + damper * mobility / 2, damper * mobility);
}

/* Takes the surplus from the motion along the normal. What a grazing pair cannot give is left to the next. */
G_ALWAYS_INLINE static inline void mend_crossing(SoftCrowd *crowd, const SoftCrossing *crossing, double share)
{

    const Row row = {crossing->a, crossing->b, crossing->normal};
    double mobility = soft_mobility(&crowd->bodies[row.a], &crowd->bodies[row.b], row.normal);
    double speed = disc_speeds(&row, crowd->bodies).x;
    if (mobility <= LEAST_MOBILITY * vec_bound(crowd->bodies[row.a].inverse_mass))
        return;
    double energy = squared(speed) / (2 * mobility);
    double taken =
        lesser(crossing->surplus + clamped(crowd->surplus, -share * energy, share * energy), energy);
    double after = sqrt(2 * mobility * (energy - taken));
    crowd->surplus += crossing->surplus - taken;
    disc_push(&row, crowd->bodies, vec((copysign(after, speed) - speed) / mobility, 0));
}

G_ALWAYS_INLINE static inline void damp(SoftCrowd *crowd, gboolean has_friction)
{
    const SoftContact *contacts = crowd->scratch.shared.data;
    SolverBody *bodies = crowd->bodies;
    double step = crowd->step;
    double heat = 0;
    double friction_heat = 0;
    guint count = crowd->damped_count;
    guint strand = count / STRANDS;
    for (guint i = 0; i < count; i++) {
        const SoftContact *contact = &contacts[i < strand * STRANDS ? i % STRANDS * strand + i / STRANDS : i];
        const SoftPair *pair = contact->pair;
        SolverBody *a = &bodies[pair->ball];
        SolverBody *b = &bodies[MIN((guint)pair->side.index, crowd->count)];
        CaromVec normal = contact->normal;
        double mobility = soft_mobility(a, b, normal);
        double span = step * contact->weight;
        CaromVec velocity = vec_sub(a->velocity, b->velocity);
        double speed = vec_dot(velocity, normal);
        double push = greater(-speed * damper_gain(pair->normal * span, mobility), -step * contact->push);
        heat -= push * (speed + push * mobility / 2);
        CaromVec impulse = vec_scale(normal, push);
        if (has_friction) {
            double arm_a = (double)contact->distance * pair->share;
            double arm_b = contact->distance - arm_a;
            double turn_a = arm_a * a->inverse_inertia;
            double turn_b = arm_b * b->inverse_inertia;
            double slipping = mobility + arm_a * turn_a + arm_b * turn_b;
            double slip = vec_cross(normal, velocity) - a->spin * arm_a - b->spin * arm_b;
            double grip = pair->friction * (step * contact->push + push);
            double friction = clamped(-slip * damper_gain(pair->shear * span, slipping), -grip, grip);
            friction_heat -= friction * (slip + friction * slipping / 2);
            impulse = vec_step(impulse, vec_perp(normal), friction);
            a->spin -= friction * turn_a;
            b->spin -= friction * turn_b;
        }
        a->velocity = vec_add(a->velocity, vec_times(impulse, a->inverse_mass));
        b->velocity = vec_sub(b->velocity, vec_times(impulse, b->inverse_mass));
    }
    crowd->books.rates[BOOK_IMPACTS] += heat;
    crowd->books.rates[BOOK_FRICTION] += friction_heat;
}

WIDE void soft_damp_contacts(const CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    double share = soft_step_is_coarse(crowd) ? MOST_PASSED_ON : LITTLE_PASSED_ON;
    for (guint i = 0; i < crowd->scratch.crossings.len; i++)
        mend_crossing(crowd, &g_array_index(&crowd->scratch.crossings, SoftCrossing, i), share);
    if (world->has_friction)
        damp(crowd, TRUE);
    else
        damp(crowd, FALSE);
}

Squash soft_pair_squash(const CaromWorld *world, SoftPair pair)
{
    const SoftCrowd *crowd = crowd_of(world);
    Motion own = soft_motion(crowd, pair.ball, world->time);
    Motion other = soft_motion(crowd, soft_other(crowd, pair.side), world->time);
    Touch touch = touch_at(world, own.position, pair.side, other.position);
    Squash squash = {touch.normal, soft_reach(world, pair.ball, pair.side) - touch.distance};
    if (squash.depth <= 0)
        return squash;
    weigh(world, &pair, touch.normal);
    CaromVec velocity = vec_sub(own.velocity, other.velocity);
    double sinking = -vec_dot(velocity, touch.normal);
    double elastic = world_settings(world)->contact_stiffness * squash.depth;
    double viscous = greater(pair.normal * sinking, -elastic);
    squash.push = elastic + viscous;
    squash.heating = viscous * sinking;
    squash.arm_a = touch.distance * crowd->places[pair.ball].radius / (touch.distance + squash.depth);
    squash.arm_b = touch.distance - squash.arm_a;
    double slip = vec_cross(touch.normal, velocity) - own.spin * squash.arm_a - other.spin * squash.arm_b;
    squash.friction = clamped(-pair.shear * slip, -pair.friction * squash.push, pair.friction * squash.push);
    squash.friction_heating = -squash.friction * slip;
    return squash;
}
