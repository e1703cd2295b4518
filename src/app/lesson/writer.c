#include "app/lesson/writer.h"

#include "app/document.h"
#include "app/lesson/text-field.h"
#include "app/rows.h"
#include "app/tools/panel.h"
#include "app/widgets.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <locale.h>

typedef struct {
    GtkWidget *row, *is_right, *text;
} Choice;

typedef struct {
    CaromProgress *progress;
    gboolean is_showing;   /* so the widgets' signals are not the teacher's doing */
    GtkWidget *last_typed; /* more typing there is undone in one go */
    GtkDropDown *part, *page;
    GtkWidget *adder, *earlier, *later, *remover;
    GtkWidget *opening, *question, *choice_adder, *explanation;
    Choice choices[CAROM_MOST_CHOICES];
    GtkWidget *step, *step_text, *pause, *keeps_run, *clearer;
} Writer;

static gboolean take_edit(CaromProgress *progress, CaromScene *scene, const GError *error,
                          CaromEditFlags flags)
{
    if (scene) {
        carom_document_edit(carom_document_of(progress->session), scene, flags);
    } else {
        carom_session_tell(progress->session, error->message);
        carom_session_changed(progress->session);
    }
    return scene != NULL;
}

gboolean carom_lesson_edit(CaromProgress *progress, CaromLessonChange change, gboolean continues)
{
    CaromLessonChangeKind kind = change.kind;
    gboolean changes_stage =
        kind == CAROM_REMOVE_STEP || kind == CAROM_CLEAR_SETUP || kind == CAROM_REMOVE_LESSON;
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_lesson_change(carom_progress_scene(progress), change, &error);
    return take_edit(progress, scene, error,
                     (changes_stage ? CAROM_EDIT_RESTARTS | CAROM_EDIT_SETS_DISPLAY : 0) |
                         (continues ? CAROM_EDIT_CONTINUES : 0));
}

static CaromLessonChange change_of(GtkWidget *widget)
{
    return *(const CaromLessonChange *)g_object_get_data(G_OBJECT(widget), "change");
}

static GtkWidget *making(GtkWidget *widget, CaromLessonChange change)
{
    g_object_set_data_full(G_OBJECT(widget), "change", g_memdup2(&change, sizeof change), g_free);
    return widget;
}

static void on_typed(gpointer data, GtkWidget *field)
{
    Writer *self = data;
    g_autofree char *text = carom_text_field_get(field);
    CaromLessonChange change = change_of(field);
    change.text = text;
    if (carom_lesson_edit(self->progress, change, self->last_typed == field))
        self->last_typed = field;
}

static void on_pressed(const Writer *self, GtkWidget *button)
{
    CaromLessonChange change = change_of(button);
    if (GTK_IS_CHECK_BUTTON(button))
        change.on = gtk_check_button_get_active(GTK_CHECK_BUTTON(button));
    if (!self->is_showing)
        carom_lesson_edit(self->progress, change, FALSE);
}

static void on_page_chosen(const Writer *self)
{
    CaromLessonChange change = {CAROM_SET_PAGE, gtk_drop_down_get_selected(self->page)};
    if (!self->is_showing)
        carom_lesson_edit(self->progress, change, FALSE);
}

static void on_pause_typed(const Writer *self)
{
    const CaromScene *scene = carom_progress_scene(self->progress);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->pause));
    CaromLessonChange change = {CAROM_SET_PAUSE};
    g_autoptr(GError) error = NULL;
    if (scene->step == 0 || !self->progress->writing)
        return;
    if (*text && !carom_number_parse(text, (CaromNumberStyle){"s", *localeconv()->decimal_point},
                                     &change.time, &error))
        carom_session_tell(self->progress->session, error->message);
    else if (change.time != scene->lesson->steps[scene->step - 1].pause_time)
        carom_lesson_edit(self->progress, change, FALSE);
}

static void on_part_chosen(const Writer *self)
{
    if (!self->is_showing)
        carom_progress_go_to(self->progress, gtk_drop_down_get_selected(self->part));
}

