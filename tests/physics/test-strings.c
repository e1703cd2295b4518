/* Strings and pulleys, against the textbook's machines. */
#include "physics/model/string.h"
#include "physics/placing/carrying.h"
#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#define RADIUS 0.05
#define CLOSE 1e-8

static double tension_at(CaromWorld *world, double time, guint string)
{
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    return carom_world_tie_force(world, CAROM_TIE_STRING, string);
}

static CaromTotals balanced_totals(CaromWorld *world)
{
    return balanced_totals_at(world, carom_world_time(world));
}

/* A bob of 2 kg, tied to the origin. */
static CaromModel *tethered(const char *settings, CaromVec place, CaromVec velocity, double slack)
{
    CaromModel *model = model_from("%s", settings);
    add_ball(model, place, RADIUS, 2)->velocity = velocity;
    CaromEnd hook = add_anchor(model, vec(0, 0));
    add_string(model, slack, ROUTE(hook, BALL(0)));
    return model;
}

/* The first load hangs on the left. */
static CaromModel *atwood(double left, double right, double wheel_mass)
{
    CaromModel *model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(-0.3, -3), RADIUS, left);
    add_ball(model, vec(0.3, -2), RADIUS, right);
    CaromEnd wheel = add_pulley(model, vec(0, 0), 0.3, wheel_mass);
    add_string(model, 0, ROUTE(BALL(0), wheel, BALL(1)));
    return model;
}

static void test_swing(void)
{
    g_autoptr(CaromModel) model = tethered(OPEN ", " EARTH, vec(-0.8, 0), vec(0, 0), 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int tick = 0; tick < 300; tick++) {
        double depth = -ball_at(world, 0.07 * tick, 0).position.y;
        g_assert_cmpfloat_with_epsilon(tension_at(world, 0.07 * tick, 0), 3 * 2 * GRAVITY * depth / 0.8,
                                       1e-5);
    }
    g_assert_cmpuint(balanced_totals(world).impacts, ==, 0);
}

/* From θ above the level it falls 2·L·sin θ, and keeps the part cos θ of its speed. */
static void test_drop_from_above_the_level(void)
{
    const double angles[] = {0.2, 1, 5, 30, 80};
    for (gsize i = 0; i < G_N_ELEMENTS(angles); i++) {
        double angle = angles[i] * DEGREE;
        g_autoptr(CaromModel) model = tethered(OPEN ", " EARTH, vec_polar(1.5, angle), vec(0, 0), 0);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(GArray) log = log_impacts(world);
        double fall = 3 * sin(angle);
        carom_world_advance(world, sqrt(2 * fall / GRAVITY) + 0.3, CAROM_NO_DEADLINE);
        g_assert_cmpuint(log->len, ==, 1);
        const CaromImpact *snap = &g_array_index(log, CaromImpact, 0);
        g_assert_cmpint(snap->source.type, ==, CAROM_SOURCE_TIE);
        g_assert_cmpfloat_with_epsilon(snap->time, sqrt(2 * fall / GRAVITY), 1e-10);
        g_assert_cmpfloat_with_epsilon(snap->impulse, 2 * sqrt(2 * GRAVITY * fall) * sin(angle), CLOSE);
        g_assert_cmpfloat_with_epsilon(balanced_totals(world).impact_heat,
                                       2 * GRAVITY * fall * squared(sin(angle)), CLOSE);
    }
}

/* With v² = k·g·L at the foot, it goes slack at sin α = (k − 2)/3 above the level, and snaps 4·v·cos α/g
 * later. */
static void test_falling_out_of_the_circle(void)
{
    for (int tenths = 21; tenths < 50; tenths += 4) {
        double sine = (tenths / 10.0 - 2) / 3;
        g_autoptr(CaromModel) model =
            tethered(OPEN ", " EARTH, vec(0, -1), vec(sqrt(tenths / 10.0 * GRAVITY), 0), 0);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(GArray) log = log_impacts(world);
        carom_world_advance(world, 2, CAROM_NO_DEADLINE);
        double cosine = sqrt(1 - squared(sine));
        double outwards = 8 * sqrt(GRAVITY * sine) * sine * pow(cosine, 3);
        g_assert_cmpfloat_with_epsilon(g_array_index(log, CaromImpact, 0).impulse, 2 * outwards, 1e-6);
        balanced_totals(world);
    }
}

