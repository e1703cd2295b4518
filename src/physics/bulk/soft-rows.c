/*
 * What is hard in a soft crowd: cores, bars, tracks and joints. At each node their rows are solved for the
 * impulses that keep the next drift in bounds. The last node's forces are applied first, along with the
 * springs', so that the dampers see no motion in a heap that is at rest.
 */
#include "physics/bulk/soft-arrays.h"

/* A contact is held, and does not bounce, if it closes more slowly than the sum of these. */
#define SLOW_FALL 0.05  /* of √(g·r) */
#define SLOW_SHARE 1e-3 /* of the top speed */
#define SLOW_STEPS 1.5  /* of what its loads add to its approach in a step */

/* Of the sinking beyond HEAP_OVERLAP, this share is undone in each step, up to the most in radii. */
#define EASING 0.05
#define MOST_EASING 1e-3

#define TOLERANCE 3e-4 /* radii a step */
#define JOINT_TOLERANCE 1e-9

enum { MOST_SWEEPS = 10, MOST_JOINT_SWEEPS = 40, MOST_PIVOTED_CONTACTS = 8 };

void soft_begin_rows(const CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    Scratch spare = crowd->scratch.old_hards;
    crowd->scratch.old_hards = crowd->hards;
    crowd->hards = spare;
    crowd->hards.len = crowd->rows.len = 0;
    for (guint i = 0, old = 0; crowd->has_joints && i < crowd->parts->len; i++) {
        TiePart part = soft_part(world, i);
        if (!part.law->joint)
            continue;
        Row *row = &scratch_push(&crowd->rows, Row);
        RowShape shape = soft_place_part(world, i, row);
        SoftHard hard = {.part = (int)i,
                         .gap = shape.gap,
                         .opening = shape.opening,
                         .drive = shape.drive,
                         .elasticity = part.law->elasticity ? part.law->elasticity(part.item) : 1};
        if (part_is_gone(&part, world->now)) {
            hard.gap = INFINITY;
            row->is_equality = FALSE;
        } else if (old < crowd->scratch.old_hards.len) {
            hard.force = g_array_index(&crowd->scratch.old_hards, SoftHard, old).force;
        }
        old++;
        scratch_push(&crowd->hards, SoftHard) = hard;
    }
}

static const SoftHard *old_hard(const SoftCrowd *crowd, int index)
{
    return index < 0 ? NULL : &g_array_index(&crowd->scratch.old_hards, SoftHard, index);
}

/* A core has only one image in reach, whose number changes as the balls wrap. */
static CaromVec last_force(const SoftCrowd *crowd, const SoftPair *pair)
{
    for (const SoftHard *old = old_hard(crowd, crowd->balls[pair->ball].last_hard); old;
         old = old_hard(crowd, old->previous))
        if (old->side.index == pair->side.index && old->side.feature == pair->side.feature)
            return old->force;
    return vec(0, 0);
}

static void add_contact(const CaromWorld *world, const SoftPair *pair, const Touch *touch, double gap,
                        double opening)
{
    SoftCrowd *crowd = crowd_of(world);
    CaromSurface surface = soft_surface(world, pair->ball, pair->side);
    double arm =
        touch->distance * crowd->places[pair->ball].radius / soft_reach(world, pair->ball, pair->side);
    Row *row = &scratch_push(&crowd->rows, Row);
    *row = (Row){pair->ball,
                 soft_other(crowd, pair->side),
                 touch->normal,
                 arm - vec_dot(touch->offsets[0], touch->normal),
                 touch->distance - arm + vec_dot(touch->offsets[1], touch->normal),
                 .friction = surface.static_friction,
                 .lever_a = vec_cross(touch->offsets[0], touch->normal),
                 .lever_b = vec_cross(touch->offsets[1], touch->normal)};
    row_weigh(row, crowd->bodies);
    if (row->normal_mass == 0) {
        crowd->rows.len--;
        return;
    }
    scratch_push(&crowd->hards, SoftHard) = (SoftHard){pair->ball,
                                                       pair->side,
                                                       -1,
                                                       .gap = gap,
                                                       .opening = opening,
                                                       .elasticity = surface.elasticity,
                                                       .sliding = surface.friction,
                                                       .force = last_force(crowd, pair)};
}

void soft_offer_core(const CaromWorld *world, const SoftPair *pair, CaromVec normal, double distance,
                     double gap)
{
    add_contact(world, pair, &(Touch){normal, distance}, gap, 0);
}

/* As in state/tracks.h: a piece is met from the front or from the next one, and hides the rest of its track.
 */
