/* Two scenes that move alike, and differ only in what their lesson hides, must look alike whatever is
 * switched on. */
#include "draw/export/figure.h"
#include "lab/analysis/impacts.h"
#include "lab/analysis/tables.h"
#include "lab/run/sliders.h"
#include "support/scenes.h"

static void show_everything(CaromRun *run)
{
    CaromDisplay display = *carom_run_display(run);
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        display.shows[id] = TRUE;
    display.plot_count = 3;
    display.plots[0].kind = CAROM_PLOT_ENERGY;
    display.plots[1] = (CaromPlot){CAROM_PLOT_SPEEDS, .across = {CAROM_TIME}};
    display.plots[2] =
        (CaromPlot){CAROM_PLOT_CURVES,
                    FALSE,
                    {CAROM_NET_FORCE, CAROM_KIND_BALL, 0},
                    2,
                    {{CAROM_MOMENTUM_Y, CAROM_KIND_BALL, 0}, {CAROM_SPEED, CAROM_KIND_BALL, 0}}};
    carom_run_set_display(run, &display);
}

static void add_cards(CaromSheet *sheet, const CaromRun *run)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        for (guint i = 0; i < carom_run_scene(run)->listed[kind]; i++) {
            g_autoptr(GArray) settings = carom_run_thing_sliders(run, (CaromThing){kind, i});
            for (guint k = 0; k < settings->len; k++)
                carom_sheet_add_fact(sheet, "", NULL,
                                     carom_run_slider(run, g_array_index(settings, CaromSetting, k)).value);
        }
    }
}

/* Takes the run. */
static GBytes *all_that_shows(CaromRun *taken, gboolean at_impact)
{
    g_autoptr(CaromRun) run = taken;
    g_autoptr(CaromSheet) sheet = carom_sheet_new();
    show_everything(run);
    if (at_impact)
        carom_run_seek_impact(run, TRUE);
    g_assert_true(carom_run_catch_up(run, CAROM_NO_DEADLINE));
    if (at_impact) {
        carom_impact_add_holdings(sheet, carom_run_scene(run), carom_run_chosen_impact(run));
        carom_impact_add_outcome(sheet, run);
        carom_sheet_take_text(sheet, carom_impact_title(carom_run_scene(run), carom_run_chosen_impact(run)));
    }
    add_cards(sheet, run);
    for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++)
        for (CaromKindId subject = CAROM_KIND_SCENE; subject <= CAROM_KIND_BALL; subject++)
            if (carom_kind_measure(subject, id))
                carom_sheet_add_fact(sheet, "", NULL, carom_run_measure(run, (CaromProbe){id, subject, 0}));
    g_autofree char *text = carom_sheet_to_text(sheet, carom_dialect_for_files());
    GString *shown = g_string_new(text);

    CaromFigure figure = {CAROM_PARTS_BOTH, FALSE, TRUE, 800, 600};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, figure.width, figure.height);
    cairo_t *cr = cairo_create(surface);
    carom_figure_draw(cr, run, &(CaromLook){.still = TRUE, .quiz.answers = TRUE}, &figure);
    cairo_surface_flush(surface);
    g_string_append_len(shown, (const char *)cairo_image_surface_get_data(surface),
                        (gssize)cairo_image_surface_get_stride(surface) * figure.height);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return g_string_free_to_bytes(shown);
}

static gboolean look_alike(CaromRun *one, CaromRun *other, gboolean at_impact)
{
    g_autoptr(GBytes) first = all_that_shows(one, at_impact);
    g_autoptr(GBytes) second = all_that_shows(other, at_impact);
    return g_bytes_equal(first, second);
}

static CaromRun *with_mass(double mass)
{
    return run_from("'gravity': 10, 'elasticity': 0.5, 'friction': 0.25, 'lesson': {'hidden_masses': ['x']},"
                    "'balls': [{'id': 'x', 'position': [1, 1], 'velocity': [1, 0], 'mass': %g}]",
                    mass);
}

/* A power of two leaves every rounding as it was. */
static void test_hidden_mass_does_not_show(void)
{
    g_assert_true(look_alike(with_mass(0.5), with_mass(8), TRUE));
}

#define UNKNOWN_VELOCITY                                                                                     \
    "'lesson': {'unknowns': [{'ball': 'x', 'setting': 'velocity[0]', 'min': 100, 'max': 300}]}"
#define REAL "'instruments': {'real': true}"

