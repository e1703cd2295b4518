/* Gathers a group by following springs and contacts outwards from one ball. */
#include "physics/assembly.h"

/* Fewer balls than this are always stepped finely. */
enum { SMALLEST_HEAP = 12 };
enum { SMALLEST_HUDDLE = 8 };

Assembly *assembly_new(void)
{
    Assembly *assembly = g_new0(Assembly, 1);
    assembly->members = g_array_new(FALSE, FALSE, sizeof(guint));
    assembly->springs = g_array_new(FALSE, FALSE, sizeof(guint));
    assembly->soft_links = g_array_new(FALSE, FALSE, sizeof(Link));
    assembly->hard_links = g_array_new(FALSE, FALSE, sizeof(Link));
    assembly->contacts = g_array_new(FALSE, TRUE, sizeof(Contact));
    return assembly;
}

static void resize(Assembly *assembly, guint capacity)
{
    assembly->capacity = capacity;
    assembly->start = g_renew(Motion, assembly->start, capacity);
    assembly->trial = g_renew(Motion, assembly->trial, capacity);
    assembly->movers = g_renew(Mover, assembly->movers, capacity);
    assembly->guess = g_renew(Acceleration, assembly->guess, capacity);
    for (int stage = 0; stage < RUNGE_KUTTA_STAGES; stage++) {
        assembly->stages[stage] = g_renew(Acceleration, assembly->stages[stage], capacity);
        assembly->stage_velocities[stage] = g_renew(CaromVec, assembly->stage_velocities[stage], capacity);
    }
}

void assembly_free(Assembly *assembly)
{
    resize(assembly, 0);
    g_array_unref(assembly->members);
    g_array_unref(assembly->springs);
    g_array_unref(assembly->soft_links);
    g_array_unref(assembly->hard_links);
    g_array_unref(assembly->contacts);
    g_free(assembly);
}

static guint enlist(CaromWorld *world, guint ball)
{
    Body *body = &world->bodies[ball];
    if (body->slot == NO_BALL) {
        body->slot = (int)world->assembly->members->len;
        g_array_append_val(world->assembly->members, ball);
    }
    return (guint)body->slot;
}

static void add_link(CaromWorld *world, GArray *links, guint ball, Neighbour *neighbour, double gap)
{
    Side side = neighbour->side;
    Neighbour *pair = neighbours_pair(world, ball, neighbour);
    Link link = {.ball = ball, .side = side, .pair = pair, .before = *pair, .gap = gap};
    link.a = (guint)world->bodies[ball].slot;
    link.b = side_is_ball(side) ? enlist(world, (guint)side.index) : 0;
    g_array_append_val(links, link);
}

static void consider_pair(CaromWorld *world, guint ball, Motion own, Neighbour *neighbour)
{
    Assembly *assembly = world->assembly;
    const Body *body = &world->bodies[ball];
    Side side = neighbour->side;
    Motion other = side_motion(world, side);
    Touch touch = touch_at(world, own.position, side, other.position);
    double radius = smaller_radius(world, body, side);
    double surface_gap = touch.distance - surface_reach(world, body, side);
    double hard_gap = touch.distance - hard_reach(world, body, side);
    double tolerance = touch_tolerance(world, radius, own, other);
    if (surface_gap > PACKED_MARGIN * radius + tolerance)
        return;

    const Neighbour *pair = neighbours_pair(world, ball, neighbour);
    if (world_is_soft(world) && (assembly->packed || surface_gap <= tolerance || pair->bond == BOND_ENTERING))
        add_link(world, assembly->soft_links, ball, neighbour, surface_gap);

    /* A pair that is closing without having been found to last is about to have an impact of its own. */
    gboolean closing = vec_dot(vec_sub(other.velocity, own.velocity), touch.normal) > speed_noise(own, other);
    gboolean loaded = pair->normal_force > 0;
    if (pair->bond == BOND_CLOSING || (hard_gap <= tolerance && !closing) ||
        (loaded && hard_gap <= tolerance + HOVER * radius) ||
        (assembly->packed && world->dissipative && hard_gap <= PACKED_MARGIN * radius))
        add_link(world, assembly->hard_links, ball, neighbour, hard_gap);
}

