#pragma once

#include "physics/state/state.h"

void neighbours_init(CaromWorld *world);
void neighbours_refresh(CaromWorld *world, guint ball);
void neighbours_leave(CaromWorld *world, guint ball);

/* Lists in world->sides all that meets a shell. For a ball that has no body, each is listed once. */
void neighbours_survey(CaromWorld *world, guint ball, Square shell);

gboolean neighbours_are_excessive(const Body *body);
double neighbours_room(const Body *body);
Neighbour *neighbours_find(const Body *body, Side side);

/* The entry that holds the pair's bond and forces. */
Neighbour *neighbours_pair(const CaromWorld *world, guint ball, Neighbour *neighbour);
