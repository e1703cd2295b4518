/* The table of the chosen impact. */
#include "app/tools/data.h"
#include "app/tools/panel.h"
#include "app/tools/sheet-view.h"
#include "app/widgets.h"
#include "lab/analysis/impacts.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    GtkWidget *advice, *table;
    GtkWidget *title, *holdings, *outcome;
} Page;

static CaromSheet *whole_sheet(gpointer data)
{
    const CaromRun *run = carom_session_run(((const Page *)data)->session);
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    CaromSheet *sheet = carom_sheet_new();
    if (chosen) {
        carom_impact_add_holdings(sheet, carom_run_scene(run), chosen);
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        carom_sheet_add_fact(sheet, _("Time"), "s", chosen->impact.time);
        carom_impact_add_outcome(sheet, carom_run_scene(run), chosen);
    }
    return sheet;
}

static void refresh(GtkWidget *widget)
{
    const Page *self = g_object_get_data(G_OBJECT(widget), "page");
    const CaromRun *run = carom_session_run(self->session);
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    gtk_widget_set_visible(self->advice, !chosen);
    gtk_widget_set_visible(self->table, chosen != NULL);
    if (!chosen)
        return;
    g_autofree char *title = carom_impact_title(carom_run_scene(run), chosen);
    g_autoptr(CaromSheet) holdings = carom_sheet_new();
    g_autoptr(CaromSheet) outcome = carom_sheet_new();
    carom_impact_add_holdings(holdings, carom_run_scene(run), chosen);
    carom_impact_add_outcome(outcome, carom_run_scene(run), chosen);
    gtk_label_set_text(GTK_LABEL(self->title), title);
    carom_sheet_view_show(self->holdings, holdings);
    carom_sheet_view_show(self->outcome, outcome);
}

static GtkWidget *advice_new(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    carom_add(box,
              carom_label_new(_("Go to an impact to see each ball’s velocity, momentum and energy before and "
                                "after it."),
                              NULL));
    GtkWidget *button = carom_add_button(box, _("Go to the Next Impact"), _("Next impact (N)"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.next-impact");
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    return box;
}

GtkWidget *carom_impacts_page_new(CaromSession *session)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Page *self = g_new0(Page, 1);
    g_object_set_data_full(G_OBJECT(page), "page", self, g_free);
    self->session = session;
    self->advice = carom_add(page, advice_new());
    self->table = carom_add(page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *head = carom_add_row(self->table);
    self->title = carom_add_title(head, NULL, "heading");
    carom_add(head, carom_data_buttons_new(session, _("Impact"), whole_sheet, self));
    self->holdings = carom_add(self->table, carom_sheet_view_new(_("Before and after")));
    carom_add(self->table, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    self->outcome = carom_add(self->table, carom_sheet_view_new(_("Outcome")));
    carom_tool_follow(page, session, refresh);
    return page;
}
