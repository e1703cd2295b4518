/* Anchors: a knob to take hold of, on a mount or a shaker or free in the hand; or a target or a cannon. */
#include "draw/kinds/fittings.h"
#include "draw/stage/painter.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

/* In pixels. */
#define KNOB_RADIUS 8.0
#define BRACKET_LENGTH 16.0
#define SHAKER_SIZE 28.0
#define BARREL_LENGTH 46.0
#define FARTHEST_PART 80.0 /* from an anchor's place, besides its amplitude */

/* Past this many anchors, each is only a knob. */
enum { MOST_MOUNTED = 100, WAVE_POINTS = 16 };

/* What is tied to an anchor. */
typedef struct {
    CaromVec way;           /* the sum of the directions to where they start, with y upwards */
    double radius;          /* of the largest ball, in metres */
    gboolean is_held_level; /* by a rail, or as a buffer is */
} Load;

/* The scene's first state says which way a mount faces, so that it does not turn as its load swings. */
static void add_load(const Stage *stage, guint anchor, CaromEnd end, Load *load)
{
    const CaromModel *first = carom_run_scene(stage->run)->model;
    const CaromBall *ball = carom_end_is_ball(end) ? carom_model_ball(first, end.index) : &(CaromBall){0};
    CaromVec place = carom_model_anchor(stage->model, anchor)->position;
    CaromVec way = vec_sub(carom_thing_position(first, carom_thing_of_end(end)), place);
    /* On a table a free ball starts anywhere, and mounts round the edge look best facing inwards. */
    CaromVec inwards = vec_sub(vec_scale(first->settings.size, 0.5), place);
    if (stage->model->settings.gravity == 0 && ball->guide == CAROM_GUIDE_NONE && vec_dot(way, inwards) > 0)
        way = inwards;
    if (vec_bound(way) > 0)
        load->way = vec_step(load->way, way, 1 / vec_length(way));
    load->radius = greater(load->radius, ball->radius);
    load->is_held_level |= ball->guide == CAROM_GUIDE_X;
}

static Load *find_loads(const Stage *stage)
{
    const CaromModel *first = carom_run_scene(stage->run)->model;
    Load *loads = g_new0(Load, stage->model->anchors->len);
    for (CaromThing link = {CAROM_FIRST_LISTED}; link.kind < CAROM_KINDS && stage->model->anchors->len > 0;
         link.kind++) {
        guint count = carom_kind_has_ends(link.kind) ? carom_model_count(first, link.kind) : 0;
        for (link.index = 0; link.index < count; link.index++) {
            CaromRoute route = carom_model_route(first, link);
            for (guint i = 2; i < 2 * route.count; i++) {
                CaromEnd here = route.points[i / 2 - i % 2];
                if (here.is_anchor)
                    add_load(stage, here.index, route.points[i / 2 - 1 + i % 2], &loads[here.index]);
            }
        }
    }
    for (guint i = 0; i < 2 * first->springs->len; i++) {
        const CaromSpring *spring = carom_model_spring(first, i / 2);
        if (spring->kind == CAROM_SPRING_BUFFER && spring->ends[i % 2].is_anchor)
            loads[spring->ends[i % 2].index].is_held_level = TRUE;
    }
    return loads;
}

/* On the picture, from an anchor to what holds it. Under gravity that is overhead, unless the load stands on
 * it. */
static CaromVec backwards(const Stage *stage, const Load *load)
{
    double gravity = stage->model->settings.gravity;
    gboolean is_level = fabs(load->way.x) > fabs(load->way.y);
    if (is_level && (gravity == 0 || load->is_held_level))
        return vec(load->way.x > 0 ? -1 : 1, 0);
    if (is_level || load->way.y == 0)
        return vec(0, gravity < 0 ? 1 : -1);
    return vec(0, load->way.y > 0 ? 1 : -1);
}

static void draw_mount(const Stage *stage, CaromVec centre, CaromVec back)
{
    CaromVec foot = vec_step(centre, back, BRACKET_LENGTH * stage->pen);
    CaromVec side = vec_scale(vec_perp(back), stage->pen);
    paint_line(stage->cr, vec_step(foot, side, 14), vec_step(centre, side, 6));
    cairo_rel_line_to(stage->cr, -12 * side.x, -12 * side.y);
    cairo_line_to(stage->cr, foot.x - 14 * side.x, foot.y - 14 * side.y);
    cairo_close_path(stage->cr);
    fittings_fill_as_metal(stage);
    fittings_draw_plate(stage, foot, back);
}

