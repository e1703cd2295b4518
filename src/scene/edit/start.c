/* Bringing what has happened in a run into the scene's first state. */
#include "scene/edit/edit-private.h"

#include "physics/space.h"
#include "scene/crowd.h"

#include <glib/gi18n.h>

#define SHAKE 3.0 /* radii, before the share is taken */

static const char *const guide_words[] = {"none", "x", "y"};

/* Under a spring, a ball keeps the laps that it has made of wrapping edges. */
static void write_place(json_t *object, const CaromModel *model, guint index)
{
    edit_set_vector(object, "position",
                    model->springs->len > 0 ? carom_model_end_position(model, (CaromEnd){FALSE, index}, 0)
                                            : carom_model_ball(model, index)->position);
}

/* Stretches the heap away from the floor, and shakes it so that a row jammed between the walls can buckle. */
static void loosen(CaromModel *model, double share)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double ground = model->settings.gravity < 0 ? model->settings.size.y : 0;
    for (guint i = 0; i < model->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        double shake = copysign(ball->radius * g_rand_double_range(rand, 0, SHAKE), model->settings.gravity);
        ball->position.y += share * (ball->position.y - ground + shake) * carom_ball_freedom(ball).y;
    }
}

static gboolean separate(CaromEdit *edit, CaromModel *model)
{
    static const double loosenings[] = {0, 0.002, 0.005, 0.015, 0.05};
    g_autoptr(GArray) balls = g_array_copy(model->balls);
    for (gsize i = 0; i < G_N_ELEMENTS(loosenings); i++) {
        g_array_append_vals(g_array_set_size(model->balls, 0), balls->data, balls->len);
        loosen(model, loosenings[i]);
        if (carom_model_separate(model))
            return TRUE;
    }
    edit_refuse(edit, _("The balls overlap, and there is no room to move them apart"));
    return FALSE;
}

void carom_edit_take_settings(CaromEdit *edit, const CaromSettings *settings)
{
    const CaromModel *first = edit->scene->model;
    carom_draft_set_settings(edit->draft, settings, &first->settings);
    g_autoptr(CaromModel) model = carom_model_copy(first);
    carom_model_truncate_balls(model, carom_draft_count(edit->draft, CAROM_THING_BALL));
    model->settings = *settings;
    if (!separate(edit, model))
        return;
    for (guint i = 0; i < model->balls->len; i++)
        if (vec_distance(carom_model_ball(model, i)->position, carom_model_ball(first, i)->position) > 0)
            write_place(edit_object(edit->draft, (CaromThing){CAROM_THING_BALL, i}), model, i);
}

static void write_unless(json_t *object, const char *key, double value, double fallback)
{
    carom_draft_set(object, key, value == fallback ? NULL : json_real(value));
}

static void write_motion(json_t *object, const CaromModel *model, guint index)
{
    const CaromBall *ball = carom_model_ball(model, index);
    write_place(object, model, index);
    edit_set_vector(object, "velocity", vec_times(ball->velocity, carom_ball_freedom(ball)));
    write_unless(object, "spin", ball->spin, 0);
    carom_draft_set(object, "guide",
                    ball->guide == CAROM_GUIDE_NONE ? NULL : json_string(guide_words[ball->guide]));
}

/* A ball of the crowd, or one that Ball count added, keeps its number unless that is another's id. */
static void list_ball(CaromEdit *edit, const CaromBall *ball, GHashTable *ids)
{
    json_t *object = json_pack("{snsfsf}", "position", "radius", ball->radius, "mass", ball->mass);
    write_unless(object, "inertia", ball->inertia, carom_ball_new(0).inertia);
    g_autofree char *number = g_strdup_printf("%u", carom_draft_count(edit->draft, CAROM_THING_BALL));
    if (g_hash_table_contains(ids, number)) {
        g_autofree char *id = edit_fresh_id(edit->draft, CAROM_THING_BALL);
        json_object_set_new(object, "id", json_string(id));
    }
    edit_append(edit, CAROM_THING_BALL, object);
}

static void write_balls(CaromEdit *edit, const CaromModel *model)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (CaromThing thing = {CAROM_THING_BALL}; carom_thing_is_end(thing); thing.kind++)
        for (thing.index = 0; thing.index < carom_draft_count(edit->draft, thing.kind); thing.index++)
            if (json_object_get(edit_object(edit->draft, thing), "id"))
                g_hash_table_add(ids, edit_id(edit->draft, thing));
    json_object_del(edit->draft, "crowd");
    for (guint i = 0; i < model->balls->len; i++) {
        if (i == carom_draft_count(edit->draft, CAROM_THING_BALL))
            list_ball(edit, carom_model_ball(model, i), ids);
        write_motion(edit_object(edit->draft, (CaromThing){CAROM_THING_BALL, i}), model, i);
    }
}

/* The links that Ball count added are copies of the scene's last spring. */
static void write_links(CaromEdit *edit, const CaromModel *model)
{
    guint own = carom_draft_count(edit->draft, CAROM_THING_SPRING);
    for (guint i = 0; i < model->springs->len; i++) {
        const CaromEnd *ends = carom_model_spring(model, i)->ends;
        if (ends[1].is_anchor || ends[1].index < edit->scene->model->balls->len)
            continue;
        json_t *link = json_deep_copy(edit_object(edit->draft, (CaromThing){CAROM_THING_SPRING, own - 1}));
        for (int end = 0; end < 2; end++) {
            g_autofree char *id = edit_id(edit->draft, carom_thing_of_end(ends[end]));
            json_object_set_new(link, end == 0 ? "from" : "to", json_string(id));
        }
        edit_append(edit, CAROM_THING_SPRING, link);
    }
}

void carom_edit_start_from(CaromEdit *edit, const CaromModel *state)
{
    const CaromModel *first = edit->scene->model;
    g_autoptr(CaromModel) model = carom_model_copy(state);
    /* The balls of a heap sink into each other a little more than a file allows. */
    if (!separate(edit, model))
        return;
    guint count = model->balls->len;
    if (count < first->balls->len)
        edit_remove(edit, (CaromThing){CAROM_THING_BALL, count}, first->balls->len - count);
    carom_draft_set_settings(edit->draft, &model->settings, &first->settings);
    write_balls(edit, model);
    write_links(edit, model);
    for (guint i = 0; i < model->anchors->len; i++)
        edit_set_vector(edit_object(edit->draft, (CaromThing){CAROM_THING_ANCHOR, i}), "position",
                        carom_model_anchor(model, i)->position);
    edit->thing = (CaromThing){CAROM_THING_SCENE};
}
