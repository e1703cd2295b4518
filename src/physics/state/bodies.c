#include "physics/state/bodies.h"

#include "physics/state/neighbours.h"
#include "physics/state/surfaces.h"

Body *body_add(const CaromWorld *world, guint index, Motion motion)
{
    Body *body = world->bodies[index] = g_new(Body, 1);
    SolverBody freedom = model_solver_body(world->model, index);
    *body = (Body){.leader = NO_BALL,
                   .slot = NO_BALL,
                   .neighbours = g_new0(Neighbours, 1),
                   .inverse_mass = freedom.inverse_mass,
                   .inverse_inertia = freedom.inverse_inertia,
                   .assembly = index,
                   .zone = {.half = -1},
                   .admission = {NAN},
                   .step = INFINITY,
                   .holder = -1};
    if (index < world->count) {
        const CaromBall *ball = carom_model_body(world->model, index);
        body->radius = ball->radius;
        body->extent = carom_ball_extent(ball);
        body->is_bar = body->is_tied_off_centre = carom_ball_is_bar(ball) != FALSE;
        body->is_block = carom_ball_is_block(ball) != FALSE;
        for (guint end = 0; end < 2; end++)
            body->reaches[end] = carom_bar_reach(ball, end);
        surfaces_coat(world, index);
        body->mass = ball->mass;
    } else {
        const CaromPulley *pulley = carom_model_pulley(world->model, index - world->count);
        body->radius = body->extent = pulley->radius;
        body->mass = pulley->mass;
    }
    path_launch(&body->path, world->now, motion, body_gravity(world, body));
    return body;
}

void body_remove(CaromWorld *world, guint index)
{
    guint place = world->pending->len - 1;
    while (g_array_index(world->pending, guint, place) != index)
        place--;
    g_array_remove_index(world->pending, place);
    neighbours_leave(world, index);
    g_free(world->bodies[index]->neighbours);
    g_clear_pointer(&world->bodies[index], g_free);
}
