#include "draw/paint/rounds.h"

#define WHITE 0xffffff
#define BLACK 0x000000

/* The light comes from the upper left, however the sphere turns. */
static void fill_shaded(cairo_t *cr, const Contour *contour, guint32 colour)
{
    double radius = contour_reach(contour);
    CaromVec light = contour_point(contour, vec_length(sphere_light), atan2(sphere_light.y, sphere_light.x));
    cairo_pattern_t *shading =
        cairo_pattern_create_radial(light.x, light.y, 0, contour->middle.x, contour->middle.y, radius);
    for (gsize i = 0; i < G_N_ELEMENTS(sphere_shades); i++) {
        double brightness = sphere_shades[i].tint + sphere_shades[i].white;
        guint32 whitened = paint_mix(colour, WHITE, sphere_shades[i].white / brightness);
        paint_stop(shading, (double)i / 2, paint_mix(BLACK, whitened, brightness), 1);
    }
    contour_trace(cr, contour, 1);
    cairo_set_source(cr, shading);
    cairo_fill(cr);
    cairo_pattern_destroy(shading);
}

static void fill_flat(cairo_t *cr, const Contour *contour, double share, guint32 colour)
{
    contour_trace(cr, contour, share);
    paint_colour(cr, colour, 1);
    cairo_fill(cr);
}

static void fill_disc(cairo_t *cr, const Contour *contour, guint32 colour)
{
    guint32 darker = paint_mix(BLACK, colour, EDGE_TINT);
    fill_flat(cr, contour, 1, darker);
    fill_flat(cr, contour, DISC_FACE, colour);
    fill_flat(cr, contour, HUB_SIZE, darker);
}

static void fill_ring(cairo_t *cr, const Contour *contour, guint32 colour)
{
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    contour_trace(cr, contour, RING_HOLE);
    fill_flat(cr, contour, 1, colour);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

static void draw_marks(cairo_t *cr, const Contour *contour, Round body)
{
    Mark mark = round_marks[body.shape];
    cairo_matrix_t plain;
    cairo_get_matrix(cr, &plain);
    for (int half = 0; half < 2; half++) {
        /* Angles run the other way when y points down. */
        double angle = half * G_PI - fmod(body.angle, G_PI) - MARK_ANGLE;
        CaromVec middle = contour_point(contour, mark.distance, angle);
        CaromVec outwards = vec_scale(vec_sub(middle, contour->middle), mark.outwards / mark.distance);
        CaromVec round = vec_sub(contour_point(contour, 0.5, angle + mark.round),
                                 contour_point(contour, 0.5, angle - mark.round));
        const cairo_matrix_t oval = {outwards.x, outwards.y, round.x, round.y, middle.x, middle.y};
        cairo_transform(cr, &oval);
        paint_circle(cr, vec(0, 0), 1);
        cairo_set_matrix(cr, &plain);
    }
    /* Paler would not show on a body that is nearly white. */
    gboolean is_pale = (body.colour >> 8 & 0xff) > 0xb8;
    paint_colour(cr, is_pale ? BLACK : WHITE, is_pale ? MARK_WHITE / 2 : MARK_WHITE);
    cairo_fill(cr);
}

void paint_round(cairo_t *cr, const Contour *contour, Round body, gboolean is_shaded)
{
    if (body.shape == CAROM_SHAPE_DISC)
        fill_disc(cr, contour, body.colour);
    else if (body.shape == CAROM_SHAPE_RING)
        fill_ring(cr, contour, body.colour);
    else if (is_shaded)
        fill_shaded(cr, contour, body.colour);
    else
        fill_flat(cr, contour, 1, paint_mix(body.colour, BLACK, 0.08));
    if (contour->radius >= SMALLEST_MARKED)
        draw_marks(cr, contour, body);
}

void paint_round_rim(cairo_t *cr, const Contour *contour, CaromShape shape, guint32 ink, double width)
{
    double inset = width / 2 / contour->radius;
    contour_trace(cr, contour, 1 - inset);
    if (shape == CAROM_SHAPE_RING)
        contour_trace(cr, contour, RING_HOLE - inset);
    paint_stroke(cr, ink, width);
}