static void use_present(const Writer *self)
{
    CaromSession *session = self->progress->session;
    const CaromRun *run = carom_session_run(session);
    CaromPresent present = {&carom_run_state(run)->settings, carom_run_display(run)};
    g_object_get(session, "speed", &present.speed, "pause-at-impacts", &present.pauses_at_impacts, NULL);
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_lesson_use_present(carom_run_scene(run), present, &error);
    if (take_edit(self->progress, scene, error, CAROM_EDIT_RESTARTS | CAROM_EDIT_SETS_DISPLAY))
        carom_session_tell(session, _("Students will find it like this"));
}

static void finish(const Writer *self)
{
    carom_progress_set_writing(self->progress, FALSE);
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
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        const Choice *choice = &self->choices[i];
        gtk_widget_set_visible(choice->row, i < lesson->choice_count);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(choice->is_right), lesson->answer == i + 1);
        carom_text_field_show(choice->text, i < lesson->choice_count ? lesson->choices[i] : "");
    }
    gtk_widget_set_sensitive(self->choice_adder, lesson->choice_count < CAROM_MOST_CHOICES);
}

static void show_step(const Writer *self, const CaromStep *step)
{
    carom_text_field_show(self->step_text, step->text);
    gtk_editable_set_text(GTK_EDITABLE(self->pause),
                          step->pause_time > 0 ? carom_number_rounded(step->pause_time, DBL_DIG).text : "");
    gtk_drop_down_set_selected(self->page, step->page);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->keeps_run), step->keeps_run);
    gtk_widget_set_sensitive(self->clearer, step->has_setup || step->speed != 1 || step->pauses_at_impacts);
}

static void refresh(GtkWidget *widget)
{
    static const CaromLesson blank = {"", .explanation = ""};
    Writer *self = g_object_get_data(G_OBJECT(widget), "writer");
    const CaromScene *scene = carom_progress_scene(self->progress);
    const CaromLesson *lesson = scene->lesson ? scene->lesson : &blank;
    self->last_typed = NULL;
    self->is_showing = TRUE;
    show_parts(self, lesson, scene->step);
    if (scene->step == 0)
        show_opening(self, lesson);
    else
        show_step(self, &lesson->steps[scene->step - 1]);
    self->is_showing = FALSE;
}

static GtkWidget *wire(Writer *self, GtkWidget *button, CaromLessonChange change)
{
    making(button, change);
    if (GTK_IS_CHECK_BUTTON(button))
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_pressed), self);
    else
        carom_on_click(button, G_CALLBACK(on_pressed), self);
    return button;
}

static GtkWidget *add_field(Writer *self, GtkWidget *box, const char *name, const char *tooltip,
                            CaromLessonChange change)
{
    return making(carom_add(box, carom_text_field_new(name, tooltip, G_CALLBACK(on_typed), self)), change);
}

static void add_parts(Writer *self, GtkWidget *box)
{
    GtkWidget *row = carom_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    self->part = carom_add_choice(row, _("Part of the lesson"), _("The part of the lesson to write"));
    g_signal_connect_swapped(self->part, "notify::selected", G_CALLBACK(on_part_chosen), self);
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
    GtkWidget *done = carom_add_button(row, _("Done"), _("See the lesson as a student will"));
    gtk_widget_add_css_class(done, "suggested-action");
    carom_on_click(done, G_CALLBACK(finish), self);
}

static Choice add_choice(Writer *self, guint number)
{
    g_autofree char *name = g_strdup_printf(_("Choice %u"), number + 1);
    g_autofree char *is_right = g_strdup_printf(_("Choice %u is right"), number + 1);
    g_autofree char *remove = g_strdup_printf(_("Delete choice %u"), number + 1);
    Choice choice = {carom_add_row(self->opening)};
    choice.is_right = wire(self, carom_add(choice.row, gtk_check_button_new()),
                           (CaromLessonChange){CAROM_SET_ANSWER, number});
    carom_widget_describe(choice.is_right, is_right, _("This is the right answer"));
    choice.text = add_field(self, choice.row, name, _("A prediction to choose"),
                            (CaromLessonChange){CAROM_WRITE_CHOICE, number});
    wire(self, carom_add_icon_button(choice.row, "list-remove-symbolic", remove, _("Delete this choice")),
         (CaromLessonChange){CAROM_REMOVE_CHOICE, number});
    return choice;
}

