/* Lists the pairs of a pile that could touch before any ball has moved by its share of the margin. */
#include "physics/bulk/pile.h"
#include "physics/touch.h"

static Pair *find_among(Pair *pairs, guint count, Side side)
{
    for (Pair *pair = pairs; pair < pairs + count; pair++)
        if (pair->side.index == side.index)
            return pair;
    return NULL;
}

Pair *pile_find_pair(const Pile *pile, guint ball, Side side)
{
    const Grain *grain = &pile->grains[ball];
    return grain->pair_count > 0 ? find_among(pile_pair(pile, grain->first_pair), grain->pair_count, side)
                                 : NULL;
}

typedef struct {
    const CaromWorld *world;
    const Pile *pile;
    GArray *pairs;
    guint count; /* the array is kept longer, so that adding a pair is cheap */
    guint loaded;
    guint ball;
} Lister;

static inline void add_pair(Lister *lister, Side side)
{
    if (lister->count == lister->pairs->len)
        g_array_set_size(lister->pairs, lister->count + lister->count / 4 + 1);
    const Pair *old = pile_find_pair(lister->pile, lister->ball, side);
    CaromVec force = old ? old->force : vec(0, 0);
    guint other = pile_place(lister->pile, side);
    double allowance = old ? old->allowance : 0;
    if (lister->pile->pairs->len == 0)
        allowance =
            lister->pile->coarseness * STILL_SLACK * pile_smaller_radius(lister->pile, lister->ball, other);
    const Runner *a = &lister->pile->runners[lister->ball];
    const Runner *b = &lister->pile->runners[other];
    double mobility = a->inverse_mass + b->inverse_mass;
    g_array_index(lister->pairs, Pair, lister->count++) =
        (Pair){lister->ball,
               side,
               force,
               allowance,
               lister->pile->grains[lister->ball].radius + lister->pile->grains[other].radius,
               1 / mobility,
               1 / (mobility + a->rim_mobility + b->rim_mobility)};
    lister->loaded += force.x > 0;
}

static inline void consider_ball(int other, CaromVec image, gpointer data)
{
    Lister *lister = data;
    const Grain *own = &lister->pile->grains[lister->ball];
    const Grain *grain = &lister->pile->grains[other];
    CaromVec apart = vec_sub(vec_sub(own->position, grain->position),
                             vec_times(image, world_settings(lister->world)->size));
    double room = squared((1 + PILE_MARGIN) * (own->radius + grain->radius)) - vec_dot(apart, apart);
    if (lesser(room, other - (int)lister->ball) > 0)
        add_pair(lister, (Side){other, {(gint8)image.x, (gint8)image.y}});
}

static void consider_walls(Lister *lister)
{
    const CaromWorld *world = lister->world;
    const CaromSettings *settings = world_settings(world);
    const Grain *grain = &lister->pile->grains[lister->ball];
    double range = (1 + PILE_MARGIN) * grain->radius;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double place = vec_on(grain->position, axis);
        if (settings->edges[axis] == CAROM_EDGE_WALLS &&
            (place < range || place > vec_on(settings->size, axis) - range))
            add_pair(lister, side_of_box(axis, place >= range));
    }
    if (world->model->walls->len == 0)
        return;
    CaromImages images = carom_settings_images(settings, grain->position, range);
    for (int x = images.first[CAROM_X]; x <= images.last[CAROM_X]; x++) {
        for (int y = images.first[CAROM_Y]; y <= images.last[CAROM_Y]; y++) {
            for (guint wall = 0; wall < world->model->walls->len; wall++) {
                Side side = {side_of_wall(wall), {(gint8)x, (gint8)y}};
                if (touch_at(world, grain->position, side, vec(0, 0)).distance < range)
                    add_pair(lister, side);
            }
        }
    }
}

static void list_ball(Lister *lister)
{
    const Cells *cells = &lister->pile->cells;
    Grain *grain = &lister->pile->grains[lister->ball];
    Cell cell = cells_locate(cells, grain->position, grain->radius);
    guint first = lister->count;
    consider_walls(lister);
    for (int level = 0; level < cells->level_count; level++)
        cells_visit(cells, level,
                    level == cell.level ? cells_around(cell)
                                        : cells_within_reach(cells, cell, grain->radius, level),
                    consider_ball, lister);
    grain->first_pair = first;
    grain->pair_count = lister->count - first;
}

/* The pairs come out row by row from the floor up, which is a good order to solve them in. */
gboolean pile_list_pairs(CaromWorld *world)
{
    Pile *pile = pile_of(world);
    cells_empty(&pile->cells);
    for (guint i = 0; i < pile->count; i++) {
        Grain *grain = &pile->grains[i];
        grain->laps = vec_add(grain->laps, carom_settings_wrap(world_settings(world), &grain->position));
        grain->listed_at = grain->position;
        cells_enter(&pile->cells, (int)i, cells_locate(&pile->cells, grain->position, grain->radius));
    }
    if (cells_are_congested(&pile->cells))
        return FALSE;

    Lister lister = {world, pile, g_array_new(FALSE, FALSE, sizeof(Pair))};
    g_array_set_size(lister.pairs, pile->pairs->len);
    for (guint cell = 0; cell < pile->cells.cell_count; cell++) {
        for (int ball = pile->cells.heads[cell]; ball != NO_ENTRY; ball = pile->cells.next[ball]) {
            lister.ball = (guint)ball;
            list_ball(&lister);
        }
    }
    gboolean is_first = pile->pairs->len == 0;
    g_array_unref(pile->pairs);
    pile->pairs = g_array_set_size(lister.pairs, lister.count);
    pile->is_list_stale = FALSE;
    world->effort += pile->count * (3 + (guint64)world->model->walls->len);
    return is_first || lister.loaded > 0;
}

typedef struct {
    const CaromWorld *world;
    guint ball;
    CaromVec sum;
} Rubbing;

static CaromVec pair_friction(const CaromWorld *world, const Pair *pair)
{
    const Grain *grains = pile_of(world)->grains;
    CaromVec other = side_is_ball(pair->side) ? grains[pair->side.index].position : vec(0, 0);
    return vec_scale(vec_perp(touch_at(world, grains[pair->ball].position, pair->side, other).normal),
                     pair->force.y);
}

static void add_reaction(int other, CaromVec image, gpointer data)
{
    Rubbing *rubbing = data;
    const Pair *pair = pile_find_pair(pile_of(rubbing->world), (guint)other, (Side){(int)rubbing->ball});
    if (pair)
        rubbing->sum = vec_sub(rubbing->sum, pair_friction(rubbing->world, pair));
}

CaromVec pile_friction_on(const CaromWorld *world, guint ball)
{
    const Pile *pile = pile_of(world);
    const Grain *grain = &pile->grains[ball];
    Rubbing rubbing = {world, ball, {0, 0}};
    for (guint i = 0; i < grain->pair_count; i++)
        rubbing.sum = vec_add(rubbing.sum, pair_friction(world, pile_pair(pile, grain->first_pair + i)));
    Cell cell = cells_locate(&pile->cells, grain->listed_at, grain->radius);
    for (int level = 0; level < pile->cells.level_count; level++)
        cells_visit(&pile->cells, level, cells_within_reach(&pile->cells, cell, grain->radius, level),
                    add_reaction, &rubbing);
    return rubbing.sum;
}
