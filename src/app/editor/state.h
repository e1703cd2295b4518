/* The inside of the editor, and the changes that its parts make through it. */
#pragma once

#include "app/editor/editor.h"
#include "scene/edit/commands.h"
#include "scene/edit/fields.h"

typedef enum { HOLD_NOTHING, HOLD_THING, HOLD_HANDLE, HOLD_NEW_THING, HOLD_LINK } Hold;

struct _CaromEditor {
    GObject parent_instance;
    CaromSession *session;
    GtkWindow *window;
    GActionMap *actions;
    CaromEditLook look;
    CaromEdit present;        /* never finished: it is there to be read, while the mode is on */
    CaromSceneSource *source; /* of the scene that `present` was begun on */
    GCancellable *preparing;  /* while a thread gets a large crowd ready for the mode */
    gboolean is_committing;
    const CaromTool *tool; /* NULL for selecting */
    gboolean snaps;
    CaromVec pointer; /* where a link has been dragged to, before any snapping */

    Hold hold;
    guint handle;
    CaromVec offset;     /* from the pointer to what it holds, in metres */
    CaromVec pressed_at; /* m */
    gboolean has_moved;
    gboolean has_edited; /* in this drag, so that more is undone with it */
    char *complaint;     /* why the drag's last move was refused */
};

static inline CaromRun *editor_run(const CaromEditor *self)
{
    return carom_session_run(self->session);
}

static inline CaromDocument *editor_document(const CaromEditor *self)
{
    return carom_session_document(self->session);
}

static inline const CaromModel *editor_model(const CaromEditor *self)
{
    return carom_run_scene(editor_run(self))->model;
}

CaromEdit editor_begin(const CaromEditor *self);
gboolean editor_commit(CaromEditor *self, const CaromEdit *edit, GError **error);
void editor_commit_or_tell(CaromEditor *self, const CaromEdit *edit);
void editor_select(CaromEditor *self, CaromThing thing);
void editor_take_tool(CaromEditor *self, const CaromTool *tool);
void editor_changed(CaromEditor *self);

static inline gboolean editor_threads(const CaromEditor *self)
{
    return self->tool && carom_kind_bends(self->tool->kind);
}

/* Whether the link in hand can be tied to, or led over, things of this kind. */
static inline gboolean editor_link_meets(const CaromEditor *self, CaromKindId kind)
{
    return editor_threads(self) ? carom_kind_takes_strings(kind) : carom_kind(kind)->is_end;
}

void editor_stop_preparing(CaromEditor *self);

/* Lets go of a drag or a link. */
void editor_drop_everything(CaromEditor *self);
