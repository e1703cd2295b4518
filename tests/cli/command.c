#include "cli/command.h"

#include <sys/wait.h>

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
}

void command_tests_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
}

char *scratch_path(const char *name)
{
    g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
    return g_build_filename(g_get_home_dir(), name, NULL);
}

G_GNUC_PRINTF(1, 0)
static Outcome run_shell(const char *format, va_list arguments)
{
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    g_autofree char *folder = scratch_path(".");
    /* GLib points these at /dev/null, which leaves a child with no fonts and nowhere to write. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "HOME", folder, TRUE);
    static const char *const hidden[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_CONFIG_DIRS",
                                         "XDG_DATA_HOME",  "XDG_DATA_DIRS",   "XDG_RUNTIME_DIR"};
    for (gsize i = 0; i < G_N_ELEMENTS(hidden); i++)
        environment = g_environ_unsetenv(environment, hidden[i]);

    char *words[] = {"/bin/sh", "-c", command, NULL};
    Outcome outcome = {NULL};
    int status = 0;
    g_autoptr(GError) error = NULL;
    g_spawn_sync(folder, words, environment, G_SPAWN_DEFAULT, NULL, NULL, &outcome.out, &outcome.err, &status,
                 &error);
    g_assert_no_error(error);
    g_assert_true(WIFEXITED(status));
    /* A sanitizer's exit status is the same as that of a refused scene. */
    if (g_regex_match_simple("Sanitizer|runtime error", outcome.err, 0, 0))
        g_error("%s: %s", command, outcome.err);
    outcome.status = WEXITSTATUS(status);
    return outcome;
}

Outcome shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Outcome outcome = run_shell(format, arguments);
    va_end(arguments);
    return outcome;
}

char *shell_output(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_auto(Outcome) outcome = run_shell(format, arguments);
    va_end(arguments);
    if (outcome.status != 0)
        g_error("%s: exit status %d\n%s%s", format, outcome.status, outcome.out, outcome.err);
    return g_steal_pointer(&outcome.out);
}

void write_scene(const char *inside)
{
    g_autofree char *path = scratch_path("scene.carom");
    g_autofree char *text = scene_text("%s", inside);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}
