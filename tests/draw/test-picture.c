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

static void test_far_ball_leaves_no_mark(void)
{
    g_autoptr(CaromRun) run = run_from("'box': {'width': 4, 'height': 3, 'edges': 'open'}, 'balls': "
                                       "[{'position': [2, 1], 'velocity': [1e5, 0], " BALL "}]");
    carom_run_advance(run, 5, CAROM_NO_DEADLINE);
    g_autofree Picture *picture = draw(run, TRUE, TRUE);
    g_assert_cmpfloat(extent(picture, whole, is_ball).width, <, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture/ball-is-to-scale", test_ball_is_to_scale);
    g_test_add_func("/picture/wrapped-ball-is-on-both-sides", test_wrapped_ball_is_on_both_sides);
    g_test_add_func("/picture/marking-turns-with-the-spin", test_marking_turns_with_the_spin);
    g_test_add_func("/picture/arrows-are-in-proportion", test_arrows_are_in_proportion);
    g_test_add_func("/picture/far-ball-leaves-no-mark", test_far_ball_leaves_no_mark);
    return g_test_run();
}
