#include "scene/kinds/body.h"

#include "physics/readouts/loads.h"
#include "scene/draft/values.h"
#include "scene/edit/seating.h"

#include <glib/gi18n.h>

#define STILLNESS 1e-11 /* radii a second: what is slower is rounding, and has no direction */

double body_direction(const CaromBall *body)
{
    double degrees = atan2(body->velocity.y, body->velocity.x) / CAROM_DEGREE;
    return vec_length(body->velocity) <= STILLNESS * body->radius ? 0 : degrees <= -180 ? 180 : degrees + 0.0;
}

/* The pivoted bar that a ball lies on, or NULL. Sets the ball's place along it, from the pivot. */
static const CaromBall *find_lever(const CaromModel *model, guint ball, double *along)
{
    for (guint i = model->balls->len; i < carom_model_body_count(model); i++) {
        const CaromBall *bar = carom_model_body(model, i);
        CaromVec pivot = {0, 0};
        if (!seating_bears(model, bar, ball) || carom_model_joins(model, ball, i) ||
            !carom_model_pivot(model, i, 0, &pivot))
            continue;
        *along = vec_dot(vec_sub(carom_model_ball(model, ball)->position, pivot), vec_polar(1, bar->angle));
        return bar;
    }
    return NULL;
}

double body_get_arm(const CaromModel *model, guint ball)
{
    double along = 0;
    return find_lever(model, ball, &along) ? fabs(along) : NAN;
}

gboolean body_has_arm(const CaromScene *scene, guint ball)
{
    return !isnan(body_get_arm(scene->model, ball));
}

/* It stays on its own side. */
void body_set_arm(CaromEdit *edit, const CaromProperty *property, double arm)
{
    double along = 0;
    const CaromBall *bar = find_lever(edit->scene->model, edit->thing.index, &along);
    if (!bar) {
        edit_refuse(edit, _("This does not lie on a pivoted bar"));
        return;
    }
    CaromWall line = carom_bar_line(bar);
    CaromVec place = snap_tidy_vector(vec_add(carom_draft_position(edit->draft, edit->thing),
                                              vec_polar(copysign(arm, along) - along, bar->angle)));
    if (fabs(carom_wall_share(&line, place) - 0.5) > 0.5)
        edit_refuse(edit, _("That is beyond the end of the bar"));
    else
        carom_draft_move(edit->draft, edit->thing, place);
}

static const CaromBall *sampled(const CaromSampling *sample)
{
    return carom_model_body(carom_world_state_of(sample->world, sample->index), sample->index);
}

static CaromVec force_on(const CaromSampling *sample, CaromForceKind kind)
{
    return carom_world_forces(sample->world, sample->index).of[kind];
}

static CaromVec measure_position(CaromSampling *sample)
{
    return sampled(sample)->position;
}

static CaromVec measure_velocity(CaromSampling *sample)
{
    return sampled(sample)->velocity;
}

static CaromVec measure_momentum(CaromSampling *sample)
{
    return vec_scale(sampled(sample)->velocity, sampled(sample)->mass);
}

static CaromVec measure_net_force(CaromSampling *sample)
{
    return force_on(sample, CAROM_FORCE_NET);
}

static CaromVec measure_acceleration(CaromSampling *sample)
{
    CaromVec force = measure_net_force(sample);
    return vec(force.x / sampled(sample)->mass, force.y / sampled(sample)->mass);
}

static CaromVec measure_normal_force(CaromSampling *sample)
{
    return force_on(sample, CAROM_FORCE_NORMAL);
}

static CaromVec measure_friction_force(CaromSampling *sample)
{
    return force_on(sample, CAROM_FORCE_FRICTION);
}

static CaromVec measure_drag_force(CaromSampling *sample)
{
    return force_on(sample, CAROM_FORCE_DRAG);
}

/* Of its lowest point. */
static double measure_height(CaromSampling *sample)
{
    CaromWall line = carom_bar_line(sampled(sample));
    return lesser(line.from.y, line.to.y) - sampled(sample)->radius;
}

static double measure_distance(CaromSampling *sample)
{
    return carom_world_distance(sample->world, sample->index);
}

static double measure_direction(CaromSampling *sample)
{
    return body_direction(sampled(sample));
}

static double measure_angular_momentum(CaromSampling *sample)
{
    return carom_ball_angular_momentum(sampled(sample));
}

static CaromVec hub_of(const CaromSampling *sample)
{
    return carom_model_hub(carom_world_state(sample->world), sample->index, carom_world_time(sample->world));
}

static double measure_torque(CaromSampling *sample)
{
    g_autoptr(GArray) forces = carom_world_list_forces(sample->world, sample->index);
    CaromVec hub = hub_of(sample);
    double sum = 0;
    for (guint i = 0; i < forces->len; i++)
        sum += carom_force_moment(&g_array_index(forces, CaromForce, i), hub);
    return sum;
}

static double measure_hub_momentum(CaromSampling *sample)
{
    CaromBall body = *sampled(sample);
    body.position = vec_sub(body.position, hub_of(sample));
    return carom_ball_angular_momentum(&body);
}

static double measure_spin(CaromSampling *sample)
{
    return sampled(sample)->spin;
}

static double measure_kinetic(CaromSampling *sample)
{
    return carom_ball_kinetic_energy(sampled(sample));
}

static double measure_rotational(CaromSampling *sample)
{
    return carom_ball_rotational_energy(sampled(sample));
}

static double measure_gravitational(CaromSampling *sample)
{
    return carom_ball_gravitational_energy(sampled(sample), &carom_world_parts(sample->world)->settings);
}

static double measure_angle(CaromSampling *sample)
{
    return sampled(sample)->angle / CAROM_DEGREE;
}

const CaromMeasure body_measures[] = {
    {CAROM_ANGLE, measure_angle},
    MOTION_MEASURES(measure_position, measure_velocity, measure_acceleration, measure_momentum,
                    measure_net_force),
    {CAROM_NORMAL_FORCE, .vector = measure_normal_force},
    {CAROM_FRICTION_FORCE, .vector = measure_friction_force},
    {CAROM_DRAG_FORCE, .vector = measure_drag_force},
    {CAROM_HEIGHT, measure_height},
    {CAROM_DISTANCE, measure_distance},
    {CAROM_DIRECTION, measure_direction},
    {CAROM_SPIN, measure_spin},
    {CAROM_ANGULAR_MOMENTUM, measure_angular_momentum},
    {CAROM_TORQUE, measure_torque},
    {CAROM_HUB_MOMENTUM, measure_hub_momentum},
    {CAROM_KINETIC, measure_kinetic},
    {CAROM_ROTATIONAL, measure_rotational},
    {CAROM_GRAVITATIONAL, measure_gravitational},
    {0},
};
