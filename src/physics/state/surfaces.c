#include "physics/state/surfaces.h"

#define LEAST_SOFT_ELASTICITY 0.01

/*
 * A damped contact that cannot pull lets go when k·δ + c·δ′ returns to zero, at a phase of 2·acos ζ, and
 * the speed has then decayed by exp(−2ζ·acos ζ / √(1 − ζ²)). Past critical damping acos becomes acosh.
 */
static double soft_rebound(double ratio)
{
    double root = sqrt(fabs(1 - squared(ratio)));
    double phase_per_root = root == 0 ? 1 : (ratio < 1 ? acos(ratio) : acosh(ratio)) / root;
    return exp(-2 * ratio * phase_per_root);
}

double soft_damping_ratio(double elasticity)
{
    double low = 0;
    double high = elasticity < 1 ? 10 : 0;
    for (int i = 0; i < DBL_MANT_DIG; i++) {
        double middle = (low + high) / 2;
        if (soft_rebound(middle) > greater(elasticity, LEAST_SOFT_ELASTICITY))
            low = middle;
        else
            high = middle;
    }
    return low;
}

static gboolean has_dampers(const CaromModel *model)
{
    for (CaromTieKind kind = 0; kind < CAROM_TIE_KINDS; kind++)
        for (guint i = 0; law_of(kind)->pace && i < carom_model_ties(model, kind)->len; i++)
            if (law_of(kind)->pace(carom_model_tie(model, kind, i), &model->settings, 0).damping > 0)
                return TRUE;
    return FALSE;
}

static void note_surface(CaromWorld *world, CaromSurface surface)
{
    world->has_own_surfaces |=
        !isnan(surface.elasticity) || !isnan(surface.friction) || !isnan(surface.static_friction);
    world->is_inelastic |= surface.elasticity < 1;
    world->has_friction |= surface.friction > 0 || surface.static_friction > 0;
}

void surfaces_survey(CaromWorld *world)
{
    const CaromModel *model = world->model;
    const CaromSettings *settings = &model->settings;
    gboolean has_drag = settings->drag > 0 || settings->quadratic_drag > 0;
    world->is_inelastic = settings->elasticity < 1 || carom_settings_wall_elasticity(settings) < 1;
    world->has_friction = settings->friction > 0 || settings->static_friction > 0;
    world->has_own_surfaces = world->is_sticky = world->is_driven = FALSE;
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        const CaromBall *body = carom_model_body(model, i);
        note_surface(world, body->surface);
        has_drag |= body->drag > 0 || body->quadratic_drag > 0;
        world->is_sticky |= carom_ball_is_sticky(body, settings);
    }
    for (guint i = 0; i < model->walls->len; i++)
        note_surface(world, carom_model_wall(model, i)->surface);
    for (guint i = 0; i < model->tracks->len; i++)
        note_surface(world, carom_model_track(model, i)->surface);
    for (guint i = 0; i < model->anchors->len; i++)
        world->is_driven |= carom_model_anchor(model, i)->frequency > 0;
    world->dissipative = world->is_inelastic || world->has_friction || has_drag || has_dampers(model);
    world->damping_ratio = soft_damping_ratio(settings->elasticity);
    world->wall_damping_ratio = soft_damping_ratio(carom_settings_wall_elasticity(settings));
}

void surfaces_coat(const CaromWorld *world, guint body)
{
    const CaromSettings *settings = world_settings(world);
    const CaromBall *ball = carom_model_body(world->model, body);
    Body *own = world->bodies[body];
    own->surface = ball->surface;
    own->drag = vec(isnan(ball->drag) ? settings->drag : ball->drag,
                    isnan(ball->quadratic_drag) ? settings->quadratic_drag : ball->quadratic_drag);
    own->is_smooth = ball_is_smooth(ball) != FALSE;
    own->is_sticky = carom_ball_is_sticky(ball, settings) != FALSE;
}

CaromSurface surfaces_of_pair(const CaromWorld *world, CaromSurface own, Side side)
{
    CaromSurface other = CAROM_PLAIN_SURFACE;
    if (side_is_ball(side))
        other = carom_model_body(world->model, (guint)side.index)->surface;
    else if (side_is_wall(side))
        other = side_wall(world, side)->surface;
    else if (side_is_track(side))
        other = carom_model_track(world->model, side_track_piece(world, side)->track)->surface;
    return carom_surfaces_meet(world_settings(world), own, other, !side_is_ball(side));
}
