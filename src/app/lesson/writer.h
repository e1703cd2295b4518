/* The Lesson page as a teacher writes it. */
#pragma once

#include "app/lesson/progress.h"
#include "scene/lesson/writing.h"

GtkWidget *carom_lesson_writer_new(CaromProgress *progress);

/* The locks and hidden values. */
GtkWidget *carom_secrets_form_new(CaromProgress *progress);

/* Makes the change as an edit that can be undone, or says why not. Returns whether it was made. */
gboolean carom_lesson_edit(CaromProgress *progress, CaromLessonChange change, gboolean continues);
