/* Works out formulas in a thread, since a reading may need minutes of the run. */
#pragma once

#include "lab/answers/key.h"
#include "lab/document/document.h"

/* `fault` is why there is no key, or NULL. */
typedef void (*CaromReckoned)(gpointer data, const CaromAnswerKey *key, const char *fault);

/* Zeroed to begin with. Only the last that is asked for is answered, and one thread works at a time. */
typedef struct {
    GTask *running, *waiting;
} CaromReckoner;

/* The question's unit and formulas, at the document's step and with the unknowns of its student. */
void carom_reckoner_ask(CaromReckoner *self, const CaromDocument *document, const CaromExercise *ask,
                        CaromReckoned done, gpointer data);

/* After this, it may be freed. */
void carom_reckoner_cancel(CaromReckoner *self);
