#include "lab/quantities.h"

#include <glib/gi18n.h>

#define TOTAL(member) G_STRUCT_OFFSET(CaromTotals, member)

static const CaromQuantity quantities[CAROM_QUANTITIES] = {
    [CAROM_KINETIC] = {"kinetic", "J", N_("Kinetic"), TOTAL(kinetic)},
    [CAROM_ROTATIONAL] = {"rotational", "J", N_("Rotational"), TOTAL(rotational)},
    [CAROM_GRAVITATIONAL] = {"gravitational", "J", N_("Gravitational"), TOTAL(gravitational)},
    [CAROM_ELASTIC] = {"elastic", "J", N_("Elastic"), TOTAL(elastic)},
    [CAROM_THERMAL] = {"thermal", "J", N_("Thermal"), TOTAL(thermal)},
    [CAROM_TOTAL] = {"total", "J", N_("Total"), TOTAL(total)},
    [CAROM_WORK] = {"work", "J", N_("Work put in"), TOTAL(work)},
    [CAROM_ERROR] = {"error", "J", N_("Numerical error"), TOTAL(error)},
    [CAROM_MOMENTUM_X] = {"px", "kg m/s", N_("Momentum across"), TOTAL(momentum.x)},
    [CAROM_MOMENTUM_Y] = {"py", "kg m/s", N_("Momentum upwards"), TOTAL(momentum.y)},
    [CAROM_IMPACT_HEAT] = {"thermal_impacts", "J", N_("Heat from impacts"), TOTAL(impact_heat)},
    [CAROM_FRICTION_HEAT] = {"thermal_friction", "J", N_("Heat from friction"), TOTAL(friction_heat)},
    [CAROM_DRAG_HEAT] = {"thermal_drag", "J", N_("Heat from drag"), TOTAL(drag_heat)},
};

const CaromQuantity *carom_quantity(CaromQuantityId id)
{
    return &quantities[id];
}

double carom_quantity_get(CaromQuantityId id, const CaromTotals *totals)
{
    return G_STRUCT_MEMBER(double, totals, quantities[id].offset);
}
