/* What only the energy graph has: its stacked form, its figures, and the account under it. */
#pragma once

#include "draw/graphs/graph.h"

/* Takes out of its plot the energies that have been zero all along, in kept runs too. */
void drop_idle_energies(Graph *graph);

/* Where an energy's layer lies in the stack at that time. */
CaromRange stack_layer_at(const Graph *graph, CaromQuantityId id, double time);

CaromRange stack_range(const Graph *graph);
void stack_draw(const Graph *graph);
char *energy_value(const Axis *axis, CaromQuantityId id, double energy);
void account_draw(const Graph *graph, CaromRect rect);
