#include "scene/instruments.h"

#include <glib/gi18n.h>
#include <math.h>

#define FINEST_RESOLUTION 1e-9

static const CaromInstrument instruments[CAROM_INSTRUMENTS] = {
    [CAROM_INSTRUMENT_RULER] = {"ruler", N_("Ruler"), "m", {0.001, 0.001, 0, NAN}, 1000},
    [CAROM_INSTRUMENT_PROTRACTOR] = {"protractor", N_("Protractor"), "°", {1, 0.5, 0, NAN}, 45},
    [CAROM_INSTRUMENT_STOPWATCH] = {"stopwatch", N_("Stopwatch"), "s", {0.01, NAN, NAN, 0.2}, 10},
    [CAROM_INSTRUMENT_GATE] = {"gate", N_("Light gate"), "s", {0.001, 0.001, NAN, NAN}, 10},
};

static const CaromFlaw flaws[CAROM_FLAWS] = {
    [CAROM_FLAW_RESOLUTION] = {"resolution", N_("Resolution"), N_("The smallest step that it shows")},
    [CAROM_FLAW_SCATTER] = {"scatter", N_("Scatter"), N_("The standard deviation of repeated readings")},
    [CAROM_FLAW_ZERO_ERROR] = {"zero_error", N_("Zero error"), N_("What it reads when it should read zero")},
    [CAROM_FLAW_REACTION] = {"reaction", N_("Reaction time"),
                             N_("How late a start or a stop is, on average")},
};

const CaromInstrument *carom_instrument(CaromInstrumentId id)
{
    return &instruments[id];
}

const CaromFlaw *carom_flaw(CaromFlawId id)
{
    return &flaws[id];
}

gboolean carom_instrument_has(CaromInstrumentId id, CaromFlawId flaw)
{
    return !isnan(instruments[id].usual[flaw]);
}

CaromRange carom_flaw_allowed(CaromInstrumentId id, CaromFlawId flaw)
{
    double most = instruments[id].most;
    if (flaw == CAROM_FLAW_ZERO_ERROR)
        return (CaromRange){-most, most};
    return (CaromRange){flaw == CAROM_FLAW_RESOLUTION ? FINEST_RESOLUTION : 0, most};
}

CaromInstruments carom_instruments_default(void)
{
    CaromInstruments usual = {0};
    for (CaromInstrumentId id = 0; id < CAROM_INSTRUMENTS; id++)
        for (CaromFlawId flaw = 0; flaw < CAROM_FLAWS; flaw++)
            usual.flaws[id][flaw] = carom_instrument_has(id, flaw) ? instruments[id].usual[flaw] : 0;
    return usual;
}
