/* Which controls have something to act on. */
#pragma once

#include "scene/scene.h"

/* The parameter behind the Spring constant slider. */
CaromParameterId carom_spring_slider_parameter(const CaromScene *scene);

/* Each returns a translated sentence on why the control would change nothing, or NULL if it would. */
const char *carom_why_parameter_is_idle(const CaromModel *model, CaromParameterId id);
const char *carom_why_count_is_idle(const CaromScene *scene);

/* Whether it is set so as to make heat. Wall elasticity does only where it has a value of its own. */
gboolean carom_parameter_takes_energy(const CaromModel *model, CaromParameterId id);

/* The same for a value alone, which may be a thing's own. */
gboolean carom_value_takes_energy(CaromParameterId id, double value);

/* Whether it differs from friction, or else there is a block or a bar for it to hold still. */
gboolean carom_static_friction_tells(const CaromModel *model, gboolean by_value_alone);

guint carom_count_sticky(const CaromModel *model);
