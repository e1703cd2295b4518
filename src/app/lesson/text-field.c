#include "app/lesson/text-field.h"

#include "app/widgets.h"

enum { MARGIN = 6 };

/* A key is lettered as on a keyboard's cap, in either theme. */
#define KEY_MARKUP                                                                                           \
    "<span bgcolor='#4a5568' fgcolor='#ffffff' weight='bold' size='90%' "                                    \
    "allow_breaks='false'>\u00a0\\1\u00a0</span>"

/* "1.5 m/s", "12 kg·m/s" and "k = 25", which must each stay on one line. */
#define UNIT "[kcm]?(?:g|m|s|J|N|W|Hz)[²³]?"
#define QUANTITY "(?:\\b\\pL = )?[−½\\d][\\d.,]{0,9} " UNIT "(?:[·/]" UNIT "){0,2}(?!\\pL)|\\b\\pL = [−½\\d]"

typedef struct {
    GtkWidget *field;
    void (*typed)(gpointer data, GtkWidget *field);
    gpointer data;
} Listener;

GtkWidget *carom_prose_new(const char *style)
{
    GtkWidget *label = carom_label_new(NULL, style);
    /* With no least width, GTK 4.8 finds two different ones for a text of two letters. */
    g_object_set(label, "wrap-mode", PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_WORD,
                 "width-chars", 4, "max-width-chars", 4, "yalign", 0.0, NULL);
    return label;
}

void carom_prose_show(GtkWidget *label, const char *text)
{
    g_autoptr(GRegex) key = g_regex_new("\\[\\[([^][\\n]{1,40})\\]\\]", 0, 0, NULL);
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_autoptr(GRegex) quantity = g_regex_new(QUANTITY, 0, 0, NULL);
    g_autofree char *keyed = g_regex_replace(key, escaped, -1, 0, KEY_MARKUP, 0, NULL);
    g_autofree char *markup =
        g_regex_replace(quantity, keyed, -1, 0, "<span allow_breaks='false'>\\0</span>", 0, NULL);
    if (!g_str_equal(gtk_label_get_label(GTK_LABEL(label)), markup))
        gtk_label_set_markup(GTK_LABEL(label), markup);
    gtk_widget_set_visible(label, *text != '\0');
}

static GtkTextBuffer *buffer_of(GtkWidget *field)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(gtk_frame_get_child(GTK_FRAME(field))));
}

static void on_typed(const Listener *listener)
{
    listener->typed(listener->data, listener->field);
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
    Listener *listener = g_new(Listener, 1);
    *listener = (Listener){field, (void (*)(gpointer, GtkWidget *))typed, data};
    carom_own(view, listener, g_free);
    /* Undoing is the document's business. */
    gtk_text_buffer_set_enable_undo(buffer_of(field), FALSE);
    carom_connect_while(field, buffer_of(field), "end-user-action", G_CALLBACK(on_typed), listener);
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
