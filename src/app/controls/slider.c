/*
 * The scale's adjustment spans the same range as the value, but holds the knob's place, which is tapered for
 * fine steps at the low end. The pointer and keys act through "change-value". Only assistive tools set the
 * adjustment itself, and they mean the true value, which is also what they read.
 */
#include "app/controls/slider.h"

#include "app/widgets.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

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
    const char *unit_name; /* translated, or NULL */
    CaromRange allowed;
    CaromTravel travel;
    double value;
    gboolean showing; /* the widgets are being set, not used */
    gboolean edited;
};

G_DEFINE_FINAL_TYPE(CaromSlider, carom_slider, GTK_TYPE_BOX)

static double span_of(const CaromSlider *self)
{
    return self->travel.span.most - self->travel.span.least;
}

static double travel_of(const CaromSlider *self, double value)
{
    return carom_travel_share(&self->travel, value);
}

/* A hair short, so that it never equals a round value that an assistive tool might set. */
static double knob_place(const CaromSlider *self, double value)
{
    return self->travel.span.least + travel_of(self, value) * span_of(self) * (1 - 1e-9);
}

/* A mark's value near a mark, and elsewhere a round number. */
static double value_at(const CaromSlider *self, double travel)
{
    for (const CaromMark *mark = self->marks; mark && mark->label; mark++)
        if (carom_range_holds(self->travel.span, mark->value) &&
            fabs(travel_of(self, mark->value) - travel) < MARK_PULL)
            return mark->value;
    return carom_travel_round_value(&self->travel, travel, self->whole);
}

/* All those of a number that may have been typed, and three of one that is worked out. */
static int figures_for(double value)
{
    return g_str_equal(carom_number_plain(value, 6).text, carom_number_plain(value, 10).text) ? 6 : 3;
}

static void show_value(CaromSlider *self)
{
    gboolean hidden = isnan(self->value);
    double shown = hidden ? self->travel.span.least : self->value;
    static const CaromNumberText unknown = {"?"};
    CaromNumberText number = hidden ? unknown : carom_number_rounded(shown, figures_for(shown));
    g_autofree char *spoken = g_strjoin(" ", number.text, self->unit_name, NULL);
    self->showing = TRUE;
    gtk_editable_set_text(GTK_EDITABLE(self->entry), number.text);
    gtk_range_set_value(GTK_RANGE(self->scale), knob_place(self, shown));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, shown,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, spoken, -1);
    self->showing = self->edited = FALSE;
}

static void choose(CaromSlider *self, double value)
{
    /* The answer may be to take the slider away. */
    g_object_ref(self);
    if (value != self->value)
        g_signal_emit(self, signals[SIGNAL_CHOSEN], 0, value);
    show_value(self);
    g_object_unref(self);
}

