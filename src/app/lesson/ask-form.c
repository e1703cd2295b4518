/* A step's questions, one at a time, as their author writes them. */
#include "app/lesson/text-field.h"
#include "app/lesson/writer.h"
#include "app/rows.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *box, *hint;
    CaromFormulaField *value;
} Mistake;

typedef struct {
    CaromAuthor *author;
    guint step; /* as shown */
    GtkWidget *adder, *body, *earlier, *text, *marks, *id;
    GtkDropDown *which;
    GtkWidget *parts[CAROM_WANTS_SENTENCE + 1]; /* by kind */
    CaromChoiceRows choices;
    CaromFormulaField *value;
    GtkWidget *unit, *tolerance, *margin, *model;
    GtkWidget *hints, *hint, *choice_hints[CAROM_MOST_CHOICES], *mistake_list, *mistake_adder;
    Mistake mistakes[CAROM_MOST_MISTAKES]; /* each is made when it is first needed */
} Form;

static const char *const kind_names[] = {NC_("question", "Choice"), NC_("question", "Number"),
                                         NC_("question", "Sentence")};

static const char *kind_name(CaromExerciseKind kind)
{
    return g_dpgettext2(NULL, "question", kind_names[kind]);
}

static Mistake add_mistake(const Form *self, guint number)
{
    g_autofree char *name = g_strdup_printf(_("Mistake %u"), number + 1);
    g_autofree char *hint = g_strdup_printf(_("Hint for mistake %u"), number + 1);
    g_autofree char *remove = g_strdup_printf(_("Delete mistake %u"), number + 1);
    Mistake mistake = {carom_add(self->mistake_list, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4))};
    GtkWidget *head = carom_add_row(mistake.box);
    carom_add_title(head, name, NULL);
    carom_author_wire(self->author, carom_add_icon_button(head, "list-remove-symbolic", remove, remove),
                      (CaromLessonChange){CAROM_REMOVE_MISTAKE, number});
    mistake.value = carom_add_formula_field(self->author, mistake.box, name,
                                            (CaromLessonChange){CAROM_WRITE_MISTAKE, number, .key = "value"});
    mistake.hint =
        carom_author_add_text(self->author, mistake.box, hint, _("What a student who gives this is told"),
                              (CaromLessonChange){CAROM_WRITE_MISTAKE, number, .key = "hint"});
    return mistake;
}

static void show_hints(Form *self, const CaromExercise *ask)
{
    gboolean is_number = ask->kind == CAROM_WANTS_NUMBER;
    carom_text_field_show(self->hint, ask->hint);
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        const char *hint = "";
        for (guint k = ask->mistake_count; k-- > 0;)
            hint = ask->mistakes[k].choice == i + 1 ? ask->mistakes[k].hint : hint;
        carom_text_field_show(self->choice_hints[i], hint);
        gtk_widget_set_visible(gtk_widget_get_parent(self->choice_hints[i]),
                               i < ask->choice_count && ask->answer != i + 1);
    }
    for (guint i = 0; i < CAROM_MOST_MISTAKES; i++) {
        Mistake *mistake = &self->mistakes[i];
        gboolean is_there = is_number && i < ask->mistake_count;
        if (is_there && !mistake->box)
            *mistake = add_mistake(self, i);
        if (!mistake->box)
            continue;
        gtk_widget_set_visible(mistake->box, is_there);
        carom_formula_field_show(mistake->value, is_there ? ask->mistakes[i].value : "");
        carom_text_field_show(mistake->hint, is_there ? ask->mistakes[i].hint : "");
    }
    gtk_widget_set_visible(self->mistake_adder, is_number && ask->mistake_count < CAROM_MOST_MISTAKES);
}

