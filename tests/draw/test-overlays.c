/* The values that the overlays write, against theory. */
#include "draw/picture.h"
#include "draw/stage/arrows.h"
#include "draw/stage/overlays.h"
#include "draw/stage/stage.h"
#include "support/scenes.h"

#define VALUES "'values': true, 'masses': false"

/* One a line, with a line break before the first too. */
static char *lettering_in(const CaromRun *run, CaromLook look)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);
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

static char *lettering(const CaromRun *run, const CaromTheme *theme)
{
    return lettering_in(run, (CaromLook){.theme = theme});
}

static void assert_paused_lettering(const CaromRun *run, const char *expected)
{
    g_autofree char *text = lettering_in(run, (CaromLook){.theme = carom_theme_light(), .paused = TRUE});
    g_assert_cmpstr(text + 1, ==, expected);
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
    assert_lettering(run, "p = 10 kg·m/s\np(x) = 6 kg·m/s\np(y) = −8 kg·m/s\na = 10 m/s²\nv = 5 m/s\nv(x) = "
                          "3 m/s\nv(y) = −4 m/s\n");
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

/* The wall falls 3 in 4, so the weight's parts are 0.6 and 0.8 of it. The normal force has none. */
static void test_parts_on_a_slope(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'gravity': 10, 'show': {'arrows': false, 'masses': false, 'forces': true, 'components': true},"
        "'walls': [{'from': [0, 3], 'to': [4, 0]}], 'balls': [{'position': [1.06, 2.33], 'mass': 2}]");
    carom_run_advance(run, 0.1, CAROM_NO_DEADLINE);
    assert_lettering(run, "net = 12 N\nweight = 20 N\nnormal = 16 N\n12 N\n16 N\n");
}

/* A load that hangs in the loop of a string is held by both its stretches. */
static void test_moving_pulley_has_two_tensions(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 "'gravity': 10, 'show': {'arrows': false, 'masses': false, 'forces': true},"
                  "'anchors': [{'id': 'L', 'position': [1.4, 2]}, {'id': 'R', 'position': [2.6, 2]}],"
                  "'strings': [{'from': 'L', 'to': 'R', 'over': ['A']}], 'balls': [{'id': 'A', 'position': "
                  "[2, 1.2], 'mass': 4}]");
    assert_lettering(run, "net = 0 N\nweight = 40 N\ntension 1\n25 N\ntension 2\n25 N\n");
}

/* 3 kg is stopped from 2 m/s, once by a string and once by a pulley. */
static void test_impulse_names_its_source(void)
{
    g_autoptr(CaromRun) snap = run_from(
        VERSION_2 "'show': {'momentum': true, " VALUES "}, 'anchors': [{'id': 'O', 'position': [1, 1]}],"
                  "'strings': [{'from': 'O', 'to': 'A', 'slack': 0.5}], 'balls': [{'id': 'A', 'position': "
                  "[2, 1], 'velocity': [2, 0], 'mass': 3}]");
    go_to_first_impact(snap);
    assert_lettering(snap, "impulse from the string = 6 N·s\nbefore: 2 m/s\nafter: at rest\n");
    g_autoptr(CaromRun) blow =
        run_from(VERSION_2 "'elasticity': 0, 'show': {'momentum': true, " VALUES
                           "}, 'pulleys': [{'position': [3, 1]}],"
                           "'balls': [{'position': [2, 1], 'velocity': [2, 0], 'mass': 3}]");
    go_to_first_impact(blow);
    assert_lettering(blow, "impulse from the pulley = 6 N·s\nbefore: 2 m/s\nafter: at rest\n");
}

static void test_diagrams_never_cover_the_scene(void)
{
    g_autoptr(CaromRun) run = run_from(VERSION_2 "'show': {'free_body': true, 'momentum_sum': true, "
                                                 "'stopwatch': true}, 'balls': [{'position': [2, 1]}]");
    const CaromVec sizes[] = {{490, 300}, {720, 400}, {1600, 700}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        CaromLayout layout = carom_picture_layout(run, &(CaromLook){.parts = CAROM_PARTS_STAGE}, sizes[i]);
        g_assert_cmpfloat(layout.diagrams.width, >, 0);
        g_assert_cmpfloat(layout.view.stage.width, >=, sizes[i].x / 2);
        g_assert_cmpfloat(layout.view.stage.width, <=, layout.diagrams.x);
        g_assert_cmpfloat(layout.view.box.x + layout.view.box.width, <, layout.diagrams.x);
        g_assert_cmpfloat(layout.stopwatch.x + layout.stopwatch.width, <, layout.diagrams.x);
    }
}

/* The centre moves at 0.5 m/s and falls with both balls. */
static void test_centre_frame(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'gravity': 10, 'show': {'centre_frame': true, 'momentum': true, 'acceleration': true, " VALUES "},"
        "'balls': [{'position': [1, 2.5], 'velocity': [2, 0]}, {'position': [3, 2.5], 'mass': 3}]");
    carom_run_advance(run, 0.3, CAROM_NO_DEADLINE);
    assert_lettering(run,
                     "p = 1.5 kg·m/s\np = 1.5 kg·m/s\na = 0 m/s²\na = 0 m/s²\nv = 1.5 m/s\nv = 0.5 m/s\n");
}

