#pragma once

#include "physics/state/state.h"

/* Starts the count of effort on which the next review goes. */
void gas_await_review(CaromWorld *world);

typedef enum { VERDICT_GO_ON, VERDICT_NEW_CELLS, VERDICT_HEAP } Verdict;
Verdict gas_review(CaromWorld *world);
