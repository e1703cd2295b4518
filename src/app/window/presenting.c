/*
 * Everything grows with the type: style.css gives the controls their sizes in ems, and the stage takes its
 * magnification from its font.
 */
#include "app/window/presenting.h"

#include "app/widgets.h"

/* The smallest screen, in pixels. A larger one gets the same in proportion. */
#define SCREEN_WIDTH 1024.0
#define SCREEN_HEIGHT 768.0
#define SIDE_SHARE 0.285 /* of the width */

#define ENLARGEMENT 1.45 /* of the type, on that screen */

struct CaromPresenter {
    GtkWindow *window;
    CaromSession *session;
    GtkCssProvider *sizes;
    gboolean is_stale; /* the styles */
};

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

/* Forms and rows of buttons cannot wrap, so they grow only as far as the screen's width allows. */
static void fit_screen(const CaromPresenter *self)
{
    CaromVec screen = screen_size(self->window);
    double growth = lesser(screen.x / SCREEN_WIDTH, screen.y / SCREEN_HEIGHT);
    double row_growth = lesser(growth * ENLARGEMENT, 1.1 * screen.x / SCREEN_WIDTH);
    g_autofree char *css =
        g_strdup_printf(".presenting { font-size: %ldpx; }"
                        ".presenting .head, .presenting .notebook, .presenting .gallery, .presenting .form { "
                        "font-size: %ldpx; }"
                        ".presenting .side { min-width: %ldpx; }",
                        lround(CAROM_USUAL_TYPE_SIZE * ENLARGEMENT * growth),
                        lround(CAROM_USUAL_TYPE_SIZE * row_growth), lround(SIDE_SHARE * screen.x));
    gtk_css_provider_load_from_data(self->sizes, css, -1);
}

static gboolean leave_screen(GtkWidget *window, GdkFrameClock *clock, gpointer session)
{
    if (!carom_session_is_presenting(session))
        gtk_window_unfullscreen(GTK_WINDOW(window));
    return G_SOURCE_REMOVE;
}

/*
 * Styles change only here, after the window has been measured and just before GTK applies them. At any other
 * time it would mix the new styles with sizes that it remembers from the old.
 */
static void on_layout(CaromPresenter *self)
{
    GtkWidget *window = GTK_WIDGET(self->window);
    if (!self->is_stale)
        return;
    self->is_stale = FALSE;
    if (carom_session_is_presenting(self->session)) {
        fit_screen(self);
        gtk_widget_add_css_class(window, "presenting");
    } else {
        /* The type gets a frame to shrink, or the window would come back wide enough for the large type. */
        gtk_widget_remove_css_class(window, "presenting");
        gtk_widget_add_tick_callback(window, leave_screen, self->session, NULL);
    }
}

static void restyle(CaromPresenter *self)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self->window));
    self->is_stale = TRUE;
    if (clock)
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void refit(CaromPresenter *self)
{
    if (carom_session_is_presenting(self->session))
        restyle(self);
}

static void on_presenting(CaromPresenter *self)
{
    gboolean is_on = carom_session_is_presenting(self->session);
    carom_enable_command(self->window, "stop-presenting", is_on);
    if (is_on) {
        g_action_group_change_action_state(G_ACTION_GROUP(self->window), "edit",
                                           g_variant_new_boolean(FALSE));
        gtk_window_fullscreen(self->window);
    }
    restyle(self);
    g_action_group_activate_action(G_ACTION_GROUP(self->window), "focus-stage", NULL);
}

static void stop(const CaromPresenter *self)
{
    g_object_set(self->session, "presenting", FALSE, NULL);
}

/* The desktop has its own ways out of the whole screen. */
static void on_fullscreened(CaromPresenter *self)
{
    if (gtk_window_is_fullscreen(self->window))
        refit(self);
    else
        stop(self);
}

static void on_realize(CaromPresenter *self)
{
    carom_connect_while(self->window, gtk_widget_get_frame_clock(GTK_WIDGET(self->window)), "layout",
                        G_CALLBACK(on_layout), self);
    carom_connect_while(self->window, gtk_native_get_surface(GTK_NATIVE(self->window)), "enter-monitor",
                        G_CALLBACK(refit), self);
}

void carom_presenter_free(CaromPresenter *self)
{
    g_object_unref(self->sizes);
    g_free(self);
}

CaromPresenter *carom_presenter_new(GtkWindow *window, CaromSession *session)
{
    static const CaromCommand commands[] = {{"stop-presenting", G_CALLBACK(stop)}, {NULL}};
    CaromPresenter *self = g_new(CaromPresenter, 1);
    *self = (CaromPresenter){window, session, gtk_css_provider_new()};
    gtk_style_context_add_provider_for_display(gtk_widget_get_display(GTK_WIDGET(window)),
                                               GTK_STYLE_PROVIDER(self->sizes),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    carom_add_commands(window, commands, self);
    carom_enable_command(window, "stop-presenting", FALSE);
    carom_connect_while(window, session, "notify::presenting", G_CALLBACK(on_presenting), self);
    g_signal_connect_swapped(window, "notify::fullscreened", G_CALLBACK(on_fullscreened), self);
    g_signal_connect_swapped(window, "realize", G_CALLBACK(on_realize), self);
    return self;
}
