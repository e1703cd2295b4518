/* docs/scene-format.md lists the keys that the reader asks for: all of them, and no others. */
#include "scene/json/reader.h"
#include "scene/loading/load.h"
#include "scene/scene.h"

static GHashTable *asked;

static GHashTable *set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* A path brings with it the objects and lists that lead to it. */
static void add_path(GHashTable *paths, const char *parent, const char *key)
{
    char *path = g_strconcat(parent, *parent ? "." : "", key, NULL);
    for (gsize i = 1; path[i]; i++)
        if (path[i] == '[' || (path[i] == '.' && path[i - 1] != ']'))
            g_hash_table_add(paths, g_strndup(path, i));
    g_hash_table_add(paths, path);
}

static void note_keys(const Node *node)
{
    g_autoptr(GString) path = g_string_new(NULL);
    for (const Node *step = node; step->parent; step = step->parent) {
        g_string_prepend(path, path->len > 0 ? "." : "");
        g_string_prepend(path, step->index < 0 ? "" : "[]");
        g_string_prepend(path, step->key);
    }
    for (guint i = 0; i < node->asked_count; i++)
        add_path(asked, path->str, node->asked[i]);
}

static char *read_page(void)
{
    char *page = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "docs", "scene-format.md", NULL),
                                      &page, NULL, NULL));
    return page;
}

static GPtrArray *find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

/* The words in backticks in a table's first column, under each path in its heading, or under `plain_heading`.
 */
static void add_table(GHashTable *paths, const char *table, const char *plain_heading, gboolean with_paths)
{
    g_autoptr(GPtrArray) cells = find_all("^\\| ([^|]*?) ?\\|", table);
    g_autoptr(GPtrArray) parents = find_all("`(.*?)`", with_paths ? cells->pdata[0] : "");
    if (g_str_equal(cells->pdata[0], plain_heading))
        g_ptr_array_add(parents, g_strdup(""));
    for (guint row = 1; row < cells->len; row++) {
        g_autoptr(GPtrArray) keys = find_all("`(.*?)`", cells->pdata[row]);
        for (guint i = 0; i < keys->len * parents->len; i++)
            add_path(paths, parents->pdata[i / keys->len], keys->pdata[i % keys->len]);
    }
}

static GHashTable *listed_in(const char *page, const char *plain_heading, gboolean with_paths)
{
    GHashTable *paths = set_new();
    g_autoptr(GPtrArray) tables = find_all("(?<=\n\n)(\\|.*?\n)(?=\n|\\z)", page);
    for (guint i = 0; i < tables->len; i++)
        add_table(paths, tables->pdata[i], plain_heading, with_paths);
    return paths;
}

static void expect_within(GHashTable *some, GHashTable *all, const char *complaint)
{
    g_autofree const char **paths = (const char **)g_hash_table_get_keys_as_array(some, NULL);
    g_assert_nonnull(paths[0]);
    for (const char **path = paths; *path; path++) {
        if (!g_hash_table_contains(all, *path)) {
            g_test_message("%s %s", *path, complaint);
            g_test_fail();
        }
    }
}

static void test_keys(void)
{
    g_autofree char *page = read_page();
    g_autoptr(GPtrArray) examples = find_all("^```json\n(.*?)^```", page);
    asked = set_new();
    node_observer = note_keys;
    for (guint i = 0; i < examples->len; i++) {
        g_autoptr(GError) error = NULL;
        const char *text = examples->pdata[i];
        g_autoptr(CaromScene) scene =
            carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(scene->warnings->len, ==, 0);
    }
    node_observer = NULL;
    g_autoptr(GHashTable) listed = listed_in(page, "Key", TRUE);
    expect_within(asked, listed, "is read, but is in no table");
    expect_within(listed, asked, "is in a table, but no example makes the reader ask for it");
    g_hash_table_unref(asked);
}

static void test_quantities(void)
{
    g_autofree char *page = read_page();
    g_autoptr(GHashTable) listed = listed_in(page, "Quantity", FALSE);
    g_autoptr(GHashTable) known = set_new();
    for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++)
        add_path(known, "", carom_quantity(id)->key);
    expect_within(known, listed, "is a quantity, but is not in the table");
    expect_within(listed, known, "is in the table, but is not a quantity");
}

static void test_defaults(void)
{
    g_autofree char *page = read_page();
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        const CaromProperty *parameter = carom_parameter(id);
        g_autofree char *pattern = g_strdup_printf("^\\| `%s` \\| ([0-9.]+) \\|", parameter->key);
        g_autoptr(GPtrArray) defaults = find_all(pattern, page);
        g_assert_cmpuint(defaults->len, ==, isnan(parameter->fallback) ? 0U : 1U);
        if (defaults->len > 0)
            g_assert_cmpfloat(g_ascii_strtod(defaults->pdata[0], NULL), ==, parameter->fallback);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/manual/keys", test_keys);
    g_test_add_func("/manual/quantities", test_quantities);
    g_test_add_func("/manual/defaults", test_defaults);
    return g_test_run();
}
