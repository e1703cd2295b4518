#include "scene/edit/snap.h"

#include "physics/model/track.h"
#include "physics/placing/space.h"
#include "scene/edit/align.h"

#define WIDEST_STEP 24.0 /* pixels */

enum { MOST_LOCI = 16, MOST_DIAMETERS = 40 };

/* Where a ball's centre is while it touches something: a circle, or a piece of a line if `radius` is 0. */
typedef struct {
    CaromWall line; /* `from` is a circle's centre */
    double radius;
    const CaromTrackPiece *arc; /* beside which alone the circle counts; or NULL */
    double distance;            /* from the place that was asked for */
} Locus;

/* The best first. A row of balls must be straight, so level with a ball beats elsewhere on it. */
typedef enum { RANK_TWO_CONTACTS, RANK_LEVEL, RANK_ONE_CONTACT, RANK_ASKED, RANK_PUSHED, RANK_NONE } Rank;

typedef struct {
    CaromSpace *space;
    CaromBall ball; /* where it was asked to be */
    double reach;
    Rank rank;
    CaromVec best;
} Search;

CaromVec snap_tidy_vector(CaromVec value)
{
    double noise = 1e-14 * vec_bound(value);
    return vec(fabs(value.x) < noise ? 0 : carom_number_tidy(value.x),
               fabs(value.y) < noise ? 0 : carom_number_tidy(value.y));
}

double snap_step(double scale)
{
    return carom_number_round_down(WIDEST_STEP / scale);
}

double snap_length(const CaromEdit *edit, double share)
{
    CaromVec size = edit->scene->model->settings.size;
    return carom_number_tidy(carom_number_round_down(share * lesser(size.x, size.y)));
}

CaromVec snap_to_grid(CaromVec place, double grid)
{
    return snap_tidy_vector(grid > 0 ? vec(round(place.x / grid) * grid, round(place.y / grid) * grid)
                                     : place);
}

/* Takes `best` on to the nearest of the box's sides and the other walls that is within reach of `place`. */
static CaromVec onto_surface(const CaromEdit *edit, CaromVec place, CaromVec best, double reach)
{
    const CaromModel *model = edit->scene->model;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double size = vec_on(model->settings.size, axis);
        double side = vec_on(place, axis) < size / 2 ? 0 : size;
        if (model->settings.edges[axis] == CAROM_EDGE_WALLS && fabs(vec_on(place, axis) - side) < reach)
            best = vec_with(best, axis, side);
    }
    CaromVec asked = best;
    for (guint i = 0; i < model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(model, i);
        double distance = vec_distance(carom_wall_nearest(wall, place), place);
        if (distance < reach && !carom_thing_equal(edit->thing, (CaromThing){CAROM_KIND_WALL, i})) {
            reach = distance;
            best = snap_tidy_vector(carom_wall_nearest(wall, asked));
        }
    }
    return best;
}

/* `best` is where it goes if nothing is within reach. A wall's end beats a surface. */
static CaromVec settle_point(const CaromEdit *edit, CaromVec place, CaromVec best, CaromSnap snap)
{
    const CaromModel *model = edit->scene->model;
    best = onto_surface(edit, place, best, snap.reach);
    for (guint i = 0; i < 2 * model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(model, i / 2);
        CaromVec end = i % 2 == 0 ? wall->from : wall->to;
        if (vec_distance(end, place) < snap.reach &&
            !carom_thing_equal(edit->thing, (CaromThing){CAROM_KIND_WALL, i / 2})) {
            snap.reach = vec_distance(end, place);
            best = end;
        }
    }
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (model->settings.edges[axis] != CAROM_EDGE_OPEN)
            best = vec_with(best, axis, clamped(vec_on(best, axis), 0, vec_on(model->settings.size, axis)));
    return best;
}

CaromVec snap_point(const CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    return settle_point(edit, place, snap_to_grid(place, snap.grid), snap);
}

/* Keys move a thing with no grid, and are left to go where they say. */
static double lining_reach(CaromSnap snap)
{
    return snap.grid > 0 ? snap.reach : 0;
}

static CaromVec lined_up(const CaromEdit *edit, CaromKindId partner, CaromVec place, CaromSnap snap)
{
    return snap_tidy_vector(
        align_point(edit, partner, place, snap_to_grid(place, snap.grid), lining_reach(snap)));
}

CaromVec snap_hook(const CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    return settle_point(edit, place, lined_up(edit, CAROM_KIND_BALL, place, snap), snap);
}

/* A ray that ends by a surface goes on to it. Otherwise its length is round. */
CaromVec snap_hook_from(const CaromEdit *edit, CaromVec load, CaromVec place, CaromSnap snap)
{
    CaromVec plain = snap_hook(edit, place, snap);
    CaromVec ray;
    if (!align_ray(vec_sub(place, load), lining_reach(snap), &ray))
        return plain;
    double length = round(vec_dot(vec_sub(place, load), ray) / snap.grid) * snap.grid;
    CaromVec lift = vec_sub(settle_point(edit, place, place, snap), place);
    if (vec_length(lift) > 0)
        length = vec_dot(vec_sub(vec_add(place, lift), load), lift) / vec_dot(ray, lift);
    CaromVec best = snap_tidy_vector(vec_step(load, ray, length));
    gboolean is_near = vec_distance(best, place) < 2 * snap.reach + snap.grid;
    return is_near && length > 0 ? settle_point(edit, best, best, (CaromSnap){0}) : plain;
}

