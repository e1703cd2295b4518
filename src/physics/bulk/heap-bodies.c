/* What a flat heap's step does to each body by itself. */
#include "physics/bulk/heap-arrays.h"
#include "physics/state/ledger.h"

/* A skin is this many of the least radius, and so many steps at the top pace and at the body's own speed. */
#define LEAST_SKIN 0.1
#define SHARED_STEPS 1.2
#define OWN_STEPS 6.0

/* In radii a second. A speed that died away further would reach the floats that are slow to compute with. */
#define NO_SPEED 1e-12F

/* Step × drag / mass, past which a ball is at its terminal velocity anyway. */
#define STIFFEST_DRAG 1e6

static void take_body(const CaromWorld *world, guint index)
{
    FlatHeap *heap = heap_of(world);
    const CaromSettings *settings = world_settings(world);
    SolverBody body = model_solver_body(world->model, index);
    double extent = 0;
    double mass = 0;
    if (index < world->count) {
        const CaromBall *ball = carom_model_body(world->model, index);
        heap->bodies[index] = (HeapBody){ball->position, ball->laps, ball->angle};
        extent = carom_ball_extent(ball);
        mass = ball->mass;
        CaromVec drag = vec(isnan(ball->drag) ? settings->drag : ball->drag,
                            isnan(ball->quadratic_drag) ? settings->quadratic_drag : ball->quadratic_drag);
        OF_BODY(heap, drag, index) = (float)drag.x;
        OF_BODY(heap, quadratic_drag, index) = (float)drag.y;
        heap->has_drag |= vec_bound(drag) > 0;
        heap->has_surfaces |= ball->shape == CAROM_SHAPE_CART;
        if (!carom_ball_is_bar(ball))
            heap->least_radius = lesser(heap->least_radius, ball->radius);
        if (carom_ball_is_bar(ball) || ball->guide != CAROM_GUIDE_NONE)
            heap->roles[index] = ROLE_RIGGED;
    } else {
        const CaromPulley *pulley = carom_model_pulley(world->model, index - world->count);
        heap->bodies[index] = (HeapBody){pulley->position, .angle = pulley->angle};
        extent = pulley->radius;
    }
    heap->has_rig |= heap->roles[index] != ROLE_FREE;
    heap->frame.freedom = vec_scale(heap->frame.freedom, body.inverse_mass.x > 0 && body.inverse_mass.y > 0);
    OF_BODY(heap, mass, index) = (float)mass;
    OF_BODY(heap, inverse_mass, index) = mass > 0 ? (float)(1 / mass) : 1;
    OF_BODY(heap, rim_mass, index) =
        body.inverse_inertia > 0 ? (float)(1 / (body.inverse_inertia * squared(extent))) : 0;
    OF_BODY(heap, extent, index) = (float)extent;
    OF_BODY(heap, in_play, index) = 1;
    OF_BODY(heap, falls, index) = body.inverse_mass.y > 0 ? 1 : 0;
    heap->first[index] = heap->last[index] =
        (Quad){(float)body.velocity.x, (float)body.velocity.y, (float)(body.spin * extent),
               OF_BODY(heap, inverse_mass, index)};
}

void heap_take_bodies(CaromWorld *world)
{
    FlatHeap *heap = heap_of(world);
    const CaromModel *model = world->model;
    const CaromEdge *edges = model->settings.edges;
    if (model->walls->len + model->tracks->len == 0)
        heap->frame.freedom = vec(edges[CAROM_X] != CAROM_EDGE_WALLS, edges[CAROM_Y] != CAROM_EDGE_WALLS);
    heap->least_radius = INFINITY;
    heap->wall_elasticity = carom_settings_wall_elasticity(&model->settings);
    /* Pulleys are smooth. */
    heap->has_surfaces = world->has_own_surfaces || model->pulleys->len > 0;
    for (guint i = 0; i < heap->count; i++)
        take_body(world, i);
    /* The last octet is filled up with bodies that weigh nothing and never move. */
    for (guint i = heap->count; i < heap->fixed; i++) {
        OF_BODY(heap, inverse_mass, i) = OF_BODY(heap, extent, i) = OF_BODY(heap, skin, i) = 1;
        heap->first[i] = heap->last[i] = (Quad){0, 0, 0, 1};
    }
    if (!heap->has_drag && carom_model_tie_count(model) == 0)
        heap->frame.fall = heap->frame.freedom.y * model->settings.gravity;
}

