/* Planks, and pistons. */
#include "draw/stage/painter.h"

#include "draw/stage/bodies.h"

/* In pixels. */
#define LEAST_RADIUS 2.0
#define LEAST_GRAINED 4.0
#define LARGEST_MARK 6.0

static guint32 fill_of(const Stage *stage, const CaromBall *bar)
{
    return stage->theme->grey ? paint_mix(stage->theme->table, stage->theme->ink, 0.15) : bar->colour;
}

static void stroke_along(const Stage *stage, CaromWall line, double offset, CaromRange shares)
{
    CaromVec span = vec_sub(line.to, line.from);
    CaromVec start = vec_step(line.from, vec_perp(span), offset / vec_length(span));
    stage_pixel_line(stage, vec_step(start, span, shares.least), vec_step(start, span, shares.most));
}

/* Wood has a grain, and a piston has two rings. */
static void draw_texture(const Stage *stage, const CaromBall *bar, CaromWall line, double radius)
{
    static const struct {
        double offset;
        CaromRange shares;
    } grain[] = {{0.45, {0.04, 0.3}}, {-0.4, {0.15, 0.43}}, {0.35, {0.58, 0.8}}, {-0.45, {0.7, 0.96}}};
    for (gsize i = 0; i < G_N_ELEMENTS(grain); i++)
        if (bar->guide == CAROM_GUIDE_NONE || i < 2)
            stroke_along(stage, line, grain[i].offset * radius,
                         bar->guide == CAROM_GUIDE_NONE ? grain[i].shares : (CaromRange){0, 1});
    paint_stroke(stage->cr, paint_mix(fill_of(stage, bar), 0x000000, 0.22), stage->pen);
}

static void draw_centre(const Stage *stage, const CaromBall *bar, CaromVec centre, double radius)
{
    if (!carom_view_shows(&stage->view, centre, radius))
        return;
    paint_circle(stage->cr, centre, radius);
    paint_colour(stage->cr, 0xffffff, 1);
    cairo_fill_preserve(stage->cr);
    paint_stroke(stage->cr, 0x241f31, stage->pen);
    paint_quarters(stage->cr, centre, radius, -bar->angle);
    cairo_fill(stage->cr);
}

/* `place` is that of its centre in the frame. */
static void draw_bar(const Stage *stage, CaromBall bar, CaromVec place)
{
    bar.position = place;
    CaromWall ends = carom_bar_line(&bar);
    CaromWall line = {carom_view_to_pixels(&stage->view, ends.from),
                      carom_view_to_pixels(&stage->view, ends.to)};
    double radius = clamped(bar.radius * stage->view.scale, LEAST_RADIUS * stage->pen, CAROM_FAR_PIXELS / 4);
    double rim = 1.25 * stage->pen;
    guint32 fill = fill_of(stage, &bar);
    cairo_save(stage->cr);
    cairo_set_line_cap(stage->cr, CAIRO_LINE_CAP_ROUND);
    stage_pixel_line(stage, line.from, line.to);
    paint_stroke(stage->cr,
                 stage->theme->grey || stage->theme->stark ? stage->theme->ink
                                                           : paint_mix(fill, 0x000000, 0.5),
                 2 * radius);
    stage_pixel_line(stage, line.from, line.to);
    paint_stroke(stage->cr, fill, 2 * (radius - rim));
    if (radius >= LEAST_GRAINED * stage->pen && vec_distance(line.from, line.to) > radius)
        draw_texture(stage, &bar, line, radius);
    cairo_restore(stage->cr);
    if (bar.guide == CAROM_GUIDE_NONE)
        draw_centre(stage, &bar, carom_view_to_pixels(&stage->view, place),
                    clamped(0.7 * radius, 3.5 * stage->pen, LARGEST_MARK * stage->pen));
}

/* A bar that is crossing a wrapping edge shows on both sides. */
static void draw_bars(const Stage *stage)
{
    const CaromSettings *settings = &stage->model->settings;
    for (guint i = stage->model->balls->len; i < carom_model_body_count(stage->model); i++) {
        const CaromBall *bar = carom_model_body(stage->model, i);
        CaromVec place = vec_sub(bar->position, stage->frame.shift);
        carom_settings_wrap(settings, &place);
        CaromImages images = carom_settings_images(settings, place, carom_ball_extent(bar));
        for (int x = images.first[CAROM_X]; x <= images.last[CAROM_X]; x++)
            for (int y = images.first[CAROM_Y]; y <= images.last[CAROM_Y]; y++)
                draw_bar(stage, *bar, vec_sub(place, vec_times(vec(x, y), settings->size)));
    }
}

/* A piston's rod is on the side of the nearer end of the box. */
static void draw_piston_rods(const Stage *stage)
{
    for (guint i = stage->model->balls->len; i < carom_model_body_count(stage->model); i++) {
        const CaromBall *bar = carom_model_body(stage->model, i);
        if (bar->guide == CAROM_GUIDE_NONE)
            continue;
        CaromVec axis = carom_ball_freedom(bar);
        CaromVec first = carom_model_body(carom_run_scene(stage->run)->model,
                                          carom_run_scene(stage->run)->model->balls->len + bar->serial)
                             ->position;
        double side = copysign(1, vec_dot(axis, vec_step(first, stage->model->settings.size, -0.5)));
        CaromVec from = stage_wrapped_pixel(stage, bar->position);
        CaromVec to = vec_add(from, stage_span(axis, side * 0.4 * bar->length * stage->view.scale));
        double width = clamped(bar->radius * stage->view.scale, 6 * stage->pen, 14 * stage->pen);
        stage_pixel_line(stage, from, to);
        paint_stroke(stage->cr, stage->theme->wall, width);
        stage_pixel_line(stage, from, to);
        paint_stroke(stage->cr, paint_mix(stage->theme->table, stage->theme->spring, 0.3),
                     width - 2.5 * stage->pen);
    }
}

/* Its name and mass are on its longer arm and towards its underside, clear of its centre and of what it
 * carries. */
static void label_bars(const Stage *stage)
{
    for (guint i = stage->model->balls->len; i < carom_model_body_count(stage->model); i++) {
        CaromBall bar = *carom_model_body(stage->model, i);
        stage_keep_off_body(stage, &bar);
        CaromVec axis = vec_polar(1, bar.angle);
        bar.position = vec_step(bar.position, axis, carom_bar_reach(&bar, bar.centre < 0.5 ? 1 : 0) / 2);
        if (stage->model->bars->len <= MOST_LETTERED)
            label_body(stage, &bar, stage_span(vec_perp(axis), -copysign(1, axis.x)), FALSE);
    }
}

const Painter bar_painter = {
    .paint = {[LAYER_FLOOR] = draw_piston_rods, [LAYER_BODIES] = draw_bars, [LAYER_NOTATION] = label_bars},
    .halo = 2.5,
};
