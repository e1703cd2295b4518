/* Where a bar lands when it is put down, and where things are fixed to a body. Lengths are in metres. */
#pragma once

#include "scene/edit/snap.h"

/* Two things touch if they are no farther apart than this many times the sum of their radii. */
#define SEATING_TOUCH (1 + 1e-5)

/* An end of a bar, on any surface within reach; and level or upright from `other`, if that is given. */
CaromVec seating_end(const CaromEdit *edit, CaromVec place, const CaromVec *other, double radius,
                     CaromSnap snap);

/* The whole of a bar, moved without turning on to the surfaces within reach. */
CaromWall seating_line(const CaromEdit *edit, CaromWall line, double radius, double reach);

/* Moves a new shape of `bar` so that its ends touch the surfaces that they touched before. */
CaromWall seating_keep(const CaromModel *model, const CaromBall *bar, CaromWall line, double radius);

/* Whether a new bar could lie there. */
gboolean seating_is_clear(const CaromEdit *edit, CaromWall line, double radius);

/* Whether that ball lies on a face of the bar. */
gboolean seating_bears(const CaromModel *model, const CaromBall *bar, guint ball);

/* A point of a body. On a bar it is on the centre line, and is drawn to the ends and the centre of mass. */
CaromVec seating_point(const CaromEdit *edit, CaromThing body, CaromVec place, CaromSnap snap);

/* The same for something new, which goes to the centre of a ball, and of any body when a key asks for it. */
CaromVec seating_fasten(const CaromEdit *edit, CaromThing body, CaromVec place, CaromSnap snap);
