#include "config.h"

#include "app/window.h"

#include "app/canvas.h"
#include "app/chooser.h"
#include "app/dialogs.h"
#include "app/export/actions.h"
#include "app/library.h"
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
    GtkMenuButton *scenes_button;
    GtkWidget *play_button;
    GtkDropDown *speed_choice;
    GtkLabel *hint;
    AdwToastOverlay *toasts;
    GtkBox *stage_column;
    GtkBox *tools;
    GtkScrolledWindow *sidebar_scroller;

    CaromSession *session;
    GtkWidget *canvas;
    AdwToast *toast;
};

G_DEFINE_FINAL_TYPE(CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_toast_dismissed(CaromWindow *self, const AdwToast *toast)
{
    if (toast == self->toast)
        self->toast = NULL;
}

/* A new notice replaces the last, or a dragged slider would queue dozens. */
static void tell(CaromWindow *self, const char *sentence)
{
    g_autofree char *markup = g_markup_escape_text(sentence, -1);
    if (self->toast)
        adw_toast_dismiss(self->toast);
    self->toast = adw_toast_new(markup);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                            G_CONNECT_SWAPPED);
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
    gtk_window_set_title(GTK_WINDOW(self), scene->title);
    gtk_label_set_text(self->hint, scene->description ? scene->description : "");
    gtk_widget_set_visible(GTK_WIDGET(self->hint), scene->description != NULL);
    gtk_drop_down_set_selected(self->speed_choice, nearest_speed(self));
}

static void show_scene(CaromWindow *self, CaromScene *scene, const GError *error)
{
    if (!scene) {
        carom_dialog_tell(GTK_WINDOW(self), _("Could Not Open the Scene"), error->message);
        return;
    }
    carom_session_open(self->session, scene);
    gtk_widget_grab_focus(self->canvas);
    if (scene->warnings->len == 0)
        return;
    g_autoptr(GString) body = g_string_new(g_ptr_array_index(scene->warnings, 0));
    for (guint i = 1; i < MIN(scene->warnings->len, 5); i++)
        g_string_append_printf(body, "\n\n%s", (char *)g_ptr_array_index(scene->warnings, i));
    carom_dialog_tell(GTK_WINDOW(self), _("The Scene Opened with Warnings"), body->str);
}

void carom_window_open(GtkWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_load(file, (CaromReadOptions){NULL, TRUE}, &error);
    if (scene && (!scene->title || !*scene->title)) {
        g_autofree char *name = g_file_get_basename(file);
        g_free(scene->title);
        scene->title = g_filename_display_name(name);
    }
    show_scene(CAROM_WINDOW(window), scene, error);
}

static void choose_scene(GSimpleAction *action, GVariant *name, gpointer self)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_library_load(g_variant_get_string(name, NULL), &error);
    show_scene(self, scene, error);
}

static void show_chooser(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_menu_button_popup(CAROM_WINDOW(self)->scenes_button);
}

static void open_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_dialog_open_scene(self, carom_window_open);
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

static void add_actions(CaromWindow *self)
{
    static const GActionEntry entries[] = {
        {"scene", choose_scene, "s"}, {"scenes", show_chooser},
        {"open", open_file},          {"play-pause", toggle_playing},
        {"restart", restart},         {"reset", reset},
        {"slower", slower},           {"faster", faster},
        {"help", show_help},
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
    carom_graph_pointer_attach(self->canvas, self->session);
    gtk_box_append(self->stage_column, carom_timeline_bar_new(self->session, GTK_WIDGET(self->tools)));
    carom_export_add_actions(GTK_WINDOW(self), self->session, CAROM_CANVAS(self->canvas));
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
    gtk_window_set_focus(GTK_WINDOW(self), self->canvas);
}
