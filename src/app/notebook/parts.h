/* What the parts of the Notebook page share. */
#pragma once

#include "app/document.h"
#include "app/tools/panel.h"
#include "app/widgets.h"
#include "lab/notebook/columns.h"
#include "scene/notebook/changes.h"

/* The next trial's settings and readings, with the button that records them. */
GtkWidget *notebook_trial_form_new(CaromSession *session);
GtkWidget *notebook_table_new(CaromSession *session);
GtkWidget *notebook_plot_new(CaromSession *session);
GtkWidget *notebook_sweep_form_new(CaromSession *session);
GtkWidget *notebook_column_form_new(CaromSession *session);

static inline const CaromScene *notebook_scene(CaromSession *session)
{
    return carom_run_scene(carom_session_run(session));
}

/* Makes `scene` an edit that leaves the run alone; or, if it is NULL, tells the user of the error and frees
 * it. */
gboolean notebook_edit(CaromSession *session, CaromScene *scene, GError **error);

/* Whether the scene has been replaced since this was last asked about the widget. */
gboolean notebook_scene_is_new(GtkWidget *widget, CaromSession *session);

/* Shows "table", "plot", "sweep" or "columns" on the page that holds the widget. */
void notebook_show_view(GtkWidget *widget, const char *name);

GtkWidget *notebook_note_new(const char *text, const char *style);
GtkWidget *notebook_number_entry_new(void);
void notebook_show_number(GtkWidget *entry, double value);

/* Tells the user what is wrong, under the name of the field, and returns FALSE. */
gboolean notebook_read_number(CaromSession *session, GtkWidget *entry, const char *name, const char *unit,
                              gboolean whole, CaromRange allowed, double *value);
void notebook_complain(CaromSession *session, const char *name, const char *complaint);

/* Lists each column by its name. */
void notebook_list_columns(GtkDropDown *choice, const CaromScene *scene, guint selected);
