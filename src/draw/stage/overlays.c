#include "draw/stage/overlays.h"

#include "draw/stage/arrows.h"
#include "draw/stage/bodies.h"
#include "draw/stage/forces.h"
#include "draw/stage/grid.h"
#include "draw/stage/impact.h"
#include "draw/stage/instruments.h"
#include "draw/stage/markers.h"
#include "draw/stage/painter.h"

void draw_overlays(const Stage *stage)
{
    if (stage->display->shows[CAROM_SHOW_GRID])
        draw_coordinates(stage);
    draw_gauges(stage);
    stage_paint(stage, LAYER_NOTATION);
    /* The broad ones lie under the narrow. */
    draw_arrows(stage, FAMILY_MOMENTUM);
    draw_arrows(stage, FAMILY_FORCE);
    draw_forces(stage);
    draw_arrows(stage, FAMILY_ACCELERATION);
    draw_arrows(stage, FAMILY_VELOCITY);
    if (carom_run_is_at_chosen_impact(stage->run) && !stage_secrets(stage)->hides_exact_readings)
        draw_impact(stage);
    label_bodies(stage);
    draw_markers(stage);
}
