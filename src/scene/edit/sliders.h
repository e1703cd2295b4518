/* What the sliders make of a scene: its first state, and a file that opens on that. */
#pragma once

#include "scene/scene.h"

/* Whether the edges and the contact are the same. */
gboolean carom_settings_same_box(const CaromSettings *a, const CaromSettings *b);

gboolean carom_sliders_equal(const CaromSliders *a, const CaromSliders *b);

/* For a setting that is a slider. */
void carom_sliders_set(CaromSliders *sliders, CaromSetting setting, double value);

/* Any one number changed, in a new scene or else in the sliders, if the lesson and a file's rules allow it.
 * The sliders are left to suit the new scene. */
CaromScene *carom_scene_set(const CaromScene *scene, CaromSliders *sliders, CaromSetting setting,
                            double value, GError **error);

/* Takes the scene's guided balls off their rails, at an angle, or puts them back. Their speeds stay. */
void carom_scene_set_rails(const CaromScene *scene, CaromModel *model, gboolean on_rails);

/* NULL if the balls do not fit these edges or this contact; they always fit the scene's own. */
CaromModel *carom_scene_first_state(const CaromScene *scene, const CaromSliders *sliders);

/*
 * The scene with these sliders and this display, which must not be censored, written into its top layer.
 * Balls that Ball count has added are listed. Those that it has put away stay, as do rails that are off.
 */
CaromScene *carom_scene_settle(const CaromScene *scene, const CaromSliders *sliders,
                               const CaromDisplay *display, GError **error);
