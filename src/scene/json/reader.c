#include "scene/json/reader.h"

#include "scene/text/errors.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_WARNINGS = 20, LONGEST_SUGGESTION = 32, LONGEST_PART = 240 };

static void prepend_key(GString *path, const char *key, int index)
{
    g_autofree char *step = index < 0 ? g_strdup(key) : g_strdup_printf("%s[%d]", key, index);
    if (path->len > 0)
        g_string_prepend_c(path, '.');
    g_string_prepend(path, step);
}

/* The file's own words may be of any length, and hold anything. */
static char *presentable(const char *text)
{
    GString *shown = g_string_new(NULL);
    glong length = g_utf8_strlen(text, -1);
    for (glong i = 0; i < length; i++, text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (i < LONGEST_PART / 2 || i >= length - LONGEST_PART / 2)
            g_string_append_unichar(shown, g_unichar_iscntrl(letter) ? ' ' : letter);
        else if (i == LONGEST_PART / 2)
            g_string_append(shown, "…");
    }
    return g_string_free(shown, FALSE);
}

G_GNUC_PRINTF(3, 0)
static char *describe(const Node *node, const char *key, const char *format, va_list arguments)
{
    g_autoptr(GString) path = g_string_new(key);
    for (const Node *step = node; step->parent; step = step->parent)
        prepend_key(path, step->key, step->index);
    g_autofree char *whole_cause = g_strdup_vprintf(format, arguments);
    g_autofree char *place = presentable(path->str);
    g_autofree char *cause = presentable(whole_cause);
    const char *name = node->reader->name;
    return g_strconcat(name ? name : "", name ? ": " : "", place, *place ? ": " : "", cause, NULL);
}

