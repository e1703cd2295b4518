/* The range and the times of a sweep. Its progress shows with the plot. */
#include "app/notebook/parts.h"

#include "app/rows.h"
#include "lab/analysis/names.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

enum { FROM, TO, SETTLE, MEASURE, POINTS, FIELDS };

static const struct {
    const char *name, *tooltip;
} fields[FIELDS] = {
    {N_("From"), N_("The setting’s first value")},
    {N_("To"), N_("The setting’s last value")},
    {N_("Settle for"), N_("How long each run goes before it is measured, so that its start can die away")},
    {N_("Measure for"), N_("The span of each run that is measured; make it two periods or more")},
    {N_("Points"), N_("How many evenly spaced values to try")},
};

typedef struct {
    CaromSession *session;
    CaromSweeper *sweeper;
    guint seen;
    GtkWidget *box, *starter, *ender;
    GtkDropDown *choice;
    GtkWidget *entries[FIELDS], *units[FIELDS];
    guint columns[CAROM_MOST_COLUMNS]; /* as listed */
    guint count;
    double shown[FIELDS]; /* the scene's plan, when it was last put in the fields */
} Form;

static const CaromColumn *chosen_column(const Form *self, guint *index)
{
    guint selected = gtk_drop_down_get_selected(self->choice);
    *index = selected < self->count ? self->columns[selected] : 0;
    return selected < self->count ? &carom_session_scene(self->session)->notebook->columns[*index] : NULL;
}

static void show_units(const Form *self)
{
    guint index = 0;
    const CaromColumn *column = chosen_column(self, &index);
    for (int field = FROM; field <= TO; field++)
        gtk_label_set_text(GTK_LABEL(self->units[field]), column ? carom_setting_unit(column->setting) : "");
}

/* The moment that Pause When is armed with can end each run. */
static void offer_ending(const Form *self)
{
    CaromUntil until = carom_session_until(self->session);
    g_autofree char *moment = carom_until_name(carom_session_scene(self->session), &until);
    gtk_widget_set_visible(self->ender, moment != NULL);
    g_autofree char *label = moment ? g_strdup_printf(_("End each run at “%s”"), moment) : NULL;
    if (label)
        gtk_check_button_set_label(GTK_CHECK_BUTTON(self->ender), label);
    else
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->ender), FALSE);
}

/* It is looked for only once a run has settled. */
static void on_ending_chosen(const Form *self)
{
    gboolean ends = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->ender));
    carom_sweeper_end_at_pause(self->sweeper, ends);
    if (ends)
        notebook_show_number(self->entries[SETTLE], 0);
}

static void refresh(Form *self)
{
    gtk_widget_set_sensitive(self->starter, !carom_sweeper_sweep(self->sweeper));
    if (!carom_session_scene_is_new(self->session, &self->seen))
        return;
    const CaromScene *scene = carom_session_scene(self->session);
    const CaromSweepPlan *plan = &scene->notebook->sweep;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;
    self->count = 0;
    for (guint i = 0; i < scene->notebook->column_count; i++) {
        if (!carom_column_is_free(scene, &scene->notebook->columns[i]))
            continue;
        selected = i == plan->column ? self->count : selected;
        self->columns[self->count++] = i;
        g_ptr_array_add(names, carom_column_name(scene, &scene->notebook->columns[i]));
    }
    if (self->count == 0)
        g_ptr_array_add(names, g_strdup(_("No setting to vary")));
    carom_choice_show(self->choice, names, selected);
    show_units(self);
    /* An edit to something else leaves what was typed. */
    const double values[FIELDS] = {plan->from, plan->to, plan->settle, plan->measure, plan->points};
    for (int field = 0; field < FIELDS; field++) {
        if (values[field] != self->shown[field] && !(isnan(values[field]) && isnan(self->shown[field])))
            notebook_show_number(self->entries[field], values[field]);
        self->shown[field] = values[field];
    }
}

/* Reads the fields from `first` to `last` into the scene's plan, or tells the user why not. */
static gboolean read_plan(const Form *self, int first, int last, CaromSweepPlan *plan)
{
    guint index = 0;
    const CaromColumn *column = chosen_column(self, &index);
    if (!column) {
        carom_session_tell(self->session, _("A sweep needs a column with a setting to vary"));
        return FALSE;
    }
    const CaromProperty *varied = column->setting.property;
    const CaromRange allowed[FIELDS] = {varied->allowed,
                                        varied->allowed,
                                        CAROM_ALLOWED_SETTLING,
                                        CAROM_ALLOWED_MEASURING,
                                        {2, CAROM_MOST_SWEEP_POINTS}};
    const CaromSweepPlan *was = &carom_session_scene(self->session)->notebook->sweep;
    double values[FIELDS] = {was->from, was->to, was->settle, was->measure, was->points};
    for (int field = first; field <= last; field++)
        if (!notebook_read_number(self->session, self->entries[field], _(fields[field].name),
                                  gtk_label_get_text(GTK_LABEL(self->units[field])),
                                  field == POINTS || (field <= TO && varied->type == CAROM_TYPE_WHOLE),
                                  allowed[field], &values[field]))
            return FALSE;
    *plan = (CaromSweepPlan){index,          values[FROM],   values[TO], (guint)values[POINTS],
                             values[SETTLE], values[MEASURE]};
    return TRUE;
}

