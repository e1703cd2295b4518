/* Where a thing lands when it is put down near a place. */
#include "scene/edit/edit-private.h"

#include "physics/space.h"

enum { MOST_TRACKS = 16, MOST_DIAMETERS = 40 };

/* Where a ball's centre is while it touches something: a circle, or a piece of a line if `radius` is 0. */
typedef struct {
    CaromWall line; /* `from` is a circle's centre */
    double radius;
    double distance; /* from the place that was asked for */
} Track;

/* The best first. A row of balls must be straight, so level with a ball beats elsewhere on it. */
typedef enum { RANK_TWO_CONTACTS, RANK_LEVEL, RANK_ONE_CONTACT, RANK_ASKED, RANK_PUSHED, RANK_NONE } Rank;

typedef struct {
    CaromSpace *space;
    CaromBall ball; /* where it was asked to be */
    double reach;
    Rank rank;
    CaromVec best;
} Search;

/* Drops the last digits, which are only rounding, so that 0.1 + 0.2 is saved as 0.3. */
double snap_tidy(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.14g", value), NULL);
}

CaromVec snap_tidy_vector(CaromVec value)
{
    double noise = 1e-14 * vec_bound(value);
    return vec(fabs(value.x) < noise ? 0 : snap_tidy(value.x),
               fabs(value.y) < noise ? 0 : snap_tidy(value.y));
}

CaromVec snap_to_grid(CaromVec place, double grid)
{
    return snap_tidy_vector(grid > 0 ? vec(round(place.x / grid) * grid, round(place.y / grid) * grid)
                                     : place);
}

CaromVec snap_point(const CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    const CaromModel *model = edit->scene->model;
    CaromVec best = snap_to_grid(place, snap.grid);
    for (guint i = 0; i < 2 * model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(model, i / 2);
        CaromVec end = i % 2 == 0 ? wall->from : wall->to;
        if (vec_distance(end, place) < snap.reach &&
            !carom_thing_equal(edit->thing, (CaromThing){CAROM_THING_WALL, i / 2})) {
            snap.reach = vec_distance(end, place);
            best = end;
        }
    }
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (model->settings.edges[axis] != CAROM_EDGE_OPEN)
            best = vec_with(best, axis, clamped(vec_on(best, axis), 0, vec_on(model->settings.size, axis)));
    return best;
}

static CaromVec nearest_on(const Track *track, CaromVec place)
{
    if (track->radius == 0)
        return carom_wall_nearest(&track->line, place);
    CaromVec way = vec_sub(place, track->line.from);
    return vec_add(track->line.from, vec_polar(track->radius, atan2(way.y, way.x)));
}

static void add_track(GArray *tracks, const CaromBall *ball, CaromVec from, CaromVec to, double radius)
{
    Track track = {{from, to}, radius};
    track.distance = vec_distance(nearest_on(&track, ball->position), ball->position);
    g_array_append_val(tracks, track);
}

static int compare_tracks(gconstpointer a, gconstpointer b)
{
    double difference = ((const Track *)a)->distance - ((const Track *)b)->distance;
    return (difference > 0) - (difference < 0);
}

static void add_box_tracks(GArray *tracks, const CaromSettings *settings, const CaromBall *ball)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        const double places[] = {ball->radius, vec_on(settings->size, axis) - ball->radius};
        gboolean is_endless = settings->edges[axis == CAROM_X ? CAROM_Y : CAROM_X] == CAROM_EDGE_OPEN;
        CaromVec from = is_endless ? vec_sub(ball->position, settings->size) : vec(0, 0);
        CaromVec to = is_endless ? vec_add(ball->position, settings->size) : settings->size;
        for (int side = 0; side < 2 && settings->edges[axis] == CAROM_EDGE_WALLS; side++)
            add_track(tracks, ball, vec_with(from, axis, places[side]), vec_with(to, axis, places[side]), 0);
    }
}

/* The nearest first. */
static GArray *find_tracks(const CaromModel *model, const CaromBall *ball)
{
    GArray *tracks = g_array_new(FALSE, FALSE, sizeof(Track));
    add_box_tracks(tracks, &model->settings, ball);
    for (guint i = 0; i < model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(model, i);
        CaromVec along = vec_sub(wall->to, wall->from);
        CaromVec lift = vec_scale(vec_perp(along), ball->radius / vec_length(along));
        add_track(tracks, ball, vec_add(wall->from, lift), vec_add(wall->to, lift), 0);
        add_track(tracks, ball, vec_sub(wall->from, lift), vec_sub(wall->to, lift), 0);
        add_track(tracks, ball, wall->from, wall->from, ball->radius);
        add_track(tracks, ball, wall->to, wall->to, ball->radius);
    }
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *other = carom_model_ball(model, i);
        if (other->serial != ball->serial)
            add_track(tracks, ball, other->position, other->position, ball->radius + other->radius);
    }
    g_array_sort(tracks, compare_tracks);
    return g_array_set_size(tracks, MIN(tracks->len, MOST_TRACKS));
}

static gboolean is_free(const Search *search, CaromVec place)
{
    CaromBall trial = search->ball;
    trial.position = place;
    return carom_space_clash(search->space, &trial, FALSE).kind == CAROM_CLASH_NONE;
}

