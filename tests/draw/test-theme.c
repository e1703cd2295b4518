/* Contrast, as WCAG 2 defines it: 3:1 for graphics and 4.5:1 for text. */
#include "draw/paint/theme.h"

#include "physics/maths/vec.h"

static double luminance(guint32 colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double level = (colour >> (8 * i) & 0xff) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(guint32 first, guint32 second)
{
    double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return greater(ratio, 1 / ratio);
}

static void test_contrast(gconstpointer data)
{
    const CaromTheme *theme = data;
    for (int id = 0; id < CAROM_ENERGIES; id++) {
        g_assert_cmpfloat(contrast(theme->energies[id], theme->card), >=, 3);
        g_assert_cmpfloat(contrast(theme->energies[id], theme->table), >=, 3);
    }
    const guint32 parts[] = {theme->wall, theme->spring, theme->band, theme->handle, theme->velocity};
    for (int i = 0; i < CAROM_MOST_CURVES; i++)
        g_assert_cmpfloat(contrast(theme->curves[i], theme->card), >=, 3);
    /* These letter their arrows and readings too. */
    const guint32 inks[] = {theme->velocity, theme->momentum, theme->acceleration, theme->force,
                            theme->instrument};
    for (gsize i = 0; i < G_N_ELEMENTS(inks); i++)
        g_assert_cmpfloat(contrast(inks[i], theme->table), >=, 4.5);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_assert_cmpfloat(contrast(parts[i], theme->table), >=, 3);
    /* Speed can be read without hue. */
    for (int i = 0; i < 2; i++)
        g_assert_cmpfloat(luminance(theme->speeds[i + 1]) + 0.05, >,
                          1.5 * (luminance(theme->speeds[i]) + 0.05));
    const guint32 grounds[] = {theme->backdrop, theme->table, theme->card};
    for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++) {
        g_assert_cmpfloat(contrast(theme->ink, grounds[i]), >=, 4.5);
        g_assert_cmpfloat(contrast(theme->faint_ink, grounds[i]), >=, 4.5);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/theme/contrast/light", carom_theme_light(), test_contrast);
    g_test_add_data_func("/theme/contrast/dark", carom_theme_dark(), test_contrast);
    g_test_add_data_func("/theme/contrast/stark-light", carom_theme_stark_light(), test_contrast);
    g_test_add_data_func("/theme/contrast/stark-dark", carom_theme_stark_dark(), test_contrast);
    g_test_add_data_func("/theme/contrast/paper", carom_theme_paper(), test_contrast);
    g_test_add_data_func("/theme/contrast/grey", carom_theme_grey(), test_contrast);
    return g_test_run();
}
