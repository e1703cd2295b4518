/*
 * The scale's adjustment spans the same range as the value, but holds the knob's place, which is tapered for
 * fine steps at the low end. The pointer and keys act through "change-value". Only assistive tools set the
 * adjustment itself, and they mean the true value, which is also what they read.
 */
#include "app/slider.h"

#include "app/widgets.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Shares of the knob's travel. */
#define KEY_STEP 0.01
#define PAGE_STEP 0.1
#define MARK_PULL 0.012

enum { SIGNAL_CHOSEN, SIGNAL_REFUSED, SIGNALS };
static guint signals[SIGNALS];

struct _CaromSlider {
    GtkBox parent_instance;
    GtkWidget *heading, *label, *entry, *unit, *scale, *reason;
    const CaromMark *marks;
    gboolean whole;
    CaromParameter parameter;
    double value;
    gboolean showing; /* the widgets are being set, not used */
    gboolean edited;
};

G_DEFINE_FINAL_TYPE(CaromSlider, carom_slider, GTK_TYPE_BOX)

static double span_of(const CaromSlider *self)
{
    return self->parameter.usual.most - self->parameter.usual.least;
}

static double travel_of(const CaromSlider *self, double value)
{
    return pow(clamped((value - self->parameter.usual.least) / span_of(self), 0, 1),
               1 / self->parameter.taper);
}

/* A hair short, so that it never equals a round value that an assistive tool might set. */
static double knob_place(const CaromSlider *self, double value)
{
    return self->parameter.usual.least + travel_of(self, value) * span_of(self) * (1 - 1e-9);
}

/* A mark's value near a mark, and elsewhere a round number: two figures, down to a floor set by the span. */
static double value_at(const CaromSlider *self, double travel)
{
    for (const CaromMark *mark = self->marks; mark && mark->label; mark++)
        if (fabs(travel_of(self, mark->value) - travel) < MARK_PULL)
            return mark->value;
    CaromRange usual = self->parameter.usual;
    double value = usual.least + pow(clamped(travel, 0, 1), self->parameter.taper) * span_of(self);
    double finest = self->whole ? 0 : floor(log10(span_of(self))) - 1 - self->parameter.taper;
    double exponent = greater(floor(log10(fabs(value))) - 1, finest);
    /* Dividing by a power of ten gives 0.3, where multiplying by its inverse gives 0.30000000000000004. */
    double unit = pow(10, fabs(exponent));
    value = exponent < 0 ? round(value * unit) / unit : round(value / unit) * unit;
    return travel >= 1 ? usual.most : clamped(value, usual.least, usual.most);
}

static void show_value(CaromSlider *self)
{
    gboolean hidden = isnan(self->value);
    double shown = hidden ? self->parameter.usual.least : self->value;
    static const CaromNumberText unknown = {"?"};
    CaromNumberText number = hidden ? unknown : carom_number_rounded(shown, 6);
    g_autofree char *spoken =
        g_strjoin(" ", number.text, self->parameter.unit ? _(self->parameter.unit) : NULL, NULL);
    self->showing = TRUE;
    gtk_editable_set_text(GTK_EDITABLE(self->entry), number.text);
    gtk_range_set_value(GTK_RANGE(self->scale), knob_place(self, shown));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, shown,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, spoken, -1);
    self->showing = self->edited = FALSE;
}

static void choose(CaromSlider *self, double value)
{
    if (value != self->value)
        g_signal_emit(self, signals[SIGNAL_CHOSEN], 0, value);
    show_value(self);
}

static gboolean on_change_value(CaromSlider *self, GtkScrollType scroll, double place)
{
    double travel = (place - self->parameter.usual.least) / span_of(self);
    double value = value_at(self, travel);
    double stride = place - gtk_range_get_value(GTK_RANGE(self->scale));
    /* A key always moves on to the next round number, and at small counts to the very next. */
    if (scroll != GTK_SCROLL_JUMP && stride != 0) {
        for (int i = 1; value == self->value && i * KEY_STEP <= 1; i++)
            value = value_at(self, travel + copysign(i * KEY_STEP, stride));
        if (self->whole && self->value < 30 && fabs(stride) < 2 * KEY_STEP * span_of(self))
            value = clamped(self->value + copysign(1, stride), self->parameter.usual.least,
                            self->parameter.usual.most);
    }
    choose(self, value);
    return TRUE;
}

static void on_value_changed(CaromSlider *self)
{
    double value = gtk_range_get_value(GTK_RANGE(self->scale));
    if (self->showing)
        return;
    /* A knob that is moved during this signal gets its own signal afterwards. */
    if (value == knob_place(self, self->value))
        show_value(self);
    else
        choose(self, self->whole ? round(value) : value);
}

static void on_edited(CaromSlider *self)
{
    self->edited = !self->showing;
}

