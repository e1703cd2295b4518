/* Soft crowds on flat arrays, against closed forms and against the same few balls as bodies. */
#include "physics/readouts/foresight.h"
#include "physics/readouts/loads.h"
#include "physics/state/state.h"
#include "support/apparatus.h"

#define ROOM "'box': {'width': 6, 'height': 4}, 'contact': 'soft'"

static CaromWorld *crowd_world(const CaromModel *model)
{
    CaromWorld *world = carom_world_new(model);
    g_assert_cmpint(world->form, ==, FORM_SOFT);
    return world;
}

/* Makes a crowd of a few balls, with others that rest on rails far away. */
static CaromWorld *with_onlookers(const CaromModel *few)
{
    g_autoptr(CaromModel) model = carom_model_copy(few);
    for (int i = 0; i < SMALLEST_BULK; i++)
        add_ball(model, vec(100 + i, 1), 0.2, 1)->guide = CAROM_GUIDE_X;
    return crowd_world(model);
}

static CaromWorld *head_on(double elasticity, double speed)
{
    g_autoptr(CaromModel) model = soft_pair(elasticity, speed);
    return with_onlookers(model);
}

static void test_half_a_swing(void)
{
    g_autoptr(CaromWorld) world = head_on(1, 3);
    for (int k = 1; k <= 6; k++) {
        double time = 0.1 + 0.005 * k;
        double depth = 0.03 * sin(0.5 * k);
        g_assert_cmpfloat_with_epsilon(
            ball_at(world, time, 1).position.x - ball_at(world, time, 0).position.x, 0.4 - depth, 2e-5);
        g_assert_cmpfloat_with_epsilon(carom_world_forces(world, 1).of[CAROM_FORCE_NORMAL].x, 6000 * depth,
                                       0.12);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).error, 0, 1e-5);
    }
    g_assert_cmpfloat_with_epsilon(parting_speed(world, 1), 3, 1e-9);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 0);
    /* It moves at the centre's 1.2 m/s during the contact, on average, and at twice that afterwards. */
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 1),
                                   1.2 * G_PI / 100 + 2.4 * (0.9 - G_PI / 100), 1e-4);
}

static void test_rebound_matches_elasticity(void)
{
    const double elasticities[] = {0.97, 0.8, 0.45, 0.1, 0.01};
    for (gsize i = 0; i < G_N_ELEMENTS(elasticities); i++) {
        double e = elasticities[i];
        g_autoptr(CaromWorld) world = head_on(e, 2);
        g_assert_cmpfloat_with_epsilon(parting_speed(world, 1), 2 * e, 2e-3);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).impact_heat, 1.2 * (1 - e * e), 2e-3);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).error, 0, 2e-5);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).momentum.x, 2, 1e-11);
    }
}

/* The spring leaves 24 m/s at the core, and a little more up to a step before it. */
static void test_hard_core(void)
{
    g_autoptr(CaromWorld) world = head_on(1, 30);
    g_autoptr(GArray) impacts = log_impacts(world);
    g_assert_cmpfloat_with_epsilon(parting_speed(world, 0.3), 30, 1e-9);
    g_assert_cmpuint(impacts->len, ==, 1);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 1);
    g_assert_cmpfloat_with_epsilon(g_array_index(impacts, CaromImpact, 0).impulse, 2 * 0.6 * 24, 0.8);
}

static void note_step(const CaromImpact *impact, gpointer data)
{
    CaromWorld *world = data;
    world->watch.impact = NULL;
}

static void test_impact_is_foreseen(void)
{
    g_autoptr(CaromWorld) scout = head_on(0.5, 2);
    g_autoptr(CaromWorld) world = carom_world_copy(scout);
    carom_world_watch(scout, (CaromWatch){note_step, .data = scout});
    while (scout->watch.impact)
        carom_world_reach(scout, (CaromMoment){0, scout->steps + 1}, CAROM_NO_DEADLINE);
    carom_world_reach(world, (CaromMoment){scout->now, scout->steps - 1}, CAROM_NO_DEADLINE);
    CaromImpact impact;
    g_assert_true(carom_world_foresee_impact(world, 0, &impact));
    g_assert_true(impact.soft);
    g_assert_cmpfloat_with_epsilon(impact.time, 0.1, 1e-3);
    g_assert_cmpfloat_with_epsilon(impact.impulse, 0.6 * 2 * 1.5, 0.01);
    g_assert_cmpfloat_with_epsilon(impact.lost, 1.2 * 0.75, 0.02);
    g_assert_cmpfloat_with_epsilon(impact.after[1].velocity.x - impact.after[0].velocity.x, 1, 0.01);
}

