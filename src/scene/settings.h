/* Any one number of a scene, for a notebook to record, a sweep to vary or a command line to replace. */
#pragma once

#include "scene/scene.h"

/* Its place in a file, such as "balls[2].mass"; and the way back. */
char *carom_setting_path(CaromSetting setting);
gboolean carom_setting_find(const char *path, CaromSetting *setting, GError **error);

/* A slider changes these in a running world. The others belong to the first state. */
gboolean carom_setting_is_slider(CaromSetting setting);

/* The value in force in `model`, which is the scene's or grew from it; NAN if there is none. */
double carom_setting_get(CaromSetting setting, const CaromScene *scene, const CaromModel *model);

/* A number is hidden too if it is a hidden one under another name. */
CaromAccess carom_setting_access(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets);

/* Whether a lesson can hide it, and no other number of the scene is worked out from it as the file is read.
 */
gboolean carom_setting_can_be_unknown(CaromSetting setting);

/* Whether the lesson hides this thing's secret, such as a ball's mass. */
gboolean carom_scene_hides_secret(const CaromScene *scene, CaromThing thing);

/* Whether the lesson and the setting's range allow this value. */
gboolean carom_scene_allows(const CaromScene *scene, CaromSetting setting, double value, GError **error);

static inline gboolean carom_setting_equal(CaromSetting a, CaromSetting b)
{
    return a.property == b.property && carom_thing_equal(a.thing, b.thing);
}

/* Whether it is the edges or the contact: the choices that a run can take on as it goes. */
gboolean carom_property_is_box_choice(const CaromProperty *property);

/* Whether a scene can name it among its sliders. */
gboolean carom_property_has_slider(const CaromProperty *property);

/* NULL unless the scene names it. */
const CaromNamedSlider *carom_scene_named_slider(const CaromScene *scene, CaromSetting setting);

/* Whether it is for real instruments to find: a length, an angle or a speed that is neither one of the
 * scene's sliders nor a column of its notebook. */
gboolean carom_scene_leaves_to_measure(const CaromScene *scene, CaromSetting setting);
