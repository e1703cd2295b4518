/* Numbers as people type and read them. */
#include "scene/reading.h"
#include "scene/text/numbers.h"

#include <float.h>

static const CaromNumberStyle english = {"m/s²", '.', FALSE};
static const CaromNumberStyle german = {"m/s²", ',', FALSE};
static const CaromNumberStyle count = {NULL, '.', TRUE};

static double parsed(const char *text, CaromNumberStyle style)
{
    double value = NAN;
    g_autoptr(GError) error = NULL;
    carom_number_parse(text, style, &value, &error);
    g_assert_no_error(error);
    return value;
}

static void assert_refused(const char *text, CaromNumberStyle style, const char *cause)
{
    double value = 7;
    g_autoptr(GError) error = NULL;
    g_assert_false(carom_number_parse(text, style, &value, &error));
    assert_contains(error->message, cause);
    g_assert_cmpfloat(value, ==, 7);
}

static void test_either_separator(void)
{
    static const struct {
        const char *text;
        double value;
    } cases[] = {
        {"16,5", 16.5},
        {"16.5", 16.5},
        {" 16,5\u00A0", 16.5},
        {"9,81 m/s²", 9.81},
        {"9.81m/s^2", 9.81},
        {"−2", -2},
        {"+,5", 0.5},
        {"5.", 5},
        {"1,5E-3", 0.0015},
        {"0,125", 0.125},
        {"１２", 12},
        {"1 000", 1000},
        {"1,234.5", 1234.5},
        {"1.234,5", 1234.5},
        {"1.000.000", 1e6},
        {"1'000", 1000},
        {"−6,7×10⁻⁸", -6.7e-8},
        {"2 x 10^3 m/s²", 2000},
        {"1.5×10²³ m/s²", 1.5e23},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpfloat(parsed(cases[i].text, english), ==, cases[i].value);
        g_assert_cmpfloat(parsed(cases[i].text, german), ==, cases[i].value);
    }
}

static void test_thousands_or_decimals(void)
{
    g_assert_cmpfloat(parsed("2.500", english), ==, 2.5);
    g_assert_cmpfloat(parsed("2,500", german), ==, 2.5);
    assert_refused("2,500", english, "could be thousands or decimals");
    assert_refused("2.500", german, "could be thousands or decimals");
    g_assert_cmpfloat(parsed("2,500", count), ==, 2500);
    g_assert_cmpfloat(parsed("2.500", count), ==, 2500);
}

static void test_not_numbers(void)
{
    static const char *const cases[] = {"",    " ",    "abc",   "1,2,3",  "1 2",  "nan",
                                        "inf", "0x10", "9 kg",  "1e",     "\xFF", "10²",
                                        "½",   "10⁻³", "2×103", "2×10²5", "×10²"};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i], english, "is not a number");
    assert_refused("1e999", english, "too large");
    assert_refused("2,5", count, "not a whole number");
}

static void test_exact_is_short(void)
{
    static const char *const cases[] = {"0",      "1",     "-9.81", "0.1",   "0.30000000000000004",
                                        "0.0001", "1e-05", "1200",  "1e+15", "999999999999999"};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        CaromNumberText number = carom_number_exact(g_ascii_strtod(cases[i], NULL));
        g_assert_cmpstr(number.text, ==, cases[i]);
    }
    CaromNumberText zero = carom_number_exact(-0.0);
    g_assert_cmpstr(zero.text, ==, "0");
}

static void assert_reads_back(double value)
{
    CaromNumberText number = carom_number_exact(value);
    g_assert_cmpfloat(g_ascii_strtod(number.text, NULL), ==, value);
}

/* Digits are scarcest just above a power of ten, and doubles change their spacing at each power of two. */
static void test_exact_reads_back(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < (g_test_thorough() ? 20000000 : 100000); i++)
        assert_reads_back(g_rand_double_range(rand, -1, 1) * pow(10, g_rand_int_range(rand, -8, 20)));
    for (int power = -60; power <= 60; power++) {
        for (int step = -200; step <= 200; step++) {
            assert_reads_back(pow(10, power) * (1 + step * DBL_EPSILON / 2));
            assert_reads_back(ldexp(1 + step * DBL_EPSILON / 2, power));
        }
    }
    assert_reads_back(-DBL_MAX);
    assert_reads_back(DBL_TRUE_MIN);
}

static void test_what_is_shown_can_be_typed(void)
{
    for (int power = -300; power <= 300; power++) {
        double value = (power % 2 ? -1.25 : 1.25) * pow(10, power);
        CaromNumberText number = carom_number_rounded(value, 15);
        g_assert_cmpfloat_with_epsilon(parsed(number.text, english) / value, 1, 1e-14);
    }
}

static void test_readouts(void)
{
    const struct {
        CaromNumberText number;
        const char *text;
    } cases[] = {
        {carom_number_rounded(0.1 * 0.03, 3), "0.003"},
        {carom_number_rounded(-0.0, 3), "0"},
        {carom_number_rounded(12345.6, 3), "12346"},
        {carom_number_rounded(999.7, 3), "1000"},
        {carom_number_fixed(-0.004, 2), "0.00"},
        {carom_number_fixed(-0.006, 2), "−0.01"},
        {carom_number_rounded(-6.706e-8, 3), "−6.71×10⁻⁸"},
        {carom_number_rounded(2e30, 3), "2×10³⁰"},
        {carom_number_plain(-6.706e-8, 3), "-6.71e-08"},
        {carom_number_rounded(49.05 - 1e-12, 3), "49.1"},
        {carom_number_with_unit(6.706e-8, 4, "m"), "67.06 nm"},
        {carom_number_with_unit(9.99999e-7, 4, "m"), "1 µm"},
        {carom_number_with_unit(-0.003, 3, "kg m/s"), "−0.003 kg m/s"},
        {carom_number_with_unit(2e-5, 3, "kg m/s"), "2×10⁻⁵ kg m/s"},
        {carom_number_with_unit(2.5e6, 3, "J"), "2.5 MJ"},
        {carom_number_with_unit(2.5e6, 3, "s"), "2.5×10⁶ s"},
        {carom_number_with_unit(4e-21, 3, "J"), "4×10⁻²¹ J"},
        {carom_number_with_unit(0, 3, "m"), "0 m"},
        {carom_number_with_unit(30, 3, "°"), "30°"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(cases[i].number.text, ==, cases[i].text);
    g_assert_cmpfloat(carom_number_round_down(49), ==, 20);
    g_assert_cmpfloat(carom_number_round_down(0.7), ==, 0.5);
    g_assert_cmpfloat(carom_number_round_down(1000), ==, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/numbers/either-separator", test_either_separator);
    g_test_add_func("/numbers/thousands-or-decimals", test_thousands_or_decimals);
    g_test_add_func("/numbers/not-numbers", test_not_numbers);
    g_test_add_func("/numbers/exact-is-short", test_exact_is_short);
    g_test_add_func("/numbers/exact-reads-back", test_exact_reads_back);
    g_test_add_func("/numbers/shown-can-be-typed", test_what_is_shown_can_be_typed);
    g_test_add_func("/numbers/readouts", test_readouts);
    return g_test_run();
}
