/* Where flights and bodies meet. */
#pragma once

#include "physics/state/state.h"

/* Whether only gravity and the scene's drag ever act on it between contacts. Ties are not looked for. */
gboolean border_is_plain(const CaromBall *ball);

/* Beyond an open edge, a ball is a body. */
gboolean border_is_in_box(const CaromWorld *world, CaromVec position);

void border_claim_fixtures(const CaromWorld *world);

/* Files a ball as a flight, without planning it. */
void border_launch(const CaromWorld *world, guint ball, Motion motion);

/* Makes a body of a ball, if it is a flight. The body waits for its path. */
void border_admit(CaromWorld *world, guint ball);

/* Sees to the bodies that have new paths: each becomes a flight again, or has the flights near it watch it.
 */
void border_attend(CaromWorld *world);
