/* Pins and welds, and the mounts of those that are fixed to the world. */
#include "draw/stage/painter.h"

#include "draw/kinds/fittings.h"

/* In pixels. */
#define PIN_RADIUS 4.5
#define MOUNT_HEIGHT 26.0
#define TALLEST_WEDGE 150.0
#define WIDEST_WEDGE 76.0

#define END_SHARE 0.1 /* of a bar: a joint within this of an end is at that end */

static const CaromJoint *joint_of(const Stage *stage, CaromTieKind kind, guint index)
{
    return carom_model_tie(stage->model, kind, index);
}

static CaromVec pixel_of(const Stage *stage, const CaromJoint *joint)
{
    return stage_wrapped_pixel(stage, carom_model_end_position(stage->model, joint->ends[0], 0));
}

/* The way from a fixed joint to its mount, on the picture. A seesaw stands, and a pendulum hangs. A weld is
 * built into a wall beyond its bar's end. */
static CaromVec way_to_mount(const Stage *stage, const CaromJoint *joint)
{
    const CaromBall *body = carom_model_end_ball(carom_run_scene(stage->run)->model, joint->ends[0]);
    CaromVec arm = vec_turn(joint->ends[0].point, body->angle);
    double share = body->length > 0 ? body->centre + joint->ends[0].point.x / body->length : 0.5;
    CaromVec down = vec(0, copysign(1, stage->model->settings.gravity));
    gboolean is_at_end = share < END_SHARE || share > 1 - END_SHARE;
    if (vec_bound(arm) == 0 || (joint->ends[0].is_bar && !is_at_end && fabs(arm.x) > fabs(arm.y)))
        return down;
    if (joint->kind == CAROM_JOINT_WELD)
        return stage_span(arm, 1 / vec_length(arm));
    CaromVec place = joint->ends[1].point;
    double near = MOUNT_HEIGHT * stage->pen / stage->view.scale;
    if (place.y > near && (place.x < near || place.x > stage->model->settings.size.x - near))
        return vec(place.x < near ? -1 : 1, 0);
    return place.y < near || arm.y * down.y < 0 ? down : vec_scale(down, -1);
}

static void draw_mount(const Stage *stage, const CaromJoint *joint)
{
    CaromVec pin = pixel_of(stage, joint);
    CaromVec way = way_to_mount(stage, joint);
    const CaromBall *body = carom_model_end_ball(stage->model, joint->ends[0]);
    double radius = lesser(body->radius * stage->view.scale, TALLEST_WEDGE);
    double drop = joint->ends[1].point.y * stage->view.scale;
    gboolean stands = way.y == 1 && stage->model->settings.edges[CAROM_Y] == CAROM_EDGE_WALLS &&
                      drop < TALLEST_WEDGE * stage->pen && joint->kind == CAROM_JOINT_PIVOT;
    double height = stands                            ? drop
                    : joint->kind == CAROM_JOINT_WELD ? 0.5 * radius
                                                      : radius + MOUNT_HEIGHT * stage->pen;
    if (!carom_view_shows(&stage->view, pin, height + WIDEST_WEDGE))
        return;
    CaromVec foot = vec_step(pin, way, height);
    if (joint->kind == CAROM_JOINT_PIVOT) {
        CaromVec side =
            vec_scale(vec_perp(way), lesser(0.5 * height, (stands ? WIDEST_WEDGE : 36) * stage->pen / 2));
        paint_line(stage->cr, pin, vec_add(foot, side));
        cairo_line_to(stage->cr, foot.x - side.x, foot.y - side.y);
        cairo_close_path(stage->cr);
        fittings_fill_as_metal(stage);
    }
    if (!stands)
        fittings_draw_plate(stage, foot, way);
}

static void draw_mounts(const Stage *stage)
{
    for (guint i = 0; i < stage->model->joints->len; i++)
        if (joint_of(stage, CAROM_TIE_JOINT, i)->ends[1].is_fixed)
            draw_mount(stage, joint_of(stage, CAROM_TIE_JOINT, i));
}

/* A joint that is off a body is on a weightless arm. */
static void draw_arms(const Stage *stage)
{
    for (guint i = 0; i < 2 * stage->model->joints->len; i++) {
        CaromEnd end = joint_of(stage, CAROM_TIE_JOINT, i / 2)->ends[i % 2];
        if (end.is_fixed)
            continue;
        const CaromBall *body = carom_model_end_ball(stage->model, end);
        CaromVec pin = vec_add(body->position, vec_turn(end.point, body->angle));
        if (vec_distance(carom_body_nearest(body, pin), pin) > body->radius)
            stage_line(stage, carom_body_nearest(body, pin), pin);
    }
    paint_stroke(stage->cr, stage->theme->wall, 3 * stage->pen);
}

static void draw_joint(const Stage *stage, const CaromJoint *joint)
{
    CaromVec pin = pixel_of(stage, joint);
    double radius = PIN_RADIUS * stage->pen;
    if (!carom_view_shows(&stage->view, pin, 2 * radius))
        return;
    if (joint->kind == CAROM_JOINT_PIVOT) {
        paint_circle(stage->cr, pin, radius + stage->pen);
        fittings_fill_as_metal(stage);
        paint_circle(stage->cr, pin, 0.4 * radius);
        cairo_fill(stage->cr);
        return;
    }
    cairo_save(stage->cr);
    cairo_translate(stage->cr, pin.x, pin.y);
    cairo_rotate(stage->cr, -carom_model_end_ball(stage->model, joint->ends[0])->angle);
    cairo_rectangle(stage->cr, -radius, -radius, 2 * radius, 2 * radius);
    cairo_restore(stage->cr);
    paint_colour(stage->cr, stage->theme->ink, 1);
    cairo_fill_preserve(stage->cr);
    paint_stroke(stage->cr, stage->theme->table, stage->pen);
}

static void draw_joints(const Stage *stage)
{
    for (guint i = 0; i < stage->model->joints->len; i++)
        draw_joint(stage, joint_of(stage, CAROM_TIE_JOINT, i));
}

const Painter joint_painter = {
    .paint = {[LAYER_FLOOR] = draw_mounts, [LAYER_LINKS] = draw_arms, [LAYER_FIXTURES] = draw_joints},
    .halo = 2.5,
};
