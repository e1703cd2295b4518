/* Spheres, discs and rings. Each has two pale spots near its rim that show its spin, and a plain middle. */
#pragma once

#include "draw/paint/contour.h"
#include "physics/model/model.h"

/* A sphere's colour is scaled by `tint`, and `white` is added. */
typedef struct {
    double tint, white;
} Shade;

/* Evenly spaced from the highlight to the rim. The light is in radii from the centre, at the upper left. */
static const Shade sphere_shades[] = {{0.5, 0.5}, {0.96, 0.04}, {0.68, 0}};
static const CaromVec sphere_light = {-0.38, -0.44};

/* In radii. */
#define RING_HOLE 0.72
#define DISC_FACE 0.9
#define HUB_SIZE 0.5

/* An oval, in radii: how far out its middle is, and how far it reaches outwards and round. */
typedef struct {
    double distance, outwards, round;
} Mark;

static const Mark round_marks[] = {[CAROM_SHAPE_SPHERE] = {0.77, 0.12, 0.25},
                                   [CAROM_SHAPE_DISC] = {0.69, 0.14, 0.14},
                                   [CAROM_SHAPE_RING] = {0.86, 0.085, 0.17}};

#define MARK_ANGLE G_PI_4 /* from a body's own angle, which keeps them off a level line of lettering */
#define MARK_WHITE 0.7
#define EDGE_TINT 0.72      /* of a disc's edge and hub */
#define SMALLEST_MARKED 4.5 /* radius, in pixels */

typedef struct {
    CaromShape shape;
    guint32 colour;
    double angle; /* anticlockwise */
} Round;

/* Without `is_shaded` a sphere is flat, which is quicker. */
void paint_round(cairo_t *cr, const Contour *contour, Round body, gboolean is_shaded);

/* A line just inside its edges. */
void paint_round_rim(cairo_t *cr, const Contour *contour, CaromShape shape, guint32 ink, double width);
