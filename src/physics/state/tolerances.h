/*
 * The thresholds that more than one part of the engine goes by. Lengths are in radii, of the smaller ball of
 * a pair, and speeds in √(g·r), so that a scene behaves the same at any scale.
 */
#pragma once

/* Gaps under this count as touching, so contacts that close within it are one impact. */
#define TOUCH_TOLERANCE 1e-9

/* A loaded contact survives this gap, which is well above what a step's error opens on a curve. */
#define HOVER 1e-6

/* A lower bounce than this is left out. With nothing to dissipate energy, its loss must be smaller still. */
#define NEGLIGIBLE_BOUNCE 1e-8
#define NEGLIGIBLE_ELASTIC_BOUNCE 1e-12

/* A normal speed under this share of the two speeds is rounding. */
#define SPEED_NOISE 1e-13

/* A heap takes in whatever lies this near, since its steps are too long to watch for each touch. */
#define HEAP_MARGIN 0.3

/* The overlap that a heap or a cluster is eased back to. Easing further would keep it trembling. */
#define HEAP_OVERLAP 0.005

/* Below this many balls, bodies and groups are fast enough, and flat arrays are not worth setting up. */
enum { SMALLEST_BULK = 150 };

#define LONGEST_HEAP_STEP 0.02 /* s: a frame or so */

/* A heap sleeps once every ball has stayed under this speed for this long, in √(r/g). */
#define CALM_SPEED 3e-4
#define CALM_TIME 4.0