CaromVec snap_pulley(const CaromEdit *edit, CaromVec place, double radius, CaromSnap snap)
{
    CaromVec seat;
    if (snap.grid > 0 &&
        align_at_edge(edit, place, radius, snap_length(edit, SNAP_FINE_SHARE), snap.reach, &seat))
        return snap_tidy_vector(seat);
    CaromVec best = align_pulley(edit, place, radius, snap_to_grid(place, snap.grid), lining_reach(snap));
    return snap_point(edit, best, (CaromSnap){0});
}

/* Where the edit's ball would hang at rest from its only spring, which mg/k stretches. FALSE if it has
 * another tie, or if that place would tell what a lesson hides. */
static gboolean find_balance(const CaromEdit *edit, const CaromBall *ball, CaromVec *balance)
{
    const CaromModel *model = edit->scene->model;
    const CaromSpring *spring = NULL;
    guint ties = 0;
    for (CaromTieKind kind = 0; kind < CAROM_TIE_KINDS; kind++) {
        guint per_tie = carom_tie_end_count(kind);
        for (guint i = 0; i < per_tie * carom_model_ties(model, kind)->len; i++) {
            const void *tie = carom_model_tie(model, kind, i / per_tie);
            if (carom_thing_equal(carom_thing_of_end(carom_tie_ends(tie)[i % per_tie]), edit->thing)) {
                spring = kind == CAROM_TIE_SPRING ? tie : NULL;
                ties++;
            }
        }
    }
    double gravity = model->settings.gravity;
    if (ties != 1 || !spring || spring->kind == CAROM_SPRING_BUFFER || gravity == 0 ||
        carom_secrets_exist(&edit->scene->secrets))
        return FALSE;
    CaromEnd hook = spring->ends[spring->ends[0].is_anchor ? 0 : 1];
    double drop = copysign(spring->rest_length, gravity) +
                  ball->mass * gravity / carom_spring_stiffness(spring, &model->settings);
    *balance = vec_sub(carom_model_end_position(model, hook, 0), vec(0, drop));
    return hook.is_anchor;
}

static CaromVec nearest_on(const Locus *locus, CaromVec place)
{
    if (locus->radius == 0)
        return carom_wall_nearest(&locus->line, place);
    CaromVec way = vec_sub(place, locus->line.from);
    CaromVec nearest = vec_add(locus->line.from, vec_polar(locus->radius, atan2(way.y, way.x)));
    const CaromTrackPiece *arc = locus->arc;
    if (!arc || carom_track_is_beside(arc, nearest, 0))
        return nearest;
    way = vec_sub(arc->ends[vec_distance(place, arc->ends[0]) < vec_distance(place, arc->ends[1]) ? 0 : 1],
                  arc->centre);
    return vec_step(arc->centre, way, locus->radius / arc->radius);
}

static void enter_locus(GArray *loci, const CaromBall *ball, Locus locus)
{
    locus.distance = vec_distance(nearest_on(&locus, ball->position), ball->position);
    g_array_append_val(loci, locus);
}

static void add_locus(GArray *loci, const CaromBall *ball, CaromVec from, CaromVec to, double radius)
{
    enter_locus(loci, ball, (Locus){{from, to}, radius});
}

/* All round a line, at this distance. */
static void add_line_loci(GArray *loci, const CaromBall *ball, CaromWall line, double distance)
{
    CaromVec along = vec_sub(line.to, line.from);
    CaromVec lift = vec_scale(vec_perp(along), distance / vec_length(along));
    add_locus(loci, ball, vec_add(line.from, lift), vec_add(line.to, lift), 0);
    add_locus(loci, ball, vec_sub(line.from, lift), vec_sub(line.to, lift), 0);
    add_locus(loci, ball, line.from, line.from, distance);
    add_locus(loci, ball, line.to, line.to, distance);
}

static void add_piece_locus(GArray *loci, const CaromBall *ball, const CaromTrackPiece *piece)
{
    CaromVec lift = vec_scale(vec_perp(piece->headings[0]), ball->radius);
    double radius = piece->radius - copysign(ball->radius, piece->turn);
    if (piece->turn == 0)
        add_locus(loci, ball, vec_add(piece->ends[0], lift), vec_add(piece->ends[1], lift), 0);
    else if (radius > 0 && !carom_track_piece_is_corner(piece))
        enter_locus(loci, ball, (Locus){{piece->centre, piece->centre}, radius, piece});
}

static int compare_loci(gconstpointer a, gconstpointer b)
{
    double difference = ((const Locus *)a)->distance - ((const Locus *)b)->distance;
    return (difference > 0) - (difference < 0);
}