/* The second is stiff: 4,000 /s, against steps of 0.4 ms. */
static void test_drag(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " SOFT ", " EARTH);
    add_ball(model, vec(0, 0), 0.2, 1)->drag = 2;
    add_ball(model, vec(1, 0), 0.2, 1)->drag = 4000;
    add_ball(model, vec(2, 0), 0.2, 1)->quadratic_drag = 0.5;
    g_autoptr(CaromWorld) world = with_onlookers(model);
    double terminal = sqrt(GRAVITY / 0.5);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 0.5, 0).velocity.y, GRAVITY / 2 * expm1(-1), 1e-5);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 0.5, 1).velocity.y, -GRAVITY / 4000, 1e-9);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 0.5, 2).velocity.y,
                                   -terminal * tanh(GRAVITY * 0.5 / terminal), 1e-4);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).error, 0, 1e-5);
}

static void build_rough_blow(CaromModel *model)
{
    model->settings.friction = 0.4;
    CaromBall *striker = add_ball(model, vec(-1, 3.2), 0.2, 1);
    striker->velocity.x = 4;
    striker->spin = -25;
    striker->surface.elasticity = 0.3;
    add_ball(model, vec(0, 3), 0.15, 2);
}

static void build_fixtures(CaromModel *model)
{
    model->settings.friction = 0.3;
    model->settings.wall_elasticity = 0.8;
    add_wall(model, vec(-1, 1), vec(1, 0.5));
    add_pulley(model, vec(3.1, 1), 0.3, 0);
    add_ball(model, vec(0, 1.5), 0.2, 1);
    add_ball(model, vec(3, 2), 0.2, 1);
    add_block(model, vec(6, 0.2), 0.2, 1)->velocity.x = 2;
    add_ball(model, vec(9, 2), 0.2, 1)->guide = CAROM_GUIDE_Y;
    add_ball(model, vec(9.2, 0.2), 0.2, 1);
}

static void build_loads(CaromModel *model)
{
    add_ball(model, vec(0, 3), 0.2, 1);
    add_ball(model, vec(1, 3), 0.2, 2);
    add_tether(model, 0, vec(0, 4), 80, 0.5)->damping = 1;
    carom_model_anchor(model, 0)->amplitude = vec(0.1, 0);
    carom_model_anchor(model, 0)->frequency = 2;
    add_spring(model, 0, 1, 50, 0.8);
    g_array_append_vals(model->forces, &(CaromAppliedForce){BALL(1), 20, 5, 1, 0.1234, 0.4321}, 1);
}

static void build_rods(CaromModel *model)
{
    add_ball(model, vec(-1, 3), 0.2, 1);
    add_ball(model, vec(0.1, 1.9), 0.2, 1);
    add_hanger(model, 0, vec(0, 3));
    add_hanger(model, 1, vec(0.1, 3));
}

static void build_strings(CaromModel *model)
{
    add_ball(model, vec(-0.3, 2), 0.2, 1);
    add_ball(model, vec(0.3, 2), 0.2, 1.5);
    add_string(model, 0, ROUTE(BALL(0), add_pulley(model, vec(0, 4), 0.3, 2), BALL(1)));
    add_ball(model, vec(3, 3), 0.2, 1);
    add_string(model, 0.3, ROUTE(add_anchor(model, vec(3, 4)), BALL(2)))->elasticity = 0.5;
}

