/* Chooses how each group is stepped. */
#include "physics/steps/plan.h"

#include "physics/events/predict.h"
#include "physics/state/neighbours.h"
#include "physics/steps/forces.h"
#include "physics/steps/island-impulse.h"
#include "physics/steps/runge-kutta.h"
#include "physics/steps/settle.h"
#include "physics/steps/slack.h"

/* A group sleeps if no ball would move this share of its radius in a second. */
#define STILLNESS 1e-8

/* Under gravity the solver's own rounding may be more: this share of g, and of √(g·r). */
#define SOLVER_STIR 1e-10

/* Among this many balls, even a small heap is taken as the start of a flat heap. */
enum { MULTITUDE = 1000 };

/* Between two tries at making a flat heap of the world, in steps. */
#define REVIEW_INTERVAL 25

/* With this many loaded contacts between balls, a group is examined as a heap. */
enum { HEAP_LOADS = 8 };

static void forget_bonds(const CaromWorld *world)
{
    for (guint slot = 0; slot < world->island->count; slot++) {
        Body *body = island_body(world, slot);
        body->sunk = 0;
        for (guint i = 0; i < body->neighbours->len; i++) {
            Neighbour *neighbour = body_neighbour(body, i);
            neighbour->bond = BOND_NONE;
            neighbour->normal_force = neighbour->friction_force = 0;
        }
    }
}

static gboolean is_still(const CaromWorld *world)
{
    for (guint slot = 0; slot < world->island->count; slot++) {
        const Body *body = island_body(world, slot);
        const Path *path = &body->path;
        double gravity = fabs(world_settings(world)->gravity);
        /* Ties away from its centre would swing round with a ball that spins. */
        double spin = body->is_tied_off_centre ? fabs(path->spin[0]) : 0;
        double acceleration = vec_bound(path->terms[2]) + (fabs(path->spin[1]) + spin) * body->extent;
        if (acceleration > STILLNESS * body->radius + SOLVER_STIR * gravity ||
            vec_bound(path->terms[1]) > STILLNESS * body->radius + SOLVER_STIR * sqrt(gravity * body->radius))
            return FALSE;
    }
    return TRUE;
}

static void fall_asleep(CaromWorld *world, Group *group)
{
    *group = (Group){.start = world->now,
                     .end = world->island->next_switch,
                     .length = INFINITY,
                     .is_by_impulses = group->is_by_impulses};
    for (guint slot = 0; slot < world->island->count; slot++) {
        Body *body = island_body(world, slot);
        /* A ball that nothing grips may spin on where it lies. */
        double spin = fabs(body->path.spin[0]) > STILLNESS ? body->path.spin[0] : 0;
        path_launch(&body->path, world->now, (Motion){body->path.terms[0], {0, 0}, spin, body->path.angle},
                    vec(0, 0));
    }
}

static gboolean any_contact_holds(const GArray *contacts)
{
    for (guint i = 0; i < contacts->len; i++) {
        const Contact *contact = contact_at(contacts, i);
        if (contact->before.bond == BOND_SETTLING || contact->before.normal_force > 0 || contact->gap <= 0)
            return TRUE;
    }
    return FALSE;
}

/* Returns FALSE if nothing but gravity acts on the balls, which then need no group. */
static gboolean plan_step(CaromWorld *world, Group *group)
{
    Island *island = world->island;
    /* Hard contacts that are merely near would only coarsen the step of a soft heap. */
    if (island->in_heap && world_is_soft(world) && !any_contact_holds(island->contacts))
        g_array_set_size(island->contacts, 0);
    gboolean is_heap = island->in_heap && world->dissipative && island->contacts->len > 0;
    forces_prepare(world, world->now);
    slack_sort(world);
    if (!is_heap) {
        settle_contacts(world);
        /* Stopping a contact may have opened a limit. */
        slack_sort(world);
    }
    if (island->contacts->len == 0 && island->joints->len == 0 && island->limits->len == 0 &&
        !island->has_forces)
        return FALSE;
    if (is_heap || !runge_kutta_plan(world, group))
        island_impulse_plan(world, group, is_heap);

    if (group->end == INFINITY || (!island->driven && is_still(world)))
        fall_asleep(world, group);
    slack_watch(world, group->length < INFINITY ? group->end : INFINITY);
    return TRUE;
}