static void show_ask(Form *self, const CaromExercise *ask)
{
    for (CaromExerciseKind kind = 0; kind <= CAROM_WANTS_SENTENCE; kind++)
        gtk_widget_set_visible(self->parts[kind], kind == ask->kind);
    gtk_widget_set_visible(self->hints, ask->kind != CAROM_WANTS_SENTENCE);
    gtk_widget_set_visible(gtk_widget_get_parent(self->margin), ask->kind == CAROM_WANTS_NUMBER);
    gtk_widget_set_sensitive(self->earlier, self->author->ask > 0);
    carom_text_field_show(self->text, ask->text);
    carom_text_field_show(self->model, ask->model);
    carom_author_show_choices(&self->choices, ask->choices, ask->choice_count, ask->answer);
    carom_formula_field_show(self->value, ask->value);
    carom_author_line_show(self->id, ask->id);
    carom_author_line_show(self->unit, ask->unit);
    carom_author_line_show_number(self->marks, ask->marks);
    carom_author_line_show_number(self->tolerance, ask->tolerance);
    carom_author_line_show_number(self->margin, ask->margin);
    show_hints(self, ask);
}

static void refresh(Form *self)
{
    CaromAuthor *author = self->author;
    const CaromStep *step = carom_progress_step(author->progress);
    guint number = carom_session_scene(author->progress->session)->step;
    guint count = step ? step->ask_count : 0;
    author->ask = number != self->step || count == 0 ? 0 : MIN(author->ask, count - 1);
    self->step = number;
    gtk_widget_set_sensitive(self->adder, count < CAROM_MOST_ASKS);
    gtk_widget_set_visible(self->body, count > 0);
    if (count == 0)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(names, g_strdup_printf(_("%s: %s"), step->asks[i].id, kind_name(step->asks[i].kind)));
    gboolean was_showing = author->is_showing;
    author->is_showing = TRUE;
    carom_choice_show(self->which, names, author->ask);
    show_ask(self, &step->asks[author->ask]);
    author->is_showing = was_showing;
}

static void turn_to(Form *self, guint ask)
{
    self->author->ask = ask;
    self->author->last_typed = NULL;
    refresh(self);
}

static void on_chosen(Form *self)
{
    if (!self->author->is_showing)
        turn_to(self, gtk_drop_down_get_selected(self->which));
}

static void on_added(Form *self, GtkWidget *button)
{
    CaromLessonChange change = {CAROM_ADD_ASK, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "kind"))};
    carom_close_form(button);
    if (!carom_lesson_edit(self->author->progress, change, FALSE))
        return;
    turn_to(self, CAROM_MOST_ASKS);
    gtk_widget_grab_focus(gtk_frame_get_child(GTK_FRAME(self->text)));
}

static void on_moved(Form *self)
{
    if (carom_lesson_edit(self->author->progress,
                          (CaromLessonChange){CAROM_MOVE_ASK, .ask = self->author->ask}, FALSE))
        turn_to(self, self->author->ask - 1);
}

