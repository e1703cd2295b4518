#include "draw/layers.h"

#include <glib/gi18n.h>

/* In pixels. */
#define HANDLE_RADIUS 6.5
#define RESTING_GAP 17.0 /* from a ball at rest to its handle */
#define HALO_WIDTH 5.0
#define ANCHOR_HALO 15.0

/* Arrows start at the rim, so that a slow ball's handle is never on the ball itself. */
static CaromVec along_arrow(const CaromBall *ball, double time)
{
    double speed = vec_length(ball->velocity);
    return vec_step(ball->position, ball->velocity, ball->radius / speed + time);
}

guint carom_edit_handles(const CaromEditLook *look, const CaromModel *model, const CaromView *view,
                         CaromVec pixels[2])
{
    if (look->selected.kind == CAROM_THING_WALL) {
        pixels[0] = carom_view_to_pixels(view, carom_model_wall(model, look->selected.index)->from);
        pixels[1] = carom_view_to_pixels(view, carom_model_wall(model, look->selected.index)->to);
        return 2;
    }
    if (look->selected.kind != CAROM_THING_BALL)
        return 0;
    const CaromBall *ball = carom_model_ball(model, look->selected.index);
    CaromVec resting = vec_add(ball->position, vec_polar(ball->radius + RESTING_GAP / view->scale, G_PI / 3));
    pixels[0] = carom_view_to_pixels(view, vec_bound(ball->velocity) > 0 ? along_arrow(ball, look->arrow_time)
                                                                         : resting);
    return 1;
}

CaromVec carom_edit_velocity_at(const CaromEditLook *look, const CaromModel *model, CaromVec place)
{
    const CaromBall *ball = carom_model_ball(model, look->selected.index);
    CaromVec way = vec_times(vec_sub(place, ball->position), carom_ball_freedom(ball));
    double length = vec_length(way);
    return length > ball->radius ? vec_scale(way, (1 - ball->radius / length) / look->arrow_time) : vec(0, 0);
}

static CaromWall line_of(const CaromModel *model, CaromThing thing)
{
    if (thing.kind == CAROM_THING_WALL)
        return *carom_model_wall(model, thing.index);
    const CaromEnd *ends = carom_model_spring(model, thing.index)->ends;
    return (CaromWall){carom_model_end_position(model, ends[0], 0),
                       carom_model_end_position(model, ends[1], 0)};
}

/* Negative inside a ball. An anchor's handle is drawn as large as the slack, and lies over what is tied to
 * it. */
static double distance_to(const CaromModel *model, CaromThing thing, CaromVec place, double slack)
{
    if (carom_thing_is_end(thing))
        return vec_distance(carom_thing_position(model, thing), place) -
               (thing.kind == CAROM_THING_BALL ? carom_model_ball(model, thing.index)->radius : slack);
    CaromWall line = line_of(model, thing);
    return vec_distance(carom_wall_nearest(&line, place), place);
}

CaromThing carom_edit_pick(const CaromModel *model, guint balls, CaromVec place, double slack)
{
    const guint counts[CAROM_THING_KINDS] = {0, balls, model->anchors->len, model->springs->len,
                                             model->walls->len};
    CaromThing best = {CAROM_THING_SCENE};
    double least = slack;
    for (CaromThing thing = {CAROM_THING_BALL}; thing.kind < CAROM_THING_KINDS; thing.kind++) {
        for (thing.index = 0; thing.index < counts[thing.kind]; thing.index++) {
            double distance = distance_to(model, thing, place, slack);
            if (distance < least) {
                least = distance;
                best = thing;
            }
        }
    }
    return best;
}

static guint32 mark_colour(const Stage *stage)
{
    return stage->theme->curves[0];
}

static void draw_selection(const Stage *stage)
{
    CaromThing thing = stage->look->edit.selected;
    if (carom_thing_is_end(thing)) {
        CaromVec centre = stage_pixel(stage, carom_thing_position(stage->model, thing));
        double radius =
            thing.kind == CAROM_THING_ANCHOR
                ? ANCHOR_HALO
                : carom_model_ball(stage->model, thing.index)->radius * stage->view.scale + HALO_WIDTH / 2;
        if (carom_view_shows(&stage->view, centre, radius))
            paint_circle(stage->cr, centre, radius);
    } else if (thing.kind != CAROM_THING_SCENE) {
        CaromWall line = line_of(stage->model, thing);
        stage_line(stage, line.from, line.to);
    }
    paint_colour(stage->cr, mark_colour(stage), carom_thing_is_end(thing) ? 0.8 : 0.4);
    cairo_set_line_width(stage->cr, HALO_WIDTH * (carom_thing_is_end(thing)        ? 1
                                                  : thing.kind == CAROM_THING_WALL ? 2.5
                                                                                   : 5));
    cairo_stroke(stage->cr);
}

static void draw_velocity(const Stage *stage, guint index)
{
    const CaromBall *ball = carom_model_ball(stage->model, index);
    if (vec_bound(ball->velocity) == 0)
        return;
    CaromVec from = stage_pixel(stage, along_arrow(ball, 0));
    CaromVec span = stage_span(ball->velocity, stage->look->edit.arrow_time * stage->view.scale);
    if (!carom_rect_holds(stage->view.stage, from))
        return;
    paint_arrow(stage->cr, from, vec_add(from, span),
                (ArrowStyle){stage->theme->velocity, stage->theme->table, 2.5});
    labels_keep_off_arrow(stage->labels, from, vec_add(from, span));
    if (carom_thing_equal(stage->look->edit.selected, (CaromThing){CAROM_THING_BALL, index}))
        labels_add(stage->labels,
                   (Label){arrow_reading(C_("velocity", "v"), vec_length(ball->velocity), _("m/s")),
                           carom_rect_exit(stage->view.stage, from,
                                           vec_step(span, span, HANDLE_RADIUS / vec_length(span))),
                           span, stage->theme->velocity, TRUE});
}

void draw_editing(const Stage *stage)
{
    const CaromEditLook *look = &stage->look->edit;
    draw_selection(stage);
    if (look->has_link) {
        stage_line(stage, look->link[0], look->link[1]);
        paint_dashes(stage->cr, mark_colour(stage), 2.5);
    }
    for (guint i = 0; i < stage->model->balls->len; i++)
        if (stage->model->balls->len <= MOST_ARROWS ||
            carom_thing_equal(look->selected, (CaromThing){CAROM_THING_BALL, i}))
            draw_velocity(stage, i);

    CaromVec handles[2];
    guint32 colour = look->selected.kind == CAROM_THING_BALL ? stage->theme->velocity : mark_colour(stage);
    for (guint i = carom_edit_handles(look, stage->model, &stage->view, handles); i-- > 0;) {
        if (!carom_view_shows(&stage->view, handles[i], HANDLE_RADIUS))
            continue;
        paint_circle(stage->cr, handles[i], HANDLE_RADIUS);
        paint_colour(stage->cr, stage->theme->table, 0.6);
        cairo_fill_preserve(stage->cr);
        paint_stroke(stage->cr, colour, 2);
        labels_keep_off_ball(stage->labels, handles[i], HANDLE_RADIUS);
    }
}
