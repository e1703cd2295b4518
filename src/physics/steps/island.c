/* Gathers a group by following ties and contacts outwards from one ball. */
#include "physics/steps/island.h"

#include "physics/state/interrupt.h"
#include "physics/state/neighbours.h"
#include "physics/state/ties.h"
#include "physics/steps/impulse.h"

/* Fewer balls than this are always stepped finely. */
enum { SMALLEST_HEAP = 12 };
enum { SMALLEST_CLUSTER = 8 };

Island *island_new(void)
{
    Island *island = g_new0(Island, 1);
    island->members = g_array_new(FALSE, FALSE, sizeof(guint));
    island->loads = g_array_new(FALSE, FALSE, sizeof(guint));
    island->joints = g_array_new(FALSE, FALSE, sizeof(guint));
    island->limits = g_array_new(FALSE, FALSE, sizeof(guint));
    island->soft_contacts = g_array_new(FALSE, FALSE, sizeof(Contact));
    island->contacts = g_array_new(FALSE, FALSE, sizeof(Contact));
    island->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    island->shapes = g_array_new(FALSE, FALSE, sizeof(RowShape));
    island->row_starts = g_array_new(FALSE, FALSE, sizeof(RowStart));
    return island;
}

static void resize(Island *island, guint capacity)
{
    island->capacity = capacity;
    island->start = g_renew(Motion, island->start, capacity);
    island->trial = g_renew(Motion, island->trial, capacity);
    island->spare = g_renew(Motion, island->spare, capacity);
    island->solver_bodies = g_renew(SolverBody, island->solver_bodies, capacity);
    island->couplings = g_renew(CaromVec, island->couplings, capacity);
    island->guess = g_renew(Acceleration, island->guess, capacity);
    for (int stage = 0; stage < RUNGE_KUTTA_STAGES; stage++) {
        island->stages[stage] = g_renew(Acceleration, island->stages[stage], capacity);
        island->stage_velocities[stage] = g_renew(Velocity, island->stage_velocities[stage], capacity);
    }
}

void island_free(Island *island)
{
    GArray *arrays[] = {island->members, island->loads,         island->joints,
                        island->limits,  island->soft_contacts, island->contacts,
                        island->rows,    island->shapes,        island->row_starts};
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    resize(island, 0);
    g_free(island);
}

static void empty(const Island *island)
{
    GArray *arrays[] = {island->members,       island->loads,    island->joints, island->limits,
                        island->soft_contacts, island->contacts, island->rows};
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        if (arrays[i]->len > 0)
            g_array_set_size(arrays[i], 0);
}

void island_disband(const CaromWorld *world)
{
    for (guint slot = 0; slot < world->island->members->len; slot++)
        island_body(world, slot)->slot = NO_BALL;
}

static guint enlist(const CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    if (body->slot == NO_BALL) {
        body->slot = (int)world->island->members->len;
        g_array_append_val(world->island->members, ball);
    }
    return (guint)body->slot;
}

static void add_contact(CaromWorld *world, GArray *contacts, guint ball, Neighbour *neighbour, double gap)
{
    Side side = neighbour->side;
    Neighbour *pair = neighbours_pair(world, ball, neighbour);
    Contact contact = {.ball = ball, .side = side, .pair = pair, .gap = gap};
    contact.friction = side_friction(world, world->bodies[ball], side);
    /* What the last piece of a track bore passes to the next. */
    const Neighbour *bond = side_is_track(side) ? track_bond(world, world->bodies[ball], side) : NULL;
    contact.before = bond ? *bond : *pair;
    contact.a = (guint)world->bodies[ball]->slot;
    contact.b = side_is_ball(side) ? enlist(world, (guint)side.index) : 0;
    g_array_append_val(contacts, contact);
}

