#include "scene/measure.h"

#include "scene/items.h"

static double take(const CaromMeasure *measure, CaromSampling *sample)
{
    if (measure->number)
        return measure->number(sample);
    CaromVec vector = measure->vector(sample);
    CaromVectorPart part = carom_quantity(measure->quantity)->part;
    return part == CAROM_X_PART ? vector.x : part == CAROM_Y_PART ? vector.y : vec_length(vector);
}

void carom_measure(CaromWorld *world, const CaromProbe *probes, guint count, double *values)
{
    carom_measure_with_gates(world, NULL, probes, count, values);
}

void carom_measure_with_gates(CaromWorld *world, const GArray *crossings, const CaromProbe *probes,
                              guint count, double *values)
{
    CaromSampling sample = {world, .crossings = crossings};
    for (guint i = 0; i < count; i++) {
        const CaromProbe *probe = &probes[i];
        const CaromMeasure *measure = carom_kind_measure(probe->subject, probe->quantity);
        sample.quantity = probe->quantity;
        gboolean is_there =
            probe->subject == CAROM_KIND_SCENE ||
            carom_model_find(carom_world_parts(world), probe->subject, probe->which, &sample.index);
        if (is_there && carom_kind(probe->subject)->is_body)
            sample.index = carom_end_body(carom_world_parts(world),
                                          carom_thing_as_end((CaromThing){probe->subject, sample.index}));
        values[i] = measure && is_there ? take(measure, &sample) : NAN;
    }
}
