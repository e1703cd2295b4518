#include "app/tables/magnifier.h"

#include "physics/maths/vec.h"

#define MOST_SCALE 1.3
#define MOST_STRETCH 1.5 /* of its width, by the spaces in it */

struct _CaromMagnifier {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(CaromMagnifier, carom_magnifier, GTK_TYPE_WIDGET)

static void carom_magnifier_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    GtkRequisition size;
    gtk_widget_get_preferred_size(child, NULL, &size);
    float scale = (float)clamped(lesser(width / greater(size.width, 1), height / greater(size.height, 1)),
                                 0.01, MOST_SCALE);
    size.width = MAX(size.width, MIN((int)((float)width / scale), (int)(MOST_STRETCH * size.width)));
    graphene_point_t corner = {roundf(((float)width - scale * (float)size.width) / 2),
                               roundf(((float)height - scale * (float)size.height) / 2)};
    gtk_widget_allocate(child, size.width, size.height, -1,
                        gsk_transform_scale(gsk_transform_translate(NULL, &corner), scale, scale));
}

static void carom_magnifier_dispose(GObject *object)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object));
    if (child)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(carom_magnifier_parent_class)->dispose(object);
}

static void carom_magnifier_class_init(CaromMagnifierClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_magnifier_dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = carom_magnifier_size_allocate;
}

static void carom_magnifier_init(CaromMagnifier *self)
{
}

GtkWidget *carom_magnifier_new(GtkWidget *child)
{
    GtkWidget *self = g_object_new(CAROM_TYPE_MAGNIFIER, "hexpand", TRUE, "vexpand", TRUE, NULL);
    gtk_widget_set_parent(child, self);
    return self;
}
