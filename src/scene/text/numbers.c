#include "scene/text/numbers.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>
#include <stdlib.h>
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

CaromNumberText carom_number_plain(double value, int digits)
{
    CaromNumberText number;
    /* Whole numbers below a million are written out, and adding zero turns minus zero into zero. */
    if (fabs(value) >= pow(10, digits - 1) && fabs(value) < 1e6)
        g_snprintf(number.text, sizeof number.text, "%.0f", value);
    else
        g_snprintf(number.text, sizeof number.text, "%.*g", digits, value + 0.0);
    return number;
}

static void append(CaromNumberText *number, const char *text)
{
    g_strlcat(number->text, text, sizeof number->text);
}

static void append_power_of_ten(CaromNumberText *number, long power)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(digits, sizeof digits, "%ld", power);
    append(number, "10");
    for (const char *digit = digits; *digit; digit++)
        append(number, *digit == '-' ? "⁻" : raised[*digit - '0']);
}

/* From the way that printf writes a number to the way that a textbook does. */
static CaromNumberText typeset(CaromNumberText plain)
{
    gboolean is_negative = plain.text[0] == '-';
    char *exponent = strchr(plain.text, 'e');
    if (exponent)
        *exponent = '\0';
    CaromNumberText number = {""};
    append(&number, is_negative ? "−" : "");
    append(&number, plain.text + is_negative);
    if (exponent) {
        append(&number, "×");
        append_power_of_ten(&number, strtol(exponent + 1, NULL, 10));
    }
    return number;
}

/* A textbook rounds 14.715 up, and so must a value that is a trace of rounding short of it. */
static double past_a_half(double value, int digits)
{
    return digits <= 6 ? value * (1 + 1e-9) : value;
}

CaromNumberText carom_number_rounded(double value, int digits)
{
    return typeset(carom_number_plain(past_a_half(value, digits), digits));
}

CaromNumberText carom_number_fixed(double value, int decimals)
{
    CaromNumberText number;
    g_snprintf(number.text, sizeof number.text, "%.*f", decimals,
               fabs(value) < pow(10, -decimals) / 2 ? 0 : value);
    return typeset(number);
}

/* NULL where there is none, or where nobody would write one, as before "kg" or in "Ms". */
static const char *prefix_for(const char *unit, int power)
{
    static const char *const prefixes[] = {"p", "n", "µ", "m", "", "k", "M", "G"};
    static const struct {
        const char *unit;
        int greatest_power;
    } takers[] = {{"m", 3}, {"m/s", 3}, {"m/s²", 0}, {"s", 0},   {"J", 9},
                  {"W", 9}, {"N", 9},   {"N/m", 9},  {"N s", 9}, {"Hz", 9}};
    for (gsize i = 0; i < G_N_ELEMENTS(takers); i++)
        if (g_str_equal(unit, takers[i].unit) && power % 3 == 0 && power >= -12 &&
            power <= takers[i].greatest_power)
            return prefixes[power / 3 + 4];
    return NULL;
}

CaromNumberText carom_number_with_unit(double value, int digits, const char *unit)
{
    value = past_a_half(value, digits);
    /* Rounding comes first, or 999.99 nm would become 1000 nm. */
    char rounded[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(rounded, sizeof rounded, "%.*e", digits - 1, value);
    double exponent = strchr(rounded, 'e') ? (double)strtol(strchr(rounded, 'e') + 1, NULL, 10) : 0;
    int power = exponent < -3 || exponent >= 6 ? 3 * (int)floor(exponent / 3) : 0;
    const char *prefix = prefix_for(unit, power);
    CaromNumberText number = carom_number_rounded(prefix ? value / pow(10, power) : value, digits);
    append(&number, *unit && !g_str_equal(unit, "°") ? " " : "");
    append(&number, prefix ? prefix : "");
    append(&number, unit);
    return number;
}

char *carom_unit_scaled(const char *unit, int power)
{
    const char *prefix = power == 0 ? "" : prefix_for(unit, power);
    if (prefix)
        return g_strconcat(prefix, unit, NULL);
    CaromNumberText factor = {""};
    append_power_of_ten(&factor, power);
    return g_strchomp(g_strconcat(factor.text, " ", unit, NULL));
}

double carom_number_round_down(double value)
{
    double power = pow(10, floor(log10(value)));
    double leading = value / power;
    return power * (leading >= 5 ? 5 : leading >= 2 ? 2 : 1);
}

/* localeconv() would overwrite a buffer that jansson may be reading in another thread. */
char carom_number_point(void)
{
    return g_str_equal(nl_langinfo(RADIXCHAR), ",") ? ',' : '.';
}

/* "×10⁻⁸" and "x10^-8" become "e⁻⁸" and "e-8". */
static char *shorten_power_of_ten(const char *text)
{
    g_autoptr(GRegex) power =
        g_regex_new("[\\s\\p{Zs}]*[×x*·][\\s\\p{Zs}]*10(\\^|(?=[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]++(?![0-9])))", 0, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_regex_replace_literal(power, valid, -1, 0, "e", 0, NULL);
}

/* Compatibility normalisation turns thin and non-breaking spaces, wide digits and "²" into plain ones. */
static GString *tidy(const char *text, const char *unit)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    g_autofree char *plain_unit = g_utf8_normalize(unit ? unit : "", -1, G_NORMALIZE_ALL);
    GString *number = g_string_new(g_strstrip(plain));
    g_string_replace(number, "−", "-", 0);
    if (carom_number_point() == '.')
        g_string_replace(number, nl_langinfo(RADIXCHAR), ".", 0);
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
    g_autofree char *shortened = shorten_power_of_ten(text);
    g_autoptr(GString) number = tidy(shortened, style.unit);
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
    if (g_regex_match_simple("[0-9]\\s*\\p{No}", shortened, 0, 0) ||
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

char *carom_range_complain(CaromRange range, double value)
{
    return g_strdup_printf(_("%s is out of range; use a number from %s to %s"),
                           carom_number_exact(value).text, carom_number_exact(range.least).text,
                           carom_number_exact(range.most).text);
}

double carom_number_tidy(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.14g", value), NULL);
}
