/* Which controls have something to act on. */
#pragma once

#include "scene/scene.h"

/* The parameter behind the Spring constant slider. */
CaromParameterId carom_spring_slider_parameter(const CaromScene *scene);

/* Each returns a translated sentence on why the control would change nothing, or NULL if it would. */
const char *carom_why_parameter_is_idle(const CaromModel *model, CaromParameterId id);
const char *carom_why_count_is_idle(const CaromScene *scene);
