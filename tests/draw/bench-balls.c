/* The whole stage with 10,000 shaded balls at 1080p, against the balls alone as Cairo's gradient arcs. */
#include "draw/picture.h"
#include "support/scenes.h"

#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, ROUNDS = 9, PICTURES_A_ROUND = 20 };

static double processor_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void draw_gradient_arcs(cairo_t *cr, const CaromModel *model, const CaromView *view)
{
    paint_colour(cr, 0xffffff, 1);
    cairo_paint(cr);
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        CaromVec centre = carom_view_to_pixels(view, ball->position);
        double radius = ball->radius * view->scale;
        cairo_pattern_t *shading = cairo_pattern_create_radial(centre.x - radius / 3, centre.y - radius / 3,
                                                               0, centre.x, centre.y, radius);
        paint_stop(shading, 0, 0xffffff, 1);
        paint_stop(shading, 1, ball->colour, 1);
        cairo_set_source(cr, shading);
        paint_circle(cr, centre, radius);
        cairo_fill(cr);
        cairo_pattern_destroy(shading);
    }
}

int main(void)
{
    /* The balls cover a fifth of the box. */
    g_autoptr(CaromRun) run =
        run_from("'box': {'width': 16, 'height': 9}, 'crowd': {'count': 10000, 'radius': 0.0303}, "
                 "'show': {'arrows': false, 'graph': false}");
    CaromLook look = {.theme = carom_theme_light()};
    CaromView view = carom_picture_layout(run, &look, vec(WIDTH, HEIGHT)).view;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    double plain = INFINITY;
    double ours = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = processor_milliseconds();
        draw_gradient_arcs(cr, carom_run_state(run), &view);
        double between = processor_milliseconds();
        for (int i = 0; i < PICTURES_A_ROUND; i++)
            carom_picture_draw(cr, run, &look, vec(WIDTH, HEIGHT));
        plain = lesser(plain, between - start);
        ours = lesser(ours, (processor_milliseconds() - between) / PICTURES_A_ROUND);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    g_print("Gradient arcs: %.1f ms. Carom: %.2f ms. Ratio: %.1f. (Processor time, best of %d rounds.)\n",
            plain, ours, plain / ours, ROUNDS);
    return 0;
}
