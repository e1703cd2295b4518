/* Sets a world up, and takes it down. */
#include "physics/assembly.h"
#include "physics/bulk/bulk.h"

enum { BUILDING_EFFORT = 50 }; /* for each ball */

static gboolean is_dissipative(const CaromModel *model)
{
    const CaromSettings *settings = &model->settings;
    gboolean damped = FALSE;
    for (guint i = 0; i < model->springs->len; i++)
        damped |= carom_model_spring(model, i)->damping > 0;
    return damped || settings->elasticity < 1 || carom_settings_wall_elasticity(settings) < 1 ||
           settings->friction > 0 || settings->drag > 0 || settings->quadratic_drag > 0;
}

void world_derive_constants(CaromWorld *world)
{
    world->dissipative = is_dissipative(world->model);
    world->damping_ratio = soft_damping_ratio(world_settings(world)->elasticity);
    world->wall_damping_ratio = soft_damping_ratio(carom_settings_wall_elasticity(world_settings(world)));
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
    world->laps[index] = ball->laps;
    path_launch(&body->path, world->now, motion, body_gravity(world, body));
}

gboolean world_is_loose(const CaromWorld *world)
{
    const CaromSettings *settings = world_settings(world);
    gboolean loose = world->count >= SMALLEST_BULK && !world_is_soft(world) &&
                     world->model->springs->len == 0 &&
                     (settings->gravity == 0 || settings->edges[CAROM_Y] == CAROM_EDGE_WALLS);
    for (guint i = 0; loose && i < world->count; i++)
        loose = carom_model_ball(world->model, i)->guide == CAROM_GUIDE_NONE;
    return loose;
}

static void build_bodies(CaromWorld *world)
{
    world->bodies = g_new(Body, world->count);
    world->laps = g_new(CaromVec, world->count);
    world->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    world->vacant_groups = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < world->count; i++)
        build_body(world, i);
    index_springs(world);
    neighbours_init(world);
    for (guint i = 0; i < world->count; i++)
        group_interrupt(world, i);
    for (guint i = 0; i < world->count; i++)
        predict_event(world, i, FALSE);
}

void world_build(CaromWorld *world, const CaromModel *model, Form form)
{
    const CaromSettings *settings = &model->settings;
    CaromVec wraps =
        vec(settings->edges[CAROM_X] == CAROM_EDGE_WRAP, settings->edges[CAROM_Y] == CAROM_EDGE_WRAP);
    world->model = carom_model_copy(model);
    world_forget_display(world);
    world->count = model->balls->len;
    for (guint i = 0; i < world->count; i++) {
        CaromBall *ball = carom_model_ball(world->model, i);
        ball->laps = vec_add(vec_times(ball->laps, wraps), carom_settings_wrap(settings, &ball->position));
    }
    world->wraps = vec_bound(wraps) > 0;
    world_derive_constants(world);
    world->effort += BUILDING_EFFORT * ((guint64)world->count + 1);
    queue_init(&world->queue, world->count);
    g_array_set_size(world->pending, 0);

    world->bulk = NULL;
    world->bodies = NULL;
    world->wants_pile = FALSE;
    if (!(form == FORM_PILE && pile_begin(world)) && !(form == FORM_GAS && gas_begin(world)))
        build_bodies(world);
}

void world_dismantle(CaromWorld *world)
{
    queue_clear(&world->queue);
    carom_model_free(world->model);
    if (world->bulk) {
        world->bulk->kind->free(world->bulk);
        return;
    }
    for (guint i = 0; i < world->count; i++)
        g_free(world->bodies[i].neighbours);
    g_free(world->bodies);
    g_free(world->laps);
    g_array_unref(world->groups);
    g_array_unref(world->vacant_groups);
    g_free(world->springs_by_ball);
    grid_free(world->grid);
}

void world_add_scratch(CaromWorld *world)
{
    world->pending = g_array_new(FALSE, FALSE, sizeof(guint));
    world->found = g_array_new(FALSE, FALSE, sizeof(guint));
    world->sides = g_array_new(FALSE, FALSE, sizeof(Side));
    world->assembly = assembly_new();
}

static void free_without_preview(CaromWorld *world)
{
    world_dismantle(world);
    g_array_unref(world->pending);
    g_array_unref(world->found);
    g_array_unref(world->sides);
    assembly_free(world->assembly);
    g_free(world);
}

void world_forget_display(CaromWorld *world)
{
    world->model_is_current = FALSE;
    for (CaromWorld *preview = g_steal_pointer(&world->preview); preview;) {
        CaromWorld *its_own = preview->preview;
        free_without_preview(preview);
        preview = its_own;
    }
}

CaromWorld *carom_world_new(const CaromModel *model)
{
    CaromWorld *world = g_new0(CaromWorld, 1);
    world_add_scratch(world);
    world->hand.ball = NO_BALL;
    world_build(world, model, FORM_GAS);
    world->first_total = carom_world_totals(world).total;
    return world;
}

void carom_world_free(CaromWorld *world)
{
    world_forget_display(world);
    free_without_preview(world);
}
