/* What things and quantities are called in graphs and tables. All are plain text, for the caller to free. */
#pragma once

#include "lab/history/sources.h"
#include "lab/run/until.h"
#include "scene/scene.h"

/* A thing's name; or "All", since what is measured of the whole scene is all its balls together. */
char *carom_subject_name(const CaromScene *scene, CaromKindId subject, guint which);

/* Its name without a noun, for where there is little room: "steel", "A" or "3". */
char *carom_subject_tag(const CaromScene *scene, CaromKindId subject, guint which);

/* The same two for a body, by carom_body_serial(). A bar's number alone could be taken for a ball's. */
char *carom_body_name(const CaromScene *scene, guint serial);
char *carom_body_tag(const CaromScene *scene, guint serial);

/* The motion of the whole scene is that of its centre of mass. */
gboolean carom_probe_is_of_centre(CaromProbe probe);

/* "steel: Velocity x" or "Total momentum x"; and the same with its unit in brackets. */
char *carom_probe_name(const CaromScene *scene, CaromProbe probe);
char *carom_probe_heading(const CaromScene *scene, CaromProbe probe);

/* Makes "kg m/s" into "kg·m/s", as on the stage, where that unit ends `text`. */
char *carom_unit_dotted(const char *text, const char *unit);

/* "name (unit)", with the unit dotted. */
char *carom_heading(const char *name, const char *unit);

/* "A: Height = 0 m" or "Next impact"; NULL for no moment. */
char *carom_until_name(const CaromScene *scene, const CaromUntil *until);

/* As the command line has it, in every language: "balls[0].speed" or "thermal"; and the way back. */
char *carom_probe_key(CaromProbe probe);
gboolean carom_probe_find(const char *key, CaromProbe *probe);

/* Its id, or else its place, as "strings[0]". */
char *carom_thing_key(const CaromScene *scene, CaromThing thing);

/* Whether it is the box, or a wall with no id. */
gboolean carom_thing_is_plain_wall(const CaromScene *scene, CaromThing thing);
