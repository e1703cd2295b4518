/* The plot's choices, its export, and a large window for it. */
#include "app/notebook/parts.h"

#include "app/dialogs.h"
#include "app/rows.h"
#include "draw/export/scatter-plot.h"
#include "scene/saving/store.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    CaromSweeper *sweeper;
    guint seen;
    GtkWidget *box, *bounds;
    GtkDropDown *columns[CAROM_AXES], *transforms[CAROM_AXES], *line, *format;
    GtkWindow *large;
    gboolean is_listing;
} Form;

static void refresh(Form *self)
{
    if (!carom_session_scene_is_new(self->session, &self->seen))
        return;
    const CaromScene *scene = carom_session_scene(self->session);
    const CaromTrialPlot *plot = &scene->notebook->plot;
    self->is_listing = TRUE;
    for (int axis = 0; axis < CAROM_AXES; axis++) {
        notebook_list_columns(self->columns[axis], scene, plot->columns[axis]);
        gtk_drop_down_set_selected(self->transforms[axis], plot->transforms[axis]);
    }
    gtk_drop_down_set_selected(self->line, plot->line);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->bounds), plot->has_bounds);
    gtk_widget_set_sensitive(self->bounds, plot->line == CAROM_LINE_FIT);
    self->is_listing = FALSE;
}

static void on_chosen(const Form *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    if (self->is_listing || scene->notebook->column_count == 0)
        return;
    CaromTrialPlot plot = {.line = (CaromLine)gtk_drop_down_get_selected(self->line),
                           .has_bounds = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->bounds))};
    for (int axis = 0; axis < CAROM_AXES; axis++) {
        plot.columns[axis] = gtk_drop_down_get_selected(self->columns[axis]);
        plot.transforms[axis] = (CaromTransform)gtk_drop_down_get_selected(self->transforms[axis]);
    }
    GError *error = NULL;
    notebook_edit(self->session, carom_notebook_set_plot(scene, &plot, &error), &error);
}

static void write_picture(GtkWindow *window, GFile *file, gpointer data)
{
    const Form *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScatter) scatter = carom_scatter_new(carom_session_scene(self->session), NULL, 0);
    g_autoptr(GBytes) picture =
        carom_scatter_export(scatter, (CaromFormatId)gtk_drop_down_get_selected(self->format), &error);
    if (!picture || !carom_file_store_bytes(file, picture, &error)) {
        carom_dialog_tell(window, _("Could Not Save the Picture"), error->message);
        return;
    }
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *sentence = g_strdup_printf(_("Saved “%s”"), name);
    carom_session_tell(self->session, sentence);
}

static void save_picture(Form *self)
{
    const CaromFormat *format = carom_format((CaromFormatId)gtk_drop_down_get_selected(self->format));
    carom_close_form(self->box);
    carom_dialog_save_file(GTK_WINDOW(gtk_widget_get_root(self->box)), _("Export Plot"), _("Plot"),
                           (CaromFileType){_(format->label), format->suffix}, write_picture, self);
}

static void enlarge(Form *self)
{
    GtkWidget *parent = GTK_WIDGET(gtk_widget_get_root(self->box));
    if (!self->large) {
        self->large = g_object_new(GTK_TYPE_WINDOW, "title", _("Notebook Plot"), "transient-for", parent,
                                   "destroy-with-parent", TRUE, "hide-on-close", TRUE, "default-width",
                                   gtk_widget_get_width(parent) * 9 / 10, "default-height",
                                   gtk_widget_get_height(parent) * 9 / 10, "child",
                                   notebook_plot_new(self->session, self->sweeper), NULL);
        gtk_window_set_titlebar(self->large, gtk_header_bar_new());
        GtkEventController *keys = gtk_shortcut_controller_new();
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                             gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                              gtk_named_action_new("window.close")));
        gtk_widget_add_controller(GTK_WIDGET(self->large), keys);
    }
    carom_close_form(self->box);
    gtk_window_present(self->large);
}

static GtkDropDown *add_list(GtkWidget *row, const char *name, const char *tooltip, const char *const *items)
{
    GtkWidget *choice = carom_add(row, gtk_drop_down_new_from_strings(items));
    carom_widget_describe(choice, name, tooltip);
    return GTK_DROP_DOWN(choice);
}

static void add_axis(Form *self, GtkWidget *row, CaromAxis axis)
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

GtkWidget *notebook_plot_form_new(CaromSession *session, CaromSweeper *sweeper)
{
    Form *self = g_new(Form, 1);
    *self = (Form){session, sweeper, .box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6)};
    carom_own(self->box, self, g_free);
    gtk_widget_add_css_class(self->box, "wide");
    add_axis(self, carom_add_row(self->box), CAROM_Y);
    add_axis(self, carom_add_row(self->box), CAROM_X);
    self->bounds = carom_add(self->box, gtk_check_button_new_with_label(_("Steepest and shallowest lines")));
    carom_widget_describe(self->bounds, _("Steepest and shallowest lines"),
                          _("Show the two extreme lines that pass through all the error bars"));
    g_signal_connect_swapped(self->bounds, "toggled", G_CALLBACK(on_chosen), self);
    GtkWidget *row = carom_add_row(self->box);
    self->line = add_list(row, _("Line"), _("Fit a straight line, or join the points and find their peaks"),
                          (const char *const[]){_("Points"), _("Fit"), _("Join"), NULL});
    g_signal_connect_swapped(self->line, "notify::selected", G_CALLBACK(on_chosen), self);
    carom_add_title(row, NULL, NULL);
    self->format = add_list(row, _("Picture format"), _("The kind of file that the plot is exported as"),
                            (const char *const[]){"PNG", "SVG", "PDF", NULL});
    carom_on_click(carom_add_icon_button(row, "document-save-symbolic", _("Export plot"),
                                         _("Save the plot as a picture")),
                   G_CALLBACK(save_picture), self);
    carom_on_click(carom_add_icon_button(row, "view-fullscreen-symbolic", _("Enlarge plot"),
                                         _("Show the plot in a large window")),
                   G_CALLBACK(enlarge), self);
    carom_session_follow(session, self->box, G_CALLBACK(refresh), self);
    return self->box;
}
