#include "lab/notebook/units.h"

#include <glib.h>
#include <math.h>
#include <string.h>

typedef struct {
    const char *symbol; /* interned */
    double power;
} Factor;

static void multiply(GArray *factors, const char *symbol, double power)
{
    Factor factor = {g_intern_string(symbol), power};
    for (guint i = 0; i < factors->len; i++) {
        if (g_array_index(factors, Factor, i).symbol == factor.symbol) {
            g_array_index(factors, Factor, i).power += power;
            return;
        }
    }
    g_array_append_val(factors, factor);
}

/* Reads "kg m/s²", "N/(m s)", "m s^-1" or "m s⁻¹". All that follows a stroke divides. */
static void gather(GArray *factors, const char *unit, double power)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("([^-\\s/()*·^⁻⁰¹²³⁴-⁹0-9]+)\\^?([-⁻]?)([⁰¹²³⁴-⁹0-9]{0,2})", 0, 0, NULL);
    const char *stroke = strchr(unit, '/');
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, unit, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *symbol = g_match_info_fetch(match, 1);
        g_autofree char *minus = g_match_info_fetch(match, 2);
        g_autofree char *raised = g_match_info_fetch(match, 3);
        g_autofree char *digits = g_utf8_normalize(raised, -1, G_NORMALIZE_NFKC);
        int start = 0;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        gboolean divides = (stroke && unit + start > stroke) != (*minus != '\0');
        multiply(factors, symbol, (divides ? -power : power) * (*digits ? g_ascii_strtod(digits, NULL) : 1));
    }
}

/* Writes the factors whose powers have this sign, and returns how many there are. */
static guint write_side(GString *text, const GArray *factors, double sign)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    guint count = 0;
    for (guint i = 0; i < factors->len; i++) {
        Factor factor = g_array_index(factors, Factor, i);
        double power = sign * factor.power;
        if (power <= 0)
            continue;
        gboolean is_root = power != floor(power);
        g_string_append_printf(text, "%s%s%s", count++ > 0 ? " " : "", is_root ? "√" : "", factor.symbol);
        int whole = (int)(is_root ? 2 * power : power);
        g_autofree char *digits = g_strdup_printf("%d", whole);
        for (const char *digit = digits; whole > 1 && *digit; digit++)
            g_string_append(text, raised[*digit - '0']);
    }
    return count;
}

char *carom_unit_product(const char *first, double first_power, const char *second, double second_power)
{
    g_autoptr(GArray) factors = g_array_new(FALSE, FALSE, sizeof(Factor));
    gather(factors, first, first_power);
    gather(factors, second, second_power);
    GString *text = g_string_new(NULL);
    g_autoptr(GString) divisor = g_string_new(NULL);
    guint above = write_side(text, factors, 1);
    guint below = write_side(divisor, factors, -1);
    if (below > 0)
        g_string_append_printf(text, below > 1 ? "%s/(%s)" : "%s/%s", above > 0 ? "" : "1", divisor->str);
    return g_string_free(text, FALSE);
}
