#include "app/marking/marker.h"

#include "app/widgets.h"

struct _CaromMarker {
    GObject parent_instance;
    CaromScene *lesson;
    CaromMarking *marking;
    CaromPlace place;
};

G_DEFINE_FINAL_TYPE(CaromMarker, carom_marker, G_TYPE_OBJECT)

static void carom_marker_finalize(GObject *object)
{
    carom_marking_free(CAROM_MARKER(object)->marking);
    carom_scene_free(CAROM_MARKER(object)->lesson);
    G_OBJECT_CLASS(carom_marker_parent_class)->finalize(object);
}

static void carom_marker_class_init(CaromMarkerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_marker_finalize;
    g_signal_new("moved", CAROM_TYPE_MARKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("marked", CAROM_TYPE_MARKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("failed", CAROM_TYPE_MARKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void carom_marker_init(CaromMarker *self)
{
}

CaromMarker *carom_marker_new(CaromScene *lesson, CaromMarking *marking)
{
    CaromMarker *self = g_object_new(CAROM_TYPE_MARKER, NULL);
    self->lesson = lesson;
    self->marking = marking;
    CaromPlace place = {marking->entries->len - 1, marking->asks->len - 1};
    if (carom_marking_find_waiting(marking, &place))
        self->place = place;
    return self;
}

const CaromMarking *carom_marker_marking(const CaromMarker *self)
{
    return self->marking;
}

CaromPlace carom_marker_place(const CaromMarker *self)
{
    return self->place;
}

void carom_marker_go_to(CaromMarker *self, CaromPlace place)
{
    if (place.student >= self->marking->entries->len || place.question >= MAX(self->marking->asks->len, 1) ||
        (place.student == self->place.student && place.question == self->place.question))
        return;
    self->place = place;
    g_signal_emit_by_name(self, "moved");
}

void carom_marker_go_to_waiting(CaromMarker *self)
{
    CaromPlace place = self->place;
    if (carom_marking_find_waiting(self->marking, &place))
        carom_marker_go_to(self, place);
}

void carom_marker_give(CaromMarker *self, int mark, gboolean goes_on)
{
    if (self->marking->asks->len == 0 ||
        mark > (int)carom_marking_ask(self->marking, self->place.question)->marks)
        return;
    gboolean was_waiting = carom_marking_is_waiting(self->marking, self->place);
    g_autoptr(GError) error = NULL;
    if (!carom_marking_give(self->marking, self->place, mark, &error)) {
        g_signal_emit_by_name(self, "failed", error->message);
        return;
    }
    g_signal_emit_by_name(self, "marked");
    if (goes_on && was_waiting && mark != CAROM_NO_MARK)
        carom_marker_go_to_waiting(self);
}

void carom_marker_show_mark(const CaromMarker *self, CaromPlace place, GtkWidget *label)
{
    const CaromMarkedAnswer *answer = carom_marking_answer(self->marking, place);
    int mark = carom_marking_mark(self->marking, place);
    int most = (int)carom_marking_ask(self->marking, place.question)->marks;
    gboolean is_own = answer->teachers_mark != CAROM_NO_MARK;
    gboolean is_blank = answer->judgement.verdict == CAROM_UNANSWERED && !is_own;
    gboolean waits = carom_marking_is_waiting(self->marking, place);
    gboolean is_wrong =
        answer->judgement.verdict == CAROM_WRONG || answer->judgement.verdict == CAROM_UNREADABLE;
    g_autofree char *number = g_strdup_printf("%d", mark);
    g_autofree char *text = g_strconcat(mark == CAROM_NO_MARK ? "?"
                                        : is_blank            ? "–"
                                                              : number,
                                        answer->outdated_text ? "!" : NULL, NULL);
    gtk_label_set_text(GTK_LABEL(label), text);
    carom_widget_set_style(label, "waiting", waits);
    carom_widget_set_style(label, "full", !waits && !is_blank && mark == most && (is_own || !is_wrong));
    carom_widget_set_style(label, "some", mark > 0 && mark < most);
    carom_widget_set_style(label, "none", !waits && mark == 0 && (is_own ? most > 0 : is_wrong));
    carom_widget_set_style(label, "own", is_own);
}

char *carom_marker_question(const CaromMarker *self, guint question)
{
    const CaromExercise *ask = carom_marking_ask(self->marking, question);
    return g_strdup_printf("%u. %s", question + 1, *ask->text ? ask->text : ask->id);
}

GtkWidget *carom_add_paragraph(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = carom_label_new(text, style);
    g_object_set(label, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);
    return carom_add(box, label);
}

void carom_box_empty(GtkWidget *box)
{
    while (gtk_widget_get_first_child(box))
        gtk_box_remove(GTK_BOX(box), gtk_widget_get_first_child(box));
}

void carom_widget_set_style(GtkWidget *widget, const char *style, gboolean has_it)
{
    if (has_it)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}
