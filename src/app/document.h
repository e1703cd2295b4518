/* The open scene as something that is edited: every change to it, and their undoing. */
#pragma once

#include "app/session.h"

/*
 * Properties: can-undo and can-redo; modified, which playing with the sliders never sets. Signals: "opened",
 * and "edited" after any change to the scene, undoing included.
 */
#define CAROM_TYPE_DOCUMENT (carom_document_get_type())
G_DECLARE_FINAL_TYPE(CaromDocument, carom_document, CAROM, DOCUMENT, GObject)

/* Each session has one, which it owns. */
CaromDocument *carom_document_of(CaromSession *session);

/* Takes the scene, starts it playing, and forgets all edits. */
void carom_document_open(CaromDocument *self, CaromScene *scene);

typedef enum {
    CAROM_EDIT_RESTARTS = 1 << 0,     /* it changes the first state or the settings */
    CAROM_EDIT_SETS_DISPLAY = 1 << 1, /* the new scene's display replaces the run's */
    CAROM_EDIT_CONTINUES = 1 << 2,    /* it is undone with the last, as part of one drag */
} CaromEditFlags;

/* Takes the scene. */
void carom_document_edit(CaromDocument *self, CaromScene *scene, CaromEditFlags flags);

void carom_document_undo(CaromDocument *self);
void carom_document_redo(CaromDocument *self);

gboolean carom_document_is_modified(CaromDocument *self);

/* Says that the scene as it is now is on disk; or, as for a recovered draft, that it is not. */
void carom_document_set_saved(CaromDocument *self, gboolean saved);
