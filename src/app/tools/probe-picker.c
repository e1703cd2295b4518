#include "app/tools/probe-picker.h"

#include "app/tools/panel.h"
#include "app/widgets.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

/* Of balls, and of springs. Any other ball is listed once it is chosen on the stage. */
enum { MOST_LISTED = 100 };

typedef struct {
    CaromSession *session;
    GtkDropDown *subject_choice, *quantity_choice;
    GArray *subjects; /* CaromProbe, as listed */
    GArray *quantities;
    CaromProbe probe;
    gboolean is_listing;
    gboolean has_followed;
    guint followed; /* the chosen ball that the picker last turned to */
} Picker;

static void list_quantities(Picker *self)
{
    if (!carom_quantity_applies(self->probe.quantity, self->probe.subject))
        self->probe.quantity = self->probe.subject == CAROM_OF_SPRING ? CAROM_EXTENSION : CAROM_POSITION_X;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint selected = 0;
    const CaromSecrets *secrets = &carom_run_scene(carom_session_run(self->session))->secrets;
    g_array_set_size(self->quantities, 0);
    /* Motion comes first, being most asked for; energies and time come last. */
    for (guint i = 0; i < CAROM_QUANTITIES; i++) {
        CaromQuantityId id = (CAROM_POSITION_X + i) % CAROM_QUANTITIES;
        if (!carom_quantity_applies(id, self->probe.subject) ||
            carom_secrets_hide(secrets, (CaromProbe){id, self->probe.subject, self->probe.which}))
            continue;
        selected = id == self->probe.quantity ? names->len : selected;
        g_array_append_val(self->quantities, id);
        g_ptr_array_add(names, carom_heading(_(carom_quantity(id)->label), carom_quantity(id)->unit));
    }
    self->probe.quantity = g_array_index(self->quantities, CaromQuantityId, selected);
    carom_choice_show(self->quantity_choice, names, selected);
}

static void add_subject(Picker *self, CaromSubject subject, guint which)
{
    g_array_append_vals(self->subjects, &(CaromProbe){.subject = subject, .which = which}, 1);
}

static void list_subjects(Picker *self)
{
    const CaromRun *run = carom_session_run(self->session);
    const CaromModel *model = carom_run_state(run);
    const CaromDisplay *display = carom_run_display(run);
    g_array_set_size(self->subjects, 0);
    for (guint i = 0; i < model->balls->len; i++) {
        guint serial = carom_model_ball(model, i)->serial;
        if (i < MOST_LISTED || (display->has_chosen && serial == display->chosen))
            add_subject(self, CAROM_OF_BALL, serial);
    }
    add_subject(self, CAROM_OF_WHOLE, 0);
    for (guint i = 0; i < MIN(model->springs->len, MOST_LISTED); i++)
        add_subject(self, CAROM_OF_SPRING, i);
    if (display->has_chosen && !(self->has_followed && self->followed == display->chosen))
        self->probe = (CaromProbe){self->probe.quantity, CAROM_OF_BALL, display->chosen};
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
    self->probe = g_array_index(self->subjects, CaromProbe, selected);
    carom_choice_show(self->subject_choice, names, selected);
}

static void refresh(GtkWidget *widget)
{
    Picker *self = g_object_get_data(G_OBJECT(widget), "picker");
    self->is_listing = TRUE;
    list_subjects(self);
    list_quantities(self);
    self->is_listing = FALSE;
}

static void on_chosen(GtkWidget *widget)
{
    Picker *self = g_object_get_data(G_OBJECT(widget), "picker");
    guint subject = gtk_drop_down_get_selected(self->subject_choice);
    guint quantity = gtk_drop_down_get_selected(self->quantity_choice);
    if (self->is_listing || subject >= self->subjects->len || quantity >= self->quantities->len)
        return;
    self->probe = g_array_index(self->subjects, CaromProbe, subject);
    self->probe.quantity = g_array_index(self->quantities, CaromQuantityId, quantity);
    refresh(widget);
}

static void picker_free(gpointer data)
{
    Picker *self = data;
    g_array_unref(self->subjects);
    g_array_unref(self->quantities);
    g_free(self);
}

GtkWidget *carom_probe_picker_new(CaromSession *session)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    Picker *self = g_new(Picker, 1);
    *self = (Picker){
        session,
        carom_add_choice(box, _("Thing to graph"), _("A ball, a spring, or all the balls together")),
        carom_add_choice(box, _("Quantity to graph"), _("What to measure of it")),
        g_array_new(FALSE, FALSE, sizeof(CaromProbe)),
        g_array_new(FALSE, FALSE, sizeof(CaromQuantityId)),
        {CAROM_POSITION_X, CAROM_OF_BALL, 0},
    };
    g_object_set_data_full(G_OBJECT(box), "picker", self, picker_free);
    g_signal_connect_object(self->subject_choice, "notify::selected", G_CALLBACK(on_chosen), box,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->quantity_choice, "notify::selected", G_CALLBACK(on_chosen), box,
                            G_CONNECT_SWAPPED);
    carom_tool_follow(box, session, refresh);
    return box;
}

CaromProbe carom_probe_picker_get(GtkWidget *picker)
{
    return ((const Picker *)g_object_get_data(G_OBJECT(picker), "picker"))->probe;
}
