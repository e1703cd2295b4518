/*
 * A perfect fit has no motion that can be followed: a row of elastic balls between two walls would strike for
 * ever at one instant, and a bob that just reaches the floor would be turned back by a rounding error. Such a
 * ball is given the least play, by taking a trace off its radius.
 */
#pragma once

#include "physics/state/state.h"

/* These return FALSE, and do nothing, if the ball has its play already. */
gboolean play_give(const CaromWorld *world, guint ball);

/* Gives it only if the joints leave the contact all but no way to move along its normal. */
gboolean play_give_at_dead_centre(CaromWorld *world, guint ball, System joints, const Row *contact);
