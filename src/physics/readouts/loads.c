/* Each force comes from its own law or from the solver, so that their sum is a test of the motion. */
#include "physics/readouts/loads.h"

#include "physics/bulk/bulk.h"
#include "physics/gas/gas.h"
#include "physics/state/forces.h"
#include "physics/state/neighbours.h"
#include "physics/state/ties.h"
#include "physics/steps/dynamics.h"
#include "physics/steps/forces.h"
#include "physics/steps/rows.h"
#include "physics/world/advance.h"

/* Forces that balance are shown as balancing, not as the rounding that is left of them. */
#define BALANCE 1e-9

/* Where two contacts could grip against each other, the solver leaves this many times as much between them.
 */
#define OPPOSED_FRICTION 100.0

/* A ball that waits for its next step has no contact forces yet; a copy that has taken that step does. */
static CaromWorld *with_steps_planned(CaromWorld *world)
{
    if (world->pending->len == 0 && !(world->bulk && queue_first(&world->queue).time == world->now))
        return world;
    if (!world->preview_is_current) {
        g_clear_pointer(&world->preview, carom_world_free);
        world->preview = carom_world_copy(world);
        world->preview_is_current = TRUE;
        world_finish_instant(world->preview);
    }
    return world->preview;
}

/*
 * Leaves in the island the ball's group at the time on display, with the force of each row as its impulse. An
 * impulse step has the same forces throughout; any other group is solved afresh.
 */
static const Island *solve_shown(CaromWorld *world, guint ball)
{
    const Island *island = world->island;
    int leader = world->bodies[ball]->leader;
    if (leader == NO_BALL)
        return NULL;
    if (world->shown_leader == leader)
        return island;
    guint64 effort = world->effort;
    island_gather_shown(world, leader);
    island_begin_rows(world, world->time);
    gboolean is_solved = FALSE;
    if (island->rows->len > 0 && !group_led_by(world, leader)->is_by_impulses) {
        double powers[BOOKS];
        forces_prepare(world, world->time);
        dynamics_freeze_modes(world, world->time, forces_typical_acceleration(world));
        dynamics_break_away(world, world->time);
        is_solved = dynamics_solve(world, world->time, island->start, island->stages[0], powers);
    }
    if (!is_solved)
        island_recall_forces(world, 1);
    island_disband(world);
    world->effort = effort;
    world->shown_leader = leader;
    return island;
}

static void tie_points_shown(const CaromWorld *world, guint index, Point *points)
{
    const CaromEnd *ends = carom_tie_ends(tie_item(world, index));
    for (guint i = 0; i < tie_end_count(world, index); i++) {
        int body = tie_body(world, index, i);
        points[i] =
            body == NO_BALL
                ? point_in_model(world->model, ends[i], world->time)
                : point_on_body(ends[i], with_laps(world, (guint)body, shown_motion(world, (Side){body})));
    }
}

/* Returns its multiplier. */
static double joint_shown(CaromWorld *world, guint index, Joint *joint)
{
    const TiePart *part = &world->ties[index].part;
    Point points[CAROM_MOST_ENDS] = {0};
    tie_points_shown(world, index, points);
    part_read(world, part, points, joint);
    if (part->law->load)
        return 1;
    guint end = 0;
    while (end + 1 < part->end_count && tie_body(world, index, end) == NO_BALL)
        end++;
    int body = tie_body(world, index, end);
    const Island *island =
        body == NO_BALL || part_is_gone(part, world->time) ? NULL : solve_shown(world, (guint)body);
    for (guint i = 0; island && i < island->joints->len; i++)
        if (g_array_index(island->joints, guint, i) == index)
            return island_row(island, i)->impulse.x;
    return 0;
}

double carom_world_tie_force(CaromWorld *world, CaromTieKind kind, guint index)
{
    if (world->bulk)
        return world->bulk->kind->tie_force(with_steps_planned(world), kind, index);
    Joint joint;
    double multiplier = joint_shown(law_of(kind)->load ? world : with_steps_planned(world),
                                    ties_find(world, kind, index), &joint);
    return multiplier * joint.tension;
}

