#include "physics/gas/cells.h"

#include "physics/maths/memory.h"

/* The largest radius of the finest level, in the rms radius; and of each level, in that of the last. */
#define FIRST_LEVEL 1.6
#define LEVEL_RATIO 4.0

/* How many others the typical ball may share its cell with: before the cells are made finer, and at all. */
#define CROWDED 1.2
#define CONGESTED 24.0

#define REFINEMENT 2.5
enum { MOST_CELLS_PER_BALL = 8, FEW_CELLS = 1 << 15 };

static void add_level(Cells *cells, double side, double radius)
{
    CellLevel *level = &cells->levels[cells->level_count++];
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        level->count[axis] = (int)clamped(floor(vec_on(cells->size, axis) / side), 1, cells->ball_count);
    CaromVec counts = vec(level->count[CAROM_X], level->count[CAROM_Y]);
    level->side = vec(cells->size.x / counts.x, cells->size.y / counts.y);
    level->per_metre = vec(1 / level->side.x, 1 / level->side.y);
    level->largest_radius = radius;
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

/* Returns FALSE if the radii need too many levels. */
static gboolean lay_out(Cells *cells, const CaromModel *model, double wanted_cells)
{
    double largest = largest_radius_up_to(model, INFINITY);
    double mean_square = 0;
    for (guint i = 0; i < model->balls->len; i++)
        mean_square += squared(carom_model_ball(model, i)->radius) / model->balls->len;
    double side_per_radius = 2.000001 / (1 - 2 * cells->slack);
    double least_side = sqrt(cells->size.x * cells->size.y / wanted_cells);
    double limit = greater(FIRST_LEVEL * sqrt(mean_square), least_side / side_per_radius);
    cells->level_count = 0;
    cells->cell_count = 0;
    double held = 0;
    while (held < largest) {
        double radius = largest_radius_up_to(model, limit);
        limit *= LEVEL_RATIO;
        if (radius == held)
            continue;
        if (cells->level_count == MOST_CELL_LEVELS)
            return FALSE;
        held = radius;
        add_level(cells, greater(side_per_radius * radius, least_side), radius);
    }
    return TRUE;
}

static double crowding_of(const Cells *cells, const CaromModel *model)
{
    g_autofree guint *counts = g_new0(guint, cells->cell_count);
    double meetings = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        CaromVec place = ball->position;
        if (place.x >= 0 && place.y >= 0 && place.x <= cells->size.x && place.y <= cells->size.y)
            meetings += 2.0 * counts[cells_index(cells, cells_locate(cells, place, ball->radius))]++;
    }
    return meetings / cells->ball_count;
}

gboolean cells_init(Cells *cells, const CaromModel *model, double slack, double cells_per_ball)
{
    const CaromSettings *settings = &model->settings;
    *cells = (Cells){.size = settings->size, .slack = slack, .ball_count = model->balls->len};
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        cells->edges[axis] = settings->edges[axis];
        /* The nearest image of a ball must be the only one that it can touch. */
        if (settings->edges[axis] == CAROM_EDGE_WRAP &&
            4 * largest_radius_up_to(model, INFINITY) >= vec_on(settings->size, axis))
            return FALSE;
    }
    double wanted = cells_per_ball * cells->ball_count;
    double crowding = INFINITY;
    gboolean can_refine = TRUE;
    while (crowding > CROWDED && can_refine) {
        guint coarser = cells->cell_count;
        if (!lay_out(cells, model, wanted))
            return FALSE;
        crowding = crowding_of(cells, model);
        wanted *= REFINEMENT;
        can_refine =
            cells->cell_count > coarser && wanted <= MAX(MOST_CELLS_PER_BALL * cells->ball_count, FEW_CELLS);
    }
    if (crowding > CONGESTED)
        return FALSE;
    cells->crowding_limit = can_refine ? 1.5 * CROWDED : CONGESTED;
    cells->bins = scattered_array_new(cells->cell_count, sizeof(Bin));
    cells->heads = g_new0(int, cells->cell_count);
    cells->next = g_new0(int, cells->ball_count);
    return TRUE;
}

void cells_unshare(Cells *cells)
{
    cells->bins = scattered_array_copy(cells->bins, cells->cell_count, sizeof(Bin));
    cells->heads = g_memdup2(cells->heads, cells->cell_count * sizeof(int));
    cells->next = g_memdup2(cells->next, cells->ball_count * sizeof(int));
}

void cells_clear(Cells *cells)
{
    g_clear_pointer(&cells->bins, g_aligned_free);
    g_clear_pointer(&cells->heads, g_free);
    g_clear_pointer(&cells->next, g_free);
}

gsize cells_size(const Cells *cells)
{
    return cells->cell_count * (sizeof(Bin) + sizeof(int)) + cells->ball_count * sizeof(int);
}

gboolean cells_are_crowded(const Cells *cells)
{
    double meetings = 0;
    for (int i = 0; i < (int)cells->cell_count; i++) {
        double count = cells->bins[i].count;
        for (int ball = cells_overflow(cells, i); ball != NO_ENTRY; ball = cells->next[ball])
            count++;
        meetings += count * (count - 1);
    }
    return meetings > cells->crowding_limit * cells->ball_count;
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
