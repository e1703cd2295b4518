/* Two scenes that move alike, and differ only in what their lesson hides, must look alike whatever is
 * switched on. */
#include "draw/export/figure.h"
#include "lab/analysis/impacts.h"
#include "support/scenes.h"

static GBytes *all_that_shows(double mass)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'elasticity': 0.5, 'friction': 0.25, 'lesson': {'hidden_masses': ['x']},"
                 "'balls': [{'id': 'x', 'position': [1, 1], 'velocity': [1, 0], 'mass': %g}]",
                 mass);
    CaromDisplay display = *carom_run_display(run);
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        display.shows[id] = TRUE;
    display.plot_count = 3;
    display.plots[0].kind = CAROM_PLOT_ENERGY;
    display.plots[1] = (CaromPlot){CAROM_PLOT_SPEEDS, .across = {CAROM_TIME}};
    display.plots[2] = (CaromPlot){CAROM_PLOT_CURVES,
                                   FALSE,
                                   {CAROM_NET_FORCE, CAROM_OF_BALL, 0},
                                   2,
                                   {{CAROM_MOMENTUM_Y, CAROM_OF_BALL, 0}, {CAROM_SPEED, CAROM_OF_BALL, 0}}};
    carom_run_set_display(run, &display);
    carom_run_seek_impact(run, TRUE);
    g_assert_true(carom_run_catch_up(run, CAROM_NO_DEADLINE));

    g_autoptr(CaromSheet) sheet = carom_sheet_new();
    carom_impact_add_holdings(sheet, carom_run_scene(run), carom_run_chosen_impact(run));
    carom_impact_add_outcome(sheet, carom_run_scene(run), carom_run_chosen_impact(run));
    for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++)
        for (CaromSubject subject = CAROM_OF_WHOLE; subject <= CAROM_OF_BALL; subject++)
            if (carom_quantity_applies(id, subject))
                carom_sheet_add_fact(sheet, "", NULL, carom_run_measure(run, (CaromProbe){id, subject, 0}));
    g_autofree char *text = carom_sheet_to_text(sheet, carom_dialect_for_files());
    GString *shown = g_string_new(text);

    CaromFigure figure = {CAROM_PARTS_BOTH, FALSE, TRUE, 800, 600};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, figure.width, figure.height);
    cairo_t *cr = cairo_create(surface);
    carom_figure_draw(cr, run, &(CaromLook){.still = TRUE}, &figure);
    cairo_surface_flush(surface);
    g_string_append_len(shown, (const char *)cairo_image_surface_get_data(surface),
                        (gssize)cairo_image_surface_get_stride(surface) * figure.height);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return g_string_free_to_bytes(shown);
}

/* A power of two leaves every rounding as it was. */
static void test_hidden_mass_does_not_show(void)
{
    g_autoptr(GBytes) light = all_that_shows(0.5);
    g_autoptr(GBytes) heavy = all_that_shows(8);
    g_assert_true(g_bytes_equal(light, heavy));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/secrets/hidden-mass-does-not-show", test_hidden_mass_does_not_show);
    return g_test_run();
}