static gboolean on_change_value(CaromSlider *self, GtkScrollType scroll, double place)
{
    double travel = (place - self->travel.span.least) / span_of(self);
    double value = value_at(self, travel);
    double stride = place - gtk_range_get_value(GTK_RANGE(self->scale));
    /* A key always moves on to the next round number, and at small counts to the very next. */
    if (scroll != GTK_SCROLL_JUMP && stride != 0) {
        for (int i = 1; value == self->value && i * KEY_STEP <= 1; i++)
            value = value_at(self, travel + copysign(i * KEY_STEP, stride));
        if (self->whole && self->value < 50 && fabs(stride) < 2 * KEY_STEP * span_of(self))
            value =
                clamped(self->value + copysign(1, stride), self->travel.span.least, self->travel.span.most);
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
    CaromNumberStyle style = {self->unit_name, carom_number_point(), self->whole};
    g_autoptr(GError) error = NULL;
    g_autofree char *complaint = NULL;
    double value = self->value;
    if (!carom_number_parse(gtk_editable_get_text(GTK_EDITABLE(self->entry)), style, &value, &error))
        complaint = g_strdup(error->message);
    else if (!carom_range_holds(self->allowed, value))
        complaint = carom_range_complain(self->allowed, value);

    if (complaint) {
        g_autofree char *sentence =
            g_strdup_printf(_("%s: %s"), gtk_label_get_text(GTK_LABEL(self->label)), complaint);
        g_signal_emit(self, signals[SIGNAL_REFUSED], 0, sentence);
    }
    choose(self, complaint ? self->value : value);
}

static void adopt_travel(CaromSlider *self, CaromTravel travel)
{
    self->travel = travel;
    self->showing = TRUE;
    gtk_range_set_range(GTK_RANGE(self->scale), travel.span.least, travel.span.most);
    gtk_range_set_increments(GTK_RANGE(self->scale), KEY_STEP * span_of(self), PAGE_STEP * span_of(self));
    gtk_scale_clear_marks(GTK_SCALE(self->scale));
    for (const CaromMark *mark = self->marks; mark && mark->label; mark++) {
        g_autofree char *markup = g_markup_escape_text(_(mark->label), -1);
        if (carom_range_holds(travel.span, mark->value))
            gtk_scale_add_mark(GTK_SCALE(self->scale), knob_place(self, mark->value), GTK_POS_BOTTOM, markup);
    }
}

/* A travel that was chosen to suit the value stays until the value leaves it, or the knob would run away. */
static gboolean needs_travel(const CaromSlider *self, const CaromSliderFacts *facts)
{
    CaromRange span = self->travel.span;
    if (!facts->has_fixed_travel && span.most > span.least && carom_range_holds(span, facts->value))
        return FALSE;
    return span.least != facts->travel.span.least || span.most != facts->travel.span.most;
}

static void describe(CaromSlider *self, const char *name, const char *explanation)
{
    if (g_str_equal(name, gtk_label_get_text(GTK_LABEL(self->label))) &&
        g_strcmp0(explanation, gtk_widget_get_tooltip_text(self->scale)) == 0)
        return;
    g_autofree char *entry_name =
        g_strdup_printf(self->unit_name ? _("%s in %s") : _("%s value"), name, self->unit_name);
    gtk_label_set_text(GTK_LABEL(self->label), name);
    carom_widget_describe(self->scale, name, explanation);
    carom_widget_describe(self->entry, entry_name, explanation);
}

void carom_slider_show(CaromSlider *self, const char *name, const CaromSliderFacts *facts)
{
    gboolean is_new = needs_travel(self, facts);
    if (is_new)
        adopt_travel(self, facts->travel);
    self->allowed = facts->allowed;
    /* What is being typed stays, unless the value has changed beneath it. */
    if (is_new || (facts->value != self->value && !(isnan(facts->value) && isnan(self->value)))) {
        self->value = facts->value;
        show_value(self);
    }
    describe(self, name, facts->why_idle ? facts->why_idle : facts->explanation);
    gboolean is_dead = facts->why_idle && !facts->is_locked;
    gtk_widget_set_sensitive(self->entry, !facts->why_idle);
    gtk_widget_set_sensitive(self->scale, !facts->why_idle);
    gtk_widget_set_visible(self->scale, !facts->is_locked);
    gtk_widget_set_visible(self->reason, is_dead);
    gtk_label_set_text(GTK_LABEL(self->reason), is_dead ? facts->why_idle : "");
}

gboolean carom_slider_is_being_typed_in(const CaromSlider *self)
{
    return self->edited;
}

CaromSlider *carom_slider_new(const char *unit, const CaromMark *marks, gboolean whole)
{
    CaromSlider *self = g_object_new(CAROM_TYPE_SLIDER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_label_set_text(GTK_LABEL(self->unit), unit ? unit : "");
    self->unit_name = unit;
    self->marks = marks;
    self->whole = whole;
    return self;
}

static gboolean carom_slider_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(CAROM_SLIDER(widget)->entry);
}

static void carom_slider_class_init(CaromSliderClass *class)
{
    GTK_WIDGET_CLASS(class)->grab_focus = carom_slider_grab_focus;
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
    g_object_set(self->label, "hexpand", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 4,
                 "max-width-chars", 4, NULL);
    self->entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6, "xalign", 1.0, "valign",
                     GTK_ALIGN_CENTER, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "max-length", 40, NULL);
    carom_widget_keep_left_to_right(self->entry);
    self->unit = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 4, NULL);
    self->scale = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, NULL);
    ignore_wheel(self->scale);
    self->reason = carom_label_new(NULL, "reason");
    gtk_label_set_max_width_chars(GTK_LABEL(self->reason), 1);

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
