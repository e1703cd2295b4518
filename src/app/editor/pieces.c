#include "app/editor/pieces.h"

#include "app/editor/state.h"
#include "app/widgets.h"
#include "scene/edit/tracks.h"

#include <glib/gi18n.h>

static const struct {
    const char *label, *tooltip;
} changes[CAROM_PIECE_CHANGES] = {
    [CAROM_ADD_STRAIGHT] = {N_("Add Straight"), N_("Add a straight piece to the end of the track")},
    [CAROM_ADD_CURVE] = {N_("Add Curve"), N_("Add a curve, which levels out a slope or else turns upwards")},
    [CAROM_ADD_LOOP] = {N_("Add Loop"), N_("Add a whole loop to the end of the track")},
    [CAROM_REMOVE_PIECE] = {N_("Remove Last"), N_("Take the last piece off the track")},
};

static void refresh(GtkWidget *grid, const CaromEditor *editor)
{
    gtk_widget_set_visible(grid, editor->look.is_on && editor->look.selected.kind == CAROM_KIND_TRACK);
}

static void on_clicked(GtkWidget *button, CaromEditor *editor)
{
    int change = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(button)));
    if (editor->look.selected.kind != CAROM_KIND_TRACK)
        return;
    g_auto(CaromEdit) edit = editor_begin(editor);
    carom_edit_change_pieces(&edit, (CaromPieceChange)change);
    editor_commit_or_tell(editor, &edit);
}

GtkWidget *editor_pieces_new(CaromEditor *editor)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "max-children-per-line", 2,
                                   "selection-mode", GTK_SELECTION_NONE, NULL);
    for (CaromPieceChange change = 0; change < CAROM_PIECE_CHANGES; change++) {
        GtkWidget *button = gtk_button_new_with_label(_(changes[change].label));
        carom_widget_describe(button, _(changes[change].label), _(changes[change].tooltip));
        g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), editor, 0);
        gtk_flow_box_append(GTK_FLOW_BOX(grid),
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
    }
    g_signal_connect_object(editor, "changed", G_CALLBACK(refresh), grid, G_CONNECT_SWAPPED);
    refresh(grid, editor);
    return grid;
}