static void consider(Search *search, CaromVec place, Rank rank)
{
    CaromVec asked = search->ball.position;
    double distance = vec_distance(place, asked);
    if (rank != RANK_ASKED && distance > search->reach)
        rank = RANK_PUSHED;
    gboolean is_better =
        rank < search->rank || (rank == search->rank && distance < vec_distance(search->best, asked));
    if (isfinite(distance) && is_better && is_free(search, place)) {
        search->rank = rank;
        search->best = snap_tidy_vector(place);
    }
}

/*
 * `a` is a line if either is. A line that passes d from a circle's centre crosses it √(r² − d²) to each side
 * of its nearest point, and two circles cross on their common chord.
 */
static void consider_crossings(Search *search, const Track *a, const Track *b)
{
    CaromVec start = a->line.from;
    CaromVec along = vec_sub(a->line.to, start);
    CaromVec between = vec_sub(b->line.from, start);
    CaromVec places[2];
    if (b->radius == 0) {
        CaromVec other = vec_sub(b->line.to, b->line.from);
        places[0] = places[1] = vec_step(start, along, vec_cross(between, other) / vec_cross(along, other));
    } else {
        CaromVec foot = vec_step(start, along, vec_dot(between, along) / vec_dot(along, along));
        if (a->radius > 0) {
            double share = 0.5 + (squared(a->radius) - squared(b->radius)) / (2 * vec_dot(between, between));
            foot = vec_step(start, between, share);
            along = vec_perp(between);
        }
        double half =
            sqrt(squared(b->radius) - squared(vec_distance(foot, b->line.from))) / vec_length(along);
        places[0] = vec_step(foot, along, half);
        places[1] = vec_step(foot, along, -half);
    }
    double slack = CAROM_OVERLAP_TOLERANCE * search->ball.radius;
    for (int i = 0; i < 2; i++)
        if (vec_distance(nearest_on(a, places[i]), places[i]) < slack &&
            vec_distance(nearest_on(b, places[i]), places[i]) < slack)
            consider(search, places[i], RANK_TWO_CONTACTS);
}

static void consider_track(Search *search, const Track *track, double grid)
{
    CaromVec asked = search->ball.position;
    CaromVec nearest = nearest_on(track, asked);
    /* How far the pointer has sunk into something does not count against a place on its surface. */
    Search sunk = *search;
    if (!is_free(search, asked) && track->distance <= search->ball.radius)
        sunk.reach = hypot(search->reach, track->distance);
    for (int quarter = 0; track->radius > 0 && search->reach > 0 && quarter < 4; quarter++)
        consider(
            &sunk,
            vec_add(track->line.from, vec_along(quarter % 2, quarter < 2 ? track->radius : -track->radius)),
            RANK_LEVEL);
    CaromVec on_grid = nearest_on(track, snap_to_grid(nearest, grid));
    if (track->radius == 0 && is_free(search, on_grid)) {
        nearest = on_grid;
        sunk.reach += track->distance <= sunk.reach ? grid : 0;
    }
    consider(&sunk, nearest, RANK_ONE_CONTACT);
    search->rank = sunk.rank;
    search->best = sunk.best;
}

/* The crowd is scattered afresh round whatever else there is. */
static CaromModel *without_crowd(const CaromEdit *edit)
{
    CaromModel *model = carom_model_copy(edit->scene->model);
    carom_model_truncate_balls(model, carom_draft_count(edit->draft, CAROM_THING_BALL));
    return model;
}

gboolean snap_ball(const CaromEdit *edit, CaromBall *ball, CaromSnap snap)
{
    g_autoptr(CaromModel) model = without_crowd(edit);
    carom_settings_wrap(&model->settings, &ball->position);
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, ball->radius);
    g_autoptr(GArray) tracks = find_tracks(model, ball);
    Search search = {space, *ball, snap.reach, RANK_NONE};
    consider(&search, snap_to_grid(ball->position, snap.grid), RANK_ASKED);
    for (guint i = 0; i < tracks->len; i++) {
        const Track *a = &g_array_index(tracks, Track, i);
        consider_track(&search, a, snap.grid);
        for (guint k = 0; k < i; k++) {
            const Track *b = &g_array_index(tracks, Track, k);
            consider_crossings(&search, a->radius == 0 ? a : b, a->radius == 0 ? b : a);
        }
    }
    ball->position = search.best;
    return search.rank != RANK_NONE;
}

gboolean snap_is_touching(const CaromEdit *edit, const CaromBall *ball)
{
    g_autoptr(CaromModel) model = without_crowd(edit);
    g_autoptr(GArray) tracks = find_tracks(model, ball);
    return tracks->len > 0 &&
           g_array_index(tracks, Track, 0).distance < CAROM_OVERLAP_TOLERANCE * ball->radius;
}

gboolean snap_beside(const CaromEdit *edit, CaromBall *ball)
{
    static const CaromVec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    g_autoptr(CaromModel) model = without_crowd(edit);
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, ball->radius);
    CaromBall trial = *ball;
    for (gsize way = 0; way < G_N_ELEMENTS(ways); way++) {
        for (int i = 0; i < MOST_DIAMETERS; i++) {
            trial.position = snap_tidy_vector(vec_step(ball->position, ways[way], 2 * i * ball->radius));
            if (carom_space_clash(space, &trial, FALSE).kind == CAROM_CLASH_NONE) {
                *ball = trial;
                return TRUE;
            }
        }
    }
    return FALSE;
}
