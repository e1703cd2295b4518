#include "scene/saving/tidy.h"

#include "scene/json/syntax.h"
#include "scene/saving/seal.h"
#include "scene/text/numbers.h"

#include <math.h>
#include <string.h>

enum {
    WIDTH = 120, /* bytes */
    INDENT = 2,
    DEEPEST = 8, /* levels with lines of their own; indenting has no bound otherwise */
};

static void write_number(GString *text, double value)
{
    CaromNumberText number = carom_number_exact(value);
    /* That has 17 digits where 15 are too few, but 16 often do. */
    CaromNumberText shorter = {""};
    if (strlen(number.text) > 17)
        g_ascii_formatd(shorter.text, sizeof shorter.text, "%.16g", value);
    if (value == 0 && signbit(value))
        g_string_append_c(text, '-');
    g_string_append(text, *shorter.text && g_ascii_strtod(shorter.text, NULL) == value ? shorter.text
                                                                                       : number.text);
}

static void write_scalar(GString *text, const json_t *value)
{
    if (json_is_number(value)) {
        write_number(text, json_number_value(value));
        return;
    }
    g_autofree char *written = syntax_write(value);
    g_string_append(text, written);
}

static void write_key(GString *text, const char *key)
{
    json_t *name = json_string(key);
    write_scalar(text, name);
    json_decref(name);
    g_string_append(text, ": ");
}

static void start_line(GString *text, int depth)
{
    g_string_append_printf(text, "\n%*s", INDENT * depth, "");
}

/* Goes through an object's members or a list's items alike. */
typedef struct {
    json_t *parent;
    gsize count;
    void *member;
} Walk;

/* Writes the next one's key if it has one, and returns its value. */
static json_t *walk_on(Walk *walk, GString *text)
{
    if (json_is_array(walk->parent))
        return json_array_get(walk->parent, walk->count++);
    walk->member =
        walk->count++ ? json_object_iter_next(walk->parent, walk->member) : json_object_iter(walk->parent);
    write_key(text, json_object_iter_key(walk->member));
    return json_object_iter_value(walk->member);
}

static gsize size_of(const json_t *value)
{
    return json_array_size(value) + json_object_size(value);
}

/* Gives up, and returns FALSE, once the text is longer than `limit`. */
// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth.
static gboolean write_flat(GString *text, json_t *value, gsize limit)
{
    if (size_of(value) == 0) {
        write_scalar(text, value);
        return text->len <= limit;
    }
    g_string_append_c(text, json_is_array(value) ? '[' : '{');
    for (Walk walk = {value}; walk.count < size_of(value);) {
        g_string_append(text, walk.count > 0 ? ", " : "");
        if (!write_flat(text, walk_on(&walk, text), limit))
            return FALSE;
    }
    g_string_append_c(text, json_is_array(value) ? ']' : '}');
    return text->len <= limit;
}

/* `line` is where the present line starts in the text. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST.
static void write_value(GString *text, json_t *value, int depth, gsize line)
{
    gsize start = text->len;
    gboolean lists_things = depth <= 2 && json_is_object(json_array_get(value, 0));
    gsize limit = depth >= DEEPEST || size_of(value) == 0 ? G_MAXSIZE : line + WIDTH - strlen(",");
    if (depth > 0 && !lists_things && write_flat(text, value, limit))
        return;
    g_string_truncate(text, start);
    g_string_append_c(text, json_is_array(value) ? '[' : '{');
    for (Walk walk = {value}; walk.count < size_of(value);) {
        g_string_append(text, walk.count > 0 ? "," : "");
        gsize next_line = text->len + 1;
        start_line(text, depth + 1);
        write_value(text, walk_on(&walk, text), depth + 1, next_line);
    }
    start_line(text, depth);
    g_string_append_c(text, json_is_array(value) ? ']' : '}');
}

char *carom_draft_write(json_t *draft)
{
    GString *text = g_string_new(NULL);
    g_autoptr(json_t) file = carom_draft_seal(draft);
    write_value(text, file, 0, 0);
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
