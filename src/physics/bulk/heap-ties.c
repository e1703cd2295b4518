/* A flat heap's ties, which it knows only through their laws; and the hand. */
#include "physics/bulk/heap-arrays.h"
#include "physics/state/forces.h"
#include "physics/state/ledger.h"
#include "physics/state/tie-readings.h"

static HeapTie *tie_at(const CaromWorld *world, guint index)
{
    return &g_array_index(heap_of(world)->ties, HeapTie, index);
}

static TiePart part_of(const CaromWorld *world, const HeapTie *tie)
{
    TiePart part = tie->part;
    part.item = carom_model_tie(world->model, part.kind, part.index);
    return part;
}

static int body_at(const CaromWorld *world, const TiePart *part, guint end)
{
    return end_body(world->model, carom_tie_ends(part->item)[end]);
}

void heap_take_ties(CaromWorld *world)
{
    FlatHeap *heap = heap_of(world);
    g_autoptr(GArray) parts = laws_list_parts(world->model, &heap->piece_count);
    for (guint i = 0; i < parts->len; i++) {
        const TiePart *part = &g_array_index(parts, TiePart, i);
        g_array_append_vals(heap->ties, &(HeapTie){*part}, 1);
        for (guint k = 0; part->law->joint && k < part->end_count; k++)
            if (body_at(world, part, k) != NO_BALL)
                heap->roles[body_at(world, part, k)] = ROLE_JOINTED;
        heap->has_rig |= part->law->joint != NULL;
    }
    if (!heap->has_rig)
        return;
    heap->slots = g_new0(guint, heap->count);
    heap->assemblies = laws_find_assemblies(world->model, parts, world->now);
}

/* Ties and the hand count a ball's laps. */
static Motion coasting_with_laps(const CaromWorld *world, guint body, double elapsed)
{
    Motion motion = heap_coasting(heap_of(world), body, elapsed);
    motion.position =
        vec_add(motion.position, vec_times(heap_of(world)->bodies[body].laps, world_settings(world)->size));
    return motion;
}

double heap_lowest_tied(const CaromWorld *world)
{
    const HeapBody *bodies = heap_of(world)->bodies;
    double lowest = world->hand.ball != NO_BALL ? bodies[world->hand.ball].position.y : INFINITY;
    for (guint i = 0; i < heap_of(world)->ties->len; i++) {
        TiePart part = part_of(world, tie_at(world, i));
        for (guint k = 0; k < part.end_count; k++)
            if (body_at(world, &part, k) != NO_BALL)
                lowest = lesser(lowest, bodies[body_at(world, &part, k)].position.y);
    }
    return lowest;
}

static void find_points(const CaromWorld *world, const TiePart *part, double elapsed, Point *points)
{
    const CaromEnd *ends = carom_tie_ends(part->item);
    for (guint i = 0; i < part->end_count; i++) {
        int body = body_at(world, part, i);
        points[i] = body == NO_BALL ? point_in_model(world->model, ends[i], world->now + elapsed)
                                    : point_on_body(ends[i], coasting_with_laps(world, (guint)body, elapsed));
    }
}

RowShape heap_place_joint(CaromWorld *world, const HeapTie *tie, double elapsed, Row *row)
{
    FlatHeap *heap = heap_of(world);
    TiePart part = part_of(world, tie);
    JointEnds ends;
    find_points(world, &part, elapsed, ends.points);
    if (part.law->follow && part.part == 0 && elapsed == 0)
        part.law->follow(world->model, part.item, ends.points);
    for (guint i = 0; i < part.end_count; i++)
        ends.slots[i] = body_at(world, &part, i) == NO_BALL ? 0 : heap->slots[body_at(world, &part, i)];
    return law_place_joint(world->model, &part, &ends, row,
                           heap_room(heap, ROOM_PIECES, heap->piece_count, sizeof(Row)),
                           heap->rooms[ROOM_BODIES].items);
}

/* Of a point on a body: 1 / the mass that a force there meets, at most. */
static double mobility_at(const CaromWorld *world, guint body, CaromVec point)
{
    SolverBody freedom = model_solver_body(world->model, body);
    return greater(freedom.inverse_mass.x, freedom.inverse_mass.y) +
           vec_dot(point, point) * freedom.inverse_inertia;
}

