/* Times the engine against Chipmunk and against itself. Name a row as an argument to run only that one. */
#include "chipmunk.h"
#include "workloads.h"

#include "physics/space.h"
#include "physics/world.h"

#include <time.h>

/* The two take turns at this interval, so that both meet the same state of the machine. */
enum { FRAMES_A_TURN = 30 };

static double cpu_time(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* In radii of the smallest ball that is party to it. */
static double deepest_overlap(const CaromModel *state)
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

typedef struct {
    CaromWorld *world;
    guint frames;
    double cpu;
    double error; /* the worst, as a share of the total energy */
    double overlap;
    guint64 impacts;
} Trial;

static void play(Trial *trial, guint frames)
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

static void print_trial(const char *name, const Trial *trial)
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

/* Takes the model. */
static Trial race(const char *name, CaromModel *taken, guint seconds)
{
    g_autoptr(CaromModel) model = taken;
    Trial trial = {carom_world_new(model)};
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

/* Takes the models. */
static void compare_sizes(const char *name, CaromModel *small, CaromModel *large, guint seconds)
{
    Trial trials[] = {{carom_world_new(small)}, {carom_world_new(large)}};
    while (trials[0].frames < seconds * FRAME_RATE) {
        play(&trials[0], FRAMES_A_TURN);
        play(&trials[1], FRAMES_A_TURN);
    }
    CaromModel *models[] = {small, large};
    double costs[2];
    for (int i = 0; i < 2; i++) {
        g_autofree char *label = g_strdup_printf("%s, %u", name, models[i]->balls->len);
        print_trial(label, &trials[i]);
        g_print("%28s %8zu bytes a ball\n", "", carom_world_size(trials[i].world) / models[i]->balls->len);
        costs[i] = trials[i].cpu / models[i]->balls->len;
        carom_world_free(trials[i].world);
        carom_model_free(models[i]);
    }
    g_print("%28s %8.2f times as much\n", "a ball costs", costs[1] / costs[0]);
}

static void bench_gas(void)
{
    carom_world_free(race("Gas of 10,000", gas_workload(10000, 0.2, 1), 4).world);
    carom_world_free(race("Gas of 50,000", gas_workload(50000, 0.2, 1), 2).world);
}

static void bench_dense(void)
{
    carom_world_free(race("Dense gas of 10,000", gas_workload(10000, 0.6, 1), 2).world);
}

static void bench_heap(void)
{
    enum { SETTLING = 8, LONGEST_WAIT = 60 };
    Trial settling = race("Heap of 5,000", heap_workload(100, 50), SETTLING);
    Trial later = settling;
    while (carom_world_totals(later.world).kinetic > 0 && later.frames < LONGEST_WAIT * FRAME_RATE)
        play(&later, FRAMES_A_TURN);
    g_print("%28s %8.1f s, with error %.1e\n", "still after", (double)later.frames / FRAME_RATE, later.error);
    later.cpu = 0;
    play(&later, SETTLING * FRAME_RATE);
    g_print("%28s %8.3f of that cost\n", "and then at", later.cpu / settling.cpu);
    carom_world_free(later.world);
}

static void bench_scale(void)
{
    compare_sizes("Gas", gas_workload(10000, 0.2, 1), gas_workload(100000, 0.2, 1), 2);
    compare_sizes("Radii 20 to 1", gas_workload(10000, 0.2, 20), gas_workload(100000, 0.2, 20), 2);
}

static void bench_chain(void)
{
    compare_sizes("Chain", chain_workload(100), chain_workload(1000), 4);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } rows[] = {{"gas", bench_gas},
                {"dense", bench_dense},
                {"heap", bench_heap},
                {"scale", bench_scale},
                {"chain", bench_chain}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        if (argc < 2 || g_str_equal(argv[1], rows[i].name))
            rows[i].run();
    return 0;
}
