#include "app/session-private.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

enum { SIGNAL_MOVED, SIGNAL_CHANGED, SIGNAL_OPENED, SIGNAL_NOTICE, SIGNAL_CHOOSE_PAUSE, SIGNALS };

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
    if (property == PROP_PAUSE_AT_IMPACTS && value)
        self->until.kind = CAROM_UNTIL_NOTHING;
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    return TRUE;
}

/* Undoing and a lesson's steps change the display as well as the controls do. */
static void follow_display(CaromSession *self)
{
    CaromDisplay was = self->shown;
    self->shown = *carom_run_display(self->run);
    carom_document_note_display(self->document);
    if (self->shown.span != was.span)
        self->graphs.held_times = (CaromRange){0, 0};
    self->selection_is_stale |= !carom_display_same_plots(&self->shown, &was);
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        if (self->shown.shows[id] != was.shows[id])
            g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FIRST_SWITCH + id]);
    if (self->shown.shows[CAROM_SHOW_GRAPH] != was.shows[CAROM_SHOW_GRAPH])
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RESULTS]);
}

void carom_session_open(CaromSession *self, CaromDocument *document)
{
    g_clear_pointer(&self->document, carom_document_free);
    self->document = document;
    self->run = carom_document_run(self->document);
    self->graphs = (CaromGraphLook){0};
    self->stopwatch = (CaromStopwatch){0};
    self->page = CAROM_PAGE_GRAPHS;
    self->hold = NULL;
    self->until.kind = CAROM_UNTIL_NOTHING;
    self->flags[PROP_PLAYING] = !carom_document_scene(document)->controls.opens_paused;
    store_flag(self, PROP_PEN, FALSE);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RESULTS]);
    clock_restart(self);
    carom_session_changed(self);
    g_signal_emit(self, signals[SIGNAL_OPENED], 0);
    /* Only now, since a lesson that has just opened stops the clock, and the last one must not. */
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYING]);
}

CaromSession *carom_session_new(CaromScene *scene)
{
    CaromSession *self = g_object_new(CAROM_TYPE_SESSION, NULL);
    carom_session_open(self, carom_document_new(scene));
    return self;
}

CaromDocument *carom_session_document(CaromSession *self)
{
    return self->document;
}

CaromRun *carom_session_run(CaromSession *self)
{
    return self->run;
}

const CaromScene *carom_session_scene(const CaromSession *self)
{
    return carom_run_scene(self->run);
}

typedef struct {
    GtkWidget *widget;
    void (*refresh)(gpointer data);
    gpointer data;
} Follower;

static void refresh_if_in_view(const Follower *follower)
{
    if (gtk_widget_get_mapped(follower->widget))
        follower->refresh(follower->data);
}

static void free_follower(gpointer follower, GClosure *closure)
{
    g_free(follower);
}