static void add_tie(CaromWorld *world, guint ball, guint index, GArray *forces)
{
    Joint joint;
    double multiplier = joint_shown(world, index, &joint);
    part_list_forces(world->model, &world->ties[index].part, &joint, multiplier, ball, forces);
}

static void add_soft_contacts(const CaromWorld *world, guint ball, GArray *forces)
{
    const Body *body = world->bodies[ball];
    for (guint i = 0; i < body->neighbours->len; i++) {
        /* A damped push starts with a jump, so rounding must not show it before the contact has begun. */
        if (neighbours_pair(world, ball, body_neighbour(body, i))->bond == BOND_NONE)
            continue;
        Side side = body_neighbour(body, i)->side;
        if (!side_is_soft(world, body, side))
            continue;
        Squash squash = squash_on_display(world, ball, side);
        double arm = body->radius * (1 - squash.depth / surface_reach(world, body, side));
        list_contact_force(forces, side_source(world, side), squash.normal, vec(arm, 0),
                           vec(squash.push, squash.friction));
    }
}

static gboolean has_resting_contact(const CaromWorld *world, guint ball)
{
    const Body *body = world->bodies[ball];
    for (guint i = 0; body->leader != NO_BALL && i < body->neighbours->len; i++)
        if (neighbours_pair(world, ball, body_neighbour(body, i))->bond == BOND_RESTING)
            return TRUE;
    return FALSE;
}

static void add_hard_contacts(CaromWorld *world, guint ball, GArray *forces)
{
    const Island *island = has_resting_contact(world, ball) ? solve_shown(world, ball) : NULL;
    for (guint i = 0; island && i < island->contacts->len; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        const Row *row = island_contact_row(island, i);
        if (contact->ball == ball)
            list_contact_force(forces, side_source(world, contact->side), row->normal,
                               vec(row->arm_a, row->lever_a), row->impulse);
        else if (contact->side.index == (int)ball)
            list_contact_force(forces, side_source(world, (Side){(int)contact->ball}),
                               vec_scale(row->normal, -1), vec(row->arm_b, -row->lever_b), row->impulse);
    }
}

static CaromForce *force_at(const GArray *forces, guint index)
{
    return &g_array_index(forces, CaromForce, index);
}

static CaromVec sum_of(const GArray *forces)
{
    CaromVec sum = {0, 0};
    for (guint i = 0; i < forces->len; i++)
        sum = vec_add(sum, force_at(forces, i)->force);
    return sum;
}

/* Returns the net force. */
static CaromVec add_forces(CaromWorld *world, guint index, GArray *forces)
{
    const CaromBall *ball = carom_model_body(world->model, index);
    list_central_force(forces, CAROM_FORCE_WEIGHT, vec(0, -ball->mass * world_settings(world)->gravity));
    if (world->bulk)
        return world->bulk->kind->add_forces(world, index, forces);

    const Body *body = world->bodies[index];
    if (!body) {
        CaromVec velocity = gas_shown_motion(world, index).velocity;
        list_central_force(
            forces, CAROM_FORCE_DRAG,
            vec_scale(velocity, -drag_coefficient(plain_drag(world_settings(world)), velocity)));
        return sum_of(forces);
    }
    Motion motion = with_laps(world, index, shown_motion(world, (Side){(int)index}));
    list_central_force(forces, CAROM_FORCE_DRAG,
                       vec_scale(motion.velocity, -drag_coefficient(body->drag, motion.velocity)));
    for (guint i = 0; i < body->tie_count; i++)
        add_tie(world, index, body_tie(world, body, i), forces);
    if (world->hand.ball == (int)index)
        g_array_append_vals(forces,
                            &(CaromForce){CAROM_FORCE_HAND, .at = hand_point(world, motion).offset,
                                          .force = hand_force(world, motion)},
                            1);
    if (world_is_soft(world))
        add_soft_contacts(world, index, forces);
    add_hard_contacts(world, index, forces);
    /* A rail's row was eliminated before the solving, and this substitutes back for its multiplier. */
    CaromVec others = sum_of(forces);
    list_central_force(forces, CAROM_FORCE_NORMAL,
                       vec_sub(vec_times(others, carom_ball_freedom(ball)), others));
    /* An impulse step's forces are means, and are solved only roughly, so there the motion gives the net one.
     */
    gboolean is_rough = body->leader != NO_BALL && group_led_by(world, body->leader)->is_by_impulses;
    return is_rough ? vec_scale(body->path.terms[2], 2 * ball->mass) : sum_of(forces);
}

