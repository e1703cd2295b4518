#include "app/graphs/graphs.h"

#include "app/graphs/plot-editor.h"
#include "app/rows.h"
#include "app/widgets.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

static const double spans[] = {0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5,
                               1,     2,     5,    10,   20,   60,  300, INFINITY};

typedef struct {
    CaromSession *session;
    GtkDropDown *span_choice;
    GtkWidget *forgetter;
    CaromProbePicker *picker;
    gboolean is_listing;
} Form;

static char *span_name(double span)
{
    return isinf(span)  ? g_strdup(_("Whole run"))
           : span < 0.1 ? g_strdup_printf(_("%s ms"), carom_number_rounded(1000 * span, 4).text)
                        : g_strdup_printf(_("%s s"), carom_number_rounded(span, 4).text);
}

static void refresh(Form *self)
{
    const CaromRun *run = carom_session_run(self->session);
    double span = carom_run_display(run)->span;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = G_N_ELEMENTS(spans);
    for (guint i = 0; i < G_N_ELEMENTS(spans); i++) {
        g_ptr_array_add(names, span_name(spans[i]));
        selected = spans[i] == span ? i : selected;
    }
    /* A scene file may give any span. */
    if (selected == names->len)
        g_ptr_array_add(names, span_name(span));
    self->is_listing = TRUE;
    carom_choice_show(self->span_choice, names, selected);
    self->is_listing = FALSE;
    gtk_widget_set_sensitive(self->forgetter, carom_run_kept(run)->len > 0);
}

static void on_span_chosen(const Form *self)
{
    guint selected = gtk_drop_down_get_selected(self->span_choice);
    if (self->is_listing || selected >= G_N_ELEMENTS(spans))
        return;
    CaromDisplay display = *carom_run_display(carom_session_run(self->session));
    display.span = spans[selected];
    carom_session_set_display(self->session, &display);
}

static void forget_runs(const Form *self)
{
    carom_run_forget_kept(carom_session_run(self->session));
    carom_session_changed(self->session);
}

static void add_plot(const Form *self, CaromPlotKind kind)
{
    CaromDisplay display = *carom_run_display(carom_session_run(self->session));
    CaromPlot plot = {kind, .across = {CAROM_TIME}};
    const char *refusal =
        display.plot_count == CAROM_MOST_PLOTS ? _("There is room for three graphs; remove one first")
        : kind == CAROM_PLOT_CURVES ? carom_plot_add_curve(&plot, carom_probe_picker_get(self->picker))
                                    : NULL;
    if (kind != CAROM_PLOT_CURVES &&
        carom_secrets_exist(&carom_run_scene(carom_session_run(self->session))->secrets))
        refusal = _("This would give away what the lesson hides");
    if (refusal) {
        carom_session_tell(self->session, refusal);
        return;
    }
    display.plots[display.plot_count++] = plot;
    display.shows[CAROM_SHOW_GRAPH] = TRUE;
    carom_session_set_display(self->session, &display);
}

static void add_curves(const Form *self)
{
    add_plot(self, CAROM_PLOT_CURVES);
}

static void add_energy(const Form *self)
{
    add_plot(self, CAROM_PLOT_ENERGY);
}

static void add_speeds(const Form *self)
{
    add_plot(self, CAROM_PLOT_SPEEDS);
}

static void add_time_row(Form *self, GtkWidget *form)
{
    GtkWidget *row = carom_add_row(form);
    carom_add(row, gtk_label_new(_("Time shown")));
    self->span_choice = carom_add_choice(row, _("Time shown"), _("How much time the graphs show"));
    g_signal_connect_swapped(self->span_choice, "notify::selected", G_CALLBACK(on_span_chosen), self);
    GtkWidget *keeper =
        carom_add_button(row, _("Keep Run"), _("Keep these curves, faded, to compare with the next run (K)"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(keeper), "win.keep-run");
    self->forgetter =
        carom_add_icon_button(row, "edit-clear-symbolic", _("Forget kept runs"), _("Forget the kept runs"));
    carom_on_click(self->forgetter, G_CALLBACK(forget_runs), self);
}

GtkWidget *carom_graph_form_new(CaromSession *session)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(form, "wide");
    Form *self = g_new0(Form, 1);
    carom_own(form, self, g_free);
    self->session = session;
    add_time_row(self, form);
    carom_rows_add_switch(
        GTK_BOX(form), session, "show-error", _("Work and numerical error"),
        _("Under the graph: the heat from each cause, the energy put in from outside, and the "
          "simulation’s own error"));
    carom_add(form, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));

    self->picker = carom_add_probe_picker(form, session, CAROM_PICK_TO_GRAPH);
    GtkWidget *row = carom_add_row(form);
    carom_add_title(row, _("New graph"), NULL);
    carom_on_click(carom_add_button(row, _("Of This"), _("A new graph of the quantity chosen above")),
                   G_CALLBACK(add_curves), self);
    carom_on_click(carom_add_button(row, _("Energy"), _("A new graph of each form of energy")),
                   G_CALLBACK(add_energy), self);
    carom_on_click(carom_add_button(row, _("Speeds"), _("A histogram of the balls’ speeds, for a crowd")),
                   G_CALLBACK(add_speeds), self);
    GtkWidget *editors = carom_add(form, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    for (guint i = 0; i < CAROM_MOST_PLOTS; i++)
        carom_add(editors, carom_plot_editor_new(session, i, self->picker));
    carom_session_follow(session, form, G_CALLBACK(refresh), self);
    return form;
}
