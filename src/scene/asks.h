/* What a lesson's step asks a student to answer, and what the student has answered. See docs/scene-format.md.
 */
#pragma once

#include <glib.h>

enum {
    CAROM_MOST_CHOICES = 6,
    CAROM_MOST_ASKS = 4, /* in one step */
    CAROM_MOST_MISTAKES = 6,
    CAROM_MOST_MARKS = 20,
    CAROM_MOST_NAME_CHARACTERS = 100,
};

typedef enum { CAROM_WANTS_CHOICE, CAROM_WANTS_NUMBER, CAROM_WANTS_SENTENCE } CaromExerciseKind;

/* In the order of the enumeration, and ending with NULL. */
extern const char *const carom_exercise_words[];

/* A wrong answer that the author has foreseen. */
typedef struct {
    const char *value; /* a formula, for a number */
    guint choice;      /* from 1, for a choice */
    const char *hint;
} CaromMistake;

/* No text is NULL. The scene owns them. */
typedef struct {
    const char *id; /* unique in the lesson; answers go by it, and it heads the teacher's column */
    CaromExerciseKind kind;
    const char *text;
    guint marks;
    const char *hint; /* for a wrong answer that was not foreseen */
    guint mistake_count;
    CaromMistake mistakes[CAROM_MOST_MISTAKES];

    guint choice_count;
    const char *choices[CAROM_MOST_CHOICES];
    guint answer; /* the right choice, from 1; or 0 if the file does not say */

    const char *unit;  /* that the field shows; "" for a pure number */
    const char *value; /* a formula for the right number, in SI units and degrees; or "" */
    double tolerance;  /* a share of that */
    double margin;     /* allowed as well, in `unit` */

    const char *model; /* a good sentence */
} CaromExercise;

/* The scene owns its texts, and none is NULL. */
typedef struct {
    const char *name;
    const char *prediction; /* the number of a choice, from 1, or the student's own words */
    const char *conclusion; /* likewise, when the question is asked again at the end */
    gboolean exists;        /* the file has some */
    guint step;             /* at which to go on, from 1; or 0 while the prediction can be changed */
    char point;             /* the decimal separator that the student's computer expects */
    GHashTable *answers;    /* from an ask's id to the number of a choice, or to the text as it was typed */
} CaromWork;

/* "" for none. */
const char *carom_work_answer(const CaromWork *work, const char *id);

/* The same for all the ways of typing one name: in any letter case, spacing or Unicode form. */
char *carom_name_key(const char *name);

/* A number from 0 up to 1 that follows from these alone, on any computer. */
double carom_draw_for_student(const char *lesson_id, const char *name, const char *purpose);
