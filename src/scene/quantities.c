#include "scene/quantities.h"

#include <glib/gi18n.h>

/* Two searches for one moment may differ by this share of it. */
#define SAME_TIME 1e-12

static const CaromQuantity quantities[CAROM_QUANTITIES] = {
    [CAROM_KINETIC] = {"kinetic", "J", N_("Kinetic"), N_("Energy"), CAROM_TELLS_MASS},
    [CAROM_ROTATIONAL] = {"rotational", "J", N_("Rotational"), N_("Energy"), CAROM_TELLS_MASS},
    [CAROM_GRAVITATIONAL] = {"gravitational", "J", N_("Gravitational"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_ELASTIC] = {"elastic", "J", N_("Elastic"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_THERMAL] = {"thermal", "J", N_("Thermal"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_TOTAL] = {"total", "J", N_("Total"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_WORK] = {"work", "J", N_("Work put in"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_ERROR] = {"error", "J", N_("Numerical error"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_IMPACT_HEAT] = {"thermal_impacts", "J", N_("Heat from impacts"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_FRICTION_HEAT] = {"thermal_friction", "J", N_("Heat from friction"), N_("Energy"),
                             CAROM_TELLS_ALL},
    [CAROM_DRAG_HEAT] = {"thermal_drag", "J", N_("Heat from drag"), N_("Energy"), CAROM_TELLS_ALL},
    [CAROM_TIME] = {"t", "s", N_("Time"), N_("Time"), CAROM_TELLS_NOTHING},
    [CAROM_POSITION_X] = {"x", "m", N_("Position x"), N_("Position"), CAROM_TELLS_MOTION, CAROM_X_PART},
    [CAROM_POSITION_Y] = {"y", "m", N_("Position y"), N_("Position"), CAROM_TELLS_MOTION, CAROM_Y_PART},
    [CAROM_HEIGHT] = {"height", "m", N_("Height"), N_("Position"), CAROM_TELLS_MOTION},
    [CAROM_DISTANCE] = {"distance", "m", N_("Distance travelled"), N_("Length"), CAROM_TELLS_MOTION},
    [CAROM_VELOCITY_X] = {"vx", "m/s", N_("Velocity x"), N_("Velocity"), CAROM_TELLS_MOTION, CAROM_X_PART},
    [CAROM_VELOCITY_Y] = {"vy", "m/s", N_("Velocity y"), N_("Velocity"), CAROM_TELLS_MOTION, CAROM_Y_PART},
    [CAROM_SPEED] = {"speed", "m/s", N_("Speed"), N_("Velocity"), CAROM_TELLS_MOTION},
    [CAROM_DIRECTION] = {"direction", "°", N_("Direction"), N_("Angle"), CAROM_TELLS_MOTION},
    [CAROM_ACCELERATION_X] = {"ax", "m/s²", N_("Acceleration x"), N_("Acceleration"), CAROM_TELLS_MOTION,
                              CAROM_X_PART},
    [CAROM_ACCELERATION_Y] = {"ay", "m/s²", N_("Acceleration y"), N_("Acceleration"), CAROM_TELLS_MOTION,
                              CAROM_Y_PART},
    [CAROM_ACCELERATION] = {"acceleration", "m/s²", N_("Acceleration"), N_("Acceleration"),
                            CAROM_TELLS_MOTION},
    [CAROM_MOMENTUM_X] = {"px", "kg m/s", N_("Momentum x"), N_("Momentum"), CAROM_TELLS_MASS, CAROM_X_PART},
    [CAROM_MOMENTUM_Y] = {"py", "kg m/s", N_("Momentum y"), N_("Momentum"), CAROM_TELLS_MASS, CAROM_Y_PART},
    [CAROM_MOMENTUM] = {"momentum", "kg m/s", N_("Momentum"), N_("Momentum"), CAROM_TELLS_MASS},
    [CAROM_NET_FORCE_X] = {"fx", "N", N_("Net force x"), N_("Force"), CAROM_TELLS_ALL, CAROM_X_PART},
    [CAROM_NET_FORCE_Y] = {"fy", "N", N_("Net force y"), N_("Force"), CAROM_TELLS_ALL, CAROM_Y_PART},
    [CAROM_NET_FORCE] = {"force", "N", N_("Net force"), N_("Force"), CAROM_TELLS_ALL},
    [CAROM_NORMAL_FORCE] = {"normal_force", "N", N_("Normal force"), N_("Force"), CAROM_TELLS_ALL},
    [CAROM_FRICTION_FORCE] = {"friction_force", "N", N_("Friction force"), N_("Force"), CAROM_TELLS_ALL},
    [CAROM_DRAG_FORCE] = {"drag_force", "N", N_("Drag force"), N_("Force"), CAROM_TELLS_ALL},
    [CAROM_SPIN] = {"spin", "rad/s", N_("Spin"), N_("Spin"), CAROM_TELLS_MOTION},
    [CAROM_ANGULAR_MOMENTUM] = {"angular_momentum", "kg m²/s", N_("Angular momentum"), N_("Angular momentum"),
                                CAROM_TELLS_MASS},
    [CAROM_TORQUE] = {"torque", "N m", N_("Torque"), N_("Torque"), CAROM_TELLS_ALL},
    [CAROM_HUB_MOMENTUM] = {"angular_momentum_about", "kg m²/s", N_("Angular momentum about its point"),
                            N_("Angular momentum"), CAROM_TELLS_MASS},
    [CAROM_LENGTH] = {"length", "m", N_("Length"), N_("Length"), CAROM_TELLS_MOTION},
    [CAROM_EXTENSION] = {"extension", "m", N_("Extension"), N_("Length"), CAROM_TELLS_MOTION},
    [CAROM_TENSION] = {"tension", "N", N_("Tension"), N_("Force"), CAROM_TELLS_ALL},
    [CAROM_ANGLE] = {"angle", "°", N_("Angle"), N_("Angle"), CAROM_TELLS_MOTION},
    [CAROM_APPLIED_FORCE] = {"size", "N", N_("Applied force"), N_("Force"), CAROM_TELLS_MOTION},
    [CAROM_CROSSING_TIME] = {"crossed_at", "s", N_("Time of crossing"), N_("Time"), CAROM_TELLS_MOTION},
    [CAROM_PRESSURE] = {"pressure", "N/m", N_("Force per length on the walls"), N_("Force per length"),
                        CAROM_TELLS_ALL},
};

const CaromQuantity *carom_quantity(CaromQuantityId id)
{
    return &quantities[id];
}

double carom_ball_angular_momentum(const CaromBall *ball)
{
    return ball->mass * vec_cross(ball->position, ball->velocity) +
           carom_ball_moment_of_inertia(ball) * ball->spin;
}

double carom_totals_get(const CaromTotals *totals, CaromQuantityId id)
{
    switch (id) {
    case CAROM_KINETIC:
        return totals->kinetic;
    case CAROM_ROTATIONAL:
        return totals->rotational;
    case CAROM_GRAVITATIONAL:
        return totals->gravitational;
    case CAROM_ELASTIC:
        return totals->elastic;
    case CAROM_THERMAL:
        return totals->thermal;
    case CAROM_TOTAL:
        return totals->total;
    case CAROM_WORK:
        return totals->work;
    case CAROM_ERROR:
        return totals->error;
    case CAROM_IMPACT_HEAT:
        return totals->impact_heat;
    case CAROM_FRICTION_HEAT:
        return totals->friction_heat;
    case CAROM_DRAG_HEAT:
        return totals->drag_heat;
    case CAROM_MOMENTUM_X:
        return totals->momentum.x;
    case CAROM_MOMENTUM_Y:
        return totals->momentum.y;
    default:
        return NAN;
    }
}

guint carom_crossings_until(const GArray *crossings, double time)
{
    guint low = 0;
    for (guint high = crossings ? crossings->len : 0; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(crossings, CaromCrossing, middle).time <= time * (1 + SAME_TIME))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const CaromCrossing *carom_crossings_last(const GArray *crossings, guint gate, double time)
{
    for (guint i = carom_crossings_until(crossings, time); i-- > 0;)
        if (g_array_index(crossings, CaromCrossing, i).gate == gate)
            return &g_array_index(crossings, CaromCrossing, i);
    return NULL;
}