static void build_bars(CaromModel *model)
{
    add_ball(model, vec(0.7, 3), 0.2, 1);
    add_ball(model, vec(4, 0.2), 0.2, 1);
    add_bar(model, vec(-1, 2), vec(1, 2), 0.1, 3);
    add_joint(model, CAROM_JOINT_PIVOT, BAR(0), THE_WORLD, vec(0, 2));
    add_bar(model, vec(3, 0.45), vec(5, 0.45), 0.1, 3)->guide = CAROM_GUIDE_Y;
}

static void build_track(CaromModel *model)
{
    model->settings.friction = 0.5;
    add_track(model, vec(0, 2), -G_PI / 4, LEGS({.length = 1}, {.radius = 1, .turn = G_PI / 2}));
    add_ball(model, vec_add(vec(0.1, 1.9), vec_polar(0.2, G_PI / 4)), 0.2, 1);
}

/* Hard impacts come up to a step early, which is some millimetres here. A squash may be out by 0.2 mm. */
static void test_as_bodies(gconstpointer builder)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " SOFT ", " EARTH ", 'elasticity': 0.6");
    (*(void (*const *)(CaromModel *))builder)(model);
    g_autoptr(CaromWorld) bodies = carom_world_new(model);
    g_autoptr(CaromWorld) crowd = with_onlookers(model);
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        CaromBall expected = body_at(bodies, 0.9, i);
        guint index = i < model->balls->len ? i : i + SMALLEST_BULK;
        CaromBall found = body_at(crowd, 0.9, index);
        g_assert_cmpfloat(vec_distance(found.position, expected.position), <, 0.01);
        g_assert_cmpfloat(vec_distance(found.velocity, expected.velocity), <, 0.03);
        g_assert_cmpfloat_with_epsilon(found.spin, expected.spin, 0.1);
        for (CaromForceKind kind = 0; kind < CAROM_FORCES; kind++) {
            CaromVec force = carom_world_forces(bodies, i).of[kind];
            g_assert_cmpfloat(vec_distance(carom_world_forces(crowd, index).of[kind], force), <,
                              6000 * 2e-4 + 0.02 * vec_length(force));
        }
    }
    for (CaromTieKind kind = CAROM_TIE_SPRING; kind <= CAROM_TIE_STRING; kind++)
        for (guint i = 0; i < carom_model_ties(model, kind)->len; i++)
            g_assert_cmpfloat_with_epsilon(carom_world_tie_force(crowd, kind, i),
                                           carom_world_tie_force(bodies, kind, i), 0.1);
    CaromTotals expected = carom_world_totals(bodies);
    CaromTotals found = carom_world_totals(crowd);
    g_assert_cmpfloat_with_epsilon(found.impact_heat, expected.impact_heat, 0.01 + 0.01 * expected.thermal);
    g_assert_cmpfloat_with_epsilon(found.friction_heat, expected.friction_heat,
                                   0.01 + 0.01 * expected.thermal);
    g_assert_cmpfloat_with_epsilon(found.drag_heat, expected.drag_heat, 1e-3);
    g_assert_cmpfloat_with_epsilon(found.work, expected.work, 1e-3);
    g_assert_cmpfloat_with_epsilon(found.error, 0, 2e-3);
}

static double worst_error(CaromWorld *world, double until)
{
    double worst = 0;
    while (carom_world_time(world) < until)
        worst = greater(worst, fabs(totals_at(world, carom_world_time(world) + 0.0173).error));
    return worst;
}

