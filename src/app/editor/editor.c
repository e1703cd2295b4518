#include "app/editor/editor-private.h"

#include "app/document.h"
#include "scene/lesson/setup.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

/* Of the box's diagonal: the longest arrow starts under the first, and keeps its scale between the others. */
#define ARROW_SHARE 0.25
#define LEAST_SHARE 0.01
#define MOST_SHARE 0.5

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CaromEditor, carom_editor, G_TYPE_OBJECT)

static CaromRun *run_of(const CaromEditor *self)
{
    return carom_session_run(self->session);
}

gboolean carom_editor_is_on(const CaromEditor *self)
{
    return self->look.is_on;
}

CaromEditLook carom_editor_look(const CaromEditor *self)
{
    return self->look;
}

const char *carom_editor_why_locked(const CaromEditor *self)
{
    const CaromScene *scene = carom_run_scene(run_of(self));
    if (scene->secrets.editing_locked)
        return _("This lesson does not allow editing");
    if (scene->step > 0 && carom_secrets_exist(&scene->secrets))
        return _("Editing would show what this step of the lesson hides");
    return NULL;
}

/* It holds still during a drag, or the arrow would run from the pointer. */
static void fit_arrows(CaromEditor *self)
{
    const CaromModel *model = editor_model(self);
    double diagonal = vec_length(model->settings.size);
    double fastest = 0;
    for (guint i = 0; i < model->balls->len; i++)
        fastest = greater(fastest, vec_length(carom_model_ball(model, i)->velocity));
    double share = fastest * self->look.arrow_time / diagonal;
    gboolean fits =
        self->look.arrow_time > 0 && (fastest == 0 || (share > LEAST_SHARE && share < MOST_SHARE));
    if (self->hold == HOLD_NOTHING && !fits)
        self->look.arrow_time =
            carom_number_round_down(ARROW_SHARE * diagonal / (fastest > 0 ? 1.5 * fastest : diagonal));
}

static void enable(const CaromEditor *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name)), enabled);
}

void editor_changed(CaromEditor *self)
{
    gboolean is_free = !carom_editor_why_locked(self);
    gboolean has_thing = self->look.is_on && self->look.selected.kind != CAROM_THING_SCENE;
    self->present.thing = self->look.selected;
    if (self->look.is_on)
        fit_arrows(self);
    enable(self, "edit", is_free);
    enable(self, "start-here", is_free && !self->look.is_on);
    enable(self, "duplicate", has_thing);
    enable(self, "delete", has_thing);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, "edit")),
                              g_variant_new_boolean(self->look.is_on));
    g_signal_emit(self, changed_signal, 0);
}

void editor_select(CaromEditor *self, CaromThing thing)
{
    /* The list of things may still be open when the mode ends. */
    if (!self->look.is_on)
        return;
    self->look.selected = thing;
    if (self->look.has_link && carom_thing_is_end(thing))
        self->look.link[1] = carom_thing_position(editor_model(self), thing);
    editor_changed(self);
}

void editor_take_tool(CaromEditor *self, Tool tool)
{
    self->tool = tool;
    self->look.has_link = FALSE;
    editor_changed(self);
}

CaromEdit editor_begin(const CaromEditor *self)
{
    return carom_edit_begin(carom_run_scene(run_of(self)), carom_run_display(run_of(self)),
                            self->look.selected);
}

gboolean editor_commit(CaromEditor *self, const CaromEdit *edit, GError **error)
{
    if (carom_edit_changes_nothing(edit))
        return TRUE;
    CaromScene *scene = carom_edit_finish(edit, error);
    if (!scene)
        return FALSE;
    CaromEditFlags flags = CAROM_EDIT_RESTARTS | (self->has_edited ? CAROM_EDIT_CONTINUES : 0);
    if (edit->renumbers) {
        flags |= CAROM_EDIT_SETS_DISPLAY;
        scene->display = edit->display;
    }
    self->has_edited = self->hold != HOLD_NOTHING;
    self->look.selected = edit->thing;
    self->is_committing = TRUE;
    carom_document_edit(carom_document_of(self->session), scene, flags);
    self->is_committing = FALSE;
    return TRUE;
}

void editor_commit_or_tell(CaromEditor *self, const CaromEdit *edit)
{
    g_autoptr(GError) error = NULL;
    if (!editor_commit(self, edit, &error))
        carom_session_tell(self->session, error->message);
}

static void drop_everything(CaromEditor *self)
{
    self->hold = HOLD_NOTHING;
    self->has_edited = FALSE;
    self->look.has_link = FALSE;
}

/* Follows a scene that has been changed here, by undoing, or by anything else. */
static void read_scene(CaromEditor *self)
{
    guint counts[CAROM_THING_KINDS] = {0};
    for (CaromThingKind kind = CAROM_THING_BALL; kind < CAROM_THING_KINDS; kind++)
        counts[kind] = carom_draft_count(self->present.draft, kind);
    carom_edit_clear(&self->present);
    g_clear_pointer(&self->source, g_bytes_unref);
    self->present = editor_begin(self);
    self->source = g_bytes_ref(self->present.scene->source);
    if (self->is_committing)
        return;
    drop_everything(self);
    CaromThingKind kind = self->look.selected.kind;
    if (counts[kind] != carom_draft_count(self->present.draft, kind))
        self->look.selected = (CaromThing){CAROM_THING_SCENE};
}

