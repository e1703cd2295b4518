/* What the editor does to a thing of any kind. */
#pragma once

#include "scene/edit/edit.h"

/* The new thing becomes the edit's. An end of a link that is on nothing that will do gets an anchor. */
void carom_edit_add(CaromEdit *edit, const CaromTool *tool, CaromStroke stroke);

/* Where that anchor would be. */
CaromVec carom_edit_hook_place(const CaromEdit *edit, const CaromTool *tool, const CaromStroke *stroke,
                               guint end);

/* Lays the edit's string over a thing, or takes it off. */
void carom_edit_toggle_bend(CaromEdit *edit, CaromThing bend);

/* A new reference by which a link names a thing, which gets an id if it has none. */
json_t *edit_reference(const CaromEdit *edit, CaromThing thing);

void carom_edit_duplicate(CaromEdit *edit);

/* With what is tied to it, and whatever measures them. */
void carom_edit_delete(CaromEdit *edit);

/* Takes the point that carom_thing_position() gives as near to `place` as there is room for. */
void carom_edit_move(CaromEdit *edit, CaromVec place, CaromSnap snap);

/* Shift and an arrow key. `way` is in steps of the grid. */
void carom_edit_steer(CaromEdit *edit, const CaromSight *sight, CaromVec way, CaromSnap snap);
