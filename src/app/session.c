#include "app/tools/session-private.h"

enum { SIGNAL_MOVED, SIGNAL_CHANGED, SIGNAL_NOTICE, SIGNALS };

static GParamSpec *properties[PROPERTIES];
static guint signals[SIGNALS];

G_DEFINE_FINAL_TYPE(CaromSession, carom_session, G_TYPE_OBJECT)

static gboolean store_flag(CaromSession *self, Property property, gboolean value)
{
    if (self->flags[property] == value)
        return FALSE;
    self->flags[property] = value;
    if (property == PROP_PLAYING)
        clock_restart(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    return TRUE;
}

static void notify_switches(CaromSession *self)
{
    for (int property = PROP_FIRST_SWITCH; property < PROPERTIES; property++)
        g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

void carom_session_open(CaromSession *self, CaromScene *scene)
{
    g_clear_pointer(&self->run, carom_run_free);
    self->run = carom_run_new(scene);
    self->graphs = (CaromGraphLook){0};
    notify_switches(self);
    store_flag(self, PROP_PLAYING, TRUE);
    clock_restart(self);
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

/* A span goes when its part of the history does. Returns whether it went. */
static gboolean drop_lost_selection(CaromSession *self)
{
    CaromRange recorded = carom_run_recorded(self->run);
    CaromRange span = self->graphs.selection.span;
    if (!self->graphs.has_selection || (span.least >= recorded.least && span.most <= recorded.most))
        return FALSE;
    self->graphs.has_selection = FALSE;
    return TRUE;
}

void carom_session_moved(CaromSession *self)
{
    clock_attend(self);
    CaromRange *held = &self->graphs.held_times;
    if (!carom_run_is_busy(self->run) && !carom_range_holds(*held, carom_run_time(self->run)))
        *held = (CaromRange){0, 0};
    if (drop_lost_selection(self))
        g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
    g_signal_emit(self, signals[SIGNAL_MOVED], 0);
}

/* If its curve is no longer drawn, the span passes to the first that is. */
static void measure_selection(CaromSession *self)
{
    CaromSpanFacts *selection = &self->graphs.selection;
    CaromProbe curves[CAROM_MOST_TIMED_CURVES];
    guint count = carom_display_timed_curves(carom_run_display(self->run), curves);
    self->graphs.has_selection &= count > 0;
    if (!self->graphs.has_selection)
        return;
    CaromProbe curve = curves[0];
    for (guint i = 0; i < count; i++)
        curve = carom_probe_equal(curves[i], selection->curve) ? curves[i] : curve;
    *selection = carom_span_measure(self->run, curve, selection->span);
}

void carom_session_select(CaromSession *self, CaromProbe curve, CaromRange span)
{
    CaromRange recorded = carom_run_recorded(self->run);
    self->graphs.has_selection = TRUE;
    self->graphs.selection.curve = curve;
    self->graphs.selection.span =
        (CaromRange){clamped(lesser(span.least, span.most), recorded.least, recorded.most),
                     clamped(greater(span.least, span.most), recorded.least, recorded.most)};
    measure_selection(self);
    carom_session_changed(self);
}

void carom_session_unselect(CaromSession *self)
{
    self->graphs.has_selection = FALSE;
    carom_session_changed(self);
}

void carom_session_set_display(CaromSession *self, const CaromDisplay *display)
{
    if (display->span != carom_run_display(self->run)->span)
        self->graphs.held_times = (CaromRange){0, 0};
    carom_run_set_display(self->run, display);
    self->selection_is_stale = TRUE;
    notify_switches(self);
    carom_session_changed(self);
}

CaromGraphLook *carom_session_graphs(CaromSession *self)
{
    self->graphs.live = TRUE;
    self->graphs.floats = self->flags[PROP_GRAPH_FLOATS];
    self->graphs.show_error =
        self->flags[PROP_SHOW_ERROR] && !carom_secrets_exist(&carom_run_scene(self->run)->secrets);
    return &self->graphs;
}

void carom_session_changed(CaromSession *self)
{
    if (self->selection_is_stale && !carom_run_is_busy(self->run)) {
        self->selection_is_stale = FALSE;
        measure_selection(self);
    }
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
        .graphs = *carom_session_graphs(self),
        .clock_note = clock_note(&self->clock),
    };
}

gboolean carom_session_is_playing(CaromSession *self)
{
    return self->flags[PROP_PLAYING];
}

gboolean carom_session_is_presenting(const CaromSession *self)
{
    return self->flags[PROP_PRESENTING];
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
        clock_restart(self);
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
    clock_clear(&self->clock);
    g_clear_pointer(&self->run, carom_run_free);
    G_OBJECT_CLASS(carom_session_parent_class)->dispose(object);
}

static void carom_session_class_init(CaromSessionClass *class)
{
    static const char *const flag_names[PROP_SPEED] = {
        NULL,         "playing",   "pause-at-impacts", "graph-floats",
        "show-error", "following", "on-rails",         "presenting",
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
