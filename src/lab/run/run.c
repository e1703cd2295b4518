/* A run's readings and settings. What the pointer does is in hand.c. */
#include "lab/run/run-private.h"

#include "physics/placing/space.h"
#include "scene/edit/sliders.h"
#include "scene/measure.h"
#include "scene/population.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

static void free_trace(gpointer trace)
{
    carom_trace_free(trace);
}

CaromRun *carom_run_new(CaromScene *scene)
{
    CaromRun *run = g_new0(CaromRun, 1);
    run->history_cap = CAROM_HISTORY_CAP;
    run->kept = g_ptr_array_new_with_free_func(free_trace);
    for (CaromInstrumentId id = 0; id < CAROM_INSTRUMENTS; id++)
        run->occasions[id] = carom_first_occasion(scene);
    carom_run_start(run, scene, &scene->sliders, &scene->display);
    return run;
}

CaromScales carom_run_scales(const CaromRun *run)
{
    return run->scales;
}

void carom_run_free(CaromRun *run)
{
    player_clear(&run->player);
    player_clear(&run->scribe);
    history_clear(&run->history);
    recorder_clear(&run->recorder);
    g_ptr_array_unref(run->kept);
    carom_scene_free(run->scene);
    g_free(run);
}

const CaromScene *carom_run_scene(const CaromRun *run)
{
    return run->scene;
}

/* The scene's own sliders stand in for any that its balls do not fit. */
static void restart_with(CaromRun *run, CaromSliders sliders)
{
    g_autoptr(CaromModel) model = carom_scene_first_state(run->scene, &sliders);
    if (!model) {
        sliders = run->scene->sliders;
        model = carom_scene_first_state(run->scene, &sliders);
    }
    run->player.extras = (Extras){.on_rails = sliders.on_rails};
    run->following = sliders.following;
    run->occasions[CAROM_INSTRUMENT_STOPWATCH]++;
    run->occasions[CAROM_INSTRUMENT_GATE]++;
    run_start(run, carom_world_new(model));
}

void carom_run_start(CaromRun *run, CaromScene *scene, const CaromSliders *sliders,
                     const CaromDisplay *arrangement)
{
    CaromScene *old = run->scene;
    run->scene = scene;
    run_show(run, arrangement);
    restart_with(run, *sliders);
    g_clear_pointer(&old, carom_scene_free);
}

void carom_run_set_scene(CaromRun *run, CaromScene *scene, gboolean restarts)
{
    if (restarts) {
        carom_run_start(run, scene, &scene->sliders, &run->arrangement);
        return;
    }
    carom_scene_free(run->scene);
    run->scene = scene;
    carom_run_arrange(run, &run->arrangement);
}

const CaromModel *carom_run_state(const CaromRun *run)
{
    return carom_world_state(run->player.world);
}

double carom_run_time(const CaromRun *run)
{
    return carom_world_time(run->player.world);
}

CaromTotals carom_run_totals(const CaromRun *run)
{
    return carom_world_totals(run->player.world);
}

CaromForces carom_run_forces(const CaromRun *run, guint ball)
{
    return carom_world_forces(run->player.world, ball);
}

guint64 carom_run_occasion(const CaromRun *run, CaromInstrumentId id)
{
    return run->occasions[id];
}

void carom_run_pass_occasions(CaromRun *run, CaromInstrumentId id, guint64 count)
{
    run->occasions[id] += count;
}

CaromGateReading carom_run_read_gate(const CaromRun *run, const CaromCrossing *crossing)
{
    return carom_gate_read(run->scene, run->occasions[CAROM_INSTRUMENT_GATE], crossing);
}

CaromMeasurement carom_run_read(const CaromRun *run, CaromProbe probe)
{
    CaromMeasurement reading = {NAN, NAN};
    if (carom_secrets_hide(&run->scene->secrets, probe))
        return reading;
    if (probe.subject != CAROM_KIND_GATE) {
        carom_measure(run->player.world, &probe, 1, &reading.value);
        return reading;
    }
    const CaromCrossing *crossing =
        carom_crossings_last(run->recorder.crossings, probe.which, carom_run_time(run));
    if (!crossing)
        return reading;
    CaromGateReading gate = carom_run_read_gate(run, crossing);
    return probe.quantity == CAROM_SPEED           ? gate.speed
           : probe.quantity == CAROM_CROSSING_TIME ? gate.time
                                                   : reading;
}

