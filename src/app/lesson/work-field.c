#include "app/lesson/work-field.h"

#include "app/lesson/choices.h"
#include "app/lesson/text-field.h"
#include "app/widgets.h"
#include "scene/json/reader.h"

struct CaromWorkField {
    CaromProgress *progress;
    CaromWorkPart part;
    char *id;
    GtkWidget *widget, *choices, *words; /* a line has only the first */
    gboolean is_showing;
};

static void on_chosen(gpointer data, const char *number)
{
    const CaromWorkField *self = data;
    carom_progress_type(self->progress, self->part, self->id, number);
    carom_progress_take_typing(self->progress);
}

static void on_line_typed(const CaromWorkField *self)
{
    if (!self->is_showing)
        carom_progress_type(self->progress, self->part, self->id,
                            gtk_editable_get_text(GTK_EDITABLE(self->widget)));
}

/* A text that is too long is cut short in plain view, as it would be refused whole. */
static void on_words_typed(gpointer data, GtkWidget *field)
{
    const CaromWorkField *self = data;
    g_autofree char *text = carom_text_field_get(field);
    if (g_utf8_strlen(text, -1) > CAROM_MOST_CHARACTERS) {
        *g_utf8_offset_to_pointer(text, CAROM_MOST_CHARACTERS) = '\0';
        carom_text_field_show(field, text);
        gtk_widget_error_bell(field);
    }
    carom_progress_type(self->progress, self->part, self->id, text);
}

static void field_free(gpointer data)
{
    g_free(((CaromWorkField *)data)->id);
    g_free(data);
}

static CaromWorkField *field_new(CaromProgress *progress, GtkWidget *widget)
{
    CaromWorkField *self =
        g_memdup2(&(CaromWorkField){progress, .id = g_strdup(""), .widget = widget}, sizeof(CaromWorkField));
    carom_own(widget, self, field_free);
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(widget, focus);
    carom_connect_while(progress->window, focus, "leave", G_CALLBACK(carom_progress_take_typing), progress);
    return self;
}

CaromWorkField *carom_work_line_new(CaromProgress *progress, GtkWidget *box)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, "max-width-chars", 6,
                                    "max-length", CAROM_MOST_NAME_CHARACTERS, NULL);
    CaromWorkField *self = field_new(progress, carom_add(box, entry));
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_line_typed), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(carom_progress_take_typing), progress);
    return self;
}

CaromWorkField *carom_work_reply_new(CaromProgress *progress, GtkWidget *box)
{
    CaromWorkField *self = field_new(progress, carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)));
    self->choices = carom_add(self->widget, carom_choices_new(on_chosen, self));
    self->words = carom_add(self->widget, carom_text_field_new("", NULL, G_CALLBACK(on_words_typed), self));
    gtk_widget_set_size_request(self->words, -1, 72);
    return self;
}

GtkWidget *carom_work_field_widget(const CaromWorkField *self)
{
    return self->widget;
}

void carom_work_field_describe(const CaromWorkField *self, const char *name, const char *tooltip)
{
    carom_widget_describe(self->words ? gtk_frame_get_child(GTK_FRAME(self->words)) : self->widget, name,
                          tooltip);
}

/* A name is kept without the space that has just been typed after it. */
static gboolean line_says(const CaromWorkField *self, const char *text)
{
    g_autofree char *shown = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->widget)));
    return g_str_equal(shown, text) || g_str_equal(g_strstrip(shown), text);
}

void carom_work_field_show(CaromWorkField *self, CaromWorkPart part, const char *id,
                           const char *const *choices, guint count)
{
    const char *text = carom_progress_work(self->progress, part, id);
    self->part = part;
    g_free(self->id);
    self->id = g_strdup(id);
    self->is_showing = TRUE;
    if (self->words) {
        carom_choices_show(self->choices, choices, count, text);
        gtk_widget_set_visible(self->words, count == 0);
        carom_text_field_show(self->words, text);
    } else if (!line_says(self, text)) {
        gtk_editable_set_text(GTK_EDITABLE(self->widget), text);
    }
    self->is_showing = FALSE;
}
