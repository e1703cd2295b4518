/* For each column a field to type in or its present reading, and the Record button. */
#include "app/notebook/parts.h"

#include "lab/notebook/figures.h"
#include "lab/notebook/trial.h"

#include <glib/gi18n.h>

enum { READING_INTERVAL = 200 }; /* ms */

typedef struct Form Form;

typedef struct {
    Form *form;
    guint index;
    GtkWidget *box, *name, *entry, *reading, *unit;
    GtkWidget *plus_minus, *uncertainty; /* of a typed number */
    gboolean is_edited;
} Line;

struct Form {
    CaromSession *session;
    guint seen;
    GtkWidget *box;
    Line lines[CAROM_MOST_COLUMNS];
    guint timer;
};

static CaromBench bench_of(const Form *self)
{
    const CaromGraphLook *graphs = carom_session_graphs(self->session);
    return (CaromBench){graphs->has_selection ? &graphs->selection.span : NULL,
                        carom_session_stopwatch(self->session)};
}

static void show_reading(Line *line)
{
    const CaromRun *run = carom_session_run(line->form->session);
    const CaromColumn *column = &carom_run_scene(run)->notebook->columns[line->index];
    const char *advice = NULL;
    CaromMeasurement found = carom_column_measure(run, column, bench_of(line->form), &advice);
    gboolean is_hidden = carom_column_is_hidden(carom_run_scene(run), column);
    g_autofree char *text = carom_reading_text(found.value, found.uncertainty);
    gtk_label_set_text(GTK_LABEL(line->reading), is_hidden ? "?" : text);
    gtk_widget_set_tooltip_text(line->reading, is_hidden ? _("The lesson hides this") : advice);
    if (column->reading == CAROM_READ_SETTING && !line->is_edited) {
        notebook_show_number(line->entry, found.value);
        line->is_edited = FALSE;
    }
}

/* A span's figures take longer, and do not change as the clock runs. */
static gboolean follow_clock(gpointer data)
{
    Form *self = data;
    const CaromNotebook *notebook = carom_session_scene(self->session)->notebook;
    for (guint i = 0; i < notebook->column_count; i++)
        if (notebook->columns[i].reading == CAROM_READ_NOW ||
            !carom_reading_has_probe(notebook->columns[i].reading))
            show_reading(&self->lines[i]);
    return G_SOURCE_CONTINUE;
}

static void lay_out(Line *line, const CaromScene *scene)
{
    const CaromColumn *column = &scene->notebook->columns[line->index];
    gboolean exists = line->index < scene->notebook->column_count;
    gboolean is_typed = column->reading == CAROM_READ_TYPED;
    gboolean has_entry = is_typed || carom_column_is_free(scene, column);
    g_autofree char *name = carom_column_name(scene, column);
    g_autofree char *unit = carom_column_unit(column);
    g_autofree char *heading = carom_column_heading(scene, column);
    g_autofree char *doubt_name = g_strdup_printf(_("%s: %s"), _("Uncertainty"), heading);
    if (!has_entry || !g_str_equal(gtk_label_get_text(GTK_LABEL(line->name)), name)) {
        notebook_show_number(line->uncertainty, column->uncertainty > 0 ? column->uncertainty : NAN);
        notebook_show_number(line->entry, NAN);
        line->is_edited = FALSE;
    }
    gtk_label_set_text(GTK_LABEL(line->name), name);
    gtk_widget_set_tooltip_text(line->name, name);
    gtk_label_set_text(GTK_LABEL(line->unit), unit);
    carom_widget_describe(line->entry, heading,
                          is_typed ? _("The number to record")
                                   : _("Type a value for the next trial, and press Enter"));
    carom_widget_describe(line->uncertainty, doubt_name,
                          _("How far the number may be out; this stays for the next row"));
    gtk_widget_set_visible(line->box, exists && column->reading != CAROM_READ_FORMULA);
    gtk_widget_set_visible(line->plus_minus, is_typed);
    gtk_widget_set_visible(line->uncertainty, is_typed);
    gtk_widget_set_visible(line->entry, has_entry);
    gtk_widget_set_visible(line->reading, !has_entry);
}

static void refresh(Form *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    gboolean is_new = carom_session_scene_is_new(self->session, &self->seen);
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++) {
        if (is_new)
            lay_out(&self->lines[i], scene);
        if (i < scene->notebook->column_count)
            show_reading(&self->lines[i]);
    }
}

/* Returns whether there was a setting to take. */
static gboolean take_typing(Line *line)
{
    CaromSession *session = line->form->session;
    const CaromColumn *column = &carom_session_scene(session)->notebook->columns[line->index];
    if (!line->is_edited || column->reading != CAROM_READ_SETTING)
        return FALSE;
    line->is_edited = FALSE;
    g_autofree char *name = g_strdup(gtk_label_get_text(GTK_LABEL(line->name)));
    const CaromProperty *property = column->setting.property;
    g_autoptr(GError) error = NULL;
    double value = 0;
    if (notebook_read_number(session, line->entry, name, carom_setting_unit(column->setting),
                             property->type == CAROM_TYPE_WHOLE, property->allowed, &value) &&
        !carom_document_set(carom_session_document(session), column->setting, value, &error))
        notebook_complain(session, name, error->message);
    carom_session_changed(session);
    return TRUE;
}

