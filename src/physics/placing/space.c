#include "physics/placing/space.h"

#include "physics/maths/grid.h"
#include "physics/model/track.h"
#include "physics/placing/linkage.h"

#include <float.h>

enum { SCATTER_TRIES = 400, SLIDE_STEPS = 4000, SLIDE_TRIES = 8 };

/* Separation gives up after this many rounds, this many looks at a ball, or this many at a pair. */
enum { MOST_ROUNDS = 2000, MOST_LOOKS = 1000000, MOST_PAIRS = 20000000 };

/* Walls are filed in pieces, since the square around a long one would take in most of the box. */
enum { PIECES_ACROSS_BOX = 128 };

struct CaromSpace {
    CaromModel *model;
    Grid *grid;
    GArray *found;
    Grid *pieces;
    GArray *piece_walls; /* guint, by piece */
    guint64 pairs;       /* compared so far */
};

static guint count_pieces(const CaromWall *wall, double piece_length)
{
    return (guint)clamped(ceil(vec_distance(wall->from, wall->to) / piece_length), 1, PIECES_ACROSS_BOX);
}

static void file_walls(CaromSpace *space)
{
    const CaromModel *model = space->model;
    double piece_length = vec_bound(model->settings.size) / PIECES_ACROSS_BOX;
    guint total = 0;
    for (guint i = 0; i < model->walls->len; i++)
        total += count_pieces(carom_model_wall(model, i), piece_length);
    space->pieces = grid_new(total, piece_length / 2);
    space->piece_walls = g_array_sized_new(FALSE, FALSE, sizeof(guint), total);
    for (guint i = 0; i < model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(model, i);
        guint count = count_pieces(wall, piece_length);
        CaromVec step = vec_scale(vec_sub(wall->to, wall->from), 1.0 / count);
        for (guint k = 0; k < count; k++) {
            grid_put(space->pieces, space->piece_walls->len,
                     (Square){vec_step(wall->from, step, k + 0.5), vec_length(step) / 2});
            g_array_append_val(space->piece_walls, i);
        }
    }
}

CaromSpace *carom_space_new(CaromModel *model, guint capacity, double least_radius)
{
    for (guint i = 0; i < model->balls->len; i++)
        least_radius = lesser(least_radius, carom_model_ball(model, i)->radius);
    CaromSpace *space = g_new(CaromSpace, 1);
    *space = (CaromSpace){model, grid_new(MAX(capacity, model->balls->len), least_radius),
                          g_array_new(FALSE, FALSE, sizeof(guint))};
    file_walls(space);
    return space;
}

CaromSpace *carom_space_new_filled(CaromModel *model, guint capacity, double least_radius)
{
    CaromSpace *space = carom_space_new(model, capacity, least_radius);
    for (guint i = 0; i < model->balls->len; i++)
        carom_space_enter(space, i);
    return space;
}

void carom_space_free(CaromSpace *space)
{
    grid_free(space->grid);
    g_array_unref(space->found);
    grid_free(space->pieces);
    g_array_unref(space->piece_walls);
    g_free(space);
}

void carom_space_enter(CaromSpace *space, guint index)
{
    CaromBall *ball = carom_model_ball(space->model, index);
    ball->laps = vec_add(ball->laps, carom_settings_wrap(&space->model->settings, &ball->position));
    grid_put(space->grid, index, (Square){ball->position, ball->radius});
}

void carom_space_add(CaromSpace *space, const CaromBall *ball)
{
    g_array_append_vals(space->model->balls, ball, 1);
    carom_space_enter(space, space->model->balls->len - 1);
}

typedef struct {
    const CaromBall *ball;
    double give; /* share of the smaller radius that may overlap */
    double depth;
    CaromClash clash;
} Probe;

static void probe_depth(Probe *probe, CaromClashKind kind, guint other, CaromVec normal, double depth,
                        double radius)
{
    double rounding = 4 * DBL_EPSILON * vec_bound(probe->ball->position);
    depth -= probe->give * radius;
    if (depth > CAROM_OVERLAP_TOLERANCE * radius + rounding && depth > probe->depth) {
        probe->depth = depth;
        probe->clash = (CaromClash){kind, other, vec_scale(normal, depth)};
    }
}

static void probe_point(Probe *probe, CaromClashKind kind, guint other, CaromVec apart, double other_radius)
{
    double radius = probe->ball->radius;
    double distance = vec_length(apart);
    /* Balls on one spot leave it in different directions. */
    CaromVec normal = distance > 0 ? vec_scale(apart, 1 / distance) : vec_polar(1, probe->ball->serial + 1);
    probe_depth(probe, kind, other, normal, radius + other_radius - distance,
                kind == CAROM_CLASH_BALL ? lesser(radius, other_radius) : radius);
}

static void probe_wall(Probe *probe, const CaromModel *model, guint index, CaromVec position)
{
    probe_point(probe, CAROM_CLASH_WALL, index,
                vec_sub(position, carom_wall_nearest(carom_model_wall(model, index), position)), 0);
}

