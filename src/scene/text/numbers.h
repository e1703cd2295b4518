/* Numbers as people type and read them. */
#pragma once

#include <glib.h>

typedef struct {
    char text[64];
} CaromNumberText;

/* Digits that read back as exactly this value, with a decimal point in any locale. */
CaromNumberText carom_number_exact(double value);

/* Rounded to `digits` significant figures, in the user's locale, for a terminal: "-6.7e-08". */
CaromNumberText carom_number_plain(double value, int digits);

/* The same as a textbook prints it: "−6.7×10⁻⁸". Never minus zero. */
CaromNumberText carom_number_rounded(double value, int digits);

/* With a fixed number of decimals, in the user's locale, and with a true minus sign. */
CaromNumberText carom_number_fixed(double value, int decimals);

/* Rounded, with its unit, which takes a prefix where the number would be very small or large: "67 nm". */
CaromNumberText carom_number_with_unit(double value, int digits, const char *unit);

/* The unit times 10^`power`: "mm", or "10⁻³ kg m/s" for one that takes no prefix. */
char *carom_unit_scaled(const char *unit, int power);

/* Drops the last digits, which are only rounding, so that 0.1 + 0.2 is saved as 0.3. */
double carom_number_tidy(double value);

/* The greatest of 1, 2 and 5 times a power of ten that is not above `value`. */
double carom_number_round_down(double value);

/* ',' where that is the user's decimal mark, and otherwise '.'. */
char carom_number_point(void);

typedef struct {
    const char *unit; /* may follow the number; NULL for none */
    char point;       /* the decimal separator that the user expects */
    gboolean whole;
} CaromNumberStyle;

/*
 * Reads a number with a point, a comma or the locale's own mark. "2,500" is refused unless the comma is the
 * expected separator or the number must be whole, since it could as well be two and a half thousand.
 * Either minus sign will do, and a power of ten may be "e-8", "×10⁻⁸" or "x10^-8".
 */
gboolean carom_number_parse(const char *text, CaromNumberStyle style, double *value, GError **error);

typedef struct {
    double least, most;
} CaromRange;

static inline gboolean carom_range_holds(CaromRange range, double value)
{
    return value >= range.least && value <= range.most;
}

/* A sentence that says what is allowed in place of `value`. */
char *carom_range_complain(CaromRange range, double value);
