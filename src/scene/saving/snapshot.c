#include "scene/saving/snapshot.h"

#include "scene/saving/balls-draft.h"
#include "scene/saving/display-draft.h"
#include "scene/saving/tidy.h"

#include <string.h>

CaromScene *carom_scene_blank(void)
{
    g_autoptr(json_t) draft =
        json_pack("{si s{sisi}}", "carom", CAROM_FORMAT_VERSION, "box", "width", 4, "height", 3);
    return carom_draft_read(draft, (CaromReadOptions){0}, NULL);
}

static gboolean same_balls(const CaromModel *a, const CaromModel *b)
{
    for (guint i = 0; i < a->balls->len && i < b->balls->len; i++) {
        const CaromBall *one = carom_model_ball(a, i);
        const CaromBall *other = carom_model_ball(b, i);
        if (vec_distance(one->position, other->position) > 0 ||
            vec_distance(one->velocity, other->velocity) > 0 || one->radius != other->radius ||
            one->mass != other->mass || one->inertia != other->inertia)
            return FALSE;
    }
    return a->balls->len == b->balls->len;
}

static json_t *draft_with(const CaromScene *scene, const CaromModel *first, const CaromDisplay *display,
                          gboolean lists_crowd)
{
    json_t *draft = carom_scene_draft(scene);
    carom_draft_set_settings(draft, &first->settings, &scene->model->settings);
    g_autoptr(GPtrArray) ids = draft_set_balls(draft, scene, first, lists_crowd);
    carom_draft_set_display(draft, display, &(CaromScene){.model = (CaromModel *)first, .ball_ids = ids});
    return draft;
}

static char *write_checked(const CaromScene *scene, const CaromModel *first, const CaromDisplay *display,
                           gboolean lists_crowd, GError **error)
{
    g_autoptr(json_t) draft = draft_with(scene, first, display, lists_crowd);
    g_autofree char *text = carom_draft_write(draft);
    g_autoptr(CaromScene) again = carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, error);
    return again && (lists_crowd || same_balls(again->model, first)) ? g_steal_pointer(&text) : NULL;
}

char *carom_scene_write(const CaromScene *scene, const CaromModel *first, const CaromDisplay *display,
                        GError **error)
{
    g_autoptr(CaromScene) own = NULL;
    if (scene->step > 0) {
        g_autoptr(json_t) draft = carom_scene_draft(scene);
        own = carom_draft_read(draft, (CaromReadOptions){.separate = TRUE}, error);
        if (!own)
            return NULL;
        scene = own;
        first = own->model;
        display = &own->display;
    }
    /* A crowd stays one line of the file as long as its seed gives the same balls. */
    char *text = write_checked(scene, first, display, FALSE, NULL);
    return text ? text : write_checked(scene, first, display, TRUE, error);
}

char *carom_scene_arrangement(const CaromScene *scene, const CaromModel *state, const CaromDisplay *display)
{
    g_autoptr(json_t) summary = json_pack("{si}", "count", (int)state->balls->len);
    carom_draft_set_settings(summary, &state->settings, &(CaromSettings){0});
    CaromDisplay arranged = *display;
    arranged.has_chosen = FALSE;
    carom_draft_set_display(summary, &arranged, scene);
    return json_dumps(summary, JSON_COMPACT);
}
