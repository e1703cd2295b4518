/* A popover of the scenes that come with Carom, each playing in miniature, and of the lessons by topic. */
#pragma once

#include <gtk/gtk.h>

/* Choosing one activates "win.scene" with its name. */
GtkWidget *carom_chooser_new(void);
