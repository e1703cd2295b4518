/* Sets a world up, and takes it down. */
#include "physics/world/build.h"

#include "physics/bulk/flat-heap.h"
#include "physics/bulk/soft-crowd.h"
#include "physics/events/predict.h"
#include "physics/events/wave.h"
#include "physics/gas/gas.h"
#include "physics/placing/linkage.h"
#include "physics/state/bodies.h"
#include "physics/state/interrupt.h"
#include "physics/state/neighbours.h"
#include "physics/state/surfaces.h"
#include "physics/state/ties.h"
#include "physics/state/tracks.h"
#include "physics/steps/island.h"
#include "physics/world/world.h"

enum { BUILDING_EFFORT = 50 }; /* for each ball */

static Motion first_motion(const CaromWorld *world, guint index)
{
    SolverBody freedom = model_solver_body(world->model, index);
    if (index >= world->count) {
        const CaromPulley *pulley = carom_model_pulley(world->model, index - world->count);
        return (Motion){pulley->position, freedom.velocity, freedom.spin, pulley->angle};
    }
    const CaromBall *ball = carom_model_body(world->model, index);
    return (Motion){ball->position, freedom.velocity, freedom.spin, ball->angle};
}

static void build_bodies(CaromWorld *world)
{
    world->bodies = g_new0(Body *, world->body_count);
    world->laps = g_new0(CaromVec, world->body_count);
    world->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    world->vacant_groups = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < world->count; i++)
        world->laps[i] = carom_model_body(world->model, i)->laps;
    for (guint i = 0; i < world->body_count; i++)
        if (!gas_has(world, i))
            body_add(world, i, first_motion(world, i));
    ties_index(world);
    ties_weigh(world);
    neighbours_init(world);
    for (guint i = 0; world->model->tracks->len > 0 && i < world->count; i++)
        if (world->bodies[i])
            track_take_hold(world, i);
    for (guint i = 0; i < world->body_count; i++)
        if (world->bodies[i])
            group_interrupt(world, i);
    for (guint i = 0; i < world->pending->len; i++)
        predict_event(world, g_array_index(world->pending, guint, i), FALSE);
}

void world_build(CaromWorld *world, const CaromModel *model, Form form)
{
    const CaromSettings *settings = &model->settings;
    CaromVec wraps =
        vec(settings->edges[CAROM_X] == CAROM_EDGE_WRAP, settings->edges[CAROM_Y] == CAROM_EDGE_WRAP);
    world->model = carom_model_copy(model);
    world_forget_display(world);
    world->count = carom_model_body_count(model);
    world->body_count = model_solver_count(model);
    world->tie_count = 0;
    world->ties = NULL;
    world->ties_by_ball = NULL;
    world->pieces = NULL;
    world->odometers = g_new0(double, world_odometer_count(world));
    carom_model_close_joints(world->model, world->now);
    for (guint i = 0; i < world->count; i++) {
        CaromBall *ball = carom_model_body(world->model, i);
        ball->laps = vec_add(vec_times(ball->laps, wraps), carom_settings_wrap(settings, &ball->position));
    }
    world->wraps = vec_bound(wraps) > 0;
    surfaces_survey(world);
    world->effort += BUILDING_EFFORT * ((guint64)world->count + 1);
    g_array_set_size(world->pending, 0);
    g_array_set_size(world->stirred, 0);

    world->bulk = NULL;
    world->gas = NULL;
    world->unplanned = 0;
    world->widest_skin = INFINITY;
    world->bodies = NULL;
    world->wants_flat_heap = FALSE;
    form = form != FORM_BODIES && world_is_soft(world) ? FORM_SOFT : form;
    /* A stepped form has one event. */
    queue_init(&world->queue, 1);
    if ((form == FORM_SOFT && soft_crowd_begin(world)) || (form == FORM_HEAP && flat_heap_begin(world))) {
        world->form = form;
        return;
    }
    queue_clear(&world->queue);
    queue_init(&world->queue, world->body_count);
    if (form != FORM_BODIES)
        gas_begin(world);
    world->form = world->gas ? FORM_GAS : FORM_BODIES;
    build_bodies(world);
}

void world_dismantle(CaromWorld *world)
{
    queue_clear(&world->queue);
    carom_model_free(world->model);
    g_free(world->odometers);
    if (world->bulk) {
        world->bulk->kind->free(world->bulk);
        return;
    }
    for (guint i = 0; i < world->body_count; i++) {
        if (world->bodies[i])
            g_free(world->bodies[i]->neighbours);
        g_free(world->bodies[i]);
    }
    g_clear_pointer(&world->gas, gas_free);
    g_free(world->bodies);
    g_free(world->laps);
    g_array_unref(world->groups);
    g_array_unref(world->vacant_groups);
    g_free(world->ties);
    g_free(world->ties_by_ball);
    g_free(world->pieces);
    grid_free(world->grid);
}

void world_add_scratch(CaromWorld *world)
{
    world->pending = g_array_new(FALSE, FALSE, sizeof(guint));
    world->stirred = g_array_new(FALSE, FALSE, sizeof(guint));
    world->near_flights = g_array_new(FALSE, FALSE, sizeof(Side));
    world->found = g_array_new(FALSE, FALSE, sizeof(guint));
    world->sides = g_array_new(FALSE, FALSE, sizeof(Side));
    world->island = island_new();
    world->wave = wave_new();
    world->solver = solver_new();
}

static void free_without_preview(CaromWorld *world)
{
    world_dismantle(world);
    g_array_unref(world->pending);
    g_array_unref(world->stirred);
    g_array_unref(world->near_flights);
    g_array_unref(world->found);
    g_array_unref(world->sides);
    island_free(world->island);
    wave_free(world->wave);
    solver_free(world->solver);
    g_free(world);
}

CaromWorld *carom_world_new(const CaromModel *model)
{
    CaromWorld *world = g_new0(CaromWorld, 1);
    world_add_scratch(world);
    world->hand.ball = NO_BALL;
    world_build(world, model, FORM_GAS);
    world->first_total = carom_world_totals(world).total;
    world->totals_are_current = FALSE;
    return world;
}

void carom_world_free(CaromWorld *world)
{
    while (world) {
        CaromWorld *preview = world->preview;
        free_without_preview(world);
        world = preview;
    }
}