/* `rate` is of the fastest change that they can cause, as in steps/forces.c. The stiffness is that on the
 * ball in hand. */
Pace heap_pace_ties(const CaromWorld *world, double *rate)
{
    FlatHeap *heap = heap_of(world);
    Pace whole = {.is_changing = world->is_driven || world->hand.ball != NO_BALL, .next_switch = INFINITY};
    *rate = 0;
    if (heap->ties->len == 0)
        return whole;
    CaromVec *rates = heap_room(heap, ROOM_RATES, heap->count, sizeof *rates);
    for (guint i = 0; i < heap->ties->len; i++) {
        TiePart part = part_of(world, tie_at(world, i));
        for (guint k = 0; k < part.end_count; k++)
            if (body_at(world, &part, k) != NO_BALL)
                rates[body_at(world, &part, k)] = vec(0, 0);
    }
    for (guint i = 0; i < heap->ties->len; i++) {
        TiePart part = part_of(world, tie_at(world, i));
        Pace pace = part.law->pace ? part.law->pace(part.item, world_settings(world), world->now)
                                   : (Pace){.next_switch = INFINITY};
        whole.is_changing |= pace.is_changing;
        whole.next_switch = lesser(whole.next_switch, pace.next_switch);
        for (guint k = 0; k < part.end_count; k++) {
            CaromEnd end = carom_tie_ends(part.item)[k];
            int body = body_at(world, &part, k);
            if (end.is_anchor)
                *rate = greater(*rate, 2 * G_PI * carom_model_anchor(world->model, end.index)->frequency);
            if (body == NO_BALL)
                continue;
            whole.stiffness += body == world->hand.ball ? pace.stiffness : 0;
            rates[body] = vec_step(rates[body], vec(pace.stiffness, pace.damping),
                                   2 * mobility_at(world, (guint)body, end.point));
            *rate = greater(*rate, greater(sqrt(rates[body].x), rates[body].y / 4));
            if (vec_bound(end.point) > 0)
                *rate = greater(*rate, fabsf(heap->first[body][2] / OF_BODY(heap, extent, (guint)body)));
        }
    }
    return whole;
}

/* Returns the square of the change in its velocity. */
static double push_body(const CaromWorld *world, guint index, CaromVec offset, CaromVec impulse)
{
    const FlatHeap *heap = heap_of(world);
    Quad *last = &heap->last[index];
    CaromVec gain =
        vec_scale(vec_times(impulse, carom_ball_freedom(carom_model_body(world->model, index))), (*last)[3]);
    double rim_mass = OF_BODY(heap, rim_mass, index);
    double rim_gain =
        rim_mass > 0 ? vec_cross(offset, impulse) / (OF_BODY(heap, extent, index) * rim_mass) : 0;
    *last += (Quad){(float)gain.x, (float)gain.y, (float)rim_gain};
    return vec_dot(gain, gain);
}

/* They are taken at the middle of the step, as the first velocities would find it. */
void heap_apply_ties(CaromWorld *world, double step)
{
    FlatHeap *heap = heap_of(world);
    Instant instant = {world->now + step / 2, world->now};
    double stir = 0;
    for (guint i = 0; i < heap->ties->len; i++) {
        HeapTie *tie = tie_at(world, i);
        TiePart part = part_of(world, tie);
        if (!part.law->load)
            continue;
        Point points[2] = {0};
        find_points(world, &part, step / 2, points);
        Load load = part.law->load(part.item, world_settings(world), points, instant);
        tie->pull = load.force;
        for (guint k = 0; k < part.end_count; k++) {
            tie->offsets[k] = points[k].offset;
            tie->anchor_velocities[k] = points[k].velocity;
            points[k].velocity = vec(0, 0);
            if (body_at(world, &part, k) != NO_BALL)
                stir += push_body(world, (guint)body_at(world, &part, k), points[k].offset,
                                  vec_scale(load.force, k == 0 ? step : -step));
        }
        tie->damping =
            load.heating != 0
                ? vec_sub(load.force, part.law->load(part.item, world_settings(world), points, instant).force)
                : vec(0, 0);
    }
    heap->load_acceleration = sqrt(stir / heap->count) / step;
    world->effort += 2 * (guint64)heap->ties->len;
    if (world->hand.ball == NO_BALL)
        return;
    Motion middle = coasting_with_laps(world, (guint)world->hand.ball, step / 2);
    heap->hand_force = hand_force(world, middle);
    heap->hand_offset = hand_point(world, middle).offset;
    push_body(world, (guint)world->hand.ball, heap->hand_offset, vec_scale(heap->hand_force, step));
}