/* Like a bouncing ball, it is at rest after t₀·(1 + e)/(1 − e). */
static void test_snaps_die_away(void)
{
    for (int tenths = 0; tenths < 10; tenths += 3) {
        double elasticity = tenths / 10.0;
        g_autoptr(CaromModel) model = tethered(OPEN ", " EARTH, vec(0, -0.5), vec(0, 0), 0.7);
        carom_model_string(model, 0)->elasticity = elasticity;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double end = sqrt(1.4 / GRAVITY) * (1 + elasticity) / (1 - elasticity);
        g_assert_cmpfloat_with_epsilon(tension_at(world, end + 1e-3, 0), 2 * GRAVITY, CLOSE);
        g_assert_cmpfloat_with_epsilon(balanced_totals(world).impact_heat, 2 * GRAVITY * 0.7, CLOSE);
        assert_stays_still(world, 1000);
        g_assert_cmpuint(carom_world_effort(world), <, 200000);
    }
}

static void test_cut(void)
{
    g_autoptr(CaromModel) model = tethered(OPEN ", " EARTH, vec(0, -1), vec(0, 0), 0);
    carom_model_string(model, 0)->cut_at = 7;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(tension_at(world, 6.9, 0), 2 * GRAVITY, CLOSE);
    g_assert_cmpfloat(tension_at(world, 7.5, 0), ==, 0);
    carom_world_retune(world, &model->settings);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 9, 0).position.y, -1 - 2 * GRAVITY, CLOSE);
}

/* Along the string they share their momentum; across it each keeps its own. */
static void test_jerk_between_two(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0, 0), RADIUS, 3);
    add_ball(model, vec(0, 0.6), RADIUS, 1)->velocity = vec(2, 0);
    add_string(model, 0.4, ROUTE(BALL(0), BALL(1)));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 0.4 + 1e-10, 0).velocity, vec(0.32, 0.24)), <, CLOSE);
    g_assert_cmpfloat_with_epsilon(balanced_totals(world).impact_heat, 0.75 * squared(1.6) / 2, CLOSE);
}

/* A blow away from the hook meets a wall; one towards it meets a free ball. */
static void test_shares_a_blow_only_by_pulling(void)
{
    for (int way = -1; way <= 1; way += 2) {
        g_autoptr(CaromModel) model = tethered(OPEN, vec(1, 0), vec(0, 0), 0);
        add_ball(model, vec(1 - 0.3 * way, 0), RADIUS, 2)->velocity = vec(way, 0);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 0.4, 0).velocity.x, way > 0 ? 0 : -1, CLOSE);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 0.4, 1).velocity.x, way > 0 ? -1 : 0, CLOSE);
        g_assert_cmpuint(balanced_totals(world).impacts, ==, 1);
    }
}

static double pull_on(CaromWorld *world, guint ball)
{
    return carom_world_forces(world, ball).of[CAROM_FORCE_TENSION].y;
}

static void test_atwood(void)
{
    for (int wheel = 0; wheel <= 6; wheel += 3) {
        g_autoptr(CaromModel) model = atwood(5, 3, wheel);
        g_assert_cmpfloat_with_epsilon(carom_string_length(carom_model_string(model, 0)), 5 + 0.3 * G_PI,
                                       1e-12);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double acceleration = 2 * GRAVITY / (8 + wheel / 2.0);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 1).velocity.y, acceleration, CLOSE);
        g_assert_cmpfloat_with_epsilon(pull_on(world, 0), 5 * (GRAVITY - acceleration), CLOSE);
        g_assert_cmpfloat_with_epsilon(tension_at(world, 1, 0), 3 * (GRAVITY + acceleration), CLOSE);
        g_assert_cmpfloat_with_epsilon(balanced_totals(world).rotational, wheel * squared(acceleration) / 4,
                                       CLOSE);
    }
}

static void test_wheel_starts_with_its_loads(void)
{
    g_autoptr(CaromModel) model = atwood(1, 1, 4);
    carom_model_ball(model, 0)->velocity.y = -0.6;
    carom_model_ball(model, 1)->velocity.y = 0.6;
    g_assert_true(carom_string_lay(model, carom_model_string(model, 0), &(guint){0}));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 1).velocity.y, 0.6, CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_model_pulley(carom_world_state(world), 0)->angle, 2, CLOSE);
    g_assert_cmpuint(balanced_totals(world).impacts, ==, 0);
}

