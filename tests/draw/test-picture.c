/* What the pixels show. Places are measured from the walls as drawn, not from the drawing's own transform. */
#include "draw/picture.h"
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

/* The paler quarters start at the upper right, so an eighth of a turn anticlockwise puts one on top. */
static void test_marking_turns_with_the_spin(void)
{
    for (int sense = -1; sense <= 1; sense += 2) {
        g_autoptr(CaromRun) run = run_from("'balls': [{'position': [2, 1.5], 'spin': %d, " BALL "}]", sense);
        carom_run_advance(run, G_PI_4, CAROM_NO_DEADLINE);
        g_autofree Picture *picture = draw(run, FALSE, FALSE);
        CaromRect ball = extent(picture, whole, is_ball);
        int x = (int)(ball.x + ball.width / 2);
        int y = (int)(ball.y + ball.height / 2);
        int reach = (int)(ball.width * 0.4);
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
    g_autoptr(CaromRun) run = run_from("'balls': []");
    CaromLook look = {.theme = carom_theme_light(), .zoom = {0.5, {0.3, -0.2}}};
    CaromVec pointer = {123, 234};
    CaromView before = carom_picture_layout(run, &look, vec(WIDTH, HEIGHT)).view;
    look.zoom = carom_zoom_about(look.zoom, &before, pointer, 2);
    CaromView after = carom_picture_layout(run, &look, vec(WIDTH, HEIGHT)).view;
    g_assert_cmpfloat_with_epsilon(after.scale / before.scale, 4, 1e-12);
    g_assert_cmpfloat(
        vec_distance(carom_view_to_metres(&before, pointer), carom_view_to_metres(&after, pointer)), <,
        1e-12);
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
    return g_test_run();
}