/* Where two pieces meet, a body is on just one of them. Its contacts are the last in the list. */
static gboolean is_on_track(const CaromWorld *world, guint ball, Side side)
{
    const GArray *contacts = world->island->contacts;
    for (guint i = contacts->len; i-- > 0 && contact_at(contacts, i)->ball == ball;) {
        Side other = contact_at(contacts, i)->side;
        if (side_is_track(other) && other.feature == side.feature &&
            side_track_piece(world, other)->track == side_track_piece(world, side)->track)
            return TRUE;
    }
    return FALSE;
}

static void consider_pair(CaromWorld *world, guint ball, Motion own, Neighbour *neighbour)
{
    Island *island = world->island;
    const Body *body = world->bodies[ball];
    Side side = neighbour->side;
    Motion other = side_motion(world, side);
    Touch touch = touch_of(world, body, side, &own, &other);
    double radius = smaller_radius(world, body, side);
    double surface_gap = touch.distance - surface_reach(world, body, side);
    double hard_gap = touch.distance - hard_reach(world, body, side);
    double tolerance = touch_tolerance(world, radius, own, other);
    if (surface_gap > HEAP_MARGIN * radius + tolerance)
        return;
    const Neighbour *pair = neighbours_pair(world, ball, neighbour);
    if (side_is_track(side)) {
        if (!track_can_touch(world, body, side, &own, &touch) || is_on_track(world, ball, side))
            return;
        const Neighbour *bond = track_bond(world, body, side);
        pair = bond ? bond : pair;
    }

    /* A heap's step would take a sticky pair's first touch as a bounce. */
    gboolean is_heaped = island->in_heap && !side_sticks(world, body, side);
    if (side_is_soft(world, body, side) &&
        (is_heaped || surface_gap <= tolerance || pair->bond == BOND_ENTERING))
        add_contact(world, island->soft_contacts, ball, neighbour, surface_gap);

    /* A pair that is closing without having been found to last is about to have an impact of its own. */
    gboolean closing = is_closing(touch, own, other);
    gboolean loaded = pair->normal_force > 0;
    if (pair->bond == BOND_SETTLING || side_holds(world, body, side) || (hard_gap <= tolerance && !closing) ||
        (loaded && hard_gap <= tolerance + HOVER * radius) ||
        (is_heaped && world->dissipative && hard_gap <= HEAP_MARGIN * radius))
        add_contact(world, island->contacts, ball, neighbour, hard_gap);
}

static void follow_ties(const CaromWorld *world, guint ball)
{
    const Island *island = world->island;
    const Body *body = world->bodies[ball];
    for (guint i = 0; i < body->tie_count; i++) {
        guint index = body_tie(world, body, i);
        if (tie_enlist(world, index, body, island->since, enlist))
            g_array_append_val(tie_is_limit(world, index)     ? island->limits
                               : tie_law(world, index)->joint ? island->joints
                                                              : island->loads,
                               index);
    }
}

/* Returns FALSE if a fine search runs into a heap. */
static gboolean search(CaromWorld *world, guint seed, gboolean as_heap, gboolean mind_heaps)
{
    Island *island = world->island;
    island_disband(world);
    empty(island);
    island->in_heap = as_heap;

    enlist(world, seed);
    for (guint slot = 0; slot < island->members->len; slot++) {
        guint ball = island_ball(island, slot);
        const Body *body = world->bodies[ball];
        if (body->may_be_in_heap && mind_heaps)
            return FALSE;
        Motion own = path_motion(&body->path, world->now);
        follow_ties(world, ball);
        for (guint i = 0; i < body->neighbours->len; i++) {
            Neighbour *neighbour = body_neighbour(body, i);
            int other_slot =
                side_is_ball(neighbour->side) ? world->bodies[neighbour->side.index]->slot : NO_BALL;
            if (other_slot == NO_BALL || other_slot > (int)slot)
                consider_pair(world, ball, own, neighbour);
        }
    }
    return TRUE;
}

