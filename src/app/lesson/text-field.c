#include "app/lesson/text-field.h"

#include "app/widgets.h"

enum { MARGIN = 6 };

typedef void (*TypedFunc)(gpointer data, GtkWidget *field);

typedef struct {
    TypedFunc typed;
    gpointer data;
} Listener;

GtkWidget *carom_prose_new(const char *style)
{
    GtkWidget *label = carom_label_new(NULL, style);
    /* With no least width, GTK 4.8 finds two different ones for a text of two letters. */
    g_object_set(label, "wrap-mode", PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_WORD,
                 "width-chars", 4, "yalign", 0.0, NULL);
    return label;
}

void carom_prose_show(GtkWidget *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, *text != '\0');
}

static GtkTextBuffer *buffer_of(GtkWidget *field)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(gtk_frame_get_child(GTK_FRAME(field))));
}

static void on_typed(GtkWidget *field)
{
    const Listener *listener = g_object_get_data(G_OBJECT(field), "listener");
    listener->typed(listener->data, field);
}

static gboolean resize(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_queue_resize(view);
    return G_SOURCE_REMOVE;
}

/* A view learns its height only while it is being laid out, which is too late to ask for it in that frame. */
static void on_height_known(GtkWidget *view)
{
    gtk_widget_add_tick_callback(view, resize, NULL, NULL);
}

GtkWidget *carom_text_field_new(const char *name, const char *tooltip, GCallback typed, gpointer data)
{
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "top-margin",
                     MARGIN, "bottom-margin", MARGIN, "left-margin", MARGIN, "right-margin", MARGIN, NULL);
    GtkAdjustment *extent = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
    gtk_scrollable_set_vadjustment(GTK_SCROLLABLE(view), extent);
    g_signal_connect_object(extent, "notify::upper", G_CALLBACK(on_height_known), view, G_CONNECT_SWAPPED);
    carom_widget_describe(view, name, tooltip);
    GtkWidget *field = g_object_new(GTK_TYPE_FRAME, "child", view, "hexpand", TRUE, NULL);
    Listener listener = {(TypedFunc)typed, data};
    g_object_set_data_full(G_OBJECT(field), "listener", g_memdup2(&listener, sizeof listener), g_free);
    /* Undoing is the document's business. */
    gtk_text_buffer_set_enable_undo(buffer_of(field), FALSE);
    g_signal_connect_object(buffer_of(field), "end-user-action", G_CALLBACK(on_typed), field,
                            G_CONNECT_SWAPPED);
    return field;
}

char *carom_text_field_get(GtkWidget *field)
{
    char *text = NULL;
    g_object_get(buffer_of(field), "text", &text, NULL);
    return text;
}

void carom_text_field_show(GtkWidget *field, const char *text)
{
    g_autofree char *shown = carom_text_field_get(field);
    if (!g_str_equal(shown, text))
        gtk_text_buffer_set_text(buffer_of(field), text, -1);
}