/* A box with a wave on it stands clear of the swing, and drives the knob by a piston. */
static void draw_shaker(const Stage *stage, const CaromAnchor *anchor, CaromVec knob, CaromVec back)
{
    cairo_t *cr = stage->cr;
    CaromVec swing = stage_span(anchor->amplitude, stage->view.scale);
    if (vec_bound(swing) > 0)
        back = vec_scale(swing, (vec_dot(swing, back) < 0 ? -1 : 1) / vec_length(swing));
    double size = SHAKER_SIZE * stage->pen;
    CaromVec middle = vec_step(stage_pixel(stage, anchor->position), back,
                               vec_length(swing) + (KNOB_RADIUS + 4) * stage->pen + size / 2);
    stage_pixel_line(stage, knob, middle);
    paint_stroke(cr, stage->theme->spring, 6 * stage->pen);
    if (!carom_view_shows(&stage->view, middle, FARTHEST_PART))
        return;
    cairo_save(cr);
    cairo_translate(cr, middle.x, middle.y);
    cairo_rotate(cr, atan2(back.y, back.x));
    paint_rect(cr, (CaromRect){-size / 2, -0.65 * size, size, 1.3 * size}, size / 7);
    cairo_restore(cr);
    fittings_fill_as_metal(stage);
    for (int i = 0; i <= WAVE_POINTS; i++) {
        double share = (double)i / WAVE_POINTS;
        cairo_line_to(cr, middle.x + 0.62 * size * (share - 0.5),
                      middle.y - 0.2 * size * sin(2 * G_PI * share));
    }
    paint_stroke(cr, stage->theme->ink, 2 * stage->pen);
    fittings_draw_plate(stage, vec_step(middle, back, size / 2), back);
}

/* Its arms reach out from under the largest ball that can come to rest on it. */
static void draw_target(const Stage *stage, CaromVec centre, const Load *load)
{
    double radius = 1.6 * KNOB_RADIUS * stage->pen;
    double covered = clamped(load->radius * stage->view.scale, radius, CAROM_FAR_PIXELS);
    paint_circle(stage->cr, centre, radius);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        paint_line(stage->cr, vec_sub(centre, vec_along(axis, 1.5 * radius)),
                   vec_add(centre, vec_along(axis, 1.5 * radius)));
    paint_stroke(stage->cr, stage->theme->handle, 2 * stage->pen);
    for (int quarter = 0; quarter < 4 && load->radius > 0; quarter++) {
        CaromVec way = vec_polar(1, quarter * G_PI_2);
        paint_pointer(stage->cr, vec_step(centre, way, greater(covered, 1.5 * radius) + 3 * stage->pen),
                      vec_scale(way, -10 * stage->pen));
    }
    cairo_fill(stage->cr);
}

static CaromThing nearest_ball(const CaromModel *model, CaromVec place)
{
    CaromThing nearest = {CAROM_KIND_BALL};
    for (guint i = 1; i < model->balls->len; i++)
        if (vec_distance(carom_model_ball(model, i)->position, place) <
            vec_distance(carom_model_ball(model, nearest.index)->position, place))
            nearest.index = i;
    return nearest;
}