double carom_run_measure(const CaromRun *run, CaromProbe probe)
{
    return carom_run_read(run, probe).value;
}

gboolean carom_run_hides(const CaromRun *run, CaromParameterId id)
{
    /* All the scene's springs count, even those that Ball count has put away. */
    CaromModel model = *run->scene->model;
    model.settings = carom_run_sliders(run).settings;
    return carom_setting_access((CaromSetting){carom_parameter(id)}, &model, &run->scene->secrets) ==
           CAROM_HIDDEN;
}

const CaromDisplay *carom_run_display(const CaromRun *run)
{
    return &run->display;
}

const CaromDisplay *carom_run_arrangement(const CaromRun *run)
{
    return &run->arrangement;
}

void carom_run_set_display(CaromRun *run, const CaromDisplay *display)
{
    CaromDisplay whole = run->arrangement;
    carom_secrets_rearrange(&run->scene->secrets, &whole, display);
    carom_run_arrange(run, &whole);
}

void carom_run_fix_frame(CaromRun *run, gboolean is_fixed)
{
    run->is_frame_fixed = is_fixed;
}

gboolean carom_run_follows_centre(const CaromRun *run)
{
    return run->display.shows[CAROM_SHOW_CENTRE_FRAME] && !run->is_frame_fixed;
}

void run_replace(CaromRun *run, CaromModel *model, Extras extras)
{
    run_input(run, (Input){INPUT_REPLACE, model, .extras = extras});
}

CaromSliders carom_run_sliders(const CaromRun *run)
{
    const CaromWorld *world = run->player.world;
    return (CaromSliders){carom_world_parts(world)->settings, carom_world_ball_count(world),
                          run->player.extras.on_rails, run->following};
}

void carom_run_restart(CaromRun *run)
{
    restart_with(run, carom_run_sliders(run));
}

void carom_run_reset(CaromRun *run)
{
    restart_with(run, run->scene->sliders);
}

static gboolean make_room(CaromModel *model)
{
    for (guint i = 0; i < model->balls->len; i++)
        if (!carom_settings_fit(&model->settings, carom_model_ball(model, i)->radius))
            return FALSE;
    return carom_model_separate(model);
}

gboolean carom_run_set_sliders(CaromRun *run, const CaromSliders *sliders, GError **error)
{
    CaromSliders present = carom_run_sliders(run);
    gboolean same_box = carom_settings_same_box(&sliders->settings, &present.settings);
    Input input = {INPUT_RETUNE, .extras = {sliders->on_rails, run->player.extras.throws},
                   .settings = sliders->settings, .moves_sliders = TRUE};
    g_autoptr(CaromModel) model = NULL;
    if (!same_box || sliders->ball_count != present.ball_count || !sliders->on_rails != !present.on_rails) {
        input.kind = INPUT_REPLACE;
        input.model = model = carom_model_copy(carom_run_state(run));
        model->settings = sliders->settings;
        carom_model_truncate_balls(model, sliders->ball_count);
        if (!same_box && !make_room(model))
            return carom_refuse(error, _("The balls would not fit; take some out first"));
        carom_scene_populate(run->scene, model, sliders->ball_count);
        carom_scene_set_rails(run->scene, model, sliders->on_rails);
        g_autofree char *complaint = carom_scene_complain(run->scene, model, &CAROM_WHOLE_SCENE);
        if (complaint)
            return carom_refuse(error, complaint);
        if (!same_box ||
            (run->holding && carom_end_is_ball(run->held) && run->held.index >= model->balls->len))
            carom_run_release(run);
    }
    run->following = present.following = sliders->following;
    if (!carom_sliders_equal(sliders, &present))
        run_input(run, input);
    return TRUE;
}

CaromRange carom_run_steady_times(const CaromRun *run)
{
    return history_between_sliders(&run->history, &run->player);
}
