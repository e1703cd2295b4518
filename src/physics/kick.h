/*
 * What fine and coarse steps of lasting contact have in common. Velocities change by the forces at the step's
 * middle and by contact impulses; positions move at the mean of the first and last velocities. The work of an
 * impulse is then exactly the impulse times that mean, so a contact that does not slip makes no heat.
 */
#pragma once

#include "physics/assembly.h"

/* In radii: what heaps and huddles are eased back to. */
#define HEAP_OVERLAP 0.005

/* Sets the movers to the velocities at the start, and a contact without impulses at each hard link. */
void kick_begin(const CaromWorld *world);

/* Takes the movers' velocities as those at the start. */
void kick_adopt_velocities(const CaromWorld *world);

/*
 * Sets the trial motions to the step's middle by the guessed accelerations, places the contacts there, and
 * sets the movers to the velocities that the forces alone would end the step with.
 */
void kick_by_forces(const CaromWorld *world, double step, double powers[BOOKS]);

/* Solves the contacts as they stand. Returns FALSE if the sweeps ran out first. */
gboolean kick_solve(CaromWorld *world, double tolerance, guint most_sweeps);

/* Solves the contacts, starting from the forces that the links last had, and updates those and the guesses.
 */
void kick_by_contacts(CaromWorld *world, double step, double tolerance, guint most_sweeps);

/* The contact's normal speed and slip at the start of the step. */
CaromVec kick_first_speeds(const CaromWorld *world, const Contact *contact);

/* What the impulses take at the step's first and last speeds: along the normals in x, and across them in y.
 */
void kick_contact_work(const CaromWorld *world, CaromVec *first, CaromVec *last);

/* Sets the paths, the forces that the pairs remember, and the ledger of the forces. */
void kick_commit(const CaromWorld *world, Group *group, double step, const double powers[BOOKS]);

/* Adds heat whose rate goes steadily from `first` to `last`, in joules a step. */
void kick_book_heat(Group *group, Book book, double first, double last);

/* If an overlap is well over `allowed`, in radii, moves the balls towards `allowed`. That is numerical
 * error. */
void kick_ease_overlaps(CaromWorld *world, double allowed, guint most_sweeps);

/* The root mean square of the accelerations that the forces alone would give. */
double kick_typical_acceleration(const CaromWorld *world);

double kick_top_speed(const Assembly *assembly);
double kick_energy_scale(const CaromWorld *world); /* the sum of m·(v² + g·r) */

/* A step must not carry a contact far round a curve, nor off the end of a wall unawares. */
double kick_longest_step(const CaromWorld *world, double acceleration);
