/* A button that shows a colour, and opens a sheet of swatches. */
#pragma once

#include <adwaita.h>

/* Signal: "chosen", when the user has picked one. */
#define EDITOR_TYPE_SWATCHES (editor_swatches_get_type())
G_DECLARE_FINAL_TYPE(EditorSwatches, editor_swatches, EDITOR, SWATCHES, AdwBin)

/* `name` is what a screen reader calls it. `blank` is the label of the swatch that stands for no colour. Both
 * must last. */
GtkWidget *editor_swatches_new(const char *name, const char *tooltip, const char *blank);

/* A colour is a word as in a file, or "" for none. One that has no swatch is shown as it is written. */
void editor_swatches_show(EditorSwatches *self, const char *word);
const char *editor_swatches_chosen(const EditorSwatches *self);