static Quad fixed_world(const Frame *frame, double elapsed)
{
    return (Quad){(float)-frame->velocity.x, (float)(frame->fall * elapsed - frame->velocity.y)};
}

/* A bar is as fast as its ends, and as small as its thickness or the balls that it may hit. */
static double pace_of_bars(const CaromWorld *world)
{
    double pace = 0;
    for (guint i = world->model->balls->len; i < world->count; i++) {
        Quad motion = heap_of(world)->first[i];
        pace = greater(pace,
                       (vec_length(vec(motion[0], motion[1])) + fabsf(motion[2])) /
                           lesser(carom_model_body(world->model, i)->radius, heap_of(world)->least_radius));
    }
    return pace;
}

WIDE void heap_move(CaromWorld *world, double elapsed)
{
    FlatHeap *heap = heap_of(world);
    const Lanes left = lanes_of(1 - elapsed / heap->group.length);
    const Lanes half = lanes_of(elapsed / 2);
    const Lanes gravity = lanes_of(fabs(world_settings(world)->gravity));
    Lanes top = {0};
    Lanes fall = {0};
    Lanes sum = {0};
    Lanes pace = {0};
    Lanes energy = {0};
    for (guint i = 0; i < heap->octet_count; i++) {
        Octet *octet = &heap->octets[i];
        Quads first = quads_load(heap->first, i);
        Quads last = quads_load(heap->last, i);
        Quads now = {last.x + (first.x - last.x) * left, last.y + (first.y - last.y) * left,
                     last.z + (first.z - last.z) * left, first.w};
        Lanes least = octet->extent * NO_SPEED;
        now.x = lanes_if(lanes_size(now.x) > least, now.x);
        now.y = lanes_if(lanes_size(now.y) > least, now.y);
        now.z = lanes_if(lanes_size(now.z) > least, now.z);
        octet->shift_x += (first.x + now.x) * half;
        octet->shift_y += (first.y + now.y) * half;
        octet->rolled += (first.z + now.z) * half;
        quads_store(heap->first, i, now);
        fall = lanes_greater(fall, lanes_size(now.y));
        Lanes square = now.x * now.x + now.y * now.y * octet->in_play;
        top = lanes_greater(top, square);
        sum += square;
        pace = lanes_greater(pace, square / (octet->extent * octet->extent));
        energy += (square + gravity * octet->extent) * octet->mass;
    }
    heap->top_speed = sqrt(lanes_top(top));
    heap->top_fall = lanes_top(fall);
    heap->typical_speed = sqrt(lanes_sum(sum) / heap->count);
    heap->pace = greater(sqrt(lanes_top(pace)), pace_of_bars(world));
    heap->energy_scale = lanes_sum(energy);

    Frame *frame = &heap->frame;
    frame->shift =
        vec_step(frame->shift, vec_step(frame->velocity, vec(0, -frame->fall), elapsed / 2), elapsed);
    frame->velocity.y -= frame->fall * elapsed;
    heap->first[heap->fixed] = fixed_world(frame, 0);
    heap->group = (Group){.start = world->now, .end = world->now, .length = INFINITY};
}

WIDE gboolean heap_look_ahead(CaromWorld *world, double step)
{
    const FlatHeap *heap = heap_of(world);
    const Lanes half = lanes_of(step / 2);
    Whole strays = {0};
    for (guint i = 0; i < heap->octet_count; i++) {
        const Octet *octet = &heap->octets[i];
        Quads first = quads_load(heap->first, i);
        Quads shifts = {octet->shift_x, octet->shift_y, octet->shift_x + first.x * half,
                        octet->shift_y + first.y * half};
        quads_store(heap->shifts, i, shifts);
        Lanes x = shifts.z + first.x * half;
        Lanes y = shifts.w + first.y * half;
        strays |= x * x + y * y * octet->in_play > octet->skin * octet->skin;
    }
    gboolean lasts = !lanes_any(strays);
    for (guint i = world->model->balls->len; i < world->count; i++) {
        Quad first = heap->first[i];
        CaromVec shift = vec_step(vec(heap->shifts[i][0], heap->shifts[i][1]), vec(first[0], first[1]), step);
        lasts &=
            vec_length(shift) + fabs(OF_BODY(heap, rolled, i) + first[2] * step) <= OF_BODY(heap, skin, i);
    }
    return lasts;
}

