/* The palette of tools, and the inspector under it. */
#include "app/editor/field-row.h"
#include "app/editor/palette.h"
#include "app/editor/pieces.h"
#include "app/editor/state.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 100 /* of each kind */, PANEL_WIDTH = 304 };

#define EDITOR_TYPE_PANEL (editor_panel_get_type())
G_DECLARE_FINAL_TYPE(EditorPanel, editor_panel, EDITOR, PANEL, AdwBin)

struct _EditorPanel {
    AdwBin parent_instance;
    CaromEditor *editor;
    GtkDropDown *choice;
    GArray *listed; /* CaromThing */
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(EditorPanel, editor_panel, ADW_TYPE_BIN)

/* Of a long list, only those round the selected one are offered. */
static void list_things(const EditorPanel *self)
{
    const CaromEdit *present = &self->editor->present;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;
    g_array_set_size(self->listed, 0);
    for (CaromKindId kind = CAROM_KIND_SCENE; kind < CAROM_KINDS; kind++) {
        guint count = carom_draft_count(present->draft, kind);
        guint first = kind == present->thing.kind ? present->thing.index / MOST_LISTED * MOST_LISTED : 0;
        for (CaromThing thing = {kind, first}; thing.index < MIN(count, first + MOST_LISTED + 1);
             thing.index++) {
            selected = carom_thing_equal(thing, present->thing) ? names->len : selected;
            g_ptr_array_add(names, carom_scene_name(present->scene, thing));
            g_array_append_val(self->listed, thing);
        }
    }
    carom_choice_show(self->choice, names, selected);
}

static void refresh(EditorPanel *self)
{
    if (!self->editor->look.is_on)
        return;
    self->is_showing = TRUE;
    list_things(self);
    self->is_showing = FALSE;
}

static void on_thing(const EditorPanel *self)
{
    guint index = gtk_drop_down_get_selected(self->choice);
    if (!self->is_showing && index < self->listed->len)
        editor_select(self->editor, g_array_index(self->listed, CaromThing, index));
}

static void add_action_button(GtkWidget *row, const char *action, const char *icon, const char *name,
                              const char *tooltip)
{
    gtk_actionable_set_action_name(GTK_ACTIONABLE(carom_add_icon_button(row, icon, name, tooltip)), action);
}

static void add_commands(EditorPanel *self, GtkWidget *box)
{
    GtkWidget *row = carom_add_row(box);
    GtkWidget *snap = carom_add(row, gtk_check_button_new_with_label(_("Snap")));
    carom_widget_describe(
        snap, _("Snap"),
        _("Put things on the grid, exactly touching what they are near, or straight under a hook"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(snap), "win.snap");
    gtk_widget_set_hexpand(snap, TRUE);
    add_action_button(row, "win.undo", "edit-undo-symbolic", _("Undo"), _("Undo (Ctrl+Z)"));
    add_action_button(row, "win.redo", "edit-redo-symbolic", _("Redo"), _("Redo (Ctrl+Shift+Z)"));

    row = carom_add_row(box);
    self->choice = carom_add_choice(row, _("Selected"), _("The thing whose values are shown below"));
    g_signal_connect_swapped(self->choice, "notify::selected", G_CALLBACK(on_thing), self);
    add_action_button(row, "win.duplicate", "edit-copy-symbolic", _("Duplicate"), _("Duplicate (Ctrl+D)"));
    add_action_button(row, "win.delete", "user-trash-symbolic", _("Delete"), _("Delete (Del on the stage)"));
}

/* The main fields of every kind, or all the others. A group that has some of each is headed in both. */
static GtkWidget *fields_new(CaromEditor *editor, gboolean are_main)
{
    GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        const char *heading = NULL;
        for (const CaromProperty *property = carom_kind(kind)->properties; property->key; property++) {
            heading = property->heading ? _(property->heading) : heading;
            if (carom_property_has_field(property) && property->is_main == are_main)
                carom_add(fields, editor_field_row_new(editor, kind, property, g_steal_pointer(&heading)));
        }
    }
    return fields;
}

static GtkWidget *inspector_new(CaromEditor *editor)
{
    GtkWidget *inspector = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(inspector, "inspector");
    carom_add(inspector, editor_pieces_new(editor));
    carom_add(inspector, fields_new(editor, TRUE));
    GtkWidget *fold = carom_add(inspector, gtk_expander_new(_("More values")));
    carom_widget_describe(fold, _("More values"), _("The other values of the selected thing"));
    GtkWidget *others = carom_add(inspector, fields_new(editor, FALSE));
    g_object_bind_property(fold, "expanded", others, "visible", G_BINDING_SYNC_CREATE);
    return inspector;
}

/* It scrolls as one, since in large type the palette alone may fill a low window. */
GtkWidget *carom_editor_panel_new(CaromEditor *editor)
{
    EditorPanel *self = g_object_new(EDITOR_TYPE_PANEL, "width-request", PANEL_WIDTH, NULL);
    self->editor = editor;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *top = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_widget_add_css_class(top, "palette");
    carom_add(top, editor_palette_new(editor));
    add_commands(self, top);
    carom_add(box, inspector_new(editor));
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", box, "scroll-to-focus", TRUE, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    g_signal_connect_object(editor, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void editor_panel_finalize(GObject *object)
{
    g_array_unref(EDITOR_PANEL(object)->listed);
    G_OBJECT_CLASS(editor_panel_parent_class)->finalize(object);
}

static void editor_panel_class_init(EditorPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_panel_finalize;
}

static void editor_panel_init(EditorPanel *self)
{
    self->listed = g_array_new(FALSE, FALSE, sizeof(CaromThing));
    gtk_widget_add_css_class(GTK_WIDGET(self), "editor");
}