static void probe_pulleys(Probe *probe, const CaromModel *model, CaromVec position)
{
    for (guint i = 0; i < model->pulleys->len; i++) {
        const CaromPulley *pulley = carom_model_pulley(model, i);
        probe_point(probe, CAROM_CLASH_PULLEY, i, vec_sub(position, pulley->position), pulley->radius);
    }
}

/* A ball that lies on one part of a track may overlap another, and one behind a part is clear of it. */
static void probe_tracks(Probe *probe, const CaromModel *model, CaromVec position)
{
    double radius = probe->ball->radius;
    for (guint i = 0; i < model->tracks->len; i++) {
        const CaromTrack *track = carom_model_track(model, i);
        CaromTrackView highest = {.height = 0};
        for (guint k = track->first_piece; k < track->first_piece + track->piece_count; k++) {
            const CaromTrackPiece *piece = carom_model_track_piece(model, k);
            CaromTrackView view = carom_track_view(piece, position);
            if (view.height > highest.height && view.height < (1 + CAROM_OVERLAP_TOLERANCE) * radius &&
                carom_track_is_beside(piece, position, 0))
                highest = view;
        }
        if (highest.height > 0)
            probe_depth(probe, CAROM_CLASH_TRACK, i, highest.normal,
                        radius - highest.height + probe->give * radius, radius);
    }
}

/* Bodies that are joined may overlap. */
static gboolean is_joined(const CaromModel *model, const CaromBall *ball, guint other)
{
    for (guint i = 0;
         model->joints->len + model->explosions->len + model->sticks->len > 0 && i < model->balls->len; i++)
        if (carom_model_ball(model, i)->serial == ball->serial)
            return carom_model_joins(model, i, other);
    return FALSE;
}

static void probe_bars(Probe *probe, const CaromModel *model, CaromVec position)
{
    for (guint i = model->balls->len; i < carom_model_body_count(model); i++) {
        const CaromBall *bar = carom_model_body(model, i);
        CaromWall line = carom_bar_line(bar);
        CaromVec apart = vec_sub(position, carom_wall_nearest(&line, position));
        if (vec_length(apart) < probe->ball->radius + bar->radius && !is_joined(model, probe->ball, i))
            probe_point(probe, CAROM_CLASH_BAR, i - model->balls->len, apart,
                        bar->radius + probe->give * probe->ball->radius);
    }
}

static void probe_box(Probe *probe, const CaromSettings *settings)
{
    double radius = probe->ball->radius;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (settings->edges[axis] != CAROM_EDGE_WALLS)
            continue;
        double place = vec_on(probe->ball->position, axis);
        probe_depth(probe, CAROM_CLASH_BOX, 0, vec_along(axis, 1), radius - place, radius);
        probe_depth(probe, CAROM_CLASH_BOX, 0, vec_along(axis, -1),
                    place + radius - vec_on(settings->size, axis), radius);
    }
}

CaromClash carom_space_clash(CaromSpace *space, const CaromBall *ball, gboolean squashing)
{
    const CaromModel *model = space->model;
    const CaromSettings *settings = &model->settings;
    Probe probe = {.ball = ball, .give = squashing ? carom_settings_give(settings, 1) : 0};
    probe_box(&probe, settings);
    if (probe.clash.kind == CAROM_CLASH_BOX)
        return probe.clash;

    CaromVec centre = ball->position;
    carom_settings_wrap(settings, &centre);
    CaromImages images =
        carom_settings_images(settings, centre, ball->radius + grid_largest_half(space->grid));
    for (int x = images.first[CAROM_X]; x <= images.last[CAROM_X]; x++) {
        for (int y = images.first[CAROM_Y]; y <= images.last[CAROM_Y]; y++) {
            CaromVec position = vec_sub(centre, vec_times(vec(x, y), settings->size));
            grid_find(space->pieces, (Square){position, ball->radius}, space->found);
            for (guint i = 0; i < space->found->len; i++) {
                guint piece = g_array_index(space->found, guint, i);
                probe_wall(&probe, model, g_array_index(space->piece_walls, guint, piece), position);
            }
            probe_pulleys(&probe, model, position);
            probe_tracks(&probe, model, position);
            probe_bars(&probe, model, position);
            grid_find(space->grid, (Square){position, ball->radius}, space->found);
            space->pairs += space->found->len;
            for (guint i = 0; i < space->found->len; i++) {
                guint index = g_array_index(space->found, guint, i);
                const CaromBall *other = carom_model_ball(model, index);
                if (other->serial != ball->serial &&
                    vec_distance(position, other->position) < ball->radius + other->radius &&
                    !is_joined(model, ball, index))
                    probe_point(&probe, CAROM_CLASH_BALL, index, vec_sub(position, other->position),
                                other->radius);
            }
        }
    }
    return probe.clash;
}