/* To the centre of mass. */
static void recentre_frame(FlatHeap *heap)
{
    CaromVec momentum = {0, 0};
    double mass = 0;
    for (guint i = 0; i < heap->count; i++) {
        momentum = vec_step(momentum, vec(heap->first[i][0], heap->first[i][1]), OF_BODY(heap, mass, i));
        mass += OF_BODY(heap, mass, i);
    }
    CaromVec mean = vec_times(vec_scale(momentum, 1 / mass), heap->frame.freedom);
    /* A smaller change would round every velocity, all the same way, for no gain. */
    if (vec_length(mean) <= heap->typical_speed / 2)
        return;
    Quad change = {(float)mean.x, (float)mean.y};
    for (guint i = 0; i < heap->count; i++)
        heap->first[i] -= change;
    heap->frame.velocity = vec_add(heap->frame.velocity, vec(change[0], change[1]));
    heap->first[heap->fixed] = fixed_world(&heap->frame, 0);
}

static double lowest_thing(const CaromWorld *world)
{
    const FlatHeap *heap = heap_of(world);
    const CaromModel *model = world->model;
    double lowest = lesser(heap_lowest_tied(world), 0);
    for (guint i = 0; i < model->walls->len; i++)
        lowest = lesser(lowest, lesser(carom_model_wall(model, i)->from.y, carom_model_wall(model, i)->to.y));
    for (guint i = 0; i < model->track_pieces->len; i++) {
        const CaromTrackPiece *piece = carom_model_track_piece(model, i);
        lowest = lesser(lowest, lesser(piece->ends[0].y, piece->ends[1].y) - piece->radius);
    }
    for (guint i = 0; i < heap->count; i++)
        if (OF_BODY(heap, falls, i) == 0)
            lowest = lesser(lowest, heap->bodies[i].position.y - OF_BODY(heap, extent, i));
    return lowest;
}

/*
 * A ball that spills through an open floor gets faster for ever, and would make every step shorter. Once it
 * is a whole box below everything that could stop it, it is lost: it falls on, but meets no other ball.
 */
static void find_lost_balls(const CaromWorld *world)
{
    FlatHeap *heap = heap_of(world);
    double depth = lowest_thing(world) - world_settings(world)->size.y;
    for (guint i = 0; i < world->model->balls->len; i++) {
        gboolean is_lost = heap->bodies[i].position.y < depth && heap->first[i][1] < 0;
        OF_BODY(heap, in_play, i) = is_lost ? 0 : 1;
        heap->has_lost_balls |= is_lost;
    }
}

WIDE static void renew_skins(FlatHeap *heap, double step)
{
    const Lanes shared = lanes_of((LEAST_SKIN + SHARED_STEPS * heap->pace * step) * heap->least_radius);
    const Lanes time = lanes_of(OWN_STEPS * step);
    for (guint i = 0; i < heap->octet_count; i++) {
        Octet *octet = &heap->octets[i];
        Quads first = quads_load(heap->first, i);
        octet->shift_x = octet->shift_y = octet->rolled = lanes_of(0);
        octet->skin = shared + lanes_length(first.x, first.y * octet->in_play) * time;
    }
}

