#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Writes digits × 10^−decimals, without zeros at the end of the decimals. */
static void write_decimal(char *text, gint64 digits, int decimals)
{
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    char backwards[G_ASCII_DTOSTR_BUF_SIZE];
    int length = 0;
    for (; digits > 0 || length <= decimals; digits /= 10)
        backwards[length++] = (char)('0' + digits % 10);
    while (length > 0) {
        if (length == decimals)
            *text++ = '.';
        *text++ = backwards[--length];
    }
    *text = '\0';
}

/*
 * For sizes from 1e-4 to 1e15, which fill most of a table; printf would take longer than the simulation.
 * Powers of ten up to 1e22 are exact, so dividing 15 digits by one rounds just as reading them would. Failing
 * that, 17 digits always do: their rounded product is a whole number, and fma() gives what it left out.
 */
static void write_plain(char *text, double size)
{
    int decimals = 0;
    double power = 1;
    for (; size * power < 1e14; decimals++)
        power *= 10;
    double digits = rint(size * power);
    if (digits / power == size) {
        write_decimal(text, (gint64)digits, decimals);
    } else {
        double product = size * (power * 100);
        write_decimal(text, (gint64)product + llrint(fma(size, power * 100, -product)), decimals + 2);
    }
}

CaromNumberText carom_number_exact(double value)
{
    CaromNumberText number = {"-"};
    if (value == 0)
        return (CaromNumberText){"0"};
    if (fabs(value) >= 1e-4 && fabs(value) < 1e15)
        write_plain(number.text + (value < 0), fabs(value));
    else if (g_ascii_strtod(g_ascii_formatd(number.text, sizeof number.text, "%.15g", value), NULL) != value)
        g_ascii_dtostr(number.text, sizeof number.text, value);
    return number;
}

CaromNumberText carom_number_rounded(double value, int digits)
{
    CaromNumberText number;
    /* Whole numbers below a million are written out, and adding zero turns minus zero into zero. */
    if (fabs(value) >= pow(10, digits - 1) && fabs(value) < 1e6)
        g_snprintf(number.text, sizeof number.text, "%.0f", value);
    else
        g_snprintf(number.text, sizeof number.text, "%.*g", digits, value + 0.0);
    return number;
}

CaromNumberText carom_number_fixed(double value, int decimals)
{
    CaromNumberText number;
    g_snprintf(number.text, sizeof number.text, "%.*f", decimals,
               fabs(value) < pow(10, -decimals) / 2 ? 0 : value);
    return number;
}

double carom_number_round_down(double value)
{
    double power = pow(10, floor(log10(value)));
    double leading = value / power;
    return power * (leading >= 5 ? 5 : leading >= 2 ? 2 : 1);
}

/* Compatibility normalisation turns thin and non-breaking spaces, wide digits and "²" into plain ones. */
static GString *tidy(const char *text, const char *unit)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_ALL);
    g_autofree char *plain_unit = g_utf8_normalize(unit ? unit : "", -1, G_NORMALIZE_ALL);
    GString *number = g_string_new(g_strstrip(plain));
    g_string_replace(number, "−", "-", 0);
    g_string_replace(number, "s^2", "s2", 0);
    if (g_str_has_suffix(number->str, plain_unit))
        g_string_truncate(number, number->len - strlen(plain_unit));
    return g_string_truncate(number, strlen(g_strchomp(number->str)));
}

static gboolean refuse(GError **error, char *message)
{
    g_set_error_literal(error, G_NUMBER_PARSER_ERROR, G_NUMBER_PARSER_ERROR_INVALID, message);
    g_free(message);
    return FALSE;
}

gboolean carom_number_parse(const char *text, CaromNumberStyle style, double *value, GError **error)
{
    g_autoptr(GString) number = tidy(text, style.unit);
    const char *grouped = "^[-+]?[1-9][0-9]{0,2}([ ,.'])[0-9]{3}(\\1[0-9]{3})*((?!\\1)[,.][0-9]*)?$";
    if (g_regex_match_simple(grouped, number->str, 0, 0)) {
        const char *mark = strpbrk(number->str, " ,.'");
        const char separator[] = {*mark, '\0'};
        gboolean could_be_decimal = strchr(",.", *mark) && strlen(mark) == 4 && !style.whole;
        if (could_be_decimal && *mark != style.point)
            return refuse(
                error,
                g_strdup_printf(_("“%s” could be thousands or decimals; leave out the “%c”, or use “%c”"),
                                number->str, *mark, style.point));
        if (!could_be_decimal)
            g_string_replace(number, separator, "", 0);
    }

    g_autofree char *typed = g_utf8_make_valid(text, -1);
    /* Tidying would make 102 of 10². */
    if (g_regex_match_simple("[0-9]\\s*\\p{No}", typed, 0, 0) ||
        !g_regex_match_simple("^[-+]?([0-9]+[,.]?[0-9]*|[,.][0-9]+)([eE][-+]?[0-9]+)?$", number->str, 0, 0))
        return refuse(error, g_strdup_printf(_("“%s” is not a number"), typed));
    double parsed = g_ascii_strtod(g_strdelimit(number->str, ",", '.'), NULL);
    if (!isfinite(parsed))
        return refuse(error, g_strdup_printf(_("“%s” is too large"), typed));
    if (style.whole && parsed != floor(parsed))
        return refuse(error, g_strdup_printf(_("“%s” is not a whole number"), typed));
    *value = parsed;
    return TRUE;
}
