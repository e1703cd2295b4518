#include "scene/saving/display-draft.h"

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
    guint count = probe.subject == CAROM_OF_BALL ? scene->ball_ids->len : scene->model->springs->len;
    return probe.subject == CAROM_OF_WHOLE || probe.which < count;
}

static void set_ball(gboolean reason, json_t *object, const char *key, guint serial, const CaromScene *scene)
{
    set_if(reason, object, key, reason ? json_string(g_ptr_array_index(scene->ball_ids, serial)) : NULL);
}

static json_t *write_probe(json_t *old, CaromProbe probe, const CaromScene *scene)
{
    json_t *object = reuse(old);
    json_object_set_new(object, "quantity", json_string(carom_quantity(probe.quantity)->key));
    set_ball(probe.subject == CAROM_OF_BALL, object, "ball", probe.which, scene);
    set_if(probe.subject == CAROM_OF_SPRING, object, "spring", json_real(probe.which));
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

void carom_draft_set_display(json_t *draft, const CaromDisplay *display, const CaromScene *scene)
{
    CaromDisplay usual = carom_display_default(scene->model->settings.size);
    json_t *show = reuse(json_object_get(draft, "show"));
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        set_if(!display->shows[id] != !usual.shows[id], show, carom_switch(id)->key,
               json_boolean(display->shows[id]));
    set_unless_empty(draft, "show", show);

    json_t *object = reuse(json_object_get(draft, "display"));
    write_plots(object, display, scene);
    set_if(display->span != usual.span, object, "span",
           isinf(display->span) ? json_string("all") : json_real(display->span));
    set_if(display->strobe_interval != usual.strobe_interval, object, "strobe_interval",
           json_real(display->strobe_interval));
    set_ball(display->has_chosen && display->chosen < scene->ball_ids->len, object, "chosen", display->chosen,
             scene);
    write_points(object, "ruler", (const char *const[]){"from", "to", NULL}, display->ruler, usual.ruler);
    write_points(object, "protractor", (const char *const[]){"corner", "from", "to", NULL},
                 display->protractor, usual.protractor);
    set_unless_empty(draft, "display", object);
}
