/* The one file that a student hands in. See docs/hand-in-format.md. */
#pragma once

#include "scene/scene.h"

#define CAROM_HAND_IN_SUFFIX "handin"

enum { CAROM_MOST_HAND_IN_BYTES = 4 << 20 };

#define CAROM_HAND_IN_ERROR (carom_hand_in_error_quark())
GQuark carom_hand_in_error_quark(void);
typedef enum {
    CAROM_HAND_IN_EMPTY,
    CAROM_HAND_IN_CUT_SHORT,
    CAROM_HAND_IN_OTHER_FILE,
    CAROM_HAND_IN_DAMAGED,
} CaromHandInError;

typedef struct {
    CaromScene *scene; /* empty, but for its title, its lesson's id, the work and the notebook */
    GDateTime *time;
} CaromHandIn;

/* The text of the file. The scene has a lesson, and its student has a name. */
char *carom_hand_in_write(const CaromScene *scene, GDateTime *time);

/* An error says what is wrong with the file, and does not name it. */
CaromHandIn *carom_hand_in_read(const char *text, gsize length, GError **error);
void carom_hand_in_free(CaromHandIn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromHandIn, carom_hand_in_free)

/* The lesson with this work and notebook in it, at the step that shows the most of the notebook. */
CaromScene *carom_hand_in_open(const CaromHandIn *self, const CaromScene *lesson);

/* "NAME - TITLE" with no suffix, which any system takes as one file's name. */
char *carom_hand_in_file_name(const CaromScene *scene);

/* An answer as it is shown: a choice in its own words, and a bare number with the field's unit. */
char *carom_answer_in_words(const CaromExercise *ask, const char *text);

/* A choice's own words, or else the text itself. */
const char *carom_prediction_in_words(const CaromLesson *lesson, const char *text);

/* Anyone's text, valid and on one line, with nothing that a terminal would obey. */
char *carom_text_on_one_line(const char *text);
