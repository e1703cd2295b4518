/* The part of a scene file that says how the scene is shown. */
#pragma once

#include "scene/reader.h"
#include "scene/scene.h"

/* The scene's balls and springs must have been read. */
void display_read(Node *root, CaromScene *scene);

/* The rule for files and for the window alike. Returns NULL, or why the curve does not fit the graph. */
const char *carom_plot_add_curve(CaromPlot *plot, CaromProbe curve);
