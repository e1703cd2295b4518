/* Adds columns to the notebook, and removes them. */
#include "app/notebook/parts.h"

#include <glib/gi18n.h>

/* Of each kind of thing. Any other ball is listed once it is chosen on the stage. */
enum { MOST_LISTED = 100, LONGEST_FORMULA = 200, READINGS = CAROM_READ_SETTING + 1 };

typedef struct {
    CaromSession *session;
    guint seen;
    GtkDropDown *kind, *thing, *what, *doomed;
    GtkWidget *thing_row, *label, *unit, *cycles, *cycles_row, *adder, *remover_row;
    GtkWidget *formula_box, *formula, *letters, *uncertainty_row, *uncertainty, *complaint;
    GArray *things;     /* CaromThing, as listed */
    GArray *candidates; /* CaromColumn, as listed */
    gboolean is_listing;
} Form;

/* The list starts with a setting, and goes on in the order of the enumeration. */
static CaromReading reading_at(guint place)
{
    return (CaromReading)((place + CAROM_READ_SETTING) % READINGS);
}

static void find_candidates(const CaromScene *scene, CaromReading reading, CaromThing thing,
                            GArray *candidates)
{
    g_array_set_size(candidates, 0);
    for (const CaromProperty *property = carom_kind(thing.kind)->properties;
         reading == CAROM_READ_SETTING && property->key; property++) {
        CaromColumn column = {reading, {property, thing}};
        if (carom_column_is_offered(scene, &column))
            g_array_append_val(candidates, column);
    }
    for (const CaromMeasure *measure = NULL;
         carom_reading_has_probe(reading) && (measure = carom_kind_next_measure(thing.kind, measure));) {
        CaromColumn column = {reading, .probe = {measure->quantity, thing.kind, thing.index}};
        if (carom_column_is_offered(scene, &column))
            g_array_append_val(candidates, column);
    }
}

static guint still_selected(GtkDropDown *choice, const GPtrArray *names)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(choice);
    for (guint i = 0; item && i < names->len; i++)
        if (g_str_equal(names->pdata[i], gtk_string_object_get_string(item)))
            return i;
    return 0;
}

static void list_things(Form *self, const CaromScene *scene, CaromReading reading)
{
    const CaromDisplay *display = carom_run_display(carom_session_run(self->session));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_array_set_size(self->things, 0);
    for (guint i = 1; i <= CAROM_KINDS; i++) {
        CaromThing thing = {i % CAROM_KINDS};
        for (; thing.index < carom_model_count(scene->model, thing.kind); thing.index++) {
            if (thing.index >= MOST_LISTED &&
                !(thing.kind == CAROM_KIND_BALL && display->has_chosen && display->chosen == thing.index))
                continue;
            find_candidates(scene, reading, thing, self->candidates);
            if (self->candidates->len == 0)
                continue;
            g_array_append_val(self->things, thing);
            g_ptr_array_add(names, carom_scene_name(scene, thing));
        }
    }
    carom_choice_show(self->thing, names, still_selected(self->thing, names));
}

static void list_candidates(Form *self, const CaromScene *scene, CaromReading reading)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = gtk_drop_down_get_selected(self->thing);
    g_array_set_size(self->candidates, 0);
    if (selected < self->things->len)
        find_candidates(scene, reading, g_array_index(self->things, CaromThing, selected), self->candidates);
    for (guint i = 0; i < self->candidates->len; i++) {
        const CaromColumn *column = &g_array_index(self->candidates, CaromColumn, i);
        g_ptr_array_add(names, g_strdup(reading == CAROM_READ_SETTING
                                            ? carom_setting_label(column->setting)
                                            : _(carom_quantity(column->probe.quantity)->label)));
    }
    carom_choice_show(self->what, names, still_selected(self->what, names));
}

static void list_letters(const Form *self, const CaromScene *scene)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < scene->notebook->column_count; i++) {
        g_autofree char *heading = carom_column_heading(scene, &scene->notebook->columns[i]);
        g_string_append_printf(text, "%s%c = %s", i > 0 ? "\n" : "", (char)('A' + i), heading);
    }
    gtk_label_set_text(GTK_LABEL(self->letters), text->str);
}

