/* Each of these returns a new scene with one change, or NULL and a sentence for the user. */
#pragma once

#include "scene/scene.h"

CaromScene *carom_notebook_add_column(const CaromScene *scene, const CaromColumn *column, GError **error);
CaromScene *carom_notebook_remove_column(const CaromScene *scene, guint index, GError **error);

CaromScene *carom_notebook_add_trials(const CaromScene *scene, const CaromTrial *trials, guint count,
                                      GError **error);
CaromScene *carom_notebook_remove_trials(const CaromScene *scene, guint first, guint count, GError **error);
CaromScene *carom_notebook_set_aside(const CaromScene *scene, guint row, gboolean is_set_aside,
                                     GError **error);

CaromScene *carom_notebook_set_plot(const CaromScene *scene, const CaromTrialPlot *plot, GError **error);
CaromScene *carom_notebook_set_sweep(const CaromScene *scene, const CaromSweepPlan *plan, GError **error);

gboolean carom_notebook_has_room(const CaromNotebook *notebook, guint trials, GError **error);
