#include "scene/syntax.h"

#include "scene/scene.h"

#include <glib/gi18n.h>
#include <string.h>

/* A scene with every list full and every key given has about 601,000 objects and under 4.8 million values. */
enum { MOST_OBJECTS = 650000, MOST_VALUES = 5000000 };

/* A parsed value takes up to 80 times its text, so a file far past the limits is stopped before that. */
static gboolean holds_too_much(const char *text, gsize length)
{
    gsize objects = 0;
    gsize values = 0;
    gboolean quoted = FALSE;
    for (gsize i = 0; i < length; i++) {
        if (text[i] == '"') {
            quoted = !quoted;
        } else if (quoted) {
            i += text[i] == '\\';
        } else {
            objects += text[i] == '{';
            values += text[i] == ',' || text[i] == '[' || text[i] == '{';
        }
    }
    return objects > MOST_OBJECTS || values > MOST_VALUES;
}

/* The parser says what it expected; these say what a person is likely to have done. */
static const char *likely_slip(const char *text, gsize length, const json_error_t *problem)
{
    /* Each pattern is tried on the text up to the end of the word at which the parser stopped. */
    static const char *const slips[][2] = {
        {"[0-9],[0-9]+([eE][-+]?[0-9]+)?$", N_("write decimals with a point, as 9.81")},
        {",\\s*[]}]$", N_("remove the comma before the closing bracket")},
        {"('|\\xE2\\x80[\\x98-\\x9E])$", N_("use straight double quotes, as in \"text\"")},
        {"\\xE2\\x88\\x92$", N_("write a minus sign as -")},
        {"\\xC2\\xA0$", N_("replace the non-breaking space with an ordinary one")},
        {"[/#]$", N_("a scene file cannot have comments")},
        {"[-\\s:,[]\\.$", N_("put a 0 before the decimal point")},
    };
    enum { LOOK_BACK = 200 };
    gsize end = MIN((gsize)problem->position, length);
    gsize start = end > LOOK_BACK ? end - LOOK_BACK : 0;
    g_autofree char *before = g_strndup(text + start, end - start);
    for (gsize i = 0; json_error_code(problem) == json_error_invalid_syntax && i < G_N_ELEMENTS(slips); i++)
        if (g_regex_match_simple(slips[i][0], before, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
            return _(slips[i][1]);
    return NULL;
}

static void explain(const Node *root, const char *text, gsize length, const json_error_t *problem)
{
    g_autofree char *cause = g_utf8_make_valid(problem->text, -1);
    const char *slip = likely_slip(text, length, problem);
    /* UTF-16 with no byte order mark passes for UTF-8 with zero bytes in it. */
    if (json_error_code(problem) == json_error_invalid_utf8 || memchr(text, '\0', length))
        node_fail(root, NULL, _("line %d: this is not UTF-8 text; save the file as UTF-8"), problem->line);
    else
        node_fail(root, NULL, _("line %d, column %d: this is not valid JSON: %s"), problem->line,
                  problem->column, slip ? slip : cause);
}

json_t *syntax_parse(const Node *root, const char *text, gsize length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (length > CAROM_MOST_BYTES)
        node_fail(root, NULL, _("the file is larger than the limit of %d MiB"), CAROM_MOST_BYTES >> 20);
    else if (length == 0)
        node_fail(root, NULL, _("the file is empty"));
    else if (holds_too_much(text, length))
        node_fail(root, NULL,
                  _("the file holds more than the limits of %d balls, %d anchors, %d springs and %d walls"),
                  CAROM_MOST_BALLS, CAROM_MOST_ANCHORS, CAROM_MOST_SPRINGS, CAROM_MOST_WALLS);
    if (root->reader->error)
        return NULL;

    gsize mark = strlen(byte_order_mark);
    if (length >= mark && memcmp(text, byte_order_mark, mark) == 0) {
        text += mark;
        length -= mark;
    }
    json_error_t problem;
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &problem);
    if (!json)
        explain(root, text, length, &problem);
    else if (!json_is_object(json))
        node_fail(root, NULL, _("a scene must be an object in { }"));
    return json;
}