static void list_all(Form *self)
{
    if (self->is_listing)
        return;
    const CaromScene *scene = carom_session_scene(self->session);
    CaromReading reading = reading_at(gtk_drop_down_get_selected(self->kind));
    guint count = scene->notebook->column_count;
    self->is_listing = TRUE;
    list_things(self, scene, reading);
    list_candidates(self, scene, reading);
    notebook_list_columns(self->doomed, scene, count - 1);
    self->is_listing = FALSE;
    gtk_widget_set_visible(self->remover_row, count > 0);
    gtk_widget_set_visible(self->thing_row, self->things->len > 0);
    gtk_widget_set_visible(self->unit, reading == CAROM_READ_TYPED || reading == CAROM_READ_FORMULA);
    gtk_widget_set_visible(self->formula_box, reading == CAROM_READ_FORMULA);
    gtk_widget_set_visible(self->uncertainty_row, reading == CAROM_READ_SETTING);
    list_letters(self, scene);
    gtk_widget_set_visible(self->cycles_row, reading == CAROM_READ_STOPWATCH);
}

static void refresh(Form *self)
{
    if (carom_session_scene_is_new(self->session, &self->seen) ||
        carom_session_scene(self->session)->model->balls->len > MOST_LISTED)
        list_all(self);
}

/* The form would cover a notice, so it shows the trouble itself. With NULL it shows none. */
static void complain(const Form *self, const char *name, const char *complaint)
{
    g_autofree char *sentence = name ? g_strdup_printf(_("%s: %s"), name, complaint) : g_strdup(complaint);
    gtk_label_set_text(GTK_LABEL(self->complaint), sentence ? sentence : "");
    gtk_widget_set_visible(self->complaint, sentence != NULL);
}

static void forget_complaint(const Form *self)
{
    complain(self, NULL, NULL);
}

static gboolean read_number(const Form *self, GtkWidget *entry, const char *name, const char *unit,
                            gboolean whole, CaromRange allowed, double *value)
{
    g_autofree char *complaint = notebook_parse_number(entry, unit, whole, allowed, value);
    if (complaint)
        complain(self, name, complaint);
    return !complaint;
}

static void add_column(const Form *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    CaromColumn column = {reading_at(gtk_drop_down_get_selected(self->kind))};
    guint selected = gtk_drop_down_get_selected(self->what);
    double cycles = 1;
    if (scene->notebook->column_count == CAROM_MOST_COLUMNS) {
        complain(self, NULL, _("A notebook holds eight columns at most"));
        return;
    }
    if (selected < self->candidates->len)
        column = g_array_index(self->candidates, CaromColumn, selected);
    else if (column.reading == CAROM_READ_SETTING || carom_reading_has_probe(column.reading))
        return;
    if (column.reading == CAROM_READ_STOPWATCH &&
        !read_number(self, self->cycles, _("Cycles timed"), "", TRUE, CAROM_ALLOWED_CYCLES, &cycles))
        return;
    if (column.reading == CAROM_READ_SETTING && gtk_entry_get_text_length(GTK_ENTRY(self->uncertainty)) > 0 &&
        !read_number(self, self->uncertainty, _("Uncertainty"), carom_setting_unit(column.setting), FALSE,
                     CAROM_ALLOWED_UNCERTAINTY, &column.uncertainty))
        return;
    column.cycles = (guint)cycles;
    column.formula = gtk_editable_get_text(GTK_EDITABLE(self->formula));
    column.label = gtk_editable_get_text(GTK_EDITABLE(self->label));
    column.unit = gtk_editable_get_text(GTK_EDITABLE(self->unit));
    g_autoptr(GError) error = NULL;
    CaromScene *wider = carom_notebook_add_column(scene, &column, &error);
    if (!wider) {
        complain(self, carom_reading_label(column.reading), error->message);
        return;
    }
    forget_complaint(self);
    notebook_edit(self->session, wider, &error);
    gtk_editable_set_text(GTK_EDITABLE(self->label), "");
    gtk_editable_set_text(GTK_EDITABLE(self->formula), "");
    gtk_editable_set_text(GTK_EDITABLE(self->uncertainty), "");
}

static void remove_column(const Form *self)
{
    g_autoptr(GError) error = NULL;
    guint index = gtk_drop_down_get_selected(self->doomed);
    CaromScene *narrower = carom_notebook_remove_column(carom_session_scene(self->session), index, &error);
    complain(self, NULL, narrower ? NULL : error->message);
    if (narrower)
        notebook_edit(self->session, narrower, &error);
}

static GtkWidget *add_text_entry(GtkWidget *row, const char *name, const char *tooltip, gboolean expands)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "width-chars", 7, "max-width-chars", 7,
                     "max-length", CAROM_MOST_LABEL_CHARACTERS, "hexpand", expands, NULL);
    carom_widget_describe(entry, name, tooltip);
    return carom_add(row, entry);
}

