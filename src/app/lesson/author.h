/* The controls with which a teacher writes a lesson. Each stands for one change to it. */
#pragma once

#include "app/lesson/progress.h"

typedef struct {
    CaromProgress *progress;
    guint ask;             /* the step's question that is being written, from 0 */
    gboolean is_showing;   /* so the controls' signals are not the teacher's doing */
    GtkWidget *last_typed; /* more typing there is undone in one go */
} CaromAuthor;

/* NULL if the step has no such question. */
const CaromExercise *carom_author_ask(const CaromAuthor *author);

/* A button makes the change; a check button sets its `on`, and a drop-down its `number`. Returns the control.
 */
GtkWidget *carom_author_wire(CaromAuthor *author, GtkWidget *control, CaromLessonChange change);

/* A field for carom_text_field_show(), which sets the change's `text` as it is typed. */
GtkWidget *carom_author_text_new(CaromAuthor *author, const char *name, const char *tooltip,
                                 CaromLessonChange change);

/* The same under its name, at the end of `box`. */
GtkWidget *carom_author_add_text(CaromAuthor *author, GtkWidget *box, const char *name, const char *tooltip,
                                 CaromLessonChange change);

/*
 * An entry, whose change is made by Enter or by leaving it. With a `factor` of 0 it sets the `text`. With any
 * other it sets the `value` to its number times that, or to NAN if it is empty. What is refused stays,
 * marked.
 */
GtkWidget *carom_author_line_new(CaromAuthor *author, CaromLessonChange change, double factor);

/* What is being typed stays, unless the lesson has changed beneath it. NAN is shown as nothing. */
void carom_author_line_show(GtkWidget *line, const char *text);
void carom_author_line_show_number(GtkWidget *line, double value);

/* Choices, with a tick at the right one: the lesson's own, or with `first` CAROM_WRITE_ASK_CHOICE a
 * question's. */
typedef struct {
    GtkWidget *adder, *rows[CAROM_MOST_CHOICES], *ticks[CAROM_MOST_CHOICES], *texts[CAROM_MOST_CHOICES];
} CaromChoiceRows;

void carom_author_add_choices(CaromAuthor *author, GtkWidget *box, CaromLessonChangeKind first,
                              CaromChoiceRows *rows);
void carom_author_show_choices(const CaromChoiceRows *rows, const char *const *texts, guint count,
                               guint answer);