static void start(const Form *self)
{
    CaromSweepPlan plan;
    if (read_plan(self, 0, FIELDS - 1, &plan) && carom_sweeper_start(self->sweeper, &plan))
        carom_close_form(self->box);
}

/* What is typed is saved with the scene, whether or not the sweep is ever started. */
static void on_left(const Form *self, GtkEventController *focus)
{
    GtkWidget *entry = gtk_event_controller_get_widget(focus);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
    CaromSweepPlan plan;
    for (int field = 0; field < FIELDS; field++)
        if (self->entries[field] == entry && self->count > 0 && *text &&
            !g_str_equal(text, carom_number_rounded(self->shown[field], 10).text) &&
            read_plan(self, field, field, &plan))
            carom_sweeper_keep_plan(self->sweeper, &plan);
}

static void add_field(Form *self, GtkGrid *grid, int field)
{
    int left = field % 2 * 3;
    GtkWidget *label = carom_label_new(_(fields[field].name), NULL);
    g_object_set(label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, "margin-start",
                 left > 0 ? 14 : 0, NULL);
    self->entries[field] = notebook_number_entry_new();
    g_object_set(self->entries[field], "width-chars", 5, "max-width-chars", 5, NULL);
    self->units[field] = gtk_label_new(field == SETTLE || field == MEASURE ? "s" : "");
    gtk_label_set_xalign(GTK_LABEL(self->units[field]), 0);
    self->shown[field] = NAN;
    carom_widget_describe(self->entries[field], _(fields[field].name), _(fields[field].tooltip));
    g_signal_connect_swapped(self->entries[field], "activate", G_CALLBACK(start), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
    gtk_widget_add_controller(self->entries[field], focus);
    gtk_grid_attach(grid, label, left, field / 2, 1, 1);
    gtk_grid_attach(grid, self->entries[field], left + 1, field / 2, 1, 1);
    gtk_grid_attach(grid, self->units[field], left + 2, field / 2, 1, 1);
}

GtkWidget *notebook_sweep_form_new(CaromSession *session, CaromSweeper *sweeper)
{
    Form *self = g_new0(Form, 1);
    self->session = session;
    self->sweeper = sweeper;
    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    carom_own(self->box, self, g_free);
    GtkWidget *head = carom_add_row(self->box);
    carom_add(head, gtk_label_new(_("Vary")));
    self->choice =
        carom_add_choice(head, _("Setting to vary"), _("Any of the notebook’s settings that is not locked"));
    GtkWidget *grid =
        carom_add(self->box, g_object_new(GTK_TYPE_GRID, "column-spacing", 5, "row-spacing", 6, NULL));
    for (int field = 0; field < FIELDS; field++)
        add_field(self, GTK_GRID(grid), field);
    self->starter = gtk_button_new_with_label(_("Start Sweep"));
    carom_widget_describe(self->starter, _("Start Sweep"), _("Record a row for each value"));
    gtk_widget_set_margin_start(self->starter, 14);
    gtk_grid_attach(GTK_GRID(grid), self->starter, 3, POINTS / 2, 3, 1);
    self->ender = carom_add(self->box, gtk_check_button_new());
    gtk_widget_set_tooltip_text(self->ender, _("Take each value at the moment when the clock would pause"));
    g_signal_connect_swapped(self->ender, "toggled", G_CALLBACK(on_ending_chosen), self);
    carom_add(self->box,
              notebook_note_new(_("Each value gets a fresh run, out of sight and faster than real time."),
                                "dim-label"));
    carom_on_click(self->starter, G_CALLBACK(start), self);
    g_signal_connect_swapped(self->choice, "notify::selected", G_CALLBACK(show_units), self);
    carom_connect_while(self->box, sweeper, "progressed", G_CALLBACK(refresh), self);
    carom_connect_while(self->box, session, "changed", G_CALLBACK(offer_ending), self);
    offer_ending(self);
    carom_session_follow(session, self->box, G_CALLBACK(refresh), self);
    return self->box;
}
