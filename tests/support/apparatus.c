#include "support/apparatus.h"

#include "physics/model/string.h"

#include "scene/property.h"

#define LONG_WAIT 100.0 /* s */

CaromModel *model_from(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *inside = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(CaromScene) scene = scene_from("%s", inside);
    return carom_model_copy(scene->model);
}

CaromBall *add_ball(CaromModel *model, CaromVec position, double radius, double mass)
{
    guint index = model->balls->len;
    CaromBall ball = {CAROM_PLAIN_BALL, .serial = index, .position = position,
                      .radius = radius, .mass = mass,    .inertia = SPHERE};
    g_array_append_val(model->balls, ball);
    return carom_model_ball(model, index);
}

void add_wall(CaromModel *model, CaromVec from, CaromVec to)
{
    CaromWall wall = {from, to, CAROM_PLAIN_SURFACE};
    g_array_append_val(model->walls, wall);
}

CaromSpring *add_tether(CaromModel *model, guint ball, CaromVec anchor, double stiffness, double rest_length)
{
    add_spring(model, ball, model->anchors->len, stiffness, rest_length);
    add_anchor(model, anchor);
    CaromSpring *spring = carom_model_spring(model, model->springs->len - 1);
    spring->ends[1].is_anchor = TRUE;
    return spring;
}

void add_spring(CaromModel *model, guint first, guint second, double stiffness, double rest_length)
{
    CaromSpring spring = {
        .ends = {{FALSE, first}, {FALSE, second}}, .stiffness = stiffness, .rest_length = rest_length};
    g_array_append_val(model->springs, spring);
}

static void join(CaromModel *model, CaromEnd from, CaromEnd to)
{
    CaromRod rod = {
        {from, to},
        vec_distance(carom_model_end_position(model, from, 0), carom_model_end_position(model, to, 0))};
    g_array_append_val(model->rods, rod);
}

void add_hanger(CaromModel *model, guint ball, CaromVec anchor)
{
    join(model, add_anchor(model, anchor), BALL(ball));
}

void add_rod(CaromModel *model, guint first, guint second)
{
    join(model, (CaromEnd){FALSE, first}, (CaromEnd){FALSE, second});
}

CaromEnd add_anchor(CaromModel *model, CaromVec position)
{
    g_array_append_vals(model->anchors, &(CaromAnchor){position}, 1);
    return (CaromEnd){TRUE, model->anchors->len - 1};
}

CaromEnd add_pulley(CaromModel *model, CaromVec position, double radius, double mass)
{
    g_array_append_vals(model->pulleys, &(CaromPulley){position, radius, mass, 0.5}, 1);
    return (CaromEnd){.index = model->pulleys->len - 1, .is_pulley = TRUE};
}

CaromString *add_string(CaromModel *model, double slack, const CaromEnd *route, guint count)
{
    CaromString string = {
        .bend_count = count - 2, .slack = slack, .cut_at = INFINITY, .serial = model->strings->len};
    for (guint i = 0; i < count; i++)
        string.ends[carom_string_point(&string, i)] = route[i];
    g_assert_true(carom_string_lay(model, &string, &(guint){0}));
    g_array_append_val(model->strings, string);
    return carom_model_string(model, string.serial);
}

CaromBall *add_block(CaromModel *model, CaromVec position, double radius, double mass)
{
    CaromBall *block = add_ball(model, position, radius, mass);
    block->shape = CAROM_SHAPE_BLOCK;
    return block;
}

CaromBall *add_bar(CaromModel *model, CaromVec from, CaromVec to, double thickness, double mass)
{
    CaromVec span = vec_sub(to, from);
    CaromBall bar = {CAROM_PLAIN_BALL,           .serial = model->bars->len,
                     .shape = CAROM_SHAPE_BAR,   .position = vec_step(from, span, 0.5),
                     .radius = thickness / 2,    .mass = mass,
                     .inertia = 1.0 / 12,        .angle = atan2(span.y, span.x),
                     .length = vec_length(span), .centre = 0.5};
    g_array_append_val(model->bars, bar);
    return &g_array_index(model->bars, CaromBall, bar.serial);
}

CaromTrack *add_track(CaromModel *model, CaromVec start, double direction, const CaromTrackLeg *legs,
                      guint count)
{
    g_array_append_vals(model->tracks, &(CaromTrack){start, direction, FALSE, CAROM_PLAIN_SURFACE}, 1);
    carom_track_lay(model, model->tracks->len - 1, legs, count);
    return carom_model_track(model, model->tracks->len - 1);
}