void carom_session_follow(CaromSession *self, GtkWidget *widget, GCallback refresh, gpointer data)
{
    Follower *follower = g_new(Follower, 1);
    *follower = (Follower){widget, (void (*)(gpointer))refresh, data};
    carom_connect_while(widget, self, "changed", G_CALLBACK(refresh_if_in_view), follower);
    g_signal_connect_data(widget, "map", G_CALLBACK(refresh_if_in_view), follower, free_follower,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

CaromToolPage carom_session_results(const CaromSession *self)
{
    gboolean is_folded =
        self->page == CAROM_PAGE_GRAPHS && !carom_run_display(self->run)->shows[CAROM_SHOW_GRAPH];
    return is_folded ? CAROM_PAGE_NONE : self->page;
}

static gboolean has_gates(const CaromSession *self)
{
    return carom_session_scene(self)->model->gates->len > 0;
}

static void show_results(CaromSession *self, const char *word)
{
    CaromToolPage page = CAROM_PAGE_NONE;
    for (CaromToolPage each = 0; word && carom_page_words[each]; each++)
        page = g_str_equal(carom_page_words[each], word) ? each : page;
    if (page == CAROM_PAGE_GATES && !has_gates(self)) {
        carom_session_tell(self, _("This scene has no light gate"));
        return;
    }
    self->page = page == CAROM_PAGE_NONE ? CAROM_PAGE_GRAPHS : page;
    if (self->page == CAROM_PAGE_GRAPHS) {
        CaromDisplay display = *carom_run_display(self->run);
        display.shows[CAROM_SHOW_GRAPH] = page == CAROM_PAGE_GRAPHS;
        carom_run_set_display(self->run, &display);
    }
    if (carom_session_results(self) != page)
        carom_session_tell(self, _("This would give away what the lesson hides"));
}

CaromStopwatch *carom_session_stopwatch(CaromSession *self)
{
    return &self->stopwatch;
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
    carom_stopwatch_forget_after(&self->stopwatch,
                                 greater(carom_run_recorded(self->run).most, carom_run_time(self->run)));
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
    *selection = carom_span_measure(self->run, curve, carom_span_snap(self->run, curve, selection->span));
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
    carom_run_set_display(self->run, display);
    carom_session_changed(self);
}

CaromGraphLook *carom_session_graphs(CaromSession *self)
{
    self->graphs.live = TRUE;
    self->graphs.show_error =
        self->flags[PROP_SHOW_ERROR] && !carom_secrets_exist(&carom_run_scene(self->run)->secrets);
    return &self->graphs;
}

static void count_scene(CaromSession *self)
{
    const CaromScene *scene = carom_session_scene(self);
    if (scene->source == self->source && scene->step == self->step)
        return;
    carom_scene_source_unref(self->source);
    self->source = carom_scene_source_ref(scene->source);
    self->step = scene->step;
    self->scene_count++;
}

gboolean carom_session_scene_is_new(const CaromSession *self, guint *seen)
{
    gboolean is_new = *seen != self->scene_count;
    *seen = self->scene_count;
    return is_new;
}

CaromUntil carom_session_until(const CaromSession *self)
{
    CaromUntil until = self->until;
    if (self->flags[PROP_PAUSE_AT_IMPACTS])
        until.kind = CAROM_UNTIL_IMPACT;
    return until;
}

void carom_session_set_until(CaromSession *self, CaromUntil until)
{
    self->until = until;
    if (until.kind == CAROM_UNTIL_IMPACT)
        self->until.kind = CAROM_UNTIL_NOTHING;
    store_flag(self, PROP_PAUSE_AT_IMPACTS, until.kind == CAROM_UNTIL_IMPACT);
    carom_session_changed(self);
}

/* An edit, Ball count or a lesson's step can take away what was being watched. */
static void drop_what_is_gone(CaromSession *self)
{
    CaromProbe probe = self->until.probe;
    guint index = 0;
    if (self->until.kind == CAROM_UNTIL_VALUE &&
        (carom_secrets_hide(&carom_session_scene(self)->secrets, probe) ||
         (probe.subject != CAROM_KIND_SCENE &&
          !carom_model_find(carom_run_state(self->run), probe.subject, probe.which, &index))))
        self->until.kind = CAROM_UNTIL_NOTHING;
    if (self->page == CAROM_PAGE_GATES && !has_gates(self)) {
        self->page = CAROM_PAGE_GRAPHS;
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RESULTS]);
    }
}

void carom_session_changed(CaromSession *self)
{
    count_scene(self);
    drop_what_is_gone(self);
    follow_display(self);
    if (self->selection_is_stale && !carom_run_is_busy(self->run)) {
        self->selection_is_stale = FALSE;
        measure_selection(self);
    }
    CaromSliders sliders = carom_run_sliders(self->run);
    store_flag(self, PROP_FOLLOWING, sliders.following);
    store_flag(self, PROP_ON_RAILS, sliders.on_rails);
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
    carom_session_moved(self);
}

