/* What the pixels show. Places are measured from the walls as drawn, not from the drawing's own transform. */
#include "draw/picture.h"
#include "draw/samples.h"
#include "support/scenes.h"

#define BALL "'radius': 0.25, 'color': '#ff00ff'"

enum { WIDTH = 640, HEIGHT = 560 };

typedef struct {
    guint32 pixels[HEIGHT][WIDTH];
} Picture;

static const CaromRect whole = {0, 0, WIDTH, HEIGHT};

static Picture *draw(CaromRun *run, gboolean arrows, gboolean graph)
{
    CaromDisplay display = *carom_run_display(run);
    display.shows[CAROM_SHOW_ARROWS] = arrows;
    display.shows[CAROM_SHOW_GRAPH] = graph;
    display.shows[CAROM_SHOW_MASSES] = FALSE;
    carom_run_set_display(run, &display);
    Picture *picture = g_new0(Picture, 1);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)picture->pixels, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, sizeof picture->pixels[0]);
    cairo_t *cr = cairo_create(surface);
    carom_picture_draw(cr, run, &(CaromLook){.theme = carom_theme_light()}, vec(WIDTH, HEIGHT));
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return picture;
}

static gboolean is_ball(guint32 pixel)
{
    return MIN(pixel >> 16 & 0xff, pixel & 0xff) > (pixel >> 8 & 0xff) + 60;
}

static gboolean is_table(guint32 pixel)
{
    return (pixel & 0xffffff) == carom_theme_light()->table;
}

static gboolean is_arrow(guint32 pixel)
{
    return (pixel & 0xffffff) == carom_theme_light()->velocity;
}

/* The smallest rectangle round the matching pixels. Its width is negative if there are none. */
static CaromRect extent(const Picture *picture, CaromRect within, gboolean (*matches)(guint32))
{
    CaromVec least = vec(WIDTH, HEIGHT);
    CaromVec most = vec(0, 0);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (carom_rect_holds(within, vec(x, y)) && matches(picture->pixels[y][x])) {
                least = vec(lesser(least.x, x), lesser(least.y, y));
                most = vec(greater(most.x, x + 1), greater(most.y, y + 1));
            }
        }
    }
    return (CaromRect){least.x, least.y, most.x - least.x, most.y - least.y};
}

static void test_ball_is_to_scale(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 2], " BALL "}]");
    g_autofree Picture *picture = draw(run, FALSE, FALSE);
    CaromRect box = extent(picture, whole, is_table);
    CaromRect ball = extent(picture, whole, is_ball);
    double metre = box.width / 4;
    g_assert_cmpfloat(box.width, >, 0.9 * WIDTH);
    g_assert_cmpfloat_with_epsilon(box.height, 3 * metre, 1.5);
    g_assert_cmpfloat_with_epsilon(ball.x - box.x, 0.75 * metre, 1.5);
    g_assert_cmpfloat_with_epsilon(ball.y - box.y, 0.75 * metre, 1.5);
    g_assert_cmpfloat_with_epsilon(ball.width, 0.5 * metre, 2);
    g_assert_cmpfloat_with_epsilon(ball.height, 0.5 * metre, 2);
}

static void test_wrapped_ball_is_on_both_sides(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'box': {'width': 4, 'height': 3, 'edges': 'wrap'}, 'balls': [{'position': [0.1, 2], " BALL "}]");
    g_autofree Picture *picture = draw(run, FALSE, FALSE);
    CaromRect box = extent(picture, whole, is_table);
    CaromRect left = extent(picture, (CaromRect){0, 0, WIDTH / 2.0, HEIGHT}, is_ball);
    CaromRect right = extent(picture, (CaromRect){WIDTH / 2.0, 0, WIDTH / 2.0, HEIGHT}, is_ball);
    double metre = box.width / 4;
    g_assert_cmpfloat(left.x, ==, box.x);
    g_assert_cmpfloat_with_epsilon(left.width, 0.35 * metre, 1.5);
    g_assert_cmpfloat(right.x + right.width, ==, box.x + box.width);
    g_assert_cmpfloat_with_epsilon(right.width, 0.15 * metre, 1.5);
}

