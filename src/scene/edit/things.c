/* Adding, joining, copying and deleting. */
#include "scene/edit/edit-private.h"

#include "scene/crowd.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

/* As shares of the box's shorter side. */
#define FIRST_RADIUS 0.05
#define COPY_OFFSET 0.1

#define NO_SERIAL G_MAXUINT

static double round_length(const CaromEdit *edit, double share)
{
    CaromVec size = edit->scene->model->settings.size;
    return snap_tidy(carom_number_round_down(share * lesser(size.x, size.y)));
}

static void give_fresh_id(const CaromEdit *edit, CaromThingKind kind, json_t *object)
{
    g_autofree char *id = edit_fresh_id(edit->draft, kind);
    json_object_set_new(object, "id", json_string(id));
}

static void append_placed(CaromEdit *edit, CaromThingKind kind, json_t *object, CaromVec place)
{
    give_fresh_id(edit, kind, object);
    edit_set_vector(object, "position", place);
    if (kind == CAROM_THING_BALL)
        edit_make_way_for_ball(edit);
    edit_append(edit, kind, object);
}

static CaromBall next_ball(const CaromEdit *edit, CaromVec place)
{
    guint count = carom_draft_count(edit->draft, CAROM_THING_BALL);
    CaromBall ball = carom_ball_new(NO_SERIAL);
    ball.position = place;
    ball.radius = round_length(edit, FIRST_RADIUS);
    if (count > 0) {
        ball.radius = carom_model_ball(edit->scene->model, count - 1)->radius;
        if (!carom_secrets_hide_mass(&edit->scene->secrets, count - 1))
            ball.mass = carom_model_ball(edit->scene->model, count - 1)->mass;
    }
    return ball;
}

static void append_ball(CaromEdit *edit, const CaromBall *ball, gboolean has_room)
{
    if (!has_room) {
        edit_refuse(edit, _("There is no room for another ball there"));
        return;
    }
    append_placed(edit, CAROM_THING_BALL,
                  json_pack("{snsnsfsf}", "id", "position", "radius", ball->radius, "mass", ball->mass),
                  ball->position);
}

void carom_edit_add_ball(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    CaromBall ball = next_ball(edit, place);
    append_ball(edit, &ball, snap_ball(edit, &ball, snap));
}

void carom_edit_add_anchor(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    append_placed(edit, CAROM_THING_ANCHOR, json_object(), snap_point(edit, place, snap));
}

void carom_edit_add_wall(CaromEdit *edit, CaromWall wall, CaromSnap snap)
{
    json_t *object = json_object();
    edit->thing = (CaromThing){CAROM_THING_SCENE};
    edit_set_vector(object, "from", snap_point(edit, wall.from, snap));
    edit_set_vector(object, "to", snap_point(edit, wall.to, snap));
    edit_append(edit, CAROM_THING_WALL, object);
}

static gboolean is_clear(const CaromEdit *edit, const CaromWall *wall)
{
    const CaromModel *model = edit->scene->model;
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_THING_BALL); i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        if (vec_distance(carom_wall_nearest(wall, ball->position), ball->position) < ball->radius)
            return FALSE;
    }
    for (guint i = 0; i < model->walls->len; i++)
        if (vec_distance(carom_model_wall(model, i)->from, wall->from) == 0)
            return FALSE;
    return TRUE;
}

/* Tries ever farther above and below, wherever the wall fits in whole. */
static void add_wall_near(CaromEdit *edit, CaromWall wall)
{
    double stride = round_length(edit, COPY_OFFSET);
    for (int i = 0; i < 4 / COPY_OFFSET; i++) {
        int strides = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
        CaromVec shift = vec(fabs(wall.to.x - wall.from.x) < stride ? strides * stride : 0, 0);
        shift.y = shift.x == 0 ? strides * stride : 0;
        CaromWall trial = {snap_tidy_vector(vec_add(wall.from, shift)),
                           snap_tidy_vector(vec_add(wall.to, shift))};
        if (is_clear(edit, &trial) &&
            vec_distance(snap_point(edit, trial.from, (CaromSnap){0}), trial.from) == 0 &&
            vec_distance(snap_point(edit, trial.to, (CaromSnap){0}), trial.to) == 0) {
            carom_edit_add_wall(edit, trial, (CaromSnap){0});
            return;
        }
    }
    edit_refuse(edit, _("There is no room for another wall"));
}

