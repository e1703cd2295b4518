/* Plays a model that loses nothing for a minute, and holds it to the bounds for links. */
#pragma once

#include "physics/model/model.h"

typedef struct {
    double error, drift, imbalance;
} Worst;

void check_minute(const CaromModel *model, Worst *worst);
