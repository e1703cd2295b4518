#include "app/lesson/picker.h"
#include "app/lesson/text-field.h"
#include "app/lesson/writer.h"
#include "app/widgets.h"
#include "lab/notebook/columns.h"
#include "scene/read/asks.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *box, *name, *least, *most, *remover;
} Row;

typedef struct {
    CaromAuthor *author;
    GtkWidget *scope, *list, *adder;
    Row rows[CAROM_MOST_UNKNOWNS]; /* each is made when it is first needed */
} Form;

static GtkWidget *add_end(const Form *self, GtkWidget *box, const char *label, guint number, const char *key)
{
    carom_add(box, gtk_label_new(label));
    GtkWidget *line =
        carom_author_line_new(self->author, (CaromLessonChange){CAROM_SET_UNKNOWN, number, .key = key}, 1);
    g_object_set(line, "hexpand", TRUE, "max-width-chars", 5, NULL);
    return carom_add(box, line);
}

static Row add_row(const Form *self, guint number)
{
    Row row = {carom_add(self->list, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))};
    GtkWidget *head = carom_add_row(row.box);
    row.name = carom_add_title(head, NULL, NULL);
    row.remover =
        carom_author_wire(self->author, carom_add_icon_button(head, "list-remove-symbolic", "", NULL),
                          (CaromLessonChange){CAROM_REMOVE_UNKNOWN, number});
    GtkWidget *ends = carom_add_row(row.box);
    row.least = add_end(self, ends, _("From"), number, "min");
    row.most = add_end(self, ends, _("To"), number, "max");
    return row;
}

static void show_row(const Row *row, const CaromScene *scene, CaromUnknown unknown)
{
    CaromColumn column = {CAROM_READ_SETTING, unknown.setting};
    g_autofree char *name =
        unknown.is_there ? carom_column_heading(scene, &column) : g_strdup(_("Not in the scene"));
    g_autofree char *least = g_strdup_printf(_("Least: %s"), name);
    g_autofree char *most = g_strdup_printf(_("Greatest: %s"), name);
    g_autofree char *remove = g_strdup_printf(_("Delete the unknown: %s"), name);
    gtk_label_set_text(GTK_LABEL(row->name), name);
    carom_widget_describe(row->least, least, _("The least value that a student can get"));
    carom_widget_describe(row->most, most, _("The greatest value that a student can get"));
    carom_widget_describe(row->remover, remove, _("Show it again, with one value for everyone"));
    carom_author_line_show_number(row->least, unknown.range.least);
    carom_author_line_show_number(row->most, unknown.range.most);
}

static void refresh(Form *self)
{
    const CaromScene *scene = carom_session_scene(self->author->progress->session);
    CaromUnknown unknowns[CAROM_MOST_UNKNOWNS];
    guint count = carom_scene_list_unknowns(scene, unknowns);
    carom_prose_show(self->scope, scene->step == 0 ? _("For the whole lesson") : _("For this step"));
    for (guint i = 0; i < CAROM_MOST_UNKNOWNS; i++) {
        if (i < count && !self->rows[i].box)
            self->rows[i] = add_row(self, i);
        if (self->rows[i].box)
            gtk_widget_set_visible(self->rows[i].box, i < count);
        if (i < count)
            show_row(&self->rows[i], scene, unknowns[i]);
    }
    gtk_widget_set_sensitive(self->adder, count < CAROM_MOST_UNKNOWNS);
}

static void on_picked(gpointer data, const char *term)
{
    const Form *self = data;
    CaromLessonChange change = {CAROM_ADD_UNKNOWN};
    if (carom_setting_find(term, &change.setting, NULL))
        carom_lesson_edit(self->author->progress, change, FALSE);
}

GtkWidget *carom_unknowns_form_new(CaromAuthor *author)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    Form *self = g_memdup2(&(Form){author}, sizeof(Form));
    carom_own(box, self, g_free);
    self->scope = carom_add(box, carom_prose_new("note"));
    self->list = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->adder = carom_add_unknown_picker(box, author->progress->session, on_picked, self);
    g_object_set(self->adder, "has-frame", TRUE, "direction", GTK_ARROW_DOWN, NULL);
    carom_session_follow(author->progress->session, box, G_CALLBACK(refresh), self);
    return box;
}
