/*
 * Damages a hand-in at random. It must be refused with a readable message, or be one that can be judged and
 * shown. CAROM_FUZZ_INPUTS sets how many are tried and CAROM_FUZZ_FIRST the first one's seed; --verbose shows
 * them.
 */
#include "desk.h"

#include "draw/export/report.h"
#include "lab/notebook/scatter.h"
#include "lab/notebook/table.h"

enum { QUICK_INPUTS = 3000, THOROUGH_INPUTS = 300000, INPUTS_TO_A_REPORT = 50 };

static char *good_file(void)
{
    static const char text[] =
        "{'carom_hand_in': 1, 'lesson': {'id': 'drop', 'title': 'Drop'}, 'time': '2030-01-31T14:05:00Z',"
        "'work': {'name': 'Zoë', 'prediction': '1', 'conclusion': '2', 'decimals': 'comma', 'answers': ["
        "{'id': 'time', 'text': '1,0 s'}, {'id': 'mass', 'text': '2e3 g'}, {'id': 'heavier', 'text': '2'},"
        "{'id': 'why', 'text': 'So.'}]}, 'notebook': {'columns': [{'setting': 'position[1]', 'ball': 'A'},"
        "{'reading': 'stopwatch', 'cycles': 2, 'uncertainty': 0.1}, {'quantity': 'speed', 'ball': 'A'},"
        "{'reading': 'formula', 'formula': 'A / B', 'unit': 'm/s'}], 'rows': [[1, 0.45, 4, null], [1, 0.5, "
        "4, null],"
        "[2, 0.64, 6, null], [3, 0.8, 8, null]], 'uncertainties': [[0.01, null, 1, null]], 'set_aside': [1],"
        "'plot': {'x': 0, 'y': 1, 'y_as': 'squared', 'line': 'fit', 'bounds': true}}}";
    return g_strdelimit(g_strdup(text), "'", '"');
}

/* Mostly one value for another, since little else gets past the JSON parser. */
static void damage(GString *text, GRand *dice)
{
    static const char *const values[] = {"null",
                                         "true",
                                         "0",
                                         "-1",
                                         "2",
                                         "7",
                                         "1e60",
                                         "-1e60",
                                         "1e-300",
                                         "1e308",
                                         "0.5",
                                         "[]",
                                         "{}",
                                         "[[]]",
                                         "\"\"",
                                         "\" \"",
                                         "\"A\"",
                                         "\"log\"",
                                         "\"join\"",
                                         "\"inverse\"",
                                         "\"%s%n\"",
                                         "\"<b>&\"",
                                         "\"\\u001b\\n\\u202e\"",
                                         "\"1e999\"",
                                         "\"9999-12-31T23:59:59-12:00\"",
                                         "\"0001-01-01T00:00:00+14:00\"",
                                         "\"mass\"",
                                         "\"typed\""};
    gsize at = (gsize)g_rand_int_range(dice, 0, (gint32)text->len + 1);
    int way = g_rand_int_range(dice, 0, 12);
    const char *start = strpbrk(text->str + at, ":[");
    while (start && strspn(start + 1, " [{") > strspn(start + 1, " "))
        start = strpbrk(start + 1, ":[");
    if (way == 0) {
        g_string_insert_c(text, (gssize)at, (char)g_rand_int_range(dice, 0, 256));
    } else if (way == 1) {
        gsize count = (gsize)g_rand_int_range(dice, 1, 40);
        g_string_erase(text, (gssize)at, (gssize)MIN(text->len - at, count));
    } else if (start) {
        gssize place = start + 1 - text->str;
        g_string_erase(text, place, (gssize)strcspn(start + 1, ",]}"));
        g_string_insert(text, place, values[g_rand_int_range(dice, 0, G_N_ELEMENTS(values))]);
    }
}

static void use(const CaromHandIn *read, const CaromScene *lesson, gboolean with_report)
{
    g_autoptr(CaromScene) scene = carom_hand_in_open(read, lesson);
    g_assert_cmpstr(scene->work.name, ==, read->scene->work.name);
    g_autoptr(CaromSheet) table = carom_notebook_table(scene);
    g_autoptr(CaromScatter) scatter = carom_scatter_new(scene, NULL, 0);
    g_assert_cmpuint(carom_sheet_rows(table), >=, scene->notebook->trials->len);
    g_assert_cmpuint(scatter->points->len, <=, scene->notebook->trials->len);
    g_autofree char *name = carom_hand_in_file_name(scene);
    g_assert_null(strpbrk(name, "/\\.\n"));
    g_autoptr(GBytes) report = with_report ? carom_report_write(read, lesson, NULL) : NULL;
    g_assert_true(!with_report || report);
}

static guint32 setting(const char *name, guint32 usual)
{
    return g_getenv(name) ? (guint32)g_ascii_strtoull(g_getenv(name), NULL, 10) : usual;
}

static void test_damaged(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", FALSE, NULL);
    g_autofree char *good = good_file();
    guint32 first = setting("CAROM_FUZZ_FIRST", 0);
    guint32 inputs = setting("CAROM_FUZZ_INPUTS", g_test_thorough() ? THOROUGH_INPUTS : QUICK_INPUTS);
    guint32 accepted = 0;
    for (guint32 seed = first; seed < first + inputs; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autoptr(GString) text = g_string_new(good);
        for (int times = g_rand_int_range(dice, 1, 4); times > 0; times--)
            damage(text, dice);
        if (g_test_verbose())
            g_printerr("%u: %s\n", seed, text->str);
        g_autoptr(GError) error = NULL;
        g_autofree char *exact = g_memdup2(text->str, text->len);
        g_autoptr(CaromHandIn) read = carom_hand_in_read(exact, text->len, &error);
        g_assert_true(read ? !error : *error->message && g_utf8_validate(error->message, -1, NULL));
        if (read)
            use(read, lesson, accepted++ % INPUTS_TO_A_REPORT == 0);
    }
    g_test_message("%u of %u inputs gave a hand-in", accepted, inputs);
    g_assert_cmpuint(accepted, >=, inputs / 20);
}

static void test_cut_anywhere(void)
{
    g_autofree char *good = good_file();
    for (gsize length = 0; length < strlen(good); length++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(carom_hand_in_read(good, length, &error));
        g_assert_error(error, CAROM_HAND_IN_ERROR,
                       (length > 0 ? CAROM_HAND_IN_CUT_SHORT : CAROM_HAND_IN_EMPTY));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fuzz/damaged-hand-ins", test_damaged);
    g_test_add_func("/fuzz/cut-anywhere", test_cut_anywhere);
    return g_test_run();
}
