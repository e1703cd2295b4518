#include "app/window/shortcuts.h"

#include "app/controls/slider.h"
#include "app/editor/editor.h"
#include "app/window/keys.h"

#include <string.h>

void carom_shortcuts_add_to_application(GtkApplication *application)
{
    gsize count = 0;
    const CaromKey *keys = carom_keys(&count);
    for (const CaromKey *key = keys; key < keys + count; key++) {
        if (!key->action || key->scope != CAROM_KEY_GLOBAL)
            continue;
        g_auto(GStrv) accelerators = g_strsplit(key->keys, " ", -1);
        gtk_application_set_accels_for_action(application, key->action, (const char *const *)accelerators);
    }
}

static gboolean is_being_typed_in(GtkWidget *field)
{
    GtkWidget *slider = gtk_widget_get_ancestor(field, CAROM_TYPE_SLIDER);
    if (slider)
        return carom_slider_is_being_typed_in(CAROM_SLIDER(slider));
    return gtk_text_get_input_purpose(GTK_TEXT(field)) != GTK_INPUT_PURPOSE_NUMBER ||
           !carom_editor_field_is_settled(field);
}

/* Sliders and buttons never do. */
static gboolean focus_needs(GtkWidget *focus, CaromKeyScope scope)
{
    if (!GTK_IS_TEXT(focus))
        return GTK_IS_TEXT_VIEW(focus);
    switch (scope) {
    case CAROM_KEY_PLAY:
        return is_being_typed_in(focus);
    case CAROM_KEY_COPY:
        return gtk_editable_get_selection_bounds(GTK_EDITABLE(focus), NULL, NULL);
    case CAROM_KEY_UNDO:
        return is_being_typed_in(focus) && !carom_editor_field_is_settled(focus);
    default:
        return TRUE;
    }
}

static gboolean is_on(GtkWidget *window, const char *action)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), action);
    return g_variant_get_boolean(state);
}

static gboolean on_key(GtkWidget *window, GVariant *arguments, gpointer data)
{
    const CaromKey *key = data;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    gboolean needs_run = key->scope == CAROM_KEY_RUNNING || key->scope == CAROM_KEY_CLICKER;
    gboolean passes_fields =
        key->scope == CAROM_KEY_LEFT_OVER || (key->scope == CAROM_KEY_CLICKER && is_on(window, "presenting"));
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), key->action + strlen("win.")) ||
        is_on(window, "scenes") || (needs_run && is_on(window, "edit")) ||
        (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)) ||
        (!passes_fields && focus_needs(focus, key->scope)))
        return FALSE;
    return gtk_widget_activate_action_variant(window, key->action, NULL);
}

static GtkShortcutController *add_controller(GtkWindow *window, GtkPropagationPhase phase)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
    return GTK_SHORTCUT_CONTROLLER(controller);
}

void carom_shortcuts_add_to_window(GtkWindow *window)
{
    GtkShortcutController *before_focus = add_controller(window, GTK_PHASE_CAPTURE);
    GtkShortcutController *after_focus = add_controller(window, GTK_PHASE_BUBBLE);
    gsize count = 0;
    const CaromKey *keys = carom_keys(&count);
    for (const CaromKey *key = keys; key < keys + count; key++) {
        if (!key->action || key->scope == CAROM_KEY_GLOBAL)
            continue;
        g_auto(GStrv) accelerators = g_strsplit(key->keys, " ", -1);
        for (char **accelerator = accelerators; *accelerator; accelerator++)
            gtk_shortcut_controller_add_shortcut(
                key->scope == CAROM_KEY_LEFT_OVER ? after_focus : before_focus,
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*accelerator),
                                 gtk_callback_action_new(on_key, (gpointer)key, NULL)));
    }
}
