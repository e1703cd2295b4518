/* A flat heap's rows: its joints, and the contacts of whatever is jointed, on a rail or a bar. */
#include "physics/bulk/heap-arrays.h"
#include "physics/state/contact.h"

/* The share of a joint's drift that one step takes out, though never so fast as to fling its bodies. */
#define MENDING 0.3

enum { JOINT_SWEEPS = 50 };

/* Shares of the other contacts' tolerance. */
#define RIG_PRECISION 0.1
#define JOINT_PRECISION 1e-6

static void enlist(const FlatHeap *heap, guint body)
{
    if (heap->slots[body] == 0)
        heap->slots[body] = g_array_append_val(heap->members, body)->len - 1;
}

void heap_enlist_rig(const CaromWorld *world)
{
    const FlatHeap *heap = heap_of(world);
    g_array_append_val(g_array_set_size(heap->members, 0), heap->fixed);
    for (guint i = 0; i < heap->count; i++) {
        heap->slots[i] = 0;
        if (heap->roles[i] != ROLE_FREE)
            enlist(heap, i);
    }
    for (guint i = 0; i < heap->rig_contacts->len; i++) {
        Pair pair = g_array_index(heap->rig_contacts, RigContact, i).pair;
        enlist(heap, pair.ball);
        if (side_is_ball(pair.side))
            enlist(heap, (guint)pair.side.index);
    }
}

void heap_read_rig(const CaromWorld *world, const ImpulseStep *step, const Quad *motions)
{
    const FlatHeap *heap = heap_of(world);
    for (guint slot = 0; slot < step->system.body_count; slot++) {
        guint index = g_array_index(heap->members, guint, slot);
        SolverBody *body = &step->system.bodies[slot];
        Quad motion = motions[index];
        body->velocity = vec(motion[0], motion[1]);
        body->spin = slot > 0 ? (double)motion[2] / OF_BODY(heap, extent, index) : 0;
        body->inverse_mass =
            vec(body->inverse_mass.x > 0 ? motion[3] : 0, body->inverse_mass.y > 0 ? motion[3] : 0);
    }
}

void heap_write_rig(const FlatHeap *heap, const ImpulseStep *step, Quad *motions)
{
    for (guint slot = 1; slot < step->system.body_count; slot++) {
        guint index = g_array_index(heap->members, guint, slot);
        const SolverBody *body = &step->system.bodies[slot];
        motions[index] = (Quad){(float)body->velocity.x, (float)body->velocity.y,
                                (float)(body->spin * OF_BODY(heap, extent, index)), motions[index][3]};
    }
}

static System joints_of(const ImpulseStep *step)
{
    System system = step->system;
    system.count = step->joint_count;
    return system;
}

/* Solves the joints alone, exactly, on top of the impulses that they have. */
static void solve_joints(CaromWorld *world, const ImpulseStep *step)
{
    System system = joints_of(step);
    g_autofree Row *rows = system.rows = g_memdup2(system.rows, system.count * sizeof *rows);
    for (guint i = 0; i < system.count; i++)
        rows[i].impulse = vec(0, 0);
    solver_solve(world->solver, system, (Precision){JOINT_PRECISION * step->tolerance, JOINT_SWEEPS},
                 &world->effort);
    for (guint i = 0; i < system.count; i++)
        step->system.rows[i].impulse.x += rows[i].impulse.x;
}

/* A light ball may be caught between a string and a wall, which plain sweeps are slow to solve. */
void heap_close_joints(CaromWorld *world, const ImpulseStep *step)
{
    System system = step->system;
    if (system.count == 0 || !system.rows[0].is_joint)
        return;
    heap_read_rig(world, step, heap_of(world)->last);
    for (guint i = 0; i < system.count; i++)
        row_push(&system.rows[i], system.bodies, vec_scale(system.rows[i].impulse, -1));
    solver_solve(world->solver, system, (Precision){RIG_PRECISION * step->tolerance, JOINT_SWEEPS, TRUE},
                 &world->effort);
    if (step->joint_count > 0)
        solve_joints(world, step);
    heap_write_rig(heap_of(world), step, heap_of(world)->last);
}

