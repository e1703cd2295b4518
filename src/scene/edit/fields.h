/* The editor's fields: a property of the edit's thing, as it is shown, typed or chosen. */
#pragma once

#include "scene/edit/edit.h"

static inline gboolean carom_property_has_field(const CaromProperty *property)
{
    return property->explanation != NULL;
}

/* A field that is hidden or empty has the text "". */
gboolean carom_field_is_hidden(const CaromProperty *field, const CaromEdit *edit);
char *carom_field_text(const CaromProperty *field, const CaromEdit *edit);
guint carom_field_choice(const CaromProperty *field, const CaromEdit *edit); /* 0 or 1 for a flag */

/* `point` is the decimal separator that the user expects. */
void carom_field_type_in(const CaromProperty *field, CaromEdit *edit, const char *text, char point);
void carom_field_choose(const CaromProperty *field, CaromEdit *edit, guint choice);

/* What typing a number does to a property with no `set` of its own. */
void carom_field_put_number(const CaromProperty *field, CaromEdit *edit, double number);
