#include "scene/population.h"

#include "physics/placing/linkage.h"
#include "physics/placing/space.h"
#include "scene/colours.h"
#include "scene/crowd.h"

/*
 * New balls shrink as they come, the nth having an area that goes as n^−0.85, so that the most that the scene
 * allows cover this share of the box. The areas sum to about (n^0.15 − 0.9) / 0.15.
 */
#define FULL_COVERAGE 0.4
#define SHRINKING 0.85

/* Where there is no room, a ball is tried at smaller sizes, down to this share of its radius. */
#define SMALLEST_SHARE 0.3
#define SHRINK_STEP 0.8

enum { LINK_DIRECTIONS = 24 };

/* A copy of a hidden mass would not be hidden. */
static CaromBall typical_ball(const CaromScene *scene)
{
    CaromBall ball = carom_ball_new(0);
    for (guint i = scene->model->balls->len; i-- > 0;) {
        const CaromBall *own = carom_model_ball(scene->model, i);
        if (carom_secrets_hide_mass(&scene->secrets, own->serial))
            continue;
        ball.radius = own->radius;
        ball.mass = own->mass;
        ball.shape = own->shape;
        ball.inertia = own->inertia;
        break;
    }
    return ball;
}

const CaromSpring *carom_scene_link_pattern(const CaromScene *scene)
{
    for (guint i = scene->model->springs->len; i-- > 0;)
        if (!carom_secrets_hide_stiffness(&scene->secrets, i))
            return carom_model_spring(scene->model, i);
    return NULL;
}

/* Of those among the first `count` balls whose mass is not hidden; NAN if there are none. */
static double mean_energy(const CaromScene *scene, const CaromModel *model, guint count)
{
    double sum = 0;
    guint counted = 0;
    for (guint i = 0; i < count; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        if (!carom_secrets_hide_mass(&scene->secrets, ball->serial)) {
            sum += carom_ball_kinetic_energy(ball);
            counted++;
        }
    }
    return counted > 0 ? sum / counted : NAN;
}

/* Of the same stuff: mass goes with area. */
static void shrink(CaromBall *ball, double radius)
{
    ball->mass *= squared(radius / ball->radius);
    ball->radius = radius;
}

static gboolean place_loose_ball(const CaromScene *scene, CaromSpace *space, CaromBall *ball, GRand *rand)
{
    CaromVec size = scene->model->settings.size;
    double areas = (pow(scene->controls.most_balls, 1 - SHRINKING) - 0.9) / (1 - SHRINKING);
    double area = FULL_COVERAGE * size.x * size.y / areas * pow(ball->serial + 1, -SHRINKING);
    shrink(ball, lesser(ball->radius, lesser(sqrt(area / G_PI), lesser(size.x, size.y) / 4)));
    double smallest = SMALLEST_SHARE * ball->radius;
    while (ball->radius >= smallest) {
        if (carom_space_scatter(space, ball, rand))
            return TRUE;
        shrink(ball, ball->radius * SHRINK_STEP);
    }
    return FALSE;
}

static gboolean is_free(CaromSpace *space, const CaromBall *ball)
{
    return carom_space_clash(space, ball, FALSE).kind == CAROM_CLASH_NONE;
}

/* Puts a ball this way from another, and moving with it, if there is room; or else ever further round. */
static gboolean place_round(CaromSpace *space, const CaromBall *hub, double distance, double angle,
                            CaromBall *ball)
{
    ball->velocity = hub->velocity;
    ball->laps = hub->laps;
    for (int i = 0; i < LINK_DIRECTIONS; i++) {
        int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        ball->position =
            vec_add(hub->position, vec_polar(distance, 2 * G_PI * turns / LINK_DIRECTIONS + angle));
        if (is_free(space, ball))
            return TRUE;
    }
    return FALSE;
}

/* Hangs a ball on the end of the chain. */
static gboolean place_link(CaromSpace *space, const CaromBall *last, double rest_length, CaromBall *ball)
{
    return place_round(space, last, greater(rest_length, last->radius + ball->radius), -G_PI_2, ball);
}

