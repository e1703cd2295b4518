#include "app/results/gates.h"

#include "app/tables/data.h"
#include "app/tables/sheet-view.h"
#include "app/widgets.h"
#include "lab/analysis/crossings.h"

#include <glib/gi18n.h>

/* A crowd crosses in every frame, and nobody can read that fast. */
#define REFRESH_INTERVAL 200000 /* µs */

enum { MOST_ROWS = 50 };

typedef struct {
    CaromSession *session;
    GtkWidget *page, *advice, *body, *headings, *table, *note;
    guint count; /* as shown */
    gint64 shown_at;
} Page;

static CaromSheet *whole_sheet(gpointer session)
{
    CaromSheet *sheet = carom_crossings_headings();
    carom_crossings_add_rows(sheet, carom_session_run(session), G_MAXUINT);
    return sheet;
}

static void refresh(Page *self)
{
    const CaromRun *run = carom_session_run(self->session);
    self->count = carom_run_crossing_count(run);
    self->shown_at = g_get_monotonic_time();
    gtk_widget_set_visible(self->advice, self->count == 0);
    gtk_widget_set_visible(self->body, self->count > 0);
    g_autoptr(CaromSheet) headings = carom_crossings_headings();
    g_autoptr(CaromSheet) rows = carom_sheet_new();
    carom_crossings_add_rows(rows, run, MOST_ROWS);
    carom_sheet_view_show(self->headings, headings, DBL_DIG);
    carom_sheet_view_show(self->table, rows, DBL_DIG);
    g_autofree char *note =
        self->count > MOST_ROWS ? g_strdup_printf(_("The last %d of %u"), MOST_ROWS, self->count) : NULL;
    gtk_label_set_text(GTK_LABEL(self->note), note ? note : "");
}

static void on_moved(Page *self)
{
    gboolean can_wait =
        carom_session_is_playing(self->session) && g_get_monotonic_time() - self->shown_at < REFRESH_INTERVAL;
    if (gtk_widget_get_mapped(self->page) && !can_wait &&
        carom_run_crossing_count(carom_session_run(self->session)) != self->count)
        refresh(self);
}

static gboolean scroll_to_end(gpointer adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    return G_SOURCE_REMOVE;
}

/* This comes while the table is being laid out, when it cannot be moved. */
static void on_table_grown(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

static GtkWidget *columns_new(const char *name)
{
    GtkWidget *view = carom_sheet_view_new(name);
    gtk_grid_set_column_homogeneous(GTK_GRID(view), TRUE);
    gtk_widget_set_valign(view, GTK_ALIGN_START);
    return view;
}

GtkWidget *carom_gates_page_new(CaromSession *session, GtkWidget *tools)
{
    Page *self = g_memdup2(&(Page){session, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)}, sizeof(Page));
    carom_own(self->page, self, g_free);
    gtk_widget_add_css_class(self->page, "gates");
    self->advice = carom_add(
        self->page,
        g_object_new(GTK_TYPE_LABEL, "label",
                     _("When a ball’s centre crosses a light gate, the time and the speed appear here."),
                     "wrap", TRUE, "vexpand", TRUE, NULL));
    self->body = carom_add(self->page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    self->headings = carom_add(self->body, columns_new(_("Headings")));
    self->table = columns_new(_("Crossings"));
    GtkWidget *scroller =
        carom_add(self->body, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->table,
                                           "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vexpand", TRUE, NULL));
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "changed",
                     G_CALLBACK(on_table_grown), NULL);

    self->note = carom_add_title(tools, NULL, "dim-label");
    gtk_label_set_xalign(GTK_LABEL(self->note), 1);
    carom_add(tools, carom_data_buttons_new(session, _("Light gates"), whole_sheet, session));
    carom_session_follow(session, self->page, G_CALLBACK(refresh), self);
    carom_connect_while(self->page, session, "moved", G_CALLBACK(on_moved), self);
    return self->page;
}
