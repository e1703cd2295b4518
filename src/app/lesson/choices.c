#include "app/lesson/choices.h"

#include "app/lesson/text-field.h"
#include "app/widgets.h"
#include "scene/asks.h"

typedef struct {
    void (*chosen)(gpointer data, const char *number);
    gpointer data;
    GtkWidget *buttons[CAROM_MOST_CHOICES];
    gboolean is_showing;
} Choices;

guint carom_choice_number(const char *text, guint count)
{
    guint64 number = 0;
    return g_ascii_string_to_unsigned(text, 10, 0, count, &number, NULL) ? (guint)number : 0;
}

void carom_choices_show(GtkWidget *choices, const char *const *texts, guint count, const char *number)
{
    Choices *self = g_object_get_data(G_OBJECT(choices), "choices");
    self->is_showing = TRUE;
    gtk_widget_set_visible(choices, count > 0);
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        GtkWidget *button = self->buttons[i];
        gtk_check_button_set_active(GTK_CHECK_BUTTON(button), carom_choice_number(number, count) == i + 1);
        gtk_widget_set_visible(button, i < count);
        if (i >= count)
            continue;
        carom_prose_show(gtk_check_button_get_child(GTK_CHECK_BUTTON(button)), texts[i]);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, texts[i], -1);
    }
    self->is_showing = FALSE;
}

static void on_toggled(const Choices *self, GtkWidget *button)
{
    for (guint i = 0; i < CAROM_MOST_CHOICES && !self->is_showing; i++)
        if (button == self->buttons[i] && gtk_check_button_get_active(GTK_CHECK_BUTTON(button)))
            self->chosen(self->data, (const char[]){(char)('1' + i), '\0'});
}

GtkWidget *carom_choices_new(void (*chosen)(gpointer data, const char *number), gpointer data)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Choices *self = g_memdup2(&(Choices){chosen, data}, sizeof(Choices));
    g_object_set_data_full(G_OBJECT(box), "choices", self, g_free);
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        GtkWidget *label = carom_prose_new(NULL);
        gtk_widget_set_hexpand(label, TRUE);
        self->buttons[i] = carom_add(box, g_object_new(GTK_TYPE_CHECK_BUTTON, "group", self->buttons[0],
                                                       "child", label, "focus-on-click", FALSE, NULL));
        g_signal_connect_swapped(self->buttons[i], "toggled", G_CALLBACK(on_toggled), self);
    }
    return box;
}