void carom_edit_add_anywhere(CaromEdit *edit, CaromThingKind kind)
{
    CaromVec size = edit->scene->model->settings.size;
    double grid = round_length(edit, FIRST_RADIUS);
    if (kind == CAROM_THING_BALL) {
        CaromBall ball = next_ball(edit, snap_to_grid(vec_scale(size, 0.5), grid));
        append_ball(edit, &ball, snap_beside(edit, &ball));
    } else if (kind == CAROM_THING_ANCHOR) {
        double shift = carom_draft_count(edit->draft, kind) * round_length(edit, COPY_OFFSET);
        carom_edit_add_anchor(edit, vec(fmod(size.x / 2 + shift, size.x), 0.9 * size.y), (CaromSnap){grid});
    } else {
        add_wall_near(edit, (CaromWall){snap_to_grid(vec(size.x / 4, size.y / 3), grid),
                                        snap_to_grid(vec(3 * size.x / 4, size.y / 3), grid)});
    }
}

/* What the Spring constant slider sets hangs on whether there are springs, and its span must go on fitting.
 */
static void pin_spring_slider(const CaromEdit *edit)
{
    json_t *slider = carom_draft_get(edit->draft, "controls.spring_constant");
    if (json_object_size(slider) > 0 && !json_object_get(slider, "sets"))
        json_object_set_new(
            slider, "sets",
            json_string(edit->scene->controls.spring_sets_contact ? "contact_stiffness" : "spring_constant"));
}

static json_t *reference_to(const CaromEdit *edit, CaromThing thing)
{
    json_t *object = edit_object(edit->draft, thing);
    if (thing.kind == CAROM_THING_ANCHOR && !json_object_get(object, "id"))
        give_fresh_id(edit, thing.kind, object);
    g_autofree char *id = edit_id(edit->draft, thing);
    return json_string(id);
}

void carom_edit_join(CaromEdit *edit, CaromThing other, CaromSpringKind kind)
{
    double length = vec_distance(edit_vector(edit_object(edit->draft, edit->thing), "position"),
                                 edit_vector(edit_object(edit->draft, other), "position"));
    json_t *spring = json_object();
    json_object_set_new(spring, "from", reference_to(edit, edit->thing));
    json_object_set_new(spring, "to", reference_to(edit, other));
    json_object_set_new(spring, "rest_length", json_real(snap_tidy(length)));
    if (kind == CAROM_SPRING_BAND)
        json_object_set_new(spring, "kind", json_string("band"));
    pin_spring_slider(edit);
    edit_append(edit, CAROM_THING_SPRING, spring);
}

static void duplicate_ball(CaromEdit *edit, const json_t *original)
{
    CaromBall ball = *carom_model_ball(edit->scene->model, edit->thing.index);
    ball.serial = NO_SERIAL;
    if (snap_beside(edit, &ball))
        append_placed(edit, CAROM_THING_BALL, json_deep_copy(original), ball.position);
    else
        edit_refuse(edit, _("There is no room for another ball there"));
}

void carom_edit_duplicate(CaromEdit *edit)
{
    const CaromSecrets *secrets = &edit->scene->secrets;
    const json_t *original = edit_object(edit->draft, edit->thing);
    CaromThing thing = edit->thing;
    if ((thing.kind == CAROM_THING_BALL && carom_secrets_hide_mass(secrets, thing.index)) ||
        (thing.kind == CAROM_THING_SPRING && carom_secrets_hide_stiffness(secrets, thing.index))) {
        edit_refuse(edit, _("A copy would show what the lesson hides"));
    } else if (thing.kind == CAROM_THING_BALL) {
        duplicate_ball(edit, original);
    } else if (thing.kind == CAROM_THING_ANCHOR) {
        CaromVec place = vec_add(edit_vector(original, "position"), vec(round_length(edit, COPY_OFFSET), 0));
        append_placed(edit, thing.kind, json_deep_copy(original), snap_point(edit, place, (CaromSnap){0}));
    } else if (thing.kind == CAROM_THING_SPRING) {
        edit_append(edit, thing.kind, json_deep_copy(original));
    } else if (thing.kind == CAROM_THING_WALL) {
        add_wall_near(edit, *carom_model_wall(edit->scene->model, thing.index));
    }
}

void carom_edit_delete(CaromEdit *edit)
{
    if (edit->thing.kind == CAROM_THING_SCENE)
        return;
    edit_remove(edit, edit->thing, 1);
    if (edit->scene->model->springs->len > 0 && carom_draft_count(edit->draft, CAROM_THING_SPRING) == 0)
        pin_spring_slider(edit);
    edit->thing = (CaromThing){CAROM_THING_SCENE};
}