static gboolean has_row(const HeapTie *tie, const CaromWorld *world)
{
    TiePart part = tie->part;
    part.item = carom_model_tie(world->model, part.kind, part.index);
    return part.law->joint && !part_is_gone(&part, world->now);
}

/* As they are at the start. The limits come last, and count as contacts. */
static void add_joints(CaromWorld *world, ImpulseStep *step, gboolean are_limits)
{
    const FlatHeap *heap = heap_of(world);
    for (guint i = 0; i < heap->ties->len; i++) {
        HeapTie *tie = &g_array_index(heap->ties, HeapTie, i);
        if (!has_row(tie, world) || (tie->part.law->elasticity != NULL) != are_limits)
            continue;
        tie->row = step->system.count++;
        Row *row = &step->system.rows[tie->row];
        row->impulse = vec(0, 0);
        double gap = heap_place_joint(world, tie, 0, row).gap;
        double most = step->slowest_impact * step->length;
        double mended = clamped(MENDING * gap, -most, most);
        step->starts[tie->row] = are_limits
                                     ? (RowStart){.gap = gap, .demand = positive_part(-mended) / step->length}
                                     : (RowStart){.gap = mended};
    }
}

/* The step's error in the joints' speeds is first taken out, or it would be reversed at every step for ever.
 */
static void place_joints(CaromWorld *world, ImpulseStep *step)
{
    FlatHeap *heap = heap_of(world);
    add_joints(world, step, FALSE);
    step->joint_count = step->system.count;
    add_joints(world, step, TRUE);
    if (step->joint_count > 0) {
        solve_joints(world, step);
        heap_write_rig(heap, step, heap->first);
    }
    for (guint i = 0; i < heap->ties->len; i++) {
        const HeapTie *tie = &g_array_index(heap->ties, HeapTie, i);
        if (!has_row(tie, world))
            continue;
        step->system.rows[tie->row].impulse = vec(tie->force * step->length, 0);
        heap_place_joint(world, tie, step->length / 2, &step->system.rows[tie->row]);
    }
}

static void place_contact(const CaromWorld *world, ImpulseStep *step, RigContact *contact, double slack)
{
    const FlatHeap *heap = heap_of(world);
    Pair pair = contact->pair;
    gboolean is_body = side_is_ball(pair.side);
    Motion own = heap_coasting(heap, pair.ball, step->length / 2);
    Motion other =
        is_body ? heap_coasting(heap, (guint)pair.side.index, step->length / 2) : (Motion){.spin = 0};
    Touch touch = heap_touch(world, pair, &own, &other);
    const double radii[] = {carom_model_body(world->model, pair.ball)->radius,
                            heap_side_radius(world, pair.side)};
    double radius = is_body ? lesser(radii[0], radii[1]) : radii[0];
    double parting = vec_dot(touch.normal, touch_velocity(&touch, &own, &other));
    double gap = touch.distance - radii[0] - radii[1] - parting * step->length / 2;
    contact->allowance =
        clamped(lesser(contact->allowance, -gap), slack * radius, heap->coarseness * STILL_SLACK * radius);
    CaromVec force = contact->force;
    contact->force = vec(0, 0);
    double stray =
        step->top_speed / 2 + 4 * step->acceleration * step->length + 1.5 * positive_part(-parting);
    contact->row = gap < stray * step->length ? (int)step->system.count++ : -1;
    if (contact->row < 0)
        return;

    Row *row = &step->system.rows[contact->row];
    *row = (Row){heap->slots[pair.ball],
                 is_body ? heap->slots[pair.side.index] : 0,
                 touch.normal,
                 radii[0] - vec_dot(touch.offsets[0], touch.normal),
                 radii[1] + vec_dot(touch.offsets[1], touch.normal),
                 .impulse = vec_scale(force, step->length),
                 .lever_a = vec_cross(touch.offsets[0], touch.normal),
                 .lever_b = vec_cross(touch.offsets[1], touch.normal)};
    contact->grips |=
        fabs(row_speeds(row, step->system.bodies).y) <= CALM_SPEED * sqrt(step->acceleration * step->radius);
    row->friction = contact->grips ? contact->surface.static_friction : contact->surface.friction;
    row_weigh(row, step->system.bodies);
    if (row->normal_mass == 0)
        row->impulse = vec(0, 0);
    gboolean is_jointed =
        heap->roles[pair.ball] == ROLE_JOINTED || (is_body && heap->roles[pair.side.index] == ROLE_JOINTED);
    step->starts[contact->row] = (RowStart){
        pair.ball, pair.side, gap,
        .demand = lesser(positive_part(-gap - contact->allowance) * heap_easing(heap, step->length),
                         heap_fastest_easing(heap, step)),
        is_jointed};
}

