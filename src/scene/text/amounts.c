/*
 * Units are typed in many ways: "m/s²", "m/s^2", "m s-2", "ms⁻²". Some can be read in two, as "ms" can, so
 * every reading is tried, and the first of the right kind is taken.
 */
#include "scene/text/amounts.h"

#include "scene/text/errors.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum { MASS, LENGTH, TIME, ANGLE, DIMENSIONS };
enum { LONGEST_UNIT = 18, LONGEST_AMOUNT = 100 }; /* bytes; the number of readings grows fast */

typedef struct {
    double size;
    int powers[DIMENSIONS];
} Unit;

/* Longer symbols come before those that they start with. */
static const struct {
    const char *symbol;
    Unit unit;
    gboolean takes_prefix;
} symbols[] = {
    {"degrees", {1, {0, 0, 0, 1}}},
    {"deg", {1, {0, 0, 0, 1}}},
    {"°", {1, {0, 0, 0, 1}}},
    {"o", {1, {0, 0, 0, 1}}},
    {"rad", {180 / G_PI, {0, 0, 0, 1}}},
    {"min", {60, {0, 0, 1}}},
    {"sec", {1, {0, 0, 1}}},
    {"Hz", {1, {0, 0, -1}}, TRUE},
    {"Pa", {1, {1, -1, -2}}, TRUE},
    {"h", {3600, {0, 0, 1}}},
    {"g", {1e-3, {1}}, TRUE},
    {"m", {1, {0, 1}}, TRUE},
    {"s", {1, {0, 0, 1}}, TRUE},
    {"N", {1, {1, 1, -2}}, TRUE},
    {"J", {1, {1, 2, -2}}, TRUE},
    {"W", {1, {1, 2, -3}}, TRUE},
    {"%", {0.01, {0}}},
};

static const struct {
    const char *symbol;
    double size;
} prefixes[] = {{"k", 1e3},  {"c", 1e-2}, {"m", 1e-3}, {"μ", 1e-6},
                {"u", 1e-6}, {"M", 1e6},  {"d", 0.1},  {"", 1}};

typedef struct {
    const Unit *wanted; /* the kind, or NULL for any */
    gboolean ignores_case;
    Unit found;
} Search;

static gboolean same_kind(const Unit *a, const Unit *b)
{
    return memcmp(a->powers, b->powers, sizeof a->powers) == 0;
}

static const char *after(const Search *search, const char *text, const char *symbol)
{
    gsize length = strlen(symbol);
    gboolean is_there = search->ignores_case ? g_ascii_strncasecmp(text, symbol, length) == 0
                                             : g_str_has_prefix(text, symbol);
    return is_there ? text + length : NULL;
}

static const char *read_power(const char *text, int *power)
{
    const char *digit = text + (*text == '^');
    gboolean is_negative = *digit == '-';
    digit += is_negative;
    *power = g_ascii_isdigit(*digit) ? (is_negative ? -1 : 1) * g_ascii_digit_value(*digit) : 1;
    return g_ascii_isdigit(*digit) ? digit + 1 : text;
}

/* All that follows a stroke divides, so "m/s/s" and "N/kg m" need no brackets. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than LONGEST_UNIT.
static gboolean read_symbols(Search *search, const char *text, Unit so_far, int sign)
{
    for (; *text && strchr(" *./()", *text); text++)
        sign = *text == '/' ? -1 : sign;
    search->found = so_far;
    if (!*text)
        return !search->wanted || same_kind(search->wanted, &so_far);
    for (gsize p = 0; p < G_N_ELEMENTS(prefixes); p++) {
        const char *stem = after(search, text, prefixes[p].symbol);
        for (gsize s = 0; stem && s < G_N_ELEMENTS(symbols); s++) {
            const char *rest = after(search, stem, symbols[s].symbol);
            if (!rest || (stem > text && !symbols[s].takes_prefix))
                continue;
            int power = 1;
            rest = read_power(rest, &power);
            Unit unit = {so_far.size * pow(prefixes[p].size * symbols[s].unit.size, sign * power)};
            for (int i = 0; i < DIMENSIONS; i++)
                unit.powers[i] = so_far.powers[i] + sign * power * symbols[s].unit.powers[i];
            if (read_symbols(search, rest, unit, sign))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean read_unit(const char *text, const Unit *wanted, Unit *unit)
{
    /* This makes superscripts into digits, and the ordinal sign that stands in for a degree into an o. */
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    g_autoptr(GString) plain = g_string_new(normal);
    g_string_replace(plain, "−", "-", 0);
    g_string_replace(plain, "·", " ", 0);
    g_string_replace(plain, "⋅", " ", 0);
    const char *start = g_str_has_prefix(plain->str, "1/") ? plain->str + 1 : plain->str;
    for (int attempt = 0; attempt < 2 && plain->len <= LONGEST_UNIT; attempt++) {
        Search search = {wanted, attempt > 0};
        if (read_symbols(&search, start, (Unit){1}, 1)) {
            *unit = search.found;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean carom_unit_size(const char *unit, double *size)
{
    Unit known = {1};
    gboolean is_known = read_unit(unit, NULL, &known);
    *size = known.size;
    return is_known;
}

static gboolean refuse_unit(const char *typed, const char *unit, GError **error)
{
    Unit other;
    g_autofree char *sentence =
        !read_unit(typed, NULL, &other) ? g_strdup_printf(_("“%s” is not a unit that Carom knows"), typed)
        : *unit ? g_strdup_printf(_("“%s” is the wrong kind of unit; this is measured in units such as %s"),
                                  typed, unit)
                : g_strdup_printf(_("“%s” is the wrong kind of unit; this is a pure number"), typed);
    return carom_refuse(error, sentence);
}

gboolean carom_amount_parse(const char *text, const char *unit, char point, double *value, GError **error)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("^\\s*([-−+]?(?:[\\d.,']|\\s(?=\\d{3}))*\\d[.,]?(?:[eE][-−+]?\\d+|\\s*[×x*·]\\s*"
                    "10(?:\\^[-−+]?\\d+|⁻?[⁰¹²³⁴-⁹]+))?)\\s*(.*?)\\s*$",
                    0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (strlen(text) > LONGEST_AMOUNT || !g_regex_match(pattern, text, 0, &match))
        return carom_refuse(error, _("Type a number, with its unit if you like"));
    g_autofree char *number = g_match_info_fetch(match, 1);
    g_autofree char *typed = g_match_info_fetch(match, 2);
    if (!carom_number_parse(number, (CaromNumberStyle){NULL, point}, value, error))
        return FALSE;
    if (!*typed)
        return TRUE;
    Unit wanted = {1};
    Unit given;
    if (!read_unit(unit, NULL, &wanted) || !read_unit(typed, &wanted, &given))
        return refuse_unit(typed, unit, error);
    *value = carom_number_tidy(*value * given.size / wanted.size);
    return TRUE;
}
