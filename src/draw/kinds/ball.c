/* Spheres, discs and rings, which soft contact squashes; and blocks and carts. */
#include "draw/stage/painter.h"
#include "lab/run/relevance.h"

#include "draw/paint/crates.h"
#include "draw/paint/sprites.h"
#include "draw/stage/arrows.h"
#include "draw/stage/editing.h"
#include "draw/stage/fills.h"
#include "scene/bearing.h"

#include <glib/gi18n.h>

/* Radii in pixels. Shading is not worth a gradient on a smaller ball, and a smaller one still would be lost.
 */
#define SMALLEST_SHADED 9.0
#define SMALLEST_SEEN 4.0

/* Enlarging specks stops when they would cover this share of the stage, or else at a radius of one pixel. */
#define SPECKS_COVER 0.025

/* A bulge can meet what is within this many radii of the centre. */
#define BULGE_REACH (1 + MOST_BULGE)

#define LEVELLING 1.5  /* radii: a block that leaves a slope is level again this far from it */
#define STICK_MARK 5.5 /* radius, in pixels */

/* More balls than the first are a crowd, which is drawn with sprites if it can be, and is not squashed. */
enum { MOST_SQUASHED = 150, MOST_SHADED = 400 };

typedef struct {
    const Stage *stage;
    Fills fills;
    double smallest; /* radius */
    Sprites *sprites;
} Brush;

/* The nearest of them. */
typedef struct {
    guint count;
    Press all[MOST_PRESSES];
} Presses;

/* `way` is in metres, from the ball's centre towards the flat. */
static void add_press(const Stage *stage, const CaromBall *ball, CaromVec way, double distance,
                      Presses *presses)
{
    if (distance > BULGE_REACH * ball->radius || vec_bound(way) == 0)
        return;
    Press press = {stage_span(way, 1 / vec_length(way)), distance * stage->view.scale};
    for (guint i = 0; i < presses->count; i++) {
        Press held = presses->all[i];
        if (press.distance < held.distance) {
            presses->all[i] = press;
            press = held;
        }
    }
    if (presses->count < MOST_PRESSES)
        presses->all[presses->count++] = press;
}

static void find_presses(const Stage *stage, const CaromBall *ball, Presses *presses)
{
    const CaromModel *model = stage->model;
    const CaromSettings *settings = &model->settings;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (settings->edges[axis] != CAROM_EDGE_WALLS)
            continue;
        add_press(stage, ball, vec_along(axis, -1), vec_on(ball->position, axis), presses);
        add_press(stage, ball, vec_along(axis, 1), vec_on(vec_sub(settings->size, ball->position), axis),
                  presses);
    }
    for (guint i = 0; i < model->walls->len; i++) {
        CaromVec way =
            vec_sub(carom_wall_nearest(carom_model_wall(model, i), ball->position), ball->position);
        add_press(stage, ball, way, vec_length(way), presses);
    }
    /* Two balls meet on the chord that their circles share, and that line lies between them when they part.
     */
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *other = carom_model_ball(model, i);
        CaromVec way = carom_settings_shortest(settings, vec_sub(other->position, ball->position));
        if (other != ball && vec_bound(way) < BULGE_REACH * (ball->radius + other->radius))
            add_press(stage, ball, way,
                      (vec_dot(way, way) + squared(ball->radius) - squared(other->radius)) /
                          (2 * vec_length(way)),
                      presses);
    }
}

static double radius_of(const Brush *brush, const CaromBall *ball)
{
    return greater(ball->radius * brush->stage->view.scale, brush->smallest);
}

static Round round_of(const Brush *brush, const CaromBall *ball)
{
    return (Round){ball->shape, fills_colour(&brush->fills, ball), ball->angle};
}

/* It lies square on what bears it. The floor is nearer than a ramp that it has only come up to. */
static double tilt_of(const Stage *stage, const CaromBall *ball)
{
    const CaromSettings *settings = &stage->model->settings;
    double reach = LEVELLING * ball->radius;
    if (settings->edges[CAROM_Y] == CAROM_EDGE_WALLS)
        reach = lesser(reach, fabs(ball->position.y - ball->radius) + ball->radius / 1000);
    CaromBearing bearing = carom_ball_bearing(stage->model, ball, reach);
    if (ball->guide != CAROM_GUIDE_NONE || isinf(bearing.gap))
        return 0;
    return atan2(-bearing.normal.x, bearing.normal.y) *
           (1 - squared(bearing.gap / (LEVELLING * ball->radius)));
}

