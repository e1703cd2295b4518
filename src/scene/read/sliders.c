#include "scene/read/sliders.h"

#include "scene/read/things.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

static CaromRange read_span(Node *node, const CaromProperty *property)
{
    if (!node_get(node, "min") && !node_get(node, "max"))
        return (CaromRange){0, 0};
    node_require(node, "min");
    node_require(node, "max");
    CaromRange span = {node_number(node, "min", property->allowed, 0)};
    span.most = node_number(node, "max", property->allowed, 0);
    if (span.least >= span.most)
        node_fail(node, NULL, _("“max” must be above “min”"));
    return span;
}

/* A lesson's step may take a thing away, so one that is not there is no error. */
static void read_slider(Node *node, CaromScene *scene)
{
    CaromNamedSlider slider = {.place = (guint)node->index};
    gboolean is_there = things_find_subject(node, scene, FALSE, &slider.setting.thing);
    node_require(node, "setting");
    slider.setting.property = things_read_setting(node, slider.setting.thing.kind, carom_property_has_slider);
    if (node->reader->error)
        return;
    if (carom_property_is_number(slider.setting.property))
        slider.span = read_span(node, slider.setting.property);
    slider.label = things_read_label(node, "label", scene->texts);
    if (!is_there)
        node_warn(node, carom_kind(slider.setting.thing.kind)->key,
                  _("this is not in the scene, so its slider is left out"));
    else if (carom_scene_named_slider(scene, slider.setting))
        node_warn(node, "setting", _("this has a slider already"));
    else
        scene->controls.sliders[scene->controls.slider_count++] = slider;
    node_finish(node);
}

void sliders_read(Node *root, CaromScene *scene)
{
    Node controls = node_object(root, "controls");
    scene->controls.names_sliders = node_get(&controls, "sliders") != NULL;
    guint count = node_list(&controls, "sliders", CAROM_MOST_SLIDERS);
    for (guint i = 0; i < count; i++) {
        Node item = node_item(&controls, "sliders", i);
        read_slider(&item, scene);
    }
}