static CaromJoint joint_at(const CaromModel *model, CaromJointKind kind, CaromEnd first, CaromEnd second,
                           CaromVec place)
{
    const CaromBall *body = carom_model_body(model, carom_end_body(model, first));
    first.point = vec_turn(vec_sub(place, body->position), -body->angle);
    CaromJoint joint = {{first, second}, kind};
    carom_joint_lay(model, &joint, FALSE);
    return joint;
}

void add_joint(CaromModel *model, CaromJointKind kind, CaromEnd first, CaromEnd second, CaromVec place)
{
    CaromJoint joint = joint_at(model, kind, first, second, place);
    g_array_append_val(model->joints, joint);
}

void add_explosion(CaromModel *model, CaromEnd first, CaromEnd second, double time, double energy)
{
    CaromExplosion explosion = {
        joint_at(model, CAROM_JOINT_WELD, first, second, carom_model_end_position(model, first, 0)), time,
        energy};
    g_array_append_val(model->explosions, explosion);
}

CaromBall body_at(CaromWorld *world, double time, guint body)
{
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    return *carom_model_body(carom_world_state(world), body);
}

CaromTotals balanced_totals_at(CaromWorld *world, double time)
{
    CaromTotals totals = totals_at(world, time);
    g_assert_cmpfloat(fabs(totals.error), <, 1e-7);
    return totals;
}

void add_pyramid(CaromModel *model, int rows, double radius)
{
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++)
            add_ball(model, vec(1 + (2 * i + row) * radius, (1 + sqrt(3) * row) * radius), radius, 1);
}

CaromModel *snapshot_at(CaromWorld *world, double time)
{
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    return carom_model_copy(carom_world_state(world));
}

void assert_stays_still(CaromWorld *world, double time)
{
    g_autoptr(CaromModel) before = snapshot_at(world, time);
    CaromTotals totals = carom_world_totals(world);
    g_assert_cmpfloat(totals.kinetic, ==, 0);
    g_autoptr(CaromModel) after = snapshot_at(world, time + LONG_WAIT);
    g_assert_cmpfloat(furthest_apart(before, after), ==, 0);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, totals.thermal);
}

double furthest_apart(const CaromModel *a, const CaromModel *b)
{
    double furthest = 0;
    for (guint i = 0; i < a->balls->len; i++) {
        double distance = vec_distance(carom_model_ball(a, i)->position, carom_model_ball(b, i)->position);
        g_assert_true(isfinite(distance));
        furthest = greater(furthest, distance);
    }
    return furthest;
}

double rod_drift(const CaromModel *model, double time)
{
    double worst = 0;
    for (guint i = 0; i < model->rods->len; i++) {
        const CaromRod *rod = carom_model_rod(model, i);
        double length = vec_distance(carom_model_end_position(model, rod->ends[0], time),
                                     carom_model_end_position(model, rod->ends[1], time));
        g_assert_true(isfinite(length));
        worst = greater(worst, fabs(length / rod->length - 1));
    }
    for (guint i = 0; i < model->strings->len; i++) {
        const CaromString *string = carom_model_string(model, i);
        if (!carom_string_is_cut(string, time))
            worst = greater(worst, -carom_string_slack(model, string, time) / carom_string_length(string));
    }
    return worst;
}

static void log_impact(const CaromImpact *impact, gpointer data)
{
    if (!impact->soft)
        g_array_append_vals(data, impact, 1);
}

GArray *log_impacts(CaromWorld *world)
{
    GArray *impacts = g_array_new(FALSE, FALSE, sizeof(CaromImpact));
    carom_world_watch(world, (CaromWatch){.impact = log_impact, .data = impacts});
    return impacts;
}

CaromModel *soft_pair(double elasticity, double speed)
{
    CaromModel *model = model_from(OPEN ", " SOFT ", 'elasticity': %g", elasticity);
    add_ball(model, vec(-0.4 - 0.1 * speed, 0), 0.2, 1)->velocity.x = speed;
    add_ball(model, vec(0, 0), 0.2, 1.5);
    return model;
}

double parting_speed(CaromWorld *world, double time)
{
    return ball_at(world, time, 1).velocity.x - ball_at(world, time, 0).velocity.x;
}