static void draw_crate(const Brush *brush, const CaromBall *ball, CaromVec centre)
{
    const Stage *stage = brush->stage;
    guint32 colour = fills_colour(&brush->fills, ball);
    gboolean is_inked = stage->theme->grey || stage->theme->stark;
    Crate crate = {centre,
                   radius_of(brush, ball),
                   tilt_of(stage, ball),
                   colour,
                   is_inked ? stage->theme->ink : paint_mix(colour, 0x000000, 0.4),
                   (is_inked ? 2 : 1.2) * stage->pen};
    if (ball->shape == CAROM_SHAPE_CART)
        paint_cart(stage->cr, crate, ball->position.x / ball->radius);
    else
        paint_block(stage->cr, crate);
    if (ball->shape == CAROM_SHAPE_BLOCK && ball->surface.friction > 0)
        paint_block_grip(stage->cr, crate);
}

static void draw_ball(const Brush *brush, guint index, CaromVec centre)
{
    const Stage *stage = brush->stage;
    const CaromBall *ball = carom_model_ball(stage->model, index);
    double radius = radius_of(brush, ball);
    if (!carom_view_shows(&stage->view, centre, BULGE_REACH * radius))
        return;
    if (carom_ball_is_block(ball)) {
        draw_crate(brush, ball, centre);
        return;
    }
    CaromVec points[MOST_CONTOUR_POINTS];
    Presses presses = {0};
    if (stage->model->settings.contact == CAROM_CONTACT_SOFT && stage->model->balls->len <= MOST_SQUASHED &&
        radius > brush->smallest)
        find_presses(stage, ball, &presses);
    Contour contour = contour_squashed(centre, radius, presses.all, presses.count, points);
    if (contour.count > 0 && stage->labels)
        labels_keep_off_ball(stage->labels, contour.middle, contour_reach(&contour));
    gboolean is_shaded = radius >= SMALLEST_SHADED * stage->pen && index < MOST_SHADED;
    paint_round(stage->cr, &contour, round_of(brush, ball), is_shaded);
    if (stage->theme->grey || stage->theme->stark)
        paint_round_rim(stage->cr, &contour, ball->shape, stage->theme->ink,
                        lesser(2 * stage->pen, radius / 3));
}

/* One that is drawn larger than it is must still lie on the floor, and not in it. */
static CaromVec shown_position(const Brush *brush, const CaromBall *ball)
{
    const CaromSettings *settings = &brush->stage->model->settings;
    CaromVec position = ball->position;
    if (ball->radius * brush->stage->view.scale >= brush->smallest)
        return position;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double size = vec_on(settings->size, axis);
        double margin = lesser(brush->smallest / brush->stage->view.scale, size / 2);
        if (settings->edges[axis] == CAROM_EDGE_WALLS)
            position = vec_with(position, axis, clamped(vec_on(position, axis), margin, size - margin));
    }
    return position;
}

/* A ball that is crossing a wrapping edge shows on both sides. */
static void draw_images(const Brush *brush, guint index)
{
    const Stage *stage = brush->stage;
    const CaromSettings *settings = &stage->model->settings;
    const CaromBall *ball = carom_model_ball(stage->model, index);
    CaromVec place = vec_sub(shown_position(brush, ball), stage->frame.shift);
    CaromImages images = {{0, 0}, {0, 0}};
    if (settings->edges[CAROM_X] == CAROM_EDGE_WRAP || settings->edges[CAROM_Y] == CAROM_EDGE_WRAP) {
        carom_settings_wrap(settings, &place);
        images = carom_settings_images(settings, place, ball->radius);
    }
    for (int x = images.first[CAROM_X]; x <= images.last[CAROM_X]; x++) {
        for (int y = images.first[CAROM_Y]; y <= images.last[CAROM_Y]; y++) {
            CaromVec centre =
                carom_view_to_pixels(&stage->view, vec_sub(place, vec_times(vec(x, y), settings->size)));
            if (brush->sprites)
                sprites_draw(brush->sprites, centre, radius_of(brush, ball), round_of(brush, ball));
            else
                draw_ball(brush, index, centre);
        }
    }
}

static gboolean suits_sprites(const Brush *brush, guint index, double largest)
{
    const CaromBall *ball = carom_model_ball(brush->stage->model, index);
    return radius_of(brush, ball) <= largest && !carom_ball_is_block(ball);
}

