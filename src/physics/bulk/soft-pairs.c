/* Lists what may touch in a soft crowd before any body has gone further than the margin. */
#include "physics/bulk/soft-arrays.h"
#include "physics/maths/four.h"

/* The margin lasts the fastest body this many steps, within these bounds in mean radii. */
#define STEPS_LISTED 12.0
#define LEAST_MARGIN 0.1
#define PACKED_MARGIN 0.4

/* A margin that would list more is cut, as far as the last. */
#define PAIRS_PER_BALL 3.5

#define CELLS_PER_BALL 4.0

/* Of the fastest mode that a ball's neighbours could give it, in radians. The leapfrog is stable up to 2. */
#define CROWDED_PHASE 1.9

typedef struct {
    CaromVec position;
    double radius;
} Disc;

typedef Four UnalignedFour __attribute__((aligned(sizeof(double))));

enum { LANES = 4, BATCH = 256 };

/* The plane is folded onto a table of cells, which serves for wrapping and open edges alike. */
typedef struct {
    CaromWorld *world;
    int count[CAROM_AXES];
    CaromVec per_metre;
    CaromVec period;         /* infinite where it does not wrap */
    guint *starts;           /* of each cell's entries */
    double *xs, *ys, *radii; /* of the entries, with some to spare at the end */
    guint *balls;            /* likewise */
    guint *homes;            /* the cell of each ball */
    gboolean wraps;
    double range; /* the widest gap that is listed */
} Table;

static gint64 cell_along(const Table *table, CaromAxis axis, double place)
{
    double cell = clamped(place * vec_on(table->per_metre, axis), -1e18, 1e18);
    return (gint64)cell - (cell < (double)(gint64)cell);
}

static int folded(const Table *table, CaromAxis axis, gint64 cell)
{
    int count = table->count[axis];
    return (int)(cell >= 0 && cell < count ? cell : (cell % count + count) % count);
}

static int cell_of(const Table *table, CaromVec position)
{
    return folded(table, CAROM_Y, cell_along(table, CAROM_Y, position.y)) * table->count[CAROM_X] +
           folded(table, CAROM_X, cell_along(table, CAROM_X, position.x));
}

static void lay_table(Table *table)
{
    const CaromSettings *settings = world_settings(table->world);
    SoftCrowd *crowd = crowd_of(table->world);
    double side = 2.000001 * (crowd->small_radius + crowd->margin);
    double most = CELLS_PER_BALL * crowd->ball_count;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double size = vec_on(settings->size, axis);
        double across = greater(floor(size / side), 3);
        double other = greater(vec_on(settings->size, axis == CAROM_X ? CAROM_Y : CAROM_X) / side, 3);
        double count = settings->edges[axis] == CAROM_EDGE_OPEN ? INFINITY : across;
        count = floor(lesser(count, greater(sqrt(most), lesser(across, most / other))));
        gboolean wraps = settings->edges[axis] == CAROM_EDGE_WRAP;
        table->count[axis] = (int)count;
        table->period = vec_with(table->period, axis, wraps ? size : INFINITY);
        table->per_metre =
            vec_with(table->per_metre, axis,
                     wraps ? (across - fmod(across, count)) / size : lesser(across / size, 1 / side));
    }

    guint cells = (guint)(table->count[CAROM_X] * table->count[CAROM_Y]);
    scratch_resize(&crowd->scratch.cells, cells + 1, sizeof(guint));
    gsize length = crowd->ball_count + LANES;
    table->xs = soft_borrow(crowd, (guint)length, 3 * sizeof(double) + 2 * sizeof(guint));
    table->ys = table->xs + length;
    table->radii = table->ys + length;
    table->balls = (gpointer)(table->radii + length);
    scratch_resize(&crowd->scratch.near, crowd->ball_count + BATCH + LANES, sizeof(guint));
    guint *starts = table->starts = memset(crowd->scratch.cells.data, 0, (cells + 1) * sizeof(guint));
    guint *homes = table->homes = table->balls + length;
    for (guint i = 0; i < crowd->ball_count; i++)
        starts[homes[i] = (guint)cell_of(table, crowd->places[i].position)]++;
    for (guint i = 0, sum = 0; i <= cells; i++)
        starts[i] = sum += starts[i];
    for (guint i = (guint)length; i-- > 0;) {
        guint ball = MIN(i, crowd->count);
        guint entry = i < crowd->ball_count ? --starts[homes[i]] : i;
        table->xs[entry] = crowd->places[ball].position.x;
        table->ys[entry] = crowd->places[ball].position.y;
        table->radii[entry] = crowd->places[ball].radius;
        table->balls[entry] = ball;
    }
}

