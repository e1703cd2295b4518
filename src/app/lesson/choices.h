/* Answers to choose one of. */
#pragma once

#include <gtk/gtk.h>

/* `chosen` is called with `data` and the number of the user's choice, from 1, as text. */
GtkWidget *carom_choices_new(void (*chosen)(gpointer data, const char *number), gpointer data);

/* `number` is as above; any other text chooses none. With no texts, it is hidden. */
void carom_choices_show(GtkWidget *choices, const char *const *texts, guint count, const char *number);

/* The choice, from 1, that the text stands for; or 0. */
guint carom_choice_number(const char *text, guint count);
