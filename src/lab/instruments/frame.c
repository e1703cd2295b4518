#include "lab/instruments/frame.h"

#define ROUNDING 1e-12

CaromFrame carom_run_frame(const CaromRun *run)
{
    const CaromModel *model = carom_run_state(run);
    if (!carom_run_follows_centre(run) || carom_model_body_count(model) == 0)
        return (CaromFrame){&model->settings};
    CaromCentre centre = carom_model_centre_of_mass(model);
    CaromVec middle = vec_scale(model->settings.size, 0.5);
    return (CaromFrame){&model->settings, TRUE, vec_sub(centre.position, middle), middle, centre.velocity};
}

CaromVec carom_frame_place(const CaromFrame *frame, CaromVec position)
{
    CaromVec place = vec_sub(position, frame->shift);
    carom_settings_wrap(frame->settings, &place);
    return place;
}

CaromVec carom_frame_position(const CaromFrame *frame, CaromVec place)
{
    CaromVec position = vec_add(place, frame->shift);
    if (frame->moves)
        carom_settings_wrap(frame->settings, &position);
    return position;
}

CaromFootprint carom_frame_footprint(const CaromFrame *frame, CaromFootprint footprint)
{
    if (!frame->moves)
        return footprint;
    footprint.position = vec_add(vec_sub(footprint.position, footprint.centre), frame->origin);
    footprint.laps = vec_add(footprint.laps, carom_settings_wrap(frame->settings, &footprint.position));
    return footprint;
}

static double beyond_rounding(double value, double scale)
{
    return fabs(value) > ROUNDING * scale ? value : 0;
}

CaromVec carom_relative(CaromVec value, CaromVec of_frame)
{
    double scale = vec_bound(value) + vec_bound(of_frame);
    return vec(beyond_rounding(value.x - of_frame.x, scale), beyond_rounding(value.y - of_frame.y, scale));
}

CaromVec carom_run_frame_acceleration(const CaromRun *run)
{
    if (!carom_run_frame(run).moves)
        return vec(0, 0);
    return vec(carom_run_measure(run, (CaromProbe){CAROM_ACCELERATION_X}),
               carom_run_measure(run, (CaromProbe){CAROM_ACCELERATION_Y}));
}

/* A wall or a rail changes the total momentum, and with it the velocity of the centre of mass. */
static CaromVec frame_velocity_after(const CaromRun *run, const CaromFrame *frame)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    const CaromModel *model = carom_run_state(run);
    double mass = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        mass += carom_model_body(model, i)->mass;
    CaromVec velocity = frame->velocity;
    for (int i = 0; frame->moves && i < (chosen->impact.with_wall ? 1 : 2); i++)
        velocity =
            vec_step(velocity, vec_sub(chosen->impact.after[i].velocity, chosen->impact.before[i].velocity),
                     chosen->balls[i].mass / mass);
    return velocity;
}

static CaromSplit split(CaromVec velocity, CaromVec normal, double scale)
{
    CaromVec tangent = vec_perp(normal);
    return (CaromSplit){vec_scale(normal, beyond_rounding(vec_dot(velocity, normal), scale)),
                        vec_scale(tangent, beyond_rounding(vec_dot(velocity, tangent), scale))};
}

CaromRebound carom_run_rebound(const CaromRun *run, int which)
{
    const CaromImpact *impact = &carom_run_chosen_impact(run)->impact;
    CaromFrame frame = carom_run_frame(run);
    CaromVec before = impact->before[which].velocity;
    CaromVec after = impact->after[which].velocity;
    double scale = vec_bound(before) + vec_bound(after) + vec_bound(frame.velocity);
    return (CaromRebound){split(vec_sub(before, frame.velocity), impact->normal, scale),
                          split(vec_sub(after, frame_velocity_after(run, &frame)), impact->normal, scale)};
}
