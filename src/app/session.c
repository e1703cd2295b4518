#include "app/session.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

enum { TIMER_INTERVAL = 10 }; /* ms */

/* In microseconds of real time. */
#define LEAST_BUDGET 7000
#define MOST_BUDGET 25000
#define STEP_BUDGET 80000
#define LONGEST_BACKLOG 100000 /* more than this is dropped, and the clock runs slow */
#define PACE_WINDOW 500000

#define NOTICEABLY_SLOW 0.9
#define FRAME_TIME 0.02 /* s: a single step at normal speed */

typedef enum {
    PROP_PLAYING = 1,
    PROP_GRAPH_FLOATS,
    PROP_SHOW_ERROR,
    PROP_FOLLOWING,
    PROP_ON_RAILS,
    PROP_SPEED,
    PROP_FIRST_SWITCH,
    PROPERTIES = PROP_FIRST_SWITCH + CAROM_SWITCHES
} Property;

enum { SIGNAL_MOVED, SIGNAL_CHANGED, SIGNAL_NOTICE, SIGNALS };

static GParamSpec *properties[PROPERTIES];
static guint signals[SIGNALS];

struct _CaromSession {
    GObject parent_instance;
    CaromRun *run;
    gboolean flags[PROP_SPEED];
    double speed;
    guint timer;
    gint64 caught_up_to;
    gint64 last_worked;
    gint64 pace_start;
    double pace_progress; /* simulated seconds since then */
    char *slow_note;
};

G_DEFINE_FINAL_TYPE(CaromSession, carom_session, G_TYPE_OBJECT)

static void restart_pace(CaromSession *self)
{
    self->pace_start = g_get_monotonic_time();
    self->pace_progress = 0;
    g_clear_pointer(&self->slow_note, g_free);
}

static void measure_pace(CaromSession *self, double progress)
{
    self->pace_progress += progress;
    gint64 elapsed = g_get_monotonic_time() - self->pace_start;
    if (elapsed < PACE_WINDOW)
        return;
    double pace = self->pace_progress / ((double)elapsed / G_USEC_PER_SEC);
    gboolean is_behind = g_get_monotonic_time() - self->caught_up_to > LONGEST_BACKLOG / 2;
    restart_pace(self);
    if (is_behind && pace < NOTICEABLY_SLOW * self->speed)
        self->slow_note = g_strdup_printf(_("Slowed to %s×"), carom_number_rounded(pace, 2).text);
}

void carom_session_catch_up(CaromSession *self)
{
    if (!self->flags[PROP_PLAYING])
        return;
    gint64 now = g_get_monotonic_time();
    self->caught_up_to = MAX(self->caught_up_to, now - LONGEST_BACKLOG);
    double start = carom_run_time(self->run);
    double due = self->speed * (double)(now - self->caught_up_to) / G_USEC_PER_SEC;
    /* When a crowd is slow to draw, the physics gets as long as the drawing took. */
    carom_run_advance(self->run, start + due,
                      now + CLAMP(now - self->last_worked, LEAST_BUDGET, MOST_BUDGET));
    self->last_worked = g_get_monotonic_time();

    double progress = carom_run_time(self->run) - start;
    self->caught_up_to += llround(progress / self->speed * G_USEC_PER_SEC);
    measure_pace(self, progress);
    carom_session_moved(self);
}

static gboolean on_timer(gpointer self)
{
    carom_session_catch_up(self);
    return G_SOURCE_CONTINUE;
}

/* At idle priority the timer cannot starve painting; a paused session has no timer at all. */
static void update_timer(CaromSession *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    restart_pace(self);
    self->caught_up_to = g_get_monotonic_time();
    if (self->flags[PROP_PLAYING])
        self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TIMER_INTERVAL, on_timer, self, NULL);
}

