/* A run's readings and settings. What the pointer does is in hand.c. */
#include "lab/run-private.h"

#include "lab/measure.h"
#include "physics/space.h"
#include "scene/population.h"

/* A ball leaves its rail at this angle to it. */
#define DERAILING_ANGLE (G_PI / 5)

static void start_from(CaromRun *run, const CaromModel *model)
{
    run->player.extras.throws = 0;
    run_start(run, carom_world_new(model));
}

/* The speed that the energy could give all the mass; failing that, one that crosses the box in two seconds.
 */
static double find_typical_speed(const CaromModel *model, CaromTotals totals)
{
    double mass = 0;
    for (guint i = 0; i < model->balls->len; i++)
        mass += carom_model_ball(model, i)->mass;
    /* A hanging ball never gets to spend its height. */
    double energy =
        totals.kinetic + totals.elastic + (model->springs->len > 0 ? 0 : fabs(totals.gravitational));
    return energy > 0 ? sqrt(2 * energy / mass) : model->settings.size.x / 2;
}

static void free_trace(gpointer trace)
{
    carom_trace_free(trace);
}

CaromRun *carom_run_new(CaromScene *scene)
{
    CaromRun *run = g_new0(CaromRun, 1);
    run->display = scene->display;
    run->history_cap = CAROM_HISTORY_CAP;
    run->kept = g_ptr_array_new_with_free_func(free_trace);
    carom_run_set_scene(run, scene, TRUE);
    return run;
}

double carom_run_typical_speed(const CaromRun *run)
{
    return run->typical_speed;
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

void carom_run_set_scene(CaromRun *run, CaromScene *scene, gboolean restarts)
{
    g_clear_pointer(&run->scene, carom_scene_free);
    run->scene = scene;
    carom_secrets_censor(&scene->secrets, &run->display);
    if (!restarts)
        return;
    carom_run_reset(run);
    run->typical_speed = find_typical_speed(scene->model, carom_run_totals(run));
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

double carom_run_measure(const CaromRun *run, CaromProbe probe)
{
    double value = NAN;
    if (!carom_secrets_hide(&run->scene->secrets, probe))
        carom_measure(run->player.world, &probe, 1, &value);
    return value;
}

const CaromDisplay *carom_run_display(const CaromRun *run)
{
    return &run->display;
}

void run_replace(CaromRun *run, CaromModel *model, Extras extras)
{
    if (run->holding && !run->held.is_anchor && run->held.index >= model->balls->len)
        carom_run_release(run);
    run_input(run, (Input){INPUT_REPLACE, model, .extras = extras});
}

static void apply_rails(const CaromRun *run, CaromModel *model, gboolean on_rails)
{
    const CaromModel *original = run->scene->model;
    for (guint i = 0; i < model->balls->len && i < original->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        CaromGuide guide = on_rails ? carom_model_ball(original, i)->guide : CAROM_GUIDE_NONE;
        if (ball->guide == guide)
            continue;
        ball->guide = guide;
        CaromVec velocity = ball->velocity;
        CaromVec rail = carom_ball_freedom(ball);
        if (on_rails)
            ball->velocity = vec_scale(rail, copysign(vec_length(velocity), vec_dot(velocity, rail)));
        else
            ball->velocity =
                vec_step(vec_scale(velocity, cos(DERAILING_ANGLE)), vec_perp(velocity), sin(DERAILING_ANGLE));
    }
}

/* NULL if the first state does not suit the present edges or contact; the scene's own always do. */
static CaromModel *first_state_as_set(const CaromRun *run)
{
    const CaromModel *present = carom_run_state(run);
    g_autoptr(CaromModel) model = carom_model_copy(run->scene->model);
    model->settings = present->settings;
    carom_model_truncate_balls(model, present->balls->len);
    if (!carom_model_separate(model))
        return NULL;
    carom_scene_populate(run->scene, model, present->balls->len);
    apply_rails(run, model, run->player.extras.on_rails);
    return g_steal_pointer(&model);
}

CaromModel *carom_run_first_state(const CaromRun *run)
{
    CaromModel *model = first_state_as_set(run);
    return model ? model : carom_model_copy(run->scene->model);
}

void carom_run_restart(CaromRun *run)
{
    g_autoptr(CaromModel) model = first_state_as_set(run);
    if (model)
        start_from(run, model);
    else
        carom_run_reset(run);
}

void carom_run_reset(CaromRun *run)
{
    run->player.extras.on_rails = TRUE;
    run->following = run->scene->controls.follows_pointer;
    start_from(run, run->scene->model);
}

void carom_run_set_parameter(CaromRun *run, CaromParameterId id, double value)
{
    Input input = {INPUT_RETUNE, .extras = run->player.extras,
                   .settings = carom_world_parts(run->player.world)->settings};
    carom_parameter_set(id, &input.settings, value);
    run_input(run, input);
}

static gboolean replace_if_room(CaromRun *run, CaromModel *model)
{
    for (guint i = 0; i < model->balls->len; i++)
        if (!carom_settings_fit(&model->settings, carom_model_ball(model, i)->radius))
            return FALSE;
    if (!carom_model_separate(model))
        return FALSE;
    run_replace(run, model, run->player.extras);
    return TRUE;
}

gboolean carom_run_set_edge(CaromRun *run, CaromAxis axis, CaromEdge edge)
{
    g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
    model->settings.edges[axis] = edge;
    carom_run_release(run);
    return replace_if_room(run, model);
}

gboolean carom_run_set_contact(CaromRun *run, CaromContact contact)
{
    g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
    model->settings.contact = contact;
    return replace_if_room(run, model);
}

guint carom_run_set_ball_count(CaromRun *run, guint count)
{
    g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
    guint reached = carom_scene_populate(run->scene, model, count);
    apply_rails(run, model, run->player.extras.on_rails);
    run_replace(run, model, run->player.extras);
    return reached;
}

void carom_run_set_on_rails(CaromRun *run, gboolean on_rails)
{
    g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
    apply_rails(run, model, on_rails);
    run_replace(run, model, (Extras){on_rails, run->player.extras.throws});
}

gboolean carom_run_is_on_rails(const CaromRun *run)
{
    return run->player.extras.on_rails;
}