/* A block stands on the most level of the flat fixtures that it touches. A ball leaves its holder at an end.
 */
static void note_supports(const CaromWorld *world)
{
    const Island *island = world->island;
    for (guint slot = 0; slot < island->count; slot++) {
        Body *body = island_body(world, slot);
        body->footing = vec(0, 0);
        gboolean is_held = FALSE;
        for (guint i = 0; (body->is_block || body->holder >= 0) && i < body->neighbours->len; i++) {
            Side side = body_neighbour(body, i)->side;
            if (side_is_ball(side) || body_neighbour(body, i)->bond == BOND_NONE)
                continue;
            is_held |= side_holds(world, body, side);
            Touch touch = touch_at(world, island->start[slot].position, side, vec(0, 0));
            if (body->is_block && touch.curvature == 0 &&
                (vec_bound(body->footing) == 0 || touch.normal.y > body->footing.y))
                body->footing = touch.normal;
        }
        body->holder = is_held ? body->holder : -1;
    }
}

/* Marks the contacts that the step takes care of, and counts the loaded ones between balls. */
static guint record_bonds(const CaromWorld *world)
{
    const Island *island = world->island;
    guint loads = 0;
    for (guint i = 0; i < island->soft_contacts->len; i++) {
        const Contact *contact = contact_at(island->soft_contacts, i);
        contact->pair->bond = BOND_SQUASHED;
        loads += side_is_ball(contact->side) && contact->gap < 0;
    }
    for (guint i = 0; i < island->contacts->len; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        contact->pair->bond = BOND_RESTING;
        world->bodies[contact->ball]->sunk = greater(world->bodies[contact->ball]->sunk, -contact->gap);
        loads += side_is_ball(contact->side) && contact->side.feature == FEATURE_NONE &&
                 contact->pair->normal_force > 0;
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
    const Island *island = world->island;
    guint64 effort = world->effort;
    island_gather(world, seed);
    forget_bonds(world);
    Group group = {.start = world->now};
    gboolean grouped = plan_step(world, &group);
    if (grouped)
        world->bodies[seed]->group = file_group(world, &group);
    gboolean crowded = record_bonds(world) >= HEAP_LOADS && (world->dissipative || world_is_soft(world));
    note_supports(world);

    for (guint slot = 0; slot < island->count; slot++) {
        Body *body = island_body(world, slot);
        if (!grouped) {
            path_launch(&body->path, world->now, island->start[slot], body_gravity(world, body));
            body->step = INFINITY;
        }
        body->leader = grouped ? (int)seed : NO_BALL;
        body->next_member = slot + 1 < island->count ? (int)island_ball(island, slot + 1) : NO_BALL;
        body->slot = NO_BALL;
        body->pending = FALSE;
        body->may_be_in_heap = crowded;
        body->in_heap = crowded && island->in_heap;
        body->version++;
    }
    world->effort += 8 * (guint64)island->count;
    if (island->loads->len + island->joints->len + island->limits->len > 0)
        world->review.effort_on_ties += world->effort - effort;
    if (crowded && island->in_heap && (island->count >= SMALLEST_BULK || world->count >= MULTITUDE) &&
        world->now >= world->next_review) {
        world->wants_flat_heap = TRUE;
        world->next_review = world->now + REVIEW_INTERVAL * lesser(group.length, LONGEST_HEAP_STEP);
    }
}

void group_plan_pending(CaromWorld *world)
{
    GArray *pending = world->pending;
    /* The list grows as groups take in more balls. */
    for (guint i = 0; i < pending->len; i++)
        if (world->bodies[g_array_index(pending, guint, i)]->pending)
            plan_group(world, g_array_index(pending, guint, i));

    for (guint i = 0; i < pending->len; i++) {
        guint ball = g_array_index(pending, guint, i);
        if (neighbours_are_excessive(world->bodies[ball]))
            neighbours_refresh(world, ball);
        predict_horizon(world, ball);
    }
    for (guint i = 0; i < pending->len; i++)
        predict_event(world, g_array_index(pending, guint, i), TRUE);
    g_array_set_size(pending, 0);
}