static void add_head(Form *self, GtkWidget *box)
{
    const char *const tooltips[] = {_("Students choose one answer"),
                                    _("Students type a number with its unit"),
                                    _("Students write, and you mark it")};
    GtkWidget *kinds = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (CaromExerciseKind kind = 0; kind <= CAROM_WANTS_SENTENCE; kind++) {
        GtkWidget *button = carom_add_button(kinds, kind_name(kind), tooltips[kind]);
        g_object_set_data(G_OBJECT(button), "kind", GUINT_TO_POINTER(kind));
        carom_on_click(button, G_CALLBACK(on_added), self);
    }
    self->adder = carom_add_form_button(box, NULL, _("Add a Question"), _("Up to four at each step"), kinds);
    g_object_set(self->adder, "has-frame", TRUE, "direction", GTK_ARROW_DOWN, NULL);
    self->body = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_widget_add_css_class(self->body, "ask");
    GtkWidget *row = carom_add(self->body, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    self->which = carom_add_choice(row, _("Question of this step"), _("The question to write"));
    g_signal_connect_swapped(self->which, "notify::selected", G_CALLBACK(on_chosen), self);
    self->earlier = carom_add_icon_button(row, "go-up-symbolic", _("Ask it earlier"), _("Ask it earlier"));
    carom_on_click(self->earlier, G_CALLBACK(on_moved), self);
    carom_author_wire(
        self->author,
        carom_add_icon_button(row, "user-trash-symbolic", _("Delete the question"), _("Delete the question")),
        (CaromLessonChange){CAROM_REMOVE_ASK});
}

/* With a `factor` of 0 it takes text. */
static GtkWidget *add_line(const Form *self, GtkWidget *box, const char *name, const char *tooltip,
                           const char *key, double factor)
{
    GtkWidget *line = carom_author_line_new(
        self->author, (CaromLessonChange){factor == 0 ? CAROM_WRITE_ASK : CAROM_SET_ASK_NUMBER, .key = key},
        factor);
    carom_rows_add(GTK_BOX(box), name, tooltip, line);
    return line;
}

static void add_parts(Form *self)
{
    CaromAuthor *author = self->author;
    self->text = carom_author_add_text(author, self->body, _("What is asked"), _("The words of the question"),
                                       (CaromLessonChange){CAROM_WRITE_ASK, .key = "text"});
    for (CaromExerciseKind kind = 0; kind <= CAROM_WANTS_SENTENCE; kind++)
        self->parts[kind] = carom_add(self->body, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    carom_author_add_choices(author, self->parts[CAROM_WANTS_CHOICE], CAROM_WRITE_ASK_CHOICE, &self->choices);
    GtkWidget *number = self->parts[CAROM_WANTS_NUMBER];
    carom_add(number, carom_label_new(_("Right value"), NULL));
    self->value = carom_add_formula_field(author, number, _("Right value"),
                                          (CaromLessonChange){CAROM_WRITE_ASK, .key = "value"});
    self->unit = add_line(self, number, _("Unit"),
                          _("Shown beside the field. Students may type another of the same kind"), "unit", 0);
    self->tolerance =
        add_line(self, number, _("Tolerance (%)"), _("How far out a right answer may be"), "tolerance", 0.01);
    self->model = carom_author_add_text(author, self->parts[CAROM_WANTS_SENTENCE], _("Model answer"),
                                        _("Shown in practice, once a student has written their own"),
                                        (CaromLessonChange){CAROM_WRITE_ASK, .key = "model"});
    self->marks = add_line(self, self->body, _("Marks"), _("What a right answer is worth"), "marks", 1);
}

static void add_folds(Form *self)
{
    CaromAuthor *author = self->author;
    self->hints = carom_add(self->body, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *fold = GTK_WIDGET(carom_rows_add_fold(GTK_BOX(self->hints), _("Mistakes and hints"),
                                                     _("The wrong answers that you expect")));
    gtk_box_set_spacing(GTK_BOX(fold), 4);
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        g_autofree char *name = g_strdup_printf(_("Hint for choice %u"), i + 1);
        self->choice_hints[i] =
            carom_author_add_text(author, fold, name, _("What a student who gives this is told"),
                                  (CaromLessonChange){CAROM_WRITE_CHOICE_HINT, i});
    }
    self->mistake_list = carom_add(fold, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->mistake_adder = carom_author_wire(
        author,
        carom_add_button(fold, _("Add a Mistake"), _("A wrong value that you expect, with its own hint")),
        (CaromLessonChange){CAROM_ADD_MISTAKE});
    self->hint = carom_author_add_text(author, fold, _("Hint for any other answer"),
                                       _("What a student who gives this is told"),
                                       (CaromLessonChange){CAROM_WRITE_ASK, .key = "hint"});
    fold = GTK_WIDGET(carom_rows_add_fold(GTK_BOX(self->body), _("Details"), _("What is seldom changed")));
    gtk_box_set_spacing(GTK_BOX(fold), 4);
    self->id = add_line(self, fold, _("Short name"),
                        _("Heads its column of marks. Keep it once the lesson is handed out"), "id", 0);
    self->margin =
        add_line(self, fold, _("Margin"),
                 _("Allowed as well as the tolerance, in the question’s unit. A right value of 0 needs one"),
                 "margin", 1);
}

GtkWidget *carom_ask_form_new(CaromAuthor *author)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Form *self = g_memdup2(&(Form){author}, sizeof(Form));
    carom_own(box, self, g_free);
    add_head(self, box);
    add_parts(self);
    add_folds(self);
    carom_session_follow(author->progress->session, box, G_CALLBACK(refresh), self);
    return box;
}