/* The box lengths that bring something, from this far behind, to its nearest image. */
static CaromVec nearest_image(const Table *table, CaromVec apart)
{
    return vec((2 * apart.x > table->period.x) - (-2 * apart.x > table->period.x),
               (2 * apart.y > table->period.y) - (-2 * apart.y > table->period.y));
}

/* Adds to `found` the balls of these entries that are near, and no larger than `largest`. Four at a time,
 * most runs need no branch. */
G_ALWAYS_INLINE static inline guint sift(const Table *table, Disc own, guint first, guint end, double largest,
                                         guint *found, guint count)
{
    do {
        Four x = own.position.x - *(const UnalignedFour *)&table->xs[first];
        Four y = own.position.y - *(const UnalignedFour *)&table->ys[first];
        Four radii = *(const UnalignedFour *)&table->radii[first];
        if (table->wraps) {
            x = four_lesser(four_size(x), table->period.x - four_size(x));
            y = four_lesser(four_size(y), table->period.y - four_size(y));
        }
        Four reach = radii + (own.radius + table->range);
        FourMasks are_near = (x * x + y * y < reach * reach) & (radii <= largest) &
                             ((FourMasks){0, 1, 2, 3} < (gint64)end - first);
#pragma GCC unroll 4
        for (guint lane = 0; lane < LANES; lane++) {
            found[count] = table->balls[first + lane];
            count -= (guint)are_near[lane];
        }
        first += LANES;
    } while (first < end);
    return count;
}

/* The same for every cell that a rectangle covers. */
WIDE static guint sift_cells(const Table *table, Disc own, CaromVec low, CaromVec high, guint *found)
{
    int firsts[CAROM_AXES];
    int spans[CAROM_AXES];
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        gint64 first = cell_along(table, axis, vec_on(low, axis));
        firsts[axis] = folded(table, axis, first);
        spans[axis] = (int)MIN(cell_along(table, axis, vec_on(high, axis)) - first + 1, table->count[axis]);
    }
    int width = table->count[CAROM_X];
    int end = firsts[CAROM_X] + spans[CAROM_X];
    guint count = 0;
    for (int y = 0; y < spans[CAROM_Y]; y++) {
        const guint *row = &table->starts[(gsize)folded(table, CAROM_Y, firsts[CAROM_Y] + y) * (gsize)width];
        count = sift(table, own, row[firsts[CAROM_X]], row[MIN(end, width)], own.radius, found, count);
        if (end > width)
            count = sift(table, own, row[0], row[end - width], own.radius, found, count);
    }
    return count;
}

/* A small ball looks only at the half of its neighbourhood that comes after it, and only for small ones. */
G_ALWAYS_INLINE static inline guint sift_ahead(const Table *table, guint entry, double largest, guint *found)
{
    Disc own = {{table->xs[entry], table->ys[entry]}, table->radii[entry]};
    guint width = (guint)table->count[CAROM_X];
    guint home = table->homes[table->balls[entry]];
    guint x = home % width;
    const guint *row = &table->starts[home - x];
    const guint *above = home + width < width * (guint)table->count[CAROM_Y] ? row + width : table->starts;
    guint count = sift(table, own, entry + 1, row[MIN(x + 2, width)], largest, found, 0);
    count = sift(table, own, above[MAX(x, 1) - 1], above[MIN(x + 2, width)], largest, found, count);
    if (x == 0)
        count = sift(table, own, above[width - 1], above[width], largest, found, count);
    if (x == width - 1) {
        count = sift(table, own, row[0], row[1], largest, found, count);
        count = sift(table, own, above[0], above[1], largest, found, count);
    }
    return count;
}

static gboolean are_joined(const CaromWorld *world, guint first, guint second)
{
    const SoftCrowd *crowd = crowd_of(world);
    return crowd->has_joints && crowd->balls[first].is_jointed && crowd->balls[second].is_jointed &&
           (crowd->assemblies[first] == crowd->assemblies[second] ||
            carom_model_joins(world->model, first, second));
}

