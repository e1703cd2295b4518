/* Entering and leaving edit mode, and the window's actions that change the scene. */
#include "app/editor/state.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

static void enable(const CaromEditor *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name)), enabled);
}

static void follow_editor(const CaromEditor *self)
{
    gboolean is_free = !carom_editor_why_locked(self);
    gboolean has_thing = self->look.is_on && self->look.selected.kind != CAROM_KIND_SCENE;
    enable(self, "edit", is_free);
    enable(self, "start-here", is_free && !self->look.is_on);
    enable(self, "duplicate", has_thing);
    enable(self, "delete", has_thing);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, "edit")),
                              g_variant_new_boolean(self->look.is_on));
}

/* Follows a scene that has been changed here, by undoing, or by anything else. */
static void read_scene(CaromEditor *self)
{
    guint counts[CAROM_KINDS] = {0};
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++)
        counts[kind] = carom_draft_count(self->present.draft, kind);
    carom_edit_clear(&self->present);
    g_clear_pointer(&self->source, carom_scene_source_unref);
    self->present = editor_begin(self);
    self->source = carom_scene_source_ref(self->present.scene->source);
    if (self->is_committing)
        return;
    editor_drop_everything(self);
    CaromKindId kind = self->look.selected.kind;
    if (counts[kind] != carom_draft_count(self->present.draft, kind))
        self->look.selected = CAROM_WHOLE_SCENE;
}

static void leave(CaromEditor *self)
{
    editor_drop_everything(self);
    carom_edit_clear(&self->present);
    self->look = (CaromEditLook){0};
    carom_document_end_editing(editor_document(self));
    editor_changed(self);
    carom_session_changed(self->session);
}

/* Whatever starts the clock ends the mode. */
static void follow_session(CaromEditor *self)
{
    const CaromScene *scene = carom_run_scene(editor_run(self));
    if (carom_session_is_playing(self->session))
        editor_stop_preparing(self);
    enable(self, "undo", carom_document_can_undo(editor_document(self)));
    enable(self, "redo", carom_document_can_redo(editor_document(self)));
    if (self->look.is_on &&
        (carom_session_is_playing(self->session) || carom_run_time(editor_run(self)) > 0 ||
         !carom_document_is_editing(editor_document(self)))) {
        leave(self);
    } else if (self->look.is_on && (scene->source != self->source || scene != self->present.scene)) {
        read_scene(self);
        editor_changed(self);
    } else if ((carom_editor_why_locked(self) == NULL) !=
               g_action_get_enabled(g_action_map_lookup_action(self->actions, "edit"))) {
        editor_changed(self);
    }
}

/* What would otherwise come as a surprise, or NULL. */
static const char *remark_on(const CaromScene *scene)
{
    if (carom_scene_layer(scene) == CAROM_LAYER_STUDENT)
        return _("The lesson itself stays as it is, and Reset brings it back");
    return scene->sliders.ball_count < scene->model->balls->len
               ? _("Editing also shows the balls that Ball count has put away")
               : NULL;
}

static void enter(CaromEditor *self)
{
    carom_session_changed(self->session);
    self->look.is_on = TRUE;
    read_scene(self);
    editor_take_tool(self, NULL);
    const char *remark = remark_on(self->present.scene);
    if (remark)
        carom_session_tell(self->session, remark);
}

static void prepare_in_thread(GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
    GError *error = NULL;
    CaromScene *scene = carom_snapshot_scene_to_edit(snapshot, &error);
    if (scene)
        g_task_return_pointer(task, scene, (GDestroyNotify)carom_scene_free);
    else
        g_task_return_error(task, error);
}

static void begin(CaromEditor *self);

/* Once it is cancelled, `data` may have gone. */
static void on_prepared(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) scene = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    CaromEditor *self = data;
    g_clear_object(&self->preparing);
    if (!carom_document_stands_as(editor_document(self), g_task_get_task_data(G_TASK(result)))) {
        begin(self);
    } else if (scene) {
        carom_document_begin_editing_as(editor_document(self), g_steal_pointer(&scene));
        enter(self);
    } else {
        carom_session_tell(self->session, error->message);
    }
}

static void begin(CaromEditor *self)
{
    CaromDocument *document = editor_document(self);
    g_autoptr(GError) error = NULL;
    if (carom_document_is_large(document) && !carom_editor_why_locked(self)) {
        self->preparing = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(NULL, self->preparing, on_prepared, self);
        g_task_set_task_data(task, carom_document_snapshot(document), (GDestroyNotify)carom_snapshot_free);
        g_task_run_in_thread(task, prepare_in_thread);
    } else if (carom_document_begin_editing(document, &error)) {
        enter(self);
    } else {
        carom_session_tell(self->session, error->message);
    }
}

static void set_editing(GSimpleAction *action, GVariant *state, gpointer data)
{
    CaromEditor *self = data;
    editor_stop_preparing(self);
    if (g_variant_get_boolean(state) == self->look.is_on || carom_editor_why_locked(self))
        return;
    carom_take_typing(self->window);
    if (self->look.is_on) {
        leave(self);
        return;
    }
    g_object_set(self->session, "playing", FALSE, NULL);
    begin(self);
}

static void start_here(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    CaromEditor *self = data;
    carom_take_typing(self->window);
    g_object_set(self->session, "playing", FALSE, NULL);
    CaromSliders sliders = carom_run_sliders(editor_run(self));
    gboolean is_whole = sliders.on_rails && sliders.ball_count >= editor_model(self)->balls->len;
    GError *error = NULL;
    if (carom_session_report(self->session, carom_document_start_here(editor_document(self), &error), &error))
        carom_session_tell(self->session,
                           is_whole
                               ? _("The scene now starts from here")
                               : _("The scene now starts from here, with only the balls and rails in view"));
}

static void change_selected(CaromEditor *self, void (*change)(CaromEdit *edit))
{
    editor_drop_everything(self);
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

static void travel(const CaromEditor *self, void (*move)(CaromDocument *document))
{
    move(editor_document(self));
    carom_session_changed(self->session);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    travel(self, carom_document_undo);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    travel(self, carom_document_redo);
}

void carom_editor_add_actions(CaromEditor *self, GtkWindow *window)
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
        g_action_map_add_action(G_ACTION_MAP(window),
                                g_action_map_lookup_action(self->actions, entries[i].name));
    self->window = window;
    g_signal_connect(self, "changed", G_CALLBACK(follow_editor), NULL);
    g_signal_connect_object(self->session, "changed", G_CALLBACK(follow_session), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "moved", G_CALLBACK(follow_session), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "opened", G_CALLBACK(editor_stop_preparing), self,
                            G_CONNECT_SWAPPED);
    follow_session(self);
    editor_changed(self);
}
