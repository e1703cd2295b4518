/* The same soft balls in LAMMPS, with its gran/hooke law. It may be missing. */
#pragma once

#include "physics/model/model.h"

typedef struct Lammps Lammps;

/* For a closed box of spheres of about 1 kg. `skin` is that of its neighbour lists, in metres. NULL without
 * LAMMPS. */
Lammps *lammps_rival_new(const CaromModel *model, double skin);
void lammps_rival_free(Lammps *rival);

/* Plays up to the step nearest this time, and sums the kinetic energies there. */
void lammps_rival_advance(Lammps *rival, double time);

/* Gives the model's balls their present motion. */
void lammps_rival_read(const Lammps *rival, CaromModel *model);