G_ALWAYS_INLINE static inline SoftPair *add_pair(const Table *table, const SoftCrowd *crowd, guint first,
                                                 guint second, SoftPair *pair)
{
    if (crowd->has_joints && are_joined(table->world, first, second))
        return pair;
    CaromVec apart = vec_sub(crowd->balls[first].listed_at, crowd->balls[second].listed_at);
    *pair = (SoftPair){first, {(int)second}};
    if (table->wraps) {
        CaromVec image =
            nearest_image(table, vec_sub(crowd->places[first].position, crowd->places[second].position));
        pair->side = (Side){(int)second, {(gint8)image.x, (gint8)image.y}};
        apart = vec_sub(apart, side_offset(table->world, pair->side));
    }
    pair->is_touching =
        vec_dot(apart, apart) < squared(crowd->places[first].radius + crowd->places[second].radius);
    return pair + 1;
}

/* Partners are gathered for many balls before any is listed, since how many each has cannot be guessed. */
WIDE static void list_balls(const Table *table, guint *found)
{
    SoftCrowd *crowd = crowd_of(table->world);
    guint owners[BATCH + LANES];
    guint count = 0;
    for (guint i = 0; i < crowd->ball_count; i++) {
        Disc own = {{table->xs[i], table->ys[i]}, table->radii[i]};
        guint ball = table->balls[i];
        guint first = count;
        if (own.radius <= crowd->small_radius) {
            count += sift_ahead(table, i, crowd->small_radius, found + first);
        } else {
            CaromVec range = vec(2 * own.radius + table->range, 2 * own.radius + table->range);
            guint end = first + sift_cells(table, own, vec_sub(own.position, range),
                                           vec_add(own.position, range), found + first);
            for (guint k = first; k < end; k++)
                if (found[k] < ball || crowd->places[found[k]].radius < own.radius)
                    found[count++] = found[k];
        }
        guint marked = first;
        do {
            for (guint lane = 0; lane < LANES; lane++)
                owners[marked + lane] = ball;
            marked += LANES;
        } while (marked < MIN(count, BATCH));
        if (count < BATCH && i + 1 < crowd->ball_count)
            continue;
        guint listed = crowd->pairs.len;
        scratch_resize(&crowd->pairs, listed + count, sizeof(SoftPair));
        SoftPair *next = &g_array_index(&crowd->pairs, SoftPair, listed);
        for (guint k = 0; k < count; k++) {
            guint owner = k < first ? owners[k] : ball;
            next = add_pair(table, crowd, MIN(owner, found[k]), MAX(owner, found[k]), next);
        }
        crowd->pairs.len = (guint)(next - (SoftPair *)crowd->pairs.data);
        count = 0;
    }
}

static CaromWall bar_line(const CaromWorld *world, guint bar, CaromVec shift)
{
    const SoftPlace *place = &crowd_of(world)->places[bar];
    const CaromBall *own = carom_model_body(world->model, bar);
    CaromVec axis = vec_polar(1, place->angle);
    CaromVec centre = vec_add(place->position, shift);
    return (CaromWall){vec_step(centre, axis, carom_bar_reach(own, 0)),
                       vec_step(centre, axis, carom_bar_reach(own, 1))};
}

Touch soft_firm_touch(const CaromWorld *world, guint ball, Side side)
{
    const SoftCrowd *crowd = crowd_of(world);
    CaromVec centre = crowd->places[ball].position;
    CaromVec shift = side_offset(world, side);
    CaromVec point = centre;
    if (side.feature != FEATURE_NONE && side.feature != FEATURE_CENTRE) {
        CaromWall line = bar_line(world, ball, vec(0, 0));
        if (side.feature < 0) {
            CaromVec other = side_is_pulley(side)                 ? side_pulley(world, side)->position
                             : side.feature == -FEATURE_FIRST_END ? side_wall(world, side)->from
                                                                  : side_wall(world, side)->to;
            other = vec_add(other, shift);
            point = carom_wall_nearest(&line, other);
            Touch touch = touch_point(vec_sub(point, other));
            touch.offsets[0] = vec_sub(point, centre);
            touch.face = wall_piece_at(&line, other) < PIECE_FROM ? FACE_OWN : FACE_NEITHER;
            return touch;
        }
        point = side.feature == FEATURE_FIRST_END ? line.from : line.to;
    }
    Touch touch;
    if (side_is_ball(side)) {
        CaromWall line = bar_line(world, (guint)side.index, shift);
        CaromVec nearest = carom_wall_nearest(&line, point);
        touch = touch_point(vec_sub(point, nearest));
        touch.face = wall_piece_at(&line, point) < PIECE_FROM ? FACE_OTHER : FACE_NEITHER;
        touch.offsets[1] = vec_sub(nearest, vec_add(crowd->places[side.index].position, shift));
    } else {
        touch = touch_at(world, point, side, vec(0, 0));
    }
    touch.offsets[0] = vec_sub(point, centre);
    return touch;
}

