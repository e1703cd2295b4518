/* Starts and ends the steps of groups. */
#include "physics/bulk/bulk.h"
#include "physics/heap.h"

/* A group sleeps if no ball would move this share of its radius in a second. */
#define STILLNESS 1e-8

/* Under gravity the solver's own rounding may be more: this share of g, and of √(g·r). */
#define SOLVER_STIR 1e-10

#define CUT_RATIO 4.0

/* Among this many balls, even a small heap is taken as the start of a pile. */
enum { MULTITUDE = 1000 };

/* Between two tries at making a pile of the world, in steps. */
#define REVIEW_INTERVAL 25

/* With this many loaded contacts between balls, a group is examined as a heap. */
enum { HEAP_LOADS = 8 };

static void make_pending(CaromWorld *world, guint ball)
{
    Body *body = &world->bodies[ball];
    path_launch(&body->path, world->now, path_motion(&body->path, world->now), body_gravity(world, body));
    body->leader = NO_BALL;
    body->pending = TRUE;
    body->horizon = world->now;
    body->version++;
    queue_set(&world->queue, ball, INFINITY);
    g_array_append_val(world->pending, ball);
}

/* Ends the step of the ball's group now. Its balls wait for the impacts of this instant, and then regroup. */
void group_interrupt(CaromWorld *world, guint ball)
{
    const Body *body = &world->bodies[ball];
    if (body->pending)
        return;
    int leader = body->leader;
    if (leader == NO_BALL) {
        make_pending(world, ball);
        return;
    }
    const Group *group = group_led_by(world, leader);
    g_array_append_val(world->vacant_groups, world->bodies[leader].group);
    ledger_close(world, group);
    /* A step's error is relative to the whole of it, so steps that keep being cut early must get shorter. */
    double longest = greater(CUT_RATIO * (world->now - group->start), group->length / CUT_RATIO);
    for (int member = leader; member != NO_BALL; member = world->bodies[member].next_member) {
        world->bodies[member].step = lesser(world->bodies[member].step, longest);
        make_pending(world, (guint)member);
    }
}

static void forget_bonds(const CaromWorld *world)
{
    for (guint slot = 0; slot < world->assembly->count; slot++) {
        const Body *body = assembly_body(world, slot);
        for (guint i = 0; i < body->neighbours->len; i++) {
            Neighbour *neighbour = body_neighbour(body, i);
            neighbour->bond = BOND_NONE;
            neighbour->normal_force = neighbour->friction_force = 0;
        }
    }
}

static gboolean is_still(const CaromWorld *world)
{
    for (guint slot = 0; slot < world->assembly->count; slot++) {
        const Body *body = assembly_body(world, slot);
        const Path *path = &body->path;
        double gravity = fabs(world_settings(world)->gravity);
        double acceleration = vec_bound(path->terms[2]) + fabs(path->spin[1]) * body->radius;
        if (acceleration > STILLNESS * body->radius + SOLVER_STIR * gravity ||
            vec_bound(path->terms[1]) > STILLNESS * body->radius + SOLVER_STIR * sqrt(gravity * body->radius))
            return FALSE;
    }
    return TRUE;
}

static void fall_asleep(CaromWorld *world, Group *group)
{
    *group = (Group){.start = world->now, .end = INFINITY, .length = INFINITY};
    for (guint slot = 0; slot < world->assembly->count; slot++) {
        Body *body = assembly_body(world, slot);
        /* A ball that nothing grips may spin on where it lies. */
        double spin = fabs(body->path.spin[0]) > STILLNESS ? body->path.spin[0] : 0;
        path_launch(&body->path, world->now, (Motion){body->path.terms[0], {0, 0}, spin}, vec(0, 0));
    }
}

static gboolean any_link_holds(const GArray *links)
{
    for (guint i = 0; i < links->len; i++) {
        const Link *link = link_at(links, i);
        if (link->before.bond == BOND_CLOSING || link->before.normal_force > 0 || link->gap <= 0)
            return TRUE;
    }
    return FALSE;
}

