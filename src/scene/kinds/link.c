#include "scene/kinds/link.h"

#include "scene/draft/values.h"
#include "scene/edit/snap.h"

#include <glib/gi18n.h>

double link_angle(CaromVec span)
{
    return atan2(span.x + 0.0, -span.y) / CAROM_DEGREE;
}

double link_heading(double degrees)
{
    return (degrees - 90) * CAROM_DEGREE;
}

gboolean link_meets_wrapping(const CaromModel *model)
{
    const CaromEdge *edges = model->settings.edges;
    return edges[CAROM_X] == CAROM_EDGE_WRAP || edges[CAROM_Y] == CAROM_EDGE_WRAP;
}

static gboolean is_among(const GArray *things, CaromThing thing)
{
    for (guint i = 0; i < things->len; i++)
        if (carom_thing_equal(g_array_index(things, CaromThing, i), thing))
            return TRUE;
    return FALSE;
}

/* Adds the balls at the second end of each straight rod or string that starts at `holder`. */
static void add_loads(const CaromModel *model, CaromThing holder, GArray *things)
{
    for (CaromThing link = {CAROM_FIRST_LISTED}; link.kind < CAROM_KINDS; link.kind++) {
        guint count = carom_kind(link.kind)->is_rigid ? carom_model_count(model, link.kind) : 0;
        for (link.index = 0; link.index < count; link.index++) {
            CaromRoute route = carom_model_route(model, link);
            CaromThing load = carom_thing_of_end(route.points[1]);
            if (route.count == 2 && carom_thing_equal(carom_thing_of_end(route.points[0]), holder) &&
                carom_kind(load.kind)->is_body && !is_among(things, load))
                g_array_append_val(things, load);
        }
    }
}

void link_shift_end(CaromEdit *edit, CaromVec shift)
{
    CaromRoute route = carom_model_route(edit->scene->model, edit->thing);
    g_autoptr(GArray) things = g_array_new(FALSE, FALSE, sizeof(CaromThing));
    for (guint i = 0; i < route.count; i++)
        g_array_append_vals(things, (CaromThing[]){carom_thing_of_end(route.points[i])}, 1);
    for (guint next = route.count - 1; next < things->len; next++) {
        CaromThing moved = g_array_index(things, CaromThing, next);
        if (!carom_draft_thing(edit->draft, moved)) {
            edit_refuse(edit, _("The balls of a crowd cannot be moved one by one"));
            return;
        }
        carom_draft_move(edit->draft, moved,
                         snap_tidy_vector(vec_add(carom_draft_position(edit->draft, moved), shift)));
        add_loads(edit->scene->model, moved, things);
    }
}

void link_hang(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    if (stroke->things[1].kind != CAROM_KIND_ANCHOR || stroke->things[0].kind == CAROM_KIND_ANCHOR)
        return;
    json_t *bends = json_object_get(object, "over");
    for (gsize i = 1; i < json_array_size(bends); i++) {
        json_array_insert(bends, 0, json_array_get(bends, i));
        json_array_remove(bends, i + 1);
    }
    json_t *anchor = json_incref(json_object_get(object, "to"));
    json_object_set(object, "to", json_object_get(object, "from"));
    json_object_set_new(object, "from", anchor);
}
