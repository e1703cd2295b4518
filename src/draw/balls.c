/* Shaded balls, with a marking that turns with them. */
#include "draw/layers.h"

#define WHITE 0xffffff
#define BLACK 0x000000

/* Radii in pixels: shading is lost on a smaller ball, a marking on a smaller one still, and then the ball. */
#define SMALLEST_SHADED 9.0
#define SMALLEST_MARKED 4.0
#define SMALLEST_SEEN 1.0

/* Finding which balls to flatten looks at every pair, so it is left out in a crowd. */
enum { MOST_FLATTENED = 150, MOST_SHADED = 400 };

/* Clips a soft ball at the chord that it shares with each ball that it presses on. */
static void flatten(const Stage *stage, const CaromBall *ball, CaromVec centre, double radius)
{
    for (guint i = 0; i < stage->model->balls->len; i++) {
        const CaromBall *other = carom_model_ball(stage->model, i);
        CaromVec apart = vec_sub(stage_pixel(stage, other->position), centre);
        double other_radius = other->radius * stage->view.scale;
        double distance = vec_length(apart);
        if (other == ball || distance >= radius + other_radius || distance == 0)
            continue;
        CaromVec towards = vec_scale(apart, 1 / distance);
        double chord = (squared(distance) + squared(radius) - squared(other_radius)) / (2 * distance);
        const CaromVec corners[] = {
            {chord, 2 * radius}, {chord, -2 * radius}, {-2 * radius, -2 * radius}, {-2 * radius, 2 * radius}};
        for (gsize k = 0; k < G_N_ELEMENTS(corners); k++) {
            CaromVec corner =
                vec_step(vec_step(centre, towards, corners[k].x), vec_perp(towards), corners[k].y);
            cairo_line_to(stage->cr, corner.x, corner.y);
        }
        cairo_clip(stage->cr);
    }
}

/* Two opposite quarters are paler, like a beach ball's. Angles run the other way when y points down. */
static void draw_marking(cairo_t *cr, const CaromBall *ball, CaromVec centre, double radius)
{
    for (int half = 0; half < 2; half++) {
        double angle = half * G_PI - fmod(ball->angle, 2 * G_PI);
        cairo_move_to(cr, centre.x, centre.y);
        cairo_arc(cr, centre.x, centre.y, radius, angle - G_PI_2, angle);
    }
    /* Paler would not show on a ball that is nearly white. */
    gboolean is_pale = (ball->colour >> 8 & 0xff) > 0xd0;
    paint_colour(cr, is_pale ? BLACK : WHITE, is_pale ? 0.17 : 0.33);
    cairo_fill(cr);
}

static void draw_shaded(const Stage *stage, const CaromBall *ball, CaromVec centre, double radius)
{
    cairo_t *cr = stage->cr;
    cairo_save(cr);
    if (stage->model->settings.contact == CAROM_CONTACT_SOFT && stage->model->balls->len <= MOST_FLATTENED)
        flatten(stage, ball, centre, radius);

    /* The light comes from the upper left, however the ball turns. */
    CaromVec light = vec_step(centre, vec(-0.35, -0.4), radius);
    cairo_pattern_t *shading = cairo_pattern_create_radial(light.x, light.y, 0, centre.x, centre.y, radius);
    paint_stop(shading, 0, paint_mix(ball->colour, WHITE, 0.62), 1);
    paint_stop(shading, 0.5, paint_mix(ball->colour, WHITE, 0.06), 1);
    paint_stop(shading, 1, paint_mix(ball->colour, BLACK, 0.26), 1);
    paint_circle(cr, centre, radius);
    cairo_set_source(cr, shading);
    cairo_fill(cr);
    cairo_pattern_destroy(shading);

    draw_marking(cr, ball, centre, radius);
    cairo_restore(cr);
}

static void draw_plain(cairo_t *cr, const CaromBall *ball, CaromVec centre, double radius)
{
    paint_colour(cr, paint_mix(ball->colour, BLACK, 0.08), 1);
    paint_circle(cr, centre, greater(radius, SMALLEST_SEEN));
    cairo_fill(cr);
    if (radius >= SMALLEST_MARKED)
        draw_marking(cr, ball, centre, radius);
}

static void draw_ball(const Stage *stage, const CaromBall *ball, CaromVec place, guint index)
{
    CaromVec centre = stage_pixel(stage, place);
    double radius = ball->radius * stage->view.scale;
    if (radius > CAROM_FAR_PIXELS || !carom_rect_holds(carom_rect_grown(stage->view.stage, radius), centre))
        return;
    if (radius >= SMALLEST_SHADED * stage->pen && index < MOST_SHADED)
        draw_shaded(stage, ball, centre, radius);
    else
        draw_plain(stage->cr, ball, centre, radius);
}

void draw_balls(const Stage *stage)
{
    const CaromSettings *settings = &stage->model->settings;
    for (guint i = 0; i < stage->model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(stage->model, i);
        CaromImages images = carom_settings_images(settings, ball->position, ball->radius);
        for (int x = images.first[CAROM_X]; x <= images.last[CAROM_X]; x++)
            for (int y = images.first[CAROM_Y]; y <= images.last[CAROM_Y]; y++)
                draw_ball(stage, ball, vec_sub(ball->position, vec_times(vec(x, y), settings->size)), i);
    }

    const CaromEnd *held = carom_run_held(stage->run);
    if (held && !held->is_anchor && !stage->look->still) {
        const CaromBall *ball = carom_model_ball(stage->model, held->index);
        paint_circle(stage->cr, stage_pixel(stage, ball->position), ball->radius * stage->view.scale + 4);
        paint_stroke(stage->cr, stage->theme->handle, 2);
    }
}
