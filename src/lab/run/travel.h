/* How a slider's travel, from 0 to 1, is spent on values. */
#pragma once

#include "scene/property.h"

typedef struct {
    CaromRange span;
    double taper; /* the value goes as this power of the travel */
    double knee;  /* if above 0: the first half runs evenly up to this, and the second grows by a ratio */
} CaromTravel;

double carom_travel_value(const CaromTravel *travel, double share);
double carom_travel_share(const CaromTravel *travel, double value);

/* The round number near a place: two figures, down to a floor that the span sets. */
double carom_travel_round_value(const CaromTravel *travel, double share, gboolean is_whole);

/* For a property with no usual span: round ends, with `value` well inside them. */
CaromTravel carom_travel_around(const CaromProperty *property, double value);
