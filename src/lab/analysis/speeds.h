/* The balls as a gas: how their speeds are spread, and how Maxwell's law in two dimensions spreads them. */
#pragma once

#include "lab/analysis/sheet.h"
#include "physics/model/model.h"

enum { CAROM_MOST_BINS = 32 };

typedef struct {
    double kinetic;   /* J, of all the balls */
    double bin_width; /* m/s */
    guint bin_count;
    guint counts[CAROM_MOST_BINS]; /* the last bin also takes any ball that is faster still */
} CaromSpeeds;

CaromSpeeds carom_speeds_count(const CaromModel *model);

/* How many of the balls theory expects in a bin centred on `speed`. NAN if none moves. */
double carom_speeds_expected(const CaromSpeeds *speeds, const CaromModel *model, double speed);

/* In N/m: kinetic energy over area, which is the pressure of an ideal gas in a plane. */
double carom_speeds_ideal_pressure(const CaromSpeeds *speeds, const CaromModel *model);

CaromSheet *carom_speeds_sheet(const CaromModel *model);
