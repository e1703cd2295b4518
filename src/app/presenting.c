/*
 * Everything grows with the type: style.css gives the controls their sizes in ems, and the stage takes its
 * magnification from its font.
 */
#include "app/presenting.h"

#include "app/widgets.h"

/* The smallest screen, and how it is shared out, in pixels. A larger one gets the same in proportion. */
#define SCREEN_WIDTH 1024.0
#define SCREEN_HEIGHT 768.0
#define SIDEBAR_WIDTH 304.0
#define TOOLS_WIDTH 410.0

#define ENLARGEMENT 1.45 /* of the type, on that screen */
#define TOOLS_SHARE 0.68 /* of the height */

typedef struct {
    CaromSession *session;
    GtkPaned *side;
    GtkCssProvider *sizes;
    int usual_division; /* of the side, between the tools and the sliders */
    guint frames_since_end;
} Presenting;

static Presenting *presenting_of(GtkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "presenting");
}

static CaromVec screen_size(GtkWindow *window)
{
    GdkRectangle screen = {0, 0, (int)SCREEN_WIDTH, (int)SCREEN_HEIGHT};
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface) : NULL;
    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    return vec(screen.width, screen.height);
}

/* The tools' tables cannot wrap, so they grow only as far as the screen's width allows. */
static void fit_screen(GtkWindow *window)
{
    const Presenting *self = presenting_of(window);
    if (!carom_session_is_presenting(self->session))
        return;
    CaromVec screen = screen_size(window);
    double growth = lesser(screen.x / SCREEN_WIDTH, screen.y / SCREEN_HEIGHT);
    double tools_growth = lesser(growth * ENLARGEMENT, screen.x / SCREEN_WIDTH);
    long type = lround(CAROM_USUAL_TYPE_SIZE * ENLARGEMENT * growth);
    g_autofree char *css =
        g_strdup_printf(".presenting, .presenting #lesson { font-size: %ldpx; }"
                        ".presenting .tools, .presenting .chooser { font-size: %ldpx; }"
                        ".presenting .sliders { min-width: %ldpx; }"
                        ".presenting .tools { min-width: %ldpx; }",
                        type, lround(floor(CAROM_USUAL_TYPE_SIZE * tools_growth)),
                        lround(SIDEBAR_WIDTH * tools_growth), lround(TOOLS_WIDTH * tools_growth));
    gtk_css_provider_load_from_data(self->sizes, css, -1);
    gtk_paned_set_position(self->side, (int)(screen.y * TOOLS_SHARE));
}

/* It waits a frame for the type to shrink, or the window would come back wide enough for the large type. */
static gboolean leave_screen(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
    Presenting *self = data;
    if (self->frames_since_end++ == 0)
        return G_SOURCE_CONTINUE;
    if (!carom_session_is_presenting(self->session))
        gtk_window_unfullscreen(GTK_WINDOW(window));
    return G_SOURCE_REMOVE;
}

static void on_presenting(GtkWindow *window)
{
    Presenting *self = presenting_of(window);
    gboolean is_on = carom_session_is_presenting(self->session);
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "stop-presenting")), is_on);
    if (is_on) {
        g_action_group_change_action_state(G_ACTION_GROUP(window), "edit", g_variant_new_boolean(FALSE));
        self->usual_division = gtk_paned_get_position(self->side);
        fit_screen(window);
        gtk_widget_add_css_class(GTK_WIDGET(window), "presenting");
        gtk_window_fullscreen(window);
    } else {
        gtk_paned_set_position(self->side, self->usual_division);
        gtk_widget_remove_css_class(GTK_WIDGET(window), "presenting");
        self->frames_since_end = 0;
        gtk_widget_add_tick_callback(GTK_WIDGET(window), leave_screen, self, NULL);
    }
    g_action_group_activate_action(G_ACTION_GROUP(window), "focus-stage", NULL);
}

static void stop(GtkWindow *window)
{
    g_object_set(presenting_of(window)->session, "presenting", FALSE, NULL);
}

/* The desktop has its own ways out of the whole screen. */
static void on_fullscreened(GtkWindow *window)
{
    if (gtk_window_is_fullscreen(window))
        fit_screen(window);
    else
        stop(window);
}

static void on_realize(GtkWindow *window)
{
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(window)), "enter-monitor",
                            G_CALLBACK(fit_screen), window, G_CONNECT_SWAPPED);
}

static void presenting_free(gpointer data)
{
    Presenting *self = data;
    g_object_unref(self->sizes);
    g_object_unref(self->session);
    g_free(self);
}

void carom_presenting_attach(GtkWindow *window, CaromSession *session, GtkPaned *side)
{
    Presenting *self = g_new(Presenting, 1);
    *self = (Presenting){g_object_ref(session), side, gtk_css_provider_new()};
    g_object_set_data_full(G_OBJECT(window), "presenting", self, presenting_free);
    gtk_style_context_add_provider_for_display(gtk_widget_get_display(GTK_WIDGET(window)),
                                               GTK_STYLE_PROVIDER(self->sizes),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

    g_autoptr(GSimpleAction) action = g_simple_action_new("stop-presenting", NULL);
    g_simple_action_set_enabled(action, FALSE);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(stop), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    g_signal_connect_object(session, "notify::presenting", G_CALLBACK(on_presenting), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect(window, "notify::fullscreened", G_CALLBACK(on_fullscreened), NULL);
    g_signal_connect(window, "realize", G_CALLBACK(on_realize), NULL);
}
