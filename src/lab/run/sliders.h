/* Which settings of a run are offered, under what names, and over what spans. */
#pragma once

#include "lab/run/run.h"
#include "lab/run/travel.h"

/* Its texts are translated. */
typedef struct {
    double value; /* NAN if it is hidden; for a choice, its index */
    CaromRange allowed;
    CaromTravel travel;
    gboolean has_fixed_travel; /* otherwise it was chosen to suit the value */
    const char *explanation;
    const char *why_idle; /* it is locked, or would change nothing; or NULL */
    gboolean is_locked;
} CaromSliderFacts;

CaromSliderFacts carom_run_slider(const CaromRun *run, CaromSetting setting);

/* `in_full` names its thing too, unless the scene has a label for it. */
char *carom_slider_name(const CaromScene *scene, CaromSetting setting, gboolean in_full);

/* Each of the rest returns an array of CaromSetting. */

/* Those that the scene names, or else the usual five. */
GArray *carom_scene_own_sliders(const CaromScene *scene);

/* Those of the whole scene that a run can take on as it goes. The usual five come first. */
enum { CAROM_USUAL_SLIDERS = 5 };
GArray *carom_scene_running_sliders(const CaromScene *scene);

/* The scene's own that act, and any other that takes energy. */
GArray *carom_run_main_sliders(const CaromRun *run);

/* What a click on a thing offers. Its index is its serial. A ball of a crowd offers the crowd's. */
GArray *carom_run_thing_sliders(const CaromRun *run, CaromThing thing);

gboolean carom_sliders_hold(const GArray *settings, CaromSetting setting);
