#include "physics/steps/settle.h"

#include "physics/state/limits.h"
#include "physics/state/play.h"
#include "physics/steps/forces.h"
#include "physics/steps/rows.h"

#define ALLOWED_OVERLAP 2e-5 /* radii */
#define EASING_THRESHOLD 1.4

/* The farthest that one correction moves a ball, in radii. */
#define LARGEST_CORRECTION 0.05

/*
 * Gaps of a joint, as shares of its length. One that is not wide stays, if closing it would take a move of
 * many times its size: that would only straighten rods which have bent to bear a load.
 */
#define CLOSED 1e-13
#define WIDE 5e-10
#define LEVERAGE 1e4
enum { MOST_CLOSING_ROUNDS = 4, MOST_SWEEPS = 500 };

#define FLUSH 1e-6 /* rad */

/* A normal speed under this share of the balls' own, that no impact led to, is a step's error. */
#define CLOSING_NOISE 1e-7

/* And so is heat under this share of m·(v² + g·r). */
#define HEAT_NOISE 1e-12

/* Of the speeds concerned. */
#define SOLVER_PRECISION 1e-11
#define SNAP_PRECISION 1e-13
#define LARGEST_SNAP 1e-2

Precision settle_precision(const Island *island, double tolerance)
{
    return (Precision){tolerance, CLAMP(200000 / (island->contacts->len + island->joints->len + 1), 30, 400)};
}

/* The solver's velocities stand for displacements here. Returns FALSE, and moves nothing, if any is over
 * `limit`. */
static gboolean displace(CaromWorld *world, guint row_count, Precision precision, double limit)
{
    const Island *island = world->island;
    for (guint slot = 0; slot < island->count; slot++) {
        island->solver_bodies[slot].velocity = vec(0, 0);
        island->solver_bodies[slot].spin = 0;
    }
    System system = island_system(island);
    system.count = row_count;
    solver_solve(world->solver, system, precision, &world->effort);
    double largest = LARGEST_CORRECTION * island->radius;
    double farthest = 0;
    for (guint slot = 0; slot < island->count; slot++)
        farthest = greater(farthest, vec_length(island->solver_bodies[slot].velocity));
    if (farthest > limit)
        return FALSE;
    farthest = greater(farthest, largest);
    for (guint slot = 0; slot < island->count; slot++) {
        Motion *start = &island->start[slot];
        start->position = vec_step(start->position, island->solver_bodies[slot].velocity, largest / farthest);
        start->angle += island->solver_bodies[slot].spin * largest / farthest;
    }
    return TRUE;
}

static double contact_radius(const CaromWorld *world, guint index)
{
    const Contact *contact = contact_at(world->island->contacts, index);
    return smaller_radius(world, world->bodies[contact->ball], contact->side);
}

static gboolean ease_overlaps(CaromWorld *world, double allowed, guint most_sweeps)
{
    const Island *island = world->island;
    gboolean too_deep = FALSE;
    for (guint i = 0; i < island->contacts->len && !too_deep; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        too_deep = side_holds(world, world->bodies[contact->ball], contact->side)
                       ? fabs(contact->gap) > HOVER * contact_radius(world, i) / 10
                       : -contact->gap > EASING_THRESHOLD * allowed * contact_radius(world, i);
    }
    if (!too_deep)
        return FALSE;
    island_begin_rows(world, world->now);
    for (guint i = 0; i < island->contacts->len; i++) {
        double gap = contact_at(island->contacts, i)->gap;
        Row *row = island_contact_row(island, i);
        row->friction = row->tangent_mass = 0;
        row->least_speed =
            gap < 0 && !row->is_equality ? greater(-gap - allowed * contact_radius(world, i), 0) : -gap;
    }
    displace(world, island->rows->len, (Precision){allowed * island->radius / 10, most_sweeps, TRUE},
             INFINITY);
    return TRUE;
}

/* One round of Newton's method. Returns FALSE if there was nothing to do. */
static gboolean close_joints(CaromWorld *world)
{
    const Island *island = world->island;
    island_begin_rows(world, world->now);
    double widest = 0;
    gboolean is_open = FALSE;
    gboolean is_wide = FALSE;
    for (guint i = 0; i < island->joints->len; i++) {
        const RowShape *shape = island_shape(island, i);
        Row *row = island_row(island, i);
        row->least_speed = -shape->gap;
        row->is_equality = island_joint_is_firm(world, i) != FALSE;
        double fault = row->is_equality ? fabs(shape->gap) : -shape->gap;
        widest = greater(widest, fault);
        is_wide |= fault > WIDE * shape->length;
        is_open |= fault > CLOSED * shape->length + shape->rounding;
    }
    return is_open && displace(world, island->joints->len, (Precision){1e-6 * widest, MOST_SWEEPS},
                               is_wide ? INFINITY : LEVERAGE * widest);
}

