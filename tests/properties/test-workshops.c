/* Random scenes of blocks, bars, tracks, joints and things that stick. */
#include "physics/placing/bars.h"
#include "physics/placing/linkage.h"
#include "scene/crowd.h"
#include "support/apparatus.h"

enum { MOST_BODIES = 8 };

static gboolean has_room(CaromModel *model)
{
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, INFINITY);
    for (guint i = 0; i < model->balls->len; i++)
        if (carom_space_clash(space, carom_model_ball(model, i), TRUE).kind != CAROM_CLASH_NONE)
            return FALSE;
    for (guint i = 0; i < model->bars->len; i++)
        if (carom_model_bar_clash(model, i).kind != CAROM_CLASH_NONE)
            return FALSE;
    return TRUE;
}

static void try_body(CaromModel *model, GRand *rand, gboolean may_lock)
{
    CaromVec place = {g_rand_double_range(rand, 0.3, 3.7), g_rand_double_range(rand, 0.3, 2.7)};
    CaromVec half = vec_polar(g_rand_double_range(rand, 0.2, 0.6), g_rand_double_range(rand, 0, G_PI));
    double mass = g_rand_double_range(rand, 0.5, 3);
    double chance = g_rand_double(rand);
    CaromBall *body = chance < 0.4 ? add_bar(model, vec_sub(place, half), vec_add(place, half), 0.05, mass)
                      : chance < 0.7 && may_lock ? add_block(model, place, vec_length(half) / 3, mass)
                                                 : add_ball(model, place, vec_length(half) / 3, mass);
    body->velocity =
        vec_step(vec_polar(g_rand_double_range(rand, 0, 2), g_rand_double_range(rand, 0, 2 * G_PI)),
                 vec_sub(vec(2, 1.5), place), 1);
    body->spin = carom_ball_can_turn(body) ? g_rand_double_range(rand, -3, 3) : 0;
    body->sticky = g_rand_double(rand) < 0.15 ? CAROM_STICKY_YES : CAROM_STICKY_AS_SCENE;
    body->surface.friction = g_rand_double(rand) < 0.2 ? g_rand_double(rand) : NAN;
    if (!has_room(model))
        g_array_set_size(chance < 0.4 ? model->bars : model->balls, body->serial);
}

/* With `is_alone` nothing outside acts on the bodies. */
static CaromModel *invent_workshop(guint32 seed, gboolean is_alone)
{
    g_test_message("seed %u", seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    CaromModel *model = model_from("%s", is_alone ? OPEN : EARTH);
    model->settings.elasticity = 0.2 * (seed % 5);
    model->settings.friction = 0.25 * (seed % 3);
    model->settings.static_friction = model->settings.friction * (seed % 2 == 0 ? 1 : 1.5);
    if (!is_alone && seed % 4 == 1)
        add_track(model, vec(0.2, 1.5), -60 * DEGREE,
                  LEGS({0.5}, {0, 1, 100 * DEGREE}, {0, 0.5, -60 * DEGREE}, {0.5}));
    if (!is_alone && seed % 4 == 2)
        add_wall(model, vec(1, 1), vec(2.5, 0.6));
    guint count = (guint)g_rand_int_range(rand, 2, (seed % 10 == 9 ? 20 : MOST_BODIES) + 1);
    for (int i = 0; i < 1000 && carom_model_body_count(model) < count; i++)
        try_body(model, rand, !is_alone);
    if (!is_alone && model->bars->len > 0 && seed % 7 < 2)
        add_joint(model, CAROM_JOINT_PIVOT, BAR(0), THE_WORLD,
                  carom_bar_line(carom_model_body(model, model->balls->len)).from);
    if (model->balls->len > 1 && seed % 7 == 3)
        add_explosion(model, BALL(0), BALL(1), 0.5, 5);
    g_assert_true(carom_model_close_joints(model, 0));
    return model;
}

static void assert_no_gain(const CaromImpact *impact, gpointer data)
{
    if (impact->source.type != CAROM_SOURCE_TIE)
        g_assert_cmpfloat(impact->lost, >=, -1e-12);
}

static void assert_nothing_sunk(const CaromModel *model)
{
    for (guint i = 0; i < model->bars->len; i++)
        g_assert_cmpfloat(vec_length(carom_model_bar_clash(model, i).exit), <, 1e-3);
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        CaromVec place = carom_model_body(model, i)->position;
        g_assert_true(place.x > 0 && place.x < 4 && place.y > 0 && place.y < 3);
    }
}