static void add_opening(Writer *self, GtkWidget *box)
{
    self->opening = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    carom_add_title(self->opening, _("Question"), "heading");
    self->question =
        add_field(self, self->opening, _("Question"), _("What students predict before the scene plays"),
                  (CaromLessonChange){CAROM_WRITE_QUESTION});
    GtkWidget *row = carom_add_row(self->opening);
    carom_add_title(row, _("Choices"), "heading");
    self->choice_adder = wire(
        self,
        carom_add_button(row, _("Add a Choice"), _("With no choices, students predict in their own words")),
        (CaromLessonChange){CAROM_ADD_CHOICE});
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++)
        self->choices[i] = add_choice(self, i);
    carom_add_title(self->opening, _("Explanation"), "heading");
    self->explanation =
        add_field(self, self->opening, _("Explanation"), _("What students read after the last step"),
                  (CaromLessonChange){CAROM_WRITE_EXPLANATION});
}

static void add_step(Writer *self, GtkWidget *box)
{
    const char *const pages[] = {_("Lesson"), _("Graphs"), _("Impacts"), _("Notebook"), NULL};
    self->step = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    carom_add_title(self->step, _("Instructions"), "heading");
    self->step_text = add_field(self, self->step, _("Instructions"), _("What students do at this step"),
                                (CaromLessonChange){CAROM_WRITE_STEP});
    self->page = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(pages));
    carom_rows_add(GTK_BOX(self->step), _("Page to open"), _("The page of Tools that this step needs"),
                   GTK_WIDGET(self->page));
    g_signal_connect_swapped(self->page, "notify::selected", G_CALLBACK(on_page_chosen), self);
    self->pause = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Never"), "max-width-chars", 8, NULL);
    carom_rows_add(GTK_BOX(self->step), _("Pause at (s)"), _("The time at which playing stops by itself"),
                   self->pause);
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(self->pause, focus);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_pause_typed), self);
    g_signal_connect_swapped(self->pause, "activate", G_CALLBACK(on_pause_typed), self);
    self->keeps_run =
        wire(self, carom_add(self->step, gtk_check_button_new_with_label(_("Keep the last step’s run"))),
             (CaromLessonChange){CAROM_SET_KEEPS_RUN});
    gtk_widget_set_tooltip_text(self->keeps_run, _("Its curves stay on the graphs, faded, to compare with"));
    self->clearer = wire(self,
                         carom_add_button(self->step, _("Use the Question’s Set-Up"),
                                          _("Drop this step’s own balls, settings and display")),
                         (CaromLessonChange){CAROM_CLEAR_SETUP});
}

GtkWidget *carom_lesson_writer_new(CaromProgress *progress)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Writer *self = g_new0(Writer, 1);
    g_object_set_data_full(G_OBJECT(box), "writer", self, g_free);
    self->progress = progress;
    add_parts(self, box);
    add_opening(self, box);
    add_step(self, box);
    carom_on_click(
        carom_add_button(box, _("Use the Present Settings and Display"),
                         _("This part will open with the sliders, overlays and graphs as they are now")),
        G_CALLBACK(use_present), self);
    GtkBox *fold =
        carom_rows_add_fold(GTK_BOX(box), _("Lock and hide"),
                            _("Controls that students cannot change, and values that they must work out"));
    gtk_box_append(fold, carom_secrets_form_new(progress));
    GtkWidget *remover =
        wire(self, carom_add_button(box, _("Delete the Lesson"), _("Keep the scene, without its lesson")),
             (CaromLessonChange){CAROM_REMOVE_LESSON});
    gtk_widget_set_halign(remover, GTK_ALIGN_END);
    carom_tool_follow(box, progress->session, refresh);
    return box;
}
