/* A closed box cut into cells, on a few levels of size. A ball is filed on the finest level that holds it. */
#pragma once

#include "physics/model.h"

enum { MOST_CELL_LEVELS = 8, NO_ENTRY = -1 };

typedef struct {
    int count[CAROM_AXES];
    CaromVec side;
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

typedef struct {
    CellLevel levels[MOST_CELL_LEVELS];
    int level_count;
    gboolean wraps[CAROM_AXES];
    double margin;
    guint cell_count, ball_count;
    int *heads; /* by cell */
    int *next;  /* by ball */
} Cells;

/*
 * Balls within `margin` of each other, as a share of their radii, will be found. The finest level has at most
 * `cells_per_ball`. Returns FALSE, with nothing to clear, if the box is open or the model is otherwise
 * unsuited.
 */
gboolean cells_init(Cells *cells, const CaromModel *model, double margin, double cells_per_ball);
void cells_unshare(Cells *cells); /* after the struct was copied */
void cells_clear(Cells *cells);
gsize cells_size(const Cells *cells);

void cells_empty(Cells *cells);

/* Whether the balls have gathered in so few cells that searching them is slow. */
gboolean cells_are_congested(const Cells *cells);

Cell cells_locate(const Cells *cells, CaromVec position, double radius);

static inline int *cells_head(const Cells *cells, Cell cell)
{
    const CellLevel *level = &cells->levels[cell.level];
    return &cells->heads[level->first_cell + cell.at[CAROM_Y] * level->count[CAROM_X] + cell.at[CAROM_X]];
}

static inline void cells_enter(Cells *cells, int ball, Cell cell)
{
    int *head = cells_head(cells, cell);
    cells->next[ball] = *head;
    *head = ball;
}

static inline void cells_leave(Cells *cells, int ball, Cell cell)
{
    int *link = cells_head(cells, cell);
    while (*link != ball)
        link = &cells->next[*link];
    *link = cells->next[ball];
}

static inline CellSpan cells_around(Cell cell)
{
    return (CellSpan){{cell.at[CAROM_X] - 1, cell.at[CAROM_Y] - 1},
                      {cell.at[CAROM_X] + 1, cell.at[CAROM_Y] + 1}};
}

/* The cells of another level whose balls could be met by one of this radius anywhere in `cell`. */
CellSpan cells_within_reach(const Cells *cells, Cell cell, double radius, int level);

/* `image` is the box lengths to add to the ball's position. */
typedef void (*CellVisitor)(int ball, CaromVec image, gpointer data);

static inline int cells_wrap(int *place, int count)
{
    int laps = 0;
    for (; *place < 0; laps--)
        *place += count;
    for (; *place >= count; laps++)
        *place -= count;
    return laps;
}

/* Inlined so that the visitor is too. */
G_ALWAYS_INLINE static inline void cells_visit(const Cells *cells, int level, CellSpan span,
                                               CellVisitor visit, gpointer data)
{
    const int *count = cells->levels[level].count;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (cells->wraps[axis])
            continue;
        span.first[axis] = MAX(span.first[axis], 0);
        span.last[axis] = MIN(span.last[axis], count[axis] - 1);
    }
    for (int y = span.first[CAROM_Y]; y <= span.last[CAROM_Y]; y++) {
        int row = y;
        int laps_y = cells_wrap(&row, count[CAROM_Y]);
        const int *heads = cells_head(cells, (Cell){{0, row}, level});
        for (int x = span.first[CAROM_X]; x <= span.last[CAROM_X]; x++) {
            int column = x;
            int laps_x = cells_wrap(&column, count[CAROM_X]);
            for (int ball = heads[column]; ball != NO_ENTRY; ball = cells->next[ball])
                visit(ball, vec(laps_x, laps_y), data);
        }
    }
}
