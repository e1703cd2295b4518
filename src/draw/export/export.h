/* Pictures as files. */
#pragma once

#include "draw/picture.h"

/* For each side of a picture. */
enum { CAROM_LEAST_PIXELS = 16, CAROM_MOST_PIXELS = 16384 };

gboolean carom_export_knows_format(const char *name);

/* The scale at which a picture of this many pixels has the proportions of a window. */
double carom_export_scale(int width, int height);

/* `scale` is the number of the picture's pixels to one of the screen's. */
GBytes *carom_export_png(const CaromRun *run, const CaromLook *look, int width, int height, double scale,
                         GError **error);

/* A file that is there already survives a failure. */
gboolean carom_export_save(GBytes *picture, GFile *file, GError **error);
