/* The plot with its choices, on the page or in a large window of its own. */
#include "app/notebook/parts.h"

#include "app/dialogs.h"
#include "app/notebook/sweeper.h"
#include "draw/notebook/scatter-plot.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    GtkWidget *box, *area, *progress_row, *progress;
    GtkDropDown *columns[CAROM_AXES], *transforms[CAROM_AXES], *line, *format;
    CaromScatter *scatter;
    CaromFormatId saved_format;
    GtkWindow *large;
    gboolean is_listing;
} Plot;

static GtkWidget *plot_new(CaromSession *session, gboolean is_large);

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Plot *self = data;
    if (self->scatter)
        carom_scatter_draw(cr, self->scatter, carom_screen_theme(), vec(width, height));
}

static void show_points(GtkWidget *box)
{
    Plot *self = g_object_get_data(G_OBJECT(box), "plot");
    const CaromSweep *sweep = carom_sweeper_sweep(carom_sweeper_of(self->session));
    guint count = 0;
    const CaromTrial *trials = sweep ? carom_sweep_trials(sweep, &count) : NULL;
    g_clear_pointer(&self->scatter, carom_scatter_free);
    self->scatter = carom_scatter_new(notebook_scene(self->session), trials, count);
    g_autofree char *description =
        g_strjoin(". ", self->scatter->findings[0], self->scatter->findings[1], NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    gtk_widget_queue_draw(self->area);
    gtk_widget_set_visible(self->progress_row, sweep != NULL);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), sweep ? carom_sweep_share(sweep) : 0);
    /* A choice is an edit, which would end the sweep. */
    gtk_widget_set_visible(gtk_widget_get_first_child(box), !sweep);
}

static void refresh(GtkWidget *box)
{
    Plot *self = g_object_get_data(G_OBJECT(box), "plot");
    if (!notebook_scene_is_new(box, self->session))
        return;
    const CaromScene *scene = notebook_scene(self->session);
    const CaromTrialPlot *plot = &scene->notebook->plot;
    self->is_listing = TRUE;
    for (int axis = 0; axis < CAROM_AXES; axis++) {
        notebook_list_columns(self->columns[axis], scene, plot->columns[axis]);
        gtk_drop_down_set_selected(self->transforms[axis], plot->transforms[axis]);
    }
    gtk_drop_down_set_selected(self->line, plot->line);
    self->is_listing = FALSE;
    show_points(box);
}

static void on_chosen(const Plot *self)
{
    const CaromScene *scene = notebook_scene(self->session);
    if (self->is_listing || scene->notebook->column_count == 0)
        return;
    CaromTrialPlot plot = {.line = (CaromLine)gtk_drop_down_get_selected(self->line)};
    for (int axis = 0; axis < CAROM_AXES; axis++) {
        plot.columns[axis] = gtk_drop_down_get_selected(self->columns[axis]);
        plot.transforms[axis] = (CaromTransform)gtk_drop_down_get_selected(self->transforms[axis]);
    }
    GError *error = NULL;
    notebook_edit(self->session, carom_notebook_set_plot(scene, &plot, &error), &error);
}

static void write_picture(GtkWindow *window, GFile *file, gpointer data)
{
    const Plot *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) picture = carom_scatter_export(self->scatter, self->saved_format, &error);
    if (!picture || !carom_export_save(picture, file, &error)) {
        carom_dialog_tell(window, _("Could Not Save the Picture"), error->message);
        return;
    }
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *sentence = g_strdup_printf(_("Saved “%s”"), name);
    carom_session_tell(self->session, sentence);
}

static void save_picture(Plot *self)
{
    self->saved_format =
        self->format ? (CaromFormatId)gtk_drop_down_get_selected(self->format) : CAROM_FORMAT_PNG;
    const CaromFormat *format = carom_format(self->saved_format);
    carom_dialog_save_file(GTK_WINDOW(gtk_widget_get_root(self->box)), _("Export Plot"), _("Plot"),
                           (CaromFileType){_(format->label), format->suffix}, write_picture, self);
}

static void enlarge(Plot *self)
{
    GtkWidget *parent = GTK_WIDGET(gtk_widget_get_root(self->box));
    if (!self->large) {
        self->large = g_object_new(GTK_TYPE_WINDOW, "title", _("Notebook Plot"), "transient-for", parent,
                                   "destroy-with-parent", TRUE, "hide-on-close", TRUE, "default-width",
                                   gtk_widget_get_width(parent) * 9 / 10, "default-height",
                                   gtk_widget_get_height(parent) * 9 / 10, "child",
                                   plot_new(self->session, TRUE), NULL);
        gtk_window_set_titlebar(self->large, gtk_header_bar_new());
        GtkEventController *keys = gtk_shortcut_controller_new();
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                             gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                              gtk_named_action_new("window.close")));
        gtk_widget_add_controller(GTK_WIDGET(self->large), keys);
    }
    gtk_window_present(self->large);
}

