/* The impulse step for a flat heap's batches. steps/impulse.c has the same rules for rows, with their
 * reasons. */
#include "physics/bulk/heap-arrays.h"
#include "physics/state/watch.h"

/* Friction under this share of its limit grips. */
#define GRIPPING 0.999F

/*
 * Balls that friction has locked in a wedge cannot be eased apart, and the impulses that tried would grow
 * without end. So an overlap is let be once easing it takes this share of a ball's energy in one step.
 */
#define MOST_EASING_WORK 0.3

static void place_footings(const CaromWorld *world)
{
    const FlatHeap *heap = heap_of(world);
    for (guint i = 0; i < heap->footings->len; i++) {
        const Footing *footing = &g_array_index(heap->footings, Footing, i);
        CaromVec shift = vec(heap->shifts[footing->ball][2], heap->shifts[footing->ball][3]);
        Motion middle = {vec_add(heap->bodies[footing->ball].position, shift)};
        double radius = OF_BODY(heap, extent, footing->ball);
        Touch touch;
        if (side_is_box(footing->side)) {
            touch = touch_at(world, middle.position, footing->side, vec(0, 0));
        } else {
            touch = heap_touch(world, (Pair){footing->ball, footing->side}, &middle, &middle);
            touch.distance = lesser(touch.distance - heap_side_radius(world, footing->side), 4 * radius);
        }
        CaromVec apart = vec_sub(vec_scale(touch.normal, greater(touch.distance, 0) + radius), shift);
        heap->notes[footing->place / LANES].apart_x[footing->place % LANES] = (float)apart.x;
        heap->notes[footing->place / LANES].apart_y[footing->place % LANES] = (float)apart.y;
    }
}

LANEWISE Coat coat_of(const CaromWorld *world, guint batch)
{
    const FlatHeap *heap = heap_of(world);
    const CaromSettings *settings = world_settings(world);
    if (heap->has_surfaces)
        return heap->coats[batch];
    return (Coat){lanes_pick(heap->notes[batch].side < 0, lanes_of(heap->wall_elasticity),
                             lanes_of(settings->elasticity)),
                  lanes_of(settings->friction),
                  lanes_of(greater(settings->friction, settings->static_friction))};
}

/* Normals are those at the middle of the step. Any ball may be given half the top speed on the way. */
WIDE void heap_place_contacts(CaromWorld *world, const ImpulseStep *step, double slack)
{
    FlatHeap *heap = heap_of(world);
    place_footings(world);
    guint *active = heap_room(heap, ROOM_ACTIVE, heap->batch_count, sizeof *active);
    const Lanes stretch = lanes_of(step->length / heap->impulse_time);
    const Lanes stray =
        lanes_of((step->top_speed / 2 + 4 * step->acceleration * step->length) * step->length);
    const Lanes least_slack = lanes_of(slack);
    const Quad *shifts = heap->shifts;
    Lanes sinking = {0};
    guint count = 0;
    for (guint i = 0, end = heap->batch_count; i < end; i++) {
        Batch *batch = &heap->batches[i];
        BatchNotes *notes = &heap->notes[i];
        Ends ends = ends_gather(batch, shifts);
        Lanes x = notes->apart_x + (ends.a.z - ends.b.z);
        Lanes y = notes->apart_y + (ends.a.w - ends.b.w);
        Lanes distance = lanes_length(x, y);
        Lanes inverse = lanes_inverse(distance);
        batch->normal_x = x * inverse;
        batch->normal_y = y * inverse;
        Lanes closing = batch->normal_x * ((ends.a.x - ends.b.x) - (ends.a.z - ends.b.z)) +
                        batch->normal_y * ((ends.a.y - ends.b.y) - (ends.a.w - ends.b.w));
        Lanes gap = notes->gap = distance - notes->reach + closing;
        /* Overlap that was once allowed stays so, or a settled heap would swell when it was stirred. */
        notes->allowance = lanes_greater(lanes_lesser(notes->allowance, -gap), least_slack * notes->radius);
        sinking = lanes_greater(sinking, -gap * lanes_inverse(notes->radius));
        Whole is_near = gap < stray + 3 * lanes_positive(closing);
        batch->push = lanes_if(is_near, batch->push * stretch);
        batch->rub = lanes_if(is_near, batch->rub * stretch);
        active[count] = i;
        count += (guint)lanes_any(is_near);
    }
    heap->active_count = count;
    heap->sinking = lanes_top(sinking);
    heap->impulse_time = step->length;
    world->effort += heap->batch_count;
}

/* Impacts in a batch, as they were taken. */
typedef struct {
    Ends before, after;
    Lanes push, rub, lost;
} Blows;

