/* Where a student gives one part of their work: by choosing, on one line, or in sentences. */
#pragma once

#include "app/lesson/progress.h"

typedef struct CaromWorkField CaromWorkField;

/* Each adds itself to `box`, and lasts as long. The first one's widget is a GtkEntry. */
CaromWorkField *carom_work_line_new(CaromProgress *progress, GtkWidget *box);
CaromWorkField *carom_work_reply_new(CaromProgress *progress, GtkWidget *box);

GtkWidget *carom_work_field_widget(const CaromWorkField *self);

/* Ties it to a part of the work, as carom_progress_work() names one. A reply with no choices takes sentences.
 */
void carom_work_field_show(CaromWorkField *self, CaromWorkPart part, const char *id,
                           const char *const *choices, guint count);

/* What is typed in. */
void carom_work_field_describe(const CaromWorkField *self, const char *name, const char *tooltip);
