/* Lessons in the window. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/*
 * Puts the step's instructions at the top of `stage_column`, where they stay in view beside any tool, and
 * gives the window the actions "lesson-next" and "lesson-previous". Its other actions must be there already.
 */
void carom_lesson_attach(GtkWindow *window, CaromSession *session, GtkBox *stage_column);

GtkWidget *carom_lesson_page_new(CaromSession *session);
