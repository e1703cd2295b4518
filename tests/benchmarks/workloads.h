/* The starting states that the benchmarks time. */
#pragma once

#include "physics/model.h"

#define FRAME_RATE 60

/* Elastic, with Maxwell's speeds, and an rms speed of half the smallest radius a frame. */
CaromModel *gas_workload(guint count, double coverage, double radius_ratio);

/* Slightly unequal balls that fall from a lattice. */
CaromModel *heap_workload(guint columns, guint rows);

/* A swaying chain between two anchors. A few loose balls strike it at a rate that its length does not alter.
 */
CaromModel *chain_workload(guint count);