/* A pale spot starts at the upper right, so an eighth of a turn anticlockwise puts one on top. */
static void test_marking_turns_with_the_spin(void)
{
    for (int sense = -1; sense <= 1; sense += 2) {
        g_autoptr(CaromRun) run = run_from("'balls': [{'position': [2, 1.5], 'spin': %d, " BALL "}]", sense);
        carom_run_advance(run, G_PI_4, CAROM_NO_DEADLINE);
        g_autofree Picture *picture = draw(run, FALSE, FALSE);
        CaromRect ball = extent(picture, whole, is_ball);
        int x = (int)(ball.x + ball.width / 2);
        int y = (int)(ball.y + ball.height / 2);
        int reach = (int)(ball.width * 0.39);
        int below = (int)(picture->pixels[y + reach][x] >> 8 & 0xff);
        int beside = (int)(picture->pixels[y][x + reach] >> 8 & 0xff);
        g_assert_cmpint((gint64)sense * (below - beside), >, 50);
    }
}

static void test_arrows_are_in_proportion(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'balls': [{'position': [1, 2.5], 'velocity': [1, 0]}, {'position': [3, 1], 'velocity': [-3, 0]}]");
    g_autofree Picture *picture = draw(run, TRUE, FALSE);
    CaromRect box = extent(picture, whole, is_table);
    CaromRect slow = extent(picture, (CaromRect){box.x, box.y, box.width, box.height / 2}, is_arrow);
    CaromRect fast =
        extent(picture, (CaromRect){box.x, box.y + box.height / 2, box.width, box.height / 2}, is_arrow);
    g_assert_cmpfloat_with_epsilon(slow.x - box.x, box.width / 4, 1.5);
    g_assert_cmpfloat_with_epsilon(fast.x + fast.width - box.x, box.width * 3 / 4, 1.5);
    /* The last two pixels or so of a point are too thin to have the full colour. */
    g_assert_cmpfloat_with_epsilon((fast.width + 2) / (slow.width + 2), 3, 0.15);
}

static void test_far_ball_has_a_sign_at_the_edge(void)
{
    g_autoptr(CaromRun) run = run_from("'box': {'width': 4, 'height': 3, 'edges': 'open'}, 'balls': "
                                       "[{'position': [2, 1], 'velocity': [1e5, 0], " BALL "}]");
    carom_run_advance(run, 5, CAROM_NO_DEADLINE);
    g_autofree Picture *picture = draw(run, TRUE, TRUE);
    CaromRect sign = extent(picture, whole, is_ball);
    g_assert_cmpfloat(sign.x, >, WIDTH - 40);
    g_assert_cmpfloat(sign.width, >, 0);
    g_assert_cmpfloat(sign.height, <, 20);
}

/* A ball of 1 kg at 2 m/s and one of 3 kg at rest: the first is always ¾ of their distance from the centre.
 */
static void test_centre_frame_keeps_the_centre_in_the_middle(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'box': {'width': 4, 'height': 3, 'edges': 'open'}, 'show': {'centre_frame': true}, 'balls': ["
        "{'position': [0, 1], 'velocity': [2, 0], " BALL "}, {'position': [5, 2], 'mass': 3}]");
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    g_autofree Picture *picture = draw(run, FALSE, FALSE);
    CaromRect ball = extent(picture, whole, is_ball);
    g_assert_cmpfloat_with_epsilon(ball.x + ball.width / 2, WIDTH / 2.0 - 0.75 * ball.width / 0.5, 3);
}

static void test_long_arrow_stops_short_of_the_captions(void)
{
    g_autoptr(CaromRun) run =
        run_from("'box': {'width': 4, 'height': 3, 'edges': 'open'}, 'balls': ["
                 "{'position': [2.5, 0.3], 'velocity': [0, -1]}, {'position': [1, 2], 'mass': 1e4}]");
    g_autofree Picture *picture = draw(run, TRUE, FALSE);
    CaromRect arrow = extent(picture, (CaromRect){WIDTH * 0.55, 0, WIDTH * 0.1, HEIGHT}, is_arrow);
    g_assert_cmpfloat(arrow.height, >, 50);
    g_assert_cmpfloat(arrow.y + arrow.height, <, HEIGHT - 30);
}