/* The ball starts in its breech, and is seen through the open side of the barrel. */
static void draw_cannon(const Stage *stage, guint index, CaromVec centre)
{
    cairo_t *cr = stage->cr;
    const CaromScene *scene = carom_run_scene(stage->run);
    CaromThing shot = nearest_ball(scene->model, carom_model_anchor(scene->model, index)->position);
    double aim = carom_setting_get((CaromSetting){carom_kind_property(shot.kind, "direction"), shot}, scene,
                                   scene->model);
    double bore = scene->model->balls->len > 0
                      ? carom_model_ball(scene->model, shot.index)->radius * stage->view.scale
                      : 0;
    double half = clamped(bore, 4 * stage->pen, FARTHEST_PART / 4) + 4 * stage->pen;
    double length = BARREL_LENGTH * stage->pen + half;
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, half - 4 * stage->pen, 2 * half, G_PI, 2 * G_PI);
    cairo_close_path(cr);
    fittings_fill_as_metal(stage);
    cairo_rotate(cr, isnan(aim) ? 0 : -aim * CAROM_DEGREE);
    cairo_arc(cr, 0, 0, half, G_PI_2, 3 * G_PI_2);
    cairo_line_to(cr, length, -0.8 * half);
    cairo_line_to(cr, length, 0.8 * half);
    cairo_close_path(cr);
    paint_rect(cr, (CaromRect){length - 3 * stage->pen, -half, 6 * stage->pen, 2 * half}, 2 * stage->pen);
    paint_colour(cr, stage->theme->handle, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* Ribbed for the fingers. One that follows the pointer has arrowheads all round. */
static void draw_knob(const Stage *stage, CaromVec centre, gboolean is_free)
{
    cairo_t *cr = stage->cr;
    double radius = KNOB_RADIUS * stage->pen;
    paint_circle(cr, centre, radius + stage->pen);
    for (int quarter = 0; quarter < 4 && is_free; quarter++) {
        CaromVec way = vec_polar(radius, quarter * G_PI_2);
        paint_pointer(cr, vec_step(centre, way, 2.3), vec_scale(way, 0.85));
    }
    paint_colour(cr, stage->theme->handle, 1);
    cairo_fill(cr);
    for (int rib = -1; rib <= 1; rib++)
        paint_line(cr, vec_step(centre, vec(0.45 * rib, -0.45), radius),
                   vec_step(centre, vec(0.45 * rib, 0.45), radius));
    paint_stroke(cr, stage->theme->table, 1.3 * stage->pen);
}

static void draw_anchor(const Stage *stage, guint index, const Load *load, Layer layer)
{
    const CaromAnchor *anchor = carom_model_anchor(stage->model, index);
    const CaromAnchorRole *role = carom_scene_anchor_role(carom_run_scene(stage->run), index);
    CaromVec centre = stage_pixel(stage, carom_anchor_position(anchor, carom_run_time(stage->run)));
    double reach = FARTHEST_PART + (2 * vec_length(anchor->amplitude) + load->radius) * stage->view.scale;
    if (!carom_view_shows(&stage->view, centre, lesser(reach, CAROM_FAR_PIXELS)))
        return;
    gboolean is_target = role->look == CAROM_LOOK_TARGET;
    gboolean is_free = role->follows != CAROM_FOLLOWS_NEVER;
    gboolean is_driven = anchor->frequency > 0 || vec_bound(anchor->amplitude) > 0;
    gboolean has_support = stage->model->anchors->len <= MOST_MOUNTED;
    if (role->look == CAROM_LOOK_CANNON) {
        if (layer == LAYER_FLOOR)
            draw_cannon(stage, index, centre);
    } else if (layer == LAYER_FLOOR && is_target)
        draw_target(stage, centre, load);
    else if (layer == LAYER_FLOOR && has_support && !is_free && !is_driven)
        draw_mount(stage, centre, backwards(stage, load));
    else if (layer == LAYER_FIXTURES && has_support && is_driven)
        draw_shaker(stage, anchor, centre, backwards(stage, load));
    else if (layer == LAYER_HANDLES && !is_target)
        draw_knob(stage, centre, is_free);
}

static void draw_anchors(const Stage *stage, Layer layer)
{
    g_autofree Load *loads = find_loads(stage);
    for (guint i = 0; i < stage->model->anchors->len; i++)
        draw_anchor(stage, i, &loads[i], layer);
}

static void draw_mounts(const Stage *stage)
{
    draw_anchors(stage, LAYER_FLOOR);
}

/* Unlike a mount, one on the box's wall shows outside it. */
static void draw_shakers(const Stage *stage)
{
    draw_anchors(stage, LAYER_FIXTURES);
}

static void draw_knobs(const Stage *stage)
{
    draw_anchors(stage, LAYER_HANDLES);
}

static char *note(const CaromModel *model)
{
    guint driven = 0;
    double frequency = 0;
    gboolean is_outside = FALSE;
    for (guint i = 0; i < model->anchors->len; i++) {
        const CaromAnchor *anchor = carom_model_anchor(model, i);
        if (anchor->frequency > 0 && vec_bound(anchor->amplitude) > 0) {
            frequency = anchor->frequency;
            is_outside = vec_distance(anchor->position, vec_scale(model->settings.size, 0.5)) >
                         vec_length(model->settings.size);
            driven++;
        }
    }
    if (driven == 1 && is_outside)
        return g_strdup(_("A motor out of view does work"));
    if (driven == 1)
        return g_strdup_printf(_("An anchor is driven at %s Hz"), carom_number_rounded(frequency, 4).text);
    return driven > 0
               ? g_strdup_printf(ngettext("%u anchor is driven", "%u anchors are driven", driven), driven)
               : NULL;
}

const Painter anchor_painter = {
    .paint = {[LAYER_FLOOR] = draw_mounts, [LAYER_FIXTURES] = draw_shakers, [LAYER_HANDLES] = draw_knobs},
    .halo = 6,
    .note = note,
};