/* The elastic energy is summed over every pair, so that one missing from the list would show. */
static void test_edges(void)
{
    const char *const edges[] = {"walls", "wrap", "open"};
    for (gsize k = 0; k < G_N_ELEMENTS(edges); k++) {
        g_autoptr(CaromModel) model =
            model_from("'box': {'width': 6, 'height': 4, 'edges': '%s'}, " SOFT ", " EARTH
                       ", 'balls': [{'position': [3, 2], 'radius': 0.6}], "
                       "'crowd': {'count': 200, 'radius': 0.1, 'mass': 1, 'speed': 2}",
                       edges[k]);
        g_autoptr(CaromWorld) world = crowd_world(model);
        double energy = carom_world_totals(world).total;
        for (int turn = 1; turn <= 4; turn++) {
            g_assert_cmpfloat(worst_error(world, 0.15 * turn), <, 3e-5 * energy);
            const CaromModel *state = carom_world_state(world);
            double sum = 0;
            for (guint i = 0; i < state->balls->len; i++) {
                const CaromBall *a = carom_model_ball(state, i);
                for (const CaromBall *b = carom_model_ball(state, 0); b < a; b++)
                    sum += squared(positive_part(a->radius + b->radius -
                                                 vec_length(carom_settings_shortest(
                                                     &state->settings, vec_sub(a->position, b->position)))));
                for (CaromAxis axis = CAROM_X; k == 0 && axis < CAROM_AXES; axis++)
                    sum += squared(positive_part(
                        a->radius - lesser(vec_on(a->position, axis),
                                           vec_on(vec_sub(state->settings.size, a->position), axis))));
            }
            g_assert_cmpfloat_with_epsilon(carom_world_totals(world).elastic, 3000 * sum, 1e-9);
        }
    }
}

/* The balls are too heavy for their springs, and lie on their cores, in a cup of walls. */
static void test_crushed_heap(void)
{
    g_autoptr(CaromModel) model = model_from(
        "'box': {'width': 1.5, 'height': 5}, 'contact': 'soft', 'contact_stiffness': 100, 'gravity': 25, "
        "'elasticity': 0.3, 'friction': 0.5, 'walls': [{'from': [0, 0.01], 'to': [1.5, 0.01]}], 'crowd': "
        "{'count': 150, 'radius': 0.07, 'mass': 1}");
    g_autoptr(CaromWorld) world = crowd_world(model);
    double energy = carom_world_totals(world).total;
    g_assert_cmpfloat(worst_error(world, 1.5), <, 1e-3 * energy);
    const CaromModel *state = carom_world_state(world);
    for (guint i = 0; i < state->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(state, i);
        g_assert_cmpfloat(ball->position.y, >, 0.01 + 0.05 * 0.07);
        for (guint k = 0; k < i; k++)
            g_assert_cmpfloat(vec_distance(ball->position, carom_model_ball(state, k)->position), >,
                              1.0 * 0.07);
    }
}

/* Fifty columns of three. The pressure is the weight, over the whole of the box's length. */
static void test_sleeps_and_wakes(void)
{
    g_autoptr(CaromModel) model =
        model_from("'box': {'width': 15, 'height': 5}, " SOFT ", " EARTH ", 'elasticity': 0.1");
    for (int i = 0; i < 150; i++)
        add_ball(model, vec(0.15 + 0.3 * (i % 50), 0.1 + 0.2 * floor(i / 50.0)), 0.1, 1);
    g_autoptr(CaromWorld) world = crowd_world(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 2, 100).position.y, 0.5 - 6 * GRAVITY / 6000, 1e-6);
    g_assert_cmpfloat_with_epsilon(carom_world_pressure(world), 150 * GRAVITY / 40, 1e-2);
    guint64 effort = carom_world_effort(world);
    carom_world_advance(world, 100, CAROM_NO_DEADLINE);
    g_assert_cmpuint(carom_world_effort(world), ==, effort);

    for (int frame = 1; frame <= 60; frame++) {
        carom_world_pull(world, 100, vec(0.15, 0.5 + lesser(frame / 30.0, 1)));
        carom_world_advance(world, 100 + frame / 60.0, CAROM_NO_DEADLINE);
    }
    g_assert_cmpfloat_with_epsilon(ball_at(world, 101, 100).position.y, 1.5, 1e-4);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, GRAVITY * (1 + 6 * GRAVITY / 6000), 0.1);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).error, 0, 1e-3);
    carom_world_let_go(world);
    model->settings.friction = 0.5;
    carom_world_retune(world, &model->settings);
    g_assert_cmpint(world->form, ==, FORM_SOFT);
    g_assert_cmpfloat(worst_error(world, 101.6), <, 5e-3);
}

/* Contacts last a few steps, many reach the cores, and the step keeps changing with the top speed. A reading
 * within so coarse a step wavers by 1e-3, so means are compared. */
