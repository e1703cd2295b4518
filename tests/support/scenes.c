#include "support/scenes.h"

#include "scene/edit/sliders.h"
#include "scene/loading/load.h"

#include <string.h>

G_GNUC_PRINTF(1, 0)
static char *whole_text(const char *format, va_list arguments)
{
    g_autofree char *inside = g_strdup_vprintf(format, arguments);
    const char *version = g_str_has_prefix(inside, VERSION_2) ? "" : *inside ? "'carom': 1, " : "'carom': 1";
    return g_strdelimit(g_strdup_printf("{%s%s}", version, inside), "'", '"');
}

static CaromScene *checked(CaromScene *scene, const GError *error)
{
    g_assert_no_error(error);
    if (scene->warnings->len > 0)
        g_error("%s", (char *)g_ptr_array_index(scene->warnings, 0));
    return scene;
}

G_GNUC_PRINTF(1, 0)
static CaromScene *parse(const char *format, va_list arguments)
{
    g_autofree char *text = whole_text(format, arguments);
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_parse(text, strlen(text), "test", (CaromReadOptions){NULL}, &error);
    return checked(scene, error);
}

char *scene_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = whole_text(format, arguments);
    va_end(arguments);
    return text;
}

CaromScene *scene_from(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    CaromScene *scene = parse(format, arguments);
    va_end(arguments);
    return scene;
}

CaromWorld *world_from(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(CaromScene) scene = parse(format, arguments);
    va_end(arguments);
    return carom_world_new(scene->model);
}

CaromRun *run_from(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    CaromScene *scene = parse(format, arguments);
    va_end(arguments);
    return carom_run_new(scene);
}

CaromScene *shipped_scene(const char *name)
{
    g_autofree char *base = g_strconcat(name, ".carom", NULL);
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "data", "scenes", base, NULL));
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_load(file, (CaromReadOptions){NULL}, &error);
    return checked(scene, error);
}

void set_parameter(CaromRun *run, CaromParameterId id, double value)
{
    CaromSliders sliders = carom_run_sliders(run);
    carom_parameter_set(id, &sliders.settings, value);
    g_assert_true(carom_run_set_sliders(run, &sliders, NULL));
}

guint set_ball_count(CaromRun *run, guint count)
{
    CaromSliders sliders = carom_run_sliders(run);
    sliders.ball_count = count;
    g_assert_true(carom_run_set_sliders(run, &sliders, NULL));
    return carom_run_sliders(run).ball_count;
}

gboolean set_edge(CaromRun *run, CaromAxis axis, CaromEdge edge)
{
    CaromSliders sliders = carom_run_sliders(run);
    sliders.settings.edges[axis] = edge;
    return carom_run_set_sliders(run, &sliders, NULL);
}

gboolean set_contact(CaromRun *run, CaromContact contact)
{
    CaromSliders sliders = carom_run_sliders(run);
    sliders.settings.contact = contact;
    return carom_run_set_sliders(run, &sliders, NULL);
}

void set_on_rails(CaromRun *run, gboolean on_rails)
{
    CaromSliders sliders = carom_run_sliders(run);
    sliders.on_rails = on_rails;
    g_assert_true(carom_run_set_sliders(run, &sliders, NULL));
}

void restart_with(CaromRun *run, CaromSetting setting, double value)
{
    CaromSliders sliders = carom_run_sliders(run);
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_set(carom_run_scene(run), &sliders, setting, value, &error);
    g_assert_no_error(error);
    carom_run_start(run, scene, &sliders, carom_run_arrangement(run));
}