void settle_positions(CaromWorld *world, double allowed, guint most_sweeps)
{
    const Island *island = world->island;
    gboolean has_moved = ease_overlaps(world, allowed, most_sweeps);
    for (int round = 0; island->joints->len > 0 && round < MOST_CLOSING_ROUNDS && close_joints(world);
         round++)
        has_moved = TRUE;
    for (guint i = 0; has_moved && i < island->contacts->len; i++) {
        Contact *contact = contact_at(island->contacts, i);
        contact->gap = contact_touch(world, contact, island->start).distance -
                       hard_reach(world, world->bodies[contact->ball], contact->side);
    }
}

/* These two are for rows that are no equalities. */
static double row_elasticity(const CaromWorld *world, guint index)
{
    const Island *island = world->island;
    if (index >= island->joints->len)
        return side_elasticity(world, contact_at(island->contacts, index - island->joints->len)->ball,
                               contact_at(island->contacts, index - island->joints->len)->side);
    guint tie = g_array_index(island->joints, guint, index);
    return tie_law(world, tie)->elasticity(tie_item(world, tie));
}

static gboolean row_is_settling(const CaromWorld *world, guint index)
{
    const Island *island = world->island;
    return (index >= island->joints->len
                ? contact_at(island->contacts, index - island->joints->len)->before.bond
                : world->ties[g_array_index(island->joints, guint, index)].bond) == BOND_SETTLING;
}

/*
 * An impulse's work is the impulse times the mean of the speeds before and after it. Closing at once stands
 * for all the impacts that would have followed, so its loss is their heat only if one of them is inelastic.
 */
static void book_closing(CaromWorld *world)
{
    const Island *island = world->island;
    CaromVec lost = {0, 0};
    gboolean is_inelastic = FALSE;
    for (guint i = 0; i < island->rows->len; i++) {
        const Row *row = island_row(island, i);
        if (row->is_equality)
            continue;
        CaromVec speeds =
            vec_add(row_motion_speeds(row, island->start), row_speeds(row, island->solver_bodies));
        speeds.x -= 2 * row->least_speed;
        lost = vec_step(lost, vec_times(row->impulse, speeds), -0.5);
        is_inelastic |= row->impulse.x > 0 && row_elasticity(world, i) < 1;
    }
    double heat = lost.x + lost.y;
    if (heat <= HEAT_NOISE * island_energy_scale(world))
        return;
    double friction_heat = clamped(lost.y, 0, heat);
    world->books[BOOK_FRICTION] += friction_heat;
    world->books[BOOK_IMPACTS] += is_inelastic ? heat - friction_heat : 0;
}

/* What the anchors did in giving the rows their impulses. */
static double driving_work(const Island *island)
{
    double work = 0;
    for (guint i = 0; i < island->joints->len; i++)
        work -= island_row(island, i)->impulse.x * island_shape(island, i)->drive;
    return work;
}

/* One perfectly inelastic impact at all the contacts and limits together. */
static void stop_closing(CaromWorld *world, double noise)
{
    const Island *island = world->island;
    double fastest = 0;
    gboolean is_real = FALSE;
    for (guint i = 0; i < island->rows->len; i++) {
        const Row *row = island_row(island, i);
        if (row->is_equality || (row->is_joint && !row_is_settling(world, i)))
            continue;
        double approach =
            row->normal_mass > 0 ? row->least_speed - row_speeds(row, island->solver_bodies).x : 0;
        fastest = greater(fastest, approach);
        is_real |= row_is_settling(world, i) && approach > noise;
    }
    if (fastest <= noise)
        return;
    island_solve(world, settle_precision(
                            island, noise / 10 + (island->is_cluster ? CLUSTER_PRECISION : SOLVER_PRECISION) *
                                                     fastest));
    /* Where friction jams a ball, the least closing speed can bring on a real impulse. */
    for (guint slot = 0; slot < island->count; slot++)
        fastest = greater(fastest,
                          vec_distance(island->solver_bodies[slot].velocity, island->start[slot].velocity));
    if ((is_real || fastest > CLOSING_NOISE * island_top_speed(island)) &&
        (world->dissipative || island->limits->len > 0))
        book_closing(world);
    for (guint i = 0; i < island->joints->len; i++)
        if (!island_row(island, i)->is_equality)
            limit_note_blow(world,
                            &(Limit){g_array_index(island->joints, guint, i), *island_row(island, i),
                                     *island_shape(island, i)},
                            island->solver_bodies);
    world->books[BOOK_WORK] += driving_work(island);
    island_adopt_velocities(island);
}

/* Just past a flush joint, the end of one wall only repeats the face of the next. A ball's contacts are in a
 * run. */
