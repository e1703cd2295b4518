/* A button with a picture for each tool, and a sentence on how to use the one in hand. */
#pragma once

#include "app/editor/editor.h"

#define EDITOR_TYPE_PALETTE (editor_palette_get_type())
G_DECLARE_FINAL_TYPE(EditorPalette, editor_palette, EDITOR, PALETTE, GtkBox)

GtkWidget *editor_palette_new(CaromEditor *editor);