static GtkDropDown *add_list(GtkWidget *row, const char *name, const char *tooltip, const char *const *items)
{
    GtkWidget *choice = carom_add(row, gtk_drop_down_new_from_strings(items));
    carom_widget_describe(choice, name, tooltip);
    return GTK_DROP_DOWN(choice);
}

static void add_axis(Plot *self, GtkWidget *row, CaromAxis axis)
{
    static const char *const transforms[CAROM_AXES][6] = {{"x", "x²", "√x", "1/x", "ln x"},
                                                          {"y", "y²", "√y", "1/y", "ln y"}};
    gboolean is_up = axis == CAROM_Y;
    self->transforms[axis] =
        add_list(row, is_up ? _("Function plotted up") : _("Function plotted across"),
                 _("Plot the column as it is, or its square, root, inverse or logarithm"), transforms[axis]);
    gtk_widget_set_size_request(GTK_WIDGET(self->transforms[axis]), 72, -1);
    self->columns[axis] = carom_add_choice(row, is_up ? _("Column plotted up") : _("Column plotted across"),
                                           is_up ? _("What y stands for") : _("What x stands for"));
    g_signal_connect_swapped(self->columns[axis], "notify::selected", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(self->transforms[axis], "notify::selected", G_CALLBACK(on_chosen), self);
}

static void add_choices(Plot *self, gboolean is_large)
{
    GtkWidget *choices = carom_add(self->box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    GtkWidget *upper = carom_add_row(choices);
    GtkWidget *lower = is_large ? upper : carom_add_row(choices);
    add_axis(self, upper, CAROM_Y);
    add_axis(self, lower, CAROM_X);
    self->line = add_list(upper, _("Line"), _("Fit a straight line, or join the points and find their peaks"),
                          (const char *const[]){_("Points"), _("Fit"), _("Join"), NULL});
    g_signal_connect_swapped(self->line, "notify::selected", G_CALLBACK(on_chosen), self);
    if (is_large)
        self->format =
            add_list(lower, _("Picture format"), _("The kind of file that the plot is exported as"),
                     (const char *const[]){"PNG", "SVG", "PDF", NULL});
    GtkWidget *buttons = carom_add(lower, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    carom_on_click(carom_add_icon_button(buttons, "camera-photo-symbolic", _("Export plot"),
                                         _("Save the plot as a picture")),
                   G_CALLBACK(save_picture), self);
    if (is_large)
        return;
    carom_on_click(carom_add_icon_button(buttons, "view-fullscreen-symbolic", _("Enlarge plot"),
                                         _("Show the plot in a large window")),
                   G_CALLBACK(enlarge), self);
    g_autoptr(GtkSizeGroup) ends = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    gtk_size_group_add_widget(ends, GTK_WIDGET(self->line));
    gtk_size_group_add_widget(ends, buttons);
}

static void plot_free(gpointer data)
{
    g_clear_pointer(&((Plot *)data)->scatter, carom_scatter_free);
    g_free(data);
}

static GtkWidget *plot_new(CaromSession *session, gboolean is_large)
{
    Plot *self = g_new0(Plot, 1);
    self->session = session;
    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    g_object_set_data_full(G_OBJECT(self->box), "plot", self, plot_free);
    if (is_large)
        gtk_widget_add_css_class(self->box, "tool-page");
    add_choices(self, is_large);

    CaromSweeper *sweeper = carom_sweeper_of(session);
    self->progress_row = carom_add_row(self->box);
    self->progress = carom_add(self->progress_row, g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE,
                                                                "valign", GTK_ALIGN_CENTER, NULL));
    carom_widget_describe(self->progress, _("Sweep progress"), _("How much of the sweep is done"));
    carom_on_click(
        carom_add_button(self->progress_row, _("Cancel Sweep"), _("Stop, and keep the rows so far")),
        G_CALLBACK(carom_sweeper_cancel), sweeper);

    self->area = carom_add(self->box, g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_IMG, "content-height", 190, "vexpand",
                                                   TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL));
    gtk_widget_add_css_class(self->area, "thumbnail");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Plot of the trials"), -1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    carom_widget_follow_theme(self->area);
    g_signal_connect_object(sweeper, "progressed", G_CALLBACK(show_points), self->box, G_CONNECT_SWAPPED);
    carom_tool_follow(self->box, session, refresh);
    return self->box;
}

GtkWidget *notebook_plot_new(CaromSession *session)
{
    return plot_new(session, FALSE);
}
