/* A flat heap from step to step: its beginning, its sleep, and what it shows. */
#include "physics/bulk/flat-heap.h"

#include "physics/bulk/heap-arrays.h"
#include "physics/state/forces.h"
#include "physics/state/ledger.h"
#include "physics/state/watch.h"

#include <string.h>

/* In √(g·r). Nothing resists rolling, so in a large heap some ball is always creeping along the floor. */
#define STRAGGLER_SPEED 5e-3

/* A smaller heap can afford finer steps. */
#define COARSEST_COUNT 2500.0
#define LEAST_COARSENESS 0.2

/* By Simpson's rule. */
static double step_distance(const FlatHeap *heap, guint ball, double elapsed)
{
    CaromVec first = heap_motion(heap, ball, 0).velocity;
    CaromVec last = heap_motion(heap, ball, elapsed).velocity;
    return (vec_length(first) + 2 * vec_length(vec_add(first, last)) + vec_length(last)) * elapsed / 6;
}

/* Ends the step now. Returns how long it lasted. */
static double finish_step(CaromWorld *world)
{
    const FlatHeap *heap = heap_of(world);
    double elapsed = world->now - heap->group.start;
    ledger_close(world, &heap->group);
    for (guint i = 0; i < world_odometer_count(world); i++)
        world->odometers[i] += step_distance(heap, i, elapsed);
    heap_move(world, elapsed);
    return elapsed;
}

static double natural_speed(const CaromWorld *world)
{
    return sqrt(heap_acceleration(world) * heap_of(world)->least_radius);
}

static gboolean has_settled(const CaromWorld *world, double elapsed)
{
    FlatHeap *heap = heap_of(world);
    double drift = vec_length(heap->frame.velocity);
    double rate = 0;
    gboolean is_calm = heap->typical_speed + drift <= CALM_SPEED * natural_speed(world) &&
                       greater(heap->top_speed, heap->top_fall) <= STRAGGLER_SPEED * natural_speed(world) &&
                       !heap_pace_ties(world, &rate).is_changing;
    /* What is tied or a bar may be swinging round a centre that stays still. */
    for (guint i = 0; is_calm && heap->has_rig && i < heap->count; i++)
        is_calm =
            heap->roles[i] == ROLE_FREE || fabsf(heap->first[i][2]) <= STRAGGLER_SPEED * natural_speed(world);
    heap->calm_time = is_calm ? heap->calm_time + elapsed : 0;
    return heap->calm_time * natural_speed(world) > CALM_TIME * heap->least_radius;
}

/* Until the next step is planned, or for good, the balls keep their motion. */
static void coast(CaromWorld *world, double end)
{
    FlatHeap *heap = heap_of(world);
    for (guint i = 0; i <= heap->fixed; i++)
        heap->last[i] = heap->first[i];
    heap->group = (Group){.start = world->now, .end = end, .length = INFINITY};
    queue_set(&world->queue, 0, end);
}

static void fall_asleep(CaromWorld *world)
{
    FlatHeap *heap = heap_of(world);
    double calm_speed = STRAGGLER_SPEED * natural_speed(world);
    for (guint i = 0; i <= heap->fixed; i++) {
        Quad motion = heap->first[i];
        heap->first[i] = (Quad){0, 0, fabsf(motion[2]) < 2 * calm_speed ? 0 : motion[2], motion[3]};
    }
    heap->frame.velocity = vec(0, 0);
    heap->calm_time = 0;
    double rate = 0;
    coast(world, heap_pace_ties(world, &rate).next_switch);
}

/* Balls are wrapped only when the pairs are listed. This is the work of the crossings that are not in the
 * books. */
static double unbooked_lap_work(const CaromWorld *world, double time)
{
    const FlatHeap *heap = heap_of(world);
    const CaromSettings *settings = world_settings(world);
    double lifted = 0;
    for (guint i = 0;
         settings->edges[CAROM_Y] == CAROM_EDGE_WRAP && settings->gravity != 0 && i < world->count; i++) {
        CaromVec position = heap_motion(heap, i, time - heap->group.start).position;
        lifted -= carom_model_body(world->model, i)->mass * carom_settings_wrap(settings, &position).y;
    }
    return lifted * settings->gravity * settings->size.y - heap->lap_work;
}

