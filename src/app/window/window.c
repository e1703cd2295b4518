#include "config.h"

#include "app/window/window.h"

#include "app/controls/sidebar.h"
#include "app/dialogs.h"
#include "app/export/actions.h"
#include "app/files/files.h"
#include "app/gallery/gallery.h"
#include "app/lesson/column.h"
#include "app/library.h"
#include "app/marking/actions.h"
#include "app/results/results.h"
#include "app/results/split.h"
#include "app/stage/stage.h"
#include "app/time/time.h"
#include "app/widgets.h"
#include "app/window/about.h"
#include "app/window/presenting.h"
#include "app/window/shortcuts.h"

#include <glib/gi18n.h>

struct _CaromWindow {
    AdwApplicationWindow parent_instance;
    GtkStack *views, *side;
    GtkWidget *bench, *header, *scenes_button, *menu_button, *export_button, *edit_button;
    GtkBox *stage_column;
    GtkLabel *hint;

    CaromSession *session;
    CaromEditor *editor;
    CaromProgress *progress;
    CaromSweeper *sweeper;
    CaromFiles *files;
    CaromExportActions *export_actions;
    CaromPresenter *presenter;

    CaromCanvas *canvas;
    AdwToastOverlay *toasts;
    AdwToast *toast;
    GtkWidget *results, *time_bar, *column, *editor_panel;
    GtkWidget *gallery;   /* NULL until it is first asked for */
    gboolean was_playing; /* when it was */
    gboolean had_lesson;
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

static void focus_stage(CaromWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

/* While presenting, the side comes out by itself only for a lesson. */
static void offer_side(CaromWindow *self)
{
    self->had_lesson = carom_session_scene(self->session)->lesson != NULL;
    gtk_widget_set_visible(GTK_WIDGET(self->side),
                           self->had_lesson || !carom_session_is_presenting(self->session));
}

static void arrange(CaromWindow *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    gboolean is_presenting = carom_session_is_presenting(self->session);
    gboolean is_editing = carom_editor_is_on(self->editor);
    const char *hint = scene->description && !scene->lesson ? scene->description : "";
    if (!g_str_equal(hint, gtk_label_get_text(self->hint)))
        gtk_label_set_text(self->hint, hint);
    gtk_widget_set_visible(GTK_WIDGET(self->hint), *hint && !is_presenting);
    gtk_widget_set_visible(self->header, !is_presenting);
    gtk_widget_set_visible(self->time_bar, !is_presenting);
    gtk_widget_set_visible(self->results, !is_editing && self->progress->phase != CAROM_PREDICT);
    if (self->had_lesson != (scene->lesson != NULL))
        offer_side(self);
}

static void on_editor_changed(CaromWindow *self)
{
    const char *why_locked = carom_editor_why_locked(self->editor);
    gboolean is_editing = carom_editor_is_on(self->editor);
    carom_widget_describe(self->edit_button, _("Edit"),
                          why_locked ? why_locked : _("Change the balls, springs and walls (F2)"));
    GtkWidget *side = is_editing ? self->editor_panel : self->column;
    if (side == gtk_stack_get_visible_child(self->side))
        return;
    gtk_stack_set_visible_child(self->side, side);
    if (is_editing)
        g_object_set(self->session, "presenting", FALSE, "pen", FALSE, NULL);
    offer_side(self);
    arrange(self);
    focus_stage(self);
}

static void show_view(CaromWindow *self, GtkWidget *view)
{
    gtk_stack_set_visible_child(self->views, view);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "scenes")),
                              g_variant_new_boolean(view != self->bench));
    if (view == self->bench)
        focus_stage(self);
}

/* The scene waits behind the gallery. */
static void show_gallery(GSimpleAction *action, GVariant *state, gpointer data)
{
    CaromWindow *self = data;
    gboolean is_wanted = g_variant_get_boolean(state);
    if (is_wanted == (gtk_stack_get_visible_child(self->views) != self->bench))
        return;
    carom_take_typing(GTK_WINDOW(self));
    if (!self->gallery) {
        self->gallery = carom_gallery_new();
        gtk_stack_add_child(self->views, self->gallery);
    }
    if (is_wanted)
        self->was_playing = carom_session_is_playing(self->session);
    g_object_set(self->session, "playing", !is_wanted && self->was_playing, NULL);
    show_view(self, is_wanted ? self->gallery : self->bench);
    if (is_wanted)
        carom_gallery_begin(CAROM_GALLERY(self->gallery));
}

/* Those who have asked the desktop for no needless motion get a scene that holds still. */
static void on_opened(CaromWindow *self)
{
    if (!carom_animations_are_on())
        g_object_set(self->session, "playing", FALSE, NULL);
    show_view(self, self->bench);
}

static void restart(CaromWindow *self)
{
    carom_take_typing(GTK_WINDOW(self));
    carom_run_restart(carom_session_run(self->session));
    carom_session_changed(self->session);
}

static void reset(CaromWindow *self)
{
    carom_take_typing(GTK_WINDOW(self));
    carom_document_reset(carom_session_document(self->session));
    carom_session_changed(self->session);
}

