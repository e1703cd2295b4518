/* With gravity and density fixed, a scene that is L times as large does the same in √L times as long. */
#include "support/apparatus.h"

static CaromModel *enlarged(const CaromModel *original, double length)
{
    CaromModel *model = carom_model_copy(original);
    double mass = pow(length, 3);
    double time = sqrt(length);
    model->settings.size = vec_scale(model->settings.size, length);
    model->settings.drag *= mass / time;
    model->settings.quadratic_drag *= mass / length;
    model->settings.spring_constant *= mass / squared(time);
    model->settings.contact_stiffness *= mass / squared(time);
    for (guint i = 0; i < model->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        ball->position = vec_scale(ball->position, length);
        ball->velocity = vec_scale(ball->velocity, length / time);
        ball->radius *= length;
        ball->mass *= mass;
        ball->spin /= time;
    }
    for (guint i = 0; i < model->walls->len; i++) {
        CaromWall *wall = carom_model_wall(model, i);
        *wall = (CaromWall){vec_scale(wall->from, length), vec_scale(wall->to, length), wall->surface};
    }
    for (guint i = 0; i < model->springs->len; i++)
        carom_model_spring(model, i)->rest_length *= length;
    return model;
}

static void check_scales(const CaromModel *model, double duration, double tolerance)
{
    g_autoptr(CaromWorld) original = carom_world_new(model);
    g_autoptr(CaromModel) outcome = snapshot_at(original, duration);
    for (int power = -3; power <= 3; power += 6) {
        double length = pow(10, power);
        g_autoptr(CaromModel) start = enlarged(model, length);
        g_autoptr(CaromModel) expected = enlarged(outcome, length);
        g_autoptr(CaromWorld) world = carom_world_new(start);
        g_autoptr(CaromModel) actual = snapshot_at(world, duration * sqrt(length));
        g_assert_cmpfloat(furthest_apart(actual, expected) / length, <, tolerance);
    }
}

static CaromModel *ball_over_a_ramp(const char *settings)
{
    CaromModel *model = model_from(EARTH ", 'elasticity': 0.45, 'friction': 0.25%s", settings);
    add_wall(model, vec(0, 1.4), vec(1.7, 0.8));
    add_ball(model, vec(0.3, 1.7), 0.1, 1)->spin = 8;
    return model;
}

static void test_bounces_rolls_and_falls(void)
{
    g_autoptr(CaromModel) model = ball_over_a_ramp("");
    check_scales(model, 4, 1e-8);
}

static void test_soft_contact(void)
{
    g_autoptr(CaromModel) model = ball_over_a_ramp(", 'contact': 'soft'");
    check_scales(model, 4, 1e-4);
}

static void test_spring_and_drag(void)
{
    g_autoptr(CaromModel) model = ball_over_a_ramp(", 'drag': 0.2, 'quadratic_drag': 0.1");
    add_ball(model, vec(1, 2), 0.15, 2);
    add_spring(model, 0, 1, NAN, 0.9);
    check_scales(model, 2, 1e-4);
}

static void test_falling_pyramid(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.3, 'friction': 0.1");
    add_pyramid(model, 2, 0.1);
    check_scales(model, 2, 1e-4);
}

/* A heap is chaotic, so only its fate can be compared. */
static void test_heap(void)
{
    g_autoptr(CaromModel) model =
        model_from("'box': {'width': 0.7, 'height': 1.5}, " EARTH
                   ", 'elasticity': 0.4, 'friction': 0.3, 'crowd': {'count': 20, 'radius': 0.06}");
    for (int power = -3; power <= 3; power += 6) {
        double length = pow(10, power);
        g_autoptr(CaromModel) start = enlarged(model, length);
        g_autoptr(CaromWorld) world = carom_world_new(start);
        g_assert_cmpfloat(account_error_until(world, 20 * sqrt(length)), <, 1e-3);
        g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 0.01);
        assert_stays_still(world, 20 * sqrt(length));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scale/bounces-rolls-and-falls", test_bounces_rolls_and_falls);
    g_test_add_func("/scale/soft-contact", test_soft_contact);
    g_test_add_func("/scale/spring-and-drag", test_spring_and_drag);
    g_test_add_func("/scale/falling-pyramid", test_falling_pyramid);
    g_test_add_func("/scale/heap", test_heap);
    return g_test_run();
}
