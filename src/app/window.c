#include "config.h"

#include "app/window.h"

#include "app/about.h"
#include "app/canvas.h"
#include "app/chooser.h"
#include "app/dialogs.h"
#include "app/document.h"
#include "app/editor/editor.h"
#include "app/export/actions.h"
#include "app/files/files.h"
#include "app/lesson/lesson.h"
#include "app/library.h"
#include "app/presenting.h"
#include "app/shortcuts.h"
#include "app/sidebar.h"
#include "app/tools/panel.h"
#include "app/tools/timeline.h"
#include "app/widgets.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

static const double speeds[] = {0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10};

struct _CaromWindow {
    AdwApplicationWindow parent_instance;
    AdwHeaderBar *header;
    GtkMenuButton *scenes_button;
    GtkWidget *play_button;
    GtkDropDown *speed_choice;
    GtkLabel *hint;
    AdwToastOverlay *toasts;
    GtkBox *stage_column;
    GtkBox *tools;
    GtkScrolledWindow *sidebar_scroller;
    GtkStack *side;
    GtkWidget *playing_side;
    GtkWidget *edit_button;
    GtkWidget *desk_buttons, *leave_button;
    GMenu *file_section;

    CaromSession *session;
    GtkWidget *canvas;
    GtkWidget *editor_panel;
    gboolean had_tools; /* when editing began */
    AdwToast *toast;
};

G_DEFINE_FINAL_TYPE(CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_toast_dismissed(CaromWindow *self)
{
    self->toast = NULL;
}

/*
 * A new notice takes over the last one's toast, or a dragged slider would queue dozens. Dismissing it instead
 * crashes libadwaita 1.2 if it is still sliding in.
 */
static void tell(CaromWindow *self, const char *sentence)
{
    g_autofree char *markup = g_markup_escape_text(sentence, -1);
    if (self->toast) {
        adw_toast_set_title(g_object_ref(self->toast), markup);
    } else {
        self->toast = adw_toast_new(markup);
        g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                                G_CONNECT_SWAPPED);
    }
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static guint nearest_speed(const CaromWindow *self)
{
    double speed = 1;
    g_object_get(self->session, "speed", &speed, NULL);
    guint index = 0;
    while (index + 1 < G_N_ELEMENTS(speeds) && speed > sqrt(speeds[index] * speeds[index + 1]))
        index++;
    return index;
}

static void on_speed_chosen(CaromWindow *self)
{
    guint index = gtk_drop_down_get_selected(self->speed_choice);
    if (index != nearest_speed(self))
        g_object_set(self->session, "speed", speeds[index], NULL);
}

static void on_playing(CaromWindow *self)
{
    gboolean playing = carom_session_is_playing(self->session);
    gtk_button_set_icon_name(GTK_BUTTON(self->play_button),
                             playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    carom_widget_describe(self->play_button, playing ? _("Pause") : _("Play"),
                          playing ? _("Pause (Space)") : _("Play (Space)"));
}

static void on_changed(CaromWindow *self)
{
    const CaromScene *scene = carom_run_scene(carom_session_run(self->session));
    gtk_label_set_text(self->hint, scene->description ? scene->description : "");
    gtk_widget_set_visible(GTK_WIDGET(self->hint), scene->description && scene->step == 0);
    gtk_drop_down_set_selected(self->speed_choice, nearest_speed(self));
}

static void on_presenting(CaromWindow *self)
{
    gboolean is_on = carom_session_is_presenting(self->session);
    g_object_set(self->header, "show-start-title-buttons", !is_on, "show-end-title-buttons", !is_on, NULL);
    gtk_widget_set_visible(self->desk_buttons, !is_on);
    gtk_widget_set_visible(self->leave_button, is_on);
}

/* For those who have asked the desktop for no needless motion. */
static void hold_still_if_asked(CaromWindow *self)
{
    if (!carom_animations_are_on())
        g_object_set(self->session, "playing", FALSE, NULL);
}

static void on_editor_changed(CaromWindow *self, const CaromEditor *editor)
{
    const char *why_locked = carom_editor_why_locked(editor);
    carom_widget_describe(self->edit_button, _("Edit"),
                          why_locked ? why_locked : _("Change the balls, springs and walls (F2)"));
    GtkWidget *side = carom_editor_is_on(editor) ? self->editor_panel : self->playing_side;
    if (side == gtk_stack_get_visible_child(self->side))
        return;
    gtk_stack_set_visible_child(self->side, side);
    if (carom_editor_is_on(editor)) {
        self->had_tools = gtk_widget_get_visible(GTK_WIDGET(self->tools));
        g_object_set(self->session, "presenting", FALSE, NULL);
    }
    if (self->had_tools)
        gtk_widget_set_visible(GTK_WIDGET(self->tools), !carom_editor_is_on(editor));
    gtk_widget_grab_focus(self->canvas);
}

/* The tools are about a run, so asking for them ends editing. */
static void on_tools_toggled(CaromWindow *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->tools)))
        g_action_group_change_action_state(G_ACTION_GROUP(self), "edit", g_variant_new_boolean(FALSE));
}

