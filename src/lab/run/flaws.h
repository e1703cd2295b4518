/*
 * What real instruments make of the truth. An error follows from the scene's seed, the student and the
 * occasion alone, so a reading stays while it is looked at, and is another on the next occasion.
 */
#pragma once

#include "scene/scene.h"

#define CAROM_GATE_CARD 0.1        /* m: a real gate times a card of this length, to find a speed */
#define CAROM_REACTION_SPREAD 0.25 /* a reaction's standard deviation, as a share of its mean */

typedef struct {
    double value;
    double uncertainty; /* one standard deviation, without the zero error; NAN from an ideal instrument */
} CaromMeasurement;

/* From the standard normal distribution. `event` tells apart the errors of one occasion. */
double carom_flaw_draw(const CaromScene *scene, CaromInstrumentId id, guint64 occasion, const char *event);

/* `value`, whose error has the standard deviation `scatter`, as the instrument's scale shows it. */
CaromMeasurement carom_flaw_round(const CaromScene *scene, CaromInstrumentId id, double value,
                                  double scatter);

/* With the decimals that its resolution has. */
CaromNumberText carom_flaw_text(const CaromScene *scene, CaromInstrumentId id, double value);

typedef struct {
    CaromMeasurement time;
    CaromMeasurement speed; /* NAN if the card passed too quickly to be timed */
} CaromGateReading;

/* Exact, if the instruments are ideal. */
CaromGateReading carom_gate_read(const CaromScene *scene, guint64 occasion, const CaromCrossing *crossing);

/* Where a scene's occasions are counted from: elsewhere once other readings are in its notebook. */
guint64 carom_first_occasion(const CaromScene *scene);
