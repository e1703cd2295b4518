/* Each force on a body, as a named arrow from where it acts. */
#pragma once

#include "draw/stage/stage.h"
#include "lab/run/free-body.h"

/* How a ball's forces are laid on the picture. */
typedef struct {
    CaromVec centre;
    double radius;       /* of the ball as it is drawn */
    double scale;        /* pixels for each newton */
    gboolean is_diagram; /* there is little room beside it, so a label has its value on a line of its own */
} ForcePlan;

enum { DIAGRAM_DIGITS = 4 };

Value force_value(const CaromFreeBody *body, guint index);

/* The value of its part along one of the body's axes, which is its own if it lies along that. */
Value force_part_value(const CaromFreeBody *body, guint index, CaromAxis axis);

ValuePart force_axis_part(const CaromFreeBody *body, CaromAxis axis);

/* To the last figure that the body's greatest force is given to, so that a diagram's numbers add up. */
double force_rounded(const Stage *stage, const CaromFreeBody *body, double size);

double force_moment_rounded(const Stage *stage, const CaromFreeBody *body, double moment);

/* Whether its diagram takes moments: a bar's does, and a ball's once it is given a point for them. */
static inline gboolean force_has_moments(const CaromFreeBody *body)
{
    return (carom_ball_is_bar(body->ball) && carom_ball_can_turn(body->ball)) || !isnan(body->ball->about.x);
}

/* "weight"; or "tension (String 2)" where there are two. */
char *force_name(const Stage *stage, const CaromFreeBody *body, guint index);

/* An applied force's label, or else "applied". */
const char *applied_force_name(const Stage *stage, guint index);

void draw_forces_on(const Stage *stage, const CaromFreeBody *body, ForcePlan plan);

/* Whether draw_forces() has this ball's, by its index. */
gboolean shows_forces_on(const Stage *stage, guint ball);
void draw_forces(const Stage *stage);