static void leave(CaromEditor *self)
{
    drop_everything(self);
    carom_edit_clear(&self->present);
    self->look = (CaromEditLook){0};
    editor_changed(self);
}

/* Whatever starts the clock, or goes to a step of a lesson, ends the mode. */
static void follow_session(CaromEditor *self)
{
    const CaromScene *scene = carom_run_scene(run_of(self));
    const char *why_locked = carom_editor_why_locked(self);
    if (self->look.is_on && (carom_session_is_playing(self->session) || carom_run_time(run_of(self)) > 0 ||
                             scene->step > 0 || why_locked)) {
        leave(self);
    } else if (self->look.is_on && (scene->source != self->source || scene != self->present.scene)) {
        read_scene(self);
        editor_changed(self);
    } else if ((why_locked == NULL) !=
               g_action_get_enabled(g_action_map_lookup_action(self->actions, "edit"))) {
        editor_changed(self);
    }
}

/* A step's settings are its own, so only at the question are the sliders folded in. */
static void go_to_first_state(CaromEditor *self)
{
    CaromRun *run = run_of(self);
    if (carom_run_scene(run)->step > 0) {
        CaromScene *scene = carom_scene_at_step(carom_run_scene(run), 0);
        carom_run_set_scene(run, scene, TRUE);
        carom_session_set_display(self->session, &scene->display);
        return;
    }
    g_auto(CaromEdit) edit = editor_begin(self);
    carom_edit_take_settings(&edit, &carom_run_state(run)->settings);
    editor_commit_or_tell(self, &edit);
    carom_run_reset(run);
    carom_session_changed(self->session);
}

static void set_editing(GSimpleAction *action, GVariant *state, gpointer data)
{
    CaromEditor *self = data;
    if (g_variant_get_boolean(state) == self->look.is_on || carom_editor_why_locked(self))
        return;
    if (self->look.is_on) {
        leave(self);
        return;
    }
    g_object_set(self->session, "playing", FALSE, "centre-frame", FALSE, NULL);
    carom_run_release(run_of(self));
    go_to_first_state(self);
    self->look.is_on = TRUE;
    read_scene(self);
    editor_take_tool(self, TOOL_SELECT);
}

static void start_here(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    CaromEditor *self = data;
    if (carom_run_scene(run_of(self))->step > 0) {
        carom_session_tell(self->session, _("Go back to the lesson’s question first"));
        return;
    }
    g_object_set(self->session, "playing", FALSE, NULL);
    g_auto(CaromEdit) edit = editor_begin(self);
    g_autoptr(GError) error = NULL;
    carom_edit_start_from(&edit, carom_run_state(run_of(self)));
    gboolean done = editor_commit(self, &edit, &error);
    carom_session_tell(self->session, done ? _("The scene now starts from here") : error->message);
}

static void change_selected(CaromEditor *self, void (*change)(CaromEdit *edit))
{
    drop_everything(self);
    g_auto(CaromEdit) edit = editor_begin(self);
    change(&edit);
    editor_commit_or_tell(self, &edit);
}

static void duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    change_selected(self, carom_edit_duplicate);
}

static void delete_selected(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    change_selected(self, carom_edit_delete);
}

static void set_snapping(GSimpleAction *action, GVariant *state, gpointer self)
{
    CAROM_EDITOR(self)->snaps = g_variant_get_boolean(state);
    g_simple_action_set_state(action, state);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_document_undo(carom_document_of(CAROM_EDITOR(self)->session));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_document_redo(carom_document_of(CAROM_EDITOR(self)->session));
}

void carom_editor_add_actions(CaromEditor *self, GActionMap *window)
{
    static const GActionEntry entries[] = {
        {"edit", NULL, NULL, "false", set_editing},
        {"snap", NULL, NULL, "true", set_snapping},
        {"start-here", start_here},
        {"duplicate", duplicate},
        {"delete", delete_selected},
        {"undo", undo},
        {"redo", redo},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_action_map_add_action(window, g_action_map_lookup_action(self->actions, entries[i].name));
    CaromDocument *document = carom_document_of(self->session);
    g_object_bind_property(document, "can-undo", g_action_map_lookup_action(window, "undo"), "enabled",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(document, "can-redo", g_action_map_lookup_action(window, "redo"), "enabled",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_object(self->session, "changed", G_CALLBACK(follow_session), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "moved", G_CALLBACK(follow_session), self, G_CONNECT_SWAPPED);
    editor_changed(self);
}

CaromEditor *carom_editor_of(CaromSession *session)
{
    CaromEditor *self = g_object_get_data(G_OBJECT(session), "editor");
    if (!self) {
        self = g_object_new(CAROM_TYPE_EDITOR, NULL);
        self->session = session;
        g_object_set_data_full(G_OBJECT(session), "editor", self, g_object_unref);
    }
    return self;
}

static void carom_editor_finalize(GObject *object)
{
    CaromEditor *self = CAROM_EDITOR(object);
    carom_edit_clear(&self->present);
    g_clear_pointer(&self->source, g_bytes_unref);
    g_object_unref(self->actions);
    g_free(self->complaint);
    G_OBJECT_CLASS(carom_editor_parent_class)->finalize(object);
}

static void carom_editor_class_init(CaromEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_editor_finalize;
    changed_signal =
        g_signal_new("changed", CAROM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void carom_editor_init(CaromEditor *self)
{
    self->actions = G_ACTION_MAP(g_simple_action_group_new());
    self->snaps = TRUE;
}
