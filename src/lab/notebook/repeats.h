/* A notebook's trials, gathered into sets that repeat one measurement. */
#pragma once

#include "scene/scene.h"

typedef struct {
    GArray *rows; /* guint: places among the trials, with those that are set aside */
    guint kept;   /* how many are not set aside */
    /* Of those. Each uncertainty is half their range, or the largest of their own if that is more. */
    CaromTrial mean;
} CaromRepeatSet;

typedef struct {
    GArray *trials; /* CaromTrial, as shown */
    GArray *sets;   /* CaromRepeatSet, in the order of their first rows. Every trial is in one. */
} CaromRepeats;

/* Of the recorded trials, and then `extra` ones. */
CaromRepeats *carom_repeats_new(const CaromScene *scene, const CaromTrial *extra, guint extra_count);
void carom_repeats_free(CaromRepeats *repeats);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromRepeats, carom_repeats_free)

static inline const CaromTrial *carom_repeats_trial(const CaromRepeats *repeats, const CaromRepeatSet *set,
                                                    guint place)
{
    return &g_array_index(repeats->trials, CaromTrial, g_array_index(set->rows, guint, place));
}
