/* The values that the overlays write, against theory. */
#include "draw/layers.h"
#include "support/scenes.h"

#define VALUES "'values': true"

/* One a line, with a line break before the first too. */
static char *lettering(const CaromRun *run, const CaromTheme *theme)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);
    CaromLook look = {.theme = theme};
    g_auto(Labels) labels = labels_new();
    Stage stage = stage_of(cr, run, &look, carom_picture_layout(run, &look, vec(800, 700)).view, &labels);
    draw_overlays(&stage);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    GString *text = g_string_new("\n");
    for (guint i = 0; i < labels.wanted->len; i++)
        g_string_append_printf(text, "%s\n", g_array_index(labels.wanted, Label, i).text);
    return g_string_free(text, FALSE);
}

static void assert_lettering(const CaromRun *run, const char *expected)
{
    g_autofree char *text = lettering(run, carom_theme_light());
    g_assert_cmpstr(text + 1, ==, expected);
}

static void go_to_first_impact(CaromRun *run)
{
    carom_run_seek_impact(run, TRUE);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_assert_true(carom_run_is_at_chosen_impact(run));
}

static void test_projectile(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'gravity': 10, 'show': {'momentum': true, 'acceleration': true, 'components': true, " VALUES "},"
        "'balls': [{'position': [0.5, 2.5], 'velocity': [3, 0], 'mass': 2}]");
    carom_run_advance(run, 0.4, CAROM_NO_DEADLINE);
    assert_lettering(run, "p = 10 kg·m/s\np(x) = 6 kg·m/s\np(y) = -8 kg·m/s\na = 10 m/s²\nv = 5 m/s\nv(x) = "
                          "3 m/s\nv(y) = -4 m/s\n");
}

static void test_small_momentum_keeps_its_figures(void)
{
    g_autoptr(CaromRun) run =
        run_from("'show': {'arrows': false, 'momentum': true, " VALUES "},"
                 "'balls': [{'position': [2, 2], 'velocity': [-0.03, 0], 'mass': 0.1}]");
    assert_lettering(run, "p = 0.003 kg·m/s\n");
}

/* 2 kg slides at 1 m/s: friction is 0.3 × 20 N and drag is 0.5 kg/s × 1 m/s. */
static void test_forces_on_a_sliding_ball(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'gravity': 10, 'friction': 0.3, 'drag': 0.5, 'show': {'arrows': false, 'forces': true, " VALUES "},"
        "'balls': [{'position': [1, 0.1], 'velocity': [1, 0], 'mass': 2}]");
    assert_lettering(run, "net = 6.5 N\nweight = 20 N\nnormal = 20 N\nfriction = 6 N\ndrag = 0.5 N\n");
}

/* The centre moves at 0.5 m/s and falls with both balls. */
static void test_centre_frame(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'gravity': 10, 'show': {'centre_frame': true, 'momentum': true, 'acceleration': true, " VALUES "},"
        "'balls': [{'position': [1, 2.5], 'velocity': [2, 0]}, {'position': [3, 2.5], 'mass': 3}]");
    carom_run_advance(run, 0.3, CAROM_NO_DEADLINE);
    assert_lettering(run,
                     "p = 1.5 kg·m/s\na = 0 m/s²\nv = 1.5 m/s\np = 1.5 kg·m/s\na = 0 m/s²\nv = 0.5 m/s\n");
}

/* Offset by one radius, the line of centres is at 30°: the normal part, 2·cos 30°, passes to the other ball.
 */
static void test_glancing_impact(void)
{
    g_autoptr(CaromRun) run =
        run_from("'show': {" VALUES
                 "}, 'balls': [{'position': [1, 1.6], 'velocity': [2, 0]}, {'position': [2, 1.5]}]");
    go_to_first_impact(run);
    g_autofree char *text = lettering(run, carom_theme_light());
    g_assert_nonnull(g_strrstr(text, "\nu(n) = 1.73 m/s\nu(t) = 1 m/s\nv(t) = 1 m/s\n"));
    g_assert_nonnull(g_strrstr(text, "\nv(n) = 1.73 m/s\n"));
    g_assert_null(g_strrstr(text, "wall"));
}