static gboolean meets_track(const CaromWorld *world, const SoftPair *pair, const Touch *touch)
{
    const SoftCrowd *crowd = crowd_of(world);
    const SoftPlace *place = &crowd->places[pair->ball];
    const CaromTrackPiece *piece = side_track_piece(world, pair->side);
    CaromVec point = vec_sub(vec_add(place->position, touch->offsets[0]), side_offset(world, pair->side));
    if (!carom_track_is_beside(piece, point, 0))
        return FALSE;
    gboolean is_met = touch->distance >= (1 - TRACK_SINK) * place->radius;
    for (const SoftHard *old = old_hard(crowd, crowd->balls[pair->ball].last_hard); old;
         old = old_hard(crowd, old->previous)) {
        if (!side_is_track(old->side) || old->side.feature != pair->side.feature ||
            side_track_piece(world, old->side)->track != piece->track)
            continue;
        int index = (int)side_fixture_index(old->side);
        if (old->side.index == pair->side.index || piece->next[0] == index || piece->next[1] == index)
            return TRUE;
        is_met &= old->force.x == 0;
    }
    return is_met;
}

static void list_firm(const CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    for (guint i = 0; i < crowd->firm.len; i++) {
        const SoftPair *pair = &g_array_index(&crowd->firm, SoftPair, i);
        Touch touch = soft_firm_touch(world, pair->ball, pair->side);
        double gap = touch.distance - soft_reach(world, pair->ball, pair->side);
        if (gap >= soft_hard_range(crowd) || (side_is_track(pair->side) && !meets_track(world, pair, &touch)))
            continue;
        Motion own = soft_node_motion(crowd, pair->ball, crowd->node_time);
        Motion other = soft_node_motion(crowd, soft_other(crowd, pair->side), crowd->node_time);
        add_contact(world, pair, &touch, gap, touch_opening(&touch, &own, &other).x);
    }
}

/* Where nothing is lost, a core bounces however slowly it is met, unless that fails to hold it up. */
static gboolean may_rest(const CaromWorld *world, const SoftHard *hard)
{
    gboolean is_core = hard->part < 0 && hard->side.feature == FEATURE_NONE && !side_is_track(hard->side);
    return world->dissipative || !is_core || hard->force.x != 0 ||
           hard->gap < -HEAP_OVERLAP * crowd_of(world)->least_radius;
}

gboolean soft_push_rows(const CaromWorld *world)
{
    gboolean may_hold = FALSE;
    const SoftCrowd *crowd = crowd_of(world);
    list_firm(world);
    for (guint i = 0; i < crowd->scratch.old_hards.len; i++)
        crowd->balls[old_hard(crowd, (int)i)->ball].last_hard = -1;
    for (guint i = 0; i < crowd->hards.len; i++) {
        SoftHard *hard = &g_array_index(&crowd->hards, SoftHard, i);
        const Row *row = &g_array_index(&crowd->rows, Row, i);
        if (hard->part < 0) {
            hard->previous = crowd->balls[hard->ball].last_hard;
            crowd->balls[hard->ball].last_hard = (int)i;
        }
        may_hold |= may_rest(world, hard);
        hard->speeds = row_speeds(row, crowd->bodies);
        hard->force.y = row->tangent_mass > 0 ? hard->force.y : 0;
        for (const Row *piece = row; piece && hard->force.x != 0; piece = piece->next) {
            Screw screw = screw_of(piece, hard->force);
            SoftRate *forces = crowd->accelerations;
            forces[piece->a] = rate_step(forces[piece->a], (SoftRate){screw.direction, screw.turn_a}, 1);
            forces[piece->b] = rate_step(forces[piece->b], (SoftRate){screw.direction, -screw.turn_b}, -1);
        }
    }
    return may_hold;
}

void soft_note_damping(const SoftCrowd *crowd)
{
    for (guint i = 0; i < crowd->hards.len; i++)
        g_array_index(&crowd->hards, SoftHard, i).damped =
            row_speeds(&g_array_index(&crowd->rows, Row, i), crowd->bodies);
}

/* Decides whether it is held or left to be struck, and sets what the next drift must keep to. */
static void judge(const CaromWorld *world, SoftHard *hard, Row *row, double slow)
{
    const SoftCrowd *crowd = crowd_of(world);
    double step = crowd->step;
    double radius = crowd->least_radius;
    double approach = -hard->speeds.x - hard->drive;
    double gain = hard->speeds.x - row_speeds(row, crowd->bodies).x;
    double sunk = -hard->gap - HEAP_OVERLAP * radius;
    hard->slow = slow;
    double resting =
        slow + SLOW_STEPS * (positive_part(gain) + fabs(hard->force.x) * step / row->normal_mass);
    hard->is_held = row->is_equality || hard->force.x != 0 ||
                    (may_rest(world, hard) && approach <= resting && hard->gap < 2 * step * resting);
    double closing =
        hard->part >= 0 || hard->gap > 0 ? hard->gap : -clamped(EASING * sunk, 0, MOST_EASING * radius);
    row->least_speed = -closing / step - hard->opening * step / 2 - hard->drive;
    row->friction = fabs(hard->speeds.y) > slow ? hard->sliding : row->friction;
}

