/* The window in which a folder of hand-ins is marked. */
#pragma once

#include "scene/scene.h"

#include <gtk/gtk.h>

/* It keeps a copy of the lesson, and goes when `parent` does. */
void carom_marking_window_show(GtkWindow *parent, const CaromScene *lesson, GFile *folder);
