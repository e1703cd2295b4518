/* The palette of tools, and the inspector under it. */
#include "app/editor/editor-private.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

enum { PALETTE_COLUMNS = 3, MOST_LISTED = 100 /* of each kind */, PANEL_WIDTH = 304 };

static const struct {
    const char *label, *tooltip, *advice;
} tools[TOOLS] = {
    {N_("Select"), N_("Select and move things (Esc); Enter selects the next"),
     N_("Drag a thing to move it, or a ball’s ring to set its velocity.")},
    {N_("Ball"), N_("Add balls (B on the stage)"),
     N_("Click where a ball should go. Drag its ring to set its velocity.")},
    {N_("Wall"), N_("Add walls and ramps (W on the stage)"),
     N_("Drag from one end of a wall or ramp to the other.")},
    {N_("Anchor"), N_("Add fixed points for springs (A on the stage)"),
     N_("Click where an anchor should go.")},
    {N_("Spring"), N_("Join two things with a spring (S on each)"),
     N_("Drag from a ball to another, to an anchor or to empty space.")},
    {N_("Band"), N_("Join two things with an elastic band (E on each)"),
     N_("Drag from a ball to another, to an anchor or to empty space.")},
};

typedef struct {
    CaromEditor *editor;
    GtkWidget *buttons[TOOLS];
    GtkWidget *advice;
    GtkDropDown *choice;
    GArray *listed; /* CaromThing */
    gboolean is_showing;
} Panel;

static void panel_free(gpointer panel)
{
    g_array_unref(((Panel *)panel)->listed);
    g_free(panel);
}

/* Of a long list, only those round the selected one are offered. */
static void list_things(const Panel *panel)
{
    const CaromEdit *present = &panel->editor->present;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;
    g_array_set_size(panel->listed, 0);
    for (CaromThingKind kind = CAROM_THING_SCENE; kind < CAROM_THING_KINDS; kind++) {
        guint count = kind == CAROM_THING_SCENE ? 1 : carom_draft_count(present->draft, kind);
        guint first = kind == present->thing.kind ? present->thing.index / MOST_LISTED * MOST_LISTED : 0;
        for (CaromThing thing = {kind, first}; thing.index < MIN(count, first + MOST_LISTED + 1);
             thing.index++) {
            selected = carom_thing_equal(thing, present->thing) ? names->len : selected;
            g_ptr_array_add(names, carom_draft_name(present->draft, thing));
            g_array_append_val(panel->listed, thing);
        }
    }
    carom_choice_show(panel->choice, names, selected);
}

static void refresh(GtkWidget *box)
{
    Panel *panel = g_object_get_data(G_OBJECT(box), "panel");
    const CaromEditor *editor = panel->editor;
    if (!editor->look.is_on)
        return;
    panel->is_showing = TRUE;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(panel->buttons[editor->tool]), TRUE);
    gtk_label_set_text(GTK_LABEL(panel->advice),
                       editor->look.has_link && editor->hold == HOLD_NOTHING
                           ? _("Click the other end, or select it with Enter and press the key again.")
                           : _(tools[editor->tool].advice));
    list_things(panel);
    panel->is_showing = FALSE;
}

static void on_tool(const Panel *panel, GtkWidget *button)
{
    for (Tool tool = 0; tool < TOOLS; tool++)
        if (panel->buttons[tool] == button && !panel->is_showing &&
            gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
            editor_take_tool(panel->editor, tool);
}

static void on_thing(const Panel *panel)
{
    guint index = gtk_drop_down_get_selected(panel->choice);
    if (!panel->is_showing && index < panel->listed->len)
        editor_select(panel->editor, g_array_index(panel->listed, CaromThing, index));
}

static GtkWidget *palette_new(Panel *panel)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4, "row-spacing", 4, NULL);
    for (int tool = 0; tool < TOOLS; tool++) {
        GtkWidget *button = panel->buttons[tool] = gtk_toggle_button_new_with_label(_(tools[tool].label));
        carom_widget_describe(button, _(tools[tool].label), _(tools[tool].tooltip));
        gtk_widget_add_css_class(button, "tool");
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button),
                                    tool > 0 ? GTK_TOGGLE_BUTTON(panel->buttons[0]) : NULL);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_tool), panel);
        gtk_grid_attach(GTK_GRID(grid), button, tool % PALETTE_COLUMNS, tool / PALETTE_COLUMNS, 1, 1);
    }
    return grid;
}

static void add_action_button(GtkWidget *row, const char *action, const char *icon, const char *name,
                              const char *tooltip)
{
    gtk_actionable_set_action_name(GTK_ACTIONABLE(carom_add_icon_button(row, icon, name, tooltip)), action);
}

static void add_commands(Panel *panel, GtkWidget *box)
{
    GtkWidget *row = carom_add_row(box);
    GtkWidget *snap = carom_add(row, gtk_check_button_new_with_label(_("Snap")));
    carom_widget_describe(snap, _("Snap"),
                          _("Put things on the grid, or exactly touching what they are near"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(snap), "win.snap");
    gtk_widget_set_hexpand(snap, TRUE);
    add_action_button(row, "win.undo", "edit-undo-symbolic", _("Undo"), _("Undo (Ctrl+Z)"));
    add_action_button(row, "win.redo", "edit-redo-symbolic", _("Redo"), _("Redo (Ctrl+Shift+Z)"));

    row = carom_add_row(box);
    panel->choice = carom_add_choice(row, _("Selected"), _("The thing whose values are shown below"));
    g_signal_connect_swapped(panel->choice, "notify::selected", G_CALLBACK(on_thing), panel);
    add_action_button(row, "win.duplicate", "edit-copy-symbolic", _("Duplicate"), _("Duplicate (Ctrl+D)"));
    add_action_button(row, "win.delete", "user-trash-symbolic", _("Delete"), _("Delete (Del on the stage)"));
}

GtkWidget *carom_editor_panel_new(CaromEditor *self)
{
    Panel *panel = g_new(Panel, 1);
    *panel = (Panel){self, .listed = g_array_new(FALSE, FALSE, sizeof(CaromThing))};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_object_set_data_full(G_OBJECT(box), "panel", panel, panel_free);
    g_object_set_data_full(G_OBJECT(box), "session", g_object_ref(self->session), g_object_unref);
    gtk_widget_set_size_request(box, PANEL_WIDTH, -1);
    gtk_widget_add_css_class(box, "editor");

    GtkWidget *top = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_widget_add_css_class(top, "palette");
    carom_add(top, palette_new(panel));
    panel->advice = carom_add(top, carom_label_new(NULL, "advice"));
    gtk_label_set_max_width_chars(GTK_LABEL(panel->advice), 1);
    add_commands(panel, top);

    GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(fields, "inspector");
    for (guint i = 0; i < carom_field_count(); i++)
        carom_add(fields, editor_field_row_new(self, carom_field(i)));
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", fields, "scroll-to-focus", TRUE, NULL);
    carom_add(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    g_signal_connect_object(self, "changed", G_CALLBACK(refresh), box, G_CONNECT_SWAPPED);
    return box;
}
