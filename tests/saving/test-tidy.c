#include "scene/draft/draft.h"
#include "scene/saving/tidy.h"

static json_t *parse(const char *text)
{
    json_t *json = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    g_assert_nonnull(json);
    return json;
}

static void assert_unchanged(const char *quoted)
{
    g_autofree char *text = g_strdelimit(g_strdup(quoted), "'", '"');
    g_autoptr(json_t) json = parse(text);
    g_autofree char *written = carom_draft_write(json);
    g_assert_cmpstr(written, ==, text);
}

static void test_layout(void)
{
    assert_unchanged("{\n"
                     "  'carom': 1,\n"
                     "  'title': 'Größe \\'1\\'\\n<b>',\n"
                     "  'zebra': {'b': null, 'a': [true, [], {}]},\n"
                     "  'balls': [\n"
                     "    {'position': [1, 2.5], 'id': 'a'},\n"
                     "    {'position': [0.1, -3]}\n"
                     "  ],\n"
                     "  'walls': []\n"
                     "}\n");
}

static void test_long_line(void)
{
    g_autofree char *words = g_strnfill(130, 'w');
    g_autofree char *text = g_strdup_printf(
        "{\n  'balls': [\n    {\n      'id': '%s',\n      'position': [1, 2]\n    }\n  ]\n}\n", words);
    assert_unchanged(text);
}

/* A third needs 16 digits, and 0.1 + 0.2 needs 17. */
static void test_digits(void)
{
    assert_unchanged(
        "{\n  'n': [9.81, 0.3333333333333333, 0.30000000000000004, 1e-09, 1e+18, 4294967295, -0]\n}\n");
}

static void test_any_number(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(json_t) numbers = json_array();
    for (int i = 0; i < 20000; i++) {
        double digits = g_rand_double_range(rand, -1, 1);
        json_array_append_new(numbers, json_real(ldexp(digits, i % 2 ? i % 80 - 25 : i % 2000 - 1000)));
    }
    g_autofree char *text = carom_draft_write(numbers);
    g_autoptr(json_t) again = parse(text);
    g_assert_true(json_equal(numbers, again));
}

static void test_deep_nesting(void)
{
    const gsize depth = 1000;
    g_autofree char *opening = g_strnfill(depth, '[');
    g_autofree char *closing = g_strnfill(depth, ']');
    g_autofree char *text = g_strconcat("{\"deep\": ", opening, closing, "}", NULL);
    g_autoptr(json_t) json = parse(text);
    g_autofree char *written = carom_draft_write(json);
    g_autoptr(json_t) again = parse(written);
    g_assert_true(json_equal(json, again));
    g_assert_cmpuint(strlen(written), <, 3 * depth);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tidy/layout", test_layout);
    g_test_add_func("/tidy/long-line", test_long_line);
    g_test_add_func("/tidy/digits", test_digits);
    g_test_add_func("/tidy/any-number", test_any_number);
    g_test_add_func("/tidy/deep-nesting", test_deep_nesting);
    return g_test_run();
}