/* The impulse is (1 + e)·m·u. */
static void test_wall_impact(void)
{
    g_autoptr(CaromRun) run = run_from("'elasticity': 0.5, 'show': {" VALUES
                                       "}, 'balls': [{'position': [1, 1], 'velocity': [1, -2], 'mass': 3}]");
    go_to_first_impact(run);
    assert_lettering(
        run, "impulse from the wall = 9 N·s\nu(n) = 2 m/s\nu(t) = 1 m/s\nv(t) = 1 m/s\nv(n) = 1 m/s\n");
}

static void test_crowd_is_thinned_but_keeps_the_chosen_ball(void)
{
    g_autoptr(CaromRun) run =
        run_from("'crowd': {'count': 500, 'radius': 0.02}, 'show': {'names': true, " VALUES "}");
    CaromDisplay display = *carom_run_display(run);
    display.has_chosen = TRUE;
    display.chosen = 444;
    carom_run_set_display(run, &display);
    g_autofree char *text = lettering(run, carom_theme_light());
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_assert_true(g_strv_contains((const char *const *)lines, "444"));
    g_assert_cmpuint(g_strv_length(lines), <, 30);
}

static void test_grey_names_the_balls(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'id': '<b>', 'position': [1, 1]}, {'id': '=1+1', 'position': [2, 1]}]");
    g_autofree char *text = lettering(run, carom_theme_grey());
    g_assert_cmpstr(text, ==, "\n<b>\n=1+1\n");
}

static void test_scales_hold_still(void)
{
    g_autoptr(CaromRun) run = carom_run_new(shipped_scene("five-handles"));
    CaromLook look = {.theme = carom_theme_light()};
    CaromView view = carom_picture_layout(run, &look, vec(800, 700)).view;
    for (FamilyId id = 0; id < FAMILIES; id++) {
        Stage stage = stage_of(NULL, run, &look, view, NULL);
        double scale = arrow_family(&stage, id).scale;
        carom_run_advance(run, carom_run_time(run) + 0.37, CAROM_NO_DEADLINE);
        stage = stage_of(NULL, run, &look, view, NULL);
        g_assert_cmpfloat(arrow_family(&stage, id).scale, ==, scale);
    }
}

static void test_everything_at_once(void)
{
    static const char *const scenes[] = {
        "'balls': []",
        "'balls': [{'position': [1, 1]}]",
        "'box': {'width': 4, 'height': 3, 'edges': 'open'}, 'balls': [{'position': [1, 1], 'velocity': [1e7, "
        "0]}, {'position': [1e9, 2]}]",
        "'box': {'width': 4, 'height': 3, 'edges': 'wrap'}, 'walls': [{'from': [1, 1], 'to': [2, 1]}], "
        "'crowd': {'count': 200}",
    };
    const double powers[] = {CAROM_LEAST_ZOOM, 0, CAROM_MOST_ZOOM};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 560, 380);
    cairo_t *cr = cairo_create(surface);
    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(CaromRun) run = run_from("%s", scenes[i]);
        CaromDisplay display = *carom_run_display(run);
        for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
            display.shows[id] = TRUE;
        carom_run_set_display(run, &display);
        carom_run_advance(run, 0.3, CAROM_NO_DEADLINE);
        for (gsize k = 0; k < G_N_ELEMENTS(powers); k++)
            carom_picture_draw(cr, run, &(CaromLook){.theme = carom_theme_dark(), .zoom.power = powers[k]},
                               vec(560, 380));
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        g_autofree char *text = lettering(run, carom_theme_light());
        g_assert_null(g_strrstr(text, "nan"));
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/overlays/projectile", test_projectile);
    g_test_add_func("/overlays/small-momentum-keeps-its-figures", test_small_momentum_keeps_its_figures);
    g_test_add_func("/overlays/forces-on-a-sliding-ball", test_forces_on_a_sliding_ball);
    g_test_add_func("/overlays/centre-frame", test_centre_frame);
    g_test_add_func("/overlays/glancing-impact", test_glancing_impact);
    g_test_add_func("/overlays/wall-impact", test_wall_impact);
    g_test_add_func("/overlays/crowd-is-thinned-but-keeps-the-chosen-ball",
                    test_crowd_is_thinned_but_keeps_the_chosen_ball);
    g_test_add_func("/overlays/grey-names-the-balls", test_grey_names_the_balls);
    g_test_add_func("/overlays/scales-hold-still", test_scales_hold_still);
    g_test_add_func("/overlays/everything-at-once", test_everything_at_once);
    return g_test_run();
}
