/* The Lesson page as a student sees it: the question, the prediction, and at the end the explanation. */
#include "app/lesson/lesson.h"
#include "app/lesson/text-field.h"
#include "app/lesson/writer.h"
#include "app/tools/panel.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    CaromProgress *progress;
    GtkWidget *invitation, *reader, *writer;
    GtkWidget *question, *predicting, *words;
    GtkWidget *no_choice; /* never shown; it is the one that is chosen while no other is */
    GtkWidget *choices[CAROM_MOST_CHOICES];
    GtkWidget *prediction, *verdict, *explanation, *next, *restarter;
} Page;

static char *describe_prediction(const CaromProgress *progress, const CaromLesson *lesson)
{
    gboolean has_chosen = progress->choice > 0 && progress->choice <= lesson->choice_count;
    const char *words = has_chosen ? lesson->choices[progress->choice - 1] : progress->words->str;
    return *words && !progress->awaits ? g_strdup_printf(_("You predicted: %s"), words) : g_strdup("");
}

static char *describe_verdict(const CaromProgress *progress, const CaromLesson *lesson)
{
    if (!progress->revealed || lesson->answer == 0)
        return g_strdup("");
    if (progress->choice == lesson->answer)
        return g_strdup(_("That is what happens."));
    return g_strdup_printf(_("What happens: %s"), lesson->choices[lesson->answer - 1]);
}

static void show_prediction(const Page *self, const CaromLesson *lesson)
{
    const CaromProgress *progress = self->progress;
    gtk_widget_set_visible(self->predicting, progress->awaits);
    gtk_widget_set_visible(gtk_widget_get_parent(self->words), lesson->choice_count == 0);
    carom_text_field_show(self->words, progress->words->str);
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        const char *text = i < lesson->choice_count ? lesson->choices[i] : "";
        gtk_widget_set_visible(self->choices[i], i < lesson->choice_count);
        carom_prose_show(gtk_check_button_get_child(GTK_CHECK_BUTTON(self->choices[i])), text);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->choices[i]), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                       -1);
    }
    if (progress->choice == 0)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->no_choice), TRUE);
    g_autofree char *prediction = describe_prediction(progress, lesson);
    g_autofree char *verdict = describe_verdict(progress, lesson);
    carom_prose_show(self->prediction, prediction);
    carom_prose_show(self->verdict, verdict);
}

static void show_next(const Page *self, const CaromScene *scene)
{
    gboolean is_last = scene->step == scene->lesson->step_count;
    gboolean awaits = self->progress->awaits;
    const char *label = awaits ? _("Commit to It") : is_last ? _("Show the Explanation") : _("Next Step");
    gtk_button_set_label(GTK_BUTTON(self->next), label);
    carom_widget_describe(self->next, label,
                          awaits ? _("Fix your prediction, and begin (Page Down)") : _("Go on (Page Down)"));
    gtk_widget_set_visible(self->next, !self->progress->revealed);
    gtk_widget_set_visible(self->restarter, !awaits);
}

static void refresh(GtkWidget *widget)
{
    const Page *self = g_object_get_data(G_OBJECT(widget), "page");
    const CaromProgress *progress = self->progress;
    const CaromScene *scene = carom_progress_scene(progress);
    gtk_widget_set_visible(self->writer, progress->writing);
    gtk_widget_set_visible(self->invitation, !progress->writing && !scene->lesson);
    gtk_widget_set_visible(self->reader, !progress->writing && scene->lesson);
    if (!scene->lesson)
        return;
    carom_prose_show(self->question, scene->lesson->question);
    show_prediction(self, scene->lesson);
    carom_prose_show(self->explanation, progress->revealed ? scene->lesson->explanation : "");
    show_next(self, scene);
}

static void on_chosen(const Page *self)
{
    self->progress->choice = 0;
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++)
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(self->choices[i])))
            self->progress->choice = i + 1;
}

static void on_typed(gpointer data, GtkWidget *field)
{
    g_autofree char *text = carom_text_field_get(field);
    g_string_assign(((const Page *)data)->progress->words, text);
}

