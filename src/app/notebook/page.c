#include "app/notebook/page.h"

#include "app/graphs/graphs.h"
#include "app/notebook/parts.h"
#include "app/rows.h"

#include <glib/gi18n.h>

enum { LEAST_PLOT_WIDTH = 280 };

typedef struct {
    CaromSession *session;
    GtkWidget *trial, *body, *graph, *table, *plot, *tools, *starter, *sweep_button;
    CaromSweeper *sweeper;
} Page;

/* A sweep marks its own spans. */
static gboolean needs_graph(const CaromRun *run)
{
    const CaromNotebook *notebook = carom_run_scene(run)->notebook;
    gboolean needs = FALSE;
    for (guint i = 0; i < notebook->column_count; i++)
        needs |= carom_reading_has_probe(notebook->columns[i].reading) &&
                 notebook->columns[i].reading != CAROM_READ_NOW;
    return needs && isnan(notebook->sweep.from) && carom_run_display(run)->shows[CAROM_SHOW_GRAPH];
}

static void sweep(const Page *self)
{
    CaromSweepPlan plan = carom_session_scene(self->session)->notebook->sweep;
    carom_sweeper_start(self->sweeper, &plan);
}

/* With no columns, adding one is all that can be done. */
static void refresh(const Page *self)
{
    const CaromRun *run = carom_session_run(self->session);
    gboolean is_blank = carom_run_scene(run)->notebook->column_count == 0;
    gtk_widget_set_visible(self->starter, is_blank);
    gtk_widget_set_visible(self->trial, !is_blank);
    gtk_widget_set_visible(self->body, !is_blank);
    gtk_widget_set_sensitive(self->tools, !is_blank);
    const CaromSweepPlan *plan = &carom_run_scene(run)->notebook->sweep;
    gtk_widget_set_visible(self->sweep_button, !isnan(plan->from) && !isnan(plan->to));
    gtk_widget_set_visible(self->graph, needs_graph(run));
    gtk_widget_set_size_request(self->plot, needs_graph(run) ? -1 : LEAST_PLOT_WIDTH, -1);
    /* Beside a graph, the plot waits until it has a line to show. */
    gtk_widget_set_visible(self->plot, !needs_graph(run) || carom_run_scene(run)->notebook->trials->len > 1);
}

static GtkWidget *starter_new(GtkWidget *columns_button)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "vexpand", TRUE, NULL);
    carom_add(box, notebook_note_new(_("The notebook records each trial as a row. Add a column for the "
                                       "setting that you will change, and one for what you will measure."),
                                     NULL));
    GtkWidget *button = carom_add_button(box, _("Add Columns"), _("Choose what to record"));
    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    carom_on_click(button, G_CALLBACK(gtk_menu_button_popup), columns_button);
    return box;
}

GtkWidget *carom_notebook_page_new(CaromSession *session, CaromSweeper *sweeper, GtkWidget *tools)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(page, "notebook");
    Page *self = g_memdup2(&(Page){session, .sweeper = sweeper}, sizeof(Page));
    carom_own(page, self, g_free);
    carom_add_title(tools, NULL, NULL);
    GtkWidget *columns = carom_add_form_button(tools, NULL, _("Columns"), _("Choose what to record"),
                                               notebook_column_form_new(session));
    self->tools = carom_add(tools, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    carom_add_form_button(self->tools, NULL, _("Plan a Sweep"),
                          _("Choose many values, to record a row for each"),
                          notebook_sweep_form_new(session, sweeper));
    carom_add_form_button(self->tools, "carom-graph-symbolic", _("Plot"),
                          _("Choose the plot’s axes and line, or export it"),
                          notebook_plot_form_new(session, sweeper));

    self->starter = carom_add(page, starter_new(columns));
    self->trial = carom_add(page, notebook_trial_form_new(session));
    self->sweep_button = carom_add_button(self->trial, _("Sweep"), _("Record a row for each value"));
    carom_on_click(self->sweep_button, G_CALLBACK(sweep), self);
    self->body = carom_add_row(page);
    self->graph = carom_add(self->body, carom_graph_view_new(session));
    self->table = carom_add(self->body, notebook_table_new(session, self->tools));
    self->plot = carom_add(self->body, notebook_plot_new(session, sweeper));
    carom_session_follow(session, page, G_CALLBACK(refresh), self);
    /* It takes the height that it is given, however little. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", page, "vexpand", TRUE, NULL);
}
