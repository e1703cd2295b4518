/* Values that a figure leaves for the student to find. Each has a key, such as "A.mass" or "elasticity". */
#pragma once

#include "draw/paint/labels.h"
#include "lab/run/run.h"

#define CAROM_BLANK "?"

/* A value as it was drawn. */
typedef struct {
    char *key;
    char *meaning;  /* in the user's words */
    CaromRect rect; /* in the surface's pixels */
    gboolean is_asked;
} CaromValueSpot;

typedef struct {
    GPtrArray *blanks; /* their keys; or NULL */
    gboolean answers;  /* they are filled in, and framed */
    GArray *spots;     /* of CaromValueSpot, to be added to; or NULL */
} CaromQuiz;

typedef enum {
    VALUE_MASS,
    VALUE_VELOCITY,
    VALUE_VELOCITY_BEFORE,
    VALUE_VELOCITY_AFTER,
    VALUE_DIRECTION_BEFORE,
    VALUE_DIRECTION_AFTER,
    VALUE_MOMENTUM,
    VALUE_ACCELERATION,
    VALUE_IMPULSE,
    VALUE_FORCE, /* plus a CaromForceKind */
    BALL_VALUES = VALUE_FORCE + CAROM_FORCES,

    VALUE_TIME = BALL_VALUES,
    VALUE_RULER,
    VALUE_PROTRACTOR,
    VALUE_STOPWATCH,
    VALUE_TOTAL_MOMENTUM,
    VALUES
} ValueId;

typedef enum { PART_WHOLE, PART_X, PART_Y, PART_ALONG, PART_ACROSS } ValuePart;

typedef struct {
    ValueId id;
    guint ball; /* serial, for the first BALL_VALUES */
    guint nth;  /* from 1, where the ball feels several forces of the kind; otherwise 0 */
    ValuePart part;
} Value;

char *value_key(const CaromRun *run, Value value);
char *value_meaning(const CaromRun *run, Value value);

const char *value_name(ValueId id);
const char *value_axis_name(ValuePart part);              /* "x" or "along" */
char *value_part_name(const char *whole, ValuePart part); /* "v(x)" or "weight along" */

gboolean quiz_lists(const CaromQuiz *quiz, const char *key);

/* Whether it is listed, belongs to one that is, or would give away one that is. */
gboolean quiz_asks(const CaromQuiz *quiz, const CaromRun *run, Value value);

/* Frames an answer, and adds the value to the spots. Its rectangle is in the context's units. */
void quiz_mark(const CaromQuiz *quiz, cairo_t *cr, CaromValueSpot spot, guint32 ink);
void quiz_mark_labels(const CaromQuiz *quiz, cairo_t *cr, const Labels *labels);

/* As paint_text(), for a value that has no rectangle yet. */
double quiz_write(const CaromQuiz *quiz, cairo_t *cr, CaromValueSpot spot, CaromVec point, TextStyle style,
                  const char *text);

GArray *quiz_spots_new(void);
