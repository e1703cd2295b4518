#pragma once

#include "scene/edit/edit.h"

/* edit.c */
extern const char *const edit_list_keys[CAROM_THING_KINDS];
json_t *edit_object(const json_t *draft, CaromThing thing);
char *edit_id(const json_t *draft, CaromThing thing); /* NULL for an anchor without one */
char *edit_id_text(const json_t *id);
char *edit_fresh_id(const json_t *draft, CaromThingKind kind);
void edit_append(CaromEdit *edit, CaromThingKind kind, json_t *object); /* takes it, as the edit's thing */
void edit_refuse(CaromEdit *edit, const char *sentence);
CaromVec edit_vector(const json_t *object, const char *key);
void edit_set_vector(json_t *object, const char *key, CaromVec value);
void edit_set_colour(json_t *ball, guint32 colour);

/* moving.c */
void edit_set_wall(CaromEdit *edit, CaromWall wall);
void edit_set_radius(CaromEdit *edit, double radius);

/* references.c. Each must come before the edit's other changes to the lists. */
void edit_remove(CaromEdit *edit, CaromThing first, guint count);
void edit_make_way_for_ball(CaromEdit *edit);
void edit_rename(CaromEdit *edit, const char *id);

/* snap.c */
double snap_tidy(double value);
CaromVec snap_tidy_vector(CaromVec value);
CaromVec snap_to_grid(CaromVec place, double grid);
CaromVec snap_point(const CaromEdit *edit, CaromVec place, CaromSnap snap);

/* Both leave out the crowd, and the ball of the same serial. The first is FALSE if there is no room. */
gboolean snap_ball(const CaromEdit *edit, CaromBall *ball, CaromSnap snap);
gboolean snap_is_touching(const CaromEdit *edit, const CaromBall *ball);

/* Moves the ball to the nearest free place a whole number of diameters away, if there is one. */
gboolean snap_beside(const CaromEdit *edit, CaromBall *ball);
