/*
 * Finds the pairs of a flat heap whose skins meet. The balls are sorted into cells, row by row from the floor
 * up. Along an axis that does not wrap, the plane is folded onto the cells, so it may be open.
 */
#include "physics/bulk/heap-arrays.h"

#define CELLS_PER_BALL 6.0
#define WIDEST_GRID 4.0 /* times the side of a square one */

/* A ball that reaches further than this many times the mean looks for its own pairs, in more cells. */
#define COMMON_REACH 1.35

typedef struct {
    CaromVec position;
    float reach;
    guint ball;
} Entry;

typedef struct {
    CaromWorld *world;
    FlatHeap *heap;
    int counts[CAROM_AXES];
    gboolean wraps[CAROM_AXES];
    CaromVec per_metre, box;
    float common;  /* reach */
    guint *starts; /* by cell */
    Entry *entries;
    Pair *pairs;
    guint count, capacity;
} Search;

static inline float reach_of(const FlatHeap *heap, guint body)
{
    return OF_BODY(heap, extent, body) + OF_BODY(heap, skin, body);
}

static void lay_cells(Search *search, guint ball_count)
{
    double sum = 0;
    for (guint i = 0; i < ball_count; i++)
        sum += reach_of(search->heap, i);
    search->common = (float)(COMMON_REACH * sum / ball_count);
    double side = 2.001 * search->common;
    double most = WIDEST_GRID * sqrt(CELLS_PER_BALL * ball_count);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        CaromEdge edge = world_settings(search->world)->edges[axis];
        double size = vec_on(search->box, axis);
        search->wraps[axis] = edge == CAROM_EDGE_WRAP;
        double wanted = edge == CAROM_EDGE_OPEN ? most : size / side + (search->wraps[axis] ? 0 : 3);
        search->counts[axis] = (int)clamped(wanted, 1, most);
        search->per_metre =
            vec_with(search->per_metre, axis, search->wraps[axis] ? search->counts[axis] / size : 1 / side);
        most = CELLS_PER_BALL * ball_count / search->counts[axis];
    }
}

static inline int cell_along(const Search *search, CaromVec position, CaromAxis axis)
{
    int count = search->counts[axis];
    double place = vec_on(position, axis) * vec_on(search->per_metre, axis);
    if (place >= 0 && place < count)
        return (int)place;
    return (int)clamped(search->wraps[axis] ? place : place - floor(place / count) * count, 0, count - 1);
}

static inline guint cell_of(const Search *search, CaromVec position)
{
    return (guint)(cell_along(search, position, CAROM_Y) * search->counts[CAROM_X] +
                   cell_along(search, position, CAROM_X));
}

/* Returns how many are in cells. A lost ball is filed after the last cell, where nothing looks. */
static guint sort_balls(Search *search, guint ball_count)
{
    FlatHeap *heap = search->heap;
    guint cell_count = (guint)(search->counts[CAROM_X] * search->counts[CAROM_Y]);
    guint *starts = search->starts = heap_room(heap, ROOM_CELLS, cell_count + 1, sizeof *starts);
    guint *cells = heap_room(heap, ROOM_MARKS, ball_count, sizeof *cells);
    search->entries = heap_room(heap, ROOM_ENTRIES, ball_count, sizeof(Entry));
    for (guint i = 0; i <= cell_count; i++)
        starts[i] = 0;
    for (guint i = 0; i < ball_count; i++)
        starts[cells[i] =
                   OF_BODY(heap, in_play, i) > 0 ? cell_of(search, heap->bodies[i].position) : cell_count]++;
    for (guint i = 0, sum = 0; i <= cell_count; i++)
        starts[i] = sum += starts[i];
    for (guint i = ball_count; i-- > 0;)
        search->entries[--starts[cells[i]]] = (Entry){heap->bodies[i].position, reach_of(heap, i), i};
    return starts[cell_count];
}

static inline void make_room(Search *search, guint more)
{
    if (search->count + more <= search->capacity)
        return;
    search->pairs = heap_room(search->heap, ROOM_PAIRS, search->count + more, sizeof(Pair));
    search->capacity = (guint)(search->heap->rooms[ROOM_PAIRS].size / sizeof(Pair));
}

static inline void add_pair(Search *search, guint ball, Side side)
{
    make_room(search, 1);
    search->pairs[search->count++] = (Pair){ball, side};
}