static gboolean store_flag(CaromSession *self, Property property, gboolean value)
{
    if (self->flags[property] == value)
        return FALSE;
    self->flags[property] = value;
    if (property == PROP_PLAYING)
        update_timer(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    return TRUE;
}

void carom_session_step(CaromSession *self)
{
    store_flag(self, PROP_PLAYING, FALSE);
    carom_run_advance(self->run, carom_run_time(self->run) + FRAME_TIME * self->speed,
                      g_get_monotonic_time() + STEP_BUDGET);
    carom_session_moved(self);
}

void carom_session_open(CaromSession *self, CaromScene *scene)
{
    g_clear_pointer(&self->run, carom_run_free);
    self->run = carom_run_new(scene);
    for (int property = PROP_FIRST_SWITCH; property < PROPERTIES; property++)
        g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    store_flag(self, PROP_PLAYING, TRUE);
    update_timer(self);
    carom_session_changed(self);
}

CaromSession *carom_session_new(CaromScene *scene)
{
    CaromSession *self = g_object_new(CAROM_TYPE_SESSION, NULL);
    carom_session_open(self, scene);
    return self;
}

CaromRun *carom_session_run(CaromSession *self)
{
    return self->run;
}

void carom_session_moved(CaromSession *self)
{
    g_signal_emit(self, signals[SIGNAL_MOVED], 0);
}

void carom_session_changed(CaromSession *self)
{
    store_flag(self, PROP_FOLLOWING, carom_run_is_following(self->run));
    store_flag(self, PROP_ON_RAILS, carom_run_is_on_rails(self->run));
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
    carom_session_moved(self);
}

void carom_session_tell(CaromSession *self, const char *sentence)
{
    g_signal_emit(self, signals[SIGNAL_NOTICE], 0, sentence);
}

CaromLook carom_session_look(CaromSession *self)
{
    return (CaromLook){
        .graphs.floats = self->flags[PROP_GRAPH_FLOATS],
        .graphs.show_error = self->flags[PROP_SHOW_ERROR],
        .clock_note = self->slow_note,
    };
}

gboolean carom_session_is_playing(CaromSession *self)
{
    return self->flags[PROP_PLAYING];
}

static void carom_session_get_property(GObject *object, guint property, GValue *value, GParamSpec *spec)
{
    const CaromSession *self = CAROM_SESSION(object);
    if (property == PROP_SPEED)
        g_value_set_double(value, self->speed);
    else if (property >= PROP_FIRST_SWITCH)
        g_value_set_boolean(value, carom_run_display(self->run)->shows[property - PROP_FIRST_SWITCH]);
    else
        g_value_set_boolean(value, self->flags[property]);
}

static void carom_session_set_property(GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
    CaromSession *self = CAROM_SESSION(object);
    if (property == PROP_SPEED) {
        self->speed = g_value_get_double(value);
        update_timer(self);
        g_object_notify_by_pspec(object, spec);
    } else if (property >= PROP_FIRST_SWITCH) {
        CaromDisplay display = *carom_run_display(self->run);
        display.shows[property - PROP_FIRST_SWITCH] = g_value_get_boolean(value);
        carom_run_set_display(self->run, &display);
        g_object_notify_by_pspec(object, spec);
    } else if (!store_flag(self, (Property)property, g_value_get_boolean(value))) {
        return;
    } else if (property == PROP_FOLLOWING) {
        carom_run_set_following(self->run, self->flags[property]);
    } else if (property == PROP_ON_RAILS) {
        carom_run_set_on_rails(self->run, self->flags[property]);
    }
    carom_session_changed(self);
}

static void carom_session_dispose(GObject *object)
{
    CaromSession *self = CAROM_SESSION(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->run, carom_run_free);
    g_clear_pointer(&self->slow_note, g_free);
    G_OBJECT_CLASS(carom_session_parent_class)->dispose(object);
}

static void carom_session_class_init(CaromSessionClass *class)
{
    static const char *const flag_names[PROP_SPEED] = {
        NULL, "playing", "graph-floats", "show-error", "following", "on-rails",
    };
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = carom_session_get_property;
    object_class->set_property = carom_session_set_property;
    object_class->dispose = carom_session_dispose;

    GParamFlags access = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;
    for (int property = PROP_PLAYING; property < PROP_SPEED; property++)
        properties[property] = g_param_spec_boolean(flag_names[property], NULL, NULL, FALSE, access);
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++) {
        g_autofree char *name = g_strdelimit(g_strdup(carom_switch(id)->key), "_", '-');
        properties[PROP_FIRST_SWITCH + id] =
            g_param_spec_boolean(g_intern_string(name), NULL, NULL, FALSE, access);
    }
    properties[PROP_SPEED] = g_param_spec_double("speed", NULL, NULL, 0.01, 10, 1, access);
    g_object_class_install_properties(object_class, PROPERTIES, properties);

    GType type = CAROM_TYPE_SESSION;
    signals[SIGNAL_MOVED] =
        g_signal_new("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_CHANGED] =
        g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_NOTICE] =
        g_signal_new("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void carom_session_init(CaromSession *self)
{
    self->speed = 1;
}
