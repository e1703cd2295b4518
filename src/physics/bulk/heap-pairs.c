/* Deals a flat heap's pairs into batches, and carries their forces from one list to the next. */
#include "physics/bulk/flat-heap.h"
#include "physics/bulk/heap-arrays.h"
#include "physics/state/forces.h"

enum { NO_LINK = -1, MASK_COLOURS = 32 };
#define NO_COLOUR G_MAXUINT

/* Steps with no loaded contact, before the heap ends. They cost about as much as a change of form and back.
 */
enum { PATIENCE = 300 };

/* The earlier body comes first. The forces read the same from either. */
static inline Memory memory_of(Pair pair)
{
    gboolean is_reversed = (guint)pair.side.index < pair.ball;
    return (Memory){MIN(pair.ball, (guint)pair.side.index), is_reversed ? (int)pair.ball : pair.side.index,
                    (gint8)(is_reversed ? -pair.side.feature : pair.side.feature)};
}

static void remember(const FlatHeap *heap, Pair pair, CaromVec force, double allowance)
{
    Memory memory = memory_of(pair);
    memory.push = (float)force.x;
    memory.rub = (float)force.y;
    memory.allowance = (float)allowance;
    g_array_append_val(heap->memories, memory);
}

void flat_heap_load(CaromWorld *world, guint ball, Side side, CaromVec force)
{
    remember(heap_of(world), (Pair){ball, side}, force, INFINITY);
}

/* Returns whether any bears a load. Those that neither do nor overlap have nothing to remember. */
static gboolean remember_list(const FlatHeap *heap)
{
    Memory *memories =
        &g_array_index(g_array_set_size(heap->memories, heap->batch_count * LANES + 1), Memory, 0);
    const float rate = (float)(1 / heap->impulse_time);
    guint count = 0;
    gboolean is_loaded = FALSE;
    for (guint i = 0; i < heap->batch_count; i++) {
        const Batch *batch = &heap->batches[i];
        const BatchNotes *notes = &heap->notes[i];
        for (guint k = 0; k < LANES; k++) {
            Memory *memory = &memories[count];
            *memory = memory_of((Pair){batch->a[k], {notes->side[k]}});
            memory->push = batch->push[k] * rate;
            memory->rub = batch->rub[k] * rate;
            memory->allowance = notes->allowance[k];
            is_loaded |= batch->push[k] > 0;
            count += (batch->push[k] > 0) | (notes->gap[k] < 0);
        }
    }
    g_array_set_size(heap->memories, count);
    for (guint i = 0; i < heap->rig_contacts->len; i++) {
        const RigContact *contact = &g_array_index(heap->rig_contacts, RigContact, i);
        remember(heap, contact->pair, contact->force, contact->allowance);
        is_loaded |= contact->force.x > 0;
    }
    return is_loaded;
}

static int *chain_memories(FlatHeap *heap)
{
    int *heads = heap_room(heap, ROOM_CELLS, heap->count, sizeof *heads);
    for (guint i = 0; i < heap->count; i++)
        heads[i] = NO_LINK;
    for (guint i = 0; i < heap->memories->len; i++) {
        Memory *memory = &g_array_index(heap->memories, Memory, i);
        memory->next = heads[memory->ball];
        heads[memory->ball] = (int)i;
    }
    return heads;
}

/* A new heap keeps the overlaps that it is given, up to the most that a heap allows. */
static inline Memory recall(const FlatHeap *heap, const int *heads, Pair pair)
{
    Memory wanted = memory_of(pair);
    for (int i = heads[wanted.ball]; i != NO_LINK;) {
        const Memory *memory = &g_array_index(heap->memories, Memory, i);
        if (memory->side == wanted.side && memory->feature == wanted.feature)
            return *memory;
        i = memory->next;
    }
    wanted.allowance = heap->is_listed ? 0 : INFINITY;
    return wanted;
}

static gboolean is_rigged(const FlatHeap *heap, Pair pair)
{
    return heap->roles[pair.ball] != ROLE_FREE ||
           (side_is_ball(pair.side) && heap->roles[pair.side.index] != ROLE_FREE);
}

