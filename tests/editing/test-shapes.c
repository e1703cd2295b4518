/* A ball's shape, and the inertia that comes with it. */
#include "editing/editing.h"

#include "scene/edit/start.h"

static void choose_shape(CaromRun *run, CaromShape shape)
{
    CaromEdit edit = begin(run, BALL(0));
    carom_field_choose(field_of(CAROM_KIND_BALL, "shape"), &edit, shape);
    commit(run, &edit);
}

/* Down a slope of 3 in 5 with g = 10, a = 6 / (1 + I/mr²). */
static void test_each_rolls_as_in_the_textbook(void)
{
    static const double accelerations[] = {6 / 1.4, 4, 3};
    for (CaromShape shape = CAROM_SHAPE_SPHERE; shape <= CAROM_SHAPE_RING; shape++) {
        g_autoptr(CaromRun) run =
            run_from("'gravity': 10, 'friction': 1, 'walls': [{'from': [0, 3], 'to': [4, 0]}],"
                     "'balls': [{'position': [0.86, 2.48], 'inertia': 7}]");
        choose_shape(run, shape);
        carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
        g_assert_cmpfloat_with_epsilon(vec_length(ball_of(run, 0)->velocity), 0.5 * accelerations[shape],
                                       1e-6);
    }
}

static void test_needs_version_2(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}]");
    choose_shape(run, CAROM_SHAPE_RING);
    assert_holds(run, "carom", "2");
    assert_holds(run, "balls", "[{'position': [1, 1], 'shape': 'ring'}]");
}

static void test_survives_ball_count_and_starting_here(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}]");
    choose_shape(run, CAROM_SHAPE_RING);
    /* A sphere's inertia must be written out on a ring. */
    for (int is_typed = 0; is_typed <= 1; is_typed++) {
        guint last = 1 + (guint)is_typed;
        if (is_typed)
            type_in(run, BALL(1), "inertia", "0.4");
        set_ball_count(run, last + 1);
        CaromEdit edit = begin(run, SCENE);
        carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
        commit(run, &edit);
        g_assert_cmpint(ball_of(run, last)->shape, ==, CAROM_SHAPE_RING);
        g_assert_cmpfloat(ball_of(run, last)->inertia, ==, is_typed ? 0.4 : 1);
    }
    assert_holds(run, "balls[0]", "{'position': [1, 1], 'shape': 'ring'}");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shapes/each-rolls-as-in-the-textbook", test_each_rolls_as_in_the_textbook);
    g_test_add_func("/shapes/needs-version-2", test_needs_version_2);
    g_test_add_func("/shapes/survives-ball-count-and-starting-here",
                    test_survives_ball_count_and_starting_here);
    return g_test_run();
}
