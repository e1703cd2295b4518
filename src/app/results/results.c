#include "app/results/results.h"

#include "app/graphs/graphs.h"
#include "app/notebook/page.h"
#include "app/results/gates.h"
#include "app/results/impacts.h"
#include "app/rows.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    GtkWidget *tabs, *graph_tab, *gates_tab, *folder;
    GtkWidget *tools[CAROM_PAGES], *pages[CAROM_PAGES]; /* none for CAROM_PAGE_NONE */
} Results;

static void refresh(const Results *self)
{
    CaromToolPage open = carom_session_results(self->session);
    for (CaromToolPage page = CAROM_PAGE_GRAPHS; page < CAROM_PAGES; page++) {
        gtk_widget_set_visible(self->tools[page], page == open);
        gtk_widget_set_visible(self->pages[page], page == open);
    }
    gtk_widget_set_visible(
        self->graph_tab,
        !carom_secrets_hide_switch(&carom_session_scene(self->session)->secrets, CAROM_SHOW_GRAPH));
    gtk_widget_set_visible(self->gates_tab, carom_session_scene(self->session)->model->gates->len > 0);
    gtk_widget_set_visible(self->folder, open != CAROM_PAGE_NONE);
}

static void add_tab(Results *self, CaromToolPage page, const char *name, const char *tooltip)
{
    g_autofree char *action = g_strconcat("win.results::", carom_page_words[page], NULL);
    carom_wire(carom_add_toggle(self->tabs, NULL, name, tooltip), action);
    self->tools[page] =
        carom_add(gtk_widget_get_parent(self->tabs), g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
}

static GtkWidget *graphs_page_new(CaromSession *session, GtkWidget *tools)
{
    carom_add(tools, carom_span_reading_new(session));
    carom_add_form_button(tools, "carom-graph-symbolic", _("Choose graphs"),
                          _("Choose what is graphed, over how long, and keep runs to compare"),
                          carom_graph_form_new(session));
    return carom_graph_view_new(session);
}

GtkWidget *carom_results_new(CaromSession *session, CaromSweeper *sweeper)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "overflow",
                                  GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(box, "results");
    Results *self = g_memdup2(&(Results){session}, sizeof(Results));
    carom_own(box, self, g_free);
    GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(head, "head");
    carom_add(box, carom_strip_new(head));
    self->tabs = carom_add(head, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_add_css_class(self->tabs, "tabs");
    add_tab(self, CAROM_PAGE_GRAPHS, _("Graph"), _("Graphs of the run (Alt+1)"));
    self->graph_tab = gtk_widget_get_last_child(self->tabs);
    add_tab(self, CAROM_PAGE_IMPACTS, _("Impacts"), _("The numbers before and after an impact (Alt+2)"));
    add_tab(self, CAROM_PAGE_NOTEBOOK, _("Notebook"), _("A table of trials, with its plot (Alt+3)"));
    add_tab(self, CAROM_PAGE_GATES, _("Gates"), _("The time and speed of each crossing (Alt+4)"));
    self->gates_tab = gtk_widget_get_last_child(self->tabs);
    self->folder = carom_wire(carom_add_icon_button(head, "go-down-symbolic", _("Hide the results"),
                                                    _("Give the stage all the room (Alt+0)")),
                              "win.results::none");

    self->pages[CAROM_PAGE_GRAPHS] = carom_add(box, graphs_page_new(session, self->tools[CAROM_PAGE_GRAPHS]));
    self->pages[CAROM_PAGE_IMPACTS] =
        carom_add(box, carom_impacts_page_new(session, self->tools[CAROM_PAGE_IMPACTS]));
    self->pages[CAROM_PAGE_NOTEBOOK] =
        carom_add(box, carom_notebook_page_new(session, sweeper, self->tools[CAROM_PAGE_NOTEBOOK]));
    self->pages[CAROM_PAGE_GATES] =
        carom_add(box, carom_gates_page_new(session, self->tools[CAROM_PAGE_GATES]));
    carom_connect_while(box, session, "changed", G_CALLBACK(refresh), self);
    refresh(self);
    return box;
}