/* An empty field leaves `value` alone. */
static gboolean read_field(const Line *line, GtkWidget *entry, CaromRange allowed, double *value)
{
    const char *name = entry == line->entry ? gtk_label_get_text(GTK_LABEL(line->name)) : _("Uncertainty");
    return gtk_entry_get_text_length(GTK_ENTRY(entry)) == 0 ||
           notebook_read_number(line->form->session, entry, name, gtk_label_get_text(GTK_LABEL(line->unit)),
                                FALSE, allowed, value);
}

static gboolean read_typed_numbers(const Form *self, CaromTrial *trial)
{
    const CaromNotebook *notebook = carom_session_scene(self->session)->notebook;
    for (guint i = 0; i < notebook->column_count; i++) {
        const Line *line = &self->lines[i];
        if (notebook->columns[i].reading == CAROM_READ_TYPED &&
            !(read_field(line, line->entry, CAROM_ALLOWED_CELL, &trial->cells[i]) &&
              read_field(line, line->uncertainty, CAROM_ALLOWED_UNCERTAINTY, &trial->uncertainties[i])))
            return FALSE;
    }
    return TRUE;
}

static void record(Form *self)
{
    /* What is on the instruments belongs to the old value. */
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++) {
        if (take_typing(&self->lines[i])) {
            carom_session_tell(self->session, _("Measure with the new setting, and then record"));
            return;
        }
    }
    CaromTrial trial = carom_trial_empty();
    if (!read_typed_numbers(self, &trial))
        return;
    const char *advice = NULL;
    GError *error = NULL;
    if (carom_trial_take(carom_session_run(self->session), bench_of(self), &trial, &advice) &&
        notebook_edit(self->session,
                      carom_notebook_add_trials(carom_session_scene(self->session), &trial, 1, &error),
                      &error)) {
        for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
            if (carom_session_scene(self->session)->notebook->columns[i].reading == CAROM_READ_TYPED)
                notebook_show_number(self->lines[i].entry, NAN);
    }
    if (advice)
        carom_session_tell(self->session, advice);
}

static void on_typed(Line *line)
{
    line->is_edited = TRUE;
}

static void on_left(Line *line)
{
    if (gtk_widget_get_mapped(line->entry))
        take_typing(line);
}

static void on_entered(Line *line)
{
    if (carom_session_scene(line->form->session)->notebook->columns[line->index].reading == CAROM_READ_TYPED)
        record(line->form);
    else
        take_typing(line);
}

static void add_line(Form *self, GtkWidget *row, guint index)
{
    Line *line = &self->lines[index];
    *line = (Line){self, index, carom_add_row(row)};
    line->name =
        carom_add(line->box, g_object_new(GTK_TYPE_LABEL, "single-line-mode", TRUE, "max-width-chars", 24,
                                          "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    line->entry = carom_add(line->box, notebook_number_entry_new());
    line->plus_minus = carom_add(line->box, gtk_label_new("±"));
    line->uncertainty = carom_add(line->box, notebook_number_entry_new());
    g_object_set(line->uncertainty, "width-chars", 5, "max-width-chars", 5, NULL);
    g_signal_connect_swapped(line->uncertainty, "activate", G_CALLBACK(on_entered), line);
    line->reading = carom_add(line->box, gtk_label_new(NULL));
    line->unit = carom_add(line->box, gtk_label_new(NULL));
    gtk_widget_add_css_class(line->reading, "reading");
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(line->entry, focus);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), line);
    g_signal_connect_swapped(line->entry, "changed", G_CALLBACK(on_typed), line);
    g_signal_connect_swapped(line->entry, "activate", G_CALLBACK(on_entered), line);
}

static void on_map(Form *self)
{
    self->timer = g_timeout_add(READING_INTERVAL, follow_clock, self);
}

static void on_unmap(Form *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
}

GtkWidget *notebook_trial_form_new(CaromSession *session)
{
    Form *self = g_new0(Form, 1);
    self->session = session;
    self->box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    carom_own(self->box, self, g_free);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 20);
    GtkWidget *strip = carom_add(self->box, carom_strip_new(row));
    gtk_widget_set_hexpand(strip, TRUE);
    gtk_scrollable_set_hscroll_policy(GTK_SCROLLABLE(gtk_widget_get_parent(row)), GTK_SCROLL_NATURAL);
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
        add_line(self, row, i);
    GtkWidget *button =
        carom_add_button(self->box, _("Record"), _("Add these numbers to the table as a row"));
    g_object_set(button, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "suggested-action");
    carom_on_click(button, G_CALLBACK(record), self);
    g_signal_connect_swapped(self->box, "map", G_CALLBACK(on_map), self);
    g_signal_connect_swapped(self->box, "unmap", G_CALLBACK(on_unmap), self);
    carom_session_follow(session, self->box, G_CALLBACK(refresh), self);
    return self->box;
}