/* Offset by one radius, the line of centres is at 30°: the normal part, 2·cos 30°, passes to the other ball.
 */
static void test_glancing_impact(void)
{
    g_autoptr(CaromRun) run =
        run_from("'show': {'components': true, " VALUES
                 "}, 'balls': [{'position': [1, 1.6], 'velocity': [2, 0]}, {'position': [2, 1.5]}]");
    go_to_first_impact(run);
    g_autofree char *text = lettering(run, carom_theme_light());
    g_assert_nonnull(g_strrstr(text, "\nu(n) = 1.73 m/s\nu(t) = 1 m/s\nv(t) = 1 m/s\n"));
    g_assert_nonnull(g_strrstr(text, "\nv(n) = 1.73 m/s\n"));
    g_assert_null(g_strrstr(text, "wall"));
}

/* The impulse is (1 + e)·m·u, and the speeds are √5 and √2. */
static void test_wall_impact(void)
{
    g_autoptr(CaromRun) run = run_from("'elasticity': 0.5, 'show': {'momentum': true, " VALUES
                                       "}, 'balls': [{'position': [1, 1], 'velocity': [1, -2], 'mass': 3}]");
    go_to_first_impact(run);
    assert_lettering(run, "impulse from the wall = 9 N·s\nbefore: 2.24 m/s\nafter: 1.41 m/s\n");
}

/* 1 kg at 3 m/s on 2 kg at rest leaves them at −1 and 2 m/s. */
static void test_head_on_impact_is_never_split(void)
{
    g_autoptr(CaromRun) run =
        run_from("'show': {'components': true, " VALUES
                 "}, 'balls': [{'position': [1, 1], 'velocity': [3, 0]}, {'position': [2, 1], 'mass': 2}]");
    go_to_first_impact(run);
    g_autofree char *text = lettering(run, carom_theme_light());
    g_assert_nonnull(g_strrstr(text, "\nbefore: 3 m/s\nafter: 1 m/s\n"));
    g_assert_nonnull(g_strrstr(text, "\nbefore: at rest\nafter: 2 m/s\n"));
    g_assert_null(g_strrstr(text, "(n)"));
    g_assert_null(g_strrstr(text, "line of centres"));
}

static void test_masses_and_speeds(void)
{
    g_autoptr(CaromRun) run = run_from("'lesson': {'hidden_masses': ['x']}, 'balls': ["
                                       "{'position': [1, 1], 'velocity': [3, 4], 'mass': 2, 'radius': 0.3},"
                                       "{'id': 'x', 'position': [3, 1], 'mass': 7, 'radius': 0.3}]");
    assert_lettering(run, "2 kg\n5.0 m/s\n?\n0.0 m/s\n");
    assert_paused_lettering(run, "2 kg\n5 m/s\n?\nat rest\n");
}

static void test_many_moving_balls_stay_calm(void)
{
    g_autoptr(CaromRun) ten = run_from("'crowd': {'count': 10, 'radius': 0.2}");
    g_autofree char *moving = lettering(ten, carom_theme_light());
    g_assert_nonnull(g_strrstr(moving, "kg"));
    g_assert_null(g_strrstr(moving, "m/s"));
    g_autofree char *stopped = lettering_in(ten, (CaromLook){.theme = carom_theme_light(), .paused = TRUE});
    g_assert_nonnull(g_strrstr(stopped, "m/s"));

    g_autoptr(CaromRun) crowd = run_from("'crowd': {'count': 30, 'radius': 0.15}");
    assert_paused_lettering(crowd, "");
}

static void test_labels_cover_no_ball_and_no_label(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 3, 'crowd': {'count': 12, 'radius': 0.09},"
                                       "'show': {'names': true, 'momentum': true}");
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);
    CaromLook look = {.theme = carom_theme_light(), .parts = CAROM_PARTS_STAGE, .paused = TRUE};
    for (int frame = 0; frame < 30; frame++) {
        carom_run_advance(run, 0.2 * frame, CAROM_NO_DEADLINE);
        g_auto(Labels) labels = labels_new();
        Stage stage = stage_of(cr, run, &look, carom_picture_layout(run, &look, vec(720, 420)).view, &labels);
        draw_overlays(&stage);
        stage_letter(&stage);
        g_assert_cmpuint(labels.wanted->len, >=, 12);
        for (guint i = 0; i < labels.wanted->len; i++) {
            CaromRect rect = g_array_index(labels.wanted, Label, i).rect;
            for (guint k = 0; k < i; k++) {
                CaromRect shared = carom_rect_shared(rect, g_array_index(labels.wanted, Label, k).rect);
                g_assert_cmpfloat(shared.width * shared.height, <, 1e-6);
            }
            for (guint k = 0; rect.width > 0 && k < stage.model->balls->len; k++) {
                CaromVec centre = stage_pixel(&stage, carom_model_ball(stage.model, k)->position);
                g_assert_cmpfloat(vec_distance(centre, carom_rect_nearest(rect, centre)), >=,
                                  0.09 * stage.view.scale);
            }
        }
    }
    cairo_destroy(cr);
}

