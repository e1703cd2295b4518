/* By recursive descent. A power binds tighter than a sign, so -2^2 is −4, and 2^3^2 is 2^9. */
#include "scene/text/formula.h"

#include "scene/text/errors.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define DEGREE (G_PI / 180)
enum { DEEPEST = 40 };

typedef struct {
    const char *at;
    CaromFormulaNames names;
    gpointer data;
    guint depth;
    GError *error;
} Parser;

static const struct {
    const char *name;
    double (*function)(double);
    double inner, outer; /* factors */
} functions[] = {
    {"sqrt", sqrt, 1, 1},
    {"abs", fabs, 1, 1},
    {"ln", log, 1, 1},
    {"exp", exp, 1, 1},
    {"sin", sin, DEGREE, 1},
    {"cos", cos, DEGREE, 1},
    {"tan", tan, DEGREE, 1},
    {"asin", asin, 1, 1 / DEGREE},
    {"acos", acos, 1, 1 / DEGREE},
    {"atan", atan, 1, 1 / DEGREE},
};

static gboolean takes(Parser *parser, const char *sign)
{
    while (g_ascii_isspace(*parser->at))
        parser->at++;
    gboolean is_there = !parser->error && g_str_has_prefix(parser->at, sign);
    parser->at += is_there ? strlen(sign) : 0;
    return is_there;
}

static double stumble(Parser *parser)
{
    if (parser->error)
        return NAN;
    g_autofree char *rest = g_utf8_substring(parser->at, 0, MIN(g_utf8_strlen(parser->at, -1), 20));
    g_autofree char *sentence = *rest == ','
                                    ? g_strdup(_("a formula’s numbers take a decimal point, not a comma"))
                                : *rest ? g_strdup_printf(_("the formula makes no sense from “%s” on"), rest)
                                        : g_strdup(_("the formula ends too soon"));
    carom_refuse(&parser->error, sentence);
    return NAN;
}

static double look_up(Parser *parser, const char *name, gboolean is_braced)
{
    double value = NAN;
    parser->names(name, is_braced, parser->data, &value, &parser->error);
    return value;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST.
static double sum(Parser *parser);

static double bracketed(Parser *parser)
{
    double value = sum(parser);
    return takes(parser, ")") ? value : stumble(parser);
}

static double named(Parser *parser)
{
    const char *start = parser->at;
    while (g_ascii_isalnum(*parser->at) || (*parser->at && strchr("_.[]", *parser->at)))
        parser->at++;
    g_autofree char *name = g_strndup(start, (gsize)(parser->at - start));
    for (gsize i = 0; i < G_N_ELEMENTS(functions); i++)
        if (g_str_equal(name, functions[i].name) && takes(parser, "("))
            return functions[i].outer * functions[i].function(functions[i].inner * bracketed(parser));
    return g_str_equal(name, "pi") ? G_PI : look_up(parser, name, FALSE);
}

static double atom(Parser *parser)
{
    if (takes(parser, "("))
        return bracketed(parser);
    if (takes(parser, "π"))
        return G_PI;
    if (takes(parser, "{")) {
        g_autofree char *inside = g_strndup(parser->at, strcspn(parser->at, "}"));
        parser->at += strlen(inside);
        return takes(parser, "}") ? look_up(parser, g_strstrip(inside), TRUE) : stumble(parser);
    }
    if (!parser->error && g_ascii_isalpha(*parser->at))
        return named(parser);
    char *end = NULL;
    double value = g_ascii_strtod(parser->at, &end);
    if (end == parser->at || parser->error)
        return stumble(parser);
    parser->at = end;
    return value;
}

static double signed_power(Parser *parser)
{
    if (++parser->depth > DEEPEST)
        return stumble(parser);
    double value = 0;
    if (takes(parser, "-") || takes(parser, "−")) {
        value = -signed_power(parser);
    } else {
        value = atom(parser);
        if (takes(parser, "²"))
            value *= value;
        else if (takes(parser, "^"))
            value = pow(value, signed_power(parser));
    }
    parser->depth--;
    return value;
}

static double product(Parser *parser)
{
    double value = signed_power(parser);
    for (;;) {
        if (takes(parser, "*") || takes(parser, "×") || takes(parser, "·"))
            value *= signed_power(parser);
        else if (takes(parser, "/"))
            value /= signed_power(parser);
        else
            return value;
    }
}

static double sum(Parser *parser)
{
    double value = product(parser);
    for (;;) {
        if (takes(parser, "+"))
            value += product(parser);
        else if (takes(parser, "-") || takes(parser, "−"))
            value -= product(parser);
        else
            return value;
    }
}
// NOLINTEND(misc-no-recursion)

gboolean carom_formula_evaluate(const char *text, CaromFormulaNames names, gpointer data, double *value,
                                GError **error)
{
    Parser parser = {text, names, data};
    *value = sum(&parser);
    if (*parser.at)
        stumble(&parser);
    if (parser.error)
        g_propagate_error(error, parser.error);
    return !parser.error;
}
