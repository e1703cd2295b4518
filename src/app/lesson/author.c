#include "app/lesson/author.h"

#include "app/lesson/text-field.h"
#include "app/widgets.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    CaromAuthor *author;
    GtkWidget *widget;
    CaromLessonChange change;
    double factor;   /* the rest are a line's */
    char *shown;     /* the lesson's own text */
    guint step, ask; /* that it is of */
} Control;

const CaromExercise *carom_author_ask(const CaromAuthor *author)
{
    const CaromStep *step = carom_progress_step(author->progress);
    return step && author->ask < step->ask_count ? &step->asks[author->ask] : NULL;
}

static void control_free(gpointer data)
{
    g_free(((Control *)data)->shown);
    g_free(data);
}

static Control *control_new(CaromAuthor *author, GtkWidget *widget, CaromLessonChange change)
{
    Control *control = g_memdup2(&(Control){author, widget, change}, sizeof(Control));
    g_object_set_data_full(G_OBJECT(widget), "control", control, control_free);
    return control;
}

static Control *control_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "control");
}

static CaromLessonChange change_of(const Control *control)
{
    CaromLessonChange change = control->change;
    change.ask = control->author->ask;
    return change;
}

static void on_used(const Control *control)
{
    CaromLessonChange change = change_of(control);
    if (GTK_IS_CHECK_BUTTON(control->widget))
        change.on = gtk_check_button_get_active(GTK_CHECK_BUTTON(control->widget));
    if (GTK_IS_DROP_DOWN(control->widget))
        change.number = gtk_drop_down_get_selected(GTK_DROP_DOWN(control->widget));
    if (!control->author->is_showing)
        carom_lesson_edit(control->author->progress, change, FALSE);
}

GtkWidget *carom_author_wire(CaromAuthor *author, GtkWidget *control, CaromLessonChange change)
{
    Control *self = control_new(author, control, change);
    if (GTK_IS_BUTTON(control))
        carom_on_click(control, G_CALLBACK(on_used), self);
    else
        g_signal_connect_swapped(control, GTK_IS_DROP_DOWN(control) ? "notify::selected" : "toggled",
                                 G_CALLBACK(on_used), self);
    return control;
}

static void on_typed(gpointer data, GtkWidget *field)
{
    CaromAuthor *author = data;
    g_autofree char *text = carom_text_field_get(field);
    CaromLessonChange change = change_of(control_of(field));
    change.text = text;
    if (carom_lesson_edit(author->progress, change, author->last_typed == field))
        author->last_typed = field;
}

GtkWidget *carom_author_text_new(CaromAuthor *author, const char *name, const char *tooltip,
                                 CaromLessonChange change)
{
    return control_new(author, carom_text_field_new(name, tooltip, G_CALLBACK(on_typed), author), change)
        ->widget;
}

GtkWidget *carom_author_add_text(CaromAuthor *author, GtkWidget *box, const char *name, const char *tooltip,
                                 CaromLessonChange change)
{
    GtkWidget *both = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    carom_add(both, carom_label_new(name, NULL));
    return carom_add(both, carom_author_text_new(author, name, tooltip, change));
}

static gboolean is_up_to_date(const Control *line)
{
    return line->step == carom_session_scene(line->author->progress->session)->step &&
           line->ask == line->author->ask;
}

/* A reader's message starts with a place in the file, which the teacher does not see. */
static void complain(const Control *line, const char *message)
{
    const char *colon = g_str_has_prefix(message, "lesson.") ? strstr(message, ": ") : NULL;
    const char *cause = colon ? colon + strlen(": ") : message;
    g_autoptr(GString) sentence = g_string_new(g_utf8_next_char(cause));
    g_string_prepend_unichar(sentence, g_unichar_totitle(g_utf8_get_char(cause)));
    gtk_widget_add_css_class(line->widget, "error");
    /* A formula has its fault beneath it, and is often left half done for its picker. */
    if (g_strcmp0(line->change.key, "value") != 0)
        carom_session_tell(line->author->progress->session, sentence->str);
}

static void unmark(GtkWidget *line)
{
    gtk_widget_remove_css_class(line, "error");
}