/* A hard contact is looked at a step before it closes, which takes as much margin again. */
static void offer_image(const Table *table, guint ball, Side side)
{
    const CaromWorld *world = table->world;
    SoftCrowd *crowd = crowd_of(world);
    gboolean is_firm =
        side.feature != FEATURE_NONE || side_is_track(side) || crowd->balls[ball].is_rough_block;
    double range = (side_is_ball(side) ? 2 : 1) * (is_firm ? 2 : 1) * crowd->margin;
    double reach = soft_reach(world, ball, side);
    Touch touch = soft_firm_touch(world, ball, side);
    if (touch.distance > reach + range || (side_is_track(side) && touch.distance < reach / 2 - range))
        return;
    scratch_push(is_firm ? &crowd->firm : &crowd->brushes, SoftPair) = (SoftPair){
        ball, side,
        !is_firm && touch_at(world, crowd->balls[ball].listed_at, side, vec(0, 0)).distance < reach};
}

static void offer(const Table *table, guint ball, int index, int feature)
{
    if (index >= 0 && are_joined(table->world, ball, (guint)index))
        return;
    int across = isfinite(table->period.x) && !side_is_box((Side){index});
    int up = isfinite(table->period.y) && !side_is_box((Side){index});
    for (int x = -across; x <= across; x++)
        for (int y = -up; y <= up; y++)
            offer_image(table, ball, (Side){index, {(gint8)x, (gint8)y}, (gint8)feature});
}

/* All of the thing is within `thickness` of the line. */
static void list_thing(const Table *table, int index, CaromWall line, double thickness, guint *found)
{
    const CaromWorld *world = table->world;
    const SoftCrowd *crowd = crowd_of(world);
    double range = thickness + crowd->largest_radius + 4 * crowd->margin;
    guint count = sift_cells(
        table, (Disc){line.from, INFINITY},
        vec(lesser(line.from.x, line.to.x) - range, lesser(line.from.y, line.to.y) - range),
        vec(greater(line.from.x, line.to.x) + range, greater(line.from.y, line.to.y) + range), found);
    for (guint i = 0; i < count; i++)
        offer(table, found[i], index, index >= 0 ? FEATURE_CENTRE : FEATURE_NONE);
    Side side = {index};
    for (guint bar = crowd->ball_count; bar < world->count; bar++) {
        for (int end = FEATURE_FIRST_END; (int)bar != index && end <= FEATURE_SECOND_END; end++) {
            if (!side_is_pulley(side))
                offer(table, bar, index, end);
            if (side_is_wall(side) || (side_is_pulley(side) && end == FEATURE_FIRST_END))
                offer(table, bar, index, -end);
        }
    }
}

static inline void list_box(const Table *table, CaromAxis axis)
{
    const CaromWorld *world = table->world;
    SoftCrowd *crowd = crowd_of(world);
    double size = vec_on(world_settings(world)->size, axis);
    for (int far = 0; far < 2; far++) {
        int index = side_of_box(axis, far).index;
        for (guint i = 0; i < crowd->ball_count; i++) {
            double place = vec_on(crowd->places[i].position, axis);
            if ((far ? size - place : place) >=
                crowd->places[i].radius + (crowd->balls[i].is_rough_block ? 2 : 1) * crowd->margin)
                continue;
            Side side = {index};
            gboolean is_firm = crowd->balls[i].is_rough_block != 0;
            scratch_push(is_firm ? &crowd->firm : &crowd->brushes, SoftPair) =
                (SoftPair){i, side,
                           !is_firm && soft_box_distance(world, crowd->balls[i].listed_at, side) <
                                           crowd->places[i].radius};
        }
        for (guint bar = crowd->ball_count; bar < world->count; bar++)
            for (int end = FEATURE_FIRST_END; end <= FEATURE_SECOND_END; end++)
                offer(table, bar, index, end);
    }
}

