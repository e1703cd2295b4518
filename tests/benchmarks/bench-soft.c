/* Races soft crowds against LAMMPS. Arguments: "gas" or "heap", and the simulated seconds. */
#include "lammps.h"
#include "race.h"
#include "workloads.h"

enum { SKINS = 3, USUAL_SECONDS = 5 };

static CaromModel *soft_gas(void)
{
    CaromModel *model = gas_workload(2500, 0.4, 1);
    model->settings.contact_stiffness = 1e4;
    /* Down to an rms speed of 1.5 m/s. */
    for (guint i = 0; i < model->balls->len; i++)
        carom_model_ball(model, i)->velocity = vec_scale(carom_model_ball(model, i)->velocity, 0.5);
    return model;
}

static CaromModel *soft_heap(void)
{
    CaromModel *model = heap_workload(40, 25);
    model->settings.contact_stiffness = 5e4;
    model->settings.elasticity = 0.5;
    return model;
}

static CaromTotals totals_of(const CaromModel *model)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    return carom_world_totals(world);
}

typedef struct {
    double skin;
    Lammps *lammps;
    double cpu, error;
    CaromTotals totals;
} Rival;

/* It has no reading of the energy in its contacts, so Carom works that out, off the clock. */
static void take_turn(Rival *rival, CaromModel *state, guint first_frame, double energy)
{
    for (guint frame = first_frame + 1; frame <= first_frame + FRAMES_A_TURN; frame++) {
        double start = cpu_time();
        lammps_rival_advance(rival->lammps, (double)frame / FRAME_RATE);
        rival->cpu += cpu_time() - start;
    }
    lammps_rival_read(rival->lammps, state);
    rival->totals = totals_of(state);
    rival->error = greater(rival->error, fabs(rival->totals.total / energy - 1));
}

static void race_lammps(const char *name, CaromModel *model, guint seconds)
{
    model->settings.contact = CAROM_CONTACT_SOFT;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double energy = carom_world_totals(world).total;
    Trial trial = {world};
    Rival rivals[SKINS] = {{0.05}, {0.1}, {0.2}};
    for (int i = 0; i < SKINS; i++)
        rivals[i].lammps = lammps_rival_new(model, rivals[i].skin);
    while (trial.frames < seconds * FRAME_RATE) {
        for (int i = 0; i < SKINS && rivals[i].lammps; i++)
            take_turn(&rivals[i], model, trial.frames, energy);
        play(&trial, FRAMES_A_TURN);
    }
    print_trial(name, &trial);

    double best = INFINITY;
    for (const Rival *rival = rivals; rival < rivals + SKINS && rival->lammps; rival++) {
        g_print("%15s, skin %5.3f m %8.3f ms a frame, ", "LAMMPS", rival->skin,
                1000 * rival->cpu / trial.frames);
        /* It keeps no account of heat, so a lossy scene can show only that the two agree. */
        if (model->settings.elasticity == 1)
            g_print("error %.1e\n", rival->error);
        else
            g_print("%.4f of its energy is left (Carom: %.4f)\n", rival->totals.total / energy,
                    1 - carom_world_totals(world).thermal / energy);
        best = lesser(best, rival->cpu);
        lammps_rival_free(rival->lammps);
    }
    if (best < INFINITY)
        g_print("%28s %8.2f times as fast as the best\n", "Carom is", best / trial.cpu);
    carom_model_free(model);
}

int main(int argc, char **argv)
{
    guint seconds = argc > 2 ? (guint)g_ascii_strtoull(argv[2], NULL, 10) : USUAL_SECONDS;
    if (seconds == 0 || (argc > 1 && !g_str_equal(argv[1], "gas") && !g_str_equal(argv[1], "heap"))) {
        g_printerr("Usage: %s [gas|heap [SECONDS]]\n", argv[0]);
        return 2;
    }
    g_setenv("OMP_NUM_THREADS", "1", TRUE);
    if (argc < 2 || g_str_equal(argv[1], "gas"))
        race_lammps("Soft gas of 2,500", soft_gas(), seconds);
    if (argc < 2 || g_str_equal(argv[1], "heap"))
        race_lammps("Soft heap of 1,000", soft_heap(), seconds);
    return 0;
}
