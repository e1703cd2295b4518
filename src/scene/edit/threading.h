/* How a string that is being drawn finds what it runs over. */
#pragma once

#include "scene/edit/edit.h"

/* Adds a bend, unless it is the thing that the string has just left, or there is no room. */
void carom_thread_add(CaromStroke *stroke, CaromThing thing);

/* Adds what the pointer has passed over on its way from one place to another. `slack` is in metres. */
void carom_thread_follow(CaromStroke *stroke, const CaromScene *scene, const CaromSight *sight, CaromVec from,
                         CaromVec to, double slack);

/* Once its second end is known: drops the balls and anchors that it only crossed on the way. */
void carom_thread_tidy(CaromStroke *stroke, const CaromModel *model);

/* A pulley that is in line with both ends, as when two loads hang from its rims. */
gboolean carom_thread_find_pulley(const CaromModel *model, const CaromVec ends[2], CaromThing *pulley);
