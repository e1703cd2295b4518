#include "app/editor/state.h"

#include "scene/text/numbers.h"

/* Of the box's diagonal: the longest arrow starts under the first, and keeps its scale between the others. */
#define ARROW_SHARE 0.25
#define LEAST_SHARE 0.01
#define MOST_SHARE 0.5

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CaromEditor, carom_editor, G_TYPE_OBJECT)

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
    return carom_document_why_not_editable(editor_document(self));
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

void editor_changed(CaromEditor *self)
{
    self->present.thing = self->look.selected;
    if (self->look.is_on)
        fit_arrows(self);
    g_signal_emit(self, changed_signal, 0);
}

void editor_select(CaromEditor *self, CaromThing thing)
{
    /* The list of things may still be open when the mode ends. */
    if (!self->look.is_on)
        return;
    self->look.selected = thing;
    if (self->look.has_link && editor_link_meets(self, thing.kind))
        self->look.link.places[1] = carom_thing_position(editor_model(self), thing);
    editor_changed(self);
}

void editor_take_tool(CaromEditor *self, const CaromTool *tool)
{
    self->tool = tool;
    self->look.has_link = FALSE;
    editor_changed(self);
}

CaromEdit editor_begin(const CaromEditor *self)
{
    return carom_edit_begin(carom_run_scene(editor_run(self)), carom_run_arrangement(editor_run(self)),
                            self->look.selected);
}

gboolean editor_commit(CaromEditor *self, const CaromEdit *edit, GError **error)
{
    guint64 revision = carom_document_revision(editor_document(self));
    if (!carom_document_edit(editor_document(self), edit, self->has_edited, error))
        return FALSE;
    if (revision == carom_document_revision(editor_document(self)))
        return TRUE;
    self->has_edited = self->hold != HOLD_NOTHING;
    self->look.selected = edit->thing;
    self->is_committing = TRUE;
    carom_session_changed(self->session);
    self->is_committing = FALSE;
    return TRUE;
}

void editor_commit_or_tell(CaromEditor *self, const CaromEdit *edit)
{
    g_autoptr(GError) error = NULL;
    if (!editor_commit(self, edit, &error))
        carom_session_tell(self->session, error->message);
}

void editor_drop_everything(CaromEditor *self)
{
    self->hold = HOLD_NOTHING;
    self->has_edited = FALSE;
    self->look.has_link = FALSE;
}

void editor_stop_preparing(CaromEditor *self)
{
    g_cancellable_cancel(self->preparing);
    g_clear_object(&self->preparing);
}

CaromEditor *carom_editor_new(CaromSession *session)
{
    CaromEditor *self = g_object_new(CAROM_TYPE_EDITOR, NULL);
    self->session = session;
    return self;
}

static void carom_editor_finalize(GObject *object)
{
    CaromEditor *self = CAROM_EDITOR(object);
    editor_stop_preparing(self);
    carom_edit_clear(&self->present);
    g_clear_pointer(&self->source, carom_scene_source_unref);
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
