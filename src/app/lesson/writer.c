#include "app/lesson/writer.h"

#include "app/lesson/text-field.h"
#include "app/rows.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    CaromAuthor author;
    GtkWidget *box;
    GtkDropDown *part, *page, *level;
    GtkWidget *adder, *earlier, *later, *remover;
    GtkWidget *opening, *question, *explanation, *for_marks, *minutes;
    CaromChoiceRows choices;
    GtkWidget *step, *step_text, *pause, *keeps_run;
} Writer;

static void on_part_chosen(const Writer *self)
{
    if (!self->author.is_showing)
        carom_progress_go_to(self->author.progress, gtk_drop_down_get_selected(self->part));
}

static void finish(const Writer *self)
{
    carom_progress_set_writing(self->author.progress, FALSE);
}

static void show_parts(const Writer *self, const CaromLesson *lesson, guint step)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup(_("Question")));
    for (guint i = 1; i <= lesson->step_count; i++)
        g_ptr_array_add(names, g_strdup_printf(_("Step %u"), i));
    carom_choice_show(self->part, names, step);
    gtk_widget_set_sensitive(self->adder, lesson->step_count < CAROM_MOST_STEPS);
    gtk_widget_set_sensitive(self->earlier, step > 1);
    gtk_widget_set_sensitive(self->later, step > 0 && step < lesson->step_count);
    gtk_widget_set_sensitive(self->remover, step > 0);
    gtk_widget_set_visible(self->opening, step == 0);
    gtk_widget_set_visible(self->step, step > 0);
}

static void show_opening(const Writer *self, const CaromLesson *lesson)
{
    carom_text_field_show(self->question, lesson->question);
    carom_text_field_show(self->explanation, lesson->explanation);
    carom_author_show_choices(&self->choices, (const char *const *)lesson->choices, lesson->choice_count,
                              lesson->answer);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->for_marks), lesson->is_for_marks);
    gtk_drop_down_set_selected(self->level, lesson->level);
    carom_author_line_show_number(self->minutes, lesson->minutes > 0 ? (double)lesson->minutes : NAN);
}

static void show_step(const Writer *self, const CaromStep *step)
{
    carom_text_field_show(self->step_text, step->text);
    carom_author_line_show_number(self->pause, step->pause_time > 0 ? step->pause_time : NAN);
    gtk_drop_down_set_selected(self->page, step->page);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->keeps_run), step->keeps_run);
}

static GtkWidget *wire(Writer *self, GtkWidget *control, CaromLessonChange change)
{
    return carom_author_wire(&self->author, control, change);
}

static GtkWidget *add_field(Writer *self, GtkWidget *box, const char *name, const char *tooltip,
                            CaromLessonChange change)
{
    carom_add_title(box, name, "heading");
    return carom_add(box, carom_author_text_new(&self->author, name, tooltip, change));
}

static GtkWidget *add_fold(GtkWidget *box, const char *name, const char *tooltip)
{
    GtkBox *fold = carom_rows_add_fold(GTK_BOX(box), name, tooltip);
    gtk_box_set_spacing(fold, 4);
    return GTK_WIDGET(fold);
}

static GtkWidget *add_wrapping_button(GtkWidget *box, const char *label, const char *tooltip)
{
    GtkWidget *button = carom_add_button(box, label, tooltip);
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
    return button;
}

static void add_parts(Writer *self, GtkWidget *box)
{
    GtkWidget *row = carom_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    self->part = carom_add_choice(row, _("Part of the lesson"), _("The part of the lesson to write"));
    g_signal_connect_swapped(self->part, "notify::selected", G_CALLBACK(on_part_chosen), self);
    GtkWidget *done = carom_add_button(row, _("Done"), _("See the lesson as a student will"));
    gtk_widget_add_css_class(done, "suggested-action");
    carom_on_click(done, G_CALLBACK(finish), self);
    row = carom_add(box, g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL));
    self->adder = wire(self,
                       carom_add_icon_button(row, "list-add-symbolic", _("Add a step"),
                                             _("Add a step after this part, with the same set-up")),
                       (CaromLessonChange){CAROM_ADD_STEP});
    self->earlier = wire(
        self, carom_add_icon_button(row, "go-up-symbolic", _("Move earlier"), _("Move this step earlier")),
        (CaromLessonChange){CAROM_MOVE_STEP});
    self->later =
        wire(self, carom_add_icon_button(row, "go-down-symbolic", _("Move later"), _("Move this step later")),
             (CaromLessonChange){CAROM_MOVE_STEP, .on = TRUE});
    self->remover = wire(
        self, carom_add_icon_button(row, "user-trash-symbolic", _("Delete the step"), _("Delete this step")),
        (CaromLessonChange){CAROM_REMOVE_STEP});
}

