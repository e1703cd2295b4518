/* What pressing and dragging do with each tool. */
#include "app/editor/editor-private.h"

#include "scene/numbers.h"

/* In pixels. */
#define PICK_SLACK 9.0
#define HANDLE_REACH 11.0
#define SNAP_REACH 9.0
#define WIDEST_STEP 24.0

double editor_grid(const CaromView *view)
{
    return carom_number_round_down(WIDEST_STEP / view->scale);
}

double editor_velocity_step(const CaromEditor *self, const CaromView *view)
{
    return carom_number_round_down(WIDEST_STEP / view->scale / self->look.arrow_time);
}

CaromSnap editor_snap(const CaromEditor *self, const CaromView *view)
{
    /* Without snapping, places are still rounded to less than a pixel, which keeps a file tidy. */
    return self->snaps ? (CaromSnap){editor_grid(view), SNAP_REACH / view->scale}
                       : (CaromSnap){carom_number_round_down(1 / view->scale), 0};
}

static CaromThing thing_within(const CaromEditor *self, CaromVec place, double slack)
{
    return carom_edit_pick(editor_model(self), carom_draft_count(self->present.draft, CAROM_THING_BALL),
                           place, slack);
}

static CaromThing thing_at(const CaromEditor *self, const CaromView *view, CaromVec place)
{
    return thing_within(self, place, PICK_SLACK / view->scale);
}

/* Or −1. A wall's handles give way to the wall tool, so that the next wall can start where it ends. */
static int handle_at(const CaromEditor *self, const CaromView *view, CaromVec pixel)
{
    if (self->tool != TOOL_SELECT &&
        !(self->tool == TOOL_BALL && self->look.selected.kind == CAROM_THING_BALL))
        return -1;
    CaromVec handles[2];
    double reach = HANDLE_REACH;
    if (self->look.selected.kind == CAROM_THING_BALL) {
        CaromVec centre = carom_thing_position(editor_model(self), self->look.selected);
        reach = lesser(reach, vec_distance(pixel, carom_view_to_pixels(view, centre)));
    }
    for (guint i = carom_edit_handles(&self->look, editor_model(self), view, handles); i-- > 0;)
        if (vec_distance(handles[i], pixel) <= reach)
            return (int)i;
    return -1;
}

const char *carom_editor_cursor(const CaromEditor *self, const CaromView *view, CaromVec pixel)
{
    if (self->hold == HOLD_THING)
        return "grabbing";
    if (self->hold != HOLD_NOTHING || self->tool != TOOL_SELECT || handle_at(self, view, pixel) >= 0)
        return "crosshair";
    CaromThingKind kind = thing_at(self, view, carom_view_to_metres(view, pixel)).kind;
    return kind == CAROM_THING_SCENE ? NULL : kind == CAROM_THING_SPRING ? "pointer" : "grab";
}

void editor_start_link(CaromEditor *self, CaromThing thing, CaromVec place)
{
    self->link_start = carom_thing_is_end(thing) ? thing : (CaromThing){CAROM_THING_SCENE};
    self->look.has_link = TRUE;
    self->look.link[0] = self->look.link[1] =
        carom_thing_is_end(thing) ? carom_thing_position(editor_model(self), thing) : place;
    editor_select(self, self->link_start);
}

/* An end in empty space gets an anchor. */
void editor_finish_link(CaromEditor *self, CaromThing thing, CaromVec place, CaromSnap snap)
{
    self->look.has_link = FALSE;
    g_auto(CaromEdit) edit = editor_begin(self);
    if (!carom_thing_is_end(thing)) {
        carom_edit_add_anchor(&edit, place, snap);
        thing = edit.thing;
    }
    edit.thing = self->link_start;
    if (!carom_thing_is_end(edit.thing))
        carom_edit_add_anchor(&edit, self->look.link[0], snap);
    carom_edit_join(&edit, thing, self->tool == TOOL_BAND ? CAROM_SPRING_BAND : CAROM_SPRING_COIL);
    editor_commit_or_tell(self, &edit);
    editor_changed(self);
}

