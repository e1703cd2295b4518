/* Arithmetic on units as they are written. Symbols are never converted: cm and m do not cancel. */
#pragma once

/* The product of two units, each to a power that is a multiple of a half. "" is a pure number. */
char *carom_unit_product(const char *first, double first_power, const char *second, double second_power);