static void start_writing(CaromProgress *progress)
{
    carom_progress_set_writing(progress, TRUE);
}

/* The lock is against a slip of the hand: the teacher must still be able to get in. */
static void ask_to_write(CaromProgress *progress)
{
    if (!carom_progress_scene(progress)->secrets.editing_locked) {
        start_writing(progress);
        return;
    }
    GtkWidget *dialog = adw_message_dialog_new(
        progress->window, _("Change This Lesson?"),
        _("This is for the teacher. It shows the explanation, and can uncover hidden values."));
    adw_message_dialog_add_responses(ADW_MESSAGE_DIALOG(dialog), "close", _("_Cancel"), "change",
                                     _("Change the _Lesson"), NULL);
    g_signal_connect_swapped(dialog, "response::change", G_CALLBACK(start_writing), progress);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void add_predicting(Page *self)
{
    self->predicting = carom_add(self->reader, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    self->no_choice =
        carom_add(self->predicting, g_object_new(GTK_TYPE_CHECK_BUTTON, "visible", FALSE, NULL));
    for (guint i = 0; i < CAROM_MOST_CHOICES; i++) {
        self->choices[i] =
            carom_add(self->predicting, g_object_new(GTK_TYPE_CHECK_BUTTON, "group", self->no_choice, "child",
                                                     carom_prose_new(NULL), NULL));
        g_signal_connect_swapped(self->choices[i], "toggled", G_CALLBACK(on_chosen), self);
    }
    GtkWidget *box = carom_add(self->predicting, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    carom_add(box, carom_label_new(_("Your prediction, in your own words"), NULL));
    self->words = carom_add(box, carom_text_field_new(_("Your prediction"), _("Say what you expect, and why"),
                                                      G_CALLBACK(on_typed), self));
    gtk_widget_set_size_request(self->words, -1, 72);
}

static void add_reader(Page *self, GtkWidget *page)
{
    self->reader = carom_add(page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    self->question = carom_add(self->reader, carom_prose_new("heading"));
    add_predicting(self);
    self->prediction = carom_add(self->reader, carom_prose_new(NULL));
    self->verdict = carom_add(self->reader, carom_prose_new("heading"));
    gtk_widget_add_css_class(self->verdict, "accent");
    self->explanation = carom_add(self->reader, carom_prose_new(NULL));

    GtkWidget *row = carom_add_row(self->reader);
    self->next = carom_add(row, g_object_new(GTK_TYPE_BUTTON, "action-name", "win.lesson-next", NULL));
    gtk_widget_add_css_class(self->next, "suggested-action");
    carom_add_title(row, NULL, NULL);
    self->restarter = carom_add_button(row, _("Start Over"), _("Go back to the question, and predict again"));
    carom_on_click(self->restarter, G_CALLBACK(carom_progress_start_over), self->progress);
    carom_on_click(carom_add_icon_button(row, "document-edit-symbolic", _("Change the lesson"),
                                         _("For teachers: change this lesson")),
                   G_CALLBACK(ask_to_write), self->progress);
}

static void add_invitation(Page *self, GtkWidget *page)
{
    self->invitation = carom_add(page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
    carom_add(
        self->invitation,
        carom_label_new(_("A lesson asks for a prediction, leads through steps, and then explains. Choose a "
                          "ready one under Scenes, or write one for this scene."),
                        NULL));
    GtkWidget *button =
        carom_add_button(self->invitation, _("Write a Lesson"), _("Give this scene a question and steps"));
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    carom_on_click(button, G_CALLBACK(start_writing), self->progress);
}

GtkWidget *carom_lesson_page_new(CaromSession *session)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Page *self = g_new0(Page, 1);
    g_object_set_data_full(G_OBJECT(page), "page", self, g_free);
    self->progress = carom_progress_of(session);
    add_invitation(self, page);
    add_reader(self, page);
    self->writer = carom_add(page, carom_lesson_writer_new(self->progress));
    carom_tool_follow(page, session, refresh);
    return page;
}
