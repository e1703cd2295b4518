#include "app/tools/graphs-page.h"

#include "app/tools/data.h"
#include "app/tools/sheet-view.h"
#include "app/widgets.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    GtkWidget *clearer, *results, *table;
    GtkDropDown *curve_choice;
    gboolean is_listing;
} SpanBox;

static CaromSheet *span_sheet(gpointer data)
{
    const SpanBox *self = data;
    return carom_span_sheet(carom_run_scene(carom_session_run(self->session)),
                            &carom_session_graphs(self->session)->selection);
}

static void refresh(GtkWidget *widget)
{
    SpanBox *self = g_object_get_data(G_OBJECT(widget), "span");
    const CaromRun *run = carom_session_run(self->session);
    const CaromGraphLook *look = carom_session_graphs(self->session);
    gtk_widget_set_sensitive(self->clearer, look->has_selection);
    gtk_widget_set_visible(self->results, look->has_selection);
    if (!look->has_selection)
        return;
    CaromProbe curves[CAROM_MOST_TIMED_CURVES];
    guint count = carom_display_timed_curves(carom_run_display(run), curves);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;
    for (guint i = 0; i < count; i++) {
        g_ptr_array_add(names, carom_probe_name(carom_run_scene(run), curves[i]));
        selected = carom_probe_equal(curves[i], look->selection.curve) ? i : selected;
    }
    self->is_listing = TRUE;
    carom_choice_show(self->curve_choice, names, selected);
    self->is_listing = FALSE;
    g_autoptr(CaromSheet) sheet = span_sheet(self);
    carom_sheet_view_show(self->table, sheet);
}

static void on_curve_chosen(const SpanBox *self)
{
    guint selected = gtk_drop_down_get_selected(self->curve_choice);
    if (self->is_listing || selected == GTK_INVALID_LIST_POSITION)
        return;
    CaromProbe curves[CAROM_MOST_TIMED_CURVES];
    guint count = carom_display_timed_curves(carom_run_display(carom_session_run(self->session)), curves);
    if (selected < count)
        carom_session_select(self->session, curves[selected],
                             carom_session_graphs(self->session)->selection.span);
}

static GtkWidget *add_action_button(GtkWidget *row, const char *label, const char *tooltip,
                                    const char *action)
{
    GtkWidget *button = carom_add_button(row, label, tooltip);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

GtkWidget *carom_span_box_new(CaromSession *session)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    SpanBox *self = g_new0(SpanBox, 1);
    g_object_set_data_full(G_OBJECT(box), "span", self, g_free);
    self->session = session;
    GtkWidget *row = carom_add_row(box);
    carom_add_title(row, _("Measure"), NULL);
    add_action_button(row, _("From Here"), _("Start a span at the cursor (F), or drag across a graph"),
                      "win.span-start");
    add_action_button(row, _("Up to Here"), _("End the span at the cursor (U)"), "win.span-end");
    self->clearer =
        carom_add_icon_button(row, "edit-clear-symbolic", _("Clear the span"), _("Clear the span"));
    carom_on_click(self->clearer, G_CALLBACK(carom_session_unselect), session);

    self->results = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    row = carom_add_row(self->results);
    self->curve_choice = carom_add_choice(row, _("Curve to measure"), _("The curve that the figures are of"));
    g_signal_connect_swapped(self->curve_choice, "notify::selected", G_CALLBACK(on_curve_chosen), self);
    carom_add(row, carom_data_buttons_new(session, _("Span"), span_sheet, self));
    self->table = carom_add(self->results, carom_sheet_view_new(_("Figures of the span")));
    carom_tool_follow(box, session, refresh);
    return box;
}