/* The number of balls that it needs to be there. */
static guint balls_needed(const CaromModel *model, CaromThing thing)
{
    guint count = 0;
    CaromRoute route = carom_model_route(model, thing);
    for (guint i = 0; i < route.count; i++)
        if (carom_end_is_ball(route.points[i]))
            count = MAX(count, route.points[i].index + 1);
    return count;
}

/* What is on the balls from `first` on, in among the rest so that serials rise. */
static void restore_attached(const CaromModel *original, CaromModel *model, CaromKindId kind, guint first)
{
    GArray *list = carom_model_list(model, kind);
    g_autoptr(GArray) stayed = g_array_copy(list);
    g_array_set_size(list, 0);
    guint next = 0;
    for (CaromThing thing = {kind}; thing.index < carom_model_count(original, kind); thing.index++) {
        guint needed = balls_needed(original, thing);
        if (needed <= first) {
            g_array_append_vals(list, stayed->data + next++ * carom_kind(kind)->item_size, 1);
        } else if (needed <= model->balls->len) {
            g_array_append_vals(list, carom_model_item(original, thing), 1);
        }
    }
}

/* Whether a straight rigid link ties this ball to an anchor or an earlier ball, and if so to which. */
static gboolean find_holder(const CaromModel *original, guint ball, CaromEnd *holder)
{
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        for (guint i = 0; carom_kind(kind)->is_rigid && i < carom_model_count(original, kind); i++) {
            CaromThing link = {kind, i};
            CaromRoute route = carom_model_route(original, link);
            if (route.count == 2 && balls_needed(original, link) == ball + 1) {
                gboolean is_first = carom_end_is_ball(route.points[0]) && route.points[0].index == ball;
                *holder = route.points[is_first ? 1 : 0];
                return TRUE;
            }
        }
    }
    return FALSE;
}

typedef struct {
    const CaromScene *scene;
    CaromModel *model;
    CaromSpace *space;
    GRand *rand;
} Site;

static gboolean is_link(const Site *site)
{
    return site->scene->controls.adds == CAROM_ADDS_LINKS && site->model->balls->len > 0;
}

static const CaromBall *last_ball(const Site *site)
{
    return carom_model_ball(site->model, site->model->balls->len - 1);
}

/* As far from it as in the first state. */
static gboolean place_on_holder(const Site *site, CaromEnd holder, CaromBall *ball)
{
    CaromVec way = vec_sub(ball->position, carom_model_end_position(site->scene->model, holder, 0));
    CaromBall hub = {.position = carom_model_end_position(site->model, holder, 0)};
    if (carom_end_is_ball(holder))
        hub = *carom_model_ball(site->model, holder.index);
    return place_round(site->space, &hub, vec_length(way), atan2(way.y, way.x), ball);
}

/* The time is not known here, so a string among the balls that stayed is left out if it may have been cut. */
static gboolean close_joints(CaromModel *model, guint first)
{
    g_autoptr(GArray) strings = g_array_copy(model->strings);
    for (CaromThing thing = {CAROM_KIND_STRING}; thing.index < strings->len; thing.index++) {
        CaromString *string = carom_model_string(model, thing.index);
        if (isfinite(string->cut_at) && balls_needed(model, thing) <= first)
            string->cut_at = 0;
    }
    gboolean is_closed = carom_model_close_joints(model, 0);
    for (guint i = 0; i < strings->len; i++)
        carom_model_string(model, i)->cut_at = g_array_index(strings, CaromString, i).cut_at;
    return is_closed;
}

/*
 * Each keeps its direction, and has lost or gained the same share of its energy as those that stayed. Those
 * may have begun almost at rest, so it gains no further than to their mean.
 */