static void add_class(Writer *self, GtkWidget *box)
{
    const char *const levels[] = {_("Not given"), _("Introductory"), _("Intermediate"), _("Advanced"), NULL};
    self->for_marks = wire(self, carom_add(box, gtk_check_button_new_with_label(_("For marks"))),
                           (CaromLessonChange){CAROM_SET_FOR_MARKS});
    gtk_widget_set_tooltip_text(self->for_marks,
                                _("Students are not told what is right, and do not see the explanation"));
    carom_wire(add_wrapping_button(box, _("Save Copy for Students…"), _("The file to hand out to the class")),
               "win.student-copy");
    carom_wire(add_wrapping_button(box, _("Mark Hand-Ins…"), _("Mark a folder of the students’ files")),
               "win.mark");
    GtkWidget *fold = add_fold(box, _("Level and time"), _("Shown with the lesson among the scenes"));
    self->level = GTK_DROP_DOWN(
        wire(self, gtk_drop_down_new_from_strings(levels), (CaromLessonChange){CAROM_SET_LEVEL}));
    carom_rows_add(GTK_BOX(fold), C_("lesson", "Level"), _("How hard the lesson is"),
                   GTK_WIDGET(self->level));
    self->minutes = carom_author_line_new(&self->author, (CaromLessonChange){CAROM_SET_MINUTES}, 1);
    carom_rows_add(GTK_BOX(fold), _("Minutes"), _("How long it takes a class"), self->minutes);
}

static void add_opening(Writer *self, GtkWidget *box)
{
    self->opening = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->question =
        add_field(self, self->opening, _("Question"), _("What students predict before the scene plays"),
                  (CaromLessonChange){CAROM_WRITE_QUESTION});
    carom_author_add_choices(&self->author, self->opening, CAROM_WRITE_CHOICE, &self->choices);
    self->explanation =
        add_field(self, self->opening, _("Explanation"), _("What students read after the last step"),
                  (CaromLessonChange){CAROM_WRITE_EXPLANATION});
    add_class(self, self->opening);
}

static void add_step(Writer *self, GtkWidget *box)
{
    const char *const pages[] = {_("Automatic"), _("Graph"),       _("Impacts"),
                                 _("Notebook"),  _("Light gates"), NULL};
    self->step = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->step_text = add_field(self, self->step, _("Instructions"), _("What students do at this step"),
                                (CaromLessonChange){CAROM_WRITE_STEP});
    carom_add(self->step, carom_ask_form_new(&self->author));
    GtkWidget *fold = add_fold(self->step, _("Tab and clock"), _("How this step opens and plays"));
    self->page =
        GTK_DROP_DOWN(wire(self, gtk_drop_down_new_from_strings(pages), (CaromLessonChange){CAROM_SET_PAGE}));
    carom_rows_add(GTK_BOX(fold), _("Tab to open"), _("The tab under the stage that this step needs"),
                   GTK_WIDGET(self->page));
    self->pause = carom_author_line_new(&self->author, (CaromLessonChange){CAROM_SET_PAUSE}, 1);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->pause), _("Never"));
    carom_rows_add(GTK_BOX(fold), _("Pause at (s)"), _("The time at which playing stops by itself"),
                   self->pause);
    self->keeps_run =
        wire(self, carom_add(fold, gtk_check_button_new_with_label(_("Keep the last step’s run"))),
             (CaromLessonChange){CAROM_SET_KEEPS_RUN});
    gtk_widget_set_tooltip_text(self->keeps_run, _("Its curves stay on the graphs, faded, to compare with"));
    wire(self,
         add_wrapping_button(fold, _("Use the Question’s Set-Up"),
                             _("Drop this step’s own balls, settings and display")),
         (CaromLessonChange){CAROM_CLEAR_SETUP});
}

static void add_all(Writer *self)
{
    add_parts(self, self->box);
    GtkWidget *box = carom_add(self->box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    add_opening(self, box);
    add_step(self, box);
    carom_add(add_fold(box, _("Unknowns"), _("A hidden value that differs from student to student")),
              carom_unknowns_form_new(&self->author));
    carom_add(add_fold(box, _("Lock and hide"),
                       _("Controls that students cannot change, and values that they must work out")),
              carom_secrets_form_new(self->author.progress));
    carom_add(self->box,
              carom_label_new(
                  _("Students will find this part with the sliders, overlays and graphs as you leave them."),
                  "dim-label"));
    GtkWidget *remover = wire(
        self, carom_add_button(self->box, _("Delete the Lesson"), _("Keep the scene, without its lesson")),
        (CaromLessonChange){CAROM_REMOVE_LESSON});
    gtk_widget_set_halign(remover, GTK_ALIGN_END);
}

static void refresh(Writer *self)
{
    static const CaromLesson blank = {.question = "", .explanation = ""};
    const CaromScene *scene = carom_session_scene(self->author.progress->session);
    const CaromLesson *lesson = scene->lesson ? scene->lesson : &blank;
    self->author.last_typed = NULL;
    self->author.is_showing = TRUE;
    /* Most windows never need it. */
    if (!self->part)
        add_all(self);
    show_parts(self, lesson, scene->step);
    if (scene->step == 0)
        show_opening(self, lesson);
    else
        show_step(self, &lesson->steps[scene->step - 1]);
    self->author.is_showing = FALSE;
}

GtkWidget *carom_lesson_writer_new(CaromProgress *progress)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                  "visible", FALSE, NULL);
    Writer *self = g_memdup2(&(Writer){{progress}, box}, sizeof(Writer));
    carom_own(box, self, g_free);
    carom_session_follow(progress->session, box, G_CALLBACK(refresh), self);
    return box;
}
