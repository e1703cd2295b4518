/* How far a scene's instruments fall short of the truth, once they are real. See docs/scene-format.md. */
#pragma once

#include "scene/text/numbers.h"

enum { CAROM_INSTRUMENTS_VERSION = 2 };

typedef enum {
    CAROM_INSTRUMENT_RULER,
    CAROM_INSTRUMENT_PROTRACTOR,
    CAROM_INSTRUMENT_STOPWATCH,
    CAROM_INSTRUMENT_GATE,
    CAROM_INSTRUMENTS
} CaromInstrumentId;

typedef enum {
    CAROM_FLAW_RESOLUTION,
    CAROM_FLAW_SCATTER, /* a standard deviation */
    CAROM_FLAW_ZERO_ERROR,
    CAROM_FLAW_REACTION, /* the mean lateness of a press */
    CAROM_FLAWS
} CaromFlawId;

typedef struct {
    gboolean are_real;
    guint seed;
    double flaws[CAROM_INSTRUMENTS][CAROM_FLAWS]; /* each in its instrument's unit */
} CaromInstruments;

#define CAROM_ALLOWED_INSTRUMENT_SEED ((CaromRange){0, 999999})

typedef struct {
    const char *key;
    const char *label; /* translated where it is shown */
    const char *unit;
    double usual[CAROM_FLAWS]; /* of a school's own; NAN for a flaw that it cannot have */
    double most;               /* of any flaw */
} CaromInstrument;

typedef struct {
    const char *key;
    const char *label; /* these two are translated where they are shown */
    const char *explanation;
} CaromFlaw;

const CaromInstrument *carom_instrument(CaromInstrumentId id);
const CaromFlaw *carom_flaw(CaromFlawId id);

gboolean carom_instrument_has(CaromInstrumentId id, CaromFlawId flaw);
CaromRange carom_flaw_allowed(CaromInstrumentId id, CaromFlawId flaw);

/* Ideal, with a school's flaws ready for when they are made real. */
CaromInstruments carom_instruments_default(void);
