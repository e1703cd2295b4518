/* In every shipped scene and lesson step, each word of a figure is whole, clear of the rest, and large
 * enough. */
#include "draw/export/export.h"
#include "draw/stage/free-body.h"
#include "export/words.h"
#include "scene/draft/layers.h"
#include "scene/read/parse.h"
#include "support/scenes.h"

#define POINTS_IN_16_CM (160 / 25.4 * 72)
#define LEAST_POINTS 9.0

static void complain(const char *where, const char *word, const char *fault, const char *other)
{
    g_test_message("%s: “%s” %s%s", where, word, fault, other);
    g_test_fail();
}

static void check_figure(const CaromRun *run, const CaromFigure *figure, const char *where)
{
    g_autoptr(GArray) words = words_of(run, figure);
    g_assert_cmpuint(words->len, >, 0);
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        double points = word->size * POINTS_IN_16_CM / figure->width;
        if (points < LEAST_POINTS)
            complain(where, word->text, "is too small", "");
        if (word->is_cut)
            complain(where, word->text, "is cut off", "");
        for (guint k = 0; k < i; k++) {
            const Word *other = &g_array_index(words, Word, k);
            CaromRect shared = carom_rect_shared(word->ink, other->ink);
            if (lesser(shared.width, shared.height) > 0)
                complain(where, word->text, "covers ", other->text);
        }
    }
}

static void check_figures(CaromRun *run, const char *stage, gboolean has_impact)
{
    const CaromFormat *png = carom_format(CAROM_FORMAT_PNG);
    CaromParts parts = carom_figure_parts_on_show(run);
    const CaromFigure figures[] = {
        {parts, FALSE, FALSE, png->width, png->height},
        {CAROM_PARTS_BOTH, TRUE, TRUE, png->width, png->height},
        {CAROM_PARTS_GRAPHS, FALSE, FALSE, png->width},
        {parts, FALSE, TRUE, png->width, .close_up = TRUE},
        {CAROM_PARTS_STAGE, TRUE, FALSE, png->width, .kind = CAROM_FIGURE_STROBE, .close_up = TRUE},
        {CAROM_PARTS_STAGE, TRUE, TRUE, png->width, .kind = CAROM_FIGURE_IMPACT, .table = TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(figures) - (has_impact ? 0 : 1); i++) {
        g_autofree char *where = g_strdup_printf("%s at %g s, figure %zu", stage, carom_run_time(run), i);
        check_figure(run, &figures[i], where);
    }
}

/* With the forces and their parts on the stage too. */
static void check_free_bodies(CaromRun *run, const char *stage)
{
    const CaromDisplay own = *carom_run_display(run);
    CaromDisplay display = own;
    display.shows[CAROM_SHOW_FORCES] = display.shows[CAROM_SHOW_FREE_BODY] =
        display.shows[CAROM_SHOW_COMPONENTS] = TRUE;
    carom_run_set_display(run, &display);
    g_autofree char *where = g_strdup_printf("%s at %g s, free body", stage, carom_run_time(run));
    check_figure(run, &(CaromFigure){CAROM_PARTS_STAGE, .width = 1600, .close_up = TRUE}, where);
    if (!why_no_free_body(run))
        check_figure(run,
                     &(CaromFigure){CAROM_PARTS_STAGE, TRUE, .width = 1600, .kind = CAROM_FIGURE_FREE_BODY},
                     where);
    carom_run_set_display(run, &own);
}

static void test_scene(gconstpointer name)
{
    g_autoptr(CaromScene) scene = shipped_scene(name);
    for (guint step = 0; step <= (scene->lesson ? scene->lesson->step_count : 0); step++) {
        g_autofree char *stage = g_strdup_printf("step %u", step);
        g_autoptr(CaromRun) run = carom_run_new(carom_scene_at_step(scene, step));
        check_figures(run, stage, FALSE);
        check_free_bodies(run, stage);
        gboolean has_impact = carom_run_advance_to_impact(run, 1.5, CAROM_NO_DEADLINE);
        if (has_impact)
            check_figures(run, stage, TRUE);
        carom_run_advance(run, 1.5, CAROM_NO_DEADLINE);
        check_figures(run, stage, FALSE);
        check_free_bodies(run, stage);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_autofree char *scenes = g_test_build_filename(G_TEST_DIST, "data", "scenes", NULL);
    g_autoptr(GDir) folder = g_dir_open(scenes, 0, NULL);
    for (const char *file = g_dir_read_name(folder); file; file = g_dir_read_name(folder)) {
        if (!g_str_has_suffix(file, ".carom"))
            continue;
        char *name = g_strndup(file, strlen(file) - strlen(".carom"));
        g_autofree char *path = g_strconcat("/lettering/", name, NULL);
        g_test_add_data_func_full(path, name, test_scene, g_free);
    }
    return g_test_run();
}
