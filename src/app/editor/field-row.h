/* One of the inspector's fields, with its label, its unit and a place to say why a value was refused. */
#pragma once

#include "app/editor/editor.h"

#define EDITOR_TYPE_FIELD_ROW (editor_field_row_get_type())
G_DECLARE_FINAL_TYPE(EditorFieldRow, editor_field_row, EDITOR, FIELD_ROW, GtkBox)

/* It shows itself while a thing of its kind is selected. `heading` goes above it, unless it is NULL. */
GtkWidget *editor_field_row_new(CaromEditor *editor, CaromKindId kind, const CaromProperty *field,
                                const char *heading);
