/* Sets up experiments whose numbers are computed, and so would be awkward to write as a scene's text. */
#pragma once

#include "support/measure.h"
#include "support/scenes.h"

#define GRAVITY 9.8 /* m/s² */
#define SPHERE 0.4  /* I / (m·r²), unless a test says otherwise */
#define DEGREE (G_PI / 180)

/* Boxes, as scene text: nothing at all, and a floor with no ends. */
#define OPEN "'box': {'edges': 'open'}"
#define FLOOR "'box': {'height': 50, 'edges': {'x': 'open', 'y': 'walls'}}"
#define EARTH "'gravity': " G_STRINGIFY(GRAVITY)

/* Takes what scene_from() does. */
CaromModel *model_from(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The result holds until the next ball is added. */
CaromBall *add_ball(CaromModel *model, CaromVec position, double radius, double mass);
void add_wall(CaromModel *model, CaromVec from, CaromVec to);

/* Ties a ball to a new anchor. The result holds until the next spring is added. */
CaromSpring *add_tether(CaromModel *model, guint ball, CaromVec anchor, double stiffness, double rest_length);
void add_spring(CaromModel *model, guint first, guint second, double stiffness, double rest_length);

/* Equal balls of 1 kg that touch, from the floor up, with the first at x = 1 m. */
void add_pyramid(CaromModel *model, int rows, double radius);

/* These two advance the world to `time` first. */
CaromModel *snapshot_at(CaromWorld *world, double time);
void assert_stays_still(CaromWorld *world, double time);

double furthest_apart(const CaromModel *a, const CaromModel *b);

/* An array of CaromImpact that fills as the world advances. */
GArray *log_impacts(CaromWorld *world);
