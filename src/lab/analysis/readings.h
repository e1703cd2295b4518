/* The figures of a marked span in words: the one that is asked for, and the rest. */
#pragma once

#include "lab/analysis/span.h"

typedef struct {
    const char *name; /* translated: "Gradient" */
    double value;     /* NAN if the span has none */
    CaromNumberText unit;
    CaromNumberText text; /* "−9.81 m/s²", or a dash */
    const char *advice;   /* translated: how to get a value, where there is none; or NULL */
} CaromSpanReading;

/* The reading that `facts->ask` names. */
CaromSpanReading carom_span_reading(const CaromSpanFacts *facts);

/* All the other figures. */
CaromSheet *carom_span_rest_sheet(const CaromScene *scene, const CaromSpanFacts *facts);

/* Every figure of it, for a spreadsheet. */
CaromSheet *carom_span_sheet(const CaromScene *scene, const CaromSpanFacts *facts);
