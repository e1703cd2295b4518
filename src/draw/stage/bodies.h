/* What is written on each ball and by it: its name, its mass and its speed. */
#pragma once

#include "draw/stage/stage.h"

/* Whether its mass is written on the ball itself. Its arrows then start at its rim. */
gboolean body_bears_mass(const Stage *stage, const CaromBall *ball);

/* Whether the ball's part in an impact is drawn in place of its arrows. */
gboolean body_is_in_shown_impact(const Stage *stage, const CaromBall *ball);

/* "2 m/s", or "at rest". */
char *body_speed_text(const Stage *stage, CaromVec velocity);

/* The mass that all the balls have, if they are too many and too small to bear it each; or NULL. */
char *bodies_note(const Stage *stage);

/* `away` is the side of the ball on which lettering is best put. */
void label_body(const Stage *stage, const CaromBall *ball, CaromVec away, gboolean with_speed);
void label_bodies(const Stage *stage);