static void test_zoom_keeps_the_place_under_the_pointer(void)
{
    g_autoptr(CaromRun) run = run_from("'display': {'view': {'zoom': 0.5, 'pan': [0.3, -0.2]}}");
    CaromLook look = {.theme = carom_theme_light()};
    CaromVec pointer = {123, 234};
    CaromView before = carom_picture_layout(run, &look, vec(WIDTH, HEIGHT)).view;
    CaromDisplay display = *carom_run_display(run);
    display.view = carom_zoom_about(display.view, &before, pointer, 2);
    carom_run_set_display(run, &display);
    CaromView after = carom_picture_layout(run, &look, vec(WIDTH, HEIGHT)).view;
    g_assert_cmpfloat_with_epsilon(after.scale / before.scale, 4, 1e-12);
    g_assert_cmpfloat(
        vec_distance(carom_view_to_metres(&before, pointer), carom_view_to_metres(&after, pointer)), <,
        1e-12);
}

/* It would sink by m·g/k, which is all but its whole radius, so it goes as far as soft contact lets it. */
static void test_squashed_ball_stays_out_of_the_floor(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 24.8, 'contact': 'soft', 'contact_stiffness': 100,"
                                       "'elasticity': 0.1, 'balls': [{'position': [2, 0.25], " BALL "}]");
    carom_run_advance(run, 5, CAROM_NO_DEADLINE);
    g_autofree Picture *picture = draw(run, FALSE, FALSE);
    CaromRect box = extent(picture, whole, is_table);
    CaromRect ball = extent(picture, whole, is_ball);
    g_assert_cmpfloat_with_epsilon(ball.y + ball.height, box.y + box.height, 1.5);
    g_assert_cmpfloat_with_epsilon(ball.height, (2 - CAROM_SOFT_DEPTH) * 0.25 * box.width / 4, 2);
    g_assert_cmpfloat(ball.width, >, 1.3 * 0.5 * box.width / 4);
}

static guint32 pixel_at(const Picture *picture, CaromVec place)
{
    CaromRect box = extent(picture, whole, is_table);
    return picture->pixels[(int)(box.y + box.height - place.y * box.width / 4)]
                          [(int)(box.x + place.x * box.width / 4)] &
           0xffffff;
}

/* In a crowd they are sprites. */
static void test_shapes_differ(void)
{
    for (int crowd = 0; crowd <= 200; crowd += 200) {
        g_autoptr(CaromRun) run =
            run_from(VERSION_2 "'crowd': {'count': %d, 'radius': 0.01}, 'balls': [{'position': [1, 1], " BALL
                               "}, {'position': [2, 1], 'shape': 'disc', " BALL
                               "}, {'position': [3, 1], 'shape': 'ring', " BALL "}]",
                     crowd);
        g_autofree Picture *picture = draw(run, FALSE, FALSE);
        /* A sphere is lit from the upper left, and a disc is flat, with a darker hub. */
        g_assert_cmphex(pixel_at(picture, vec(0.88, 1.12)), >, pixel_at(picture, vec(1.12, 0.88)));
        g_assert_cmphex(pixel_at(picture, vec(1.88, 1.12)), ==, pixel_at(picture, vec(2.12, 0.88)));
        g_assert_cmphex(pixel_at(picture, vec(2, 1)), <, pixel_at(picture, vec(2.12, 0.88)));
        g_assert_true(is_table(pixel_at(picture, vec(3, 1))));
        g_assert_true(is_ball(pixel_at(picture, vec(3.215, 1))));
    }
}

static void test_speck_is_seen_on_the_floor(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [2, 0.001], 'radius': 0.001, 'color': '#ff00ff'}]");
    g_autofree Picture *picture = draw(run, FALSE, FALSE);
    CaromRect box = extent(picture, whole, is_table);
    CaromRect ball = extent(picture, whole, is_ball);
    g_assert_cmpfloat(lesser(ball.width, ball.height), >=, 6);
    g_assert_cmpfloat_with_epsilon(ball.y + ball.height, box.y + box.height, 1.5);
}

