/* The box cut into cells, on a few levels of size. A ball is filed on the finest level that holds it. */
#pragma once

#include "physics/model/model.h"

enum { MOST_CELL_LEVELS = 8, NO_ENTRY = -1 };

typedef struct {
    int count[CAROM_AXES];
    CaromVec side, per_metre;
    double largest_radius; /* of its balls */
    int first_cell;
} CellLevel;

typedef struct {
    int at[CAROM_AXES];
    int level;
} Cell;

/* Across wrapping edges it reaches past the first and the last cell. */
typedef struct {
    int first[CAROM_AXES], last[CAROM_AXES];
} CellSpan;

enum { BIN_PLACES = 3 };

/* A cell's first few flights, which can be read without a branch. The cell's list has the rest. */
typedef struct {
    guint balls[BIN_PLACES];
    guint8 count;
    guint8 overflows;
    guint16 claims; /* by the bodies and fixtures that a flight in it could touch */
} Bin;

typedef struct {
    CellLevel levels[MOST_CELL_LEVELS];
    int level_count;
    CaromEdge edges[CAROM_AXES];
    CaromVec size;
    double slack; /* the share of a side by which a ball may be outside its cell */
    guint cell_count, ball_count;
    double crowding_limit; /* past which other cells would do better */
    Bin *bins;
    int *heads; /* of each cell's list */
    int *next;  /* by ball */
} Cells;

/*
 * The finest level has `cells_per_ball`, or more if the balls have gathered. Returns FALSE, with nothing to
 * clear, if the model is unsuited.
 */
gboolean cells_init(Cells *cells, const CaromModel *model, double slack, double cells_per_ball);
void cells_unshare(Cells *cells); /* after the struct was copied */
void cells_clear(Cells *cells);
gsize cells_size(const Cells *cells);

/* Whether the balls have gathered in so few cells that they should be given new ones. */
gboolean cells_are_crowded(const Cells *cells);

/* A ball beyond an edge is given the nearest. */
Cell cells_locate(const Cells *cells, CaromVec position, double radius);

/* The cells of another level whose balls could be met by one of this radius anywhere in `cell`. */
static inline CellSpan cells_within_reach(const Cells *cells, Cell cell, double radius, int level)
{
    /* It keeps the number positive, so that the cast rounds down. */
    enum { BIAS = 1 << 24 };
    const CellLevel *other = &cells->levels[level];
    CaromVec side = cells->levels[cell.level].side;
    CellSpan span;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double reach = 1.000001 * (radius + other->largest_radius) +
                       cells->slack * vec_on(vec_add(side, other->side), axis);
        double per_metre = vec_on(other->per_metre, axis);
        span.first[axis] = (int)((cell.at[axis] * vec_on(side, axis) - reach) * per_metre + BIAS) - BIAS;
        span.last[axis] = (int)(((cell.at[axis] + 1) * vec_on(side, axis) + reach) * per_metre);
    }
    return span;
}

/* Leaves out what lies beyond edges that do not wrap. */
static inline CellSpan cells_clip(const Cells *cells, int level, CellSpan span)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (cells->edges[axis] == CAROM_EDGE_WRAP)
            continue;
        span.first[axis] = MAX(span.first[axis], 0);
        span.last[axis] = MIN(span.last[axis], cells->levels[level].count[axis] - 1);
    }
    return span;
}

/* Brings a place back into the box, and returns its laps. */
static inline int cells_wrap(int *place, int count)
{
    int laps = 0;
    for (; *place < 0; laps--)
        *place += count;
    for (; *place >= count; laps++)
        *place -= count;
    return laps;
}

static inline int cells_index(const Cells *cells, Cell cell)
{
    const CellLevel *level = &cells->levels[cell.level];
    return level->first_cell + cell.at[CAROM_Y] * level->count[CAROM_X] + cell.at[CAROM_X];
}

static inline Bin *cells_bin(const Cells *cells, Cell cell)
{
    return &cells->bins[cells_index(cells, cell)];
}

/* The first of the balls that are not in the bin, or NO_ENTRY. */
static inline int cells_overflow(const Cells *cells, int index)
{
    return cells->bins[index].overflows ? cells->heads[index] : NO_ENTRY;
}

static inline void cells_enter(Cells *cells, guint ball, Cell cell)
{
    int index = cells_index(cells, cell);
    Bin *bin = &cells->bins[index];
    if (G_LIKELY(bin->count < BIN_PLACES)) {
        bin->balls[bin->count++] = ball;
        return;
    }
    cells->next[ball] = cells_overflow(cells, index);
    cells->heads[index] = (int)ball;
    bin->overflows = TRUE;
}

static inline void cells_leave(Cells *cells, guint ball, Cell cell)
{
    int index = cells_index(cells, cell);
    Bin *bin = &cells->bins[index];
    int place = (bin->balls[0] != ball) * (1 + (bin->balls[1] != ball));
    if (G_LIKELY(!bin->overflows)) {
        bin->balls[place] = bin->balls[--bin->count];
        return;
    }
    int *link = &cells->heads[index];
    if (bin->balls[place] == ball)
        ball = bin->balls[place] = (guint)*link;
    while (*link != (int)ball)
        link = &cells->next[*link];
    *link = cells->next[ball];
    bin->overflows = cells->heads[index] != NO_ENTRY;
}
