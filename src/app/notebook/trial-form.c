/* A line for each column, with a field to type in or its present reading, and the Record button. */
#include "app/notebook/parts.h"

#include "app/canvas.h"
#include "lab/notebook/trial.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

enum { READING_INTERVAL = 200 }; /* ms */

typedef struct Form Form;

typedef struct {
    Form *form;
    guint index;
    GtkWidget *name, *entry, *reading, *unit;
    gboolean is_edited;
} Line;

struct Form {
    CaromSession *session;
    GtkWidget *box;
    Line lines[CAROM_MOST_COLUMNS];
    guint timer;
};

static GtkWidget *next_widget(GtkWidget *widget)
{
    if (gtk_widget_get_first_child(widget))
        return gtk_widget_get_first_child(widget);
    while (widget && !gtk_widget_get_next_sibling(widget))
        widget = gtk_widget_get_parent(widget);
    return widget ? gtk_widget_get_next_sibling(widget) : NULL;
}

/* The canvas keeps the stopwatch. */
static CaromStopwatch find_stopwatch(const Form *self)
{
    GtkWidget *widget = GTK_WIDGET(gtk_widget_get_root(self->box));
    while (widget && !CAROM_IS_CANVAS(widget))
        widget = next_widget(widget);
    return widget ? carom_canvas_look(CAROM_CANVAS(widget)).stopwatch : (CaromStopwatch){0};
}

static const CaromRange *marked_span(const Form *self)
{
    const CaromGraphLook *graphs = carom_session_graphs(self->session);
    return graphs->has_selection ? &graphs->selection.span : NULL;
}

static void show_reading(Line *line, const CaromStopwatch *stopwatch)
{
    const CaromRun *run = carom_session_run(line->form->session);
    const CaromColumn *column = &carom_run_scene(run)->notebook->columns[line->index];
    const char *advice = NULL;
    double value = carom_column_read(run, column, (CaromBench){marked_span(line->form), stopwatch}, &advice);
    gboolean is_hidden = carom_column_is_hidden(carom_run_scene(run), column);
    CaromNumberText number = carom_number_rounded(value, 4);
    gtk_label_set_text(GTK_LABEL(line->reading), is_hidden ? "?" : isnan(value) ? "–" : number.text);
    gtk_widget_set_tooltip_text(line->reading, is_hidden ? _("The lesson hides this") : advice);
    if (column->reading == CAROM_READ_SETTING && !line->is_edited) {
        notebook_show_number(line->entry, value);
        line->is_edited = FALSE;
    }
}

/* A span's figures take longer, and do not change as the clock runs. */
static gboolean follow_clock(gpointer data)
{
    Form *self = data;
    const CaromNotebook *notebook = notebook_scene(self->session)->notebook;
    CaromStopwatch stopwatch = find_stopwatch(self);
    for (guint i = 0; i < notebook->column_count; i++)
        if (notebook->columns[i].reading == CAROM_READ_NOW ||
            !carom_reading_has_probe(notebook->columns[i].reading))
            show_reading(&self->lines[i], &stopwatch);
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
    if (!has_entry || !g_str_equal(gtk_label_get_text(GTK_LABEL(line->name)), name)) {
        notebook_show_number(line->entry, NAN);
        line->is_edited = FALSE;
    }
    gtk_label_set_text(GTK_LABEL(line->name), name);
    gtk_widget_set_tooltip_text(line->name, name);
    gtk_label_set_text(GTK_LABEL(line->unit), unit);
    carom_widget_describe(line->entry, heading,
                          is_typed ? _("The number to record")
                                   : _("Type a value for the next trial, and press Enter"));
    gtk_widget_set_visible(line->name, exists);
    gtk_widget_set_visible(line->unit, exists);
    gtk_widget_set_visible(line->entry, exists && has_entry);
    gtk_widget_set_visible(line->reading, exists && !has_entry);
}

static void refresh(GtkWidget *box)
{
    Form *self = g_object_get_data(G_OBJECT(box), "form");
    const CaromScene *scene = notebook_scene(self->session);
    gboolean is_new = notebook_scene_is_new(box, self->session);
    CaromStopwatch stopwatch = find_stopwatch(self);
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++) {
        if (is_new)
            lay_out(&self->lines[i], scene);
        if (i < scene->notebook->column_count)
            show_reading(&self->lines[i], &stopwatch);
    }
}

