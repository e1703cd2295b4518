#include "race.h"

#include "chipmunk.h"
#include "workloads.h"

#include "physics/placing/space.h"

#include <time.h>

double cpu_time(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

double deepest_overlap(const CaromModel *state)
{
    g_autoptr(CaromModel) model = carom_model_copy(state);
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, INFINITY);
    double deepest = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        deepest = greater(deepest, vec_length(carom_space_clash(space, ball, FALSE).exit) / ball->radius);
    }
    return deepest;
}

void play(Trial *trial, guint frames)
{
    double start = cpu_time();
    for (guint i = 0; i < frames; i++) {
        carom_world_advance(trial->world, (double)++trial->frames / FRAME_RATE, CAROM_NO_DEADLINE);
        CaromTotals totals = carom_world_totals(trial->world);
        trial->error = greater(trial->error, fabs(totals.error / totals.total));
        trial->impacts = totals.impacts;
    }
    trial->cpu += cpu_time() - start;
    trial->overlap = greater(trial->overlap, deepest_overlap(carom_world_state(trial->world)));
}

void print_trial(const char *name, const Trial *trial)
{
    g_print("%-28s %8.3f ms a frame, error %.1e, overlap %.2g r, %.0f impacts a second\n", name,
            1000 * trial->cpu / trial->frames, trial->error, trial->overlap,
            (double)trial->impacts * FRAME_RATE / trial->frames);
}

static double mechanical_energy(const CaromModel *model)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    return carom_world_totals(world).total;
}

Trial race(const char *name, CaromModel *taken, const CaromModel *rivals, guint seconds)
{
    g_autoptr(CaromModel) model = carom_model_copy(rivals ? rivals : taken);
    Trial trial = {carom_world_new(taken)};
    carom_model_free(taken);
    Chipmunk *rival = chipmunk_new(model);
    double rival_cpu = 0;
    while (trial.frames < seconds * FRAME_RATE) {
        play(&trial, FRAMES_A_TURN);
        double start = cpu_time();
        for (int i = 0; rival && i < FRAMES_A_TURN; i++)
            chipmunk_step(rival);
        rival_cpu += cpu_time() - start;
    }
    print_trial(name, &trial);
    if (!rival)
        return trial;
    double energy = mechanical_energy(model);
    chipmunk_finish(rival, model);
    g_print("%28s %8.3f ms a frame, ", "Chipmunk", 1000 * rival_cpu / trial.frames);
    /* It keeps no account of heat, so only an elastic scene shows its error. */
    if (model->settings.elasticity == 1)
        g_print("error %.1e, ", fabs(mechanical_energy(model) / energy - 1));
    g_print("last overlap %.2g r\n%28s %8.2f times as fast\n", deepest_overlap(model), "Carom is",
            rival_cpu / trial.cpu);
    return trial;
}
