/* The parts of the column that a lesson's student fills in. */
#pragma once

#include "app/lesson/progress.h"

/* The student's name, and the lesson's question with the prediction. */
GtkWidget *carom_name_form_new(CaromProgress *progress);
GtkWidget *carom_question_new(CaromProgress *progress);

/* What the step asks. */
GtkWidget *carom_asks_new(CaromProgress *progress);

/* The last page: what is unanswered, and Hand In. */
GtkWidget *carom_ending_new(CaromProgress *progress);
