#include "physics/model.h"

CaromModel *carom_model_new(void)
{
    CaromModel *model = g_new0(CaromModel, 1);
    model->balls = g_array_new(FALSE, TRUE, sizeof(CaromBall));
    model->anchors = g_array_new(FALSE, TRUE, sizeof(CaromAnchor));
    model->springs = g_array_new(FALSE, TRUE, sizeof(CaromSpring));
    model->walls = g_array_new(FALSE, TRUE, sizeof(CaromWall));
    return model;
}

CaromModel *carom_model_copy(const CaromModel *model)
{
    CaromModel *copy = carom_model_new();
    copy->settings = model->settings;
    g_array_append_vals(copy->balls, model->balls->data, model->balls->len);
    g_array_append_vals(copy->anchors, model->anchors->data, model->anchors->len);
    g_array_append_vals(copy->springs, model->springs->data, model->springs->len);
    g_array_append_vals(copy->walls, model->walls->data, model->walls->len);
    return copy;
}

void carom_model_free(CaromModel *model)
{
    g_array_unref(model->balls);
    g_array_unref(model->anchors);
    g_array_unref(model->springs);
    g_array_unref(model->walls);
    g_free(model);
}

gsize carom_model_size(const CaromModel *model)
{
    return sizeof *model + model->balls->len * sizeof(CaromBall) + model->anchors->len * sizeof(CaromAnchor) +
           model->springs->len * sizeof(CaromSpring) + model->walls->len * sizeof(CaromWall);
}

/* A serial is its ball's index until an earlier ball is deleted, so the search goes down from there. */
gboolean carom_model_find_ball(const CaromModel *model, guint serial, guint *index)
{
    for (*index = serial < model->balls->len ? serial + 1 : model->balls->len; *index > 0;)
        if (carom_model_ball(model, --*index)->serial == serial)
            return TRUE;
    return FALSE;
}

CaromCentre carom_model_centre_of_mass(const CaromModel *model)
{
    CaromCentre sum = {{0, 0}, {0, 0}};
    double mass = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        sum.position =
            vec_step(sum.position, carom_model_end_position(model, (CaromEnd){FALSE, i}, 0), ball->mass);
        sum.velocity = vec_step(sum.velocity, ball->velocity, ball->mass);
        mass += ball->mass;
    }
    double share = mass > 0 ? 1 / mass : NAN;
    return (CaromCentre){vec_scale(sum.position, share), vec_scale(sum.velocity, share)};
}

void carom_model_truncate_balls(CaromModel *model, guint count)
{
    guint kept = 0;
    for (guint i = 0; i < model->springs->len; i++) {
        const CaromSpring *spring = carom_model_spring(model, i);
        const CaromEnd *ends = spring->ends;
        if ((ends[0].is_anchor || ends[0].index < count) && (ends[1].is_anchor || ends[1].index < count))
            *carom_model_spring(model, kept++) = *spring;
    }
    g_array_set_size(model->springs, kept);
    g_array_set_size(model->balls, MIN(count, model->balls->len));
}

CaromVec carom_model_end_position(const CaromModel *model, CaromEnd end, double time)
{
    if (end.is_anchor)
        return carom_anchor_position(carom_model_anchor(model, end.index), time);
    const CaromBall *ball = carom_model_ball(model, end.index);
    return vec_add(ball->position, vec_times(ball->laps, model->settings.size));
}

double carom_settings_wall_elasticity(const CaromSettings *settings)
{
    return isnan(settings->wall_elasticity) ? settings->elasticity : settings->wall_elasticity;
}

CaromVec carom_settings_shortest(const CaromSettings *settings, CaromVec way)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (settings->edges[axis] == CAROM_EDGE_WRAP)
            way = vec_with(way, axis, remainder(vec_on(way, axis), vec_on(settings->size, axis)));
    return way;
}

CaromVec carom_settings_wrap(const CaromSettings *settings, CaromVec *position)
{
    CaromVec laps = {0, 0};
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double size = vec_on(settings->size, axis);
        double place = vec_on(*position, axis);
        if (settings->edges[axis] != CAROM_EDGE_WRAP || (place >= 0 && place < size))
            continue;
        double turns = floor(place / size);
        laps = vec_with(laps, axis, turns);
        /* Rounding can carry a place just below 0 all the way up to the size. */
        *position = vec_with(*position, axis, clamped(place - turns * size, 0, nextafter(size, 0)));
    }
    return laps;
}

CaromImages carom_settings_images(const CaromSettings *settings, CaromVec position, double range)
{
    CaromImages images = {{0, 0}, {0, 0}};
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (settings->edges[axis] != CAROM_EDGE_WRAP)
            continue;
        double size = vec_on(settings->size, axis);
        images.first[axis] = (int)greater(floor((vec_on(position, axis) - range) / size), -2);
        images.last[axis] = (int)lesser(floor((vec_on(position, axis) + range) / size), 2);
    }
    return images;
}

CaromVec carom_ball_freedom(const CaromBall *ball)
{
    return vec(ball->guide != CAROM_GUIDE_Y, ball->guide != CAROM_GUIDE_X);
}

CaromVec carom_anchor_position(const CaromAnchor *anchor, double time)
{
    return vec_step(anchor->position, anchor->amplitude, sin(2 * G_PI * anchor->frequency * time));
}

CaromVec carom_anchor_velocity(const CaromAnchor *anchor, double time)
{
    double rate = 2 * G_PI * anchor->frequency;
    return vec_scale(anchor->amplitude, rate * cos(rate * time));
}

double carom_spring_stiffness(const CaromSpring *spring, const CaromSettings *settings)
{
    return isnan(spring->stiffness) ? settings->spring_constant : spring->stiffness;
}

double carom_spring_extension(const CaromSpring *spring, double length)
{
    double extension = length - spring->rest_length;
    return spring->kind == CAROM_SPRING_BAND ? greater(extension, 0) : extension;
}

double carom_spring_energy(const CaromSpring *spring, const CaromSettings *settings, double length)
{
    return carom_spring_stiffness(spring, settings) * squared(carom_spring_extension(spring, length)) / 2;
}

double carom_model_spring_length(const CaromModel *model, const CaromSpring *spring, double time)
{
    return vec_distance(carom_model_end_position(model, spring->ends[0], time),
                        carom_model_end_position(model, spring->ends[1], time));
}

double carom_wall_share(const CaromWall *wall, CaromVec point)
{
    CaromVec span = vec_sub(wall->to, wall->from);
    return vec_dot(vec_sub(point, wall->from), span) / vec_dot(span, span);
}

CaromVec carom_wall_nearest(const CaromWall *wall, CaromVec point)
{
    double share = carom_wall_share(wall, point);
    return share >= 1 ? wall->to : vec_step(wall->from, vec_sub(wall->to, wall->from), greater(share, 0));
}