/* All that the weights have given up by then is heat. */
static void test_load_stops_at_its_pulley(void)
{
    g_autoptr(CaromModel) model = atwood(5, 3, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec place = ball_at(world, 3, 1).position;
    g_assert_cmpfloat_with_epsilon(place.x, 0.3, CLOSE);
    g_assert_cmpfloat_with_epsilon(vec_length(place), 0.3 + RADIUS, 0.03 * RADIUS);
    g_assert_cmpfloat_with_epsilon(balanced_totals(world).impact_heat, 2 * GRAVITY * (place.y + 2), CLOSE);
    g_assert_cmpfloat_with_epsilon(pull_on(world, 0), 5 * GRAVITY, CLOSE);
    assert_stays_still(world, 100);
}

/* The lower pulley and its two loads weigh on the upper string as one mass of m + 4·m₁·m₂ / (m₁ + m₂). */
static void test_double_atwood(void)
{
    g_autoptr(CaromModel) model = atwood(4, 1e-3, 0);
    add_ball(model, vec(0.3, -6), RADIUS, 1)->guide = CAROM_GUIDE_Y;
    add_ball(model, vec(0.3, -9), RADIUS, 2)->guide = CAROM_GUIDE_Y;
    add_string(model, 0, ROUTE(BALL(2), BALL(1), BALL(3)));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 0.5, 0).velocity.y,
                                   0.5 * GRAVITY * (8.0 / 3 + 1e-3 - 4) / (8.0 / 3 + 1e-3 + 4), CLOSE);
}

/* The load hangs on two stretches, so it has half of the effort's acceleration. */
static void test_moving_pulley(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0, -4), RADIUS, 3);
    add_ball(model, vec(0.5, -2), RADIUS, 2);
    CaromEnd beam = add_anchor(model, vec(0, 0.5));
    CaromEnd wheel = add_pulley(model, vec(0.25, 0), 0.25, 0);
    add_string(model, 0, ROUTE(beam, BALL(0), wheel, BALL(1)));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 0).velocity.y, GRAVITY / 11, CLOSE);
    g_autoptr(GArray) forces = carom_world_list_forces(world, 0);
    g_assert_cmpuint(forces->len, ==, 3);
    for (guint i = 1; i < 3; i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(forces, CaromForce, i).force.y, 18 * GRAVITY / 11,
                                       CLOSE);
}

/* A puck circles on a table, and its string goes through a hole to a weight: M·g = m·v²/r. */
static void test_through_a_hole(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(1, 0), RADIUS, 0.5)->velocity = vec(0, 4);
    add_ball(model, vec(0, -5), RADIUS, 3);
    CaromEnd hole = add_anchor(model, vec(0, 0));
    add_string(model, 0, ROUTE(BALL(0), hole, BALL(1)));
    g_array_append_vals(model->forces, &(CaromAppliedForce){BALL(1), 8, 0, -G_PI / 2, 0, INFINITY}, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 10, 0).position, vec_polar(1, 40)), <, 1e-7);
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 0), 40, 1e-7);
}

/* A bob that winds on to its pulley keeps its speed, since the string is always square to its path. */
static void test_winding_up(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0.1, -3), 0.01, 1)->velocity = vec(-2, 0);
    CaromEnd post = add_pulley(model, vec(0, 0), 0.1, 0);
    CaromEnd hook = add_anchor(model, vec(-9, 0.1));
    add_string(model, 0, ROUTE(hook, post, BALL(0)));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    /* ℓ² = ℓ₀² − 2·R·v·t */
    CaromBall bob = ball_at(world, 20, 0);
    g_assert_cmpfloat_with_epsilon(vec_length(bob.position), sqrt(1 + 0.01), 1e-7);
    g_assert_cmpfloat_with_epsilon(vec_length(bob.velocity), 2, 1e-7);
}

/* It leaves when the hook falls away faster than g, and all that it then has is the hook's work. */
static void test_driven_hook(void)
{
    g_autoptr(CaromModel) model = tethered(OPEN ", " EARTH, vec(0, -2), vec(0, 0), 0);
    *carom_model_anchor(model, 0) = (CaromAnchor){{0, 0}, {0, 0.1}, 2};
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double rate = 4 * G_PI;
    g_assert_cmpfloat_with_epsilon(tension_at(world, 0.02, 0),
                                   2 * (GRAVITY - 0.1 * squared(rate) * sin(0.02 * rate)), 1e-6);
    g_assert_cmpfloat_with_epsilon(balanced_totals(world).impact_heat, squared(0.1 * rate), CLOSE);
    g_assert_cmpfloat(tension_at(world, 0.1, 0), ==, 0);
    g_assert_cmpfloat(account_error_until(world, 10), <, 1e-7);
}

