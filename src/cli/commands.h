/* Each takes the command line from its own name on. */
#pragma once

#include <glib.h>

gboolean command_run(GStrv *words, GError **error);
gboolean command_render(GStrv *words, GError **error);
gboolean command_sweep(GStrv *words, GError **error);
gboolean command_mark(GStrv *words, GError **error);
