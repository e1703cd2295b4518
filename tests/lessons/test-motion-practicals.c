/* Free fall, F = ma and the pendulum, as a class does them: with care, and without. */
#include "replay.h"

#define GRAVITY 9.81

/* A drop is quick to simulate, so its class can be larger. */
enum { CLASS_SIZE = 15, LARGE_CLASS_SIZE = 80, REPEATS = 3 };

/* How many of the class were marked right, by each way of working. */
typedef struct {
    guint careful, careless, unknown;
} Tally;

static void check_tally(Tally tally, guint size)
{
    g_test_message("careful %u, careless %u, unknown %u", tally.careful, tally.careless, tally.unknown);
    g_assert_cmpuint(tally.careful, >=, size - 1);
    g_assert_cmpuint(tally.unknown, >=, size - 1);
    g_assert_cmpuint(tally.careless, <=, size / 2);
}

static double gradient_of(const CaromRun *run, const GArray *rows)
{
    g_autoptr(CaromScatter) plot = plot_rows(run, rows);
    return plot->fit.gradient;
}

static void play_again(CaromRun *run)
{
    const CaromScene *scene = carom_run_scene(run);
    carom_run_restart(run);
    play_to(run, scene->lesson->steps[scene->step - 1].pause_time);
}

static double read_gate(const CaromRun *run, guint gate, CaromQuantityId quantity)
{
    return carom_run_measure(run, (CaromProbe){quantity, CAROM_KIND_GATE, gate});
}

/* From 0.2 m upwards, 0.2 m apart. */
static double g_from_drops(CaromRun *run, guint heights, guint repeats)
{
    g_autoptr(GArray) rows = new_rows();
    for (guint i = 0; i < heights * repeats; i++) {
        double height = 0.2 * (i % heights + 1);
        replay_with(run, 0, height);
        g_assert_cmpfloat_with_epsilon(record_row(run, NULL, rows).cells[1], sqrt(2 * height / GRAVITY),
                                       0.011);
    }
    return 2 * gradient_of(run, rows);
}

static void test_free_fall(void)
{
    Tally tally = {0};
    for (guint student = 0; student < LARGE_CLASS_SIZE; student++) {
        be_student_number(student);
        g_autoptr(CaromRun) run = open_step("free-fall", 2);
        tally.careful += is_right(run, "g", g_from_drops(run, 5, REPEATS));
        tally.careless += is_right(run, "g", g_from_drops(run, 2, 1));

        g_autoptr(CaromRun) moon = open_step("free-fall", 5);
        double time = 0;
        for (guint i = 0; i < REPEATS; i++) {
            play_again(moon);
            time += read_gate(moon, 0, CAROM_CROSSING_TIME) / REPEATS;
        }
        tally.unknown += is_right(moon, "moon", 2 / squared(time));
    }
    check_tally(tally, LARGE_CLASS_SIZE);

    g_autoptr(CaromRun) heavy = play_step("free-fall", 4);
    g_assert_cmpfloat_with_epsilon(read_gate(heavy, 0, CAROM_CROSSING_TIME), sqrt(2 / GRAVITY), 0.008);
}

static double gradient_from_runs(CaromRun *run, gboolean keeps_total)
{
    g_autoptr(GArray) rows = new_rows();
    for (int load = 1; load <= 5; load++) {
        double hanger = 0.02 * load;
        if (keeps_total || load <= 2)
            restart_with(run, carom_run_scene(run)->controls.sliders[1].setting, 1 - hanger);
        for (guint i = 0; i < REPEATS; i++) {
            replay_with(run, 0, hanger);
            record_row(run, NULL, rows);
        }
    }
    return gradient_of(run, rows);
}

static void test_force_and_acceleration(void)
{
    Tally tally = {0};
    double mean = 0;
    for (guint student = 0; student < CLASS_SIZE; student++) {
        be_student_number(student);
        g_autoptr(CaromRun) run = open_step("force-and-acceleration", 2);
        double gradient = gradient_from_runs(run, TRUE);
        mean += gradient / CLASS_SIZE;
        tally.careful += is_right(run, "gradient", gradient);
        tally.careless += is_right(run, "gradient", gradient_from_runs(run, FALSE));

        g_autoptr(CaromRun) cart = open_step("force-and-acceleration", 4);
        double acceleration = 0;
        for (guint i = 0; i < REPEATS; i++) {
            play_again(cart);
            acceleration +=
                (read_gate(cart, 1, CAROM_SPEED) - read_gate(cart, 0, CAROM_SPEED)) /
                (read_gate(cart, 1, CAROM_CROSSING_TIME) - read_gate(cart, 0, CAROM_CROSSING_TIME)) / REPEATS;
        }
        tally.unknown += is_right(cart, "cart", 0.2 * GRAVITY / acceleration - 0.2);
    }
    check_tally(tally, CLASS_SIZE);
    g_assert_cmpfloat_with_epsilon(mean, 1, 0.01);
}

