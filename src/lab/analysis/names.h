/* What things and quantities are called in graphs and tables. All are plain text, for the caller to free. */
#pragma once

#include "scene/scene.h"

/* A ball that Ball count added has no id in the scene, and goes by its serial. */
char *carom_ball_id(const CaromScene *scene, guint serial);

/* "steel", "Ball 3", "Spring 0" or "All". */
char *carom_subject_name(const CaromScene *scene, CaromSubject subject, guint which);

/* "steel: Velocity x"; and the same with its unit in brackets. */
char *carom_probe_name(const CaromScene *scene, CaromProbe probe);
char *carom_probe_heading(const CaromScene *scene, CaromProbe probe);

char *carom_heading(const char *name, const char *unit);
