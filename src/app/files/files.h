/* Which scene a window has open, and where it is kept. */
#pragma once

#include "app/notebook/sweeper.h"

typedef struct CaromFiles CaromFiles;

/*
 * Gives the window its title, and the actions that switch and save scenes. The target of "scene" is a shipped
 * scene's name, that of "open-recent" a URI, and that of "new-scene" "side" or "above".
 */
CaromFiles *carom_files_new(GtkWindow *window, CaromSession *session, CaromSweeper *sweeper);

/* A copy of unsaved work is still there only if the window went without asking, and is then left to be found.
 */
void carom_files_free(CaromFiles *self);

/* A new reference to the folder that the open scene is kept in, or NULL. */
GFile *carom_files_folder(const CaromFiles *self);

/* Opens the first of one or more files, and says so if that leaves some out. It asks first if anything is
 * unsaved. A file that cannot be used is reported, and the open scene carries on. */
void carom_files_open(CaromFiles *self, GFile *const *files, guint count);
