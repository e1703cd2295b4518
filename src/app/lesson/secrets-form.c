#include "app/lesson/text-field.h"
#include "app/lesson/writer.h"
#include "app/widgets.h"
#include "scene/locks.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 40 }; /* of each kind */
enum { NAME_COLUMN, LOCK_COLUMN, HIDE_COLUMN };

typedef struct Form Form;

typedef struct {
    const Form *form;
    CaromLessonChange change;
    GtkWidget *label, *check;
} Tick;

struct Form {
    CaromProgress *progress;
    gboolean is_showing;
    GtkWidget *scope;
    GtkGrid *grid;
    Tick locks[CAROM_LOCKS], settings[CAROM_PARAMETERS], things[CAROM_KINDS][MOST_LISTED];
};

static void on_toggled(const Tick *tick)
{
    CaromLessonChange change = tick->change;
    change.on = gtk_check_button_get_active(GTK_CHECK_BUTTON(tick->check));
    if (!tick->form->is_showing)
        carom_lesson_edit(tick->form->progress, change, FALSE);
}

static void make_tick(const Form *self, Tick *tick, CaromLessonChange change, int row)
{
    gboolean locks = change.kind == CAROM_SET_LOCK;
    *tick = (Tick){self, change, gtk_grid_get_child_at(self->grid, NAME_COLUMN, row)};
    if (!tick->label) {
        tick->label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "single-line-mode", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL);
        gtk_grid_attach(self->grid, tick->label, NAME_COLUMN, row, 1, 1);
    }
    tick->check = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_grid_attach(self->grid, tick->check, locks ? LOCK_COLUMN : HIDE_COLUMN, row, 1, 1);
    g_signal_connect_swapped(tick->check, "toggled", G_CALLBACK(on_toggled), tick);
}

/* With no name, the row goes. Rows are made when they are first needed. */
static void show_tick(const Form *self, Tick *tick, CaromLessonChange change, guint row, const char *name)
{
    if (!tick->check && !name)
        return;
    if (!tick->check)
        make_tick(self, tick, change, (int)row + 1);
    gtk_widget_set_visible(tick->label, name != NULL);
    gtk_widget_set_visible(tick->check, name != NULL);
    if (!name)
        return;
    gboolean locks = change.kind == CAROM_SET_LOCK;
    g_autofree char *action = g_strdup_printf(locks ? _("Lock: %s") : _("Hide: %s"), name);
    gtk_label_set_text(GTK_LABEL(tick->label), name);
    carom_widget_describe(tick->check, action,
                          locks ? _("Students cannot change this")
                                : _("Students see neither this nor a force or energy that gives it away"));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(tick->check), change.on);
}

static void show_things(Form *self, const CaromScene *scene, CaromKindId kind)
{
    const CaromProperty *secret = carom_kind_property(kind, carom_kind(kind)->secret);
    for (CaromThing thing = {kind}; thing.index < MOST_LISTED; thing.index++) {
        Tick *tick = &self->things[kind][thing.index];
        gboolean is_there = thing.index < carom_model_count(scene->model, kind);
        CaromLessonChange change = {CAROM_SET_HIDDEN_THING, thing.index,
                                    is_there && carom_scene_hides_secret(scene, thing), .of = kind};
        g_autofree char *owner = carom_scene_name(scene, thing);
        g_autofree char *name = is_there ? g_strdup_printf(_("%s: %s"), owner, _(secret->label)) : NULL;
        show_tick(self, tick, change, CAROM_LOCKS + kind * MOST_LISTED + thing.index, name);
        /* What is hidden along with something else cannot be shown alone. */
        if (is_there)
            gtk_widget_set_sensitive(tick->check, !change.on || carom_secrets_list(&scene->secrets, thing));
    }
}

static void refresh(Form *self)
{
    const CaromScene *scene = carom_session_scene(self->progress->session);
    CaromSecrets secrets = scene->secrets;
    self->is_showing = TRUE;
    carom_prose_show(self->scope, scene->step == 0 ? _("For the whole lesson") : _("For this step"));
    for (guint i = 0; i < CAROM_LOCKS; i++) {
        CaromLessonChange lock = {CAROM_SET_LOCK, i, *carom_secrets_lock(&secrets, i)};
        show_tick(self, &self->locks[i], lock, i, carom_lock_label(i));
    }
    for (guint i = 0; i < CAROM_PARAMETERS; i++) {
        CaromLessonChange setting = {CAROM_SET_HIDDEN_SETTING, i, secrets.hidden[i]};
        show_tick(self, &self->settings[i], setting, i, carom_lock_label(i));
        gtk_widget_set_sensitive(self->locks[i].check, !secrets.hidden[i]);
    }
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (carom_kind(kind)->secret)
            show_things(self, scene, kind);
    self->is_showing = FALSE;
}

GtkWidget *carom_secrets_form_new(CaromProgress *progress)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Form *self = g_new0(Form, 1);
    carom_own(box, self, g_free);
    self->progress = progress;
    self->grid = GTK_GRID(carom_add(box, g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL)));
    self->scope = carom_prose_new("heading");
    gtk_grid_attach(self->grid, self->scope, NAME_COLUMN, 0, 1, 1);
    gtk_grid_attach(self->grid, gtk_label_new(_("Lock")), LOCK_COLUMN, 0, 1, 1);
    gtk_grid_attach(self->grid, gtk_label_new(_("Hide")), HIDE_COLUMN, 0, 1, 1);
    carom_add(box,
              carom_label_new(_("A student who opens the file in a text editor can read everything."), NULL));
    carom_session_follow(progress->session, box, G_CALLBACK(refresh), self);
    return box;
}