void heap_place_rig(CaromWorld *world, ImpulseStep *step, double slack)
{
    FlatHeap *heap = heap_of(world);
    if (!heap->has_rig)
        return;
    guint most = heap->ties->len + heap->rig_contacts->len;
    step->system =
        (System){heap_room(heap, ROOM_ROWS, most, sizeof(Row)), 0,
                 heap_room(heap, ROOM_BODIES, heap->members->len, sizeof(SolverBody)), heap->members->len};
    step->starts = heap_room(heap, ROOM_STARTS, most, sizeof(RowStart));
    step->system.bodies[0] = (SolverBody){.spin = 0};
    for (guint slot = 1; slot < heap->members->len; slot++)
        step->system.bodies[slot] =
            model_solver_body(world->model, g_array_index(heap->members, guint, slot));
    heap_read_rig(world, step, heap->first);
    place_joints(world, step);
    for (guint i = 0; i < heap->rig_contacts->len; i++)
        place_contact(world, step, &g_array_index(heap->rig_contacts, RigContact, i), slack);
    world->effort += 2 * (guint64)most;
}

double heap_aim_rig(CaromWorld *world, const ImpulseStep *step)
{
    const FlatHeap *heap = heap_of(world);
    System system = step->system;
    heap_read_rig(world, step, heap->first);
    for (guint i = 0; i < system.count; i++)
        step->starts[i].speeds = row_speeds(&system.rows[i], system.bodies);
    heap_read_rig(world, step, heap->last);
    impulse_aim(world, step);
    double lack = 0;
    for (guint i = 0; i < system.count; i++) {
        Row *row = &system.rows[i];
        if (heap->has_drag && row->is_joint)
            row->normal_mass = chain_mass(row, system.bodies);
        else if (heap->has_drag)
            row_weigh(row, system.bodies);
        row_push(row, system.bodies, row->impulse);
        lack += row->impulse.x * (row->least_speed - step->starts[i].speeds.x);
    }
    heap_write_rig(heap, step, heap->last);
    return lack;
}

void heap_keep_rig_forces(const CaromWorld *world, const ImpulseStep *step)
{
    const FlatHeap *heap = heap_of(world);
    for (guint i = 0; i < heap->ties->len; i++) {
        HeapTie *tie = &g_array_index(heap->ties, HeapTie, i);
        tie->force = has_row(tie, world) ? step->system.rows[tie->row].impulse.x / step->length : 0;
    }
    for (guint i = 0; i < heap->rig_contacts->len; i++) {
        RigContact *contact = &g_array_index(heap->rig_contacts, RigContact, i);
        contact->grips = FALSE;
        if (contact->row < 0)
            continue;
        const Row *row = &step->system.rows[contact->row];
        contact->force = vec_scale(row->impulse, 1 / step->length);
        contact->grips = fabs(row->impulse.y) < FULL_GRIP * row->friction * row->impulse.x;
        contact->normal = row->normal;
        contact->arms[0] = vec(row->arm_a, row->lever_a);
        contact->arms[1] = vec(row->arm_b, -row->lever_b);
    }
}