/* What a force on a point would do in a whole step at its first velocity, in x, and at its last, in y. */
static CaromVec work_on(const FlatHeap *heap, guint body, CaromVec offset, CaromVec force, double step)
{
    Motion first = heap_motion(heap, body, 0);
    Motion last = heap_motion(heap, body, step);
    double torque = vec_cross(offset, force);
    return vec_scale(vec(vec_dot(force, first.velocity) + torque * first.spin,
                         vec_dot(force, last.velocity) + torque * last.spin),
                     step);
}

/* A tie with one end is pushed from outside, and so does work; as does an anchor that moves. */
void heap_book_ties(CaromWorld *world, double step)
{
    FlatHeap *heap = heap_of(world);
    CaromVec work = {0, 0};
    CaromVec heat = {0, 0};
    for (guint i = 0; i < heap->ties->len; i++) {
        const HeapTie *tie = tie_at(world, i);
        TiePart part = part_of(world, tie);
        for (guint k = 0; part.law->load && k < part.end_count; k++) {
            double sign = k == 0 ? 1 : -1;
            int body = body_at(world, &part, k);
            if (body == NO_BALL) {
                work = vec_step(work, vec(step, step), -sign * vec_dot(tie->pull, tie->anchor_velocities[k]));
                heat =
                    vec_step(heat, vec(step, step), -sign * vec_dot(tie->damping, tie->anchor_velocities[k]));
            } else if (part.end_count == 1) {
                work = vec_add(work, work_on(heap, (guint)body, tie->offsets[k], tie->pull, step));
            } else if (vec_bound(tie->damping) > 0) {
                heat = vec_step(heat, work_on(heap, (guint)body, tie->offsets[k], tie->damping, step), -sign);
            }
        }
    }
    if (world->hand.ball != NO_BALL)
        work =
            vec_add(work, work_on(heap, (guint)world->hand.ball, heap->hand_offset, heap->hand_force, step));
    ledger_add_work(&heap->group, work.x, work.y);
    ledger_add_heat(&heap->group, BOOK_DRAG, heat.x, heat.y);
}

static void find_shown_points(const CaromWorld *world, const TiePart *part, Point *points)
{
    for (guint i = 0; i < part->end_count; i++)
        points[i] = point_in_model(world->model, carom_tie_ends(part->item)[i], world->time);
}

double heap_tie_energy(const CaromWorld *world)
{
    double energy = 0;
    for (guint i = 0; i < heap_of(world)->ties->len; i++) {
        TiePart part = part_of(world, tie_at(world, i));
        if (!part.law->energy || part.part > 0)
            continue;
        Point points[CAROM_MOST_ENDS] = {0};
        find_shown_points(world, &part, points);
        energy += part.law->energy(part.item, world_settings(world), points);
    }
    return energy;
}

/* Returns the multiplier. */
static double joint_shown(const CaromWorld *world, const HeapTie *tie, Joint *joint)
{
    TiePart part = part_of(world, tie);
    Point points[CAROM_MOST_ENDS] = {0};
    find_shown_points(world, &part, points);
    part_read(world, &part, points, joint);
    return part.law->load ? 1 : tie->force;
}

double heap_tie_force(const CaromWorld *world, CaromTieKind kind, guint index)
{
    for (guint i = 0; i < heap_of(world)->ties->len; i++) {
        if (tie_at(world, i)->part.kind != kind || tie_at(world, i)->part.index != index)
            continue;
        Joint joint;
        double multiplier = joint_shown(world, tie_at(world, i), &joint);
        return multiplier * joint.tension;
    }
    return 0;
}

void heap_add_tie_forces(const CaromWorld *world, guint body, GArray *forces)
{
    for (guint i = 0; i < heap_of(world)->ties->len; i++) {
        TiePart part = part_of(world, tie_at(world, i));
        if (!part_is_on(world->model, &part, body))
            continue;
        Joint joint;
        double multiplier = joint_shown(world, tie_at(world, i), &joint);
        part_list_forces(world->model, &part, &joint, multiplier, body, forces);
    }
}
