#include "app/results/split.h"

#include "app/graphs/graphs.h"
#include "app/widgets.h"

#define TABLE_HEIGHT 165.0  /* pixels at the usual size of type */
#define TABLE_SHARE 0.25    /* of the height, at least */
#define NOTEBOOK_SHARE 0.42 /* likewise; it also takes what the stage has no use for */
#define BOUNDS_SHARE 0.5    /* for a notebook whose plot has its steepest and shallowest lines */
#define MOST_SHARE 0.54

struct _CaromStageSplit {
    GtkWidget parent_instance;
    CaromSession *session;
    GtkWidget *stage, *results;
    int results_height; /* as allocated */
};

G_DEFINE_FINAL_TYPE(CaromStageSplit, carom_stage_split, GTK_TYPE_WIDGET)

static int least_size(GtkWidget *child, GtkOrientation orientation)
{
    int least = 0;
    if (gtk_widget_get_visible(child))
        gtk_widget_measure(child, orientation, -1, &least, NULL, NULL, NULL);
    return least;
}

static int height_of_results(CaromStageSplit *self, int width, int height)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int least = least_size(self->results, GTK_ORIENTATION_VERTICAL);
    CaromToolPage page = carom_session_results(self->session);
    if (least == 0 || page == CAROM_PAGE_NONE)
        return least;
    int head = least_size(gtk_widget_get_first_child(self->results), GTK_ORIENTATION_VERTICAL);
    CaromLook look = carom_session_look(self->session);
    double stage_wants = carom_picture_stage_height(carom_session_run(self->session), &look, width);
    double notebook_share =
        carom_session_scene(self->session)->notebook->plot.has_bounds ? BOUNDS_SHARE : NOTEBOOK_SHARE;
    double wanted = page == CAROM_PAGE_GRAPHS ? head + carom_graph_view_height(self->session, widget, height)
                    : page != CAROM_PAGE_NOTEBOOK
                        ? head + greater(TABLE_HEIGHT * carom_widget_type_scale(widget), TABLE_SHARE * height)
                        : greater(height - stage_wants, notebook_share * height);
    double most = MOST_SHARE * height;
    /* While presenting, the stage has half of the window's area at least. */
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
    if (carom_session_is_presenting(self->session))
        most =
            height - ceil(0.5 * gtk_widget_get_width(window) * gtk_widget_get_height(window) / MAX(width, 1));
    return MAX(MIN((int)lesser(wanted, most), height - least_size(self->stage, GTK_ORIENTATION_VERTICAL)),
               least);
}

static void carom_stage_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                                      int *natural, int *least_baseline, int *natural_baseline)
{
    const CaromStageSplit *self = CAROM_STAGE_SPLIT(widget);
    int stage = least_size(self->stage, orientation);
    int results = least_size(self->results, orientation);
    *least = *natural = orientation == GTK_ORIENTATION_VERTICAL ? stage + results : MAX(stage, results);
}

static void carom_stage_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CaromStageSplit *self = CAROM_STAGE_SPLIT(widget);
    self->results_height = height_of_results(self, width, height);
    int split = height - self->results_height;
    gtk_widget_size_allocate(self->stage, &(GtkAllocation){0, 0, width, split}, -1);
    if (gtk_widget_get_visible(self->results))
        gtk_widget_size_allocate(self->results, &(GtkAllocation){0, split, width, height - split}, -1);
}

static void on_changed(CaromStageSplit *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (gtk_widget_get_mapped(widget) &&
        height_of_results(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget)) !=
            self->results_height)
        gtk_widget_queue_allocate(widget);
}

static void carom_stage_split_dispose(GObject *object)
{
    CaromStageSplit *self = CAROM_STAGE_SPLIT(object);
    g_clear_pointer(&self->stage, gtk_widget_unparent);
    g_clear_pointer(&self->results, gtk_widget_unparent);
    G_OBJECT_CLASS(carom_stage_split_parent_class)->dispose(object);
}

static void carom_stage_split_class_init(CaromStageSplitClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_stage_split_dispose;
    GTK_WIDGET_CLASS(class)->measure = carom_stage_split_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = carom_stage_split_size_allocate;
}

static void carom_stage_split_init(CaromStageSplit *self)
{
}

GtkWidget *carom_stage_split_new(CaromSession *session, GtkWidget *stage, GtkWidget *results)
{
    CaromStageSplit *self = g_object_new(CAROM_TYPE_STAGE_SPLIT, "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->session = session;
    self->stage = stage;
    self->results = results;
    gtk_widget_set_parent(stage, GTK_WIDGET(self));
    gtk_widget_set_parent(results, GTK_WIDGET(self));
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
