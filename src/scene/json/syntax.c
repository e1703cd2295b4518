#include "scene/json/syntax.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

/* Room for the most balls, anchors, springs and walls: 601,000 objects and under 4.8 million values. */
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

static void explain(const Node *root, const json_error_t *problem)
{
    /* The parser's words may end in half a character. */
    g_autofree char *cause = g_utf8_make_valid(problem->text, -1);
    if (json_error_code(problem) == json_error_invalid_utf8)
        node_fail(root, NULL, _("line %d: this is not UTF-8 text; save the file as UTF-8"), problem->line);
    else
        node_fail(root, NULL, _("line %d, column %d: this is not valid JSON: %s"), problem->line,
                  problem->column, cause);
}

/*
 * jansson takes the locale's decimal mark for one byte, and aborts where it has two. Returns the thread's
 * locale, to go back to.
 */
static locale_t enter_c_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t usual)
{
    freelocale(uselocale(usual));
}

static json_t *parse(const Node *root, const char *text, gsize length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (length > CAROM_MOST_BYTES)
        node_fail(root, NULL, _("the file is larger than the limit of %d MiB"), CAROM_MOST_BYTES >> 20);
    else if (length == 0)
        node_fail(root, NULL, _("the file is empty"));
    else if (holds_too_much(text, length))
        node_fail(root, NULL, _("the file holds more than the limits of %d objects and %d values"),
                  MOST_OBJECTS, MOST_VALUES);
    if (root->reader->error)
        return NULL;

    /* Windows editors write one, and jansson refuses it. */
    gsize mark = strlen(byte_order_mark);
    if (length >= mark && memcmp(text, byte_order_mark, mark) == 0) {
        text += mark;
        length -= mark;
    }
    json_error_t problem;
    locale_t usual = enter_c_locale();
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &problem);
    leave_c_locale(usual);
    if (!json)
        explain(root, &problem);
    else if (!json_is_object(json))
        node_fail(root, NULL, _("a scene must be an object in { }"));
    return json;
}

json_t *carom_draft_parse(const char *text, gsize length, const char *name, GError **error)
{
    Reader reader = {.name = name};
    json_t *json = parse(&(Node){.reader = &reader}, text, length);
    if (!reader.error)
        return json;
    json_decref(json);
    g_propagate_error(error, reader.error);
    return NULL;
}

char *syntax_write(const json_t *json)
{
    locale_t usual = enter_c_locale();
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    leave_c_locale(usual);
    return text;
}