static void follow_springs(CaromWorld *world, guint ball)
{
    const Body *body = &world->bodies[ball];
    for (guint i = 0; i < body->spring_count; i++) {
        guint index = world->springs_by_ball[body->first_spring + i];
        const CaromEnd *ends = carom_model_spring(world->model, index)->ends;
        CaromEnd far = ends[!ends[0].is_anchor && ends[0].index == ball];
        if (far.is_anchor || enlist(world, far.index) > (guint)body->slot)
            g_array_append_val(world->assembly->springs, index);
    }
}

/* Returns FALSE if a fine search runs into a heap. */
static gboolean search(CaromWorld *world, guint seed, gboolean packed, gboolean mind_heaps)
{
    Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->members->len; slot++)
        assembly_body(world, slot)->slot = NO_BALL;
    assembly->packed = packed;
    g_array_set_size(assembly->members, 0);
    g_array_set_size(assembly->springs, 0);
    g_array_set_size(assembly->soft_links, 0);
    g_array_set_size(assembly->hard_links, 0);

    enlist(world, seed);
    for (guint slot = 0; slot < assembly->members->len; slot++) {
        guint ball = assembly_ball(assembly, slot);
        const Body *body = &world->bodies[ball];
        if (body->crowded && mind_heaps)
            return FALSE;
        Motion own = path_motion(&body->path, world->now);
        follow_springs(world, ball);
        for (guint i = 0; i < body->neighbours->len; i++) {
            Neighbour *neighbour = body_neighbour(body, i);
            int other_slot =
                side_is_ball(neighbour->side) ? world->bodies[neighbour->side.index].slot : NO_BALL;
            if (other_slot == NO_BALL || other_slot > (int)slot)
                consider_pair(world, ball, own, neighbour);
        }
    }
    return TRUE;
}

/* A row or a column has fewer links between balls than it has balls, and is cheap to step finely. */
static gboolean is_heap(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    if (assembly->members->len < SMALLEST_HEAP)
        return FALSE;
    guint between_balls = 0;
    for (guint i = 0; i < assembly->hard_links->len; i++)
        between_balls += side_is_ball(link_at(assembly->hard_links, i)->side) ? 1 : 0;
    return world_is_soft(world) || between_balls >= assembly->members->len;
}

static gboolean is_huddle(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    guint leaning = 0;
    guint company = 0;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        leaning += side_is_ball(link->side) && link->before.normal_force > 0;
        company = MAX(company, world->bodies[link->ball].company);
    }
    return leaning >= SMALLEST_HUDDLE || (leaning > 1 && company > SMALLEST_HUDDLE);
}

static void seat_walls(const GArray *links, guint slot)
{
    for (guint i = 0; i < links->len; i++)
        if (!side_is_ball(link_at(links, i)->side))
            link_at(links, i)->b = slot;
}

void assembly_gather(CaromWorld *world, guint seed)
{
    Assembly *assembly = world->assembly;
    g_array_set_size(assembly->members, 0);
    if (!search(world, seed, FALSE, TRUE)) {
        search(world, seed, TRUE, FALSE);
        if (!is_heap(world)) {
            for (guint slot = 0; slot < assembly->members->len; slot++) {
                assembly_body(world, slot)->crowded = FALSE;
                assembly_body(world, slot)->company = assembly->members->len;
            }
            search(world, seed, FALSE, FALSE);
        }
    }

    guint count = assembly->count = assembly->members->len;
    if (count >= assembly->capacity)
        resize(assembly, count + count / 4 + 1);
    assembly->radius = INFINITY;
    for (guint slot = 0; slot < count; slot++) {
        const Body *body = assembly_body(world, slot);
        group_interrupt(world, assembly_ball(assembly, slot));
        assembly->start[slot] = path_motion(&body->path, world->now);
        assembly->radius = lesser(assembly->radius, body->radius);
    }
    assembly->start[count] = assembly->trial[count] = (Motion){.spin = 0};
    assembly->movers[count] = (Mover){.spin = 0};
    seat_walls(assembly->soft_links, count);
    seat_walls(assembly->hard_links, count);
    assembly->is_huddle = is_huddle(world);
}
