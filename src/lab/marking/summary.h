/* What a class's marks come to. */
#pragma once

#include "lab/analysis/sheet.h"
#include "lab/marking/marking.h"

typedef struct {
    guint marks, out_of; /* the second counts answers that wait as well */
    guint waiting;       /* answers, for the teacher */
    guint full;          /* answers that are right, or that the teacher has given all their marks */
} CaromScore;

CaromScore carom_score_of_student(const CaromMarking *marking, guint student);
CaromScore carom_score_of_question(const CaromMarking *marking, guint question);
CaromScore carom_score_of_class(const CaromMarking *marking);

/* The table that is exported, with the same headings in any language. */
CaromSheet *carom_marking_sheet(const CaromMarking *marking);

/* How many students said or did one thing. */
typedef struct {
    char *label;
    guint count;
    gboolean is_right;
} CaromTally;

/* Both give CaromTally. Choices to predict from keep their order; otherwise the commonest is first. */
GArray *carom_tally_predictions(const CaromMarking *marking);
GArray *carom_tally_mistakes(const CaromMarking *marking, guint question);

/* What is wrong with an answer, in words for the teacher; or NULL if nothing is known to be. */
const char *carom_marking_mistake(const CaromMarking *marking, CaromPlace place);

/* The right answer for this student, or a good sentence; "" if the lesson has none. */
char *carom_marking_right_answer(const CaromMarking *marking, CaromPlace place);

/* A sentence that says why a mark that the teacher gave is no longer used; or NULL. */
char *carom_marking_outdated(const CaromMarking *marking, CaromPlace place);
