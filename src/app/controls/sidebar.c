#include "app/controls/sidebar.h"

#include "app/controls/list.h"
#include "app/rows.h"
#include "app/widgets.h"
#include "lab/run/sliders.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    CaromSettingList *main, *more;
    GtkWidget *following, *rails, *resetter;
    GtkExpander *fold, *unused;
    GtkWidget *unused_line, *reasons;
    GArray *shown; /* CaromSetting: those out of the fold */
    GArray *own;   /* the scene's own, and its step, when those were chosen */
    guint step;
} Sidebar;

static gboolean are_same(const GArray *a, const GArray *b)
{
    gboolean same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = carom_setting_equal(g_array_index(a, CaromSetting, i), g_array_index(b, CaromSetting, i));
    return same;
}

/* Nothing moves from under the pointer: a slider that is out stays out, and none leaves an open fold. */
static void choose_main(Sidebar *self, gboolean is_open)
{
    const CaromScene *scene = carom_session_scene(self->session);
    g_autoptr(GArray) own = carom_scene_own_sliders(scene);
    gboolean is_afresh = !self->own || !are_same(own, self->own) || scene->step != self->step;
    if (is_afresh) {
        g_clear_pointer(&self->own, g_array_unref);
        self->own = g_steal_pointer(&own);
        self->step = scene->step;
        g_array_set_size(self->shown, 0);
    }
    g_autoptr(GArray) wanted = carom_run_main_sliders(carom_session_run(self->session));
    for (guint i = 0; i < wanted->len; i++) {
        CaromSetting setting = g_array_index(wanted, CaromSetting, i);
        if ((is_afresh || !is_open || carom_sliders_hold(self->own, setting)) &&
            !carom_sliders_hold(self->shown, setting))
            g_array_append_val(self->shown, setting);
    }
}

static void show_rest(const Sidebar *self, gboolean is_open)
{
    const CaromRun *run = carom_session_run(self->session);
    const CaromScene *scene = carom_run_scene(run);
    g_autoptr(GArray) all = carom_scene_running_sliders(scene);
    g_autoptr(GArray) more = g_array_new(FALSE, FALSE, sizeof(CaromSetting));
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GString) reasons = g_string_new(NULL);
    for (guint i = 0; i < all->len; i++) {
        CaromSetting setting = g_array_index(all, CaromSetting, i);
        if (carom_sliders_hold(self->shown, setting))
            continue;
        const char *why_idle = carom_run_slider(run, setting).why_idle;
        g_autofree char *name = carom_slider_name(scene, setting, TRUE);
        if (!why_idle) {
            g_array_append_val(more, setting);
        } else if (i < CAROM_USUAL_SLIDERS) {
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", name);
            g_string_append(reasons, reasons->len > 0 ? "\n" : "");
            g_string_append_printf(reasons, _("%s: %s"), name, why_idle);
        }
    }
    gtk_widget_set_visible(GTK_WIDGET(self->fold), more->len > 0 || scene->for_author);
    if (!is_open)
        g_array_set_size(more, 0);
    carom_setting_list_show(self->more, more, TRUE);
    g_autofree char *line = g_strdup_printf(_("Not used here: %s"), names->str);
    gtk_label_set_text(GTK_LABEL(self->unused_line), line);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->unused), GTK_ACCESSIBLE_PROPERTY_LABEL, line, -1);
    gtk_label_set_text(GTK_LABEL(self->reasons), reasons->str);
    gtk_widget_set_visible(GTK_WIDGET(self->unused),
                           names->len > 0 && !scene->lesson && !carom_session_is_presenting(self->session));
}

static void refresh(Sidebar *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    gboolean is_open = gtk_expander_get_expanded(self->fold);
    choose_main(self, is_open);
    carom_setting_list_show(self->main, self->shown, is_open);
    show_rest(self, is_open);

    gboolean can_follow = FALSE;
    for (guint i = 0; i < scene->model->anchors->len; i++)
        can_follow |= carom_scene_anchor_role(scene, i)->follows != CAROM_FOLLOWS_NEVER;
    gtk_widget_set_visible(self->following, can_follow);
    gtk_widget_set_visible(self->rails, scene->controls.rails_come_off);
    gtk_widget_set_visible(self->resetter, carom_document_can_reset(carom_session_document(self->session)));
}

static void on_opened(Sidebar *self)
{
    g_clear_pointer(&self->own, g_array_unref);
    gtk_expander_set_expanded(self->fold, FALSE);
    gtk_expander_set_expanded(self->unused, FALSE);
    refresh(self);
}

/* Reset shares the fold's line, so that nothing shifts when it appears. */
static void add_fold(Sidebar *self, GtkWidget *box)
{
    GtkWidget *holder = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(holder, "folds");
    GtkWidget *overlay = carom_add(box, g_object_new(GTK_TYPE_OVERLAY, "child", holder, NULL));
    GtkBox *inside = carom_rows_add_fold(GTK_BOX(holder), _("More"),
                                         _("The other settings, and pins that choose which stand here"));
    self->fold = GTK_EXPANDER(gtk_widget_get_first_child(holder));
    self->more = carom_setting_list_new(self->session, TRUE);
    gtk_box_append(inside, GTK_WIDGET(self->more));
    carom_connect_while(box, self->fold, "notify::expanded", G_CALLBACK(refresh), self);

    self->resetter = g_object_new(GTK_TYPE_BUTTON, "label", _("Reset"), "halign", GTK_ALIGN_END, "valign",
                                  GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(self->resetter, "reset");
    carom_widget_describe(self->resetter, _("Reset"), _("Reset to the scene’s own settings (Ctrl+Shift+R)"));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), carom_wire(self->resetter, "win.reset"));
}

static void add_unused(Sidebar *self, GtkWidget *box)
{
    self->unused_line = carom_label_new(NULL, NULL);
    self->reasons = carom_label_new(NULL, NULL);
    g_object_set(self->unused_line, "max-width-chars", 1, "hexpand", TRUE, "tooltip-text",
                 _("Why these would change nothing"), NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(self->reasons), 1);
    self->unused =
        g_object_new(GTK_TYPE_EXPANDER, "label-widget", self->unused_line, "child", self->reasons, NULL);
    gtk_widget_add_css_class(carom_add(box, GTK_WIDGET(self->unused)), "unused");
}

static void sidebar_free(gpointer data)
{
    Sidebar *self = data;
    g_array_unref(self->shown);
    g_clear_pointer(&self->own, g_array_unref);
    g_free(self);
}

GtkWidget *carom_sidebar_new(CaromSession *session)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "controls");
    Sidebar *self = g_new(Sidebar, 1);
    *self = (Sidebar){session, carom_setting_list_new(session, TRUE),
                      .shown = g_array_new(FALSE, FALSE, sizeof(CaromSetting))};
    carom_own(box, self, sidebar_free);
    carom_add(box, GTK_WIDGET(self->main));
    self->following = carom_rows_add_switch(GTK_BOX(box), session, "following", _("Follow the pointer"),
                                            _("The spring’s free end goes wherever the pointer does"));
    self->rails = carom_rows_add_switch(GTK_BOX(box), session, "on-rails", _("Keep to the line"),
                                        _("Switch off to let the ball move in two dimensions"));
    add_fold(self, box);
    add_unused(self, box);
    carom_connect_while(box, session, "changed", G_CALLBACK(refresh), self);
    carom_connect_while(box, session, "opened", G_CALLBACK(on_opened), self);
    refresh(self);
    return box;
}
