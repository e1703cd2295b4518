/* Pulleys: a wheel on a bracket. A light one is all spokes, and a heavy one is solid. */
#include "draw/kinds/fittings.h"
#include "draw/stage/painter.h"
#include "scene/winding.h"

#include <glib/gi18n.h>

/* In pixels. */
#define CLEARANCE 12.0 /* between the rim and a plate of its own */
#define PLANK_MIDDLE 8.0
#define LONGEST_ARM 60.0 /* beyond the rim, to a wall or a side of the box */

enum { SPOKES = 5, HOLES = 3 };

/* On the picture, away from the pull of its strings at the start; or overhead. */
static CaromVec backwards(const Stage *stage, guint index)
{
    const CaromModel *first = carom_run_scene(stage->run)->model;
    CaromVec pull = vec(0, first->settings.gravity < 0 ? 0.1 : -0.1);
    for (guint i = 0; i < first->strings->len; i++) {
        const CaromString *string = carom_model_string(first, i);
        for (guint bend = 0; bend < string->bend_count; bend++)
            if (string->ends[2 + bend].is_pulley && string->ends[2 + bend].index == index)
                pull = vec_add(pull, vec_sub(carom_string_stretch(first, string, bend + 1, 0).along,
                                             carom_string_stretch(first, string, bend, 0).along));
    }
    return fabs(pull.x) > 1.5 * fabs(pull.y) ? vec(pull.x > 0 ? -1 : 1, 0) : vec(0, pull.y > 0 ? 1 : -1);
}

/* The nearest point of a wall, or else the side of the box that is behind it, if either is within reach. */
static gboolean find_support(const Stage *stage, const CaromPulley *pulley, CaromVec back, CaromVec *support)
{
    const CaromModel *model = stage->model;
    double reach = 1.5 * pulley->radius + LONGEST_ARM * stage->pen / stage->view.scale;
    double nearest = reach;
    for (guint i = 0; i < model->walls->len; i++) {
        CaromVec point = carom_wall_nearest(carom_model_wall(model, i), pulley->position);
        if (vec_distance(point, pulley->position) < nearest) {
            nearest = vec_distance(point, pulley->position);
            *support = point;
        }
    }
    if (nearest < reach) {
        /* A table's edge is a plank, which lies under its line. */
        support->y -= model->settings.gravity != 0
                          ? copysign(PLANK_MIDDLE * stage->pen / stage->view.scale, model->settings.gravity)
                          : 0;
        return TRUE;
    }
    CaromAxis axis = back.x != 0 ? CAROM_X : CAROM_Y;
    *support =
        vec_with(pulley->position, axis, back.x > 0 || back.y < 0 ? vec_on(model->settings.size, axis) : 0);
    return model->settings.edges[axis] == CAROM_EDGE_WALLS &&
           vec_distance(*support, pulley->position) < reach;
}

/* It is round at the axle, and widens to its foot. */
static void draw_arm(const Stage *stage, CaromVec axle, CaromVec foot, double half)
{
    CaromVec way = vec_sub(foot, axle);
    double heading = atan2(way.y, way.x);
    CaromVec side = vec_polar(1.25 * half, heading + G_PI_2);
    cairo_new_sub_path(stage->cr);
    cairo_arc(stage->cr, axle.x, axle.y, half, heading + G_PI_2, heading + 3 * G_PI_2);
    cairo_line_to(stage->cr, foot.x - side.x, foot.y - side.y);
    cairo_line_to(stage->cr, foot.x + side.x, foot.y + side.y);
    cairo_close_path(stage->cr);
    fittings_fill_as_metal(stage);
}

static void draw_bracket(const Stage *stage, guint index, CaromVec axle, double radius)
{
    CaromVec back = backwards(stage, index);
    CaromVec foot = vec_step(axle, back, radius + CLEARANCE * stage->pen);
    CaromVec support = {0, 0};
    if (find_support(stage, carom_model_pulley(stage->model, index), back, &support))
        foot = stage_pixel(stage, support);
    else
        fittings_draw_plate(stage, foot, back);
    double half = clamped(0.2 * radius, 3 * stage->pen, 8 * stage->pen);
    draw_arm(stage, axle, foot, half);
    paint_circle(stage->cr, axle, 0.45 * half);
    paint_colour(stage->cr, stage->theme->wall, 1);
    cairo_fill(stage->cr);
}

static void draw_light_wheel(const Stage *stage, CaromVec axle, double radius, double angle)
{
    double rim = clamped(0.2 * radius, 2, 8 * stage->pen);
    for (int i = 0; i < SPOKES; i++)
        paint_line(stage->cr, axle,
                   vec_add(axle, vec_polar(radius - rim, 2 * G_PI * i / SPOKES + G_PI_2 - angle)));
    paint_stroke(stage->cr, stage->theme->spring, 0.35 * rim);
    paint_circle(stage->cr, axle, radius);
    paint_circle(stage->cr, axle, positive_part(radius - rim));
    cairo_set_fill_rule(stage->cr, CAIRO_FILL_RULE_EVEN_ODD);
    fittings_fill_as_metal(stage);
    cairo_set_fill_rule(stage->cr, CAIRO_FILL_RULE_WINDING);
}

static void draw_heavy_wheel(const Stage *stage, CaromVec axle, double radius, double angle)
{
    paint_circle(stage->cr, axle, radius);
    fittings_fill_as_metal(stage);
    paint_circle(stage->cr, axle, 0.86 * radius);
    paint_colour(stage->cr, stage->theme->spring, 1);
    cairo_fill(stage->cr);
    for (int i = 0; i < HOLES; i++)
        paint_circle(stage->cr,
                     vec_add(axle, vec_polar(0.58 * radius, 2 * G_PI * i / HOLES + G_PI_2 - angle)),
                     0.13 * radius);
    paint_colour(stage->cr, stage->theme->table, 1);
    cairo_fill(stage->cr);
}

static void draw_pulleys(const Stage *stage)
{
    for (guint i = 0; i < stage->model->pulleys->len; i++) {
        const CaromPulley *pulley = carom_model_pulley(stage->model, i);
        CaromVec axle = stage_pixel(stage, pulley->position);
        double radius = pulley->radius * stage->view.scale;
        if (!carom_view_shows(&stage->view, axle, 1.5 * radius + LONGEST_ARM))
            continue;
        double angle = carom_pulley_turn(stage->model, i, carom_run_time(stage->run));
        (pulley->mass > 0 ? draw_heavy_wheel : draw_light_wheel)(stage, axle, radius, angle);
        draw_bracket(stage, i, axle, radius);
    }
}

static void label_pulleys(const Stage *stage)
{
    for (guint i = 0; i < MIN(stage->model->pulleys->len, MOST_LETTERED); i++) {
        const CaromPulley *pulley = carom_model_pulley(stage->model, i);
        CaromVec axle = stage_pixel(stage, pulley->position);
        double radius = pulley->radius * stage->view.scale;
        if (!carom_rect_holds(stage->view.stage, axle))
            continue;
        labels_keep_off_ball(stage->labels, axle, radius);
        if (pulley->mass > 0 && stage->display->shows[CAROM_SHOW_MASSES])
            labels_add(stage->labels,
                       (Label){g_strdup_printf(_("%s kg"), carom_number_rounded(pulley->mass, 3).text), axle,
                               vec(1, 0), stage->theme->ink, .clearance = radius});
    }
}

const Painter pulley_painter = {.paint = {[LAYER_LINKS] = draw_pulleys, [LAYER_NOTATION] = label_pulleys},
                                .halo = 4};