static void add_to_rig(const CaromWorld *world, const int *heads, Pair pair)
{
    const FlatHeap *heap = heap_of(world);
    guint other = (guint)pair.side.index;
    if (side_is_ball(pair.side) && heap->roles[pair.ball] == ROLE_JOINTED &&
        heap->roles[other] == ROLE_JOINTED &&
        (heap->assemblies[pair.ball] == heap->assemblies[other] ||
         carom_model_joins(world->model, pair.ball, other)))
        return;
    Memory memory = recall(heap, heads, pair);
    RigContact contact = {pair, heap_surface(world, pair), vec(memory.push, memory.rub), memory.allowance};
    contact.grips = fabs(contact.force.y) < contact.surface.friction * contact.force.x;
    g_array_append_val(heap->rig_contacts, contact);
}

/* The colours that a ball's pairs have: the first few as bits, and how many beyond those. */
typedef struct {
    guint32 mask;
    guint beyond;
} Palette;

/* No two pairs of a ball get the same colour. Returns how many colours that took. */
static guint colour_pairs(const CaromWorld *world, const int *heads, const Pair *pairs, guint count,
                          guint *colours)
{
    FlatHeap *heap = heap_of(world);
    Palette *palettes = heap_room(heap, ROOM_MARKS, heap->count, sizeof *palettes);
    for (guint i = 0; i < heap->count; i++)
        palettes[i] = (Palette){0};
    guint most = MASK_COLOURS;
    for (guint i = 0; i < count; i++) {
        colours[i] = NO_COLOUR;
        if (heap->has_rig && is_rigged(heap, pairs[i])) {
            add_to_rig(world, heads, pairs[i]);
            continue;
        }
        Palette *a = &palettes[pairs[i].ball];
        Palette *b = side_is_ball(pairs[i].side) ? &palettes[pairs[i].side.index] : a;
        guint32 taken = a->mask | b->mask;
        if (taken != G_MAXUINT32) {
            colours[i] = (guint)__builtin_ctz(~taken);
            a->mask |= 1U << colours[i];
            b->mask |= 1U << colours[i];
        } else {
            a->beyond = b->beyond = MAX(a->beyond, b->beyond) + 1;
            colours[i] = MASK_COLOURS + a->beyond - 1;
            most = MAX(most, colours[i] + 1);
        }
    }
    return most;
}

/* Makes room for the batches, and returns the first place of each colour. */
static guint *lay_batches(FlatHeap *heap, const guint *colours, guint count, guint colour_count)
{
    guint *places = g_new0(guint, colour_count);
    for (guint i = 0; i < count; i++)
        if (colours[i] != NO_COLOUR)
            places[colours[i]]++;
    heap->batch_count = 0;
    for (guint i = 0; i < colour_count; i++) {
        guint batches = (places[i] + LANES - 1) / LANES;
        places[i] = heap->batch_count * LANES;
        heap->batch_count += batches;
    }
    if (heap->batch_count > heap->batch_capacity) {
        heap->batch_capacity =
            MAX(heap->batch_count + heap->batch_count / 4, USUAL_PAIRS * heap->octet_count);
        g_aligned_free(heap->batches);
        g_aligned_free(heap->notes);
        g_aligned_free(heap->coats);
        heap->coats =
            g_aligned_alloc(heap->has_surfaces ? heap->batch_capacity : 0, sizeof(Coat), sizeof(Lanes));
        heap->batches = g_aligned_alloc(heap->batch_capacity, sizeof(Batch), sizeof(Lanes));
        heap->notes = g_aligned_alloc(heap->batch_capacity, sizeof(BatchNotes), sizeof(Lanes));
    }
    return places;
}

static inline void fill_lane(const FlatHeap *heap, guint place, Pair pair, CaromVec apart, Memory memory)
{
    Batch *batch = &heap->batches[place / LANES];
    BatchNotes *notes = &heap->notes[place / LANES];
    guint k = place % LANES;
    batch->a[k] = pair.ball;
    batch->b[k] = MIN((guint)pair.side.index, heap->fixed);
    batch->push[k] = memory.push;
    batch->rub[k] = memory.rub;
    notes->side[k] = pair.side.index;
    notes->apart_x[k] = (float)apart.x;
    notes->apart_y[k] = (float)apart.y;
    notes->allowance[k] = memory.allowance;
}