static void add_drain(const SoftCrowd *crowd, guint index, SoftRate force)
{
    const SolverBody *body = &crowd->bodies[index];
    SoftRate gain = {vec_times(force.linear, body->inverse_mass), force.angular * body->inverse_inertia};
    soft_set_drain(&crowd->balls[index], rate_step(soft_drain(&crowd->balls[index]), gain, 1));
}

/* An impulse works at the mean of the two drifts' speeds. What it adds to them also changes the dampers'
 * work. */
static void book(const CaromWorld *world, SoftHard *hard, const Row *row)
{
    SoftCrowd *crowd = crowd_of(world);
    CaromVec speeds = vec_scale(vec_add(hard->speeds, row_speeds(row, crowd->bodies)), 0.5);
    hard->lag = hard->speeds.x - speeds.x;
    CaromVec added = vec_step(row->impulse, hard->force, -crowd->step);
    CaromVec work = vec_step(vec_times(row->impulse, vec(speeds.x + hard->drive, speeds.y)),
                             vec_times(added, hard->damped), 0.5);
    if (hard->elasticity < 1)
        crowd->books.rates[BOOK_IMPACTS] -= work.x;
    crowd->books.rates[BOOK_FRICTION] -= work.y;
    crowd->books.rates[BOOK_WORK] -= row->impulse.x * hard->drive;
    for (const Row *piece = row; piece && hard->force.x != 0; piece = piece->next) {
        Screw screw = screw_of(piece, hard->force);
        add_drain(crowd, piece->a, (SoftRate){screw.direction, screw.turn_a});
        add_drain(crowd, piece->b, (SoftRate){vec_scale(screw.direction, -1), screw.turn_b});
    }
    hard->force = vec_scale(row->impulse, 1 / crowd->step);
}

/* The bodies come with the velocities at the end of the dampers' work, and go with those of the next drift.
 */
void soft_hold_rows(CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    SoftHard *hards = crowd->hards.data;
    Row *rows = crowd->rows.data;
    for (guint i = 0; i < crowd->hards.len; i++)
        hards[i].damped = vec_sub(row_speeds(&rows[i], crowd->bodies), hards[i].damped);
    for (guint i = 0; i < crowd->count; i++) {
        body_take_rate(&crowd->bodies[i],
                       rate_step(rate_of_body(&crowd->bodies[i]), crowd->accelerations[i], crowd->step / 2));
        soft_set_drain(&crowd->balls[i], (SoftRate){.angular = 0});
    }

    double slow = SLOW_FALL * sqrt(fabs(world_settings(world)->gravity) * crowd->least_radius) +
                  SLOW_SHARE * crowd->top_speed;
    scratch_resize(&crowd->scratch.system, crowd->hards.len, sizeof(Row));
    System system = {crowd->scratch.system.data, 0, crowd->bodies, crowd->count + 1};
    guint contacts = 0;
    for (guint i = 0; i < crowd->hards.len; i++) {
        judge(world, &hards[i], &rows[i], slow);
        rows[i].impulse = vec_scale(hards[i].force, crowd->step);
        if (hards[i].is_held)
            system.rows[system.count++] = rows[i];
        contacts += hards[i].is_held && hards[i].part < 0;
    }
    for (guint i = 0; i < system.count; i++)
        row_push(&system.rows[i], crowd->bodies, vec_scale(system.rows[i].impulse, -1));
    gboolean is_rough = !crowd->has_joints || contacts > MOST_PIVOTED_CONTACTS;
    Precision precision = {(is_rough ? TOLERANCE : JOINT_TOLERANCE) * crowd->least_radius / crowd->step,
                           is_rough ? MOST_SWEEPS : MOST_JOINT_SWEEPS, is_rough};
    solver_solve(world->solver, system, precision, &world->effort);
    /* The contacts may be left rough, but the joints are then made to hold. */
    if (is_rough && system.count > contacts) {
        system.count -= contacts;
        for (guint i = 0; i < system.count; i++)
            row_push(&system.rows[i], crowd->bodies, vec_scale(system.rows[i].impulse, -1));
        solver_solve(world->solver, system,
                     (Precision){JOINT_TOLERANCE * crowd->least_radius / crowd->step, MOST_JOINT_SWEEPS},
                     &world->effort);
    }
    for (guint i = 0, held = 0; i < crowd->hards.len; i++) {
        if (!hards[i].is_held)
            continue;
        rows[i].impulse = system.rows[held++].impulse;
        book(world, &hards[i], &rows[i]);
    }
    world->effort += 2 * (guint64)crowd->hards.len;
}
