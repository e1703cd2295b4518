#include "app/stage/flaws-form.h"

#include "app/controls/slider.h"
#include "app/rows.h"
#include "app/widgets.h"
#include "scene/edit/instruments.h"

#include <glib/gi18n.h>

enum { NOTE_CHARACTERS = 40 };

#define TRAVEL_IN_STEPS 20 /* of a school's own instrument: how far a slider goes */

typedef struct Form Form;

typedef struct {
    Form *form;
    CaromInstrumentId id;
    CaromFlawId flaw;
    CaromSlider *slider; /* NULL for a flaw that the instrument cannot have */
} Field;

struct Form {
    CaromSession *session;
    GtkWidget *button, *toggle, *reason, *fold;
    CaromSlider *seed;
    Field fields[CAROM_INSTRUMENTS][CAROM_FLAWS];
};

static CaromInstruments present(const Form *self)
{
    return carom_session_scene(self->session)->instruments;
}

static void change(const Form *self, const CaromInstruments *instruments)
{
    GError *error = NULL;
    gboolean done =
        carom_document_set_instruments(carom_session_document(self->session), instruments, &error);
    carom_session_report(self->session, done, &error);
}

static void on_switched(const Form *self)
{
    CaromInstruments instruments = present(self);
    if (!gtk_switch_get_active(GTK_SWITCH(self->toggle)) == !instruments.are_real)
        return;
    instruments.are_real = !instruments.are_real;
    change(self, &instruments);
}

static void on_flaw_chosen(const Field *field, double value)
{
    CaromInstruments instruments = present(field->form);
    instruments.flaws[field->id][field->flaw] = value;
    change(field->form, &instruments);
}

static void on_seed_chosen(const Form *self, double value)
{
    CaromInstruments instruments = present(self);
    instruments.seed = (guint)value;
    change(self, &instruments);
}

static void show_field(const Field *field)
{
    const double *usual = carom_instrument(field->id)->usual;
    double step = usual[CAROM_FLAW_RESOLUTION];
    double most = field->flaw == CAROM_FLAW_REACTION ? 1 : TRAVEL_IN_STEPS * step;
    double least = field->flaw == CAROM_FLAW_ZERO_ERROR   ? -most
                   : field->flaw == CAROM_FLAW_RESOLUTION ? step / 10
                                                          : 0;
    CaromSliderFacts facts = {present(field->form).flaws[field->id][field->flaw],
                              carom_flaw_allowed(field->id, field->flaw),
                              {{least, most}, least < 0 ? 1 : 2},
                              TRUE,
                              _(carom_flaw(field->flaw)->explanation)};
    g_autofree char *name = g_strdup_printf(_("%s: %s"), _(carom_instrument(field->id)->label),
                                            _(carom_flaw(field->flaw)->label));
    carom_slider_show(field->slider, name, &facts);
}

/* A student is to find the zero error, so the numbers are for the teacher alone. */
static void refresh(const Form *self)
{
    const char *reason = carom_scene_why_instruments_are_fixed(carom_session_scene(self->session));
    gtk_switch_set_active(GTK_SWITCH(self->toggle), present(self).are_real);
    gtk_widget_set_sensitive(self->toggle, !reason);
    gtk_label_set_text(GTK_LABEL(self->reason), reason ? reason : "");
    gtk_widget_set_visible(self->reason, reason != NULL);
    gtk_widget_set_visible(self->fold, !reason);
    if (reason)
        return;
    for (CaromInstrumentId id = 0; id < CAROM_INSTRUMENTS; id++)
        for (CaromFlawId flaw = 0; flaw < CAROM_FLAWS; flaw++)
            if (self->fields[id][flaw].slider)
                show_field(&self->fields[id][flaw]);
    CaromSliderFacts facts = {present(self).seed,
                              CAROM_ALLOWED_INSTRUMENT_SEED,
                              {{0, 100}, 1},
                              TRUE,
                              _("Another number gives other errors")};
    carom_slider_show(self->seed, _("Seed"), &facts);
}

static void mark_button(const Form *self)
{
    (present(self).are_real ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->button, "real");
}

static CaromSlider *add_slider(const Form *self, GtkBox *box, const char *unit, GCallback chosen,
                               gpointer data)
{
    CaromSlider *slider = carom_slider_new(unit, NULL, !unit);
    g_signal_connect_swapped(slider, "chosen", chosen, data);
    g_signal_connect_object(slider, "refused", G_CALLBACK(carom_session_tell), self->session,
                            G_CONNECT_SWAPPED);
    gtk_box_append(box, GTK_WIDGET(slider));
    return slider;
}

static void add_numbers(Form *self, GtkBox *form)
{
    GtkBox *box = carom_rows_add_fold(form, _("Their errors"),
                                      _("The resolution, scatter and zero error of each instrument"));
    self->fold = gtk_widget_get_last_child(GTK_WIDGET(form));
    for (CaromInstrumentId id = 0; id < CAROM_INSTRUMENTS; id++) {
        for (CaromFlawId flaw = 0; flaw < CAROM_FLAWS; flaw++) {
            Field *field = &self->fields[id][flaw];
            *field = (Field){self, id, flaw};
            if (carom_instrument_has(id, flaw))
                field->slider =
                    add_slider(self, box, _(carom_instrument(id)->unit), G_CALLBACK(on_flaw_chosen), field);
        }
    }
    self->seed = add_slider(self, box, NULL, G_CALLBACK(on_seed_chosen), self);
}

static GtkWidget *add_note(GtkWidget *form, const char *text, const char *style)
{
    GtkWidget *label = carom_add(form, carom_label_new(text, style));
    g_object_set(label, "width-chars", NOTE_CHARACTERS, "max-width-chars", NOTE_CHARACTERS, NULL);
    return label;
}

void carom_add_flaws_button(GtkWidget *box, CaromSession *session)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Form *self = g_new0(Form, 1);
    carom_own(form, self, g_free);
    self->session = session;
    self->toggle = gtk_switch_new();
    const char *explanation = _(
        "Readings scatter, as on a real bench. Graphs, arrows, the clock and other exact values are hidden.");
    carom_rows_add(GTK_BOX(form), _("Real instruments"), explanation, self->toggle);
    add_note(form, explanation, "dim-label");
    self->reason = add_note(form, NULL, NULL);
    add_numbers(self, GTK_BOX(form));
    self->button = carom_add_form_button(box, "carom-uncertainty-symbolic", _("Ideal or real"),
                                         _("Choose between ideal and real instruments"), form);
    gtk_menu_button_set_direction(GTK_MENU_BUTTON(self->button), GTK_ARROW_RIGHT);
    carom_connect_while(form, self->toggle, "notify::active", G_CALLBACK(on_switched), self);
    carom_session_follow(session, form, G_CALLBACK(refresh), self);
    carom_session_follow(session, self->button, G_CALLBACK(mark_button), self);
}
