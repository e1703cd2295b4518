/* The outline of a round body, which may be squashed. In pixels; angles are Cairo's. */
#pragma once

#include "draw/paint/paint.h"

#define MOST_BULGE 0.7 /* radii */

enum { MOST_PRESSES = 12, MOST_CONTOUR_POINTS = 128 };

/* A flat that the body may not pass. */
typedef struct {
    CaromVec towards; /* a unit vector */
    double distance;  /* from the body's centre */
} Press;

typedef struct {
    CaromVec middle;
    double radius;
    guint count;      /* 0 for a circle */
    CaromVec *points; /* from the middle, in the order of rising angle */
} Contour;

/* Flat where it is pressed, with round shoulders, and wider across the pressing so as to keep its area as far
 * as it can. The result points into `room`. */
Contour contour_squashed(CaromVec centre, double radius, const Press *presses, guint count,
                         CaromVec room[MOST_CONTOUR_POINTS]);

double contour_reach(const Contour *contour); /* from its middle; at least its radius */

/* The point at this share of the way from the middle to the outline. */
CaromVec contour_point(const Contour *contour, double share, double angle);

/* Adds the outline, shrunk to a share of its size, to the path. */
void contour_trace(cairo_t *cr, const Contour *contour, double share);
