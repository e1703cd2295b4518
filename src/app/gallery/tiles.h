/* The gallery's buttons. */
#pragma once

#include "scene/scene.h"

#include <gtk/gtk.h>

/* "Lesson · Introductory · 15 min", or "" for a plain scene. */
char *carom_tile_badge(const CaromScene *scene);

/* Takes the scene, which is the shipped one of this name. */
GtkWidget *carom_scene_tile_new(CaromScene *scene, const char *name);

GtkWidget *carom_file_tile_new(GFile *file);
