/* What a part of a tie shows, in whatever form the world is. */
#pragma once

#include "physics/state/state.h"

static inline CaromSource part_source(const CaromModel *model, const TiePart *part)
{
    int pulley = part->law->pulley ? part->law->pulley(model, part->item, part->part) : -1;
    return pulley >= 0 ? (CaromSource){CAROM_SOURCE_PULLEY, (guint)pulley}
                       : (CaromSource){CAROM_SOURCE_TIE, part->index, part->kind};
}

gboolean part_is_on(const CaromModel *model, const TiePart *part, guint body);

/* With its ends at these points, at the time on display. A load is given as a joint whose multiplier is 1. */
void part_read(const CaromWorld *world, const TiePart *part, const Point *points, Joint *joint);

/* The later parts of a hinge add to the force that its first has listed. */
void part_list_forces(const CaromModel *model, const TiePart *part, const Joint *joint, double multiplier,
                      guint body, GArray *forces);