static void add_box_loci(GArray *loci, const CaromSettings *settings, const CaromBall *ball)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        const double places[] = {ball->radius, vec_on(settings->size, axis) - ball->radius};
        gboolean is_endless = settings->edges[axis == CAROM_X ? CAROM_Y : CAROM_X] == CAROM_EDGE_OPEN;
        CaromVec from = is_endless ? vec_sub(ball->position, settings->size) : vec(0, 0);
        CaromVec to = is_endless ? vec_add(ball->position, settings->size) : settings->size;
        for (int side = 0; side < 2 && settings->edges[axis] == CAROM_EDGE_WALLS; side++)
            add_locus(loci, ball, vec_with(from, axis, places[side]), vec_with(to, axis, places[side]), 0);
    }
}

/* The nearest first. */
static GArray *find_loci(const CaromModel *model, const CaromBall *ball)
{
    GArray *loci = g_array_new(FALSE, FALSE, sizeof(Locus));
    add_box_loci(loci, &model->settings, ball);
    for (guint i = 0; i < model->walls->len; i++)
        add_line_loci(loci, ball, *carom_model_wall(model, i), ball->radius);
    for (guint i = model->balls->len; i < carom_model_body_count(model); i++) {
        const CaromBall *bar = carom_model_body(model, i);
        add_line_loci(loci, ball, carom_bar_line(bar), ball->radius + bar->radius);
    }
    for (guint i = 0; i < model->track_pieces->len; i++)
        add_piece_locus(loci, ball, carom_model_track_piece(model, i));
    for (guint i = 0; i < model->pulleys->len; i++) {
        const CaromPulley *pulley = carom_model_pulley(model, i);
        add_locus(loci, ball, pulley->position, pulley->position, ball->radius + pulley->radius);
    }
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *other = carom_model_ball(model, i);
        if (other->serial != ball->serial)
            add_locus(loci, ball, other->position, other->position, ball->radius + other->radius);
    }
    g_array_sort(loci, compare_loci);
    return g_array_set_size(loci, MIN(loci->len, MOST_LOCI));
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
static void consider_crossings(Search *search, const Locus *a, const Locus *b)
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

static void consider_locus(const CaromEdit *edit, Search *search, const Locus *locus, CaromSnap snap)
{
    CaromVec asked = search->ball.position;
    CaromVec nearest = nearest_on(locus, asked);
    /* How far the pointer has sunk into something does not count against a place on its surface. */
    Search sunk = *search;
    if (!is_free(search, asked) && locus->distance <= search->ball.radius)
        sunk.reach = hypot(search->reach, locus->distance);
    for (int quarter = 0; locus->radius > 0 && !locus->arc && search->reach > 0 && quarter < 4; quarter++)
        consider(
            &sunk,
            vec_add(locus->line.from, vec_along(quarter % 2, quarter < 2 ? locus->radius : -locus->radius)),
            RANK_LEVEL);
    CaromVec on_grid = nearest_on(locus, lined_up(edit, CAROM_KIND_ANCHOR, nearest, snap));
    if (locus->radius == 0 && is_free(search, on_grid)) {
        nearest = on_grid;
        sunk.reach += locus->distance <= sunk.reach ? snap.grid : 0;
    }
    consider(&sunk, nearest, RANK_ONE_CONTACT);
    search->rank = sunk.rank;
    search->best = sunk.best;
}

/* The crowd is scattered afresh round whatever else there is. */
static CaromModel *without_crowd(const CaromEdit *edit)
{
    CaromModel *model = carom_model_copy(edit->scene->model);
    carom_model_truncate_balls(model, carom_draft_count(edit->draft, CAROM_KIND_BALL));
    return model;
}

gboolean snap_ball(const CaromEdit *edit, CaromBall *ball, CaromSnap snap)
{
    g_autoptr(CaromModel) model = without_crowd(edit);
    carom_settings_wrap(&model->settings, &ball->position);
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, ball->radius);
    g_autoptr(GArray) loci = find_loci(model, ball);
    Search search = {space, *ball, snap.reach, RANK_NONE};
    consider(&search, lined_up(edit, CAROM_KIND_ANCHOR, ball->position, snap), RANK_ASKED);
    CaromVec balance;
    if (snap.grid > 0 && find_balance(edit, ball, &balance) &&
        vec_distance(balance, ball->position) < snap.reach)
        consider(&search, balance, RANK_LEVEL);
    for (guint i = 0; i < loci->len; i++) {
        const Locus *a = &g_array_index(loci, Locus, i);
        consider_locus(edit, &search, a, snap);
        for (guint k = 0; k < i; k++) {
            const Locus *b = &g_array_index(loci, Locus, k);
            consider_crossings(&search, a->radius == 0 ? a : b, a->radius == 0 ? b : a);
        }
    }
    ball->position = search.best;
    return search.rank != RANK_NONE;
}

gboolean snap_is_touching(const CaromEdit *edit, const CaromBall *ball)
{
    g_autoptr(CaromModel) model = without_crowd(edit);
    g_autoptr(GArray) loci = find_loci(model, ball);
    return loci->len > 0 && g_array_index(loci, Locus, 0).distance < CAROM_OVERLAP_TOLERANCE * ball->radius;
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
