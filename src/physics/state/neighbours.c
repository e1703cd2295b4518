/*
 * Each ball sits in a square shell, and lists the balls whose shells overlap it and the walls that cross it.
 * The lists change only when a ball reaches the edge of its shell. A shell grows in empty space and shrinks
 * in a crowd, so no length is tuned to the scene.
 */
#include "physics/state/neighbours.h"

#include "physics/state/geometry.h"
#include "physics/state/ties.h"

/* The skin is the room that the centre has to move in. */
#define LEAST_SKIN 0.5   /* radii */
#define MOST_SKIN 1e9    /* radii */
#define SKIN_DIGITS 1e-9 /* of the distance from the origin */

enum { FEW_NEIGHBOURS = 3, MANY_NEIGHBOURS = 12, EXCESSIVE_NEIGHBOURS = 24 };

/* The pad keeps everything within the heap margin of a ball on its list. */
static double padded_radius(const Body *body)
{
    return body->extent + HEAP_MARGIN * body->radius;
}

double neighbours_room(const Body *body)
{
    return body->shell.half - padded_radius(body);
}

gboolean neighbours_are_excessive(const Body *body)
{
    return body->neighbours->len > EXCESSIVE_NEIGHBOURS && body->skin > LEAST_SKIN * body->extent;
}

static gboolean same_side(Side a, Side b)
{
    return a.index == b.index && a.feature == b.feature && a.image[CAROM_X] == b.image[CAROM_X] &&
           a.image[CAROM_Y] == b.image[CAROM_Y];
}

/* The ball, as seen from its neighbour. */
static Side mirror(guint ball, Side side)
{
    return (Side){
        (int)ball, {(gint8)-side.image[CAROM_X], (gint8)-side.image[CAROM_Y]}, (gint8)-side.feature};
}

Neighbour *neighbours_find(const Body *body, Side side)
{
    for (guint i = 0; i < body->neighbours->len; i++)
        if (same_side(body_neighbour(body, i)->side, side))
            return body_neighbour(body, i);
    return NULL;
}

static Neighbour *counterpart(const CaromWorld *world, guint ball, Side side)
{
    return neighbours_find(world->bodies[side.index], mirror(ball, side));
}

Neighbour *neighbours_pair(const CaromWorld *world, guint ball, Neighbour *neighbour)
{
    return neighbour->owner ? neighbour : counterpart(world, ball, neighbour->side);
}

static gboolean side_meets(const CaromWorld *world, Side side, Square shell)
{
    if (side_is_track(side)) {
        const CaromTrackPiece *piece = side_track_piece(world, side);
        CaromVec centre = vec_sub(shell.centre, side_offset(world, side));
        double chord = vec_distance(piece->ends[0], piece->ends[1]);
        CaromVec nearest = chord > 0
                               ? carom_wall_nearest(&(CaromWall){piece->ends[0], piece->ends[1]}, centre)
                               : piece->ends[0];
        return vec_distance(centre, nearest) <= G_SQRT2 * shell.half + carom_track_piece_bulge(piece);
    }
    if (!side_is_ball(side)) {
        double range = side_is_box(side) ? shell.half : G_SQRT2 * shell.half + side_radius(world, side);
        return touch_at(world, shell.centre, side, vec(0, 0)).distance <= range;
    }
    shell.centre = vec_sub(shell.centre, side_offset(world, side));
    return squares_overlap(shell, world->bodies[side.index]->shell);
}

static void list_side(CaromWorld *world, guint ball, Side side)
{
    if (!world->bodies[ball]) {
        g_array_append_val(world->sides, side);
        return;
    }
    gboolean is_bar = world->bodies[ball]->is_bar != 0;
    gboolean has_line = side_is_ball(side) ? world->bodies[side.index]->is_bar : side_is_wall(side);
    gboolean is_round = !has_line && (side_is_ball(side) || side_is_pulley(side));
    if (side_is_ball(side) && ties_join(world, ball, (guint)side.index))
        return;
    if (!is_bar || is_round) {
        side.feature = (gint8)(is_bar                           ? -FEATURE_CENTRE
                               : has_line && side_is_ball(side) ? FEATURE_CENTRE
                                                                : FEATURE_NONE);
        g_array_append_val(world->sides, side);
        return;
    }
    for (int feature = has_line ? -FEATURE_SECOND_END : FEATURE_FIRST_END; feature <= FEATURE_SECOND_END;
         feature++) {
        side.feature = (gint8)feature;
        if (feature != FEATURE_NONE)
            g_array_append_val(world->sides, side);
    }
}

