/* The plot of the trials, with the progress of a sweep. */
#include "app/notebook/parts.h"

#include "draw/export/scatter-plot.h"

#include <glib/gi18n.h>

/* In pixels: the least room that a magnified plot has. */
#define LEAST_WIDTH 360.0
#define LEAST_HEIGHT 220.0

typedef struct {
    CaromSession *session;
    CaromSweeper *sweeper;
    guint seen;
    GtkWidget *area, *progress_row, *progress;
    CaromScatter *scatter;
} Plot;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Plot *self = data;
    double scale = lesser(carom_widget_type_scale(self->area),
                          greater(lesser(width / LEAST_WIDTH, height / LEAST_HEIGHT), 1));
    cairo_scale(cr, scale, scale);
    if (self->scatter)
        carom_scatter_draw(cr, self->scatter, carom_screen_theme(), vec(width / scale, height / scale));
}

static void show_points(Plot *self)
{
    const CaromSweep *sweep = carom_sweeper_sweep(self->sweeper);
    guint count = 0;
    const CaromTrial *trials = sweep ? carom_sweep_trials(sweep, &count) : NULL;
    g_clear_pointer(&self->scatter, carom_scatter_free);
    self->scatter = carom_scatter_new(carom_session_scene(self->session), trials, count);
    g_autofree char *description = g_strjoinv(". ", self->scatter->findings);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    gtk_widget_queue_draw(self->area);
    gtk_widget_set_visible(self->progress_row, sweep != NULL);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), sweep ? carom_sweep_share(sweep) : 0);
}

static void refresh(Plot *self)
{
    if (carom_session_scene_is_new(self->session, &self->seen))
        show_points(self);
}

static void plot_free(gpointer data)
{
    g_clear_pointer(&((Plot *)data)->scatter, carom_scatter_free);
    g_free(data);
}

GtkWidget *notebook_plot_new(CaromSession *session, CaromSweeper *sweeper)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    Plot *self = g_memdup2(&(Plot){session, sweeper}, sizeof(Plot));
    carom_own(box, self, plot_free);
    self->progress_row = carom_add_row(box);
    self->progress = carom_add(self->progress_row, g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE,
                                                                "valign", GTK_ALIGN_CENTER, NULL));
    carom_widget_describe(self->progress, _("Sweep progress"), _("How much of the sweep is done"));
    carom_on_click(
        carom_add_button(self->progress_row, _("Cancel Sweep"), _("Stop, and keep the rows so far")),
        G_CALLBACK(carom_sweeper_cancel), sweeper);

    self->area =
        carom_add(box, g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                    "content-width", 200, "hexpand", TRUE, "vexpand", TRUE, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Plot of the trials"), -1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    carom_widget_follow_theme(self->area);
    carom_connect_while(box, sweeper, "progressed", G_CALLBACK(show_points), self);
    carom_session_follow(session, box, G_CALLBACK(refresh), self);
    return box;
}
