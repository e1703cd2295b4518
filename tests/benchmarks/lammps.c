#include "lammps.h"

#ifdef HAVE_LAMMPS

#include "physics/state/surfaces.h"

#include <lammps/library.h>

enum { STEPS_TO_A_CONTACT = 50 };

struct Lammps {
    void *handle;
    double step;
    gint64 steps;
};

G_GNUC_PRINTF(2, 3) static void command(const Lammps *rival, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lammps_commands_string(rival->handle, text);
}

/*
 * Its dampers are rates, which it multiplies by the reduced mass. A sphere's slip has 2/7 of that mass, and
 * Carom damps it critically. Like Carom's, the contact never pulls.
 */
static char *contact_law(const CaromSettings *settings, double reduced_mass)
{
    double rate = sqrt(settings->contact_stiffness / reduced_mass);
    return g_strdup_printf("%.17g NULL %.17g %.17g %.17g %d", settings->contact_stiffness,
                           2 * soft_damping_ratio(settings->elasticity) * rate, 2 * sqrt(2.0 / 7) * rate,
                           settings->friction, settings->friction > 0);
}

Lammps *lammps_rival_new(const CaromModel *model, double skin)
{
    const CaromSettings *settings = &model->settings;
    char *options[] = {"lammps", "-log", "none", "-screen", "none", "-nocite", NULL};
    Lammps *rival = g_new0(Lammps, 1);
    rival->handle = lammps_open_no_mpi(G_N_ELEMENTS(options) - 1, options, NULL);
    rival->step = G_PI * sqrt(0.5 / settings->contact_stiffness) / STEPS_TO_A_CONTACT;
    command(rival,
            "units si\n dimension 2\n atom_style sphere\n boundary f f p\n newton off\n comm_modify vel yes\n"
            "region box block 0 %.17g 0 %.17g -0.5 0.5\n create_box 1 box",
            settings->size.x, settings->size.y);
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        lammps_create_atoms(rival->handle, 1, &(int){(int)i + 1}, &(int){1},
                            (double[]){ball->position.x, ball->position.y, 0},
                            (double[]){ball->velocity.x, ball->velocity.y, 0}, NULL, 0);
        command(rival, "set atom %u diameter %.17g mass %.17g", i + 1, 2 * ball->radius, ball->mass);
    }
    g_autofree char *between = contact_law(settings, 0.5);
    g_autofree char *at_walls = contact_law(settings, 1);
    command(rival,
            "pair_style gran/hooke %s limit_damping\n pair_coeff * *\n"
            "fix sides all wall/gran hooke %s limit_damping xplane 0 %.17g\n"
            "fix ends all wall/gran hooke %s limit_damping yplane 0 %.17g",
            between, at_walls, settings->size.x, at_walls, settings->size.y);
    if (settings->gravity != 0)
        command(rival, "fix weight all gravity %.17g vector 0 -1 0", settings->gravity);
    command(rival,
            "fix move all nve/sphere\n neighbor %.17g bin\n neigh_modify delay 0 every 1 check yes\n"
            "compute spin all erotate/sphere\n thermo_style custom step ke c_spin\n timestep %.17g\n run 0",
            skin, rival->step);
    return rival;
}

void lammps_rival_free(Lammps *rival)
{
    lammps_close(rival->handle);
    g_free(rival);
}

void lammps_rival_advance(Lammps *rival, double time)
{
    gint64 steps = llround(time / rival->step);
    command(rival, "run %" G_GINT64_FORMAT " pre no post no", steps - rival->steps);
    rival->steps = steps;
}

void lammps_rival_read(const Lammps *rival, CaromModel *model)
{
    const int *ids = lammps_extract_atom(rival->handle, "id");
    double **positions = lammps_extract_atom(rival->handle, "x");
    double **velocities = lammps_extract_atom(rival->handle, "v");
    double **spins = lammps_extract_atom(rival->handle, "omega");
    for (guint i = 0; i < model->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, (guint)ids[i] - 1);
        ball->position = vec(positions[i][0], positions[i][1]);
        ball->velocity = vec(velocities[i][0], velocities[i][1]);
        ball->spin = spins[i][2];
    }
}

#else

Lammps *lammps_rival_new(const CaromModel *model, double skin)
{
    return NULL;
}

void lammps_rival_free(Lammps *rival)
{
}

void lammps_rival_advance(Lammps *rival, double time)
{
}

void lammps_rival_read(const Lammps *rival, CaromModel *model)
{
}

#endif
