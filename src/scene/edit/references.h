/*
 * Keeps links, graphs, the notebook and a lesson's steps pointing at the same things while lists change. Each
 * of these must come before the edit's other changes to the lists.
 */
#pragma once

#include "scene/edit/edit.h"

/* With what is tied to them, and whatever measures them. */
void edit_remove(CaromEdit *edit, CaromThing first, guint count);

void edit_make_way_for_ball(CaromEdit *edit);
void edit_rename(CaromEdit *edit, const char *id);