gboolean carom_space_scatter(CaromSpace *space, CaromBall *ball, GRand *rand)
{
    const CaromSettings *settings = &space->model->settings;
    CaromBall trial = *ball;
    trial.laps = vec(0, 0);
    for (int i = 0; i < SCATTER_TRIES; i++) {
        for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
            double margin = settings->edges[axis] == CAROM_EDGE_WRAP ? 0 : ball->radius;
            double place = margin + g_rand_double(rand) * (vec_on(settings->size, axis) - 2 * margin);
            if (vec_on(carom_ball_freedom(ball), axis) != 0)
                trial.position = vec_with(trial.position, axis, place);
        }
        if (carom_space_clash(space, &trial, FALSE).kind == CAROM_CLASH_NONE) {
            *ball = trial;
            return TRUE;
        }
    }
    return FALSE;
}

CaromVec carom_ball_exit(const CaromBall *ball, CaromVec exit)
{
    CaromVec along = vec_times(exit, carom_ball_freedom(ball));
    double share = vec_dot(along, exit) / vec_dot(exit, exit);
    return share > 0.01 ? vec_scale(along, 1 / share) : exit;
}

/* Two balls each give way by half, and a little more, so that the overlap ends in a finite number of rounds.
 */
static gboolean ease_apart(CaromSpace *space)
{
    gboolean moved = FALSE;
    for (guint i = 0; i < space->model->balls->len; i++) {
        if (space->pairs > MOST_PAIRS)
            return TRUE;
        CaromBall *ball = carom_model_ball(space->model, i);
        CaromClash clash = carom_space_clash(space, ball, TRUE);
        if (clash.kind == CAROM_CLASH_NONE)
            continue;
        moved = TRUE;
        CaromVec exit = clash.exit;
        if (clash.kind == CAROM_CLASH_BALL) {
            CaromBall *other = carom_model_ball(space->model, clash.other);
            exit = vec_scale(exit, 0.5 + 0.005 * lesser(ball->radius, other->radius) / vec_length(exit));
            other->position = vec_sub(other->position, carom_ball_exit(other, exit));
            carom_space_enter(space, clash.other);
        }
        ball->position = vec_add(ball->position, carom_ball_exit(ball, exit));
        carom_space_enter(space, i);
    }
    return moved;
}

gboolean carom_model_separate(CaromModel *model)
{
    guint count = model->balls->len;
    g_autoptr(GRand) rand = g_rand_new_with_seed(count);
    g_autoptr(CaromSpace) space = carom_space_new(model, count, INFINITY);
    gboolean has_joints = carom_model_has_joints(model);
    /* Balls that overlap deeply go somewhere else altogether, which is quicker than easing a crowd apart. */
    for (guint i = 0; i < count; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        if (space->pairs > MOST_PAIRS)
            return FALSE;
        if (!has_joints && vec_length(carom_space_clash(space, ball, FALSE).exit) > 1.9 * ball->radius)
            carom_space_scatter(space, ball, rand);
        carom_space_enter(space, i);
    }
    for (guint round = 0; round < MOST_ROUNDS && round * count < MOST_LOOKS; round++) {
        if (!ease_apart(space))
            return TRUE;
        if (!carom_model_close_joints(model, 0))
            return FALSE;
        for (guint i = 0; has_joints && i < count; i++)
            carom_space_enter(space, i);
    }
    return FALSE;
}

gboolean carom_settings_fit(const CaromSettings *settings, double radius)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (settings->edges[axis] != CAROM_EDGE_OPEN && 2 * radius > vec_on(settings->size, axis))
            return FALSE;
    return TRUE;
}

/* The nearest place at which a disc is wholly in the box, or its centre is where edges wrap. */
static CaromVec confine(const CaromSettings *settings, CaromVec position, double radius)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double margin = settings->edges[axis] == CAROM_EDGE_WRAP ? 0 : radius;
        double farthest = nextafter(vec_on(settings->size, axis) - margin, 0);
        position = vec_with(position, axis, clamped(vec_on(position, axis), margin, farthest));
    }
    return position;
}

CaromVec carom_model_slide(const CaromModel *model, CaromVec from, CaromVec to, double radius,
                           CaromVec freedom)
{
    to = vec_add(from, vec_times(vec_sub(confine(&model->settings, to, radius), from), freedom));
    if (model->walls->len == 0 && model->pulleys->len == 0)
        return to;

    /* Strides of half a radius cannot carry the centre across a wall. */
    CaromBall disc = {.position = from, .radius = radius};
    for (int i = 0; i < SLIDE_STEPS; i++) {
        CaromVec last = disc.position;
        disc.position = vec_add(last, vec_limit(vec_sub(to, last), radius / 2));
        Probe probe = {.depth = INFINITY};
        for (int k = 0; k < SLIDE_TRIES && probe.depth > 0; k++) {
            probe = (Probe){.ball = &disc};
            probe_box(&probe, &model->settings);
            probe_pulleys(&probe, model, disc.position);
            for (guint wall = 0; wall < model->walls->len; wall++)
                probe_wall(&probe, model, wall, disc.position);
            disc.position = vec_add(disc.position, vec_times(probe.clash.exit, freedom));
        }
        if (probe.depth > 0 || vec_distance(disc.position, to) >= vec_distance(last, to))
            return last;
    }
    return disc.position;
}
