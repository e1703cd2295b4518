/* The starting states that the benchmarks time. */
#pragma once

#include "physics/model/model.h"

#define FRAME_RATE 60

/* Elastic, with Maxwell's speeds, and an rms speed of half the smallest radius a frame. */
CaromModel *gas_workload(guint count, double coverage, double radius_ratio);

/* The same with radii of every size up to this many times the smallest, most of them small. The large ones
 * start as fast as the small. */
CaromModel *graded_workload(guint count, double coverage, double radius_ratio);

/* The plain gas with one thing more. The wall is 0.7 of the box long, and the piston spans its middle. */
typedef enum {
    WITH_DRAG,
    WITH_DRAG_ON_UNEQUAL_BALLS,
    WITH_QUADRATIC_DRAG,
    WITH_A_WALL,
    WITH_A_RAIL,
    WITH_A_PISTON,
    FURNITURES
} Furniture;
CaromModel *furnished_workload(guint count, Furniture furniture);

/* Slightly unequal balls that fall from a lattice. */
CaromModel *heap_workload(guint columns, guint rows);

/* A swaying chain between two anchors. A few loose balls strike it at a rate that its length does not alter.
 */
CaromModel *chain_workload(guint count);

/* Balls on rods, end to end, that hang from an anchor and are let go at this angle from straight down. */
CaromModel *rods_workload(guint count, double angle);
