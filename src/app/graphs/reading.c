#include "app/graphs/graphs.h"

#include "app/rows.h"
#include "app/tables/data.h"
#include "app/tables/sheet-view.h"
#include "app/widgets.h"
#include "draw/graphs/axes.h"
#include "lab/analysis/names.h"
#include "lab/analysis/readings.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    GtkWidget *name, *value, *clearer, *figures, *table;
    GtkDropDown *curve_choice;
    gboolean is_listing;
} Reading;

static CaromSheet *whole_sheet(gpointer session)
{
    return carom_span_sheet(carom_session_scene(session), &carom_session_graphs(session)->selection);
}

static void refresh(const Reading *self)
{
    const CaromGraphLook *look = carom_session_graphs(self->session);
    GtkWidget *parts[] = {self->name, self->value, self->clearer};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_widget_set_visible(parts[i], look->has_selection);
    if (!look->has_selection)
        return;
    CaromSpanReading reading = carom_span_reading(&look->selection);
    gtk_label_set_text(GTK_LABEL(self->name), reading.advice ? reading.advice : reading.name);
    gtk_widget_set_tooltip_text(self->name, reading.advice);
    g_autofree char *value = carom_unit_dotted(reading.text.text, reading.unit.text);
    gtk_label_set_text(GTK_LABEL(self->value), reading.advice ? "" : value);
}

static void refresh_form(Reading *self)
{
    const CaromRun *run = carom_session_run(self->session);
    const CaromGraphLook *look = carom_session_graphs(self->session);
    gtk_widget_set_visible(self->figures, look->has_selection);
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
    g_autoptr(CaromSheet) sheet = carom_span_rest_sheet(carom_run_scene(run), &look->selection);
    carom_sheet_view_show(self->table, sheet, DBL_DIG);
}

static void on_curve_chosen(const Reading *self)
{
    guint selected = gtk_drop_down_get_selected(self->curve_choice);
    CaromProbe curves[CAROM_MOST_TIMED_CURVES];
    guint count = carom_display_timed_curves(carom_run_display(carom_session_run(self->session)), curves);
    if (!self->is_listing && selected < count)
        carom_session_select(self->session, curves[selected],
                             carom_session_graphs(self->session)->selection.span);
}

static GtkWidget *form_new(Reading *self)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    carom_add(form, carom_label_new(_("Drag across a graph, or mark from the cursor."), "dim-label"));
    GtkWidget *row = carom_add_row(form);
    carom_wire(
        carom_add_button(row, _("From Here"), _("Start a span at the cursor (F), or drag across a graph")),
        "win.span-start");
    carom_wire(carom_add_button(row, _("Up to Here"), _("End the span at the cursor (U)")), "win.span-end");
    self->figures = carom_add(form, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    row = carom_add_row(self->figures);
    self->curve_choice = carom_add_choice(row, _("Curve to measure"), _("The curve that the figures are of"));
    g_signal_connect_swapped(self->curve_choice, "notify::selected", G_CALLBACK(on_curve_chosen), self);
    carom_add(row, carom_data_buttons_new(self->session, _("Span"), whole_sheet, self->session));
    self->table = carom_add(self->figures, carom_sheet_view_new(_("Figures of the span")));
    carom_session_follow(self->session, form, G_CALLBACK(refresh_form), self);
    return form;
}

GtkWidget *carom_span_reading_new(CaromSession *session)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    Reading *self = g_memdup2(&(Reading){session}, sizeof(Reading));
    carom_own(box, self, g_free);
    self->name = carom_add_title(box, NULL, NULL);
    self->value = carom_add(box, gtk_label_new(NULL));
    gtk_widget_add_css_class(self->value, "reading");
    self->clearer =
        carom_add_icon_button(box, "edit-clear-symbolic", _("Clear the span"), _("Clear the span"));
    carom_on_click(self->clearer, G_CALLBACK(carom_session_unselect), session);
    carom_add_form_button(box, "carom-span-symbolic", _("Measure"),
                          _("Measure part of a curve: its gradient, area, period and more"), form_new(self));
    carom_session_follow(session, box, G_CALLBACK(refresh), self);
    return box;
}
