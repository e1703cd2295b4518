/* Runs programs as a user would, in a scratch folder and with no display. */
#pragma once

#include "support/scenes.h"

typedef struct {
    char *out, *err;
    int status;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* In place of g_test_run(). */
int command_tests_run(void);

/* The program under test, as a word of a shell command. */
#define CLI "\"$CAROM_CLI\""

Outcome shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same for a command that must succeed. Returns what it printed. */
char *shell_output(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Writes scene.carom, given its inside as scene_text() takes it. */
void write_scene(const char *inside);
