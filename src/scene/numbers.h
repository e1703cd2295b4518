/* Numbers as people type and read them. */
#pragma once

#include <glib.h>

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} CaromNumberText;

/* Digits that read back as exactly this value, with a decimal point in any locale. */
CaromNumberText carom_number_exact(double value);

/* Rounded to `digits` significant figures, in the user's locale, and never as minus zero. */
CaromNumberText carom_number_rounded(double value, int digits);

/* With a fixed number of decimals, in the user's locale. */
CaromNumberText carom_number_fixed(double value, int decimals);

/* The greatest of 1, 2 and 5 times a power of ten that is not above `value`. */
double carom_number_round_down(double value);

typedef struct {
    const char *unit; /* may follow the number; NULL for none */
    char point;       /* the decimal separator that the user expects */
    gboolean whole;
} CaromNumberStyle;

/*
 * Reads a number with either decimal separator. "2,500" is refused unless the comma is the expected separator
 * or the number must be whole, since it could as well be two and a half thousand.
 */
gboolean carom_number_parse(const char *text, CaromNumberStyle style, double *value, GError **error);