static void test_pulley_is_a_smooth_round_wall(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'wall_elasticity': 0.5, 'friction': 1");
    add_ball(model, vec(-2, 0.3), 0.1, 1)->velocity = vec(1, 0);
    add_pulley(model, vec(0, 0), 0.4, 5);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromBall ball = ball_at(world, 3, 0);
    g_assert_cmpfloat(vec_distance(ball.velocity, vec_step(vec(1, 0), vec(-0.8, 0.6), 1.5 * 0.8)), <, 1e-12);
    g_assert_cmpfloat(ball.spin, ==, 0);
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 0), 1.6 + 1.4 * vec_length(ball.velocity),
                                   1e-12);
}

static void test_carrying_a_load(void)
{
    g_autoptr(CaromModel) model = atwood(1, 1, 2);
    carom_model_carry(model, 0, vec(-0.3, -4), 0);
    g_assert_cmpfloat_with_epsilon(carom_model_ball(model, 0)->position.y, -4, 1e-5);
    g_assert_cmpfloat_with_epsilon(carom_model_ball(model, 1)->position.y, -1, 1e-5);
    carom_model_carry(model, 0, vec(-0.3, -9), 0);
    g_assert_cmpfloat(carom_model_ball(model, 1)->position.y, <, -0.1);
    g_assert_cmpfloat(rod_drift(model, 0), <, 1e-9);
}

/* No tension could hold these straight, so they must give a little, and not hang. */
static void test_tightrope(void)
{
    for (int slides = 0; slides < 2; slides++) {
        g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
        add_ball(model, vec(0, 0), RADIUS, 1);
        const CaromEnd posts[] = {add_anchor(model, vec(-1, 0)), add_anchor(model, vec(2, 0))};
        if (slides)
            add_string(model, 0, ROUTE(posts[0], BALL(0), posts[1]));
        for (int i = 0; !slides && i < 2; i++)
            add_string(model, 0, ROUTE(posts[i], BALL(0)));
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat(vec_length(ball_at(world, 2, 0).position), <, 1e-3);
        g_assert_cmpuint(carom_world_effort(world), <, 20000000);
    }
}

/* It is squashed by v·√(m/k), and gives back all of the speed. */
static void test_buffer(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(2, 0), RADIUS, 2)->velocity = vec(-1, 0);
    add_tether(model, 0, vec(0, 0), 50, 1)->kind = CAROM_SPRING_BUFFER;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1 + 0.1 * G_PI, 0).position.x, 0.8, 1e-7);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 3, 0).velocity.x, 1, 1e-7);
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 0), 1.4 + 2 - 0.2 * G_PI, 1e-7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/strings/swing", test_swing);
    g_test_add_func("/strings/drop-from-above-the-level", test_drop_from_above_the_level);
    g_test_add_func("/strings/falling-out-of-the-circle", test_falling_out_of_the_circle);
    g_test_add_func("/strings/snaps-die-away", test_snaps_die_away);
    g_test_add_func("/strings/cut", test_cut);
    g_test_add_func("/strings/jerk-between-two", test_jerk_between_two);
    g_test_add_func("/strings/shares-a-blow-only-by-pulling", test_shares_a_blow_only_by_pulling);
    g_test_add_func("/strings/atwood", test_atwood);
    g_test_add_func("/strings/wheel-starts-with-its-loads", test_wheel_starts_with_its_loads);
    g_test_add_func("/strings/load-stops-at-its-pulley", test_load_stops_at_its_pulley);
    g_test_add_func("/strings/double-atwood", test_double_atwood);
    g_test_add_func("/strings/moving-pulley", test_moving_pulley);
    g_test_add_func("/strings/through-a-hole", test_through_a_hole);
    g_test_add_func("/strings/winding-up", test_winding_up);
    g_test_add_func("/strings/driven-hook", test_driven_hook);
    g_test_add_func("/strings/pulley-is-a-smooth-round-wall", test_pulley_is_a_smooth_round_wall);
    g_test_add_func("/strings/carrying-a-load", test_carrying_a_load);
    g_test_add_func("/strings/tightrope", test_tightrope);
    g_test_add_func("/strings/buffer", test_buffer);
    return g_test_run();
}
