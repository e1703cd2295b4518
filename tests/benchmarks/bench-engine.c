/* Times the engine against Chipmunk and against itself. Name a row as an argument to run only that one. */
#include "race.h"
#include "workloads.h"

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
    carom_world_free(race("Gas of 10,000", gas_workload(10000, 0.2, 1), NULL, 4).world);
    carom_world_free(race("Gas of 50,000", gas_workload(50000, 0.2, 1), NULL, 2).world);
}

static void bench_dense(void)
{
    carom_world_free(race("Dense gas of 10,000", gas_workload(10000, 0.6, 1), NULL, 2).world);
}

static void bench_graded(void)
{
    carom_world_free(race("Radii from 1 to 9", graded_workload(10000, 0.2, 9), NULL, 4).world);
}

/* Chipmunk plays the plain gas. */
static void bench_furnished(void)
{
    static const char *const names[FURNITURES] = {"Gas with drag",           "Drag on unequal masses",
                                                  "Gas with quadratic drag", "Gas with a wall",
                                                  "Gas with a rail",         "Gas with a piston"};
    g_autoptr(CaromModel) plain = gas_workload(10000, 0.2, 1);
    for (Furniture furniture = 0; furniture < FURNITURES; furniture++)
        carom_world_free(race(names[furniture], furnished_workload(10000, furniture), plain, 2).world);
}

static void bench_heap(void)
{
    enum { SETTLING = 8, LONGEST_WAIT = 60 };
    Trial settling = race("Heap of 5,000", heap_workload(100, 50), NULL, SETTLING);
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

static void bench_rods(void)
{
    enum { MINUTE = 60 };
    for (int degrees = 30; degrees <= 90; degrees += 60) {
        g_autoptr(CaromModel) model = rods_workload(50, degrees * G_PI / 180);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autofree char *label = g_strdup_printf("50 rods from %d degrees", degrees);
        Trial trial = {world};
        play(&trial, MINUTE * FRAME_RATE);
        print_trial(label, &trial);
        g_print("%28s %8.2f times real time\n", "which is", MINUTE / trial.cpu);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } rows[] = {{"gas", bench_gas},       {"dense", bench_dense},
                {"graded", bench_graded}, {"furnished", bench_furnished},
                {"heap", bench_heap},     {"scale", bench_scale},
                {"chain", bench_chain},   {"rods", bench_rods}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        if (argc < 2 || g_str_equal(argv[1], rows[i].name))
            rows[i].run();
    return 0;
}
