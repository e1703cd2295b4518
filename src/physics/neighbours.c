/*
 * Each ball sits in a square shell, and lists the balls whose shells overlap it and the walls that cross it.
 * The lists change only when a ball reaches the edge of its shell. A shell grows in empty space and shrinks
 * in a crowd, so no length is tuned to the scene.
 */
#include "physics/touch.h"

/* The skin is the room that the centre has to move in. */
#define LEAST_SKIN 0.5   /* radii */
#define MOST_SKIN 1e9    /* radii */
#define SKIN_DIGITS 1e-9 /* of the distance from the origin */

enum { FEW_NEIGHBOURS = 3, MANY_NEIGHBOURS = 12, EXCESSIVE_NEIGHBOURS = 24 };

/* The pad keeps everything within the packed margin of a ball on its list. */
static double padded_radius(const Body *body)
{
    return body->radius * (1 + PACKED_MARGIN);
}

double neighbours_room(const Body *body)
{
    return body->shell.half - padded_radius(body);
}

gboolean neighbours_are_excessive(const Body *body)
{
    return body->neighbours->len > EXCESSIVE_NEIGHBOURS && body->skin > LEAST_SKIN * body->radius;
}

static gboolean same_side(Side a, Side b)
{
    return a.index == b.index && a.image[CAROM_X] == b.image[CAROM_X] && a.image[CAROM_Y] == b.image[CAROM_Y];
}

/* The ball, as seen from its neighbour. */
static Side mirror(guint ball, Side side)
{
    return (Side){(int)ball, {(gint8)-side.image[CAROM_X], (gint8)-side.image[CAROM_Y]}};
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
    return neighbours_find(&world->bodies[side.index], mirror(ball, side));
}

Neighbour *neighbours_pair(const CaromWorld *world, guint ball, Neighbour *neighbour)
{
    return neighbour->owner ? neighbour : counterpart(world, ball, neighbour->side);
}

static gboolean side_meets(const CaromWorld *world, Side side, Square shell)
{
    if (!side_is_ball(side)) {
        double range = side_is_wall(side) ? G_SQRT2 * shell.half : shell.half;
        return touch_at(world, shell.centre, side, vec(0, 0)).distance <= range;
    }
    shell.centre = vec_sub(shell.centre, side_offset(world, side));
    return squares_overlap(shell, world->bodies[side.index].shell);
}

static void survey_image(CaromWorld *world, guint ball, Square shell, Side side)
{
    Square moved = {vec_sub(shell.centre, side_offset(world, side)), shell.half};
    grid_find(world->grid, moved, world->found);
    for (guint i = 0; i < world->found->len; i++) {
        side.index = g_array_index(world->found, int, i);
        if (side.index != (int)ball)
            g_array_append_val(world->sides, side);
    }
    for (guint wall = 0; wall < world->model->walls->len; wall++) {
        side.index = side_of_wall(wall);
        if (side_meets(world, side, shell))
            g_array_append_val(world->sides, side);
    }
}

/* Lists in world->sides all that meets a shell. */
static void survey(CaromWorld *world, guint ball, Square shell)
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
        if (settings->edges[axis] == CAROM_EDGE_WALLS && side_meets(world, side, shell))
            g_array_append_val(world->sides, side);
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
    Body *body = &world->bodies[ball];
    Neighbour neighbour = {.side = side, .owner = TRUE};
    if (side_is_ball(side)) {
        Body *other = &world->bodies[side.index];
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
    Body *body = &world->bodies[ball];
    CaromVec position = path_motion(&body->path, world->now).position;
    CaromVec laps = carom_settings_wrap(settings, &position);
    if (laps.x == 0 && laps.y == 0)
        return position;

    body->path.terms[0] = vec_sub(body->path.terms[0], vec_times(laps, settings->size));
    body->version++;
    world->laps[ball] = vec_add(world->laps[ball], laps);
    world->books[BOOK_WORK] -=
        carom_model_ball(world->model, ball)->mass * settings->gravity * laps.y * settings->size.y;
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

static double widest_skin(const CaromWorld *world, const Body *body)
{
    const CaromSettings *settings = world_settings(world);
    double widest = MOST_SKIN * body->radius;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (settings->edges[axis] == CAROM_EDGE_WRAP)
            widest = lesser(widest, vec_on(settings->size, axis) / 4);
    return widest;
}

void neighbours_refresh(CaromWorld *world, guint ball)
{
    Body *body = &world->bodies[ball];
    CaromVec position = rewrap(world, ball);
    double least = LEAST_SKIN * body->radius;
    if (body->neighbours->len < FEW_NEIGHBOURS && 2 * body->skin <= widest_skin(world, body))
        body->skin *= 2;
    for (;;) {
        double skin = greater(body->skin, SKIN_DIGITS * vec_bound(position));
        body->shell = (Square){position, padded_radius(body) + skin};
        survey(world, ball, body->shell);
        if (world->sides->len <= MANY_NEIGHBOURS || body->skin <= least)
            break;
        body->skin /= 2;
    }
    grid_put(world->grid, ball, body->shell);

    for (guint i = body->neighbours->len; i-- > 0;) {
        Neighbour *neighbour = body_neighbour(body, i);
        Side side = neighbour->side;
        if (side_meets(world, side, body->shell))
            continue;
        if (side_is_ball(side))
            forget(&world->bodies[side.index], counterpart(world, ball, side));
        forget(body, neighbour);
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
        least_radius = lesser(least_radius, world->bodies[i].radius);
    /* The finest cells hold the two smallest sizes of shell. */
    world->grid = grid_new(world->count, 1.001 * least_radius * (1 + PACKED_MARGIN + 2 * LEAST_SKIN));

    for (guint i = 0; i < world->count; i++) {
        Body *body = &world->bodies[i];
        body->neighbours = g_new0(Neighbours, 1);
        body->skin = LEAST_SKIN * body->radius;
        body->shell = (Square){body->path.terms[0], padded_radius(body) + body->skin};
        survey(world, i, body->shell);
        grid_put(world->grid, i, body->shell);
        for (guint k = 0; k < world->sides->len; k++)
            befriend(world, i, g_array_index(world->sides, Side, k));
    }
}
