/* Shaded balls, with a marking that turns with them. */
#include "draw/layers.h"

#include "draw/sprites.h"

#define WHITE 0xffffff
#define BLACK 0x000000

/* Radii in pixels. Shading is not worth a gradient on a smaller ball, and a smaller one still would be lost.
 */
#define SMALLEST_SHADED 9.0
#define SMALLEST_SEEN 1.0

/* More balls than the first are a crowd, which is drawn with sprites if it can be, and is not flattened. */
enum { MOST_FLATTENED = 150, MOST_SHADED = 400 };

/* Clips a soft ball at the chord that it shares with each ball that it presses on. */
static void flatten(const Stage *stage, const CaromBall *ball, CaromVec centre, double radius)
{
    for (guint i = 0; i < stage->model->balls->len; i++) {
        const CaromBall *other = carom_model_ball(stage->model, i);
        CaromVec apart = vec_sub(stage_wrapped_pixel(stage, other->position), centre);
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

/* Two opposite quarters are paler, like a beach ball's. */
static void draw_marking(cairo_t *cr, const CaromBall *ball, CaromVec centre, double radius)
{
    paint_quarters(cr, centre, radius, ball->angle);
    /* Paler would not show on a ball that is nearly white. */
    gboolean is_pale = (ball->colour >> 8 & 0xff) > 0xd0;
    paint_colour(cr, is_pale ? BLACK : WHITE, is_pale ? 0.17 : MARKING_WHITE);
    cairo_fill(cr);
}

/* The light comes from the upper left, however the ball turns. */
static void draw_shaded(cairo_t *cr, const CaromBall *ball, CaromVec centre, double radius)
{
    CaromVec light = vec_step(centre, ball_light, radius);
    cairo_pattern_t *shading = cairo_pattern_create_radial(light.x, light.y, 0, centre.x, centre.y, radius);
    for (gsize i = 0; i < G_N_ELEMENTS(ball_shades); i++) {
        double brightness = ball_shades[i].tint + ball_shades[i].white;
        guint32 whitened = paint_mix(ball->colour, WHITE, ball_shades[i].white / brightness);
        paint_stop(shading, (double)i / 2, paint_mix(BLACK, whitened, brightness), 1);
    }
    paint_circle(cr, centre, radius);
    cairo_set_source(cr, shading);
    cairo_fill(cr);
    cairo_pattern_destroy(shading);
    draw_marking(cr, ball, centre, radius);
}

/* Pale, so that black arrows show on it, with an outline whose dashes are the ball's own. */
static void draw_outlined(const Stage *stage, const CaromBall *ball, CaromVec centre, double radius)
{
    static const double dashes[][2] = {{1, 0}, {7, 5}, {0.1, 4.5}};
    cairo_t *cr = stage->cr;
    paint_circle(cr, centre, radius);
    paint_colour(cr, stage->theme->table, 1);
    cairo_fill(cr);
    paint_quarters(cr, centre, radius, ball->angle);
    paint_colour(cr, stage->theme->rule, 1);
    cairo_fill(cr);
    guint pattern = radius >= SMALLEST_SHADED ? ball->serial % G_N_ELEMENTS(dashes) : 0;
    double width = lesser(2, radius / 2);
    cairo_set_dash(cr, dashes[pattern], pattern > 0 ? 2 : 0, 0);
    paint_circle(cr, centre, radius - width / 2);
    paint_stroke(cr, stage->theme->ink, width);
}

static void draw_plain(cairo_t *cr, const CaromBall *ball, CaromVec centre, double radius)
{
    paint_colour(cr, paint_mix(ball->colour, BLACK, 0.08), 1);
    paint_circle(cr, centre, radius);
    cairo_fill(cr);
    if (radius >= SMALLEST_MARKED)
        draw_marking(cr, ball, centre, radius);
}

static void draw_ball(const Stage *stage, const CaromBall *ball, CaromVec centre, double radius, guint index)
{
    if (!carom_view_shows(&stage->view, centre, radius))
        return;
    cairo_save(stage->cr);
    if (stage->model->settings.contact == CAROM_CONTACT_SOFT && stage->model->balls->len <= MOST_FLATTENED)
        flatten(stage, ball, centre, radius);
    if (stage->theme->grey)
        draw_outlined(stage, ball, centre, radius);
    else if (radius >= SMALLEST_SHADED * stage->pen && index < MOST_SHADED)
        draw_shaded(stage->cr, ball, centre, radius);
    else
        draw_plain(stage->cr, ball, centre, radius);
    if (stage->theme->stark) {
        double width = lesser(2, radius / 2);
        paint_circle(stage->cr, centre, radius - width / 2);
        paint_stroke(stage->cr, stage->theme->ink, width);
    }
    cairo_restore(stage->cr);
}

/* A ball that is crossing a wrapping edge shows on both sides. */
static void draw_images(const Stage *stage, guint index, double radius, Sprites *sprites)
{
    const CaromSettings *settings = &stage->model->settings;
    const CaromBall *ball = carom_model_ball(stage->model, index);
    CaromVec place = vec_sub(ball->position, stage->frame.shift);
    CaromImages images = {{0, 0}, {0, 0}};
    if (settings->edges[CAROM_X] == CAROM_EDGE_WRAP || settings->edges[CAROM_Y] == CAROM_EDGE_WRAP) {
        carom_settings_wrap(settings, &place);
        images = carom_settings_images(settings, place, ball->radius);
    }
    for (int x = images.first[CAROM_X]; x <= images.last[CAROM_X]; x++) {
        for (int y = images.first[CAROM_Y]; y <= images.last[CAROM_Y]; y++) {
            CaromVec centre =
                carom_view_to_pixels(&stage->view, vec_sub(place, vec_times(vec(x, y), settings->size)));
            if (sprites)
                sprites_draw(sprites, centre, radius, ball->angle, ball->colour);
            else
                draw_ball(stage, ball, centre, radius, index);
        }
    }
}

static double radius_of(const Stage *stage, guint index)
{
    return greater(carom_model_ball(stage->model, index)->radius * stage->view.scale, SMALLEST_SEEN);
}

void draw_balls(const Stage *stage)
{
    guint count = stage->model->balls->len;
    double largest_done = 0;
    Sprites *sprites = count > MOST_FLATTENED && !stage->theme->grey ? sprites_begin(stage->cr) : NULL;
    if (sprites) {
        largest_done = sprites_largest(sprites);
        for (guint i = 0; i < count; i++)
            if (radius_of(stage, i) <= largest_done)
                draw_images(stage, i, radius_of(stage, i), sprites);
        sprites_end(sprites);
    }
    for (guint i = 0; i < count; i++)
        if (radius_of(stage, i) > largest_done)
            draw_images(stage, i, radius_of(stage, i), NULL);
}
