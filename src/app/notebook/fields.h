/* What the parts of the Notebook tab share. */
#pragma once

#include "app/session.h"
#include "app/widgets.h"
#include "lab/notebook/columns.h"
#include "scene/edit/notebook.h"

/* Makes `scene` an edit that leaves the run alone; or, if it is NULL, tells the user of the error and frees
 * it. */
gboolean notebook_edit(CaromSession *session, CaromScene *scene, GError **error);

GtkWidget *notebook_note_new(const char *text, const char *style);
GtkWidget *notebook_number_entry_new(void);
void notebook_show_number(GtkWidget *entry, double value);

/* Returns what is wrong with the field's number, or NULL. */
char *notebook_parse_number(GtkWidget *entry, const char *unit, gboolean whole, CaromRange allowed,
                            double *value);

/* Tells the user what is wrong, under the name of the field, and returns FALSE. */
gboolean notebook_read_number(CaromSession *session, GtkWidget *entry, const char *name, const char *unit,
                              gboolean whole, CaromRange allowed, double *value);
void notebook_complain(CaromSession *session, const char *name, const char *complaint);

/* Lists each column by its name. */
void notebook_list_columns(GtkDropDown *choice, const CaromScene *scene, guint selected);
