/* Hooke's law and the spring's period, as a class does them: each with their own unknowns and errors. */
#include "lab/instruments/gauges.h"
#include "student.h"

#define GRAVITY 9.81

enum { CLASS_SIZE = 30, REPEATS = 3 };

/* How many of the class were marked right, and between which values their unknown lay. */
typedef struct {
    guint right;
    CaromRange met;
} Tally;

#define NO_TALLY ((Tally){0, {INFINITY, -INFINITY}})

static void count(Tally *tally, gboolean right, double unknown)
{
    tally->right += right ? 1 : 0;
    tally->met = (CaromRange){fmin(tally->met.least, unknown), fmax(tally->met.most, unknown)};
}

static void check_nearly_all_right(Tally tally, double least, double most)
{
    g_test_message("%u of %d, from %g to %g", tally.right, CLASS_SIZE, tally.met.least, tally.met.most);
    g_assert_cmpuint(tally.right, >=, CLASS_SIZE - 1);
    g_assert_cmpfloat_with_epsilon(tally.met.least, least, 0.1 * (most - least));
    g_assert_cmpfloat_with_epsilon(tally.met.most, most, 0.1 * (most - least));
}

static double true_stiffness(const CaromRun *run)
{
    return carom_run_state(run)->settings.spring_constant;
}

static void set_mass(CaromRun *run, double mass)
{
    restart_with(run, carom_run_scene(run)->controls.sliders[0].setting, mass);
}

/* Returns the last reading. The hand is 2 mm out, and the ruler snaps. */
static double measure_extension(CaromRun *run, GArray *rows)
{
    const CaromScene *scene = carom_run_scene(run);
    play_to(run, scene->lesson->steps[scene->step - 1].pause_time);
    g_assert_cmpfloat(ball_of(run, 0)->position.y, >, ball_of(run, 0)->radius);
    double reading = NAN;
    for (int i = 0; i < REPEATS; i++) {
        carom_run_move_grip(run, CAROM_GRIP_RULER_END, vec(0.3, 0.2), 0.01);
        carom_run_move_grip(run, CAROM_GRIP_RULER_END, vec_add(ball_of(run, 0)->position, vec(0.002, 0.002)),
                            0.01);
        reading = record_row(run, NULL, rows).cells[1];
    }
    return reading;
}

static void test_hookes_law(void)
{
    Tally single = NO_TALLY, series = NO_TALLY;
    guint hasty = 0;
    for (guint student = 0; student < CLASS_SIZE; student++) {
        be_student_number(student);
        g_autoptr(GArray) rows = new_rows();
        g_autoptr(CaromRun) first = open_step("hookes-law", 1);
        double k = true_stiffness(first);
        hasty += is_right(first, "k", 0.1 * GRAVITY / measure_extension(first, rows));
        g_assert_true(isnan(carom_run_measure(first, (CaromProbe){CAROM_TENSION, CAROM_KIND_SPRING, 0})));

        g_autoptr(CaromRun) run = open_step("hookes-law", 2);
        for (int load = 2; load <= 5; load++) {
            set_mass(run, 0.1 * load);
            measure_extension(run, rows);
        }
        g_autoptr(CaromScatter) plot = plot_rows(run, rows);
        count(&single, is_right(run, "k", GRAVITY / plot->fit.gradient), k);
        /* A scatter of 1 mm leaves the intercept 0.65 mm in doubt. */
        g_assert_cmpfloat_with_epsilon(plot->fit.intercept, 0.008, 0.003);

        g_autoptr(CaromRun) pair = open_step("hookes-law", 4);
        count(&series, is_right(pair, "series", 0.2 * GRAVITY / measure_extension(pair, NULL)), k);
        g_autoptr(CaromRun) parallel = open_step("hookes-law", 5);
        g_assert_cmpfloat_with_epsilon(measure_extension(parallel, NULL), 0.2 * GRAVITY / (2 * k), 0.0045);
    }
    check_nearly_all_right(single, 22, 40);
    check_nearly_all_right(series, 22, 40);
    g_assert_cmpuint(hasty, ==, 0);
}

/* A student judges each turn to within 0.1 s, on top of the watch's own reaction time. Returns the mean. */
static double time_swings(CaromRun *run, guint swings, GArray *rows)
{
    static guint32 seed;
    g_autoptr(GRand) eye = g_rand_new_with_seed(seed++);
    const CaromScene *scene = carom_run_scene(run);
    double period = 2 * G_PI * sqrt(ball_of(run, 0)->mass / true_stiffness(run));
    double mean = 0;
    for (int i = 0; i < REPEATS; i++) {
        CaromStopwatch watch = {0};
        for (guint press = 0; press < 2; press++) {
            /* The ball does turn on the right then. */
            double turn = (1 + press * swings) * period;
            g_assert_cmpfloat(turn + 3 * period, <, scene->lesson->steps[scene->step - 1].pause_time);
            go_to_time(run, turn);
            g_assert_cmpfloat_with_epsilon(ball_of(run, 0)->position.x, 0.7, 1e-5);
            go_to_time(run, turn + g_rand_double_range(eye, -0.1, 0.1));
            press_stopwatch(run, &watch);
        }
        go_to_time(run, carom_run_time(run) + 1);
        mean += record_row(run, &watch, rows).cells[1] / REPEATS;
    }
    return mean;
}

static void test_period_and_mass(void)
{
    Tally stiffness = NO_TALLY, weighing = NO_TALLY;
    guint miscounted = 0;
    for (guint student = 0; student < CLASS_SIZE; student++) {
        be_student_number(student);
        g_autoptr(GArray) rows = new_rows();
        g_autoptr(CaromRun) run = open_step("period-and-mass", 2);
        for (int load = 1; load <= 4; load++) {
            set_mass(run, 0.2 * load);
            time_swings(run, 10, rows);
        }
        g_autoptr(CaromScatter) plot = plot_rows(run, rows);
        CaromFit fit = plot->fit;
        count(&stiffness, is_right(run, "k", 4 * G_PI * G_PI / fit.gradient), true_stiffness(run));

        g_autoptr(CaromRun) unknown = open_step("period-and-mass", 5);
        g_autoptr(GArray) own = new_rows();
        count(&weighing, is_right(unknown, "mass", squared(time_swings(unknown, 10, own)) / fit.gradient),
              ball_of(unknown, 0)->mass);
        miscounted += is_right(unknown, "mass", squared(time_swings(unknown, 9, NULL)) / fit.gradient);
        g_assert_true(isnan(g_array_index(own, CaromTrial, 0).cells[0]));
        g_assert_cmpfloat(ball_of(unknown, 0)->radius, ==, ball_of(run, 0)->radius);
    }
    check_nearly_all_right(stiffness, 20, 32);
    check_nearly_all_right(weighing, 0.22, 0.38);
    g_assert_cmpuint(miscounted, <=, 1);
}

static void test_size_of_swing(void)
{
    g_autoptr(CaromRun) run = play_step("period-and-mass", 4);
    double phase = cos(sqrt(true_stiffness(run) / 0.5) * carom_run_time(run));
    for (guint i = 0; i < 2; i++)
        g_assert_cmpfloat_with_epsilon(ball_of(run, i)->position.x, 0.6 + 0.1 * (i + 1) * phase, 1e-5);
    assert_right(run, "amplitude", 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/hookes-law", test_hookes_law);
    g_test_add_func("/lessons/period-and-mass/timing", test_period_and_mass);
    g_test_add_func("/lessons/period-and-mass/size-of-swing", test_size_of_swing);
    return g_test_run();
}
