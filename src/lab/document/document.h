/*
 * The one open document: a scene, the run that plays it, and every change to either, with its undoing.
 *
 * The scene's text holds all but the sliders and the display, which change too often to be read again each
 * time. Those are the run's, and are settled into the scene's top layer (see scene/layers.h) before it is
 * edited or left for another step. Saving settles a copy.
 */
#pragma once

#include "lab/run/run.h"
#include "scene/edit/edit.h"
#include "scene/edit/lesson.h"

typedef struct CaromDocument CaromDocument;

/* Takes the scene. */
CaromDocument *carom_document_new(CaromScene *scene);
void carom_document_free(CaromDocument *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromDocument, carom_document_free)

/* It may be played, rewound and handled freely, and its display may be set. Its sliders are set from here. */
CaromRun *carom_document_run(const CaromDocument *self);
const CaromScene *carom_document_scene(const CaromDocument *self);

/* Whether it has so many balls that the window leaves slow work on it to a thread. */
gboolean carom_document_is_large(const CaromDocument *self);

/* Makes what has been done to the run's display since the last call a change that can be undone. */
void carom_document_note_display(CaromDocument *self);

/* A slider's number changes in the running world, and any other starts it afresh. Too many balls give as many
 * as fit. */
gboolean carom_document_set(CaromDocument *self, CaromSetting setting, double value, GError **error);

/* For the rails and following the pointer, or for several at once. */
gboolean carom_document_set_sliders(CaromDocument *self, const CaromSliders *sliders, GError **error);

/* Back to the scene's own sliders, and to the step as its author wrote it. The display stays. */
void carom_document_reset(CaromDocument *self);
gboolean carom_document_can_reset(const CaromDocument *self);

/* Makes a setting one of the scene's own sliders, or no longer one. The run goes on. */
gboolean carom_document_pin(CaromDocument *self, CaromSetting setting, gboolean pinned, GError **error);

/* Takes a scene that differs only in its notebook. The run goes on. */
void carom_document_set_notebook(CaromDocument *self, CaromScene *scene);

/* The run goes on. */
gboolean carom_document_set_instruments(CaromDocument *self, const CaromInstruments *instruments,
                                        GError **error);

/* While editing, the run stands at the first state, with every ball in play and on its rail. */
gboolean carom_document_begin_editing(CaromDocument *self, GError **error);
void carom_document_end_editing(CaromDocument *self);
gboolean carom_document_is_editing(const CaromDocument *self);

/* A sentence, or NULL if the scene may be edited. */
const char *carom_document_why_not_editable(const CaromDocument *self);

/* With `continues` it is undone with the last, as part of one drag. */
gboolean carom_document_edit(CaromDocument *self, const CaromEdit *edit, gboolean continues, GError **error);

/* Makes the state on display the first. */
gboolean carom_document_start_here(CaromDocument *self, GError **error);

/* This is no change, and is not undone. */
gboolean carom_document_go_to(CaromDocument *self, guint step, GError **error);

typedef enum {
    CAROM_WORK_NAME,
    CAROM_WORK_PREDICTION,
    CAROM_WORK_CONCLUSION,
    CAROM_WORK_ANSWER
} CaromWorkPart;

/* Only as a lesson's student. `id` is an answer's question, or else "". The run goes on, unless the name
 * gives other unknowns. */
gboolean carom_document_write_work(CaromDocument *self, CaromWorkPart part, const char *id, const char *text,
                                   GError **error);

/* Fixes the prediction, so that the file opens at the step at which it is saved. */
void carom_document_begin_work(CaromDocument *self);

/* Whether saving over the file would put a student's work into a lesson, or lose another student's. */
gboolean carom_document_changes_hands(const CaromDocument *self);

/* Both drop a student's work, and their changes to every step. The first goes to the question. */
void carom_document_start_over(CaromDocument *self);
void carom_document_begin_writing(CaromDocument *self);

/* Back to the question, as a student. */
gboolean carom_document_end_writing(CaromDocument *self, GError **error);

/* Only while writing. With `continues` it is undone with the last, as part of one burst of typing. */
gboolean carom_document_change_lesson(CaromDocument *self, CaromLessonChange change, gboolean continues,
                                      GError **error);

gboolean carom_document_can_undo(const CaromDocument *self);
gboolean carom_document_can_redo(const CaromDocument *self);
void carom_document_undo(CaromDocument *self);
void carom_document_redo(CaromDocument *self);

/* The text of a file that opens as the document stands. It has been read back. `notice`, unless NULL, gets a
 * sentence for the user or NULL. */
char *carom_document_write(const CaromDocument *self, const char **notice, GError **error);

/* The document as it stands, which any thread may then write. That takes seconds for a large crowd. */
typedef struct CaromSnapshot CaromSnapshot;
CaromSnapshot *carom_document_snapshot(const CaromDocument *self);
void carom_snapshot_free(CaromSnapshot *snapshot);

/* If the sliders are set so that the scene would not open, these two are without them. */
CaromScene *carom_snapshot_scene(const CaromSnapshot *snapshot);
char *carom_snapshot_write(const CaromSnapshot *snapshot);

/* As carom_document_write() would have. */
char *carom_snapshot_write_whole(const CaromSnapshot *snapshot, const char **notice, GError **error);

/*
 * Beginning to edit a large crowd, in two halves. Any thread may do the first, which is slow. The second
 * takes its scene, and is only for a document that still stands as in the snapshot.
 */
CaromScene *carom_snapshot_scene_to_edit(const CaromSnapshot *snapshot, GError **error);
void carom_document_begin_editing_as(CaromDocument *self, CaromScene *scene);

gboolean carom_document_stands_as(const CaromDocument *self, const CaromSnapshot *snapshot);

typedef enum {
    CAROM_SAVED,
    CAROM_PLAYED_WITH, /* only sliders, the display or a student's settings are unsaved */
    CAROM_EDITED,
} CaromSavedState;

CaromSavedState carom_document_saved_state(const CaromDocument *self);

/* Says that the document as it stands is on disk; or, as for a recovered draft, that it is not. */
void carom_document_set_saved(CaromDocument *self, gboolean saved);

/* Says that it is on disk as it stood then, whatever has been changed since. */
void carom_document_set_saved_as_of(CaromDocument *self, const CaromSnapshot *snapshot);

/* Another number after each change or undoing. */
guint64 carom_document_revision(const CaromDocument *self);