static void heap_wake(CaromWorld *world)
{
    double work = unbooked_lap_work(world, world->now);
    world->books[BOOK_WORK] += work;
    heap_of(world)->lap_work += work;
    finish_step(world);
    heap_of(world)->calm_time = 0;
    coast(world, world->now);
}

static gboolean heap_handle(CaromWorld *world, guint index)
{
    const FlatHeap *heap = heap_of(world);
    watch_begin_instant(world, 0, NO_BALL);
    gboolean was_moving = heap->group.length < INFINITY;
    double elapsed = finish_step(world);
    if (was_moving && has_settled(world, elapsed)) {
        fall_asleep(world);
    } else if (heap_plan(world)) {
        queue_set(&world->queue, 0, heap->group.end);
    } else {
        coast(world, world->now);
        return FALSE;
    }
    return TRUE;
}

LANEWISE void show_body(const CaromWorld *world, guint index)
{
    const FlatHeap *heap = heap_of(world);
    world_show_body(world, index, heap_motion(heap, index, world->time - heap->group.start),
                    heap->bodies[index].laps);
}

/* Brings up to date just those bodies of the model that ties are fixed to. */
static void show_tied_bodies(const CaromWorld *world)
{
    const GArray *ties = heap_of(world)->ties;
    for (guint i = 0; !world->model_is_current && i < ties->len; i++) {
        const TiePart *part = &g_array_index(ties, HeapTie, i).part;
        const CaromEnd *ends = carom_tie_ends(carom_model_tie(world->model, part->kind, part->index));
        for (guint k = 0; k < part->end_count; k++)
            if (end_body(world->model, ends[k]) != NO_BALL)
                show_body(world, (guint)end_body(world->model, ends[k]));
    }
}

static void heap_add_totals(const CaromWorld *world, CaromTotals *totals, double books[BOOKS])
{
    const FlatHeap *heap = heap_of(world);
    const CaromSettings *settings = world_settings(world);
    CaromTotals sum = *totals;
    for (guint i = 0; i < world->count; i++) {
        if (!world->model_is_current)
            show_body(world, i);
        totals_add_ball(&sum, settings, carom_model_body(world->model, i));
    }
    for (guint i = world->count; i < world->body_count; i++) {
        show_body(world, i);
        const CaromPulley *pulley = carom_model_pulley(world->model, i - world->count);
        sum.rotational += carom_pulley_moment_of_inertia(pulley) * squared(pulley->spin) / 2;
    }
    sum.elastic = heap_tie_energy(world);
    *totals = sum;
    books[BOOK_WORK] += unbooked_lap_work(world, world->time);
    for (Book book = 0; book < BOOKS; book++)
        books[book] += ledger_so_far(&heap->group, book, world->time);
}

static double heap_distance(const CaromWorld *world, guint ball)
{
    const FlatHeap *heap = heap_of(world);
    return step_distance(heap, ball, world->time - heap->group.start);
}

static CaromVec heap_add_forces(const CaromWorld *world, guint index, GArray *forces)
{
    const FlatHeap *heap = heap_of(world);
    const CaromBall *ball = carom_model_body(world->model, index);
    CaromVec velocity = heap_motion(heap, index, world->time - heap->group.start).velocity;
    CaromVec drag = vec(OF_BODY(heap, drag, index), OF_BODY(heap, quadratic_drag, index));
    list_central_force(forces, CAROM_FORCE_DRAG, vec_scale(velocity, -drag_coefficient(drag, velocity)));
    show_tied_bodies(world);
    heap_add_tie_forces(world, index, forces);
    if (world->hand.ball == (int)index)
        g_array_append_vals(
            forces, &(CaromForce){CAROM_FORCE_HAND, .at = heap->hand_offset, .force = heap->hand_force}, 1);
    heap_add_contact_forces(world, index, forces);
    /* A rail's row was eliminated before the solving, and this substitutes back for its multiplier. */
    CaromVec others = {0, 0};
    for (guint i = 0; i < forces->len; i++)
        others = vec_add(others, g_array_index(forces, CaromForce, i).force);
    list_central_force(forces, CAROM_FORCE_NORMAL,
                       vec_sub(vec_times(others, carom_ball_freedom(ball)), others));
    Quad gain = heap->last[index] - heap->first[index];
    return vec_scale(vec(gain[0] / heap->group.length, gain[1] / heap->group.length - heap->frame.fall),
                     ball->mass);
}

