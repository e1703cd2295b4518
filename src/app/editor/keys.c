/* What the keyboard does on the stage, and what a screen reader hears of it. */
#include "app/editor/pointer.h"

#include "scene/edit/snap.h"

#include <glib/gi18n.h>

#define FINE_SHARE 0.1 /* of a step, with Ctrl */

/* While a link is being joined, only what it can be tied to comes round. */
static guint count_choices(const CaromEditor *self, CaromKindId kind)
{
    if (self->look.has_link && !editor_link_meets(self, kind))
        return 0;
    return carom_draft_count(self->present.draft, kind);
}

static void select_next(CaromEditor *self, gboolean backwards)
{
    CaromThing thing = self->look.selected;
    thing.index += backwards ? G_MAXUINT : 1;
    for (int i = 0; i < CAROM_KINDS && thing.index >= count_choices(self, thing.kind); i++) {
        thing.kind = (thing.kind + (backwards ? CAROM_KINDS - 1 : 1)) % CAROM_KINDS;
        thing.index = backwards ? count_choices(self, thing.kind) - 1 : 0;
    }
    if (thing.index < count_choices(self, thing.kind))
        editor_select(self, thing);
}

/* What is attached goes on the selected body. */
static void add(CaromEditor *self, const CaromTool *tool)
{
    CaromThing thing = self->look.selected;
    editor_take_tool(self, NULL);
    g_auto(CaromEdit) edit = editor_begin(self);
    carom_edit_add(&edit, tool,
                   (CaromStroke){{carom_thing_position(editor_model(self), thing)},
                                 .things = {thing},
                                 .is_anywhere = TRUE});
    editor_commit_or_tell(self, &edit);
}

/* With Shift, a string runs on through a ball or an anchor. */
static void join(CaromEditor *self, const CaromTool *tool, gboolean shifted)
{
    CaromThing thing = self->look.selected;
    if (tool != self->tool)
        self->look.link.bends.count = 0;
    self->tool = tool;
    gboolean leads_on = shifted || carom_kind(thing.kind)->is_bend;
    if (self->look.has_link && leads_on && editor_threads(self) && editor_link_meets(self, thing.kind)) {
        editor_lead_link(self, thing);
    } else if (!carom_kind(thing.kind)->is_end) {
        carom_session_tell(self->session, _("First select a ball or an anchor, with Enter"));
        editor_take_tool(self, tool);
    } else if (self->look.has_link) {
        editor_finish_link(self, thing, vec(0, 0), (CaromSnap){0});
        editor_take_tool(self, NULL);
    } else {
        editor_start_link(self, thing, carom_draft_position(self->present.draft, thing));
    }
}

static gboolean nudge(CaromEditor *self, const CaromView *view, CaromVec way, GdkModifierType modifiers)
{
    CaromThing thing = self->look.selected;
    if (thing.kind == CAROM_KIND_SCENE)
        return FALSE;
    CaromSight sight = editor_sight(self, view);
    double share = (modifiers & GDK_CONTROL_MASK) ? FINE_SHARE : 1;
    double stride = share * snap_step(view->scale);
    CaromSnap snap = {0, self->snaps ? stride / 3 : 0};
    g_auto(CaromEdit) edit = editor_begin(self);
    if (modifiers & GDK_SHIFT_MASK)
        carom_edit_steer(&edit, &sight, vec_scale(way, share), snap);
    else
        carom_edit_move(&edit, vec_step(carom_thing_position(sight.model, thing), way, stride), snap);
    editor_commit_or_tell(self, &edit);
    return TRUE;
}

static gboolean use_tool(CaromEditor *self, gunichar letter, gboolean shifted)
{
    for (guint i = 0; carom_tool(i); i++) {
        const CaromTool *tool = carom_tool(i);
        if (g_utf8_get_char(tool->key) == letter) {
            if (tool->gesture == CAROM_BY_JOINING)
                join(self, tool, shifted);
            else
                add(self, tool);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean on_command(CaromEditor *self, guint key, gboolean shifted)
{
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        select_next(self, shifted);
        return TRUE;
    case GDK_KEY_Escape:
        if (!self->tool)
            self->look.selected = CAROM_WHOLE_SCENE;
        editor_take_tool(self, NULL);
        return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
        g_action_group_activate_action(G_ACTION_GROUP(self->actions), "delete", NULL);
        return TRUE;
    default:
        return use_tool(self, gdk_keyval_to_unicode(gdk_keyval_to_lower(key)), shifted);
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
    if (thing.kind == CAROM_KIND_SCENE)
        return g_strdup(_("Editing, with nothing selected."));
    g_autofree char *name = carom_scene_name(self->present.scene, thing);
    CaromVec place = carom_thing_position(editor_model(self), thing);
    return g_strdup_printf(_("Editing %s, at x = %s m, y = %s m."), name,
                           carom_number_rounded(place.x, 4).text, carom_number_rounded(place.y, 4).text);
}
