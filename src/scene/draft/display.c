#include "scene/draft/display.h"

#include "scene/draft/versions.h"

/* A key whose value has no `reason` to be written is removed. Takes the value. */
static void set_if(gboolean reason, json_t *object, const char *key, json_t *value)
{
    if (reason)
        json_object_set(object, key, value);
    else
        json_object_del(object, key);
    json_decref(value);
}

/* A new reference to `old`, so that its unknown keys stay, or else a new object. */
static json_t *reuse(json_t *old)
{
    return json_is_object(old) ? json_incref(old) : json_object();
}

static void set_unless_empty(json_t *parent, const char *key, json_t *object)
{
    set_if(json_object_size(object) > 0, parent, key, object);
}

static gboolean exists(CaromProbe probe, const CaromScene *scene)
{
    return probe.which < carom_model_count(scene->model, probe.subject);
}

void carom_json_name_thing(json_t *object, const CaromScene *scene, CaromThing thing)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (kind != thing.kind && carom_kind_next_measure(kind, NULL))
            json_object_del(object, carom_kind(kind)->key);
    const CaromKind *kind = carom_kind(thing.kind);
    if (thing.kind != CAROM_KIND_SCENE)
        json_object_set_new(object, kind->key,
                            kind->goes_by_id ? json_string(scene->ids[thing.kind]->pdata[thing.index])
                                             : json_real(thing.index));
}

static json_t *write_probe(json_t *old, CaromProbe probe, const CaromScene *scene)
{
    json_t *object = reuse(old);
    json_object_set_new(object, "quantity", json_string(carom_quantity(probe.quantity)->key));
    carom_json_name_thing(object, scene, (CaromThing){probe.subject, probe.which});
    return object;
}

/* NULL if none of its curves is left. */
static json_t *write_plot(json_t *old, const CaromPlot *plot, const CaromScene *scene)
{
    gboolean has_curves = plot->kind == CAROM_PLOT_CURVES;
    g_autoptr(json_t) curves = json_array();
    for (guint i = 0; has_curves && i < plot->curve_count; i++) {
        json_t *old_curve = json_array_get(json_object_get(old, "curves"), i);
        if (exists(plot->curves[i], scene))
            json_array_append_new(curves, write_probe(old_curve, plot->curves[i], scene));
    }
    if (has_curves && (json_array_size(curves) == 0 || !exists(plot->across, scene)))
        return NULL;

    json_t *object = reuse(old);
    gboolean is_energy = plot->kind == CAROM_PLOT_ENERGY;
    set_if(!has_curves, object, "kind", json_string(is_energy ? "energy" : "speeds"));
    set_if(is_energy && plot->stacked, object, "stacked", json_true());
    gboolean is_read = has_curves || is_energy;
    set_if(is_read && plot->ask != CAROM_ASK_ANY, object, "reading", json_string(carom_ask_words[plot->ask]));
    set_if(is_read && carom_plot_has_range(plot), object, "range",
           json_pack("[ff]", plot->range.least, plot->range.most));
    set_if(has_curves, object, "curves", json_incref(curves));
    json_t *against =
        has_curves ? write_probe(json_object_get(object, "against"), plot->across, scene) : NULL;
    set_if(against && (plot->across.quantity != CAROM_TIME || json_object_size(against) > 1), object,
           "against", against);
    return object;
}

static void write_plots(json_t *parent, const CaromDisplay *display, const CaromScene *scene)
{
    json_t *plots = json_array();
    for (guint i = 0; i < display->plot_count; i++) {
        json_t *plot =
            write_plot(json_array_get(json_object_get(parent, "graphs"), i), &display->plots[i], scene);
        if (plot)
            json_array_append_new(plots, plot);
    }
    g_autoptr(json_t) usual = json_pack("[{ss}]", "kind", "energy");
    set_if(json_array_size(plots) > 0 && !json_equal(plots, usual), parent, "graphs", plots);
}

static void write_points(json_t *parent, const char *key, const char *const *names, const CaromVec *points,
                         const CaromVec *usual)
{
    json_t *object = reuse(json_object_get(parent, key));
    for (int i = 0; names[i]; i++)
        set_if(points[i].x != usual[i].x || points[i].y != usual[i].y, object, names[i],
               json_pack("[ff]", points[i].x, points[i].y));
    set_unless_empty(parent, key, object);
}

static void write_view(json_t *parent, CaromZoom view)
{
    json_t *object = reuse(json_object_get(parent, "view"));
    set_if(view.power != 0, object, "zoom", json_real(view.power));
    set_if(vec_bound(view.pan) > 0, object, "pan", json_pack("[ff]", view.pan.x, view.pan.y));
    set_unless_empty(parent, "view", object);
}

void carom_draft_set_display(json_t *draft, const CaromDisplay *display, const CaromScene *scene)
{
    CaromDisplay usual = carom_display_default(scene->model->settings.size);
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        if (display->shows[id])
            carom_draft_raise_version(draft, carom_switch(id)->version);
    json_t *show = reuse(json_object_get(draft, "show"));
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        if (carom_switch(id)->version <= carom_draft_version(draft))
            set_if(!display->shows[id] != !usual.shows[id], show, carom_switch(id)->key,
                   json_boolean(display->shows[id]));
    set_unless_empty(draft, "show", show);

    json_t *object = reuse(json_object_get(draft, "display"));
    write_plots(object, display, scene);
    set_if(display->span != usual.span, object, "span",
           isinf(display->span) ? json_string("all") : json_real(display->span));
    set_if(display->strobe_interval != usual.strobe_interval, object, "strobe_interval",
           json_real(display->strobe_interval));
    CaromThing chosen = carom_thing_of_body(display->chosen);
    const GPtrArray *ids = scene->ids[chosen.kind];
    gboolean has_chosen = display->has_chosen && chosen.index < ids->len && ids->pdata[chosen.index];
    set_if(has_chosen, object, "chosen", has_chosen ? json_string(ids->pdata[chosen.index]) : NULL);
    write_view(object, display->view);
    write_points(object, "ruler", (const char *const[]){"from", "to", NULL}, display->ruler, usual.ruler);
    write_points(object, "protractor", (const char *const[]){"corner", "from", "to", NULL},
                 display->protractor, usual.protractor);
    set_unless_empty(draft, "display", object);
}
