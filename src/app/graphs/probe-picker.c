#include "app/graphs/probe-picker.h"

#include "app/widgets.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

/* Of each kind. Any other ball is listed once it is chosen on the stage. */
enum { MOST_LISTED = 100 };

struct CaromProbePicker {
    CaromSession *session;
    GtkDropDown *subject_choice, *quantity_choice;
    GArray *subjects; /* CaromProbe, as listed */
    GArray *quantities;
    CaromProbe probe;
    CaromPickPurpose purpose;
    void (*changed)(gpointer data);
    gpointer data;
    gboolean is_listing;
    gboolean has_followed;
    guint followed; /* the chosen ball that the picker last turned to */
};

/* The first of a thing's quantities, or with `last` the next, that the lesson does not hide; or NULL. */
static const CaromMeasure *next_offered(const CaromProbePicker *self, CaromProbe probe,
                                        const CaromMeasure *last)
{
    const CaromSecrets *secrets = &carom_run_scene(carom_session_run(self->session))->secrets;
    while ((last = carom_kind_next_measure(probe.subject, last))) {
        probe.quantity = last->quantity;
        if (!carom_secrets_hide(secrets, probe) && carom_probe_is_counted(probe) &&
            (self->purpose == CAROM_PICK_TO_GRAPH || carom_until_can_watch(probe)))
            break;
    }
    return last;
}

static void list_quantities(CaromProbePicker *self)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;
    g_array_set_size(self->quantities, 0);
    for (const CaromMeasure *measure = NULL; (measure = next_offered(self, self->probe, measure));) {
        CaromQuantityId id = measure->quantity;
        selected = id == self->probe.quantity ? names->len : selected;
        g_array_append_val(self->quantities, id);
        g_ptr_array_add(names, carom_heading(_(carom_quantity(id)->label), carom_quantity(id)->unit));
    }
    if (names->len > 0)
        self->probe.quantity = g_array_index(self->quantities, CaromQuantityId, selected);
    carom_choice_show(self->quantity_choice, names, selected);
}

static void add_subject(CaromProbePicker *self, CaromKindId subject, guint which)
{
    CaromProbe probe = {.subject = subject, .which = which};
    if (next_offered(self, probe, NULL))
        g_array_append_val(self->subjects, probe);
}

static void list_subjects(CaromProbePicker *self)
{
    const CaromRun *run = carom_session_run(self->session);
    const CaromModel *model = carom_run_state(run);
    const CaromDisplay *display = carom_run_display(run);
    g_array_set_size(self->subjects, 0);
    for (guint i = 0; i < model->balls->len; i++) {
        guint serial = carom_model_ball(model, i)->serial;
        if (i < MOST_LISTED || (display->has_chosen && serial == display->chosen))
            add_subject(self, CAROM_KIND_BALL, serial);
    }
    add_subject(self, CAROM_KIND_SCENE, 0);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        for (guint i = 0; kind != CAROM_KIND_BALL && i < MIN(carom_model_count(model, kind), MOST_LISTED);
             i++)
            add_subject(self, kind, carom_model_serial(model, (CaromThing){kind, i}));
    CaromThing chosen = carom_thing_of_body(display->chosen);
    if (display->has_chosen && !(self->has_followed && self->followed == display->chosen))
        self->probe = (CaromProbe){self->probe.quantity, chosen.kind, chosen.index};
    self->has_followed = display->has_chosen;
    self->followed = display->chosen;

    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;
    for (guint i = 0; i < self->subjects->len; i++) {
        CaromProbe *subject = &g_array_index(self->subjects, CaromProbe, i);
        subject->quantity = self->probe.quantity;
        selected = carom_probe_equal(*subject, self->probe) ? i : selected;
        g_ptr_array_add(names, carom_subject_name(carom_run_scene(run), subject->subject, subject->which));
    }
    if (names->len > 0)
        self->probe = g_array_index(self->subjects, CaromProbe, selected);
    carom_choice_show(self->subject_choice, names, selected);
}

static void refresh(CaromProbePicker *self)
{
    self->is_listing = TRUE;
    list_subjects(self);
    list_quantities(self);
    self->is_listing = FALSE;
    if (self->changed)
        self->changed(self->data);
}

static void on_chosen(CaromProbePicker *self)
{
    guint subject = gtk_drop_down_get_selected(self->subject_choice);
    guint quantity = gtk_drop_down_get_selected(self->quantity_choice);
    if (self->is_listing || subject >= self->subjects->len || quantity >= self->quantities->len)
        return;
    self->probe = g_array_index(self->subjects, CaromProbe, subject);
    self->probe.quantity = g_array_index(self->quantities, CaromQuantityId, quantity);
    refresh(self);
}

static void picker_free(gpointer data)
{
    CaromProbePicker *self = data;
    g_array_unref(self->subjects);
    g_array_unref(self->quantities);
    g_free(self);
}

CaromProbePicker *carom_add_probe_picker(GtkWidget *parent, CaromSession *session, CaromPickPurpose purpose)
{
    gboolean graphs = purpose == CAROM_PICK_TO_GRAPH;
    GtkWidget *box = carom_add_row(parent);
    CaromProbePicker *self = g_new(CaromProbePicker, 1);
    *self = (CaromProbePicker){
        session,
        carom_add_choice(box, graphs ? _("Thing to graph") : _("Thing to watch"),
                         _("One thing, or all the balls together")),
        carom_add_choice(box, graphs ? _("Quantity to graph") : _("Quantity to watch"),
                         _("What to measure of it")),
        g_array_new(FALSE, FALSE, sizeof(CaromProbe)),
        g_array_new(FALSE, FALSE, sizeof(CaromQuantityId)),
        {CAROM_POSITION_X, CAROM_KIND_BALL, 0},
        purpose,
    };
    carom_own(box, self, picker_free);
    carom_connect_while(box, self->subject_choice, "notify::selected", G_CALLBACK(on_chosen), self);
    carom_connect_while(box, self->quantity_choice, "notify::selected", G_CALLBACK(on_chosen), self);
    carom_session_follow(session, box, G_CALLBACK(refresh), self);
    return self;
}

CaromProbe carom_probe_picker_get(const CaromProbePicker *self)
{
    return self->probe;
}

void carom_probe_picker_set(CaromProbePicker *self, CaromProbe probe)
{
    refresh(self); /* or it would turn to a newly chosen ball instead */
    self->probe = probe;
    refresh(self);
}

void carom_probe_picker_connect(CaromProbePicker *self, GCallback changed, gpointer data)
{
    self->changed = (void (*)(gpointer))changed;
    self->data = data;
}
