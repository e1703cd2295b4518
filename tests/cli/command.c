#include "cli/command.h"

#include <sys/wait.h>
#include <unistd.h>

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
}

int command_tests_run(void)
{
    g_autofree char *folder = g_dir_make_tmp("carom-test-XXXXXX", NULL);
    g_assert_nonnull(folder);
    g_assert_no_errno(chdir(folder));
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    int status = g_test_run();
    g_autofree char *quoted = g_shell_quote(folder);
    g_free(shell_output("rm -r %s", quoted));
    return status;
}

G_GNUC_PRINTF(1, 0)
static Outcome run_shell(const char *format, va_list arguments)
{
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    char *words[] = {"/bin/sh", "-c", command, NULL};
    Outcome outcome = {NULL};
    int status = 0;
    g_autoptr(GError) error = NULL;
    g_spawn_sync(NULL, words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &outcome.out, &outcome.err, &status, &error);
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
    g_autofree char *text = scene_text("%s", inside);
    g_assert_true(g_file_set_contents("scene.carom", text, -1, NULL));
}
