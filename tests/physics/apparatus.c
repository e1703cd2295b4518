#include "apparatus.h"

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
    CaromBall ball = {
        .serial = index, .position = position, .radius = radius, .mass = mass, .inertia = SPHERE};
    g_array_append_val(model->balls, ball);
    return carom_model_ball(model, index);
}

void add_wall(CaromModel *model, CaromVec from, CaromVec to)
{
    CaromWall wall = {from, to};
    g_array_append_val(model->walls, wall);
}

CaromSpring *add_tether(CaromModel *model, guint ball, CaromVec anchor, double stiffness, double rest_length)
{
    add_spring(model, ball, model->anchors->len, stiffness, rest_length);
    CaromAnchor fixed = {.position = anchor};
    g_array_append_val(model->anchors, fixed);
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
