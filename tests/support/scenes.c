#include "support/scenes.h"

#include <string.h>

G_GNUC_PRINTF(1, 0)
static char *whole_text(const char *format, va_list arguments)
{
    g_autofree char *inside = g_strdup_vprintf(format, arguments);
    return g_strdelimit(g_strdup_printf("{'carom': 1%s%s}", *inside ? ", " : "", inside), "'", '"');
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