static void test_hot_gas_does_not_drift(void)
{
    g_autoptr(CaromModel) model = model_from(
        ROOM
        ", 'contact_stiffness': 10000, 'crowd': {'count': 600, 'radius': 0.05, 'mass': 0.005, 'speed': 60}");
    g_autoptr(CaromWorld) world = crowd_world(model);
    double energy = carom_world_totals(world).total;
    double means[2] = {0, 0};
    for (int second = 0; second < 2; second++)
        for (int i = 1; i <= 100; i++)
            means[second] += totals_at(world, second + 0.0031 * i).error / 100;
    g_assert_cmpfloat(fabs(means[0]), <, 1e-3 * energy);
    g_assert_cmpfloat_with_epsilon(means[1], means[0], 2e-4 * energy);
    g_assert_cmpuint(carom_world_totals(world).impacts, >, 0);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
}

static void test_bullet_is_left_to_bodies(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " SOFT);
    add_ball(model, vec(0, 0), 0.2, 1)->velocity.y = 1e5;
    g_autoptr(CaromWorld) world = with_onlookers(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 10, 0).position.y, 1e6, 1e-6);
    g_assert_cmpint(world->form, !=, FORM_SOFT);
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 0), 1e6, 1e-6);
}

static void test_repeats(void)
{
    g_autoptr(CaromModel) model = model_from(
        ROOM ", " EARTH ", 'contact_stiffness': 200, 'elasticity': 0.7, 'friction': 0.3, 'drag': 0.1, "
             "'crowd': {'count': 150, 'radius': 0.1, 'speed': 4}");
    add_string(model, 0, ROUTE(BALL(0), add_anchor(model, vec(3, 4)), BALL(1)));
    g_autoptr(CaromWorld) world = crowd_world(model);
    g_autoptr(CaromWorld) sampled = crowd_world(model);
    worst_error(sampled, 0.3);
    carom_world_forces(sampled, 0);
    g_autoptr(CaromWorld) copy = carom_world_copy(sampled);
    g_clear_pointer(&sampled, carom_world_free);
    g_assert_cmpfloat(totals_at(world, 0.7).thermal, ==, totals_at(copy, 0.7).thermal);
    g_assert_cmpfloat(furthest_apart(carom_world_state(world), carom_world_state(copy)), ==, 0);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*build)(CaromModel *model);
    } likenesses[] = {
        {"/soft-crowds/as-bodies/rough-blow", build_rough_blow},
        {"/soft-crowds/as-bodies/fixtures", build_fixtures},
        {"/soft-crowds/as-bodies/loads", build_loads},
        {"/soft-crowds/as-bodies/rods", build_rods},
        {"/soft-crowds/as-bodies/strings", build_strings},
        {"/soft-crowds/as-bodies/bars", build_bars},
        {"/soft-crowds/as-bodies/track", build_track},
    };
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soft-crowds/half-a-swing", test_half_a_swing);
    g_test_add_func("/soft-crowds/rebound-matches-elasticity", test_rebound_matches_elasticity);
    g_test_add_func("/soft-crowds/hard-core", test_hard_core);
    g_test_add_func("/soft-crowds/impact-is-foreseen", test_impact_is_foreseen);
    g_test_add_func("/soft-crowds/drag", test_drag);
    for (gsize i = 0; i < G_N_ELEMENTS(likenesses); i++)
        g_test_add_data_func(likenesses[i].path, &likenesses[i].build, test_as_bodies);
    g_test_add_func("/soft-crowds/edges", test_edges);
    g_test_add_func("/soft-crowds/crushed-heap", test_crushed_heap);
    g_test_add_func("/soft-crowds/sleeps-and-wakes", test_sleeps_and_wakes);
    g_test_add_func("/soft-crowds/hot-gas-does-not-drift", test_hot_gas_does_not_drift);
    g_test_add_func("/soft-crowds/bullet-is-left-to-bodies", test_bullet_is_left_to_bodies);
    g_test_add_func("/soft-crowds/repeats", test_repeats);
    return g_test_run();
}