/* A lane that is left over joins the fixed world to itself, at a distance. */
WIDE static void weigh_batches(const CaromWorld *world)
{
    const FlatHeap *heap = heap_of(world);
    const CaromSettings *settings = world_settings(world);
    Quad *traits = heap->shifts; /* which are worked out afresh for a new list */
    for (guint i = 0; i < heap->octet_count; i++)
        quads_store(traits, i, (Quads){heap->octets[i].extent, lanes_inverse(heap->octets[i].rim_mass)});

    for (guint i = 0; i < heap->batch_count; i++) {
        Batch *batch = &heap->batches[i];
        BatchNotes *notes = &heap->notes[i];
        Ends ends = ends_gather(batch, traits);
        Lanes other = lanes_pick(notes->side < 0, ends.a.x, ends.b.x);
        notes->reach = ends.a.x + other;
        notes->radius = lanes_lesser(ends.a.x, other);
        notes->allowance =
            lanes_lesser(notes->allowance, notes->radius * lanes_of(heap->coarseness * STILL_SLACK));
        batch->friction = lanes_of(settings->friction);

        batch->turn_a = ends.a.y;
        batch->turn_b = ends.b.y;
    }
}

static void coat_batches(const CaromWorld *world)
{
    const FlatHeap *heap = heap_of(world);
    for (guint i = 0; heap->has_surfaces && i < heap->batch_count; i++) {
        for (guint k = 0; k < LANES; k++) {
            Pair pair = {heap->batches[i].a[k], {heap->notes[i].side[k]}};
            CaromSurface surface = {0};
            if (pair.ball != heap->fixed)
                surface = heap_surface(world, pair);
            heap->coats[i].elasticity[k] = (float)surface.elasticity;
            heap->coats[i].friction[k] = heap->batches[i].friction[k] = (float)surface.friction;
            heap->coats[i].static_friction[k] = (float)surface.static_friction;
        }
    }
}

gboolean heap_list_pairs(CaromWorld *world, double step)
{
    FlatHeap *heap = heap_of(world);
    heap->unloaded_steps =
        heap->is_listed && !remember_list(heap) ? heap->unloaded_steps + heap->steps_since_listing : 0;
    /* Lost balls may have come to overlap, which events could not go on from. */
    if (heap->unloaded_steps > PATIENCE && !heap->has_lost_balls) {
        g_array_set_size(heap->memories, 0);
        return FALSE;
    }
    heap_rebase(world, step);
    guint count = heap_search(world);
    const Pair *pairs = heap->rooms[ROOM_PAIRS].items;
    const int *heads = chain_memories(heap);
    guint *colours = heap_room(heap, ROOM_ENTRIES, count, sizeof *colours);
    g_array_set_size(heap->rig_contacts, 0);
    g_array_set_size(heap->footings, 0);
    guint colour_count = colour_pairs(world, heads, pairs, count, colours);
    g_autofree guint *places = lay_batches(heap, colours, count, colour_count);
    for (guint i = 0; i < count; i++) {
        if (colours[i] == NO_COLOUR)
            continue;
        Pair pair = pairs[i];
        guint place = places[colours[i]]++;
        CaromVec apart = {0, 0};
        if (side_is_ball(pair.side))
            apart = vec_sub(heap->bodies[pair.ball].position, heap->bodies[pair.side.index].position);
        else
            g_array_append_vals(heap->footings, &(Footing){place, pair.ball, pair.side}, 1);
        if (world->wraps)
            apart = vec_sub(apart, side_offset(world, pair.side));
        fill_lane(heap, place, pair, apart, recall(heap, heads, pair));
    }
    for (guint i = 0; i < colour_count; i++)
        for (; places[i] % LANES != 0; places[i]++)
            fill_lane(heap, places[i], (Pair){heap->fixed, {(int)heap->fixed}},
                      vec(G_MAXUINT16 * heap->least_radius, 0), (Memory){0});
    weigh_batches(world);
    coat_batches(world);
    if (heap->has_rig)
        heap_enlist_rig(world);
    g_array_set_size(heap->memories, 0);
    heap->impulse_time = 1;
    heap->is_listed = TRUE;
    heap->has_links = FALSE;
    heap->steps_since_listing = 0;
    world->effort += heap->count + count / 2;
    return TRUE;
}

