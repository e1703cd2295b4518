/* A button whose form picks one number of the scene. */
#pragma once

#include "app/session.h"

/* Gives its name in a formula: a setting's, or a reading's in braces. */
GtkWidget *carom_add_term_picker(GtkWidget *box, CaromSession *session,
                                 void (*picked)(gpointer data, const char *term), gpointer data);

/* The same for a setting that can be an unknown, and is not one yet. */
GtkWidget *carom_add_unknown_picker(GtkWidget *box, CaromSession *session,
                                    void (*picked)(gpointer data, const char *term), gpointer data);