static void list_fixtures(const Table *table, guint *found)
{
    const CaromWorld *world = table->world;
    const CaromModel *model = world->model;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (model->settings.edges[axis] == CAROM_EDGE_WALLS)
            list_box(table, axis);
    for (guint i = 0; i < model->walls->len; i++)
        list_thing(table, side_of_fixture(FIXTURE_WALL, i), *carom_model_wall(model, i), 0, found);
    for (guint i = 0; i < model->pulleys->len; i++) {
        const CaromPulley *pulley = carom_model_pulley(model, i);
        list_thing(table, side_of_fixture(FIXTURE_PULLEY, i), (CaromWall){pulley->position, pulley->position},
                   pulley->radius, found);
    }
    for (guint i = 0; i < model->track_pieces->len; i++) {
        const CaromTrackPiece *piece = carom_model_track_piece(model, i);
        list_thing(table, side_of_fixture(FIXTURE_TRACK_PIECE, i),
                   (CaromWall){piece->ends[0], piece->ends[1]}, piece->radius * (1 - cos(piece->turn / 2)),
                   found);
    }
    for (guint i = model->balls->len; i < world->count; i++)
        list_thing(table, (int)i, bar_line(world, i, vec(0, 0)), crowd_of(world)->places[i].radius, found);
}

/* A ball that wraps from the floor to the ceiling has been lifted from outside. */
static void wrap_bodies(CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    const CaromSettings *settings = world_settings(world);
    for (guint i = 0; i < world->count; i++) {
        CaromVec laps = carom_settings_wrap(settings, &crowd->places[i].position);
        crowd->balls[i].laps[CAROM_X] += (gint32)laps.x;
        crowd->balls[i].laps[CAROM_Y] += (gint32)laps.y;
        world->books[BOOK_WORK] -= crowd->balls[i].mass * settings->gravity * laps.y * settings->size.y;
    }
}

/* No mode is faster than the fastest ball would be with each of its springs doubled (Gershgorin). They lie
 * all round it, so little more than half of them act along any one line. */
static double crowded_step(const CaromWorld *world, guint *springs)
{
    const SoftCrowd *crowd = crowd_of(world);
    memset(springs, 0, crowd->ball_count * sizeof *springs);
    for (guint i = 0; i < crowd->pairs.len; i++) {
        const SoftPair *pair = &g_array_index(&crowd->pairs, SoftPair, i);
        springs[pair->ball]++;
        springs[pair->side.index]++;
    }
    double most = 0;
    for (guint i = 0; i < crowd->ball_count; i++)
        most = greater(most, (springs[i] / 2.0 + 1.5) *
                                 greater(crowd->bodies[i].inverse_mass.x, crowd->bodies[i].inverse_mass.y));
    return CROWDED_PHASE / sqrt(2 * most * world_settings(world)->contact_stiffness);
}

/* The pairs go as the square of the distance within which they are listed. */
static double next_margin(const SoftCrowd *crowd)
{
    double radius = crowd->mean_radius;
    double travel = crowd->top_speed * crowd->step;
    double room = sqrt(PAIRS_PER_BALL * crowd->ball_count / (crowd->pairs.len + 1));
    double most = crowd->margin > 0 ? (radius + crowd->margin) * room - radius : 0;
    most = clamped(greater(most, travel), PACKED_MARGIN * radius, SOFT_WIDEST_MARGIN * radius);
    return clamped(STEPS_LISTED * travel, LEAST_MARGIN * radius, most);
}

void soft_list_pairs(CaromWorld *world, double drift)
{
    SoftCrowd *crowd = crowd_of(world);
    crowd->margin = next_margin(crowd);
    crowd->pairs.len = crowd->brushes.len = crowd->firm.len = crowd->scratch.firsts.len = 0;
    crowd->bar_travel = 0;
    if (world->wraps)
        wrap_bodies(world);
    /* Meanwhile this is where each was at the last node, which tells whether a pair was touching. */
    for (guint i = 0; i < crowd->count; i++)
        crowd->balls[i].listed_at = vec_step(crowd->places[i].position, crowd->bodies[i].velocity, -drift);
    Table table = {world, .wraps = world->wraps, .range = 2 * crowd->margin};
    lay_table(&table);
    guint *found = crowd->scratch.near.data;
    list_balls(&table, found);
    list_fixtures(&table, found);
    for (guint i = 0; i < crowd->count; i++)
        crowd->balls[i].listed_at = crowd->places[i].position;
    crowd->crowded_step = crowded_step(world, found);
    world->effort += crowd->count + crowd->pairs.len / 2;
}