void heap_rebase(CaromWorld *world, double step)
{
    FlatHeap *heap = heap_of(world);
    const CaromSettings *settings = world_settings(world);
    for (guint i = 0; i < heap->count; i++) {
        HeapBody *body = &heap->bodies[i];
        CaromVec shift =
            vec_add(heap->frame.shift, vec(OF_BODY(heap, shift_x, i), OF_BODY(heap, shift_y, i)));
        body->position = vec_add(body->position, shift);
        body->angle += (double)OF_BODY(heap, rolled, i) / OF_BODY(heap, extent, i);
        if (!world->wraps || i >= world->count)
            continue;
        CaromVec laps = carom_settings_wrap(settings, &body->position);
        body->laps = vec_add(body->laps, laps);
        if (laps.y != 0)
            world->books[BOOK_WORK] -=
                carom_model_body(world->model, i)->mass * settings->gravity * laps.y * settings->size.y;
    }
    world->books[BOOK_WORK] -= heap->lap_work;
    heap->lap_work = 0;
    heap->frame.shift = vec(0, 0);
    if (vec_bound(heap->frame.freedom) > 0)
        recentre_frame(heap);
    if (settings->edges[CAROM_Y] == CAROM_EDGE_OPEN && settings->gravity > 0 && heap->frame.freedom.y == 0)
        find_lost_balls(world);
    renew_skins(heap, step);
    for (guint i = world->model->balls->len; i < world->count; i++)
        OF_BODY(heap, skin, i) += (float)(OWN_STEPS * step) * fabsf(heap->first[i][2]);
}

/* The first velocity through the air, and the drag's impulse for each m/s of it. */
typedef struct {
    Lanes x, y, resistance;
} Airflow;

LANEWISE Airflow airflow(const FlatHeap *heap, const Octet *octet, const Quads *first, double step)
{
    Airflow flow = {first->x + lanes_of(heap->frame.velocity.x), first->y + lanes_of(heap->frame.velocity.y)};
    flow.resistance =
        lanes_lesser((octet->drag + octet->quadratic_drag * lanes_length(flow.x, flow.y)) * lanes_of(step),
                     octet->mass * lanes_of(STIFFEST_DRAG));
    return flow;
}

/*
 * Under a drag b·v and any steady force, a step h changes the velocity by (1 − e⁻ᵏ) / k of what the first
 * acceleration would, with k = b·h / m. So to every other impulse the ball is heavier by that factor. With
 * eᵏ = 1 + k·q it is q / (1 + k·q), and four terms of q are right both for small k and in the limit.
 */
WIDE void heap_apply_fields(CaromWorld *world, double step)
{
    const FlatHeap *heap = heap_of(world);
    const Lanes gain = lanes_of((world_settings(world)->gravity - heap->frame.fall) * step);
    for (guint i = 0; i < heap->octet_count; i++) {
        const Octet *octet = &heap->octets[i];
        Quads motion = quads_load(heap->first, i);
        if (heap->has_drag) {
            Airflow flow = airflow(heap, octet, &motion, step);
            Lanes k = flow.resistance * motion.w;
            Lanes q = 1 + k * (1.0F / 2 + k * (1.0F / 6 + k * (1.0F / 24)));
            Lanes share = q / (1 + k * q);
            motion.x -= k * flow.x * share;
            motion.y -= (k * flow.y + gain * octet->falls) * share;
            motion.w *= share;
        } else {
            motion.y -= gain * octet->falls;
        }
        quads_store(heap->last, i, motion);
    }
    heap->last[heap->fixed] = fixed_world(&heap->frame, step);
}

/* The drag's impulse is that at the first velocity, and the added mass times the change. */
WIDE void heap_book_drag(CaromWorld *world, double step)
{
    FlatHeap *heap = heap_of(world);
    Lanes opening = {0};
    Lanes growth = {0};
    for (guint i = 0; heap->has_drag && i < heap->octet_count; i++) {
        Quads first = quads_load(heap->first, i);
        Quads last = quads_load(heap->last, i);
        Airflow flow = airflow(heap, &heap->octets[i], &first, step);
        Lanes added = 1 / last.w - 1 / first.w;
        Lanes x = flow.resistance * flow.x + added * (last.x - first.x);
        Lanes y = flow.resistance * flow.y + added * (last.y - first.y);
        opening += x * flow.x + y * flow.y;
        growth += x * (last.x - first.x) + y * (last.y - first.y);
    }
    ledger_add_heat(&heap->group, BOOK_DRAG, lanes_sum(opening), lanes_sum(opening) + lanes_sum(growth));
}