static CaromMovement movement_of(const FlatHeap *heap, const Quads *motions, guint lane, guint ball)
{
    if (ball == heap->fixed)
        return (CaromMovement){{0, 0}, 0};
    return (CaromMovement){vec_add(heap->frame.velocity, vec(motions->x[lane], motions->y[lane])),
                           motions->z[lane] / OF_BODY(heap, extent, ball)};
}

static void report(const CaromWorld *world, guint index, const Blows *blows)
{
    const FlatHeap *heap = heap_of(world);
    const Batch *batch = &heap->batches[index];
    for (guint k = 0; k < LANES; k++) {
        if (blows->push[k] <= 0)
            continue;
        CaromVec normal = vec(batch->normal_x[k], batch->normal_y[k]);
        CaromImpact impact = {
            .normal = normal,
            .before = {movement_of(heap, &blows->before.a, k, batch->a[k]),
                       movement_of(heap, &blows->before.b, k, batch->b[k])},
            .after = {movement_of(heap, &blows->after.a, k, batch->a[k]),
                      movement_of(heap, &blows->after.b, k, batch->b[k])},
            .push = vec_step(vec_scale(normal, blows->push[k]), vec_perp(normal), blows->rub[k]),
            .impulse = blows->push[k],
            .lost = blows->lost[k],
        };
        watch_report(world, batch->a[k], (Side){heap->notes[index].side[k]}, &impact);
    }
}

/* One round. Returns whether there were any. */
WIDE gboolean heap_strike_contacts(CaromWorld *world, const ImpulseStep *step)
{
    const FlatHeap *heap = heap_of(world);
    const guint *active = heap->rooms[ROOM_ACTIVE].items;
    const Lanes slowest = lanes_of(step->slowest_impact);
    const Lanes length = lanes_of(step->length);
    Quad *first = heap->first;
    Lanes impact_heat = {0};
    Lanes friction_heat = {0};
    Lanes on_box = {0};
    Lanes count = {0};
    for (guint i = 0, end = heap->active_count; i < end; i++) {
        const Batch *batch = &heap->batches[active[i]];
        const BatchNotes *notes = &heap->notes[active[i]];
        Ends ends = ends_gather(batch, first);
        Lanes approach = -ends_parting(batch, &ends);
        Lanes mobility = ends_mobility(&ends);
        Whole strikes = (approach - slowest > batch->push * mobility) & (approach * length > notes->gap);
        if (!lanes_any(strikes))
            continue;
        Coat coat = coat_of(world, active[i]);
        Lanes momentum = lanes_if(strikes, approach / mobility);
        Lanes push = (1 + coat.elasticity) * momentum;
        Lanes slip = ends_slip(batch, &ends);
        Lanes turning = mobility + batch->turn_a + batch->turn_b;
        Lanes rub = lanes_within(lanes_if(strikes, -slip / turning), coat.friction * push);
        Lanes struck = (1 - coat.elasticity) * push * approach / 2;
        Lanes rubbed = -rub * (slip + rub * turning / 2);
        ends_push(batch, &ends, push, rub);
        if (world->watch.impact)
            report(world, active[i], &(Blows){ends_gather(batch, first), ends, push, rub, struck + rubbed});
        ends_scatter(batch, first, &ends);
        impact_heat += struck;
        friction_heat += rubbed;
        on_box += lanes_if((notes->side < 0) & (notes->side >= -BOX_SIDES), push);
        count += lanes_if(strikes, lanes_of(1));
    }
    world->books[BOOK_IMPACTS] += lanes_sum(impact_heat);
    world->books[BOOK_FRICTION] += lanes_sum(friction_heat);
    world->impacts += (guint64)lanes_sum(count);
    world->wall_impulse = wall_impulse_at(world, world->now) + lanes_sum(on_box);
    world->wall_impulse_time = world->now;
    world->effort += heap->active_count;
    return lanes_sum(count) > 0;
}

LANEWISE Whole is_elastic(Elastic elastic, const BatchNotes *notes)
{
    return ((notes->side < 0) & -(elastic.sides[0] != 0)) | ((notes->side >= 0) & -(elastic.sides[1] != 0));
}

LANEWISE Lanes demand_of(const BatchNotes *notes, Lanes easing, Lanes fastest)
{
    return lanes_lesser(lanes_positive(-notes->gap - notes->allowance) * easing, fastest);
}

/* Changes the aim of the lanes that are elastic, and have more than a tremor. */
LANEWISE Lanes aim_elastic(const ImpulseStep *step, Batch *batch, const BatchNotes *notes, Whole elastic,
                           Lanes mobility, Lanes least)
{
    const Lanes gain = lanes_of(step->acceleration * step->length);
    Lanes room = notes->gap * lanes_of(1 / step->length);
    Lanes speed = notes->parting;
    Lanes excess = lanes_size(speed) - gain * (1.0F / 3);
    Whole is_clear = elastic & (excess > 0) & (room > lanes_positive(-speed) + gain);
    Whole reflects = elastic & ((excess > (float)TREMOR * batch->push * mobility) |
                                (lanes_size(speed) > lanes_of(step->slowest_impact)));
    batch->push = lanes_if(~is_clear, batch->push);
    batch->rub = lanes_if(~is_clear, batch->rub);
    return lanes_pick(is_clear, -speed - 2 * room - lanes_of(STRAYING * step->radius / step->length),
                      lanes_pick(reflects, -speed, least));
}

