/* Runs programs as a user would, in a scratch folder that each test has to itself. */
#pragma once

#include "support/scenes.h"

typedef struct {
    char *out, *err;
    int status;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* In place of g_test_init(). */
void command_tests_init(int *argc, char ***argv);

/* The program under test, as a word of a shell command. */
#define CLI "\"$CAROM_CLI\""

Outcome shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same for a command that must succeed. Returns what it printed. */
char *shell_output(const char *format, ...) G_GNUC_PRINTF(1, 2);

char *scratch_path(const char *name);

/* Writes scene.carom, given its inside as scene_text() takes it. */
void write_scene(const char *inside);
