/* What a soft crowd shows, at any time within its step. */
#include "physics/bulk/soft-arrays.h"
#include "physics/state/ledger.h"
#include "physics/state/tie-readings.h"

void soft_show_body(const CaromWorld *world, guint index)
{
    const SoftCrowd *crowd = crowd_of(world);
    world_show_body(world, index, soft_motion(crowd, index, world->time), soft_laps(crowd, index));
}

static double squash_energy(const CaromWorld *world, const CaromVec *shown)
{
    const SoftCrowd *crowd = crowd_of(world);
    double sum = 0;
    for (guint i = 0; i < crowd->pairs.len; i++) {
        const SoftPair *pair = &g_array_index(&crowd->pairs, SoftPair, i);
        CaromVec other = vec_add(shown[pair->side.index], side_offset(world, pair->side));
        sum +=
            squared(positive_part(crowd->places[pair->ball].radius + crowd->places[pair->side.index].radius -
                                  vec_distance(shown[pair->ball], other)));
    }
    for (guint i = 0; i < crowd->brushes.len; i++) {
        const SoftPair *pair = &g_array_index(&crowd->brushes, SoftPair, i);
        sum += squared(positive_part(soft_reach(world, pair->ball, pair->side) -
                                     touch_at(world, shown[pair->ball], pair->side, vec(0, 0)).distance));
    }
    return world_settings(world)->contact_stiffness * sum / 2;
}

void soft_add_totals(const CaromWorld *world, CaromTotals *totals, double books[BOOKS])
{
    SoftCrowd *crowd = crowd_of(world);
    const CaromSettings *settings = world_settings(world);
    CaromVec *shown = soft_borrow(crowd, crowd->count, sizeof(CaromVec));
    for (guint i = 0; i < crowd->count; i++) {
        const SoftBall *ball = &crowd->balls[i];
        Motion motion = soft_motion(crowd, i, world->time);
        shown[i] = motion.position;
        totals->rotational += ball->moment * squared(motion.spin) / 2;
        if (i >= world->count)
            continue;
        /* The bodies are wrapped only when they are listed, so a crossing may not be in the books yet. */
        double weight = ball->mass * settings->gravity;
        if (settings->edges[CAROM_Y] == CAROM_EDGE_WRAP)
            books[BOOK_WORK] -= weight * carom_settings_wrap(settings, &motion.position).y * settings->size.y;
        totals->kinetic += ball->mass * vec_dot(motion.velocity, motion.velocity) / 2;
        totals->gravitational += weight * (motion.position.y - crowd->places[i].radius);
        totals->momentum = vec_step(totals->momentum, motion.velocity, ball->mass);
    }
    totals->elastic = squash_energy(world, shown);
    for (guint i = 0; i < crowd->parts->len; i++) {
        TiePart part = soft_part(world, i);
        if (!part.law->energy || part.part > 0)
            continue;
        Point points[2] = {0};
        soft_tie_points(world, &part, world->time, points, soft_motion);
        totals->elastic += part.law->energy(part.item, settings, points);
    }
    for (Book book = 0; book < BOOKS; book++)
        books[book] += ledger_so_far(&crowd->group, book, world->time);
}

double soft_distance_at(const SoftCrowd *crowd, guint ball, double time)
{
    double elapsed = time - crowd->group.start;
    if (crowd->group.length == INFINITY || elapsed <= 0)
        return 0;
    /* Simpson's rule. */
    CaromVec first = crowd->balls[ball].velocity.linear;
    CaromVec start = crowd->balls[ball].acceleration.linear;
    CaromVec bend =
        vec_scale(vec_sub(crowd->accelerations[ball].linear, start), squared(elapsed) / crowd->step);
    return elapsed / 6 *
           (vec_length(first) + 4 * vec_length(vec_step(vec_step(first, start, elapsed / 2), bend, 0.125)) +
            vec_length(vec_step(vec_step(first, start, elapsed), bend, 0.5)));
}

static const SoftPair *listed_pair(const SoftCrowd *crowd, guint index)
{
    return index < crowd->pairs.len ? &g_array_index(&crowd->pairs, SoftPair, index)
                                    : &g_array_index(&crowd->brushes, SoftPair, index - crowd->pairs.len);
}

/* A ball's pairs are the listings from its entry in the result up to the next. */
static const guint *index_pairs(SoftCrowd *crowd)
{
    if (crowd->scratch.firsts.len > 0)
        return crowd->scratch.firsts.data;
    guint count = crowd->pairs.len + crowd->brushes.len;
    scratch_resize(&crowd->scratch.firsts, crowd->count + 1, sizeof(guint));
    scratch_resize(&crowd->scratch.listings, 2 * count, sizeof(guint));
    guint *firsts = memset(crowd->scratch.firsts.data, 0, (crowd->count + 1) * sizeof(guint));
    guint *listings = crowd->scratch.listings.data;
    for (guint i = 0; i < count; i++) {
        firsts[listed_pair(crowd, i)->ball]++;
        firsts[soft_other(crowd, listed_pair(crowd, i)->side)]++;
    }
    for (guint i = 0; i < crowd->count; i++)
        firsts[i + 1] += firsts[i];
    for (guint i = 0; i < count; i++) {
        listings[--firsts[listed_pair(crowd, i)->ball]] = i;
        listings[--firsts[soft_other(crowd, listed_pair(crowd, i)->side)]] = i;
    }
    return firsts;
}

