#include "chipmunk.h"

#include "workloads.h"

#ifdef HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>

/* Chipmunk's defaults suit pixels; this is its share of a radius that may overlap. */
#define SLOP 0.01
#define WALL_THICKNESS 1.0

struct Chipmunk {
    cpSpace *space;
    GPtrArray *bodies;
    GPtrArray *shapes;
};

/* Chipmunk multiplies the coefficients of the two shapes that meet. */
static void add_shape(Chipmunk *self, cpShape *shape, const CaromSettings *settings)
{
    cpShapeSetElasticity(shape, sqrt(settings->elasticity));
    cpShapeSetFriction(shape, sqrt(settings->friction));
    g_ptr_array_add(self->shapes, cpSpaceAddShape(self->space, shape));
}

Chipmunk *chipmunk_new(const CaromModel *model)
{
    const CaromSettings *settings = &model->settings;
    Chipmunk *self = g_new(Chipmunk, 1);
    *self = (Chipmunk){cpSpaceNew(), g_ptr_array_new(), g_ptr_array_new()};
    double radius = carom_model_ball(model, model->balls->len - 1)->radius;
    double mean_radius = 0;
    for (guint i = 0; i < model->balls->len; i++)
        mean_radius += carom_model_ball(model, i)->radius / model->balls->len;
    cpSpaceUseSpatialHash(self->space, 4 * mean_radius, 4 * (int)model->balls->len);
    cpSpaceSetGravity(self->space, cpv(0, -settings->gravity));
    cpSpaceSetCollisionSlop(self->space, SLOP * radius);

    double right = settings->size.x + WALL_THICKNESS;
    double top = settings->size.y + WALL_THICKNESS;
    const cpVect corners[] = {
        {-WALL_THICKNESS, -WALL_THICKNESS}, {right, -WALL_THICKNESS}, {right, top}, {-WALL_THICKNESS, top}};
    for (int i = 0; i < 4; i++)
        add_shape(self,
                  cpSegmentShapeNew(cpSpaceGetStaticBody(self->space), corners[i], corners[(i + 1) % 4],
                                    WALL_THICKNESS),
                  settings);
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        cpBody *body = cpSpaceAddBody(
            self->space, cpBodyNew(ball->mass, ball->inertia * ball->mass * squared(ball->radius)));
        cpBodySetPosition(body, cpv(ball->position.x, ball->position.y));
        cpBodySetVelocity(body, cpv(ball->velocity.x, ball->velocity.y));
        g_ptr_array_add(self->bodies, body);
        add_shape(self, cpCircleShapeNew(body, ball->radius, cpvzero), settings);
    }
    return self;
}

void chipmunk_step(Chipmunk *self)
{
    cpSpaceStep(self->space, 1.0 / FRAME_RATE);
}

void chipmunk_finish(Chipmunk *self, CaromModel *model)
{
    cpSpaceFree(self->space);
    for (guint i = 0; i < self->shapes->len; i++)
        cpShapeFree(g_ptr_array_index(self->shapes, i));
    for (guint i = 0; i < self->bodies->len; i++) {
        cpBody *body = g_ptr_array_index(self->bodies, i);
        CaromBall *ball = carom_model_ball(model, i);
        ball->position = vec(cpBodyGetPosition(body).x, cpBodyGetPosition(body).y);
        ball->velocity = vec(cpBodyGetVelocity(body).x, cpBodyGetVelocity(body).y);
        ball->spin = cpBodyGetAngularVelocity(body);
        cpBodyFree(body);
    }
    g_ptr_array_unref(self->shapes);
    g_ptr_array_unref(self->bodies);
    g_free(self);
}

#else

Chipmunk *chipmunk_new(const CaromModel *model)
{
    return NULL;
}

void chipmunk_step(Chipmunk *self)
{
    g_assert_not_reached();
}

void chipmunk_finish(Chipmunk *self, CaromModel *model)
{
    g_assert_not_reached();
}

#endif