static void take_line(GtkWidget *line)
{
    const Control *self = control_of(line);
    CaromSession *session = self->author->progress->session;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(line))));
    CaromLessonChange change = change_of(self);
    g_autoptr(GError) error = NULL;
    if (!self->shown || g_str_equal(text, self->shown) ||
        !carom_progress_is_writing(self->author->progress) || !is_up_to_date(self))
        return;
    change.text = text;
    change.value = NAN;
    if (self->factor != 0 && (*text || change.kind == CAROM_SET_UNKNOWN) &&
        carom_number_parse(text,
                           (CaromNumberStyle){self->factor != 1                ? "%"
                                              : change.kind == CAROM_SET_PAUSE ? "s"
                                                                               : NULL,
                                              carom_number_point()},
                           &change.value, &error))
        change.value = carom_number_tidy(change.value * self->factor);
    if (!error && carom_document_change_lesson(carom_session_document(session), change, FALSE, &error))
        carom_session_changed(session);
    else
        complain(self, error->message);
}

GtkWidget *carom_author_line_new(CaromAuthor *author, CaromLessonChange change, double factor)
{
    GtkWidget *line = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 8, NULL);
    control_new(author, line, change)->factor = factor;
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(line, focus);
    carom_connect_while(author->progress->window, focus, "leave", G_CALLBACK(take_line), line);
    g_signal_connect(line, "activate", G_CALLBACK(take_line), NULL);
    g_signal_connect(line, "changed", G_CALLBACK(unmark), NULL);
    return line;
}

void carom_author_line_show(GtkWidget *line, const char *text)
{
    Control *self = control_of(line);
    if (is_up_to_date(self) && g_strcmp0(text, self->shown) == 0)
        return;
    g_free(self->shown);
    self->shown = g_strdup(text);
    self->step = carom_session_scene(self->author->progress->session)->step;
    self->ask = self->author->ask;
    unmark(line);
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(line)), text))
        gtk_editable_set_text(GTK_EDITABLE(line), text);
}

void carom_author_line_show_number(GtkWidget *line, double value)
{
    carom_author_line_show(
        line, isnan(value) ? "" : carom_number_rounded(value / control_of(line)->factor, DBL_DIG - 2).text);
}

void carom_author_add_choices(CaromAuthor *author, GtkWidget *box, CaromLessonChangeKind first,
                              CaromChoiceRows *rows)
{
    guint offset = first - CAROM_WRITE_CHOICE;
    GtkWidget *head = carom_add_row(box);
    carom_add_title(head, _("Choices"), offset == 0 ? "heading" : NULL);
    rows->adder = carom_author_wire(
        author,
        carom_add_button(head, _("Add a Choice"),
                         offset == 0 ? _("With no choices, students predict in their own words")
                                     : _("Up to six")),
        (CaromLessonChange){CAROM_ADD_CHOICE + offset});
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        g_autofree char *name = g_strdup_printf(_("Choice %u"), i + 1);
        g_autofree char *is_right = g_strdup_printf(_("Choice %u is right"), i + 1);
        g_autofree char *remove = g_strdup_printf(_("Delete choice %u"), i + 1);
        GtkWidget *row = rows->rows[i] = carom_add_row(box);
        rows->ticks[i] = carom_author_wire(author, carom_add(row, gtk_check_button_new()),
                                           (CaromLessonChange){CAROM_SET_ANSWER + offset, i});
        carom_widget_describe(rows->ticks[i], is_right, _("This is the right answer"));
        rows->texts[i] = carom_add(row, carom_author_text_new(author, name, _("An answer to choose"),
                                                              (CaromLessonChange){first, i}));
        carom_author_wire(author,
                          carom_add_icon_button(row, "list-remove-symbolic", remove, _("Delete this choice")),
                          (CaromLessonChange){CAROM_REMOVE_CHOICE + offset, i});
    }
}

void carom_author_show_choices(const CaromChoiceRows *rows, const char *const *texts, guint count,
                               guint answer)
{
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        gtk_widget_set_visible(rows->rows[i], i < count);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(rows->ticks[i]), answer == i + 1);
        carom_text_field_show(rows->texts[i], i < count ? texts[i] : "");
    }
    gtk_widget_set_sensitive(rows->adder, count < CAROM_MOST_CHOICES);
}
