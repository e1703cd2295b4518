/* Moving, resizing and aiming what is there. */
#include "scene/edit/edit-private.h"

#include "physics/space.h"

#include <glib/gi18n.h>

/* A ball in a right-angled corner moves √2 times as far as its radius changes. */
#define RESEATING_REACH 1.5

static void put_ball(CaromEdit *edit, CaromBall ball, CaromSnap snap)
{
    if (snap_ball(edit, &ball, snap))
        edit_set_vector(edit_object(edit->draft, edit->thing), "position", ball.position);
    else
        edit_refuse(edit, _("There is no room for the ball there"));
}

/* A ball keeps touching what it lay on. */
void edit_set_radius(CaromEdit *edit, double radius)
{
    CaromBall ball = *carom_model_ball(edit->scene->model, edit->thing.index);
    double reach = RESEATING_REACH * fabs(radius - ball.radius);
    gboolean was_touching = snap_is_touching(edit, &ball);
    json_object_set_new(edit_object(edit->draft, edit->thing), "radius", json_real(radius));
    ball.radius = radius;
    CaromBall seated = ball;
    if (was_touching && radius > 0 && carom_settings_fit(&edit->scene->model->settings, radius) &&
        snap_ball(edit, &seated, (CaromSnap){0, reach}) &&
        vec_distance(seated.position, ball.position) <= reach)
        edit_set_vector(edit_object(edit->draft, edit->thing), "position", seated.position);
}

static CaromVec normal_of(const CaromWall *wall)
{
    return vec_scale(vec_perp(vec_sub(wall->to, wall->from)), 1 / vec_distance(wall->from, wall->to));
}

void edit_set_wall(CaromEdit *edit, CaromWall wall)
{
    const CaromModel *model = edit->scene->model;
    const CaromWall *old = carom_model_wall(model, edit->thing.index);
    json_t *object = edit_object(edit->draft, edit->thing);
    edit_set_vector(object, "from", wall.from);
    edit_set_vector(object, "to", wall.to);
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_THING_BALL); i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        double share = carom_wall_share(old, ball->position);
        double height = vec_dot(vec_sub(ball->position, old->from), normal_of(old));
        if (share < 0 || share > 1 || fabs(fabs(height) / ball->radius - 1) > CAROM_OVERLAP_TOLERANCE)
            continue;
        CaromVec foot = vec_step(wall.from, vec_sub(wall.to, wall.from), share);
        CaromVec place = vec_step(foot, normal_of(&wall), copysign(ball->radius, height));
        if (isfinite(vec_bound(place)))
            edit_set_vector(edit_object(edit->draft, (CaromThing){CAROM_THING_BALL, i}), "position",
                            snap_tidy_vector(place));
    }
}

/* Whole, and so no farther than either end can go. */
static void move_wall(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    const CaromWall *wall = carom_model_wall(edit->scene->model, edit->thing.index);
    CaromVec along = vec_sub(wall->to, wall->from);
    CaromVec to = snap_point(edit, vec_add(snap_point(edit, place, snap), along), (CaromSnap){0, snap.reach});
    edit_set_wall(edit, (CaromWall){snap_tidy_vector(vec_sub(to, along)), to});
}

void carom_edit_move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    if (edit->thing.kind == CAROM_THING_BALL) {
        CaromBall ball = *carom_model_ball(edit->scene->model, edit->thing.index);
        ball.position = place;
        put_ball(edit, ball, snap);
    } else if (edit->thing.kind == CAROM_THING_ANCHOR) {
        edit_set_vector(edit_object(edit->draft, edit->thing), "position", snap_point(edit, place, snap));
    } else if (edit->thing.kind == CAROM_THING_WALL) {
        move_wall(edit, place, snap);
    }
}

void carom_edit_move_wall_end(CaromEdit *edit, int end, CaromVec place, CaromSnap snap)
{
    CaromWall wall = *carom_model_wall(edit->scene->model, edit->thing.index);
    *(end == 0 ? &wall.from : &wall.to) = snap_point(edit, place, snap);
    edit_set_wall(edit, wall);
}

void carom_edit_set_velocity(CaromEdit *edit, CaromVec velocity, double step)
{
    const CaromBall *ball = carom_model_ball(edit->scene->model, edit->thing.index);
    json_t *object = edit_object(edit->draft, edit->thing);
    velocity = snap_to_grid(vec_times(velocity, carom_ball_freedom(ball)), step);
    if (vec_bound(velocity) > 0)
        edit_set_vector(object, "velocity", velocity);
    else
        json_object_del(object, "velocity");
}