/* Whatever its speed, the ball is in the same place at the start and at its first impact. */
static CaromRun *with_speed(double speed, const char *more)
{
    return run_from(VERSION_2 "%s, 'balls': [{'id': 'x', 'position': [1, 1], 'velocity': [%g, 0]}, {'id': "
                              "'y', 'position': [2, 2]}]",
                    more, speed);
}

/* A time of flight is a fair measurement, so this one has none. */
static CaromRun *at_the_wall(double speed, const char *more)
{
    return run_from(VERSION_2
                    "%s, 'balls': [{'id': 'x', 'position': [3.75, 1], 'radius': 0.25, 'velocity': [%g, 0]}]",
                    more, speed);
}

static void test_unknown_velocity_does_not_show(void)
{
    g_assert_true(look_alike(with_speed(128, UNKNOWN_VELOCITY), with_speed(256, UNKNOWN_VELOCITY), FALSE));
    g_assert_true(look_alike(at_the_wall(128, UNKNOWN_VELOCITY), at_the_wall(256, UNKNOWN_VELOCITY), TRUE));
    g_assert_false(look_alike(at_the_wall(128, "'drag': 0"), at_the_wall(256, "'drag': 0"), TRUE));
    g_autoptr(CaromRun) run = with_speed(128, UNKNOWN_VELOCITY);
    g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_POSITION_Y, CAROM_KIND_BALL, 1}), ==, 2);
    g_assert_true(isnan(carom_run_measure(run, (CaromProbe){CAROM_MOMENTUM_X, CAROM_KIND_BALL, 1})));
    g_assert_true(carom_table_is_hidden(carom_run_scene(run), CAROM_TABLE_BALLS));
    g_assert_true(carom_table_is_hidden(carom_run_scene(run), CAROM_TABLE_TOTALS));
}

static void test_real_instruments_leave_nothing_exact(void)
{
    for (int at_impact = FALSE; at_impact <= TRUE; at_impact++)
        g_assert_true(look_alike(with_speed(128, REAL), with_speed(256, REAL), at_impact));
    g_autoptr(CaromRun) run = with_speed(128, REAL);
    for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++)
        g_assert_true(isnan(carom_run_measure(run, (CaromProbe){id, CAROM_KIND_BALL, 0})));
    g_assert_cmpuint(carom_run_display(run)->plot_count, ==, 0);
    for (CaromTable table = CAROM_TABLE_BALLS; table <= CAROM_TABLE_READINGS; table++)
        g_assert_true(!carom_table_is_hidden(carom_run_scene(run), table) == (table == CAROM_TABLE_GATES));
}

static void test_chosen_settings_stay(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 REAL
        ", 'balls': [{'id': 'bob', 'position': [2, 1]}], 'anchors': [{'id': 'top', 'position': [2, 2]}],"
        "'rods': [{'from': 'top', 'to': 'bob'}], 'controls': {'sliders': [{'setting': 'length', 'rod': 0}]}");
    g_autoptr(GArray) card = carom_run_thing_sliders(run, (CaromThing){CAROM_KIND_ROD, 0});
    g_assert_cmpuint(card->len, ==, 1);
    g_assert_cmpfloat(carom_run_slider(run, g_array_index(card, CaromSetting, 0)).value, ==, 1);
}

static void test_unknown_gravity_hides_acceleration(void)
{
    g_autoptr(CaromRun) run =
        with_speed(0, "'lesson': {'unknowns': [{'setting': 'gravity', 'min': 1, 'max': 9}]}");
    show_everything(run);
    g_assert_false(carom_run_display(run)->shows[CAROM_SHOW_ACCELERATION]);
    g_assert_true(isnan(carom_run_measure(run, (CaromProbe){CAROM_ACCELERATION_Y, CAROM_KIND_BALL, 0})));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/secrets/hidden-mass-does-not-show", test_hidden_mass_does_not_show);
    g_test_add_func("/secrets/unknown-velocity-does-not-show", test_unknown_velocity_does_not_show);
    g_test_add_func("/secrets/real-instruments-leave-nothing-exact",
                    test_real_instruments_leave_nothing_exact);
    g_test_add_func("/secrets/chosen-settings-stay", test_chosen_settings_stay);
    g_test_add_func("/secrets/unknown-gravity-hides-acceleration", test_unknown_gravity_hides_acceleration);
    return g_test_run();
}
