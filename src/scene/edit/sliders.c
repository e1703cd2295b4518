#include "scene/edit/sliders.h"

#include "physics/placing/linkage.h"
#include "physics/placing/space.h"
#include "scene/draft/display.h"
#include "scene/draft/layers.h"
#include "scene/draft/state.h"

#include "scene/draft/values.h"
#include "scene/edit/edit.h"
#include "scene/population.h"
#include "scene/read/parse.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

/* A ball leaves its rail at this angle to it. */
#define DERAILING_ANGLE (G_PI / 5)

gboolean carom_settings_same_box(const CaromSettings *a, const CaromSettings *b)
{
    return a->contact == b->contact && a->edges[CAROM_X] == b->edges[CAROM_X] &&
           a->edges[CAROM_Y] == b->edges[CAROM_Y];
}

gboolean carom_sliders_equal(const CaromSliders *a, const CaromSliders *b)
{
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        double one = G_STRUCT_MEMBER(double, &a->settings, carom_parameter(id)->offset);
        double other = G_STRUCT_MEMBER(double, &b->settings, carom_parameter(id)->offset);
        if (one != other && !(isnan(one) && isnan(other)))
            return FALSE;
    }
    return carom_settings_same_box(&a->settings, &b->settings) && a->ball_count == b->ball_count &&
           !a->on_rails == !b->on_rails && !a->following == !b->following;
}

void carom_sliders_set(CaromSliders *sliders, CaromSetting setting, double value)
{
    if (setting.property == carom_ball_count_property())
        sliders->ball_count = (guint)value;
    else
        carom_property_store(setting.property, &sliders->settings, value);
}

CaromScene *carom_scene_set(const CaromScene *scene, CaromSliders *sliders, CaromSetting setting,
                            double value, GError **error)
{
    if (!carom_scene_allows(scene, setting, value, error))
        return NULL;
    if (carom_setting_is_slider(setting)) {
        carom_sliders_set(sliders, setting, value);
        return carom_scene_at_step(scene, scene->step);
    }
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    if (!carom_setting_write(setting, value, scene, draft, error))
        return NULL;
    /* The new value must suit the present edges and contact. The other sliders stay apart, for Reset. */
    CaromSettings box = scene->model->settings;
    box.contact = sliders->settings.contact;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        box.edges[axis] = sliders->settings.edges[axis];
    carom_draft_set_settings(draft, &box, &scene->model->settings);
    CaromScene *changed = carom_stage_draft_read(draft, scene, TRUE, error);
    if (changed) {
        sliders->settings.size = changed->model->settings.size;
        if (changed->model->balls->len != scene->model->balls->len)
            sliders->ball_count = changed->sliders.ball_count;
    }
    return changed;
}

void carom_scene_set_rails(const CaromScene *scene, CaromModel *model, gboolean on_rails)
{
    for (guint i = 0; i < model->balls->len && i < scene->model->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        CaromGuide guide = on_rails ? carom_model_ball(scene->model, i)->guide : CAROM_GUIDE_NONE;
        if (ball->guide == guide)
            continue;
        ball->guide = guide;
        CaromVec velocity = ball->velocity;
        CaromVec rail = carom_ball_freedom(ball);
        if (on_rails)
            ball->velocity = vec_scale(rail, copysign(vec_length(velocity), vec_dot(velocity, rail)));
        else
            ball->velocity =
                vec_step(vec_scale(velocity, cos(DERAILING_ANGLE)), vec_perp(velocity), sin(DERAILING_ANGLE));
    }
}

/* Every ball of the scene, whether in play or not, and those that Ball count adds. */
static CaromModel *all_balls(const CaromScene *scene, const CaromSliders *sliders)
{
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    model->settings = sliders->settings;
    if (!carom_settings_same_box(&sliders->settings, &scene->model->settings) && !carom_model_separate(model))
        return NULL;
    if (sliders->ball_count > model->balls->len)
        carom_scene_populate(scene, model, sliders->ball_count);
    return g_steal_pointer(&model);
}

