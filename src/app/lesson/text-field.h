/* A lesson's texts, to read and to write. They are plain text, except that [[B]] is shown as a key. */
#pragma once

#include <gtk/gtk.h>

/* A label that wraps even within a long word, with an optional style class. */
GtkWidget *carom_prose_new(const char *style);

/* An empty text hides it. */
void carom_prose_show(GtkWidget *label, const char *text);

/* A field that wraps and grows. `typed` is called with `data` and the field when the user changes its text.
 */
GtkWidget *carom_text_field_new(const char *name, const char *tooltip, GCallback typed, gpointer data);

char *carom_text_field_get(GtkWidget *field);

/* Leaves the cursor alone if the text is the same. */
void carom_text_field_show(GtkWidget *field, const char *text);
