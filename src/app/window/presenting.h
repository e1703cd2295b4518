/* The window on the whole screen, large enough to read from the back of a room and to touch. */
#pragma once

#include "app/lesson/progress.h"

typedef struct CaromPresenter CaromPresenter;

/* Makes the window follow the session's "presenting", and gives it the action "stop-presenting". */
CaromPresenter *carom_presenter_new(GtkWindow *window, CaromSession *session);
void carom_presenter_free(CaromPresenter *self);

/* They are "forward" and "back", for a clicker. */
void carom_clicker_add_actions(CaromProgress *progress);