CaromModel *carom_scene_first_state(const CaromScene *scene, const CaromSliders *sliders)
{
    CaromModel *model = all_balls(scene, sliders);
    if (model) {
        carom_model_truncate_balls(model, sliders->ball_count);
        carom_scene_set_rails(scene, model, sliders->on_rails);
        carom_model_close_joints(model, 0);
    }
    return model;
}

static gboolean same_balls(const CaromModel *a, const CaromModel *b)
{
    for (guint i = 0; i < a->balls->len && i < b->balls->len; i++) {
        const CaromBall *one = carom_model_ball(a, i);
        const CaromBall *other = carom_model_ball(b, i);
        if (vec_distance(one->position, other->position) > 0 ||
            vec_distance(one->velocity, other->velocity) > 0)
            return FALSE;
    }
    return a->balls->len == b->balls->len;
}

static void write_switches(json_t *draft, const CaromScene *scene, const CaromSliders *sliders,
                           guint own_balls)
{
    if (sliders->ball_count != scene->sliders.ball_count)
        carom_draft_put(draft, CAROM_WHOLE_SCENE, carom_ball_count_property(),
                        sliders->ball_count < own_balls ? json_real(sliders->ball_count) : NULL);
    if (!sliders->on_rails != !scene->sliders.on_rails)
        carom_draft_set_on_rails(draft, sliders->on_rails);
    for (guint i = 0; !sliders->following != !scene->sliders.following && i < scene->model->anchors->len; i++)
        if (carom_scene_anchor_role(scene, i)->follows != CAROM_FOLLOWS_NEVER)
            json_object_set_new(carom_draft_own(draft, (CaromThing){CAROM_KIND_ANCHOR, i}), "follows_pointer",
                                json_boolean(sliders->following));
}

typedef struct {
    const CaromScene *scene;
    const CaromSliders *sliders;
    const CaromDisplay *display;
    CaromModel *model;
} Settling;

static CaromScene *write_and_read(const Settling *settling, gboolean lists_balls, GError **error)
{
    const CaromScene *scene = settling->scene;
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    carom_draft_set_settings(draft, &settling->sliders->settings, &scene->model->settings);
    g_autoptr(GPtrArray) ids = lists_balls ? carom_draft_set_state(draft, scene, settling->model, 0)
                                           : g_ptr_array_ref(scene->ids[CAROM_KIND_BALL]);
    write_switches(draft, scene, settling->sliders, settling->model->balls->len);
    if (carom_display_difference(settling->display, &scene->display) != CAROM_PART_NONE)
        carom_draft_set_display(
            draft, settling->display,
            &(CaromScene){.model = settling->model,
                          .ids = {[CAROM_KIND_BALL] = ids, [CAROM_KIND_BAR] = scene->ids[CAROM_KIND_BAR]}});
    return carom_stage_draft_read(draft, scene, TRUE, error);
}

CaromScene *carom_scene_settle(const CaromScene *scene, const CaromSliders *sliders,
                               const CaromDisplay *display, GError **error)
{
    g_autoptr(CaromModel) model = all_balls(scene, sliders);
    if (!model) {
        g_set_error_literal(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID,
                            _("The balls overlap, and there is no room to move them apart"));
        return NULL;
    }
    Settling settling = {scene, sliders, display, model};
    /* A crowd stays one line of the file as long as its seed gives the same balls. */
    if (model->balls->len == scene->model->balls->len) {
        g_autoptr(CaromScene) brief = write_and_read(&settling, FALSE, NULL);
        gboolean was_moved_apart =
            brief && brief->was_separated && carom_scene_layer(scene) != CAROM_LAYER_STUDENT;
        if (brief && same_balls(brief->model, model) && !was_moved_apart)
            return g_steal_pointer(&brief);
    }
    return write_and_read(&settling, TRUE, error);
}
