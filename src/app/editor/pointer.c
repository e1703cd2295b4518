/* What pressing and dragging do with each tool. */
#include "app/editor/pointer.h"

#include "scene/edit/snap.h"
#include "scene/edit/threading.h"
#include "scene/edit/tracks.h"

#include <glib/gi18n.h>

/* In pixels. */
#define PICK_SLACK 9.0
#define HANDLE_REACH 11.0
#define SNAP_REACH 9.0

CaromSight editor_sight(const CaromEditor *self, const CaromView *view)
{
    return (CaromSight){editor_model(self), 0, view->scale, self->look.arrow_time};
}

static CaromSnap snap_for(const CaromEditor *self, const CaromView *view)
{
    /* Without snapping, places are still rounded to less than a pixel, which keeps a file tidy. */
    return self->snaps ? (CaromSnap){snap_step(view->scale), SNAP_REACH / view->scale}
                       : (CaromSnap){carom_number_round_down(1 / view->scale), 0};
}

static gboolean uses(const CaromEditor *self, CaromGesture gesture)
{
    return self->tool && self->tool->gesture == gesture;
}

static gboolean places_bodies(const CaromEditor *self)
{
    return self->tool && carom_kind(self->tool->kind)->is_body;
}

/* The balls of a crowd cannot be edited one by one. */
static gboolean suits_tool(CaromThing thing, gconstpointer editor)
{
    const CaromEditor *self = editor;
    const CaromKind *kind = carom_kind(thing.kind);
    if (thing.index >= self->present.scene->listed[thing.kind])
        return FALSE;
    if (places_bodies(self) || uses(self, CAROM_BY_ATTACHING))
        return kind->is_body;
    return !self->tool || editor_link_meets(self, thing.kind) ||
           (uses(self, CAROM_BY_CLICK) && thing.kind == self->tool->kind);
}

/* A new body may be wanted right beside another. */
static CaromThing thing_at(const CaromEditor *self, const CaromView *view, CaromVec place)
{
    CaromSight sight = editor_sight(self, view);
    return carom_sight_pick(&sight, place, places_bodies(self) ? 0 : PICK_SLACK / view->scale, suits_tool,
                            self);
}

/* Handles give way to a tool that draws, so that the next wall can start where the last one ends. */
static gboolean find_handle(const CaromEditor *self, const CaromView *view, CaromVec pixel, guint *handle)
{
    CaromThing thing = self->look.selected;
    if (self->tool && (self->tool->kind != thing.kind || uses(self, CAROM_BY_DRAG)))
        return FALSE;
    const CaromKind *kind = carom_kind(thing.kind);
    CaromSight sight = editor_sight(self, view);
    CaromOutline outline = kind->outline(&sight, thing.index);
    double reach = HANDLE_REACH;
    if (outline.radius > 0)
        reach = lesser(reach, vec_distance(pixel, carom_view_to_pixels(view, outline.from)));
    for (*handle = kind->handle_count; (*handle)-- > 0;)
        if (vec_distance(carom_view_to_pixels(view, kind->handle(&sight, thing.index, *handle)), pixel) <=
            reach)
            return TRUE;
    return FALSE;
}

const char *carom_editor_cursor(const CaromEditor *self, const CaromView *view, CaromVec pixel)
{
    guint handle = 0;
    if (self->hold == HOLD_THING)
        return "grabbing";
    if (self->hold != HOLD_NOTHING || self->tool || find_handle(self, view, pixel, &handle))
        return "crosshair";
    CaromKindId kind = thing_at(self, view, carom_view_to_metres(view, pixel)).kind;
    return kind == CAROM_KIND_SCENE ? NULL : carom_kind(kind)->move ? "grab" : "pointer";
}

void editor_start_link(CaromEditor *self, CaromThing thing, CaromVec place)
{
    CaromThing start = carom_kind(thing.kind)->is_end ? thing : CAROM_WHOLE_SCENE;
    self->pointer = start.kind == CAROM_KIND_SCENE || start.kind == CAROM_KIND_BAR
                        ? place
                        : carom_thing_position(editor_model(self), start);
    self->look.has_link = TRUE;
    self->look.link = (CaromStroke){{self->pointer, self->pointer}, .things = {start}};
    editor_select(self, start);
}

void editor_lead_link(CaromEditor *self, CaromThing thing)
{
    carom_thread_add(&self->look.link, thing);
    self->look.link.places[1] = carom_thing_position(editor_model(self), thing);
    editor_changed(self);
}

void editor_finish_link(CaromEditor *self, CaromThing thing, CaromVec place, CaromSnap snap)
{
    if (carom_kind(thing.kind)->is_bend) {
        editor_lead_link(self, thing);
        return;
    }
    self->look.has_link = FALSE;
    CaromStroke stroke = self->look.link;
    stroke.things[1] = thing;
    stroke.places[1] = place;
    stroke.snap = snap;
    g_auto(CaromEdit) edit = editor_begin(self);
    carom_edit_add(&edit, self->tool, stroke);
    editor_commit_or_tell(self, &edit);
    editor_changed(self);
}