static gboolean is_behind_a_face(const CaromWorld *world, guint index)
{
    const Island *island = world->island;
    const Contact *own = contact_at(island->contacts, index);
    if (!side_is_wall(own->side) || own->side.feature != FEATURE_NONE ||
        contact_touch(world, own, island->start).curvature <= 0)
        return FALSE;
    guint first = index;
    while (first > 0 && contact_at(island->contacts, first - 1)->ball == own->ball)
        first--;
    for (guint i = first; i < island->contacts->len && contact_at(island->contacts, i)->ball == own->ball;
         i++)
        if (contact_touch(world, contact_at(island->contacts, i), island->start).curvature == 0 &&
            vec_distance(island_contact_row(island, i)->normal, island_contact_row(island, index)->normal) <
                FLUSH)
            return TRUE;
    return FALSE;
}

/* Joints can lever a slow parting into a fast swing, unless they are all welds. */
static gboolean has_levers(const CaromWorld *world)
{
    const GArray *joints = world->island->joints;
    for (guint i = 0; i < joints->len; i++) {
        const TiePart *part = &world->ties[g_array_index(joints, guint, i)].part;
        if (!part->law->is_rigid || !part->law->is_rigid(part->item))
            return TRUE;
    }
    return FALSE;
}

void settle_contacts(CaromWorld *world)
{
    const Island *island = world->island;
    settle_positions(world, island->is_cluster && world->dissipative ? HEAP_OVERLAP : ALLOWED_OVERLAP,
                     settle_precision(island, 0).most_sweeps);
    if (island->contacts->len == 0 && island->limits->len == 0)
        return;
    island_begin_rows(world, world->now);
    for (guint i = island->contacts->len; i-- > 0;) {
        const Contact *contact = contact_at(island->contacts, i);
        System joints = island_system(island);
        joints.count = island->joints->len;
        if (is_behind_a_face(world, i) ||
            (contact->before.bond != BOND_RESTING &&
             play_give_at_dead_centre(world, contact->ball, joints, island_contact_row(island, i)))) {
            g_array_remove_index(island->contacts, i);
            g_array_remove_index(island->rows, island->joints->len + i);
        }
    }
    double noise = SPEED_NOISE * island_top_speed(island);
    stop_closing(world, noise);

    double acceleration = forces_typical_acceleration(world);
    double height = has_levers(world) ? NEGLIGIBLE_ELASTIC_BOUNCE : NEGLIGIBLE_BOUNCE;
    guint kept = 0;
    for (guint i = 0; i < island->contacts->len; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        const Row *row = island_contact_row(island, i);
        double load = row->normal_mass > 0 ? contact->before.normal_force / row->normal_mass : 0;
        double pressing = load * height;
        if (contact->before.bond == BOND_SETTLING)
            pressing = greater(pressing, acceleration * NEGLIGIBLE_ELASTIC_BOUNCE);
        if (row->is_equality || row_speeds(row, island->solver_bodies).x <=
                                    100 * noise + sqrt(2 * pressing * contact_radius(world, i)))
            *contact_at(island->contacts, kept++) = *contact;
    }
    g_array_set_size(island->contacts, kept);
    g_array_set_size(island->rows, 0);
}

/* That may need a pull, so each contact starts from a push that it can give up. */
double settle_velocities(CaromWorld *world, double speed)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->rows->len; i++) {
        Row *row = island_row(island, i);
        row->impulse = vec(0, 0);
        if (row->is_joint) {
            row->is_equality = island_joint_is_firm(world, i) != FALSE;
            continue;
        }
        const Neighbour *before = &contact_at(island->contacts, i - island->joints->len)->before;
        gboolean is_pressed = row->is_equality || before->normal_force > 0 || before->bond == BOND_SETTLING;
        row->friction = row->sliding != 0 ? 0 : 1;
        row->tangent_mass = row->sliding != 0 ? 0 : row->tangent_mass;
        row->impulse.x = is_pressed ? LARGEST_SNAP * speed * row->normal_mass : 0;
        row_push(row, island->solver_bodies, vec(-row->impulse.x, 0));
    }
    island_solve(world, (Precision){SNAP_PRECISION * speed, MOST_SWEEPS});
    island_adopt_velocities(island);
    return driving_work(island);
}

void settle_joints(CaromWorld *world)
{
    const Island *island = world->island;
    if (island->joints->len == 0)
        return;
    island_begin_rows(world, world->now);
    System system = island_system(island);
    system.count = island->joints->len;
    solver_solve(world->solver, system, (Precision){SNAP_PRECISION * island_top_speed(island), MOST_SWEEPS},
                 &world->effort);
    world->books[BOOK_WORK] += driving_work(island);
    island_adopt_velocities(island);
}
