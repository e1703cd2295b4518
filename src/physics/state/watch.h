/* Tells a world's watch what happens in it. */
#pragma once

#include "physics/state/state.h"

/* An impact or a step of this ball is about to be taken. */
void watch_begin_instant(CaromWorld *world, guint ball, int other);
void watch_end_instant(CaromWorld *world);

/* `impact` is as `ball` sees it, and is yet to be given its time and its parties. */
void watch_report(const CaromWorld *world, guint ball, Side side, CaromImpact *impact);