static void draw_balls(const Stage *stage)
{
    guint count = stage->model->balls->len;
    double share = SPECKS_COVER * stage->view.stage.width * stage->view.stage.height / MAX(count, 1);
    Brush brush = {stage, fills_of(stage), greater(lesser(sqrt(share / G_PI), SMALLEST_SEEN * stage->pen), 1),
                   count > MOST_SQUASHED && !stage->theme->grey ? sprites_begin(stage->cr) : NULL};
    double largest_done = brush.sprites ? sprites_largest(brush.sprites) : 0;
    guint done = 0;
    for (guint i = 0; brush.sprites && i < count; i++) {
        if (suits_sprites(&brush, i, largest_done)) {
            draw_images(&brush, i);
            done++;
        }
    }
    g_clear_pointer(&brush.sprites, sprites_end);
    for (guint i = 0; done < count && i < count; i++)
        if (!suits_sprites(&brush, i, largest_done))
            draw_images(&brush, i);
}

/* A rivet, where two bodies have stuck. */
static void draw_sticks(const Stage *stage)
{
    for (guint i = 0; i < stage->model->sticks->len; i++) {
        CaromEnd end = carom_tie_ends(carom_model_tie(stage->model, CAROM_TIE_STICK, i))[0];
        CaromVec centre = stage_wrapped_pixel(stage, carom_model_end_position(stage->model, end, 0));
        double size = carom_model_body(stage->model, carom_end_body(stage->model, end))->radius;
        double radius = lesser(STICK_MARK * stage->pen, size * stage->view.scale / 2);
        if (!carom_view_shows(&stage->view, centre, radius))
            continue;
        paint_circle(stage->cr, centre, radius);
        paint_colour(stage->cr, stage->theme->table, 1);
        cairo_fill_preserve(stage->cr);
        paint_line(stage->cr, vec_add(centre, vec(-radius / 2, 0)), vec_add(centre, vec(radius / 2, 0)));
        paint_line(stage->cr, vec_add(centre, vec(0, -radius / 2)), vec_add(centre, vec(0, radius / 2)));
        paint_stroke(stage->cr, stage->theme->ink, radius / 4);
    }
}

/* It starts at the rim. */
static void draw_velocity(const Stage *stage, guint index)
{
    const CaromBall *ball = carom_model_ball(stage->model, index);
    if (vec_bound(ball->velocity) == 0)
        return;
    CaromVec from = stage_pixel(
        stage, vec_step(ball->position, ball->velocity, ball->radius / vec_length(ball->velocity)));
    CaromVec span = stage_span(ball->velocity, stage->look->edit.arrow_time * stage->view.scale);
    if (!carom_rect_holds(stage->view.stage, from))
        return;
    paint_arrow(stage->cr, from, vec_add(from, span),
                (ArrowStyle){stage->theme->velocity, stage->theme->table, 2.5});
    labels_keep_off_arrow(stage->labels, from, vec_add(from, span));
    if (carom_thing_equal(stage->look->edit.selected, (CaromThing){CAROM_KIND_BALL, index}))
        labels_add(stage->labels,
                   (Label){arrow_reading(C_("velocity", "v"), vec_length(ball->velocity), _("m/s")),
                           carom_rect_exit(stage->view.stage, from,
                                           vec_step(span, span, EDITING_HANDLE_RADIUS / vec_length(span))),
                           span, stage->theme->velocity, TRUE});
}

static void draw_velocities(const Stage *stage)
{
    for (guint i = 0; i < stage->model->balls->len; i++)
        if (stage->model->balls->len <= MOST_ARROWS ||
            carom_thing_equal(stage->look->edit.selected, (CaromThing){CAROM_KIND_BALL, i}))
            draw_velocity(stage, i);
}

static char *note(const CaromModel *model)
{
    return carom_count_sticky(model) > 0 ? g_strdup(_("Sticky: bodies that meet go on as one")) : NULL;
}

static guint32 handle_colour(const CaromTheme *theme)
{
    return theme->velocity;
}

const Painter ball_painter = {
    .paint = {[LAYER_BODIES] = draw_balls,
              [LAYER_FIXTURES] = draw_sticks,
              [LAYER_NOTATION] = draw_speed_key,
              [LAYER_EDITING] = draw_velocities},
    .halo = 2.5,
    .handle_colour = handle_colour,
    .note = note,
};
