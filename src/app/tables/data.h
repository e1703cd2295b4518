/* Hands a table to a spreadsheet, in the user's locale. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/* Returns a new sheet. */
typedef CaromSheet *(*CaromSheetFunc)(gpointer data);

/* A button to copy and one to save. `subject` names the table for a screen reader, and for the file. */
GtkWidget *carom_data_buttons_new(CaromSession *session, const char *subject, CaromSheetFunc make_sheet,
                                  gpointer data);
