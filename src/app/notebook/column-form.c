/* Adds columns to the notebook, and removes them. */
#include "app/notebook/parts.h"

#include <glib/gi18n.h>

/* Of each kind of thing. Any other ball is listed once it is chosen on the stage. */
enum { MOST_LISTED = 100, READINGS = CAROM_READ_SETTING + 1 };

typedef struct {
    CaromOwner owner;
    guint which;
} Thing;

typedef struct {
    CaromSession *session;
    GtkDropDown *kind, *thing, *what, *doomed;
    GtkWidget *advice, *thing_row, *label, *unit, *cycles, *cycles_row, *adder, *remover_row;
    GArray *things;     /* Thing, as listed */
    GArray *candidates; /* CaromColumn, as listed */
    gboolean is_listing;
} Form;

/* The list starts with a setting, and goes on in the order of the enumeration. */
static CaromReading reading_at(guint place)
{
    return (CaromReading)((place + CAROM_READ_SETTING) % READINGS);
}

static void find_candidates(const CaromScene *scene, CaromReading reading, Thing thing, GArray *candidates)
{
    static const CaromSubject subjects[] = {CAROM_OF_WHOLE, CAROM_OF_BALL, CAROM_OF_SPRING};
    g_array_set_size(candidates, 0);
    for (guint id = 0; reading == CAROM_READ_SETTING && id < CAROM_SETTINGS; id++) {
        CaromColumn column = {reading, {id, thing.which}};
        if (carom_setting_kind(id).owner == thing.owner && carom_column_is_offered(scene, &column))
            g_array_append_val(candidates, column);
    }
    /* Motion comes first, being most asked for. */
    for (guint i = 0;
         carom_reading_has_probe(reading) && thing.owner <= CAROM_IN_SPRING && i < CAROM_QUANTITIES; i++) {
        CaromColumn column = {reading, .probe = {(CAROM_POSITION_X + i) % CAROM_QUANTITIES,
                                                 subjects[thing.owner], thing.which}};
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
    for (guint i = 1; i <= CAROM_OWNERS; i++) {
        Thing thing = {i % CAROM_OWNERS};
        for (; thing.which < carom_owner_count(scene->model, thing.owner); thing.which++) {
            if (thing.which >= MOST_LISTED &&
                !(thing.owner == CAROM_IN_BALL && display->has_chosen && display->chosen == thing.which))
                continue;
            find_candidates(scene, reading, thing, self->candidates);
            if (self->candidates->len == 0)
                continue;
            g_array_append_val(self->things, thing);
            g_ptr_array_add(names, carom_owner_name(scene, thing.owner, thing.which));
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
        find_candidates(scene, reading, g_array_index(self->things, Thing, selected), self->candidates);
    for (guint i = 0; i < self->candidates->len; i++) {
        const CaromColumn *column = &g_array_index(self->candidates, CaromColumn, i);
        g_ptr_array_add(names, g_strdup(reading == CAROM_READ_SETTING
                                            ? _(carom_setting_kind(column->setting.id).label)
                                            : _(carom_quantity(column->probe.quantity)->label)));
    }
    carom_choice_show(self->what, names, still_selected(self->what, names));
}

static void list_all(Form *self)
{
    if (self->is_listing)
        return;
    const CaromScene *scene = notebook_scene(self->session);
    CaromReading reading = reading_at(gtk_drop_down_get_selected(self->kind));
    guint count = scene->notebook->column_count;
    self->is_listing = TRUE;
    list_things(self, scene, reading);
    list_candidates(self, scene, reading);
    notebook_list_columns(self->doomed, scene, count - 1);
    self->is_listing = FALSE;
    gtk_widget_set_visible(self->advice, count == 0);
    gtk_widget_set_visible(self->remover_row, count > 0);
    gtk_widget_set_visible(self->thing_row, self->things->len > 0);
    gtk_widget_set_visible(self->unit, reading == CAROM_READ_TYPED);
    gtk_widget_set_visible(self->cycles_row, reading == CAROM_READ_STOPWATCH);
}

static void refresh(GtkWidget *box)
{
    Form *self = g_object_get_data(G_OBJECT(box), "form");
    if (notebook_scene_is_new(box, self->session) ||
        notebook_scene(self->session)->model->balls->len > MOST_LISTED)
        list_all(self);
}

static void add_column(const Form *self)
{
    const CaromScene *scene = notebook_scene(self->session);
    CaromColumn column = {reading_at(gtk_drop_down_get_selected(self->kind))};
    guint selected = gtk_drop_down_get_selected(self->what);
    double cycles = 1;
    if (scene->notebook->column_count == CAROM_MOST_COLUMNS) {
        carom_session_tell(self->session, _("A notebook holds eight columns at most"));
        return;
    }
    if (selected < self->candidates->len)
        column = g_array_index(self->candidates, CaromColumn, selected);
    else if (column.reading == CAROM_READ_SETTING || carom_reading_has_probe(column.reading))
        return;
    if (column.reading == CAROM_READ_STOPWATCH &&
        !notebook_read_number(self->session, self->cycles, _("Cycles timed"), "", TRUE, CAROM_ALLOWED_CYCLES,
                              &cycles))
        return;
    column.cycles = (guint)cycles;
    column.label = gtk_editable_get_text(GTK_EDITABLE(self->label));
    column.unit = gtk_editable_get_text(GTK_EDITABLE(self->unit));
    GError *error = NULL;
    if (notebook_edit(self->session, carom_notebook_add_column(scene, &column, &error), &error))
        gtk_editable_set_text(GTK_EDITABLE(self->label), "");
}

static void remove_column(const Form *self)
{
    GError *error = NULL;
    guint index = gtk_drop_down_get_selected(self->doomed);
    notebook_edit(self->session, carom_notebook_remove_column(notebook_scene(self->session), index, &error),
                  &error);
}

static GtkWidget *add_text_entry(GtkWidget *row, const char *name, const char *tooltip, gboolean expands)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "width-chars", 7, "max-width-chars", 7,
                     "max-length", CAROM_MOST_LABEL_CHARACTERS, "hexpand", expands, NULL);
    carom_widget_describe(entry, name, tooltip);
    return carom_add(row, entry);
}

static void add_adder(Form *self, GtkWidget *box)
{
    self->kind = carom_add_choice(
        box, _("Kind of column"),
        _("A setting, a quantity now or over the marked span, an instrument, or a number that you type"));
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
    GtkWidget *row = carom_add_row(box);
    self->label =
        add_text_entry(row, _("Heading (optional)"), _("A short name of your own for the column"), TRUE);
    self->unit = add_text_entry(row, _("Unit"), _("The unit of the numbers that you will type"), FALSE);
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
    g_object_set_data_full(G_OBJECT(box), "form", self, form_free);
    self->session = session;
    self->things = g_array_new(FALSE, FALSE, sizeof(Thing));
    self->candidates = g_array_new(FALSE, FALSE, sizeof(CaromColumn));
    self->advice = carom_add(
        box, notebook_note_new(_("The notebook records each trial as a row. Add a column for the "
                                 "setting that you will change, and one for what you will measure."),
                               NULL));
    add_adder(self, box);
    self->remover_row = carom_add_row(box);
    gtk_widget_set_margin_top(self->remover_row, 12);
    self->doomed =
        carom_add_choice(self->remover_row, _("Column to remove"), _("One of the notebook’s columns"));
    carom_on_click(carom_add_button(self->remover_row, _("Remove Column"), _("Remove it, with its numbers")),
                   G_CALLBACK(remove_column), self);
    carom_tool_follow(box, session, refresh);
    return box;
}