static void add_property_action(CaromWindow *self, const char *name, gpointer object, const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void add_actions(CaromWindow *self)
{
    static const CaromCommand commands[] = {
        {"restart", G_CALLBACK(restart)},
        {"reset", G_CALLBACK(reset)},
        {"help", G_CALLBACK(carom_dialog_show_help)},
        {"shortcuts", G_CALLBACK(carom_shortcuts_show)},
        {"about", G_CALLBACK(carom_about_show)},
        {"focus-stage", G_CALLBACK(focus_stage)},
        {NULL},
    };
    static const GActionEntry gallery = {"scenes", NULL, NULL, "false", show_gallery};
    GtkWindow *window = GTK_WINDOW(self);
    carom_add_commands(window, commands, self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &gallery, 1, self);
    guint count = 0;
    g_autofree GParamSpec **properties =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(self->session), &count);
    for (guint i = 0; i < count; i++)
        add_property_action(self, properties[i]->name, self->session, properties[i]->name);
    add_property_action(self, "side", self->side, "visible");
    carom_time_add_actions(window, self->session);
    carom_canvas_add_actions(self->canvas, window);
    self->export_actions = carom_export_actions_new(window, self->session, self->canvas);
    carom_editor_add_actions(self->editor, window);
    carom_clicker_add_actions(self->progress);
    carom_marking_add_actions(window, self->session, self->files);
    carom_shortcuts_add_to_window(window);
}

static void lay_out(CaromWindow *self)
{
    CaromSession *session = self->session;
    self->canvas = carom_canvas_new(session, self->editor);
    self->toasts = g_object_new(
        ADW_TYPE_TOAST_OVERLAY, "child",
        carom_stage_new(self->canvas, session, self->editor, carom_time_bar_new(session, TRUE)), NULL);
    self->results = carom_results_new(session, self->sweeper);
    gtk_box_append(self->stage_column,
                   carom_stage_split_new(session, GTK_WIDGET(self->toasts), self->results));
    self->time_bar =
        carom_add(GTK_WIDGET(self->stage_column), carom_strip_new(carom_time_bar_new(session, FALSE)));
    self->column = carom_lesson_column_new(self->progress, carom_sidebar_new(session));
    self->editor_panel = carom_editor_panel_new(self->editor);
    gtk_stack_add_child(self->side, self->column);
    gtk_stack_add_child(self->side, self->editor_panel);
    carom_widget_describe(self->scenes_button, _("Scenes"), _("Choose a scene or a lesson (Ctrl+L)"));
    carom_widget_describe(self->menu_button, _("Main menu"), _("Main menu (F10)"));
    carom_widget_describe(self->export_button, _("Export"), _("Make a figure for a worksheet"));
}

CaromWindow *carom_window_new(GtkApplication *application, GSettings *settings)
{
    CaromWindow *self = g_object_new(CAROM_TYPE_WINDOW, "application", application, NULL);
    if (settings) {
        g_settings_bind(settings, "show-error", self->session, "show-error", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
        g_settings_bind(settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
    }
    return self;
}

void carom_window_open(CaromWindow *self, GFile *const *files, guint count)
{
    carom_files_open(self->files, files, count);
}

/* The widgets go first, since they all point at the rest. */
static void carom_window_dispose(GObject *object)
{
    CaromWindow *self = CAROM_WINDOW(object);
    if (self->session)
        g_object_set(self->session, "playing", FALSE, NULL);
    G_OBJECT_CLASS(carom_window_parent_class)->dispose(object);
    g_clear_pointer(&self->presenter, carom_presenter_free);
    g_clear_pointer(&self->files, carom_files_free);
    g_clear_pointer(&self->export_actions, carom_export_actions_free);
    g_clear_object(&self->sweeper);
    g_clear_object(&self->editor);
    g_clear_pointer(&self->progress, carom_progress_free);
    g_clear_object(&self->session);
}

static void carom_window_class_init(CaromWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = carom_window_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CAROM_RESOURCE_PATH "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, views);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, side);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, bench);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, header);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, scenes_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, edit_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, stage_column);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, hint);
}

static void carom_window_init(CaromWindow *self)
{
    GtkWindow *window = GTK_WINDOW(self);
    gtk_widget_init_template(GTK_WIDGET(self));
    CaromSession *session = self->session = carom_session_new(carom_library_load_first());
    self->editor = carom_editor_new(session);
    self->progress = carom_progress_new(window, session);
    self->sweeper = carom_sweeper_new(session);
    self->files = carom_files_new(window, session, self->sweeper);
    self->presenter = carom_presenter_new(window, session);
    lay_out(self);
    add_actions(self);

    carom_connect_while(self, self->editor, "changed", G_CALLBACK(on_editor_changed), self);
    carom_connect_while(self, session, "changed", G_CALLBACK(arrange), self);
    carom_connect_while(self, session, "notice", G_CALLBACK(tell), self);
    carom_connect_while(self, session, "opened", G_CALLBACK(on_opened), self);
    carom_connect_while(self, session, "notify::presenting", G_CALLBACK(offer_side), self);
    on_editor_changed(self);
    arrange(self);
    on_opened(self);
    if (!carom_animations_are_on())
        tell(self, _("Paused, because animations are off. Space plays."));
    gtk_window_set_focus(window, GTK_WIDGET(self->canvas));
}