/* Of two balls that are not common, the one that reaches further takes the pair. */
G_ALWAYS_INLINE static inline void scan(Search *search, const Entry *own, guint first, guint end, Side side,
                                        gboolean is_common)
{
    make_room(search, end - first);
    const Entry self = *own;
    const float common = search->common;
    CaromVec position =
        vec_sub(self.position, vec_times(vec(side.image[CAROM_X], side.image[CAROM_Y]), search->box));
    Pair *pair = search->pairs + search->count;
    for (const Entry *other = search->entries + first, *last = search->entries + end; other < last; other++) {
        CaromVec apart = vec_sub(position, other->position);
        side.index = (int)other->ball;
        *pair = (Pair){self.ball, side};
        int is_taken = is_common
                           ? other->reach <= common
                           : (other->reach < self.reach) | ((other->reach == self.reach) & (other < own));
        pair += is_taken & (vec_dot(apart, apart) < squared(self.reach + other->reach));
    }
    search->count = (guint)(pair - search->pairs);
}

/* Brings a cell's number into the grid, and returns the image that it stands for. */
static inline gint8 fold(const Search *search, int *place, CaromAxis axis)
{
    int laps = 0;
    for (; *place < 0; laps--)
        *place += search->counts[axis];
    for (; *place >= search->counts[axis]; laps++)
        *place -= search->counts[axis];
    return (gint8)(search->wraps[axis] ? laps : 0);
}

static void scan_row(Search *search, const Entry *own, int row, int first, int last)
{
    Side side = {.image[CAROM_Y] = fold(search, &row, CAROM_Y)};
    const guint *starts = search->starts + (gsize)row * (gsize)search->counts[CAROM_X];
    while (first <= last) {
        int column = first;
        side.image[CAROM_X] = fold(search, &column, CAROM_X);
        int length = MIN(last - first + 1, search->counts[CAROM_X] - column);
        scan(search, own, starts[column], starts[column + length], side, own->reach <= search->common);
        first += length;
    }
}

/* A common ball looks only ahead. */
static void scan_ahead(Search *search, guint entry, int x, int y)
{
    const Entry *own = &search->entries[entry];
    const int width = search->counts[CAROM_X];
    const guint *starts = &search->starts[y * width + x];
    if (x > 0 && x + 1 < width && y + 1 < search->counts[CAROM_Y]) {
        scan(search, own, entry + 1, starts[2], (Side){0}, TRUE);
        scan(search, own, starts[width - 1], starts[width + 2], (Side){0}, TRUE);
        return;
    }
    scan(search, own, entry + 1, starts[1], (Side){0}, TRUE);
    scan_row(search, own, y, x + 1, x + 1);
    scan_row(search, own, y + 1, x - 1, x + 1);
}

static void scan_around(Search *search, const Entry *own, int x, int y)
{
    int first[] = {x, y};
    int last[] = {x, y};
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        int count = search->counts[axis];
        int range = (int)lesser(2 * own->reach * vec_on(search->per_metre, axis) + 1, 2 * count);
        first[axis] -= range;
        last[axis] = first[axis] + (search->wraps[axis] ? 2 * range : MIN(2 * range, count - 1));
    }
    for (int row = first[CAROM_Y]; row <= last[CAROM_Y]; row++)
        scan_row(search, own, row, first[CAROM_X], last[CAROM_X]);
}

static inline void find_box(Search *search, const Entry *own)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (world_settings(search->world)->edges[axis] != CAROM_EDGE_WALLS)
            continue;
        if (vec_on(own->position, axis) < own->reach)
            add_pair(search, own->ball, side_of_box(axis, FALSE));
        if (vec_on(own->position, axis) > vec_on(search->box, axis) - own->reach)
            add_pair(search, own->ball, side_of_box(axis, TRUE));
    }
}

/* Something long, as all that is within `range` of a line. */
typedef struct {
    CaromWall line;
    double range;
} Capsule;

static Capsule capsule_of(const Search *search, Side side)
{
    const CaromWorld *world = search->world;
    if (side_is_wall(side))
        return (Capsule){*side_wall(world, side)};
    if (side_is_pulley(side))
        return (Capsule){{side_pulley(world, side)->position, side_pulley(world, side)->position},
                         side_pulley(world, side)->radius};
    if (side_is_track(side)) {
        /* An arc of up to a quarter turn bulges from its chord by less than a quarter of that. */
        const CaromTrackPiece *piece = side_track_piece(world, side);
        return (Capsule){{piece->ends[0], piece->ends[1]},
                         piece->turn != 0 ? vec_distance(piece->ends[0], piece->ends[1]) / 4 : 0};
    }
    CaromBall bar = *carom_model_body(world->model, (guint)side.index);
    bar.position = search->heap->bodies[side.index].position;
    bar.angle = search->heap->bodies[side.index].angle;
    return (Capsule){carom_bar_line(&bar), bar.radius + OF_BODY(search->heap, skin, (guint)side.index)};
}