/* Its end is shown where an anchor would be put. */
static void drag_link(CaromEditor *self, const CaromView *view, CaromVec place)
{
    CaromSight sight = editor_sight(self, view);
    CaromStroke *link = &self->look.link;
    if (editor_threads(self))
        carom_thread_follow(link, self->present.scene, &sight, self->pointer, place,
                            PICK_SLACK / view->scale);
    self->pointer = link->places[1] = place;
    link->things[1] = thing_at(self, view, place);
    link->snap = snap_for(self, view);
    if (link->things[1].kind == CAROM_KIND_SCENE) {
        CaromStroke tidied = *link;
        carom_thread_tidy(&tidied, sight.model);
        link->places[1] = carom_edit_hook_place(&self->present, self->tool, &tidied, 1);
    }
    editor_changed(self);
}

static void toggle_bend(CaromEditor *self, CaromThing bend)
{
    if (self->look.selected.kind != self->tool->kind) {
        carom_session_tell(self->session,
                           _("Start the string on a ball or an anchor, and lead it over the pulley"));
        return;
    }
    g_auto(CaromEdit) edit = editor_begin(self);
    carom_edit_toggle_bend(&edit, bend);
    editor_commit_or_tell(self, &edit);
}

static void hold_thing(CaromEditor *self, CaromThing thing)
{
    self->hold = HOLD_THING;
    self->offset = vec_sub(carom_thing_position(editor_model(self), thing), self->pressed_at);
    editor_select(self, thing);
}

/* The drag that follows moves it, or its last handle, as part of the same step. */
static void add_at_press(CaromEditor *self, CaromThing under, CaromSnap snap)
{
    g_auto(CaromEdit) edit = editor_begin(self);
    carom_edit_add(&edit, self->tool, (CaromStroke){{self->pressed_at}, snap, {under}});
    self->hold = uses(self, CAROM_BY_ATTACHING) ? HOLD_NEW_THING : HOLD_THING;
    self->offset = vec(0, 0);
    editor_commit_or_tell(self, &edit);
    if (!self->has_edited)
        self->hold = HOLD_NOTHING;
}

gboolean carom_editor_press(CaromEditor *self, const CaromView *view, CaromVec pixel)
{
    self->pressed_at = carom_view_to_metres(view, pixel);
    self->has_moved = self->has_edited = FALSE;
    CaromThing thing = thing_at(self, view, self->pressed_at);
    if (find_handle(self, view, pixel, &self->handle)) {
        self->hold = HOLD_HANDLE;
    } else if (self->look.has_link) {
        editor_finish_link(self, thing, self->pressed_at, snap_for(self, view));
    } else if (editor_threads(self) && carom_kind(thing.kind)->is_bend) {
        toggle_bend(self, thing);
    } else if (uses(self, CAROM_BY_JOINING)) {
        self->hold = HOLD_LINK;
        editor_start_link(self, thing, self->pressed_at);
    } else if (uses(self, CAROM_BY_DRAG)) {
        self->hold = HOLD_NEW_THING;
    } else if (thing.kind != CAROM_KIND_SCENE && !uses(self, CAROM_BY_ATTACHING)) {
        hold_thing(self, thing);
    } else if (self->tool) {
        add_at_press(self, thing, snap_for(self, view));
    } else {
        editor_select(self, thing);
        return FALSE;
    }
    return TRUE;
}

void carom_editor_drag(CaromEditor *self, const CaromView *view, CaromVec pixel)
{
    CaromVec place = carom_view_to_metres(view, carom_rect_nearest(view->stage, pixel));
    CaromSnap snap = snap_for(self, view);
    self->has_moved = TRUE;
    if (self->hold == HOLD_LINK)
        drag_link(self, view, place);
    if (self->hold == HOLD_LINK || self->hold == HOLD_NOTHING)
        return;
    g_auto(CaromEdit) edit = editor_begin(self);
    const CaromKind *kind = carom_kind(edit.thing.kind);
    CaromSight sight = editor_sight(self, view);
    if (self->hold == HOLD_THING)
        carom_edit_move(&edit, vec_add(place, self->offset), snap);
    else if (self->hold == HOLD_NEW_THING && self->tool && self->tool->kind == CAROM_KIND_TRACK)
        carom_edit_draw_track(&edit, self->tool, (CaromStroke){{self->pressed_at, place}, snap},
                              !self->has_edited);
    else if (self->hold == HOLD_NEW_THING && !self->has_edited)
        carom_edit_add(&edit, self->tool, (CaromStroke){{self->pressed_at, place}, snap});
    else if (kind->handle_count > 0)
        kind->drag(&edit, &sight, self->hold == HOLD_HANDLE ? self->handle : kind->handle_count - 1, place,
                   snap);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->complaint, g_free);
    if (!editor_commit(self, &edit, &error))
        self->complaint = g_strdup(error->message);
}

/* A link may be dragged out, or have its ends clicked one after the other. */
void carom_editor_release(CaromEditor *self, const CaromView *view)
{
    gboolean drew_link = self->hold == HOLD_LINK && self->has_moved;
    self->hold = HOLD_NOTHING;
    self->has_edited = FALSE;
    CaromStroke *link = &self->look.link;
    CaromThing end = link->things[1];
    if (drew_link) {
        link->places[1] = self->pointer;
        carom_thread_tidy(link, editor_model(self));
        if (link->bends.count > 0 || !carom_kind(end.kind)->is_end ||
            !carom_thing_equal(end, link->things[0]))
            editor_finish_link(self, end, self->pointer, snap_for(self, view));
    }
    if (self->complaint)
        carom_session_tell(self->session, self->complaint);
    g_clear_pointer(&self->complaint, g_free);
    editor_changed(self);
}
