/* Finds the hand-ins that count among all that lies in a teacher's folder. */
#pragma once

#include "lab/marking/hand-in.h"

typedef struct {
    CaromHandIn *hand_in;
    char *file; /* within the folder, to show */
    char *name; /* on one line */
    char *key;  /* of the name */
} CaromEntry;

void carom_entry_free(CaromEntry *entry);

typedef enum {
    CAROM_LEFT_OUT,       /* of a file */
    CAROM_FAULTY_FORMULA, /* of a question */
    CAROM_MARKS_UNREAD,   /* of the file of kept marks */
} CaromProblemKind;

typedef struct {
    CaromProblemKind kind;
    char *subject, *cause; /* each on one line */
} CaromProblem;

/* A list that owns its CaromProblems. */
GPtrArray *carom_problems_new(void);
void carom_problems_add(GPtrArray *problems, CaromProblemKind kind, const char *subject, const char *format,
                        ...) G_GNUC_PRINTF(4, 5);

/* A CaromEntry for each student, in the order of their names. Files that are left out go to `problems`. */
GPtrArray *carom_folder_read(GFile *folder, const CaromScene *lesson, GPtrArray *problems,
                             GCancellable *cancellable, GError **error);
