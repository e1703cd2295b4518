/* The energy that a step has booked at any time within it. */
#pragma once

#include "physics/state/state.h"

double ledger_so_far(const Group *group, Book book, double time);

/* Adds heat whose rate goes steadily from `first` to `last`, in joules a step. */
void ledger_add_heat(Group *group, Book book, double first, double last);

/* The same for work, which may be negative. */
void ledger_add_work(Group *group, double first, double last);

/* Moves what a step has booked until now into the world's books. */
void ledger_close(CaromWorld *world, const Group *group);
