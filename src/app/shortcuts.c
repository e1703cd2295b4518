#include "app/shortcuts.h"

#include "app/editor/editor.h"
#include "app/slider.h"

#include <string.h>

void carom_shortcuts_add_to_application(GtkApplication *application)
{
    static const char *const shortcuts[][5] = {
        {"win.restart", "<Control>r"},
        {"win.reset", "<Control><Shift>r"},
        {"win.scenes", "<Control>l"},
        {"win.open", "<Control>o"},
        {"win.new", "<Control>n"},
        {"win.save", "<Control>s"},
        {"win.save-as", "<Control><Shift>s"},
        {"win.edit", "F2"},
        {"win.duplicate", "<Control>d"},
        {"win.export", "<Control>e"},
        {"win.help", "F1"},
        {"app.quit", "<Control>q"},
        {"win.tools", "<Control>t"},
        {"win.export-figure", "<Control><Shift>e"},
        {"win.print", "<Control>p"},
        {"win.zoom-in", "<Control>plus", "<Control>equal", "<Control>KP_Add"},
        {"win.zoom-out", "<Control>minus", "<Control>KP_Subtract"},
        {"win.zoom-fit", "<Control>0", "<Control>KP_0"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(application, shortcuts[i][0], &shortcuts[i][1]);
}

/* A key that a number's field sometimes needs for itself. Sliders and buttons never get it. */
typedef struct {
    const char *keys;
    const char *action;
    gboolean (*field_needs_it)(GtkWidget *field); /* NULL for always */
    gboolean works_in_editor;
} SharedKey;

static gboolean is_being_typed_in(GtkWidget *field)
{
    GtkWidget *slider = gtk_widget_get_ancestor(field, CAROM_TYPE_SLIDER);
    if (slider)
        return carom_slider_is_being_typed_in(CAROM_SLIDER(slider));
    return gtk_text_get_input_purpose(GTK_TEXT(field)) != GTK_INPUT_PURPOSE_NUMBER ||
           !carom_editor_field_is_settled(field);
}

static gboolean has_typing_to_undo(GtkWidget *field)
{
    return is_being_typed_in(field) && !carom_editor_field_is_settled(field);
}

static gboolean has_selection(GtkWidget *field)
{
    return gtk_editable_get_selection_bounds(GTK_EDITABLE(field), NULL, NULL);
}

static const SharedKey shared_keys[] = {
    {"space", "win.play-pause", is_being_typed_in, TRUE},
    {"<Control>c", "win.copy", has_selection, TRUE},
    {"<Control>z", "win.undo", has_typing_to_undo, TRUE},
    {"<Control><Shift>z|<Control>y", "win.redo", has_typing_to_undo, TRUE},
    {"Page_Down", "win.lesson-next"},
    {"Page_Up", "win.lesson-previous"},
    {"period", "win.step"},
    {"comma", "win.step-back"},
    {"b", "win.previous-impact"},
    {"n", "win.next-impact"},
    {"i", "win.pause-at-impacts"},
    {"k", "win.keep-run"},
    {"f", "win.span-start"},
    {"u", "win.span-end"},
    {"minus|KP_Subtract", "win.slower"},
    {"plus|equal", "win.faster"},
    {"KP_Add", "win.faster"},
};

static gboolean on_shared_key(GtkWidget *window, GVariant *arguments, gpointer data)
{
    const SharedKey *key = data;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    GActionGroup *actions = G_ACTION_GROUP(window);
    g_autoptr(GVariant) editing = g_action_group_get_action_state(actions, "edit");
    if (!g_action_group_get_action_enabled(actions, key->action + strlen("win.")) ||
        (g_variant_get_boolean(editing) && !key->works_in_editor))
        return FALSE;
    if (GTK_IS_TEXT_VIEW(focus) || (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)))
        return FALSE;
    if (GTK_IS_TEXT(focus) && (!key->field_needs_it || key->field_needs_it(focus)))
        return FALSE;
    return gtk_widget_activate_action_variant(window, key->action, NULL);
}

void carom_shortcuts_add_to_window(GtkWindow *window)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    for (gsize i = 0; i < G_N_ELEMENTS(shared_keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shared_keys[i].keys),
                             gtk_callback_action_new(on_shared_key, (gpointer)&shared_keys[i], NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}
