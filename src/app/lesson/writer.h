/* The lesson's column as a teacher writes it, and the forms that it is made of. */
#pragma once

#include "app/lesson/author.h"

GtkWidget *carom_lesson_writer_new(CaromProgress *progress);

/* The locks and hidden values. */
GtkWidget *carom_secrets_form_new(CaromProgress *progress);

GtkWidget *carom_unknowns_form_new(CaromAuthor *author);

/* The step's questions. */
GtkWidget *carom_ask_form_new(CaromAuthor *author);

/* A formula of the author's question, with its picker, and beneath it its value or its fault. It adds itself
 * to `box`, and lasts as long. */
typedef struct CaromFormulaField CaromFormulaField;
CaromFormulaField *carom_add_formula_field(CaromAuthor *author, GtkWidget *box, const char *name,
                                           CaromLessonChange change);
void carom_formula_field_show(CaromFormulaField *self, const char *formula);
