/* Hashed cells on levels that double in size. A square is filed by its centre, on the first level that holds
 * it. */
#include "physics/maths/grid.h"

enum { LEVELS = 64, NONE = -1 };

/* Keeps cell numbers exact, however far a ball has flown. */
#define FARTHEST_CELL 1e15

typedef struct {
    Square square;
    gint64 column, row;
    int level;          /* NONE while absent */
    int next, previous; /* in its bucket */
    int next_on_level, previous_on_level;
} Item;

struct Grid {
    guint capacity;
    guint bucket_mask;
    int *buckets;
    Item *items;
    double cell[LEVELS];
    guint population[LEVELS];
    int first_on_level[LEVELS];
    int levels_in_use;
};

Grid *grid_new(guint capacity, double least_half)
{
    Grid *grid = g_new0(Grid, 1);
    guint buckets = 4U << g_bit_storage(capacity);
    grid->capacity = capacity;
    grid->bucket_mask = buckets - 1;
    grid->buckets = g_new(int, buckets);
    grid->items = g_new0(Item, capacity);
    for (guint i = 0; i < buckets; i++)
        grid->buckets[i] = NONE;
    for (guint i = 0; i < capacity; i++)
        grid->items[i].level = NONE;
    for (int level = 0; level < LEVELS; level++) {
        grid->cell[level] = ldexp(least_half, level + 1);
        grid->first_on_level[level] = NONE;
    }
    return grid;
}

Grid *grid_copy(const Grid *grid)
{
    Grid *copy = g_memdup2(grid, sizeof *grid);
    copy->buckets = g_memdup2(grid->buckets, (grid->bucket_mask + (gsize)1) * sizeof(int));
    copy->items = g_memdup2(grid->items, grid->capacity * sizeof(Item));
    return copy;
}

gsize grid_size(const Grid *grid)
{
    return sizeof *grid + (grid->bucket_mask + (gsize)1) * sizeof(int) + grid->capacity * sizeof(Item);
}

void grid_free(Grid *grid)
{
    g_free(grid->buckets);
    g_free(grid->items);
    g_free(grid);
}

static gint64 cell_of(double place, double cell)
{
    double scaled = clamped(place / cell, -FARTHEST_CELL, FARTHEST_CELL);
    gint64 truncated = (gint64)scaled;
    return truncated - ((double)truncated > scaled);
}

/* Cells of one row get consecutive buckets, which a search then reads together. */
static int *bucket_of(const Grid *grid, int level, gint64 column, gint64 row)
{
    guint64 scattered = ((guint64)row * LEVELS + (guint64)level) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return &grid->buckets[((scattered >> 32) + (guint64)column) & grid->bucket_mask];
}

static void take_out(Grid *grid, const Item *item)
{
    if (item->previous != NONE)
        grid->items[item->previous].next = item->next;
    else
        *bucket_of(grid, item->level, item->column, item->row) = item->next;
    if (item->next != NONE)
        grid->items[item->next].previous = item->previous;
    if (item->previous_on_level != NONE)
        grid->items[item->previous_on_level].next_on_level = item->next_on_level;
    else
        grid->first_on_level[item->level] = item->next_on_level;
    if (item->next_on_level != NONE)
        grid->items[item->next_on_level].previous_on_level = item->previous_on_level;
    grid->population[item->level]--;
    while (grid->levels_in_use > 0 && grid->population[grid->levels_in_use - 1] == 0)
        grid->levels_in_use--;
}

void grid_remove(Grid *grid, guint index)
{
    if (grid->items[index].level != NONE)
        take_out(grid, &grid->items[index]);
    grid->items[index].level = NONE;
}

void grid_put(Grid *grid, guint index, Square square)
{
    Item *item = &grid->items[index];
    grid_remove(grid, index);
    int level = 0;
    while (level < LEVELS - 1 && grid->cell[level] < 2 * square.half)
        level++;
    gint64 column = cell_of(square.centre.x, grid->cell[level]);
    gint64 row = cell_of(square.centre.y, grid->cell[level]);
    int *bucket = bucket_of(grid, level, column, row);
    *item = (Item){square, column, row, level, *bucket, NONE, grid->first_on_level[level], NONE};
    if (item->next_on_level != NONE)
        grid->items[item->next_on_level].previous_on_level = (int)index;
    grid->first_on_level[level] = (int)index;
    if (*bucket != NONE)
        grid->items[*bucket].previous = (int)index;
    *bucket = (int)index;
    grid->population[level]++;
    grid->levels_in_use = MAX(grid->levels_in_use, level + 1);
}

double grid_largest_half(const Grid *grid)
{
    return grid->levels_in_use > 0 ? grid->cell[grid->levels_in_use - 1] / 2 : 0;
}

static void find_on_level(const Grid *grid, int level, Square square, GArray *found)
{
    double cell = grid->cell[level];
    double range = square.half + cell / 2;
    if (squared(2 * range / cell + 1) > grid->population[level]) {
        for (int i = grid->first_on_level[level]; i != NONE; i = grid->items[i].next_on_level)
            if (squares_overlap(square, grid->items[i].square))
                g_array_append_val(found, i);
        return;
    }

    gint64 first_column = cell_of(square.centre.x - range, cell);
    gint64 last_column = cell_of(square.centre.x + range, cell);
    gint64 last_row = cell_of(square.centre.y + range, cell);
    for (gint64 row = cell_of(square.centre.y - range, cell); row <= last_row; row++) {
        for (gint64 column = first_column; column <= last_column; column++) {
            for (int i = *bucket_of(grid, level, column, row); i != NONE; i = grid->items[i].next) {
                const Item *item = &grid->items[i];
                if (item->column == column && item->row == row && item->level == level &&
                    squares_overlap(square, item->square))
                    g_array_append_val(found, i);
            }
        }
    }
}

void grid_find(const Grid *grid, Square square, GArray *found)
{
    g_array_set_size(found, 0);
    for (int level = 0; level < grid->levels_in_use; level++)
        if (grid->population[level] > 0)
            find_on_level(grid, level, square, found);
}
