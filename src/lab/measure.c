#include "lab/measure.h"

#include "physics/loads.h"

double carom_totals_get(const CaromTotals *totals, CaromQuantityId id)
{
    const double energies[] = {
        [CAROM_KINETIC] = totals->kinetic,
        [CAROM_ROTATIONAL] = totals->rotational,
        [CAROM_GRAVITATIONAL] = totals->gravitational,
        [CAROM_ELASTIC] = totals->elastic,
        [CAROM_THERMAL] = totals->thermal,
        [CAROM_TOTAL] = totals->total,
        [CAROM_WORK] = totals->work,
        [CAROM_ERROR] = totals->error,
        [CAROM_IMPACT_HEAT] = totals->impact_heat,
        [CAROM_FRICTION_HEAT] = totals->friction_heat,
        [CAROM_DRAG_HEAT] = totals->drag_heat,
    };
    if (id < G_N_ELEMENTS(energies))
        return energies[id];
    return id == CAROM_MOMENTUM_X ? totals->momentum.x : id == CAROM_MOMENTUM_Y ? totals->momentum.y : NAN;
}

/* The quantities of a vector stand in the order x, y, size. */
static double part_of(CaromVec vector, CaromQuantityId id, CaromQuantityId x)
{
    return id == x ? vector.x : id == x + 1 ? vector.y : vec_length(vector);
}

/* Of a ball, or of all the balls as one. */
typedef struct {
    double mass;
    CaromVec position, velocity, force;
} Particle;

static gboolean needs_force(CaromQuantityId id)
{
    return (id >= CAROM_ACCELERATION_X && id <= CAROM_ACCELERATION) ||
           (id >= CAROM_NET_FORCE_X && id <= CAROM_NET_FORCE);
}

static double measure_particle(const Particle *particle, CaromQuantityId id)
{
    if (id >= CAROM_NET_FORCE_X)
        return part_of(particle->force, id, CAROM_NET_FORCE_X);
    if (id >= CAROM_MOMENTUM_X)
        return part_of(vec_scale(particle->velocity, particle->mass), id, CAROM_MOMENTUM_X);
    if (id >= CAROM_ACCELERATION_X)
        return part_of(particle->force, id, CAROM_ACCELERATION_X) / particle->mass;
    if (id >= CAROM_VELOCITY_X)
        return part_of(particle->velocity, id, CAROM_VELOCITY_X);
    return part_of(particle->position, id, CAROM_POSITION_X);
}

static double measure_whole(CaromWorld *world, CaromQuantityId id)
{
    if (id == CAROM_TIME)
        return carom_world_time(world);
    if (id == CAROM_PRESSURE)
        return carom_world_pressure(world);
    const CaromModel *model = carom_world_state(world);
    CaromCentre centre = carom_model_centre_of_mass(model);
    Particle whole = {0, centre.position, centre.velocity};
    for (guint i = 0; i < model->balls->len; i++) {
        whole.mass += carom_model_ball(model, i)->mass;
        if (needs_force(id))
            whole.force = vec_add(whole.force, carom_world_forces(world, i).of[CAROM_FORCE_NET]);
    }
    return whole.mass > 0 ? measure_particle(&whole, id) : NAN;
}

static double measure_ball(CaromWorld *world, CaromQuantityId id, guint serial)
{
    const CaromModel *model = carom_world_state(world);
    guint index = 0;
    if (!carom_model_find_ball(model, serial, &index))
        return NAN;
    const CaromBall *ball = carom_model_ball(model, index);
    switch (id) {
    case CAROM_KINETIC:
        return carom_ball_kinetic_energy(ball);
    case CAROM_ROTATIONAL:
        return carom_ball_rotational_energy(ball);
    case CAROM_GRAVITATIONAL:
        return carom_ball_gravitational_energy(ball, &model->settings);
    case CAROM_SPIN:
        return ball->spin;
    case CAROM_NORMAL_FORCE:
        return vec_length(carom_world_forces(world, index).of[CAROM_FORCE_NORMAL]);
    case CAROM_FRICTION_FORCE:
        return vec_length(carom_world_forces(world, index).of[CAROM_FORCE_FRICTION]);
    case CAROM_DRAG_FORCE:
        return vec_length(carom_world_forces(world, index).of[CAROM_FORCE_DRAG]);
    default:
        break;
    }
    Particle particle = {ball->mass, ball->position, ball->velocity};
    if (needs_force(id))
        particle.force = carom_world_forces(world, index).of[CAROM_FORCE_NET];
    return measure_particle(&particle, id);
}

static double measure_spring(CaromWorld *world, CaromQuantityId id, guint index)
{
    const CaromModel *model = carom_world_state(world);
    if (index >= model->springs->len)
        return NAN;
    if (id == CAROM_TENSION)
        return carom_world_tension(world, index);
    const CaromSpring *spring = carom_model_spring(model, index);
    double length = carom_model_spring_length(model, spring, carom_world_time(world));
    if (id == CAROM_ELASTIC)
        return carom_spring_energy(spring, &model->settings, length);
    return id == CAROM_LENGTH ? length : carom_spring_extension(spring, length);
}

void carom_measure(CaromWorld *world, const CaromProbe *probes, guint count, double *values)
{
    CaromTotals totals = {.impacts = 0};
    gboolean has_totals = FALSE;
    for (guint i = 0; i < count; i++) {
        CaromQuantityId id = probes[i].quantity;
        if (probes[i].subject == CAROM_OF_BALL) {
            values[i] = measure_ball(world, id, probes[i].which);
        } else if (probes[i].subject == CAROM_OF_SPRING) {
            values[i] = measure_spring(world, id, probes[i].which);
        } else if (id < CAROM_TIME || id == CAROM_MOMENTUM_X || id == CAROM_MOMENTUM_Y) {
            totals = has_totals ? totals : carom_world_totals(world);
            has_totals = TRUE;
            values[i] = carom_totals_get(&totals, id);
        } else {
            values[i] = measure_whole(world, id);
        }
    }
}