static double heap_show_tie_force(const CaromWorld *world, CaromTieKind kind, guint index)
{
    show_tied_bodies(world);
    return heap_tie_force(world, kind, index);
}

static void add_force_on_box(guint ball, Side side, CaromVec force, gpointer sum)
{
    *(double *)sum += side_is_box(side) ? force.x : 0;
}

static double heap_force_on_box(const CaromWorld *world)
{
    double sum = 0;
    flat_heap_visit_loads(world, add_force_on_box, &sum);
    return sum;
}

static gpointer copy_aligned(gconstpointer items, gsize count, gsize size)
{
    return count > 0 ? memcpy(g_aligned_alloc(count, size, sizeof(Lanes)), items, count * size) : NULL;
}

static Bulk *heap_copy(const Bulk *bulk)
{
    const FlatHeap *heap = (const FlatHeap *)bulk;
    FlatHeap *copy = g_memdup2(heap, sizeof *heap);
    copy->bodies = g_memdup2(heap->bodies, heap->count * sizeof(HeapBody));
    copy->roles = g_memdup2(heap->roles, heap->count);
    copy->slots = g_memdup2(heap->slots, heap->count * sizeof(guint));
    copy->assemblies = g_memdup2(heap->assemblies, heap->count * sizeof(guint));
    copy->octets = copy_aligned(heap->octets, heap->octet_count, sizeof(Octet));
    copy->first = copy_aligned(heap->first, heap->fixed + 1, sizeof(Quad));
    copy->last = copy_aligned(heap->last, heap->fixed + 1, sizeof(Quad));
    copy->shifts = lanes_new(Quad, heap->fixed + 1);
    copy->batch_capacity = heap->batch_count;
    copy->batches = copy_aligned(heap->batches, heap->batch_count, sizeof(Batch));
    copy->notes = copy_aligned(heap->notes, heap->batch_count, sizeof(BatchNotes));
    copy->coats = copy_aligned(heap->coats, heap->has_surfaces ? heap->batch_count : 0, sizeof(Coat));
    GArray **arrays[] = {&copy->footings, &copy->memories, &copy->rig_contacts, &copy->ties, &copy->members};
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++) {
        const GArray *original = *arrays[i];
        *arrays[i] = g_array_append_vals(g_array_new(FALSE, FALSE, g_array_get_element_size(*arrays[i])),
                                         original->data, original->len);
    }
    for (RoomUse use = 0; use < ROOMS; use++)
        copy->rooms[use] = (Room){NULL};
    copy->has_links = FALSE;
    return &copy->bulk;
}

static gsize heap_size(const Bulk *bulk)
{
    const FlatHeap *heap = (const FlatHeap *)bulk;
    return heap->count * (sizeof(HeapBody) + 3 * sizeof(Quad)) + heap->octet_count * sizeof(Octet) +
           heap->batch_count *
               (sizeof(Batch) + sizeof(BatchNotes) + (heap->has_surfaces ? sizeof(Coat) : 0)) +
           heap->memories->len * sizeof(Memory) + heap->footings->len * sizeof(Footing) +
           heap->rig_contacts->len * sizeof(RigContact) + heap->ties->len * sizeof(HeapTie);
}

static void heap_free(Bulk *bulk)
{
    FlatHeap *heap = (FlatHeap *)bulk;
    gpointer aligned[] = {heap->octets,  heap->first, heap->last, heap->shifts,
                          heap->batches, heap->notes, heap->coats};
    for (gsize i = 0; i < G_N_ELEMENTS(aligned); i++)
        g_aligned_free(aligned[i]);
    GArray *arrays[] = {heap->footings, heap->memories, heap->rig_contacts, heap->ties, heap->members};
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    for (RoomUse use = 0; use < ROOMS; use++)
        g_free(heap->rooms[use].items);
    g_free(heap->bodies);
    g_free(heap->roles);
    g_free(heap->slots);
    g_free(heap->assemblies);
    g_free(heap);
}