static void test_faster_is_paler(void)
{
    g_autoptr(CaromRun) run = run_from("'show': {'speed_colors': true}, 'balls': [{'position': [1, 2], "
                                       "'color': 'white'}, {'position': [2, 2], 'velocity': [0, 1]},"
                                       "{'position': [3, 2], 'velocity': [0, 2], 'color': 'black'}, "
                                       "{'position': [3, 1], 'velocity': [-1, 0]}]");
    g_autofree Picture *picture = draw(run, FALSE, FALSE);
    g_assert_cmpuint(pixel_at(picture, vec(1, 2)) >> 16, <, pixel_at(picture, vec(2, 2)) >> 16);
    g_assert_cmpuint(pixel_at(picture, vec(2, 2)) >> 16, <, pixel_at(picture, vec(3, 2)) >> 16);
    g_assert_cmpint(
        ABS((int)(pixel_at(picture, vec(2, 2)) >> 16) - (int)(pixel_at(picture, vec(3, 1)) >> 16)), <, 8);
}

static gboolean is_solid(guint32 pixel)
{
    return (pixel & 0xffffff) == carom_theme_light()->solid;
}

/* Whichever way the wall is given, and whichever way things fall. */
static void test_ground_is_under_a_wall(void)
{
    for (int i = 0; i < 4; i++) {
        int gravity = i < 2 ? 1 : -1;
        g_autoptr(CaromRun) run = run_from("'gravity': %d, 'walls': [{'from': [%d, 1.5], 'to': [%d, 1.5]}]",
                                           gravity, 1 + i % 2 * 2, 3 - i % 2 * 2);
        g_autofree Picture *picture = draw(run, FALSE, FALSE);
        CaromRect box = extent(picture, whole, is_table);
        CaromRect plank = extent(picture, carom_rect_grown(box, -20), is_solid);
        g_assert_cmpfloat(plank.height, >, 8);
        g_assert_cmpfloat_with_epsilon(gravity > 0 ? plank.y : plank.y + plank.height, box.y + box.height / 2,
                                       4);
    }
}

static void test_rough_floor_has_teeth(void)
{
    for (int friction = 0; friction <= 1; friction++) {
        g_autoptr(CaromRun) run = run_from("'gravity': 1, 'friction': %d", friction);
        g_autofree Picture *picture = draw(run, FALSE, FALSE);
        CaromRect box = extent(picture, whole, is_table);
        const guint32 *row = picture->pixels[(int)(box.y + box.height) + 1];
        guint changes = 0;
        for (int x = WIDTH / 4; x < WIDTH / 2; x++)
            changes += row[x] != row[x + 1] ? 1 : 0;
        g_assert_cmpint(changes > 0, ==, friction);
    }
}

static gboolean is_handle(guint32 pixel)
{
    return (pixel & 0xffffff) == carom_theme_light()->handle;
}

static void test_rest_place_shows_beside_a_ball_that_covers_it(void)
{
    static const char *const ties[] = {"'anchors': [{'id': 'P', 'position': [2, 1.5], 'look': 'target'}], "
                                       "'springs': [{'from': 'P', 'to': 0}]",
                                       "'anchors': [{'id': 'P', 'position': [0.5, 1.5]}], 'springs': "
                                       "[{'from': 'P', 'to': 0, 'rest_length': 1.5}]"};
    for (gsize i = 0; i < G_N_ELEMENTS(ties); i++) {
        g_autoptr(CaromRun) run = run_from("'balls': [{'position': [2.1, 1.5], " BALL "}], %s", ties[i]);
        g_autofree Picture *picture = draw(run, FALSE, FALSE);
        CaromRect box = extent(picture, whole, is_table);
        CaromRect mark =
            extent(picture, (CaromRect){box.x, box.y, box.width, extent(picture, whole, is_ball).y - box.y},
                   is_handle);
        g_assert_cmpfloat(mark.width, >, 4);
        g_assert_cmpfloat_with_epsilon(mark.x + mark.width / 2, box.x + box.width / 2, 1.5);
    }
}

