/* Sets up experiments whose numbers are computed, and so would be awkward to write as a scene's text. */
#pragma once

#include "physics/model/track.h"
#include "support/measure.h"
#include "support/scenes.h"

#define GRAVITY 9.8 /* m/s² */
#define SPHERE 0.4  /* I / (m·r²), unless a test says otherwise */
#define DEGREE (G_PI / 180)

/* Boxes, as scene text: nothing at all, and a floor with no ends. */
#define OPEN "'box': {'edges': 'open'}"
#define FLOOR "'box': {'height': 50, 'edges': {'x': 'open', 'y': 'walls'}}"
#define EARTH "'gravity': " G_STRINGIFY(GRAVITY)
#define SOFT "'contact': 'soft', 'contact_stiffness': 6000"

/* Takes what scene_from() does. */
CaromModel *model_from(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The result holds until the next ball is added. */
CaromBall *add_ball(CaromModel *model, CaromVec position, double radius, double mass);
void add_wall(CaromModel *model, CaromVec from, CaromVec to);

/* Ties a ball to a new anchor. The result holds until the next spring is added. */
CaromSpring *add_tether(CaromModel *model, guint ball, CaromVec anchor, double stiffness, double rest_length);
void add_spring(CaromModel *model, guint first, guint second, double stiffness, double rest_length);

/* As long as the ends are apart. The first joins a ball to a new anchor. */
void add_hanger(CaromModel *model, guint ball, CaromVec anchor);
void add_rod(CaromModel *model, guint first, guint second);

/* These three give what a string may be tied to or run over. */
CaromEnd add_anchor(CaromModel *model, CaromVec position);
CaromEnd add_pulley(CaromModel *model, CaromVec position, double radius, double mass);
#define BALL(number) ((CaromEnd){FALSE, (number)})

/* Along these points in turn, and never cut. The result holds until the next string is added. */
CaromString *add_string(CaromModel *model, double slack, const CaromEnd *route, guint count);
#define ROUTE(...) (const CaromEnd[]){__VA_ARGS__}, G_N_ELEMENTS(((const CaromEnd[]){__VA_ARGS__}))

/* Each result holds until the next of its kind is added. */
CaromBall *add_block(CaromModel *model, CaromVec position, double radius, double mass);
CaromBall *add_bar(CaromModel *model, CaromVec from, CaromVec to, double thickness, double mass);
CaromTrack *add_track(CaromModel *model, CaromVec start, double direction, const CaromTrackLeg *legs,
                      guint count);
#define LEGS(...) (const CaromTrackLeg[]){__VA_ARGS__}, G_N_ELEMENTS(((const CaromTrackLeg[]){__VA_ARGS__}))

#define BAR(number) ((CaromEnd){.index = (number), .is_bar = TRUE})
#define THE_WORLD ((CaromEnd){.is_fixed = TRUE})
void add_joint(CaromModel *model, CaromJointKind kind, CaromEnd first, CaromEnd second, CaromVec place);
void add_explosion(CaromModel *model, CaromEnd first, CaromEnd second, double time, double energy);

/* It advances the world first. The bodies are the balls, and then the bars. */
CaromBall body_at(CaromWorld *world, double time, guint body);

/* The totals at this time, whose error must be under 1e-7 J. */
CaromTotals balanced_totals_at(CaromWorld *world, double time);

/* Equal balls of 1 kg that touch, from the floor up, with the first at x = 1 m. */
void add_pyramid(CaromModel *model, int rows, double radius);

/* They meet head on after 0.1 s. The reduced mass is 0.6 kg, so the contact is half a swing at 100 rad/s. */
CaromModel *soft_pair(double elasticity, double speed);

/* These three advance the world to `time` first. */
double parting_speed(CaromWorld *world, double time);
CaromModel *snapshot_at(CaromWorld *world, double time);
void assert_stays_still(CaromWorld *world, double time);

double furthest_apart(const CaromModel *a, const CaromModel *b);

/* The most that any rod is off its length, or any string is stretched, as a share of it. */
double rod_drift(const CaromModel *model, double time);

/* An array of CaromImpact that fills as the world advances. */
GArray *log_impacts(CaromWorld *world);
