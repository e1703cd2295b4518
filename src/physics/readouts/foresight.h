#pragma once

#include "physics/world/world.h"

/* Describes an impact of the very next step, passing over the first `skip`. FALSE if there is none. */
gboolean carom_world_foresee_impact(const CaromWorld *world, guint skip, CaromImpact *impact);
