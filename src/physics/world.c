/* Sets a world up, and runs its events in order. */
#include "physics/assembly.h"

/* An event within this share of the clock's reading before a time counts as being at that time. */
#define SAME_INSTANT 1e-14

enum { EFFORT_BETWEEN_CLOCK_READINGS = 2000 };

static gboolean is_dissipative(const CaromModel *model)
{
    const CaromSettings *settings = &model->settings;
    gboolean damped = FALSE;
    for (guint i = 0; i < model->springs->len; i++)
        damped |= carom_model_spring(model, i)->damping > 0;
    return damped || settings->elasticity < 1 || carom_settings_wall_elasticity(settings) < 1 ||
           settings->friction > 0 || settings->drag > 0 || settings->quadratic_drag > 0;
}

static void index_springs(CaromWorld *world)
{
    const GArray *springs = world->model->springs;
    world->springs_by_ball = g_new(guint, 2 * (gsize)springs->len);
    for (guint i = 0; i < 2 * springs->len; i++) {
        CaromEnd end = carom_model_spring(world->model, i / 2)->ends[i % 2];
        if (!end.is_anchor)
            world->bodies[end.index].spring_count++;
    }
    guint used = 0;
    for (guint i = 0; i < world->count; i++)
        world->bodies[i].first_spring = used += world->bodies[i].spring_count;
    for (guint i = 2 * springs->len; i-- > 0;) {
        CaromEnd end = carom_model_spring(world->model, i / 2)->ends[i % 2];
        if (!end.is_anchor)
            world->springs_by_ball[--world->bodies[end.index].first_spring] = i / 2;
    }
}

static void build_body(CaromWorld *world, guint index)
{
    const CaromSettings *settings = world_settings(world);
    const CaromBall *ball = carom_model_ball(world->model, index);
    Body *body = &world->bodies[index];
    *body = (Body){
        .path = {.start = world->now, .angle = ball->angle},
        .radius = ball->radius,
        .leader = NO_BALL,
        .slot = NO_BALL,
        .inverse_mass = vec_scale(carom_ball_freedom(ball), 1 / ball->mass),
        .inverse_inertia = 1 / (ball->inertia * ball->mass * squared(ball->radius)),
        .step = INFINITY,
    };
    Motion motion = {ball->position, vec_times(ball->velocity, carom_ball_freedom(ball)), ball->spin};
    CaromVec wraps =
        vec(settings->edges[CAROM_X] == CAROM_EDGE_WRAP, settings->edges[CAROM_Y] == CAROM_EDGE_WRAP);
    world->laps[index] =
        vec_add(vec_times(ball->laps, wraps), carom_settings_wrap(settings, &motion.position));
    path_launch(&body->path, world->now, motion, body_gravity(world, body));
}

void world_build(CaromWorld *world, const CaromModel *model)
{
    world->model = carom_model_copy(model);
    world->model_is_current = FALSE;
    world->count = model->balls->len;
    world->bodies = g_new(Body, world->count);
    world->laps = g_new(CaromVec, world->count);
    world->groups = g_new(Group, world->count);
    world->dissipative = is_dissipative(model);
    world->damping_ratio = soft_damping_ratio(model->settings.elasticity);
    world->wall_damping_ratio = soft_damping_ratio(carom_settings_wall_elasticity(&model->settings));
    queue_init(&world->queue, world->count);
    g_array_set_size(world->pending, 0);

    for (guint i = 0; i < world->count; i++)
        build_body(world, i);
    index_springs(world);
    neighbours_init(world);
    for (guint i = 0; i < world->count; i++)
        group_interrupt(world, i);
    for (guint i = 0; i < world->count; i++)
        predict_event(world, i, FALSE);
}

void world_dismantle(CaromWorld *world)
{
    for (guint i = 0; i < world->count; i++)
        g_array_unref(world->bodies[i].neighbours);
    g_free(world->bodies);
    g_free(world->laps);
    g_free(world->groups);
    g_free(world->springs_by_ball);
    grid_free(world->grid);
    queue_clear(&world->queue);
    carom_model_free(world->model);
}

CaromWorld *carom_world_new(const CaromModel *model)
{
    CaromWorld *world = g_new0(CaromWorld, 1);
    world->pending = g_array_new(FALSE, FALSE, sizeof(guint));
    world->found = g_array_new(FALSE, FALSE, sizeof(guint));
    world->sides = g_array_new(FALSE, FALSE, sizeof(Side));
    world->assembly = assembly_new();
    world->hand.ball = NO_BALL;
    world_build(world, model);
    world->first_total = carom_world_totals(world).total;
    return world;
}

void carom_world_free(CaromWorld *world)
{
    world_dismantle(world);
    g_array_unref(world->pending);
    g_array_unref(world->found);
    g_array_unref(world->sides);
    assembly_free(world->assembly);
    g_free(world);
}

void carom_world_watch_impacts(CaromWorld *world, CaromImpactFunc func, gpointer data)
{
    world->impact_func = func;
    world->impact_data = data;
}

double carom_world_time(const CaromWorld *world)
{
    return world->time;
}

static void handle_event(CaromWorld *world, guint ball)
{
    Body *body = &world->bodies[ball];
    Event event = body->event;
    switch (event.kind) {
    case EVENT_TOUCH:
        if (side_is_ball(event.side) && world->bodies[event.side.index].version != event.version)
            predict_event(world, ball, FALSE);
        else
            impact_handle(world, ball, event.side);
        break;
    case EVENT_LEAVE_SHELL:
        /* A path that wraps for ever would lose its digits if it were never started afresh. */
        if (body->leader == NO_BALL)
            path_launch(&body->path, world->now, path_motion(&body->path, world->now),
                        body_gravity(world, body));
        neighbours_refresh(world, ball);
        predict(world, ball);
        break;
    case EVENT_END_STEP:
        group_interrupt(world, ball);
        break;
    }
}

gboolean carom_world_advance(CaromWorld *world, double time, gint64 deadline)
{
    double limit = time * (1 - SAME_INSTANT);
    world->model_is_current = FALSE;
    while (world->now < limit) {
        QueueEntry first = queue_first(&world->queue);
        if (first.time > world->now && world->pending->len > 0) {
            group_plan_pending(world);
        } else if (first.time < limit) {
            world->now = greater(world->now, first.time);
            handle_event(world, first.index);
        } else {
            break;
        }

        if (++world->effort >= EFFORT_BETWEEN_CLOCK_READINGS) {
            world->effort = 0;
            if (deadline != CAROM_NO_DEADLINE && g_get_monotonic_time() > deadline) {
                world->time = greater(world->time, world->now);
                return FALSE;
            }
        }
    }
    world->time = greater(world->time, time);
    return TRUE;
}
