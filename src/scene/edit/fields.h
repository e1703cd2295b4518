/* The values that can be typed or chosen for a thing, each described once. */
#pragma once

#include "scene/edit/edit.h"

typedef enum {
    CAROM_FIELD_NUMBER,
    CAROM_FIELD_WHOLE,
    CAROM_FIELD_WORD,
    CAROM_FIELD_SENTENCE,
    CAROM_FIELD_CHOICE,
    CAROM_FIELD_FLAG,
} CaromFieldType;

typedef struct {
    const char *word; /* in the file; NULL for none */
    const char *label;
} CaromChoice;

/* Its texts are translated where they are shown. */
typedef struct {
    CaromThingKind kind;
    CaromFieldType type;
    const char *path; /* within the thing; "speed", "length" and "angle" are worked out from what is there */
    const char *label;
    const char *unit;
    const char *explanation;
    double fallback;
    const char *blank;          /* what it means to leave it empty, if that is not `fallback` */
    const CaromChoice *choices; /* ending with a NULL label */
    const char *heading;        /* of the group that starts here */
} CaromField;

guint carom_field_count(void);
CaromField carom_field(guint index);

/* These read the edit's thing. A field that is hidden or empty has the text "". */
gboolean carom_field_is_hidden(const CaromField *field, const CaromEdit *edit);
char *carom_field_text(const CaromField *field, const CaromEdit *edit);
guint carom_field_choice(const CaromField *field, const CaromEdit *edit); /* 0 or 1 for a flag */

/* `point` is the decimal separator that the user expects. */
void carom_field_type_in(const CaromField *field, CaromEdit *edit, const char *text, char point);
void carom_field_choose(const CaromField *field, CaromEdit *edit, guint choice);