static CaromVec force_at(const FlatHeap *heap, guint place)
{
    const Batch *batch = &heap->batches[place / LANES];
    return vec(batch->push[place % LANES] / heap->impulse_time,
               batch->rub[place % LANES] / heap->impulse_time);
}

void flat_heap_visit_loads(const CaromWorld *world, LoadVisitor visit, gpointer data)
{
    const FlatHeap *heap = heap_of(world);
    for (guint i = 0; i < heap->memories->len; i++) {
        const Memory *memory = &g_array_index(heap->memories, Memory, i);
        visit(memory->ball, (Side){memory->side, .feature = memory->feature}, vec(memory->push, memory->rub),
              data);
    }
    for (guint place = 0; place < heap->batch_count * LANES; place++) {
        guint ball = heap->batches[place / LANES].a[place % LANES];
        Side side = {heap->notes[place / LANES].side[place % LANES]};
        if (force_at(heap, place).x <= 0)
            continue;
        for (CaromAxis axis = CAROM_X; world->wraps && side_is_ball(side) && axis < CAROM_AXES; axis++)
            if (world_settings(world)->edges[axis] == CAROM_EDGE_WRAP)
                side.image[axis] = (gint8)round(
                    vec_on(vec_sub(heap->bodies[ball].position, heap->bodies[side.index].position), axis) /
                    vec_on(world_settings(world)->size, axis));
        visit(ball, side, force_at(heap, place), data);
    }
    for (guint i = 0; i < heap->rig_contacts->len; i++) {
        const RigContact *contact = &g_array_index(heap->rig_contacts, RigContact, i);
        if (contact->force.x > 0)
            visit(contact->pair.ball, contact->pair.side, contact->force, data);
    }
}

/* Chains the ends of the pairs by ball, only once somebody asks. The heads come first; an end is 2 × place +
 * 0 or 1. */
static const int *link_ends(FlatHeap *heap)
{
    guint end_count = 2 * heap->batch_count * LANES;
    int *links = heap_room(heap, ROOM_LINKS, heap->fixed + 1 + end_count, sizeof *links);
    for (guint i = 0; !heap->has_links && i <= heap->fixed; i++)
        links[i] = NO_LINK;
    for (guint end = 0; !heap->has_links && end < end_count; end++) {
        const Batch *batch = &heap->batches[end / 2 / LANES];
        guint ball = (end % 2 == 0 ? batch->a : batch->b)[end / 2 % LANES];
        links[heap->fixed + 1 + end] = links[ball];
        links[ball] = (int)end;
    }
    heap->has_links = TRUE;
    return links;
}

void heap_add_contact_forces(const CaromWorld *world, guint ball, GArray *forces)
{
    FlatHeap *heap = heap_of(world);
    const int *links = link_ends(heap);
    for (int end = links[ball]; end != NO_LINK; end = links[heap->fixed + 1 + (guint)end]) {
        guint place = (guint)end / 2;
        const Batch *batch = &heap->batches[place / LANES];
        guint k = place % LANES;
        Side side = {end % 2 == 0 ? heap->notes[place / LANES].side[k] : (int)batch->a[k]};
        if (batch->push[k] > 0)
            list_contact_force(forces, side_source(world, side),
                               vec_scale(vec(batch->normal_x[k], batch->normal_y[k]), end % 2 == 0 ? 1 : -1),
                               vec(carom_model_body(world->model, ball)->radius, 0), force_at(heap, place));
    }
    for (guint i = 0; heap->has_rig && heap->slots[ball] != 0 && i < heap->rig_contacts->len; i++) {
        const RigContact *contact = &g_array_index(heap->rig_contacts, RigContact, i);
        if (contact->pair.ball == ball)
            list_contact_force(forces, side_source(world, contact->pair.side), contact->normal,
                               contact->arms[0], contact->force);
        else if (contact->pair.side.index == (int)ball)
            list_contact_force(forces, side_source(world, (Side){(int)contact->pair.ball}),
                               vec_scale(contact->normal, -1), contact->arms[1], contact->force);
    }
}
