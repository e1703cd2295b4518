/* The joints of a wave. They share its blows, or are blows themselves: a string that snaps, or a weld just
 * made. */
#pragma once

#include "physics/events/wave.h"

void wave_list_catches(const CaromWorld *world, LimitState state);

/* The welds that sticking has just made are inelastic blows. */
void wave_list_new_welds(const CaromWorld *world);

/* Lists the rows that share a blow. */
void wave_list_joints(const CaromWorld *world);

/* Leaves each limit open, at rest, or due to close in the next wave. */
void wave_note_catches(CaromWorld *world);
