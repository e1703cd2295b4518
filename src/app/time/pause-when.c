#include "app/time/pause-when.h"

#include "app/graphs/probe-picker.h"
#include "app/rows.h"
#include "app/widgets.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

enum { LONGEST_LABEL = 26, VALUE_CHARACTERS = 8 };

typedef struct {
    CaromSession *session;
    gboolean is_shy;
    GtkWidget *bar, *box, *button, *label, *clearer;
    CaromProbePicker *picker;
    GtkWidget *entry, *unit, *complaint;
} Control;

static gboolean is_armed(const Control *self)
{
    return carom_session_until(self->session).kind != CAROM_UNTIL_NOTHING;
}

/* Real instruments leave no value to watch. */
static gboolean can_watch(const Control *self)
{
    return !carom_session_scene(self->session)->secrets.hides_exact_readings;
}

static void refresh(const Control *self)
{
    CaromUntil until = carom_session_until(self->session);
    g_autofree char *moment = carom_until_name(carom_session_scene(self->session), &until);
    const char *text = moment ? moment : _("Pause when…");
    gboolean is_open =
        gtk_widget_get_visible(GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(self->button))));
    gtk_widget_set_visible(self->box, (!self->is_shy && can_watch(self)) || is_armed(self) || is_open);
    gtk_widget_set_sensitive(self->button, can_watch(self));
    if (g_str_equal(text, gtk_label_get_text(GTK_LABEL(self->label))))
        return;
    gtk_label_set_text(GTK_LABEL(self->label), text);
    gtk_widget_set_visible(self->clearer, is_armed(self));
    (is_armed(self) ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->box, "armed");
    g_autofree char *name = moment ? g_strdup_printf(_("Pause when: %s"), moment) : g_strdup(text);
    carom_widget_describe(self->button, name,
                          moment ? name : _("Pause at the exact moment when a quantity reaches a value (W)"));
}

static const char *chosen_unit(const Control *self)
{
    return carom_quantity(carom_probe_picker_get(self->picker).quantity)->unit;
}

static void show_unit(const Control *self)
{
    g_autofree char *unit = carom_unit_dotted(chosen_unit(self), chosen_unit(self));
    gtk_label_set_text(GTK_LABEL(self->unit), unit);
}

static void show_armed_value(const Control *self)
{
    CaromUntil until = carom_session_until(self->session);
    gtk_widget_set_visible(self->complaint, FALSE);
    if (until.kind != CAROM_UNTIL_VALUE)
        return;
    carom_probe_picker_set(self->picker, until.probe);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), carom_number_rounded(until.value, DBL_DIG).text);
}

static void arm(const Control *self)
{
    CaromUntil until = {CAROM_UNTIL_VALUE, carom_probe_picker_get(self->picker)};
    g_autoptr(GError) error = NULL;
    carom_number_parse(gtk_editable_get_text(GTK_EDITABLE(self->entry)),
                       (CaromNumberStyle){chosen_unit(self), carom_number_point()}, &until.value, &error);
    gtk_widget_set_visible(self->complaint, error != NULL);
    if (error) {
        gtk_label_set_text(GTK_LABEL(self->complaint), error->message);
        return;
    }
    carom_session_set_until(self->session, until);
    carom_close_form(self->entry);
}

static void disarm(const Control *self)
{
    if (gtk_widget_has_focus(self->clearer))
        gtk_widget_grab_focus(self->button);
    carom_session_set_until(self->session, (CaromUntil){CAROM_UNTIL_NOTHING});
}

static void open_form(const Control *self)
{
    if (!gtk_widget_get_mapped(self->bar))
        return;
    if (!can_watch(self)) {
        carom_session_tell(self->session, _("The instruments are real, so use the stopwatch"));
        return;
    }
    gtk_widget_set_visible(self->box, TRUE);
    gtk_menu_button_popup(GTK_MENU_BUTTON(self->button));
}

static GtkWidget *form_new(Control *self)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    carom_add_title(form, _("Pause when"), "heading");
    self->picker = carom_add_probe_picker(form, self->session, CAROM_PICK_TO_WATCH);
    carom_probe_picker_connect(self->picker, G_CALLBACK(show_unit), self);

    GtkWidget *row = carom_add_row(form);
    /* Translators: between a quantity and its value, as in “Pause when A: Height reaches 0 m”. */
    carom_add(row, gtk_label_new(_("reaches")));
    self->entry = carom_add(row, g_object_new(GTK_TYPE_ENTRY, "text", "0", "width-chars", VALUE_CHARACTERS,
                                              "max-width-chars", VALUE_CHARACTERS, "xalign", 1.0, NULL));
    carom_widget_describe(self->entry, _("Value to pause at"),
                          _("It may be reached from above or from below"));
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(arm), self);
    self->unit = carom_add_title(row, NULL, NULL);
    GtkWidget *setter =
        carom_add_button(row, _("Pause There"), _("Play will stop each time that this happens"));
    gtk_widget_add_css_class(setter, "suggested-action");
    carom_on_click(setter, G_CALLBACK(arm), self);
    self->complaint = carom_add(form, carom_label_new(NULL, "error"));
    g_object_set(self->complaint, "max-width-chars", 1, "visible", FALSE, NULL);

    carom_add(form, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    carom_rows_add_switch(GTK_BOX(form), self->session, "pause-at-impacts", _("Or just before each impact"),
                          _("Pause just before each impact (I)"));
    return form;
}

void carom_add_pause_when(GtkWidget *bar, CaromSession *session, gboolean is_shy)
{
    Control *self = g_new(Control, 1);
    *self = (Control){session, is_shy, bar, carom_add(bar, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))};
    carom_own(self->box, self, g_free);
    gtk_widget_add_css_class(self->box, "pause-when");
    gtk_widget_set_valign(self->box, GTK_ALIGN_CENTER);
    self->button = carom_add_form_button(self->box, NULL, _("Pause when…"), NULL, form_new(self));
    self->label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                               LONGEST_LABEL, "single-line-mode", TRUE, NULL);
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_visible(carom_add(face, self->label), !is_shy);
    gtk_widget_set_visible(carom_add(face, gtk_image_new_from_icon_name("carom-pin-symbolic")), is_shy);
    gtk_menu_button_set_child(GTK_MENU_BUTTON(self->button), face);
    self->clearer = carom_add_icon_button(self->box, "window-close-symbolic", _("Do not pause"),
                                          _("Play on without pausing"));
    gtk_widget_set_focus_on_click(self->clearer, FALSE);
    carom_on_click(self->clearer, G_CALLBACK(disarm), self);

    carom_connect_while(self->box, gtk_menu_button_get_popover(GTK_MENU_BUTTON(self->button)), "closed",
                        G_CALLBACK(refresh), self);
    carom_connect_while(self->box, self->entry, "map", G_CALLBACK(show_armed_value), self);
    carom_connect_while(self->box, session, "choose-pause", G_CALLBACK(open_form), self);
    carom_connect_while(self->box, session, "changed", G_CALLBACK(refresh), self);
    refresh(self);
}
