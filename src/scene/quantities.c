#include "scene/quantities.h"

#include <glib/gi18n.h>

enum { WHOLE = 1 << CAROM_OF_WHOLE, BALL = 1 << CAROM_OF_BALL, SPRING = 1 << CAROM_OF_SPRING };

static const CaromQuantity quantities[CAROM_QUANTITIES] = {
    [CAROM_KINETIC] = {"kinetic", "J", N_("Kinetic"), N_("Energy"), WHOLE | BALL},
    [CAROM_ROTATIONAL] = {"rotational", "J", N_("Rotational"), N_("Energy"), WHOLE | BALL},
    [CAROM_GRAVITATIONAL] = {"gravitational", "J", N_("Gravitational"), N_("Energy"), WHOLE | BALL},
    [CAROM_ELASTIC] = {"elastic", "J", N_("Elastic"), N_("Energy"), WHOLE | SPRING},
    [CAROM_THERMAL] = {"thermal", "J", N_("Thermal"), N_("Energy"), WHOLE},
    [CAROM_TOTAL] = {"total", "J", N_("Total"), N_("Energy"), WHOLE},
    [CAROM_WORK] = {"work", "J", N_("Work put in"), N_("Energy"), WHOLE},
    [CAROM_ERROR] = {"error", "J", N_("Numerical error"), N_("Energy"), WHOLE},
    [CAROM_IMPACT_HEAT] = {"thermal_impacts", "J", N_("Heat from impacts"), N_("Energy"), WHOLE},
    [CAROM_FRICTION_HEAT] = {"thermal_friction", "J", N_("Heat from friction"), N_("Energy"), WHOLE},
    [CAROM_DRAG_HEAT] = {"thermal_drag", "J", N_("Heat from drag"), N_("Energy"), WHOLE},
    [CAROM_TIME] = {"t", "s", N_("Time"), N_("Time"), WHOLE, TRUE},
    [CAROM_POSITION_X] = {"x", "m", N_("Position x"), N_("Position"), WHOLE | BALL, TRUE},
    [CAROM_POSITION_Y] = {"y", "m", N_("Position y"), N_("Position"), WHOLE | BALL, TRUE},
    [CAROM_VELOCITY_X] = {"vx", "m/s", N_("Velocity x"), N_("Velocity"), WHOLE | BALL, TRUE},
    [CAROM_VELOCITY_Y] = {"vy", "m/s", N_("Velocity y"), N_("Velocity"), WHOLE | BALL, TRUE},
    [CAROM_SPEED] = {"speed", "m/s", N_("Speed"), N_("Velocity"), WHOLE | BALL, TRUE},
    [CAROM_ACCELERATION_X] = {"ax", "m/s²", N_("Acceleration x"), N_("Acceleration"), WHOLE | BALL, TRUE},
    [CAROM_ACCELERATION_Y] = {"ay", "m/s²", N_("Acceleration y"), N_("Acceleration"), WHOLE | BALL, TRUE},
    [CAROM_ACCELERATION] = {"acceleration", "m/s²", N_("Acceleration"), N_("Acceleration"), WHOLE | BALL,
                            TRUE},
    [CAROM_MOMENTUM_X] = {"px", "kg m/s", N_("Momentum x"), N_("Momentum"), WHOLE | BALL},
    [CAROM_MOMENTUM_Y] = {"py", "kg m/s", N_("Momentum y"), N_("Momentum"), WHOLE | BALL},
    [CAROM_MOMENTUM] = {"momentum", "kg m/s", N_("Momentum"), N_("Momentum"), WHOLE | BALL},
    [CAROM_NET_FORCE_X] = {"fx", "N", N_("Net force x"), N_("Force"), WHOLE | BALL},
    [CAROM_NET_FORCE_Y] = {"fy", "N", N_("Net force y"), N_("Force"), WHOLE | BALL},
    [CAROM_NET_FORCE] = {"force", "N", N_("Net force"), N_("Force"), WHOLE | BALL},
    [CAROM_NORMAL_FORCE] = {"normal_force", "N", N_("Normal force"), N_("Force"), BALL},
    [CAROM_FRICTION_FORCE] = {"friction_force", "N", N_("Friction force"), N_("Force"), BALL},
    [CAROM_DRAG_FORCE] = {"drag_force", "N", N_("Drag force"), N_("Force"), BALL},
    [CAROM_SPIN] = {"spin", "rad/s", N_("Spin"), N_("Spin"), BALL, TRUE},
    [CAROM_LENGTH] = {"length", "m", N_("Length"), N_("Length"), SPRING, TRUE},
    [CAROM_EXTENSION] = {"extension", "m", N_("Extension"), N_("Length"), SPRING, TRUE},
    [CAROM_TENSION] = {"tension", "N", N_("Tension"), N_("Force"), SPRING},
    [CAROM_PRESSURE] = {"pressure", "N/m", N_("Force per length on the walls"), N_("Force per length"),
                        WHOLE},
};

const CaromQuantity *carom_quantity(CaromQuantityId id)
{
    return &quantities[id];
}