static void hold_thing(CaromEditor *self, CaromThing thing)
{
    self->hold = HOLD_THING;
    self->offset = vec_sub(carom_thing_position(editor_model(self), thing), self->pressed_at);
    editor_select(self, thing);
}

/* The drag that follows moves it, as part of the same step. */
static void add_at_press(CaromEditor *self, CaromSnap snap)
{
    g_auto(CaromEdit) edit = editor_begin(self);
    (self->tool == TOOL_BALL ? carom_edit_add_ball : carom_edit_add_anchor)(&edit, self->pressed_at, snap);
    self->hold = HOLD_THING;
    self->offset = vec(0, 0);
    editor_commit_or_tell(self, &edit);
    if (!self->has_edited)
        self->hold = HOLD_NOTHING;
}

gboolean carom_editor_press(CaromEditor *self, const CaromView *view, CaromVec pixel)
{
    self->pressed_at = carom_view_to_metres(view, pixel);
    self->has_moved = self->has_edited = FALSE;
    /* A new ball may be wanted right beside another. */
    CaromThing thing =
        thing_within(self, self->pressed_at, self->tool == TOOL_BALL ? 0 : PICK_SLACK / view->scale);
    self->wall_end = handle_at(self, view, pixel);
    if (self->wall_end >= 0) {
        self->hold = self->look.selected.kind == CAROM_THING_BALL ? HOLD_VELOCITY : HOLD_WALL_END;
    } else if (self->look.has_link) {
        editor_finish_link(self, thing, self->pressed_at, editor_snap(self, view));
    } else if (tool_joins(self->tool)) {
        self->hold = HOLD_LINK;
        editor_start_link(self, thing, self->pressed_at);
    } else if (self->tool == TOOL_WALL) {
        self->hold = HOLD_NEW_WALL;
    } else if (self->tool == TOOL_SELECT && thing.kind == CAROM_THING_SCENE) {
        editor_select(self, thing);
        return FALSE;
    } else if (self->tool == TOOL_SELECT || carom_thing_is_end(thing)) {
        hold_thing(self, thing);
    } else {
        add_at_press(self, editor_snap(self, view));
    }
    return TRUE;
}

void carom_editor_drag(CaromEditor *self, const CaromView *view, CaromVec pixel)
{
    CaromVec place = carom_view_to_metres(view, carom_rect_nearest(view->stage, pixel));
    CaromSnap snap = editor_snap(self, view);
    self->has_moved = TRUE;
    if (self->hold == HOLD_LINK) {
        self->look.link[1] = place;
        editor_changed(self);
    }
    if (self->hold == HOLD_LINK || self->hold == HOLD_NOTHING)
        return;
    g_auto(CaromEdit) edit = editor_begin(self);
    if (self->hold == HOLD_THING)
        carom_edit_move(&edit, vec_add(place, self->offset), snap);
    else if (self->hold == HOLD_VELOCITY)
        carom_edit_set_velocity(&edit, carom_edit_velocity_at(&self->look, editor_model(self), place),
                                editor_velocity_step(self, view) / (self->snaps ? 1 : 10));
    else if (self->hold == HOLD_NEW_WALL && !self->has_edited)
        carom_edit_add_wall(&edit, (CaromWall){self->pressed_at, place}, snap);
    else
        carom_edit_move_wall_end(&edit, self->hold == HOLD_NEW_WALL ? 1 : self->wall_end, place, snap);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->complaint, g_free);
    if (!editor_commit(self, &edit, &error))
        self->complaint = g_strdup(error->message);
}

/* A spring may be dragged out, or have its ends clicked one after the other. */
void carom_editor_release(CaromEditor *self, const CaromView *view)
{
    gboolean drew_link = self->hold == HOLD_LINK && self->has_moved;
    self->hold = HOLD_NOTHING;
    self->has_edited = FALSE;
    CaromThing end = thing_at(self, view, self->look.link[1]);
    if (drew_link && !(carom_thing_is_end(end) && carom_thing_equal(end, self->link_start)))
        editor_finish_link(self, end, self->look.link[1], editor_snap(self, view));
    if (self->complaint)
        carom_session_tell(self->session, self->complaint);
    g_clear_pointer(&self->complaint, g_free);
    editor_changed(self);
}