static void take_typing(CaromSlider *self)
{
    if (!self->edited)
        return;
    const CaromParameter *parameter = &self->parameter;
    CaromNumberStyle style = {parameter->unit ? _(parameter->unit) : NULL, *localeconv()->decimal_point,
                              self->whole};
    g_autoptr(GError) error = NULL;
    g_autofree char *complaint = NULL;
    double value = self->value;
    if (!carom_number_parse(gtk_editable_get_text(GTK_EDITABLE(self->entry)), style, &value, &error))
        complaint = g_strdup(error->message);
    else if (!carom_range_holds(parameter->allowed, value))
        complaint = carom_range_complain(parameter->allowed, value);

    if (complaint) {
        g_autofree char *sentence =
            g_strdup_printf(_("%s: %s"), gtk_label_get_text(GTK_LABEL(self->label)), complaint);
        g_signal_emit(self, signals[SIGNAL_REFUSED], 0, sentence);
    }
    choose(self, complaint ? self->value : value);
}

static void adopt_parameter(CaromSlider *self, const CaromParameter *parameter)
{
    self->parameter = *parameter;
    const char *name = gtk_label_get_text(GTK_LABEL(self->label));
    const char *unit = parameter->unit ? _(parameter->unit) : "";
    g_autofree char *entry_name = g_strdup_printf(*unit ? _("%s in %s") : _("%s value"), name, unit);
    carom_widget_describe(self->scale, name, _(parameter->explanation));
    carom_widget_describe(self->entry, entry_name, _(parameter->explanation));
    gtk_label_set_text(GTK_LABEL(self->unit), unit);

    self->showing = TRUE;
    gtk_range_set_range(GTK_RANGE(self->scale), parameter->usual.least, parameter->usual.most);
    gtk_range_set_increments(GTK_RANGE(self->scale), KEY_STEP * span_of(self), PAGE_STEP * span_of(self));
    gtk_scale_clear_marks(GTK_SCALE(self->scale));
    for (const CaromMark *mark = self->marks; mark && mark->label; mark++) {
        g_autofree char *markup = g_markup_escape_text(_(mark->label), -1);
        gtk_scale_add_mark(GTK_SCALE(self->scale), knob_place(self, mark->value), GTK_POS_BOTTOM, markup);
    }
}

void carom_slider_show(CaromSlider *self, const CaromParameter *parameter, double value, const char *why_idle)
{
    gboolean is_new = parameter->explanation != self->parameter.explanation ||
                      parameter->usual.least != self->parameter.usual.least ||
                      parameter->usual.most != self->parameter.usual.most;
    if (is_new)
        adopt_parameter(self, parameter);
    if (is_new || self->edited || value != self->value) {
        self->value = value;
        show_value(self);
    }
    gtk_widget_set_sensitive(self->heading, !why_idle);
    gtk_widget_set_sensitive(self->scale, !why_idle);
    gtk_widget_set_visible(self->reason, why_idle != NULL);
    gtk_label_set_text(GTK_LABEL(self->reason), why_idle ? why_idle : "");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   why_idle ? why_idle : _(parameter->explanation), -1);
}

gboolean carom_slider_is_idle(const CaromSlider *self)
{
    return !gtk_widget_get_sensitive(self->scale);
}

gboolean carom_slider_is_being_typed_in(const CaromSlider *self)
{
    return self->edited;
}

CaromSlider *carom_slider_new(const char *label, const CaromMark *marks, gboolean whole)
{
    CaromSlider *self = g_object_new(CAROM_TYPE_SLIDER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_label_set_text(GTK_LABEL(self->label), label);
    self->marks = marks;
    self->whole = whole;
    return self;
}

static void carom_slider_class_init(CaromSliderClass *class)
{
    GType type = CAROM_TYPE_SLIDER;
    signals[SIGNAL_CHOSEN] =
        g_signal_new("chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
    signals[SIGNAL_REFUSED] =
        g_signal_new("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

/* The wheel is for scrolling the sidebar, which must not change the physics on the way. */
static void ignore_wheel(GtkWidget *scale)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(scale);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
    }
}

static void carom_slider_init(CaromSlider *self)
{
    self->label = carom_label_new(NULL, "heading");
    gtk_widget_set_hexpand(self->label, TRUE);
    self->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6, "xalign", 1.0,
                               "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "max-length", 40, NULL);
    carom_widget_keep_left_to_right(self->entry);
    self->unit = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 4, NULL);
    self->scale = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, NULL);
    ignore_wheel(self->scale);
    self->reason = carom_label_new(NULL, "reason");

    self->heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(self->heading), self->label);
    gtk_box_append(GTK_BOX(self->heading), self->entry);
    gtk_box_append(GTK_BOX(self->heading), self->unit);
    gtk_box_append(GTK_BOX(self), self->heading);
    gtk_box_append(GTK_BOX(self), self->scale);
    gtk_box_append(GTK_BOX(self), self->reason);
    gtk_widget_add_css_class(GTK_WIDGET(self), "number");

    g_signal_connect_swapped(self->scale, "change-value", G_CALLBACK(on_change_value), self);
    /* After the scale's own handler, which tells assistive tools the knob's place. */
    g_signal_connect_object(gtk_range_get_adjustment(GTK_RANGE(self->scale)), "value-changed",
                            G_CALLBACK(on_value_changed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_edited), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(take_typing), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(take_typing), self);
    gtk_widget_add_controller(self->entry, focus);
}