static gboolean is_near(const Capsule *capsule, CaromVec point, double reach)
{
    const CaromWall *line = &capsule->line;
    double range = capsule->range + reach;
    if (greater(fabs(2 * point.x - line->from.x - line->to.x) - fabs(line->from.x - line->to.x),
                fabs(2 * point.y - line->from.y - line->to.y) - fabs(line->from.y - line->to.y)) > 2 * range)
        return FALSE;
    return vec_distance(point, vec_distance(line->from, line->to) > 0 ? carom_wall_nearest(line, point)
                                                                      : line->from) < range;
}

static void add_features(Search *search, guint bar, Side side)
{
    gboolean has_line = side_is_ball(side) || side_is_wall(side);
    int first = side_is_pulley(side) ? -FEATURE_CENTRE : has_line ? -FEATURE_SECOND_END : FEATURE_FIRST_END;
    for (int feature = first; feature <= (side_is_pulley(side) ? first : FEATURE_SECOND_END); feature++) {
        side.feature = (gint8)feature;
        if (feature != FEATURE_NONE)
            add_pair(search, bar, side);
    }
}

/* For a fixture or a bar, and the bodies before `end`. */
static void find_beside(Search *search, int index, guint end)
{
    const FlatHeap *heap = search->heap;
    Capsule capsule = capsule_of(search, (Side){index});
    for (int x = -search->wraps[CAROM_X]; x <= search->wraps[CAROM_X]; x++) {
        for (int y = -search->wraps[CAROM_Y]; y <= search->wraps[CAROM_Y]; y++) {
            Side side = {index, {(gint8)x, (gint8)y}, (gint8)(index >= 0 ? FEATURE_CENTRE : FEATURE_NONE)};
            CaromVec offset = side_offset(search->world, side);
            for (guint i = 0; i < end; i++) {
                if (!is_near(&capsule, vec_sub(heap->bodies[i].position, offset), reach_of(heap, i)))
                    continue;
                if (i < search->world->model->balls->len)
                    add_pair(search, i, side);
                else
                    add_features(search, i, side);
            }
        }
    }
    search->world->effort += end / 16;
}

static void find_long_things(Search *search)
{
    const CaromWorld *world = search->world;
    const CaromModel *model = world->model;
    const guint counts[FIXTURE_KINDS] = {model->walls->len, model->pulleys->len, model->track_pieces->len};
    for (Fixture kind = 0; kind < FIXTURE_KINDS; kind++)
        for (guint i = 0; i < counts[kind]; i++)
            find_beside(search, side_of_fixture(kind, i), world->count);
    for (guint bar = model->balls->len; bar < world->count; bar++) {
        find_beside(search, (int)bar, bar);
        for (int i = 0; i < BOX_SIDES; i++) {
            CaromAxis axis = (CaromAxis)(i / 2);
            /* A piston slides along the walls that it cannot move towards. */
            if (model->settings.edges[axis] == CAROM_EDGE_WALLS &&
                vec_on(carom_ball_freedom(carom_model_body(model, bar)), axis) > 0)
                add_features(search, bar, side_of_box(axis, i % 2));
        }
    }
}

guint heap_search(CaromWorld *world)
{
    Search search = {world, heap_of(world), .box = world_settings(world)->size};
    guint ball_count = world->model->balls->len;
    make_room(&search, USUAL_PAIRS * ball_count);
    lay_cells(&search, ball_count);
    guint in_play = sort_balls(&search, ball_count);
    for (guint i = in_play; i < ball_count; i++)
        find_box(&search, &search.entries[i]);
    for (guint i = 0; i < in_play; i++) {
        const Entry *own = &search.entries[i];
        int x = cell_along(&search, own->position, CAROM_X);
        int y = cell_along(&search, own->position, CAROM_Y);
        find_box(&search, own);
        if (own->reach <= search.common)
            scan_ahead(&search, i, x, y);
        else
            scan_around(&search, own, x, y);
    }
    find_long_things(&search);
    return search.count;
}
