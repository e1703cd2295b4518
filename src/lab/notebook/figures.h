/* Values, written to the figures that their uncertainties warrant. */
#pragma once

/*
 * A result: "1.579 ± 0.012", with two figures of the uncertainty, but no finer than the fifth figure of
 * `scale`, which is the size of such values.
 */
char *carom_uncertain_text(double value, double error, double scale);

/* The same without the uncertainty. */
char *carom_warranted_text(double value, double error, double scale);

/* A table's cell: "1.42 ± 0.03", with one figure of the uncertainty, or two from 1.1 to 1.9. Either may be
 * NAN. */
char *carom_reading_text(double value, double uncertainty);
