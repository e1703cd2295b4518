#include "scene/edit/pins.h"

#include "scene/draft/display.h"
#include "scene/draft/layers.h"
#include "scene/read/parse.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

static json_t *slider_json(const CaromScene *scene, CaromNamedSlider slider)
{
    json_t *item = json_pack("{ss}", "setting", carom_property_path(slider.setting.property).text);
    carom_json_name_thing(item, scene, slider.setting.thing);
    if (slider.span.most > slider.span.least) {
        json_object_set_new(item, "min", json_real(slider.span.least));
        json_object_set_new(item, "max", json_real(slider.span.most));
    }
    return item;
}

static json_t *list_of(json_t *draft, const CaromScene *scene, const GArray *own)
{
    json_t *list = carom_draft_list(draft, "controls.sliders");
    for (guint i = 0; !scene->controls.names_sliders && i < own->len; i++)
        json_array_append_new(list,
                              slider_json(scene, (CaromNamedSlider){g_array_index(own, CaromSetting, i)}));
    return list;
}

CaromScene *carom_scene_pin(const CaromScene *scene, const GArray *own, CaromNamedSlider slider,
                            GError **error)
{
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    json_t *list = list_of(draft, scene, own);
    if (json_array_size(list) >= CAROM_MOST_SLIDERS) {
        carom_refuse(error, _("A scene has eight sliders at most; unpin one first"));
        return NULL;
    }
    json_array_append_new(list, slider_json(scene, slider));
    return carom_stage_draft_read(draft, scene, TRUE, error);
}

CaromScene *carom_scene_unpin(const CaromScene *scene, const GArray *own, CaromSetting setting,
                              GError **error)
{
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    json_t *list = list_of(draft, scene, own);
    const CaromNamedSlider *named = carom_scene_named_slider(scene, setting);
    if (named)
        json_array_remove(list, named->place);
    for (guint i = 0; !scene->controls.names_sliders && i < own->len; i++)
        if (carom_setting_equal(g_array_index(own, CaromSetting, i), setting))
            json_array_remove(list, i);
    return carom_stage_draft_read(draft, scene, TRUE, error);
}
