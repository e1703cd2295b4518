/* What a notebook's columns are called, and what a lesson lets them show. Texts are the caller's to free. */
#pragma once

#include "lab/analysis/sheet.h"
#include "scene/scene.h"

const char *carom_setting_unit(CaromSetting setting); /* "" for a pure number */

/* Both are translated. */
const char *carom_setting_label(CaromSetting setting);
const char *carom_reading_label(CaromReading reading);

char *carom_column_name(const CaromScene *scene, const CaromColumn *column);
char *carom_column_unit(const CaromColumn *column); /* "" for a pure number */
char *carom_column_heading(const CaromScene *scene, const CaromColumn *column);

/* The name alone, if there is no unit. */
char *carom_name_with_unit(const char *name, const char *unit);

gboolean carom_column_is_hidden(const CaromScene *scene, const CaromColumn *column);

/* Whether it is a setting that the user may change. */
gboolean carom_column_is_free(const CaromScene *scene, const CaromColumn *column);

/* Whether the user may add it: it has something to read, and the lesson does not keep that back. */
gboolean carom_column_is_offered(const CaromScene *scene, const CaromColumn *column);

/* With its formulas worked out, and less whatever would give away a value that is hidden now. */
CaromTrial carom_trial_as_shown(const CaromScene *scene, CaromTrial trial);
CaromTrial carom_notebook_trial(const CaromScene *scene, guint row);
