/* carom [FILE]: the application and what it remembers. */
#include "config.h"

#include "app/window/shortcuts.h"
#include "app/window/window.h"
#include "scene/text/language.h"

#include <glib/gi18n.h>
#include <malloc.h>

/* The install prefix need not be one that GLib searches. NULL if the schema is not installed at all. */
static GSettings *find_settings(void)
{
    GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
    GSettingsSchemaSource *source =
        g_settings_schema_source_new_from_directory(CAROM_SCHEMA_DIR, usual, FALSE, NULL);
    if (!source && usual)
        source = g_settings_schema_source_ref(usual);
    if (!source)
        return NULL;
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, CAROM_APPLICATION_ID, TRUE);
    g_settings_schema_source_unref(source);
    return schema ? g_settings_new_full(schema, NULL, NULL) : NULL;
}

/* It may ask about unsaved changes, and stay open. */
static void close_window(gpointer window, gpointer data)
{
    gtk_window_close(window);
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    g_list_foreach(windows, close_window, NULL);
}

/*
 * Cairo draws the stage in any case, and with no GPU, GTK would copy each frame through a software OpenGL at
 * several times the cost. The choice is made as GTK's inspector makes it: setting GSK_RENDERER would pass it
 * on to the help viewer and the print preview.
 */
static void choose_renderer(void)
{
    if (!g_getenv("GSK_RENDERER"))
        g_object_set_data(G_OBJECT(gdk_display_get_default()), "gsk-renderer", "cairo");
}

static void on_startup(GtkApplication *application)
{
    choose_renderer();
    static const GActionEntry entries[] = {{"quit", quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries), application);
    g_autoptr(GPropertyAction) scheme =
        g_property_action_new("color-scheme", adw_style_manager_get_default(), "color-scheme");
    g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(scheme));
    carom_shortcuts_add_to_application(application);
    gtk_window_set_default_icon_name(CAROM_APPLICATION_ID);
}

static GtkWindow *present_window(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    if (!window) {
        g_autoptr(GSettings) settings = find_settings();
        if (settings)
            g_settings_bind(settings, "color-scheme", adw_style_manager_get_default(), "color-scheme",
                            G_SETTINGS_BIND_DEFAULT);
        window = GTK_WINDOW(carom_window_new(application, settings));
    }
    gtk_window_present(window);
    return window;
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    carom_window_open(CAROM_WINDOW(present_window(application)), files, (guint)count);
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("carom %s\n", CAROM_VERSION);
    return EXIT_SUCCESS;
}

/* Each frame takes and frees several pictures' worth of memory. Fresh pages for them cost a fifth of its
 * time. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

int main(int argc, char **argv)
{
    keep_freed_memory();
    carom_language_init();
    g_set_application_name(_("Carom"));

    g_autoptr(AdwApplication) adwaita = adw_application_new(CAROM_APPLICATION_ID, G_APPLICATION_HANDLES_OPEN);
    GApplication *application = G_APPLICATION(adwaita);
    g_application_set_option_context_parameter_string(application, _("[FILE]"));
    g_application_set_option_context_summary(application,
                                             _("Shows collisions, bouncing and springs to a class."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(present_window), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(application, argc, argv);
}
