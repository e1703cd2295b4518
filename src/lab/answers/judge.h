/* Whether an answer is right, and if not which mistake it is. */
#pragma once

#include "lab/answers/key.h"

typedef enum {
    CAROM_UNANSWERED,
    CAROM_UNREADABLE, /* no number, or the wrong kind of unit; this can be told without the key */
    CAROM_WRONG,
    CAROM_RIGHT,
    CAROM_FOR_THE_TEACHER, /* a sentence, or a question whose right answer the file does not hold */
} CaromVerdict;

/* Those that need no author to foresee them. */
typedef enum {
    CAROM_SLIP_NONE,
    CAROM_SLIP_SIGN,
    CAROM_SLIP_POWER_OF_TEN,
    CAROM_SLIP_INVERSE,
    CAROM_SLIP_NEAR
} CaromSlip;

typedef struct {
    CaromVerdict verdict;
    double given; /* in the ask's unit, or the number of a choice; or NAN */
    int mistake;  /* among the ask's, or −1 */
    CaromSlip slip;
} CaromJudgement;

/* `point` is the student's decimal separator. `complaint`, unless NULL, gets why an answer is unreadable. */
CaromJudgement carom_judge(const CaromExercise *ask, const CaromAnswerKey *key, const char *text, char point,
                           GError **complaint);

/* For a wrong answer; translated, or the author's own. It never gives the right one away. */
const char *carom_judgement_hint(const CaromExercise *ask, CaromJudgement judgement);