static void add_editor(CaromWindow *self)
{
    CaromEditor *editor = carom_editor_of(self->session);
    self->editor_panel = carom_editor_panel_new(editor);
    gtk_stack_add_child(self->side, self->editor_panel);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->tools, "notify::visible", G_CALLBACK(on_tools_toggled), self);
    carom_editor_add_actions(editor, G_ACTION_MAP(self));
}

static void show_chooser(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_menu_button_popup(CAROM_WINDOW(self)->scenes_button);
}

static void toggle_playing(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_action_group_activate_action(self, "playing", NULL);
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_run_restart(carom_session_run(CAROM_WINDOW(self)->session));
    carom_session_changed(CAROM_WINDOW(self)->session);
}

static void reset(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_run_reset(carom_session_run(CAROM_WINDOW(self)->session));
    carom_session_changed(CAROM_WINDOW(self)->session);
}

static void slower(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_drop_down_set_selected(CAROM_WINDOW(self)->speed_choice, MAX(nearest_speed(self), 1) - 1);
}

static void faster(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    guint last = G_N_ELEMENTS(speeds) - 1;
    gtk_drop_down_set_selected(CAROM_WINDOW(self)->speed_choice, MIN(nearest_speed(self) + 1, last));
}

static void show_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_dialog_show_help(self);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_shortcuts_show(self);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_about_show(self);
}

static void focus_stage(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_widget_grab_focus(CAROM_WINDOW(self)->canvas);
}

static void add_actions(CaromWindow *self)
{
    static const GActionEntry entries[] = {
        {"scenes", show_chooser}, {"play-pause", toggle_playing},
        {"restart", restart},     {"reset", reset},
        {"slower", slower},       {"faster", faster},
        {"help", show_help},      {"shortcuts", show_shortcuts},
        {"about", show_about},    {"focus-stage", focus_stage},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    guint count = 0;
    g_autofree GParamSpec **properties =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(self->session), &count);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(properties[i]->name, self->session, properties[i]->name);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
}

CaromWindow *carom_window_new(GtkApplication *application, GSettings *settings)
{
    CaromWindow *self = g_object_new(CAROM_TYPE_WINDOW, "application", application, NULL);
    if (settings) {
        g_settings_bind(settings, "graph-floats", self->session, "graph-floats", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "show-error", self->session, "show-error", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "show-tools", self->tools, "visible", G_SETTINGS_BIND_DEFAULT);
    }
    return self;
}

static void carom_window_dispose(GObject *object)
{
    CaromWindow *self = CAROM_WINDOW(object);
    if (self->session)
        g_object_set(self->session, "playing", FALSE, NULL);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(carom_window_parent_class)->dispose(object);
}

static void carom_window_class_init(CaromWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = carom_window_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CAROM_RESOURCE_PATH "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, scenes_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, play_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, speed_choice);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, hint);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, stage_column);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, tools);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, sidebar_scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, side);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, playing_side);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, edit_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, header);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, desk_buttons);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, leave_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, file_section);
}

static void carom_window_init(CaromWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_auto(GStrv) names = carom_library_names();
    self->session = carom_session_new(carom_library_load(names[0], NULL));
    self->canvas = carom_canvas_new(self->session);
    adw_toast_overlay_set_child(self->toasts, self->canvas);
    gtk_scrolled_window_set_child(self->sidebar_scroller, carom_sidebar_new(self->session));
    gtk_menu_button_set_popover(self->scenes_button, carom_chooser_new());
    add_actions(self);
    carom_timeline_add_actions(GTK_WINDOW(self), self->session);
    carom_tools_fill(self->tools, GTK_WINDOW(self), self->session);
    carom_lesson_attach(GTK_WINDOW(self), self->session, self->stage_column);
    carom_graph_pointer_attach(self->canvas, self->session);
    gtk_box_append(self->stage_column, carom_timeline_bar_new(self->session, GTK_WIDGET(self->tools)));
    carom_export_add_actions(GTK_WINDOW(self), self->session, CAROM_CANVAS(self->canvas));
    add_editor(self);
    carom_presenting_attach(GTK_WINDOW(self), self->session, GTK_PANED(self->playing_side));
    carom_clicker_attach(GTK_WINDOW(self), self->session);
    carom_widget_keep_left_to_right(gtk_widget_get_parent(self->play_button));
    carom_shortcuts_add_to_window(GTK_WINDOW(self));

    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(speeds); i++)
        gtk_string_list_take(labels, g_strdup_printf(_("%s×"), carom_number_rounded(speeds[i], 2).text));
    gtk_drop_down_set_model(self->speed_choice, G_LIST_MODEL(labels));
    on_changed(self);
    on_playing(self);

    g_signal_connect_swapped(self->speed_choice, "notify::selected", G_CALLBACK(on_speed_chosen), self);
    g_signal_connect_object(self->session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "notice", G_CALLBACK(tell), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "notify::playing", G_CALLBACK(on_playing), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "notify::presenting", G_CALLBACK(on_presenting), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(carom_document_of(self->session), "opened", G_CALLBACK(hold_still_if_asked), self,
                            G_CONNECT_SWAPPED);
    hold_still_if_asked(self);
    if (!carom_animations_are_on())
        tell(self, _("Paused, because animations are off. Space plays."));
    carom_files_attach(GTK_WINDOW(self), self->session, self->file_section, self->canvas);
    gtk_window_set_focus(GTK_WINDOW(self), self->canvas);
}
