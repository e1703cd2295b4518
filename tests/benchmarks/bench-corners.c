/*
 * Times the founding scenes, filled with balls, at the far ends of their sliders, against Chipmunk's gas of
 * 10,000. Arguments: a pattern for the corners' names, such as "soft-balls g=0 *", and the number of balls.
 */
#include "chipmunk.h"
#include "race.h"
#include "workloads.h"

#include "scene/loading/load.h"
#include "scene/population.h"

enum { SECONDS = 5, USUAL_COUNT = 1000 };

/* A corner that costs this many times the yardstick is not played to its end. */
#define PATIENCE 3.0

typedef struct {
    const char *pattern;
    guint count;
    Chipmunk *yardstick;
    guint tried, within;
    double worst;
} Survey;

static double yardstick_frame(const Survey *survey)
{
    enum { FRAMES = 4 };
    double start = cpu_time();
    for (int i = 0; survey->yardstick && i < FRAMES; i++)
        chipmunk_step(survey->yardstick);
    return survey->yardstick ? (cpu_time() - start) / FRAMES : 1.0 / FRAME_RATE;
}

static void try_corner(Survey *survey, const char *name, const CaromModel *model)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double cpu = 0;
    double yardstick = 0;
    double error = 0;
    for (guint second = 0; second < SECONDS; second++) {
        yardstick += FRAME_RATE * yardstick_frame(survey);
        double allowed = PATIENCE * SECONDS * yardstick / (second + 1);
        for (guint frame = 1; frame <= FRAME_RATE && cpu < allowed; frame++) {
            double start = cpu_time();
            carom_world_advance(world, second + (double)frame / FRAME_RATE,
                                g_get_monotonic_time() + (gint64)(4 * allowed * G_USEC_PER_SEC));
            CaromTotals totals = carom_world_totals(world);
            cpu += cpu_time() - start;
            error = greater(error, fabs(totals.error) / (fabs(totals.total) + fabs(totals.work)));
        }
    }
    double played = carom_world_time(world);
    double cost = cpu / played / (yardstick / SECONDS);
    g_print("%-52s %7.2f ms a frame, %6.2f of Chipmunk's gas, error %.0e", name,
            1000 * cpu / played / FRAME_RATE, cost, error);
    g_print(played < SECONDS ? "; stopped at %.2g s\n" : "\n", played);
    survey->tried++;
    survey->within += cost <= 1;
    survey->worst = greater(survey->worst, cost);
}

static void try_scene(Survey *survey, const char *name)
{
    static const double gravities[] = {0, 9.81, 24.79};
    static const double elasticities[] = {0, 0.5, 1};
    static const double drags[] = {0, 0.1, 10};
    static const double stiffnesses[] = {100, 10000};
    g_autofree char *path = g_strdup_printf("%s/data/scenes/%s.carom", g_getenv("G_TEST_SRCDIR"), name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(CaromScene) scene = carom_scene_load(file, (CaromReadOptions){0}, NULL);
    g_assert_nonnull(scene);
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    carom_scene_populate(scene, model, survey->count);
    g_assert_cmpuint(model->balls->len, ==, survey->count);

    CaromSettings *settings = &model->settings;
    gboolean is_soft = settings->contact == CAROM_CONTACT_SOFT;
    for (guint corner = 0; corner < (is_soft ? 108 : 54); corner++) {
        settings->drag = drags[corner % 3];
        settings->friction = corner / 3 % 2;
        settings->elasticity = elasticities[corner / 6 % 3];
        settings->gravity = gravities[corner / 18 % 3];
        settings->contact_stiffness = stiffnesses[corner / 54];
        g_autoptr(GString) label = g_string_new(name);
        g_string_append_printf(label, " g=%g e=%g mu=%g b=%g", settings->gravity, settings->elasticity,
                               settings->friction, settings->drag);
        if (is_soft)
            g_string_append_printf(label, " k=%g", settings->contact_stiffness);
        if (g_pattern_match_simple(survey->pattern, label->str))
            try_corner(survey, label->str, model);
    }
}

int main(int argc, char **argv)
{
    static const char *const scenes[] = {"soft-balls", "two-balls", "bouncing-ball", "back-and-forth",
                                         "wrap-around"};
    g_autoptr(CaromModel) gas = gas_workload(10000, 0.2, 1);
    Survey survey = {argc > 1 ? argv[1] : "*",
                     argc > 2 ? (guint)g_ascii_strtoull(argv[2], NULL, 10) : USUAL_COUNT, chipmunk_new(gas)};
    yardstick_frame(&survey);
    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++)
        try_scene(&survey, scenes[i]);
    g_print("%u of %u corners cost no more than %s; the worst costs %.2f times that\n", survey.within,
            survey.tried, survey.yardstick ? "Chipmunk's gas" : "real time", survey.worst);
    if (survey.yardstick)
        chipmunk_finish(survey.yardstick, gas);
    return 0;
}
