/* Where a thing lands when it is put down near a place. */
#pragma once

#include "scene/edit/edit.h"

/* As shares of the box's shorter side: the grid for a thing that is put anywhere, and a copy's offset. */
#define SNAP_FINE_SHARE 0.05
#define SNAP_COPY_SHARE 0.1

/* A round length of about this share of the box's shorter side. */
double snap_length(const CaromEdit *edit, double share);

/* The round step that suits a drawing with this many pixels for each unit. */
double snap_step(double scale);

CaromVec snap_tidy_vector(CaromVec value);
CaromVec snap_to_grid(CaromVec place, double grid);

/* Both go on to a surface or a wall's end that is within reach. A hook also lines up with balls. */
CaromVec snap_point(const CaromEdit *edit, CaromVec place, CaromSnap snap);
CaromVec snap_hook(const CaromEdit *edit, CaromVec place, CaromSnap snap);

/* For the hook of a rod or a string, which also favours round angles from its load. */
CaromVec snap_hook_from(const CaromEdit *edit, CaromVec load, CaromVec place, CaromSnap snap);

/* On to the edge of a table, or else with its rim in line with a ball or an anchor. */
CaromVec snap_pulley(const CaromEdit *edit, CaromVec place, double radius, CaromSnap snap);

/* Both leave out the crowd, and the ball of the same serial. The first is FALSE if there is no room. */
gboolean snap_ball(const CaromEdit *edit, CaromBall *ball, CaromSnap snap);
gboolean snap_is_touching(const CaromEdit *edit, const CaromBall *ball);

/* Moves the ball to the nearest free place a whole number of diameters away, if there is one. */
gboolean snap_beside(const CaromEdit *edit, CaromBall *ball);