/* Returns FALSE if nothing but gravity acts on the balls, which then need no group. */
static gboolean plan_step(CaromWorld *world, Group *group)
{
    Assembly *assembly = world->assembly;
    /* Hard links that are merely near would only coarsen the step of a soft heap. */
    if (assembly->packed && world_is_soft(world) && !any_link_holds(assembly->hard_links))
        g_array_set_size(assembly->hard_links, 0);
    gboolean is_heap = assembly->packed && world->dissipative && assembly->hard_links->len > 0;
    forces_prepare(world);
    if (!is_heap && assembly->hard_links->len > 0)
        lasting_settle(world);

    if (is_heap)
        heap_plan(world, group);
    else if (assembly->hard_links->len == 0 && !assembly->has_forces)
        return FALSE;
    else if (assembly->hard_links->len == 0)
        smooth_plan(world, group, NULL);
    else if (!steady_plan(world, group))
        lasting_plan(world, group);

    if (group->end == INFINITY || (!assembly->driven && is_still(world)))
        fall_asleep(world, group);
    return TRUE;
}

/* Marks the links that the step takes care of, and counts the loaded ones between balls. */
static guint record_bonds(const Assembly *assembly)
{
    guint loads = 0;
    for (guint i = 0; i < assembly->soft_links->len; i++) {
        const Link *link = link_at(assembly->soft_links, i);
        link->pair->bond = BOND_SQUASHED;
        loads += side_is_ball(link->side) && link->gap < 0;
    }
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        link->pair->bond = BOND_LASTING;
        loads += side_is_ball(link->side) && link->pair->normal_force > 0;
    }
    return loads;
}

static guint file_group(CaromWorld *world, const Group *group)
{
    GArray *vacant = world->vacant_groups;
    if (vacant->len == 0)
        return g_array_append_vals(world->groups, group, 1)->len - 1;
    guint place = g_array_index(vacant, guint, vacant->len - 1);
    g_array_set_size(vacant, vacant->len - 1);
    g_array_index(world->groups, Group, place) = *group;
    return place;
}

static void plan_group(CaromWorld *world, guint seed)
{
    const Assembly *assembly = world->assembly;
    assembly_gather(world, seed);
    forget_bonds(world);
    Group group = {.start = world->now};
    gboolean grouped = plan_step(world, &group);
    if (grouped)
        world->bodies[seed].group = file_group(world, &group);
    gboolean crowded = record_bonds(assembly) >= HEAP_LOADS && (world->dissipative || world_is_soft(world));

    for (guint slot = 0; slot < assembly->count; slot++) {
        Body *body = assembly_body(world, slot);
        if (!grouped) {
            path_launch(&body->path, world->now, assembly->start[slot], body_gravity(world, body));
            body->step = INFINITY;
        }
        body->leader = grouped ? (int)seed : NO_BALL;
        body->next_member = slot + 1 < assembly->count ? (int)assembly_ball(assembly, slot + 1) : NO_BALL;
        body->slot = NO_BALL;
        body->pending = FALSE;
        body->crowded = crowded;
        body->packed = crowded && assembly->packed;
        body->version++;
    }
    world->effort += 8 * (guint64)assembly->count;
    if (crowded && assembly->packed && (assembly->count >= SMALLEST_BULK || world->count >= MULTITUDE) &&
        world->now >= world->next_review) {
        world->wants_pile = pile_suits(world);
        world->next_review = world->now + REVIEW_INTERVAL * lesser(group.length, LONGEST_HEAP_STEP);
    }
}

void group_plan_pending(CaromWorld *world)
{
    GArray *pending = world->pending;
    /* The list grows as groups take in more balls. */
    for (guint i = 0; i < pending->len; i++)
        if (world->bodies[g_array_index(pending, guint, i)].pending)
            plan_group(world, g_array_index(pending, guint, i));

    for (guint i = 0; i < pending->len; i++) {
        guint ball = g_array_index(pending, guint, i);
        if (neighbours_are_excessive(&world->bodies[ball]))
            neighbours_refresh(world, ball);
        predict_horizon(world, ball);
    }
    for (guint i = 0; i < pending->len; i++)
        predict_event(world, g_array_index(pending, guint, i), TRUE);
    g_array_set_size(pending, 0);
}