/* As the ball sees it. */
static Squash listed_squash(const CaromWorld *world, guint ball, guint listing, CaromSource *source)
{
    const SoftCrowd *crowd = crowd_of(world);
    const SoftPair *pair = listed_pair(crowd, g_array_index(&crowd->scratch.listings, guint, listing));
    Squash squash = soft_pair_squash(world, *pair);
    *source = side_source(world, pair->ball == ball ? pair->side : (Side){(int)pair->ball});
    if (pair->ball != ball) {
        squash.normal = vec_scale(squash.normal, -1);
        squash.arm_a = squash.arm_b;
    }
    return squash;
}

Squash soft_strongest_squash(const CaromWorld *world, guint ball, CaromSource other)
{
    const guint *firsts = index_pairs(crowd_of(world));
    Squash strongest = {.push = 0};
    for (guint i = firsts[ball]; i < firsts[ball + 1]; i++) {
        CaromSource source;
        Squash squash = listed_squash(world, ball, i, &source);
        if (source.type == other.type && source.index == other.index && squash.push > strongest.push)
            strongest = squash;
    }
    return strongest;
}

/* Returns the multiplier. */
static double part_shown(const CaromWorld *world, guint index, Joint *joint)
{
    const SoftCrowd *crowd = crowd_of(world);
    TiePart part = soft_part(world, index);
    Point points[CAROM_MOST_ENDS] = {0};
    soft_tie_points(world, &part, world->time, points, soft_motion);
    part_read(world, &part, points, joint);
    if (part.law->load)
        return 1;
    for (guint i = 0; i < crowd->hards.len; i++)
        if (g_array_index(&crowd->hards, SoftHard, i).part == (int)index)
            return g_array_index(&crowd->hards, SoftHard, i).force.x;
    return 0;
}

double soft_tie_force(const CaromWorld *world, CaromTieKind kind, guint index)
{
    const TiePart *parts = &g_array_index(crowd_of(world)->parts, TiePart, 0);
    guint first = 0;
    while (parts[first].kind != kind || parts[first].index != index)
        first++;
    Joint joint;
    double multiplier = part_shown(world, first, &joint);
    return multiplier * joint.tension;
}

static void add_part(const CaromWorld *world, guint ball, guint index, GArray *forces)
{
    TiePart part = soft_part(world, index);
    if (!part_is_on(world->model, &part, ball))
        return;
    Joint joint;
    double multiplier = part_shown(world, index, &joint);
    part_list_forces(world->model, &part, &joint, multiplier, ball, forces);
}

static void add_contacts(const CaromWorld *world, guint ball, GArray *forces)
{
    SoftCrowd *crowd = crowd_of(world);
    const guint *firsts = index_pairs(crowd);
    for (guint i = firsts[ball]; i < firsts[ball + 1]; i++) {
        CaromSource source;
        Squash squash = listed_squash(world, ball, i, &source);
        if (squash.push > 0)
            list_contact_force(forces, source, squash.normal, vec(squash.arm_a, 0),
                               vec(squash.push, squash.friction));
    }
    for (guint i = 0; i < crowd->hards.len; i++) {
        const SoftHard *hard = &g_array_index(&crowd->hards, SoftHard, i);
        const Row *row = &g_array_index(&crowd->rows, Row, i);
        if (hard->part < 0 && row->a == ball)
            list_contact_force(forces, side_source(world, hard->side), row->normal,
                               vec(row->arm_a, row->lever_a), hard->force);
        else if (hard->part < 0 && row->b == ball)
            list_contact_force(forces, side_source(world, (Side){(int)row->a}), vec_scale(row->normal, -1),
                               vec(row->arm_b, -row->lever_b), hard->force);
    }
}

CaromVec soft_add_forces(const CaromWorld *world, guint ball, GArray *forces)
{
    const SoftCrowd *crowd = crowd_of(world);
    const CaromBall *own = carom_model_body(world->model, ball);
    Motion motion = soft_with_laps(world, ball, soft_motion(crowd, ball, world->time));
    list_central_force(
        forces, CAROM_FORCE_DRAG,
        vec_scale(motion.velocity, -drag_coefficient(soft_drag_of(world, own), motion.velocity)));
    for (guint i = 0; i < crowd->parts->len; i++)
        add_part(world, ball, i, forces);
    if (world->hand.ball == (int)ball)
        g_array_append_vals(forces,
                            &(CaromForce){CAROM_FORCE_HAND, .at = hand_point(world, motion).offset,
                                          .force = hand_force(world, motion)},
                            1);
    add_contacts(world, ball, forces);
    CaromVec sum = {0, 0};
    for (guint i = 0; i < forces->len; i++)
        sum = vec_add(sum, g_array_index(forces, CaromForce, i).force);
    CaromVec net = vec_times(sum, carom_ball_freedom(own));
    list_central_force(forces, CAROM_FORCE_NORMAL, vec_sub(net, sum));
    /* A heap is put to sleep with a little of its trembling left in its springs. */
    return crowd->group.end == INFINITY ? vec(0, 0) : net;
}

double soft_force_on_box(const CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    double sum = 0;
    for (guint i = 0; i < crowd->brushes.len; i++) {
        const SoftPair *pair = &g_array_index(&crowd->brushes, SoftPair, i);
        sum += side_is_box(pair->side) ? soft_pair_squash(world, *pair).push : 0;
    }
    for (guint i = 0; i < crowd->hards.len; i++) {
        const SoftHard *hard = &g_array_index(&crowd->hards, SoftHard, i);
        sum += hard->part < 0 && side_is_box(hard->side) ? hard->force.x : 0;
    }
    return sum;
}