static double noise_in(const GArray *forces)
{
    double noise = 0;
    for (guint i = 0; i < forces->len; i++)
        noise += BALANCE * vec_bound(force_at(forces, i)->force);
    return noise;
}

static CaromVec above(CaromVec force, double noise)
{
    return vec(fabs(force.x) > noise ? force.x : 0, fabs(force.y) > noise ? force.y : 0);
}

CaromForces carom_world_forces(CaromWorld *world, guint ball)
{
    g_autoptr(GArray) list = g_array_sized_new(FALSE, FALSE, sizeof(CaromForce), 8);
    CaromForces forces = {0};
    forces.of[CAROM_FORCE_NET] = add_forces(with_steps_planned(world), ball, list);
    for (guint i = 0; i < list->len; i++)
        forces.of[force_at(list, i)->kind] =
            vec_add(forces.of[force_at(list, i)->kind], force_at(list, i)->force);
    double noise = noise_in(list);
    for (CaromForceKind kind = 0; kind < CAROM_FORCES; kind++)
        forces.of[kind] = above(forces.of[kind], noise);
    return forces;
}

GArray *carom_world_list_forces(CaromWorld *world, guint ball)
{
    GArray *forces = g_array_sized_new(FALSE, FALSE, sizeof(CaromForce), 8);
    add_forces(with_steps_planned(world), ball, forces);
    CaromVec centre = carom_model_body(carom_world_state(world), ball)->position;
    double noise = noise_in(forces);
    guint kept = 0;
    for (guint i = 0; i < forces->len; i++) {
        CaromForce force = *force_at(forces, i);
        force.at = vec_add(centre, force.at);
        force.force = above(force.force, noise);
        if (force.kind == CAROM_FORCE_FRICTION && vec_bound(force.force) < OPPOSED_FRICTION * noise)
            continue;
        force.couple = fabs(force.couple) > noise * carom_ball_extent(carom_model_body(world->model, ball))
                           ? force.couple
                           : 0;
        if (vec_bound(force.force) > 0 || force.couple != 0)
            *force_at(forces, kept++) = force;
    }
    return g_array_set_size(forces, kept);
}

static double resting_force_on_box(CaromWorld *world)
{
    if (world->bulk)
        return world->bulk->kind->force_on_box(world);
    double sum = 0;
    for (guint ball = 0; ball < world->body_count; ball++) {
        const Body *body = world->bodies[ball];
        if (!body)
            continue;
        for (guint i = 0; world_is_soft(world) && body->leader != NO_BALL && i < body->neighbours->len; i++)
            if (side_is_box(body_neighbour(body, i)->side) &&
                side_is_soft(world, body, body_neighbour(body, i)->side))
                sum += squash_on_display(world, ball, body_neighbour(body, i)->side).push;
        gboolean may_rest =
            body->leader == (int)ball && (body->next_member != NO_BALL || has_resting_contact(world, ball));
        const Island *island = may_rest ? solve_shown(world, ball) : NULL;
        for (guint i = 0; island && i < island->contacts->len; i++)
            sum += side_is_box(contact_at(island->contacts, i)->side)
                       ? island_contact_row(island, i)->impulse.x
                       : 0;
    }
    return sum;
}

double carom_world_pressure(CaromWorld *world)
{
    const CaromSettings *settings = world_settings(world);
    double length = 2 * (settings->edges[CAROM_X] == CAROM_EDGE_WALLS ? settings->size.y : 0) +
                    2 * (settings->edges[CAROM_Y] == CAROM_EDGE_WALLS ? settings->size.x : 0);
    /* The weights of the moments so far add up to this. */
    double duration = -WALL_MEMORY * expm1((world->wall_impulse_since - world->time) / WALL_MEMORY);
    double struck = duration > 0 ? wall_impulse_at(world, world->time) / duration : 0;
    return length > 0 ? (struck + resting_force_on_box(with_steps_planned(world))) / length : NAN;
}
