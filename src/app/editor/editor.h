/* Edit mode: what is selected, which tool is in hand, and the actions that change the scene. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/* Signal: "changed", when the mode, the tool, the selection or the scene has. */
#define CAROM_TYPE_EDITOR (carom_editor_get_type())
G_DECLARE_FINAL_TYPE(CaromEditor, carom_editor, CAROM, EDITOR, GObject)

CaromEditor *carom_editor_new(CaromSession *session);

/* They are edit, undo, redo, duplicate, delete, snap and start-here. */
void carom_editor_add_actions(CaromEditor *self, GtkWindow *window);

gboolean carom_editor_is_on(const CaromEditor *self);
CaromEditLook carom_editor_look(const CaromEditor *self);

/* A sentence, or NULL if the scene may be edited. */
const char *carom_editor_why_locked(const CaromEditor *self);

/* The palette and the inspector. */
GtkWidget *carom_editor_panel_new(CaromEditor *editor);

/* Whether the focus is in one of the inspector's fields, and nothing has been typed there. */
gboolean carom_editor_field_is_settled(GtkWidget *focus);

/* The stage passes these on. A press on nothing returns FALSE, and is then the stage's to use. */
gboolean carom_editor_press(CaromEditor *self, const CaromView *view, CaromVec pixel);
void carom_editor_drag(CaromEditor *self, const CaromView *view, CaromVec pixel);
void carom_editor_release(CaromEditor *self, const CaromView *view);
const char *carom_editor_cursor(const CaromEditor *self, const CaromView *view, CaromVec pixel);
gboolean carom_editor_key(CaromEditor *self, const CaromView *view, guint key, GdkModifierType modifiers);

/* For a screen reader. */
char *carom_editor_describe(const CaromEditor *self);
