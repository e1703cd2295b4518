#include "app/results/impacts.h"

#include "app/rows.h"
#include "app/tables/data.h"
#include "app/tables/magnifier.h"
#include "app/tables/sheet-view.h"
#include "app/widgets.h"
#include "lab/analysis/impacts.h"

#include <glib/gi18n.h>

enum { FIGURES = 3 }; /* that the back row can take in */

typedef struct {
    CaromSession *session;
    GtkWidget *advice, *table, *title, *details_button;
    GtkWidget *holdings, *when, *outcome;
    CaromImpactPhase phase; /* as shown */
    gboolean has_impact;
} Page;

static void add_table(CaromSheet *sheet, const CaromRun *run)
{
    gboolean in_parts = carom_run_display(run)->shows[CAROM_SHOW_COMPONENTS];
    (in_parts ? carom_impact_add_components : carom_impact_add_holdings)(sheet, carom_run_scene(run),
                                                                         carom_run_chosen_impact(run));
}

static CaromSheet *whole_sheet(gpointer session)
{
    const CaromRun *run = carom_session_run(session);
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    CaromSheet *sheet = carom_sheet_new();
    if (chosen) {
        add_table(sheet, run);
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        if (!carom_secrets_hide_any_motion(&carom_run_scene(run)->secrets))
            carom_sheet_add_fact(sheet, _("Time"), "s", chosen->impact.time);
        carom_impact_add_outcome(sheet, run);
    }
    return sheet;
}

static void refresh(Page *self)
{
    static const char *const phase_texts[] = {
        [CAROM_IMPACT_AHEAD] = N_("It has not happened yet."),
        [CAROM_IMPACT_UNDER_WAY] = N_("It is under way."),
        [CAROM_IMPACT_OVER] = N_("It is over."),
    };
    const CaromRun *run = carom_session_run(self->session);
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    g_autofree char *title = chosen ? carom_impact_title(carom_run_scene(run), chosen) : g_strdup("");
    self->has_impact = chosen != NULL;
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_widget_set_visible(self->advice, !chosen);
    gtk_widget_set_visible(self->table, chosen != NULL);
    gtk_widget_set_sensitive(self->details_button, chosen != NULL);
    if (!chosen)
        return;
    g_autoptr(CaromSheet) holdings = carom_sheet_new();
    g_autoptr(CaromSheet) outcome = carom_sheet_new();
    add_table(holdings, run);
    carom_impact_add_outcome(outcome, run);
    self->phase = carom_run_impact_phase(run);
    gtk_label_set_text(GTK_LABEL(self->when), _(phase_texts[self->phase]));
    carom_sheet_view_show(self->holdings, holdings, FIGURES);
    carom_sheet_view_show(self->outcome, outcome, DBL_DIG);
}

static void on_moved(Page *self)
{
    const CaromRun *run = carom_session_run(self->session);
    if (self->has_impact && (!carom_run_chosen_impact(run) || carom_run_impact_phase(run) != self->phase))
        refresh(self);
}

static GtkWidget *advice_new(void)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
    carom_add(box, g_object_new(GTK_TYPE_LABEL, "label",
                                _("At an impact, the numbers before and after appear here."), NULL));
    GtkWidget *button = carom_add_button(box, _("Go to the Next Impact"), _("Next impact (N)"));
    gtk_widget_set_halign(carom_wire(button, "win.next-impact"), GTK_ALIGN_CENTER);
    return carom_magnifier_new(box);
}

static GtkWidget *details_new(Page *self)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *row = carom_add_row(form);
    self->when = carom_add_title(row, NULL, "heading");
    carom_add(row, carom_data_buttons_new(self->session, _("Impact"), whole_sheet, self->session));
    self->outcome = carom_add(form, carom_sheet_view_new(_("Outcome")));
    carom_rows_add_switch(GTK_BOX(form), self->session, "components", _("Components"),
                          _("Give an oblique impact in x and y parts"));
    return form;
}

GtkWidget *carom_impacts_page_new(CaromSession *session, GtkWidget *tools)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(page, "impacts");
    Page *self = g_memdup2(&(Page){session}, sizeof(Page));
    carom_own(page, self, g_free);
    self->advice = carom_add(page, advice_new());
    self->holdings = carom_sheet_view_new(_("Before and after"));
    self->table = carom_add(page, carom_magnifier_new(self->holdings));

    self->title = carom_add_title(tools, NULL, NULL);
    gtk_label_set_xalign(GTK_LABEL(self->title), 1);
    carom_wire(
        carom_add_icon_button(tools, "go-first-symbolic", _("Previous impact"), _("Previous impact (B)")),
        "win.previous-impact");
    carom_wire(carom_add_icon_button(tools, "go-last-symbolic", _("Next impact"), _("Next impact (N)")),
               "win.next-impact");
    carom_wire(carom_add_toggle(tools, "carom-impact-symbolic", _("Pause at impacts"),
                                _("Pause just before each impact (I)")),
               "win.pause-at-impacts");
    self->details_button = carom_add_form_button(
        tools, "view-more-horizontal-symbolic", _("Outcome"),
        _("The impulse, the energy lost, and the table for a spreadsheet"), details_new(self));
    carom_session_follow(session, page, G_CALLBACK(refresh), self);
    carom_connect_while(page, session, "moved", G_CALLBACK(on_moved), self);
    return page;
}