static void test_in_a_room(void)
{
    Seeds seeds = seeds_to_try(6, 2000);
    double worst = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_workshop(seed, FALSE);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        carom_world_watch(world, (CaromWatch){assert_no_gain});
        Audit audit = {.peak = 0};
        for (int tick = 0; tick <= 200; tick++) {
            audit_read(&audit, totals_at(world, 60 * squared(tick / 200.0)));
            assert_nothing_sunk(carom_world_state(world));
            g_assert_cmpuint(carom_world_effort(world), <, 500000000);
        }
        g_test_message("error %.2g, effort %" G_GUINT64_FORMAT, audit_share(&audit),
                       carom_world_effort(world));
        worst = greater(worst, audit_share(&audit));
        g_assert_cmpfloat(worst, <, 1e-6);
    }
}

/* The crowd is flights, bodies and a flat heap by turns, so the bounds are a heap's. */
static void test_in_a_crowd(void)
{
    static const double gravities[] = {0, 1, 9.81};
    Seeds seeds = seeds_to_try(6, 300);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_workshop(seed, FALSE);
        CaromSettings *settings = &model->settings;
        settings->elasticity = 1 - squared(settings->elasticity);
        settings->gravity = gravities[seed / 3 % 3];
        settings->drag = seed % 11 < 3 ? pow(10, -(double)(seed % 11)) : 0;
        settings->quadratic_drag = seed % 13 < 2 ? 0.02 : 0;
        /* A sticky body gathers dozens of welds, which are slow to solve. */
        for (guint i = 0; seed % 10 != 4 && i < carom_model_body_count(model); i++)
            carom_model_body(model, i)->sticky = CAROM_STICKY_AS_SCENE;
        carom_crowd_add(model,
                        &(CaromCrowd){.count = 200, .radius = 0.03, .mass = 0.02, .speed = 3, .seed = seed});
        g_autoptr(CaromWorld) world = carom_world_new(model);
        carom_world_watch(world, (CaromWatch){assert_no_gain});
        Audit audit = {.peak = 0};
        double deepest = 0;
        for (int tick = 0; tick <= 40; tick++) {
            audit_read(&audit, totals_at(world, 0.05 * tick));
            g_autoptr(CaromModel) state = carom_model_copy(carom_world_state(world));
            /* A ball may pass through a track from behind. */
            g_array_set_size(state->tracks, 0);
            g_array_set_size(state->track_pieces, 0);
            g_autoptr(CaromSpace) space = carom_space_new_filled(state, 0, INFINITY);
            for (guint i = 0; i < state->balls->len; i++)
                if (carom_model_ball(state, i)->radius == 0.03)
                    deepest = greater(
                        deepest,
                        vec_length(carom_space_clash(space, carom_model_ball(state, i), TRUE).exit) / 0.03);
        }
        g_test_message("error %.2g, overlap %.2g r, effort %" G_GUINT64_FORMAT, audit_share(&audit), deepest,
                       carom_world_effort(world));
        g_assert_cmpfloat(audit_share(&audit), <, settings->elasticity < 1 ? 1e-3 : 1e-2);
        g_assert_cmpfloat(deepest, <, 0.05);
    }
}

/* About the origin. Its size is that of all its parts. */
static CaromVec total_whirl(const CaromModel *model)
{
    CaromVec sum = {0, 0};
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        const CaromBall *body = carom_model_body(model, i);
        double own = body->mass * vec_cross(body->position, body->velocity) +
                     carom_ball_moment_of_inertia(body) * body->spin;
        sum = vec_add(sum, vec(own, fabs(own)));
    }
    return sum;
}

static void test_alone_in_space(void)
{
    Seeds seeds = seeds_to_try(10, 500);
    CaromVec worst = {0, 0};
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_workshop(seed, TRUE);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        CaromTotals first = carom_world_totals(world);
        g_assert_cmpfloat(account_error_until(world, 60), <, 1e-6);
        CaromVec last = total_whirl(carom_world_state(world));
        worst.x = greater(worst.x, vec_distance(carom_world_totals(world).momentum, first.momentum) /
                                       sqrt(first.kinetic));
        worst.y =
            greater(worst.y, fabs(last.x - total_whirl(model).x) / greater(last.y, total_whirl(model).y));
        g_assert_cmpfloat(worst.x, <, 1e-9);
        g_assert_cmpfloat(worst.y, <, 1e-9);
    }
    g_test_message("momentum %.2g, angular momentum %.2g", worst.x, worst.y);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/workshops/in-a-room", test_in_a_room);
    g_test_add_func("/workshops/in-a-crowd", test_in_a_crowd);
    g_test_add_func("/workshops/alone-in-space", test_alone_in_space);
    return g_test_run();
}