/* The student judges the last turn to within 0.1 s, on top of the watch's own reaction time. */
static double time_swings(CaromRun *run, double length, guint swings, GRand *eye, GArray *rows)
{
    const CaromScene *scene = carom_run_scene(run);
    double period =
        2 * G_PI * sqrt(length / scene->model->settings.gravity) * (1 + squared(8 * CAROM_DEGREE) / 16);
    g_assert_cmpfloat((swings + 1) * period, <, scene->lesson->steps[scene->step - 1].pause_time);
    CaromStopwatch watch = {0};
    carom_run_restart(run);
    CaromVec start = ball_of(run, 0)->position;
    press_stopwatch(run, &watch);
    go_to_time(run, swings * period);
    g_assert_cmpfloat(vec_distance(ball_of(run, 0)->position, start), <, 1e-4);
    go_to_time(run, swings * period + g_rand_double_range(eye, -0.1, 0.1));
    press_stopwatch(run, &watch);
    go_to_time(run, carom_run_time(run) + 0.5);
    return record_row(run, &watch, rows).cells[1];
}

static double g_from_swings(CaromRun *run, guint lengths, guint repeats, guint swings, GRand *eye)
{
    g_autoptr(GArray) rows = new_rows();
    for (guint i = 1; i <= lengths; i++) {
        restart_with(run, carom_run_scene(run)->controls.sliders[0].setting, 0.2 * i);
        for (guint k = 0; k < repeats; k++)
            time_swings(run, 0.2 * i, swings, eye, rows);
    }
    /* The notebook divides by ten, however many were timed. */
    return squared(2 * G_PI * swings / 10) / gradient_of(run, rows);
}

static void test_pendulum(void)
{
    Tally tally = {0};
    g_autoptr(GRand) eye = g_rand_new_with_seed(1);
    for (guint student = 0; student < CLASS_SIZE; student++) {
        be_student_number(student);
        g_autoptr(CaromRun) run = open_step("timing-a-pendulum", 2);
        tally.careful += is_right(run, "g", g_from_swings(run, 6, 2, 10, eye));
        tally.careless += is_right(run, "g", g_from_swings(run, 2, 1, 1, eye));

        g_autoptr(CaromRun) planet = open_step("timing-a-pendulum", 5);
        double period = time_swings(planet, 0.5, 10, eye, NULL) / 2;
        period += time_swings(planet, 0.5, 10, eye, NULL) / 2;
        tally.unknown += is_right(planet, "planet", 0.5 * squared(2 * G_PI / period));
    }
    check_tally(tally, CLASS_SIZE);
}

/* At any angle, the period is the small swing's divided by the arithmetic-geometric mean of 1 and cos(θ/2).
 */
static double period_from(double degrees)
{
    double a = 1, b = cos(degrees * CAROM_DEGREE / 2);
    for (int i = 0; i < 5; i++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * G_PI / sqrt(GRAVITY) / a;
}

static void test_mass_and_angle(void)
{
    g_autoptr(CaromRun) run = play_step("timing-a-pendulum", 4);
    double narrow = read_between(run, 0.5, 7.5);
    g_assert_cmpfloat(share_off(narrow, period_from(5)), <, 1e-4);
    replay_with(run, 0, 1);
    g_assert_cmpfloat(share_off(read_between(run, 0.5, 7.5), narrow), <, 1e-4);
    replay_with(run, 1, 60);
    double wide = read_between(run, 0.5, 7.5);
    g_assert_cmpfloat(share_off(wide, period_from(60)), <, 1e-4);
    assert_right(run, "wide", wide / narrow - 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/free-fall", test_free_fall);
    g_test_add_func("/lessons/force-and-acceleration", test_force_and_acceleration);
    g_test_add_func("/lessons/timing-a-pendulum/g", test_pendulum);
    g_test_add_func("/lessons/timing-a-pendulum/mass-and-angle", test_mass_and_angle);
    return g_test_run();
}