gboolean carom_session_report(CaromSession *self, gboolean done, GError **error)
{
    carom_session_changed(self);
    if (*error)
        carom_session_tell(self, (*error)->message);
    g_clear_error(error);
    return done;
}

void carom_session_tell(CaromSession *self, const char *sentence)
{
    g_signal_emit(self, signals[SIGNAL_NOTICE], 0, sentence);
}

CaromLook carom_session_look(CaromSession *self)
{
    return (CaromLook){
        .graphs = *carom_session_graphs(self),
        .stopwatch = self->stopwatch,
        .paused = !self->flags[PROP_PLAYING],
    };
}

gboolean carom_session_may_run(const CaromSession *self)
{
    return !self->hold;
}

void carom_session_hold(CaromSession *self, const char *reason)
{
    self->hold = reason;
}

gboolean carom_session_ask_to_run(CaromSession *self)
{
    if (self->hold)
        carom_session_tell(self, self->hold);
    return !self->hold;
}

gboolean carom_session_is_playing(CaromSession *self)
{
    return self->flags[PROP_PLAYING];
}

gboolean carom_session_is_presenting(const CaromSession *self)
{
    return self->flags[PROP_PRESENTING];
}

gboolean carom_session_has_pen(const CaromSession *self)
{
    return self->flags[PROP_PEN];
}

static void carom_session_get_property(GObject *object, guint property, GValue *value, GParamSpec *spec)
{
    const CaromSession *self = CAROM_SESSION(object);
    if (property == PROP_SPEED)
        g_value_set_double(value, self->speed);
    else if (property == PROP_RESULTS)
        g_value_set_string(value, carom_page_words[carom_session_results(self)]);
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
    } else if (property == PROP_RESULTS) {
        show_results(self, g_value_get_string(value));
        g_object_notify_by_pspec(object, spec);
    } else if (property >= PROP_FIRST_SWITCH) {
        CaromDisplay display = *carom_run_display(self->run);
        carom_display_switch(&display, property - PROP_FIRST_SWITCH, g_value_get_boolean(value),
                             carom_run_state(self->run)->settings.size);
        carom_run_set_display(self->run, &display);
        g_object_notify_by_pspec(object, spec);
    } else if ((property == PROP_PLAYING && g_value_get_boolean(value) && !carom_session_ask_to_run(self)) ||
               !store_flag(self, (Property)property, g_value_get_boolean(value))) {
        return;
    } else if (property == PROP_FOLLOWING || property == PROP_ON_RAILS) {
        CaromSliders sliders = carom_run_sliders(self->run);
        *(property == PROP_FOLLOWING ? &sliders.following : &sliders.on_rails) = g_value_get_boolean(value);
        carom_document_set_sliders(self->document, &sliders, NULL);
    }
    carom_session_changed(self);
}

static void carom_session_dispose(GObject *object)
{
    CaromSession *self = CAROM_SESSION(object);
    clock_clear(&self->clock);
    g_clear_pointer(&self->source, carom_scene_source_unref);
    g_clear_pointer(&self->document, carom_document_free);
    G_OBJECT_CLASS(carom_session_parent_class)->dispose(object);
}

static void carom_session_class_init(CaromSessionClass *class)
{
    static const char *const flag_names[PROP_SPEED] = {
        NULL, "playing", "pause-at-impacts", "show-error", "following", "on-rails", "presenting", "pen",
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
    properties[PROP_RESULTS] = g_param_spec_string("results", NULL, NULL, "graphs", access);
    g_object_class_install_properties(object_class, PROPERTIES, properties);

    GType type = CAROM_TYPE_SESSION;
    signals[SIGNAL_MOVED] =
        g_signal_new("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_CHANGED] =
        g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_OPENED] =
        g_signal_new("opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_NOTICE] =
        g_signal_new("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[SIGNAL_CHOOSE_PAUSE] =
        g_signal_new("choose-pause", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void carom_session_init(CaromSession *self)
{
    self->speed = 1;
}
