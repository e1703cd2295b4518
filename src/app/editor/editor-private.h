#pragma once

#include "app/editor/editor.h"
#include "scene/edit/fields.h"

typedef enum { TOOL_SELECT, TOOL_BALL, TOOL_WALL, TOOL_ANCHOR, TOOL_SPRING, TOOL_BAND, TOOLS } Tool;

typedef enum { HOLD_NOTHING, HOLD_THING, HOLD_VELOCITY, HOLD_WALL_END, HOLD_NEW_WALL, HOLD_LINK } Hold;

struct _CaromEditor {
    GObject parent_instance;
    CaromSession *session;
    GActionMap *actions;
    CaromEditLook look;
    CaromEdit present; /* never finished: it is there to be read, while the mode is on */
    GBytes *source;    /* of the scene that `present` was begun on */
    gboolean is_committing;
    Tool tool;
    gboolean snaps;
    CaromThing link_start; /* the first end of a spring that is being joined; the scene for empty space */

    Hold hold;
    int wall_end;
    CaromVec offset;     /* from the pointer to what it holds, in metres */
    CaromVec pressed_at; /* m */
    gboolean has_moved;
    gboolean has_edited; /* in this drag, so that more is undone with it */
    char *complaint;     /* why the drag's last move was refused */
};

static inline const CaromModel *editor_model(const CaromEditor *self)
{
    return carom_run_scene(carom_session_run(self->session))->model;
}

static inline gboolean tool_joins(Tool tool)
{
    return tool == TOOL_SPRING || tool == TOOL_BAND;
}

/* editor.c */
CaromEdit editor_begin(const CaromEditor *self);
gboolean editor_commit(CaromEditor *self, const CaromEdit *edit, GError **error);
void editor_commit_or_tell(CaromEditor *self, const CaromEdit *edit);
void editor_select(CaromEditor *self, CaromThing thing);
void editor_take_tool(CaromEditor *self, Tool tool);
void editor_changed(CaromEditor *self);

/* pointer.c */
CaromSnap editor_snap(const CaromEditor *self, const CaromView *view);
double editor_grid(const CaromView *view);
double editor_velocity_step(const CaromEditor *self, const CaromView *view);
void editor_start_link(CaromEditor *self, CaromThing thing, CaromVec place);
void editor_finish_link(CaromEditor *self, CaromThing thing, CaromVec place, CaromSnap snap);

/* field-row.c. It shows itself while a thing of its kind is selected. */
GtkWidget *editor_field_row_new(CaromEditor *editor, CaromField field);
