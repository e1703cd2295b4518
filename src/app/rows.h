/* The rows, folds and pop-overs that forms are made of. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/* Both return the row. The switch is tied to a property of the session. */
GtkWidget *carom_rows_add(GtkBox *box, const char *name, const char *tooltip, GtkWidget *control);
GtkWidget *carom_rows_add_switch(GtkBox *box, CaromSession *session, const char *property, const char *name,
                                 const char *tooltip);

/* Returns the box that it unfolds. */
GtkBox *carom_rows_add_fold(GtkBox *parent, const char *name, const char *tooltip);

/* A flat button that opens a form. It shows `icon`, or with NULL its name. */
GtkWidget *carom_add_form_button(GtkWidget *box, const char *icon, const char *name, const char *tooltip,
                                 GtkWidget *form);

/* Closes the pop-over that holds the widget, if one does. */
void carom_close_form(GtkWidget *widget);