/* It also applies the impulses that they had in the last step. */
WIDE double heap_aim_contacts(CaromWorld *world, const ImpulseStep *step)
{
    const FlatHeap *heap = heap_of(world);
    const guint *active = heap->rooms[ROOM_ACTIVE].items;
    const Lanes rate = lanes_of(1 / step->length);
    const Lanes easing = lanes_of(heap_easing(heap, step->length));
    const Lanes fastest = lanes_of(heap_fastest_easing(heap, step));
    const Lanes slowest = lanes_of(step->slowest_impact);
    const Lanes most_work = lanes_of(MOST_EASING_WORK * step->energy_scale / heap->count);
    const Lanes least_slip = lanes_of(CALM_SPEED * sqrt(step->acceleration * step->radius));
    const Elastic elastic = impulse_find_elastic(world);
    const gboolean rebounds = elastic.sides[1] && step->top_speed > step->slowest_impact;
    const gboolean sticks =
        heap->has_surfaces || world_settings(world)->static_friction > world_settings(world)->friction;
    const Quad *first = heap->first;
    Quad *last = heap->last;
    Lanes lack = {0};
    for (guint i = 0, end = heap->active_count; i < end; i++) {
        Batch *batch = &heap->batches[active[i]];
        BatchNotes *notes = &heap->notes[active[i]];
        Ends ends = ends_gather(batch, first);
        Lanes speed = notes->parting = ends_parting(batch, &ends);
        notes->slip = ends_slip(batch, &ends);
        if (sticks) {
            Coat coat = coat_of(world, active[i]);
            batch->friction = lanes_pick((lanes_size(batch->rub) < GRIPPING * batch->friction * batch->push) |
                                             (lanes_size(notes->slip) <= least_slip),
                                         coat.static_friction, coat.friction);
        }
        ends = ends_gather(batch, last);

        Lanes room = notes->gap * rate;
        Lanes least = -lanes_positive(room + speed / 2);
        least = lanes_pick((-speed > slowest) & (room >= -speed), lanes_lesser(least, speed - slowest / 2),
                           least);
        if (rebounds)
            least = aim_elastic(step, batch, notes, is_elastic(elastic, notes), ends_mobility(&ends), least);
        Whole is_locked = batch->push * demand_of(notes, easing, fastest) > most_work;
        notes->allowance = lanes_pick(is_locked, -notes->gap, notes->allowance);
        batch->least_speed = least + demand_of(notes, easing, fastest);
        lack += batch->push * (batch->least_speed - speed);
        ends_push(batch, &ends, batch->push, batch->rub);
        ends_scatter(batch, last, &ends);
    }
    world->effort += 2 * (guint64)heap->active_count;
    return lanes_sum(lack);
}

WIDE void heap_add_losses(const CaromWorld *world, const ImpulseStep *step, Losses *losses)
{
    const FlatHeap *heap = heap_of(world);
    const guint *active = heap->rooms[ROOM_ACTIVE].items;
    const Lanes easing = lanes_of(heap_easing(heap, step->length));
    const Lanes fastest = lanes_of(heap_fastest_easing(heap, step));
    const Elastic elastic = impulse_find_elastic(world);
    Quads sums = {{0}}; /* first along the normal and across it, and then last */
    Lanes uncalled_for = {0};
    Lanes demanded = {0};
    for (guint i = 0; i < heap->active_count; i++) {
        const Batch *batch = &heap->batches[active[i]];
        const BatchNotes *notes = &heap->notes[active[i]];
        Ends ends = ends_gather(batch, heap->last);
        Lanes first = batch->push * notes->parting;
        Lanes last = batch->push * ends_parting(batch, &ends);
        Whole is_error = is_elastic(elastic, notes);
        uncalled_for += lanes_if(is_error, first + last);
        sums.x += lanes_if(~is_error, first);
        sums.y += batch->rub * notes->slip;
        sums.z += lanes_if(~is_error, last);
        sums.w += batch->rub * ends_slip(batch, &ends);
        demanded += batch->push * demand_of(notes, easing, fastest);
    }
    losses->first = vec_sub(losses->first, vec(lanes_sum(sums.x), lanes_sum(sums.y)));
    losses->last = vec_sub(losses->last, vec(lanes_sum(sums.z), lanes_sum(sums.w)));
    losses->uncalled_for -= lanes_sum(uncalled_for) / 2;
    losses->demanded += lanes_sum(demanded) / 2;
}
