#include "lab/run/free-body.h"

#include "lab/run/run-private.h"

#define LEAST_TILT 1e-5 /* radians */
#define GLIMPSE 1e-6    /* of the time in which the scene's typical speed is gained */
#define JUMP 10.0       /* typical accelerations: a change so sudden is a blow */

enum { GLIMPSES = 3 };

static gboolean is_ground(const CaromForce *force)
{
    return force->kind == CAROM_FORCE_NORMAL && force->source.type != CAROM_SOURCE_BALL;
}

static gboolean is_contact(const CaromForce *force)
{
    return force->kind == CAROM_FORCE_NORMAL;
}

static gboolean is_tension(const CaromForce *force)
{
    return force->kind == CAROM_FORCE_TENSION;
}

/* The ground comes before another ball, and that before a string. NULL if two have the same claim. */
static const CaromForce *find_support(const GArray *forces)
{
    static gboolean (*const ranks[])(const CaromForce *) = {is_ground, is_contact, is_tension};
    for (gsize rank = 0; rank < G_N_ELEMENTS(ranks); rank++) {
        const CaromForce *found = NULL;
        for (guint i = 0; i < forces->len; i++) {
            const CaromForce *force = &g_array_index(forces, CaromForce, i);
            if (found && ranks[rank](force))
                return NULL;
            found = ranks[rank](force) ? force : found;
        }
        if (found)
            return found;
    }
    return NULL;
}

static int compare_kinds(gconstpointer a, gconstpointer b)
{
    return (int)((const CaromForce *)a)->kind - (int)((const CaromForce *)b)->kind;
}

/* At the bottom T = m·(g + u²/L), where u² = v² + 2·g·h and h is the drop that is left. */
static double peak_tension(const CaromRun *run, const CaromBall *ball, CaromSource source)
{
    const CaromModel *model = carom_run_state(run);
    const void *tie = carom_model_tie(model, source.tie, source.index);
    const CaromEnd *ends = carom_tie_ends(tie);
    CaromEnd pivot = ends[ends[0].is_anchor ? 0 : 1];
    if (!pivot.is_anchor || carom_tie_point_count(source.tie, tie) > 2)
        return 0;
    CaromVec way = vec_sub(carom_model_end_position(model, pivot, carom_run_time(run)), ball->position);
    double length = greater(vec_length(way), ball->radius);
    double gravity = model->settings.gravity;
    return ball->mass *
           (3 * fabs(gravity) + (vec_dot(ball->velocity, ball->velocity) - 2 * gravity * way.y) / length);
}

/* Along a slope is downhill and across it is outwards. Along a string is the way that it pulls. */
CaromFreeBody carom_run_free_body(const CaromRun *run, guint ball)
{
    const CaromModel *model = carom_run_state(run);
    CaromFreeBody body = {carom_model_body(model, ball), carom_world_list_forces(run->player.world, ball),
                          .index = ball, .axes = {{1, 0}, {0, 1}}};
    g_array_sort(body.forces, compare_kinds);
    body.hub = carom_model_hub(model, ball, carom_run_time(run));
    const CaromForce *support = carom_ball_is_bar(body.ball) ? NULL : find_support(body.forces);
    if (!support || vec_bound(support->force) == 0)
        return body;
    body.peak = is_tension(support) ? peak_tension(run, body.ball, support->source) : 0;
    CaromVec way = vec_scale(support->force, 1 / vec_length(support->force));
    body.is_tilted = lesser(fabs(way.x), fabs(way.y)) > LEAST_TILT;
    if (!body.is_tilted)
        return body;
    CaromVec side = vec_perp(way);
    body.axes[0] = is_tension(support) ? way : vec_scale(side, -copysign(1, side.y));
    body.axes[1] = is_tension(support) ? vec_scale(side, copysign(1, side.x)) : way;
    return body;
}

void carom_free_body_clear(CaromFreeBody *body)
{
    g_clear_pointer(&body->forces, g_array_unref);
}

/*
 * A copy of the world runs on for three glimpses. The mean accelerations in the last two, at 1½ and 2½
 * glimpses from now, are carried back to now; the first only shows whether a blow falls.
 */
static CaromMovement observe(const CaromRun *run, guint ball)
{
    CaromScales typical = carom_run_scales(run);
    double start = carom_run_time(run);
    double glimpse = GLIMPSE * typical.speed / typical.acceleration;
    g_autoptr(CaromWorld) world = carom_world_copy(run->player.world);
    CaromVec velocity = carom_model_body(carom_run_state(run), ball)->velocity;
    double spin = carom_model_body(carom_run_state(run), ball)->spin;
    CaromVec means[GLIMPSES];
    double turnings[GLIMPSES];
    for (int i = 0; i < GLIMPSES; i++) {
        double before = carom_world_time(world);
        carom_world_advance(world, start + (i + 1) * glimpse, CAROM_NO_DEADLINE);
        CaromVec next = carom_model_body(carom_world_state(world), ball)->velocity;
        means[i] = vec_scale(vec_sub(next, velocity), 1 / (carom_world_time(world) - before));
        velocity = next;
        turnings[i] = (carom_model_body(carom_world_state(world), ball)->spin - spin) /
                      (carom_world_time(world) - before);
        spin = carom_model_body(carom_world_state(world), ball)->spin;
    }
    CaromVec growth = vec_sub(means[2], means[1]);
    double usual = typical.acceleration + lesser(vec_length(means[1]), vec_length(means[2]));
    double gain = turnings[2] - turnings[1];
    double extent = carom_ball_extent(carom_model_body(carom_run_state(run), ball));
    gboolean is_smooth = vec_distance(means[0], vec_sub(means[1], growth)) < JUMP * usual &&
                         extent * fabs(turnings[0] - turnings[1] + gain) <
                             JUMP * (usual + extent * lesser(fabs(turnings[1]), fabs(turnings[2])));
    return is_smooth ? (CaromMovement){vec_step(means[1], growth, -1.5), turnings[1] - 1.5 * gain}
                     : (CaromMovement){vec(NAN, NAN), NAN};
}

CaromVec carom_run_observe_acceleration(const CaromRun *run, guint ball)
{
    return observe(run, ball).velocity;
}

double carom_run_observe_angular_acceleration(const CaromRun *run, guint ball)
{
    return observe(run, ball).spin;
}