static void survey_image(CaromWorld *world, guint ball, Square shell, Side side)
{
    Square moved = {vec_sub(shell.centre, side_offset(world, side)), shell.half};
    grid_find(world->grid, moved, world->found);
    for (guint i = 0; i < world->found->len; i++) {
        side.index = g_array_index(world->found, int, i);
        if (side.index != (int)ball)
            list_side(world, ball, side);
    }
    const guint counts[FIXTURE_KINDS] = {world->model->walls->len, world->model->pulleys->len,
                                         world->model->track_pieces->len};
    for (Fixture kind = 0; kind < FIXTURE_KINDS; kind++) {
        for (guint i = 0; i < counts[kind]; i++) {
            side.index = side_of_fixture(kind, i);
            if (side_meets(world, side, shell))
                list_side(world, ball, side);
        }
    }
}

void neighbours_survey(CaromWorld *world, guint ball, Square shell)
{
    const CaromSettings *settings = world_settings(world);
    g_array_set_size(world->sides, 0);
    CaromImages images =
        carom_settings_images(settings, shell.centre, shell.half + grid_largest_half(world->grid));
    for (int x = images.first[CAROM_X]; x <= images.last[CAROM_X]; x++)
        for (int y = images.first[CAROM_Y]; y <= images.last[CAROM_Y]; y++)
            survey_image(world, ball, shell, (Side){0, {(gint8)x, (gint8)y}});
    for (int i = 0; i < BOX_SIDES; i++) {
        CaromAxis axis = (CaromAxis)(i / 2);
        Side side = side_of_box(axis, i % 2);
        /* A piston slides along those walls. */
        const Body *body = world->bodies[ball];
        gboolean is_ignored = body && body->is_bar && vec_on(body->inverse_mass, axis) == 0;
        if (settings->edges[axis] == CAROM_EDGE_WALLS && !is_ignored && side_meets(world, side, shell))
            list_side(world, ball, side);
    }
}

static void remember(Body *body, Neighbour neighbour)
{
    guint count = body->neighbours->len;
    if (count == body->neighbours->capacity) {
        guint capacity = count + count / 8 + 2;
        body->neighbours = g_realloc(body->neighbours, neighbours_size(capacity));
        body->neighbours->capacity = capacity;
    }
    body->neighbours->items[body->neighbours->len++] = neighbour;
}

/* The smaller ball owns a pair, because its list is the short one to search. */
static void befriend(CaromWorld *world, guint ball, Side side)
{
    Body *body = world->bodies[ball];
    Neighbour neighbour = {.side = side, .owner = TRUE};
    if (side_is_ball(side)) {
        Body *other = world->bodies[side.index];
        neighbour.owner =
            body->radius != other->radius ? body->radius < other->radius : (int)ball < side.index;
        Neighbour opposite = {.side = mirror(ball, side), .owner = !neighbour.owner};
        remember(other, opposite);
    }
    remember(body, neighbour);
}

static void forget(Body *body, Neighbour *neighbour)
{
    *neighbour = body->neighbours->items[--body->neighbours->len];
}

/* Moves the path back into the box across wrapping edges, and returns the ball's position. */
static CaromVec rewrap(CaromWorld *world, guint ball)
{
    const CaromSettings *settings = world_settings(world);
    Body *body = world->bodies[ball];
    CaromVec position = path_motion(&body->path, world->now).position;
    CaromVec laps = carom_settings_wrap(settings, &position);
    if (laps.x == 0 && laps.y == 0)
        return position;

    body->path.terms[0] = vec_sub(body->path.terms[0], vec_times(laps, settings->size));
    body->version++;
    world_count_laps(world, ball, laps);
    for (guint i = 0; i < body->neighbours->len; i++) {
        Side *side = &body_neighbour(body, i)->side;
        if (side_is_box(*side))
            continue;
        Neighbour *opposite = side_is_ball(*side) ? counterpart(world, ball, *side) : NULL;
        for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
            side->image[axis] = (gint8)(side->image[axis] - (int)vec_on(laps, axis));
        /* Two images of one ball may be listed; this one is marked off until all have moved. */
        if (opposite)
            opposite->side = mirror(world->count, *side);
    }
    for (guint i = 0; i < body->neighbours->len; i++) {
        Side side = body_neighbour(body, i)->side;
        if (side_is_ball(side))
            counterpart(world, world->count, side)->side.index = (int)ball;
    }
    return position;
}