static void test_each_tool_has_a_picture_of_its_own(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; carom_tool(i); i++) {
        g_autoptr(CaromRun) sample = carom_sample_new(carom_tool(i));
        g_assert_cmpuint(carom_model_count(carom_run_state(sample), carom_tool(i)->kind), >, 0);
        g_assert_cmpuint(carom_run_scene(sample)->warnings->len, ==, 0);
        g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 56, 32);
        cairo_t *cr = cairo_create(image);
        carom_sample_draw(cr, sample, carom_theme_light(), vec(56, 32));
        cairo_destroy(cr);
        g_assert_true(g_hash_table_add(seen, g_compute_checksum_for_data(G_CHECKSUM_SHA256,
                                                                         cairo_image_surface_get_data(image),
                                                                         sizeof(guint32[56][32]))));
    }
}

static void test_a_following_view_waits_for_a_drag(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}], 'show': {'follow': true}");
    CaromLook look = {.theme = carom_theme_light()};
    CaromVec size = vec(WIDTH, HEIGHT);
    CaromView before = carom_picture_layout(run, &look, size).view;
    CaromVec pan = carom_picture_zoom(run, &look).pan;
    carom_run_grab(run, (CaromEnd){FALSE, 0});
    carom_run_drag(run, vec(2, 1), TRUE);
    g_assert_cmpfloat_with_epsilon(carom_picture_layout(run, &look, size).view.box.x,
                                   before.box.x - before.scale, 1e-6);
    look.held_pan = &pan;
    g_assert_cmpfloat(carom_picture_layout(run, &look, size).view.box.x, ==, before.box.x);
}

static void test_the_stage_keeps_clear_of_large_buttons(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}]");
    CaromLook look = {.theme = carom_theme_light(), .parts = CAROM_PARTS_STAGE, .corner_room = {340, 80}};
    g_assert_cmpfloat(carom_picture_layout(run, &look, vec(WIDTH, HEIGHT)).view.stage.height, <=,
                      HEIGHT - 80);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture/ball-is-to-scale", test_ball_is_to_scale);
    g_test_add_func("/picture/wrapped-ball-is-on-both-sides", test_wrapped_ball_is_on_both_sides);
    g_test_add_func("/picture/marking-turns-with-the-spin", test_marking_turns_with_the_spin);
    g_test_add_func("/picture/arrows-are-in-proportion", test_arrows_are_in_proportion);
    g_test_add_func("/picture/far-ball-has-a-sign-at-the-edge", test_far_ball_has_a_sign_at_the_edge);
    g_test_add_func("/picture/centre-frame-keeps-the-centre-in-the-middle",
                    test_centre_frame_keeps_the_centre_in_the_middle);
    g_test_add_func("/picture/long-arrow-stops-short-of-the-captions",
                    test_long_arrow_stops_short_of_the_captions);
    g_test_add_func("/picture/zoom-keeps-the-place-under-the-pointer",
                    test_zoom_keeps_the_place_under_the_pointer);
    g_test_add_func("/picture/squashed-ball-stays-out-of-the-floor",
                    test_squashed_ball_stays_out_of_the_floor);
    g_test_add_func("/picture/following-view-waits-for-a-drag", test_a_following_view_waits_for_a_drag);
    g_test_add_func("/picture/stage-keeps-clear-of-large-buttons",
                    test_the_stage_keeps_clear_of_large_buttons);
    g_test_add_func("/picture/shapes-differ", test_shapes_differ);
    g_test_add_func("/picture/speck-is-seen-on-the-floor", test_speck_is_seen_on_the_floor);
    g_test_add_func("/picture/faster-is-paler", test_faster_is_paler);
    g_test_add_func("/picture/ground-is-under-a-wall", test_ground_is_under_a_wall);
    g_test_add_func("/picture/rough-floor-has-teeth", test_rough_floor_has_teeth);
    g_test_add_func("/picture/rest-place-shows-beside-a-ball-that-covers-it",
                    test_rest_place_shows_beside_a_ball_that_covers_it);
    g_test_add_func("/picture/each-tool-has-a-picture-of-its-own", test_each_tool_has_a_picture_of_its_own);
    return g_test_run();
}
