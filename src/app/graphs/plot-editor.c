#include "app/graphs/plot-editor.h"

#include "app/tables/data.h"
#include "app/widgets.h"
#include "draw/graphs/layout.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

/* The last line is for the horizontal axis, when that is not time. */
enum { ACROSS_LINE = CAROM_MOST_CURVES, LINES };

typedef struct {
    CaromSession *session;
    guint index;
    const CaromProbePicker *picker;
    GtkWidget *card, *title, *stacked, *remover, *curve_buttons;
    struct {
        GtkWidget *row, *label, *remover;
    } lines[LINES];
} Editor;

static CaromDisplay display_of(const Editor *self)
{
    return *carom_run_display(carom_session_run(self->session));
}

static void remove_plot(const Editor *self)
{
    CaromDisplay display = display_of(self);
    for (guint i = self->index; i + 1 < display.plot_count; i++)
        display.plots[i] = display.plots[i + 1];
    display.plot_count--;
    /* Folding the results away is what hides the graphs; the last one gives way to the energy graph. */
    if (display.plot_count == 0)
        display.plots[display.plot_count++] = (CaromPlot){CAROM_PLOT_ENERGY, .across = {CAROM_TIME}};
    carom_session_set_display(self->session, &display);
}

static void remove_line(const Editor *self, const GtkWidget *button)
{
    CaromDisplay display = display_of(self);
    CaromPlot *plot = &display.plots[self->index];
    guint line = 0;
    while (line < ACROSS_LINE && self->lines[line].remover != button)
        line++;
    if (line == ACROSS_LINE)
        plot->across = (CaromProbe){CAROM_TIME};
    else
        plot->curve_count--;
    if (line == 0)
        plot->range = (CaromRange){0, 0};
    for (; line < plot->curve_count; line++)
        plot->curves[line] = plot->curves[line + 1];
    if (plot->curve_count == 0)
        remove_plot(self);
    else
        carom_session_set_display(self->session, &display);
}

static void add_curve(const Editor *self)
{
    CaromDisplay display = display_of(self);
    const char *refusal =
        carom_plot_add_curve(&display.plots[self->index], carom_probe_picker_get(self->picker));
    if (refusal)
        carom_session_tell(self->session, refusal);
    else
        carom_session_set_display(self->session, &display);
}

static void set_across(const Editor *self)
{
    CaromDisplay display = display_of(self);
    display.plots[self->index].across = carom_probe_picker_get(self->picker);
    carom_session_set_display(self->session, &display);
}

static void on_stacked(const Editor *self)
{
    CaromDisplay display = display_of(self);
    gboolean stacked = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->stacked));
    if (display.plots[self->index].stacked == stacked)
        return;
    display.plots[self->index].stacked = stacked;
    carom_session_set_display(self->session, &display);
}

static CaromSheet *plot_sheet(gpointer data)
{
    const Editor *self = data;
    const CaromRun *run = carom_session_run(self->session);
    const CaromGraphLook *look = carom_session_graphs(self->session);
    gboolean has_span = look->has_selection && look->selection.span.most > look->selection.span.least;
    return carom_plot_sheet(run, &carom_run_display(run)->plots[self->index],
                            has_span ? look->selection.span : carom_graphs_times(run, look));
}

static void show_line(const Editor *self, const CaromPlot *plot, guint line)
{
    gboolean is_across = line == ACROSS_LINE;
    gboolean shows = plot->kind == CAROM_PLOT_CURVES &&
                     (is_across ? !carom_plot_is_against_time(plot) : line < plot->curve_count);
    gtk_widget_set_visible(self->lines[line].row, shows);
    if (!shows)
        return;
    g_autofree char *name = carom_probe_heading(carom_run_scene(carom_session_run(self->session)),
                                                is_across ? plot->across : plot->curves[line]);
    g_autofree char *text = is_across ? g_strdup_printf(_("against %s"), name) : g_strdup(name);
    g_autofree char *removal = g_strdup_printf(_("Remove %s"), name);
    gtk_label_set_text(GTK_LABEL(self->lines[line].label), text);
    carom_widget_describe(self->lines[line].remover, removal, is_across ? _("Go back to time") : removal);
}

static void refresh(const Editor *self)
{
    CaromDisplay display = display_of(self);
    gtk_widget_set_visible(self->card, self->index < display.plot_count);
    if (self->index >= display.plot_count)
        return;
    const CaromPlot *plot = &display.plots[self->index];
    const char *const titles[] = {[CAROM_PLOT_ENERGY] = _("Energy"),
                                  [CAROM_PLOT_CURVES] = _("Curves"),
                                  [CAROM_PLOT_SPEEDS] = _("Speeds")};
    gtk_label_set_text(GTK_LABEL(self->title), titles[plot->kind]);
    gtk_widget_set_visible(self->stacked, plot->kind == CAROM_PLOT_ENERGY);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->stacked), plot->stacked);
    gtk_widget_set_visible(self->curve_buttons, plot->kind == CAROM_PLOT_CURVES);
    gtk_widget_set_sensitive(self->remover, display.plot_count > 1 || plot->kind != CAROM_PLOT_ENERGY);
    for (guint line = 0; line < LINES; line++)
        show_line(self, plot, line);
}

static void add_head(Editor *self)
{
    GtkWidget *head = carom_add_row(self->card);
    g_autofree char *name = g_strdup_printf(_("Graph %u"), self->index + 1);
    g_autofree char *removal = g_strdup_printf(_("Remove %s"), name);
    self->title = carom_add_title(head, NULL, "heading");
    self->stacked = carom_add(head, gtk_toggle_button_new_with_label(_("Stacked")));
    carom_widget_describe(self->stacked, _("Stacked"), _("Pile the energies on one another"));
    g_signal_connect_swapped(self->stacked, "toggled", G_CALLBACK(on_stacked), self);
    self->curve_buttons = carom_add_row(head);
    carom_on_click(
        carom_add_button(self->curve_buttons, _("Add"), _("Add the quantity chosen above to this graph")),
        G_CALLBACK(add_curve), self);
    carom_on_click(carom_add_button(self->curve_buttons, _("Against"),
                                    _("Put the quantity chosen above on this graph’s horizontal axis")),
                   G_CALLBACK(set_across), self);
    carom_add(head, carom_data_buttons_new(self->session, name, plot_sheet, self));
    self->remover = carom_add_icon_button(head, "user-trash-symbolic", removal, _("Remove this graph"));
    carom_on_click(self->remover, G_CALLBACK(remove_plot), self);
}

GtkWidget *carom_plot_editor_new(CaromSession *session, guint index, const CaromProbePicker *picker)
{
    /* The card hides inside a box that stays in view, and so goes on following the session. */
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Editor *self = g_new(Editor, 1);
    *self = (Editor){session, index, picker, carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))};
    carom_own(box, self, g_free);
    gtk_widget_add_css_class(self->card, "plot");
    add_head(self);
    for (guint line = 0; line < LINES; line++) {
        GtkWidget *row = self->lines[line].row = carom_add_row(self->card);
        self->lines[line].label = carom_add_title(row, NULL, NULL);
        self->lines[line].remover = carom_add_icon_button(row, "list-remove-symbolic", "", "");
        carom_on_click(self->lines[line].remover, G_CALLBACK(remove_line), self);
    }
    carom_session_follow(session, box, G_CALLBACK(refresh), self);
    return box;
}
