/* Lining things up, so that links run plumb, level, along a slope or at a round angle. Lengths are in metres.
 */
#pragma once

#include "scene/edit/edit.h"

/*
 * Both give `best`, but for each axis on which `place` is within reach of a line. A ball or an anchor lines
 * up with what it is tied to, with any thing of the kind `partner`, and with the rims of pulleys.
 */
CaromVec align_point(const CaromEdit *edit, CaromKindId partner, CaromVec place, CaromVec best, double reach);
CaromVec align_pulley(const CaromEdit *edit, CaromVec place, double radius, CaromVec best, double reach);

/* The nearest direction that is a multiple of 15°, if the tip of `span` is within reach of it. */
gboolean align_ray(CaromVec span, double reach, CaromVec *ray);

/*
 * Where a pulley stands just beyond a wall's end that is near `place`, so that the string of a ball on that
 * wall runs along it. With no such ball, it is for one like the last, or of `usual_radius`.
 */
gboolean align_at_edge(const CaromEdit *edit, CaromVec place, double radius, double usual_radius,
                       double reach, CaromVec *seat);
