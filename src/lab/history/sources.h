/* From the engine's sources to a scene's things. */
#pragma once

#include "physics/model/readings.h"
#include "scene/thing.h"

/* The thing, by its serial, that a force or a blow in `model` comes from. The box, the Earth and the like are
 * the whole scene. */
CaromThing carom_source_thing(const CaromModel *model, CaromSource source);

/* What an impact's ball meets, or the string that jerks it. */
CaromThing carom_impact_other(const CaromModel *model, const CaromImpact *impact);

/* As the first, for a force on that body; but sticking is no thing, so it is what the body is stuck to. */
CaromThing carom_force_source(const CaromModel *model, guint body, CaromSource source);
