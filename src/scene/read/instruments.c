#include "scene/read/instruments.h"

static void read_flaws(Node *parent, CaromInstrumentId id, double *flaws)
{
    Node node = node_object(parent, carom_instrument(id)->key);
    for (CaromFlawId flaw = 0; flaw < CAROM_FLAWS; flaw++)
        if (carom_instrument_has(id, flaw))
            flaws[flaw] =
                node_number(&node, carom_flaw(flaw)->key, carom_flaw_allowed(id, flaw), flaws[flaw]);
    node_finish(&node);
}

void instruments_read(Node *root, CaromScene *scene)
{
    if (!node_get_since(root, "instruments", CAROM_INSTRUMENTS_VERSION))
        return;
    CaromInstruments *instruments = &scene->instruments;
    Node node = node_object(root, "instruments");
    instruments->are_real = node_flag(&node, "real", FALSE);
    instruments->seed = node_count(&node, "seed", CAROM_ALLOWED_INSTRUMENT_SEED, 0);
    for (CaromInstrumentId id = 0; id < CAROM_INSTRUMENTS; id++)
        read_flaws(&node, id, instruments->flaws[id]);
    node_finish(&node);
    scene->secrets.hides_exact_readings = instruments->are_real;
}
