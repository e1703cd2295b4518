/* The step's instructions, above the stage. */
#include "app/lesson/lesson.h"
#include "app/lesson/progress.h"
#include "app/lesson/text-field.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

/* A scroller cannot grow to fit wrapped text, so it is only for texts that would crowd out the stage. */
enum { LONGEST_UNSCROLLED = 320 }; /* characters */
enum { SCROLLER_HEIGHT = 130 };

typedef struct {
    const CaromProgress *progress;
    GtkWidget *place, *text, *long_text, *scroller, *next;
} Bar;

static void refresh(GtkWidget *widget)
{
    const Bar *self = g_object_get_data(G_OBJECT(widget), "bar");
    const CaromScene *scene = carom_progress_scene(self->progress);
    gtk_widget_set_visible(widget, scene->step > 0);
    if (scene->step == 0)
        return;
    /* Translators: the number of a lesson's step, and how many there are. */
    g_autofree char *place = g_strdup_printf(_("%u of %u"), scene->step, scene->lesson->step_count);
    carom_prose_show(self->place, place);
    const char *text = scene->lesson->steps[scene->step - 1].text;
    gboolean is_long = g_utf8_strlen(text, -1) > LONGEST_UNSCROLLED;
    carom_prose_show(self->text, is_long ? "" : text);
    carom_prose_show(self->long_text, is_long ? text : "");
    gtk_widget_set_visible(self->scroller, is_long);
    gtk_widget_set_sensitive(self->next, !self->progress->revealed);
}

static GtkWidget *add_arrow(GtkWidget *row, const char *icon, const char *action, const char *name,
                            const char *tooltip)
{
    GtkWidget *button = carom_add_icon_button(row, icon, name, tooltip);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    /* Space must go on playing the scene, and the stage keeps its keys. */
    gtk_widget_set_focus_on_click(button, FALSE);
    return button;
}

void carom_lesson_attach(GtkWindow *window, CaromSession *session, GtkBox *stage_column)
{
    carom_progress_attach(carom_progress_of(session), window);
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    Bar *self = g_new0(Bar, 1);
    g_object_set_data_full(G_OBJECT(bar), "bar", self, g_free);
    gtk_widget_add_css_class(bar, "hint");
    self->progress = carom_progress_of(session);
    GtkWidget *texts = carom_add(
        bar, g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL));
    self->text = carom_add(texts, carom_prose_new(NULL));
    self->long_text = carom_prose_new(NULL);
    self->scroller =
        carom_add(texts, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->long_text, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "min-content-height", SCROLLER_HEIGHT, NULL));
    GtkWidget *column = carom_add(bar, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_set_valign(column, GTK_ALIGN_START);
    GtkWidget *arrows = carom_add_row(column);
    add_arrow(arrows, "go-previous-symbolic", "win.lesson-previous", _("Previous step"),
              _("Previous step (Page Up)"));
    self->next = add_arrow(arrows, "go-next-symbolic", "win.lesson-next", _("Next step"),
                           _("Next step, or after the last the explanation (Page Down)"));
    gtk_widget_remove_css_class(self->next, "flat");
    self->place = carom_add(column, gtk_label_new(NULL));
    gtk_box_prepend(stage_column, bar);
    g_signal_connect_object(session, "changed", G_CALLBACK(refresh), bar, G_CONNECT_SWAPPED);
    refresh(bar);
}
