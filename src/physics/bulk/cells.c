#include "physics/bulk/cells.h"

#define LEVEL_RATIO 4.0

/* The most balls that the typical ball may share its cell with. */
enum { CONGESTION = 24 };

static void add_level(Cells *cells, CaromVec box, double side)
{
    CellLevel *level = &cells->levels[cells->level_count++];
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        level->count[axis] = (int)clamped(floor(vec_on(box, axis) / side), 1, cells->ball_count);
    level->side = vec(box.x / level->count[CAROM_X], box.y / level->count[CAROM_Y]);
    level->first_cell = (int)cells->cell_count;
    cells->cell_count += (guint)(level->count[CAROM_X] * level->count[CAROM_Y]);
}

static double largest_radius_up_to(const CaromModel *model, double limit)
{
    double largest = 0;
    for (guint i = 0; i < model->balls->len; i++)
        if (carom_model_ball(model, i)->radius <= limit)
            largest = greater(largest, carom_model_ball(model, i)->radius);
    return largest;
}

gboolean cells_init(Cells *cells, const CaromModel *model, double margin, double cells_per_ball)
{
    const CaromSettings *settings = &model->settings;
    *cells = (Cells){.margin = margin, .ball_count = model->balls->len};
    double largest = largest_radius_up_to(model, INFINITY);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        cells->wraps[axis] = settings->edges[axis] == CAROM_EDGE_WRAP;
        /* The nearest image of a ball must be the only one that it can touch. */
        if (settings->edges[axis] == CAROM_EDGE_OPEN ||
            4 * (1 + margin) * largest >= vec_on(settings->size, axis))
            return FALSE;
    }

    double mean_square = 0;
    for (guint i = 0; i < model->balls->len; i++)
        mean_square += squared(carom_model_ball(model, i)->radius) / model->balls->len;
    double least_side = sqrt(settings->size.x * settings->size.y / (cells_per_ball * model->balls->len));
    double limit = greater(2 * sqrt(mean_square), least_side / (2 + 2 * margin));
    double held = 0;
    while (held < largest) {
        double radius = largest_radius_up_to(model, limit);
        limit *= LEVEL_RATIO;
        if (radius == held)
            continue;
        if (cells->level_count == MOST_CELL_LEVELS)
            return FALSE;
        cells->levels[cells->level_count].largest_radius = held = radius;
        add_level(cells, settings->size, greater(2.000001 * (1 + margin) * radius, least_side));
    }
    cells->heads = g_new(int, cells->cell_count);
    cells->next = g_new(int, cells->ball_count);
    cells_empty(cells);
    return TRUE;
}

void cells_unshare(Cells *cells)
{
    cells->heads = g_memdup2(cells->heads, cells->cell_count * sizeof(int));
    cells->next = g_memdup2(cells->next, cells->ball_count * sizeof(int));
}

void cells_clear(Cells *cells)
{
    g_clear_pointer(&cells->heads, g_free);
    g_clear_pointer(&cells->next, g_free);
}

gsize cells_size(const Cells *cells)
{
    return ((gsize)cells->cell_count + cells->ball_count) * sizeof(int);
}

void cells_empty(Cells *cells)
{
    for (guint i = 0; i < cells->cell_count; i++)
        cells->heads[i] = NO_ENTRY;
}

gboolean cells_are_congested(const Cells *cells)
{
    guint64 meetings = 0;
    for (guint i = 0; i < cells->cell_count; i++) {
        guint64 count = 0;
        for (int ball = cells->heads[i]; ball != NO_ENTRY; ball = cells->next[ball])
            count++;
        meetings += count * count;
    }
    return meetings > (guint64)CONGESTION * cells->ball_count;
}

Cell cells_locate(const Cells *cells, CaromVec position, double radius)
{
    Cell cell = {.level = 0};
    while (cells->levels[cell.level].largest_radius < radius)
        cell.level++;
    const CellLevel *level = &cells->levels[cell.level];
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        cell.at[axis] =
            (int)clamped(vec_on(position, axis) / vec_on(level->side, axis), 0, level->count[axis] - 1);
    return cell;
}

CellSpan cells_within_reach(const Cells *cells, Cell cell, double radius, int level)
{
    const CellLevel *other = &cells->levels[level];
    double reach = 1.000001 * (1 + cells->margin) * (radius + other->largest_radius);
    CellSpan span;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double side = vec_on(cells->levels[cell.level].side, axis);
        /* Adding a whole box keeps the number positive, so that the cast rounds down. */
        double per_metre = 1 / vec_on(other->side, axis);
        span.first[axis] =
            (int)((cell.at[axis] * side - reach) * per_metre + other->count[axis]) - other->count[axis];
        span.last[axis] = (int)(((cell.at[axis] + 1) * side + reach) * per_metre);
    }
    return span;
}
