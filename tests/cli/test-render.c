/* The pictures of carom-cli render. */
#include "cli/command.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static cairo_surface_t *render(const char *options)
{
    g_free(shell_output(CLI " render scene.carom --output 'a picture.PNG' %s", options));
    cairo_surface_t *picture = cairo_image_surface_create_from_png("a picture.PNG");
    g_assert_cmpint(cairo_surface_status(picture), ==, CAIRO_STATUS_SUCCESS);
    return picture;
}

/* The middle of the magenta pixels, with y downwards. */
static CaromVec find_ball(const char *options)
{
    g_autoptr(cairo_surface_t) picture = render(options);
    const guint8 *data = cairo_image_surface_get_data(picture);
    CaromVec sum = vec(0, 0);
    int count = 0;
    for (int y = 0; y < cairo_image_surface_get_height(picture); y++) {
        const guint32 *row = (gconstpointer)(data + (gssize)y * cairo_image_surface_get_stride(picture));
        for (int x = 0; x < cairo_image_surface_get_width(picture); x++) {
            guint32 green = row[x] >> 8 & 0xff;
            if ((row[x] >> 16 & 0xff) > green + 100 && (row[x] & 0xff) > green + 100) {
                sum = vec_add(sum, vec(x, y));
                count++;
            }
        }
    }
    g_assert_cmpint(count, >, 100);
    return vec_scale(sum, 1.0 / count);
}

static void test_size(void)
{
    static const struct {
        const char *options;
        int width, height;
    } cases[] = {{"", 1600, 1200}, {"--size 640x480", 640, 480}, {"--size '16 × 900'", 16, 900}};
    write_scene("'crowd': {'count': 3}");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(cairo_surface_t) picture = render(cases[i].options);
        g_assert_cmpint(cairo_image_surface_get_width(picture), ==, cases[i].width);
        g_assert_cmpint(cairo_image_surface_get_height(picture), ==, cases[i].height);
    }
}

/* In one second the ball goes 2 m across, and under 2 m/s² it falls half as far. */
static void test_time_and_settings(void)
{
    write_scene("'show': {'arrows': false},"
                "'balls': [{'position': [1, 2], 'velocity': [2, 0], 'radius': 0.2, 'color': '#f0f'}]");
    CaromVec start = find_ball("--size 800x600");
    CaromVec travel = vec_sub(find_ball("--size 800x600 --at 1 --set gravity=2"), start);
    g_assert_cmpfloat(travel.x, >, 100);
    g_assert_cmpfloat_with_epsilon(travel.y, travel.x / 2, 1);
}

static void test_question_comes_with_its_answers(void)
{
    write_scene("'balls': [{'id': 'A', 'position': [1, 1], 'velocity': [3, 0]},"
                "{'id': 'B', 'position': [2, 1], 'mass': 3}]");
    g_free(shell_output(CLI " render scene.carom --figure impact --table --blank B.velocity_after "
                            "--label '50,5,<b>Find v</b>, please' -o q.pdf"));
    /* B leaves at 2 × 1 / (1 + 3) of 3 m/s, with 3.375 J. */
    g_autofree char *question = shell_output("pdftotext q.pdf -");
    g_autofree char *answers = shell_output("pdftotext q-answers.pdf -");
    g_assert_nonnull(g_strrstr(question, "<b>Find v</b>, please"));
    g_assert_nonnull(g_strrstr(question, "?"));
    g_assert_null(g_strrstr(answers, "?"));
    g_assert_nonnull(g_strrstr(answers, "3.38"));
    g_assert_null(g_strrstr(question, "3.38"));
}

static void test_crop_cuts_without_magnifying(void)
{
    write_scene(
        "'show': {'arrows': false}, 'balls': [{'position': [2, 1.5], 'radius': 0.2, 'color': '#f0f'}]");
    CaromVec whole = find_ball("--size 800x600");
    CaromVec cropped = find_ball("--size 800x600 --crop 25,10,75,60");
    g_assert_cmpfloat(vec_distance(vec_sub(whole, cropped), vec(200, 60)), <, 0.1);
    g_autoptr(cairo_surface_t) picture = render("--size 800x600 --crop 25,10,75,60");
    g_assert_cmpint(cairo_image_surface_get_width(picture), ==, 400);
    g_assert_cmpint(cairo_image_surface_get_height(picture), ==, 300);
}

static void test_figure_options_are_checked(void)
{
    static const char *const cases[][2] = {
        {"--figure film", "--figure: use moment"},
        {"--table", "--table: this is for --figure impact"},
        {"--figure impact", "there is no impact"},
        {"--blank A.colour", "no value “A.colour”; it has: A.mass, A.velocity, time"},
        {"--crop 50,0,40,100", "--crop: write this as"},
        {"--crop 0,0,140,100", "--crop: 140"},
        {"--label 10,text", "--label: write this as"},
        {"--size autox600", "--size: write this as"},
        {"--step 1", "--step: the scene has no such step"},
    };
    write_scene("'balls': [{'id': 'A', 'position': [1, 1]}]");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Outcome) outcome =
            shell("! " CLI " render scene.carom -o no.png %s 2>&1; test -e no.png || echo none", cases[i][0]);
        g_assert_nonnull(g_strrstr(outcome.out, cases[i][1]));
        g_assert_true(g_str_has_suffix(outcome.out, "none\n"));
    }
}

static void test_bad_scene_keeps_old_picture(void)
{
    write_scene("'gravity': 'yes'");
    g_auto(Outcome) outcome = shell("echo old >a.png; " CLI " render scene.carom -o a.png || cat a.png");
    g_assert_cmpstr(outcome.out, ==, "old\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/render/size", test_size);
    g_test_add_func("/render/time-and-settings", test_time_and_settings);
    g_test_add_func("/render/question-comes-with-its-answers", test_question_comes_with_its_answers);
    g_test_add_func("/render/crop-cuts-without-magnifying", test_crop_cuts_without_magnifying);
    g_test_add_func("/render/figure-options-are-checked", test_figure_options_are_checked);
    g_test_add_func("/render/bad-scene-keeps-old-picture", test_bad_scene_keeps_old_picture);
    return command_tests_run();
}