static void add_workings(Form *self, GtkWidget *box)
{
    self->uncertainty_row = carom_add_row(box);
    carom_add_title(self->uncertainty_row, _("Uncertainty (optional)"), NULL);
    self->uncertainty = carom_add(self->uncertainty_row, notebook_number_entry_new());
    carom_widget_describe(self->uncertainty, _("Uncertainty (optional)"),
                          _("How far the setting may be out, in its own unit"));
    self->formula_box = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    self->letters = carom_add(self->formula_box, notebook_note_new(NULL, NULL));
    self->formula =
        add_text_entry(self->formula_box, _("Formula"),
                       _("Use the columns’ letters with + − * / ^, sqrt, ln, sin, cos and tan"), TRUE);
    g_object_set(self->formula, "placeholder-text", "2 * A / B^2", "max-length", LONGEST_FORMULA, NULL);
    g_signal_connect_swapped(self->formula, "activate", G_CALLBACK(add_column), self);
}

static void add_adder(Form *self, GtkWidget *box)
{
    self->kind = carom_add_choice(box, _("Kind of column"),
                                  _("A setting, a quantity now or over the marked span, an instrument, a "
                                    "number that you type, or a formula"));
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_with_free_func(g_free);
    for (guint place = 0; place < READINGS; place++) {
        CaromReading reading = reading_at(place);
        const char *label = carom_reading_label(reading);
        /* Translators: as in “Mean over the marked span”. */
        g_ptr_array_add(kinds, carom_reading_has_probe(reading) && reading != CAROM_READ_NOW
                                   ? g_strdup_printf(_("%s over the marked span"), label)
                                   : g_strdup(label));
    }
    carom_choice_show(self->kind, kinds, 0);
    self->thing_row = carom_add_row(box);
    self->thing =
        carom_add_choice(self->thing_row, _("Thing to record"), _("A part of the scene, or the whole of it"));
    self->what = carom_add_choice(self->thing_row, _("Number to record"), _("What to record of it"));
    self->cycles_row = carom_add_row(box);
    carom_add_title(self->cycles_row, _("Cycles timed"), NULL);
    self->cycles = carom_add(self->cycles_row, notebook_number_entry_new());
    carom_widget_describe(self->cycles, _("Cycles timed"),
                          _("The stopwatch’s time is divided by this, to give one period"));
    notebook_show_number(self->cycles, 1);
    add_workings(self, box);
    GtkWidget *row = carom_add_row(box);
    self->label =
        add_text_entry(row, _("Heading (optional)"), _("A short name of your own for the column"), TRUE);
    self->unit = add_text_entry(row, _("Unit"), _("The unit of the column’s numbers"), FALSE);
    self->adder = carom_add_button(row, _("Add Column"), _("Record this in each trial"));
    carom_on_click(self->adder, G_CALLBACK(add_column), self);
    g_signal_connect_swapped(self->label, "activate", G_CALLBACK(add_column), self);
    g_signal_connect_swapped(self->kind, "notify::selected", G_CALLBACK(list_all), self);
    g_signal_connect_swapped(self->thing, "notify::selected", G_CALLBACK(list_all), self);
}

static void form_free(gpointer data)
{
    Form *self = data;
    g_array_unref(self->things);
    g_array_unref(self->candidates);
    g_free(self);
}

GtkWidget *notebook_column_form_new(CaromSession *session)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Form *self = g_new0(Form, 1);
    carom_own(box, self, form_free);
    self->session = session;
    self->things = g_array_new(FALSE, FALSE, sizeof(CaromThing));
    self->candidates = g_array_new(FALSE, FALSE, sizeof(CaromColumn));
    gtk_widget_add_css_class(box, "wide");
    self->complaint = g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, "wrap", TRUE,
                                   "xalign", 0.0, "max-width-chars", 40, "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->complaint, "error");
    add_adder(self, box);
    carom_add(box, self->complaint);
    g_signal_connect_swapped(box, "map", G_CALLBACK(forget_complaint), self);
    self->remover_row = carom_add_row(box);
    gtk_widget_set_margin_top(self->remover_row, 12);
    self->doomed =
        carom_add_choice(self->remover_row, _("Column to remove"), _("One of the notebook’s columns"));
    carom_on_click(carom_add_button(self->remover_row, _("Remove Column"), _("Remove it, with its numbers")),
                   G_CALLBACK(remove_column), self);
    carom_session_follow(session, box, G_CALLBACK(refresh), self);
    return box;
}
