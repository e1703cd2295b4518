/* A folder of hand-ins, marked against the teacher's own lesson. */
#pragma once

#include "lab/analysis/tables.h"
#include "lab/answers/judge.h"
#include "lab/marking/folder.h"

enum { CAROM_NO_MARK = -1 };

typedef struct {
    const char *text; /* as the student typed it */
    double value;     /* the right number for this student, in the question's unit; or NAN */
    CaromJudgement judgement;
    int teachers_mark;
    int outdated_mark;   /* one that the teacher gave before the answer or the question's marks changed */
    char *outdated_text; /* the answer that it was for */
} CaromMarkedAnswer;

typedef struct {
    const CaromScene *lesson; /* which must outlast this */
    GFile *folder;
    GPtrArray *asks;     /* const CaromExercise, of all the steps */
    GPtrArray *entries;  /* CaromEntry */
    GPtrArray *problems; /* CaromProblem */
    CaromMarkedAnswer *answers;
} CaromMarking;

/* Any thread may do this. `progress` may be NULL. */
CaromMarking *carom_marking_new(const CaromScene *lesson, GFile *folder, CaromProgressFunc progress,
                                gpointer data, GCancellable *cancellable, GError **error);
void carom_marking_free(CaromMarking *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromMarking, carom_marking_free)

/* A cell of the table. */
typedef struct {
    guint student, question;
} CaromPlace;

static inline const CaromExercise *carom_marking_ask(const CaromMarking *self, guint question)
{
    return g_ptr_array_index(self->asks, question);
}

static inline const CaromEntry *carom_marking_entry(const CaromMarking *self, guint student)
{
    return g_ptr_array_index(self->entries, student);
}

static inline CaromMarkedAnswer *carom_marking_answer(const CaromMarking *self, CaromPlace place)
{
    return &self->answers[(gsize)place.student * self->asks->len + place.question];
}

/* CAROM_NO_MARK while it waits for the teacher. */
int carom_marking_mark(const CaromMarking *self, CaromPlace place);

/* Keeps the teacher's mark in the folder; CAROM_NO_MARK takes it back. If that fails, nothing changes. */
gboolean carom_marking_give(CaromMarking *self, CaromPlace place, int mark, GError **error);

/* Whether it has no mark, or has lost the teacher's and should be looked at again. */
gboolean carom_marking_is_waiting(const CaromMarking *self, CaromPlace place);

/* Moves to the next answer that is waiting, question by question and round again. */
gboolean carom_marking_find_waiting(const CaromMarking *self, CaromPlace *place);
