/*
 * The sizes that arrows are drawn against. They are those of the scene's own first state for as long as those
 * are of any use, so that arrows can be compared from one setting to the next, and they never follow the
 * motion from moment to moment.
 */
#pragma once

#include "physics/model/model.h"

/* Each is positive. */
typedef struct {
    double speed;
    double acceleration;
    double mass;
} CaromScales;

/* To suit a world that began as `first`, and has been changed into `present`. */
CaromScales carom_scales_refit(CaromScales held, const CaromModel *first, const CaromModel *present);

/* Whether balls can go on gaining speed by themselves: from a driven anchor, or in an endless fall. */
gboolean carom_scales_can_be_outgrown(const CaromModel *model);
gboolean carom_scales_are_outgrown(CaromScales held, const CaromModel *present);