/* A row or a column has fewer contacts between balls than it has balls, and is cheap to step finely. */
static gboolean is_heap(const CaromWorld *world)
{
    const Island *island = world->island;
    if (island->members->len < SMALLEST_HEAP)
        return FALSE;
    guint between_balls = 0;
    for (guint i = 0; i < island->contacts->len; i++)
        between_balls += side_is_ball(contact_at(island->contacts, i)->side) &&
                                 contact_at(island->contacts, i)->side.feature == FEATURE_NONE
                             ? 1
                             : 0;
    return world_is_soft(world) || between_balls >= island->members->len;
}

static gboolean is_cluster(const CaromWorld *world)
{
    const Island *island = world->island;
    guint leaning = 0;
    guint cluster_size = 0;
    for (guint i = 0; i < island->contacts->len; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        leaning += side_is_ball(contact->side) && contact->side.feature == FEATURE_NONE &&
                   contact->before.normal_force > 0;
        cluster_size = MAX(cluster_size, world->bodies[contact->ball]->cluster_size);
    }
    /* Strings make a group large without making it crowded. */
    return leaning >= SMALLEST_CLUSTER ||
           (leaning > 1 && island->limits->len == 0 && cluster_size > SMALLEST_CLUSTER);
}

static void seat_walls(const GArray *contacts, guint slot)
{
    for (guint i = 0; i < contacts->len; i++)
        if (!side_is_ball(contact_at(contacts, i)->side))
            contact_at(contacts, i)->b = slot;
}

static void seat(const CaromWorld *world, double time)
{
    Island *island = world->island;
    guint count = island->count = island->members->len;
    if (count >= island->capacity)
        resize(island, count + count / 4 + 1);
    island->radius = INFINITY;
    for (guint slot = 0; slot < count; slot++) {
        const Body *body = island_body(world, slot);
        island->start[slot] = path_motion(&body->path, time);
        island->radius = lesser(island->radius, body->radius);
    }
    island->start[count] = island->trial[count] = (Motion){.spin = 0};
    island->solver_bodies[count] = (SolverBody){.spin = 0};
    seat_walls(island->soft_contacts, count);
    seat_walls(island->contacts, count);
}

void island_gather(CaromWorld *world, guint seed)
{
    Island *island = world->island;
    empty(island);
    world->shown_leader = NO_BALL;
    island->since = world->now;
    if (!search(world, seed, FALSE, TRUE)) {
        search(world, seed, TRUE, FALSE);
        if (!is_heap(world)) {
            for (guint slot = 0; slot < island->members->len; slot++) {
                island_body(world, slot)->may_be_in_heap = FALSE;
                island_body(world, slot)->cluster_size = island->members->len;
            }
            search(world, seed, FALSE, FALSE);
        }
    }

    for (guint slot = 0; slot < island->members->len; slot++)
        group_interrupt(world, island_ball(island, slot));
    seat(world, world->now);
    island->is_cluster = is_cluster(world);
}

void island_gather_shown(CaromWorld *world, int leader)
{
    Island *island = world->island;
    empty(island);
    island->since = group_led_by(world, leader)->start;
    for (int member = leader; member != NO_BALL; member = world->bodies[member]->next_member)
        enlist(world, (guint)member);
    for (guint slot = 0; slot < island->members->len; slot++) {
        guint ball = island_ball(island, slot);
        const Body *body = world->bodies[ball];
        follow_ties(world, ball);
        for (guint i = 0; i < body->neighbours->len; i++) {
            Neighbour *pair = body_neighbour(body, i);
            if (!pair->owner || pair->bond == BOND_NONE ||
                (side_is_ball(pair->side) && world->bodies[pair->side.index]->leader != leader))
                continue;
            if (side_is_soft(world, body, pair->side))
                add_contact(world, island->soft_contacts, ball, pair, 0);
            if (pair->bond == BOND_RESTING)
                add_contact(world, island->contacts, ball, pair, 0);
        }
    }
    for (guint i = 0; i < island->limits->len; i++)
        if (world->ties[g_array_index(island->limits, guint, i)].bond == BOND_RESTING)
            g_array_append_val(island->joints, g_array_index(island->limits, guint, i));
    seat(world, world->time);
}