static void bring_back_own_balls(const Site *site, guint count)
{
    const CaromModel *original = site->scene->model;
    guint first = site->model->balls->len;
    double then = mean_energy(site->scene, original, first);
    double now = mean_energy(site->scene, site->model, first);
    for (guint index = first; index < count; index++) {
        CaromBall ball = *carom_model_ball(original, index);
        double energy = carom_ball_kinetic_energy(&ball);
        if (then > 0 && energy > 0 && !carom_secrets_hide_mass(&site->scene->secrets, ball.serial))
            ball.velocity = vec_scale(ball.velocity, sqrt(lesser(now / then, greater(now / energy, 1))));
        gboolean placed = FALSE;
        CaromEnd holder;
        if (find_holder(original, index, &holder))
            placed = place_on_holder(site, holder, &ball);
        else if (is_link(site))
            placed = place_link(site->space, last_ball(site),
                                carom_model_spring(original, original->springs->len - 1)->rest_length, &ball);
        else
            placed = is_free(site->space, &ball) || carom_space_scatter(site->space, &ball, site->rand);
        if (!placed)
            break;
        carom_space_add(site->space, &ball);
    }
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++)
        if (carom_kind_has_ends(kind))
            restore_attached(original, site->model, kind, first);
    /* A ball was placed by one of its joints, and may have more. */
    if (!carom_model_has_joints(site->model))
        return;
    g_autoptr(GArray) stayed = g_array_set_size(g_array_copy(site->model->balls), first);
    if (!close_joints(site->model, first) || !carom_model_separate(site->model)) {
        carom_model_truncate_balls(site->model, first);
        g_array_append_vals(g_array_set_size(site->model->balls, 0), stayed->data, first);
    }
    for (guint i = 0; i < site->model->balls->len; i++)
        carom_space_enter(site->space, i);
}

static gboolean add_link(const Site *site, const CaromSpring *pattern, CaromBall *ball)
{
    if (!pattern || !place_link(site->space, last_ball(site), pattern->rest_length, ball))
        return FALSE;
    CaromSpring link = *pattern;
    link.serial = site->scene->model->springs->len + site->model->balls->len - site->scene->model->balls->len;
    link.ends[0] = (CaromEnd){FALSE, site->model->balls->len - 1};
    link.ends[1] = (CaromEnd){FALSE, site->model->balls->len};
    g_array_append_val(site->model->springs, link);
    return TRUE;
}

/* A loose ball gets the mean kinetic energy of those present, so a gas keeps its temperature. */
static void add_new_balls(const Site *site, guint count)
{
    const CaromBall pattern = typical_ball(site->scene);
    const CaromSpring *spring = carom_scene_link_pattern(site->scene);
    CaromVec size = site->model->settings.size;
    double energy = mean_energy(site->scene, site->model, site->model->balls->len);
    for (guint index = site->model->balls->len; index < count; index++) {
        CaromBall ball = pattern;
        ball.serial = index;
        ball.colour = carom_colour_for_ball(index);
        if (is_link(site)) {
            if (!add_link(site, spring, &ball))
                break;
        } else {
            double direction = g_rand_double_range(site->rand, 0, 2 * G_PI);
            if (!place_loose_ball(site->scene, site->space, &ball, site->rand))
                break;
            /* With nothing to match, the first takes three seconds to cross the box. */
            if (isnan(energy))
                energy = ball.mass * squared(lesser(size.x, size.y) / 3) / 2;
            ball.velocity = vec_polar(sqrt(2 * energy / ball.mass), direction);
        }
        carom_space_add(site->space, &ball);
    }
}

guint carom_scene_populate(const CaromScene *scene, CaromModel *model, guint count)
{
    guint first = model->balls->len;
    carom_model_truncate_balls(model, count);
    if (count <= first)
        return count;

    g_autoptr(GRand) rand = g_rand_new_with_seed(first);
    CaromVec size = model->settings.size;
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, count, sqrt(size.x * size.y / count) / 8);
    const Site site = {scene, model, space, rand};
    guint own = scene->model->balls->len;
    if (first < own)
        bring_back_own_balls(&site, MIN(count, own));
    if (model->balls->len >= own)
        add_new_balls(&site, count);
    return model->balls->len;
}