static const BulkKind heap_kind = {
    .handle = heap_handle,
    .show_body = show_body,
    .add_totals = heap_add_totals,
    .distance = heap_distance,
    .add_forces = heap_add_forces,
    .force_on_box = heap_force_on_box,
    .copy = heap_copy,
    .size = heap_size,
    .free = heap_free,
    .wake = heap_wake,
    .tie_force = heap_show_tie_force,
};

/* A track that turns through more than a half turn may cross itself, and a heap would meet it there. */
static gboolean track_suits(const CaromModel *model, const CaromTrack *track)
{
    double heading = 0;
    CaromVec range = {0, 0};
    for (guint i = 0; i < track->piece_count; i++) {
        const CaromTrackPiece *piece = carom_model_track_piece(model, track->first_piece + i);
        heading += carom_track_piece_is_corner(piece) ? 0 : piece->turn;
        range = vec(lesser(range.x, heading), greater(range.y, heading));
    }
    return !track->holds && (track->is_closed || range.y - range.x < 1.001 * G_PI);
}

static gboolean ties_suit(const CaromWorld *world)
{
    for (CaromTieKind kind = 0; kind < CAROM_TIE_KINDS; kind++) {
        const Law *law = law_of(kind);
        for (guint i = 0; law->joint && i < carom_model_ties(world->model, kind)->len; i++) {
            const void *tie = carom_model_tie(world->model, kind, i);
            if ((law->fuse && law->fuse(tie) < INFINITY) || (law->elasticity && law->elasticity(tie) > 0))
                return FALSE;
            for (guint k = 0; k < carom_tie_point_count(kind, tie); k++)
                if (carom_tie_ends(tie)[k].is_anchor &&
                    carom_model_anchor(world->model, carom_tie_ends(tie)[k].index)->frequency > 0)
                    return FALSE;
        }
    }
    return TRUE;
}

gboolean flat_heap_suits(const CaromWorld *world)
{
    const CaromModel *model = world->model;
    gboolean suits = model->balls->len >= SMALLEST_BULK && world->dissipative && !world_is_soft(world) &&
                     !world->is_sticky && ties_suit(world);
    for (guint i = 0; suits && i < model->tracks->len; i++)
        suits = track_suits(model, carom_model_track(model, i));
    return suits;
}

gboolean flat_heap_begin(CaromWorld *world)
{
    if (!flat_heap_suits(world))
        return FALSE;
    guint count = world->body_count;
    guint octet_count = (count + LANES - 1) / LANES;
    guint fixed = octet_count * LANES;
    FlatHeap *heap = g_new(FlatHeap, 1);
    *heap = (FlatHeap){{&heap_kind},
                       count,
                       octet_count,
                       fixed,
                       .bodies = g_new(HeapBody, count),
                       .octets = lanes_new(Octet, octet_count),
                       .roles = g_new0(guint8, count),
                       .first = lanes_new(Quad, fixed + 1),
                       .last = lanes_new(Quad, fixed + 1),
                       .shifts = lanes_new(Quad, fixed + 1),
                       .footings = g_array_new(FALSE, FALSE, sizeof(Footing)),
                       .memories = g_array_sized_new(FALSE, FALSE, sizeof(Memory), USUAL_PAIRS * count),
                       .rig_contacts = g_array_new(FALSE, FALSE, sizeof(RigContact)),
                       .ties = g_array_new(FALSE, FALSE, sizeof(HeapTie)),
                       .members = g_array_new(FALSE, FALSE, sizeof(guint)),
                       .coarseness = clamped(world->count / COARSEST_COUNT, LEAST_COARSENESS, 1)};
    world->bulk = &heap->bulk;
    heap_take_bodies(world);
    heap_take_ties(world);
    coast(world, world->now);
    return TRUE;
}