void node_fail(const Node *node, const char *key, const char *format, ...)
{
    if (node->reader->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = describe(node, key, format, arguments);
    va_end(arguments);
    node->reader->error = g_error_new_literal(CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID, message);
}

void node_warn(const Node *node, const char *key, const char *format, ...)
{
    GPtrArray *warnings = node->reader->warnings;
    if (warnings->len == MOST_WARNINGS)
        g_ptr_array_add(warnings, g_strdup(_("There are more warnings than these.")));
    if (warnings->len > MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(warnings, describe(node, key, format, arguments));
    va_end(arguments);
}

/* One bit, which few keys of an object share. */
static guint64 mark_of(const char *key)
{
    guint start = key[0] && key[1] ? 11U * (guchar)key[0] + 5U * (guchar)key[1] + (guchar)key[2] : 0;
    return G_GUINT64_CONSTANT(1) << start % 64;
}

static gboolean was_asked(const Node *node, const char *key)
{
    if (!(node->asked_marks & mark_of(key)))
        return FALSE;
    for (guint i = 0; i < node->asked_count; i++)
        if (node->asked[i][0] == key[0] && g_str_equal(node->asked[i], key))
            return TRUE;
    return FALSE;
}

json_t *node_get(Node *node, const char *key)
{
    for (void *entry = node->asked_count == 0 ? json_object_iter(node->value) : NULL; entry;
         entry = json_object_iter_next(node->value, entry))
        node->given_marks |= mark_of(json_object_iter_key(entry));
    if (!was_asked(node, key)) {
        node->asked_marks |= mark_of(key);
        g_assert(node->asked_count < NODE_MOST_KEYS);
        node->asked[node->asked_count++] = key;
    }
    return node->reader->error || !(node->given_marks & mark_of(key)) ? NULL
                                                                      : json_object_get(node->value, key);
}

json_t *node_get_since(Node *node, const char *key, guint version)
{
    guint asked_count = node->asked_count;
    json_t *value = node_get(node, key);
    if (value && version > node->reader->version && node->asked_count > asked_count)
        node_warn(node, key, _("this key needs version %u of the format, and is ignored"), version);
    return version > node->reader->version ? NULL : value;
}

/* Whether two edits or fewer (Levenshtein), or one for a short key, turn `typed` into `known`. */
static gboolean resembles(const char *typed, const char *known)
{
    gsize length = strlen(known);
    if (length >= LONGEST_SUGGESTION || strlen(typed) > length + 2)
        return FALSE;
    gsize costs[LONGEST_SUGGESTION];
    for (gsize k = 0; k <= length; k++)
        costs[k] = k;
    for (const char *letter = typed; *letter; letter++) {
        gsize diagonal = costs[0]++;
        for (gsize k = 1; k <= length; k++) {
            gsize replacing = diagonal + (g_ascii_tolower(*letter) == known[k - 1] ? 0 : 1);
            diagonal = costs[k];
            gsize skipping = MIN(costs[k], costs[k - 1]) + 1;
            costs[k] = MIN(replacing, skipping);
        }
    }
    return costs[length] <= (length > 4 ? 2 : 1);
}

static const char *likely_meant(const Node *node, const char *typed)
{
    for (guint i = 0; i < node->asked_count; i++)
        if (resembles(typed, node->asked[i]))
            return node->asked[i];
    return NULL;
}

void (*node_observer)(const Node *node);

void node_finish(const Node *node)
{
    if (node_observer)
        node_observer(node);
    for (void *entry = json_object_iter(node->value); entry;
         entry = json_object_iter_next(node->value, entry)) {
        const char *key = json_object_iter_key(entry);
        if (was_asked(node, key))
            continue;
        const char *meant = likely_meant(node, key);
        if (meant)
            node_warn(node, key, _("this key is not known, and is ignored; did you mean “%s”?"), meant);
        else
            node_warn(node, key, _("this key is not known, and is ignored"));
    }
}

void node_require(Node *node, const char *key)
{
    if (node_get(node, key))
        return;
    for (void *entry = json_object_iter(node->value); entry;
         entry = json_object_iter_next(node->value, entry))
        if (resembles(json_object_iter_key(entry), key))
            node_fail(node, key, _("this is missing; is “%s” a misspelling of it?"),
                      json_object_iter_key(entry));
    node_fail(node, key, _("this is missing, and must be given"));
}

static Node node_within(const Node *parent, const char *key, int index, json_t *value)
{
    Node node = {.reader = parent->reader, .parent = parent, .key = key, .index = index};
    if (json_is_object(value))
        node.value = value;
    else if (value)
        node_fail(&node, NULL, _("this must be an object in { }"));
    return node;
}

Node node_object(Node *parent, const char *key)
{
    return node_within(parent, key, -1, node_get(parent, key));
}

Node node_item(const Node *parent, const char *key, guint index)
{
    return node_within(parent, key, (int)index, json_array_get(json_object_get(parent->value, key), index));
}

guint node_list(Node *parent, const char *key, guint most)
{
    const json_t *list = node_get(parent, key);
    if (list && !json_is_array(list))
        node_fail(parent, key, _("this must be a list in [ ]"));
    else if (json_array_size(list) > most)
        node_fail(parent, key, _("this has %zu entries, and the limit is %u"), json_array_size(list), most);
    return parent->reader->error ? 0 : (guint)json_array_size(list);
}

static gboolean check_number(const Node *node, const char *key, const json_t *value, CaromRange range)
{
    if (json_is_string(value)) {
        node_fail(node, key, _("this must be a number, with no quotes or unit, and a point for decimals"));
    } else if (!json_is_number(value)) {
        node_fail(node, key, _("this must be a number"));
    } else if (!carom_range_holds(range, json_number_value(value))) {
        g_autofree char *complaint = carom_range_complain(range, json_number_value(value));
        node_fail(node, key, "%s", complaint);
    }
    return !node->reader->error;
}

double node_number(Node *node, const char *key, CaromRange range, double fallback)
{
    const json_t *value = node_get(node, key);
    return value && check_number(node, key, value, range) ? json_number_value(value) : fallback;
}

guint node_count(Node *node, const char *key, CaromRange range, guint fallback)
{
    double number = node_number(node, key, range, fallback);
    if (number != floor(number))
        node_fail(node, key, _("this must be a whole number"));
    return (guint)number;
}

CaromVec node_vector(Node *node, const char *key, CaromRange range, CaromVec fallback)
{
    const json_t *list = node_get(node, key);
    if (!list)
        return fallback;
    if (json_array_size(list) != 2)
        node_fail(node, key, _("this must be two numbers, as [x, y], with a point for decimals"));
    const json_t *x = json_array_get(list, 0);
    const json_t *y = json_array_get(list, 1);
    if (!check_number(node, key, x, range) || !check_number(node, key, y, range))
        return fallback;
    return vec(json_number_value(x), json_number_value(y));
}

gboolean node_flag(Node *node, const char *key, gboolean fallback)
{
    const json_t *value = node_get(node, key);
    if (value && !json_is_boolean(value))
        node_fail(node, key, _("this must be true or false, without quotes"));
    return value ? json_is_true(value) : fallback;
}

const char *node_text(Node *node, const char *key)
{
    const json_t *value = node_get(node, key);
    if (value && !json_is_string(value))
        node_fail(node, key, _("this must be text in quotes"));
    else if (value && g_utf8_strlen(json_string_value(value), -1) > CAROM_MOST_CHARACTERS)
        node_fail(node, key, _("this is longer than the limit of %d characters"), CAROM_MOST_CHARACTERS);
    return json_string_value(value);
}

int node_choice(Node *node, const char *key, const char *const *words, int fallback)
{
    const json_t *value = node_get(node, key);
    if (!value)
        return fallback;
    for (int i = 0; json_is_string(value) && words[i]; i++)
        if (g_ascii_strcasecmp(json_string_value(value), words[i]) == 0)
            return i;
    g_autofree char *choices = g_strjoinv("\", \"", (char **)words);
    if (json_is_string(value))
        node_fail(node, key, _("\"%s\" is not one of \"%s\""), json_string_value(value), choices);
    else
        node_fail(node, key, _("this must be one of \"%s\""), choices);
    return fallback;
}

char *node_id(Node *node, const char *key)
{
    const json_t *value = node_get(node, key);
    if (json_is_number(value) && json_number_value(value) == floor(json_number_value(value)))
        return g_strdup(carom_number_exact(json_number_value(value)).text);
    const char *text = node_text(node, key);
    if (text && !*text)
        node_fail(node, key, _("an id cannot be empty"));
    return g_strdup(text);
}

void node_read_entries(Node *parent, const char *key, guint most, ReadEntry read, gpointer data)
{
    guint count = node_list(parent, key, most);
    for (guint i = 0; i < count; i++) {
        g_autofree char *place = g_strdup_printf("%s[%u]", key, i);
        json_t *alone = json_pack("{sO}", place, json_array_get(node_get(parent, key), i));
        Node node = {parent->reader, parent->parent, parent->key, parent->index, alone};
        read(&node, place, data);
        json_decref(alone);
    }
}