static void test_long_arrow_keeps_its_head_on_the_stage(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': []");
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    CaromLook look = {.theme = carom_theme_light()};
    Stage stage = stage_of(cairo_create(surface), run, &look, (CaromView){{0, 0, 200, 100}}, NULL);
    CaromVec tip = draw_arrow_on_stage(&stage, vec(50, 50), vec(900, 100), (ArrowStyle){.width = 2});
    g_assert_cmpfloat_with_epsilon(tip.x, 195, 5);
    g_assert_cmpfloat_with_epsilon((tip.y - 50) * 9, tip.x - 50, 1e-9);
    cairo_destroy(stage.cr);
}

static void test_view_follows_the_chosen_ball(void)
{
    g_autoptr(CaromRun) run = run_from("'show': {'follow': true}, 'balls': [{'position': [1, 1], 'velocity': "
                                       "[1, 0]}, {'position': [3, 2], 'velocity': [0, -0.5]}]");
    CaromLook look = {.theme = carom_theme_light(), .parts = CAROM_PARTS_STAGE};
    carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
    const CaromVec places[] = {{1.5, 1}, {3, 1.75}};
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        CaromDisplay display = *carom_run_display(run);
        display.has_chosen = i > 0;
        display.chosen = i;
        carom_run_set_display(run, &display);
        CaromView view = carom_picture_layout(run, &look, vec(800, 600)).view;
        CaromVec middle = vec(view.stage.width / 2, view.stage.height / 2);
        g_assert_cmpfloat(vec_distance(carom_view_to_pixels(&view, places[i]), middle), <, 1);
    }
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
    g_assert_true(g_strv_contains((const char *const *)lines, "445"));
    g_assert_cmpuint(g_strv_length(lines), <, 30);
}

static void test_grey_names_the_balls(void)
{
    g_autoptr(CaromRun) run = run_from("'show': {'masses': false}, 'balls': [{'id': '<b>', 'position': [1, "
                                       "1]}, {'id': '=1+1', 'position': [2, 1]}]");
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
        "'anchors': [{'id': 'a', 'position': [1, 1]}], 'balls': [{'position': [1, 1]}], 'springs': [{'from': "
        "'a', 'to': 0, 'rest_length': 1, 'damping': 1}, {'from': 'a', 'to': 0, 'kind': 'band'}]",
        "'balls': [{'position': [1, 1]}]",
        "'box': {'width': 4, 'height': 3, 'edges': 'open'}, 'balls': [{'position': [1, 1], 'velocity': [1e7, "
        "0]}, {'position': [1e9, 2]}]",
        "'box': {'width': 4, 'height': 3, 'edges': 'wrap'}, 'walls': [{'from': [1, 1], 'to': [2, 1]}], "
        "'crowd': {'count': 200}",
    };
    const double powers[] = {CAROM_LEAST_ZOOM, CAROM_MOST_ZOOM, 0};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 560, 380);
    cairo_t *cr = cairo_create(surface);
    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(CaromRun) run = run_from("%s", scenes[i]);
        CaromDisplay display = *carom_run_display(run);
        for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
            display.shows[id] = TRUE;
        carom_run_set_display(run, &display);
        carom_run_advance(run, 0.3, CAROM_NO_DEADLINE);
        for (gsize k = 0; k < G_N_ELEMENTS(powers); k++) {
            display.view.power = powers[k];
            carom_run_set_display(run, &display);
            carom_picture_draw(cr, run, &(CaromLook){.theme = carom_theme_dark()}, vec(560, 380));
        }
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
    g_test_add_func("/overlays/head-on-impact-is-never-split", test_head_on_impact_is_never_split);
    g_test_add_func("/overlays/masses-and-speeds", test_masses_and_speeds);
    g_test_add_func("/overlays/many-moving-balls-stay-calm", test_many_moving_balls_stay_calm);
    g_test_add_func("/overlays/labels-cover-no-ball-and-no-label", test_labels_cover_no_ball_and_no_label);
    g_test_add_func("/overlays/long-arrow-keeps-its-head-on-the-stage",
                    test_long_arrow_keeps_its_head_on_the_stage);
    g_test_add_func("/overlays/view-follows-the-chosen-ball", test_view_follows_the_chosen_ball);
    g_test_add_func("/overlays/grey-names-the-balls", test_grey_names_the_balls);
    g_test_add_func("/overlays/scales-hold-still", test_scales_hold_still);
    g_test_add_func("/overlays/everything-at-once", test_everything_at_once);
    g_test_add_func("/overlays/parts-on-a-slope", test_parts_on_a_slope);
    g_test_add_func("/overlays/moving-pulley-has-two-tensions", test_moving_pulley_has_two_tensions);
    g_test_add_func("/overlays/impulse-names-its-source", test_impulse_names_its_source);
    g_test_add_func("/overlays/diagrams-never-cover-the-scene", test_diagrams_never_cover_the_scene);
    return g_test_run();
}