/* Among flights, a wide shell would be watched by many. */
static double widest_skin(const CaromWorld *world, const Body *body, CaromVec position)
{
    const CaromSettings *settings = world_settings(world);
    double widest = MOST_SKIN * body->radius;
    double outside = 0;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double size = vec_on(settings->size, axis);
        if (settings->edges[axis] == CAROM_EDGE_WRAP)
            widest = lesser(widest, size / 4);
        outside = greater(outside, fabs(vec_on(position, axis) - size / 2) - size / 2);
    }
    return lesser(widest, world->widest_skin + outside / 2);
}

static double least_skin(const CaromWorld *world, const Body *body)
{
    return lesser(LEAST_SKIN * body->extent, world->widest_skin);
}

static void note_angle(const CaromWorld *world, Body *body)
{
    if (body->is_bar)
        body->shell_axis = vec_polar(1, body->shell_angle = path_angle(&body->path, world->now));
}

static void unfriend(CaromWorld *world, guint ball, Neighbour *neighbour)
{
    Side side = neighbour->side;
    if (side_is_ball(side))
        forget(world->bodies[side.index], counterpart(world, ball, side));
    forget(world->bodies[ball], neighbour);
}

void neighbours_leave(CaromWorld *world, guint ball)
{
    const Body *body = world->bodies[ball];
    while (body->neighbours->len > 0)
        unfriend(world, ball, body_neighbour(body, body->neighbours->len - 1));
    grid_remove(world->grid, ball);
}

void neighbours_refresh(CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    CaromVec position = rewrap(world, ball);
    double least = least_skin(world, body);
    double widest = widest_skin(world, body, position);
    if (body->neighbours->len < FEW_NEIGHBOURS && 2 * body->skin <= widest)
        body->skin *= 2;
    body->skin = greater(lesser(body->skin, widest), least);
    note_angle(world, body);
    for (;;) {
        double skin = greater(body->skin, SKIN_DIGITS * vec_bound(position));
        body->shell = (Square){position, padded_radius(body) + skin};
        neighbours_survey(world, ball, body->shell);
        if (world->sides->len <= MANY_NEIGHBOURS || body->skin <= least)
            break;
        body->skin /= 2;
    }
    grid_put(world->grid, ball, body->shell);

    for (guint i = body->neighbours->len; i-- > 0;) {
        Neighbour *neighbour = body_neighbour(body, i);
        Side side = neighbour->side;
        if (side_meets(world, side, body->shell) &&
            !(side_is_ball(side) && ties_join(world, ball, (guint)side.index)))
            continue;
        unfriend(world, ball, neighbour);
    }
    for (guint i = 0; i < world->sides->len; i++) {
        Side side = g_array_index(world->sides, Side, i);
        gboolean ask_other = side_is_ball(side) && side_radius(world, side) < body->radius;
        if (!(ask_other ? counterpart(world, ball, side) : neighbours_find(body, side)))
            befriend(world, ball, side);
    }
    world->effort += world->sides->len;
}

void neighbours_init(CaromWorld *world)
{
    double least_radius = INFINITY;
    for (guint i = 0; i < world->count; i++)
        least_radius = lesser(least_radius, carom_model_body(world->model, i)->radius);
    /* The finest cells hold the two smallest sizes of shell. */
    world->grid = grid_new(world->count, 1.001 * least_radius * (1 + HEAP_MARGIN + 2 * LEAST_SKIN));

    for (guint i = 0; i < world->count; i++) {
        Body *body = world->bodies[i];
        if (!body)
            continue;
        body->skin = least_skin(world, body);
        note_angle(world, body);
        body->shell = (Square){body->path.terms[0], padded_radius(body) + body->skin};
        neighbours_survey(world, i, body->shell);
        grid_put(world->grid, i, body->shell);
        for (guint k = 0; k < world->sides->len; k++)
            befriend(world, i, g_array_index(world->sides, Side, k));
    }
    for (guint i = world->count; i < world->body_count; i++) {
        Body *wheel = world->bodies[i];
        wheel->shell = (Square){wheel->path.terms[0], 2 * padded_radius(wheel)};
    }
}
