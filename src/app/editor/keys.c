/* What the keyboard does on the stage, and what a screen reader hears of it. */
#include "app/editor/editor-private.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

#define FINE_SHARE 0.1 /* of a step, with Ctrl */

/* While a spring is being joined, only what it can be tied to comes round. */
static guint count_choices(const CaromEditor *self, CaromThingKind kind)
{
    if (self->look.has_link && !carom_thing_is_end((CaromThing){kind}))
        return 0;
    return kind == CAROM_THING_SCENE ? 1 : carom_draft_count(self->present.draft, kind);
}

static void select_next(CaromEditor *self, gboolean backwards)
{
    CaromThing thing = self->look.selected;
    thing.index += backwards ? G_MAXUINT : 1;
    for (int i = 0; i < CAROM_THING_KINDS && thing.index >= count_choices(self, thing.kind); i++) {
        thing.kind = (thing.kind + (backwards ? CAROM_THING_KINDS - 1 : 1)) % CAROM_THING_KINDS;
        thing.index = backwards ? count_choices(self, thing.kind) - 1 : 0;
    }
    if (thing.index < count_choices(self, thing.kind))
        editor_select(self, thing);
}

static void add(CaromEditor *self, CaromThingKind kind)
{
    editor_take_tool(self, TOOL_SELECT);
    g_auto(CaromEdit) edit = editor_begin(self);
    carom_edit_add_anywhere(&edit, kind);
    editor_commit_or_tell(self, &edit);
}

static void join(CaromEditor *self, Tool tool)
{
    CaromThing thing = self->look.selected;
    self->tool = tool;
    if (!carom_thing_is_end(thing)) {
        carom_session_tell(self->session, _("First select a ball or an anchor, with Enter"));
        editor_take_tool(self, tool);
    } else if (self->look.has_link) {
        editor_finish_link(self, thing, vec(0, 0), (CaromSnap){0});
        editor_take_tool(self, TOOL_SELECT);
    } else {
        editor_start_link(self, thing, vec(0, 0));
    }
}

static gboolean nudge(CaromEditor *self, const CaromView *view, CaromVec way, GdkModifierType modifiers)
{
    CaromThing thing = self->look.selected;
    if (thing.kind == CAROM_THING_SCENE)
        return FALSE;
    const CaromModel *model = editor_model(self);
    double share = (modifiers & GDK_CONTROL_MASK) ? FINE_SHARE : 1;
    double stride = share * editor_grid(view);
    CaromSnap snap = {0, self->snaps ? stride / 3 : 0};
    g_auto(CaromEdit) edit = editor_begin(self);
    if (modifiers & GDK_SHIFT_MASK && thing.kind == CAROM_THING_BALL)
        carom_edit_set_velocity(&edit,
                                vec_step(carom_model_ball(model, thing.index)->velocity, way,
                                         share * editor_velocity_step(self, view)),
                                0);
    else if (modifiers & GDK_SHIFT_MASK && thing.kind == CAROM_THING_WALL)
        carom_edit_move_wall_end(&edit, 1, vec_step(carom_model_wall(model, thing.index)->to, way, stride),
                                 snap);
    else
        carom_edit_move(&edit, vec_step(carom_thing_position(model, thing), way, stride), snap);
    editor_commit_or_tell(self, &edit);
    return TRUE;
}

static gboolean on_command(CaromEditor *self, guint key, gboolean shifted)
{
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        select_next(self, shifted);
        return TRUE;
    case GDK_KEY_Escape:
        if (self->tool == TOOL_SELECT)
            self->look.selected = (CaromThing){CAROM_THING_SCENE};
        editor_take_tool(self, TOOL_SELECT);
        return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
        g_action_group_activate_action(G_ACTION_GROUP(self->actions), "delete", NULL);
        return TRUE;
    case GDK_KEY_b:
        add(self, CAROM_THING_BALL);
        return TRUE;
    case GDK_KEY_a:
        add(self, CAROM_THING_ANCHOR);
        return TRUE;
    case GDK_KEY_w:
        add(self, CAROM_THING_WALL);
        return TRUE;
    case GDK_KEY_s:
        join(self, TOOL_SPRING);
        return TRUE;
    case GDK_KEY_e:
        join(self, TOOL_BAND);
        return TRUE;
    default:
        return FALSE;
    }
}

gboolean carom_editor_key(CaromEditor *self, const CaromView *view, guint key, GdkModifierType modifiers)
{
    static const CaromVec ways[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    if (modifiers & GDK_ALT_MASK)
        return FALSE;
    if (self->hold != HOLD_NOTHING)
        return TRUE;
    if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
        return nudge(self, view, ways[key - GDK_KEY_Left], modifiers);
    return !(modifiers & GDK_CONTROL_MASK) && on_command(self, key, (modifiers & GDK_SHIFT_MASK) != 0);
}

char *carom_editor_describe(const CaromEditor *self)
{
    CaromThing thing = self->look.selected;
    if (thing.kind == CAROM_THING_SCENE)
        return g_strdup(_("Editing, with nothing selected."));
    g_autofree char *name = carom_draft_name(self->present.draft, thing);
    CaromVec place = carom_thing_position(editor_model(self), thing);
    return g_strdup_printf(_("Editing %s, at x = %s m, y = %s m."), name,
                           carom_number_rounded(place.x, 4).text, carom_number_rounded(place.y, 4).text);
}