/* A slider's number changes in the running world, as the slider would change it. Any other starts afresh. */
static gboolean change_setting(CaromSession *session, CaromSetting setting, double value, GError **error)
{
    CaromRun *run = carom_session_run(session);
    const CaromScene *scene = carom_run_scene(run);
    if (!carom_scene_allows(scene, setting, value, error))
        return FALSE;
    if (setting.id < CAROM_PARAMETERS) {
        carom_run_set_parameter(run, setting.id, value);
    } else if (setting.id == CAROM_SETTING_BALL_COUNT) {
        carom_run_set_ball_count(run, (guint)value);
    } else {
        guint count = carom_run_state(run)->balls->len;
        CaromScene *changed =
            carom_scene_with_setting(scene, &carom_run_state(run)->settings, setting, value, error);
        if (!changed)
            return FALSE;
        gboolean keeps_count = changed->model->balls->len == scene->model->balls->len;
        carom_document_edit(carom_document_of(session), changed, CAROM_EDIT_RESTARTS);
        if (keeps_count)
            carom_run_restart_with_count(run, count);
    }
    return TRUE;
}

/* Returns whether there was a setting to take. */
static gboolean take_typing(Line *line)
{
    CaromSession *session = line->form->session;
    const CaromColumn *column = &notebook_scene(session)->notebook->columns[line->index];
    if (!line->is_edited || column->reading != CAROM_READ_SETTING)
        return FALSE;
    line->is_edited = FALSE;
    g_autofree char *name = g_strdup(gtk_label_get_text(GTK_LABEL(line->name)));
    CaromSettingKind kind = carom_setting_kind(column->setting.id);
    g_autoptr(GError) error = NULL;
    double value = 0;
    if (notebook_read_number(session, line->entry, name, kind.unit, kind.whole, kind.allowed, &value) &&
        !change_setting(session, column->setting, value, &error))
        notebook_complain(session, name, error->message);
    carom_session_changed(session);
    return TRUE;
}

static gboolean read_typed_numbers(const Form *self, CaromTrial *trial)
{
    const CaromNotebook *notebook = notebook_scene(self->session)->notebook;
    for (guint i = 0; i < notebook->column_count; i++) {
        const Line *line = &self->lines[i];
        if (notebook->columns[i].reading == CAROM_READ_TYPED &&
            gtk_entry_get_text_length(GTK_ENTRY(line->entry)) > 0 &&
            !notebook_read_number(self->session, line->entry, gtk_label_get_text(GTK_LABEL(line->name)),
                                  gtk_label_get_text(GTK_LABEL(line->unit)), FALSE, CAROM_ALLOWED_CELL,
                                  &trial->cells[i]))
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
    CaromStopwatch stopwatch = find_stopwatch(self);
    const char *advice = NULL;
    GError *error = NULL;
    if (carom_trial_take(carom_session_run(self->session), (CaromBench){marked_span(self), &stopwatch},
                         &trial, &advice) &&
        notebook_edit(self->session,
                      carom_notebook_add_trials(notebook_scene(self->session), &trial, 1, &error), &error)) {
        for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
            if (notebook_scene(self->session)->notebook->columns[i].reading == CAROM_READ_TYPED)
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
    if (notebook_scene(line->form->session)->notebook->columns[line->index].reading == CAROM_READ_TYPED)
        record(line->form);
    else
        take_typing(line);
}

static void add_line(Form *self, GtkGrid *grid, guint index)
{
    Line *line = &self->lines[index];
    *line = (Line){
        self,
        index,
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "single-line-mode", TRUE, "ellipsize",
                     PANGO_ELLIPSIZE_MIDDLE, NULL),
        notebook_number_entry_new(),
        g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 9, "margin-end", 9, NULL),
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", 7, "ellipsize", PANGO_ELLIPSIZE_END,
                     NULL),
    };
    gtk_widget_add_css_class(line->reading, "numeric");
    gtk_grid_attach(grid, line->name, 0, (int)index, 1, 1);
    gtk_grid_attach(grid, line->entry, 1, (int)index, 1, 1);
    gtk_grid_attach(grid, line->reading, 1, (int)index, 1, 1);
    gtk_grid_attach(grid, line->unit, 2, (int)index, 1, 1);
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
    g_object_set_data_full(G_OBJECT(self->box), "form", self, g_free);
    GtkWidget *grid =
        carom_add(self->box, g_object_new(GTK_TYPE_GRID, "column-spacing", 5, "row-spacing", 3, NULL));
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
        add_line(self, GTK_GRID(grid), i);
    GtkWidget *button =
        carom_add_button(self->box, _("Record"), _("Add these numbers to the table as a row"));
    g_object_set(button, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "suggested-action");
    carom_on_click(button, G_CALLBACK(record), self);
    g_signal_connect_swapped(self->box, "map", G_CALLBACK(on_map), self);
    g_signal_connect_swapped(self->box, "unmap", G_CALLBACK(on_unmap), self);
    carom_tool_follow(self->box, session, refresh);
    return self->box;
}
